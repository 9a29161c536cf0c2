"""The element types, their sizes and their usual spellings."""

from tilework.support.cells import Choice

TYPE_BYTES = {"f16": 2, "bf16": 2, "f32": 4, "f64": 8, "s8": 1, "s32": 4}
FLOAT_TYPES = ("f16", "bf16", "f32", "f64")
ACCUMULATOR_OF = {"f16": "f32", "bf16": "f32", "f32": "f32", "f64": "f64", "s8": "s32"}

parse_type = Choice(
    TYPE_BYTES,
    f16="fp16 half half_t float16 fp16_t f16_r",
    bf16="bfp16 bfloat16 bhalf bhalf_t bfloat16_t bf16_t bf16_r",
    f32="fp32 float float32 single f32_r",
    f64="fp64 double float64 f64_r",
    s8="i8 int8 int8_t i8_r",
    s32="i32 int int32 int32_t i32_r",
)

# Stands for a type that is still a placeholder. It is given the smallest size and the shallowest
# instructions, so that whatever the rules find holds for every real type.
ANY_TYPE = "any"


def type_bytes(name: str) -> int:
    return 1 if name == ANY_TYPE else TYPE_BYTES[name]
