"""The checks allow what gfx1100 and gfx90a do to sums, and need each allowance that they make."""

from dataclasses import replace

import pytest
import torch

from tilework.benchmark.vendor.reference import torch_verifier
from tilework.checks.problems import random_problems
from tilework.checks.random_check import Mismatch, check_random, run_on_random_data
from tilework.model.architectures import ARCHITECTURES
from tilework.problems.api import make_problem

# One draw in 20,000 is subnormal, and its loss shows only in a short sum.
SHORT_SUMS = "m=4096 n=64 k=32"


@pytest.fixture(autouse=True)
def card_arithmetic(monkeypatch):
    monkeypatch.setenv("TILEWORK_EMULATOR_CARD_ARITHMETIC", "1")


def deny(monkeypatch, arch, trait):
    monkeypatch.setitem(ARCHITECTURES, arch, replace(ARCHITECTURES[arch], **{trait: False}))


@pytest.mark.parametrize(
    "columns",
    [
        {"a_type": "bf16", "out_op": "bilinear"},
        {"out_type": "f32", "split_k": 3},
        {"family": "conv_bwd_weight", "out_type": "f32"},
    ],
)
def test_inexact_sums_pass(columns, instance_of, run_gtest, emulated):
    instance = instance_of("gfx1100", **columns)
    finished = run_gtest(instance)
    assert finished.returncode == 0, finished.stdout
    for problem in random_problems(instance):
        assert check_random(emulated(instance), problem) <= 1


def test_exact_equality_would_fail_on_gfx1100(instance_of, run_gtest, monkeypatch):
    instance = instance_of("gfx1100", out_type="f32")
    assert run_gtest(instance).returncode == 0
    deny(monkeypatch, "gfx1100", "inexact_sums")
    assert "first wrong element" in run_gtest(instance).stdout


def test_long_sums_of_one_sign_drift_on_gfx1100(instance_of, emulated, monkeypatch):
    columns = {"a_op": "relu", "b_op": "relu", "out_type": "f32", "tile_m": 32, "tile_n": 32}
    kernel, problem = emulated(instance_of("gfx1100", **columns)), "m=32 n=32 k=32768"
    assert check_random(kernel, problem) <= 1
    deny(monkeypatch, "gfx1100", "inexact_sums")
    with pytest.raises(Mismatch, match="first wrong element"):
        check_random(kernel, problem)


def test_flushed_subnormals_pass_on_gfx90a(instance_of, emulated, monkeypatch):
    kernel, problem = emulated(instance_of("gfx90a", out_type="f32")), SHORT_SUMS
    assert check_random(kernel, problem) <= 1
    deny(monkeypatch, "gfx90a", "may_flush_subnormals")
    with pytest.raises(Mismatch, match="first wrong element"):
        check_random(kernel, problem)


@pytest.mark.parametrize("arch", ["gfx90a", "gfx1100"])
def test_the_full_size_verifier_allows_the_same(arch, instance_of, emulated):
    buffers = run_on_random_data(emulated(instance_of(arch, out_type="f32")), SHORT_SUMS)
    tensors = {name: torch.tensor(buffer.download()) for name, buffer in buffers.items()}
    described = {name: buffer.tensor for name, buffer in buffers.items()}
    arguments = (make_problem("gemm", "f16", SHORT_SUMS), tensors, described, "f32")
    assert torch_verifier(*arguments, arch)() == ""
    assert ("are wrong" in torch_verifier(*arguments, "gfx942")()) == (arch == "gfx90a")
