"""`torch.ops.tilework.linear` and `matmul`.

Gradients are laid out as PyTorch's own are, so they are the problems that a recording holds.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from tilework.tuning.pytorch.dispatch import by_winner


@torch.library.custom_op("tilework::product", mutates_args=())
def product(a: Tensor, b: Tensor, bias: Tensor | None = None) -> Tensor:
    """Of two matrices, or of two batches of one size."""
    out: Tensor = _empty_product(a, b)
    if by_winner("mm", (a, b), (a, b, out), adds_bias=bias is not None):
        return out if bias is None else out.add_(bias)
    if bias is not None:
        return torch.addmm(bias, a, b, out=out)
    return torch.matmul(a, b, out=out)


@product.register_fake
def _empty_product(a: Tensor, b: Tensor, bias: Tensor | None = None) -> Tensor:
    return a.new_empty((*a.shape[:-1], b.shape[-1]))


def _keep_factors(ctx: Any, inputs: Sequence[Any], output: Tensor) -> None:
    ctx.save_for_backward(*inputs[:2])


def _product_gradients(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    a, b = ctx.saved_tensors
    wants_a, wants_b, wants_bias = (*ctx.needs_input_grad, False)[:3]
    return (
        _product_like(a, gradient, b.mT) if wants_a else None,
        _product_like(b, a.mT, gradient) if wants_b else None,
        gradient.sum(0) if wants_bias else None,
    )


def _product_like(model: Tensor, a: Tensor, b: Tensor) -> Tensor:
    is_column_major = model.stride() == (1, model.shape[0])
    result: Tensor = product(b.mT, a.mT).mT if is_column_major else product(a, b)
    return result


product.register_autograd(_product_gradients, setup_context=_keep_factors)


def linear(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    rows: Tensor = product(x[None].flatten(0, -2), weight.mT, bias)
    return rows.view(*x.shape[:-1], weight.shape[0])


def matmul(a: Tensor, b: Tensor) -> Tensor:
    if min(a.dim(), b.dim()) < 2:
        return torch.matmul(a, b)
    if b.dim() == 2:
        return linear(a, b.mT)
    batch = torch.broadcast_shapes(a.shape[:-2], b.shape[:-2])  # type: ignore[no-untyped-call]
    factors = (each.expand(*batch, -1, -1).flatten(0, -3) for each in (a, b))
    matrices: Tensor = product(*factors)
    return matrices.view(*batch, *matrices.shape[1:])


torch.library.define("tilework::linear", "(Tensor x, Tensor weight, Tensor? bias=None) -> Tensor")
torch.library.define("tilework::matmul", "(Tensor a, Tensor b) -> Tensor")
torch.library.impl("tilework::linear", "CompositeImplicitAutograd", linear)
torch.library.impl("tilework::matmul", "CompositeImplicitAutograd", matmul)
