"""Check every suite of a run, and add the jobs that build and run its rows."""

import re
import shlex
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tilework.backends.suite.compiler import ProgramCompiler, find_hip_compiler
from tilework.backends.suite.dependencies import FileDigests
from tilework.backends.suite.rendering import Template, with_line_marker
from tilework.backends.suite.schema import Suite, files_below, read_suite, suite_files
from tilework.backends.suite.table import SuiteRow, read_rows
from tilework.build.compilers import Unavailable
from tilework.build.toolchain import is_nvidia
from tilework.model.architectures import ARCHITECTURES
from tilework.model.families import FAMILIES
from tilework.planning.instances import instance_filter, portable_path
from tilework.planning.jobs import JobPlanner
from tilework.results.records import ProblemRecord
from tilework.stages.site_setup import site_environment
from tilework.stages.workspace import Workspace, read_json
from tilework.support import paths
from tilework.support.cells import cell_text
from tilework.support.digest import digest_of
from tilework.support.errors import InputError
from tilework.support.yaml_input import line_of

# A row takes seconds to build, so rows share a job only when there are many.
_MOST_JOBS = 32
# A row's cost, counted in instances of tilework's own.
_ROW_WEIGHT = 4
_READABLE_CHARACTERS = 40


@dataclass(frozen=True)
class _Loaded:
    file: Path
    suite: Suite
    template: Template
    commands: dict[str, list[Template]]
    rows: dict[str, SuiteRow]

    @property
    def table(self) -> str:
        return portable_path(self.file.parent / self.suite.table)


def add_suites(jobs: JobPlanner, scope: dict[str, Any]) -> list[ProblemRecord]:
    """Extends `scope`, and returns the suites' benchmarks as problems."""
    loaded = _load_all(suite_files(jobs.settings.suites))
    digests = FileDigests()
    _reject_stale_builds(jobs.tasks.workspace, digests)
    wanted = instance_filter(jobs.settings)
    problems: list[ProblemRecord] = []
    for each in loaded:
        scope["tables"].append(each.table)
        inputs = _digest_of_inputs(each, digests)
        asked = False
        for arch in (a for a in scope["archs"] if a in (each.suite.archs or scope["archs"])):
            names = [
                name
                for name, row in each.rows.items()
                if arch in (row.archs or [arch])
                and (jobs.settings.tier == "full" or row.tier != "full")
                and wanted(name, each.suite.name, arch)
            ]
            scope["planned"][arch] += names
            asked |= bool(names)
            _add_jobs(jobs, each, arch, names, inputs)
        problems += _problems(each) if asked else []
    return problems


def instance_name(suite: str, row: SuiteRow) -> str:
    """Stored results refer to it, so it must never change."""
    texts = {column: cell_text(value) for column, value in row.cells.items()}
    words = re.findall(r"[a-z0-9]+", " ".join(texts[column] for column in sorted(texts)).lower())
    readable = "_".join(words)[:_READABLE_CHARACTERS].rstrip("_")
    return "_".join(filter(None, (suite, readable, digest_of(suite, texts)[:12])))


def _load_all(files: list[Path]) -> list[_Loaded]:
    by_name: dict[str, _Loaded] = {}
    for file in files:
        suite = read_suite(file)
        if suite.name in FAMILIES or suite.name in by_name:
            owner = by_name[suite.name].file if suite.name in by_name else "a family of tilework's"
            cause = f"the name {suite.name} is taken by {owner}; set another with `name:`"
            raise InputError(cause, file, line_of(file, ["name"]))
        template = Template.from_file(file.parent / suite.template)
        line = line_of(file, ["benchmark"]) or 1
        commands = {
            name: [Template(word, file, line) for word in words]
            for name, words in suite.benchmark.items()
        }
        words = (word for command in commands.values() for word in command)
        variables = template.variables.union(*(word.variables for word in words))
        rows: dict[str, SuiteRow] = {}
        for row in read_rows(file.parent / suite.table, variables):
            name = instance_name(suite.name, row)
            rows[name] = _joined(rows.get(name, row), row)
        by_name[suite.name] = _Loaded(file, suite, template, commands, rows)
    return list(by_name.values())


def _joined(first: SuiteRow, twin: SuiteRow) -> SuiteRow:
    """A row that is written twice runs once, wherever either asks for it."""
    archs = tuple({*first.archs, *twin.archs}) if first.archs and twin.archs else ()
    return SuiteRow(first.cells, first.line, archs, first.tier if first.tier == twin.tier else "")


def _reject_stale_builds(workspace: Workspace, digests: FileDigests) -> None:
    """Only a build learns which headers it reads, so its name cannot depend on them."""
    for output in workspace.folder.glob("outputs/suite_build/*/*.json"):
        headers = (read_json(output) or {}).get("headers", {})
        if any(digests[Path(header)] != digest for header, digest in headers.items()):
            workspace.receipt(output.stem).unlink(missing_ok=True)


def _digest_of_inputs(loaded: _Loaded, digests: FileDigests) -> tuple[str, str]:
    """Of the names of the files that could be included, and of what the tests read."""
    suite, folder = loaded.suite, loaded.file.parent
    included = [file for name in suite.include_dirs for file in files_below(folder / name)]
    files = [file for file in files_below(folder) if file.suffix in (".py", ".sh")]
    words = (word for command in suite.benchmark.values() for word in command if "{" not in word)
    for name in (*suite.data, *filter(None, [suite.pytest])):
        files += files_below(folder / name) or [folder / name]
    files += [folder / word for word in words if len(word) < 200 and (folder / word).is_file()]
    names = [file for file in included if file.suffix.startswith((".h", ".cuh", ".in"))]
    return digest_of(names), digest_of([(file, digests[file]) for file in files])


def _add_jobs(
    jobs: JobPlanner, loaded: _Loaded, arch: str, names: list[str], inputs: tuple[str, str]
) -> None:
    if not names:
        return
    settings, header_names, test_inputs = jobs.settings, *inputs
    common = {"suite": loaded.suite.model_dump(), "folder": loaded.file.parent.absolute()}
    choice, setup = jobs.toolchain_choice(arch), jobs.site.of(arch).setup
    build_order = {**common, "toolchain": choice, "setup": setup}
    compiler, lacks_target = _compiler_here(loaded, arch, choice, setup)
    runtime = [jobs.native("host")]
    if ARCHITECTURES[arch].emulated_as and settings.device != "gpu":
        runtime.append(jobs.native("emulator"))
    run_order = {
        **common,
        **jobs.device_order(arch),
        **{key: getattr(settings, key) for key in ("test_timeout_s", "benchmark_timeout_s")},
        **{key: getattr(settings, key) for key in ("baseline", "gate")},
        "method": digest_of(test_inputs, setup, settings.checkers, [t.name for t in runtime]),
    }
    # Where nothing can be built, one job is enough to say so.
    for shard in [names] if lacks_target else _shards(names):
        sources = {name: _source(loaded, name, arch) for name in shard}
        size = _ROW_WEIGHT * len(shard)
        build = jobs.tasks.add(
            "suite_build",
            arch,
            {**build_order, "sources": sources},
            depends_on=(compiler, header_names, paths.user_cache()),
            resources=jobs.resources("check", size),
            module="tilework.suites.build_job",
        )
        jobs.tasks.add(
            "suite",
            arch,
            {**run_order, "rows": [_row_order(jobs, loaded, name, arch) for name in shard]},
            inputs=[build, *runtime],
            resources=jobs.resources("check", size, arch),
            module="tilework.suites.run_job",
        )


def _shards(names: list[str]) -> list[list[str]]:
    shards = defaultdict(list)
    for name in sorted(names):
        shards[zlib.crc32(name.encode()) % _MOST_JOBS].append(name)
    return list(shards.values())


def _compiler_here(
    loaded: _Loaded, arch: str, choice: dict[str, Any], setup: str
) -> tuple[str, bool]:
    """The compiler's identity, and whether it lacks `arch`. The job looks again where it runs."""
    if is_nvidia(arch):
        return "", True
    found = None
    try:
        with site_environment(setup):
            found = find_hip_compiler(choice["compiler"])
            compiler = ProgramCompiler(found, arch, loaded.file.parent, [], choice["timeout_s"])
            compiler.check_target([*loaded.suite.flags, *choice["extra_flags"]])
    except Unavailable as reason:
        return str(reason), found is not None
    return found.identity, False


def _values(loaded: _Loaded, name: str, arch: str) -> dict[str, object]:
    ours = {"instance": name, "arch": arch, "wave_size": ARCHITECTURES[arch].wave_size}
    return {**loaded.rows[name].cells, **ours}


def _source(loaded: _Loaded, name: str, arch: str) -> str:
    place = f"{loaded.table}:{loaded.rows[name].line}"
    source = loaded.template.render(_values(loaded, name, arch), place)
    return with_line_marker(source, loaded.template, loaded.suite.template, name)


def _row_order(jobs: JobPlanner, loaded: _Loaded, name: str, arch: str) -> dict[str, Any]:
    row, values = loaded.rows[name], _values(loaded, name, arch)
    for command in loaded.commands.values():  # Only the job knows these two; try the rest now.
        for word in command:
            word.render({**values, "program": "", "device": ""}, f"{loaded.table}:{row.line}")
    stated = " ".join(f"{key}={shlex.quote(cell_text(value))}" for key, value in row.cells.items())
    record = {
        **{"instance": name, "family": loaded.suite.name, "arch": arch, "tier": row.tier},
        **{"table": loaded.table, "line": row.line, "stated": stated, "spec": stated},
    }
    reproduce = _reproduce(jobs, loaded, name, arch)
    return {"record": record, "cells": row.cells, "values": values, "reproduce": reproduce}


def _reproduce(jobs: JobPlanner, loaded: _Loaded, name: str, arch: str) -> str:
    settings = jobs.settings
    config = {
        **{"suites": portable_path(loaded.file), "archs": arch, "names": name, "tier": "full"},
        **{"compiler": settings.compiler, "device": settings.device, "site": settings.site},
        **{"flags": shlex.join(settings.flags), "out": "reports/case", "baseline": "none"},
    }
    words = [f"{key}={value}" for key, value in config.items() if value not in (None, "", "auto")]
    program = ["./run", "snakemake"] if Path.cwd() == paths.ROOT else ["tilework", "run"]
    return shlex.join([*program, "--cores", "all", "--config", *words])


def _problems(loaded: _Loaded) -> Iterator[ProblemRecord]:
    for name, words in loaded.suite.benchmark.items():
        yield ProblemRecord(
            name=f"{loaded.suite.name}.{name}",
            family=loaded.suite.name,
            dtype="",
            text=" ".join(words),
            file=portable_path(loaded.file),
        )
