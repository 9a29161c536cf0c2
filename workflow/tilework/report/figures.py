"""Numbers and names as the report shows them."""

import re

ABSENT = "\N{EN DASH}"


def figure(value: float | None) -> str:
    """Whole numbers in full; others to about four digits."""
    if value is None:
        return ABSENT
    if isinstance(value, int) or abs(value) >= 1000:
        return f"{value:,.0f}"
    return f"{value:.1f}" if abs(value) >= 10 else f"{value:.2f}"


def compact(value: float) -> str:
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if value >= size * 0.9995:
            return f"{value / size:.3g}{suffix}"
    return f"{value:.3g}"


def duration(seconds: float) -> str:
    if seconds >= 7200:
        return f"{seconds / 3600:.1f} h"
    return f"{seconds / 60:.1f} min" if seconds >= 120 else f"{figure(float(seconds))} s"


def minute(timestamp: str) -> str:
    return timestamp[:16].replace("T", " ")


def tile(instance: str) -> str:
    """The tile shape in an instance's name, for cells too narrow for all of it."""
    shape = re.search(r"\d+x\d+x\d+", instance)
    return shape[0] if shape else instance
