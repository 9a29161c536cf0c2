"""Every container and version is read, and a damaged one is refused without a crash."""

import ctypes
import mmap
import random
import struct
import zlib
from collections import Counter

import numpy as np
import pytest

from .builds import build_kernels
from .hip_api import HipError

SOURCE = """
DEVICE int offsets[2] = {3, 4};
DEVICE int* offset = &offsets[1];
KERNEL add(int* data) {
  SHARED int staged[64];
  staged[THREAD] = data[THREAD];
  barrier();
  data[THREAD] = staged[63 - THREAD] + *offset;
}
"""


def image(bundle):
    return build_kernels(SOURCE, "gfx90a", bundle=bundle)


def run(hip, module):
    data = np.arange(64, dtype=np.int32)
    hip.launch(module, "add", data)
    return list(data) == list(range(67, 3, -1))


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        *(([f"-mcode-object-version={version}"], {}) for version in (4, 5, 6)),
        *(([f"-mcode-object-version={version}"], {"compiler": "hipcc"}) for version in (3, 4)),
        (["--offload-arch=gfx1100"], {"bundle": True}),
    ],
    ids=str,
)
def test_reads(emulate, flags, options):
    hip = emulate("gfx90a")
    assert run(hip, hip.load(build_kernels(SOURCE, "gfx90a", *flags, **options)))


@pytest.mark.parametrize(("version", "sizes"), [(2, "II"), (3, "QQ")])
def test_reads_compressed_bundles(emulate, version, sizes):
    hip = emulate("gfx90a")
    plain = image(bundle=True)
    packed, header = zlib.compress(plain), struct.Struct(f"<4sHH{sizes}Q")
    start = header.pack(b"CCOB", version, 0, header.size + len(packed), len(plain), 0)
    assert run(hip, hip.load(start + packed))
    with pytest.raises(HipError, match="does not unpack"):
        hip.load(start + packed[::-1])


@pytest.mark.parametrize("bundle", [False, True])
def test_names_both_architectures_when_they_differ(emulate, bundle):
    with pytest.raises(HipError, match="no code for gfx1100, only for gfx90a"):
        emulate("gfx1100").load(image(bundle))


@pytest.mark.parametrize("bundle", [False, True])
def test_a_truncated_file_is_refused(emulate, tmp_path, bundle):
    hip = emulate("gfx90a")
    whole = image(bundle)
    for size in [*range(80), *range(80, len(whole), 61), len(whole) - 1]:
        (tmp_path / "cut").write_bytes(whole[:size])
        with pytest.raises(HipError, match=r"^damaged-code-object"):
            hip.call("hipModuleLoad", ctypes.byref(ctypes.c_void_p()), bytes(tmp_path / "cut"))


def test_a_truncated_image_is_not_read_past_the_end_of_its_memory(emulate):
    hip = emulate("gfx90a")
    whole = build_kernels(SOURCE, "gfx90a")
    size = round(len(whole) / mmap.PAGESIZE + 1) * mmap.PAGESIZE
    pages = mmap.mmap(-1, 2 * size)
    end = ctypes.addressof(ctypes.c_char.from_buffer(pages, size))
    assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(end), size, 0) == 0
    for kept in range(1, len(whole), 97):
        pages[size - kept : size] = whole[:kept]
        with pytest.raises(HipError, match=r"^damaged-code-object: .* truncated"):
            hip.load(ctypes.c_void_p(end - kept))


def test_a_truncated_image_followed_by_zeros_is_refused(emulate):
    hip = emulate("gfx90a")
    whole = build_kernels(SOURCE, "gfx90a")
    (section_table,) = struct.unpack_from("<Q", whole, 40)
    for kept in range(0, section_table, 97):
        with pytest.raises(HipError, match=r"^damaged-code-object"):
            hip.load(whole[:kept].ljust(len(whole), b"\0"))


@pytest.mark.parametrize("arch", ["gfx90a", "gfx1100"])
def test_random_damage_never_crashes(emulate, arch):
    hip = emulate(arch, budget=5000)
    whole = build_kernels(SOURCE, arch)
    generator = random.Random(arch)
    used = [place for place, byte in enumerate(whole) if byte]
    outcomes = Counter()
    for _ in range(80):
        damaged = bytearray(whole)
        for place in generator.sample(used, 3):
            damaged[place] = generator.randrange(256)
        try:
            module = hip.load(bytes(damaged))
            # A kernel whose arguments were changed would be given too few or too small ones.
            spare = [(ctypes.c_char * 4096)() for _ in range(24)]
            hip.launch(module, "add", np.zeros(64, np.int32), *spare)
            outcomes["ran"] += 1
        except HipError as error:
            outcomes[str(error).partition(":")[0]] += 1
    assert outcomes["damaged-code-object"] and outcomes["ran"]
    assert run(hip, hip.load(whole))
