"""From the cells of a table row to the arguments of a CK template: `to_cells` in reverse.

A parameter that the cells do not settle is left out.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from tilework.importer import roles, vocabulary
from tilework.importer.cpp.terms import Compound, Symbol, Term, Unbound
from tilework.importer.signatures import Arguments, Template

_LOOP_VERSIONS = {ours: version for version, ours in vocabulary.LOOP_PIPELINES.items()}


def arguments_of(template: Template, cells: Mapping[str, str]) -> Arguments:
    found: dict[str, Term | None] = {}
    for role, column in (roles.NUMBER_COLUMNS | roles.LIST_COLUMNS).items():
        found[role] = number_term(cells.get(column), role in roles.LIST_COLUMNS)
    for role, column in roles.OPTIONAL_COLUMNS.items():
        found[role] = number_term(cells.get(column, "1"))
    for role, column in roles.FLAG_COLUMNS.items():
        found[role] = number_term(cells.get(column, "false"))
    found |= _depth(found) | _types(cells) | _layouts(template.family, cells)
    found |= _operations(template.family, cells, found) | _output(template, cells)
    found |= _specializations(template.family, cells) | _main_loop(cells)
    if template.rows_by_k:
        found |= {role: _over_rows_and_k(found[role]) for role in ("ACluster", "BCluster")}
        found |= dict.fromkeys(roles.UNIT_FACTORS, 1)
    return {role: term for role, term in found.items() if term is not None}


@lru_cache(maxsize=2**12)
def number_term(cell: str | None, is_list: bool = False) -> Term | None:
    if cell is None or cell.startswith("$"):
        return Unbound(cell[1:]) if cell else None
    entries = [{"true": "1", "false": "0"}.get(entry, entry) for entry in cell.split("x")]
    if not all(entry.isdigit() for entry in entries):
        return None
    return Compound("Sequence", tuple(map(int, entries))) if is_list else int(entries[0])


def named_term(cell: str | None, names: Mapping[str, str], enumeration: str = "") -> Term | None:
    if cell is None or cell.startswith("$"):
        return Unbound(cell[1:]) if cell else None
    name = cell[3:] if re.fullmatch(r"ck:[A-Za-z_]\w*", cell) else names.get(cell)
    return None if name is None else Symbol(f"{enumeration}::{name}" if enumeration else name)


def _over_rows_and_k(cluster: Term | None) -> Term | None:
    match cluster:
        case Compound(_, (int(along_k0), rows, int(along_k1))):
            return Compound("Sequence", (1, rows, along_k0 * along_k1))
    return cluster


def _depth(found: Mapping[str, Term | None]) -> dict[str, Term | None]:
    depth, k1 = found["KPerBlock"], found["AK1"]
    k0: Term | None = Unbound("K0PerBlock")
    if isinstance(depth, int) and isinstance(k1, int):
        k0 = depth // k1 if k1 else None
    return {"K1": k1, "K0PerBlock": k0}


def _types(cells: Mapping[str, str]) -> dict[str, Term | None]:
    found = {
        role: named_term(cells.get(column), vocabulary.CK_TYPES)
        for role, column in roles.TYPE_COLUMNS.items()
    }
    compute_type = named_term(cells.get("compute_type", cells["a_type"]), vocabulary.CK_TYPES)
    for operand in "AB":
        single = found[f"{operand}DataType"]
        if cells.get(f"{operand.lower()}_op") == "scale_add" and single is not None:
            found[f"{operand}DataType"] = Compound("Tuple", (single, single))
        found[f"{operand}ComputeType"] = compute_type
    return found


def _layouts(family: str, cells: Mapping[str, str]) -> dict[str, Term | None]:
    if family not in vocabulary.CONV_LAYOUT_ROLES:
        columns = {"ALayout": "a_layout", "BLayout": "b_layout", "ELayout": "out_layout"}
        return {
            role: named_term(cells.get(column), vocabulary.CK_LAYOUTS)
            for role, column in columns.items()
        }
    tensors = vocabulary.CONV_LAYOUT_ROLES[family]
    layout, rank = cells.get("conv_layout", ""), cells.get("spatial_dims", "")
    if layout.startswith("$"):
        return {role: Unbound(layout[1:] if role == tensors[0] else role) for role in tensors}
    names = vocabulary.CK_CONV_LAYOUTS.get((layout, int(rank) if rank.isdigit() else 0), ())
    return dict(zip(tensors, map(Symbol, names), strict=False))


def _operations(
    family: str, cells: Mapping[str, str], found: Mapping[str, Term | None]
) -> dict[str, Term | None]:
    out_op = cells.get("out_op", "identity")
    name, shapes = vocabulary.CK_OUT_OPS.get(out_op, (None, None))
    operations = {
        "AElementOp": named_term(cells.get("a_op", "identity"), vocabulary.CK_OPERAND_OPS),
        "BElementOp": named_term(cells.get("b_op", "identity"), vocabulary.CK_OPERAND_OPS),
        "CDEElementOp": Symbol(name) if name else named_term(out_op, {}),
    }
    d_type = named_term(cells.get("d_type", cells.get("out_type")), vocabulary.CK_TYPES)
    if shapes is None:
        shapes = "e" if "d_type" in cells else ""
    output_layout = found.get("ELayout")
    # A GEMM's bias is a row-major tensor whose stride is 0 at run time.
    bias_layout = {"conv_fwd": Symbol("G_K"), "conv_bwd_data": Symbol("G_C")}.get(family)
    layouts = [bias_layout if shape == "n" and bias_layout else output_layout for shape in shapes]
    if shapes and isinstance(d_type, Unbound):
        return operations | {"DsDataType": d_type, "DsLayout": Unbound("DsLayout")}
    return operations | {"DsDataType": _tuple([d_type] * len(shapes)), "DsLayout": _tuple(layouts)}


def _tuple(members: list[Term | None]) -> Term | None:
    known = tuple(member for member in members if member is not None)
    return Compound("Tuple", known) if len(known) == len(members) else None


def _output(template: Template, cells: Mapping[str, str]) -> dict[str, Term | None]:
    cluster = number_term(cells.get("out_cluster"), is_list=True)
    if isinstance(cluster, Compound) and len(cluster.arguments) == 2:
        ones = (1, 1) if template.mmac_shuffle else (1,)
        cluster = Compound("Sequence", (*ones, cluster.arguments[0], *ones, cluster.arguments[1]))
    width = number_term(cells.get("out_width"))
    if template.width_list and isinstance(width, int):
        width = Compound("Sequence", (width,) * 3)
    return {"ECluster": cluster, "EStoreWidth": width}


def _specializations(family: str, cells: Mapping[str, str]) -> dict[str, Term | None]:
    padding = cells.get("padding", "mnk")
    ck_name = "Default" if padding == "none" else f"{padding.upper()}Padding"
    found = {"GemmSpec": named_term(padding, {padding: ck_name}, "GemmSpecialization")}
    for role, axis in (("DoPadGemmM", "m"), ("DoPadGemmN", "n")):
        is_padded = padding != "none" and axis in padding
        found[role] = Unbound(role) if padding.startswith("$") else int(is_padded)
    if enumeration := vocabulary.CONV_SPECIALIZATION_ENUMS.get(family):
        specialization = cells.get("specialization", "default")
        found["ConvSpec"] = named_term(specialization, vocabulary.CK_SPECIALIZATIONS, enumeration)
    return found


def _main_loop(cells: Mapping[str, str]) -> dict[str, Term | None]:
    pipeline, scheduler = cells.get("pipeline", "minimal"), cells.get("scheduler", "default")
    stages = cells.get("prefetch_stages", "1")
    block_versions = {ours: version for version, (ours, _) in vocabulary.BLOCK_PIPELINES.items()}
    block_versions["lds_prefetch"] = "v5" if stages == "2" else "v3"
    loop_schedulers = {"default": "Default", "intrawave": "Default", "interwave": "Interwave"}
    block_schedulers = {"default": "Intrawave", "intrawave": "Intrawave", "interwave": "Interwave"}
    is_block_pipeline = pipeline in ("deep_prefetch", "lds_prefetch")
    return {
        "NumPrefetch": 1 if is_block_pipeline else number_term(stages),
        "PipelineVer": named_term(pipeline, _LOOP_VERSIONS, "PipelineVersion"),
        "LoopSched": named_term(scheduler, loop_schedulers, "LoopScheduler"),
        "BlkGemmPipelineVer": named_term(pipeline, block_versions, "BlockGemmPipelineVersion"),
        "BlkGemmPipeSched": named_term(scheduler, block_schedulers, "BlockGemmPipelineScheduler"),
    }
