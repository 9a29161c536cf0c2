"""Gate a run: gather the findings, apply the waivers, and say what was not compared."""

from collections import Counter
from collections.abc import Collection, Iterator
from datetime import UTC, date, datetime
from pathlib import Path

from tilework.gate.benchmarks import benchmark_findings
from tilework.gate.best import problem_findings
from tilework.gate.flags import flag_changes
from tilework.gate.instances import instance_findings
from tilework.gate.matching import Key, Pairing, key_of
from tilework.gate.notes import coverage_notes
from tilework.gate.scope import deleted_tables
from tilework.gate.settings import Settings, Waiver
from tilework.gate.verdicts import BLOCKING_VERDICTS, VERDICTS, Finding, Gate, listed
from tilework.results.folder import INSTANCES, locate_objects, read_results
from tilework.results.records import FAILING_STATUSES, Results
from tilework.support.errors import InputError

_CAUSES = {
    "the compiler changed": "the changed compiler",
    "the flags changed": "the changed flags",
    "launches could overlap": "the changed way of timing",
}


def read_baseline(folder: Path) -> Results:
    baseline = read_results(folder)
    if baseline.acceptance and baseline.acceptance.from_revision:
        return baseline
    if not baseline.instances:
        raise InputError("holds no instance, so it cannot serve as a baseline", folder / INSTANCES)
    # What failed has no figures, so anything would pass against it.
    if baseline.acceptance is None and (failed := failed_instances(baseline)):
        raise InputError(
            f"is a run with failures ({listed((name for name, _ in failed), 2)}), so it is no "
            "baseline; `tilework baseline accept --allow-failures REASON` makes one from it",
            folder,
        )
    return baseline


def failed_instances(results: Results) -> set[Key]:
    """In a build, a check or a benchmark."""
    return {key_of(r) for r in results.instances if r.status in FAILING_STATUSES} | {
        key_of(r) for r in results.benchmarks if r.status in FAILING_STATUSES
    }


def judge(
    run: Results,
    baseline: Results | None,
    settings: Settings | None = None,
    today: date | None = None,
    *,
    deleted: Collection[str] = (),
) -> Gate:
    """With no baseline, only failures and lost results count. `deleted` tables are off the disk."""
    settings = settings or Settings()
    pairing, limits = Pairing(run, baseline or Results(), deleted), settings.thresholds
    findings = [
        *instance_findings(pairing),
        *benchmark_findings(pairing, limits),
        *problem_findings(pairing, limits),
    ]
    if baseline is None:
        findings = [finding for finding in findings if finding.verdict != "new"]
    _locate(findings, pairing)
    expired = _waive(findings, settings.waivers, today or datetime.now(UTC).date())
    findings.sort(key=_importance)
    failed, acceptance = failed_instances(run), pairing.baseline.acceptance
    differences = sorted([*pairing.differences, *flag_changes(run, pairing.baseline)])
    return Gate(
        baseline_commit=pairing.baseline.provenance.commit,
        baseline_is_revision=bool(acceptance and acceptance.from_revision),
        instances_passed=sum(
            r.status == "passed" and key_of(r) not in failed for r in run.instances
        ),
        instances_spared=dict(Counter(str(r.spared) for r in run.instances if r.spared)),
        differences=differences,
        notes=[
            *_likely_causes(findings, differences),
            *_inherited_failures(findings),
            *coverage_notes(pairing, limits),
            *expired,
        ],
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
        gate = judge(run, old, settings, deleted=deleted_tables(run, old) if old else ())
    except InputError as error:
        gate = judge(run, None, settings)
        gate.error = str(error)
    if baseline:
        inside = baseline.resolve().is_relative_to(Path.cwd())
        # Results are shared and committed, so they hold no absolute path.
        shown = baseline.resolve().relative_to(Path.cwd()) if inside else baseline.resolve().name
        gate.baseline = str(shown)
    return gate, old or Results()


def _locate(findings: list[Finding], pairing: Pairing) -> None:
    """Say where each instance that needs a look is stated."""
    for finding in (finding for finding in findings if finding.verdict not in ("same", "new")):
        key = (finding.instance, finding.arch)
        if records := pairing.instances.get(key) or pairing.old_instances.get(key):
            record = records[0]
            finding.table, finding.line, finding.title = record.table, record.line, record.title


def _likely_causes(findings: list[Finding], differences: list[str]) -> Iterator[str]:
    causes = [cause for sign, cause in _CAUSES.items() if any(sign in d for d in differences)]
    if causes and any(f.blocks and f.verdict != "missing" and not f.inherited for f in findings):
        yield f"A likely cause: {' and '.join(causes)}."


def _inherited_failures(findings: list[Finding]) -> Iterator[str]:
    if count := sum(finding.blocks and finding.inherited for finding in findings):
        yield (
            f"The baseline has {count:,} of these failures too. A waiver with `inherited: true` "
            "lets those pass, and no new one."
        )


def _importance(finding: Finding) -> tuple[object, ...]:
    change = finding.change_percent
    return (
        not finding.blocks,
        finding.inherited,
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
