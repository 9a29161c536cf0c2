"""The warp-specialized pipeline's columns: defaults, rules, and agreement with the kernel."""

import shutil

import pytest

from tilework.build.api import build_instance


def test_a_bare_row_gets_a_deep_ring_and_two_consumers(hopper_row):
    instance = hopper_row("gemm 128x256x64").instance
    assert (instance.block_size, instance.persistent, instance.out_width) == (384, True, 8)
    assert (instance.hopper.consumers_m, instance.hopper.lds_stages) == (2, 4)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("gemm 128x256x64 lds_stages=5", "bytes of LDS"),
        ("gemm 128x256x64 lds_stages=0", "nearest valid lds_stages is 2"),
        ("gemm 128x256x40", "nearest valid tile_k is 32"),
        ("gemm 128x128x96 fetch=gather", "cannot have tile_k 96"),
        ("conv_bwd_weight 128x128x32", "nearest valid tile_k is 64"),
        ("contraction 128x208x64 b_layout=row", "nearest valid tile_n is 192"),
        ("gemm 256x256x64", "256 registers"),
        ("gemm 192x256x64", "128 registers"),
        ("gemm 128x128x32 a_type=f32", "nearest valid compute_type is f64"),
        ("gemm 128x128x128 a_type=s8 a_layout=col repack=false", "nearest valid a_layout is row"),
        ("gemm 128x128x64 cluster_m=4 cluster_n=4", "a cluster of at most 8"),
        ("gemm 64x48x64 cluster_m=4", "cannot have tile_n 48"),
        ("gemm 128x128x64 halo=true", "the gemm family cannot have halo"),
        ("gemm 128x128x64 split_k=2", "nearest valid two_stage is true"),
        ("conv_fwd 128x128x64 fetch=shifted", "fetch shifted cannot have family conv_fwd"),
        ("gemm 128x128x64 fetch=shifted cluster_n=2", "fetch shifted cannot have cluster_n 2"),
        ("gemm 64x48x16 a_type=f64 out_type=s8 b_layout=row", "nearest valid tile_n is 32"),
        ("contraction 64x48x16 a_type=f64 out_type=s8 b_layout=row", "nearest valid tile_n is 32"),
        ("gemm 128x96x64 b_layout=row fetch=gather", "nearest valid tile_n is 64"),
        ("gemm 128x128x64 fetch=gather cluster_m=2", "fetch gather cannot have cluster_m 2"),
        ("gemm 128x128x64 instr_m=16", "instr_m has no effect"),
        ("gemm 128x256x128 a_type=f8", "256 registers"),
        ("gemm 128x16x128 a_type=f8 scaling=block swap_operands=true", "cannot have swap_operands"),
        ("conv_fwd 128x128x128 a_type=f8", "cannot have family conv_fwd"),
        ("grouped_gemm 128x128x64 split_k=2 two_stage=true", "cannot have split_k 2"),
        ("gemm 128x128x64 shifted_store=true swap_operands=true", "cannot have swap_operands"),
        ("conv_fwd 128x128x64 shifted_store=true conv_layout=ngchw", "cannot have conv_layout"),
        ("contraction 128x128x64 shifted_store=true", "cannot have family contraction"),
        ("conv_fwd 128x64x512 wide_halo=true", "nearest valid tile_k is 576"),
        ("conv_bwd_weight 64x192x64 wide_halo=true", "nearest valid consumers_n is 3"),
        ("gemm 128x64x64 wide_halo=true", "cannot have halo true"),
        ("conv_fwd 128x64x256 halo=true", "nearest valid tile_k is 224"),
        ("conv_fwd 128x128x64 packed_groups=4", "nearest valid tile_n is 64"),
    ],
)
def test_rules_name_the_cause(hopper_row, row, message):
    resolution = hopper_row(row)
    assert resolution.status == "invalid"
    assert any(message in finding.message for finding in resolution.findings), resolution.findings


@pytest.mark.skipif(shutil.which("nvcc") is None, reason="needs nvcc")
@pytest.mark.parametrize(
    "row",
    [
        "gemm 128x256x64 cluster_m=2 stream_k=true",
        "gemm 256x128x128 a_type=f8 scaling=block stream_k=true",
        "gemm 128x192x128 a_type=f8 scaling=block",
        "gemm 192x128x128 a_type=f8 scaling=row cluster_n=2",
        "gemm 128x128x64 ping_pong=true out_op=bias_fast_gelu",
        "conv_bwd_data 128x64x192 ping_pong=true halo=true packed_groups=8",
        "contraction 64x64x16 a_type=f64 a_layout=col fetch=gather",
        "conv_fwd 192x64x576 ping_pong=true wide_halo=true packed_groups=4",
        "conv_bwd_weight 64x576x128 wide_halo=true stream_k=true",
        "gemm 128x80x64 b_layout=row cluster_m=2",
        "gemm 128x48x48 a_layout=col shifted_store=true",
        "conv_bwd_data 128x96x288 wide_halo=true shifted_store=true",
        "grouped_gemm 64x64x16 a_type=f64 consumers_n=2 stream_k=true",
        "gemm 64x32x128 a_layout=col fetch=shifted swap_operands=true stream_k=true",
    ],
)
def test_kernels_take_the_lds_that_lint_expects(hopper_row, row):
    resolution = hopper_row(row)
    built = build_instance(resolution.instance)
    assert built.code_object, built.log
    assert (built.resources.lds_bytes, built.resources.scratch_bytes) == (resolution.lds_bytes, 0)
    assert "serialized" not in built.log
