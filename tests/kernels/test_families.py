"""Promises of single families that the checks on sizes derived from the tile do not reach."""

import numpy as np
import pytest

from tilework.checks.random_check import check_random, run_on_random_data
from tilework.runtime.buffers import GuardedBuffer
from tilework.runtime.host import Refused

# `Group` of kernels/device/arguments.hpp.
GROUP = np.dtype([("pointers", "u8", 3), ("m", "u4"), ("rest", "u4", 7)])
ONE_WAVE = {"tile_m": 16, "tile_n": 16, "tile_k": 32}


def test_tiles_cover_several_bands_once(instance_of, run_gtest):
    finished = run_gtest(instance_of(**ONE_WAVE), ["m=300 n=40 k=8 batch=2"])
    assert finished.returncode == 0, finished.stdout


@pytest.mark.parametrize("persistent", [False, True])
def test_a_thousand_groups_take_one_launch(persistent, instance_of, emulated):
    kernel = emulated(instance_of(family="grouped_gemm", persistent=persistent, **ONE_WAVE))
    sizes = np.random.default_rng(1).integers(0, 3, (3, 1000)) * [[9], [8], [8]]
    problem = " ".join(
        f"{key}={':'.join(map(str, row))}" for key, row in zip("mnk", sizes, strict=True)
    )
    assert len(kernel.plan(problem).launches) == 1
    assert check_random(kernel, problem) <= 1


def test_persistent_groups_take_their_sizes_from_device_memory(instance_of, emulated):
    kernel = emulated(instance_of(family="grouped_gemm", persistent=True, **ONE_WAVE))
    plan = kernel.plan("m=40:40 n=8 k=8")
    buffers = {
        tensor.name: GuardedBuffer(
            kernel.device, tensor, np.ones(1) if tensor.role == "input" else None
        )
        for tensor in plan.tensors
    }
    plan.bind({name: buffer.address for name, buffer in buffers.items()})
    groups = buffers["groups"].download().view(GROUP).copy()
    groups["m"] = [3, 33]
    kernel.device.upload(buffers["groups"].address, groups)
    plan.launch()
    written = [
        int((buffers[f"out[{group}]"].download() == 8).all(axis=2).sum()) for group in (0, 1)
    ]
    assert written == [3, 33]


def test_two_stage_backward_weight_repeats_bit_for_bit(instance_of, emulated):
    kernel = emulated(instance_of(family="conv_bwd_weight", split_k=4, two_stage=True))
    problem = "n=4 g=2 c=8 k=16 input=7x7 filter=3x3 pad=1"
    launches = [launch.kernel for launch in kernel.plan(problem).launches]
    assert launches == ["tilework_main", "tilework_reduce"]

    buffers = run_on_random_data(kernel, problem)
    # Whatever order the workgroups ran in, the result is the partial sums added first to last.
    total = np.float32(0)
    for split in buffers["partials"].download().reshape(4, 2, 16, 3, 3, 8):
        total = total + split
    found = buffers["out"].download().transpose(0, 1, 3, 4, 2)
    assert found.tobytes() == total.astype(np.float16).tobytes()


def run_with(kernel, problem, **values):
    plan = kernel.plan(problem)
    buffers = {t.name: GuardedBuffer(kernel.device, t, values.get(t.name)) for t in plan.tensors}
    plan.bind({name: buffer.address for name, buffer in buffers.items()})
    plan.launch()
    return buffers["out"].download().ravel().tolist()


def test_s8_rounds_to_even_and_saturates(instance_of, emulated):
    columns = {"a_type": "s8", "out_type": "s8", "epilogue_type": "f32", "out_width": 1}
    kernel = emulated(instance_of("gfx928", family="epilogue", **columns, **ONE_WAVE))
    sums = np.array([1, 3, 5, -1, -3, 253, 255, -257, 2**31 - 1, -(2**31)])
    found = run_with(kernel, "m=1 n=10 alpha=0.5 beta=0", accumulator=sums)
    assert found == [0, 2, 2, 0, -2, 126, 127, -128, 127, -128]


def test_nan_in_the_source_counts_only_when_beta_does(instance_of, emulated):
    kernel = emulated(instance_of("gfx928", family="epilogue", out_width=1, **ONE_WAVE))
    values = {"accumulator": np.array([3.0]), "residual": np.array([np.nan])}
    assert run_with(kernel, "m=1 n=1 alpha=2 beta=0", **values) == [6]
    assert np.isnan(run_with(kernel, "m=1 n=1 alpha=2 beta=1", **values)).all()


def test_f64_reaches_f16_through_f32(instance_of, emulated):
    types = {"a_type": "f64", "b_type": "f16", "compute_type": "f16", "out_type": "f32"}
    kernel = emulated(instance_of(**types, **ONE_WAVE, a_layout="col"))
    # In f32 this is halfway between two f16s and goes down. Rounded only once, it would go up.
    a = np.array(1 + 2**-11 + 2**-30)
    assert set(run_with(kernel, "m=8 n=8 k=8", a=a, b=np.ones(1))) == {8}


def test_large_tensor_reaches_past_four_gibibytes(instance_of, emulated):
    kernel = emulated(instance_of(large_tensor=True, **ONE_WAVE))
    device, row_bytes = kernel.device, 2**32 + 64
    plan = kernel.plan(f"m=2 n=8 k=8 lda={row_bytes // 2}")
    a_tensor, b_tensor, out_tensor = plan.tensors
    a = device.allocate(a_tensor.bytes)
    for row in (0, 1):
        device.upload(a + row * row_bytes, np.full(8, row + 1, np.float16))
    b, out = GuardedBuffer(device, b_tensor, np.ones(1)), GuardedBuffer(device, out_tensor)
    plan.bind({"a": a, "b": b.address, "out": out.address})
    plan.launch()
    device.release(a)
    assert out.download()[0].tolist() == [[8] * 8, [16] * 8]


def test_misaligned_buffer_is_refused_before_anything_is_written(instance_of, emulated):
    kernel = emulated(instance_of(**ONE_WAVE))
    plan = kernel.plan("m=8 n=8 k=8")
    a, b, out = (GuardedBuffer(kernel.device, tensor) for tensor in plan.tensors)
    with pytest.raises(Refused, match="b must be aligned to 16 bytes"):
        plan.bind({"a": a.address, "b": b.address + 2, "out": out.address})
    with pytest.raises(ValueError, match="bind"):
        plan.launch()
    assert np.isnan(out.download()).all()


def test_a_pattern_gives_its_first_accepted_problem_or_every_reason(instance_of, emulated):
    kernel = emulated(instance_of())
    assert kernel.first_accepted("m=64 n=64 k={33|{35|32}|64}") == "m=64 n=64 k=32"
    with pytest.raises(Refused, match=r"^[^;]*33 along k[^;]*; a=col[^;]*$"):
        kernel.first_accepted("m={64|128} n=64 {k=33|k=32 a=col}")
