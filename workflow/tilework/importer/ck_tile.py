"""ck_tile's GEMM settings as cells, and the structs whose members state them."""

import re
from collections.abc import Mapping

from tilework.importer.cpp.evaluate import Evaluator
from tilework.importer.cpp.members import members_of
from tilework.importer.cpp.outline import Outline, Struct
from tilework.importer.cpp.terms import Symbol, Term, Unbound
from tilework.importer.extras import extras_text
from tilework.importer.signatures import NotCoveredError
from tilework.importer.to_cells import Cells, type_cell

TEMPLATE = "GemmKernel"
PIPELINES = {"compv3": "lds_prefetch", "compv4": "double_buffer", "mem": "deep_prefetch"}

_PIPELINE_NAMES = {"COMPUTE_V3": "compv3", "COMPUTE_V4": "compv4", "MEMORY": "mem"}
# What the macros of older releases stand for.
_PIPELINE_NUMBERS = {1: "COMPUTE_V3", 2: "MEMORY", 3: "COMPUTE_V4"}
_SIZES = {
    f"{key}_{axis}": f"{axis.upper()}_{member}"
    for key, member in (("tile", "Tile"), ("warp", "Warp"), ("warp_tile", "Warp_Tile"))
    for axis in "mnk"
}
_LACKING = ("Preshuffle", "PreshuffleB", "PreshuffleQuant", "UseStructuredSparsity")
_UNSTATED = {
    "out_type": "$CDataType",
    **{"a_layout": "$ALayout", "b_layout": "$BLayout", "out_layout": "$CLayout"},
}


def tile_cells(sizes: Mapping[str, int]) -> Cells:
    """From tile_engine's `tile_m`, `warp_m`, `warp_tile_m` and so on. Those of K may be absent."""
    if sizes.get("warp_k", 1) > 1:
        raise NotCoveredError("its waves share K")
    steps = {axis: sizes[f"warp_{axis}"] * sizes[f"warp_tile_{axis}"] for axis in "mn"}
    if "tile_k" in sizes and "warp_tile_k" in sizes:
        steps["k"] = sizes["warp_tile_k"]
    if any(sizes[f"tile_{axis}"] % step for axis, step in steps.items()):
        raise NotCoveredError("the tile is no multiple of its waves' instructions")
    depth = {"KPerInstruction": sizes["warp_tile_k"]} if "warp_tile_k" in sizes else {}
    return {
        **{f"tile_{axis}": str(sizes.get(f"tile_{axis}", "$K_Tile")) for axis in "mnk"},
        **{f"instr_{axis}": str(sizes[f"warp_tile_{axis}"]) for axis in "mn"},
        **{f"repeat_{axis}": str(sizes[f"tile_{axis}"] // steps[axis]) for axis in "mn"},
        "ck_extra": extras_text(depth),
    }


def config_cells(struct: Struct, outline: Outline, evaluator: Evaluator) -> Cells:
    """Empty for a struct with no tile, such as the base of several configs."""
    members, parameter = members_of(struct, outline, evaluator)
    if not members.keys() >= {"M_Tile", "N_Tile", "K_Tile"}:
        return {}
    sizes = {}
    for key, member in _SIZES.items():
        if isinstance(size := members.get(member), int) and size > 0:
            sizes[key] = size
        elif key not in ("tile_k", "warp_tile_k") and (member in members or key != "warp_k"):
            raise NotCoveredError(f"its {member} is not a known, positive number")
    if lacking := [name for name in _LACKING if members.get(name, 0) != 0]:
        raise NotCoveredError(f"it sets {lacking[0]}")
    tile = tile_cells(sizes)
    is_type = isinstance(parameter, Symbol | Unbound) and parameter != Unbound()
    inputs = type_cell(parameter if parameter and is_type else evaluator.bound("PrecType"))
    blocks = members.get("kBlockPerCu", 1)
    extras = extras_text({"BlocksPerCu": blocks} if isinstance(blocks, int) and blocks > 1 else {})
    return {
        **{"family": "gemm", "a_type": inputs, "b_type": inputs, **_UNSTATED},
        **tile,
        **_main_loop(members),
        "padding": _padding(members),
        "persistent": "true" if members.get("Persistent") == 1 else "",
        "template": TEMPLATE,
        "ck_extra": "; ".join(filter(None, (extras, tile["ck_extra"]))),
    }


def _main_loop(members: Mapping[str, Term]) -> Cells:
    cells = {"pipeline": "$Pipeline"}
    if (term := members.get("Pipeline")) is not None:
        name = _PIPELINE_NUMBERS.get(term, "") if isinstance(term, int) else term.name
        name = name.removeprefix("CK_TILE_PIPELINE_")
        if name in _PIPELINE_NAMES:
            cells["pipeline"] = PIPELINES[_PIPELINE_NAMES[name]]
        elif not isinstance(term, Unbound) or name != term.name:
            raise NotCoveredError(f"the pipeline is not one of {', '.join(_PIPELINE_NAMES)}")
    if isinstance(scheduler := members.get("Scheduler"), Symbol):
        cells["scheduler"] = re.sub(r".*::", "", scheduler.name).lower()
    elif scheduler is not None:
        cells["scheduler"] = "$Scheduler"
    return cells


def _padding(members: Mapping[str, Term]) -> str:
    flags = {axis: members.get(f"kPad{axis.upper()}", 0) for axis in "mnk"}
    if not all(isinstance(flag, int) for flag in flags.values()):
        return "$GemmSpec"
    return "".join(axis for axis, flag in flags.items() if flag) or "none"
