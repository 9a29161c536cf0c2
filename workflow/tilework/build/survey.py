"""Learn where a command looks for headers and which programs it runs, from an empty source."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import PurePath

from tilework.build import listings
from tilework.build.command import Command
from tilework.build.failures import BuildError
from tilework.build.products import Outputs, produce
from tilework.build.sandbox import Sandbox, Search
from tilework.support.footprint import Snapshot

_FORCING_FLAGS = ("-include", "-imacros")


@dataclass(frozen=True, slots=True)
class Survey:
    search: Search
    log: str  # Of `-v`.


def survey(command: Command, source: str, snapshot: Snapshot | None = None) -> Survey:
    """For sources named like this one. Raises BuildError if the command can compile nothing."""
    empty = f"empty{PurePath(source).suffix}"

    def compile_verbosely(sandbox: Sandbox) -> Outputs:
        arguments = [*command.flags, sandbox.write(empty, ""), "-o", sandbox.name("empty.o")]
        verbose = ["-v", "-Xcompiler", "-v"] if command.compiler.kind == "nvcc" else ["-v"]
        finished = sandbox.attempt([*arguments, *verbose])
        if not finished.ok:
            if finished.returncode > 0:
                sandbox.run(arguments)  # For a log that holds only the error.
            raise BuildError.of(finished)
        log = command.portable(sandbox.generalized(finished.log))
        commands = listings.commands(finished.log)
        sandbox.add_tools([*commands, ["", *command.flags]])
        sandbox.reads.add_sought(listings.missing_folders(finished.log))
        paths = [
            [command.portable(sandbox.generalized(folder)) for folder in path]
            for path in listings.search_paths(finished.log)
        ]
        forced = [command.portable(name) for name in _forced_includes(commands)]
        return Outputs([], {"paths": paths, "forced": forced, "verbose": log})

    product = produce(
        replace(command, rebuild=False), ("survey", empty), compile_verbosely, snapshot
    )
    facts = product.facts
    paths = [[command.concrete(folder) for folder in path] for path in facts["paths"]]
    forced = [command.concrete(name) for name in facts["forced"]]
    return Survey(Search(paths, forced, product.reads), facts["verbose"])


def _forced_includes(commands: Sequence[list[str]]) -> list[str]:
    pairs = (pair for command in commands for pair in pairwise(command))
    return sorted({name for flag, name in pairs if flag in _FORCING_FLAGS})
