"""The list of built instances that a test or benchmark job takes.

A line holds a code object's path, the instance's spec and the exact check's problems, between tabs.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tilework.checks.problems import exact_problems, sums_inexactly
from tilework.model.instance import Instance, instance_from_spec
from tilework.runtime.runnable import KernelFile

# For gfx11's sums: 2^-24 of a partial sum of 1,024, for each of 1,024 terms. A lost term is 1.
_SUM_ERROR = "0.0625"


@dataclass(frozen=True)
class Entry:
    code_object: Path
    instance: Instance
    # When empty, they are derived from the instance's tile as the manifest is written.
    problems: Sequence[str] = ()


def write_manifest(path: Path, entries: Iterable[Entry | KernelFile]) -> None:
    with path.open("w", encoding="utf-8") as manifest:
        for entry in entries:
            if isinstance(entry, KernelFile):
                entry = Entry(entry.file, instance_from_spec(entry.spec))
            instance = entry.instance
            problems = entry.problems or exact_problems(instance)
            if sums_inexactly(instance):
                instance = replace(instance, extra={**instance.extra, "sum_error": _SUM_ERROR})
            print(entry.code_object, instance.spec(), *problems, sep="\t", file=manifest)


def read_manifest(path: Path) -> list[Entry]:
    lines = (line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if line)
    return [
        Entry(Path(code_object), instance_from_spec(spec), tuple(problems))
        for code_object, spec, *problems in lines
    ]
