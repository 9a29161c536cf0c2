"""Each checker catches its planted bugs, says where, and lets the corrected kernels pass."""

import re
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from .architectures import ARCHITECTURES
from .builds import build_kernels
from .hip_api import HipError

SOURCE = (Path(__file__).parent / "planted_bugs.hip").read_text()
FINDINGS = {
    "reads_past_the_end": "out-of-bounds: lane (63|31) reads 4 .* offset 512 of .* 512 bytes",
    "writes_before_the_start": "out-of-bounds: lane 0 writes 4 .* at offset -4 ",
    "uniform_read_past_the_end": "out-of-bounds: .* reads 4 bytes .* offset 512 ",
    "overruns_lds": "out-of-bounds: .* writes 4 bytes of LDS at 0x200",
    "overruns_scratch": "out-of-bounds: .* of scratch",
    "lucky_read_after_write": "lds-race: lane 0 reads LDS at 0x0, which wave 0 wrote",
    "unlucky_read_after_write": "lds-race: .* writes LDS at 0x180, which .* read",
    "write_after_read": "lds-race: .* writes LDS at 0x180, which .* read",
    "write_after_write": "lds-race: .* writes LDS .* wave 0 wrote",
    "reads_unfinished_sum": "lds-race: .* reads LDS .* updated",
    "vmcnt_too_high": r"missing-waitcnt: v\d+ is read before an s_wait(cnt vm|_load)cnt",
    "counter_not_yet_full": r"missing-waitcnt: v\d+ is read before an s_wait(cnt vm|_load)cnt",
    "lgkmcnt_too_high": r"missing-waitcnt: v\d+ is read before an s_wait(cnt lgkm|_ds)cnt",
    "counts_scalar_loads": r"missing-waitcnt: s\d+ is read before an s_wait(cnt lg|_)kmcnt",
    "barrier_before_direct_load": "missing-waitcnt: lane 0 reads LDS .* vmcnt of wave 0",
    "adds_unwritten_lds": "uninitialised: the value that lane 0 stores .* uninitialised LDS",
    "adds_unwritten_memory": "uninitialised: the value .* uninitialised global memory",
    "counts_without_clearing": "uninitialised: lane 0 makes an atomic update",
    "stores_if_unwritten": r"uninitialised: whether lane \d+ stores",
    "waits_before_barrier": "stuck-barrier: the barrier never completes.* is still at",
    "never_ends": "instruction-budget: .* budget of 20000 per workgroup",
    "traps": "trap: ",
    "uses_unknown_opcode": "unsupported: .* opcode v_cubeid_f32",
}
# RDNA has no loads into LDS.
CASES = [
    (arch, kernel)
    for arch in ARCHITECTURES
    for kernel in FINDINGS
    if arch.startswith("gfx9") or kernel != "barrier_before_direct_load"
]


@cache
def code_object(arch, *flags):
    return build_kernels(SOURCE, arch, *flags)


def launch(hip, module, kernel, bug):
    hip.launch(module, kernel, np.arange(128, dtype=np.int32), bug, hip.allocate(512), threads=128)


def finding(hip, module, kernel):
    with pytest.raises(HipError) as raised:
        launch(hip, module, kernel, bug=1)
    return str(raised.value)


@pytest.mark.parametrize(("arch", "kernel"), CASES)
def test_finds_the_bug_and_only_the_bug(emulate, arch, kernel):
    hip = emulate(arch, budget=20000)
    module = hip.load(code_object(arch))
    report = finding(hip, module, kernel)
    assert re.match(FINDINGS[kernel], report), report
    place = rf"kernel +{kernel}\n  workgroup +\(0, 0, 0\), wave \d\n  instruction +0x\w+: \w+"
    assert re.search(place, report), report
    launch(hip, module, kernel, bug=0)


@pytest.mark.parametrize("kernel", FINDINGS)
def test_names_the_source_line_when_built_with_g(emulate, kernel):
    hip = emulate("gfx90a", budget=20000)
    report = finding(hip, hip.load(code_object("gfx90a", "-g")), kernel)
    (line,) = [n for n, text in enumerate(SOURCE.splitlines(), 1) if text.endswith(f"// {kernel}")]
    assert re.search(rf"\n  (source|inlined at) +\S*kernels.hip:{line}\b", report), report


def test_use_after_free_survives_later_allocations(emulate):
    hip = emulate("gfx90a")
    module = hip.load(code_object("gfx90a"))
    freed = hip.allocate(512)
    hip.call("hipFree", freed)
    hip.allocate(512)
    with pytest.raises(HipError, match=r"^use-after-free: lane 0 writes"):
        hip.launch(module, "writes_before_the_start", freed, 0)
    with pytest.raises(HipError, match=r"^use-after-free: a memset writes"):
        hip.call("hipMemset", freed, 0, 4)
    with pytest.raises(HipError, match=r"^use-after-free: .* freed twice"):
        hip.call("hipFree", freed)


def test_a_copy_on_the_device_keeps_memory_unwritten(emulate):
    hip = emulate("gfx90a")
    data = hip.allocate(512)
    hip.call("hipMemset", data, 0, 512)
    hip.call("hipMemcpyDtoD", data, hip.allocate(512), 4)
    with pytest.raises(HipError, match=r"^uninitialised: the value that lane 0 stores"):
        hip.launch(hip.load(code_object("gfx90a")), "reads_past_the_end", data, 0)


def test_without_checkers_only_faults_stop_a_launch(emulate):
    hip = emulate("gfx90a", checkers=False)
    module = hip.load(code_object("gfx90a"))
    for kernel in ("lucky_read_after_write", "vmcnt_too_high", "adds_unwritten_memory"):
        launch(hip, module, kernel, bug=1)
    assert finding(hip, module, "reads_past_the_end").startswith("out-of-bounds")


def test_junk_keeps_its_origin_through_spills(emulate):
    hip = emulate("gfx942")
    source = """KERNEL spill(int* data) {
      SHARED int staged[64];
      if (THREAD) staged[THREAD] = 1;
      volatile int kept[8];
      kept[data[THREAD]] = staged[THREAD];
      data[THREAD] = kept[data[THREAD]];
    }"""
    with pytest.raises(HipError, match=r"uninitialised LDS \(read by 0x\w+: ds_read"):
        hip.launch(hip.load(build_kernels(source, "gfx942")), "spill", np.zeros(64, np.int32))
