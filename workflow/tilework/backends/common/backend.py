"""One of our own engines as a back end: a row becomes a device-only code object."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import ClassVar

from tilework.backends.common.engine import EngineRow
from tilework.backends.protocol import Built, Cost, Found, Recipe, Rejection, Sources, Target
from tilework.build.api import Build, build_source
from tilework.build.toolchain import Toolchain, choose_toolchain
from tilework.model.architectures import ARCHITECTURES
from tilework.model.instance import Instance, instance_from_spec
from tilework.runtime.runnable import KernelFile
from tilework.support.digest import digest_of
from tilework.tables.row import Row


class EngineBackend:
    label = "tilework"
    # Of nvcc; clang needs less.
    cost = Cost(seconds=1.0, memory_mb=1000)
    engine: ClassVar[type[EngineRow]]

    def takes(self, row: Row) -> bool:
        return row.values.get("pipeline") in self.engine.pipelines

    def find_rows(self, sources: Sources, targets: Sequence[Target]) -> Found:
        return Found()

    def resolve(self, row: Row, target: Target) -> Recipe | Rejection | None:
        if not self.takes(row):
            return None
        resolution = self.engine.resolve(row, target.arch)
        if instance := resolution.instance:
            traits = (row.family, instance.a_type, instance.pipeline)
            return Recipe(name=row.name, family=row.family, spec=instance.spec(), traits=traits)
        return Rejection(
            name=row.name,
            status="invalid" if resolution.status == "invalid" else "unsupported",
            reason=resolution.reason,
            rule=resolution.rule,
            errors=[str(each) for each in resolution.findings if each.severity == "error"],
        )

    def reached(
        self, recipes: Sequence[Recipe], target: Target, changed: frozenset[Path]
    ) -> Iterable[Recipe]:
        """All or none: the instances share most headers, and each builds in a second."""
        folders = [target.kernels, *(path.resolve() for path in target.kernels.iterdir())]
        in_kernels = any(file.is_relative_to(folder) for file in changed for folder in folders)
        # A flag can name any other header.
        return recipes if in_kernels or (changed and target.flags) else ()

    def toolchain(self, target: Target) -> str:
        return _toolchain(target).identity

    def build(self, recipes: Sequence[Recipe], target: Target, threads: int) -> Iterable[Built]:
        toolchain = _toolchain(target)

        def build_one(recipe: Recipe) -> Built:
            instance = instance_from_spec(recipe.spec)
            source = self.engine.source(instance)
            build = build_source(
                source, toolchain, target.kernels, target.timeout_s, target.rebuild
            )
            return _built(recipe, instance, toolchain, build)

        with ThreadPoolExecutor(threads) as pool:
            return list(pool.map(build_one, recipes))

    def open(self, recipe: Recipe, built: Built) -> KernelFile:
        assert built.file
        return KernelFile(name=recipe.name, spec=recipe.spec, file=built.file)


def _toolchain(target: Target) -> Toolchain:
    return choose_toolchain(
        target.arch,
        target.compiler,
        target.flags,
        for_emulator=target.for_emulator,
        timeout_s=target.timeout_s,
    )


def _built(recipe: Recipe, instance: Instance, toolchain: Toolchain, build: Build) -> Built:
    used = build.resources
    # A stand-in's registers are those of its machine code's architecture.
    machine = ARCHITECTURES[toolchain.target]
    # The metadata's VGPR count covers the AGPRs already.
    occupancy = (
        machine.occupancy(used.vgprs, 0, used.lds_bytes, instance.block_size) if used else None
    )
    return Built(
        name=recipe.name,
        compiler=build.compiler,
        flags=toolchain.flags,
        machine=toolchain.target,
        log=build.log,
        compile_cpu_s=build.compile_cpu_s,
        cached=build.cached,
        reason=build.reason,
        file=build.code_object,
        file_digest=build.digest,
        device_digest=build.digest,
        # The host library plans each launch from the spec alone.
        host_digest=digest_of(recipe.spec),
        resources=used,
        occupancy=occupancy,
        footprint=build.footprint,
    )
