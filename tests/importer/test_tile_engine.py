"""The JSON configs of CK's tile_engine."""

import json

import pytest

from tilework.importer.api import import_sources

TILES = {"tile_m": 128, "tile_n": 64, "tile_k": 32, "warp_m": 2, "warp_n": 2, "warp_k": 1}
TILES |= {"warp_tile_m": 16, "warp_tile_n": 16, "warp_tile_k": 32}
TRAITS = {"pipeline": "compv4", "scheduler": "intrawave", "epilogue": "default", "pad_k": True}


def config(problem=(), **changes):
    def group(usual):
        values = {key: changes.get(key, [value]) for key, value in usual.items()}
        return {key: {"values": v} if isinstance(v, list) else v for key, v in values.items()}

    groups = {"tile_config": group(TILES), "trait_config": group(TRAITS)}
    return json.dumps(groups | {"problem": dict(problem), "k_block_per_cu": 2}, indent="\t")


@pytest.fixture
def read(tmp_path):
    def run(text, encoding="utf-8", **bindings):
        (tmp_path / "config.json").write_text(text, encoding=encoding)
        return import_sources([tmp_path / "config.json"], bindings)

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_combination(read, encoding):
    imported = read(config(), encoding, ADataType="ck_tile::bf16_t", ALayout="row")
    (row,) = imported.rows
    assert row.values == {
        **{"family": "gemm", "a_type": "bf16", "b_type": "$BDataType", "out_type": "$CDataType"},
        **{"a_layout": "row", "b_layout": "$BLayout", "out_layout": "$CLayout"},
        **{"tile_m": 128, "tile_n": 64, "tile_k": 32, "instr_m": 16, "instr_n": 16},
        **{"repeat_m": 4, "repeat_n": 2, "padding": "k"},
        **{"pipeline": "double_buffer", "scheduler": "intrawave"},
    }
    assert row.ck_extra == "BlocksPerCu=2; Epilogue=default; KPerInstruction=32"
    assert (row.template, row.swept, imported.unused_bindings) == ("GemmKernel", False, [])


def test_ranges_and_what_is_left_out(read):
    imported = read(
        config(
            tile_m={"min": 16, "max": 96, "step": 16, "exclude": [64, 80]},
            warp_k=[1, 2],
            pipeline=["compv3", "mem", "preshufflev2"],
            scheduler=["interwave"],
        )
    )
    found = [(row.values["tile_m"], row.values["pipeline"], row.swept) for row in imported.rows]
    assert found == [(32, "deep_prefetch", True), (96, "deep_prefetch", True)]
    reasons = [each.reason.split()[1] for each in imported.skipped]
    assert [reasons.count(word) for word in ("waves", "tile", "pipeline")] == [8, 4, 2]


def test_an_older_config_states_types_and_layouts(read):
    problem = {"datatype_a": {"values": ["fp16", "bf16"]}, "layout_b": {"values": ["c"]}}
    rows = read(config(problem)).rows
    assert [(r.values["a_type"], r.values["b_layout"]) for r in rows] == [
        ("f16", "col"),
        ("bf16", "col"),
    ]


def test_a_folder_gives_its_configs_and_no_other_json(tmp_path):
    (tmp_path / "config.json").write_text(config())
    (tmp_path / "compile_commands.json").write_text("[]")
    imported = import_sources([tmp_path])
    assert (len(imported.rows), imported.errors) == (1, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (config()[:-9], "not valid JSON"),
        ("[1]", "it has no tile_config"),
        (config().replace("warp_tile_k", "warp_depth"), "tile_config.warp_tile_k is missing"),
        (config(tile_n=[0]), "tile_config.tile_n.values"),
        (config(tile_n={"min": 9, "max": 8}), "a size between them"),
        (config(epilogue=["x; int y"]), "trait_config.epilogue"),
        (config(**{key: {"min": 1, "max": 60000} for key in TILES}), "the limit is 1,000,000"),
    ],
    ids=range(7),
)
def test_a_damaged_config_names_the_cause(read, text, message):
    imported = read(text)
    assert not imported.rows
    assert message in str(imported.errors[0])
