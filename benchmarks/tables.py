"""CPU time to lint, and to load and resolve, 10,000 distinct rows.

Run as `./run python benchmarks/tables.py`. Each figure is a whole process, start-up included.
"""

import itertools
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tilework.support.cells import cell_text
from tilework.tables.api import resolve, row_from_cells, write_table
from tilework.tables.sampling import random_rows

ROWS = 10_000
RUNS = 3
RESOLVE = """
import sys
from tilework.tables.api import load_rows, resolve
for row in load_rows([sys.argv[1]]):
    for arch in ("gfx90a", "gfx942", "gfx1100", "gfx928"):
        resolve(row, arch).instance
"""


def short_rows() -> Iterator[dict[str, str]]:
    """Nine columns, so that nearly everything is derived. Tiles past the LDS limit are errors."""
    sides = ("32", "64", "96", "128", "160", "192", "256")
    for family, dtype, a_layout, b_layout, m, n, k in itertools.product(
        ("gemm", "grouped_gemm", "contraction"),
        ("f16", "bf16", "f32", "f64", "s8"),
        ("row", "col"),
        ("row", "col"),
        sides,
        sides,
        ("16", "32", "64", "128"),
    ):
        yield {
            **{"family": family, "a_type": dtype, "b_type": dtype, "out_type": dtype},
            **{"a_layout": a_layout, "b_layout": b_layout, "tile_m": m, "tile_n": n, "tile_k": k},
        }


def full_rows() -> Iterator[dict[str, str]]:
    """Every column stated, as after an import, on 1,000 tunings that share nothing by design."""
    for row in itertools.islice(random_rows("gemm", "gfx90a", seed=0), 1000):
        values = resolve(row, "gfx90a").values()
        cells = row_from_cells({key: cell_text(value) for key, value in values.items()}).cells()
        for copy, padding in enumerate(("none", "m", "n", "k", "mn") * 2):
            yield cells | {"padding": padding, "family": "gemm", "two_stage": str(copy < 5)}


def distinct_tiles() -> Iterator[dict[str, str]]:
    """The worst case: no two rows share a tile, so no search for defaults is shared."""
    sides = range(16, 416, 16)
    for tile in itertools.product(sides, sides, range(16, 272, 16)):
        sizes = zip(("tile_m", "tile_n", "tile_k"), map(str, tile), strict=True)
        yield {"family": "gemm", "a_type": "f16", **dict(sizes)}


def cpu_seconds(*arguments: str) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    samples = []
    for _ in range(RUNS):
        before = used()
        done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
        if done.stderr:
            raise SystemExit(done.stderr)
        samples.append(used() - before)
    return statistics.median(samples)


def main() -> None:
    print(f"--help: {cpu_seconds('-m', 'tilework', '--help'):.2f} s")
    print(f"lint --help: {cpu_seconds('-m', 'tilework', 'lint', '--help'):.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        for rows in (short_rows, full_rows, distinct_tiles):
            table = Path(folder) / f"{rows.__name__}.csv"
            write_table(itertools.islice(rows(), ROWS), table)
            lint = cpu_seconds("-m", "tilework", "lint", str(table))
            instances = cpu_seconds("-c", RESOLVE, str(table))
            print(f"{rows.__name__}: lint {lint:.2f} s, resolved for 4 {instances:.2f} s")


if __name__ == "__main__":
    main()
