"""The winners in a folder that `tilework tune` wrote, and when each is worth calling."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch

from tilework.model.architectures import ARCHITECTURES
from tilework.problems.commands import NotCoveredError
from tilework.problems.recording import operator_calls
from tilework.runtime.host import Tensor
from tilework.tuning.pytorch.launchers import launcher_for
from tilework.tuning.pytorch.loading import Winner, load, problem_key

_OPERANDS = ("a", "b", "out")
_ALIGNMENT = 16
# Modelled: what one more kernel costs beside its bytes, and the least memory speed of a card.
_LAUNCH_US, _SLOWEST_GB_S = 2.0, 250.0
# A model whose sizes keep changing must not fill the memory with them.
_MOST_DECISIONS = 4096


class _Route(NamedTuple):
    winner: Winner
    # The operands that go through a copy in the winner's layout.
    misplaced: list[Tensor]
    workspaces: list[Tensor]


class Winners:
    """`calls` counts the calls of each instance, and `left_to_pytorch` the others by reason."""

    def __init__(self, folder: Path) -> None:
        device, arch, self._winners = load(folder)
        self._launcher = launcher_for(device)
        self._gb_s = ARCHITECTURES[arch].card.memory_gb_s or _SLOWEST_GB_S
        self._decisions: dict[object, _Route | str] = {}
        self.calls: Counter[str] = Counter()
        self.left_to_pytorch: Counter[str] = Counter()

    def compute(
        self,
        operator: str,
        arguments: Sequence[Any],
        operands: Sequence[torch.Tensor],
        *,
        adds_bias: bool,
    ) -> bool:
        """Fills the last of `a`, `b` and `out`, or gives False if that ATen operator should."""
        signature = (operator, adds_bias, *map(_traits, (*arguments, *operands)))
        decision = self._decisions.get(signature)
        if decision is None:
            if len(self._decisions) >= _MOST_DECISIONS:
                self._decisions.clear()
            decision = self._decide(operator, arguments, operands, adds_bias)
            self._decisions[signature] = decision
        if isinstance(decision, str):
            self.left_to_pytorch[decision] += 1
            return False
        self._launch(decision, operands)
        self.calls[decision.winner.instance] += 1
        return True

    def _decide(
        self,
        operator: str,
        arguments: Sequence[Any],
        operands: Sequence[torch.Tensor],
        adds_bias: bool,
    ) -> _Route | str:
        """Text is the reason for leaving the call to PyTorch."""
        try:
            (call,) = operator_calls(operator, arguments)
        except NotCoveredError as error:
            return str(error)
        winner = self._winners.get(problem_key(*call[:3]))
        if winner is None:
            return "not tuned"
        if any(operand.device != self._launcher.place for operand in operands):
            return "on another device"
        if winner.lead_us < 0:
            return "measured to be as fast"
        wanted = {own.name: own for own in winner.plan.tensors}
        pairs = zip(_OPERANDS, operands, strict=True)
        misplaced = [wanted[name] for name, operand in pairs if not _lies_as(operand, wanted[name])]
        if winner.lead_us < sum(map(self._pass_us, [*misplaced, *[wanted["out"]] * adds_bias])):
            return "a bias or another layout would cost the winner its lead"
        scratch = [own for own in wanted.values() if own.role == "workspace" and not own.is_table]
        return _Route(winner, misplaced, scratch)

    def _launch(self, route: _Route, operands: Sequence[torch.Tensor]) -> None:
        tensors, out = dict(zip(_OPERANDS, operands, strict=True)), operands[-1]
        for own in route.misplaced:
            copy = out.new_empty_strided(own.shape, own.strides)
            if own.role == "input":
                copy.copy_(tensors[own.name].view(own.shape))
            tensors[own.name] = copy
        for own in route.workspaces:
            tensors[own.name] = out.new_empty(own.bytes, dtype=torch.uint8)
        self._launcher.launch(route.winner.plan, tensors)
        if tensors["out"] is not out:
            out.view(tensors["out"].shape).copy_(tensors["out"])

    def _pass_us(self, tensor: Tensor) -> float:
        return _LAUNCH_US + 2 * tensor.bytes / self._gb_s / 1e3


def _traits(value: Any) -> object:
    """All of an argument that a decision depends on."""
    if isinstance(value, torch.Tensor):
        return value.shape, value.stride(), value.dtype, value.device, _is_aligned(value)
    return tuple(value) if isinstance(value, list) else value


def _is_aligned(tensor: torch.Tensor) -> bool:
    return tensor.data_ptr() % _ALIGNMENT == 0


def _lies_as(operand: torch.Tensor, wanted: Tensor) -> bool:
    return _is_aligned(operand) and has_strides(operand.view(wanted.shape), wanted.strides)


def has_strides(tensor: torch.Tensor, strides: Sequence[int]) -> bool:
    """An axis of one element may have any."""
    steps = zip(tensor.shape, tensor.stride(), strides, strict=True)
    return all(n == 1 or a == b for n, a, b in steps)
