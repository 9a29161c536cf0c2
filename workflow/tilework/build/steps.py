"""The two steps that every build is made of: compile one source, and link objects."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tilework.build.command import Command
from tilework.build.failures import BuildError
from tilework.build.products import Outputs, Product, produce
from tilework.build.sandbox import Sandbox
from tilework.build.survey import survey
from tilework.support.footprint import Snapshot, merged

# Facts to keep with a file that was just built. It raises ValueError if the file is no good.
Describe = Callable[[Path], Mapping[str, Any]]


def compile_source(
    command: Command,
    source: str,
    output: str,
    *,
    text: str | None = None,
    describe: Describe = lambda _: {},
    snapshot: Snapshot | None = None,
    shortcut: Callable[[], Sequence[str]] = tuple,
) -> Product:
    """Compile the file `source`, or `text` under that name; raises BuildError.

    `shortcut` gives flags that make the compiler quicker and leave its output as it is.
    """

    def step(sandbox: Sandbox) -> Outputs:
        search = survey(command, source, snapshot).search
        name = source if text is None else sandbox.write(source, text)
        sandbox.compile([*shortcut(), name, "-o", sandbox.name(output)], search)
        return _described(sandbox, [output] if text is None else [output, source], describe)

    return produce(command, ("compile", source, text, output), step, snapshot)


def link_objects(
    command: Command,
    objects: Sequence[Product],
    output: str,
    *,
    describe: Describe = lambda _: {},
    snapshot: Snapshot | None = None,
) -> Product:
    """The command's flags follow the objects. The result's footprint includes theirs."""

    def step(sandbox: Sandbox) -> Outputs:
        names = [sandbox.lend(each.file, f"{index}.o") for index, each in enumerate(objects)]
        sandbox.link([*names, *command.flags, "-o", sandbox.name(output)])
        return _described(sandbox, [output], describe)

    # A binary finds its libraries where its compiler lies.
    what = ("link", [each.digest for each in objects], output, command.compiler.path.parent)
    linked = produce(command, what, step, snapshot)
    parts = [*objects, linked]
    return replace(
        linked,
        cached=all(part.cached for part in parts),
        footprint=merged(part.footprint for part in parts),
    )


def _described(sandbox: Sandbox, files: Sequence[str], describe: Describe) -> Outputs:
    try:
        if not (sandbox.folder / files[0]).is_file():
            raise ValueError(f"the compiler wrote no {files[0]}")
        return Outputs(files, describe(sandbox.folder / files[0]))
    except ValueError as fault:
        raise BuildError(str(fault), sandbox.spent) from fault
