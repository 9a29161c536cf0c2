"""Any row that lint accepts builds, and on any problem is either right or refuses with a reason."""

import itertools
import math
import random

import pytest

from tilework.checks.problems import exact_problems, random_problems
from tilework.checks.random_check import check_random
from tilework.model.families import FAMILIES
from tilework.model.families.lengths import steps_of
from tilework.runtime.host import Refused
from tilework.tables.api import resolve
from tilework.tables.sampling import random_rows

ARCHS = ("gfx908", "gfx90a", "gfx942", "gfx1100", "gfx928")
CASES = list(zip([*FAMILIES] * 3, itertools.cycle(ARCHS), itertools.count()))
CASES += zip([*FAMILIES], itertools.cycle(("gfx950", "gfx1201", "gfx1151")), itertools.count())
PROBLEMS_PER_ROW = 8


def is_quick_to_build(instance):
    """A few threads that move a whole slab element by element unroll into seconds of compiling."""
    slab = instance.tile_k * max(instance.tile_m, instance.tile_n)
    threads = min(math.prod(instance.a_cluster), math.prod(instance.b_cluster))
    return instance.family == "epilogue" or slab <= 48 * threads


def length(draw, axis, most):
    """Mostly one that the instance accepts."""
    wanted = draw.randint(1, most)
    return wanted if draw.random() < 0.1 else axis.at_least(wanted)


def matrices(draw, instance):
    groups = draw.randint(1, 4) if instance.family == "grouped_gemm" else 1
    axes = zip("mn" if instance.family == "epilogue" else "mnk", steps_of(instance), strict=False)
    return " ".join(
        f"{key}={':'.join(str(length(draw, axis, 2 * axis.tile)) for _ in range(groups))}"
        for key, axis in axes
    )


def contraction(draw, instance):
    ranks = (instance.modes_m, instance.modes_n, instance.modes_k)
    sizes, modes = {}, []
    for letters, rank, axis in zip(("abc", "def", "klm"), ranks, steps_of(instance), strict=True):
        modes.append(letters[: draw.randint(1, rank)])
        sizes |= {letter: draw.randint(1, 3) for letter in modes[-1]}
        sizes[letters[0]] = length(draw, axis, 24)

    def tensor(fast, slow):
        return "".join(draw.sample(fast[1:] + slow, len(fast + slow) - 1)) + fast[0]

    m, n, k = modes
    a = tensor(k, m) if instance.a_layout == "row" else tensor(m, k)
    b = tensor(k, n) if instance.b_layout == "col" else tensor(n, k)
    return f"expr={a},{b}->{tensor(n, m)} " + " ".join(f"{key}={n}" for key, n in sizes.items())


def convolution(draw, instance):
    """One of the instance's own problems, with its windows drawn anew."""
    fields = dict(word.split("=") for word in draw.choice(exact_problems(instance)).split())
    ranges = {"input": (3, 7), "filter": (1, 3), "stride": (1, 3), "dilation": (1, 2)}
    for key, limits in {**ranges, "pad": (0, 2), "pad_end": (0, 2)}.items():
        if draw.random() < 0.4:
            fields[key] = "x".join(str(draw.randint(*limits)) for _ in range(instance.spatial_dims))
    return " ".join(f"{key}={value}" for key, value in fields.items())


def draw_problem(draw, instance):
    if instance.family.startswith("conv_"):
        return convolution(draw, instance)
    return (contraction if instance.family == "contraction" else matrices)(draw, instance)


@pytest.mark.parametrize(("family", "arch", "seed"), CASES)
def test_random_row_on_random_problems(family, arch, seed, emulated):
    instances = (resolve(row, arch).instance for row in random_rows(family, arch, seed))
    instance = next(filter(is_quick_to_build, instances))
    check_on_random_problems(emulated(instance), seed)


@pytest.mark.parametrize("arch", ["gfx942", "gfx950", "gfx1201"])
@pytest.mark.parametrize("family", ["gemm", "grouped_gemm", "contraction", "conv_bwd_data"])
def test_random_fp8_row(family, arch, emulated):
    instances = (resolve(row, arch).instance for row in random_rows(family, arch, 0))
    scaled = (each for each in instances if each.scaling != "none")
    check_on_random_problems(emulated(next(filter(is_quick_to_build, scaled))), 0)


def check_on_random_problems(kernel, seed):
    instance = kernel.instance
    check_random(kernel, random_problems(instance)[0], seed)
    draw = random.Random(seed)
    for _ in range(PROBLEMS_PER_ROW):
        problem = draw_problem(draw, instance)
        try:
            check_random(kernel, problem, seed)
        except Refused as refusal:
            assert any(words in str(refusal) for words in ("multiple of", "needs", "reaches over"))
