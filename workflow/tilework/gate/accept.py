"""Promote a run to be the baseline."""

from dataclasses import dataclass, replace
from pathlib import Path

from tilework.gate.judge import judge, read_baseline
from tilework.gate.matching import Pairing
from tilework.gate.settings import Settings
from tilework.gate.verdicts import Gate
from tilework.results.folder import RUN, write_results
from tilework.results.records import Acceptance, BenchmarkRecord, InstanceRecord, Results
from tilework.results.setups import Setup, setup_of
from tilework.support.atomic import folder_lock, readable_folder
from tilework.support.errors import InputError

_Slot = tuple[str, Setup, str]


class RefusedError(Exception):
    """The run is not fit to be a baseline; the old one is untouched."""

    def __init__(self, cause: str, gate: Gate) -> None:
        super().__init__(cause)
        self.gate = gate


@dataclass(frozen=True, slots=True)
class Accepted:
    accepted: int
    kept: int


def accept(
    run: Results,
    folder: Path,
    settings: Settings,
    *,
    allow_regressions: bool = False,
    fresh: bool = False,
) -> Accepted:
    """Replace the results that this run covers. Unless `fresh`, all others are kept."""
    with folder_lock(folder, "accept"):
        old = _existing(folder, tolerate_damage=fresh)
        gate = judge(run, old, settings)
        own_faults = judge(run, None, settings)
        if not own_faults.passed:
            raise RefusedError("the run has failures or lost results", own_faults)
        if not gate.passed and not allow_regressions:
            cause = "the run fails the gate; if that is intended, add --allow-regressions"
            raise RefusedError(cause, gate)
        baseline = _slim(run)
        accepted = len(baseline.instances)
        if old and not fresh:
            _carry_over(old, baseline, Pairing(run, old))
        write_results(baseline, folder)
    return Accepted(accepted, len(baseline.instances) - accepted)


def _existing(folder: Path, *, tolerate_damage: bool) -> Results | None:
    if not (readable_folder(folder) / RUN).exists():
        return None
    try:
        return read_baseline(folder)
    except InputError:
        if tolerate_damage:
            return None
        raise


def _slim(run: Results) -> Results:
    """Only what the gate compares: small, free of local paths, and quiet in a diff."""
    unneeded = dict.fromkeys(("code_object", "stated", "spec", "reproduce", "log"), "")
    return Results(
        provenance=replace(run.provenance, command="", flags={}),
        scope=replace(run.scope, planned={}),
        instances=[
            replace(record, compile_cpu_s=None, line=None, **unneeded)  # type: ignore[arg-type]
            for record in run.instances
            if record.status == "passed" or record.spills is not None
        ],
        benchmarks=[
            replace(record, peer_samples_us=(), rerun_samples_us=(), rerun_screening_samples_us=())
            for record in run.benchmarks
            if record.status == "passed"
        ],
        problems=list(run.problems),
        acceptance=Acceptance(),
        main_loops=dict(run.main_loops),
    )


def _slot(record: InstanceRecord | BenchmarkRecord) -> _Slot:
    return record.instance, setup_of(record), record.compiler


def _carry_over(old: Results, new: Results, pairing: Pairing) -> None:
    """Keep other architectures, cards, compilers, tables and problems."""
    replaced = {_slot(record) for record in new.instances}
    unsupported = {(r.instance, r.arch) for r in pairing.run.instances if r.status == "unsupported"}
    gone = pairing.removed | unsupported
    stale_problems = pairing.changed_problems | pairing.removed_problems
    listed = {problem.name for problem in new.problems}
    rerun = {(_slot(record), record.problem) for record in new.benchmarks}

    def superseded(record: BenchmarkRecord) -> bool:
        if (record.instance, record.arch) in gone or record.problem in stale_problems:
            return True
        key = (record.instance, record.arch)
        return (_slot(record), record.problem) in rerun or (
            _slot(record) in replaced and pairing.problem_asked(record.problem, key)
        )

    new.instances += [
        record
        for record in old.instances
        if _slot(record) not in replaced and (record.instance, record.arch) not in gone
    ]
    new.benchmarks += [record for record in old.benchmarks if not superseded(record)]
    new.main_loops |= old.main_loops
    new.problems += [p for p in old.problems if p.name not in listed | stale_problems]
