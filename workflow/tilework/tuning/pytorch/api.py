"""Run a PyTorch model with the winners of `tilework tune`.

winners = load_winners("tuned")
with Routing():
    model(images).sum().backward()
"""

from pathlib import Path

from tilework.tuning.pytorch import dispatch
from tilework.tuning.pytorch.routing import Routing
from tilework.tuning.pytorch.winners import Winners

__all__ = ["Routing", "Winners", "load_winners"]


def load_winners(folder: Path | str) -> Winners:
    """From now on `torch.ops.tilework` uses these, in every thread and every compiled graph."""
    winners = Winners(Path(folder))
    dispatch.use(winners)
    return winners
