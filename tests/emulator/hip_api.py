"""Just enough of HIP's module API to launch a kernel on NumPy arrays."""

import ctypes
from contextlib import ExitStack

import numpy as np


class HipError(Exception):
    pass


class Hip:
    def __init__(self, library):
        self.library = ctypes.CDLL(str(library))
        self.library.hipGetErrorString.restype = ctypes.c_char_p

    def call(self, name, *arguments):
        if status := getattr(self.library, name)(*arguments):
            raise HipError(self.library.hipGetErrorString(status).decode())

    def handle(self, name, *arguments):
        handle = ctypes.c_void_p()
        self.call(name, ctypes.byref(handle), *arguments)
        return handle

    def load(self, image):
        return self.handle("hipModuleLoadData", image)

    def allocate(self, size):
        """Memory that nothing has written."""
        return self.handle("hipMalloc", ctypes.c_size_t(size))

    def launch(self, module, name, *arguments, groups=1, threads=64, lds_bytes=0, stream=None):
        """Arrays are copied to the device and back; integers are 32 bits wide."""
        kernel = self.handle("hipModuleGetFunction", module, name.encode())
        with ExitStack() as cleanup:
            values = [self._argument(argument, cleanup) for argument in arguments]
            pointers = (ctypes.c_void_p * len(values))(*map(ctypes.addressof, values))
            shape = groups, 1, 1, threads, 1, 1
            self.call("hipModuleLaunchKernel", kernel, *shape, lds_bytes, stream, pointers, None)

    def _argument(self, argument, cleanup):
        if not isinstance(argument, np.ndarray):
            return ctypes.c_int(argument) if isinstance(argument, int) else argument
        assert argument.flags.c_contiguous
        host, size = ctypes.c_void_p(argument.ctypes.data), ctypes.c_size_t(argument.nbytes)
        device = self.allocate(argument.nbytes)
        self.call("hipMemcpyHtoD", device, host, size)
        cleanup.callback(self.call, "hipFree", device)
        cleanup.callback(self.call, "hipMemcpyDtoH", host, device, size)
        return device
