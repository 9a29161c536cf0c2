"""The jobs that build, check and measure a run's instances, and what each waits for."""

import math
import os
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from tilework.backends.protocol import Recipe, Target
from tilework.backends.registry import backend
from tilework.build.compilers import Unavailable
from tilework.build.native_compile import host_compiler
from tilework.build.toolchain import is_nvidia
from tilework.jobs.instances import Instances, Key
from tilework.jobs.orders import (
    Binary,
    CheckOrder,
    CompileOrder,
    MeasureOrder,
    NativeOrder,
    Placement,
    Side,
)
from tilework.jobs.settings import Settings
from tilework.jobs.shards import SHARDS_PER_CHECK, shard_numbers
from tilework.jobs.site import Site
from tilework.jobs.site_setup import site_environment
from tilework.jobs.tasks import Task, TaskList
from tilework.jobs.testbeds import runtime_steering
from tilework.model.architectures import ARCHITECTURES
from tilework.results.records import ProblemRecord
from tilework.runtime.cards import may_have_hip_card
from tilework.support import paths
from tilework.support.footprint import Snapshot

# A cluster job holds two Snakemake processes and tilework's beside its program.
_BASE_MB = 400
_NATIVE_MB, _CHECK_MB, _BENCHMARK_MB = 1000, 1500, 4000
_BASE_MINUTES = 15
_SECONDS_PER_INSTANCE = 15
# A build may take this many times its back end's usual time.
_BUILD_TIME_MARGIN = 10
_BINARIES_OF_CHECK: dict[str, list[Binary]] = {"gtest": ["gtest"], "pytest": []}


@dataclass(frozen=True, slots=True)
class Group:
    """The shards that one check job takes."""

    arch: str
    backend: str
    number: int

    @property
    def label(self) -> str:
        return f"{self.backend}{self.number}"


@dataclass(slots=True)
class Builds:
    kernels: Path
    tasks: list[Task]
    names: list[str]


class JobGraph:
    def __init__(
        self, settings: Settings, site: Site, cards: Sequence[str], tasks: TaskList
    ) -> None:
        self._settings = settings
        self._site = site
        self._cards = cards
        self._tasks = tasks
        self._files = Snapshot()
        self._natives: dict[tuple[Binary, Path], Task] = {}

    def add_builds(self, instances: Instances, sides: Sequence[Instances]) -> dict[Group, Builds]:
        """All `sides` are sharded alike, so that a check finds its instances on the other one."""
        groups: dict[Group, Builds] = {}
        for arch, target in instances.targets.items():
            everywhere = [side.recipes(arch) for side in sides]
            for name, recipes in instances.recipes(arch).items():
                rivals = (recipe for side in everywhere for recipe in side.get(name, ()))
                numbers = shard_numbers(rivals, backend(name).cost.per_job)
                shards = defaultdict(list)
                for recipe in sorted(recipes, key=lambda recipe: recipe.name):
                    shards[numbers[recipe.name]].append(recipe)
                for number, task in self._add_compiles(name, target, shards).items():
                    group = Group(arch, name, number // SHARDS_PER_CHECK)
                    builds = groups.setdefault(group, Builds(target.kernels, [], []))
                    builds.tasks.append(task)
                    builds.names += [recipe.name for recipe in shards[number]]
        return groups

    def add_checks(
        self,
        side: Side,
        groups: dict[Group, Builds],
        other_side: dict[Group, Builds],
        comparable: Collection[Key],
    ) -> dict[Group, list[Task]]:
        checks = {}
        for group, builds in groups.items():
            arch, other = group.arch, other_side.get(group)
            order = CheckOrder(
                side=side,
                placement=self._placement(arch, self._settings.checkers),
                timeout_s=self._settings.test_timeout_s,
                may_spare=[name for name in builds.names if (arch, name) in comparable],
            )
            checks[group] = [
                self._tasks.add(
                    rule,
                    arch,
                    group.label,
                    order,
                    inputs=self._to_run(arch, builds, *binaries),
                    counterparts=self._to_run(arch, other, *binaries) if other else (),
                    depends_on=self._devices_here(arch),
                    resources=self._resources(_CHECK_MB, len(builds.names), arch),
                )
                for rule, binaries in _BINARIES_OF_CHECK.items()
            ]
        return checks

    def add_benchmarks(
        self,
        side: Side,
        groups: dict[Group, Builds],
        checks: dict[Group, list[Task]],
        problems: list[ProblemRecord],
        baseline: tuple[Path | None, list[Task]] = (None, []),
    ) -> list[Task]:
        """`baseline` is the folder whose times a card's are confirmed against, and its job."""
        jobs = defaultdict(list)
        for group in groups:
            # On a card, rivals must be timed side by side.
            jobs[group.arch, "all" if self._may_use_card(group.arch) else group.label].append(group)
        tasks = []
        for (arch, label), members in jobs.items():
            folder, its_jobs = baseline if self._may_use_card(arch) else (None, [])
            order = MeasureOrder(
                side=side,
                # Checkers have seen these instances already, and would only slow the counting.
                placement=self._placement(arch, checkers=False),
                timeout_s=self._settings.benchmark_timeout_s,
                problem_files=self._settings.problems,
                problems=problems,
                emulator_limit=self._settings.emulator_limit,
                cutoff=self._settings.cutoff,
                brief=self._settings.timing == "brief",
                baseline=folder,
                gate=self._settings.gate,
            )
            waited_for = (t for g in members for t in (*self._to_run(arch, groups[g]), *checks[g]))
            inputs = [*{task.name: task for task in waited_for}.values(), *its_jobs]
            size = sum(len(groups[group].names) for group in members) + 4 * len(problems)
            resources = self._resources(_BENCHMARK_MB, size, arch)
            here = self._devices_here(arch)
            tasks.append(
                self._tasks.add(
                    "measure",
                    arch,
                    label,
                    order,
                    inputs=inputs,
                    depends_on=here,
                    resources=resources,
                )
            )
        return tasks

    def _add_compiles(
        self, name: str, target: Target, shards: dict[int, list[Recipe]]
    ) -> dict[int, Task]:
        setup, cost = self._site.of(target.arch).setup, backend(name).cost
        seconds = max(_SECONDS_PER_INSTANCE, _BUILD_TIME_MARGIN * cost.seconds)
        with ExitStack() as held:
            # As far as this machine can tell; the job chooses again where it runs.
            try:
                held.enter_context(site_environment(setup))
                toolchain = backend(name).toolchain(target)
            except Unavailable as reason:
                toolchain = str(reason)
            return {
                number: self._tasks.add(
                    "compile",
                    target.arch,
                    f"{name}{number}",
                    CompileOrder(backend=name, recipes=recipes, target=target, setup=setup),
                    depends_on=(toolchain, paths.user_cache()),
                    resources=self._resources(cost.memory_mb, len(recipes), None, seconds),
                    files=self._files,
                )
                for number, recipes in sorted(shards.items())
            }

    def _to_run(self, arch: str, builds: Builds, *more: Binary) -> list[Task]:
        """The builds, and the binaries that run them."""
        binaries: list[Binary] = ["host", *more]
        if ARCHITECTURES[arch].emulated_as and self._settings.device != "gpu":
            binaries.append("emulator")
        return [*builds.tasks, *(self._native(binary, builds.kernels) for binary in binaries)]

    def _native(self, binary: Binary, kernels: Path) -> Task:
        kernels = paths.KERNELS if binary == "emulator" else kernels
        if (binary, kernels) not in self._natives:
            compiler = ""
            with suppress(Unavailable):
                compiler = host_compiler().identity
            self._natives[binary, kernels] = self._tasks.add(
                "native",
                binary,
                "all",
                NativeOrder(binary=binary, kernels=kernels),
                # The gtest program holds the host library's objects, which are then cached.
                inputs=[self._native("host", kernels)] if binary == "gtest" else [],
                depends_on=(compiler, paths.user_cache()),
                resources=self._resources(_NATIVE_MB, 0),
                files=self._files,
            )
        return self._natives[binary, kernels]

    def _placement(self, arch: str, checkers: bool) -> Placement:
        nodes = self._site.of(arch)
        return Placement(
            device=self._settings.device,
            checkers=checkers,
            setup=nodes.setup,
            site_has_card=nodes.asks_for_card,
        )

    def _devices_here(self, arch: str) -> object:
        """A card that comes or goes, or a change to the emulator's switches, repeats a job."""
        return arch in self._cards, runtime_steering(os.environ)

    def _may_use_card(self, arch: str) -> bool:
        possible = is_nvidia(arch) or may_have_hip_card() or arch in self._site.archs
        return possible and self._settings.device != "emulator"

    def _resources(
        self,
        memory_mb: int,
        size: int,
        card: str | None = None,
        seconds: float = _SECONDS_PER_INSTANCE,
    ) -> dict[str, int | str]:
        """For `size` instances of `seconds` each, on a node with that `card` or none."""
        wanted = None if self._settings.device == "emulator" else card
        return {
            "mem_mb": _BASE_MB + memory_mb,
            "runtime": _BASE_MINUTES + math.ceil(size * seconds / 60),
            **self._site.slurm_resources(wanted),
        }
