"""Compile instances that share their headers: the device pass to bitcode, and the host pass."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tilework.backends.ck.preprocessed import SEPARATOR, digest_of_tokens, without_kernel_bodies
from tilework.backends.ck.unit_size import MEMORY_LIMIT_MB
from tilework.build.failures import BuildError
from tilework.build.object_file import SECTION_FLAGS
from tilework.build.sandbox import Sandbox, Search
from tilework.build.survey import survey
from tilework.support.digest import digest_of
from tilework.support.footprint import UNKNOWN, Footprint

BITCODE = "unit.bc"
HOST_OBJECT = "host.o"

# The two passes must agree on this, and it would otherwise come from the file's name.
_DEVICE = ("--cuda-device-only", "-cuid=tilework")
_HOST = ("--cuda-host-only", "-cuid=tilework")
_UNOPTIMISED = ("-emit-llvm", "-Xclang", "-disable-llvm-passes")
# Host code only fills in arguments and launches. Units of one process must not share symbols.
# It is preprocessed, but called `hip-cpp-output` it would get a device pass with empty kernels.
_HOST_CODE = (*_HOST, "-O1", "-fvisibility=hidden", *SECTION_FLAGS, "-x", "hip", "-nogpuinc")
_PRECOMPILE = ("-fsyntax-only", "-Xclang", "-emit-pch", "-Xclang", "-fpch-instantiate-templates")
# With C++20's modules on, clang takes all specializations of a member template in a precompiled
# header for the first, and CK's MfmaSelector then picks the wrong instruction.
_NO_MODULES = ("-Xclang", "-fno-cxx-modules")
_OWN_FLAGS = (_DEVICE, _UNOPTIMISED, _HOST_CODE, _NO_MODULES)


@dataclass(frozen=True, slots=True)
class Definition:
    """One instance's part of a unit."""

    text: str
    host_text: str  # Preprocessed.
    # Of all that the compiler reads for this instance, less the comments.
    digest: str


class Passes:
    """`shared` is the sandbox for what all units have in common. It must outlive them."""

    def __init__(self, shared: Sandbox, headers: str) -> None:
        self._shared = shared
        self._headers = f"{headers}\n"
        self._host_headers = ""
        self._flags = (*shared.command.flags, *_NO_MODULES, "-Wfatal-errors")
        self._keeps_lines = any(flag.startswith("-g") and flag != "-g0" for flag in self._flags)
        # Otherwise a new comment would change the error messages, and so the code, below it.
        self._lineless = () if self._keeps_lines else ("-D__LINE__=0",)
        self._precompiled: BuildError | bool = False
        self._lock = threading.Lock()

    def preprocess(self, texts: Sequence[str]) -> list[Definition]:
        """Raises BuildError."""
        source = self._shared.write("all.hip", _unit(self._headers, texts))
        device = self._preprocessed(source, *_DEVICE, "-dD")
        host = self._preprocessed(source, *_HOST)
        if not len(device) == len(host) == len(texts) + 1:
            raise BuildError("an instance's text hides the ones after it", self._shared.spent)
        self._host_headers = without_kernel_bodies(host[0])
        digest = digest_of if self._keeps_lines else digest_of_tokens
        common = digest_of(digest(device[0]), digest(self._host_headers), _OWN_FLAGS)
        return [
            Definition(text, for_host, digest_of(common, digest(for_device), digest(for_host)))
            for text, for_device, for_host in zip(texts, device[1:], host[1:], strict=True)
        ]

    def footprint(self) -> Footprint:
        """Of the headers. Unknown if one has changed since they were preprocessed."""
        reads = self._shared.reads.finish()
        return reads if reads == UNKNOWN else self._shared.command.located(reads)

    def tools(self) -> Footprint:
        return self._search.reads

    def precompile(self) -> None:
        """It pays from the second unit on. A fault in the headers then fails each unit at once."""
        with self._lock:
            if self._precompiled is False:
                try:
                    self._emit_pch("device", "hip", self._headers, *_DEVICE, *self._lineless)
                    self._emit_pch("host", "ii", self._host_headers, *_HOST_CODE)
                    self._precompiled = True
                except BuildError as failure:
                    self._precompiled = failure

    def compile(self, sandbox: Sandbox, unit: Sequence[Definition]) -> None:
        """Leaves BITCODE, and HOST_OBJECT with a place for the device's code; raises BuildError."""
        precompiled = self._precompiled
        if isinstance(precompiled, BuildError):
            raise precompiled
        limit_mb = MEMORY_LIMIT_MB if len(unit) > 1 else None
        device = _unit("" if precompiled else self._headers, [each.text for each in unit])
        flags = [*self._flags, *_DEVICE, *self._lineless, *self._pch("device", precompiled)]
        source = sandbox.write("unit.hip", device)
        sandbox.run([*flags, *_UNOPTIMISED, "-c", source, "-o", BITCODE], memory_limit_mb=limit_mb)

        host = ["" if precompiled else self._host_headers, *(each.host_text for each in unit)]
        flags = [*self._flags, *_HOST_CODE, *self._pch("host", precompiled)]
        flags += ["-Xclang", "-fcuda-include-gpubinary", "-Xclang", sandbox.write("blank", " ")]
        source = sandbox.write("unit.ii", "".join(host))
        sandbox.run([*flags, "-c", source, "-o", HOST_OBJECT], memory_limit_mb=limit_mb)

    @cached_property
    def _search(self) -> Search:
        return survey(self._shared.command.with_flags("-c"), "all.hip").search

    def _preprocessed(self, source: str, *flags: str) -> list[str]:
        self._shared.compile([*flags, *self._lineless, "-E", source, "-o", "all.ii"], self._search)
        text = (self._shared.folder / "all.ii").read_text("utf-8", "surrogateescape")
        return text.split(f"{SEPARATOR}\n")

    def _emit_pch(self, side: str, suffix: str, text: str, *flags: str) -> None:
        source = self._shared.write(f"{side}.{suffix}", text)
        output = ("-Xclang", "-o", "-Xclang", f"{side}.pch")
        self._shared.run([*self._flags, *flags, *_PRECOMPILE, *output, source])

    def _pch(self, side: str, precompiled: bool) -> tuple[str, ...]:
        file = self._shared.folder / f"{side}.pch"
        return ("-Xclang", "-include-pch", "-Xclang", str(file)) if precompiled else ()


def _unit(headers: str, texts: Sequence[str]) -> str:
    return headers + "".join(f'{SEPARATOR}\n#line 1 "instance"\n{text}\n' for text in texts)
