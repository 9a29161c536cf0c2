"""The same sources under the other compilers that users have."""

import os
import shutil
import subprocess

import pytest

from tilework.backends.engines import instance_source
from tilework.support import paths


def from_debian(program):
    """CI installs it, so there it may not be skipped."""
    path = shutil.which(program)
    absent = pytest.mark.skipif(not path and not os.environ.get("CI"), reason=f"needs {program}")
    return pytest.param(path or program, marks=absent, id=program)


# Clang 15, 19 and 22.
COMPILERS = [from_debian("hipcc"), from_debian("clang++-19"), "clang"]


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("arch", ["gfx90a", "gfx1100"])
def test_objects_pass(arch, compiler, instance_of, run_gtest):
    finished = run_gtest(instance_of(arch, family="conv_fwd", a_type="bf16"), compiler=compiler)
    assert finished.returncode == 0, finished.stdout


@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")
def test_the_engine_builds_with_nvcc(instance_of, code_object_of):
    code_object = code_object_of(instance_of("sm_90", family="conv_fwd", split_k=2))
    assert b"tilework_clear" in code_object.read_bytes()


@pytest.mark.parametrize(
    ("type_name", "builtin", "operand", "result"),
    [
        ("f16", "f32_16x16x16_f16", "__fp16, 4", "float"),
        ("bf16", "f32_16x16x16bf16", "short, 4", "float"),
        ("f32", "f32_16x16x8f32", "float, 2", "float"),
        ("f32", "16x16x8_f32", "float, 2", "float"),
        ("s8", "i32_16x16x32i8", "", "int"),
        ("s8", "i32_16x16x32_i8", "int, 2", "int"),
    ],
)
def test_the_gfx928_source_calls_mmac_with_hygons_types(
    type_name, builtin, operand, result, instance_of
):
    """Hygon's compiler is not to be had, so a declaration stands where its builtin would be."""
    operand = f"Vector<{operand}>" if operand else "long"
    declarations = f"""
        template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));
        using Sums = Vector<{result}, 4>;
        __attribute__((device)) Sums hygon({operand}, {operand}, Sums);
        #define __builtin_hcu_mmac_{builtin} hygon
        #define __has_builtin(name) has##name
        #define has__builtin_hcu_mmac_{builtin} 1
    """
    device_only = ["-x", "hip", "--cuda-device-only", "-nogpuinc", "-nogpulib", "-std=c++17"]
    target = ["--offload-arch=gfx906", "-D__gfx928__", "-fno-lax-vector-conversions"]
    finished = subprocess.run(
        ["clang++", *device_only, *target, "-I", paths.KERNELS, "-S", "-emit-llvm", "-o-", "-"],
        input=declarations + instance_source(instance_of("gfx928", a_type=type_name)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert finished.returncode == 0, finished.stderr
    assert "hygon" in finished.stdout
    assert "mfma" not in finished.stdout


@pytest.mark.parametrize("compiler", COMPILERS)
def test_splits_are_added_by_the_native_atomic(compiler, instance_of, code_object_of):
    instance = instance_of("gfx90a", out_type="f32", split_k=2)
    code = subprocess.check_output(["llvm-objdump", "-d", code_object_of(instance, compiler)])
    assert b"atomic_add_f32" in code
    assert b"cmpswap" not in code


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("columns", [{"persistent": True}, {"a_cluster": "2x16x1"}])
def test_buffers_stay_in_scalar_registers(columns, compiler, instance_of, code_object_of):
    """Otherwise each access becomes a loop that compares the lanes' addresses."""
    instance = instance_of("gfx1100", family="grouped_gemm", prefetch_stages=2, **columns)
    code = subprocess.check_output(["llvm-objdump", "-d", code_object_of(instance, compiler)])
    assert b"buffer_load" in code
    assert b"v_cmp_eq_u64" not in code


@pytest.mark.parametrize("compiler", COMPILERS)
def test_interleaving_moves_no_read_past_a_barrier(compiler, instance_of, run_gtest):
    tile = {"tile_m": 96, "tile_n": 48, "tile_k": 48, "repeat_m": 1, "repeat_n": 3}
    instance = instance_of("gfx1100", **tile, prefetch_stages=2, scheduler="intrawave")
    finished = run_gtest(instance, compiler=compiler)
    assert finished.returncode == 0, finished.stdout
