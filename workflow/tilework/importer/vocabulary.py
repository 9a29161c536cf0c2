"""CK's names for types, layouts, operations and pipelines, and ours for the same things."""

import re
from functools import cache

from tilework.importer.cpp.intrinsics import TYPE_BITS
from tilework.importer.cpp.terms import Compound, Symbol, Term

CK_TYPES = {
    "f16": "half_t",
    "bf16": "bhalf_t",
    "f32": "float",
    "f64": "double",
    "s8": "int8_t",
    "s32": "int32_t",
}
OUR_TYPES = {ck_name: ours for ours, ck_name in CK_TYPES.items()} | {
    **dict.fromkeys(("fp16_t", "_Float16", "__half"), "f16"),
    **dict.fromkeys(("bf16_t", "bfloat16_t"), "bf16"),
    "signed char": "s8",
    "int": "s32",
}
CK_LAYOUTS = {"row": "RowMajor", "col": "ColumnMajor"}

CK_OPERAND_OPS = {
    "identity": "PassThrough",
    "scale": "Scale",
    "relu": "Relu",
    "square": "UnarySquare",
    "scale_add": "ScaleAdd",
}
# Each with the tensors that it reads: `n` holds a value per column, `e` is shaped like the output.
CK_OUT_OPS = {
    "identity": ("PassThrough", ""),
    "scale": ("Scale", ""),
    "relu": ("Relu", ""),
    "bilinear": ("Bilinear", "e"),
    "bias": ("Add", "n"),
    "bias_relu": ("AddRelu", "n"),
    "residual": ("Add", "e"),
    "residual_relu": ("AddRelu", "e"),
    "bias_residual": ("AddAdd", "ne"),
    "bias_residual_relu": ("AddAddRelu", "ne"),
    "gelu": ("Gelu", ""),
    "fast_gelu": ("FastGelu", ""),
    "silu": ("Silu", ""),
    "clamp": ("Clamp", ""),
    "multiply": ("Multiply", "e"),
    "bias_fast_gelu": ("AddFastGelu", "n"),
    "residual_fast_gelu": ("AddFastGelu", "e"),
    "bias_residual_fast_gelu": ("AddAddFastGelu", "ne"),
    "bias_silu": ("AddSilu", "n"),
    "residual_silu": ("AddSilu", "e"),
    "bias_clamp": ("AddClamp", "n"),
    "residual_clamp": ("AddClamp", "e"),
    "bias_multiply": ("AddMultiply", "ne"),
}
BIAS_LAYOUTS = ("G_K", "G_C", "GK", "GC")

CK_SPECIALIZATIONS = {
    "default": "Default",
    "filter1x1_pad0": "Filter1x1Pad0",
    "filter1x1_stride1_pad0": "Filter1x1Stride1Pad0",
    "filter3x3": "Filter3x3",
    "odd_c": "OddC",
}
CONV_SPECIALIZATION_ENUMS = {
    "conv_fwd": "ConvolutionForwardSpecialization",
    "conv_bwd_data": "ConvolutionBackwardDataSpecialization",
    "conv_bwd_weight": "ConvolutionBackwardWeightSpecialization",
}
LOOP_PIPELINES = {"v1": "minimal", "v2": "eager", "v4": "double_buffer"}
# With the slabs that each keeps in registers; v2 derives that from the tile.
BLOCK_PIPELINES = {
    "v1": ("minimal", 1),
    "v2": ("deep_prefetch", None),
    "v3": ("lds_prefetch", 1),
    "v4": ("double_buffer", 2),
    "v5": ("lds_prefetch", 2),
}

# The parameters that describe a convolution's input, weight and output.
CONV_LAYOUT_ROLES = {
    "conv_fwd": ("ALayout", "BLayout", "ELayout"),
    "conv_bwd_data": ("ELayout", "BLayout", "ALayout"),
    "conv_bwd_weight": ("BLayout", "ELayout", "ALayout"),
}
_SPATIAL_LETTERS = {1: ("W", "X"), 2: ("HW", "YX"), 3: ("DHW", "ZYX")}
CK_CONV_LAYOUTS = {
    (ours, rank): tuple(pattern.format(image, taps).split())
    for rank, (image, taps) in _SPATIAL_LETTERS.items()
    for ours, pattern in (
        ("gnhwc", "GN{0}C GK{1}C GN{0}K"),
        ("nhwgc", "N{0}GC GK{1}C N{0}GK"),
        ("ngchw", "NGC{0} GK{1}C NGK{0}"),
    )
}
OUR_CONV_LAYOUTS = {names: ours for (ours, _), names in CK_CONV_LAYOUTS.items()} | {
    # CK's layouts of any strides with channels innermost, of which ours is one case.
    (f"G_N{image}_C", f"G_K_{taps}_C", f"G_N{image}_K"): "nhwgc"
    for image, taps in _SPATIAL_LETTERS.values()
}

SHORT_NAMES = {
    "F16": "half_t",
    "BF16": "bhalf_t",
    "F32": "float",
    "F64": "double",
    "I8": "int8_t",
    "I32": "int32_t",
    "F8": "f8_t",
    "BF8": "bf8_t",
    "TF32": "tf32_t",
    "I4": "pk_i4_t",
    "Row": "RowMajor",
    "Col": "ColumnMajor",
    "S": "Sequence",
}

_CONV_LAYOUT = re.compile(r"(?=.*[GN])(?=.*[CK])[GNDHWCKZYX_]{3,12}|K[ZYX]{1,3}C")
_OTHER_TYPES = ("pk_i4_t", "int4_t", "f4x2_pk_t", "fp8_t", "void")
_OTHER_NAMES = (
    *("Sequence", "Tuple", "tuple", "Number", "conditional_t", "is_same_v", "GemmShape"),
    *("PassThrough", "GemmSpecialization", *CONV_SPECIALIZATION_ENUMS.values()),
    *("LoopScheduler", "PipelineVersion", "BlockGemmPipelineScheduler", "BlockGemmPipelineVersion"),
)
_OPERATIONS = re.compile(r"(Add|Multiply|Scale|Relu|FastGelu|Gelu|Clamp|Silu|Swish|Bilinear)+")


def is_type(name: str) -> bool:
    return name in OUR_TYPES or name in TYPE_BITS or name in _OTHER_TYPES


def is_layout(name: str) -> bool:
    return name in CK_LAYOUTS.values() or name in BIAS_LAYOUTS or bool(_CONV_LAYOUT.fullmatch(name))


@cache
def library_name(name: str) -> Term | None:
    """A name that CK itself defines. Types are given in one spelling each."""
    if name in OUR_TYPES:
        return Symbol(CK_TYPES[OUR_TYPES[name]])
    if name == "make_default_loop_scheduler":
        return Symbol("LoopScheduler::Default")
    if name in ("true_type", "false_type"):
        return int(name == "true_type")
    is_known = is_type(name) or is_layout(name) or name in _OTHER_NAMES
    return Symbol(name) if is_known else None


@cache
def usual_alias(name: str) -> Term | None:
    """What CK's library headers mean by a name. Not `GemmDefault`, on which files disagree."""
    if name in SHORT_NAMES:
        return Symbol(SHORT_NAMES[name])
    if name == "Empty_Tuple":
        return Compound("Tuple")
    if name.endswith("_Tuple"):
        members = [
            SHORT_NAMES.get(word, word.replace("GK", "G_K")) for word in name.split("_")[:-1]
        ]
        if all(is_type(member) or is_layout(member) for member in members):
            return Compound("Tuple", tuple(map(Symbol, members)))
    return Symbol(name) if _OPERATIONS.fullmatch(name) or name == "UnarySquare" else None
