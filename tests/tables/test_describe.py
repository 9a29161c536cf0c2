import json

from tilework.inspection.description_text import description_text
from tilework.model.families import FAMILIES
from tilework.tables.api import describe


def test_figures_follow_each_architecture(make_row):
    on = describe(make_row("a_type=f64 tile_k=16")).architectures
    # Two slabs of 8 x 128 x 2 doubles, and 128 x 128 sums of two words over 256 lanes.
    assert (on["gfx90a"].waves, on["gfx90a"].lds_bytes) == (4, 32768)
    assert (on["gfx90a"].accumulator_registers, on["gfx90a"].occupancy_bound) == (128, 2)
    assert (on["sm_90"].waves, on["sm_90"].occupancy_bound) == (8, 4)
    assert (on["gfx1100"].status, on["gfx1100"].waves) == ("unsupported", None)


def test_convolution_traits_are_by_tensor_and_not_by_operand(make_row):
    words = "family=conv_bwd_weight b_type=f32 out_op=scale spatial_dims=3 conv_layout=NGCDHW"
    traits = describe(make_row(f"{words} padding=mk pipeline=lds_prefetch")).traits
    assert (traits.direction, traits.data_type) == ("backward_weight", "fp32")
    assert traits.layout == ("ngcdhw", "gkzyxc", "ngkdhw")
    assert (traits.weight_element_op, traits.output_element_op) == ("scale", "pass_through")
    assert (traits.gemm_padding, traits.do_pad_gemm_m, traits.do_pad_gemm_n) == (
        "mk_padding",
        True,
        False,
    )
    assert traits.pipeline_version == "v3"


def test_quirks_of_ck_are_noted_and_the_true_values_kept(make_row):
    template = "template=DeviceGroupedConvBwdWeight_Wmma_CShuffle"
    found = describe(make_row(f"family=conv_bwd_weight a_k1=8 scheduler=intrawave {template}"))
    assert (found.traits.tile_dims.k, found.traits.pipeline_scheduler) == (4, "default")
    assert (found.parameters["tile_k"], found.parameters["scheduler"]) == (32, "intrawave")
    assert len(found.notes) == 2


def test_nothing_is_made_up_for_a_placeholder(make_row):
    found = describe(make_row("a_type=$T a_k1=8"))
    assert (found.traits.data_type, found.traits.a_tile_transfer.tile_dimensions.k0) == ("$T", 4)
    assert found.traits.b_tile_transfer.transfer_params.k1 is None
    assert found.architectures["gfx90a"].lds_bytes is None


def test_command_covers_every_family_and_invalid_rows(cli, table):
    lines = "".join(f"{family},f16,128,128,32\n" for family in FAMILIES)
    path = table(
        f"family,a_type,tile_m,tile_n,tile_k,pipeline\n{lines}"
        "gemm,f16,128,128,64,warp_specialized\ngemm,f16,100,128,32\n"
    )
    described = json.loads(cli("describe", path, "--json")[1])
    assert [one["family"] for one in described] == [*FAMILIES, "gemm", "gemm"]
    assert described[-2]["derived_for"] == "sm_90"
    assert described[-1]["traits"]["tile_dims"] == {"m": 100, "n": 128, "k": 32}
    status, text, _ = cli("describe", path)
    assert status == 0
    assert all(one["name"] in text for one in described)
    assert "slab 4 x 128 x 8, cluster 4x64x1" in text
    assert "tile_m 100 is not a multiple" in text


def test_a_strip_is_described_without_the_tile_engines_parts(make_row):
    row = make_row("family=conv_fwd pipeline=direct tile_m=7 tile_n=32 tile_k=3 repeat_n=8")
    text = description_text(describe(row))
    assert "7 pixels of 8 channels" in text
    assert "?" not in text
