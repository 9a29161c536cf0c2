"""Load the winners of a folder that `tilework tune` wrote."""

import math
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tilework.model.families import CONV_FAMILIES
from tilework.model.families.sliding_window import SlidingWindow
from tilework.model.instance import instance_from_spec
from tilework.problems.api import make_problem
from tilework.results.folder import read_results
from tilework.results.records import InstanceRecord, ProblemRecord
from tilework.runtime.host import Device, DeviceError, Kernel, Plan
from tilework.support.errors import InputError
from tilework.support.spreadsheet import csv_table
from tilework.support.text import read_text
from tilework.tuning.tables import BEST, RESULTS

# PyTorch's operators give the type of their inputs, and so do the winners of these types alone.
_TYPES = ("f16", "bf16", "f32", "f64")
_COLUMNS = ("arch", "instance", "problem")
# Of the peer's time. Brief timing cannot tell a smaller lead from luck.
_NOISE = 0.01


class Winner(NamedTuple):
    instance: str
    plan: Plan
    # By how much it was measured to beat its peer, less the noise; infinite with no peer.
    lead_us: float


class _Choice(NamedTuple):
    problem: ProblemRecord
    record: InstanceRecord
    lead_us: float


def load(folder: Path) -> tuple[Device, str, dict[object, Winner]]:
    """Those of the first architecture that runs here, by `problem_key`."""
    choices = _read_choices(folder)
    device, arch = _open_device(dict.fromkeys(each.record.arch for each in choices), folder)
    own = (each for each in choices if each.record.arch == arch)
    return device, arch, _load(own, device, folder / RESULTS)


def _read_choices(folder: Path) -> list[_Choice]:
    """`best.csv` names the winners, and the results have all else."""
    path, choices = folder / BEST, []
    rows = list(csv_table(read_text(path), path, _COLUMNS))
    results = read_results(folder / RESULTS)
    problems = {each.name: each for each in results.problems}
    records = {(each.arch, each.instance): each for each in results.instances}
    leads_us = {
        (run.arch, run.instance, run.problem): (1 - _NOISE) * run.peer_time_us - run.time_us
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


def _load(choices: Iterable[_Choice], device: Device, results: Path) -> dict[object, Winner]:
    @cache
    def kernel_of(spec: str, code_object: str) -> Kernel:
        return device.load(instance_from_spec(spec), results / code_object)

    return {
        problem_key(problem.family, problem.dtype, problem.text): Winner(
            record.instance, kernel_of(record.spec, record.code_object).plan(problem.text), lead_us
        )
        for problem, record, lead_us in choices
        if problem.family in ("gemm", *CONV_FAMILIES) and problem.dtype in _TYPES
    }


def problem_key(family: str, dtype: str, text: str) -> object:
    """Equal for two spellings of one problem."""
    fields = make_problem(family, dtype, text).fields
    if family == "gemm":
        return dtype, frozenset(({"out": "row", "batch": "1"} | fields).items())
    window = map(tuple, SlidingWindow.of(fields))
    return family, dtype, *window, *(fields.get(key, "1") for key in (*"ngck", "layout"))
