"""Fill the page's template."""

from collections.abc import Sequence
from functools import cache
from importlib import resources
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tilework.gate import summary
from tilework.gate.verdicts import Gate, plural
from tilework.history.database import PastRun
from tilework.report import builds, figures, overview, speed
from tilework.report.crashes import with_crashes_failed
from tilework.report.idle_lines import idle_lines
from tilework.report.machine_code.changes import code_changes
from tilework.report.page_data import data_blocks
from tilework.report.pairs import pair_up
from tilework.report.sources import source_links
from tilework.report.trends import trends
from tilework.report.unserved import unserved
from tilework.results.addresses import address
from tilework.results.asked import asked_problems
from tilework.results.records import Results
from tilework.results.setups import setup_of
from tilework.results.winners import by_problem


def render_report(
    results: Results,
    gate: Gate,
    past: Sequence[PastRun] = (),
    baseline: Results | None = None,
    folder: Path | None = None,
) -> str:
    """`folder` is where the page will lie, for its links to the tables."""
    history = trends(results, past)
    results, baseline = with_crashes_failed(results), baseline or Results()
    entries, pairs = by_problem(results.benchmarks), pair_up(results, baseline)
    links = source_links(results, folder)
    return (
        _environment()
        .get_template("page.html")
        .render(
            results=results,
            titles={record.instance: record.title for record in results.instances},
            gate=gate,
            headline=summary.headline(gate),
            explanation=summary.explanation(gate),
            changes=overview.changes(gate),
            code=code_changes(pairs, results, baseline, gate),
            grid=overview.status_grid(results),
            failures=overview.failures(results),
            timed=speed.timed_boards(results, entries),
            counted=speed.counted_board(results, entries),
            builds=builds.build_summary(results),
            idle=idle_lines(results),
            problems=asked_problems(results),
            unserved=unserved(results),
            trends=history,
            links=links,
            data=data_blocks(results, baseline, pairs, entries, gate, history.runs, links),
        )
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("tilework.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        figure=figures.figure,
        compact=figures.compact,
        duration=figures.duration,
        minute=figures.minute,
        plural=plural,
        tile=figures.tile,
        setup=setup_of,
    )
    environment.globals.update(inline=_inline, address=address)
    return environment


def _inline(name: str) -> Markup:
    return Markup((resources.files("tilework.report") / name).read_text("utf-8"))
