"""ck_tile's structs, whose members state a GEMM."""

import pytest

CONFIGS = """
struct Shared {
    static constexpr bool kPadM = false, kPadN = true, kPadK = false;
    static constexpr auto Scheduler = ck_tile::GemmPipelineScheduler::Intrawave;
    static constexpr auto Pipeline = ck_tile::GemmPipeline::COMPUTE_V4;
    static constexpr int K_Warp = 1;
};
template <typename Input> struct Square : Shared {
    static constexpr int M_Tile = 128, N_Tile = 128, K_Tile = 64 / sizeof(Input);
    static constexpr int M_Warp = 4, N_Warp = 1;
    static constexpr int M_Warp_Tile = 16, N_Warp_Tile = 16, K_Warp_Tile = depth<Input>();
};
struct Streaming : public Square<float> {
    static constexpr int N_Tile = 32;
    static constexpr bool kPadK = true;
    static constexpr auto Scheduler = ck_tile::GemmPipelineScheduler::Interwave;
    static constexpr auto Pipeline = ck_tile::GemmPipeline::MEMORY;
};
"""


def summaries(rows):
    columns = "a_type tile_n tile_k repeat_m repeat_n padding pipeline scheduler"
    return [" ".join(row[column] for column in columns.split()) for row in rows]


def test_members_are_inherited_and_overridden(cells):
    assert summaries(cells(CONFIGS, Input="bf16")) == [
        "bf16 128 32 2 8 n double_buffer intrawave",
        "f32 32 16 2 2 nk deep_prefetch interwave",
    ]


def test_what_depends_on_an_unbound_type_is_a_placeholder(cells):
    row = cells(CONFIGS)[0]
    assert (row["a_type"], row["tile_k"], row["a_layout"]) == ("$Input", "$K_Tile", "$ALayout")


@pytest.mark.parametrize(
    ("member", "reason"),
    [("K_Warp = 2", "share K"), ("M_Tile = 100", "no multiple"), ("Preshuffle = 1", "Preshuffle")],
)
def test_a_config_that_we_lack_is_counted_with_its_reason(imported, member, reason):
    result = imported(f"{CONFIGS} struct Odd : Streaming {{ static constexpr int {member}; }};")
    assert len(result.rows) == 2
    assert [reason in each.reason for each in result.skipped] == [True]
