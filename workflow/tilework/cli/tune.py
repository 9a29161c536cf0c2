"""`tilework tune PROBLEMS... --archs LIST -o DIR`"""

import argparse
import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tilework.build.native import host_library
from tilework.gate.verdicts import plural
from tilework.model.architectures import architecture_names
from tilework.problems.api import Problem, load_problems, problem_files
from tilework.results.destination import REPORT
from tilework.results.folder import read_results
from tilework.results.records import FAILING_STATUSES, Results
from tilework.runtime.cards import present_cards
from tilework.support import paths
from tilework.support.errors import InputError
from tilework.support.outputs import check_output, write_outputs
from tilework.tables.reader import load_rows, table_files
from tilework.tuning import package, tables
from tilework.tuning.choice import Choice, choose
from tilework.tuning.ck_library import SOURCES, CkLibrary
from tilework.tuning.proposals import proposals, with_defaults
from tilework.tuning.search import Offers, all_promising, search
from tilework.tuning.shortlist import Ranking, rank

_BUILDS_PER_PROBLEM = 5
# Each round times all the candidates so far again.
_ROUNDS_ON_A_CARD = 2
# A candidate that is so many times slower than the best is timed only once.
_CUTOFF = 1.5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problems", type=Path, nargs="+", help="logs, problem lists or folders")
    parser.add_argument("--archs", required=True, metavar="LIST", help="such as gfx942,gfx1100")
    parser.add_argument(
        "--budget",
        type=positive_number,
        metavar="BUILDS",
        help=f"for each architecture (default: up to {_BUILDS_PER_PROBLEM} for each problem)",
    )
    parser.add_argument(
        "--rounds",
        type=positive_number,
        help=f"that share the budget (default: {_ROUNDS_ON_A_CARD} with a card or a profile, or 1)",
    )
    parser.add_argument(
        "--tables", type=Path, nargs="+", default=[], help="rows to try beside tilework's own"
    )
    parser.add_argument(
        "--ck",
        type=Path,
        metavar="CHECKOUT",
        help="try this checkout's own instances instead; --tables then names some of its sources",
    )
    parser.add_argument(
        "--narrow-splits",
        action="store_true",
        help="with --ck: split K even where the splits are added in 16 bits, which loses accuracy",
    )
    parser.add_argument("--cores", default="all", help="for the workflow (default: %(default)s)")
    parser.add_argument("--profile", help="for the workflow, such as slurm")
    parser.add_argument(
        "-o", "--out", type=Path, default="tuned", help="a folder (default: %(default)s)"
    )


def positive_number(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    archs, out = architecture_names(arguments.archs), arguments.out
    if arguments.narrow_splits and not arguments.ck:
        raise InputError("--narrow-splits is for CK's instances, so it needs --ck")
    problems = [with_defaults(each) for each in load_problems(arguments.problems)]
    own_tables = [] if arguments.ck else arguments.tables
    inputs = [*problem_files(arguments.problems), *table_files(own_tables)]
    for name, mark in tables.MARKS.items():
        check_output(out / name, mark, inputs)

    # Ranking needs it first, and would build it on one core.
    host_library(threads=_local_cores(arguments.cores))
    library_of = partial(CkLibrary, narrow_splits=arguments.narrow_splits)
    ck = library_of(arguments.ck, arguments.tables, archs) if arguments.ck else None
    for note in ck.notes if ck else ():
        print(note)
    ranking_of = ck.rank if ck else _ranker(own_tables)
    rankings = {arch: [ranking_of(problem, arch) for problem in problems] for arch in archs}
    if not any(each.candidates for own in rankings.values() for each in own):
        first = rankings[archs[0]][0]
        raise InputError(f"no problem can be served; {first.problem.name}: {first.reason}")

    budget = arguments.budget or _BUILDS_PER_PROBLEM * len(problems)
    promising = None if arguments.budget else all_promising(rankings, budget)
    refines = _may_measure(arguments, archs) and not promising
    rounds = arguments.rounds or (_ROUNDS_ON_A_CARD if refines else 1)
    run_round = partial(_run_workflow, arguments, problems)
    try:
        results = search(promising or rankings, budget, rounds, run_round)
    except subprocess.CalledProcessError as stopped:  # The workflow has said why.
        return stopped.returncode
    choices = [choose(ranking, results) for arch in archs for ranking in rankings[arch]]
    package.write_package(out / package.NAME, choices, out / tables.RESULTS)
    write_outputs(out, tables.result_tables(choices), tables.MARKS)
    if ck:
        ck.write_sources(out / SOURCES, [(each.offer, each.arch) for each in choices if each.offer])
    _print_summary(choices, out)
    statuses = {r.status for records in (results.instances, results.benchmarks) for r in records}
    is_whole = statuses.isdisjoint(FAILING_STATUSES) and all(each.record for each in choices)
    return 0 if is_whole else 1


def _local_cores(cores: str) -> int:
    here = len(os.sched_getaffinity(0))
    return max(min(int(cores), here), 1) if cores.isdecimal() else here


def _ranker(own_tables: Sequence[Path]) -> Callable[[Problem, str], Ranking]:
    rows = load_rows([*sorted(paths.INSTANCE_TABLES.glob("*.csv")), *own_tables])
    return lambda problem, arch: rank(problem, arch, proposals(problem, arch, rows))


def _may_measure(arguments: argparse.Namespace, archs: Sequence[str]) -> bool:
    return bool(arguments.profile or {*archs} & {*present_cards()})


def _run_workflow(
    arguments: argparse.Namespace, problems: Sequence[Problem], offers: Offers
) -> Results:
    out = arguments.out
    write_outputs(out, tables.input_tables(problems, offers), tables.MARKS)
    config = {
        "tables": [str(out / tables.CANDIDATES)],
        "problems": [str(out / tables.PROBLEMS)],
        "archs": [arch for arch in offers if offers[arch]],
        "out": str(out / tables.RESULTS),
        "baseline": "none",
        "cutoff": _CUTOFF,
        "timing": "brief",
        **({"ck": str(arguments.ck)} if arguments.ck else {}),
    }
    command = [sys.executable, "-P", "-m", "tilework", "run", "report", "--cores", arguments.cores]
    command += ["--profile", arguments.profile] if arguments.profile else []
    # As JSON, which Snakemake reads as YAML, a comma in a path stays part of it.
    command += ["--config", *(f"{key}={json.dumps(value)}" for key, value in config.items())]
    subprocess.run(command, check=True)
    return read_results(out / tables.RESULTS)


def _print_summary(choices: Sequence[Choice], out: Path) -> None:
    served = Counter((each.arch, each.basis) for each in choices if each.record)
    for (arch, basis), count in served.items():
        verified = sum(
            each.verified for each in choices if (each.arch, each.basis) == (arch, basis)
        )
        print(
            f"{arch}: {plural(count, 'winner')} by {basis} time, {verified} verified at full size."
        )
    for choice in (each for each in choices if each.record is None):
        print(f"{choice.arch}: nothing serves {choice.problem.name}: {choice.reason}")
    report = f"{tables.RESULTS}/{REPORT}"
    print(f"Wrote {tables.BEST}, {tables.KEEP}, {report} and {package.NAME} in {out}.")
