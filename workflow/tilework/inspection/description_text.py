"""A description as text for a terminal."""

import itertools
from collections.abc import Iterator, Mapping
from typing import Any

from tilework.backends.engines import engine_of
from tilework.backends.hopper.engine import HopperRow
from tilework.inspection.description import Description, OnArchitecture
from tilework.model.families import CONV_FAMILIES
from tilework.model.parts import STRIP_PIPELINES
from tilework.support.cells import cell_text
from tilework.tables.columns import HOPPER

_LABEL_WIDTH = 14
_SHUFFLE = "{shuffle_repeat_m}x{shuffle_repeat_n} a round, cluster {out_cluster}, width {out_width}"
_PIPELINE = "{pipeline}, prefetch stages {prefetch_stages}, {scheduler} scheduler, split {split_k}"


class _Texts(dict[str, str]):
    def __missing__(self, key: str) -> str:
        return "?"


def description_text(description: Description) -> str:
    place = f"{description.file}:{description.line}"
    lines = [
        *([("template", description.template)] if description.template else []),
        *([("source", description.source)] if description.source not in ("", place) else []),
        *_operation_lines(description),
        *_tuning_lines(description),
        *(("note", note) for note in description.notes),
        *_architecture_lines(description.architectures),
    ]
    body = (f"  {label:<{_LABEL_WIDTH}}{text}" for label, text in lines)
    return "\n".join((f"{description.name}  ({place})", *body))


def _texts(values: Mapping[str, Any]) -> _Texts:
    return _Texts({key: cell_text(value) for key, value in values.items() if value is not None})


def _operation_lines(description: Description) -> Iterator[tuple[str, str]]:
    cells, traits = _texts(description.parameters), description.traits
    layouts = ", ".join(layout or "?" for layout in traits.layout)
    if description.family in CONV_FAMILIES:
        details = "{spatial_dims}-D, specialization {specialization}, merged groups {merged_groups}"
        yield "operation", f"{traits.direction} convolution, {details.format_map(cells)}"
        widths = "transpose widths {transpose_load_width} and {transpose_store_width}"
        yield "layouts", f"{layouts} (input, weight, output); {widths.format_map(cells)}"
    else:
        modes = " of up to {modes_m}, {modes_n} and {modes_k} modes".format_map(cells)
        yield (
            "operation",
            description.family + (modes if description.family == "contraction" else ""),
        )
        yield "layouts", f"{layouts} (A, B, out)"
    types = (
        "A {a_type}, B {b_type}, out {out_type}, D {d_type}; compute {compute_type}, "
        "accumulate {acc_type}, shuffle {shuffle_type}, epilogue {epilogue_type}"
    )
    yield "types", types.format_map(cells)
    yield "element-wise", "A {a_op}, B {b_op}, out {out_op}".format_map(cells)


def _tuning_lines(description: Description) -> Iterator[tuple[str, str]]:
    values = description.parameters
    cells = _texts(values)
    tile = "{tile_m} x {tile_n} x {tile_k}, {block_size} threads, padding {padding}"
    yield "tile", f"{tile.format_map(cells)} (defaults as on {description.derived_for})"
    if engine_of(values["pipeline"]) is HopperRow:
        yield "wgmma, TMA", ", ".join(f"{column} {cells[column]}" for column in HOPPER)
    elif values["pipeline"] in STRIP_PIPELINES:
        halo = ", with a halo" if values.get("halo") is True else ""
        yield "strip", "{tile_m} pixels of {repeat_n} channels".format_map(cells) + halo
    else:
        yield "warp GEMM", "{instr_m}x{instr_n}, {repeat_m}x{repeat_n} a wave".format_map(cells)
        if description.family != "epilogue":
            yield "A transfer", _transfer(values, "a", "tile_m")
            yield "B transfer", _transfer(values, "b", "tile_n")
        yield "shuffle", _SHUFFLE.format_map(cells)
    if description.family != "epilogue":
        flags = ("direct_load", "two_stage", "persistent", "large_tensor")
        set_flags = [flag for flag in flags if values.get(flag) is True]
        yield "pipeline", ", ".join((_PIPELINE.format_map(cells), *set_flags))


def _transfer(values: Mapping[str, Any], x: str, rows: str) -> str:
    own = {key[2:]: value for key, value in values.items() if key.startswith(f"{x}_")}
    depth, k1 = values.get("tile_k"), own.get("k1")
    k0 = depth // k1 if isinstance(depth, int) and isinstance(k1, int) and k1 else None
    return (
        "slab {k0} x {rows} x {k1}, cluster {cluster}, arrange {arrange_order}, access "
        "{access_order}, axis {vector_axis}, load {load_width}, store {store_width}, "
        "LDS padding {lds_padding}, swizzle {lds_swizzle}"
    ).format_map(_texts({**own, "k0": k0, "rows": values.get(rows)}))


def _architecture_lines(architectures: Mapping[str, OnArchitecture]) -> Iterator[tuple[str, str]]:
    """Neighbours with the same reason state it once."""
    for reason, group in itertools.groupby(architectures.items(), lambda item: item[1].reason):
        for name, on in group:
            figures = [
                f"{label} {number}"
                for label, number in (
                    ("waves", on.waves),
                    ("LDS bytes", on.lds_bytes),
                    ("accumulator registers", on.accumulator_registers),
                    ("waves per SIMD at most", on.occupancy_bound),
                )
                if number is not None
            ]
            yield name, "; ".join(filter(None, (on.status, ", ".join(figures))))
        if reason:
            yield "", reason.replace("]. ", "]\n  " + " " * _LABEL_WIDTH)
