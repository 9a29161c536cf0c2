"""The jobs that build, check and measure the tables' instances."""

import math
import os
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from tilework.build.compilers import Unavailable
from tilework.build.includes import SourceTree
from tilework.build.native_compile import host_compiler
from tilework.build.toolchain import choose_toolchain, is_nvidia
from tilework.model.architectures import ARCHITECTURES
from tilework.planning.settings import Settings
from tilework.planning.shards import shard
from tilework.planning.site import Site
from tilework.planning.tasks import Task, TaskList
from tilework.problems.api import Problem
from tilework.runtime.cards import may_have_hip_card
from tilework.stages.site_setup import site_environment
from tilework.support import paths
from tilework.support.digest import digest_of, digest_tree

# A cluster job holds two Snakemake processes and tilework's beside its program.
_BASE_MB = 400
_PROGRAM_MB = {"native": 1000, "clang": 300, "nvcc": 1000, "check": 1500, "benchmark": 4000}
_BASE_MINUTES = 15
_MINUTES_PER_INSTANCE = 0.25


class JobPlanner:
    def __init__(
        self,
        settings: Settings,
        site: Site,
        problems: Sequence[Problem],
        cards: Sequence[str],
        tasks: TaskList,
    ) -> None:
        self.settings = settings
        self.site = site
        self.tasks = tasks
        self._problems = problems
        self._cards = cards
        self._natives: dict[str, Task] = {}

    def add_architecture(self, arch: str, specs: dict[str, str]) -> None:
        if not specs:
            return
        toolchain = self._toolchain_identity(arch)
        runtime = [self.native("host")]
        if ARCHITECTURES[arch].emulated_as and self.settings.device != "gpu":
            runtime.append(self.native("emulator"))
        groups = []
        for shards in shard(specs):
            builds = [self._add_build(arch, {n: specs[n] for n in s}, toolchain) for s in shards]
            size = sum(map(len, shards))
            gtest = self._add_check("gtest", arch, size, [*builds, *runtime, self.native("gtest")])
            pytest = self._add_check("pytest", arch, size, [*builds, *runtime])
            groups.append((size, [*builds, gtest, pytest]))
        if self._may_use_card(arch):  # Rivals must be timed side by side.
            groups = [(len(specs), [task for _, tasks in groups for task in tasks])]
        for size, inputs in groups:
            self._add_benchmark(arch, size, [*inputs, *runtime])

    def native(self, name: str) -> Task:
        """The job that builds `host`, `gtest` or `emulator`; added when first asked for."""
        if name not in self._natives:
            self._natives[name] = self.tasks.add(
                "native",
                name,
                {"kernels": self.settings.kernels.absolute()},
                inputs=[self.native("host")] if name == "gtest" else [],
                depends_on=(self._sources, self._host_compiler, paths.user_cache()),
                resources=self.resources("native", 0),
            )
        return self._natives[name]

    def resources(self, program: str, size: int, card: str | None = None) -> dict[str, Any]:
        """For a job with `size` instances, on a node with this architecture's card or none."""
        wanted = None if self.settings.device == "emulator" else card
        return {
            "mem_mb": _BASE_MB + _PROGRAM_MB[program],
            "runtime": _BASE_MINUTES + math.ceil(size * _MINUTES_PER_INSTANCE),
            **self.site.slurm_resources(wanted),
        }

    def toolchain_choice(self, arch: str) -> dict[str, Any]:
        """The arguments of `choose_toolchain`."""
        return {
            "compiler": self.site.of(arch).compiler or self.settings.compiler,
            "extra_flags": [*self.settings.flags, *self.site.of(arch).flags],
            "for_emulator": self.settings.device == "emulator",
            "timeout_s": self.settings.build_timeout_s,
        }

    def device_order(self, arch: str) -> dict[str, Any]:
        """What `stages.device` needs in the order of a job that runs kernels."""
        return {
            "device": self.settings.device,
            "checkers": self.settings.checkers,
            "setup": self.site.of(arch).setup,
            "site_has_card": self.site.of(arch).asks_for_card,
            # Not read by the job: a card that comes or goes must make it run again.
            "card_here": (arch in self._cards, os.environ.get("TILEWORK_HIP_LIBRARY")),
        }

    def _add_build(self, arch: str, specs: dict[str, str], toolchain: str) -> Task:
        order = {
            "specs": specs,
            "toolchain": self.toolchain_choice(arch),
            "setup": self.site.of(arch).setup,
            "kernels": self.settings.kernels.absolute(),
        }
        return self.tasks.add(
            "build",
            arch,
            order,
            depends_on=(toolchain, self._sources["device"], paths.user_cache()),
            resources=self.resources("nvcc" if is_nvidia(arch) else "clang", len(specs)),
        )

    def _add_check(self, stage: str, arch: str, size: int, inputs: list[Task]) -> Task:
        order = {
            **self.device_order(arch),
            "timeout_s": self.settings.test_timeout_s,
            "method": self._method(arch),
        }
        resources = self.resources("check", size, arch)
        return self.tasks.add(stage, arch, order, inputs=inputs, resources=resources)

    def _add_benchmark(self, arch: str, size: int, inputs: list[Task]) -> None:
        if not self._problems:
            return
        names = defaultdict(list)
        for problem in self._problems:
            names[f"{problem.family} {problem.dtype}"].append(problem.name)
        problems = [(p.name, p.family, p.dtype, p.text) for p in self._problems]
        order = {
            **self.device_order(arch),
            # Checkers have seen these instances already, and would only slow the counting.
            "checkers": False,
            "timeout_s": self.settings.benchmark_timeout_s,
            "method": digest_of(self._method(arch), problems),
            "problems": self.settings.problems,
            "problem_names": names,
            "baseline": self.settings.baseline,
            "gate": self.settings.gate,
        }
        resources = self.resources("benchmark", size + 4 * len(problems), arch)
        self.tasks.add("benchmark", arch, order, inputs=inputs, resources=resources)

    def _may_use_card(self, arch: str) -> bool:
        possible = is_nvidia(arch) or may_have_hip_card() or arch in self.site.archs
        return possible and self.settings.device != "emulator"

    def _method(self, arch: str) -> str:
        """All that decides a check's verdict beside the instance and the device."""
        sources = {name: digest for name, digest in self._sources.items() if name != "device"}
        site = self.site.of(arch).setup
        return digest_of(sources, self._host_compiler, self.settings.checkers, site)

    def _toolchain_identity(self, arch: str) -> str:
        """As far as this machine can tell; the job chooses again where it runs."""
        try:
            with site_environment(self.site.of(arch).setup):
                return choose_toolchain(arch, **self.toolchain_choice(arch)).identity
        except Unavailable as reason:
            return str(reason)

    @cached_property
    def _host_compiler(self) -> str:
        try:
            return host_compiler().identity
        except Unavailable as reason:
            return str(reason)

    @cached_property
    def _sources(self) -> dict[str, str]:
        kernels = self.settings.kernels
        host = [*(kernels / "host").rglob("*pp"), *(kernels / "gtest").rglob("*pp")]
        tree = SourceTree(kernels)
        shared_with_device = {
            header.name: header.digest
            for file in host
            for header in tree.headers_of(file.read_bytes(), str(file.parent.relative_to(kernels)))
        }
        return {
            "device": digest_tree(kernels),
            "host": digest_of([digest_tree(kernels / d) for d in ("host", "gtest")]),
            "headers": digest_of(shared_with_device),
            "emulator": digest_tree(paths.EMULATOR),
            "python": digest_tree(paths.PACKAGE, "*.py"),
        }
