"""The element types."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from tilework.support.cells import Choice

if TYPE_CHECKING:
    import numpy as np


@dataclass(frozen=True, slots=True)
class DataType:
    name: str
    bytes: int
    # What NumPy (with ml_dtypes) and PyTorch call it.
    array_name: str
    # The bits of a float's fields; 0 for an integer.
    exponent_bits: int = 0
    mantissa_bits: int = 0
    # What a matrix instruction sums it in; None if none takes it.
    accumulator: str | None = None
    # What a product of it is written as by default, if not the type itself.
    widens_to: str | None = None
    spellings: str = ""
    # AMD's first fp8 encoding: a bias one higher, no infinity, and NaN in place of -0.
    fnuz: bool = False

    @property
    def is_float(self) -> bool:
        return self.exponent_bits > 0

    @property
    def is_fp8(self) -> bool:
        return self.bytes == 1 and self.mantissa_bits > 0

    @property
    def result(self) -> str:
        return self.widens_to or self.name

    @property
    def exponent_bias(self) -> int:
        return (1 << self.exponent_bits >> 1) - 1 + self.fnuz

    @property
    def roundoff(self) -> float:
        """The largest relative error of rounding to a normal number; 0 for an integer."""
        return 2.0 ** -(self.mantissa_bits + 1) if self.is_float else 0.0

    @property
    def smallest_normal(self) -> float:
        return 2.0 ** (1 - self.exponent_bias)

    @property
    def largest(self) -> float:
        import ml_dtypes

        return float((ml_dtypes.finfo if self.is_float else ml_dtypes.iinfo)(self.numpy).max)

    @property
    def numpy(self) -> "np.dtype[Any]":
        import ml_dtypes
        import numpy as np

        return np.dtype(getattr(ml_dtypes, self.array_name, self.array_name))


# The types that tables and problems name. f8 and bf8 stand for the architecture's own encoding.
_NAMED = (
    DataType("f16", 2, "float16", 5, 10, "f32", spellings="fp16 half half_t fp16_t f16_r"),
    DataType(
        "bf16", 2, "bfloat16", 8, 7, "f32", spellings="bfp16 bhalf bhalf_t bfloat16_t bf16_t bf16_r"
    ),
    DataType("f32", 4, "float32", 8, 23, "f32", spellings="fp32 float single f32_r"),
    DataType("f64", 8, "float64", 11, 52, "f64", spellings="fp64 double f64_r"),
    DataType("s8", 1, "int8", accumulator="s32", widens_to="s32", spellings="i8 int8_t i8_r"),
    DataType("s32", 4, "int32", spellings="i32 int int32_t i32_r"),
    DataType("f8", 1, "float8_e4m3fn", 4, 3, "f32", "bf16", "fp8 e4m3 f8_t fp8_t f8_r"),
    DataType("bf8", 1, "float8_e5m2", 5, 2, "f32", "bf16", "bfp8 e5m2 bf8_t bf8_r"),
)
_FNUZ = tuple(
    replace(
        one,
        name=f"{one.name}_fnuz",
        array_name=one.array_name.removesuffix("fn") + "fnuz",
        spellings="",
        fnuz=True,
    )
    for one in _NAMED
    if one.is_fp8
)

# MX scales: a power of two, with no sign.
E8M0 = DataType("e8m0", 1, "float8_e8m0fnu", 8, 0)

# What a tensor in memory can hold; see `Architecture.encoded`.
DATA_TYPES = {one.name: one for one in (*_NAMED, *_FNUZ, E8M0)}
TYPE_BYTES = {one.name: one.bytes for one in _NAMED}
FLOAT_TYPES = tuple(one.name for one in _NAMED if one.is_float and not one.is_fp8)
FP8_TYPES = tuple(one.name for one in _NAMED if one.is_fp8)
ACCUMULATOR_OF = {one.name: one.accumulator for one in _NAMED if one.accumulator}

parse_type = Choice(TYPE_BYTES, **{one.name: f"{one.array_name} {one.spellings}" for one in _NAMED})

# Stands for a type that is still a placeholder. It is given the smallest size and the shallowest
# instructions, so that whatever the rules find holds for every real type.
ANY_TYPE = "any"


def type_bytes(name: str) -> int:
    return 1 if name == ANY_TYPE else TYPE_BYTES[name]
