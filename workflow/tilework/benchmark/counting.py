"""The benchmark without a card: what the emulator counts in one launch. Never a time."""

import os
from collections.abc import Sequence
from pathlib import Path

from tilework.benchmark.entrant import Entrant, enter
from tilework.benchmark.operands import Binding, Operands
from tilework.emulator.counters import take_counters
from tilework.problems.api import Problem
from tilework.results.records import BenchmarkRecord
from tilework.runtime.host import DeviceError, Kernel
from tilework.support.errors import InputError

# A few seconds of emulation: four times a 512x512x512 GEMM.
MOST_FLOPS = 1 << 30
MOST_BYTES = 1 << 25


def count(problem: Problem, kernels: Sequence[Kernel]) -> list[BenchmarkRecord]:
    entrants = [enter(kernel, problem, "emulator") for kernel in kernels]
    for entrant in entrants:
        if not entrant.in_the_running:
            continue
        if excess := _excess(problem, entrant):
            entrant.record.status = "not_run"
            entrant.record.reason = f"too large for the emulator: {excess}"
            continue
        try:
            entrant.record.counters = _count_one(problem, entrant)
        except DeviceError as fault:
            entrant.record.status, entrant.record.reason = "failed", str(fault)
    return [entrant.record for entrant in entrants]


def _excess(problem: Problem, entrant: Entrant) -> str:
    size = sum(tensor.bytes for tensor in entrant.tensors)
    if problem.flops > MOST_FLOPS:
        return f"{problem.flops:,} operations, and its limit is {MOST_FLOPS:,}"
    return f"{size:,} bytes, and its limit is {MOST_BYTES:,}" if size > MOST_BYTES else ""


def _count_one(problem: Problem, entrant: Entrant) -> dict[str, int]:
    if "TILEWORK_HIP_LIBRARY" not in os.environ:
        raise InputError("--device emulator needs the environment that `tilework emulate` sets")
    emulator, device = Path(os.environ["TILEWORK_HIP_LIBRARY"]), entrant.kernel.device
    binding = Binding(entrant.kernel, problem.text, Operands(device, entrant.tensors, copies=1))
    take_counters(emulator)
    binding.launch(1, stream=None)
    device.synchronize()
    return take_counters(emulator)
