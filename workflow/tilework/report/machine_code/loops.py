"""Which instances' main loops are kept with the results. A large run cannot keep all."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tilework.report.machine_code.assembly import main_loop
from tilework.report.machine_code.disassembly import disassemble
from tilework.report.pairs import Pair, pair_up
from tilework.results.records import FAILING_STATUSES, InstanceRecord, Results
from tilework.results.winners import by_problem, excess, winner

MAX_CHARACTERS = 4_000_000
# Changed code is what a reader came for, and cost far more than this to build.
_SECONDS_FOR_CHANGED = 120
_SECONDS_FOR_OTHERS = 4
_BATCH_CODE_BYTES = 400_000
# nvdisasm reads one file a call, and takes as long to start as llvm-objdump does for a batch.
_CUBIN_AS_CODE_BYTES = 100_000


def loop_key(record: InstanceRecord) -> str:
    """Results without digests are told apart by name, so their loops are not stored."""
    return record.device_digest or f"{record.arch} {record.instance} {record.compiler}"


def with_main_loops(results: Results, baseline: Results) -> tuple[Results, Results]:
    """Both runs with the loops that fit. Code objects are found by absolute path."""
    digests = {record.device_digest for record in results.instances}
    known = {key: loop for key, loop in baseline.main_loops.items() if key in digests}
    loops = (known | results.main_loops, dict(baseline.main_loops))
    pairs = _by_interest(results, pair_up(results, baseline))
    _add_loops(loops, [p for p in pairs if p.same_code is False], _SECONDS_FOR_CHANGED)
    _add_loops(loops, [p for p in pairs if p.same_code is not False], _SECONDS_FOR_OTHERS)
    shared = {key: loop for key, loop in loops[0].items() if key in digests}
    return replace(results, main_loops=loops[0]), replace(baseline, main_loops=shared | loops[1])


def _add_loops(loops: Sequence[dict[str, str]], pairs: Sequence[Pair], seconds: float) -> None:
    """`loops` holds those of the run, then those of the baseline."""
    deadline = time.monotonic() + seconds
    wanted = [
        (side, record)
        for pair in pairs
        for side, record in enumerate(pair[:1] if pair.same_code else pair)
        if record and record.code_object.startswith("/") and loop_key(record) not in loops[side]
    ]
    for batch in _batches(wanted):
        if time.monotonic() > deadline or sum(map(len, loops[0].values())) > MAX_CHARACTERS:
            return
        for side, found in enumerate(loops):
            records = {loop_key(record): record for at, record in batch if at == side}
            for record, kernels in disassemble(list(records.values())):
                if kernels:
                    found[loop_key(record)] = main_loop(kernels)


def _by_interest(results: Results, pairs: Sequence[Pair]) -> list[Pair]:
    """Failures first, then winners and those nearest to them."""
    behind: dict[tuple[str, str], float] = {}
    for (setup, _), records in by_problem(results.benchmarks).items():
        best = winner(records)
        for record in records:
            key = record.instance, setup.arch
            behind[key] = min(-1 if record is best else excess(record, best), behind.get(key, 1e9))
    return sorted(
        pairs,
        key=lambda pair: (
            pair.now.status not in FAILING_STATUSES,
            behind.get((pair.now.instance, pair.now.arch), 1e9),
        ),
    )


def _batches(
    wanted: Sequence[tuple[int, InstanceRecord]],
) -> Iterator[Sequence[tuple[int, InstanceRecord]]]:
    first = size = 0
    for last, (_, record) in enumerate(wanted, 1):
        is_cubin = record.code_object.endswith(".cubin")
        size += _CUBIN_AS_CODE_BYTES if is_cubin else record.code_bytes or 10_000
        if size >= _BATCH_CODE_BYTES or last == len(wanted):
            yield wanted[first:last]
            first, size = last, 0
