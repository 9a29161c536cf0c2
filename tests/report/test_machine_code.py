import subprocess

import pytest

from tilework.cli.main import main
from tilework.report.machine_code.assembly import class_counts, main_loop
from tilework.report.publish import publish
from tilework.results.folder import read_results
from tilework.results.records import kernel_keys

from ..results.made_up import instance, run

MULTIPLY = "v_mfma_f32_16x16x4f32 a[0:3], v0, v1, a[0:3]"
KERNEL = """
.text
.globl {name}
.p2align 8
.type {name},@function
{name}:
  s_mov_b32 s0, 0
.L{name}:
  {body}
  s_cbranch_scc1 .L{name}
  s_endpgm
.size {name}, .-{name}
.rodata
.p2align 6
.amdhsa_kernel {name}
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
"""


def two_instances_in_one_file(path, body_of_second):
    bodies = {"one": f"s_barrier\n{MULTIPLY}", "two": body_of_second}
    source = "".join(KERNEL.format(name=name, body=body) for name, body in bodies.items())
    command = ["clang", "--no-default-config", "--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a"]
    command += ["-x", "assembler", "-", "-o", path]
    subprocess.run(command, input=source, text=True, check=True)
    own = {"code_object": str(path)}
    return run(
        [
            instance(name, kernels=kernel_keys([name]), device_digest=body, **own)
            for name, body in bodies.items()
        ]
    )


def test_each_instance_gets_its_own_loop_and_a_baseline_keeps_them(tmp_path):
    before = two_instances_in_one_file(tmp_path / "old.hsaco", f"s_nop 0\n{MULTIPLY}")
    publish(before, tmp_path / "first")
    assert (
        main(["baseline", "accept", f"{tmp_path}/first", "--baseline", f"{tmp_path}/baseline"]) == 0
    )
    assert sorted(read_results(tmp_path / "baseline").main_loops.values()) == [
        f"L0:\ns_barrier\n{MULTIPLY}\ns_cbranch_scc1 L0",
        f"L0:\ns_nop 0\n{MULTIPLY}\ns_cbranch_scc1 L0",
    ]
    after = two_instances_in_one_file(tmp_path / "new.hsaco", f"{MULTIPLY}\n{MULTIPLY}")
    publish(after, tmp_path / "second", tmp_path / "baseline")
    page = (tmp_path / "second/index.html").read_text()
    assert "changed in 1 instance" in page and "3 → 3 instructions: +1 matrix, -1 wait" in page


def test_a_damaged_code_object_costs_only_its_loop(tmp_path):
    (tmp_path / "cut.hsaco").write_bytes(b"\x7fELF\x02\x01\x01\x40")
    results = run([instance(code_object=str(tmp_path / "cut.hsaco"), device_digest="d")])
    assert publish(results, tmp_path / "out").exit_status == 0
    assert read_results(tmp_path / "out").main_loops == {}


@pytest.mark.parametrize(
    ("kernel", "loop"),
    [
        (
            "L1:|v_add|L2:|v_mfma|ds_read|s_cbranch_scc1 L2|v_mfma|s_cbranch_scc0 L1|s_endpgm",
            "L0:|v_mfma|ds_read|s_cbranch_scc1 L0",
        ),
        # The loop that waits on a barrier is a part of the main loop.
        (
            "L4:|L7:|SYNCS.TRYWAIT P0|@!P0 BRA L7|HGMMA R0|@P1 BRA L4|EXIT",
            "L0:|L1:|SYNCS.TRYWAIT P0|@!P0 BRA L1|HGMMA R0|@P1 BRA L0",
        ),
        # A rare block after the end jumps back, but closes no loop.
        (
            "s_cbranch_execz L1|L0:|v_mfma|s_endpgm|L1:|v_add|s_branch L0",
            "; there is no loop, so this is the whole kernel"
            "|s_cbranch_execz L0|L1:|v_mfma|s_endpgm|L0:|v_add|s_branch L1",
        ),
    ],
)
def test_the_main_loop_is_the_innermost_that_multiplies(kernel, loop):
    assert main_loop([kernel.split("|")]).splitlines() == loop.split("|")


def test_instructions_are_counted_by_class():
    lines = ["L0:", "v_wmma_f32", "@P0 LDS.128 R0", "LDG.E R1", "s_load_dword", "s_add_i32", "FFMA"]
    assert class_counts(lines) == {"matrix": 1, "LDS": 1, "memory": 2, "scalar": 1, "vector": 1}
