"""Run programs that were linked against HIP, and collect what the emulator saw."""

import os
import re
import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tilework.emulator import preload
from tilework.emulator.findings import Journal, read_journal
from tilework.emulator.library import environment
from tilework.emulator.profile import Profile, read_profile


@dataclass(frozen=True, slots=True)
class Emulation:
    """`environment` is added to that of each program; the methods tell of all that have run."""

    environment: dict[str, str]
    _report_file: Path
    _profile_file: Path

    def findings(self) -> list[str]:
        """Each begins with its cause and a colon. Its further lines are indented."""
        return [finding.text for finding in self.journal().unsuppressed]

    def journal(self) -> Journal:
        return read_journal(self._report_file)

    def profile(self) -> Profile:
        """Empty unless profiling was asked for."""
        return read_profile(self._profile_file)


@contextmanager
def emulation(
    arch: str,
    library: Path,
    checkers: bool | Collection[str] = True,
    *,
    profile: bool = False,
    threads: int | None = None,
    budget: int | None = None,
    keep_going: bool = False,
    suppressions: Sequence[str] = (),
    devices: int = 1,
    progress_s: int = 0,
) -> Iterator[Emulation]:
    with tempfile.TemporaryDirectory(prefix="tilework-", dir=_plain_temporary_folder()) as name:
        folder = Path(name)
        aliases = [folder / preload.alias_name(version) for version in preload.HIP_VERSIONS]
        for version, alias in zip(preload.HIP_VERSIONS, aliases, strict=True):
            alias.symlink_to(preload.build_alias(version, library))
        report_file, profile_file = folder / "findings.jsonl", folder / "profile.jsonl"
        report_file.touch()
        profile_file.touch()

        # A sanitizer's runtime insists on being the first to be preloaded.
        preloads = [os.environ.get("LD_PRELOAD"), *map(str, aliases)]
        search_path = [name, os.environ.get("LD_LIBRARY_PATH")]
        variables = {
            **environment(arch, library, checkers, threads=threads, budget=budget),
            "LD_PRELOAD": ":".join(filter(None, preloads)),
            "LD_LIBRARY_PATH": ":".join(filter(None, search_path)),
            "TILEWORK_EMULATOR_KEEP_GOING": str(int(keep_going)),
            "TILEWORK_EMULATOR_SUPPRESSIONS": "\n".join(suppressions),
            "TILEWORK_EMULATOR_DEVICES": str(devices),
            "TILEWORK_EMULATOR_PROGRESS": str(progress_s),
            "TILEWORK_EMULATOR_REPORT_FILE": str(report_file),
            "TILEWORK_EMULATOR_PROFILE_FILE": str(profile_file) if profile else "",
        }
        yield Emulation(variables, report_file, profile_file)


def _plain_temporary_folder() -> str:
    """The dynamic linker's lists have no way to quote their separators."""
    folder = tempfile.gettempdir()
    return "/tmp" if re.search(r"[\s:;$]", folder) else folder
