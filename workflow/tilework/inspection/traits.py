"""An instance's traits, in the names and values of Composable Kernel's own reflection."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tilework.backends.common import ck_rules
from tilework.model.families import CONV_FAMILIES

# Any trait may be None, where it cannot be derived, or the text of a placeholder.
Number = int | str | None
Lengths = tuple[int, ...] | str | None

_DIRECTIONS = {
    "conv_fwd": "forward",
    "conv_bwd_data": "backward_data",
    "conv_bwd_weight": "backward_weight",
}
# The matrix operands that are the input, the weight and the output of a convolution.
_ROLES = {"conv_bwd_data": ("out", "b", "a"), "conv_bwd_weight": ("b", "out", "a")}
_CK_TYPES = {"f16": "fp16", "f32": "fp32", "f64": "fp64", "s8": "i8", "s32": "i32"}
_CK_VERSIONS = {
    **{"minimal": "v1", "eager": "v2", "deep_prefetch": "v2"},
    **{"lds_prefetch": "v3", "double_buffer": "v4"},
}
_IMAGE_LAYOUTS = {"gnhwc": "gn{}c", "nhwgc": "n{}gc", "ngchw": "ngc{}"}


@dataclass(frozen=True)
class TileDimensions:
    m: Number
    n: Number
    k: Number


@dataclass(frozen=True)
class SlabDimensions:
    k0: Number
    m_or_n: Number
    k1: Number


@dataclass(frozen=True)
class TransferParameters:
    k1: Number
    thread_cluster_dims: Lengths
    thread_cluster_order: Lengths
    src_access_order: Lengths
    src_vector_dim: Number
    src_scalar_per_vector: Number
    dst_scalar_per_vector_k1: Number
    lds_padding: Number


@dataclass(frozen=True)
class InputTransfer:
    tile_dimensions: SlabDimensions
    transfer_params: TransferParameters


@dataclass(frozen=True)
class WarpGemm:
    gemm_m: Number
    gemm_n: Number
    m_iter: Number
    n_iter: Number


@dataclass(frozen=True)
class ShuffleParameters:
    m_gemms_per_shuffle: Number
    n_gemms_per_shuffle: Number


@dataclass(frozen=True)
class OutputTransfer:
    shuffle_params: ShuffleParameters
    thread_cluster_dims: Lengths
    scalar_per_vector: Number


@dataclass(frozen=True)
class Traits:
    """Outside convolutions, input, weight and output stand for A, B and the result."""

    direction: str | None
    spatial_dim: Number
    layout: tuple[str | None, ...]
    data_type: str | None
    input_element_op: str | None
    weight_element_op: str | None
    output_element_op: str | None
    conv_specialization: str | None
    gemm_padding: str | None
    do_pad_gemm_m: bool | None
    do_pad_gemm_n: bool | None
    thread_block_size: Number
    tile_dims: TileDimensions
    a_tile_transfer: InputTransfer
    b_tile_transfer: InputTransfer
    warp_gemm: WarpGemm
    c_tile_transfer: OutputTransfer
    num_gemm_k_prefetch_stage: Number
    pipeline_scheduler: str | None
    pipeline_version: str | None
    max_transpose_transfer_src_scalar_per_vector: Number
    max_transpose_transfer_dst_scalar_per_vector: Number


def reflected(parameters: Mapping[str, Any], template: str) -> tuple[dict[str, Any], list[str]]:
    """The parameters as CK's reflection reports them, and a note wherever that misleads."""
    values, notes = dict(parameters), []
    depth, k1 = values.get("tile_k"), values.get("a_k1")
    if template in ck_rules.K0_TEMPLATES and isinstance(depth, int) and isinstance(k1, int) and k1:
        values["tile_k"] = depth // k1
        notes.append(
            f"CK's reflection gives this template's K0PerBlock, {depth // k1}, as tile_dims.k; "
            f"one trip of the main loop takes {depth}"
        )
    if template.startswith("DeviceGroupedConvBwd") and values.get("scheduler") == "intrawave":
        values["scheduler"] = "default"
        notes.append("CK's reflection gives this template's intrawave scheduler as default")
    return values, notes


def traits_of(values: Mapping[str, Any]) -> Traits:
    get = values.get
    roles = _ROLES.get(values["family"], ("a", "b", "out"))
    ops = [
        "pass_through" if get(f"{role}_op") == "identity" else get(f"{role}_op") for role in roles
    ]
    padding, dtype, pipeline = get("padding", ""), get(f"{roles[0]}_type", ""), get("pipeline", "")
    axes = "" if padding == "none" else padding if padding.isalpha() else None
    out_cluster = get("out_cluster")
    if isinstance(out_cluster, tuple) and len(out_cluster) == 2:
        out_cluster = (1, out_cluster[0], 1, out_cluster[1])
    is_v5 = (pipeline, get("prefetch_stages")) == ("lds_prefetch", 2)
    return Traits(
        direction=_DIRECTIONS.get(values["family"]),
        spatial_dim=get("spatial_dims"),
        layout=_layouts(values),
        data_type=_CK_TYPES.get(dtype, dtype) or None,
        input_element_op=ops[0],
        weight_element_op=ops[1],
        output_element_op=ops[2],
        conv_specialization=get("specialization"),
        gemm_padding=padding if axes is None else f"{axes}_padding" if axes else "default",
        do_pad_gemm_m=None if axes is None else "m" in axes,
        do_pad_gemm_n=None if axes is None else "n" in axes,
        thread_block_size=get("block_size"),
        tile_dims=TileDimensions(get("tile_m"), get("tile_n"), get("tile_k")),
        a_tile_transfer=_input_transfer(values, "a", get("tile_m")),
        b_tile_transfer=_input_transfer(values, "b", get("tile_n")),
        warp_gemm=WarpGemm(get("instr_m"), get("instr_n"), get("repeat_m"), get("repeat_n")),
        c_tile_transfer=OutputTransfer(
            ShuffleParameters(get("shuffle_repeat_m"), get("shuffle_repeat_n")),
            out_cluster,
            get("out_width"),
        ),
        num_gemm_k_prefetch_stage=get("prefetch_stages"),
        pipeline_scheduler=get("scheduler"),
        pipeline_version="v5" if is_v5 else _CK_VERSIONS.get(pipeline, pipeline),
        max_transpose_transfer_src_scalar_per_vector=get("transpose_load_width"),
        max_transpose_transfer_dst_scalar_per_vector=get("transpose_store_width"),
    )


def _layouts(values: Mapping[str, Any]) -> tuple[str | None, ...]:
    if values["family"] not in CONV_FAMILIES:
        return tuple(values.get(f"{role}_layout") for role in ("a", "b", "out"))
    layout, rank = values["conv_layout"], values["spatial_dims"]
    if layout not in _IMAGE_LAYOUTS or rank not in (1, 2, 3):
        return (layout, None, None)
    image = _IMAGE_LAYOUTS[layout].format("dhw"[-rank:])
    return (image, f"gk{'zyx'[-rank:]}c", image.replace("c", "k"))


def _input_transfer(values: Mapping[str, Any], x: str, rows: Number) -> InputTransfer:
    depth, k1 = values.get("tile_k"), values.get(f"{x}_k1")
    k0 = depth // k1 if isinstance(depth, int) and isinstance(k1, int) and k1 else None
    fields = (
        "cluster",
        "arrange_order",
        "access_order",
        "vector_axis",
        "load_width",
        "store_width",
        "lds_padding",
    )
    transfer: list[Any] = [values.get(f"{x}_{field}") for field in fields]
    return InputTransfer(SlabDimensions(k0, rows, k1), TransferParameters(k1, *transfer))
