"""Device time of graphs of launches, through kernels/host/timing.h."""

import ctypes
import weakref
from collections.abc import Callable, Sequence
from ctypes import byref, c_float, c_size_t, c_void_p
from typing import NamedTuple

from tilework.benchmark.clock import clock_reader
from tilework.runtime.host import Device
from tilework.runtime.library import check, library

# Puts work on the timer's stream, and does not wait for it.
Work = Callable[[], None]
# Puts the launch of that number on that stream.
Launch = Callable[[int, int], object]


class Graph(NamedTuple):
    replay: Work
    launches: int


class Timer:
    def __init__(self, device: Device) -> None:
        self.device = device
        self._host = library()
        self._handle = c_void_p()
        check(self._host.tilework_open_timer(device.handle, byref(self._handle)))
        weakref.finalize(self, self._host.tilework_close_timer, self._handle).atexit = False
        self._host.tilework_timer_stream.restype = c_void_p
        self.stream: int = self._host.tilework_timer_stream(self._handle)

        bus_id = ctypes.create_string_buffer(32)
        check(self._host.tilework_timer_bus_id(self._handle, bus_id, len(bus_id)))
        self._read_clock = clock_reader(bus_id.value.decode())
        # The card's clock during the last `time`, where its driver tells.
        self.clock_mhz: float | None = None

    def capture(self, launch: Launch, count: int, *, chained: bool = False) -> Graph:
        """So many launches as a graph, which takes the host's overhead out of them."""
        check(self._host.tilework_begin_graph(self._handle))
        self.enqueue(launch, count, chained=chained)
        graph = c_void_p()
        check(self._host.tilework_end_graph(self._handle, byref(graph)))

        def replay(_owner_of_buffers: Launch = launch) -> None:
            check(self._host.tilework_replay_graph(graph))

        weakref.finalize(replay, self._host.tilework_free_graph, graph).atexit = False
        return Graph(replay, count)

    def enqueue(self, launch: Launch, count: int, *, chained: bool) -> None:
        """During a capture. Only `chained` launches may start before the one before has ended."""
        for index in range(count):
            if index > 0 and not chained:
                check(self._host.tilework_separate_launches(self._handle))
            launch(index, self.stream)

    def time(self, works: Sequence[Work]) -> list[float]:
        """Microseconds for each, run back to back."""
        # An untimed lead-in, during which the host gets ahead of the card.
        works[-1]()
        for work in works:
            check(self._host.tilework_mark(self._handle))
            work()
        check(self._host.tilework_mark(self._handle))
        self.clock_mhz = self._read_clock()
        milliseconds = (c_float * len(works))()
        check(self._host.tilework_read_marks(self._handle, milliseconds, c_size_t(len(works))))
        return [1000 * value for value in milliseconds]
