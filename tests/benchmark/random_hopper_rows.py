"""Seeded random warp_specialized rows that lint accepts, for testing the pipeline on a card.

python tests/benchmark/random_hopper_rows.py COUNT SEED > rows.csv
"""

import csv
import itertools
import random
import sys

from tilework.tables.api import resolve, row_from_cells

# Repeats make a value likelier; a dash leaves the default.
CHOICES = {
    "a_type": "f16 f16 bf16 bf16 s8 f32 f64 f8 bf8",
    "scaling": "- - - - - - tensor row block",
    "out_type": "- - - f32 f16 s8 f64",
    "out_op": "- - - scale relu bilinear bias_relu bias_residual",
    "a_layout": "- - col",
    "b_layout": "- - row",
    "tile_m": "64 64 128 128 192 256",
    "tile_n": "16 48 64 64 64 96 128 128 192 208 256 384 576",
    "tile_k": "16 32 48 64 64 64 96 128 160 192 224 256 288 400 576",
    "consumers_m": "- - - 1",
    "consumers_n": "- - - 2 3",
    "ping_pong": "- - true",
    "cluster_m": "- - 2",
    "cluster_n": "- - 2",
    "fetch": "- - im2col gather shifted",
    "a_load_width": "- - - 2 4",
    "swap_operands": "- - - true",
    "direct_store": "- - - true",
    "shifted_store": "- - - true",
    "lds_stages": "- - 2 3",
    "store_buffers": "- - 1 3",
    "stream_k": "- - true",
    "split_k": "- - - 3",
    "persistent": "- - - false",
    "early_launch": "- - false",
    "padding": "- - - - none k",
    "large_tensor": "- - - true",
}
CONVOLUTION_CHOICES = {
    "spatial_dims": "1 2 2 3",
    "conv_layout": "- - - gnhwc ngchw",
    "specialization": "- - - - filter1x1_pad0 filter1x1_stride1_pad0",
    "halo": "- true",
    "wide_halo": "- - true",
    "packed_groups": "- - - - 2 4 8 16 64",
}
FAMILIES = ("gemm", "grouped_gemm", "contraction", "conv_fwd", "conv_bwd_data", "conv_bwd_weight")


def random_cells(seed):
    """Valid rows without end, taking the families in turn."""
    chance = random.Random(seed)
    for family in itertools.cycle(FAMILIES):
        choices = CHOICES | (CONVOLUTION_CHOICES if family.startswith("conv") else {})
        # Features that few rows can have are settled first, or they would hardly ever be drawn.
        rare = {
            c: chance.choice(choices[c].split()) for c in ("halo", "packed_groups") if c in choices
        }
        for attempt in itertools.count():
            cells = {column: chance.choice(words.split()) for column, words in choices.items()}
            if attempt < 20_000:
                cells |= rare
            cells = _completed(family, {c: value for c, value in cells.items() if value != "-"})
            if resolve(row_from_cells(cells), "sm_90").status == "valid":
                yield cells
                break


def _completed(family, cells):
    cells |= {"family": family, "pipeline": "warp_specialized", "archs": "sm_90"}
    if cells["a_type"] == "f32":
        cells["compute_type"] = "f64"
    if "split_k" in cells:
        cells["two_stage"] = "true"
    if family.startswith("conv"):
        cells = {column: value for column, value in cells.items() if column[1:] != "_layout"}
    if "halo" in cells or "packed_groups" in cells:
        cells |= {"a_type": "f16"}
        for column in ("fetch", "specialization", "a_load_width", "compute_type"):
            cells.pop(column, None)
    return cells


if __name__ == "__main__":
    rows = list(itertools.islice(random_cells(int(sys.argv[2])), int(sys.argv[1])))
    writer = csv.DictWriter(
        sys.stdout, sorted({c for row in rows for c in row}), lineterminator="\n"
    )
    writer.writeheader()
    writer.writerows(rows)
