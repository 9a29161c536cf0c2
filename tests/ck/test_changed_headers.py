"""The README's command, in a git checkout of CK whose header was edited."""

import subprocess
import sys

from tilework.results.folder import read_results

SOURCE = (
    "library/src/tensor_operation_instance/gpu/gemm_add_relu/"
    "device_gemm_add_relu_xdl_c_shuffle_f16_i8_f16_f16_mk_kn_mn_mn_instance.cpp"
)
HEADER = "include/ck/tensor_operation/gpu/element/binary_element_wise_operation.hpp"


def test_a_planted_bug_fails_the_gate_and_nothing_else_is_written(tmp_path):
    def call(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    tilework = (sys.executable, "-m", "tilework")
    assert call(*tilework, "fetch-ck", ".").returncode == 0
    header = tmp_path / HEADER
    header.write_text(header.read_text().replace("b = a > 0.0f ? a : 0.0f;", "b = a;"))

    config = ("ck=.", f"tables={SOURCE}", "archs=gfx942", "changed_since=HEAD", "budget=1")
    done = call(*tilework, "run", "--cores", "2", "--config", *config, "device=emulator")

    assert done.returncode == 1 and "Gate failed" in done.stdout + done.stderr, done.stderr
    (record,) = read_results(tmp_path / "reports/latest").instances
    assert (record.backend, record.status) == ("ck", "failed")
    summary = (tmp_path / "reports/latest/summary.md").read_text()
    assert record.instance in summary
    assert call("git", "status", "--porcelain").stdout.split() == ["M", HEADER]


def test_a_run_without_a_compiler_for_ck_says_so(tmp_path, ck_checkout):
    config = (f"ck={ck_checkout}", f"tables={ck_checkout / SOURCE}", "archs=gfx942")
    command = [sys.executable, "-m", "tilework", "run", "-n", "--config", *config]
    compiler = tmp_path / "hipcc"
    compiler.write_text("#!/bin/sh\nexit 1\n")
    compiler.chmod(0o755)

    done = subprocess.run(
        [*command, f"compiler={compiler}"], cwd=tmp_path, capture_output=True, text=True
    )

    assert done.returncode == 2
    assert "tilework: error: no HIP compiler for gfx942" in done.stderr
    assert "Traceback" not in done.stderr
