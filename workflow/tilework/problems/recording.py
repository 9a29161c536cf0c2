"""Record the matrix products and convolutions of a running PyTorch model as a problem list."""

import logging
import re
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from torch.overrides import BaseTorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode

from tilework.problems.commands import Call, NotCoveredError, conv_text, gemm_call, input_type
from tilework.problems.lists import list_text
from tilework.problems.problem import Problem, make_problem
from tilework.support.outputs import Mark, check_output, write_output

_NOTE = "recorded from PyTorch"
_MARK = Mark.opening("a recorded problem list", rf"name,family,.*\n(?:.*,{_NOTE}\n|\Z)")
# Where each operator has its first matrix among its arguments.
_PRODUCTS = {
    **dict.fromkeys(("mm", "bmm", "_int_mm", "_scaled_mm"), 0),
    **dict.fromkeys(("addmm", "addmm_", "_addmm_activation", "baddbmm", "baddbmm_"), 1),
}
_ALSO_MULTIPLIES = re.compile(
    r"mm|mv\b|linear(?!\dd)|convolution|conv\dd|attention|transformer|rnn"
)


class Recorder(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        # The calls that gave no problem, by reason.
        self.skipped: Counter[str] = Counter()
        self._calls: Counter[Call] = Counter()
        # Autograd runs each device's backward pass in a thread of its own.
        self._lock = threading.Lock()

    @property
    def problems(self) -> list[Problem]:
        """In the order of their first call, each weighted by its number of calls."""
        return [
            replace(make_problem(*call[:3]), weight=float(count))
            for call, count in self._calls.items()
        ]

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        # In inference mode, `linear` and `conv2d` arrive whole.
        with self:
            result = func.decompose(*args, **kwargs) if func.namespace == "aten" else NotImplemented
        if result is not NotImplemented:
            return result
        result = func(*args, **kwargs)
        with self._lock:
            try:
                self._calls.update(operator_calls(func.overloadpacket.__name__, args))
            except NotCoveredError as error:
                self.skipped[str(error)] += 1
        return result


@contextmanager
def record_problems(path: Path | str | None = None) -> Iterator[Recorder]:
    """With a path, the list is written there when the block ends."""
    if path:
        check_output(Path(path), _MARK)
    recorder = Recorder()
    # Under any function mode, PyTorch's transformer layers give up their one fused operator.
    with BaseTorchFunctionMode(), recorder:
        yield recorder
    for reason, count in recorder.skipped.items():
        logging.getLogger(__name__).warning("%s (calls skipped: %d)", reason, count)
    if path:
        write_output(Path(path), list_text(recorder.problems, _NOTE), _MARK)


def operator_calls(name: str, args: Sequence[Any]) -> list[Call]:
    """The problems behind one call of an ATen operator."""
    if name in _PRODUCTS:
        return [_product(*args[_PRODUCTS[name] :][:2])]
    if name == "convolution":
        image, weight, _, *settings = args
        return _convolutions(["conv_fwd"], image, weight, settings)
    if name == "convolution_backward":
        _, image, weight, _, *settings, wanted = args
        directions = zip(("conv_bwd_data", "conv_bwd_weight"), wanted, strict=False)
        return _convolutions([family for family, on in directions if on], image, weight, settings)
    if _ALSO_MULTIPLIES.search(name) and "gamma" not in name:
        raise NotCoveredError(f"the operator {name}")
    return []


def _product(a: torch.Tensor, b: torch.Tensor) -> Call:
    if a.layout != torch.strided or b.layout != torch.strided:
        raise NotCoveredError("a sparse product")
    (a_layout, lda), (b_layout, ldb) = _layout(a), _layout(b)
    return gemm_call(
        input_type(str(a.dtype), str(b.dtype)),
        ([a.shape[-2]], [b.shape[-1]], [a.shape[-1]]),
        (a_layout, b_layout),
        ([lda], [ldb], [0]),
        batch=a.shape[0] if a.dim() == 3 else 1,
    )


def _layout(matrix: torch.Tensor) -> tuple[str, int]:
    """With its leading dimension. PyTorch packs a matrix that is neither row nor col."""
    (rows, columns), (row_step, column_step) = matrix.shape[-2:], matrix.stride()[-2:]
    if column_step == 1 and (row_step >= columns or rows == 1):
        return "row", row_step if rows > 1 else 0
    if row_step == 1 and (column_step >= rows or columns == 1):
        return "col", column_step if columns > 1 else 0
    return "row", 0


def has_channels_last(*tensors: torch.Tensor) -> bool:
    """As PyTorch chooses a convolution's layout: one such tensor is enough."""
    return any(each.stride(1) == 1 and each.stride(-1) > 1 for each in tensors)


def _convolutions(
    families: Sequence[str], image: torch.Tensor, weight: torch.Tensor, settings: Sequence[Any]
) -> list[Call]:
    stride, pad, dilation, transposed, _, groups = settings
    if transposed:
        raise NotCoveredError("a transposed convolution")
    if not image.numel():
        raise NotCoveredError("an empty convolution")
    text = conv_text(
        (image.shape[0], groups, weight.shape[1], weight.shape[0] // groups),
        "nhwgc" if has_channels_last(image, weight) else "ngchw",
        input=image.shape[2:],
        filter=weight.shape[2:],
        stride=stride,
        dilation=dilation,
        pad=pad,
    )
    return [
        Call(family, input_type(str(image.dtype), str(weight.dtype)), text) for family in families
    ]
