"""The epilogue tests of hytlass and CUTLASS, which build one type out of several templates."""

from collections.abc import Mapping, Sequence

from tilework.importer import vocabulary
from tilework.importer.cpp.terms import Compound, Symbol, Term, Unbound
from tilework.importer.extras import extras_text, parse_extras
from tilework.importer.signatures import NotCoveredError
from tilework.importer.to_arguments import named_term, number_term
from tilework.importer.to_cells import Cells, named_cell, type_cell

EPILOGUE_TEMPLATE = "DefaultEpilogueTensorOp"

OUT_OPS = dict.fromkeys(("LinearCombination", "LinearCombinationClamp"), "bilinear")
_SIZES = ("tile_m", "tile_n", "tile_k", "instr_m", "instr_n", "repeat_m", "repeat_n")
_COLUMNS = (
    *("family", "a_type", "b_type", "acc_type", "out_type", "epilogue_type"),
    *("a_layout", "b_layout", *_SIZES, "out_width", "template", "ck_extra"),
)
_LIBRARY_TYPES = {"half_t": "{}::half_t", "bhalf_t": "{}::bfloat16_t"}


def epilogue_cells(terms: Sequence[Term], library: str) -> Cells:
    """`library` is hytlass or cutlass."""
    if len(terms) < 5:
        raise NotCoveredError(f"it ends after {len(terms)} arguments, and takes at least 5")
    shape, warp_mma, partitions, output_op, width = terms[:5]
    if partitions != 1:
        raise NotCoveredError("its warps split K between them (PartitionsK is not 1)")
    if not isinstance(warp_mma, Compound) or len(warp_mma.arguments) < 7:
        raise NotCoveredError("its warp-level product is not a DefaultMmaTensorOp")
    if not isinstance(output_op, Compound) or len(output_op.arguments) < 2:
        raise NotCoveredError("its output operator is not a template that we can read")
    warp_shape, instruction_shape, a_type, a_layout, b_type, b_layout, acc_type = (
        warp_mma.arguments[:7]
    )
    sizes, warp_k = shape_cells(shape, warp_shape, instruction_shape)
    out_type = output_op.arguments[0]
    compute_type = output_op.arguments[3] if len(output_op.arguments) > 3 else out_type
    cells = {
        "family": "epilogue",
        **sizes,
        **{"a_type": type_cell(a_type), "b_type": type_cell(b_type)},
        **{"a_layout": layout_cell(a_layout), "b_layout": layout_cell(b_layout)},
        **{"acc_type": type_cell(acc_type), "out_type": type_cell(out_type)},
        "epilogue_type": type_cell(compute_type),
        "out_op": named_cell(output_op, OUT_OPS),
        "out_width": str(Unbound("ElementsPerAccess") if width == Unbound() else width),
        "template": EPILOGUE_TEMPLATE,
    }
    written: dict[str, Term] = {
        "Library": Symbol(library),
        "InstructionShape": instruction_shape,
        "WarpK": warp_k,
        "OutputOp": Symbol(output_op.name),
    }
    derived = _derived(cells)
    cells["ck_extra"] = extras_text({k: term for k, term in written.items() if term != derived[k]})
    return cells


def epilogue_code(cells: Mapping[str, str]) -> tuple[str, Cells]:
    """The type that `epilogue_cells` reads as `cells`, and those of the cells that it conveys."""
    sizes = {}
    for column in _SIZES:
        if not cells.get(column, "").isdigit():
            raise NotCoveredError(f"an epilogue needs a number as its {column}")
        sizes[column] = int(cells[column])
    extras = _derived(cells) | parse_extras(cells.get("ck_extra", ""))
    library = str(extras["Library"])

    def element(column: str) -> str:
        term = named_term(cells.get(column, cells["a_type"]), vocabulary.CK_TYPES)
        if term is None:
            raise NotCoveredError(f"its {column} has no name in {library}")
        name = str(term).lstrip("$")
        is_plain = isinstance(term, Unbound) or name in vocabulary.OUR_TYPES
        return _LIBRARY_TYPES.get(name, name if is_plain else "{}::" + name).format(library)

    def layout(column: str) -> str:
        term = named_term(cells.get(column, "row"), vocabulary.CK_LAYOUTS)
        return term.name if isinstance(term, Unbound) else f"{library}::layout::{term}"

    tile = ", ".join(str(sizes[f"tile_{axis}"]) for axis in "mnk")
    warp = ", ".join(str(sizes[f"instr_{axis}"] * sizes[f"repeat_{axis}"]) for axis in "mn")
    width = str(number_term(cells.get("out_width", "1"))).lstrip("$")
    code = f"""typename {library}::epilogue::threadblock::{EPILOGUE_TEMPLATE}<
    {library}::gemm::GemmShape<{tile}>,
    typename {library}::gemm::warp::DefaultMmaTensorOp<
        {library}::gemm::GemmShape<{warp}, {extras["WarpK"]}>,
        {library}::gemm::{extras["InstructionShape"]},
        {element("a_type")}, {layout("a_layout")},
        {element("b_type")}, {layout("b_layout")},
        {element("acc_type")}, {library}::layout::RowMajor>::Type,
    1,
    {library}::epilogue::thread::{extras["OutputOp"]}<
        {element("out_type")}, {width}, {element("acc_type")}, {element("epilogue_type")}>,
    {width}>::Epilogue"""
    conveyed = {column: cells[column] for column in _COLUMNS if column in cells}
    return code, conveyed | {"out_op": named_cell(extras["OutputOp"], OUT_OPS)}


def _derived(cells: Mapping[str, str]) -> dict[str, Term]:
    """What export writes where the table has no column."""
    depth = 32 if cells["a_type"] == "s8" else 16
    out_op = cells.get("out_op", "bilinear")
    return {
        "Library": Symbol("hytlass"),
        "InstructionShape": Compound(
            "GemmShape", (int(cells["instr_m"]), int(cells["instr_n"]), depth)
        ),
        "WarpK": int(cells["tile_k"]),
        "OutputOp": (out_op.startswith("ck:") and named_term(out_op, {}))
        or Symbol("LinearCombination"),
    }


def shape_cells(workgroup: Term, wave: Term, instruction: Term) -> tuple[Cells, int]:
    """The tile, the instruction and the repeats, from three GemmShapes; and the wave's depth."""
    tile, warp, (m, n, _) = map(_shape, (workgroup, wave, instruction))
    # Two of NVIDIA's 16x8 instructions side by side make our 16x16.
    m, n = (16, 16) if (m, n) == (16, 8) else (m, n)
    if warp[0] % m or warp[1] % n:
        raise NotCoveredError("its warp tile is no multiple of its instruction")
    sizes = (*tile, m, n, warp[0] // m, warp[1] // n)
    return dict(zip(_SIZES, map(str, sizes), strict=True)), warp[2]


def _shape(term: Term) -> tuple[int, ...]:
    lengths = term.arguments if isinstance(term, Compound) and term.name == "GemmShape" else ()
    known = tuple(length for length in lengths if isinstance(length, int) and length > 0)
    if len(known) != 3 or len(lengths) != 3:
        raise NotCoveredError("its shapes are not GemmShapes of three known numbers")
    return known


def layout_cell(term: Term) -> str:
    """These libraries' LDS layouts start with the order of the matrix that they hold."""
    for ours, name in vocabulary.CK_LAYOUTS.items():
        if str(term).startswith(name):
            return ours
    return named_cell(term, {})
