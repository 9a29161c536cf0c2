"""Print a problem list drawn over all families, types, layouts and alignments.

./run python benchmarks/draw_problems.py --seed 1 > drawn.csv
"""

import argparse
import csv
import itertools
import math
import random
import sys

from tilework.problems.api import Problem, make_problem

# In turn, so that every list has the same mix.
FAMILIES = (
    *("gemm", "conv_fwd", "contraction", "gemm", "conv_bwd_data"),
    *("grouped_gemm", "gemm", "conv_bwd_weight"),
)
TYPE_WEIGHTS = {"f16": 4, "bf16": 4, "f32": 2, "f64": 1, "s8": 1}
# Large enough to outlast a launch, and small enough to time hundreds of instances on.
OPERATIONS = (1e8, 1e11)
BYTES = (4e6, 4e8)


class Draw(random.Random):
    def length(self, least: int, most: int) -> int:
        """Even on a logarithmic scale. A quarter have no alignment."""
        length = math.exp(self.uniform(math.log(least), math.log(most)))
        multiple = self.choice((1, 8, 32, 64))
        return math.ceil(length / multiple) * multiple if length > 8 else round(length)

    def layouts(self) -> str:
        return f"a={self.choice(('row', 'row', 'col'))} b={self.choice(('row', 'col'))}"

    def gemm(self) -> str:
        m, n, k = self.length(1, 32768), self.length(64, 16384), self.length(32, 16384)
        batch = self.choice((1, 1, 1, self.length(2, 256)))
        return f"m={m} n={n} k={k} batch={batch} {self.layouts()}"

    def grouped_gemm(self) -> str:
        most = self.length(8, 2048)
        rows = ":".join(str(self.randint(1, most)) for _ in range(self.randint(2, 24)))
        return f"m={rows} n={self.length(256, 4096)} k={self.length(256, 4096)} {self.layouts()}"

    def contraction(self) -> str:
        m, n, k = (labels[: self.randint(1, 2)] for labels in ("ab", "cd", "ef"))
        a, b, out = ("".join(self.sample(own, len(own))) for own in (m + k, n + k, m + n))
        extents = (f"{label}={self.length(12, 512)}" for label in m + n + k)
        return f"expr={a},{b}->{out} {' '.join(extents)}"

    def convolution(self) -> str:
        dims = self.choice((1, 2, 2, 2, 2, 3))
        side = self.randint(*{1: (256, 8192), 2: (7, 160), 3: (8, 48)}[dims])
        taps, stride = self.choice((1, 3, 3, 3, 5, 7)), self.choice((1, 1, 2))
        narrow = self.choice((4, 8, 16, 32))
        dense = (1, self.length(16, 1024), self.length(16, 1024))
        g, c, k = self.choice(
            (
                *[dense] * 4,
                (1, self.randint(1, 4), self.length(16, 256)),
                (self.choice((8, 16, 32)), narrow, narrow),
                (self.length(32, 1024), 1, 1),
            )
        )
        return (
            f"n={self.length(1, 128)} g={g} c={c} k={k} input={'x'.join([str(side)] * dims)} "
            f"filter={taps} stride={stride} pad={taps // 2} "
            f"layout={self.choice(('nhwgc', 'nhwgc', 'nhwgc', 'ngchw'))}"
        )

    def problem(self, family: str) -> Problem:
        # PyTorch, the peer, multiplies integers only as matrices.
        types = [name for name in TYPE_WEIGHTS if name != "s8" or family.endswith("gemm")]
        [dtype] = self.choices(types, [TYPE_WEIGHTS[name] for name in types])
        sizes = self.convolution if family.startswith("conv") else getattr(self, family)
        while True:
            problem = make_problem(family, dtype, sizes())
            bounded = ((problem.flops, OPERATIONS), (problem.min_bytes, BYTES))
            if all(least <= amount <= most for amount, (least, most) in bounded):
                return problem


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, default=40)
    options = parser.parse_args()
    draw, table = Draw(options.seed), csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(["name", "family", "dtype", "problem"])
    for index, family in zip(range(options.count), itertools.cycle(FAMILIES)):
        problem = draw.problem(family)
        table.writerow([f"drawn_{options.seed}_{index}", family, problem.dtype, problem.text])


if __name__ == "__main__":
    main()
