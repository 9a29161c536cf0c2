import functools
import os
import shutil
import subprocess

import pytest

from tilework.build import native
from tilework.build.api import build_instance
from tilework.checks.manifest import Entry, write_manifest
from tilework.emulator.library import environment
from tilework.model.architectures import ARCHITECTURES
from tilework.runtime.host import Device
from tilework.support import paths
from tilework.tables.api import resolve, row_from_cells

SMALL_GEMM = {"family": "gemm", "a_type": "f16", "tile_m": 64, "tile_n": 64, "tile_k": 32}


@pytest.fixture(scope="session")
def instance_of():
    """A small GEMM, with the given columns changed."""

    def make(arch="gfx90a", **columns):
        cells = {name: str(value) for name, value in {**SMALL_GEMM, **columns}.items()}
        resolution = resolve(row_from_cells(cells), arch)
        assert resolution.instance, resolution.reason
        return resolution.instance

    return make


@pytest.fixture(scope="session")
def code_object_of():
    def build(instance, compiler="clang", kernels=paths.KERNELS):
        built = build_instance(instance, "auto" if instance.arch == "sm_90" else compiler, kernels)
        assert built.code_object, f"{instance.spec()}\n{built.log}"
        return built.code_object

    return build


@pytest.fixture(scope="session")
def emulator_copy(tmp_path_factory):
    """A loaded emulator serves one architecture and arithmetic, so each gets its own copy."""
    folder = tmp_path_factory.mktemp("emulators")
    copy = functools.cache(lambda name: shutil.copy(native.emulator_library(), folder / name))
    return lambda arch: copy(arch + os.environ.get("TILEWORK_EMULATOR_CARD_ARITHMETIC", ""))


@pytest.fixture
def emulated(emulator_copy, code_object_of, monkeypatch):
    """An instance, built and loaded on the emulator in this process."""

    def load(instance, checkers=True, **build_options):
        arch = ARCHITECTURES[instance.arch].emulated_as
        library = emulator_copy(arch if checkers else f"{arch}-unchecked")
        for name, value in environment(arch, library, checkers).items():
            monkeypatch.setenv(name, value)
        return Device(instance.arch).load(instance, code_object_of(instance, **build_options))

    return load


@pytest.fixture
def run_gtest(tmp_path, code_object_of):
    def run(instance, problems=(), checkers=True, **build_options):
        manifest = tmp_path / "manifest.tsv"
        write_manifest(
            manifest, [Entry(code_object_of(instance, **build_options), instance, problems)]
        )
        arch = ARCHITECTURES[instance.arch].emulated_as
        return subprocess.run(
            [native.gtest_program(), "--manifest", manifest],
            env={**os.environ, **environment(arch, native.emulator_library(), checkers)},
            capture_output=True,
            text=True,
            check=False,
        )

    return run
