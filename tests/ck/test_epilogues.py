"""Our formulas against CK's own element-wise operations, with the types that its library uses."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from tilework.backends.ck.epilogues import EPILOGUES
from tilework.backends.ck.instance import CkInstance
from tilework.backends.ck.signature import TYPES

ARCH = "gfx942"
# The types of the sum, of each further tensor, and of the output.
CASES = {
    "PassThrough": "s32 s8",
    "Scale": "f64 f64",
    "Relu": "f32 f32",
    "Clamp": "bf16 bf16",
    "Gelu": "f32 f32",
    "FastGelu": "f16 f16",
    "Silu": "f32 f32",
    "TanH": "f32 f32",
    "DynamicUnaryOp": "bf16 bf16",
    "Add": "f32 bf16 bf16",
    "AddRelu": "f32 f16 f16",
    "AddClamp": "f16 f16 f16",
    "AddFastGelu": "f32 bf16 bf16",
    "AddSilu": "f32 f16 f16",
    "ScaleAdd": "f32 f16 f32",
    "Bilinear": "s8 s8 s8",
    "Multiply": "f32 bf16 bf16",
    "MultiplyFastGelu": "f32 bf16 bf16",
    "AddAdd": "f32 f32 f32 f32",
    "AddAddFastGelu": "f32 f16 f16 f16",
    "AddReluAdd": "f32 f32 f32 f32",
    "AddMultiply": "f16 f16 f16 f16",
    "MultiplyAdd": "f32 f32 f32 f16",
    "MultiplyAddFastGelu": "f32 bf16 bf16 bf16",
    "MultiplyMultiply": "s32 f16 f16 f16",
    "ScaleAddScaleAddRelu": "s8 f32 f32 s8",
    "BiasNormalizeInInferClamp": "bf16 bf16 bf16 bf16 bf16 bf16 bf16",
    "ConvScale": "f32 f8",
    "ConvInvscale": "f32 f8",
    "ConvScaleRelu": "f32 f8",
    "ConvScaleAdd": "f32 f32 f8",
    "UnaryCombinedOp<Scale, Scale, Relu>": "f32 f32",
    "Activation_Mul_Clamp<Relu>": "s32 s8",
    "Activation_Mul2_Clamp<PassThrough>": "s32 f32 s8",
    "Add_Activation_Mul_Clamp<PassThrough>": "s32 s32 s8",
    "Add_Activation_Mul2_Clamp<Relu>": "s32 s32 f32 s8",
    "Add_Mul_Activation_Mul_Clamp<TanH>": "s32 s32 s8",
    "Add_Mul2_Activation_Mul_Clamp<TanH>": "s32 s32 f32 s8",
}
CPP_TYPES = {name: "ck::" * (name[0] != "s" and "_t" in cpp) + cpp for cpp, name in TYPES.items()}
ROW, COL = "ck::tensor_layout::gemm::RowMajor", "ck::tensor_layout::gemm::ColumnMajor"


def qualified(operation):
    return re.sub(r"\w+", r"ck::tensor_operation::element_wise::\g<0>", operation)


def naive_gemm(operation, types):
    sum_type = types.split()[0]
    operand, accumulator = ("s8", "s32") if sum_type[0] == "s" else ("f16", "f32")
    a, (c, *ds, out) = CPP_TYPES[operand], map(CPP_TYPES.get, types.split())
    layouts = f"{ROW}, {COL}, ck::Tuple<{', '.join([ROW] * len(ds))}>, {ROW}"
    operations = qualified(f"PassThrough, PassThrough, {operation}")
    interface = (
        "ck::tensor_operation::device::DeviceGemmMultipleD"
        f"<{layouts}, {a}, {a}, ck::Tuple<{', '.join(ds)}>, {out}, {operations}>"
    )
    instance = CkInstance(
        type=f"naive::Gemm<{', '.join([interface, a, c, out, qualified(operation), *ds])}>",
        interface=interface,
        preamble=f'#include "{Path(__file__).with_name("naive_gemm.hpp")}"',
    )
    tile = {"tile_m": 8, "tile_n": 16, "tile_k": 4}
    return instance, {"acc_type": accumulator, "shuffle_type": sum_type, **tile}


def name_of(operation):
    return operation.partition("<")[0]


@pytest.fixture(scope="module")
def files(kernel_files):
    instances = {name_of(each): naive_gemm(each, types) for each, types in CASES.items()}
    plain, values = instances["Relu"]
    instances["refusing"] = replace(plain, type=f"naive::Refusing<{plain.type}>"), values
    throwing = replace(plain, type=f"naive::ThrowingOnTwoDepths<{plain.type}>")
    instances["throwing"] = throwing, values
    return kernel_files(instances, ARCH)


def test_every_epilogue_has_a_case():
    assert {*map(name_of, CASES)} == {*map(name_of, EPILOGUES)}


@pytest.mark.parametrize("framework", ["gtest", "pytest"])
def test_cks_operations_give_what_our_formulas_do(framework, files, outcomes_of):
    outcomes = outcomes_of(framework, [files[name_of(each)] for each in CASES], ARCH)
    assert len(outcomes) == len(CASES)
    assert not {name: each.reason for name, each in outcomes.items() if each.status != "passed"}


def test_a_launch_that_throws_hides_no_later_problem(files, outcomes_of):
    outcome = outcomes_of("gtest", [files["throwing"]], ARCH)["throwing"]
    assert outcome.reason == "no kernel for this depth (problem: m=8 n=16 k=8)"
    assert outcome.failed_cases == ("m=8 n=16 k=8", "m=8 n=16 k=16")


def test_no_formula_is_so_loose_that_a_changed_sum_passes(files, outcomes_of):
    def with_sums_scaled(file):
        return replace(file, spec=re.sub(r"(?<=[=,])c(?=[, ])", "c,1.5,mul", file.spec))

    outcomes = outcomes_of("gtest", [with_sums_scaled(files[name_of(x)]) for x in CASES], ARCH)
    assert not [name for name, each in outcomes.items() if not each.first_wrong_element]


@pytest.mark.parametrize("framework", ["gtest", "pytest"])
def test_refusing_every_problem_is_no_pass(framework, files, outcomes_of):
    outcome = outcomes_of(framework, [files["refusing"]], ARCH)["refusing"]
    assert outcome.status == "not_run"
    assert "refused every test problem" in outcome.reason
    assert "IsSupportedArgument" in outcome.reason
