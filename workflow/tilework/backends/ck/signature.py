"""What an interface's template arguments say of its tensors and operations.

Arguments are told apart by their kind, not by their place, which differs between versions of CK.
"""

from typing import NamedTuple

from tilework.backends.ck.epilogues import NoReferenceError, Operation, epilogue, operand_operation
from tilework.backends.ck.instance import template_name
from tilework.backends.ck.printed import split_type

TYPES = {
    "half_t": "f16",
    "bhalf_t": "bf16",
    "float": "f32",
    "double": "f64",
    "int8_t": "s8",
    "int32_t": "s32",
    "f8_t": "f8",
    "bf8_t": "bf8",
}
_MATRIX_LAYOUTS = {"RowMajor": "row", "ColumnMajor": "col"}
# The tensors that are A, B and the output. Each is known by the last letter of its pixels or taps.
_CONVOLUTION_ROLES = {"conv_fwd": "Wxw", "conv_bwd_data": "wxW", "conv_bwd_weight": "wWx"}


class Tensor(NamedTuple):
    type: str
    # `row` or `col`; or a convolution's labels from the slowest. Empty in a contraction.
    order: str


class Signature(NamedTuple):
    numbers: list[int]
    a: Tensor
    b: Tensor
    out: Tensor
    ds: list[Tensor]
    a_op: Operation
    b_op: Operation
    out_op: Operation


def read_signature(interface: str, family: str) -> Signature:
    """Raises NoReferenceError."""
    arguments = split_type(interface)[1]
    operations = [each for each in arguments if "element_wise::" in each]
    if len(operations) != 3:
        raise NoReferenceError("its element-wise operations")
    # Compute types follow the operations. An empty tuple stands for no tensors.
    leading = [each for each in arguments[: arguments.index(operations[0])] if _members(each)]
    layouts, d_layouts = _apart([each for each in leading if "tensor_layout::" in each])
    types, d_types = _apart([x for x in leading if "tensor_layout::" not in x and not x.isdigit()])

    tensors = list(map(_tensor, types, layouts or [""] * 3))
    ds = list(map(_tensor, d_types, d_layouts or [""] * len(d_types)))
    a, b, out = _roles(family, tensors)
    signature = Signature(
        [int(each) for each in leading if each.isdigit()],
        *(tensors[a], tensors[b], tensors[out]),
        ds,
        operand_operation(operations[a], "a"),
        operand_operation(operations[b], "b"),
        epilogue(operations[out]),
    )
    if len({step for step in signature.out_op.steps if step.startswith("d")}) != len(ds):
        raise NoReferenceError(f"the epilogue {signature.out_op.name} of {len(ds)} tensors")
    return signature


def _members(argument: str) -> list[str]:
    return split_type(argument)[1] if template_name(argument) == "Tuple" else [argument]


def _apart(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Those of the three main tensors, and those of the epilogue's: a tuple after A's and B's."""
    ds = [each for each in arguments[2:] if template_name(each) == "Tuple"]
    main = [*arguments[:2], *(each for each in arguments[2:] if each not in ds)]
    if arguments and (len(main) != 3 or any(len(set(_members(each))) > 1 for each in main)):
        raise NoReferenceError("its operands")
    return [_members(each)[0] for each in main], [name for each in ds for name in _members(each)]


def _tensor(type_text: str, layout_text: str) -> Tensor:
    type_name, layout = template_name(type_text), template_name(layout_text)
    if type_name not in TYPES:
        raise NoReferenceError(f"the type {type_name}")
    if "convolution::" in layout_text:
        return Tensor(TYPES[type_name], _labels(layout))
    if layout and layout not in _MATRIX_LAYOUTS:
        raise NoReferenceError(f"the layout {layout}")
    return Tensor(TYPES[type_name], _MATRIX_LAYOUTS.get(layout, ""))


def _labels(layout: str) -> str:
    """`nHWgc` for NHWGC: the input's pixels keep their capitals. A lone group can go anywhere."""
    letters = layout.replace("_", "")
    letters = letters if "G" in letters else f"{letters[:-1]}G{letters[-1]}"
    return "".join(each if each in "DHW" and "C" in letters else each.lower() for each in letters)


def _roles(family: str, tensors: list[Tensor]) -> list[int]:
    """The places of A, B and the output."""
    if family not in _CONVOLUTION_ROLES:
        return [0, 1, 2]
    places = {letter: at for at, tensor in enumerate(tensors) for letter in tensor.order}
    if not places.keys() >= set("Wxw"):
        raise NoReferenceError("its layouts")
    return [places[letter] for letter in _CONVOLUTION_ROLES[family]]
