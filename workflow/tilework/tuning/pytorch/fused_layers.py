"""Keep the one fused operator that PyTorch's transformer layers use for inference.

They give it up under any function mode, which costs far more than a winner could gain.
"""

import threading
from collections.abc import Callable
from functools import wraps
from typing import Any

import torch
from torch import nn, overrides

_LAYERS: tuple[Any, ...] = (
    nn.TransformerEncoder,
    nn.TransformerEncoderLayer,
    nn.MultiheadAttention,
)


class FusedLayers:
    """Between `hold` and `release`, they do their inference outside a mode of this kind."""

    def __init__(self, mode: type) -> None:
        self._mode = mode
        self._forwards: dict[Any, Callable[..., Any]] = {}
        # Modes belong to a thread, but the layers' classes to all.
        self._holders, self._lock = 0, threading.Lock()

    def hold(self) -> None:
        with self._lock:
            self._holders += 1
            for layer in _LAYERS if self._holders == 1 else ():
                self._forwards[layer] = layer.forward
                layer.forward = self._outside_the_mode(layer.forward)

    def release(self) -> None:
        with self._lock:
            self._holders -= 1
            for layer in _LAYERS if self._holders == 0 else ():
                layer.forward = self._forwards[layer]

    def _outside_the_mode(self, forward: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(forward)
        def wrapper(layer: nn.Module, *args: Any, **kwargs: Any) -> Any:
            infers = not (layer.training or torch.is_grad_enabled())
            # torch.compile keeps the fused operator by itself.
            if infers and not torch.compiler.is_compiling() and self._is_current():
                with overrides._pop_mode_temporarily():
                    return forward(layer, *args, **kwargs)
            return forward(layer, *args, **kwargs)

        return wrapper

    def _is_current(self) -> bool:
        return isinstance(overrides._get_current_function_mode(), self._mode)  # type: ignore[no-untyped-call]
