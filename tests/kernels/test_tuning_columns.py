"""No tuning column is decoration: changing one changes the machine code."""

import io

import pytest
from elftools.elf.elffile import ELFFile

from tilework.tables import columns

BASE = {"tile_m": 64, "tile_n": 64, "tile_k": 64, "block_size": 64, "instr_m": 32, "instr_n": 32}
BASE |= {"shuffle_repeat_m": 1, "shuffle_repeat_n": 1, "out_cluster": "16x4", "out_width": 4}
COPY = {"cluster": "4x16x1", "k1": 8, "load_width": 8, "store_width": 8, "lds_padding": 1}
BASE |= {f"{side}_{name}": value for side in "ab" for name, value in COPY.items()}

NGCHW = {"family": "conv_fwd", "conv_layout": "ngchw"}

# Column: its new value, and what the row needs first for both values to be valid.
CHANGES = {
    "tile_m": (32, {}),
    "tile_n": (32, {}),
    "tile_k": (32, {}),
    **{
        f"{side}_{name}": change
        for side in "ab"
        for name, change in {
            "k1": (16, {}),
            "cluster": ("8x8x1", {}),
            "arrange_order": ("0x1x2", {}),
            "access_order": ("0x1x2", {}),
            "load_width": (4, {}),
            "store_width": (4, {}),
            "lds_padding": (2, {}),
            "lds_swizzle": (True, {}),
        }.items()
    },
    "shuffle_repeat_m": (2, {}),
    "shuffle_repeat_n": (2, {}),
    "shuffle_type": ("f16", {}),
    "out_cluster": ("8x8", {}),
    "out_width": (8, {}),
    "padding": ("mn", {}),
    "pipeline": ("eager", {}),
    "prefetch_stages": (2, {}),
    "scheduler": ("interwave", {}),
    "split_k": (2, {}),
    "two_stage": (True, {}),
    "large_tensor": (True, {}),
    "repack": (True, {}),
    "persistent": (True, {"family": "grouped_gemm"}),
    "modes_m": (1, {"family": "contraction"}),
    "modes_n": (1, {"family": "contraction"}),
    "modes_k": (1, {"family": "contraction"}),
    "specialization": ("filter1x1_pad0", {"family": "conv_fwd"}),
    "transpose_load_width": (4, NGCHW),
    "transpose_store_width": (4, NGCHW),
}

# These cannot move alone, as the validity rules tie them to others: two whole rows each.
PAIRS = {
    "block_size": ({"block_size": 128}, {"block_size": 256}),
    "instr_m instr_n": ({"instr_m": 16, "instr_n": 16}, {"instr_m": 32, "instr_n": 32}),
    "repeat_m repeat_n": ({"repeat_m": 1, "repeat_n": 2}, {"repeat_m": 2, "repeat_n": 1}),
    "a_vector_axis b_vector_axis": ({"a_layout": "col", "b_layout": "row"}, {}),
    "direct_load": ({"direct_load": True}, {}),
    "merged_groups": tuple({"family": "conv_bwd_weight", "merged_groups": g} for g in (1, 4)),
}


@pytest.fixture
def machine_code(code_object_of):
    def text_section(instance):
        image = io.BytesIO(code_object_of(instance).read_bytes())
        return ELFFile(image).get_section_by_name(".text").data()

    return text_section


def test_every_tuning_column_is_tried():
    says_what_is_computed = ("family", "_type", "_layout", "_op", "spatial_dims", "scaling")
    tuning = {
        name
        for name in columns.PARAMETERS
        if name not in columns.HOPPER and not name.endswith(says_what_is_computed)
    }
    assert tuning <= {*CHANGES, *" ".join(PAIRS).split()}


@pytest.mark.parametrize("column", CHANGES)
def test_column_changes_the_machine_code(column, instance_of, machine_code):
    value, needs = CHANGES[column]
    before = instance_of(**{**BASE, **needs})
    after = instance_of(**{**BASE, **needs, column: value})
    assert getattr(before, column) != getattr(after, column)
    assert machine_code(before) != machine_code(after)


@pytest.mark.parametrize("names", PAIRS)
def test_tied_columns_change_the_machine_code(names, instance_of, machine_code):
    before, after = (instance_of(**row) for row in PAIRS[names])
    assert all(getattr(before, name) != getattr(after, name) for name in names.split())
    assert machine_code(before) != machine_code(after)


@pytest.mark.parametrize(
    ("column", "values"),
    [
        ("pipeline", ["minimal", "eager", "deep_prefetch", "lds_prefetch", "double_buffer"]),
        ("scheduler", ["default", "intrawave", "interwave"]),
    ],
)
def test_each_choice_has_its_own_code(column, values, instance_of, machine_code):
    codes = {machine_code(instance_of(**{**BASE, column: value})) for value in values}
    assert len(codes) == len(values)
