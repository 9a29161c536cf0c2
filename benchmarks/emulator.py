"""How long the emulator takes on this machine, with and without its checkers.

    ./run python benchmarks/emulator.py

These are the host's seconds, never a GPU's. Exits 1 if a goal is missed.
"""

import ctypes
import os
import sys
import time
from collections.abc import Callable, Iterator

from tilework.build import native
from tilework.build.api import build_instance, build_source
from tilework.build.toolchain import choose_toolchain
from tilework.checks.random_check import run_on_random_data
from tilework.emulator.counters import take_counters
from tilework.emulator.library import EMULATED_ARCHITECTURES, environment
from tilework.runtime.host import Device
from tilework.support import paths
from tilework.tables.api import resolve, row_from_cells

GEMM_GOAL_S = 1.0
CHECKER_GOAL = 3.0
ROUNDS, REPEATS = 5, 2
GROUPS, THREADS = 256, 256

# Bodies of `kernel(float* data, float* unwritten)`, each hard on one checker.
PLAIN_KERNELS = {
    "streaming": "for (int k = 0; k < 32; ++k) ((volatile float*)data)[i] += k;",
    "arithmetic": "float x = data[i]; for (int k = 0; k < 400; ++k) x = x * x + k; data[i] = x;",
    "LDS and barriers": """
        __attribute__((shared)) volatile float staged[256];
        staged[lane] = data[i];
        for (int k = 0; k < 32; ++k) {
          barrier();
          const float sum = staged[lane ^ k] + staged[(lane + k) % 256];
          barrier();
          staged[lane] = sum;
        }
        data[i] = staged[lane];""",
    "arithmetic on discarded junk": """
        float x = unwritten[i];
        for (int k = 0; k < 400; ++k) x = -x + k;
        asm volatile("" : : "v"(x));""",
}
_PLAIN_SOURCE = """
#define barrier() __builtin_amdgcn_s_barrier()
extern "C" __attribute__((global)) void tilework_main(float* data, float* unwritten) {{
  const unsigned lane = __builtin_amdgcn_workitem_id_x();
  const unsigned i = __builtin_amdgcn_workgroup_id_x() * 256 + lane;
  {body}
}}"""

Workload = Callable[[], Callable[[], object]]  # Sets up, and returns what is to be timed.


def gemm(arch: str) -> Workload:
    cells = {"family": "gemm", "a_type": "f16", "tile_m": "128", "tile_n": "128", "tile_k": "32"}
    instance = resolve(row_from_cells(cells), arch).instance
    assert instance
    code_object = build_instance(instance, "clang").code_object
    assert code_object

    def set_up() -> Callable[[], object]:
        kernel, problem = Device(arch).load(instance, code_object), "m=512 n=512 k=512"
        buffers = run_on_random_data(kernel, problem)
        plan = kernel.plan(problem)

        def launch() -> None:
            plan.bind({name: buffer.address for name, buffer in buffers.items()})
            plan.launch()

        return launch

    return set_up


def plain_kernel(arch: str, body: str) -> Workload:
    source = _PLAIN_SOURCE.format(body=body)
    build = build_source(source, choose_toolchain(arch, "clang"), paths.KERNELS)
    hip = ctypes.CDLL(str(native.emulator_library()))

    def set_up() -> Callable[[], object]:
        module, kernel, data, unwritten = (ctypes.c_void_p() for _ in range(4))
        size = ctypes.c_size_t(4 * GROUPS * THREADS)
        hip.hipModuleLoad(ctypes.byref(module), os.fsencode(str(build.code_object)))
        hip.hipModuleGetFunction(ctypes.byref(kernel), module, b"tilework_main")
        hip.hipMalloc(ctypes.byref(data), size)
        hip.hipMalloc(ctypes.byref(unwritten), size)
        hip.hipMemset(data, 0, size)

        def launch() -> None:
            pointers = (ctypes.c_void_p * 2)(ctypes.addressof(data), ctypes.addressof(unwritten))
            shape = GROUPS, 1, 1, THREADS, 1, 1
            if hip.hipModuleLaunchKernel(kernel, *shape, 0, None, pointers, None):
                raise RuntimeError("the launch failed")

        launch()
        return launch

    return set_up


def seconds(workload: Workload, arch: str, checkers: bool, threads: int) -> float:
    """The best of a few launches: CPU time on one thread, elapsed time on several."""
    os.environ.update(environment(arch, native.emulator_library(), checkers, threads=threads))
    launch = workload()
    clock = time.process_time if threads == 1 else time.perf_counter
    samples = []
    for _ in range(REPEATS):
        take_counters(native.emulator_library())
        start = clock()
        launch()
        samples.append(clock() - start)
    return min(samples)


def workloads() -> Iterator[tuple[str, str, Workload]]:
    for arch in EMULATED_ARCHITECTURES:
        yield "f16 GEMM 512x512x512", arch, gemm(arch)
    for title, body in PLAIN_KERNELS.items():
        yield title, "gfx90a", plain_kernel("gfx90a", body)


def main() -> int:
    cores = len(os.sched_getaffinity(0))
    os.environ["TILEWORK_HOST_LIBRARY"] = str(native.host_library(threads=cores))
    library = native.emulator_library(cores)
    print(f"{'':38}{'instructions':>13}{'unchecked':>11}{'checked':>9}{'ratio':>7}", end="")
    print(f"{f'checked, {cores} cores':>19}")
    missed = False
    for title, arch, workload in workloads():
        # In turns, so that a machine whose speed drifts treats all three alike.
        setups = ((False, 1), (True, 1), (True, cores))
        rounds = [[seconds(workload, arch, *setup) for setup in setups] for _ in range(ROUNDS)]
        unchecked, checked, parallel = map(min, zip(*rounds, strict=True))
        instructions = take_counters(library)["instructions"]
        print(
            f"{title:30}{arch:8}{instructions:>13,}{unchecked:>9.3f} s{checked:>7.3f} s"
            f"{checked / unchecked:>7.1f}{parallel:>17.3f} s"
        )
        missed |= checked > CHECKER_GOAL * unchecked or ("GEMM" in title and checked > GEMM_GOAL_S)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
