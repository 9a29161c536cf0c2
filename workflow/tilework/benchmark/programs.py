"""Run a suite's benchmark command: for its times on a card, for its counts on the emulator."""

import json
from dataclasses import replace
from statistics import median
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from tilework.checks.outcomes import last_words
from tilework.checks.program_run import Ran, run_command
from tilework.results.records import BenchmarkRecord
from tilework.runtime.runnable import Program
from tilework.runtime.testbed import Testbed

Microseconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class _Reading(BaseModel):
    """A line of JSON that the command prints."""

    time_us: Microseconds | None = None
    flops: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None
    bytes: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None


class _NoResultError(Exception):
    pass


def measure_program(
    program: Program, problem: str, testbed: Testbed, timeout_s: float, rounds: int
) -> BenchmarkRecord:
    """On a card, the problem's command runs until it has given `rounds` times."""
    command = program.benchmarks[testbed.device][problem]
    record = BenchmarkRecord(
        instance=program.name,
        arch=testbed.arch,
        problem=problem,
        device=testbed.device,
        card=testbed.card,
    )
    try:
        if testbed.emulator:
            ran = run_command(command, program, testbed, timeout_s, count=True)
            return _with_counts(record, ran)
        while len(record.samples_us) < rounds:
            record = _with_times(record, run_command(command, program, testbed, timeout_s))
    except _NoResultError as reason:
        unmeasured = replace(record, time_us=None, tflops=None, samples_us=())
        return replace(unmeasured, status="failed", reason=str(reason))
    return record


def _with_counts(record: BenchmarkRecord, ran: Ran) -> BenchmarkRecord:
    # The emulator's events count instructions, so what the program prints is no time.
    readings = [_reading({**line, "time_us": None}) for line in _json_lines(ran)]
    if not ran.counters:
        raise _NoResultError("the benchmark launched no kernel")
    return _with_work(replace(record, counters=ran.counters), readings)


def _with_times(record: BenchmarkRecord, ran: Ran) -> BenchmarkRecord:
    readings = [_reading(line) for line in _json_lines(ran)]
    if not (times := [each.time_us for each in readings if each.time_us]):
        raise _NoResultError('the benchmark printed no line such as {"time_us": 12.5}')
    record = _with_work(replace(record, samples_us=(*record.samples_us, *times)), readings)
    time_us = median(record.samples_us)
    tflops = record.flops / time_us / 1e6 if record.flops else None
    return replace(record, time_us=time_us, tflops=tflops)


def _json_lines(ran: Ran) -> list[dict[str, object]]:
    finished = ran.finished
    if ran.findings:
        raise _NoResultError(ran.findings[0].partition("\n")[0])
    if not finished.ok:
        raise _NoResultError(f"the benchmark {finished.ending}: {last_words(finished.log)}")
    lines = []
    for line in map(str.strip, finished.log.splitlines()):
        if line.startswith('{"'):
            try:
                lines.append(json.loads(line))
            except ValueError:
                raise _NoResultError(f"the benchmark printed broken JSON: {line[:80]}") from None
    return lines


def _reading(line: dict[str, object]) -> _Reading:
    try:
        return _Reading.model_validate(line)
    except ValidationError as error:
        fault = error.errors()[0]
        raise _NoResultError(f"the benchmark's {fault['loc'][0]}: {fault['msg']}") from None


def _with_work(record: BenchmarkRecord, readings: list[_Reading]) -> BenchmarkRecord:
    for reading in readings:
        if reading.flops is not None:
            record = replace(record, flops=round(reading.flops))
        if reading.bytes is not None:
            record = replace(record, min_bytes=round(reading.bytes))
    return record
