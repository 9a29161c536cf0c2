"""`tilework select RESULTS`"""

import argparse
import itertools
import math
from pathlib import Path

from tilework.gate.verdicts import plural
from tilework.results.folder import BENCHMARKS, read_results
from tilework.selection.export import MARKS, selection_files
from tilework.selection.keep import deciding_results, smallest_set
from tilework.support.errors import InputError
from tilework.support.outputs import write_outputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, help="a results folder")
    parser.add_argument(
        "--within",
        type=percentage,
        default=5.0,
        metavar="PERCENT",
        help="how far the kept rows may fall behind the best on any problem (default: 5)",
    )
    parser.add_argument(
        "-o", "--out", type=Path, default="selection", help="a folder (default: %(default)s)"
    )


def percentage(text: str) -> float:
    value = float(text.strip().removesuffix("%"))
    if not 0 <= value < math.inf:
        raise ValueError(text)
    return value


def run(arguments: argparse.Namespace) -> int:
    results = read_results(arguments.results)
    served = deciding_results(results)
    setups = sorted({setup for setup, _ in served})
    if not setups:
        raise InputError("holds no timed or counted result", arguments.results / BENCHMARKS)
    selection = smallest_set(results, arguments.within)
    files = selection_files(results, selection)
    write_outputs(arguments.out, files, MARKS)
    for setup in setups:
        by = (
            "measured time" if setup.basis == "measured" else "instruction count, which is no speed"
        )
        print(f"{setup}: ranked by {by}.")
    print(
        f"Keeping {len(selection.kept):,} of {plural(selection.candidates, 'row')} stays within "
        f"{selection.within_percent:g}% of the best: {selection.worst_loss_percent:.1f}% behind at "
        f"worst, {selection.weighted_loss_percent:.1f}% on weighted average."
    )
    for setup, problem in itertools.product(setups, results.problems):
        if (setup, problem.name) not in served:
            print(f"{setup}: no instance has a result for {problem.name}.")
    if not selection.proven_smallest:
        print("The solver reached its time limit, so a smaller set may exist.")
    print(f"Wrote {', '.join(files)} in {arguments.out}.")
    return 0
