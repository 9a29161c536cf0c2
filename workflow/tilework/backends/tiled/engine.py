"""How the tile engine reads a row, and the kernels that it builds for one."""

from collections.abc import Hashable, Iterator
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any

from tilework.backends.common import ck_rules
from tilework.backends.common.engine import EngineRow, Fit, Values
from tilework.backends.common.resolution import Tuning
from tilework.backends.common.source import translation_unit
from tilework.backends.tiled.copy import ROW_AXIS, WIDE_DIRECT_LOAD_BYTES, StatedCopy
from tilework.backends.tiled.geometry import StatedTile
from tilework.backends.tiled.instructions import MX, select_instructions
from tilework.backends.tiled.pipelines import STAGES_OF_PIPELINE, main_loop_violations
from tilework.backends.tiled.shuffle import StatedShuffle
from tilework.backends.tiled.tuning import Needs, Request, needs_of, tune
from tilework.model import parts
from tilework.model.architectures import ARCHITECTURES, Architecture
from tilework.model.datatypes import FP8_TYPES
from tilework.model.elementwise import SCALE_BLOCK
from tilework.model.instance import Instance
from tilework.tables.columns import A_COPY, B_COPY, HOPPER, OTHER_FAMILY, SHUFFLE, TILE
from tilework.tables.findings import Violation, broken
from tilework.tables.row import Row

# Most of CK's kernels tell the compiler that a workgroup has at most this many threads.
_CK_LAUNCH_BOUND = 256

_COPY_COLUMNS = tuple(column for column in (*A_COPY, *B_COPY) if not column.endswith("_k1"))
_NO_COPIES = parts.neutral_columns("a_copy", "b_copy")
_tile_cells, _a_cells, _b_cells, _shuffle_cells = (
    itemgetter(*group) for group in (TILE, A_COPY, B_COPY, SHUFFLE)
)


class TiledRow(EngineRow):
    pipelines = tuple(STAGES_OF_PIPELINE)

    def __init__(self, row: Row) -> None:
        super().__init__(row)
        cells, needs = self.cells, needs_of(self.operation)
        cells |= self.tile
        self.request = _request(
            needs, _tile_cells(cells), _a_cells(cells), _b_cells(cells), _shuffle_cells(cells)
        )
        is_mx = (
            self.operation.get("scaling") == "mx" and self.operation["compute_type"] in FP8_TYPES
        )
        self.instruction_type = MX if is_mx else self.operation["compute_type"]
        self.wmma_only = ck_rules.is_wmma(row.template)
        if not needs.lds_buffers or not HOPPER.keys().isdisjoint(self.known):
            self.violations += tuple(self._unused_columns())
        depth = self.tile["tile_k"]
        if self.operation.get("scaling") == "block" and depth and SCALE_BLOCK % depth:
            fact = f"tile_k {depth} does not divide the {SCALE_BLOCK} of K that share a scale"
            self.violations += (broken("combination", fact, "tile_k", SCALE_BLOCK, "scaling"),)

    @staticmethod
    def source(instance: Instance) -> str:
        kernels = ["engine/kernel"]
        if instance.two_stage:
            kernels.append("helpers/reduce")
        elif instance.split_k > 1:
            kernels.append("helpers/clear")
        return translation_unit(instance, kernels)

    @staticmethod
    def operation_defaults(stated: Values) -> Values:
        return {"prefetch_stages": STAGES_OF_PIPELINE[stated.get("pipeline", "minimal")][0]}

    @staticmethod
    def operation_rules(operation: Values) -> Iterator[Violation]:
        return main_loop_violations(operation)

    def vectors_along_rows(self) -> tuple[bool, bool]:
        a, b = _stated_copy(_a_cells(self.cells)), _stated_copy(_b_cells(self.cells))
        return a.vector_axis == ROW_AXIS, b.vector_axis == ROW_AXIS

    def fit(self, arch: Architecture) -> Fit:
        operation, tile, needs = self.operation, self.request.tile, self.request.needs
        target, violations, unsupported = select_instructions(
            arch.name, self.instruction_type, tile.instr_m, tile.instr_n, self.wmma_only
        )
        if target is None:
            return Fit(None, violations, unsupported)
        if operation["direct_load"] and not arch.direct_load:
            return Fit(None, violations, f"{arch.name} cannot load straight into LDS")
        if operation["direct_load"] and self._loads_wide() and not arch.wide_direct_load:
            reason = f"{arch.name} cannot load {WIDE_DIRECT_LOAD_BYTES} bytes straight into LDS"
            return Fit(None, violations, reason)
        if operation["scheduler"] != "default" and arch.vendor == "nvidia":
            reason = f"the {operation['scheduler']} scheduler is not for {arch.name}"
            return Fit(None, violations, reason)
        tuning = tune(target, self.request)
        if tuning.violations:
            return Fit(tuning, violations + tuning.violations, unsupported)
        words = tile.tile_m * tile.tile_n * needs.acc_words
        may_be_ck = tile.block_size is not None and needs.lds_buffers > 0
        warnings = _resource_warnings(arch, words, tuning.geometry.block_size, may_be_ck)
        return Fit(tuning, violations + warnings, unsupported)

    def suited_architecture(self, arch: Architecture, violation: Violation) -> str:
        """Another of the row's architectures whose wave size or instruction satisfies the rule."""
        free_shape = self.request.tile.instr_m is None and self.request.tile.instr_n is None
        lacks_32x32 = arch.matrix_instruction != "MFMA"
        if not (violation.excusable or (violation.rule == "k-pack" and free_shape and lacks_32x32)):
            return ""
        for name in filter(ARCHITECTURES.__contains__, self.row.archs or ARCHITECTURES):
            tuning, violations, _ = self.fit(ARCHITECTURES[name])
            if tuning is not None and all(other.rule != violation.rule for other in violations):
                return name
        return ""

    def outcome_key(self) -> Hashable:
        if self.row.unknown or self.row.family == OTHER_FAMILY:
            return self.row
        switches = (self.instruction_type, *itemgetter("direct_load", "scheduler")(self.operation))
        origin = (self.row.template, bool(self.row.instance_file))
        return (self.request, switches, self.violations, self.row.archs, origin)

    def instance_columns(self, tuning: Tuning | None) -> dict[str, Any]:
        values = super().instance_columns(tuning)
        return values if self.request.needs.lds_buffers else values | _NO_COPIES

    def _loads_wide(self) -> bool:
        stated = (self.request.a.load_width or 0, self.request.b.load_width or 0)
        return max(stated) * self.request.needs.a.compute_bytes == WIDE_DIRECT_LOAD_BYTES

    def _unused_columns(self) -> Iterator[Violation]:
        for column in filter(self.known.__contains__, HOPPER):
            fact = f"{column} belongs to another pipeline than {self.operation['pipeline']}"
            yield broken("unused-column", fact, "pipeline", "warp_specialized")
        if not self.request.needs.lds_buffers:
            for column in filter(self.known.__contains__, _COPY_COLUMNS):
                fact = f"{column} has no effect: the {self.row.family} family copies no operands"
                yield Violation("unused-column", fact, (column,), "warning")


@lru_cache(maxsize=1 << 16)
def _request(needs: Needs, *groups: tuple[Any, ...]) -> Request:
    tile, a, b, shuffle = groups
    return Request(
        needs,
        StatedTile._make(tile),
        _stated_copy(a),
        _stated_copy(b),
        StatedShuffle._make(shuffle),
    )


@lru_cache(maxsize=1 << 14)
def _stated_copy(cells: tuple[Any, ...]) -> StatedCopy:
    return StatedCopy._make(cells).without_split_axis()


@cache
def _resource_warnings(
    arch: Architecture, acc_words: int, block_size: int, may_be_ck: bool
) -> tuple[Violation, ...]:
    def warnings() -> Iterator[Violation]:
        registers, budget = acc_words // block_size, arch.register_budget(block_size)
        # Accumulators may fill the budget only where they have a register file to themselves.
        if registers >= budget + (arch.registers.agprs == "separate"):
            yield Violation(
                "registers",
                f"accumulators alone take {registers} of a lane's {budget} registers, so the "
                "kernel will spill; halve the tile or the repeats",
                ("tile_m", "tile_n", "block_size"),
            )
        if may_be_ck and block_size > _CK_LAUNCH_BOUND and arch.vendor == "amd":
            fact = (
                f"block_size {block_size} works here, but most CK kernels promise the compiler "
                f"at most {_CK_LAUNCH_BOUND} threads"
            )
            yield broken("launch-bound", fact, "block_size", _CK_LAUNCH_BOUND)

    return tuple(warning._replace(severity="warning") for warning in warnings())
