"""Check a seeded sample of CK's library on the emulator, with every interface that has an adapter.

    python benchmarks/ck_sample.py CHECKOUT FOLDER [--instances 150] [--seed 0] [--cores 1]

Only the sampled sources are listed. The table and the run's results go in FOLDER.
"""

import argparse
import itertools
import random
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pandas as pd

from tilework.backends.ck.checkout import Checkout
from tilework.backends.ck.interfaces import ADAPTERS
from tilework.backends.ck.listing import ListedRow, list_library
from tilework.backends.ck.sources import USUAL_ARCHS, is_built_for, sources_in
from tilework.backends.protocol import Target
from tilework.tables.writer import write_table

LIBRARY = "library/src/tensor_operation_instance/gpu"
# Two instances of a source share the time for its headers.
PER_SOURCE, SOURCES_PER_INTERFACE = 2, 2
_INTERFACE = re.compile(rf"\b({'|'.join(ADAPTERS)})\s*<")


def shuffled_sources(checkout: Checkout, generator: random.Random) -> dict[str, list[str]]:
    """By the interface that each names."""
    sources = sources_in(checkout, checkout.root / LIBRARY)
    by_interface = defaultdict(list)
    for source in generator.sample(sources, len(sources)):
        if named := _INTERFACE.search(checkout.read(source).decode(errors="replace")):
            by_interface[named[1]].append(source)
    return by_interface


def runs_on(checkout: Checkout, source: str, arch: str) -> bool:
    """CK builds its XDL templates for gfx11 too, but nearly all of them decline to run there."""
    return is_built_for(checkout, source, arch) and (arch.startswith("gfx9") or "xdl" not in source)


def sample(checkout: Checkout, count: int, seed: int, cores: int) -> list[ListedRow]:
    generator = random.Random(seed)
    unused = shuffled_sources(checkout, generator)
    wanted = sorted(unused) * SOURCES_PER_INTERFACE
    weights = [len(sources) for sources in unused.values()]
    wanted += generator.choices(list(unused), weights, k=count // PER_SOURCE - len(wanted))
    archs = itertools.cycle(USUAL_ARCHS)
    rows: list[ListedRow] = []
    while wanted := [interface for interface in wanted if unused[interface]]:
        drawn: dict[str, dict[str, str]] = defaultdict(dict)
        for interface in sorted(wanted):
            source = unused[interface].pop()
            turns = itertools.islice(archs, len(USUAL_ARCHS))
            arch = next((each for each in turns if runs_on(checkout, source, each)), "gfx942")
            drawn[arch][source] = interface
        wanted = []
        for arch, interfaces in drawn.items():
            target = Target(arch=arch, ck=checkout.root)
            library = list_library(checkout, list(interfaces), [target], cores)
            listed = [row for row in library.rows if isinstance(row, ListedRow)]
            for source, interface in interfaces.items():
                own = {row.ck_name: row for row in listed if row.instance_file == source}
                if len(own) < PER_SOURCE:
                    wanted.append(interface)
                else:
                    rows += generator.sample(list(own.values()), PER_SOURCE)
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--instances", type=int, default=150)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cores", type=int, default=1)
    arguments = parser.parse_args()

    checkout, table = Checkout(arguments.checkout), arguments.folder / "sample.csv"
    out = arguments.folder / "results"
    rows = sample(checkout, arguments.instances, arguments.seed, arguments.cores)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    write_table((row.cells() for row in rows), table)
    config = [f"ck={checkout.root}", f"tables={table}", f"out={out}", "device=emulator"]
    config += [f"archs={','.join(USUAL_ARCHS)}", "tier=full", "problems=none"]
    command = ["tilework", "run", "report", "--cores", str(arguments.cores), "--config", *config]
    subprocess.run(command, check=False)

    results = pd.read_csv(out / "instances.csv").query("backend == 'ck'")
    interfaces = {row.ck_name: row.instance.interface_name for row in rows}
    interface = results["instance"].map(interfaces).rename("interface")
    print(pd.crosstab(interface, [results["status"], results["arch"]]).to_string())
    others = results.query("status != 'passed'")
    for row in others.itertuples():
        print(f"{row.instance} on {row.arch}: {row.status}: {row.reason}")
    # Two sources may register the same instance.
    distinct = {(row.ck_name, row.cells()["archs"]) for row in rows}
    return int(not others.empty or len(results) < len(distinct))


if __name__ == "__main__":
    sys.exit(main())
