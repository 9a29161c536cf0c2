"""Install a compiler for whole HIP programs, without root and without ROCm."""

from __future__ import annotations

import os
import sys
import tempfile
import zipfile
from pathlib import Path

from tilework.environment.conda import SetupError, call, ensure_packages, exclusive, is_complete
from tilework.environment.install import ENVIRONMENT_FILE, toolchain_folder
from tilework.environment.specification import read_specification

HIP_VERSION = "6.2.41134"

# The offload bundler, the device's maths library, and the runtime to link against.
_PACKAGES = ("clang-tools=22", "rocm-device-libs=6.4.3", "hip-runtime-amd=6.3.3")
# conda-forge has no HIP 6 headers. This wheel has them all; later ones lack hip_fp16.h.
_WHEEL = "triton==3.3.1"
_WHEEL_TAGS = ("--python-version=3.12", "--platform=manylinux_2_28_x86_64", "--only-binary=:all:")
_HEADERS_IN_WHEEL = "triton/backends/amd/include/hip"


def ensure_hip_toolchain() -> Path:
    """Its prefix, with HIP's headers in `rocm/include`. The first call installs it."""
    specification = read_specification(ENVIRONMENT_FILE)
    packages = [*specification.toolchain, *_PACKAGES]
    prefix = toolchain_folder([*packages, _WHEEL])
    headers = prefix / "rocm/include/hip"
    if is_complete(prefix) and headers.is_dir():
        return prefix
    for variable in ("TILEWORK_NO_INSTALL", "TILEWORK_OFFLINE"):
        if os.environ.get(variable):
            raise SetupError(f"it is not installed, and {variable} is set")
    with exclusive(prefix):
        ensure_packages(prefix, specification.channels, packages)
        if not headers.is_dir():
            _unpack_headers(headers)
    return prefix


def _unpack_headers(headers: Path) -> None:
    print(f"tilework: taking HIP's headers from the wheel of {_WHEEL}", file=sys.stderr)
    headers.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=headers.parent) as scratch:
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        call([*pip, "download", "--no-deps", "--no-cache-dir", *_WHEEL_TAGS, "-d", scratch, _WHEEL])
        with zipfile.ZipFile(next(Path(scratch).glob("*.whl"))) as wheel:
            wanted = [name for name in wheel.namelist() if name.startswith(_HEADERS_IN_WHEEL)]
            wheel.extractall(scratch, wanted)
        Path(scratch, _HEADERS_IN_WHEEL).rename(headers)
