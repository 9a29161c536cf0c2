"""A convolution's input gradient: A is the output gradient, and B the weight."""

from collections.abc import Sequence

from tilework.model.families.convolution import Convolution, Elements, aten_settings
from tilework.model.families.family import Array, TorchTensor
from tilework.model.families.fields import Fields
from tilework.model.families.sliding_window import SlidingWindow


class ConvolutionBackwardData(Convolution):
    name = "conv_bwd_data"
    spellings = "conv_backward_data grouped_conv_bwd_data dgrad"

    def fixed_layouts(self, merged_groups: int) -> dict[str, str]:
        return {"a_layout": "row", "b_layout": "row"}

    def traffic(self, elements: Elements) -> tuple[int, int]:
        return elements.output + elements.weight, elements.input

    def reference(self, fields: Fields, a: Array, b: Array, out_shape: Sequence[int]) -> Array:
        import numpy as np

        sliding = SlidingWindow.of(fields)
        image = sliding.padded(np.zeros(out_shape))
        for tap, window in sliding.taps():
            image[window] += np.einsum("ngk...,gkc->ngc...", a, b[tap], optimize=True)
        return sliding.unpadded(image)

    def torch_product(
        self, fields: Fields, a: TorchTensor, b: TorchTensor, out: TorchTensor
    ) -> TorchTensor:
        import torch

        operands = (a.flatten(1, 2), out.flatten(1, 2), b.flatten(0, 1))
        gradient: TorchTensor = torch.ops.aten.convolution_backward(
            *operands, *aten_settings(fields, a), [True, False, False]
        )[0]
        return gradient.view(out.shape)
