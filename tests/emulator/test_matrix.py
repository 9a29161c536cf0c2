"""Matrix instructions, lane by lane, by formulas that give AMD's and Hygon's layout tables."""

from functools import cache

import numpy as np
import pytest

from tilework.emulator.counters import take_counters
from tilework.support import paths

from .builds import build, build_kernels
from .matrix_kernels import WORDS_PER_LANE, Matrix, check_layout, kernel_source, layout_by_formula

# Each instruction with the cycles that AMD states for it.
_GFX908 = """f32_32x32x8f16:64 f32_16x16x16f16:32 f32_32x32x2f32:64 f32_16x16x4f32:32
    i32_32x32x8i8:64 i32_16x16x16i8:32 f32_32x32x4bf16:64 f32_16x16x8bf16:32"""
_GFX90A = f"{_GFX908} f32_32x32x8bf16_1k:64 f32_16x16x16bf16_1k:32 f64_16x16x4f64:32"
_CDNA3 = """f32_32x32x8_f16:32 f32_16x16x16_f16:16 f32_32x32x8_bf16:32 f32_16x16x16_bf16:16
    f32_32x32x2_f32:64 f32_16x16x4_f32:32 i32_16x16x32_i8:16 i32_32x32x16_i8:32
    f32_32x32x4_2b_f16:64 f32_16x16x4_4b_bf16:32 f32_4x4x1_16b_f32:8 i32_4x4x4_16b_i8:8
    f32_32x32x16_fp8_bf8:32 f32_16x16x32_bf8_fp8:16 f32_32x32x16_bf8_bf8:32
    f32_16x16x32_fp8_fp8:16"""
_GFX942 = f"{_CDNA3} f64_16x16x4_f64:32 f64_4x4x4_4b_f64:16 f32_16x16x8_xf32:16 f32_32x32x4_xf32:32"
_GFX950 = f"""{_CDNA3} f64_16x16x4_f64:64 f32_16x16x32_f16:16 f32_32x32x16_f16:32
    f32_16x16x32_bf16:16 f32_32x32x16_bf16:32 i32_16x16x64_i8:16 i32_32x32x32_i8:32
    f32_16x16x128_f8f6f4:32 f32_32x32x64_f8f6f4:64"""
_RDNA3 = """f32_16x16x16_f16:32 f32_16x16x16_bf16:32 i32_16x16x16_iu8:32 f16_16x16x16_f16:32
    bf16_16x16x16_bf16:32"""
_RDNA4 = """f32_16x16x16_f16:16 f32_16x16x16_bf16:16 i32_16x16x16_iu8:8 f16_16x16x16_f16:16
    bf16_16x16x16_bf16:16 f32_16x16x16_fp8_fp8:8 f32_16x16x16_fp8_bf8:8 f32_16x16x16_bf8_fp8:8
    f32_16x16x16_bf8_bf8:8"""
CYCLES = {
    arch: dict(f"v_{kind}_{entry}".split(":") for entry in entries.split())
    for arch, kind, entries in [
        ("gfx908", "mfma", _GFX908),
        ("gfx90a", "mfma", _GFX90A),
        ("gfx942", "mfma", _GFX942),
        ("gfx950", "mfma", _GFX950),
        ("gfx1100", "wmma", _RDNA3),
        ("gfx1151", "wmma", _RDNA3),
        ("gfx1201", "wmma", _RDNA4),
    ]
}
STAND_INS = {
    "v_mmac_f32_16x16x16_f16": "F16",
    "v_mmac_f32_16x16x16_bf16": "BF16",
    "v_mmac_f32_16x16x8_f32": "F32",
    "v_mmac_i32_16x16x32_i8": "S8",
}


@cache
def code_object(arch):
    source = "".join(kernel_source(Matrix.named(name, arch)) for name in CYCLES[arch])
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
    headers = paths.KERNELS.glob("device/**/*.*")
    files = {str(path.relative_to(paths.KERNELS)): path.read_text() for path in headers}
    flags = "-x hip --cuda-device-only --no-gpu-bundle-output -nogpuinc -nogpulib -std=c++17 -O3"
    flags += " --offload-arch=gfx90a -DTILEWORK_GFX928_STAND_IN -I . stand_in.hip"
    return build("clang++", flags.split(), {**files, "stand_in.hip": source}).read_bytes()


@pytest.mark.parametrize("arch", CYCLES)
def test_layouts_and_cycles(emulate, library, arch):
    hip = emulate(arch)
    module = hip.load(code_object(arch))
    for name, cycles in CYCLES[arch].items():
        matrix = Matrix.named(name, arch)
        take_counters(library)
        check_layout(hip, module, matrix, layout_by_formula(matrix))
        counts = take_counters(library)
        assert counts["matrix_cycles"] == counts["launches"] * int(cycles), name


@pytest.mark.parametrize("name", STAND_INS)
def test_the_gfx928_stand_in_has_the_layout_of_mmac(emulate, name):
    matrix = Matrix.named(name, "gfx928")
    hip = emulate("gfx90a")
    check_layout(hip, hip.load(stand_in_code_object()), matrix, layout_by_formula(matrix))


def test_two_exchanged_lanes_are_noticed(emulate):
    hip = emulate("gfx90a")
    matrix = Matrix.named("v_mfma_f32_16x16x16f16", "gfx90a")
    layout = layout_by_formula(matrix)
    row, col, lane, bit = layout["A"]
    layout["A"] = row, col, np.where(lane // 2 == 9, lane ^ 1, lane), bit
    with pytest.raises(AssertionError):
        check_layout(hip, hip.load(code_object("gfx90a")), matrix, layout)
