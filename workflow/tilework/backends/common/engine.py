"""What each of our engines does with a row. An engine is one subclass of `EngineRow`."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from operator import itemgetter
from typing import Any, ClassVar, NamedTuple, Self

from tilework.backends.common import ck_rules
from tilework.backends.common.operation import with_defaults
from tilework.backends.common.operation_rules import OWN_LIMITS, operation_violations
from tilework.backends.common.resolution import Outcome, Resolution, Tuning
from tilework.model import parts
from tilework.model.architectures import ARCHITECTURES, Architecture, target_names
from tilework.model.datatypes import ANY_TYPE, type_bytes
from tilework.model.instance import Instance
from tilework.tables.columns import OPERATION, OTHER_FAMILY, PARAMETERS, TILE
from tilework.tables.findings import Violation, broken
from tilework.tables.row import PLACEHOLDER, Row

Values = Mapping[str, Any]

_TYPE_COLUMNS = frozenset(column for column in OPERATION if column.endswith("_type"))
_GEOMETRY_COLUMNS = frozenset((*TILE, "a_k1", "b_k1"))
_POSITIVE_COLUMNS = (*TILE, "shuffle_repeat_m", "shuffle_repeat_n", "merged_groups", "split_k")
_DEFAULT_TILE_SIDE = 128
_DEFAULT_ROW_BYTES = 64

_BLANK_CELLS: dict[str, Any] = dict.fromkeys(PARAMETERS)
_operation_cells, _positive_cells = itemgetter(*OPERATION), itemgetter(*_POSITIVE_COLUMNS)

# Every spec of ours has these columns, also where the kernel does not read them.
_ALWAYS_IN_SPEC = parts.neutral_columns("a_copy", "b_copy", "wave_tile", "epilogue")
_NO_TRANSPOSES = {"transpose_load_width": 1, "transpose_store_width": 1}


class Fit(NamedTuple):
    """What an engine makes of a row on one architecture."""

    tuning: Tuning | None
    violations: tuple[Violation, ...] = ()
    # Why this architecture cannot run the row, however sound it is.
    unsupported: str = ""


class EngineRow(ABC):
    """A row as one engine reads it. Making one does the work that no architecture affects."""

    pipelines: ClassVar[tuple[str, ...]]

    def __init__(self, row: Row) -> None:
        self.row = row
        # What the row states, without its placeholders and its forbidden zeros.
        self.known: Values = row.known_values()
        # The same with every column, None where not stated. Steps are cached by their own cells.
        self.cells = {**_BLANK_CELLS, **self.known}
        zeros = self._drop_zeros() if 0 in _positive_cells(self.cells) else ()
        undecided = row.unknown + zeros
        # `unknown` also has the columns whose defaults depend on an undecided one.
        self.operation, violations, self.unknown = _operation(
            type(self),
            _operation_cells(self.cells),
            undecided,
            self.vectors_along_rows(),
            row.template,
        )
        if not _GEOMETRY_COLUMNS.isdisjoint(undecided):
            self.unknown |= _GEOMETRY_COLUMNS - self.known.keys()
        self.tile = {key: self.cells[key] for key in ("tile_m", "tile_n", "tile_k")}
        if None in self.tile.values():
            self.tile = _default_tile(self.cells, self.operation["compute_type"])
        self.violations = (*map(_zero_violation, zeros), *violations) if zeros else violations
        if row.template.startswith("Device"):
            self.violations += (
                *ck_rules.axis_violations(row.template, self.known),
                *ck_rules.merge_violations(row.template, self.operation, self.tile),
            )

    @classmethod
    def resolve(cls, row: Row, arch: str) -> Resolution:
        if arch not in ARCHITECTURES:
            arch = target_names([arch])[0]
        read = cls.of(row)
        if not row.is_for(arch):
            outcome = Outcome("unsupported", (), f"the row is for {', '.join(row.archs)}", None)
        elif arch not in ARCHITECTURES:
            outcome = Outcome("unsupported", (), f"tilework has no record of {arch}", None)
        else:
            outcome = read.outcome(ARCHITECTURES[arch])
        return Resolution(row, arch, read, outcome)

    @classmethod
    @lru_cache(maxsize=1 << 14)
    def of(cls, row: Row) -> Self:
        """Cached, as callers ask about one architecture after another."""
        return cls(row)

    @staticmethod
    @abstractmethod
    def source(instance: Instance) -> str:
        """The instance's translation unit. It holds no name, so equal rows share a code object."""

    @staticmethod
    @abstractmethod
    def operation_defaults(stated: Values) -> Values:
        """The defaults of operation columns that are this engine's own."""

    @staticmethod
    def operation_rules(operation: Values) -> Iterator[Violation]:
        """This engine's rules that read the operation columns alone."""
        yield from ()

    @abstractmethod
    def fit(self, arch: Architecture) -> Fit:
        """Derives the tuning columns, and applies the rules that need them."""

    def vectors_along_rows(self) -> tuple[bool, bool]:
        """Whether the row says that A's and B's loads run along M and N rather than K."""
        return self.cells["a_vector_axis"] == 1, self.cells["b_vector_axis"] == 1

    def suited_architecture(self, arch: Architecture, violation: Violation) -> str:
        """Another architecture that the row may be meant for, which would excuse `violation`."""
        return ""

    def outcome_key(self) -> Hashable:
        """Rows with equal keys have equal outcomes."""
        return self.row

    def outcome(self, arch: Architecture) -> Outcome:
        if self.row.family == OTHER_FAMILY:
            return Outcome("unsupported", (), "tilework's kernels do not have this operation", None)
        tuning, violations, unsupported = self.fit(arch)
        violations = self.violations + violations
        if not (violations or unsupported or self.row.unknown):
            return Outcome("valid", (), "", tuning)
        kept = []
        for violation in violations:
            if not self.unknown.isdisjoint(violation.columns):
                continue
            if self._binds_only_our_kernels(violation):
                unsupported = unsupported or f"in tilework's kernels, {violation.fact}"
            elif suited := self.suited_architecture(arch, violation):
                unsupported = unsupported or f"{violation.fact}; the row suits {suited}"
            else:
                kept.append(violation)
        if any(violation.severity == "error" for violation in kept):
            return Outcome("invalid", tuple(kept), "", tuning)
        if self.row.unknown:
            unsupported = _unknown_reason(self.row)
        return Outcome("unsupported" if unsupported else "valid", tuple(kept), unsupported, tuning)

    def columns(self, tuning: Tuning | None) -> dict[str, Any]:
        if self.unknown:
            # Defaults that were derived around a placeholder say nothing about the bound row.
            operation = self.operation.items()
            settled = {key: value for key, value in operation if key not in self.unknown}
            return {**settled, **self.row.values}
        return {**self.operation, **self.tile, **self.known, **(tuning.values() if tuning else {})}

    def instance_columns(self, tuning: Tuning | None) -> dict[str, Any]:
        values = _ALWAYS_IN_SPEC | self.columns(tuning)
        if values["conv_layout"] != "ngchw":
            values |= _NO_TRANSPOSES
        return values

    def _binds_only_our_kernels(self, violation: Violation) -> bool:
        # CK compiles many rows of its own library that our kernels could not take.
        if self.row.instance_file and violation.severity == "error":
            return not ck_rules.binds_ck(violation.rule, self.row.values)
        return bool(self.row.template) and violation.rule in OWN_LIMITS

    def _drop_zeros(self) -> tuple[str, ...]:
        zeros = tuple(column for column in _POSITIVE_COLUMNS if self.cells[column] == 0)
        self.known = {key: value for key, value in self.known.items() if key not in zeros}
        self.cells |= dict.fromkeys(zeros)
        return zeros


@lru_cache(maxsize=1 << 14)
def _operation(
    engine: type[EngineRow],
    cells: tuple[Any, ...],
    unknown: tuple[str, ...],
    along_rows: tuple[bool, bool],
    template: str,
) -> tuple[Values, tuple[Violation, ...], frozenset[str]]:
    stated = {key: value for key, value in zip(OPERATION, cells, strict=True) if value is not None}
    stated |= dict.fromkeys(_TYPE_COLUMNS.intersection(unknown), ANY_TYPE)
    if stated["family"] == OTHER_FAMILY:
        stated["family"] = "gemm"  # So that such a row can still be described.
    values = with_defaults({**engine.operation_defaults(stated), **stated}, *along_rows)
    violations = (
        *operation_violations(values),
        *engine.operation_rules(values),
        *ck_rules.template_violations(template, values),
    )
    any_typed = frozenset(column for column in _TYPE_COLUMNS if values[column] == ANY_TYPE)
    return values, violations, any_typed.union(unknown)


def _default_tile(cells: Values, compute_type: str) -> dict[str, int]:
    """Presets and imported rows may leave the tile out. It is then that of 2x2 waves."""
    instr = cells["instr_m"] or cells["instr_n"]

    def side(repeat: int | None) -> int:
        return 2 * instr * repeat if instr and repeat else _DEFAULT_TILE_SIDE

    k_packs = max(cells["a_k1"] or 1, cells["b_k1"] or 1) * (2 if instr == 32 else 4)
    return {
        "tile_m": cells["tile_m"] or side(cells["repeat_m"]),
        "tile_n": cells["tile_n"] or side(cells["repeat_n"]),
        "tile_k": cells["tile_k"] or max(_DEFAULT_ROW_BYTES // type_bytes(compute_type), k_packs),
    }


def _zero_violation(column: str) -> Violation:
    valid = 16 if column.startswith(("tile", "instr")) else 64 if column == "block_size" else 1
    # It names no column, or it would be withheld like any finding on an undecided one.
    return broken("range", f"{column} is 0", column, valid)._replace(columns=())


def _unknown_reason(row: Row) -> str:
    texts = dict.fromkeys(row.values[column] for column in row.unknown)
    if foreign := [text for text in texts if not text.startswith(PLACEHOLDER)]:
        return f"tilework has no counterpart of {', '.join(foreign)}"
    return f"unbound {', '.join(texts)}: bind with --set NAME=VALUE, or a run's bind=NAME=VALUE"
