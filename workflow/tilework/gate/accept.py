"""Promote a run to be the baseline."""

from dataclasses import dataclass, replace
from pathlib import Path

from tilework.gate.benchmarks import earlier_results
from tilework.gate.best import replaced_winners
from tilework.gate.flags import flags_of
from tilework.gate.inherited import failed_cases, label
from tilework.gate.judge import judge, read_baseline
from tilework.gate.matching import Key, Pairing, comparable, key_of
from tilework.gate.reference import next_reference
from tilework.gate.scope import deleted_tables
from tilework.gate.settings import Settings, Thresholds
from tilework.gate.verdicts import Gate
from tilework.results.folder import RUN, write_results
from tilework.results.records import Acceptance, BenchmarkRecord, InstanceRecord, Results
from tilework.results.setups import Setup, identity, setup_of
from tilework.results.winners import winner
from tilework.support.atomic import folder_lock, readable_folder
from tilework.support.errors import InputError

_Build = tuple[str, Setup, str]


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
    allow_failures: str = "",
) -> Accepted:
    """Replace the results that this run covers. Unless `fresh`, all others are kept.

    `allow_failures` is the reason for accepting a run in which something failed.
    """
    with folder_lock(folder, "accept"):
        old = _existing(folder, tolerate_damage=fresh)
        failed = _allowed_failures(run, allow_failures)
        deleted = deleted_tables(run, old) if old else frozenset()
        gate = judge(run, old, settings, deleted=deleted)
        if not allow_regressions and any((f.instance, f.arch) not in failed for f in gate.blocking):
            cause = "the run fails the gate; if that is intended, add --allow-regressions"
            raise RefusedError(cause, gate)
        pairing = Pairing(run, old or Results(), deleted)
        baseline = _compared_fields(run, failed if fresh else failed | pairing.unchanged)
        accepted = len(baseline.instances)
        if not allow_regressions:
            baseline.reference = _references(baseline, pairing, settings.thresholds)
        if not fresh:
            _carry_over(baseline, pairing)
        if not baseline.instances:
            raise RefusedError("the run has no result to accept", gate)
        notes = {label(key): allow_failures for key in sorted(failed)}
        baseline.acceptance = _acceptance(run, notes, None if fresh or not old else pairing)
        write_results(baseline, folder)
    return Accepted(accepted, len(baseline.instances) - accepted)


def _allowed_failures(run: Results, reason: str) -> set[Key]:
    """Waivers are ignored: a failure in the baseline would outlive the waiver that let it in."""
    gate = judge(run, None)
    if not gate.passed and not reason.strip():
        cause = 'the run has failures or lost results; --allow-failures "REASON" accepts the rest'
        raise RefusedError(cause, gate)
    return {(finding.instance, finding.arch) for finding in gate.blocking if finding.instance}


def _existing(folder: Path, *, tolerate_damage: bool) -> Results | None:
    if not (readable_folder(folder) / RUN).exists():
        return None
    try:
        return read_baseline(folder)
    except InputError:
        if tolerate_damage:
            return None
        raise


def _compared_fields(run: Results, left_out: set[Key]) -> Results:
    """Only what the gate compares, so a baseline is small, and the same on every machine."""
    unneeded = dict.fromkeys(("code_object", "stated", "spec", "reproduce", "log", "changed"), "")
    return Results(
        provenance=replace(run.provenance, command="", flags={}),
        # A baseline mixes several runs, so what this one was asked for does not describe it.
        scope=replace(run.scope, planned={}, filters={}, notes=[], sources={}, removed={}),
        instances=[
            replace(record, compile_cpu_s=None, line=None, **unneeded)  # type: ignore[arg-type]
            for record in run.instances
            if record.status == "passed" or record.spills is not None
            if key_of(record) not in left_out
        ],
        benchmarks=[
            replace(record, peer_samples_us=(), rerun_samples_us=(), rerun_screening_samples_us=())
            for record in run.benchmarks
            if record.status == "passed" and key_of(record) not in left_out
        ],
        problems=list(run.problems),
        main_loops=dict(run.main_loops),
    )


def _references(new: Results, pairing: Pairing, limits: Thresholds) -> list[BenchmarkRecord]:
    """A winner that is edited or deleted hands its reference to the one that takes its place."""
    former_winners = {identity(successor): old for old, successor in replaced_winners(pairing)}
    references = []
    for record in new.benchmarks:
        own = comparable(earlier_results(record, pairing), setup_of(record), record.compiler)
        olds = filter(None, (former_winners.get(identity(record)), *own[:1]))
        candidates = [next_reference(old, record, pairing, limits) for old in olds]
        if found := list(filter(None, candidates)):
            references.append(winner(found))
    return references


def _build_of(record: InstanceRecord | BenchmarkRecord) -> _Build:
    return record.instance, setup_of(record), record.compiler


def _carry_over(new: Results, pairing: Pairing) -> None:
    """Keep what the run does not cover, and the good results of what failed in it."""
    old, problems = pairing.baseline, pairing.problems
    replaced = {_build_of(record) for record in new.instances}
    gone = pairing.removed | {key_of(r) for r in pairing.run.instances if r.status == "unsupported"}
    rerun = set(map(identity, new.benchmarks))

    def is_kept(record: BenchmarkRecord) -> bool:
        key = key_of(record)
        lost = _build_of(record) in replaced and pairing.problem_asked(record.problem, key)
        return not (key in gone or identity(record) in rerun or lost)

    new.instances += [
        r for r in old.instances if _build_of(r) not in replaced and key_of(r) not in gone
    ]
    new.benchmarks += filter(is_kept, problems.renamed(old.benchmarks))
    new.reference += filter(is_kept, problems.renamed(old.reference))
    new.main_loops |= old.main_loops
    new.problems += problems.not_asked


def _acceptance(run: Results, failures: dict[str, str], pairing: Pairing | None) -> Acceptance:
    """With what the old baseline recorded of the results that this run does not cover."""
    flags, cases = flags_of(run), failed_cases(run)
    if pairing is None:
        return Acceptance(allowed_failures=failures, flags=flags, failed_cases=cases)
    earlier = pairing.baseline.acceptance or Acceptance()
    passed = {key_of(record) for record in run.instances if record.status == "passed"}
    settled = set(map(label, passed | pairing.removed))
    reasons = {k: why for k, why in earlier.allowed_failures.items() if k not in settled}
    old_flags = flags_of(pairing.baseline)
    return Acceptance(
        allowed_failures=reasons | failures,
        failed_cases={k: old for k, old in earlier.failed_cases.items() if k in reasons} | cases,
        flags={a: old_flags.get(a, {}) | flags.get(a, {}) for a in sorted({*old_flags, *flags})},
    )
