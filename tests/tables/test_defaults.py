import itertools
import re
from math import prod
from random import Random

import pytest

from tilework.model.architectures import ARCHITECTURES
from tilework.model.datatypes import TYPE_BYTES
from tilework.model.families import FAMILIES
from tilework.support.cells import cell_text
from tilework.tables.api import instance_from_spec, resolve, row_from_cells
from tilework.tables.columns import (
    A_COPY,
    B_COPY,
    HOPPER,
    PARAMETERS,
    PRESETS,
    SHUFFLE,
    TILE,
)
from tilework.tables.sampling import random_rows

SIDES = (16, 32, 48, 64, 96, 128, 192, 256)


@pytest.fixture(scope="module")
def samples():
    return [
        (row, arch)
        for family, arch in itertools.product(FAMILIES, ARCHITECTURES)
        for row in itertools.islice(random_rows(family, arch, seed=0), 5)
    ]


def assert_sound(instance):
    """The engine's invariants, worked out here from the instance alone."""
    arch, values = ARCHITECTURES[instance.arch], instance.parameters()
    waves_m, rest_m = divmod(instance.tile_m, instance.instr_m * instance.repeat_m)
    waves_n, rest_n = divmod(instance.tile_n, instance.instr_n * instance.repeat_n)
    assert (rest_m, rest_n) == (0, 0)
    assert waves_m * waves_n * arch.wave_size == instance.block_size <= 1024
    rows = instance.shuffle_repeat_m * waves_m * instance.instr_m
    columns = instance.shuffle_repeat_n * waves_n * instance.instr_n
    assert instance.tile_m % rows == instance.tile_n % columns == 0
    assert rows % instance.out_cluster[0] == 0
    assert columns % (instance.out_cluster[1] * instance.out_width) == 0
    assert prod(instance.out_cluster) <= instance.block_size
    assert rows * columns * TYPE_BYTES[instance.shuffle_type] <= arch.lds_limit_bytes
    if instance.family == "epilogue":
        return
    (shape,) = (
        one for one in arch.instructions[instance.compute_type] if one.side == instance.instr_m
    )
    assert (
        instance.tile_k % (max(instance.a_k1, instance.b_k1, shape.k_per_lane) * shape.lane_groups)
        == 0
    )
    elements = 0
    for x, side in (("a", instance.tile_m), ("b", instance.tile_n)):
        k1, cluster = values[f"{x}_k1"], values[f"{x}_cluster"]
        shares = [a / b for a, b in zip((instance.tile_k / k1, side, k1), cluster, strict=True)]
        assert all(share.is_integer() for share in shares)
        assert prod(cluster) <= instance.block_size
        assert shares[values[f"{x}_vector_axis"]] % values[f"{x}_load_width"] == 0
        assert shares[2] % values[f"{x}_store_width"] == 0
        elements += instance.tile_k * (side + values[f"{x}_lds_padding"])
    buffers = 2 if instance.pipeline == "double_buffer" else 1
    assert elements * TYPE_BYTES[instance.compute_type] * buffers <= arch.lds_limit_bytes


@pytest.mark.parametrize("arch", ARCHITECTURES)
def test_any_reasonable_tile_has_valid_defaults(make_row, arch):
    random = Random(arch)
    for dtype, m, n in itertools.product(ARCHITECTURES[arch].instructions, SIDES, SIDES):
        k = random.choice((64, 128)) // TYPE_BYTES[dtype]
        family = random.choice(list(FAMILIES))
        words = f"a_type={dtype} tile_m={m} tile_n={n} tile_k={k} family={family}"
        if "conv" not in words:
            words += " a_layout={} b_layout={}".format(*random.choices(("row", "col"), k=2))
        resolution = resolve(make_row(words), arch)
        assert resolution.status == "valid", (words, resolution.reason)
        assert_sound(resolution.instance)


@pytest.mark.parametrize(
    ("words", "arch", "expected"),
    [
        ("", "gfx90a", "block_size=256 instr_m=32 repeat_m=2 repeat_n=2 a_k1=8 a_cluster=4x64x1"),
        ("", "gfx90a", "a_load_width=8 a_store_width=8 a_lds_padding=0 out_width=8 padding=mnk"),
        ("b_lds_padding=1", "gfx90a", "a_lds_swizzle=true b_lds_swizzle=false"),
        ("a_lds_swizzle=false b_k1=4", "gfx90a", "a_lds_padding=2 b_lds_padding=1"),
        ("", "gfx1100", "block_size=256 repeat_m=4 repeat_n=2"),
        ("tile_n=64", "gfx1100", "block_size=128"),
        ("tile_m=256 a_layout=col", "gfx90a", "a_cluster=2x32x4 a_arrange_order=0x1x2"),
        ("", "gfx928", "block_size=256 instr_m=16 repeat_m=4 acc_type=f32 out_type=f16"),
        ("tile_m=256 tile_n=256", "gfx942", "block_size=512"),
        ("tile_m=32 tile_n=32", "gfx942", "block_size=64"),
        ("a_layout=col", "gfx90a", "a_vector_axis=1 a_load_width=8 a_store_width=2"),
        ("tile_k=16", "gfx928", "a_k1=4"),
        ("tile_m=256 tile_n=256 tile_k=64 a_k1=4", "gfx90a", "a_lds_padding=0"),
        ("tile_n=64 a_cluster=4x64x1", "sm_90", "block_size=256"),
        ("a_cluster=8x32x1", "gfx90a", "a_k1=4 a_load_width=4 b_k1=8"),
        ("a_type=f32 a_load_width=8", "gfx90a", "a_k1=8"),
        ("a_vector_axis=1", "gfx90a", "a_layout=col"),
        ("a_layout=row a_vector_axis=1", "gfx90a", "a_load_width=1"),
        ("shuffle_repeat_m=4", "gfx90a", "repeat_m=4"),
        ("out_layout=col", "gfx90a", "out_width=1"),
        ("a_type=s8 out_type=s8 out_op=scale", "gfx90a", "acc_type=s32 epilogue_type=f32"),
        ("a_type=s8", "gfx90a", "out_type=s32 epilogue_type=s32"),
        ("pipeline=deep_prefetch", "gfx90a", "prefetch_stages=2"),
        ("direct_load=true", "gfx90a", "a_cluster=4x16x4 a_load_width=2 b_lds_padding=0"),
        ("family=contraction", "gfx90a", "modes_m=6 spatial_dims=0 conv_layout=none"),
        ("family=epilogue tile_k=", "gfx90a", "out_op=bilinear"),
        ("family=conv_bwd_weight", "gfx90a", "a_layout=col b_layout=row conv_layout=nhwgc"),
        ("family=conv_fwd merged_groups=4", "gfx90a", "a_load_width=4 b_load_width=1 out_width=1"),
        ("family=conv_fwd specialization=OddC", "gfx90a", "a_load_width=1 b_load_width=1"),
        (
            "a_cluster=1x4x32x2 a_arrange_order=0x3x1x2 a_vector_axis=2 out_cluster=1x32x1x8",
            "gfx90a",
            "a_cluster=4x32x2 a_arrange_order=2x0x1 a_vector_axis=1 out_cluster=32x8",
        ),
        ("preset=xdl_32x32_4x2_k8 repeat_n=1", "gfx90a", "repeat_m=4 repeat_n=1 b_k1=8"),
    ],
)
def test_derived_values(make_row, words, arch, expected):
    assert set(expected.split()) <= set(resolve(make_row(words), arch).instance.spec().split())


def test_presets_need_no_tile(make_row):
    assert len(PRESETS) == 9
    for name, dtype in itertools.product(PRESETS, ("f16", "bf16", "f32", "s8")):
        row = make_row(f"preset={name} a_type={dtype} tile_m= tile_n= tile_k=")
        it = resolve(row, "gfx90a").instance
        assert f"xdl_{it.instr_m}x{it.instr_n}_{it.repeat_m}x{it.repeat_n}_k{it.a_k1}" == name
        assert it.block_size == 256


def test_random_rows_are_sound_and_state_every_column(samples):
    for row, arch in samples:
        instance = resolve(row, arch).instance
        assert_sound(instance)
        assert instance_from_spec(instance.spec()) == instance
    assert {column for row, _ in samples for column in row.values} == PARAMETERS.keys() - HOPPER


def test_random_rows_follow_their_seed():
    first, again, other = (next(random_rows("gemm", "gfx90a", seed)).name for seed in (1, 1, 2))
    assert first == again != other


def test_any_part_of_a_valid_tuning_can_be_completed(samples):
    random = Random(0)
    optional = [key for key in (*TILE, *A_COPY, *B_COPY, *SHUFFLE) if not key.startswith("tile")]
    for row, arch in samples:
        values = resolve(row, arch).values()
        for _ in range(3):
            left_out = random.sample(optional, random.randrange(len(optional)))
            cells = {key: cell_text(value) for key, value in values.items() if key not in left_out}
            resolution = resolve(row_from_cells(cells), arch)
            assert resolution.status == "valid", (cells, resolution.reason)


def test_names_are_stable_distinct_and_safe(make_row, samples):
    # Baselines refer to instances by name: this value must never change.
    assert make_row("a_layout=row b_layout=col").name == "gemm_f16_rc_128x128x32_4aa846814c40"
    assert make_row("tier=full archs=gfx90a note=x").name == make_row().name
    rows = [row for row, _ in samples] + [make_row("a_type=$T"), make_row("a_type=ck:f8_t")]
    assert len({row.name for row in rows}) == len(rows)
    assert all(re.fullmatch(r"[a-z][a-z0-9_]{15,60}", row.name) for row in rows)
