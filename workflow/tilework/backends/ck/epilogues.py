"""What CK's element-wise operations should compute, and the C++ that constructs each."""

import ast
from typing import NamedTuple

from tilework.backends.ck.instance import template_name
from tilework.backends.ck.printed import split_type


class NoReferenceError(Exception):
    """We cannot say what an instance should compute. The text names the part that we lack."""


class Definition(NamedTuple):
    # Of the sum `c`, the tensors `d0`, `d1`..., and the problem's `alpha` and `beta`. `inner` is
    # the operation that the template takes last.
    formula: str
    # The constructor's. `scalars` holds the problem's; `{0}`, `{1}`... are the template's types.
    arguments: str = ""


# The constants differ from each other, and lie where the checks' sums fall on both sides of them.
EPILOGUES = {
    "PassThrough": Definition("c"),
    "Scale": Definition("alpha * c", "scalars.alpha"),
    "Relu": Definition("max(c, 0)"),
    "Clamp": Definition("min(max(c, -24), 40)", "-24, 40"),
    "Gelu": Definition("gelu(c)"),
    "FastGelu": Definition("fast_gelu(c)"),
    "Silu": Definition("silu(c)"),
    "TanH": Definition("tanh(c)"),
    "DynamicUnaryOp": Definition("max(c, 0)", "ck::tensor_operation::element_wise::Relu()"),
    "Add": Definition("c + d0"),
    "AddRelu": Definition("max(c + d0, 0)"),
    "AddClamp": Definition("min(max(c + d0, -24), 40)", "-24, 40"),
    "AddFastGelu": Definition("fast_gelu(c + d0)"),
    "AddSilu": Definition("silu(c + d0)"),
    "ScaleAdd": Definition("alpha * c + d0", "scalars.alpha"),
    "Bilinear": Definition("alpha * c + beta * d0", "scalars.alpha, scalars.beta"),
    "Multiply": Definition("c * d0"),
    "MultiplyFastGelu": Definition("fast_gelu(c * d0)"),
    "AddAdd": Definition("c + d0 + d1"),
    "AddAddFastGelu": Definition("fast_gelu(c + d0 + d1)"),
    "AddReluAdd": Definition("max(c + d0, 0) + d1"),
    "AddMultiply": Definition("(c + d0) * d1"),
    "MultiplyAdd": Definition("c * d0 + d1"),
    "MultiplyAddFastGelu": Definition("fast_gelu(c * d0 + d1)"),
    "MultiplyMultiply": Definition("c * d0 * d1"),
    "ScaleAddScaleAddRelu": Definition(
        "max(alpha * c + beta * d0 + d1, 0)", "scalars.alpha, scalars.beta"
    ),
    # An epsilon of 8 lets the variance be signed, like all other test data.
    "BiasNormalizeInInferClamp": Definition(
        "min(max((c + d0 - d1) * rsqrt(d2 + 8) * d3 + d4, -24), 40)", "-24, 40, 8"
    ),
    "ConvScale": Definition("c * 0.5 * 0.125 * 4", "0.5f, 0.125f, 4"),
    "ConvInvscale": Definition("c * 0.5 * 0.125 * 4", "2, 8, 0.25f"),
    "ConvScaleRelu": Definition("max(c * 0.5 * 0.125, 0) * 4", "0.5f, 0.125f, 4"),
    "ConvScaleAdd": Definition("(c * 0.5 * 0.125 + d0) * 4", "0.5f, 0.125f, 4"),
    "UnaryCombinedOp<Scale, Scale>": Definition(
        "inner(c * 2 * 0.125)", "{0}(2), {1}(0.125f), {2}()"
    ),
    "Activation_Mul_Clamp": Definition("to_s8(0.5 * inner(c))", "0.5f, {0}()"),
    "Activation_Mul2_Clamp": Definition("to_s8(d0 * inner(c))", "{0}()"),
    "Add_Activation_Mul_Clamp": Definition("to_s8(0.5 * inner(c + d0))", "0.5f, {0}()"),
    "Add_Activation_Mul2_Clamp": Definition("to_s8(d1 * inner(c + d0))", "{0}()"),
    "Add_Mul_Activation_Mul_Clamp": Definition(
        "to_s8(64 * inner(0.03125 * (c + d0)))", "64, 0.03125f, {0}()"
    ),
    "Add_Mul2_Activation_Mul_Clamp": Definition("to_s8(64 * inner(d1 * (c + d0)))", "64, {0}()"),
}
# On A and B, by their names in the `a_op` and `b_op` columns.
_OPERAND_OPS = {
    "PassThrough": "identity",
    "Scale": "scale",
    "ScaleAdd": "scale_add",
    "Relu": "relu",
    "UnarySquare": "square",
}
_OPERATORS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul"}


class Operation(NamedTuple):
    name: str
    constructor: str
    # Postfix steps, as the checks evaluate them. Empty for an operation on A or B.
    steps: tuple[str, ...] = ()


def operand_operation(type_text: str, side: str) -> Operation:
    if not (name := _OPERAND_OPS.get(template_name(type_text))):
        raise NoReferenceError(f"the operation {template_name(type_text)} on {side.upper()}")
    scale = f"scalars.{side}_scale" if name.startswith("scale") else ""
    return Operation(name, f"{type_text}({scale})")


def epilogue(type_text: str) -> Operation:
    name, nested = template_name(type_text), split_type(type_text)[1]
    leading = ", ".join(map(template_name, nested[:-1]))
    if not (definition := EPILOGUES.get(f"{name}<{leading}>" if leading else name)):
        raise NoReferenceError(f"the epilogue {name}")
    inner = epilogue(nested[-1]).steps if nested else ()
    return Operation(
        "identity" if name == "PassThrough" else name,
        f"{type_text}({definition.arguments.format(*nested)})",
        _postfix(ast.parse(definition.formula, mode="eval").body, inner),
    )


def _postfix(node: ast.expr, inner: tuple[str, ...]) -> tuple[str, ...]:
    if isinstance(node, ast.BinOp):
        return *_postfix(node.left, inner), *_postfix(node.right, inner), _OPERATORS[type(node.op)]
    if not isinstance(node, ast.Call):
        return (ast.unparse(node),)
    arguments = tuple(step for argument in node.args for step in _postfix(argument, inner))
    function = ast.unparse(node.func)
    if function == "inner":
        return tuple(each for step in inner for each in (arguments if step == "c" else [step]))
    return *arguments, *(("-128", "max", "127", "min") if function == "to_s8" else [function])
