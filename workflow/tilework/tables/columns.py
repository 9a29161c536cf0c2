"""Every column of an instance table, and the spellings its cells may have."""

import re
from dataclasses import fields
from typing import Any, get_args

from tilework.model.architectures import target_names
from tilework.model.datatypes import parse_type
from tilework.model.elementwise import OPERAND_OPS, OUT_OPS, parse_scaling
from tilework.model.families import FAMILIES
from tilework.model.families.convolution import parse_conv_layout
from tilework.model.families.fields import parse_layout
from tilework.model.parts import HopperTuning
from tilework.support.cells import Choice, Parser, Value, count, count_or_flag, counts, flag, quoted
from tilework.support.errors import InputError
from tilework.support.sheets import NOTE_HEADINGS

# Of CK's operations that we do not have, such as reductions and norms.
OTHER_FAMILY = "other"
PADDINGS = ("none", "m", "n", "k", "mn", "mk", "nk", "mnk")
SPECIALIZATIONS = ("default", "filter1x1_pad0", "filter1x1_stride1_pad0", "filter3x3", "odd_c")
SCHEDULERS = ("default", "intrawave", "interwave")
PIPELINES = (
    *("minimal", "eager", "deep_prefetch", "lds_prefetch", "double_buffer"),
    *("warp_specialized", "depthwise", "direct"),
)

PRESETS: dict[str, dict[str, Value]] = {
    f"xdl_32x32_{m}x{n}_k{k1}": {
        **{"instr_m": 32, "instr_n": 32, "repeat_m": m, "repeat_n": n},
        **{"a_k1": k1, "b_k1": k1},
    }
    for k1 in (4, 8, 16)
    for m, n in ((4, 2), (2, 4), (2, 2))
}

_family = Choice(
    (*FAMILIES, OTHER_FAMILY), **{name: family.spellings for name, family in FAMILIES.items()}
)
_operand_op = Choice(OPERAND_OPS, identity="none pass_through", square="unary_square")
_pipeline_name = Choice(PIPELINES)
_preset = Choice(
    PRESETS,
    **{
        name: "BlockwisGemmXdlTraits_32x32Xdl_{repeat_m}x{repeat_n}XdlPerWave_{a_k1}K1".format(
            **values
        )
        for name, values in PRESETS.items()
    },
)
_tier_name = Choice(("quick", "full", "both"), both="all")

# CK's block pipeline v5 is absent: it takes two columns, lds_prefetch and prefetch_stages 2.
_CK_PIPELINES = {
    "pipelineversion::v1": "minimal",
    "pipelineversion::v2": "eager",
    "pipelineversion::v4": "double_buffer",
    "blockgemmpipelineversion::v1": "minimal",
    "blockgemmpipelineversion::v2": "deep_prefetch",
    "blockgemmpipelineversion::v3": "lds_prefetch",
    "blockgemmpipelineversion::v4": "double_buffer",
}


def _pipeline(text: str) -> str:
    if name := _CK_PIPELINES.get(text.lower().removeprefix("ck::")):
        return name
    if re.fullmatch(r"(.*::)?[vV][1-5]", text):
        raise ValueError(
            f"{quoted(text)} is ambiguous, as CK numbers two sets of pipelines; write minimal "
            "(either v1), eager (older v2), deep_prefetch (block v2), lds_prefetch (block v3, or "
            "v5 with prefetch_stages 2) or double_buffer (either v4)"
        )
    return _pipeline_name(text)


def _conv_layout_or_none(text: str) -> str:
    return "none" if text.lower() == "none" else parse_conv_layout(text)


def _out_cluster(text: str) -> tuple[int, ...]:
    lengths = counts(text)
    return lengths[1::2] if len(lengths) == 4 and lengths[::2] == (1, 1) else lengths


def _archs(text: str) -> str:
    try:
        return "" if text.lower() == "all" else " ".join(target_names(text))
    except InputError as error:
        raise ValueError(error.cause) from None


def _tier(text: str) -> str:
    tiers = {_tier_name(word) for word in re.split(r"[\s,;|]+", text)}
    return "" if len(tiers) > 1 or "both" in tiers else tiers.pop()


def _parser_of(kind: Any) -> Parser:
    return count if kind is int else flag if kind is bool else Choice(get_args(kind))


_TYPE_ROLES = ("a", "b", "out", "d", "compute", "acc", "shuffle", "epilogue")

# What is computed, and with which main loop.
OPERATION: dict[str, Parser] = {
    "family": _family,
    **{f"{role}_type": parse_type for role in _TYPE_ROLES},
    **dict.fromkeys(("a_layout", "b_layout", "out_layout"), parse_layout),
    **dict.fromkeys(("a_op", "b_op"), _operand_op),
    "out_op": Choice(OUT_OPS, identity="none pass_through", bilinear="linear_combination"),
    "scaling": parse_scaling,
    **dict.fromkeys(("modes_m", "modes_n", "modes_k", "spatial_dims"), count),
    "conv_layout": _conv_layout_or_none,
    "specialization": Choice(SPECIALIZATIONS),
    **dict.fromkeys(("merged_groups", "transpose_load_width", "transpose_store_width"), count),
    "padding": Choice(
        PADDINGS, none="default", **{axes: f"{axes}_padding" for axes in PADDINGS[1:]}
    ),
    "pipeline": _pipeline,
    "prefetch_stages": count,
    "scheduler": Choice(SCHEDULERS),
    "direct_load": flag,
    "split_k": count,
    **dict.fromkeys(("two_stage", "persistent", "large_tensor", "repack"), flag),
}
TILE: dict[str, Parser] = dict.fromkeys(
    ("block_size", "tile_m", "tile_n", "tile_k", "instr_m", "instr_n", "repeat_m", "repeat_n"),
    count,
)
_COPY: dict[str, Parser] = {
    "k1": count,
    **dict.fromkeys(("cluster", "arrange_order", "access_order"), counts),
    **dict.fromkeys(("vector_axis", "load_width", "store_width"), count),
    "lds_padding": count_or_flag,
    "lds_swizzle": flag,
}
A_COPY = {f"a_{name}": parse for name, parse in _COPY.items()}
B_COPY = {f"b_{name}": parse for name, parse in _COPY.items()}
SHUFFLE: dict[str, Parser] = {
    **dict.fromkeys(("shuffle_repeat_m", "shuffle_repeat_n"), count),
    "out_cluster": _out_cluster,
    "out_width": count,
}
HOPPER = {field.name: _parser_of(field.type) for field in fields(HopperTuning)}

# These make an instance what it is, and can be swept.
PARAMETERS: dict[str, Parser] = {**OPERATION, **TILE, **A_COPY, **B_COPY, **SHUFFLE, **HOPPER}
# Text that is kept as it is, and never reaches a compiler or a shell.
FREE_TEXT = ("template", "condition", "ck_extra", "source", "instance_file", "note")
BOOKKEEPING: dict[str, Parser] = {"archs": _archs, "tier": _tier, **dict.fromkeys(FREE_TEXT, str)}

# In the order in which tables are written.
COLUMNS: dict[str, Parser] = {**PARAMETERS, "preset": _preset, **BOOKKEEPING}

# Other headings that people give these columns, CK's names above all.
HEADINGS = {
    "a_type": "ADataType a_dtype",
    "b_type": "BDataType b_dtype",
    "out_type": "CDataType EDataType c_type out_dtype",
    "acc_type": "AccDataType",
    "compute_type": "ComputeDataType",
    "shuffle_type": "CShuffleDataType",
    "out_layout": "CLayout ELayout",
    "padding": "GemmSpec",
    "tile_m": "MPerBlock",
    "tile_n": "NPerBlock",
    "tile_k": "KPerBlock",
    "instr_m": "MPerXDL MPerWmma",
    "instr_n": "NPerXDL NPerWmma",
    "repeat_m": "MXdlPerWave MRepeat",
    "repeat_n": "NXdlPerWave NRepeat",
    "archs": "arch architecture architectures",
    "note": " ".join(NOTE_HEADINGS),
}
