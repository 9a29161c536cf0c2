"""Measure built instances, whichever back end built them."""

import sys
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import TypeAdapter

from tilework.benchmark.programs import measure_program
from tilework.checks.manifest import write_manifest
from tilework.checks.outcomes import last_words
from tilework.results.records import BenchmarkRecord, ProblemRecord, parse_words
from tilework.runtime.runnable import KernelFile, Program, Runnable
from tilework.runtime.testbed import Testbed
from tilework.support.process import Finished, run_program
from tilework.support.scratch import scratch_folder


@dataclass(frozen=True, kw_only=True)
class Workload:
    """The problems that kernels are measured on. A suite's program brings its own."""

    files: Sequence[Path]
    problems: Sequence[ProblemRecord]

    def problems_of(self, runnable: Runnable) -> Sequence[str]:
        if isinstance(runnable, Program):
            return list(runnable.benchmarks["gpu"])
        words = parse_words(runnable.spec)
        return self._names_by_kind.get((words["family"], words["a_type"]), ())

    @cached_property
    def _names_by_kind(self) -> Mapping[tuple[str, str], Sequence[str]]:
        names = defaultdict(list)
        for problem in self.problems:
            names[problem.family, problem.dtype].append(problem.name)
        return names


@dataclass(frozen=True, slots=True, kw_only=True)
class Bench:
    workload: Workload
    testbed: Testbed
    scratch: Path
    # For a program that reports no new result.
    timeout_s: float
    # How many times a suite's command must give on a card.
    rounds: int = 1
    # A factor on the size of the largest problem that the emulator takes.
    emulator_limit: float = 1
    # On a card, what is so many times slower than the best is timed only once.
    cutoff: float | None = None
    # On a card, time just long enough to choose a winner.
    brief: bool = False

    def measure(
        self, runnables: Sequence[Runnable], only_problems: Collection[str] = ()
    ) -> list[BenchmarkRecord]:
        kernels = [each for each in runnables if isinstance(each, KernelFile)]
        return self._measure_kernels(kernels, only_problems) + [
            measure_program(program, problem, self.testbed, self.timeout_s, self.rounds)
            for program in runnables
            if isinstance(program, Program)
            for problem in self.workload.problems_of(program)
            if not only_problems or problem in only_problems
        ]

    def _measure_kernels(
        self, kernels: Sequence[KernelFile], only_problems: Collection[str]
    ) -> list[BenchmarkRecord]:
        """After a crash or a hang, halve the list until the instance at fault stands alone."""
        if not kernels:
            return []
        finished, records = self._launch(kernels, only_problems)
        if finished.ok:
            return records
        if len(kernels) == 1:
            reason = f"the benchmark {finished.ending}: {last_words(finished.log)}"
            return failures(kernels[0], self.workload, self.testbed.arch, reason, self.testbed)
        halves = (kernels[: len(kernels) // 2], kernels[len(kernels) // 2 :])
        return [record for half in halves for record in self._measure_kernels(half, only_problems)]

    def _launch(
        self, kernels: Sequence[KernelFile], only_problems: Collection[str]
    ) -> tuple[Finished, list[BenchmarkRecord]]:
        chosen = [each.name for each in self.workload.problems if each.name in only_problems]
        with scratch_folder(self.scratch) as folder:
            manifest, output = folder / "manifest.tsv", folder / "benchmarks.jsonl"
            write_manifest(manifest, kernels)
            output.touch()
            command = [
                *(sys.executable, "-P", "-m", "tilework.benchmark"),
                *("--device", self.testbed.device, f"--manifest={manifest}", f"--output={output}"),
                *("--problems", *map(str, self.workload.files)),
                f"--emulator-limit={self.emulator_limit}",
                *([f"--cutoff={self.cutoff}"] if self.cutoff else []),
                *(["--brief"] if self.brief else []),
                *(["--only-problems", *chosen] if chosen else []),
            ]
            finished = run_program(
                command,
                timeout_s=self.timeout_s,
                env=self.testbed.environment,
                progress=lambda: output.exists() and output.stat().st_size,
            )
            lines = output.read_text(encoding="utf-8").splitlines() if finished.ok else []
        return finished, list(map(TypeAdapter(BenchmarkRecord).validate_json, lines))


def failures(
    runnable: Runnable, workload: Workload, arch: str, reason: str, testbed: Testbed | None = None
) -> list[BenchmarkRecord]:
    """For each problem of an instance that could not be measured."""
    return [
        BenchmarkRecord(
            instance=runnable.name,
            arch=arch,
            problem=problem,
            status="failed",
            reason=reason,
            device=testbed.device if testbed else "",
            card=testbed.card if testbed else "",
        )
        for problem in workload.problems_of(runnable)
    ]
