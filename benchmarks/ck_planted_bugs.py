"""Plant bugs in a copy of CK's headers, and see what `changed_since` and the gate make of each.

It runs the command of the README on one instance file, on the emulator. Exits with 1 if a bug
passes the gate or names no instance, or if a harmless edit fails it or costs more than it should.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Literal, NamedTuple

from tilework.gate.verdicts import BLOCKING_VERDICTS
from tilework.results.folder import read_results

SOURCE = (
    "library/src/tensor_operation_instance/gpu/gemm_add_relu/"
    "device_gemm_add_relu_xdl_c_shuffle_f16_i8_f16_f16_mk_kn_mn_mn_instance.cpp"
)
GPU = "include/ck/tensor_operation/gpu"
TILEWORK = (sys.executable, "-m", "tilework")


class Edit(NamedTuple):
    expected: Literal["fails", "passes", "checks nothing", "builds nothing"]
    file: str
    old: str
    new: str


EDITS = {
    "index": Edit(
        "fails",
        f"{GPU}/grid/gridwise_gemm_multiple_d_xdl_cshuffle.hpp",
        "n_thread_data_on_block = c_thread_mtx_on_block[I1]",
        "n_thread_data_on_block = c_thread_mtx_on_block[I1] ^ 1",
    ),
    "barrier": Edit(
        "fails",
        f"{GPU}/grid/gridwise_gemm_pipeline_v1.hpp",
        "block_sync_lds();\n\n                a_blockwise_copy.MoveSrcSliceWindow",
        "a_blockwise_copy.MoveSrcSliceWindow",
    ),
    "padding": Edit(
        "fails",
        "include/ck/tensor_description/multi_index_transform.hpp",
        "(idx_up[Number<0>{}] < low_length_)",
        "(idx_up[Number<0>{}] <= low_length_)",
    ),
    "epilogue": Edit(
        "fails",
        f"{GPU}/element/binary_element_wise_operation.hpp",
        "const float b = a > 0.0f ? a : 0.0f;",
        "const float b = a;",
    ),
    "spill": Edit(
        "fails",
        f"{GPU}/device/impl/device_gemm_multiple_d_xdl_cshuffle.hpp",
        "__launch_bounds__(CK_MAX_THREAD_PER_BLOCK, CK_MIN_BLOCK_PER_CU)",
        "__launch_bounds__(CK_MAX_THREAD_PER_BLOCK) __attribute__((amdgpu_num_vgpr(24)))",
    ),
    "comment": Edit(
        "checks nothing",
        f"{GPU}/grid/gridwise_gemm_pipeline_v1.hpp",
        "// main body",
        "// The main body,\n        // on two lines.",
    ),
    "convolution": Edit(
        "builds nothing",
        "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp",
        "#pragma once",
        "#pragma once\n#error",
    ),
}


def run_gate(checkout: Path, *settings: str) -> tuple[int, Path]:
    config = ["ck=.", f"tables={SOURCE}", "archs=gfx942", "device=emulator", *settings]
    command = [*TILEWORK, "run", "--cores", "all", "--config", *config]
    done = subprocess.run(command, cwd=checkout, capture_output=True, text=True)
    if done.returncode not in (0, 1):
        sys.exit(done.stdout + done.stderr)
    return done.returncode, checkout / "reports/latest"


def judge(name: str, expected: str, status: int, out: Path, seconds: float) -> bool:
    instances = read_results(out).instances
    statuses = Counter(record.status for record in instances)
    findings = json.loads((out / "gate.json").read_bytes())["findings"]
    failures = [finding for finding in findings if finding["verdict"] in BLOCKING_VERDICTS]
    named = {finding["instance"] for finding in failures} & {one.instance for one in instances}
    is_right = {
        "fails": status == 1 and bool(named),
        "passes": status == 0 and set(statuses) == {"passed"},
        "checks nothing": status == 0 and {one.spared for one in instances} == {"unchanged"},
        "builds nothing": status == 0 and not instances,
    }[expected]
    print(f"{name}: {'' if is_right else 'NOT SO: '}{expected}, in {seconds:.0f} s")
    print(f"  exit status {status}, {dict(statuses)}, {len(named)} named", flush=True)
    for finding in failures[:1]:
        print(f"  {finding['message']}", flush=True)
    return is_right


def try_edit(name: str, checkout: Path) -> bool:
    start = time.monotonic()
    if name == "clean":
        return judge(name, "passes", *run_gate(checkout), time.monotonic() - start)
    expected, file, old, new = EDITS[name]
    original = (checkout / file).read_text()
    if old not in original:
        sys.exit(f"{file} no longer holds {old!r}")
    (checkout / file).write_text(original.replace(old, new))
    try:
        status, out = run_gate(checkout, "changed_since=HEAD")
    finally:
        (checkout / file).write_text(original)
    return judge(name, expected, status, out, time.monotonic() - start)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=["clean", *EDITS], default=["clean", *EDITS])
    names = parser.parse_args().only
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*TILEWORK, "fetch-ck", folder], check=True, stdout=subprocess.DEVNULL)
        verdicts = [try_edit(name, Path(folder)) for name in names]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
