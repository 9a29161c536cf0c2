"""Count what six rows cost on AMD targets, beside Composable Kernel's figures for the same rows.

    ./run python benchmarks/amd_counts.py

These are counts from code objects and the emulator, not speeds. Exits 1 if a target is missed.
"""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tilework.build import native
from tilework.build.api import build_instance
from tilework.checks.random_check import run_on_random_data
from tilework.emulator.counters import take_counters
from tilework.emulator.library import environment
from tilework.model.architectures import ARCHITECTURES
from tilework.model.instance import Instance, instance_from_spec
from tilework.runtime.host import Device
from tilework.support import paths
from tilework.tables.api import load_rows, resolve, row_from_cells


@dataclass(frozen=True)
class Case:
    title: str
    instance: Instance
    ck_vgprs: int
    ck_lds_bytes: int
    ck_instructions: int
    ck_matrix_instructions: int
    allowed_share: float  # Of CK's instructions per matrix instruction.


def default_row(arch: str, family: str, m: int, n: int, k: int, **more: str) -> Instance:
    cells = {"family": family, "a_type": "f16", "tile_m": m, "tile_n": n, "tile_k": k, **more}
    instance = resolve(row_from_cells({key: str(cells[key]) for key in cells}), arch).instance
    assert instance
    return instance


def contraction_row(type_name: str) -> Instance:
    rows = load_rows([paths.INSTANCE_TABLES / "contraction_xdl.csv"])
    instances = (resolve(row, "gfx90a").instance for row in rows)
    return next(i for i in instances if i and i.a_type == i.compute_type == type_name)


def cases() -> list[Case]:
    """CK's figures: its October 2024 source under clang 19 at -O3."""
    gemm = default_row("gfx90a", "gemm", 256, 128, 32, preset="xdl_32x32_4x2_k8")
    convolution = default_row("gfx90a", "conv_fwd", 128, 128, 32)
    return [
        Case("GEMM f16", gemm, 190, 24_672, 94, 32, 1),
        Case("contraction f16", contraction_row("f16"), 188, 12_336, 111, 16, 2 / 3),
        Case("contraction f32", contraction_row("f32"), 206, 24_672, 182, 64, 2 / 3),
        Case("contraction f64", contraction_row("f64"), 254, 32_992, 249, 64, 2 / 3),
        Case("convolution f16", convolution, 127, 16_480, 121, 16, 2 / 3),
        Case("GEMM f16", default_row("gfx1100", "gemm", 128, 128, 64), 240, 32_992, 166, 32, 1),
    ]


def main_loop(code_object: Path) -> list[str]:
    """The opcodes from a backward branch's target to the branch, where most are matrix ones."""
    listing = subprocess.check_output(["llvm-objdump", "-d", code_object], text=True)
    lines = re.findall(r"^\t(\w+).*// ([0-9A-F]+):(.*)$", listing, re.MULTILINE)
    program = [(int(address, 16), opcode, rest) for opcode, address, rest in lines]
    loops = []
    for end, _, rest in program:
        if target := re.search(r"<tilework_main\+0x(\w+)>", rest):
            start = program[0][0] + int(target[1], 16)
            loops.append([opcode for address, opcode, _ in program if start <= address <= end])
    return max(loops, key=count_matrix)


def count_matrix(opcodes: list[str]) -> int:
    return sum(opcode.startswith(("v_mfma", "v_wmma")) for opcode in opcodes)


def conflicts_per_trip(instance: Instance) -> int:
    """What one more slab adds to the count. Runs in a process that has the emulator set up."""
    code_object = build_instance(instance, "clang").code_object
    assert code_object
    kernel = Device(instance.arch).load(instance, code_object)
    m, n = instance.tile_m, instance.tile_n
    counts = []
    for k in (2 * instance.tile_k, 3 * instance.tile_k):
        problems = {
            "gemm": f"m={m} n={n} k={k}",
            "contraction": f"expr=mk,nk->mn m={m} n={n} k={k}",
            "conv_fwd": f"n={m} c={k} k={n} input=1x1 filter=1x1",
        }
        run_on_random_data(kernel, problems[instance.family])
        counts.append(take_counters(native.emulator_library())["lds_bank_conflicts"])
    return counts[1] - counts[0]


def conflicts_of_default_row(case: Case) -> int:
    """gfx90a's bank groups are not known, so its rows are counted on gfx942."""
    own = case.instance
    arch = "gfx942" if own.arch == "gfx90a" else own.arch
    instance = default_row(arch, own.family, own.tile_m, own.tile_n, own.tile_k, a_type=own.a_type)
    variables = {**os.environ, **environment(arch, native.emulator_library())}
    command = [sys.executable, __file__, instance.spec()]
    return int(subprocess.check_output(command, env=variables))


def report(case: Case) -> bool:
    instance = case.instance
    build = build_instance(instance, "clang")
    assert build.code_object and build.resources
    used, occupancy = build.resources, ARCHITECTURES[instance.arch].occupancy
    ours = occupancy(used.vgprs, used.agprs, used.lds_bytes, instance.block_size)
    theirs = occupancy(case.ck_vgprs, 0, case.ck_lds_bytes, instance.block_size)
    loop = main_loop(build.code_object)
    density = len(loop) / count_matrix(loop)
    ck_density = case.ck_instructions / case.ck_matrix_instructions
    conflicts = conflicts_of_default_row(case)
    cells = [
        f"{instance.arch} {case.title}, {instance.tile_m}x{instance.tile_n}x{instance.tile_k}",
        f"{used.vgprs} ({case.ck_vgprs})",
        f"{used.lds_bytes:,} ({case.ck_lds_bytes:,})",
        f"{ours} ({theirs})",
        used.spills,
        f"{len(loop)} / {count_matrix(loop)} = {density:.2f} ({ck_density:.2f})",
        conflicts,
        f"{build.compile_cpu_s:.1f}",
    ]
    print("|", " | ".join(map(str, cells)), "|")
    lean = density <= case.allowed_share * ck_density
    return lean and ours >= theirs and used.spills == 0 and conflicts == 0


def main() -> int:
    headings = ["Row", "VGPRs", "LDS bytes", "Waves per SIMD", "Spills"]
    headings += ["Main loop: all / matrix instructions", "Bank conflicts a trip", "Build CPU s"]
    print("|", " | ".join(headings), "|\n" + "|---" * len(headings) + "|")
    met = [report(case) for case in cases()]
    return 0 if all(met) else 1


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(conflicts_per_trip(instance_from_spec(sys.argv[1])))
    else:
        sys.exit(main())
