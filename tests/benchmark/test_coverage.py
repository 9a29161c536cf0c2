"""The shipped tables have an instance for every kind of problem."""

import itertools
from collections import defaultdict

import pytest

from tilework.benchmark.candidate import computes_as_stated
from tilework.model.families import CONV_FAMILIES
from tilework.problems.api import make_problem
from tilework.support import paths
from tilework.tables.api import load_rows, resolve

ORDERS = ("row", "col")


def awkward_sizes():
    for a, b, out in itertools.product(ORDERS, repeat=3):
        yield "gemm", f"m=33 n=35 k=37 batch=3 a={a} b={b} out={out}"
        yield "grouped_gemm", f"m=33:0:1 n=35 k=37:5:3 a={a} b={b} out={out}"
    yield "contraction", "expr=dca,bd->abc a=3 b=5 c=7 d=9"
    yield "contraction", "expr=zdegb,gfazc->abczdef a=3 b=5 c=7 d=3 e=5 f=3 g=5 z=3"
    layouts, images = ("nhwgc", "ngchw", "gnhwc"), ("9", "9x7", "9x7x5")
    for family, layout, image in itertools.product(CONV_FAMILIES, layouts, images):
        for channels in ("g=3 c=5 k=7", "g=37 c=1 k=1"):
            yield family, f"n=3 {channels} input={image} filter=3 stride=2 pad=1 layout={layout}"


@pytest.mark.parametrize("arch", ["gfx90a", "gfx942", "sm_90"])
def test_every_family_type_and_layout_has_an_instance(arch, takes):
    instances = defaultdict(list)
    for row in load_rows([paths.INSTANCE_TABLES]):
        if instance := resolve(row, arch).instance:
            instances[instance.family, instance.a_type].append(instance)
    unserved = [
        (family, dtype, text)
        for family, text in awkward_sizes()
        for dtype in ("f16", "bf16", "f32", "f64", "s8")
        for problem in [make_problem(family, dtype, text)]
        if not any(
            computes_as_stated(instance, problem) and takes(instance, problem.text)
            for instance in instances[family, dtype]
        )
    ]
    assert unserved == []
