"""Races, fences and barriers: each planted bug is found at its lines, and its twin is clean."""

import re
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from tilework.emulator.library import CHECKERS, DEFAULT_CHECKERS

from .architectures import ARCHITECTURES
from .builds import build_kernels
from .hip_api import HipError

SOURCE = (Path(__file__).parent / "planted_races.hip").read_text()
FINDINGS = {
    "waves_swap_in_global": "global-race: .* writes .* read .* no barrier between",
    "shifts_in_place": r"global-race: .* reads .* of workgroup \(0, 0, 0\) wrote",
    "adds_without_atomics": r"global-race: .* reads .* of workgroup \(0, 0, 0\) wrote",
    "writes_one_place": "global-race: .* writes .* wrote .* nothing to order",
    "clears_while_others_add": "global-race: .* updates .* wrote",
    "flag_before_data": "global-race: .* reads .* wrote",
    "flag_without_fence": "missing-fence: .* reads .* wrote .* no fence between",
    "ticket_without_fence": "missing-fence: .* reads .* wrote",
    "one_thread_waits": r"global-race: .* writes .* of workgroup \(0, 0, 0\) read",
    "lds_flag_before_data": "lds-race: lane 0 reads .* wave 0 wrote",
    "reads_outside_the_lock": "lds-race: lane 0 reads .* wave 0 wrote",
    "barrier_in_a_branch": "divergent-barrier: lane 1 uses LDS after it skipped",
    "counts_on_lockstep": "wave-race: lane 0 reads LDS .* lane 1 of its wave wrote",
    "lanes_share_a_bin": "wave-race: lanes 0 and 1 write different values",
}


@cache
def code_object(arch):
    return build_kernels(SOURCE, arch, "-gline-tables-only")


def launch(hip, arch, kernel, bug):
    data, flags = np.arange(256, dtype=np.int32), np.zeros(256, np.int32)
    hip.launch(hip.load(code_object(arch)), kernel, data, bug, flags, groups=2, threads=128)


@pytest.mark.parametrize("kernel", FINDINGS)
@pytest.mark.parametrize("arch", ARCHITECTURES)
def test_finds_the_bug_at_both_lines_and_not_in_its_twin(emulate, arch, kernel):
    hip = emulate(arch, checkers=CHECKERS, threads=1)
    launch(hip, arch, kernel, bug=0)
    with pytest.raises(HipError, match="^" + FINDINGS[kernel]) as raised:
        launch(hip, arch, kernel, bug=1)
    lines = [n for n, text in enumerate(SOURCE.splitlines(), 1) if text.endswith(f"// {kernel}")]
    named = set(map(int, re.findall(r"kernels.hip:(\d+)", str(raised.value))))
    assert lines
    assert named >= set(lines), raised.value


@pytest.mark.parametrize("kernel", FINDINGS)
def test_each_checker_can_be_switched_off(emulate, kernel):
    others = set(CHECKERS) - {FINDINGS[kernel].partition(":")[0]}
    launch(emulate("gfx942", checkers=others), "gfx942", kernel, bug=1)


def test_the_default_checkers_are_those_that_python_names(emulate):
    for kernel, finding in FINDINGS.items():
        try:
            launch(emulate("gfx942"), "gfx942", kernel, bug=1)
        except HipError:
            assert finding.startswith(DEFAULT_CHECKERS)
        else:
            assert not finding.startswith(DEFAULT_CHECKERS)


def test_workgroups_on_several_threads_pass_results_on_with_no_finding(emulate):
    source = """KERNEL chain(int* sums, char* ready, int* seen) {
      *seen = 1;
      if (THREAD != 0) return;
      int sum = 1;
      if (GROUP > 0) {
        while (!__atomic_load_n(ready + GROUP - 1, __ATOMIC_ACQUIRE)) {}
        sum += sums[GROUP - 1];
      }
      sums[GROUP] = sum;
      __atomic_store_n(ready + GROUP, 1, __ATOMIC_RELEASE);
    }"""
    hip = emulate("gfx90a", threads=4)
    sums, ready = np.zeros(2000, np.int32), np.zeros(2000, np.int8)
    module = hip.load(build_kernels(source, "gfx90a"))
    hip.launch(module, "chain", sums, ready, np.zeros(1, np.int32), groups=2000)
    assert sums.tolist() == list(range(1, 2001))
