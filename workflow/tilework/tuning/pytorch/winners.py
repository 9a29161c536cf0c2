"""The winners in a folder that `tilework tune` wrote, and when each is worth calling."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import torch

from tilework.model.architectures import ARCHITECTURES
from tilework.model.families import CONV_FAMILIES
from tilework.model.families.sliding_window import SlidingWindow
from tilework.model.instance import instance_from_spec
from tilework.problems.api import make_problem
from tilework.problems.commands import Call
from tilework.results.folder import read_results
from tilework.runtime.host import Device, DeviceError, Kernel, Plan, Tensor
from tilework.support.errors import InputError
from tilework.support.spreadsheet import csv_table
from tilework.support.text import read_text
from tilework.tuning.pytorch.launchers import launcher_for
from tilework.tuning.tables import BEST, RESULTS

# PyTorch's operators give the type of their inputs, and so do the winners of these types alone.
_TYPES = ("f16", "bf16", "f32", "f64")
_ALIGNMENT = 16
# Modelled: what one more kernel costs beside its bytes, and the least memory speed of a card.
_LAUNCH_US, _SLOWEST_GB_S = 2.0, 250.0


class _Winner(NamedTuple):
    instance: str
    plan: Plan
    # By how much it was measured to beat its peer; infinite if nothing was measured.
    lead_us: float


class Winners:
    """`calls` counts the calls of each instance, and `left_to_pytorch` the others by reason."""

    def __init__(self, folder: Path) -> None:
        rows = _served_rows(folder / BEST)
        device, arch = _open_device(dict.fromkeys(row["arch"] for row in rows), folder)
        self._launcher = launcher_for(device)
        self._gb_s = ARCHITECTURES[arch].card.memory_gb_s or _SLOWEST_GB_S
        self._winners = _load([row for row in rows if row["arch"] == arch], device, folder)
        self.calls: Counter[str] = Counter()
        self.left_to_pytorch: Counter[str] = Counter()

    def compute(self, call: Call, operands: Sequence[torch.Tensor], *, adds_bias: bool) -> bool:
        """Fills the last of `a`, `b` and `out`, or gives False if PyTorch should do it."""
        winner = self._winners.get(_key(*call[:3]))
        if winner is None:
            return self._decline("not tuned")
        if any(operand.device != self._launcher.place for operand in operands):
            return self._decline("on another device")
        wanted = {own.name: own for own in winner.plan.tensors}
        views = {
            name: operand.view(wanted[name].shape)
            for name, operand in zip(("a", "b", "out"), operands, strict=True)
        }
        misplaced = [name for name, view in views.items() if not _lies_as(view, wanted[name])]
        passes = [*misplaced, *["out"] * adds_bias]
        if winner.lead_us < 0:
            return self._decline("measured to be faster")
        if winner.lead_us < sum(self._pass_us(wanted[name]) for name in passes):
            return self._decline("a bias or another layout would cost the winner its lead")
        self._launch(winner.plan, views, misplaced)
        self.calls[winner.instance] += 1
        return True

    def _launch(
        self, plan: Plan, views: Mapping[str, torch.Tensor], misplaced: Sequence[str]
    ) -> None:
        tensors, out = dict(views), views["out"]
        for own in plan.tensors:
            if own.name in misplaced:
                tensors[own.name] = out.new_empty_strided(own.shape, own.strides)
                if own.role == "input":
                    tensors[own.name].copy_(views[own.name])
            elif own.role == "workspace" and not own.is_table:
                tensors[own.name] = out.new_empty(own.bytes, dtype=torch.uint8)
        self._launcher.launch(plan, tensors)
        if "out" in misplaced:
            out.copy_(tensors["out"])

    def _pass_us(self, tensor: Tensor) -> float:
        return _LAUNCH_US + 2 * tensor.bytes / self._gb_s / 1e3

    def _decline(self, reason: str) -> bool:
        self.left_to_pytorch[reason] += 1
        return False


def _served_rows(path: Path) -> list[dict[str, str]]:
    columns = ("arch", "instance", "family", "dtype", "shape", "time_us", "peer_time_us")
    return [row for _, row in csv_table(read_text(path), path, columns) if "instance" in row]


def _open_device(archs: Iterable[str], folder: Path) -> tuple[Device, str]:
    reasons = []
    for arch in archs:
        try:
            return Device(arch), arch
        except DeviceError as error:
            reasons.append(f"{arch}: {error}")
    raise InputError(f"has no winner that runs here ({'; '.join(reasons) or 'none'})", folder)


def _load(rows: Sequence[Mapping[str, str]], device: Device, folder: Path) -> dict[object, _Winner]:
    records = {(r.instance, r.arch): r for r in read_results(folder / RESULTS).instances}

    @cache
    def kernel_of(instance: str, arch: str) -> Kernel:
        if not (record := records.get((instance, arch))):
            raise InputError(f"{instance} is not in {RESULTS}; tune again", folder / BEST)
        return device.load(instance_from_spec(record.spec), folder / RESULTS / record.code_object)

    return {
        _key(row["family"], row["dtype"], row["shape"]): _Winner(
            row["instance"],
            kernel_of(row["instance"], row["arch"]).plan(row["shape"]),
            float(row.get("peer_time_us", math.inf)) - float(row.get("time_us", 0)),
        )
        for row in rows
        if row["family"] in ("gemm", *CONV_FAMILIES) and row["dtype"] in _TYPES
    }


@cache
def _key(family: str, dtype: str, text: str) -> object:
    """Equal for two spellings of one problem."""
    fields = make_problem(family, dtype, text).fields
    if family == "gemm":
        return dtype, frozenset(({"out": "row", "batch": "1"} | fields).items())
    window = map(tuple, SlidingWindow.of(fields))
    return family, dtype, *window, *(fields.get(key, "1") for key in (*"ngck", "layout"))


def _lies_as(view: torch.Tensor, wanted: Tensor) -> bool:
    steps = zip(wanted.shape, wanted.strides, view.stride(), strict=True)
    return view.data_ptr() % _ALIGNMENT == 0 and all(n == 1 or a == b for n, a, b in steps)
