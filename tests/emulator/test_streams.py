"""A missing wait between streams is found, and every way of waiting is honoured."""

import ctypes
from ctypes import c_size_t, c_void_p

import pytest

from .architectures import ARCHITECTURES
from .builds import build_kernels
from .hip_api import HipError

SOURCE = """KERNEL fill(int* to, int value) { to[THREAD] = value; }
KERNEL copy(int* to, int* from) { to[THREAD] = from[THREAD]; }"""
BYTES = c_size_t(256)


class Program:
    """Two streams that do not wait for the null one, and buffers of 64 words."""

    def __init__(self, hip, arch="gfx90a", flags=1):
        self.hip, self.call = hip, hip.call
        self.module = hip.load(build_kernels(SOURCE, arch, "-gline-tables-only"))
        self.first, self.second = (hip.handle("hipStreamCreateWithFlags", flags) for _ in "12")
        self.event = hip.handle("hipEventCreate")
        self.a, self.b = hip.allocate(512), hip.allocate(512)
        self.pinned = hip.handle("hipMallocHost", BYTES)
        for buffer in (self.a, self.b):
            hip.call("hipMemset", buffer, 0, BYTES)

    def fill(self, stream, to=None):
        self.hip.launch(self.module, "fill", to or self.a, 7, stream=stream)

    def copy(self, stream):
        self.hip.launch(self.module, "copy", self.b, self.a, stream=stream)

    def upload(self, stream):
        self.call("hipMemcpyHtoDAsync", self.a, self.pinned, BYTES, stream)

    def download(self, stream):
        self.call("hipMemcpyDtoHAsync", self.pinned, self.a, BYTES, stream)

    def clear(self, stream):
        self.call("hipMemsetAsync", self.a, 1, BYTES, stream)

    def wait_by_event(self):
        self.call("hipEventRecord", self.event, self.first)
        self.call("hipStreamWaitEvent", self.second, self.event, 0)


HAZARDS = {
    ("fill", "copy"): r"lane 0 reads .* fill on another stream wrote .*hip:1\)(?s:.*)hip:2",
    ("copy", "fill"): r"lane 0 writes .* copy on another stream read .*hip:2\)(?s:.*)hip:1",
    ("upload", "copy"): "lane 0 reads .* a memcpy on another stream wrote",
    ("download", "fill"): "lane 0 writes .* a memcpy on another stream read",
    ("fill", "download"): r"a memcpy reads .* fill on another stream wrote .*hip:1\)",
    ("copy", "clear"): "a memset writes .* copy on another stream read",
    ("clear", "download"): "a memcpy reads .* a memset on another stream wrote",
}


@pytest.mark.parametrize(
    ("arch", "earlier", "later"),
    [*(("gfx90a", *pair) for pair in HAZARDS), *((arch, "fill", "copy") for arch in ARCHITECTURES)],
)
def test_finds_a_missing_wait_and_not_its_twin(emulate, arch, earlier, later):
    mended, planted = Program(emulate(arch), arch), Program(emulate(arch), arch)
    getattr(mended, earlier)(mended.first)
    mended.wait_by_event()
    getattr(mended, later)(mended.second)
    planted.wait_by_event()  # Too early.
    getattr(planted, earlier)(planted.first)
    with pytest.raises(HipError, match="^stream-race: " + HAZARDS[earlier, later]):
        getattr(planted, later)(planted.second)


@pytest.mark.parametrize(
    "wait",
    [
        lambda p: p.call("hipDeviceSynchronize"),
        lambda p: p.call("hipStreamSynchronize", p.first),
        lambda p: p.call("hipStreamQuery", p.first),
        lambda p: [p.call("hipEventRecord", p.event, p.first), p.call("hipEventQuery", p.event)],
        lambda p: p.call("hipFree", p.hip.allocate(4)),
        lambda p: p.call("hipMemcpyDtoHAsync", (ctypes.c_char * 256)(), p.a, BYTES, p.first),
    ],
)
def test_a_wait_of_the_host_orders_streams(emulate, wait):
    program = Program(emulate("gfx90a"))
    program.fill(program.first)
    wait(program)
    program.copy(program.second)


def test_only_blocking_streams_wait_for_the_null_stream(emulate):
    blocking, free = Program(emulate("gfx90a"), flags=0), Program(emulate("gfx90a"))
    blocking.fill(blocking.first)
    blocking.copy(None)
    blocking.clear(blocking.second)
    free.fill(free.first)
    with pytest.raises(HipError, match=r"^stream-race: a memcpy reads"):
        free.call("hipMemcpyDtoH", free.pinned, free.a, BYTES)


def test_streams_may_share_an_allocation_and_what_they_only_read(emulate):
    program = Program(emulate("gfx90a"))
    program.copy(program.first)
    program.download(program.second)
    program.fill(program.second, c_void_p(program.a.value + 256))


@pytest.mark.parametrize("has_edge", [True, False])
def test_a_graph_needs_its_edges(emulate, has_edge):
    program = Program(emulate("gfx90a"))
    program.call("hipStreamBeginCapture", program.first, 0)
    program.wait_by_event()
    program.fill(program.first)
    if has_edge:
        program.wait_by_event()
    program.copy(program.second)
    program.call("hipEventRecord", program.event, program.second)
    program.call("hipStreamWaitEvent", program.first, program.event, 0)
    graph = c_void_p()
    program.call("hipStreamEndCapture", program.first, ctypes.byref(graph))
    executable = program.hip.handle("hipGraphInstantiateWithFlags", graph, 0)
    if has_edge:
        program.call("hipGraphLaunch", executable, program.first)
        program.call("hipGraphLaunch", executable, program.first)
        program.call("hipMemcpyWithStream", program.pinned, program.b, BYTES, 2, program.first)
        assert ctypes.c_int.from_address(program.pinned.value).value == 7
    else:
        with pytest.raises(HipError, match=r"^stream-race: lane 0 reads"):
            program.call("hipGraphLaunch", executable, program.first)
        with pytest.raises(HipError, match=r"^stream-race"):
            program.call("hipDeviceSynchronize")
