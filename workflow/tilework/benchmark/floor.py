"""The least time that a problem can take on a card, modelled from the card's datasheet."""

from tilework.model.architectures import Architecture
from tilework.problems.api import Problem


def floor_us(problem: Problem, arch: Architecture, compute_type: str) -> float | None:
    """The longer of the times for its operations and its bytes; None without published peaks."""
    peak_tflops, memory_gb_s = arch.card.peak_tflops.get(compute_type), arch.card.memory_gb_s
    if not (peak_tflops and memory_gb_s):
        return None
    return round(max(problem.flops / peak_tflops / 1e6, problem.min_bytes / memory_gb_s / 1e3), 3)
