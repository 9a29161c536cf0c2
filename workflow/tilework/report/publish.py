"""A run's last step: gate it, draw its report, and write its folder in one go."""

from dataclasses import dataclass
from pathlib import Path

from tilework.gate.judge import compare
from tilework.gate.settings import load_settings
from tilework.gate.store import gate_json, junit_with_gate
from tilework.gate.summary import markdown, terminal_text
from tilework.gate.verdicts import Gate
from tilework.history.database import PastRun, add_run, read_runs
from tilework.report.machine_code.loops import with_main_loops
from tilework.report.page import render_report
from tilework.report.trends import RUNS_SHOWN
from tilework.results.destination import check_destination
from tilework.results.folder import GATE, JUNIT, REPORT, SUMMARY, normalised, write_results
from tilework.results.records import Results
from tilework.support.errors import InputError


@dataclass(frozen=True, slots=True)
class Published:
    gate: Gate
    exit_status: int
    text: str


def publish(
    results: Results,
    out: Path,
    baseline: Path | None = None,
    settings: Path | None = None,
    history: Path | None = None,
) -> Published:
    """A damaged baseline or history gives exit status 2, but never costs the run its results."""
    check_apart(out, baseline)
    check_destination(out, (settings, history))
    results = normalised(results)
    gate, old = compare(results, baseline, load_settings(settings))
    results, old = with_main_loops(results, old)
    past: list[PastRun] = []
    history_error = ""
    if history:
        try:
            add_run(history, results)
            past = read_runs(history, RUNS_SHOWN)
        except InputError as error:
            history_error = f"\n  The run was not added to the history: {error}"
    write_results(results, out, verdict_files(results, gate, past, old, out))
    text = f"{terminal_text(gate)}{history_error}\nReport: {out / REPORT}"
    return Published(gate, 2 if history_error else gate.exit_status, text)


def check_apart(out: Path, baseline: Path | None) -> None:
    if baseline and out.resolve() == baseline.resolve():
        cause = "the results would overwrite the baseline; use `tilework baseline accept` for that"
        raise InputError(cause, out)


def verdict_files(
    results: Results,
    gate: Gate,
    past: list[PastRun],
    baseline: Results | None = None,
    out: Path | None = None,
) -> dict[str, str]:
    return {
        GATE: gate_json(gate),
        JUNIT: junit_with_gate(results.junit, gate),
        SUMMARY: markdown(gate),
        REPORT: render_report(results, gate, past, baseline, out),
    }
