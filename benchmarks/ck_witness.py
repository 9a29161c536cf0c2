"""CK's own examples as independent witnesses of the emulator's fp8 and gfx12 arithmetic.

Each is built as it is, and compares its kernel with CK's reference on the host.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

from tilework.backends.ck.toolchain import CHECKOUT, ck_command
from tilework.backends.common.ck_flags import ck_toolchain
from tilework.backends.protocol import Target
from tilework.build.sandbox import open_sandbox
from tilework.environment.ck_release import ensure_ck_release

EXAMPLES = (
    ("gfx942", "gemm_xdl_fp8_v3"),
    ("gfx950", "gemm_xdl_fp8_v3"),
    ("gfx1201", "gemm_wmma_fp16_v3"),
    ("gfx1201", "gemm_wmma_fp8_v3"),
)
UTILITIES = ("library/src/utility/device_memory.cpp", "library/src/utility/host_tensor.cpp")
# Verify, fill with integers, do not time; then M, N, K and the default strides.
ARGUMENTS = ("1", "1", "0", "896", "256", "512", "-1", "-1", "-1")


def verifies(target: Target, example: str) -> bool:
    sources = [f"{CHECKOUT}/{file}" for file in (f"example/01_gemm/{example}.cpp", *UTILITIES)]
    with open_sandbox(ck_command(target)) as sandbox:
        link_flags = ck_toolchain(target).link_flags
        sandbox.run([*sandbox.command.flags, *sources, "-x", "none", *link_flags, "-o", example])
        emulate = [sys.executable, "-m", "tilework", "emulate", "--arch", target.arch, "--profile"]
        done = subprocess.run(
            [*emulate, "--", sandbox.folder / example, *ARGUMENTS],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
    # An example that declines the problem or the card also exits with 0.
    multiplied = re.search(r"matrix_instructions\s+([1-9][\d,]*)", done.stdout)
    if done.returncode or not multiplied:
        print(f"{target.arch} {example}: failed\n{done.stdout}")
        return False
    print(f"{target.arch} {example}: verified, with {multiplied[1]} matrix instructions")
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ck", type=Path, help="a checkout; by default `tilework fetch-ck`'s")
    checkout = (parser.parse_args().ck or ensure_ck_release()).resolve()
    results = [verifies(Target(arch=arch, ck=checkout), example) for arch, example in EXAMPLES]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
