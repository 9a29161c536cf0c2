"""MIOpenDriver command lines."""

from collections.abc import Sequence

from tilework.problems.commands import Call, Flags, NotCoveredError, conv_text
from tilework.support.cells import quoted

_TYPES = {
    **{"conv": "f32", "convfp16": "f16", "convbfp16": "bf16", "convint8": "s8"},
    **{"convfp8": "f8", "convbfp8": "bf8"},
}
_LAYOUTS = {"NCHW": "ngchw", "NCDHW": "ngchw", "NHWC": "nhwgc", "NDHWC": "nhwgc"}
_DIRECTION_BITS = {"conv_fwd": 1, "conv_bwd_data": 2, "conv_bwd_weight": 4}
_FLAGS = {
    "n": "-n --batchsize",
    "g": "-g --group_count",
    "c": "-c --in_channels",
    "k": "-k --out_channels",
    "rank": "-_ --spatial_dim",
    "directions": "-F --forw",
    "layout": "-I --in_layout",
    "mode": "-m --mode",
    "pad_mode": "-z --pad_mode",
    "input_d": "-! --in_d",
    "input_h": "-H --in_h",
    "input_w": "-W --in_w",
    "filter_d": "-@ --fil_d",
    "filter_h": "-y --fil_h",
    "filter_w": "-x --fil_w",
    "stride_d": "-# --conv_stride_d",
    "stride_h": "-u --conv_stride_h",
    "stride_w": "-v --conv_stride_w",
    "dilation_d": "-^ --dilation_d",
    "dilation_h": "-l --dilation_h",
    "dilation_w": "-j --dilation_w",
    "pad_d": "-$ --pad_d",
    "pad_h": "-p --pad_h",
    "pad_w": "-q --pad_w",
}
_DEFAULT_SIZES = {"n": 100, "c": 3, "k": 32, "input": 32, "filter": 3}
_DEFAULT_STEPS = {"stride": 1, "dilation": 1, "pad": 0}


def miopen_calls(words: Sequence[str]) -> list[Call]:
    if words[0] not in _TYPES:
        raise NotCoveredError(f"the operation {quoted(words[0])}")
    flags = Flags(words[1:], _FLAGS)
    if (mode := flags.text("mode", "conv")) != "conv":
        raise NotCoveredError(f"the mode {quoted(mode)}")
    if (layout := flags.text("layout", "NCHW").upper()) not in _LAYOUTS:
        raise NotCoveredError(f"the layout {quoted(layout)}")
    if (rank := flags.number("rank", 2)) not in (2, 3):
        raise ValueError(f"-_ is {rank}, not 2 or 3")
    if not 0 <= (directions := flags.number("directions", 0)) <= 7:
        raise ValueError(f"-F is {directions}, outside 0 to 7")

    n, c, k = (flags.sizes(key, _DEFAULT_SIZES[key])[-1] for key in "nck")
    groups = flags.number("g", 1)
    if groups < 1 or c % groups or k % groups:
        raise ValueError(f"-g {groups} does not divide -c {c} and -k {k}")
    axes = "dhw"[-rank:]
    spatial = {
        key: [flags.sizes(f"{key}_{axis}", _DEFAULT_SIZES[key])[-1] for axis in axes]
        for key in ("input", "filter")
    }
    for key, default in _DEFAULT_STEPS.items():
        spatial[key] = [flags.number(f"{key}_{axis}", default) for axis in axes]
    spatial["pad"] = _pads(flags.text("pad_mode", "default"), spatial)
    text = conv_text((n, groups, c // groups, k // groups), _LAYOUTS[layout], **spatial)
    return [
        Call(family, _TYPES[words[0]], text, assumed=flags.assumed)
        for family, bit in _DIRECTION_BITS.items()
        if directions & bit or not directions
    ]


def _pads(mode: str, spatial: dict[str, list[int]]) -> list[int]:
    """As the driver has it: its `same` pads both sides alike, unlike TensorFlow's."""
    if mode not in ("default", "same", "valid"):
        raise ValueError(f"--pad_mode: {quoted(mode)} is not default, same or valid")
    if mode == "default" or {1} not in (set(spatial["dilation"]), set(spatial["filter"])):
        return spatial["pad"]
    axes = zip(spatial["input"], spatial["filter"], spatial["stride"], strict=True)
    return [
        max(taps - (length % stride or stride), 0) // 2 if mode == "same" and stride > 0 else 0
        for length, taps, stride in axes
    ]
