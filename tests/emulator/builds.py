"""Compile the tests' HIP code: whole programs, and kernels that need no headers."""

import re
from pathlib import Path

import pytest

from tilework.build.cache import ObjectCache
from tilework.build.compilers import Unavailable, compiler_environment, find_compiler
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
_DEVICE_LIBRARIES = ("/usr/lib/*/amdgcn/bitcode", "/usr/amdgcn/bitcode")
# Debian's device library knows these by a sibling, from which they differ in nothing that it uses.
_SIBLINGS = {"1100": "1030", "942": "940"}


def compiler_or_skip(name):
    try:
        return find_compiler(name)
    except Unavailable as reason:
        pytest.skip(str(reason))


def build(compiler_name, arguments, files, prepare=lambda folder: None):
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
        prepare(folder)
        command = [compiler.path, *arguments, "-o", "output"]
        finished = run_program(command, timeout_s=900, cwd=folder, env=compiler_environment(folder))
        assert finished.ok, finished.log
        return cache.store(key, [folder / "output"], {}).folder / "output"


def build_kernels(source, arch, *flags, compiler="clang++", bundle=False):
    """A code object. Line 1 of `source` is line 1 of kernels.hip."""
    arguments = [
        *(["--genco"] if compiler == "hipcc" else ["-x", "hip", "--cuda-device-only"]),
        *([] if bundle else ["--no-gpu-bundle-output"]),
        *["-std=c++17", "-O3", "-nogpuinc", "-nogpulib", f"--offload-arch={arch}", *flags],
        *["-include", "prelude.hpp", "kernels.hip"],
    ]
    files = {"prelude.hpp": KERNEL_PRELUDE, "kernels.hip": source}
    return build(compiler, arguments, files).read_bytes()


def build_program(files, archs, *flags, compiler="hipcc"):
    """An executable from main.hip among `files`, with Debian's HIP headers and runtime."""
    compiler_or_skip("hipcc")
    found = [path for pattern in _DEVICE_LIBRARIES for path in Path("/").glob(pattern[1:])]
    if not found:
        pytest.skip("Debian's HIP device library was not found")

    def link_debian_files(folder):
        (folder / "bitcode").mkdir()
        for file in found[0].iterdir():
            (folder / "bitcode" / file.name).symlink_to(file)
        for target, sibling in _SIBLINGS.items():
            link = folder / f"bitcode/oclc_isa_version_{target}.bc"
            if not link.exists():
                link.symlink_to(f"oclc_isa_version_{sibling}.bc")
        # conda's clang comes without a bundler.
        for bundler in sorted(Path("/usr/lib").glob("llvm-*/bin/clang-offload-bundler"))[-1:]:
            (folder / bundler.name).symlink_to(bundler)

    arguments = ["-std=c++17", "-w", *flags, "-Xarch_host", "-O0", "--hip-device-lib-path=bitcode"]
    arguments += [f"--offload-arch={arch}" for arch in archs]
    if compiler == "hipcc":
        return build("hipcc", [*arguments, "main.hip"], files, link_debian_files)
    arguments += [*_old_headers_for_new_clang(archs), "-c", "-x", "hip", "main.hip"]
    unit = build(compiler, arguments, files, link_debian_files)
    return build("g++", [unit, "-lamdhip64", "-Wl,--allow-shlib-undefined"], {})


def _old_headers_for_new_clang(archs):
    (arch,) = archs
    wave_size = 32 if arch.startswith("gfx11") else 64
    options = (
        "daz_opt_off unsafe_math_off finite_only_off correctly_rounded_sqrt_on abi_version_400"
    )
    options += f" isa_version_{arch[3:]} wavefrontsize64_{'on' if wave_size == 64 else 'off'}"
    libraries = ["hip", "ocml", "ockl", *(f"oclc_{option}" for option in options.split())]
    version = re.search(r"hipcc (\S+)", find_compiler("hipcc").label)[1]
    return [
        *["--sysroot=/", "--gcc-toolchain=/usr", "--no-default-config", "-fPIE", "-B."],
        *["--target=x86_64-linux-gnu", "--rocm-path=/usr", f"--hip-version={version}"],
        *(f"--hip-device-lib={library}.bc" for library in libraries),
        "-mcode-object-version=4",
        f"-D__AMDGCN_WAVEFRONT_SIZE={wave_size}",
        "-D__llvm_amdgcn_rcp_f16=__builtin_amdgcn_rcph",
        "-D__llvm_amdgcn_rcp_2f16(x)=__h2div(__float2half2_rn(1), x)",
    ]
