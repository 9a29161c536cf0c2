"""From table rows to CK's types and back, in a real checkout. Nothing here is built."""

import pytest

from tilework.backends import engines
from tilework.backends.ck.backend import CkBackend
from tilework.backends.ck.checkout import Checkout
from tilework.backends.ck.editing import Editor
from tilework.backends.protocol import Recipe, Rejection, Sources, Target
from tilework.cli.main import main
from tilework.inspection.api import lint, load_rows, row_from_cells, write_table

BACKEND = CkBackend(engines.resolve)
LIBRARY = "library/src/tensor_operation_instance/gpu"
GEMM = "gemm/device_gemm_xdl_c_shuffle_f16_f16_f16_mk_nk_mn_instance.cpp"
# Without matrix instructions, and no matrix product at all.
OTHERS = (
    "gemm/device_gemm_dl_f16_f16_f16_mk_nk_mn_instance.cpp",
    "softmax/device_softmax_f16_f16_instance_rank3_reduce1.cpp",
)
SHORT_ROW = {"family": "gemm", "a_type": "f16", "tile_m": "64", "tile_n": "64", "tile_k": "32"}
SHORT_ROW |= {"template": "DeviceGemm_Xdl_CShuffle"}


@pytest.fixture(scope="module")
def target(ck_checkout):
    return Target(arch="gfx90a", ck=ck_checkout)


@pytest.fixture(scope="module")
def listed(target):
    files = [target.ck / LIBRARY / name for name in (GEMM, *OTHERS)]
    return BACKEND.find_rows(Sources(tables=files), [target]).rows


def through_table(rows, folder):
    write_table(rows, folder / "table.csv")
    return load_rows([folder / "table.csv"])


def test_a_table_holds_every_listed_type_without_loss(listed, target, tmp_path):
    rows = through_table((row.cells() for row in listed), tmp_path)
    assert len({row.template for row in rows}) == 4
    names = [BACKEND.resolve(row, target).name for row in rows]
    assert names == [row.ck_name for row in listed]
    assert len(set(names)) == len(names)


def test_lint_objects_only_to_what_ck_would_refuse(listed):
    def broken_rules(rows):
        return {each.rule for each in lint(rows) if each.severity == "error"}

    assert broken_rules(listed) == set()
    assert broken_rules([row_from_cells(listed[0].cells() | {"a_load_width": "64"})]) == set()
    assert "tile-multiple" in broken_rules([row_from_cells(listed[0].cells() | {"tile_m": "100"})])


def test_a_sweep_is_pruned_and_its_export_lists_the_same_instances(listed, target, tmp_path):
    edit = {"tile_m": f"{listed[0].values['tile_m']}|100", "tile_k": "32|64", "padding": "none|mnk"}
    rows = through_table([listed[0].cells() | edit], tmp_path)
    resolved = [BACKEND.resolve(row, target) for row in rows]
    recipes = [each for each in resolved if isinstance(each, Recipe)]
    assert [each.status for each in resolved if isinstance(each, Rejection)] == ["invalid"] * 4

    source = tmp_path / "mine.cpp"
    words = ["export", tmp_path / "table.csv", "--ck", target.ck, "-o", source]
    assert main([*map(str, words)]) == 0

    again = BACKEND.find_rows(Sources(tables=[source]), [target]).rows
    assert [row.ck_name for row in again] == [each.name for each in recipes]
    assert {(row.values["tile_k"], row.values["padding"]) for row in again} == {
        (depth, padding) for depth in (32, 64) for padding in ("none", "mnk")
    }


@pytest.mark.parametrize(
    ("edit", "status", "reason"),
    [
        ({"template": "DeviceGemm_Xdl_CShufle"}, "unsupported", "is DeviceGemm_Xdl_CShuffle"),
        ({"a_type": "$ADataType"}, "unsupported", "unbound $ADataType"),
        ({"persistent": "true"}, "unsupported", "cannot state persistent"),
        ({"ck_extra": "Unheard=1"}, "unsupported", "has no parameter Unheard"),
        ({"ck_extra": "LoopSched=x>(); evil("}, "invalid", "ck_extra"),
        ({"template": "DeviceGemmWmma_CShuffle"}, "unsupported", "does not build"),
        ({"template": "GemmKernel", "ck_extra": "KPerInstruction=4"}, "unsupported", "warp tile"),
        ({"template": "GemmKernel", "pipeline": "eager"}, "unsupported", "not eager"),
        ({"template": "GemmKernel", "out_op": "relu"}, "unsupported", "cannot state out_op"),
    ],
)
def test_a_row_that_ck_cannot_state_says_why(target, edit, status, reason):
    rejection = BACKEND.resolve(row_from_cells(SHORT_ROW | edit), target)
    assert rejection.status == status
    assert reason in rejection.reason


@pytest.mark.parametrize("arch", ["gfx928", "sm_90"])
def test_our_kernels_never_stand_in_for_cks(ck_checkout, arch):
    lacking = Target(arch=arch, ck=ck_checkout)
    rejection = BACKEND.resolve(row_from_cells(SHORT_ROW), lacking)
    assert rejection.status == "unsupported"
    assert f"CK is not built for {arch}" in rejection.reason
    elsewhere = BACKEND.resolve(row_from_cells(SHORT_ROW), Target(arch="gfx90a", ck=ck_checkout))
    assert rejection.name == elsewhere.name

    source = ck_checkout / LIBRARY / GEMM
    found = BACKEND.find_rows(Sources(tables=[source]), [lacking])
    assert (list(found.rows), list(found.taken)) == ([], [source])
    assert f"CK is not built for {arch}" in found.notes[0]

    assert BACKEND.resolve(row_from_cells(SHORT_ROW | {"template": ""}), lacking) is None


@pytest.mark.parametrize(
    ("cells", "formula"),
    [
        ({"out_op": "ck:Relu"}, "c,0,max"),
        ({"out_op": "ck:TanH"}, "c,tanh"),
        ({"out_op": "ck:AddSilu", "d_type": "f16"}, "c,d0,add,silu"),
    ],
)
def test_a_short_row_may_name_any_operation_of_ck(target, cells, formula):
    row = row_from_cells(SHORT_ROW | {"template": "DeviceGemmMultipleD_Xdl_CShuffle"} | cells)
    assert f"formula={formula}" in BACKEND.resolve(row, target).spec.split()


def test_a_two_stage_row_gets_a_width_that_f32_atomics_have(target):
    template = "DeviceGroupedConvBwdWeightTwoStage_Xdl_CShuffle"
    row = row_from_cells(SHORT_ROW | {"family": "conv_bwd_weight", "template": template})
    instance = Editor(Checkout(target.ck), engines.resolve).instance(row, target.arch)
    assert instance.values["out_width"] == 4
