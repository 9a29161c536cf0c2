"""From a row of ck_tile to the kernel that kernels/ck_tile_ops puts together for it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tilework.backends.ck.instance import CkInstance
from tilework.backends.ck.naming import instance_name
from tilework.backends.ck.printed import DEVICE_NAMESPACE, qualified
from tilework.backends.ck.resolved import NoInstanceError, Resolved, extras_of, refuse_placeholders
from tilework.importer import ck_tile
from tilework.importer.finder import TYPE_LIST_TEMPLATE
from tilework.importer.vocabulary import CK_LAYOUTS
from tilework.model.architectures import ARCHITECTURES, Architecture
from tilework.model.datatypes import type_bytes
from tilework.tables.row import Row


class _Operation(NamedTuple):
    kernel: str
    file: str
    interface: str
    interface_file: str


class _Misfit(NamedTuple):
    rule: str
    reason: str


_OPERATIONS = {
    ck_tile.TEMPLATE: _Operation("GemmKernel", "gemm", "DeviceGemmSplitK", "device_gemm_splitk"),
    TYPE_LIST_TEMPLATE: _Operation(
        "GroupedGemmKernel", "grouped_gemm", "DeviceGroupedGemm", "device_grouped_gemm"
    ),
}
TEMPLATES = frozenset(_OPERATIONS)

_OURS = "tilework::tile_ops"
# As CK's interfaces spell each, and as ck_tile does.
_TYPES = {
    "f16": ("ck::half_t", "ck_tile::half_t"),
    "bf16": ("ck::bhalf_t", "ck_tile::bf16_t"),
    "f8": ("ck::f8_t", "ck_tile::fp8_t"),
    "bf8": ("ck::bf8_t", "ck_tile::bf8_t"),
    "s8": ("int8_t", "ck_tile::int8_t"),
    "s32": ("int32_t", "int32_t"),
    "f32": ("float", "float"),
}
_PIPELINES = {"lds_prefetch": "CompV3", "double_buffer": "CompV4", "deep_prefetch": "Memory"}
_EPILOGUES = {"cshuffle": "kCShuffle", "default": "kDefault"}
_DEFAULTS = {
    **{"a_layout": "row", "b_layout": "col", "out_layout": "row", "tile_k": 64},
    **{"padding": "none", "pipeline": "lds_prefetch", "scheduler": "intrawave"},
    **{"persistent": False, "split_k": 1},
}
_SWEPT_BLOCK_SIZE = 256
_ALSO_READ = ("family", "a_type", "block_size", "prefetch_stages")


def tile_instance(row: Row, arch: str) -> Resolved:
    """Raises NoInstanceError."""
    refuse_placeholders(row.values.values())
    record, operation = ARCHITECTURES[arch], _OPERATIONS[row.template]
    values = _completed(row, record)
    extras = extras_of(row, ("KPerInstruction", "Epilogue", "BlocksPerCu"))
    depth = extras.get("KPerInstruction", 16 if type_bytes(values["a_type"]) > 1 else 32)
    blocks_per_cu = extras.get("BlocksPerCu", 1)
    if not isinstance(depth, int) or not isinstance(blocks_per_cu, int) or depth < 1:
        raise NoInstanceError("ck_extra: a count must be a number from 1", "invalid", "range")
    waves = [_waves(values, axis) for axis in "mn"]
    if misfit := next(_misfits(values, depth, waves, record, row.swept), None):
        # A sweep's invalid combinations are pruned, where unsupported ones would each be listed.
        raise NoInstanceError(misfit.reason, "invalid" if row.swept else "unsupported", misfit.rule)

    layouts = [_choice(CK_LAYOUTS, values, f"{each}_layout") for each in ("a", "b", "out")]
    a, b, acc, out = (_choice(_TYPES, values, f"{each}_type") for each in ("a", "b", "acc", "out"))
    scheduler = "Interwave" if values["scheduler"] == "interwave" else "Intrawave"
    epilogue = _choice(
        _EPILOGUES, {"Epilogue": str(extras.get("Epilogue", "cshuffle"))}, "Epilogue"
    )
    parts = [
        *(f"ck_tile::tensor_layout::gemm::{layout}" for layout in layouts),
        *(spellings[1] for spellings in (a, b, acc, out)),
        _sequence(values[f"tile_{axis}"] for axis in "mnk"),
        _sequence([*waves, 1]),
        _sequence([values["instr_m"], values["instr_n"], depth]),
        _sequence(axis in values["padding"].replace("none", "") for axis in "mnk"),
        f"{_OURS}::{_choice(_PIPELINES, values, 'pipeline')}",
        f"ck_tile::GemmPipelineScheduler::{scheduler}",
        f"{_OURS}::Epilogue::{epilogue}",
        *(str(flag).lower() for flag in (values["persistent"], values["split_k"] > 1)),
        str(blocks_per_cu),
    ]
    interface = _interface(operation, [*map(qualified, layouts)], [a[0], b[0], out[0]])
    instance = CkInstance(
        type=f"{_OURS}::{operation.kernel}<{interface}, {_OURS}::Assembly<{', '.join(parts)}>>",
        interface=interface,
        preamble=_preamble(operation),
    )
    values["block_size"] = waves[0] * waves[1] * record.wave_size
    return Resolved(instance_name(f"tile_{operation.kernel}", parts, values), instance, values)


def _completed(row: Row, arch: Architecture) -> dict[str, Any]:
    """A gtest type list states no tile. It gets the one that CK's fixture runs."""
    a_type = row.values["a_type"]
    tile, instruction = (256, 32) if arch.wave_size == 64 else (128, 16)
    values: dict[str, Any] = {
        **_DEFAULTS,
        "b_type": a_type,
        "acc_type": "s32" if a_type == "s8" else "f32",
        "out_type": {"f8": "f16", "bf8": "f16", "s8": "s32"}.get(a_type, a_type),
    }
    for axis in "mn":
        side = values[f"tile_{axis}"] = row.values.get(f"tile_{axis}", tile)
        step = values[f"instr_{axis}"] = row.values.get(f"instr_{axis}", instruction)
        values[f"repeat_{axis}"] = side // (2 * step) if step else 0
    others = row.values.keys() - values.keys() - {*_ALSO_READ}
    if stated := sorted(key for key in others if row.values[key] not in ("identity", False)):
        raise NoInstanceError(f"{row.template} cannot state {', '.join(stated)}")
    return values | dict(row.values)


def _waves(values: Mapping[str, Any], axis: str) -> int:
    tile, step = values[f"tile_{axis}"], values[f"instr_{axis}"] * values[f"repeat_{axis}"]
    if not (tile and step) or tile % step:
        cause = f"tile_{axis} {tile} is not a multiple of instr_{axis} x repeat_{axis} = {step}"
        raise NoInstanceError(cause, "invalid", "tile-multiple")
    return int(tile // step)


def _misfits(
    values: Mapping[str, Any], depth: int, waves: Sequence[int], arch: Architecture, is_swept: bool
) -> Iterator[_Misfit]:
    """tile_engine's configs are full of combinations that it leaves out for these reasons."""
    m, n, element_bytes = values["instr_m"], values["instr_n"], type_bytes(values["a_type"])
    if arch.wave_size == 32:
        exists = (m, n, depth) == (16, 16, 16)
    elif m != n:
        exists = {m, n} == {4, 64} and (depth, element_bytes) == (16, 2)
    else:
        bytes_in_lane = (8, 16, 32) if (arch.name, element_bytes) == ("gfx950", 1) else (8, 16)
        exists = m in (16, 32) and m * depth * element_bytes / 64 in bytes_in_lane
    if not exists or values["tile_k"] % depth:
        shape = f"{m}x{n}x{depth} for {values['a_type']} and tile_k {values['tile_k']}"
        yield _Misfit("instruction", f"on {arch.name}, ck_tile has no warp tile {shape}")
    buffers = 2 if values["pipeline"] == "double_buffer" else 1
    lds_bytes = (values["tile_m"] + values["tile_n"]) * values["tile_k"] * element_bytes * buffers
    if lds_bytes > arch.lds_limit_bytes:
        yield _Misfit("lds-size", f"{lds_bytes} bytes of LDS are past the limit of {arch.name}")
    count = waves[0] * waves[1]
    if is_swept and count not in (4, _SWEPT_BLOCK_SIZE // arch.wave_size):
        yield _Misfit("block-size", f"tile_engine builds no workgroup of {count} waves")


def _choice(choices: Mapping[str, Any], values: Mapping[str, Any], key: str) -> Any:
    if values[key] not in choices:
        raise NoInstanceError(
            f"with ck_tile, {key} is one of {', '.join(choices)}, not {values[key]}"
        )
    return choices[values[key]]


def _sequence(numbers: Iterable[int]) -> str:
    return f"ck_tile::sequence<{', '.join(str(int(number)) for number in numbers)}>"


def _interface(operation: _Operation, layouts: list[str], types: list[str]) -> str:
    if operation.interface == "DeviceGroupedGemm":
        layouts.insert(2, "ck::Tuple<>")
        types.insert(2, "ck::Tuple<>")
    arguments = [*layouts, *types, *[qualified("PassThrough")] * 3]
    return f"{DEVICE_NAMESPACE}::{operation.interface}<{', '.join(arguments)}>"


def _preamble(operation: _Operation) -> str:
    headers = (
        "ck/ck.hpp",
        "ck/tensor_operation/gpu/device/tensor_layout.hpp",
        "ck/tensor_operation/gpu/element/unary_element_wise_operation.hpp",
        f"ck/tensor_operation/gpu/device/{operation.interface_file}.hpp",
        "ck_tile/core.hpp",
        "ck_tile/host/kernel_launch.hpp",
        "ck_tile/ops/epilogue.hpp",
        "ck_tile/ops/gemm.hpp",
        f"ck_tile_ops/{operation.file}.hpp",
    )
    return "\n".join(f'#include "{header}"' for header in headers)
