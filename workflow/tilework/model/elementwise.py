"""What can be fused into a product: operations on its operands and its result, and fp8's scales."""

from dataclasses import dataclass
from itertools import product

from tilework.support.cells import Choice

OPERAND_OPS = ("identity", "scale", "relu", "square", "scale_add")
ACTIVATIONS = ("none", "relu", "gelu", "fast_gelu", "silu", "clamp", "multiply")
# The elements of K, and the columns of B, that share a block scale.
SCALE_BLOCK = 128
MX_BLOCK = 32
SCALINGS = ("none", "tensor", "row", "block", "mx")

parse_scaling = Choice(
    SCALINGS,
    tensor="per_tensor tensorwise",
    row="per_row rowwise",
    block="per_block blockwise",
    mx="mxfp8",
)


@dataclass(frozen=True, slots=True)
class OutputOp:
    """out = activation(alpha * sum + bias + beta * residual), with the terms that are set."""

    alpha: bool = False
    # One value for each n.
    bias: bool = False
    # A tensor shaped like the output.
    residual: bool = False
    beta: bool = False
    # `clamp` takes the problem's clamp_min and clamp_max, and `multiply` a tensor `multiplier`.
    activation: str = "none"

    @property
    def reads_like_out(self) -> bool:
        return self.residual or self.activation == "multiply"

    @property
    def reads_tensors(self) -> bool:
        return self.bias or self.reads_like_out


def _fused_ops() -> dict[str, OutputOp]:
    ops = {}
    for activation, residual, bias in product(ACTIVATIONS, (False, True), (False, True)):
        words = ["bias"] * bias + ["residual"] * residual + [activation] * (activation != "none")
        op = OutputOp(bias=bias, residual=residual, activation=activation)
        ops["_".join(words) or "identity"] = op
    return ops


OUT_OPS = {
    **_fused_ops(),
    "scale": OutputOp(alpha=True),
    "bilinear": OutputOp(alpha=True, residual=True, beta=True),
}
OPS_WITHOUT_TENSORS = tuple(name for name, op in OUT_OPS.items() if not op.reads_tensors)
