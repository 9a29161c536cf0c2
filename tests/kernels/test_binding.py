"""Bindings that own their tables, as a caller with changing buffers makes them."""

import ctypes
import os
import weakref

import numpy as np

from tilework.runtime.buffers import GuardedBuffer
from tilework.runtime.host import Binding
from tilework.runtime.library import library
from tilework.tuning.pytorch import launchers

from ..emulator.hip_api import Hip

ODD = "m=33 n=35 k=37"


def buffers_for(kernel, plan, value):
    return {
        tensor.name: GuardedBuffer(kernel.device, tensor, value if tensor.role == "input" else None)
        for tensor in plan.tensors
        if not tensor.is_table
    }


def addresses_of(buffers):
    return {name: buffer.address for name, buffer in buffers.items()}


def test_two_bindings_of_a_plan_are_made_while_a_graph_is_captured(instance_of, emulated):
    kernel = emulated(instance_of(repack=True))
    plan = kernel.plan(ODD)
    assert any(tensor.is_table for tensor in plan.tensors)
    ones, twos = (buffers_for(kernel, plan, value) for value in (1, 2))

    hip = Hip(os.environ["TILEWORK_HIP_LIBRARY"])
    stream, graph = hip.handle("hipStreamCreate"), ctypes.c_void_p()
    hip.call("hipStreamBeginCapture", stream, 0)
    bindings = [plan.bind_with_tables(addresses_of(each)) for each in (ones, twos)]
    for binding in bindings:
        binding.launch(stream.value)
    hip.call("hipStreamEndCapture", stream, ctypes.byref(graph))
    assert np.isnan(ones["out"].download()).all()

    runnable = hip.handle("hipGraphInstantiate", graph, None, None, ctypes.c_size_t(0))
    hip.call("hipGraphLaunch", runnable, stream)
    kernel.device.synchronize()
    assert [{*each["out"].download().flat} for each in (ones, twos)] == [{37}, {148}]


def test_a_binding_as_a_graph_is_replayed_and_can_itself_be_captured(instance_of, emulated):
    kernel = emulated(instance_of(repack=True))
    device, plan = kernel.device, kernel.plan(ODD)
    buffers = buffers_for(kernel, plan, 1)
    out, direct = buffers["out"], plan.bind_with_tables(addresses_of(buffers))
    replayed = Binding(
        library().tilework_bind_as_graph, library().tilework_unbind, device.handle, direct
    )

    def take_output():
        device.synchronize()
        values = {*np.nan_to_num(out.download()).flat}
        device.fill(out.address, 0, next(t.bytes for t in plan.tensors if t.name == "out"))
        return values

    assert take_output() == {0}
    replayed.launch()
    assert take_output() == {37}

    hip = Hip(os.environ["TILEWORK_HIP_LIBRARY"])
    stream, graph = hip.handle("hipStreamCreate"), ctypes.c_void_p()
    hip.call("hipStreamBeginCapture", stream, 0)
    replayed.launch(stream.value)
    hip.call("hipStreamEndCapture", stream, ctypes.byref(graph))
    assert take_output() == {0}
    runnable = hip.handle("hipGraphInstantiate", graph, None, None, ctypes.c_size_t(0))
    hip.call("hipGraphLaunch", runnable, stream)
    assert take_output() == {37}


def test_the_least_used_binding_is_dropped_unless_a_graph_holds_it(
    instance_of, emulated, monkeypatch
):
    monkeypatch.setattr(launchers, "_MOST_BINDINGS", 2)
    monkeypatch.setattr(launchers, "_CAPTURED", set())
    kernel = emulated(instance_of(repack=True))
    plan, bindings = kernel.plan(ODD), launchers.Bindings()
    buffers = [buffers_for(kernel, plan, 1) for _ in range(4)]

    def use(number, capturing=False):
        return weakref.ref(bindings.get(plan, addresses_of(buffers[number]), capturing=capturing))

    captured, busy, idle = use(0, capturing=True), use(1), use(2)
    assert use(1)() is busy()
    use(3)
    assert [each() is not None for each in (captured, busy, idle)] == [True, True, False]
