"""From a list of problems to a package that another program calls, on the emulator."""

import csv
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tilework.problems.api import Problem
from tilework.tables.reader import load_rows
from tilework.tuning.ck_library import CkLibrary

ARCH = "gfx90a"
PROBLEMS = """name,family,dtype,problem
wide,gemm,f32,m=512 n=512 k=32
deep,gemm,f32,m=16 n=16 k=4096
huge,gemm,f32,m=8192 n=8192 k=8192
scaled,gemm,f32,m=64 n=64 k=64 alpha=2
narrow,gemm,f8,m=64 n=64 k=64
"""


def run(*command, cwd):
    return subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)


def tilework(*words, cwd):
    return run(sys.executable, "-m", "tilework", *words, cwd=cwd)


def tune(folder, *words):
    arguments = ("--archs", ARCH, "--budget", 3, "--cores", 1, "-o", "my, tuned")
    return tilework("tune", "model.csv", *arguments, *words, cwd=folder)


def winners(folder):
    with (folder / "my, tuned/best.csv").open() as file:
        return {row["problem"]: row for row in csv.DictReader(file)}


def consumer_in(folder):
    source, prefix = Path(__file__).with_name("consumer"), folder / "moved"
    shutil.copytree(folder / "my, tuned/TileworkTuned", prefix / "TileworkTuned")
    for words in (("-S", source, "-B", "b", f"-DCMAKE_PREFIX_PATH={prefix}"), ("--build", "b")):
        built = run("cmake", *words, cwd=folder)
        assert built.returncode == 0, built.stdout + built.stderr

    def consumer(*words):
        called = tilework("emulate", "--arch", ARCH, "--", "b/consumer", *words, cwd=folder)
        return called.stdout.splitlines() or called.stderr

    return consumer


needs_cmake = pytest.mark.skipif(not shutil.which("cmake"), reason="no CMake on PATH")


@needs_cmake
def test_a_list_becomes_a_package_that_runs_tuned_and_untuned_shapes(tmp_path):
    (tmp_path / "model.csv").write_text(PROBLEMS)
    finished = tune(tmp_path)
    assert finished.returncode == 1, finished.stderr
    assert "nothing serves scaled: alpha=2 has no effect" in finished.stdout, finished.stderr
    assert "nothing serves narrow" in finished.stdout
    best = winners(tmp_path)
    assert {
        name: (row["basis"], row["verified"], row["time_us"]) for name, row in best.items()
    } == {
        **dict.fromkeys(("wide", "deep"), ("modelled", "true", "")),
        "huge": ("modelled", "false", ""),
        **dict.fromkeys(("scaled", "narrow"), ("", "false", "")),
    }
    kept = {row.name for row in load_rows([tmp_path / "my, tuned/keep.csv"])}
    assert kept == {row["instance"] for row in best.values()} - {""}
    assert len(kept) == 3

    consumer = consumer_in(tmp_path)
    wide, deep = (f"{best[name]['instance']} 0" for name in ("wide", "deep"))
    assert consumer(ARCH, 512, 512, 32, 16, 16, 4096) == [wide, deep]
    assert consumer(ARCH, 300, 401, 37, 9, 20, 3001) == [wide, deep]
    assert consumer(ARCH, 0, 8, 8)[0].startswith("refused: no kept f32 gemm takes k=8 m=0 n=8: ")
    assert consumer("gfx1100") == ["refused: nothing was tuned for gfx1100"]

    library = tmp_path / "my, tuned/TileworkTuned/lib"
    (library / "mine.so").write_text("not tilework's")
    assert "3 winners" in tune(tmp_path, "--budget", 1).stdout
    assert len({row["instance"] for row in winners(tmp_path).values()} - {""}) == 1
    assert len(list(library.iterdir())) == 3
    assert (library / "mine.so").exists()


@needs_cmake
def test_a_checkouts_instances_become_a_package_and_sources(tmp_path, ck_checkout):
    problems = "name,family,dtype,problem\nsmall,gemm,f32,m=64 n=64 k=64\n"
    (tmp_path / "model.csv").write_text(f"{problems}many,gemm,f32,m=64 n=64 k=64 batch=2\n")
    gemms = ck_checkout / "library/src/tensor_operation_instance/gpu/gemm"
    source = gemms / "device_gemm_xdl_f32_f32_f32_mk_nk_mn_instance.cpp"
    finished = tune(tmp_path, "--ck", ck_checkout, "--tables", source, "--budget", 1)
    assert "nothing serves many: there is no instance of its kind" in finished.stdout, (
        finished.stderr
    )
    best = winners(tmp_path)["small"]
    assert (best["instance"][:11], best["verified"]) == ("ck_GemmXdl_", "true")
    (kept,) = load_rows([tmp_path / "my, tuned/keep.csv"])
    assert kept.template == "DeviceGemmXdl"
    (exported,) = (tmp_path / "my, tuned/ck_instances").iterdir()
    assert f"void add_{best['instance']}_instances(" in exported.read_text()

    consumer = consumer_in(tmp_path)
    assert consumer(ARCH, 64, 64, 64, 128, 192, 96) == [f"{best['instance']} 0"] * 2
    assert tune(tmp_path, "--ck", ck_checkout, "--tables", source, "--budget", 1).returncode == 1


@pytest.mark.parametrize(
    ("dtype", "narrow_splits", "is_split"),
    [("f32", False, True), ("f16", False, False), ("f16", True, True)],
)
def test_cks_k_is_split_in_16_bits_only_on_request(ck_checkout, dtype, narrow_splits, is_split):
    folder = ck_checkout / "library/src/tensor_operation_instance/gpu/gemm_splitk"
    source = folder / f"device_gemm_xdl_splitk_{dtype}_{dtype}_{dtype}_km_nk_mn_instance.cpp"
    library = CkLibrary(ck_checkout, [source], [ARCH], narrow_splits=narrow_splits)
    deep = Problem("deep", "gemm", dtype, "m=128 n=128 k=65536 a=col b=col")
    best = library.rank(deep, ARCH).candidates[0].offer
    assert ("_split" in best.name) == is_split == (best.row.values.get("split_k", 1) > 1)


@pytest.mark.parametrize("name", ["problems.csv", "candidates.csv", "keep.csv", "best.csv"])
def test_a_users_file_is_not_written_over(tmp_path, name):
    (tmp_path / "model.csv").write_text(PROBLEMS)
    (tmp_path / "my, tuned").mkdir()
    (tmp_path / "my, tuned" / name).write_text(PROBLEMS)
    finished = tune(tmp_path)
    assert (finished.returncode, "not written over" in finished.stderr) == (2, True)
    assert [path.read_text() for path in (tmp_path / "my, tuned").iterdir()] == [PROBLEMS]
