"""Build the programs of some rows of a suite. One that fails is recorded, and the rest go on."""

import os
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tilework.backends.suite.compiler import (
    PROGRAM,
    BuildError,
    ProgramCompiler,
    Unit,
    find_hip_compiler,
)
from tilework.build.compilers import Unavailable
from tilework.build.fat_binary import program_kernels
from tilework.build.googletest import find_googletest
from tilework.build.resources import combined
from tilework.build.toolchain import is_nvidia
from tilework.stages.job import Job, Outcome
from tilework.stages.site_setup import site_environment

# Line tables let the emulator's checkers name the source line. Their paths stay relative,
# because other checkouts share the objects.
_DEFAULT_FLAGS = ("-std=c++17", "-O3", "-gline-tables-only", "-fdebug-compilation-dir=.")
_MAIN = """#include <gtest/gtest.h>

// Weak, so that a template may bring a main of its own.
__attribute__((weak)) int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
"""


def run(job: Job) -> Outcome:
    names = list(job.order["sources"])
    if is_nvidia(job.arch):
        record = {"status": "unsupported", "reason": "suites are built with hipcc, for HIP devices"}
        return Outcome(result={"instances": dict.fromkeys(names, record), "digests": {}})
    try:
        with site_environment(job.order["setup"]):
            return _build_all(job)
    except Unavailable as reason:
        record = {"status": "not_run", "reason": str(reason)}
        result = {"instances": dict.fromkeys(names, record), "digests": {}}
        return Outcome(result=result, progress=str(reason), try_again=True)


class _Builder:
    def __init__(self, job: Job) -> None:
        suite, choice, folder = (
            job.order["suite"],
            job.order["toolchain"],
            Path(job.order["folder"]),
        )
        compiler = find_hip_compiler(choice["compiler"])
        self.compiler = ProgramCompiler(
            compiler, job.arch, folder, suite["include_dirs"], choice["timeout_s"]
        )
        own_flags = [*suite["flags"], *choice["extra_flags"]]
        self.compiler.check_target(own_flags)
        gtest = find_googletest(compiler)
        includes = [f"-I{name}" for name in (".", *suite["include_dirs"])]
        self._flags = [*_DEFAULT_FLAGS, *includes, *gtest.compile_flags, *own_flags]
        self._link_flags = [*suite["link_flags"], *gtest.link_flags]
        self._libraries = _libraries(folder, suite["link_flags"])
        host_flags = ["-std=c++17", "-O1", *gtest.compile_flags]
        self._shared = [(Unit(name), self._flags) for name in suite["sources"]]
        self._shared.append((Unit("main.cc", _MAIN, is_hip=False), host_flags))
        if gtest.library is None:
            library = Unit(str(gtest.root / "src/gtest-all.cc"), is_hip=False)
            self._shared.append((library, [*host_flags, f"-I{gtest.root}"]))

    def build(self, name: str, source: str) -> tuple[dict[str, Any], str]:
        """The build's fields of an InstanceRecord, and the program's digest if there is one."""
        record: dict[str, Any] = {"compiler": self.compiler.compiler.label}
        try:
            own = self.compiler.compile(Unit(f"{name}.hip", source), self._flags)
            shared = [self.compiler.compile(unit, flags) for unit, flags in self._shared]
            linked = self.compiler.link([own, *shared], self._link_flags, self._libraries)
        except BuildError as failure:
            cost = {"compile_cpu_s": round(failure.finished.cpu_s, 3), "log": failure.finished.log}
            return {**record, **cost, "status": "build_failed", "reason": str(failure)}, ""
        needs = combined([k.resources for k in program_kernels(linked.folder / PROGRAM).values()])
        record |= {
            **(asdict(needs) if needs else {}),
            "compile_cpu_s": round(own.facts["cpu_s"] + linked.facts["cpu_s"], 3),
            "code_object": linked.folder / PROGRAM,
            "log": own.facts["log"] + linked.facts["log"],
            "status": "not_run",
        }
        return record, linked.digests[PROGRAM]


def _build_all(job: Job) -> Outcome:
    builder = _Builder(job)
    records, digests, counts = {}, {}, Counter[str]()
    for name, source in job.order["sources"].items():
        before = builder.compiler.compiled
        records[name], digests[name] = builder.build(name, source)
        fresh = builder.compiler.compiled > before
        counts["FAILED" if not digests[name] else "compiled" if fresh else "from the cache"] += 1
    tally = ", ".join(f"{count} {what}" for what, count in counts.items())
    return Outcome(
        result={"instances": records, "digests": digests, "headers": builder.compiler.files_read},
        progress=f"{job.order['suite']['name']} {job.arch}: {tally}",
        try_again="FAILED" in counts,
        files=[record["code_object"] for record in records.values() if "code_object" in record],
    )


def _libraries(folder: Path, link_flags: list[str]) -> list[str]:
    """The user's own libraries: files among the flags, and each `-l` in each `-L`."""
    folders = [flag[2:] for flag in link_flags if flag.startswith("-L")]
    names = [
        f"lib{flag[2:]}{end}"
        for flag in link_flags
        if flag.startswith("-l")
        for end in (".so", ".a")
    ]
    candidates = [*link_flags, *(f"{parent}/{name}" for parent in folders for name in names)]
    return [name for name in candidates if os.path.isfile(folder / name)]  # noqa: PTH113
