"""The GEMMs and convolutions of hytlass and CUTLASS, whose arguments start alike."""

from collections.abc import Sequence

from tilework.importer.cpp.terms import Compound, Symbol, Term, Unbound
from tilework.importer.epilogue import OUT_OPS, layout_cell, shape_cells
from tilework.importer.extras import extras_text
from tilework.importer.signatures import NotCoveredError
from tilework.importer.to_cells import Cells, named_cell, type_cell

# Each with its family and its number of spatial axes.
KERNEL_TEMPLATES = {
    "Gemm": ("gemm", 0),
    **{
        f"DefaultConv{rank}d{direction}": (family, rank)
        for rank in (2, 3)
        for direction, family in (
            ("Fprop", "conv_fwd"),
            ("Dgrad", "conv_bwd_data"),
            ("Wgrad", "conv_bwd_weight"),
        )
    },
}

_CONV_LAYOUTS = dict.fromkeys(("TensorNHWC", "TensorNDHWC"), "nhwgc")


def kernel_cells(template: str, terms: Sequence[Term]) -> Cells:
    family, rank = KERNEL_TEMPLATES[template]
    if len(terms) < 12:
        raise NotCoveredError("it leaves its shapes to the library's defaults")
    types, layouts, (acc_type, operator_class, arch) = terms[0:6:2], terms[1:6:2], terms[6:9]
    if operator_class != Symbol("OpClassTensorOp") and not isinstance(operator_class, Unbound):
        raise NotCoveredError(f"its operator class is {operator_class}, not OpClassTensorOp")
    cells, wave_k = shape_cells(*terms[9:12])
    if wave_k != int(cells["tile_k"]):
        raise NotCoveredError("its waves share K")
    cells |= dict(zip(("a_type", "b_type", "out_type"), map(type_cell, types), strict=True))
    cells |= _layouts(layouts, rank)
    if len(terms) > 12:
        cells |= _output(terms[12])
    if len(terms) > 14 and isinstance(stages := terms[14], int):
        # A stage is a buffer in LDS, of which we have one or two.
        cells["pipeline"] = "double_buffer" if stages > 1 else "minimal"
    if family == "gemm":
        widths = zip(("a_load_width", "b_load_width"), terms[15:], strict=False)
        cells |= {column: str(width) for column, width in widths if isinstance(width, int)}
    extras = extras_text({"Arch": arch} if isinstance(arch, Symbol) else {})
    rest = {"acc_type": type_cell(acc_type), "template": template, "ck_extra": extras}
    return {"family": family, **cells, **rest}


def _layouts(layouts: Sequence[Term], rank: int) -> Cells:
    if not rank:
        columns = ("a_layout", "b_layout", "out_layout")
        return dict(zip(columns, map(_matrix_layout, layouts), strict=True))
    names = [named_cell(layout, _CONV_LAYOUTS) for layout in layouts]
    odd = next((name for name in names if name != "nhwgc"), "nhwgc")
    return {"conv_layout": odd, "spatial_dims": str(rank)}


def _matrix_layout(term: Term) -> str:
    """In global memory, `ColumnMajorInterleaved<32>` is no column-major matrix."""
    return named_cell(term, {}) if isinstance(term, Compound) else layout_cell(term)


def _output(operator: Term) -> Cells:
    if not isinstance(operator, Compound) or len(operator.arguments) < 2:
        raise NotCoveredError("its output operator is not a template that we can read")
    width = operator.arguments[1]
    return {
        "out_op": named_cell(operator, OUT_OPS),
        "out_width": str(Unbound("ElementsPerAccess") if width == Unbound() else width),
    }
