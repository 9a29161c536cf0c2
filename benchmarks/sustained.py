"""Time each problem's winner and its peer again, in samples long enough for the clock to settle.

The benchmark job alternates every 2 ms, so both sides run at one clock. On a card that is short
of power, a hungry kernel then slows its rival too. Here each side pays for its own power.

    python benchmarks/sustained.py RESULTS > sustained.csv
"""

import argparse
import csv
import sys
from pathlib import Path

from tilework.benchmark.rounds import Pace, Paces
from tilework.benchmark.search import Search
from tilework.benchmark.timer import Timer
from tilework.benchmark.vendor import find_vendor
from tilework.model.instance import instance_from_spec
from tilework.problems.api import make_problem
from tilework.results.folder import read_results
from tilework.runtime.host import Device


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("results", type=Path, help="a results folder with its code objects")
    parser.add_argument("--arch", default="sm_90")
    parser.add_argument("--sample-ms", type=float, default=100)
    parser.add_argument("--only-problems", nargs="+", metavar="NAME")
    options = parser.parse_args()

    results = read_results(options.results)
    built = {one.instance: one for one in results.instances if one.arch == options.arch}
    finalists = [b for b in results.benchmarks if b.finalist and b.arch == options.arch]
    make_vendor, device = find_vendor(options.arch), Device(options.arch)
    timer, paces = Timer(device), Paces(final=Pace(1000 * options.sample_ms, 0, 0))
    search = Search(timer, make_vendor and make_vendor(timer), paces)
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(["problem", "instance", "time_us", "peer", "peer_time_us"])
    for problem in results.problems:
        own = [record for record in finalists if record.problem == problem.name]
        if not own or problem.name not in (options.only_problems or [problem.name]):
            continue
        winner = built[min(own, key=lambda record: record.time_us or 0).instance]
        kernel = device.load(instance_from_spec(winner.spec), options.results / winner.code_object)
        [again] = search.run(make_problem(problem.family, problem.dtype, problem.text), [kernel])
        times = [time_us and round(time_us, 2) for time_us in (again.time_us, again.peer_time_us)]
        table.writerow([problem.name, again.instance, times[0], again.peer, times[1]])
        sys.stdout.flush()


if __name__ == "__main__":
    main()
