"""Records to and from the two CSV files of a results folder."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import fields
from itertools import chain
from operator import attrgetter
from pathlib import Path
from statistics import median
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from tilework.results.records import BenchmarkRecord, InstanceRecord
from tilework.support.errors import InputError
from tilework.support.spreadsheet import csv_table, csv_text

Record = TypeVar("Record", InstanceRecord, BenchmarkRecord)

INSTANCE_COLUMNS = [field.name for field in fields(InstanceRecord)]
BENCHMARK_COLUMNS = [field.name for field in fields(BenchmarkRecord) if field.name != "counters"]

# The columns of format 1 that the gate judges by; losing one would hide a regression.
_JUDGED = ("instance", "arch", "status", "device", "card", "stand_in", "compiler")
_JUDGED_INSTANCE = (*_JUDGED, "family", "spills", "scratch_bytes", "occupancy")
_JUDGED_BENCHMARK = (*_JUDGED, "problem", "time_us", "samples_us")
_SAMPLE_COLUMNS = [column for column in BENCHMARK_COLUMNS if column.endswith("samples_us")]


def instances_csv(records: Sequence[InstanceRecord]) -> str:
    return csv_text(INSTANCE_COLUMNS, map(attrgetter(*INSTANCE_COLUMNS), records))


def benchmarks_csv(records: Sequence[BenchmarkRecord], counters: Sequence[str]) -> str:
    cells = attrgetter(*BENCHMARK_COLUMNS)
    rows = ((*cells(record), *map(record.counters.get, counters)) for record in records)
    return csv_text([*BENCHMARK_COLUMNS, *counters], rows)


def parse_instances(text: str, path: Path) -> list[InstanceRecord]:
    rows = csv_table(text, path, _JUDGED_INSTANCE, INSTANCE_COLUMNS)
    kind, records = TypeAdapter(InstanceRecord), []
    for line, cells in rows:
        record = _validated(kind, cells, path, line)
        for column in ("occupancy", "compile_cpu_s"):
            if not 0 <= (getattr(record, column) or 0) < math.inf:
                raise InputError(f"damaged: {column} is {cells[column]}", path, line)
        records.append(record)
    return records


def parse_benchmarks(text: str, path: Path, counters: Sequence[str]) -> list[BenchmarkRecord]:
    kind, records = TypeAdapter(BenchmarkRecord), []
    for line, row in csv_table(text, path, (*_JUDGED_BENCHMARK, *counters), BENCHMARK_COLUMNS):
        cells: dict[str, Any] = row
        cells["counters"] = {name: cells.pop(name) for name in counters if name in cells}
        for column in _SAMPLE_COLUMNS:
            if column in cells:
                cells[column] = cells[column].split()
        record = _validated(kind, cells, path, line)
        if cause := _impossible_measurement(record):
            raise InputError(cause, path, line)
        records.append(record)
    return records


def _impossible_measurement(record: BenchmarkRecord) -> str:
    times = [time for time in (record.time_us, record.peer_time_us) if time is not None]
    if record.timed:
        times += chain.from_iterable(getattr(record, column) for column in _SAMPLE_COLUMNS)
    if times and not (min(times) > 0 and math.isfinite(sum(times))):
        return "a time must be a positive number"
    if record.samples_us and record.time_us:
        middle = median(record.samples_us)
        if not math.isclose(middle, record.time_us, rel_tol=0.01):
            return f"time_us is {record.time_us:g}, but the median of samples_us is {middle:g}"
    if min(record.counters.values(), default=0) < 0:
        return "a counter cannot be negative"
    if record.status == "passed" and not (record.timed or record.counted):
        return "a passed benchmark needs a time from a card or counters from the emulator"
    return ""


def _validated(
    kind: TypeAdapter[Record], cells: Mapping[str, Any], path: Path, line: int
) -> Record:
    try:
        return kind.validate_python(cells)
    except ValidationError as error:
        raise InputError(f"damaged: {first_problem(error)}", path, line) from error


def first_problem(error: ValidationError) -> str:
    """The first thing that pydantic objects to, as `place: what`."""
    detail = error.errors(include_url=False)[0]
    message = detail["msg"].removeprefix("Value error, ")
    if detail["type"].startswith("date"):
        message = "expected a date written as YYYY-MM-DD"
    if isinstance(detail["input"], str | int | float):
        message += f" (found {str(detail['input'])[:60]!r})"
    place = ".".join(map(str, detail["loc"]))
    return f"{place}: {message}" if place else message
