"""Launch a plan on PyTorch's tensors: in place on a card, or through copies on the emulator."""

import threading
from collections.abc import Mapping
from contextlib import ExitStack
from typing import Protocol

import torch

from tilework.runtime.host import Binding, Device, Plan

Tensors = Mapping[str, torch.Tensor]

# PyTorch's allocator repeats its addresses from step to step, so a binding is soon used again.
_MOST_BINDINGS = 4096
# Nothing tells when a graph is replayed for the last time.
_CAPTURED: set[Binding] = set()


class Launcher(Protocol):
    place: torch.device

    def launch(self, plan: Plan, tensors: Tensors) -> None:
        """There is one for each of the plan's, but for its tables."""


def launcher_for(device: Device) -> Launcher:
    return Copying(device) if "emulator" in device.name else InPlace(device)


class Bindings:
    def __init__(self) -> None:
        self._kept: dict[tuple[Plan, tuple[int, ...]], Binding] = {}
        self._lock = threading.Lock()

    def get(self, plan: Plan, addresses: Mapping[str, int], *, capturing: bool) -> Binding:
        key = (plan, tuple(addresses.values()))
        with self._lock:
            binding = self._kept.pop(key, None) or plan.bind_with_tables(addresses)
            self._kept[key] = binding
            if capturing:
                _CAPTURED.add(binding)
            elif len(self._kept) > _MOST_BINDINGS:  # Freeing waits for the card.
                del self._kept[next(iter(self._kept))]
        return binding


class InPlace:
    def __init__(self, device: Device) -> None:
        archs = [card["arch"] for card in device.cards()]
        self.place = torch.device("cuda", archs.index(device.arch))
        self._bindings = Bindings()

    def launch(self, plan: Plan, tensors: Tensors) -> None:
        addresses = {name: tensor.data_ptr() for name, tensor in tensors.items()}
        with torch.cuda.device(self.place):
            capturing = torch.cuda.is_current_stream_capturing()
            binding = self._bindings.get(plan, addresses, capturing=capturing)
            binding.launch(torch.cuda.current_stream().cuda_stream)


class Copying:
    """The emulator lets a kernel touch only the memory that it has handed out."""

    def __init__(self, device: Device) -> None:
        self.place = torch.device("cpu")
        self._device = device

    def launch(self, plan: Plan, tensors: Tensors) -> None:
        device, addresses = self._device, {}
        memory = {
            own.name: _bytes_of(tensors[own.name], own.bytes).numpy()
            for own in plan.tensors
            if own.role != "workspace"
        }
        with ExitStack() as allocated:
            for own in (each for each in plan.tensors if not each.is_table):
                addresses[own.name] = device.allocate(own.bytes)
                allocated.callback(device.release, addresses[own.name])
                if own.role == "input":
                    device.upload(addresses[own.name], memory[own.name])
            plan.bind_with_tables(addresses).launch()
            device.download(memory["out"], addresses["out"])


def _bytes_of(tensor: torch.Tensor, count: int) -> torch.Tensor:
    return tensor.detach().as_strided([count // tensor.element_size()], [1]).view(torch.uint8)
