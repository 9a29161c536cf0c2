"""fp8's encodings and scales, as a caller sees them."""

import numpy as np
import pytest

from tilework.checks.problems import random_problems
from tilework.checks.random_check import check_random
from tilework.runtime.buffers import GuardedBuffer
from tilework.runtime.host import Plan, Refused
from tilework.tables.api import resolve, row_from_cells

FP8 = {"a_type": "f8", "tile_k": 64}


@pytest.mark.parametrize(
    ("arch", "stored", "largest"), [("gfx942", "f8_fnuz", 240), ("gfx950", "f8", 448)]
)
def test_each_architecture_has_its_own_encoding(arch, stored, largest, instance_of, emulated):
    instance = instance_of(arch, **FP8, out_type="f8", scaling="tensor")
    assert f"fp8={'fnuz' if arch == 'gfx942' else 'ocp'}" in instance.spec()
    kernel = emulated(instance)
    plan = kernel.plan("m=16 n=16 k=64")
    assert {one.type for one in plan.tensors if "scale" not in one.name} == {stored}
    for out_scale, expected in ((1 / 64, 6), (-8, -largest)):
        values = {"a": 1, "b": 1, "a_scales": 2, "b_scales": 3, "out_scale": out_scale, "out": 0}
        buffers = {
            one.name: GuardedBuffer(kernel.device, one, np.array([values[one.name]], float))
            for one in plan.tensors
        }
        plan.bind({name: buffer.address for name, buffer in buffers.items()})
        plan.launch()
        assert (buffers["out"].download().astype(float) == expected).all()


@pytest.mark.parametrize(
    "cells",
    [
        {},
        {"instr_m": 16, "b_type": "bf8", "pipeline": "lds_prefetch"},
        {"a_k1": 32, "b_k1": 4, "b_layout": "row", "split_k": 2, "two_stage": True},
        {"family": "grouped_gemm", "direct_load": True, "a_load_width": 16},
    ],
)
def test_mx_scales_pass_both_checks(cells, instance_of, run_gtest, emulated):
    instance = instance_of("gfx950", a_type="f8", scaling="mx", tile_k=128, **cells)
    finished = run_gtest(instance)
    assert finished.returncode == 0, finished.stdout
    for problem in random_problems(instance):
        check_random(emulated(instance), problem)


def test_mx_scales_are_bytes_for_each_32_of_k(instance_of):
    instance = instance_of("gfx950", **FP8, scaling="mx")
    tensors = Plan(instance, "m=70 n=272 k=144 batch=2").tensors
    found = [(one.type, *one.shape) for one in tensors if "scales" in one.name]
    assert found == [("e8m0", 2, 70, 5), ("e8m0", 2, 272, 5)]


@pytest.mark.parametrize(
    ("scaling", "a_shape", "b_shape"),
    [("tensor", (1,), (1,)), ("row", (2, 70), (2, 272)), ("block", (2, 2, 70), (2, 3, 2))],
)
def test_the_shapes_of_the_scales(scaling, a_shape, b_shape, instance_of):
    instance = instance_of("gfx942", **FP8, scaling=scaling)
    tensors = Plan(instance, f"m=70 n=272 k=144 batch=2 scaling={scaling}").tensors
    assert [tuple(one.shape) for one in tensors if "scales" in one.name] == [a_shape, b_shape]
    with pytest.raises(Refused, match=f"scaling=none, but the instance has scaling={scaling}"):
        Plan(instance, "m=64 n=64 k=64 scaling=none")


@pytest.mark.parametrize(
    ("arch", "cells", "status", "reason"),
    [
        ("gfx90a", {}, "unsupported", "gfx90a has no matrix instruction for f8"),
        ("gfx942", {"scaling": "mx"}, "unsupported", "no matrix instruction for MX scales"),
        ("gfx950", {"scaling": "mx", "tile_k": "32"}, "invalid", "not a multiple of 64"),
        ("gfx942", {"a_type": "f16", "scaling": "row"}, "invalid", "without fp8 inputs"),
        ("gfx942", {"a_type": "f16", "out_type": "f8"}, "invalid", "without fp8 inputs"),
        ("gfx942", {"b_type": "f16"}, "invalid", "cannot have b_type f16"),
        ("gfx942", {"scaling": "block", "tile_k": "256"}, "invalid", "does not divide the 128"),
        ("gfx942", {"family": "conv_fwd", "scaling": "row"}, "invalid", "scaling row cannot"),
        ("gfx942", {"a_type": "f64", "out_op": "gelu"}, "invalid", "epilogue_type f64"),
    ],
)
def test_what_no_kernel_computes_is_refused(arch, cells, status, reason):
    usual = {"family": "gemm", "a_type": "f8", "tile_m": "64", "tile_n": "64", "tile_k": "64"}
    resolution = resolve(row_from_cells(usual | cells), arch)
    assert (resolution.status, reason in resolution.reason) == (status, True), resolution.reason
