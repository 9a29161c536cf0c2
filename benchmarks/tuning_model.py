"""Score the model that ranks instances on times that it was not fitted to, and fit its weights.

    ./run python benchmarks/tuning_model.py [RESULTS] [--tiles FILE] [--write]

FILE is a CSV file of f16 GEMMs timed on a gfx90a card, with the columns m, n, k, tile_m, tile_n,
tile_k, instruction and time_us. It scores the kept weights, and nothing is fitted to it.
Exits 1 if a goal is missed.
"""

import argparse
import json
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.optimize import least_squares
from scipy.stats import gmean

from tilework.model.architectures import ARCHITECTURES
from tilework.model.instance import instance_from_spec
from tilework.problems.api import make_problem
from tilework.results.folder import read_results
from tilework.results.records import BenchmarkRecord, Results
from tilework.results.winners import screening_cost
from tilework.support import paths
from tilework.support.atomic import replace_file
from tilework.tuning.prediction import ENGINES, WEIGHTS, engine_name, time_of, weights_of
from tilework.tuning.proposals import Offer
from tilework.tuning.search import Offers, search
from tilework.tuning.shapes import Shape
from tilework.tuning.shortlist import PROMISING, Candidate, Ranking
from tilework.tuning.work import Tiling, Work, count_work, work_of

FIRST_GOAL, FIVE_GOAL, TILES_GOAL = 0.90, 0.97, 0.92
FOLDS = 5
# A search builds a tenth of the instances, on the problems that have enough of them for that.
SEARCH_GOAL, SEARCHED_SHARE, FEWEST_INSTANCES = 0.97, 0.1, 30
COLUMNS = ["problem", "time_us", "traits", "engine", *Work._fields]
# Where the fit starts, and where a weight stays if the times say nothing of it.
PRIOR = Work(1, 1, 0.02, 0.005, 1, 1, 1, 0.02, 0.02, 0.02, 0.02, 0.05, 0.2, 1)
PULL_TO_PRIOR = 0.03
# An error that all instances of a problem share changes no rank, so most of it is forgiven.
FORGIVEN = 0.8

Weights = NDArray[np.float64]


def measured(folder: Path) -> pd.DataFrame:
    results = read_results(folder)
    specs = {(each.instance, each.arch): each.spec for each in results.instances}
    problems = {p.name: make_problem(p.family, p.dtype, p.text) for p in results.problems}
    rows = []
    for record in (each for each in results.benchmarks if each.timed and each.as_stated):
        instance = instance_from_spec(specs[record.instance, record.arch])
        work = work_of(instance, problems[record.problem])
        engine = ENGINES.index(engine_name(instance))
        rows.append((record.problem, screening_cost(record), instance.parameters(), engine, *work))
    return pd.DataFrame(rows, columns=COLUMNS)


def published(file: Path) -> pd.DataFrame:
    rows = []
    for row in pd.read_csv(file).to_dict("records"):
        m, n, k, *tile = (int(row[key]) for key in ("m", "n", "k", "tile_m", "tile_n", "tile_k"))
        waves = min(max(tile[0] * tile[1] // int(row["instruction"]) ** 2, 1), 4)
        tiling = Tiling(tile[0], tile[1], tile[2], "f16", in_bytes=2, out_bytes=2, waves=waves)
        size_bytes = 2 * (m * k + n * k + m * n)
        work = count_work([Shape(1, m, n, k)], size_bytes, tiling, ARCHITECTURES["gfx90a"])
        traits = {key: row[key] for key in ("tile_m", "tile_n", "tile_k", "instruction")}
        rows.append((f"{m}x{n}x{k}", row["time_us"], traits, 0, *work))
    return pd.DataFrame(rows, columns=COLUMNS)


def predicted(times: pd.DataFrame, weights: Weights) -> NDArray[np.float64]:
    return time_of(times[list(Work._fields)].to_numpy(float), weights[times["engine"].to_numpy()])


def fitted(times: pd.DataFrame) -> Weights:
    """Each problem counts alike, and within it the fast instances count most."""
    problem, actual = times["problem"].factorize()[0], times["time_us"].to_numpy()
    share = 1 / actual / np.bincount(problem, 1 / actual)[problem]
    prior = np.log(np.tile(PRIOR, len(ENGINES)))

    def by_engine(logarithms: NDArray[np.float64]) -> Weights:
        return np.exp(logarithms).reshape(len(ENGINES), -1)

    def residuals(logarithms: NDArray[np.float64]) -> NDArray[np.float64]:
        errors = np.log(predicted(times, by_engine(logarithms)) / actual)
        errors -= FORGIVEN * np.bincount(problem, share * errors)[problem]
        return np.concatenate([np.sqrt(share) * errors, PULL_TO_PRIOR * (logarithms - prior)])

    return by_engine(least_squares(residuals, prior, max_nfev=40).x)


def score(title: str, times: pd.DataFrame, picks: int) -> float:
    """The best time over that of the fastest of the model's first `picks`, by problem."""
    ranked = times.sort_values("modelled", kind="stable").groupby("problem")["time_us"]
    shares = ranked.min() / ranked.apply(lambda each: each.head(picks).min())
    mean = float(gmean(shares))
    print(f"{title}, {len(shares)} problems, best of {picks}: {mean:.3f}, worst {shares.min():.2f}")
    return mean


def score_promising(title: str, times: pd.DataFrame) -> None:
    first = times.groupby("problem")["modelled"].transform("min")
    promising = times[times["modelled"] <= PROMISING * first]
    best, found = (each.groupby("problem")["time_us"].min() for each in (times, promising))
    print(f"{title}, all promising: {gmean(best / found):.3f}, worst {(best / found).min():.2f}")


def replay(times: pd.DataFrame, rounds: int) -> float:
    """The best time of one problem over the best that a search of a few instances finds."""
    rows = list(times.sort_values("modelled", kind="stable").itertuples())
    # Stand-ins with all that a search reads, since published tiles are no instances of ours.
    problem = SimpleNamespace(name="", weight=1)
    candidates = [
        Candidate(row.modelled, Offer(str(place), row), SimpleNamespace(parameters=row.traits.copy))
        for place, row in enumerate(rows)
    ]

    def look_up(offers: Offers) -> Results:
        timed = partial(BenchmarkRecord, arch="", problem="", device="gpu")
        return Results(
            benchmarks=[timed(instance=o.name, time_us=o.row.time_us) for o in offers[""]]
        )

    budget = int(SEARCHED_SHARE * len(rows))
    found = search({"": [Ranking(problem, "", candidates)]}, budget, rounds, look_up)
    return times["time_us"].min() / min(each.time_us for each in found.benchmarks)


def score_search(title: str, times: pd.DataFrame, rounds: int) -> float:
    problems = [own for _, own in times.groupby("problem") if len(own) >= FEWEST_INSTANCES]
    shares = [replay(own, rounds) for own in problems]
    mean = float(gmean(shares))
    print(f"{title}, {len(shares)} problems, {rounds} rounds: {mean:.3f}, worst {min(shares):.2f}")
    return mean


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("results", type=Path, nargs="?", default=paths.ROOT / "reports/h100")
    parser.add_argument("--tiles", type=Path, metavar="FILE")
    parser.add_argument("--write", action="store_true", help="keep the fitted weights")
    arguments = parser.parse_args()

    times = measured(arguments.results)
    fold = times["problem"].factorize(sort=True)[0] % FOLDS
    for held_out in (fold == each for each in range(FOLDS)):
        times.loc[held_out, "modelled"] = predicted(times[held_out], fitted(times[~held_out]))
    met = [score("Held out", times, 1) >= FIRST_GOAL, score("Held out", times, 5) >= FIVE_GOAL]
    met += [score_search("Held out", times, rounds) >= SEARCH_GOAL for rounds in (1, 2)]
    score_promising("Held out", times)

    if arguments.write:
        rounded = (Work(*(float(f"{x:.3g}") for x in row))._asdict() for row in fitted(times))
        replace_file(WEIGHTS, json.dumps(dict(zip(ENGINES, rounded, strict=True)), indent=1) + "\n")
    if arguments.tiles:
        tiles = published(arguments.tiles)
        tiles["modelled"] = predicted(tiles, np.array([weights_of(name) for name in ENGINES]))
        met.append(score("Published tiles", tiles, 1) >= TILES_GOAL)
        score("Published tiles", tiles, 5)
        score_promising("Published tiles", tiles)
        met += [score_search("Published tiles", tiles, rounds) >= SEARCH_GOAL for rounds in (1, 2)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
