"""What a run covered and what it left out, so that a pass is not read as covering more."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from tilework.gate.matching import Pairing
from tilework.gate.settings import Thresholds
from tilework.gate.verdicts import because, listed, plural
from tilework.results.asked import asked_problems
from tilework.results.records import FAILING_STATUSES, BenchmarkRecord, InstanceRecord, Results
from tilework.results.winners import winner

_REASONS_SHOWN = 5
_CHANGES = {
    "device host": "changed in device and host code",
    "device": "changed in device code",
    "host": "changed in host code",
    "new": "new",
}
_LIMIT_NEEDED = re.compile(r"emulator_limit=(\d+)")


def coverage_notes(pairing: Pairing, limits: Thresholds) -> Iterator[str]:
    run = pairing.run
    scopes = [*(part.scope for part in pairing.parts), run.scope]
    yield from dict.fromkeys(note for scope in scopes for note in scope.notes)
    if any("changed_since" in scope.filters for scope in scopes):
        yield from _changes(run.instances)
    yield from _not_run(run.instances)
    yield from _unmeasured_problems(run)
    yield from _far_from_floor(pairing)
    yield from _baseline_notes(pairing)
    counted = {name for record in run.benchmarks for name in record.counters}
    if counted and (unknown := sorted(limits.counters.keys() - counted)):
        yield f"Thresholds name counters that do not exist: {', '.join(unknown)}."


def _changes(records: Sequence[InstanceRecord]) -> Iterator[str]:
    def change(record: InstanceRecord) -> str:
        if record.spared == "unchanged":
            return "the same in device and host code, so not checked again"
        if record.changed:
            return _CHANGES.get(record.changed, record.changed)
        return "the same in device and host code" if record.device_digest else "not built"

    if changes := Counter(map(change, records)):
        parts = "; ".join(f"{count:,} {what}" for what, count in changes.most_common())
        yield f"Of {plural(len(records), 'instance')} reached: {parts}."


def _not_run(records: Sequence[InstanceRecord]) -> Iterator[str]:
    if not any(record.status == "passed" or record.spared for record in records):
        return  # Then it is a finding.
    idle = [one for one in records if one.status == "not_run" and one.spared != "unchanged"]
    skipped = Counter((one.arch, one.reason) for one in idle if one.spared != "built")
    for (arch, reason), count in sorted(skipped.most_common(_REASONS_SHOWN)):
        yield because(f"{plural(count, 'instance')} did not run on {arch}", reason)
    if rest := sum(count for _, count in skipped.most_common()[_REASONS_SHOWN:]):
        yield f"{rest:,} more did not run; instances.csv has the reasons."
    if built := Counter(one.reason for one in idle if one.spared == "built"):
        what = f"Only built, and gated on resources: {plural(built.total(), 'instance')}"
        yield because(what + ", mostly because" * (len(built) > 1), built.most_common(1)[0][0])
    supported = {one.instance for one in records if one.status != "unsupported"}
    if nowhere := {one.instance: one.reason for one in records if one.instance not in supported}:
        name = min(nowhere)
        what = f"No architecture of this run supports {plural(len(nowhere), 'row')}, such as {name}"
        yield because(what, nowhere[name])
    usable = {one.arch for one in records if one.status != "unsupported"}
    refused = {one.arch: one.reason for one in records if one.arch not in usable}
    for arch, reason in sorted(refused.items()):
        yield because(f"Every row is unsupported on {arch}", reason)


def _unmeasured_problems(run: Results) -> Iterator[str]:
    if not any(one.status == "passed" for one in run.instances):
        return
    results: dict[str, list[BenchmarkRecord]] = {one.name: [] for one in asked_problems(run)}
    for record in run.benchmarks:
        results.setdefault(record.problem, []).append(record)
    limits_needed, others = {}, defaultdict(list)
    for name, records in results.items():
        if any(record.status in ("passed", *FAILING_STATUSES) for record in records):
            continue
        matches = filter(None, (_LIMIT_NEEDED.search(record.reason) for record in records))
        if needed := [int(match[1]) for match in matches]:
            limits_needed[name] = max(needed)
        elif idle := [record for record in records if record.status == "not_run"]:
            others[because("they did not run", idle[0].reason)].append(name)
        elif records:
            others[because("every instance refuses them", records[0].reason)].append(name)
        else:
            others["no instance that passed has their family and type"].append(name)
    causes = list(others.items())
    if limits_needed:
        least, most = min(limits_needed.values()), max(limits_needed.values())
        remedy = f"--config emulator_limit={least} admits "
        remedy += "them" if least == most else f"the smallest, and {most} all"
        causes.insert(0, (f"too large for the emulator; {remedy}", [*limits_needed]))
    for cause, names in causes[:_REASONS_SHOWN]:
        yield f"Problems not measured ({listed(names)}): {cause}."
    if rest := [name for _, names in causes[_REASONS_SHOWN:] for name in names]:
        yield f"Problems not measured ({listed(rest)}): benchmarks.csv has the reasons."


def _far_from_floor(pairing: Pairing) -> Iterator[str]:
    names = defaultdict(list)
    for (setup, problem), records in pairing.by_problem.items():
        if setup.device == "gpu" and winner(records).far_from_floor:
            names[setup.place].append(problem)
    for card, problems in sorted(names.items()):
        yield (
            f"On {card}, the best instance is behind the vendor's kernel and takes over twice "
            f"the modelled floor: {listed(problems)}."
        )


def _baseline_notes(pairing: Pairing) -> Iterator[str]:
    known, acceptance = pairing.old_instances.keys(), pairing.baseline.acceptance
    if known and pairing.asked and known.isdisjoint(pairing.asked | pairing.removed):
        yield "No instance of this run is in the baseline, so nothing was compared."
    elif unasked := known - pairing.asked - pairing.removed:
        yield f"Not asked of this run: {plural(len(unasked), 'result')} of the baseline."
    if acceptance and (allowed := acceptance.allowed_failures):
        what = f"The baseline was accepted with failures ({listed(allowed, 3)})"
        yield because(what, listed(allowed.values(), 3))
