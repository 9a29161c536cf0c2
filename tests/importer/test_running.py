"""Imported rows on tilework's own kernels, by way of the emulator."""

import os
import subprocess

import pytest

from tilework.build import native
from tilework.build.api import build_instance
from tilework.checks.manifest import Entry, write_manifest
from tilework.emulator.library import environment
from tilework.importer.api import import_rows
from tilework.model.architectures import ARCHITECTURES
from tilework.tables.api import resolve


@pytest.mark.parametrize(
    ("template", "arch"),
    [
        ("DeviceGemmXdlSplitKCShuffle", "gfx90a"),
        ("DeviceGroupedConvBwdWeight_Xdl_CShuffle", "gfx942"),
        ("DeviceGemmWmma_CShuffle", "gfx1100"),
        ("DefaultEpilogueTensorOp", "gfx928"),
    ],
)
def test_an_imported_row_builds_and_passes(every_template, tmp_path, template, arch):
    (row,) = (row for row in import_rows([every_template]) if row.template == template)
    instance = resolve(row, arch).instance
    built = build_instance(instance, "clang")
    assert built.code_object, built.log
    write_manifest(tmp_path / "manifest.tsv", [Entry(built.code_object, instance)])
    emulator = environment(ARCHITECTURES[arch].emulated_as, native.emulator_library())
    done = subprocess.run(
        [native.gtest_program(), "--manifest", tmp_path / "manifest.tsv"],
        env=os.environ | emulator,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "[  PASSED  ] 1 test" in done.stdout
