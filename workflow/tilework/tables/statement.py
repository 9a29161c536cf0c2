"""The part of resolving a row that no architecture affects, done once for all of them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from tilework.model.datatypes import ANY_TYPE, type_bytes
from tilework.tables import ck_rules
from tilework.tables.columns import A_COPY, B_COPY, HOPPER, OPERATION, PARAMETERS, SHUFFLE, TILE
from tilework.tables.findings import Violation, broken
from tilework.tables.geometry import StatedTile
from tilework.tables.operation import with_defaults
from tilework.tables.operation_rules import operation_violations
from tilework.tables.row import Row
from tilework.tables.shuffle import StatedShuffle
from tilework.tables.slab import ROW_AXIS, StatedCopy
from tilework.tables.tuning import Needs, Request, needs_of

_TYPE_COLUMNS = frozenset(column for column in OPERATION if column.endswith("_type"))
_GEOMETRY_COLUMNS = frozenset((*TILE, "a_k1", "b_k1"))
_POSITIVE_COLUMNS = (*TILE, "shuffle_repeat_m", "shuffle_repeat_n", "merged_groups", "split_k")
_COPY_COLUMNS = tuple(column for column in (*A_COPY, *B_COPY) if not column.endswith("_k1"))
_SWIZZLES = ("a_lds_swizzle", "b_lds_swizzle")
_ONE_PIPELINE_COLUMNS = frozenset((*HOPPER, *_SWIZZLES))
_DEFAULT_TILE_SIDE = 128
_DEFAULT_ROW_BYTES = 64

# Each step is remembered by the cells of its own group of columns, None where not stated.
_BLANK_CELLS: dict[str, Any] = dict.fromkeys(PARAMETERS)
_operation_cells, _tile_cells, _a_cells, _b_cells, _shuffle_cells, _positive_cells = (
    itemgetter(*group) for group in (OPERATION, TILE, A_COPY, B_COPY, SHUFFLE, _POSITIVE_COLUMNS)
)


class Statement(NamedTuple):
    # What the row states, without its placeholders.
    known: Mapping[str, Any]
    operation: Mapping[str, Any]
    request: Request
    violations: tuple[Violation, ...]
    # The columns whose values are not known yet, directly or through their defaults.
    unknown: frozenset[str]
    wmma_only: bool


def statement_of(row: Row) -> Statement:
    known: Mapping[str, Any] = row.known_values()
    cells = {**_BLANK_CELLS, **known}
    violations: tuple[Violation, ...] = ()
    undecided = row.unknown
    if 0 in _positive_cells(cells):
        zeros = tuple(column for column in _POSITIVE_COLUMNS if cells[column] == 0)
        violations, undecided = tuple(map(_zero, zeros)), undecided + zeros
        known = {column: value for column, value in known.items() if column not in zeros}
        cells = {**_BLANK_CELLS, **known}
    a, b = _stated_copy(_a_cells(cells)), _stated_copy(_b_cells(cells))
    operation, needs, broken_operation, unknown = _operation(
        _operation_cells(cells),
        undecided,
        a.vector_axis == ROW_AXIS,
        b.vector_axis == ROW_AXIS,
        row.template,
    )
    violations += broken_operation
    tile = StatedTile._make(_tile_cells(cells))
    if None in tile[1:4]:
        tile = _with_default_tile(tile, known, operation["compute_type"])
    if row.template.startswith("Device"):
        violations += tuple(ck_rules.axis_violations(row.template, known))
        violations += tuple(ck_rules.merge_violations(row.template, operation, tile))
    if not needs.lds_buffers or not _ONE_PIPELINE_COLUMNS.isdisjoint(known):
        violations += tuple(_unused_columns(known, operation))
    if not _GEOMETRY_COLUMNS.isdisjoint(undecided):
        unknown |= _GEOMETRY_COLUMNS - known.keys()
    request = _request(needs, tile, a, b, _shuffle_cells(cells))
    return Statement(known, operation, request, violations, unknown, ck_rules.is_wmma(row.template))


@lru_cache(maxsize=1 << 16)
def _request(
    needs: Needs, tile: StatedTile, a: StatedCopy, b: StatedCopy, shuffle: tuple[Any, ...]
) -> Request:
    return Request(needs, tile, a, b, StatedShuffle._make(shuffle))


@lru_cache(maxsize=1 << 14)
def _stated_copy(cells: tuple[Any, ...]) -> StatedCopy:
    return StatedCopy._make(cells).without_split_axis()


def _zero(column: str) -> Violation:
    valid = 16 if column.startswith(("tile", "instr")) else 64 if column == "block_size" else 1
    # No columns: the zero itself counts as unknown to the other rules.
    return broken("range", f"{column} is 0", column, valid)._replace(columns=())


@lru_cache(maxsize=1 << 14)
def _operation(
    cells: tuple[Any, ...],
    unknown: tuple[str, ...],
    a_along_rows: bool,
    b_along_rows: bool,
    template: str,
) -> tuple[Mapping[str, Any], Needs, tuple[Violation, ...], frozenset[str]]:
    stated = {key: value for key, value in zip(OPERATION, cells, strict=True) if value is not None}
    stated |= dict.fromkeys(_TYPE_COLUMNS.intersection(unknown), ANY_TYPE)
    values = with_defaults(stated, a_along_rows, b_along_rows)
    violations = (*operation_violations(values), *ck_rules.template_violations(template, values))
    any_typed = frozenset(column for column in _TYPE_COLUMNS if values[column] == ANY_TYPE)
    return values, needs_of(values), violations, any_typed.union(unknown)


def _with_default_tile(tile: StatedTile, known: Mapping[str, Any], compute_type: str) -> StatedTile:
    """Presets and imported rows may leave the tile out: it is then 2x2 waves, where that says."""
    instr = tile.instr_m or tile.instr_n

    def side(repeat: int | None) -> int:
        return 2 * instr * repeat if instr and repeat else _DEFAULT_TILE_SIDE

    k_packs = max(known.get("a_k1", 1), known.get("b_k1", 1)) * (2 if instr == 32 else 4)
    depth = max(_DEFAULT_ROW_BYTES // type_bytes(compute_type), k_packs)
    return tile._replace(
        tile_m=tile.tile_m or side(tile.repeat_m),
        tile_n=tile.tile_n or side(tile.repeat_n),
        tile_k=tile.tile_k or depth,
    )


def _unused_columns(known: Mapping[str, Any], operation: Mapping[str, Any]) -> Iterator[Violation]:
    if operation["pipeline"] != "warp_specialized":
        for column in HOPPER:
            if column in known:
                fact = f"{column} belongs to another pipeline than {operation['pipeline']}"
                yield broken("unused-column", fact, "pipeline", "warp_specialized")
    else:
        for column in filter(known.get, _SWIZZLES):
            fact = f"{column} has no effect in the warp_specialized pipeline"
            yield broken("unused-column", fact, column, False, "pipeline")
    if operation["family"] == "epilogue":
        for column in _COPY_COLUMNS:
            if column in known:
                fact = f"{column} has no effect: the epilogue family copies no operands"
                yield Violation("unused-column", fact, (column,), "warning")
