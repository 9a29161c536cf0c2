"""A command writes over its own earlier output, and over nothing else."""

from pathlib import Path

import pytest

from tilework.cli.main import main
from tilework.report.publish import publish
from tilework.results.folder import write_results
from tilework.support.errors import InputError

from .made_up import counted, instance, problem, run

NAME = "gemm_f16_rc_64x64x32_00e499d80339"
GOOD = run([instance(NAME)], [counted(NAME)])
GATE = "gate latest --baseline baseline"
TABLE = "family,a_type,tile_m,tile_n,tile_k,template\ngemm,f16,64,64,32,DeviceGemm_Xdl_CShuffle\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    publish(GOOD, Path("latest"), None)
    assert tilework("baseline accept latest --baseline baseline") == 0
    Path("table.csv").write_text(TABLE)
    assert tilework("export table.csv -o source.cpp") == 0


def tilework(line):
    return main(line.split())


def files():
    return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}


@pytest.mark.parametrize(
    ("command", "theirs"),
    [
        ("report latest -o out", "out"),
        (f"{GATE} -o out", "out/index.html"),
        (f"{GATE} -o out", "out/summary.md"),
        ("merge latest -o out", "out/run.json"),
        ("baseline accept latest --baseline out", "out/instances.csv"),
        ("select latest -o out", "out/best.csv"),
        ("export table.csv -o out", "out"),
        ("import source.cpp -o out", "out"),
    ],
)
def test_its_own_output_is_written_over_and_a_users_file_is_not(command, theirs, capsys):
    assert tilework(command) == tilework(command) == 0
    Path(theirs).write_text("years of work")
    before = files()
    assert tilework(command) == 2
    assert files() == before and theirs in capsys.readouterr().err


@pytest.mark.parametrize(
    "command",
    [
        "report latest -o latest/instances.csv",
        "baseline accept latest --baseline latest",
        "merge latest -o baseline",
        "export table.csv -o table.csv",
    ],
)
def test_inputs_and_the_baseline_are_left_alone(command):
    before = files()
    assert tilework(command) == 2 and files() == before


def test_a_selection_that_kept_no_row_is_known_again():
    write_results(run(GOOD.instances, GOOD.benchmarks, [problem(weight=0)]), Path("unweighted"))
    assert tilework("select unweighted -o out") == tilework("select latest -o out") == 0


def test_a_run_that_names_no_baseline_cannot_replace_one():
    before = files()
    with pytest.raises(InputError, match="would overwrite the baseline"):
        publish(run([instance(NAME, status="failed")]), Path("baseline"), None)
    assert files() == before


def test_another_programs_run_is_not_taken_for_ours():
    Path("study/objects").mkdir(parents=True)
    Path("study/run.json").write_text("{}")
    Path("study/objects/a.o").write_text("years of work")
    before = files()
    with pytest.raises(InputError, match=r"run\.json: is not the record of a run"):
        write_results(GOOD, Path("study"))
    assert files() == before
