"""Integer arithmetic and the few library templates that compute something."""

import operator
from collections.abc import Callable

from tilework.importer.cpp.terms import Compound, Symbol, Term, Unbound, unbound_in

TYPE_BITS = {
    **dict.fromkeys(("int8_t", "uint8_t", "char", "signed char", "f8_t", "bf8_t"), 8),
    **dict.fromkeys(("half_t", "bhalf_t", "bf16_t", "fp16_t", "bfloat16_t", "_Float16"), 16),
    **dict.fromkeys(("float", "int", "int32_t", "uint32_t", "tf32_t", "tfloat32_t"), 32),
    "double": 64,
    "int4b_t": 4,
    "uint4b_t": 4,
}


def _quotient(left: int, right: int) -> int:
    """C++ rounds towards zero."""
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_UNARY: dict[str, Callable[[int], int]] = {
    "-": operator.neg,
    "+": operator.pos,
    "!": operator.not_,
    "~": operator.invert,
}
_BINARY: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _quotient,
    "%": lambda left, right: left - right * _quotient(left, right),
    "<<": lambda left, right: left << min(right, 65),
    ">>": operator.rshift,
    "&": operator.and_,
    "|": operator.or_,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "&&": lambda left, right: bool(left and right),
    "||": lambda left, right: bool(left or right),
}


def operate(name: str, operands: list[Term]) -> Term:
    try:
        result = _operate(name, operands)
    except (ZeroDivisionError, ValueError):
        return Unbound()
    if isinstance(result, int):
        return int(result) if result.bit_length() <= 64 else Unbound()
    return result


def instantiate(name: str, arguments: tuple[Term, ...]) -> Term:
    """`name<arguments>`, or for a trait the value that its `::value` or `::type` has."""
    match name, arguments:
        case "Number" | "number" | "constant" | "bool_constant" | "Int", (value,):
            return value
        case "integral_constant", (_, value):
            return value
        case "sizeof_bits", (Symbol(type_name),) if type_name in TYPE_BITS:
            return TYPE_BITS[type_name]
        case "sizeof_bits", _:
            return Unbound()
        case "conditional" | "conditional_t", _:
            return operate("?:", list(arguments))
        case "tuple_element_t", (int(index), Compound(_, members)) if 0 <= index < len(members):
            return members[index]
        case "is_same" | "is_same_v", _:
            return operate("==", list(arguments))
    return Compound({"sequence": "Sequence", "tuple": "Tuple"}.get(name, name), arguments)


def _operate(name: str, operands: list[Term]) -> Term:
    match name, operands:
        case "?:", [int(condition), when_true, when_false]:
            return when_true if condition else when_false
        case "sizeof", [Symbol(type_name)] if TYPE_BITS.get(type_name, 0) >= 8:
            return TYPE_BITS[type_name] // 8
        case "==" | "!=", [left, right] if not unbound_in(left) + unbound_in(right):
            return (left == right) == (name == "==")
        case _, [int(operand)] if name in _UNARY:
            return _UNARY[name](operand)
        case _, [int(left), int(right)] if name in _BINARY:
            return _BINARY[name](left, right)
    return Unbound()
