"""The instances, as the page's scripts take them: first for the table, then in full."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from tilework.gate.verdicts import Finding, Gate
from tilework.report.embedding import columns, rounded
from tilework.report.machine_code.loops import loop_key
from tilework.results.folder import shortened
from tilework.results.records import BenchmarkRecord, InstanceRecord, parse_words
from tilework.results.setups import Setup, setup_of
from tilework.results.winners import ProblemKey, screening_cost, winner

_FIELDS = (
    *("instance", "title", "family", "arch", "backend", "status", "spared", "device", "card"),
    *("stand_in", "compiler", "table", "line", "source", "vgprs", "agprs", "sgprs", "lds_bytes"),
    *("spills", "scratch_bytes", "occupancy", "code_bytes"),
)
# Characters that all instances share. Past that, each shows less, and instances.csv has the rest.
_REASON_BUDGET = 1_000_000
_LOG_BUDGET = 2_000_000
_FINDING_BUDGET = 30_000
_LEAST_CHARACTERS = 120


def table_rows(
    records: Sequence[InstanceRecord],
    entries: Mapping[ProblemKey, list[BenchmarkRecord]],
    gate: Gate,
    code_states: Sequence[str],
) -> dict[str, object]:
    wins: Counter[tuple[str, Setup]] = Counter()
    problems: Counter[tuple[str, Setup]] = Counter()
    tflops: dict[tuple[str, Setup], float] = defaultdict(float)
    for (setup, _), runs in entries.items():
        wins[winner(runs).instance, setup] += 1
        for run in runs:
            problems[run.instance, setup] += 1
            if run.tflops and run.time_us:
                # From screening, the one stage that every instance went through.
                rate = run.tflops * run.time_us / (screening_cost(run) or run.time_us)
                tflops[run.instance, setup] = max(rate, tflops[run.instance, setup])
    # Findings come worst first. A new problem does not make a known instance new.
    telling = (f for f in reversed(gate.findings) if f.verdict != "new" or f.check == "result")
    verdicts = {(finding.instance, finding.arch): finding.verdict for finding in telling}
    rows = plain_rows(records)
    for row, record, state in zip(rows, records, code_states, strict=True):
        key = record.instance, setup_of(record)
        row.update(
            verdict=verdicts.get((record.instance, record.arch), ""),
            code=state,
            wins=wins[key],
            problems=problems[key],
            tflops=rounded(tflops.get(key)),
        )
    return columns(rows)


def plain_rows(records: Sequence[InstanceRecord]) -> list[dict[str, object]]:
    """What the run and its baseline both say of an instance."""
    limit = _share(_REASON_BUDGET, {record.reason for record in records})
    return [
        {
            **{name: getattr(record, name) for name in _FIELDS},
            "compile_cpu_s": rounded(record.compile_cpu_s),
            "reason": shortened(record.reason, limit),
            "traits": _one_a_line(record.spec),
        }
        for record in records
    ]


def detail_rows(
    records: Sequence[InstanceRecord], gate: Gate, loops: Mapping[str, str]
) -> dict[str, object]:
    findings: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in gate.findings:
        if finding.message:
            findings[finding.instance, finding.arch].append(finding)
    most_findings = max(_FINDING_BUDGET // max(len(findings), 1), 1)
    log_limit = _share(_LOG_BUDGET, {record.log for record in records})
    limit = _share(_REASON_BUDGET, {record.first_wrong_element for record in records})
    cases_limit = _share(_REASON_BUDGET, {record.failed_cases for record in records})
    return columns(
        [
            {
                "stated": _one_a_line(record.stated),
                "first_wrong_element": shortened(record.first_wrong_element, limit),
                "failed_cases": shortened(record.failed_cases, cases_limit),
                "log": shortened(record.log, log_limit),
                "reproduce": record.reproduce,
                "loop": loops.get(loop_key(record), ""),
                "findings": [
                    (finding.verdict, finding.basis, finding.problem, finding.message)
                    for finding in findings.get((record.instance, record.arch), [])[:most_findings]
                ],
            }
            for record in records
        ]
    )


def _share(budget: int, texts: set[str]) -> int:
    return max(budget // max(len(texts), 1), _LEAST_CHARACTERS)


def _one_a_line(words: str) -> str:
    """Without the name and the architecture, so that a row's instances share the text."""
    if "'" in words or '"' in words:
        pairs = [f"{key}={value}".replace("\n", " ") for key, value in parse_words(words).items()]
    else:
        pairs = words.split()
    first = [pair for pair in pairs[:3] if not pair.startswith(("name=", "arch="))]
    return "\n".join((*first, *pairs[3:]))
