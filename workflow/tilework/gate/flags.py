"""The flags that built a run, and how they differ from a baseline's."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from tilework.results.records import Results

# By architecture and compiler.
Flags = dict[str, dict[str, list[str]]]

_ABSOLUTE_FOLDERS = re.compile(r"(^|[=,]|^-[A-Za-z]+)/(?:[^/,]+/)+(?=[^/])")


def flags_of(results: Results) -> Flags:
    """Without the folders of absolute paths, which differ from machine to machine."""
    if results.acceptance and results.acceptance.flags:
        return results.acceptance.flags
    found: Flags = defaultdict(dict)
    for provenance in (part.provenance for part in results.parts()):
        for arch, flags in provenance.flags.items():
            portable = [_ABSOLUTE_FOLDERS.sub(r"\1.../", flag) for flag in flags]
            found[arch][provenance.compilers.get(arch, "")] = portable
    return dict(found)


def flag_changes(run: Results, baseline: Results) -> Iterator[str]:
    before, archs = flags_of(baseline), defaultdict(list)
    for arch, by_compiler in flags_of(run).items():
        for compiler, new in by_compiler.items():
            olds = before.get(arch, {})
            candidates = [olds[compiler]] if compiler in olds else list(olds.values())
            if candidates and new not in candidates:
                archs[min((_change(old, new) for old in candidates), key=len)].append(arch)
    for change, names in archs.items():
        yield f"{', '.join(dict.fromkeys(names))}: the flags changed: {change}"


def _change(old: list[str], new: list[str]) -> str:
    edits = [edit for edit in SequenceMatcher(None, old, new).get_opcodes() if edit[0] != "equal"]
    words = {
        "added": [flag for _, _, _, start, end in edits for flag in new[start:end]],
        "dropped": [flag for _, start, end, _, _ in edits for flag in old[start:end]],
    }
    return "; ".join(f"{what} {shlex.join(flags)}" for what, flags in words.items() if flags)
