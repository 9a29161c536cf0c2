"""Seeded random rows that the rules accept, for testing that whatever lint accepts works."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from tilework.backends.common.arithmetic import WIDTHS
from tilework.backends.engines import resolve
from tilework.backends.tiled.copy import K1_VALUES
from tilework.backends.tiled.pipelines import STAGES_OF_PIPELINE
from tilework.model.architectures import ARCHITECTURES
from tilework.model.datatypes import FLOAT_TYPES, FP8_TYPES
from tilework.model.elementwise import OPERAND_OPS, OUT_OPS, SCALINGS
from tilework.support.cells import Value, cell_text
from tilework.tables import columns
from tilework.tables.row import Row
from tilework.tables.rows import row_from_cells

_TRIES_PER_COLUMN = 6
_OPERATION_SHARE = 0.3
_TUNING_SHARE = 0.5
# Rows stay small, as each is compiled and emulated.
_TILE_SIDES = (16, 32, 32, 48, 64, 64, 96, 128)
_TILE_DEPTHS = (4, 8, 16, 16, 24, 32, 32, 48, 64)
_LENGTHS = (1, 2, 3, 4, 8, 16, 32, 64)
_ORDERS = tuple(itertools.permutations(range(3)))

_OPERATION: dict[str, Sequence[Value]] = {
    **dict.fromkeys(("a_type", "b_type"), (*FLOAT_TYPES, *FP8_TYPES)),
    **dict.fromkeys(("d_type", "shuffle_type", "epilogue_type"), (*FLOAT_TYPES, "s8", "s32")),
    "out_type": (*FLOAT_TYPES, *FP8_TYPES, "s8", "s32"),
    "acc_type": ("f32", "f64", "s32"),
    **dict.fromkeys(("a_layout", "b_layout", "out_layout"), ("row", "col")),
    **dict.fromkeys(("a_op", "b_op"), OPERAND_OPS),
    "out_op": tuple(OUT_OPS),
    "scaling": SCALINGS[1:],
    **dict.fromkeys(("modes_m", "modes_n", "modes_k"), range(1, 7)),
    "spatial_dims": (1, 2, 3),
    "conv_layout": ("gnhwc", "nhwgc", "ngchw"),
    "specialization": columns.SPECIALIZATIONS,
    "merged_groups": (2, 3, 4, 8),
    **dict.fromkeys(("transpose_load_width", "transpose_store_width"), WIDTHS),
    "padding": columns.PADDINGS,
    "pipeline": tuple(STAGES_OF_PIPELINE),
    "scheduler": columns.SCHEDULERS,
    "split_k": (2, 3, 4),
    **dict.fromkeys(("direct_load", "two_stage", "persistent", "large_tensor"), (True,)),
    "repack": (True,),
}
_COPY: dict[str, Sequence[Value]] = {
    "k1": K1_VALUES,
    "cluster": tuple(itertools.product(_LENGTHS[:5], _LENGTHS[3:], _LENGTHS[:2])),
    **dict.fromkeys(("arrange_order", "access_order"), _ORDERS),
    "vector_axis": (1, 2),
    **dict.fromkeys(("load_width", "store_width"), WIDTHS),
    "lds_padding": (0, 1, 2, 3, 4),
    "lds_swizzle": (False, True),
}
_TUNING: dict[str, Sequence[Value]] = {
    "prefetch_stages": (1, 2, 2, 3, 4, 8),
    "block_size": (32, 64, 96, 128, 192, 256, 384, 512),
    **dict.fromkeys(("instr_m", "instr_n"), (16, 32)),
    **dict.fromkeys(("repeat_m", "repeat_n", "shuffle_repeat_m", "shuffle_repeat_n"), (1, 2, 3, 4)),
    **{f"{operand}_{name}": values for operand in "ab" for name, values in _COPY.items()},
    "out_cluster": tuple(itertools.product(_LENGTHS[3:], _LENGTHS[:6])),
    "out_width": WIDTHS,
}


def random_rows(family: str, arch: str, seed: int) -> Iterator[Row]:
    """An endless series of rows of the tile engine that are valid on `arch` without a warning."""
    random = Random(f"{family} {arch} {seed}")
    while True:
        dtype = random.choice(list(ARCHITECTURES[arch].instructions))
        cells = {
            **{"family": family, "a_type": dtype, "compute_type": dtype},
            **{key: str(random.choice(_TILE_SIDES)) for key in ("tile_m", "tile_n")},
            "tile_k": str(random.choice(_TILE_DEPTHS)),
        }
        if _is_clean(cells, arch):
            cells = _grown(cells, _OPERATION, _OPERATION_SHARE, arch, random)
            yield row_from_cells(_grown(cells, _TUNING, _TUNING_SHARE, arch, random))


def _grown(
    cells: dict[str, str],
    choices: Mapping[str, Sequence[Value]],
    share: float,
    arch: str,
    random: Random,
) -> dict[str, str]:
    """States a share of the columns, in random order, with any value that the rules let pass."""
    for column in random.sample(list(choices), round(share * len(choices))):
        for _ in range(_TRIES_PER_COLUMN):
            attempt = cells | {column: cell_text(random.choice(choices[column]))}
            if _is_clean(attempt, arch):
                cells = attempt
                break
    return cells


def _is_clean(cells: Mapping[str, str], arch: str) -> bool:
    resolution = resolve(row_from_cells(cells), arch)
    return resolution.status == "valid" and not resolution.findings
