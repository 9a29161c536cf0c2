"""A convolution's weight gradient: A is the output gradient, and B the input."""

from collections.abc import Sequence

from tilework.model.families.convolution import Convolution, Elements, aten_settings
from tilework.model.families.family import Array, TorchTensor
from tilework.model.families.fields import Fields
from tilework.model.families.sliding_window import SlidingWindow


class ConvolutionBackwardWeight(Convolution):
    name = "conv_bwd_weight"
    spellings = "conv_backward_weight grouped_conv_bwd_weight wgrad"
    own_columns = (*Convolution.own_columns, "merged_groups")

    def fixed_layouts(self, merged_groups: int) -> dict[str, str]:
        return {"a_layout": "col", "b_layout": "row"}

    def traffic(self, elements: Elements) -> tuple[int, int]:
        return elements.output + elements.input_read, elements.weight

    def reference(self, fields: Fields, a: Array, b: Array, out_shape: Sequence[int]) -> Array:
        import numpy as np

        sliding = SlidingWindow.of(fields)
        image, out = sliding.padded(b), np.zeros(out_shape)
        pixels = "dhw"[: len(sliding.input)]
        for tap, window in sliding.taps():
            out[tap] = np.einsum(f"ngk{pixels},ngc{pixels}->gkc", a, image[window], optimize=True)
        return out

    def torch_product(
        self, fields: Fields, a: TorchTensor, b: TorchTensor, out: TorchTensor
    ) -> TorchTensor:
        import torch

        operands = (a.flatten(1, 2), b.flatten(1, 2), out.flatten(0, 1))
        gradient: TorchTensor = torch.ops.aten.convolution_backward(
            *operands, *aten_settings(fields, a), [False, True, False]
        )[1]
        return gradient.view(out.shape)
