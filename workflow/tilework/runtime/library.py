"""The host library's C interface (kernels/host/tilework.h), through ctypes."""

import ctypes
import functools
import os
from ctypes import c_char_p, c_int, c_int64, c_size_t, c_uint64, c_void_p
from typing import Any

_REFUSED = 1

# The type of the result, then those of the arguments.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "last_error": (c_char_p,),
    "open_device": (c_int, c_char_p, c_void_p),
    "close_device": (None, c_void_p),
    "device_name": (c_char_p, c_void_p),
    "device_arch": (c_char_p, c_void_p),
    "device_compute_units": (c_int, c_void_p),
    "device_l2_bytes": (c_int64, c_void_p),
    "allocate": (c_int, c_void_p, c_size_t, c_void_p),
    "release": (None, c_void_p, c_uint64),
    "upload": (c_int, c_void_p, c_uint64, c_void_p, c_size_t),
    "download": (c_int, c_void_p, c_void_p, c_uint64, c_size_t),
    "fill": (c_int, c_void_p, c_uint64, c_int, c_size_t),
    "list_cards": (c_int, c_void_p, c_void_p),
    "synchronize": (c_int, c_void_p),
    "load_kernel": (c_int, c_void_p, c_char_p, c_char_p, c_void_p),
    "unload_kernel": (None, c_void_p),
    "make_plan": (c_int, c_char_p, c_char_p, c_int, c_void_p),
    "make_kernel_plan": (c_int, c_void_p, c_char_p, c_void_p),
    "first_accepted": (c_int, c_void_p, c_char_p, c_void_p),
    "free_plan": (None, c_void_p),
    "describe_plan": (c_char_p, c_void_p),
    "bind": (c_int, c_void_p, c_void_p, c_void_p, c_size_t, c_void_p),
    "bind_with_tables": (c_int, c_void_p, c_void_p, c_void_p, c_size_t, c_void_p),
    "unbind": (None, c_void_p),
    "launch": (c_int, c_void_p, c_void_p),
}


class Refused(Exception):
    """The instance cannot take the problem. Nothing was launched or written."""


class DeviceError(Exception):
    """The runtime library, the card or a kernel failed."""


@functools.cache
def library() -> ctypes.CDLL:
    """The library that TILEWORK_HOST_LIBRARY names, else one built on demand."""
    path = os.environ.get("TILEWORK_HOST_LIBRARY")
    if path is None:
        from tilework.build.native import host_library

        path = str(host_library())
    loaded = ctypes.CDLL(path)
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(loaded, f"tilework_{name}")
        function.restype, function.argtypes = result, arguments
    return loaded


def check(status: int) -> None:
    """Raise what a failing status stands for."""
    if status != 0:
        reason = library().tilework_last_error().decode(errors="replace")
        raise Refused(reason) if status == _REFUSED else DeviceError(reason)
