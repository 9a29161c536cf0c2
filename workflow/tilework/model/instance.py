"""One table row with every default derived for one architecture."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from itertools import starmap
from operator import attrgetter
from typing import Any

from tilework.support.cells import Value, cell_text
from tilework.tables import hopper
from tilework.tables.hopper import HopperTuning

__all__ = ["Instance", "Triple", "Value", "cell_text", "instance_from_spec"]

Triple = tuple[int, int, int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Instance:
    """Fields are named as the table's columns; `docs/tables.md` explains each."""

    name: str
    arch: str
    family: str

    a_type: str
    b_type: str
    out_type: str
    d_type: str
    compute_type: str
    acc_type: str
    shuffle_type: str
    epilogue_type: str
    a_layout: str
    b_layout: str
    out_layout: str
    a_op: str
    b_op: str
    out_op: str

    modes_m: int
    modes_n: int
    modes_k: int

    spatial_dims: int
    conv_layout: str
    specialization: str
    merged_groups: int
    transpose_load_width: int
    transpose_store_width: int

    block_size: int
    tile_m: int
    tile_n: int
    tile_k: int
    instr_m: int
    instr_n: int
    repeat_m: int
    repeat_n: int

    a_k1: int
    a_cluster: Triple
    a_arrange_order: Triple
    a_access_order: Triple
    a_vector_axis: int
    a_load_width: int
    a_store_width: int
    a_lds_padding: int
    a_lds_swizzle: bool

    b_k1: int
    b_cluster: Triple
    b_arrange_order: Triple
    b_access_order: Triple
    b_vector_axis: int
    b_load_width: int
    b_store_width: int
    b_lds_padding: int
    b_lds_swizzle: bool

    shuffle_repeat_m: int
    shuffle_repeat_n: int
    out_cluster: tuple[int, int]
    out_width: int

    padding: str
    pipeline: str
    prefetch_stages: int
    scheduler: str
    direct_load: bool
    split_k: int
    two_stage: bool
    persistent: bool
    large_tensor: bool

    # Set exactly when the pipeline is `warp_specialized`.
    hopper: HopperTuning | None = None

    def parameters(self) -> dict[str, Value]:
        """Every field by its column name."""
        values = dict(zip(_FIELD_TYPES, _field_values(self), strict=True))
        if self.hopper is not None:
            values.update((name, getattr(self.hopper, name)) for name in _HOPPER_PARSERS)
        return values

    def spec(self) -> str:
        """The `column=value` words from which the host library plans launches."""
        return " ".join(starmap(_word, self.parameters().items()))


_FIELD_TYPES = {field.name: field.type for field in fields(Instance) if field.name != "hopper"}
_field_values = attrgetter(*_FIELD_TYPES)
_HOPPER_PARSERS = {column.name: column.parse for column in hopper.COLUMNS}


def instance_from_parameters(values: Mapping[str, Any]) -> Instance:
    """The inverse of `Instance.parameters`."""
    tuning = None
    if values["pipeline"] == "warp_specialized":
        tuning = HopperTuning(**{name: values[name] for name in _HOPPER_PARSERS})
    return Instance(hopper=tuning, **{name: values[name] for name in _FIELD_TYPES})


def instance_from_spec(text: str) -> Instance:
    """The inverse of `Instance.spec`."""
    words = dict(word.split("=", 1) for word in text.split())
    return instance_from_parameters({name: _value(name, word) for name, word in words.items()})


@cache
def _word(name: str, value: Value) -> str:
    return f"{name}={cell_text(value)}"


def _value(name: str, word: str) -> Value:
    if name in _HOPPER_PARSERS:
        return _HOPPER_PARSERS[name](word)
    kind = _FIELD_TYPES[name]
    if kind is str:
        return word
    if kind is bool:
        return word == "true"
    return int(word) if kind is int else tuple(map(int, word.split("x")))
