"""Hold the winners of a search against those of all candidates, on the card that tuned them.

    ./run python benchmarks/tuned_search.py TUNED -o FOLDER

Both are timed in the second run, side by side. Exits 1 if a goal is missed.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean

from tilework.results.folder import read_results
from tilework.results.winners import by_problem, excess, winner, winners
from tilework.tuning.tables import PROBLEMS, RESULTS

SPEED_GOAL, BUILDS_GOAL = 0.97, 0.1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("tuned", type=Path)
    parser.add_argument("-o", "--out", type=Path, required=True)
    arguments = parser.parse_args()

    searched = read_results(arguments.tuned / RESULTS)
    archs = ",".join({each.arch for each in searched.instances})
    command = ["tune", arguments.tuned / PROBLEMS, "--archs", archs, "-o", arguments.out]
    command += ["--rounds", "1", "--budget", str(sys.maxsize)]
    status = subprocess.run([sys.executable, "-m", "tilework", *command]).returncode
    exhaustive = read_results(arguments.out / RESULTS)

    rivals, shares = by_problem(exhaustive.benchmarks), []
    for key, found in winners(searched.benchmarks).items():
        (again,) = (each for each in rivals[key] if each.instance == found.instance)
        shares.append(1 / (1 + excess(again, winner(rivals[key]))))
        print(f"{found.problem}: {shares[-1]:.3f} of the best of {len(rivals[key])}")
    builds, all_builds = len(searched.instances), len(exhaustive.instances)
    mean = geometric_mean(shares)
    print(f"{builds} of {all_builds} builds reach {mean:.3f}, at worst {min(shares):.3f}")
    return int(status != 0 or mean < SPEED_GOAL or builds > BUILDS_GOAL * all_builds)


if __name__ == "__main__":
    sys.exit(main())
