"""Send a model's own calls to `torch.ops.tilework`, with no change to the model."""

from collections.abc import Callable, Sequence
from types import FunctionType
from typing import Any, Self

import torch
from torch import Tensor
from torch.nn import functional
from torch.overrides import TorchFunctionMode

# These define the operators.
from tilework.tuning.pytorch import convolutions, products  # noqa: F401
from tilework.tuning.pytorch.fused_layers import FusedLayers

_operators = torch.ops.tilework


class Routing(TorchFunctionMode):
    """A call that the operators have no form for goes to PyTorch as it is."""

    def __enter__(self) -> Self:
        if not torch.compiler.is_compiling():
            _fused_layers.hold()
        super().__enter__()  # type: ignore[no-untyped-call]
        return self

    def __exit__(self, *exception: object) -> None:
        super().__exit__(*exception)  # type: ignore[no-untyped-call]
        if not torch.compiler.is_compiling():
            _fused_layers.release()

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if func is functional.multi_head_attention_forward and {*types} <= {Tensor}:
            with self:
                return _attention_forward(*args, **kwargs)
        if func is Tensor.unflatten and not kwargs:  # torch.compile cannot trace it from here.
            func = torch.unflatten
        route = _ROUTES.get(func)
        if route and "out" not in kwargs and all(map(_is_plain, (*args, *kwargs.values()))):
            result = route(*map(_autocast, args), **{k: _autocast(v) for k, v in kwargs.items()})
            if result is not None:
                return result
        return func(*args, **kwargs)


_fused_layers = FusedLayers(Routing)


def _without_overrides(function: Any) -> Any:
    """A copy that runs its body under a mode, where the original would hand itself to the mode."""
    names = function.__globals__ | {"has_torch_function": lambda _: False}
    return FunctionType(function.__code__, names, argdefs=function.__defaults__)


# Only the newest PyTorch has `redispatch_function` for this.
_attention_forward = _without_overrides(functional.multi_head_attention_forward)


def _is_plain(value: Any) -> bool:
    if not isinstance(value, Tensor):
        return True
    return value.layout == torch.strided and not value.is_nested and value.is_floating_point()


def _autocast(value: Any) -> Any:
    """Autocast knows only PyTorch's own operators."""
    if not isinstance(value, Tensor) or value.dtype == torch.float64:
        return value
    kind = value.device.type
    is_cast = torch.amp.is_autocast_available(kind) and torch.is_autocast_enabled(kind)
    return value.to(torch.get_autocast_dtype(kind)) if is_cast else value


# Their parameters have PyTorch's names, as a caller may use those.
def _linear(input: Tensor, weight: Tensor, bias: Tensor | None = None) -> Any:
    fits = (
        input.dim() > 0 and weight.dim() == 2 and (bias is None or bias.shape == weight.shape[:1])
    )
    return _operators.linear(input, weight, bias) if fits else None


def _matmul(input: Tensor, other: Any) -> Any:
    return _operators.matmul(input, other) if isinstance(other, Tensor) else None


def _product_of_rank(rank: int) -> Callable[..., Any]:
    def route(input: Tensor, mat2: Tensor, *others: Any, **options: Any) -> Any:
        fits = input.dim() == mat2.dim() == rank and input.shape[:-2] == mat2.shape[:-2]
        return _operators.matmul(input, mat2) if fits and not (others or options) else None

    return route


def _convolution_of_rank(rank: int) -> Callable[..., Any]:
    def route(
        input: Tensor,
        weight: Tensor,
        bias: Tensor | None = None,
        stride: int | Sequence[int] = 1,
        padding: int | Sequence[int] | str = 0,
        dilation: int | Sequence[int] = 1,
        groups: int = 1,
    ) -> Any:
        if isinstance(padding, str) or not input.dim() == weight.dim() == rank + 2:
            return None
        lists = (
            [*each] if isinstance(each, Sequence) else [each]
            for each in (stride, padding, dilation)
        )
        window = (each * rank if len(each) == 1 else each for each in lists)
        return _operators.convolution(input, weight, bias, *window, groups)

    return route


_ROUTES: dict[object, Callable[..., Any]] = {
    torch.matmul: _matmul,
    Tensor.matmul: _matmul,
    Tensor.__matmul__: _matmul,
    **dict.fromkeys((torch.mm, Tensor.mm), _product_of_rank(2)),
    **dict.fromkeys((torch.bmm, Tensor.bmm), _product_of_rank(3)),
    functional.linear: _linear,
    functional.conv1d: _convolution_of_rank(1),
    functional.conv2d: _convolution_of_rank(2),
    functional.conv3d: _convolution_of_rank(3),
}
