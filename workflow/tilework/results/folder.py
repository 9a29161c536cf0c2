"""Read and write a results folder, which is also the format of a baseline."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from junitparser import JUnitXmlError
from pydantic import BaseModel, TypeAdapter, ValidationError

from tilework.results import tabular
from tilework.results.junit import parse_suites
from tilework.results.records import InstanceRecord, Part, ProblemRecord, Provenance, Results, Scope
from tilework.support.atomic import readable_folder, replace_folder
from tilework.support.errors import InputError

FORMAT = "tilework-results"
FORMAT_VERSION = 1

RUN = "run.json"
INSTANCES = "instances.csv"
BENCHMARKS = "benchmarks.csv"
JUNIT = "junit.xml"
GATE = "gate.json"
SUMMARY = "summary.md"
REPORT = "index.html"
MAIN_LOOPS = "main_loops.json"
OBJECTS = "objects"
OWNED_FILES = (RUN, INSTANCES, BENCHMARKS, JUNIT, GATE, SUMMARY, REPORT, MAIN_LOOPS, OBJECTS)

LOG_LIMIT = 16_000
REASON_LIMIT = 2_000


class _RunFile(BaseModel):
    format: str = FORMAT
    format_version: int = FORMAT_VERSION
    provenance: Provenance
    # Row counts show a file that was cut short at the end of a line.
    instance_rows: int
    benchmark_rows: int
    counters: list[str]
    problems: list[ProblemRecord]
    pruned: dict[str, int]
    scope: Scope
    merged_from: list[Part]


def write_results(results: Results, folder: Path, extra: Mapping[str, str] | None = None) -> None:
    """Replace the folder in one step. `extra` holds further files, by name.

    Code objects given by absolute path are copied in, so that the folder can travel.
    """
    check_destination(folder)
    results = normalised(results)
    objects: dict[str, Path] = {}
    instances = [_with_object_inside(record, objects) for record in results.instances]
    counters = sorted({name for record in results.benchmarks for name in record.counters})
    run = _RunFile(
        provenance=results.provenance,
        instance_rows=len(results.instances),
        benchmark_rows=len(results.benchmarks),
        counters=counters,
        problems=results.problems,
        pruned=results.pruned,
        scope=results.scope,
        merged_from=results.merged_from,
    )
    digests = {record.device_digest for record in instances} & results.main_loops.keys()
    loops = {digest: results.main_loops[digest] for digest in sorted(digests)}
    files: dict[str, str | Path] = {
        **objects,
        RUN: json.dumps(run.model_dump(), indent=1, ensure_ascii=False) + "\n",
        INSTANCES: tabular.instances_csv(instances),
        BENCHMARKS: tabular.benchmarks_csv(results.benchmarks, counters),
        **({JUNIT: results.junit} if results.junit else {}),
        **({MAIN_LOOPS: json.dumps(loops, indent=0) + "\n"} if loops else {}),
        **(extra or {}),
    }
    replace_folder(folder, files, OWNED_FILES)


def _with_object_inside(record: InstanceRecord, objects: dict[str, Path]) -> InstanceRecord:
    if not record.code_object.startswith("/"):
        return record
    source = Path(record.code_object)
    if not source.is_file():
        return replace(record, code_object="")
    arch, stem = (re.sub(r"[^\w-]", "_", name)[:200] for name in (record.arch, record.instance))
    name = f"{OBJECTS}/{arch}/{stem}{source.suffix}"
    if objects.get(name, source) != source:
        name = f"{OBJECTS}/{arch}/{stem}.{len(objects)}{source.suffix}"
    objects[name] = source
    return replace(record, code_object=name)


def check_destination(folder: Path) -> None:
    """Refuse to turn a folder of other things into a results folder."""
    if folder.exists() and not folder.is_dir():
        raise InputError("is a file, but results go into a folder", folder)
    if folder.resolve().is_mount():
        raise InputError("is a mount point, which cannot be swapped; name a folder in it", folder)
    if folder.is_dir() and not (folder / RUN).exists():
        names = sorted(entry.name for entry in folder.iterdir())
        ours = set(OWNED_FILES) - {OBJECTS}
        if others := [name for name in names if name not in ours and name[0] != "."]:
            cause = f"holds {others[0]} and no results; name a new or an empty folder"
            raise InputError(cause, folder)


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
    benchmarks.sort(key=lambda r: (r.arch, r.problem, r.instance, r.device, r.card, r.compiler))
    return replace(results, instances=instances, benchmarks=benchmarks)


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
    instances = tabular.parse_instances(read_text(folder / INSTANCES), folder / INSTANCES)
    benchmarks = tabular.parse_benchmarks(
        read_text(folder / BENCHMARKS), folder / BENCHMARKS, run.counters
    )
    for name, found, written in (
        (INSTANCES, len(instances), run.instance_rows),
        (BENCHMARKS, len(benchmarks), run.benchmark_rows),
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
    )


def _read_main_loops(path: Path) -> dict[str, str]:
    try:
        return TypeAdapter(dict[str, str]).validate_json(read_text(path)) if path.exists() else {}
    except ValidationError as error:
        raise InputError(f"damaged: {tabular.first_problem(error)}", path) from error


def _read_junit(path: Path) -> str:
    text = read_text(path) if path.exists() else ""
    try:
        parse_suites(text)
    except (SyntaxError, JUnitXmlError) as error:
        raise InputError(f"damaged: {error}", path) from error
    return text


def read_text(path: Path) -> str:
    try:
        raw = path.read_bytes()
        return raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from error
    except UnicodeDecodeError as error:
        raise InputError(f"damaged: byte {error.start} is not UTF-8 text", path) from error


def read_versioned_json(path: Path, format_name: str, supported: int) -> dict[str, Any]:
    try:
        document = json.loads(read_text(path))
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
