"""Forward convolution: A is the input, and B the weight."""

from collections.abc import Sequence

from tilework.model.families.convolution import Convolution, Elements, aten_settings
from tilework.model.families.family import Array, TorchTensor
from tilework.model.families.fields import Fields
from tilework.model.families.sliding_window import SlidingWindow


class ConvolutionForward(Convolution):
    name = "conv_fwd"
    spellings = "conv_forward grouped_conv_fwd fprop"
    own_columns = (*Convolution.own_columns, "merged_groups")

    def fixed_layouts(self, merged_groups: int) -> dict[str, str]:
        # Merged groups have one channel each, so neighbours in memory are neighbouring groups.
        return {"a_layout": "col" if merged_groups > 1 else "row", "b_layout": "col"}

    def traffic(self, elements: Elements) -> tuple[int, int]:
        return elements.input_read + elements.weight, elements.output

    def reference(self, fields: Fields, a: Array, b: Array, out_shape: Sequence[int]) -> Array:
        import numpy as np

        sliding = SlidingWindow.of(fields)
        image, out = sliding.padded(a), np.zeros(out_shape)
        for tap, window in sliding.taps():
            out += np.einsum("ngc...,gkc->ngk...", image[window], b[tap], optimize=True)
        return out

    def torch_product(
        self, fields: Fields, a: TorchTensor, b: TorchTensor, out: TorchTensor
    ) -> TorchTensor:
        import torch

        # Groups fold into the channels of an image, and into the first axis of the weights.
        operands = (a.flatten(1, 2), b.flatten(0, 1))
        image: TorchTensor = torch.ops.aten.convolution(*operands, *aten_settings(fields, a))
        return image.view(out.shape)
