"""Gate a run: gather the findings, apply the waivers, and say what was not compared."""

from datetime import UTC, date, datetime
from pathlib import Path

from tilework.gate.benchmarks import benchmark_findings
from tilework.gate.instances import idle_notes, instance_findings
from tilework.gate.matching import Pairing
from tilework.gate.settings import Settings, Waiver
from tilework.gate.verdicts import BLOCKING_VERDICTS, VERDICTS, Finding, Gate, plural
from tilework.results.folder import INSTANCES, locate_objects, read_results
from tilework.results.records import Results
from tilework.support.errors import InputError


def read_baseline(folder: Path) -> Results:
    baseline = read_results(folder)
    if not baseline.instances:
        raise InputError("holds no instance, so it cannot serve as a baseline", folder / INSTANCES)
    return baseline


def judge(
    run: Results,
    baseline: Results | None,
    settings: Settings | None = None,
    today: date | None = None,
) -> Gate:
    """With no baseline, only failures and lost results count."""
    settings = settings or Settings()
    pairing = Pairing(run, baseline or Results())
    findings = [*instance_findings(pairing), *benchmark_findings(pairing, settings.thresholds)]
    if baseline is None:
        findings = [finding for finding in findings if finding.verdict != "new"]
    notes = _waive(findings, settings.waivers, today or datetime.now(UTC).date())
    findings.sort(key=_importance)
    return Gate(
        baseline_commit=baseline.provenance.commit if baseline else "",
        instances_passed=sum(record.status == "passed" for record in run.instances),
        differences=sorted(pairing.differences),
        notes=[*idle_notes(run.instances), *_coverage_notes(pairing, settings), *notes],
        findings=findings,
    )


def judge_against(run: Results, baseline: Path | None, settings: Settings) -> Gate:
    """Judge against a folder. One that cannot be read gives a gate in error, never a pass."""
    return compare(run, baseline, settings)[0]


def compare(run: Results, baseline: Path | None, settings: Settings) -> tuple[Gate, Results]:
    """As `judge_against`, with the baseline that it read: empty if there was none."""
    old = None
    try:
        old = locate_objects(read_baseline(baseline), baseline) if baseline else None
        gate = judge(run, old, settings)
    except InputError as error:
        gate = judge(run, None, settings)
        gate.error = str(error)
    if baseline:
        inside = baseline.resolve().is_relative_to(Path.cwd())
        # Results are shared and committed, so they hold no absolute path.
        shown = baseline.resolve().relative_to(Path.cwd()) if inside else baseline.resolve().name
        gate.baseline = str(shown)
    return gate, old or Results()


def _importance(finding: Finding) -> tuple[object, ...]:
    change = finding.change_percent
    return (
        not finding.blocks,
        VERDICTS.index(finding.verdict),
        -abs(change) if change is not None else float("-inf"),
        (finding.instance, finding.arch, finding.problem, finding.check),
    )


def _waive(findings: list[Finding], waivers: list[Waiver], today: date) -> list[str]:
    blocking = [finding for finding in findings if finding.verdict in BLOCKING_VERDICTS]
    notes = []
    for waiver in waivers:
        if waiver.expires < today:
            notes.append(f"The waiver “{waiver.reason}” expired on {waiver.expires}.")
            continue
        for finding in filter(waiver.covers, blocking):
            finding.waiver = f"{waiver.reason} (until {waiver.expires})"
    return notes


def _coverage_notes(pairing: Pairing, settings: Settings) -> list[str]:
    notes = []
    known = pairing.old_instances.keys()
    if known and known.isdisjoint(pairing.asked):
        notes.append("No instance of this run is in the baseline, so nothing was compared.")
    elif unasked := len(known - pairing.asked - pairing.removed):
        notes.append(f"Not asked of this run: {plural(unasked, 'result')} of the baseline.")
    counted = {name for record in pairing.run.benchmarks for name in record.counters}
    if counted and (unknown := sorted(settings.thresholds.counters.keys() - counted)):
        notes.append(f"Thresholds name counters that do not exist: {', '.join(unknown)}.")
    return notes
