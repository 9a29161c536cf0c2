"""Fill the page's template."""

from collections.abc import Sequence
from functools import cache
from importlib import resources

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tilework.gate import summary
from tilework.gate.verdicts import Gate, plural
from tilework.history.database import PastRun
from tilework.report import builds, figures, overview, speed, trends, unused
from tilework.report.instance_data import instance_data
from tilework.results.records import Results
from tilework.results.winners import contests


def render_report(results: Results, gate: Gate, past: Sequence[PastRun] = ()) -> str:
    entries = contests(results.benchmarks)
    return (
        _environment()
        .get_template("page.html")
        .render(
            results=results,
            gate=gate,
            headline=summary.headline(gate),
            explanation=summary.explanation(gate),
            changes=overview.changes(gate),
            grid=overview.status_grid(results),
            failures=overview.failures(results),
            timed=speed.timed_boards(results, entries),
            counted=speed.counted_board(results, entries),
            builds=builds.build_summary(results),
            unused=unused.unused(results),
            trends=trends.trends(results, past),
            data=instance_data(results, gate, entries),
        )
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("tilework.report", "assets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        figure=figures.figure,
        compact=figures.compact,
        duration=figures.duration,
        plural=plural,
        tile=figures.tile,
    )
    environment.globals["asset"] = _asset
    return environment


def _asset(name: str) -> Markup:
    return Markup((resources.files("tilework.report") / "assets" / name).read_text("utf-8"))
