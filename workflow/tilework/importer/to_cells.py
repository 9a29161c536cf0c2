"""From the arguments of a CK template to the cells of a table row."""

import math
from collections.abc import Mapping

from tilework.importer import roles, vocabulary
from tilework.importer.cpp.intrinsics import TYPE_BITS
from tilework.importer.cpp.terms import Compound, Symbol, Term, Unbound
from tilework.importer.signatures import Arguments, NotCoveredError, Template
from tilework.tables.columns import PADDINGS

Cells = dict[str, str]

_LAYOUTS = {ck_name: ours for ours, ck_name in vocabulary.CK_LAYOUTS.items()}
_OPERAND_OPS = {ck_name: ours for ours, ck_name in vocabulary.CK_OPERAND_OPS.items()}
_OUT_OPS = {ck_form: ours for ours, ck_form in vocabulary.CK_OUT_OPS.items()}
_SPECIALIZATIONS = {ck_name: ours for ours, ck_name in vocabulary.CK_SPECIALIZATIONS.items()}
_PADDINGS = {f"{axes.upper()}Padding": axes for axes in PADDINGS[1:]} | {"Default": "none"}
_SCHEDULERS = {name: name.lower() for name in ("Default", "Intrawave", "Interwave")}

# CK's block pipeline v2 keeps this many bytes in flight on a compute unit of four waves.
_BYTES_IN_FLIGHT = 32768


def cells_of(template: Template, arguments: Arguments) -> Cells:
    if any(arguments.get(role, 1) != 1 for role in roles.UNIT_FACTORS):
        raise NotCoveredError("one of the four factors after its repeats is not 1")
    if template.rows_by_k:
        arguments = arguments | {r: _in_packets(arguments, r) for r in ("ACluster", "BCluster")}
    cells = {"family": template.family}
    for role, term in arguments.items():
        if role in roles.NUMBER_COLUMNS:
            cells[roles.NUMBER_COLUMNS[role]] = str(term)
        elif role in roles.LIST_COLUMNS:
            cells[roles.LIST_COLUMNS[role]] = _list_cell(term)
        elif role in roles.TYPE_COLUMNS:
            cells[roles.TYPE_COLUMNS[role]] = type_cell(term)
        elif role in roles.OPTIONAL_COLUMNS and term != 1:
            cells[roles.OPTIONAL_COLUMNS[role]] = str(term)
        elif role in roles.FLAG_COLUMNS and (term != 0 or role == "Persistent"):
            flag = str(bool(term)).lower() if isinstance(term, int) else str(term)
            cells[roles.FLAG_COLUMNS[role]] = flag
    cells |= _depth(arguments) | _layouts(template.family, arguments)
    if template.form == "device":
        cells |= _operations(template.family, arguments) | _output(arguments)
        cells |= _specializations(arguments) | _main_loop(arguments)
        compute_type = type_cell(arguments.get("AComputeType", arguments["ADataType"]))
        if compute_type != cells["a_type"]:
            cells["compute_type"] = compute_type
        cells["archs"] = template.archs
    return {**cells, **template.cells, "template": template.name}


def named_cell(term: Term, names: Mapping[str, str]) -> str:
    """Our name for a symbol or enumerator; one that we lack keeps CK's, marked as such."""
    if isinstance(term, int | Unbound):
        return str(term)
    name = term.name.rpartition("::")[2]
    return names.get(name, f"ck:{name}")


def type_cell(term: Term) -> str:
    types = _members(term)
    if len(set(types)) != 1:
        return "ck:" + " ".join(str(each).lstrip("$") for each in types or [term])
    return named_cell(types[0], vocabulary.OUR_TYPES)


def _members(term: Term) -> tuple[Term, ...]:
    return term.arguments if isinstance(term, Compound) and term.name == "Tuple" else (term,)


def _list_cell(term: Term) -> str:
    return "x".join(map(str, term.arguments)) if isinstance(term, Compound) else str(term)


def _in_packets(arguments: Arguments, role: str) -> Term:
    """A cluster over (1, rows, K) as one over (K0, rows, K1)."""
    match arguments[role], arguments["KPerBlock"], arguments["K1"]:
        case Compound(_, (1, int(rows), int(threads))), int(depth), int(k1) if k1 and threads:
            along_k0 = math.gcd(threads, depth // k1)
            return Compound("Sequence", (along_k0, rows, threads // along_k0))
        case Compound(_, (1, int(rows), int(threads))), _, _:
            return Compound("Sequence", (threads, rows, 1))
        case Unbound() as cluster, _, _:
            return cluster
    raise NotCoveredError(f"its {role} is not over (1, rows, K)")


def _depth(arguments: Arguments) -> Cells:
    cells = {}
    k1 = arguments.get("K1", arguments.get("AK1"))
    if "K1" in arguments:
        cells["a_k1"] = cells["b_k1"] = str(k1)
    if "K0PerBlock" in arguments:
        k0 = arguments["K0PerBlock"]
        depth = k0 * k1 if isinstance(k0, int) and isinstance(k1, int) else Unbound("KPerBlock")
        cells["tile_k"] = str(depth)
    return cells


def _layouts(family: str, arguments: Arguments) -> Cells:
    if family in vocabulary.CONV_LAYOUT_ROLES:
        terms = [arguments[role] for role in vocabulary.CONV_LAYOUT_ROLES[family]]
        return {"conv_layout": _conv_layout(terms)}
    if family == "contraction":
        # A contraction takes strides at run time; its vector axis is all that fixes a layout.
        choices = {"a": {2: "row", 1: "col"}, "b": {2: "col", 1: "row"}}
        return {
            f"{operand}_layout": layout
            for operand, layouts in choices.items()
            for axis, layout in layouts.items()
            if arguments[f"{operand.upper()}VectorDim"] == axis
        }
    columns = {"ALayout": "a_layout", "BLayout": "b_layout", "ELayout": "out_layout"}
    return {
        column: named_cell(arguments[role], _LAYOUTS)
        for role, column in columns.items()
        if role in arguments
    }


def _conv_layout(terms: list[Term]) -> str:
    if isinstance(terms[0], Unbound):
        return str(terms[0])
    for names, ours in vocabulary.OUR_CONV_LAYOUTS.items():
        pairs = zip(terms, names, strict=True)
        if all(isinstance(term, Unbound) or str(term) == name for term, name in pairs):
            return ours
    return "ck:" + " ".join(str(term) for term in terms if not isinstance(term, Unbound))


def _operations(family: str, arguments: Arguments) -> Cells:
    cells = {}
    for operand in "AB":
        operation = arguments[f"{operand}ElementOp"]
        ours = named_cell(operation, _OPERAND_OPS)
        data_type = arguments[f"{operand}DataType"]
        tensors_match = len(_members(data_type)) == (2 if ours == "scale_add" else 1)
        is_ours = tensors_match or isinstance(data_type, Unbound)
        cells[f"{operand.lower()}_op"] = ours if is_ours else named_cell(operation, {})
    cells["out_op"] = _out_op(arguments)
    if family == "grouped_gemm":
        # Our grouped kernels fuse nothing, which makes such a row unsupported, not wrong.
        for column, role in zip(cells, ("AElementOp", "BElementOp", "CDEElementOp"), strict=True):
            if cells[column] != "identity":
                cells[column] = named_cell(arguments[role], {})
    d_types = arguments.get("DsDataType", Compound("Tuple"))
    if _members(d_types) and reads_tensors(cells["out_op"]):
        cells["d_type"] = type_cell(d_types)
    return cells


def reads_tensors(out_op: str) -> bool:
    """Whether an operation may read D tensors; one that we do not know may."""
    return bool(vocabulary.CK_OUT_OPS.get(out_op, ("", "unknown"))[1])


def _out_op(arguments: Arguments) -> str:
    operation = arguments["CDEElementOp"]
    if not isinstance(operation, Symbol):
        return named_cell(operation, {})
    forms = {shapes: ours for (name, shapes), ours in _OUT_OPS.items() if name == operation.name}
    layouts = arguments.get("DsLayout")
    if "DsDataType" not in arguments:
        shapes = ""
    elif layouts is None or isinstance(layouts, Unbound):
        if len(forms) > 1 and layouts is not None:
            return str(layouts)
        shapes = next(iter(forms)) if len(forms) == 1 else "e"
    else:
        shapes = "".join(_shape_of(each, arguments["ELayout"]) for each in _members(layouts))
    return forms.get(shapes, f"ck:{operation.name}")


def _shape_of(layout: Term, output_layout: Term) -> str:
    if str(layout) in vocabulary.BIAS_LAYOUTS:
        return "n"
    is_open = isinstance(layout, Unbound) or isinstance(output_layout, Unbound)
    return "e" if is_open or layout == output_layout else "?"


def _output(arguments: Arguments) -> Cells:
    cells = {}
    if (cluster := arguments.get("ECluster")) is not None:
        match cluster:
            case Compound(_, (1, rows, 1, columns)) | Compound(_, (1, 1, rows, 1, 1, columns)):
                cluster = Compound("Sequence", (rows, columns))
        cells["out_cluster"] = _list_cell(cluster)
    if (width := arguments.get("EStoreWidth")) is not None:
        # The first of a list is the output's; the others are those of the D tensors.
        cells["out_width"] = str(width.arguments[0] if isinstance(width, Compound) else width)
    return cells


def _specializations(arguments: Arguments) -> Cells:
    cells = {}
    if "ConvSpec" in arguments:
        cells["specialization"] = named_cell(arguments["ConvSpec"], _SPECIALIZATIONS)
    if "GemmSpec" in arguments:
        cells["padding"] = named_cell(arguments["GemmSpec"], _PADDINGS)
    if "DoPadGemmM" in arguments:
        flags = {"m": arguments["DoPadGemmM"], "n": arguments["DoPadGemmN"]}
        if any(isinstance(flag, Unbound) for flag in flags.values()):
            cells["padding"] = "$GemmSpec"
        else:  # backward data always pads K
            cells["padding"] = "".join(axis for axis, flag in flags.items() if flag) + "k"
    return cells


def _main_loop(arguments: Arguments) -> Cells:
    if "BlkGemmPipelineVer" in arguments:
        return _block_pipeline(arguments)
    pipeline = named_cell(arguments.get("PipelineVer", Symbol("v1")), vocabulary.LOOP_PIPELINES)
    if pipeline == "eager":  # it ignores the stage count and the scheduler
        return {"pipeline": pipeline, "prefetch_stages": "1", "scheduler": "default"}
    return {
        "pipeline": pipeline,
        "prefetch_stages": str(arguments.get("NumPrefetch", 1)),
        "scheduler": named_cell(arguments.get("LoopSched", Symbol("Default")), _SCHEDULERS),
    }


def _block_pipeline(arguments: Arguments) -> Cells:
    version = arguments["BlkGemmPipelineVer"]
    scheduler = named_cell(arguments.get("BlkGemmPipeSched", Symbol("Intrawave")), _SCHEDULERS)
    name = str(version).rpartition("::")[2]
    pipeline, stages = vocabulary.BLOCK_PIPELINES.get(name, (named_cell(version, {}), None))
    if pipeline == "deep_prefetch":
        stages = _deep_prefetch_stages(arguments)
    if arguments.get("DirectLoad") == 1 and scheduler == "intrawave":
        # Nothing passes through registers, so there are no LDS stores to interleave.
        stages, scheduler = 1, "default"
    cells = {"pipeline": pipeline, "scheduler": scheduler}
    return cells if stages is None else {**cells, "prefetch_stages": str(stages)}


def _deep_prefetch_stages(arguments: Arguments) -> int | None:
    sizes = [arguments.get(role) for role in ("BlockSize", "MPerBlock", "NPerBlock", "KPerBlock")]
    sizes += [TYPE_BITS.get(str(arguments[f"{operand}DataType"])) for operand in "AB"]
    known = [size for size in sizes if isinstance(size, int) and size > 0]
    if len(known) < len(sizes):
        return None
    threads, m, n, k, a_bits, b_bits = known
    workgroups = max(4 * 64 // threads, 1)
    slab_bytes = (m * a_bits + n * b_bits) * k / 8
    return min(max(math.ceil(_BYTES_IN_FLIGHT // workgroups / slab_bytes), 2), 8)
