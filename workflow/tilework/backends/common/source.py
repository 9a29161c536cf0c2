"""An instance as a C++ translation unit: its row as a `Config`, and the kernels that it needs."""

from collections.abc import Iterator, Mapping, Sequence

from tilework.model.datatypes import FP8_TYPES
from tilework.model.elementwise import OUT_OPS
from tilework.model.families import FAMILIES
from tilework.model.instance import Instance, Value
from tilework.model.parts import STRIP_PIPELINES

# Any other column of words has an enumeration of its own name.
_ENUMERATIONS = {"op": "InputOp", "layout": "Layout", "out_layout": "Layout"}

_NOT_IN_CONFIG = ("name", "arch", "family", "conv_layout", "fp8")


def translation_unit(
    instance: Instance, kernels: Sequence[str], vocabulary: Sequence[str] = ()
) -> str:
    """`vocabulary` names the headers that the `Config` needs, and `kernels` those that use it."""
    family = FAMILIES[instance.family]
    transposes = instance.conv_layout == "ngchw" and instance.pipeline not in STRIP_PIPELINES
    helpers = {"transpose": transposes, "repack": instance.repack}
    lines = [
        *_includes([f"operations/{family.device_header}", *vocabulary]),
        "",
        "namespace tilework {",
        *_config(instance.parameters()),
        f"using Operation = {type(family).__name__}<Config>;",
        "}  // namespace tilework",
        "",
        *_includes([*kernels, *(f"helpers/{name}" for name, used in helpers.items() if used)]),
    ]
    return "\n".join(lines) + "\n"


def _includes(headers: list[str]) -> list[str]:
    return [f'#include "device/{header}.hpp"' for header in headers]


def _config(parameters: Mapping[str, Value]) -> Iterator[str]:
    yield "struct Config : ColumnDefaults {"
    for side in ("a_", "b_"):
        yield f"  struct {side[0].upper()} {{"
        for column, value in parameters.items():
            if column.startswith(side):
                yield f"    {_member(column.removeprefix(side), value)}"
        yield "  };"
    for column, value in parameters.items():
        if not column.startswith(("a_", "b_")) and column not in _NOT_IN_CONFIG:
            yield f"  {_member(column, value)}"
    yield "};"


def _member(column: str, value: Value) -> str:
    name = _camel_case(column)
    if isinstance(value, bool):
        return f"static constexpr bool k{name} = {_truth(value)};"
    if isinstance(value, int):
        return f"static constexpr int k{name} = {value};"
    if isinstance(value, tuple):
        return f"using {name} = List<{', '.join(map(str, value))}>;"
    if column == "compute_type" and value in FP8_TYPES:
        return "using ComputeType = Fp8Operands<A::Type, B::Type>;"
    if column.endswith("type"):
        return f"using {name} = {_camel_case(value).upper()};"
    if column == "padding":
        flags = (
            f"kPad{axis.upper()} = {_truth(value != 'none' and axis in value)}" for axis in "mnk"
        )
        return f"static constexpr bool {', '.join(flags)};"
    if column == "out_op":
        op = OUT_OPS[value]
        terms = ", ".join(map(_truth, (op.alpha, op.bias, op.residual)))
        return f"using OutOp = OutputTerms<{terms}, Activation::k{_camel_case(op.activation)}>;"
    enumeration = _ENUMERATIONS.get(column, name)
    return f"static constexpr {enumeration} k{name} = {enumeration}::k{_camel_case(value)};"


def _camel_case(words: str) -> str:
    if not (words.isascii() and words.isidentifier()):
        raise ValueError(f"{words!r} is not a name, and cannot go into C++")
    return "".join(word.capitalize() for word in words.split("_"))


def _truth(value: bool) -> str:
    return "true" if value else "false"
