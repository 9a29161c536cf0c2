"""Compile the tests' HIP code: whole programs, and kernels that need no headers."""

import pytest

from tilework.build.cache import ObjectCache
from tilework.build.compilers import Unavailable, compiler_environment, find_compiler
from tilework.build.hip import find_hip_toolchain, own_toolchain
from tilework.support.digest import digest_of
from tilework.support.process import run_program

KERNEL_PRELUDE = """
#define KERNEL extern "C" __attribute__((global)) void
#define DEVICE __attribute__((device))
#define SHARED __attribute__((shared))
#define THREAD __builtin_amdgcn_workitem_id_x()
#define GROUP __builtin_amdgcn_workgroup_id_x()
template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));
DEVICE inline void barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
"""


def compiler_or_skip(name):
    try:
        return find_compiler(name)
    except Unavailable as reason:
        pytest.skip(str(reason))


def build(compiler_name, arguments, files):
    """Run a compiler on `files`, {name: text}, and return its output, from the cache if it can."""
    compiler = compiler_or_skip(compiler_name)
    cache = ObjectCache()
    arguments = [str(argument) for argument in arguments]
    key = digest_of("emulator test", compiler.identity, arguments, sorted(files.items()))
    if entry := cache.fetch(key):
        return entry.folder / "output"
    with cache.scratch() as folder:
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        command = [compiler.path, *arguments, "-o", "output"]
        finished = run_program(command, timeout_s=900, cwd=folder, env=compiler_environment(folder))
        assert finished.ok, finished.log
        return cache.store(key, [folder / "output"], {}).folder / "output"


def build_kernels(source, arch, *flags, compiler="clang++", bundle=False):
    """A code object. Line 1 of `source` is line 1 of kernels.hip."""
    if bundle and compiler == "clang++":
        compiler = str(own_toolchain(arch).compiler.path)  # It comes with a bundler.
    arguments = [
        *(["--genco"] if compiler == "hipcc" else ["-x", "hip", "--cuda-device-only"]),
        *([] if bundle else ["--no-gpu-bundle-output"]),
        *["-std=c++17", "-O3", "-nogpuinc", "-nogpulib", f"--offload-arch={arch}", *flags],
        *["-include", "prelude.hpp", "kernels.hip"],
    ]
    files = {"prelude.hpp": KERNEL_PRELUDE, "kernels.hip": source}
    return build(compiler, arguments, files).read_bytes()


def build_program(files, arch, *flags):
    """An executable from main.hip among `files`: by hipcc if it can, else by our own toolchain."""
    toolchain = find_hip_toolchain(arch)
    arguments = ["-std=c++17", "-w", *flags, "-Xarch_host", "-O0", *toolchain.flags, "main.hip"]
    return build(str(toolchain.compiler.path), [*arguments, *toolchain.link_flags], files)
