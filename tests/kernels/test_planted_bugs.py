"""Both checks must notice the classic mistakes, planted in a copy of the kernels."""

import shutil

import pytest

from tilework.checks.problems import random_problems
from tilework.checks.random_check import Mismatch, check_random
from tilework.model.architectures import ARCHITECTURES
from tilework.support import paths

BUGS = {
    "dropped K tail": (
        "device/tile.hpp",
        "depth, product.k.length);",
        "depth, product.k.length / C::kTileK * C::kTileK);",
    ),
    "last K element lost": (
        "device/tile.hpp",
        "depth, product.k.length);",
        "depth, product.k.length - 1);",
    ),
    "wrong lane map": (
        "device/arch/{instruction}.hpp",
        "result_column(u32 lane, int) { return lane %",
        "result_column(u32 lane, int) { return (lane ^ lane / 2 % 2) %",
    ),
    "missing edge guard": (
        "device/output.hpp",
        "tensor.column(n, has_column<C>(product_, n))",
        "tensor.column(n, true)",
    ),
}
MX_BUGS = {
    "one run of 32": ("device/arch/mfma.hpp", "kRun = 16;", "kRun = 32;"),
    "a scale one block off": (
        "device/engine/mx_scales.hpp",
        "(block, blocks",
        "(block + 1, blocks",
    ),
    "the scales of A and B swapped": (
        "device/engine/mx_scales.hpp",
        "a_[step][i], b_[step][j]",
        "b_[step][j], a_[step][i]",
    ),
}
FUSED_BUGS = {
    "the wrong encoding": (
        {"a_type": "f8"},
        ("device/arch/mfma.hpp", "(F8, F8, fp8_fp8)", "(F8, F8, fp8_bf8)"),
    ),
    "a scale one block off": (
        {"a_type": "f8", "scaling": "block"},
        ("device/engine/block_scales.hpp", "k / kScaleBlock) * rows", "k / 256) * rows"),
    ),
    "row and column scales swapped": (
        {"a_type": "f8", "scaling": "row"},
        ("device/output.hpp", "operand_scale(m, n + i)", "operand_scale(n + i, m)"),
    ),
    "no saturation": (
        {"a_type": "f8", "out_type": "f8", "scaling": "row"},
        ("device/arch/amd.hpp", "? 240 :", "? 448 :"),
    ),
    "the tanh form for the erf form": (
        {"out_op": "bias_gelu"},
        ("device/output.hpp", "return gelu(value)", "return fast_gelu(value)"),
    ),
    "no upper limit": (
        {"out_op": "clamp"},
        ("device/output.hpp", "scalars.clamp_max", "scalars.clamp_max * 2"),
    ),
}


@pytest.fixture(params=["gfx90a", "gfx1100"])
def instance(request, instance_of, monkeypatch):
    """The two cards whose arithmetic the checks must allow for."""
    monkeypatch.setenv("TILEWORK_EMULATOR_CARD_ARITHMETIC", "1")
    return instance_of(request.param, a_load_width=1, b_load_width=1)


def check_all_at_random(kernel):
    for problem in random_problems(kernel.instance):
        check_random(kernel, problem)


def test_unchanged_kernels_pass(instance, run_gtest, emulated):
    finished = run_gtest(instance)
    assert finished.returncode == 0, finished.stdout
    check_all_at_random(emulated(instance))


@pytest.mark.parametrize("bug", BUGS)
def test_planted_bug_is_caught(bug, instance, run_gtest, emulated, tmp_path):
    name, right, wrong = BUGS[bug]
    name = name.format(instruction=ARCHITECTURES[instance.arch].matrix_instruction.lower())
    assert_caught(instance, (name, right, wrong), run_gtest, emulated, tmp_path)


@pytest.mark.parametrize("bug", FUSED_BUGS)
def test_planted_bug_in_fp8_or_an_activation_is_caught(
    bug, instance_of, run_gtest, emulated, tmp_path
):
    columns, edit = FUSED_BUGS[bug]
    instance = instance_of("gfx942", tile_k=64, **columns)
    assert run_gtest(instance).returncode == 0
    check_all_at_random(emulated(instance))
    assert_caught(instance, edit, run_gtest, emulated, tmp_path)


@pytest.mark.parametrize("bug", MX_BUGS)
def test_planted_bug_in_mx_scales_is_caught(bug, instance_of, run_gtest, emulated, tmp_path):
    instance = instance_of("gfx950", a_type="f8", scaling="mx", tile_k=128)
    assert_caught(instance, MX_BUGS[bug], run_gtest, emulated, tmp_path)


def assert_caught(instance, edit, run_gtest, emulated, tmp_path):
    name, right, wrong = edit
    kernels = shutil.copytree(paths.KERNELS, tmp_path / "kernels")
    source = (kernels / name).read_text()
    assert source.count(right) == 1
    (kernels / name).write_text(source.replace(right, wrong))

    # A card has no checkers, so the comparisons alone must catch it.
    finished = run_gtest(instance, checkers=False, kernels=kernels)
    assert finished.returncode == 1
    assert "first wrong element" in finished.stdout
    with pytest.raises(Mismatch, match="first wrong element"):
        check_all_at_random(emulated(instance, checkers=False, kernels=kernels))


def test_refusing_every_problem_is_no_pass(instance, run_gtest):
    finished = run_gtest(instance, ["m=0 n=8 k=8"])
    assert finished.returncode == 1
    assert "refused every test problem" in finished.stdout
