"""Compile and link whole HIP programs, through the object cache."""

import os
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tilework.backends.suite.dependencies import HeaderIndex, prerequisites
from tilework.build.cache import Entry, ObjectCache
from tilework.build.compilers import Compiler, Unavailable, compiler_environment, find_compiler
from tilework.build.failures import first_error
from tilework.support.digest import digest_of
from tilework.support.process import Finished, run_program

OBJECT = "unit.o"
PROGRAM = "program"

_PROGRAM_NAMES = {"auto": "hipcc", "clang": "clang++"}
_PROBE = "#include <hip/hip_runtime.h>\n"
# These change which headers are found, behind the command line's back.
_SEARCH_VARIABLES = ("CPATH", "CPLUS_INCLUDE_PATH", "HIP_PATH", "ROCM_PATH", "LIBRARY_PATH")


class BuildError(Exception):
    def __init__(self, finished: Finished) -> None:
        super().__init__(first_error(finished))
        self.finished = finished


def find_hip_compiler(choice: str) -> Compiler:
    compiler = find_compiler(_PROGRAM_NAMES.get(choice, choice))
    if compiler.kind not in ("hipcc", "clang"):
        raise Unavailable(f"{compiler.label} builds no HIP programs")
    return compiler


@dataclass(frozen=True, slots=True)
class Unit:
    """A translation unit: a file of the user's, or a text of ours with the name to save it by."""

    name: str
    text: str | None = None
    is_hip: bool = True


class ProgramCompiler:
    """Runs in the suite's folder, so that the user's relative paths and messages read as usual."""

    def __init__(
        self,
        compiler: Compiler,
        arch: str,
        folder: Path,
        include_dirs: Sequence[str],
        timeout_s: float,
    ) -> None:
        self.compiler = compiler
        self._arch = arch
        self._folder = folder
        self._timeout_s = timeout_s
        self._cache = ObjectCache()
        self._index = HeaderIndex(self._cache, folder, include_dirs)
        self._identity = digest_of(compiler.identity, [*map(os.environ.get, _SEARCH_VARIABLES)])
        # Every file that the builds so far have read, with its digest.
        self.files_read: dict[str, str] = {}
        self.compiled = 0

    def check_target(self, flags: Sequence[str]) -> None:
        """Raises Unavailable if the compiler lacks the architecture or the HIP headers."""
        key = digest_of("suite probe", self._identity, self._arch, flags)
        if self._cache.fetch(key):
            return
        with self._cache.scratch() as scratch:
            (scratch / "probe.hip").write_text(_PROBE)
            finished = self._scan_device(flags, scratch / "probe.hip", scratch / "probe.d")
        if finished.ok:
            self._cache.store(key, [], {})
            return
        # Any other error is the flags' fault, and each row's build will report it.
        cause = first_error(finished).rpartition("error: ")[2].partition(";")[0]
        if any(word in cause for word in (self._arch, "hip/hip_runtime.h", "ROCm", "HIP runtime")):
            raise Unavailable(f"{self.compiler.label} cannot build for {self._arch}: {cause}")

    def compile(self, unit: Unit, flags: Sequence[str]) -> Entry:
        target = self._arch if unit.is_hip else ""
        key = digest_of("suite unit", self._identity, target, flags, unit.name, unit.text)
        if (entry := self._index.find(key)) is None:
            with self._cache.building(key):
                entry = self._index.find(key) or self._compile(unit, flags, key)
        self.files_read |= self._index.digests(entry.facts["headers"])
        if entry.facts["is_torn"]:
            self.files_read[str(self._folder)] = "a file changed during the build"
        return entry

    def link(self, objects: Sequence[Entry], flags: Sequence[str], libraries: list[str]) -> Entry:
        """`libraries` are files that the flags name, and that may change."""
        contents = self._index.digests(libraries)
        self.files_read |= contents
        digests = [entry.digests[OBJECT] for entry in objects]
        key = digest_of("suite program", self._identity, self._arch, flags, digests, contents)
        if entry := self._cache.fetch(key):
            return entry
        runtime = [] if self.compiler.kind == "hipcc" else ["--hip-link", "-lamdhip64"]
        with self._cache.scratch() as scratch:
            files = [entry.folder / OBJECT for entry in objects]
            finished = self._run([*files, "-o", scratch / PROGRAM, *flags, *runtime])
            if not finished.ok:
                raise BuildError(finished)
            return self._cache.store(key, [scratch / PROGRAM], _facts(finished))

    def _compile(self, unit: Unit, flags: Sequence[str], key: str) -> Entry:
        self.compiled += 1
        with self._cache.scratch() as scratch:
            began_ns = scratch.stat().st_ctime_ns
            source = Path(unit.name) if unit.text is None else scratch / unit.name
            if unit.text is not None:
                source.write_text(unit.text, encoding="utf-8")
            language = ["-x", "hip" if unit.is_hip else "c++", source]
            outputs: list[str | Path] = ["-MD", "-MF", scratch / "host.d", "-o", scratch / OBJECT]
            finished = self._run([*flags, "-c", *language, *outputs], for_device=unit.is_hip)
            if not finished.ok:
                raise BuildError(finished)
            # -MD lists what the host pass read; the device pass can include other headers.
            if unit.is_hip and not (scan := self._scan_device(flags, source, scratch / "gpu.d")).ok:
                raise BuildError(scan)
            listed = (os.fsdecode(file.read_bytes()) for file in scratch.glob("*.d"))
            read = {header for makefile in listed for header in prerequisites(makefile)}
            headers = sorted(read - {str(scratch / unit.name)})
            is_torn = self._index.changed_since(headers, began_ns)
            self._index.record(key, headers)
            object_key = uuid.uuid4().hex if is_torn else self._index.object_key(key, headers)
            files = [scratch / OBJECT, *([] if unit.text is None else [source])]
            facts = {**_facts(finished), "headers": headers, "is_torn": is_torn}
            return self._cache.store(object_key, files, facts)

    def _scan_device(self, flags: Sequence[str], source: Path, makefile: Path) -> Finished:
        return self._run(
            [*flags, "-w", "--cuda-device-only", "-M", "-MF", makefile, "-x", "hip", source]
        )

    def _run(self, words: Sequence[str | Path], for_device: bool = True) -> Finished:
        target = [f"--offload-arch={self._arch}"] if for_device else []
        return run_program(
            [self.compiler.path, *target, *words],
            timeout_s=self._timeout_s,
            cwd=self._folder,
            env=compiler_environment(),
        )


def _facts(finished: Finished) -> dict[str, object]:
    return {"log": finished.log, "cpu_s": finished.cpu_s}
