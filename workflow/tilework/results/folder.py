"""Read and write a results folder, which is also the format of a baseline."""

import filecmp
import json
import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import Any

from junitparser import JUnitXmlError
from pydantic import BaseModel, TypeAdapter, ValidationError

from tilework.results import tabular
from tilework.results.destination import (
    BENCHMARKS,
    GATE,
    INSTANCES,
    JUNIT,
    MAIN_LOOPS,
    MARKS,
    OBJECTS,
    REFERENCE,
    REPORT,
    RUN,
    SUMMARY,
    check_destination,
    holds_baseline,
    own_objects,
)
from tilework.results.junit import parse_suites
from tilework.results.records import (
    Acceptance,
    BenchmarkRecord,
    InstanceRecord,
    Part,
    ProblemRecord,
    Provenance,
    Results,
    Scope,
)
from tilework.support.atomic import readable_folder, replace_folder
from tilework.support.errors import InputError
from tilework.support.text import read_text

__all__ = [
    "BENCHMARKS",
    "GATE",
    "INSTANCES",
    "JUNIT",
    "REPORT",
    "RUN",
    "SUMMARY",
    "check_destination",
    "normalised",
    "read_results",
    "write_results",
]

FORMAT = "tilework-results"
FORMAT_VERSION = 1
_LOOPS_FORMAT = "tilework-main-loops"

LOG_LIMIT = 16_000
REASON_LIMIT = 2_000


class _RunFile(BaseModel):
    format: str = FORMAT
    format_version: int = FORMAT_VERSION
    provenance: Provenance
    # Row counts show a file that was cut short at the end of a line.
    instance_rows: int
    benchmark_rows: int
    reference_rows: int = 0
    counters: list[str]
    problems: list[ProblemRecord]
    pruned: dict[str, int]
    scope: Scope
    merged_from: list[Part]
    acceptance: Acceptance | None = None


def write_results(results: Results, folder: Path, extra: Mapping[str, str] | None = None) -> None:
    """Replace the folder in one step. `extra` holds further files, by name.

    Code objects given by absolute path are copied in, so that the folder can travel.
    """
    before = readable_folder(folder)
    check_destination(before, for_baseline=results.acceptance is not None)
    results = normalised(results)
    objects = _Objects(before)
    instances = [objects.take_in(record) for record in results.instances]
    measured = (*results.benchmarks, *results.reference)
    counters = sorted({name for record in measured for name in record.counters})
    run = _RunFile(
        provenance=results.provenance,
        instance_rows=len(results.instances),
        benchmark_rows=len(results.benchmarks),
        reference_rows=len(results.reference),
        counters=counters,
        problems=results.problems,
        pruned=results.pruned,
        scope=results.scope,
        merged_from=results.merged_from,
        acceptance=results.acceptance,
    )
    digests = {record.device_digest for record in instances} & results.main_loops.keys()
    loops = {digest: results.main_loops[digest] for digest in sorted(digests)}
    files: dict[str, str | Path] = {
        **objects.files,
        RUN: json.dumps(run.model_dump(), indent=1, ensure_ascii=False) + "\n",
        INSTANCES: tabular.instances_csv(instances),
        BENCHMARKS: tabular.benchmarks_csv(results.benchmarks, counters),
        **({JUNIT: results.junit} if results.junit else {}),
        **({MAIN_LOOPS: _loops_json(loops)} if loops else {}),
        **(extra or {}),
    }
    if results.reference:
        files[REFERENCE] = tabular.benchmarks_csv(results.reference, counters)
    replace_folder(folder, files, stale={*MARKS, *objects.earlier})


class _Objects:
    """Names the code objects of a folder, around any of the user's files that lie among them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._names: dict[Path, str] = {}
        self.earlier: Collection[str] = own_objects(folder)
        self.files: dict[str, Path] = {}

    def take_in(self, record: InstanceRecord) -> InstanceRecord:
        if not record.code_object.startswith("/"):
            return record
        source = Path(record.code_object)
        if source not in self._names:
            self._names[source] = self._free_name(record, source) if source.is_file() else ""
        return replace(record, code_object=self._names[source])

    def _free_name(self, record: InstanceRecord, source: Path) -> str:
        arch, stem = (re.sub(r"[^\w-]", "_", name)[:200] for name in (record.arch, record.instance))
        name, attempt = f"{OBJECTS}/{arch}/{stem}{source.suffix}", 1
        while name in self.files or self._is_users(name, source):
            attempt += 1
            name = f"{OBJECTS}/{arch}/{stem}.{attempt}{source.suffix}"
        self.files[name] = source
        return name

    def _is_users(self, name: str, source: Path) -> bool:
        path = self._folder / name
        return name not in self.earlier and path.exists() and not filecmp.cmp(path, source, False)


def _loops_json(loops: Mapping[str, str]) -> str:
    document = {"format": _LOOPS_FORMAT, "format_version": FORMAT_VERSION, "loops": loops}
    return json.dumps(document, indent=0) + "\n"


def locate_objects(results: Results, folder: Path) -> Results:
    """Give the code objects absolute paths, in place. One that leaves the folder is dropped."""
    root = folder.resolve()
    for record in results.instances:
        if record.code_object:
            path = (root / record.code_object).resolve()
            record.code_object = str(path) if path.is_relative_to(root) else ""
    return results


def normalised(results: Results) -> Results:
    """Rows in a fixed order, texts within their limits, benchmarks labelled as their instances."""
    instances = [
        replace(
            record,
            log=shortened(record.log, LOG_LIMIT),
            reason=shortened(record.reason, REASON_LIMIT),
            first_wrong_element=shortened(record.first_wrong_element, REASON_LIMIT),
        )
        if record.status != "passed" or record.log
        else record
        for record in results.instances
    ]
    instances.sort(key=lambda r: (r.family, r.instance, r.arch, r.device, r.card, r.compiler))
    builds = {(record.instance, record.arch): record for record in instances}
    benchmarks = []
    for record in results.benchmarks:
        if not record.compiler and (build := builds.get((record.instance, record.arch))):
            card = build.card if build.card and build.device == record.device else record.card
            record = replace(record, compiler=build.compiler, stand_in=build.stand_in, card=card)
        if len(record.reason) > LOG_LIMIT:
            record = replace(record, reason=shortened(record.reason, LOG_LIMIT))
        benchmarks.append(record)
    order = attrgetter("arch", "problem", "instance", "device", "card", "compiler")
    return replace(
        results,
        instances=instances,
        benchmarks=sorted(benchmarks, key=order),
        reference=sorted(results.reference, key=order),
    )


def shortened(text: str, limit: int) -> str:
    """Keep the start and the end, where compilers and crashes say the most."""
    if len(text) <= limit:
        return text
    half = limit // 2 - 30
    return f"{text[:half]}\n[{len(text) - 2 * half} characters left out]\n{text[-half:]}"


def read_results(folder: Path, *, allow_lost_rows: bool = False) -> Results:
    """Read a whole folder, or raise an `InputError` that names the file at fault.

    The gate allows lost rows in the run that it judges, and reports each of them as missing.
    """
    folder = readable_folder(folder)
    if not folder.is_dir():
        raise InputError("no such results folder", folder)
    run = _read_run_file(folder / RUN)
    instances = tabular.parse_instances(_text(folder / INSTANCES), folder / INSTANCES)
    benchmarks = _read_benchmarks(folder / BENCHMARKS, run)
    reference = _read_benchmarks(folder / REFERENCE, run) if run.reference_rows else []
    for name, found, written in (
        (INSTANCES, len(instances), run.instance_rows),
        (BENCHMARKS, len(benchmarks), run.benchmark_rows),
        (REFERENCE, len(reference), run.reference_rows),
    ):
        if found > written or (found < written and not allow_lost_rows):
            raise InputError(f"damaged: {found} rows, but {RUN} records {written}", folder / name)
    return Results(
        provenance=run.provenance,
        scope=run.scope,
        instances=instances,
        benchmarks=benchmarks,
        problems=run.problems,
        pruned=run.pruned,
        junit=_read_junit(folder / JUNIT),
        merged_from=run.merged_from,
        main_loops=_read_main_loops(folder / MAIN_LOOPS),
        acceptance=run.acceptance or _unrecorded_acceptance(run, folder),
        reference=reference,
    )


def _read_benchmarks(path: Path, run: _RunFile) -> list[BenchmarkRecord]:
    return tabular.parse_benchmarks(_text(path), path, run.counters)


def _unrecorded_acceptance(run: _RunFile, folder: Path) -> Acceptance | None:
    is_unrecorded = "acceptance" not in run.model_fields_set
    return Acceptance() if is_unrecorded and holds_baseline(folder) else None


def _read_main_loops(path: Path) -> dict[str, str]:
    if not path.exists():
        return {}
    loops = read_versioned_json(path, _LOOPS_FORMAT, FORMAT_VERSION).get("loops")
    try:
        return TypeAdapter(dict[str, str]).validate_python(loops)
    except ValidationError as error:
        raise InputError(f"damaged: {tabular.first_problem(error)}", path) from error


def _read_junit(path: Path) -> str:
    text = _text(path) if path.exists() else ""
    try:
        parse_suites(text)
    except (SyntaxError, JUnitXmlError) as error:
        raise InputError(f"damaged: {error}", path) from error
    return text


def _text(path: Path) -> str:
    return read_text(path, limit=None)


def read_versioned_json(path: Path, format_name: str, supported: int) -> dict[str, Any]:
    try:
        document = json.loads(_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"damaged: {error.msg}", path, error.lineno) from error
    if not isinstance(document, dict) or document.get("format") != format_name:
        raise InputError(f"not a {format_name} file", path)
    check_version(document.get("format_version"), format_name, supported, path)
    return document


def check_version(version: object, format_name: str, supported: int, path: Path) -> None:
    if not isinstance(version, int) or version < 1:
        raise InputError(f"damaged: {version!r} is no format version", path)
    if version > supported:
        raise InputError(
            f"{format_name} format version {version} is newer than version {supported}, "
            "the latest that this tilework reads; upgrade tilework",
            path,
        )


def _read_run_file(path: Path) -> _RunFile:
    try:
        return _RunFile.model_validate(read_versioned_json(path, FORMAT, FORMAT_VERSION))
    except ValidationError as error:
        raise InputError(f"damaged: {tabular.first_problem(error)}", path) from error
