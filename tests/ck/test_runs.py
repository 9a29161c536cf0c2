"""Tables, ck_tile and CK's own tests through the workflow, on the emulator."""

import json
import re
import shlex

import pytest

from tilework.jobs.settings import load_settings
from tilework.results.folder import read_results
from tilework.support import paths
from tilework.support.yaml_input import read_yaml
from tilework.tables.writer import table_text

GEMM = "family,a_type,tile_m,tile_n,tile_k,template\ngemm,f16,64,64,32,DeviceGemm_Xdl_CShuffle\n"
GROUPED = """family,a_type,tile_m,tile_n,tile_k,persistent,template
grouped_gemm,bf16,64,64,32,true,TestCkTileGroupedGemm
"""
TILES = {"tile_m": 64, "tile_n": 64, "tile_k": 32, "warp_m": 2, "warp_n": 2, "warp_k": 1}
TILES |= {"warp_tile_m": 32, "warp_tile_n": 32, "warp_tile_k": 8}
TRAITS = {"pipeline": "compv3", "scheduler": "intrawave", "epilogue": "cshuffle", "pad_m": True}


@pytest.fixture
def run(tmp_path, monkeypatch, in_process, ck_checkout):
    """Writes the files, runs with the config, and gives the records."""
    monkeypatch.chdir(tmp_path)

    def run_with(files, **config):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        usual = {"ck": str(ck_checkout), "archs": "gfx942", "device": "emulator", "problems": []}
        _, published = in_process.run(usual | config)
        assert published.exit_status == 0, published.summary
        return read_results(tmp_path / "reports/latest").instances

    return run_with


def test_one_row_runs_as_cks_kernel_and_as_ours(run):
    records = run({"t.csv": GEMM}, tables="t.csv", backends="ck,tilework")
    assert {(r.backend, r.status, r.line) for r in records} == {
        ("ck", "passed", 2),
        ("tilework", "passed", 2),
    }


def test_a_row_is_checked_with_its_own_splits_or_does_not_pass(run):
    table = "family,a_type,tile_m,tile_n,tile_k,split_k,template\n"
    table += "gemm,f16,64,64,32,16,DeviceGemm_Xdl_CShuffleV3\n"
    table += "gemm,f16,64,64,32,16,DeviceGemm_Xdl_CShuffle\n"
    splitting, plain = sorted(run({"t.csv": table}, tables="t.csv"), key=lambda r: r.line)
    assert (splitting.status, plain.status) == ("passed", "not_run")
    assert "its interface takes no split_k" in plain.reason


@pytest.mark.parametrize(
    ("family", "template"),
    [
        ("contraction", "DeviceContractionMultipleD_Xdl_CShuffle"),
        ("conv_fwd", "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle"),
        ("conv_bwd_weight", "DeviceGroupedConvBwdWeight_Xdl_CShuffle"),
    ],
)
def test_the_other_families_run_as_cks_kernels(run, family, template):
    table = f"family,a_type,tile_m,tile_n,tile_k,template\n{family},f16,64,64,32,{template}\n"
    (record,) = run({"t.csv": table}, tables="t.csv")
    assert (record.backend, record.status) == ("ck", "passed")


def test_an_argument_that_keeps_references_finds_them_alive(run):
    """The template reads the window again when asked whether the filter is 1x1."""
    copy = {"cluster": "1x4x8x2", "arrange_order": "0x3x1x2", "access_order": "0x2x1x3"}
    copy |= {"k1": "8", "vector_axis": "2", "load_width": "8", "store_width": "4"}
    row = {f"{side}_{column}": cell for side in "ab" for column, cell in copy.items()}
    row |= {"family": "conv_bwd_weight", "a_type": "f16", "block_size": "64", "instr_m": "32"}
    row |= {"tile_m": "64", "tile_n": "64", "tile_k": "32", "instr_n": "32"}
    row |= {"repeat_m": "2", "repeat_n": "2", "out_cluster": "16x4", "out_width": "8"}
    row["specialization"] = "filter1x1_stride1_pad0"
    row["template"] = "DeviceGroupedConvBwdWeight_Xdl_CShuffle"
    (record,) = run({"t.csv": table_text([row])}, tables="t.csv")
    assert (record.backend, record.status) == ("ck", "passed")


def test_ck_tile_runs_from_a_config_and_from_a_row(run):
    groups = {"tile_config": TILES, "trait_config": TRAITS}
    config = {name: {k: {"values": [v]} for k, v in each.items()} for name, each in groups.items()}
    records = run(
        {"gemm.json": json.dumps(config), "grouped.csv": GROUPED},
        tables=["gemm.json", "grouped.csv"],
        bind="ADataType=f16,BDataType=f16,CDataType=f16,ALayout=row,BLayout=col,CLayout=row",
    )
    assert sorted((r.family, r.backend, r.status) for r in records) == [
        ("gemm", "ck", "passed"),
        ("grouped_gemm", "ck", "passed"),
    ]


def test_a_gtest_file_of_ck_runs_unmodified(run, ck_checkout):
    source = ck_checkout / "test/ck_tile/elementwise/test_elementwise_1d.cpp"
    suite = f"ck: true\nsources: {source}\narguments: --gtest_filter=*_1024\n"
    (record,) = run({"suite.yaml": suite}, suites="suite.yaml")
    assert (record.backend, record.status) == ("suite", "passed")
    assert record.vgprs > 0


@pytest.mark.parametrize("name", ["ck-github.yml", "ck-gitlab.yml"])
def test_the_ci_examples_give_a_valid_config(name, ck_checkout, monkeypatch):
    text = json.dumps(read_yaml(paths.ROOT / "docs/examples" / name))
    command = json.loads(re.search(r'"tilework run(?:\\.|[^"])*"', text)[0])
    words = shlex.split(command.partition("--config")[2])
    monkeypatch.chdir(ck_checkout)
    settings = load_settings(dict(word.split("=") for word in words))
    assert settings.changed_since.startswith("$")
    assert [table.name for table in settings.tables] == ["tensor_operation_instance"]
