"""A user's suite as a back end: a row becomes a whole gtest program."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from tilework.backends.protocol import Built, Cost, Found, Recipe, Rejection, Sources, Target
from tilework.backends.suite.building import build_programs, toolchain_identity
from tilework.backends.suite.rendering import with_line_marker
from tilework.backends.suite.rows import LoadedSuite, ProgramRow, load_suites, rows_of
from tilework.build.toolchain import is_nvidia
from tilework.model.architectures import ARCHITECTURES
from tilework.results.records import ProblemRecord, format_words
from tilework.runtime.runnable import Program
from tilework.support.paths import portable_path
from tilework.tables.row import Row

# Stands for the program in a benchmark's command until it is built. No cell can hold it.
_PROGRAM = "\0program"


class SuiteBackend:
    label = "suite"
    cost = Cost(seconds=5.0, memory_mb=1500, per_job=1)

    def find_rows(self, sources: Sources, targets: Sequence[Target]) -> Found:
        suites = load_suites(sources.suites)
        rows = [row for suite in suites for row in rows_of(suite)]
        return Found(
            rows=rows,
            problems=[problem for suite in suites for problem in _problems(suite)],
            configs={row.file: {"suites": portable_path(row.suite.file)} for row in rows},
        )

    def resolve(self, row: Row, target: Target) -> Recipe | Rejection | None:
        if not isinstance(row, ProgramRow):
            return None
        if is_nvidia(target.arch):
            reason = "suites are built with hipcc, for HIP devices"
            return Rejection(name=row.name, status="unsupported", reason=reason)
        suite, place = row.suite, f"{portable_path(row.file)}:{row.line}"
        wave_size = ARCHITECTURES[target.arch].wave_size
        values = {**row.values, "instance": row.name, "arch": target.arch, "wave_size": wave_size}
        source = suite.template.render(values, place)
        if suite.settings.template:
            source = with_line_marker(source, suite.template, suite.settings.template, row.name)

        def commands_on(device: str) -> dict[str, list[str]]:
            known = {**values, "program": _PROGRAM, "device": device}
            commands = suite.commands.items()
            return {name: [w.render(known, place) for w in words] for name, words in commands}

        details = {
            "suite": suite.settings.model_dump(),
            "folder": str(suite.file.parent.absolute()),
            "source": source,
            "cells": row.values,
            "benchmarks": {device: commands_on(device) for device in ("gpu", "emulator")},
        }
        spec = format_words(row.values)
        return Recipe(
            name=row.name,
            family=row.family,
            spec=spec,
            title=f"{row.family} {spec}".strip(),
            details=details,
            batch=row.family,
            traits=(row.family,),
        )

    def reached(
        self, recipes: Sequence[Recipe], target: Target, changed: frozenset[Path]
    ) -> Iterable[Recipe]:
        """A user's tests may read any file."""
        return recipes if changed else ()

    def toolchain(self, target: Target) -> str:
        return toolchain_identity(target)

    def build(self, recipes: Sequence[Recipe], target: Target, threads: int) -> Iterable[Built]:
        # For the same reason, no pass of a program holds for a later run.
        return [
            replace(built, host_digest="") for built in build_programs(recipes, target, threads)
        ]

    def open(self, recipe: Recipe, built: Built) -> Program:
        assert built.file
        details = recipe.details
        benchmarks = {
            device: {
                name: [word.replace(_PROGRAM, str(built.file)) for word in words]
                for name, words in commands.items()
            }
            for device, commands in details["benchmarks"].items()
        }
        return Program(
            name=recipe.name,
            file=built.file,
            folder=Path(details["folder"]),
            cells=details["cells"],
            arguments=details["suite"]["arguments"],
            pytest=details["suite"]["pytest"],
            benchmarks=benchmarks,
        )


def _problems(suite: LoadedSuite) -> list[ProblemRecord]:
    return [
        ProblemRecord(
            name=name,
            family=suite.settings.name,
            dtype="",
            text=" ".join(word.text for word in words),
            file=portable_path(suite.file),
        )
        for name, words in suite.commands.items()
    ]
