"""Generated kernels give the host's results, bit for bit. Set TILEWORK_TEST_SEED for others."""

import ctypes
import os

import numpy as np
import pytest

from .builds import build, build_kernels
from .expressions import expression_source, operands

SEED = int(os.environ.get("TILEWORK_TEST_SEED", "1"))
KERNELS = 30
LANES = 100
EXACT = ("-w", "-fwrapv", "-ffp-contract=off", "-Xclang", "-ffloat16-excess-precision=none")
LEVELS = ("-O0", "-O1", "-O3")
BUILDS = [
    *((arch, level) for arch in ("gfx90a", "gfx942", "gfx1100") for level in LEVELS),
    ("gfx908", "-O3"),
    ("gfx1100", "-O3 -mwavefrontsize64"),
    *((arch, "-O3") for arch in ("gfx950", "gfx1151", "gfx1201")),
    ("gfx1201", "-O0"),
    ("gfx1201", "-O3 -Xclang -target-feature -Xclang +real-true16"),
]


@pytest.mark.parametrize(("arch", "flags"), BUILDS)
def test_kernels_agree_with_the_host(emulate, arch, flags):
    # Each architecture gets expressions of its own.
    source = expression_source(f"{SEED} {arch}", KERNELS)
    host_flags = [*EXACT, "-std=c++17", "-shared", "-fPIC", "host.cpp"]
    host = ctypes.CDLL(str(build("clang++", host_flags, {"host.cpp": source})))
    hip = emulate(arch)
    module = hip.load(build_kernels(source, arch, *EXACT, *flags.split()))

    wrong = []
    for number in range(KERNELS):
        for round_ in range(4):
            name, inputs = f"expression_{number}", operands([SEED, number, round_], LANES)
            got, wanted = np.zeros((2, LANES), np.uint64)
            hip.launch(module, name, inputs, got, threads=LANES)
            getattr(host, name)(inputs.ctypes, wanted.ctypes, LANES)
            wrong += [(name, round_, int(lane)) for lane in np.flatnonzero(got != wanted)[:1]]
    assert not wrong


@pytest.mark.parametrize("arch", ["gfx90a", "gfx1100"])
@pytest.mark.parametrize("flushed", [False, True])
def test_denormals_follow_the_kernels_mode(emulate, arch, flushed):
    source = "KERNEL scale(float* x) { x[0] *= x[3]; x[1] *= x[4]; x[2] /= x[3]; }"
    flags = ["-fgpu-flush-denormals-to-zero"] * flushed
    values = np.array([1e-40, 1e-36, 1, 3e4, 1e-4], np.float32)
    wanted = [values[0] * values[3], values[1] * values[4], values[2] / values[3]]
    hip = emulate(arch)
    hip.launch(hip.load(build_kernels(source, arch, *flags)), "scale", values, threads=1)
    assert list(values[:3]) == ([0, 0, wanted[2]] if flushed else wanted)
