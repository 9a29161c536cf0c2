"""What the three directions of a grouped convolution share."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from math import prod
from typing import Any, ClassVar, NamedTuple

from tilework.model.families.convolution_sizes import (
    convolution_problems,
    few_channel_problems,
    one_column_convolution,
    small_convolution,
)
from tilework.model.families.family import MAX_ELEMENTS, Family, TorchTensor, Work
from tilework.model.families.fields import Fields, Speller, numbers, size
from tilework.model.families.sliding_window import SlidingWindow
from tilework.model.instance import Instance
from tilework.support.cells import Choice, Value

parse_conv_layout = Choice(
    ("gnhwc", "nhwgc", "ngchw"),
    gnhwc="gnwc gndhwc",
    nhwgc="nwgc ndhwgc nwc nhwc ndhwc channels_last",
    ngchw="ngcw ngcdhw ncw nchw ncdhw channels_first",
)


class Elements(NamedTuple):
    input: int
    # Fewer than `input` where a stride longer than the filter steps over pixels.
    input_read: int
    weight: int
    output: int


class Convolution(Family):
    device_header = "convolution"
    is_convolution = True
    own_columns: ClassVar[tuple[str, ...]] = (
        *("spatial_dims", "conv_layout", "specialization"),
        *("transpose_load_width", "transpose_store_width"),
    )
    column_defaults: ClassVar[Mapping[str, Value]] = {"spatial_dims": 2, "conv_layout": "nhwgc"}
    problem_keys: ClassVar[Mapping[str, Speller]] = {
        **dict.fromkeys("ngck", size),
        **dict.fromkeys(("input", "filter", "stride", "dilation"), numbers("x", 1)),
        **dict.fromkeys(("pad", "pad_end"), numbers("x", 0)),
        "layout": parse_conv_layout,
    }
    required_keys = ("n", "c", "k", "input", "filter")
    peer = "convolution"

    @abstractmethod
    def traffic(self, elements: Elements) -> tuple[int, int]:
        """The elements read, and those written."""

    def spell(self, given: Fields) -> dict[str, str]:
        fields = super().spell(given)
        fields.setdefault("g", "1")
        if "x" not in fields["filter"]:
            fields["filter"] = "x".join([fields["filter"]] * len(fields["input"].split("x")))
        return fields

    def work(self, fields: Fields) -> Work:
        window = SlidingWindow.of(fields)
        pixels, taps = window.output(), prod(window.filter)
        n, g, c, k = (int(fields[key]) for key in "ngck")
        axes = zip(window.input, pixels, window.filter, strict=True)
        elements = Elements(
            input=n * g * c * prod(window.input),
            input_read=n * g * c * prod(min(length, out * span) for length, out, span in axes),
            weight=g * k * c * taps,
            output=n * g * k * prod(pixels),
        )
        if elements.input > MAX_ELEMENTS:
            raise ValueError("n, g, c and input make a tensor too large for a 64-bit offset")
        return Work(2 * elements.output * c * taps, *self.traffic(elements))

    def edge_sizes(self, instance: Instance) -> Iterator[str]:
        return convolution_problems(instance)

    def repacked_sizes(self, instance: Instance) -> list[str]:
        return few_channel_problems(instance)

    def many_tile_sizes(self, instance: Instance, tiles: int) -> list[str]:
        sizes = [small_convolution(instance, tiles)]
        if instance.fetch in ("tma", "im2col") and instance.family != "conv_bwd_weight":
            # Weights stay in LDS from a workgroup's second tile on, and these are full tiles.
            sizes.append(one_column_convolution(instance, tiles // 3))
        return sizes

    def torch_can_run(self, fields: Fields) -> bool:
        """PyTorch has no uneven padding, and no gnhwc without a copy."""
        even = fields.get("pad_end", fields.get("pad")) == fields.get("pad")
        return even and fields.get("layout") != "gnhwc"


def aten_settings(fields: Fields, image: TorchTensor) -> tuple[Any, ...]:
    """The arguments that follow the tensors in ATen's convolution and its backward."""
    window, groups = SlidingWindow.of(fields), image.shape[1]
    return None, window.stride, window.pad, window.dilation, False, [0] * len(window.input), groups
