"""Build a program for each row of a suite. One that fails is recorded, and the rest go on."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from tilework.backends.common.ck_flags import checkout_flags, ck_toolchain, configured_headers
from tilework.backends.protocol import Built, Recipe, Target
from tilework.build.command import SCRATCH, Command
from tilework.build.compilers import Unavailable
from tilework.build.failures import BuildError
from tilework.build.fat_binary import program_kernels
from tilework.build.googletest import find_googletest
from tilework.build.hip import HipToolchain, find_hip_toolchain
from tilework.build.products import Product
from tilework.build.resources import Resources, combined
from tilework.build.steps import compile_source, link_objects
from tilework.model.architectures import ARCHITECTURES
from tilework.support.digest import digest_of
from tilework.support.footprint import UNKNOWN, Snapshot
from tilework.support.text import read_text

# Line tables let the emulator's checkers name the source line. Their paths stay relative,
# because other checkouts share the objects.
_DEFAULT_FLAGS = ("-std=c++17", "-O3", "-gline-tables-only", "-fdebug-compilation-dir=.")
_STAND_IN_HEADERS = ("hygon/builtins.hpp", "device/arch/mmac_stand_in.hpp")
_MAIN = """#include <gtest/gtest.h>

// Weak, so that a template may bring a main of its own.
__attribute__((weak)) int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
"""


def build_programs(recipes: Sequence[Recipe], target: Target, threads: int = 1) -> list[Built]:
    """A recipe's details are its `suite`, that suite's `folder` and the row's `source`.

    Raises Unavailable.
    """
    builders: dict[str, _Builder] = {}

    def builder_for(details: Mapping[str, Any]) -> _Builder:
        key = digest_of(details["suite"], details["folder"])
        if key not in builders:
            builders[key] = _Builder(details["suite"], Path(details["folder"]), target)
        return builders[key]

    chosen = [builder_for(recipe.details) for recipe in recipes]
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(_Builder.build, chosen, recipes))


def toolchain_identity(target: Target) -> str:
    """Suites on CK may get another compiler than the rest. Raises Unavailable."""
    toolchains = [suite_toolchain(target)]
    with suppress(Unavailable):
        toolchains.append(suite_toolchain(target, uses_ck=True))
    return digest_of([Command(each.compiler, each.flags).identity for each in toolchains])


def suite_toolchain(target: Target, uses_ck: bool = False) -> HipToolchain:
    if uses_ck and not target.ck:
        raise Unavailable("the suite says `ck: true`, so it needs ck=CHECKOUT")
    if uses_ck:
        return ck_toolchain(target)
    stand_in = ARCHITECTURES[target.arch].emulated_as or target.arch
    if stand_in != target.arch and not target.for_emulator:
        with suppress(Unavailable):
            return find_hip_toolchain(target.arch, target.compiler)
    return find_hip_toolchain(stand_in, target.compiler)


class _Builder:
    """Runs in the suite's folder, so that the user's relative paths and messages read as usual."""

    def __init__(self, suite: Mapping[str, Any], folder: Path, target: Target) -> None:
        toolchain = suite_toolchain(target, suite.get("ck", False))
        gtest = find_googletest(toolchain.compiler)
        plain = Command(
            toolchain.compiler,
            (),
            folder=folder,
            timeout_s=target.timeout_s,
            rebuild=target.rebuild,
        )
        hip = plain.with_flags(
            *_DEFAULT_FLAGS, *(f"-I{each}" for each in (".", *suite["include_dirs"]))
        )
        if suite.get("ck") and target.ck:
            flags = checkout_flags(target, toolchain, "", str(target.ck.absolute()), f"{SCRATCH}/")
            hip = replace(hip.with_flags(*flags), files=configured_headers(target.ck))
        if toolchain.arch != target.arch:
            headers = {name: read_text(target.kernels / name) for name in _STAND_IN_HEADERS}
            hip = hip.with_flags("-include", f"{SCRATCH}/{_STAND_IN_HEADERS[0]}")
            hip = replace(hip, files=headers)
        self._hip = hip.with_flags(
            *gtest.compile_flags, *suite["flags"], *target.flags, *toolchain.flags, "-c"
        )
        self._link = plain.with_flags(
            *suite["link_flags"], *gtest.link_flags, *toolchain.link_flags
        )
        self._arch = toolchain.arch
        self._snapshot = Snapshot()
        host = plain.with_flags("-std=c++17", "-O1", *gtest.compile_flags, "-c", "-x", "c++")
        self._shared: list[Product] | BuildError
        try:
            self._shared = [self._compile(self._hip, name) for name in suite["sources"]]
            self._shared.append(self._compile(host, "main.cc", _MAIN))
            if gtest.library is None:
                library = str(gtest.root / "src/gtest-all.cc")
                self._shared.append(self._compile(host.with_flags(f"-I{gtest.root}"), library))
        except BuildError as failure:
            self._shared = failure

    def build(self, recipe: Recipe) -> Built:
        flags = [self._hip.portable(flag) for flag in self._hip.flags]
        built = Built(
            name=recipe.name, compiler=self._hip.compiler.label, flags=flags, machine=self._arch
        )
        try:
            if isinstance(self._shared, BuildError):
                raise self._shared
            own = self._compile(self._hip, f"{recipe.name}.hip", recipe.details["source"])
            objects = [own, *self._shared]
            program = link_objects(self._link, objects, "program", describe=_describe)
        except BuildError as failure:
            cpu_s = round(failure.finished.cpu_s, 3)
            return replace(
                built, reason=str(failure), log=failure.log, compile_cpu_s=cpu_s, footprint=UNKNOWN
            )
        needs = program.facts["resources"]
        # It has no host digest: what a test reads when it runs is not known, so it always runs.
        return replace(
            built,
            log=own.log + program.log,
            compile_cpu_s=round(own.cpu_s + program.cpu_s, 3),
            cached=program.cached,
            file=program.file,
            file_digest=program.digest,
            device_digest=program.facts["device_digest"],
            resources=Resources(**needs) if needs else None,
            footprint=program.footprint,
        )

    def _compile(self, command: Command, source: str, text: str | None = None) -> Product:
        return compile_source(command, source, "unit.o", text=text, snapshot=self._snapshot)


def _describe(program: Path) -> dict[str, Any]:
    kernels = program_kernels(program).values()
    needs = combined([kernel.resources for kernel in kernels])
    digests = sorted(kernel.digest for kernel in kernels)
    return {
        "resources": needs and asdict(needs),
        "device_digest": digest_of(digests) if digests else "",
    }
