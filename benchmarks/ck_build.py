"""Compare a cold build of CK's instance files with compiling each file plainly.

Both sides use the same compiler and flags. The goals: at most 0.6 of the CPU time, the same
machine code for every kernel, and no job above 1.5 GB. Listing the files is timed apart.
"""

import argparse
import io
import os
import random
import re
import resource
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any
from unittest.mock import patch

import psutil
from elftools.elf.elffile import ELFFile

from tilework.backends.ck.toolchain import CHECKOUT, ck_command
from tilework.backends.protocol import Recipe, Sources, Target
from tilework.backends.registry import backend
from tilework.build.fat_binary import code_objects
from tilework.build.resources import amd_metadata
from tilework.build.sandbox import open_sandbox
from tilework.environment.ck_release import ensure_ck_release
from tilework.jobs.shards import shard_numbers
from tilework.support.paths import user_cache

GOAL_RATIO, GOAL_MB = 0.6, 1500
LIBRARY = "library/src/tensor_operation_instance/gpu"
# Short files, so that the benchmark takes minutes. They are also tilework's best case.
DEFAULT_PATTERN, FILE_COUNT = "gemm/device_gemm_xdl_f16_f16_f16/*irregular*.cpp", 10
# `--draw` takes files of so many instances, none with CK's newer pipelines. Those have many
# kernels each, and like longer files they would take hours.
DRAWN_SIZES, NEWER_PIPELINES = range(4, 11), "BlockGemmPipelineVersion"
# `--long` takes these instead.
LONG_FILES = (
    "gemm/device_gemm_xdl_f64_f64_f64_km_kn_mn_instance.cpp",
    "gemm_universal/*/device_gemm_xdl_universal_f16_f16_f16_mk_nk_mn_mem_v1_default_instance.cpp",
    "batched_gemm/device_batched_gemm_xdl_f32_f32_f32_gkm_gkn_gmn_instance.cpp",
    "contraction_scale/2D/*shuffle_f32_f32_f32_kkn_instance.cpp",
    "grouped_conv2d_fwd/xdl/*nhwgc_gkyxc_nhwgk_f16_16x16_instance.cpp",
)
# s_getpc_b64 of gfx9 or gfx11, and s_add_u32 with a literal.
_ADDRESS_OF_A_CONSTANT = re.compile(rb"(?s)\x00[\x1c\x47][\x80-\xff]\xbe.\xff.\x80(....)")
_DISTANCE_TO_CODE = slice(16, 24)


@dataclass
class Side:
    cpu_s: float = 0.0
    peak_mb: float = 0.0
    kernels: dict[str, bytes] = field(default_factory=dict)


@contextmanager
def measured(side: Side) -> Iterator[None]:
    """Adds the cost of this process and all below it."""
    done, root = threading.Event(), psutil.Process()

    def watch_memory() -> None:
        while not done.wait(0.5):
            try:
                tree = [root, *root.children(recursive=True)]
                side.peak_mb = max(side.peak_mb, sum(p.memory_info().rss for p in tree) / 1e6)
            except psutil.NoSuchProcess:
                continue

    def cpu_s() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    threading.Thread(target=watch_memory, daemon=True).start()
    start_s = cpu_s()
    yield
    side.cpu_s += cpu_s() - start_s
    done.set()


def machine_code(program: Path) -> dict[str, bytes]:
    """Each kernel's code and descriptor, by its mangled name, wherever the linker has put it."""
    kernels = {}
    for image in code_objects(program):
        elf: Any = ELFFile(io.BytesIO(image))
        symbols = {each.name: each for each in elf.get_section_by_name(".dynsym").iter_symbols()}
        for name in (facts[".name"] for facts in amd_metadata(elf)):
            code, descriptor = (
                _bytes_at(elf, image, symbols[each]["st_value"], symbols[each]["st_size"])
                for each in (name, f"{name}.kd")
            )
            # The distance to a constant stands for the constant's first word.
            for load in _ADDRESS_OF_A_CONSTANT.finditer(bytes(code)):
                distance = int.from_bytes(load[1], "little", signed=True)
                address = symbols[name]["st_value"] + load.start() + 4 + distance
                code[slice(*load.span(1))] = _bytes_at(elf, image, address, 4)
            del descriptor[_DISTANCE_TO_CODE]
            kernels[name] = bytes(code + descriptor)
    return kernels


def _bytes_at(elf: Any, image: bytes, address: int, size: int) -> bytearray:
    start = next(elf.address_offsets(address, size))
    return bytearray(image[start : start + size])


def list_instances(files: Sequence[Path], target: Target) -> list[Recipe]:
    ck = backend("ck")
    resolved = (
        ck.resolve(row, target) for row in ck.find_rows(Sources(tables=files), [target]).rows
    )
    return list({each.name: each for each in resolved if isinstance(each, Recipe)}.values())


def drawn_files(seed: int, library: Path, target: Target) -> list[Path]:
    """The first files of moderate size in a shuffle of the library."""

    def is_moderate(file: Path) -> bool:
        types = [recipe.details.get("type", "") for recipe in list_instances([file], target)]
        return len(types) in DRAWN_SIZES and not any(NEWER_PIPELINES in each for each in types)

    files = sorted(library.rglob("*.cpp"))
    random.Random(seed).shuffle(files)
    return list(islice(filter(is_moderate, files), FILE_COUNT))


def jobs_of(recipes: Sequence[Recipe]) -> list[list[Recipe]]:
    numbers, jobs = shard_numbers(recipes, backend("ck").cost.per_job), defaultdict(list)
    for recipe in recipes:
        jobs[numbers[recipe.name]].append(recipe)
    return list(jobs.values())


def build_job(job: Sequence[Recipe], target: Target, side: Side) -> None:
    with measured(side):
        builds = list(backend("ck").build(job, target, 1))
    for built in builds:
        if not built.file:
            sys.exit(f"{built.name}: {built.reason}")
        in_unit = machine_code(built.file)
        side.kernels |= {name: in_unit[name] for name in built.kernels}


def compile_plainly(file: str, target: Target, side: Side) -> None:
    # tilework would tune the compiler's heap.
    untuned = patch.dict(os.environ, GLIBC_TUNABLES=os.environ.get("GLIBC_TUNABLES", ""))
    with untuned, open_sandbox(ck_command(target, file)) as sandbox:
        with measured(side):
            sandbox.run([*sandbox.command.flags, "-c", f"{CHECKOUT}/{file}", "-o", "plain.o"])
        side.kernels |= machine_code(sandbox.folder / "plain.o")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", help=f"of files below {LIBRARY}")
    parser.add_argument("--ck", type=Path, help="a checkout; by default `tilework fetch-ck`'s")
    parser.add_argument("--long", action="store_true", help="five long files, for half an hour")
    parser.add_argument("--draw", type=int, metavar="SEED", help="ten files drawn at random")
    parser.add_argument("--arch", default="gfx942")
    arguments = parser.parse_args()
    checkout = (arguments.ck or ensure_ck_release()).resolve()
    chosen = [*arguments.patterns, *(LONG_FILES if arguments.long else ())]
    patterns = chosen or [DEFAULT_PATTERN]
    files = sorted({file for each in patterns for file in (checkout / LIBRARY).glob(each)})
    files = files if chosen else files[:FILE_COUNT]
    if not files:
        parser.error(f"no file of {checkout / LIBRARY} matches")
    target = Target(arch=arguments.arch, ck=checkout, timeout_s=3600)

    if arguments.draw is not None:
        # Apart, or what a hundred listings leave in memory would count as the build's.
        with ProcessPoolExecutor(1) as pool:
            files = pool.submit(drawn_files, arguments.draw, checkout / LIBRARY, target).result()
        print(*(file.relative_to(checkout / LIBRARY) for file in files), sep="\n")

    listing, ours, plain = Side(), Side(), Side()
    os.environ.setdefault("TILEWORK_TOOLCHAINS", str(user_cache() / "toolchains"))
    with tempfile.TemporaryDirectory() as empty_cache:
        os.environ["TILEWORK_CACHE"] = empty_cache
        with measured(listing):
            recipes = list_instances(files, target)
        print(f"{len(files)} files, {len(recipes)} instances: listed in {listing.cpu_s:.0f} CPU s")
        # In turns, since a machine's speed drifts.
        for job, file in zip_longest(jobs_of(recipes), files):
            if job:
                build_job(job, target, ours)
            if file:
                compile_plainly(str(file.relative_to(checkout)), target, plain)

    for name, side in (("tilework", ours), ("plain", plain)):
        print(f"{name:>8}: {side.cpu_s:.0f} CPU s, at most {side.peak_mb:.0f} MB")
    for name in sorted({name for name, _ in ours.kernels.items() ^ plain.kernels.items()}):
        sizes = [len(side.kernels.get(name, b"")) for side in (ours, plain)]
        print(f"differs: {name[:100]}, {sizes[0]} bytes against {sizes[1]}")
    same = len(ours.kernels.items() & plain.kernels.items())
    total, ratio = len(ours.kernels | plain.kernels), ours.cpu_s / plain.cpu_s
    print(f"ratio {ratio:.2f} (goal {GOAL_RATIO}); {same} of {total} kernels have the same code")
    return int(ratio > GOAL_RATIO or same < total or ours.peak_mb > GOAL_MB)


if __name__ == "__main__":
    sys.exit(main())
