"""Matrix instructions, lane by lane: by formula always, and by AMD's tables where at hand."""

from functools import cache

import numpy as np
import pytest

from tilework.emulator.counters import take_counters
from tilework.support import paths

from .builds import build, build_kernels
from .matrix_kernels import (
    WORDS_PER_LANE,
    Matrix,
    check_layout,
    kernel_source,
    layout_by_formula,
    published_layouts,
    published_rows,
)

_GFX908 = """f32_32x32x8f16 f32_16x16x16f16 f32_32x32x2f32 f32_16x16x4f32 i32_32x32x8i8
    i32_16x16x16i8 f32_32x32x4bf16 f32_16x16x8bf16"""
_GFX90A = f"{_GFX908} f32_32x32x8bf16_1k f32_16x16x16bf16_1k f64_16x16x4f64"
_GFX942 = """f32_32x32x8_f16 f32_16x16x16_f16 f32_32x32x8_bf16 f32_16x16x16_bf16 f32_32x32x2_f32
    f32_16x16x4_f32 f64_16x16x4_f64 i32_16x16x32_i8 i32_32x32x16_i8 f32_16x16x8_xf32
    f32_32x32x4_xf32 f32_32x32x4_2b_f16 f32_16x16x4_4b_bf16 f32_4x4x1_16b_f32 i32_4x4x4_16b_i8
    f64_4x4x4_4b_f64 f32_32x32x16_fp8_bf8 f32_16x16x32_bf8_fp8"""
_GFX1100 = """f32_16x16x16_f16 f32_16x16x16_bf16 i32_16x16x16_iu8 f16_16x16x16_f16
    bf16_16x16x16_bf16"""
INSTRUCTIONS = {
    "gfx908": [f"v_mfma_{name}" for name in _GFX908.split()],
    "gfx90a": [f"v_mfma_{name}" for name in _GFX90A.split()],
    "gfx942": [f"v_mfma_{name}" for name in _GFX942.split()],
    "gfx1100": [f"v_wmma_{name}" for name in _GFX1100.split()],
}
FAMILIES = {"gfx908": "CDNA1", "gfx90a": "CDNA2", "gfx942": "CDNA3", "gfx1100": "RDNA3"}
STAND_INS = {
    "v_mmac_f32_16x16x16_f16": "F16",
    "v_mmac_f32_16x16x16_bf16": "BF16",
    "v_mmac_f32_16x16x8_f32": "F32",
    "v_mmac_i32_16x16x32_i8": "S8",
}


@cache
def code_object(arch):
    source = "".join(kernel_source(Matrix.named(name)) for name in INSTRUCTIONS[arch])
    return build_kernels(source, arch)


@cache
def stand_in_code_object():
    source = '#include "device/arch/mmac.hpp"\nusing namespace tilework;\n'
    for name, element in STAND_INS.items():
        source += f"""
extern "C" __attribute__((global)) void {name}(const int* a, const int* b, int* d) {{
  using Mmac = MatrixInstruction<{element}, 16>;
  const int first = __builtin_amdgcn_workitem_id_x() * {WORDS_PER_LANE};
  Mmac::multiply(*(const Mmac::Operand*)(a + first), *(const Mmac::Operand*)(b + first),
                 *(Mmac::Accumulator*)(d + first));
}}"""
    headers = paths.KERNELS.glob("device/**/*.hpp")
    files = {str(path.relative_to(paths.KERNELS)): path.read_text() for path in headers}
    flags = "-x hip --cuda-device-only --no-gpu-bundle-output -nogpuinc -nogpulib -std=c++17 -O3"
    flags += " --offload-arch=gfx90a -DTILEWORK_GFX928_STAND_IN -I . stand_in.hip"
    return build("clang++", flags.split(), {**files, "stand_in.hip": source}).read_bytes()


@pytest.mark.parametrize("arch", INSTRUCTIONS)
def test_layouts_follow_the_formulas(emulate, arch):
    hip = emulate(arch)
    module = hip.load(code_object(arch))
    for matrix in map(Matrix.named, INSTRUCTIONS[arch]):
        check_layout(hip, module, matrix, layout_by_formula(matrix))


@pytest.mark.parametrize("arch", INSTRUCTIONS)
def test_layouts_and_cycles_follow_the_published_tables(emulate, library, arch):
    hip = emulate(arch)
    module = hip.load(code_object(arch))
    rows = [r for r in published_rows("matrix_instructions.csv") if r["arch"] == FAMILIES[arch]]
    assert rows
    for row in rows:
        layout = published_layouts("matrix_layouts.csv")[row["arch"], row["instruction"]]
        take_counters(library)
        check_layout(hip, module, Matrix.named(row["instruction"]), layout)
        counts = take_counters(library)
        assert counts["matrix_cycles"] == counts["launches"] * int(row["cycles"]), row


@pytest.mark.parametrize("name", STAND_INS)
@pytest.mark.parametrize("reference", ["formula", "published"])
def test_the_gfx928_stand_in_has_the_layout_of_mmac(emulate, reference, name):
    matrix = Matrix.named(name)
    layout = (
        layout_by_formula(matrix)
        if reference == "formula"
        else published_layouts("mmac_layouts.csv")["gfx928", name]
    )
    hip = emulate("gfx90a")
    check_layout(hip, hip.load(stand_in_code_object()), matrix, layout)


def test_two_exchanged_lanes_are_noticed(emulate):
    hip = emulate("gfx90a")
    matrix = Matrix.named("v_mfma_f32_16x16x16f16")
    layout = layout_by_formula(matrix)
    row, col, lane, bit = layout["A"]
    layout["A"] = row, col, np.where(lane // 2 == 9, lane ^ 1, lane), bit
    with pytest.raises(AssertionError):
        check_layout(hip, hip.load(code_object("gfx90a")), matrix, layout)
