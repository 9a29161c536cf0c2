"""Test problems derived from an instance: one tile, one less, one more, and awkward depths."""

import itertools
import math
from collections.abc import Iterator

from tilework.checks.convolution_problems import convolution_problems
from tilework.checks.crowded_problems import crowded_problems
from tilework.checks.steps import AxisSteps, pipeline_depth, round_up, steps_of
from tilework.model.instance import Instance

_LETTERS = {"m": "abcdef", "n": "ghijop", "k": "qrstuv"}


def exact_problems(instance: Instance) -> list[str]:
    if instance.family == "epilogue":
        return list(dict.fromkeys(_epilogue_sweep(instance)))
    problems = [*dict.fromkeys(_problems_of(instance)), *crowded_problems(instance)]
    # The first problem has beta at zero, which leaves the source unread.
    betas = itertools.chain([0], itertools.repeat(-1))
    return [text + _scalars(instance, 2, beta) for text, beta in zip(problems, betas, strict=False)]


def random_problems(instance: Instance) -> list[str]:
    """Fewer than the exact check has, as rounding shows on depth rather than on edges."""
    m, n, k = steps_of(instance)
    if instance.family == "epilogue":
        problems = [f"m={m.over_a_tile} n={n.over_a_tile}"]
    else:
        problems = list(_problems_of(instance))[-1:]
    if instance.family == "gemm":
        problems.append(f"m={m.at_least(9)} n={n.at_least(17)} k={k.at_least(515)}")
    if instance.family == "gemm" and instance.arch == "sm_90":
        # Only a card runs these, so a long sum costs little.
        size = f"m={m.at_least(2 * m.tile + 1)} n={n.at_least(2 * n.tile + 1)}"
        problems.append(f"{size} k={k.at_least(4097)}")
    return [text + _scalars(instance, 1.75, -0.375) for text in problems]


def _scalars(instance: Instance, alpha: float, beta: float) -> str:
    # Scales are powers of two, so that a fused multiply-add rounds as the reference does.
    used = {
        f" alpha={alpha}": instance.out_op in ("scale", "bilinear"),
        f" beta={beta}": instance.out_op == "bilinear",
        " a_scale=2": instance.a_op.startswith("scale"),
        " b_scale=-1": instance.b_op.startswith("scale"),
    }
    return "".join(word for word, is_used in used.items() if is_used)


def _problems_of(instance: Instance) -> Iterator[str]:
    if instance.family == "gemm":
        return _gemm_problems(instance)
    if instance.family == "grouped_gemm":
        return _grouped_problems(instance)
    if instance.family == "contraction":
        return _contraction_problems(instance)
    return convolution_problems(instance)


def _shapes(instance: Instance) -> list[tuple[int, int, int]]:
    m, n, k = steps_of(instance)
    return [
        (m.tile, n.tile, k.tile),
        (m.under_a_tile, n.under_a_tile, k.at_least(1)),
        (m.over_a_tile, n.over_a_tile, k.at_least(3)),
        (m.at_least(1), n.at_least(1), k.at_least(133)),
        (m.under_a_tile, n.at_least(n.tile // 2 + 1), pipeline_depth(instance)),
    ]


def _leading_dimensions(instance: Instance, m: int, n: int, k: int) -> tuple[int, int, int]:
    """A vector more than each matrix needs, which leaves gaps that must stay untouched."""
    return (
        (k if instance.a_layout == "row" else m) + instance.a_load_width,
        (k if instance.b_layout == "col" else n) + instance.b_load_width,
        (n if instance.out_layout == "row" else m) + instance.out_width,
    )


def _gemm_problems(instance: Instance) -> Iterator[str]:
    for index, (m, n, k) in enumerate(_shapes(instance)):
        lda, ldb, ldo = _leading_dimensions(instance, m, n, k)
        gaps = f" lda={lda} ldb={ldb} ldo={ldo}" if index in (1, 4) else ""
        yield f"m={m} n={n} k={k}{gaps}{' batch=2' if index == 3 else ''}"


def _grouped_problems(instance: Instance) -> Iterator[str]:
    whole, *ragged = _shapes(instance)
    m, n, k = whole
    yield f"m={m} n={n} k={k}"
    yield f"m=0:{m}:{m}:0 n={n}:{n}:0:{n} k={k}:0:{k}:{k}"
    groups = [
        (*shape, *_leading_dimensions(instance, *shape)) for shape in [*ragged, (0, n, k), whole]
    ]
    fields = zip(("m", "n", "k", "lda", "ldb", "ldo"), zip(*groups, strict=True), strict=True)
    yield " ".join(f"{key}={':'.join(map(str, values))}" for key, values in fields)


def _fold(axis: AxisSteps, letters: str, length: int) -> dict[str, int]:
    """Extents, fastest first, whose product is acceptable and at least `length`."""
    outer = dict(zip(letters[1:], (3, 2, 2, 2, 2), strict=False))
    size = math.prod(outer.values())
    step = math.lcm(axis.vector, axis.step // math.gcd(axis.step, size))
    return {letters[0]: round_up(max(2, -(-length // size)), step), **outer}


def _interleave(fastest: dict[str, int], other: dict[str, int]) -> str:
    """Letters from slowest to fastest, alternating so that no two modes can be joined."""
    pairs = itertools.zip_longest(fastest, other, fillvalue="")
    return "".join(itertools.chain.from_iterable(pairs))[::-1]


def _contraction_problems(instance: Instance) -> Iterator[str]:
    steps = steps_of(instance)
    ranks = (instance.modes_m, instance.modes_n, instance.modes_k)
    shapes = _shapes(instance)
    cases = [(shapes[0], 1, ""), (shapes[2], 2, ""), (shapes[3], 2, "z"), (shapes[4], 6, "")]
    for shape, most_modes, batch in cases:
        m, n, k = (
            _fold(axis, letters[: min(rank, most_modes)], length)
            for axis, letters, rank, length in zip(
                steps, _LETTERS.values(), ranks, shape, strict=True
            )
        )
        a = _interleave(k, m) if instance.a_layout == "row" else _interleave(m, k)
        b = _interleave(k, n) if instance.b_layout == "col" else _interleave(n, k)
        extents = {**m, **n, **k, **dict.fromkeys(batch, 2)}
        sizes = " ".join(f"{letter}={extent}" for letter, extent in extents.items())
        yield f"expr={batch}{a},{batch}{b}->{batch}{_interleave(n, m)} {sizes}"


def _epilogue_sweep(instance: Instance) -> Iterator[str]:
    """hytlass's 81 cases: three heights, three widths, three alphas and three betas."""
    m, n, _ = steps_of(instance)
    rows = [m.at_least(m.tile - fewer) for fewer in (0, 3, 6)]
    columns = [n.at_least(n.tile - vectors * instance.out_width) for vectors in (0, 1, 2)]
    for height, width, alpha, beta in itertools.product(rows, columns, (1, 0, 2.25), (0, 1, -1.25)):
        yield f"m={height} n={width} ldo={n.tile}{_scalars(instance, alpha, beta)}"
