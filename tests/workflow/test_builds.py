import re
import shlex
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tilework.build.api import build_source
from tilework.build.compilers import Unavailable, find_program
from tilework.build.toolchain import choose_toolchain

pytestmark = pytest.mark.usefixtures("empty_cache")

SOURCE = """#include "used.hpp"
extern "C" __attribute__((global)) void tilework_main(float* p) {
  __attribute__((shared)) float staged[kFloats];
  staged[__builtin_amdgcn_workitem_id_x()] = p[0];
  __builtin_amdgcn_s_barrier();
  p[1] = staged[3];
}
"""
SPILLING = """extern "C" __attribute__((global, amdgpu_num_vgpr(24)))
void tilework_main(volatile float* p) {
  float held[64];
  _Pragma("unroll") for (int i = 0; i < 64; ++i) held[i] = p[i];
  _Pragma("unroll") for (int i = 0; i < 64; ++i) p[i] = held[63 - i];
}
"""
CUDA = """extern "C" {
__constant__ unsigned tilework_dynamic_lds_bytes = 4096;
__global__ void tilework_main(float* p, int n) {
  __shared__ float staged[256];
  volatile float local[20];
  local[n] = 2;
  staged[threadIdx.x] = local[n + 1];
  __syncthreads();
  p[1] = staged[3];
}
}
"""


@pytest.fixture
def kernels(project):
    folder = project.folder / "headers"
    (folder / "deep").mkdir(parents=True)
    (folder / "used.hpp").write_text('#include "deep/outer.hpp"\n')
    (folder / "deep/outer.hpp").write_text('#include "size.hpp"\n')
    (folder / "deep/size.hpp").write_text("constexpr int kFloats = 256;\n")
    (folder / "unused.hpp").write_text("")
    return folder


def build(kernels, compiler="clang", flags=(), source=SOURCE, arch="gfx90a", timeout_s=60):
    toolchain = choose_toolchain(arch, compiler, flags)
    return build_source(source, toolchain, kernels, timeout_s)


def clang():
    return shlex.quote(str(find_program("clang++")))


def test_only_what_an_object_depends_on_rebuilds_it(project, kernels):
    assert not build(kernels).cached
    (kernels / "unused.hpp").write_text("// edited\n")
    assert build(kernels).cached
    assert build(shutil.copytree(kernels, project.folder / "another checkout")).cached
    assert not build(kernels, flags=["-DANYTHING"]).cached
    assert not build(kernels, project.compiler("true")).cached
    assert not build(kernels, project.compiler(": upgraded")).cached
    (kernels / "deep/size.hpp").write_text("constexpr int kFloats = 512;\n")
    assert build(kernels).resources.lds_bytes == 2048


def test_an_edit_during_a_build_does_not_poison_the_cache(project, kernels):
    header = shlex.quote(str(kernels / "deep/size.hpp"))
    edit = f"grep -qs used instance.hip && echo 'constexpr int kFloats = 512;' > {header}"
    meddler = project.script("meddler.sh", f'{clang()} "$@" || exit\n{edit}\nexit 0')
    assert build(kernels, meddler).resources.lds_bytes == 1024
    assert build(kernels, meddler).resources.lds_bytes == 2048


def test_concurrent_builds_compile_once(project, kernels):
    compiler = project.compiler()
    with ThreadPoolExecutor(4) as pool:
        builds = list(pool.map(lambda _: build(kernels, compiler), range(4)))
    assert len({one.code_object for one in builds}) == 1
    assert project.compiles() == 1


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("kill -KILL $$", "the compiler was killed by signal 9"),
        ("sleep 60", "the compiler hung and was stopped after 2 s"),
        ("exit 0", "the compiler wrote no instance.hsaco"),
        ("echo half > instance.hsaco; exit 0", "not a whole code object"),
        ("echo 'a.hpp:1:2: error: no such type'; exit 1", "a.hpp:1:2: error: no such type"),
    ],
)
def test_a_failed_compile_says_why_and_is_not_cached(project, kernels, fault, reason):
    flag = shlex.quote(str(project.folder / "sabotage"))
    script = (
        f'if [ -e {flag} ] && grep -qs used instance.hip; then {fault}; fi\nexec {clang()} "$@"'
    )
    compiler = project.script("faulty.sh", script)
    (project.folder / "sabotage").touch()
    failed = build(kernels, compiler, timeout_s=2 if "hung" in reason else 60)
    assert failed.code_object is None and failed.reason.startswith(reason)
    (project.folder / "sabotage").unlink()
    assert build(kernels, compiler).code_object.is_file()


def test_amd_resources_agree_with_llvm_readelf(kernels):
    built = build(kernels, source=SPILLING)
    notes = subprocess.check_output([find_program("llvm-readelf"), "--notes", built.code_object])
    listed = {key.decode(): int(n) for key, n in re.findall(rb"\.(\w+): +(\d+)\n", notes)}
    assert built.resources.spills == listed["vgpr_spill_count"] > 0
    assert built.resources.vgprs == listed["vgpr_count"]
    assert built.resources.scratch_bytes == listed["private_segment_fixed_size"]


@pytest.mark.skipif(not find_program("nvcc"), reason="nvcc is not installed")
def test_cubin_resources_agree_with_ptxas(kernels):
    built = build(kernels, flags=["-Xptxas", "-v"], source=CUDA, arch="sm_90")
    assert f"Used {built.resources.vgprs} registers" in built.log
    assert f" {built.resources.scratch_bytes} bytes stack frame" in built.log
    assert built.resources.lds_bytes == 1024 + 4096


@pytest.mark.skipif(not find_program("hipcc"), reason="hipcc is not installed")
def test_the_real_hipcc_builds_in_a_path_with_spaces(kernels):
    built = build(kernels, "auto")
    assert built.compiler.startswith("hipcc") and built.resources.lds_bytes == 1024


def fake_hipcc(project, monkeypatch, knows):
    """A stand-in for a hipcc that accepts one target."""
    script = f"""case "$*" in
      --version) echo "HIP version: 9.9.9"; echo "clang version 17.0.0";;
      *--offload-arch={knows}*) ;;
      *) echo "error: invalid target ID in $*"; exit 1;;
    esac"""
    project.script("bin/hipcc", script)
    monkeypatch.setenv("PATH", str(project.folder / "bin"), prepend=":")


def test_auto_takes_hipcc_where_it_can_and_clang_elsewhere(project, monkeypatch):
    fake_hipcc(project, monkeypatch, knows="gfx90a")
    assert choose_toolchain("gfx90a").compiler.label == "hipcc 9.9.9 (clang 17.0.0)"
    assert choose_toolchain("gfx942").compiler.kind == "clang"
    with pytest.raises(Unavailable, match=r"hipcc 9\.9\.9 .* cannot build gfx942"):
        choose_toolchain("gfx942", "hipcc")


def test_gfx928_is_a_stand_in_unless_a_compiler_knows_it(project, monkeypatch):
    stand_in = choose_toolchain("gfx928", "clang")
    assert (stand_in.stand_in, stand_in.target) == (True, "gfx90a")
    fake_hipcc(project, monkeypatch, knows="gfx928")
    real = choose_toolchain("gfx928")
    assert (real.stand_in, real.target) == (False, "gfx928")
    assert choose_toolchain("gfx928", for_emulator=True).stand_in
