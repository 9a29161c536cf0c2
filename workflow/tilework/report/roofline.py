"""The roofline of one card, as inline SVG that follows the page's theme."""

import io
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import matplotlib as mpl
from markupsafe import Markup, escape
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, NullLocator

from tilework.model.architectures import ARCHITECTURES, Card
from tilework.results.records import BenchmarkRecord, ProblemRecord
from tilework.results.setups import Setup

# matplotlib draws in these placeholder colours, which then become the page's CSS variables.
_THEME = ["muted", "line", "surface", *(f"series-{index}" for index in range(6))]
_MUTED, _LINE, _SURFACE, *_SERIES = (f"#abcd{index:02x}" for index in range(len(_THEME)))
_MARKERS = "osD^vP"
_STYLE = {
    "svg.fonttype": "none",
    "font.size": 9,
    "text.parse_math": False,
    "text.color": _MUTED,
    "axes.labelcolor": _MUTED,
    "axes.edgecolor": _LINE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": _LINE,
    "grid.linewidth": 0.6,
    "xtick.color": _MUTED,
    "ytick.color": _MUTED,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
}


class _Point(NamedTuple):
    problem: ProblemRecord
    intensity: float
    tflops: float
    peer_tflops: float | None


def roofline(setup: Setup, winners: Sequence[tuple[ProblemRecord, BenchmarkRecord]]) -> Markup:
    points = [
        _Point(
            problem,
            best.flops / best.min_bytes,
            best.flops / best.time_us / 1e6,
            best.flops / best.peer_time_us / 1e6 if best.peer_time_us else None,
        )
        for problem, best in winners
        if best.flops and best.min_bytes and best.time_us
    ]
    if not points:
        return Markup()
    stream = io.StringIO()
    with mpl.rc_context({**_STYLE, "svg.hashsalt": str(setup)}):  # type: ignore[dict-item]
        figure = Figure(figsize=(6.6, 4.6))
        axes = figure.add_axes((0.09, 0.21, 0.9, 0.77), xscale="log", yscale="log")
        _draw_points(axes, points)
        intensities = [point.intensity for point in points]
        axes.set_xlim(min(intensities) / 2, max(intensities) * 2)
        if architecture := ARCHITECTURES.get(setup.arch):
            _draw_roofs(axes, architecture.card, {point.problem.dtype for point in points})
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(mpl.ticker.LogLocator(subs=(1, 3)))
            axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,g}"))
            axis.set_minor_locator(NullLocator())
        axes.set(xlabel="FLOP per byte that must be moved", ylabel="TFLOP/s")
        figure.savefig(stream, format="svg", transparent=True)
    return _inline(stream.getvalue(), points)


def _draw_points(axes: Axes, points: list[_Point]) -> None:
    families = list(dict.fromkeys(point.problem.family for point in points))
    legend = {}
    for index, point in enumerate(points):
        series = families.index(point.problem.family) % len(_SERIES)
        if point.peer_tflops:
            axes.plot([point.intensity] * 2, [point.tflops, point.peer_tflops], c=_MUTED, lw=0.6)
            (legend["vendor"],) = axes.plot(point.intensity, point.peer_tflops, "_", c=_MUTED, ms=7)
        (legend[point.problem.family],) = axes.plot(
            point.intensity,
            point.tflops,
            _MARKERS[series],
            color=_SERIES[series],
            markeredgecolor=_SURFACE,
            markeredgewidth=0.6,
            markersize=6.5,
            zorder=3,
            gid=f"point-{index}",
        )
    names = sorted(legend, key=lambda name: name == "vendor")
    handles: list[Line2D] = [legend[name] for name in names]
    axes.figure.legend(handles, names, loc="lower center", ncols=4, frameon=False, handletextpad=0)


def _draw_roofs(axes: Axes, card: Card, dtypes: set[str]) -> None:
    left, right = axes.get_xlim()
    roofs = defaultdict(list)
    for dtype in sorted(dtypes & card.peak_tflops.keys()):
        roofs[card.peak_tflops[dtype]].append(dtype)
    terabytes = card.memory_gb_s / 1000 if card.memory_gb_s else None
    for peak, names in roofs.items():
        ridge = min(max(peak / terabytes, left), right) if terabytes else left
        xs = [left, ridge, right]
        axes.plot(xs, [min(peak, x * terabytes) if terabytes else peak for x in xs], c=_MUTED, lw=1)
        height = min(peak, right * terabytes) if terabytes else peak
        label = f"{', '.join(names)} peak: {peak:,.0f}"
        axes.text(right, height * 1.04, label, ha="right", va="bottom", size=8)
    if roofs:
        axes.set_ylim(top=axes.get_ylim()[1] * 1.25)
        memory = f", {terabytes:g} TB/s" if terabytes else ""
        text = f"Roofs: {card.name} data sheet{memory}"
        axes.text(0.015, 0.985, text, transform=axes.transAxes, va="top", size=8)


def _inline(svg: str, points: list[_Point]) -> Markup:
    svg = svg[svg.index("<svg") :]
    svg = re.sub(r"<metadata>.*?</metadata>|<style.*?</style>", "", svg, flags=re.S)
    svg = re.sub(r' xmlns(:\w+)?="[^"]*"', "", svg, count=2)
    svg = re.sub(r"font(-family)?: [^;\"]*'[^;\"]*", _own_font, svg)
    svg = re.sub(r"#abcd0([0-8])", lambda match: f"var(--{_THEME[int(match[1])]})", svg)

    def with_title(match: re.Match[str]) -> str:
        point = points[int(match[1])]
        return f"<g><title>{escape(point.problem.name)}: {point.tflops:.4g} TFLOP/s</title>"

    return Markup(re.sub(r'<g id="point-(\d+)">', with_title, svg))


def _own_font(match: re.Match[str]) -> str:
    """Keep the size alone, so that the chart is set in the page's font."""
    size = re.search(r"[\d.]+px", match[0])
    return f"font-size: {size[0]}" if size else "font-family: inherit"
