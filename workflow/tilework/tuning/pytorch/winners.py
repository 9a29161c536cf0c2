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
from tilework.results.records import InstanceRecord, ProblemRecord
from tilework.runtime.host import Device, DeviceError, Kernel, Plan, Tensor
from tilework.support.errors import InputError
from tilework.support.spreadsheet import csv_table
from tilework.support.text import read_text
from tilework.tuning.pytorch.launchers import launcher_for
from tilework.tuning.tables import BEST, RESULTS

# PyTorch's operators give the type of their inputs, and so do the winners of these types alone.
_TYPES = ("f16", "bf16", "f32", "f64")
_COLUMNS = ("arch", "instance", "problem")
_ALIGNMENT = 16
# Modelled: what one more kernel costs beside its bytes, and the least memory speed of a card.
_LAUNCH_US, _SLOWEST_GB_S = 2.0, 250.0


class _Choice(NamedTuple):
    problem: ProblemRecord
    record: InstanceRecord
    # By how much it was measured to beat its peer; infinite if nothing was measured.
    lead_us: float


class _Winner(NamedTuple):
    instance: str
    plan: Plan
    lead_us: float


class Winners:
    """`calls` counts the calls of each instance, and `left_to_pytorch` the others by reason."""

    def __init__(self, folder: Path) -> None:
        choices = _read_choices(folder)
        device, arch = _open_device(dict.fromkeys(each.record.arch for each in choices), folder)
        self._launcher = launcher_for(device)
        self._gb_s = ARCHITECTURES[arch].card.memory_gb_s or _SLOWEST_GB_S
        own = (each for each in choices if each.record.arch == arch)
        self._winners = _load(own, device, folder / RESULTS)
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


def _read_choices(folder: Path) -> list[_Choice]:
    """`best.csv` names the winners, and the results have all else."""
    path, choices = folder / BEST, []
    rows = list(csv_table(read_text(path), path, _COLUMNS))
    results = read_results(folder / RESULTS)
    problems = {each.name: each for each in results.problems}
    records = {(each.arch, each.instance): each for each in results.instances}
    leads_us = {
        (run.arch, run.instance, run.problem): run.peer_time_us - run.time_us
        for run in results.benchmarks
        if run.time_us and run.peer_time_us
    }
    for line, row in (each for each in rows if "instance" in each[1]):
        arch, instance, name = (row.get(column, "").strip() for column in _COLUMNS)
        record = records.get((arch, instance))
        if not (record and record.status == "passed" and name in problems):
            raise InputError(f"{RESULTS} has no {instance} that passed for {name}", path, line)
        choices.append(
            _Choice(problems[name], record, leads_us.get((arch, instance, name), math.inf))
        )
    return choices


def _open_device(archs: Iterable[str], folder: Path) -> tuple[Device, str]:
    reasons = []
    for arch in archs:
        try:
            return Device(arch), arch
        except DeviceError as error:
            reasons.append(f"{arch}: {error}")
    raise InputError(f"has no winner that runs here ({'; '.join(reasons) or 'none'})", folder)


def _load(choices: Iterable[_Choice], device: Device, results: Path) -> dict[object, _Winner]:
    @cache
    def kernel_of(spec: str, code_object: str) -> Kernel:
        return device.load(instance_from_spec(spec), results / code_object)

    return {
        _key(problem.family, problem.dtype, problem.text): _Winner(
            record.instance, kernel_of(record.spec, record.code_object).plan(problem.text), lead_us
        )
        for problem, record, lead_us in choices
        if problem.family in ("gemm", *CONV_FAMILIES) and problem.dtype in _TYPES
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
    return view.data_ptr() % _ALIGNMENT == 0 and has_strides(view, wanted.strides)


def has_strides(tensor: torch.Tensor, strides: Sequence[int]) -> bool:
    """An axis of one element may have any."""
    steps = zip(tensor.shape, tensor.stride(), strides, strict=True)
    return all(n == 1 or a == b for n, a, b in steps)
