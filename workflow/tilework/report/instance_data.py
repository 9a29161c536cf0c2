"""The JSON behind the table of instances, packed so that 10,000 of them make a small page."""

import json
from collections import defaultdict
from itertools import count

from markupsafe import Markup

from tilework.gate.verdicts import Finding, Gate
from tilework.report.speed import Entries
from tilework.results.folder import shortened
from tilework.results.records import BenchmarkRecord, InstanceRecord, Results, parse_words
from tilework.results.setups import Setup, setup_of
from tilework.results.winners import excess, winner

_TEXTS = ("instance", "family", "arch", "status", "device", "card", "compiler", "table", "source")
_NUMBERS = (
    *("stand_in", "line", "vgprs", "agprs", "sgprs", "lds_bytes", "spills", "scratch_bytes"),
    *("occupancy", "code_bytes"),
)
_COUNTERS = {
    "instructions": "Instructions",
    "matrix_cycles": "Matrix cycles",
    "global_read_bytes": "Bytes read",
    "lds_bank_conflicts": "Bank conflicts",
}

# What all instances share between them. Past that, each shows less and points to the CSV files.
_BENCHMARK_BUDGET = 100_000
_FINDING_BUDGET = 10_000
_LOG_BUDGET = 1_500_000
_PAGE_BUDGET = 11_000_000

_WON = -1.0

# How far a result is behind its problem's winner, and the result.
_Result = tuple[float, BenchmarkRecord]


def instance_data(results: Results, gate: Gate, entries: Entries) -> Markup:
    standings: dict[tuple[str, Setup], list[_Result]] = defaultdict(list)
    for (setup, _), records in entries.items():
        best = winner(records)
        for record in records:
            behind = _WON if record is best else excess(record, best)
            standings[record.instance, setup].append((behind, record))
    findings = defaultdict(list)
    for finding in gate.findings:
        findings[finding.instance, finding.arch].append(finding)

    for detail in (1, 0.2, 0):
        packer = _Packer(results.instances, detail)
        rows = [
            packer.row(
                r, standings.get((r.instance, setup_of(r)), []), findings[r.instance, r.arch]
            )
            for r in results.instances
        ]
        document = {"columns": packer.COLUMNS, "strings": list(packer.strings), "rows": rows}
        text = json.dumps(document, separators=(",", ":"), ensure_ascii=False)
        # Nothing else can end a script element early.
        text = text.replace("<", "\\u003c")
        if len(text.encode(errors="replace")) < _PAGE_BUDGET:
            break
    return Markup(text)


class _Packer:
    """Turns a record into a list in which each text is an index into one table of strings."""

    COLUMNS = {  # noqa: RUF012
        "texts": [*_TEXTS, "verdict", "reason", "first_wrong_element", "log"],
        "numbers": [*_NUMBERS, "compile_cpu_s", "wins", "problems", "tflops"],
        "lists": ["stated", "spec", "reproduce", "findings", "benchmarks"],
        "counters": list(_COUNTERS.values()),
    }

    def __init__(self, instances: list[InstanceRecord], detail: float) -> None:
        self.strings: dict[str, int] = defaultdict(count().__next__)
        self._benchmarks = int(detail * _BENCHMARK_BUDGET) // max(len(instances), 1)
        self._findings = int(detail * _FINDING_BUDGET) // max(len(instances), 1)
        logs = {record.log for record in instances}
        self._log = max(int(detail * _LOG_BUDGET) // max(len(logs), 1), 120)

    def row(
        self, record: InstanceRecord, results: list[_Result], findings: list[Finding]
    ) -> list[object]:
        index = self.strings.__getitem__
        results = sorted(results, key=lambda result: result[0])
        # Findings come worst first. A new problem does not make a known instance new.
        telling = [f for f in findings if f.verdict != "new" or f.check == "result"]
        remarks = [f for f in findings if f.message][: self._findings]
        texts = (record.reason, record.first_wrong_element, record.log)
        return [
            *(index(getattr(record, name)) for name in _TEXTS),
            index(telling[0].verdict if telling else ""),
            *(index(shortened(text, self._log)) for text in texts),
            *(getattr(record, name) for name in _NUMBERS),
            _rounded(record.compile_cpu_s),
            sum(behind == _WON for behind, _ in results),
            len(results),
            _rounded(max((result.tflops or 0 for _, result in results), default=0) or None),
            self._words(record.stated),
            self._words(record.spec),
            list(map(index, record.reproduce.split(" "))),
            [list(map(index, (f.verdict, f.basis, f.problem, f.message))) for f in remarks],
            [self._benchmark(*result) for result in results[: self._benchmarks]],
        ]

    def _words(self, text: str) -> list[int]:
        if "'" in text or '"' in text:
            return [self.strings[f"{key}={value}"] for key, value in parse_words(text).items()]
        return list(map(self.strings.__getitem__, text.split()))

    def _benchmark(self, behind: float, record: BenchmarkRecord) -> list[float | None]:
        if record.timed:
            figures = map(_rounded, (record.time_us, record.tflops, record.peer_time_us))
        else:
            figures = map(record.counters.get, _COUNTERS)
        return [
            self.strings[record.problem],
            None if behind == _WON else round(behind, 3),
            *figures,
        ]


def _rounded(value: float | None) -> float | None:
    return None if value is None else float(f"{value:.4g}")
