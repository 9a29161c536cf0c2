"""A suite's files, read into rows that can be rendered."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tilework.backends.suite.rendering import Template
from tilework.backends.suite.schema import Suite, read_suite, suite_files
from tilework.backends.suite.table import read_rows
from tilework.model.families import FAMILIES
from tilework.support.cells import cell_text
from tilework.support.digest import digest_of
from tilework.support.errors import InputError
from tilework.support.paths import portable_path
from tilework.support.yaml_input import line_of
from tilework.tables.row import Row

_READABLE_CHARACTERS = 40


@dataclass(frozen=True)
class LoadedSuite:
    file: Path
    settings: Suite
    template: Template
    # The words of each benchmark's command, by problem name.
    commands: dict[str, list[Template]]


@dataclass(eq=False, kw_only=True)
class ProgramRow(Row):
    """Its columns are whatever the suite's template uses."""

    suite: LoadedSuite

    @property
    def family(self) -> str:
        return self.suite.settings.name

    @cached_property
    def name(self) -> str:
        """Stored results refer to it, so it must never change."""
        texts = {column: cell_text(value) for column, value in self.values.items()}
        words = re.findall(r"[a-z0-9]+", " ".join(texts[key] for key in sorted(texts)).lower())
        readable = "_".join(words)[:_READABLE_CHARACTERS].rstrip("_")
        return "_".join(filter(None, (self.family, readable, digest_of(self.family, texts)[:12])))

    def is_for(self, arch: str) -> bool:
        return super().is_for(arch) and arch in (self.suite.settings.archs or [arch])


def load_suites(paths: Sequence[Path]) -> list[LoadedSuite]:
    by_name: dict[str, LoadedSuite] = {}
    for file in suite_files(paths):
        suite = read_suite(file)
        if suite.name in FAMILIES or suite.name in by_name:
            owner = by_name[suite.name].file if suite.name in by_name else "a family of tilework's"
            cause = f"the name {suite.name} is taken by {owner}; set another with `name:`"
            raise InputError(cause, file, line_of(file, ["name"]))
        line = line_of(file, ["benchmark"]) or 1
        commands = {
            f"{suite.name}.{name}": [Template(word, file, line) for word in words]
            for name, words in suite.benchmark.items()
        }
        template = Template("", file)
        if suite.template:
            template = Template.from_file(file.parent / suite.template)
        by_name[suite.name] = LoadedSuite(file, suite, template, commands)
    return list(by_name.values())


def rows_of(suite: LoadedSuite) -> Iterator[ProgramRow]:
    template = suite.settings.template
    source = portable_path(suite.file.parent / template) if template else ""
    if not suite.settings.table:
        yield ProgramRow({}, str(suite.file), 1, source=source, suite=suite)
        return
    words = (word for command in suite.commands.values() for word in command)
    variables = suite.template.variables.union(*(word.variables for word in words))
    table = suite.file.parent / suite.settings.table
    for row in read_rows(table, variables):
        archs = row.archs or tuple(suite.settings.archs)
        yield ProgramRow(
            row.cells, str(table), row.line, archs, row.tier, source=source, suite=suite
        )
