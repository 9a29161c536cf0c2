"""An instance as a C++ translation unit: its row as a `Config`, and the kernels that it needs."""

from collections.abc import Iterator, Mapping

from tilework.model.instance import Instance, Value

# The header in kernels/device/operations, and the class in it.
_OPERATIONS = {
    "gemm": ("gemm", "Gemm"),
    "grouped_gemm": ("grouped_gemm", "GroupedGemm"),
    "contraction": ("contraction", "Contraction"),
    "epilogue": ("epilogue", "EpilogueAlone"),
    "conv_fwd": ("convolution", "ConvolutionForward"),
    "conv_bwd_data": ("convolution", "ConvolutionBackwardData"),
    "conv_bwd_weight": ("convolution", "ConvolutionBackwardWeight"),
}

# Any other column of words has an enumeration of its own name.
_ENUMERATIONS = {"op": "InputOp", "layout": "Layout", "out_layout": "Layout"}

_NOT_IN_CONFIG = ("name", "arch", "family", "conv_layout")


def instance_source(instance: Instance) -> str:
    """The source holds no name, so rows that differ in name only share a code object."""
    header, operation = _OPERATIONS[instance.family]
    vocabulary = ["hopper/choices"] if instance.hopper else []
    lines = [
        *_includes([f"operations/{header}", *vocabulary]),
        "",
        "namespace tilework {",
        *_config(instance.parameters()),
        f"using Operation = {operation}<Config>;",
        "}  // namespace tilework",
        "",
        *_includes(list(_kernel_headers(instance))),
    ]
    return "\n".join(lines) + "\n"


def _kernel_headers(instance: Instance) -> Iterator[str]:
    yield "hopper/kernel" if instance.hopper else "engine/kernel"
    # The warp-specialized kernel joins its splits of K by itself.
    if instance.two_stage and not instance.hopper:
        yield "helpers/reduce"
    elif instance.split_k > 1 and not instance.hopper:
        yield "helpers/clear"
    if instance.conv_layout == "ngchw":
        yield "helpers/transpose"


def _includes(headers: list[str]) -> list[str]:
    return [f'#include "device/{header}.hpp"' for header in headers]


def _config(parameters: Mapping[str, Value]) -> Iterator[str]:
    yield "struct Config {"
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
    if column.endswith("type"):
        return f"using {name} = {_camel_case(value).upper()};"
    if column == "padding":
        flags = (
            f"kPad{axis.upper()} = {_truth(value != 'none' and axis in value)}" for axis in "mnk"
        )
        return f"static constexpr bool {', '.join(flags)};"
    if column == "out_op":
        terms = {"scale", "residual"} if value == "bilinear" else set(value.split("_"))
        flags = (_truth(term in terms) for term in ("scale", "bias", "residual", "relu"))
        return f"using OutOp = OutputTerms<{', '.join(flags)}>;"
    enumeration = _ENUMERATIONS.get(column, name)
    return f"static constexpr {enumeration} k{name} = {enumeration}::k{_camel_case(value)};"


def _camel_case(words: str) -> str:
    if not (words.isascii() and words.isidentifier()):
        raise ValueError(f"{words!r} is not a name, and cannot go into C++")
    return "".join(word.capitalize() for word in words.split("_"))


def _truth(value: bool) -> str:
    return "true" if value else "false"
