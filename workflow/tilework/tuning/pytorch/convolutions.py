"""`torch.ops.tilework.convolution`, of one to three dimensions."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from tilework.model.families.sliding_window import SlidingWindow
from tilework.problems.recording import has_channels_last
from tilework.tuning.pytorch.dispatch import by_winner
from tilework.tuning.pytorch.winners import has_strides

_aten = torch.ops.aten


@torch.library.custom_op("tilework::convolution", mutates_args=())
def convolution(
    image: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    stride: Sequence[int],
    padding: Sequence[int],
    dilation: Sequence[int],
    groups: int,
) -> Tensor:
    """The three lists have a number for each spatial axis."""
    arguments = (image, weight, bias, *_for_aten(stride, padding, dilation, groups))
    out: Tensor = _empty_output(image, weight, bias, stride, padding, dilation, groups)
    # PyTorch too adds the bias in a kernel of its own, so that costs the winner nothing.
    if by_winner("convolution", arguments, (image, weight, out)):
        return out if bias is None else out.add_(bias.view(-1, *[1] * len(stride)))
    return _laid_out_as(out, _aten.convolution(*arguments))


@convolution.register_fake
def _empty_output(image: Tensor, weight: Tensor, _: Tensor | None, *settings: Any) -> Tensor:
    stride, padding, dilation = settings[:3]
    window = SlidingWindow(image.shape[2:], weight.shape[2:], stride, dilation, padding, padding)
    return _empty_image((image.shape[0], weight.shape[0], *window.output()), image, weight)


@torch.library.custom_op("tilework::convolution_gradient", mutates_args=())
def convolution_gradient(
    gradient: Tensor,
    image: Tensor,
    weight: Tensor,
    of_weight: bool,
    stride: Sequence[int],
    padding: Sequence[int],
    dilation: Sequence[int],
    groups: int,
) -> Tensor:
    """That of the weight, or else that of the image."""
    settings = _for_aten(stride, padding, dilation, groups)
    arguments = (gradient, image, weight, None, *settings, [not of_weight, of_weight, False])
    out: Tensor = _empty_gradient(gradient, image, weight, of_weight)
    if by_winner(
        "convolution_backward", arguments, (gradient, image if of_weight else weight, out)
    ):
        return out
    return _laid_out_as(out, _aten.convolution_backward(*arguments)[of_weight])


@convolution_gradient.register_fake
def _empty_gradient(_: Tensor, image: Tensor, weight: Tensor, of_weight: bool, *__: Any) -> Tensor:
    return torch.empty_like(weight) if of_weight else _empty_image(image.shape, image, weight)


def _keep_operands(ctx: Any, inputs: Sequence[Any], output: Tensor) -> None:
    ctx.save_for_backward(*inputs[:2])
    ctx.settings = inputs[3:]


def _gradients(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    operands = (gradient, *ctx.saved_tensors)
    *wanted, wants_bias = ctx.needs_input_grad[:3]
    if torch.is_grad_enabled():  # A gradient of these gradients is to come.
        settings = _for_aten(*ctx.settings)
        found = _aten.convolution_backward(*operands, None, *settings, [*wanted, False])[:2]
    else:
        found = [
            convolution_gradient(*operands, of_weight, *ctx.settings) if is_wanted else None
            for of_weight, is_wanted in zip((False, True), wanted, strict=True)
        ]
    of_bias = gradient.sum([0, *range(2, gradient.dim())]) if wants_bias else None
    return (*found, of_bias, *[None] * len(ctx.settings))


convolution.register_autograd(_gradients, setup_context=_keep_operands)


def _for_aten(*settings: Any) -> tuple[Any, ...]:
    """It also asks whether the convolution is transposed, and how its output is padded."""
    *window, groups = settings
    return (*window, False, [0] * len(window[0]), groups)


def _empty_image(shape: Sequence[int], image: Tensor, weight: Tensor) -> Tensor:
    if has_channels_last(image, weight):
        # Not a view, which autograd would forbid the next layer to change in place.
        order = (0, *range(2, len(shape)), 1)
        return torch.empty_permuted(shape, order, dtype=image.dtype, device=image.device)
    return image.new_empty(shape)


def _laid_out_as(empty: Tensor, result: Tensor) -> Tensor:
    """A compiled graph counts on the strides of the fake result."""
    return result if has_strides(result, empty.stride()) else empty.copy_(result)
