"""Cards, kernels and plans.

kernel = Device("gfx90a").load(instance, code_object)
plan = kernel.plan("m=512 n=512 k=512")
plan.bind({tensor.name: kernel.device.allocate(tensor.bytes) for tensor in plan.tensors})
plan.launch()
"""

import json
import os
import weakref
from collections.abc import Callable, Mapping
from ctypes import byref, c_char_p, c_uint64, c_void_p, string_at
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tilework.model.instance import Instance
from tilework.runtime.library import DeviceError, Refused, check, library

if TYPE_CHECKING:
    from numpy.typing import NDArray

__all__ = ["Binding", "Device", "DeviceError", "Kernel", "Launch", "Plan", "Refused", "Tensor"]


@dataclass(frozen=True)
class Tensor:
    """A buffer that a plan needs. `labels` has a letter per dimension; strides count elements."""

    name: str
    role: str  # input, output or workspace
    type: str
    labels: str
    shape: list[int]
    strides: list[int]
    bytes: int
    # A workspace that is filled when the plan is bound.
    is_table: bool = False


@dataclass(frozen=True)
class Launch:
    kernel: str
    workgroups: int
    block_size: int
    # Of a warp-specialized main kernel, padding included: its tiles, and their steps in all.
    tiles: int = 0
    steps: int = 0
    # Its output is contiguous along neither side of a tile.
    scatters: bool = False


class _Handle:
    """An object of the library, freed when it is dropped and before those that it depends on."""

    def __init__(
        self,
        create: Callable[..., int],
        destroy: Callable[[c_void_p], None],
        *arguments: object,
    ) -> None:
        self._as_parameter_ = c_void_p()
        check(create(*arguments, byref(self._as_parameter_)))
        # The finalizer holds the arguments, among which are the handles that this one came from.
        finalizer = weakref.finalize(self, _destroy, destroy, self._as_parameter_, arguments)
        finalizer.atexit = False


def _destroy(destroy: Callable[[c_void_p], None], pointer: c_void_p, _owners: object) -> None:
    destroy(pointer)


class Device:
    """The first card that can run `arch`; or the emulator, where the environment names it."""

    def __init__(self, arch: str) -> None:
        host = library()
        self.handle = _Handle(host.tilework_open_device, host.tilework_close_device, arch.encode())
        self.name: str = host.tilework_device_name(self.handle).decode(errors="replace")
        self.arch: str = host.tilework_device_arch(self.handle).decode()
        self.compute_units: int = host.tilework_device_compute_units(self.handle)
        self.l2_bytes: int = host.tilework_device_l2_bytes(self.handle)

    def load(self, instance: Instance, code_object: str | os.PathLike[str]) -> "Kernel":
        return Kernel(self, instance, code_object)

    def allocate(self, size_bytes: int) -> int:
        address = c_uint64()
        check(library().tilework_allocate(self.handle, size_bytes, byref(address)))
        return address.value

    def release(self, address: int) -> None:
        library().tilework_release(self.handle, address)

    def upload(self, address: int, array: "NDArray[Any]") -> None:
        check(library().tilework_upload(self.handle, address, _memory_of(array), array.nbytes))

    def download(self, array: "NDArray[Any]", address: int) -> None:
        check(library().tilework_download(self.handle, _memory_of(array), address, array.nbytes))

    def fill(self, address: int, byte: int, size_bytes: int) -> None:
        check(library().tilework_fill(self.handle, address, byte, size_bytes))

    def cards(self) -> list[dict[str, str]]:
        """The `arch`, `name` and `bus_id` of every visible card, in the runtime's order."""
        text = c_char_p()
        check(library().tilework_list_cards(self.handle, byref(text)))
        lines = (text.value or b"").decode(errors="replace").splitlines()
        return [
            dict(zip(("arch", "bus_id", "name"), one.split("\t"), strict=True)) for one in lines
        ]

    def synchronize(self) -> None:
        check(library().tilework_synchronize(self.handle))


def _memory_of(array: "NDArray[Any]") -> int:
    if not array.flags.c_contiguous:
        raise ValueError("only a contiguous array can be copied to or from the device")
    return array.ctypes.data


class Kernel:
    """What a back end built for an instance, loaded on a device."""

    def __init__(
        self, device: Device, instance: Instance, code_object: str | os.PathLike[str]
    ) -> None:
        self.device = device
        self.instance = instance
        self.handle = _Handle(
            library().tilework_load_kernel,
            library().tilework_unload_kernel,
            device.handle,
            instance.spec().encode(),
            os.fsencode(code_object),
        )

    def first_accepted(self, pattern: str) -> str:
        """Of the problems that `m={129|130} n=64` stands for; raises `Refused` if none is."""
        problem = c_char_p()
        check(library().tilework_first_accepted(self.handle, pattern.encode(), byref(problem)))
        return string_at(problem).decode()

    def plan(self, problem: str) -> "Plan":
        """Raises `Refused` with the reason if the instance cannot take the problem."""
        return Plan(self.instance, problem, self)


class Plan:
    """The buffers and launches for one problem. Without a kernel it can only be looked at."""

    def __init__(
        self, instance: Instance, problem: str, kernel: Kernel | None = None, compute_units: int = 1
    ) -> None:
        self._kernel = kernel
        self._bound: Binding | None = None
        host, text = library(), problem.encode()
        if kernel:
            make, arguments = host.tilework_make_kernel_plan, [kernel.handle, text]
        else:
            spec = instance.spec().encode()
            make, arguments = host.tilework_make_plan, [spec, text, compute_units]
        self._handle = _Handle(make, host.tilework_free_plan, *arguments)
        description = json.loads(host.tilework_describe_plan(self._handle))
        self.tensors = [Tensor(**tensor) for tensor in description["tensors"]]
        self.launches = [Launch(**launch) for launch in description["launches"]]

    def bind(self, addresses: Mapping[str, int]) -> None:
        """Give each tensor, workspaces included, its device address."""
        self._bound = self._binding(library().tilework_bind, addresses)

    def bind_with_tables(self, addresses: Mapping[str, int]) -> "Binding":
        """One of any number, with tables of its own. It can be made while a graph is captured."""
        return self._binding(library().tilework_bind_with_tables, addresses)

    def launch(self, stream: int | None = None) -> None:
        """Enqueue every kernel of the plan, without waiting."""
        if self._bound is None:
            raise ValueError("bind the plan's tensors before launching it")
        self._bound.launch(stream)

    def _binding(self, bind: Callable[..., int], addresses: Mapping[str, int]) -> "Binding":
        if self._kernel is None:
            raise ValueError("only a plan made by Kernel.plan can be bound")
        ordered = [addresses.get(tensor.name, 0) for tensor in self.tensors]
        buffers = (c_uint64 * len(ordered))(*ordered)
        handles = (self._kernel.handle, self._handle)
        return Binding(bind, library().tilework_unbind, *handles, buffers, len(ordered))


class Binding(_Handle):
    """A plan with its addresses. It must outlive its launches, those of a graph too."""

    def launch(self, stream: int | None = None) -> None:
        check(library().tilework_launch(self, stream))
