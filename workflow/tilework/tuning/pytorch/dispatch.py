"""Hand a call to the process's winners, where one of them should take it."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from tilework.tuning.pytorch.winners import Winners

_winners: Winners | None = None


def use(winners: Winners | None) -> None:
    global _winners
    _winners = winners


def by_winner(
    name: str, arguments: Sequence[Any], operands: Sequence[Tensor], adds_bias: bool = False
) -> bool:
    """Whether a winner has filled the last operand, in place of the ATen operator `name`."""
    if _winners is None or _would_use_tf32(name, operands[0]):
        return False
    return _winners.compute(name, arguments, operands, adds_bias=adds_bias)


def _would_use_tf32(name: str, operand: Tensor) -> bool:
    """Winners were measured against whole f32."""
    if not (operand.is_cuda and operand.dtype == torch.float32):
        return False
    settings = torch.backends.cuda.matmul if name == "mm" else torch.backends.cudnn
    return bool(settings.allow_tf32)
