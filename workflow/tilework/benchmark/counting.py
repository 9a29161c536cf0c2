"""The benchmark without a card: one launch on the emulator, counted and verified. Never a time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tilework.benchmark.candidate import Candidate, candidate_for
from tilework.benchmark.workbench import Workbench
from tilework.emulator.counters import take_counters
from tilework.problems.api import Problem
from tilework.results.records import BenchmarkRecord
from tilework.runtime.host import DeviceError, Kernel

# A few seconds of emulation: four times a 512x512x512 GEMM.
MOST_FLOPS = 1 << 30
MOST_BYTES = 1 << 25


@dataclass(frozen=True)
class Counting:
    emulator: Path
    # How many times the usual size a problem may have.
    limit: float = 1

    def run(self, problem: Problem, kernels: Sequence[Kernel]) -> list[BenchmarkRecord]:
        candidates = [candidate_for(kernel, problem, "emulator") for kernel in kernels]
        workbench = Workbench(problem)
        for candidate in candidates:
            if not candidate.is_viable:
                continue
            if excess := self._excess(problem, candidate):
                candidate.record.status, candidate.record.reason = "not_run", excess
                continue
            try:
                self._count(candidate, workbench)
            except DeviceError as fault:
                candidate.fail(str(fault))
        return [candidate.record for candidate in candidates]

    def _excess(self, problem: Problem, candidate: Candidate) -> str:
        size = sum(tensor.bytes for tensor in candidate.tensors)
        needed, amount = max(
            (problem.flops / MOST_FLOPS, f"{problem.flops:,} operations"),
            (size / MOST_BYTES, f"{size:,} bytes"),
        )
        if needed <= self.limit:
            return ""
        remedy = f"--config emulator_limit={math.ceil(needed)}"
        return f"too large for the emulator: {amount}; raise the limit with {remedy}"

    def _count(self, candidate: Candidate, workbench: Workbench) -> None:
        binding = workbench.bind(candidate)

        def launch() -> None:
            take_counters(self.emulator)
            binding.launch(0, stream=None)
            candidate.kernel.device.synchronize()
            candidate.record.counters = take_counters(self.emulator)

        workbench.verify(candidate, launch, workbench.host_verifier(candidate))
