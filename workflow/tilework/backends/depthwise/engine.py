"""How the depthwise engine reads a row, and the kernels that it builds for one."""

from collections.abc import Iterator

from tilework.backends.common.engine import EngineRow, Fit, Values
from tilework.backends.common.operation_rules import needs
from tilework.backends.common.resolution import DerivedColumns
from tilework.backends.common.source import translation_unit
from tilework.model.architectures import Architecture
from tilework.model.datatypes import TYPE_BYTES
from tilework.model.families import CONV_FAMILIES
from tilework.model.instance import Instance
from tilework.model.parts import STRIP_PIPELINES
from tilework.tables.columns import OPERATION, PARAMETERS
from tilework.tables.findings import Violation

# As in kernels/device/depthwise/arguments.hpp.
_MOST_TAPS, _DIRECT_TAPS = 128, 256
_TUNING = ("block_size", "repeat_n")
_OWN_COLUMNS = {*OPERATION, *_TUNING, "halo", "tile_m", "tile_n", "tile_k"}
_UNUSED_COLUMNS = [name for name in PARAMETERS if name not in _OWN_COLUMNS]
_RULE = "depthwise"


class DepthwiseRow(EngineRow):
    pipelines = STRIP_PIPELINES

    @staticmethod
    def source(instance: Instance) -> str:
        kernel = "weight_gradient" if instance.family == "conv_bwd_weight" else "filter"
        if instance.pipeline == "direct":
            kernel = "direct"
        return translation_unit(instance, [f"depthwise/{kernel}"])

    @staticmethod
    def operation_defaults(stated: Values) -> Values:
        return {}

    def fit(self, arch: Architecture) -> Fit:
        if self.unknown:
            return Fit(None)
        has_vectors = self.operation["conv_layout"] == "nhwgc" or self.known["pipeline"] == "direct"
        halo = self.known.get("halo", False)
        # A halo keeps the whole filter in registers, for each of a thread's channels.
        vector = 1 if not has_vectors else 2 if halo else 4
        defaults = {"block_size": 256, "repeat_n": vector, "halo": False}
        values = {**defaults, **self.known, **self.operation, **self.tile}
        if violations := tuple(_rules(values)):
            return Fit(None, violations)
        columns = {name: values[name] for name in (*_TUNING, *["halo"] * halo)}
        tuning = DerivedColumns(columns, _lds_bytes(values))
        return Fit(tuning, tuning.violations_on(arch))


def _rules(values: Values) -> Iterator[Violation]:
    stored, sums = [values["a_type"]], [values["acc_type"]]
    wanted = {
        "family": CONV_FAMILIES,
        "a_type": ("f16", "bf16", "f32", "f64"),
        **dict.fromkeys(("b_type", "compute_type"), stored),
        **dict.fromkeys(("shuffle_type", "epilogue_type"), sums),
        **dict.fromkeys(("a_op", "b_op", "out_op"), ("identity",)),
        **dict.fromkeys(("merged_groups", "prefetch_stages", "split_k"), (1,)),
        **dict.fromkeys(("direct_load", "two_stage", "persistent", "repack"), (False,)),
        **dict.fromkeys(("specialization", "scheduler"), ("default",)),
        **{"padding": ("mnk",), "scaling": ("none",)},
        **{"block_size": (64, 128, 256, 512), "repeat_n": (1, 2, 4, 8)},
        **{"tile_m": range(1, 17), "tile_n": (8, 16, 32, 64), "tile_k": range(1, 10)},
    }
    pipeline = f"the {values['pipeline']} pipeline"
    if values["pipeline"] == "direct":
        wanted |= {"family": ("conv_fwd", "conv_bwd_data"), "halo": (False,)}
    yield from needs(_RULE, values, pipeline, "pipeline", **wanted)
    if values["conv_layout"] != "nhwgc" and values["pipeline"] == "depthwise":
        reason = "a layout whose channels are not neighbours"
        yield from needs(_RULE, values, reason, "conv_layout", repeat_n=(1,))
    if values["halo"]:
        yield from needs(_RULE, values, "a halo", "halo", spatial_dims=(2,), tile_k=range(2, 10))
    for column in filter(values.__contains__, _UNUSED_COLUMNS):
        fact = f"{column} has no effect in {pipeline}; leave it empty"
        yield Violation("unused-column", fact, (column, "pipeline"))


def _lds_bytes(values: Values) -> int:
    """Every thread's sums of a weight gradient; otherwise the weights of a workgroup's channels."""
    if values["family"] == "conv_bwd_weight":
        sums = values["tile_k"] * values["block_size"] * values["repeat_n"]
    elif values["pipeline"] == "direct":
        sums = _DIRECT_TAPS * values["tile_n"]
    else:
        taps = values["tile_k"] ** 2 if values["halo"] else _MOST_TAPS
        sums = taps * (values["tile_n"] + values["repeat_n"])
    return int(sums * TYPE_BYTES[values["acc_type"]])
