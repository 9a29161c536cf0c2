"""An instance's test problems: its family's sizes, with the scalars that its operations take."""

import itertools

from tilework.checks.probed_problems import probed_deep_problem, probed_problems
from tilework.model.architectures import ARCHITECTURES
from tilework.model.datatypes import DATA_TYPES
from tilework.model.elementwise import OUT_OPS, OutputOp
from tilework.model.families import FAMILIES
from tilework.model.instance import Instance

# Over three for each of an H100's 132 processors, and no whole number of waves.
_MANY_TILES = 421


def has_probed_sizes(instance: Instance) -> bool:
    """Whether only its own code knows which sizes, and which devices, the instance takes."""
    return instance.extra.get("sizes") == "probed"


def sums_inexactly(instance: Instance) -> bool:
    """Whether even sums of small integers come out a little off."""
    return ARCHITECTURES[instance.arch].inexact_sums and has_narrow_floats(instance)


def has_short_sums(instance: Instance) -> bool:
    """Whether sums keep only 14 bits until they are promoted, as fp8's do in wgmma."""
    return instance.hopper is not None and "fp8" in instance.extra


def has_narrow_floats(instance: Instance) -> bool:
    return instance.acc_type == "f32" and DATA_TYPES[instance.compute_type].bytes <= 2


def exact_problems(instance: Instance) -> list[str]:
    if has_probed_sizes(instance):
        return [text + _scalars(instance, 2, -1) for text in probed_problems(instance)]
    family = FAMILIES[instance.family]
    repacked = family.repacked_sizes(instance) if instance.repack else []
    sizes = [*dict.fromkeys(family.edge_sizes(instance)), *repacked, *many_tile_problems(instance)]
    if sweep := family.scalars():
        problems = (text + _scalars(instance, *pair) for text in sizes for pair in sweep)
        return list(dict.fromkeys(problems))
    # The first problem has beta at zero, which leaves the source unread.
    betas = itertools.chain([0], itertools.repeat(-1))
    return [text + _scalars(instance, 2, beta) for text, beta in zip(sizes, betas, strict=False)]


def random_problems(instance: Instance) -> list[str]:
    """Fewer than the exact check has, as rounding shows on depth rather than on edges."""
    if has_probed_sizes(instance):
        sizes = [probed_deep_problem(instance)]
    else:
        sizes = FAMILIES[instance.family].deep_sizes(instance)
    return [text + _scalars(instance, 1.75, -0.375) for text in sizes]


def many_tile_problems(instance: Instance) -> list[str]:
    """More tiles than a card has workgroups: only then does a persistent one start a second."""
    # Without padding every tile would be full, and the reference would take a minute.
    if (
        instance.persistent
        and instance.padding == "mnk"
        and ARCHITECTURES[instance.arch].needs_card
    ):
        return FAMILIES[instance.family].many_tile_sizes(instance, _MANY_TILES)
    return []


def _scalars(instance: Instance, alpha: float, beta: float) -> str:
    # Scales are powers of two, so that a fused multiply-add rounds as the reference does.
    formula = str(instance.extra.get("formula", ""))
    stated = OutputOp(alpha="alpha" in formula, beta="beta" in formula)
    op = stated if formula else OUT_OPS[instance.out_op]
    used = {
        f" alpha={alpha}": op.alpha,
        f" beta={beta}": op.beta,
        " clamp_min=-2.5 clamp_max=6": op.activation == "clamp",
        " a_scale=2": instance.a_op.startswith("scale"),
        " b_scale=-1": instance.b_op.startswith("scale"),
    }
    return "".join(word for word, is_used in used.items() if is_used)
