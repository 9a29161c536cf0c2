"""Turns a row into an instance for one architecture, or says why there is none."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from tilework.model.architectures import ARCHITECTURES, Architecture, architecture_names
from tilework.model.instance import Instance, instance_from_parameters
from tilework.tables import hopper
from tilework.tables.findings import Derived, Finding, Violation, broken
from tilework.tables.instructions import select_instructions
from tilework.tables.operation_rules import OWN_LIMITS
from tilework.tables.row import PLACEHOLDER, Row
from tilework.tables.slab import Copy
from tilework.tables.statement import Statement, statement_of
from tilework.tables.tuning import Tuning, tune

Status = Literal["valid", "invalid", "unsupported"]

# Most of CK's kernels tell the compiler that a workgroup has at most this many threads.
_CK_LAUNCH_BOUND = 256

# For the columns that a kernel does not read.
_INERT_COPIES: dict[str, Any] = {
    f"{operand}_{column}": value
    for operand in "ab"
    for column, value in Copy(1, (1, 1, 1), (1, 0, 2), (1, 0, 2), 2, 1, 1, 0, False)
    ._asdict()
    .items()
}
_INERT: dict[str, Any] = {
    **_INERT_COPIES,
    **{"instr_m": 16, "instr_n": 16, "repeat_m": 1, "repeat_n": 1},
    **{"shuffle_repeat_m": 1, "shuffle_repeat_n": 1, "out_cluster": (1, 1), "out_width": 1},
}


class Verdict(NamedTuple):
    status: Status
    violations: tuple[Violation, ...]
    unsupported: str
    tuning: Tuning | Derived | None


@dataclass(eq=False)
class Resolution:
    row: Row
    arch: str
    _statement: Statement
    _verdict: Verdict

    @property
    def status(self) -> Status:
        return self._verdict.status

    @property
    def findings(self) -> list[Finding]:
        return [
            Finding(self.row.file, self.row.line, one.severity, one.rule, one.message)
            for one in self._verdict.violations
        ]

    @property
    def rule(self) -> str:
        """The first rule that the row breaks, by which pruned combinations are counted."""
        return next((one.rule for one in self._verdict.violations if one.severity == "error"), "")

    @property
    def reason(self) -> str:
        """Why there is no instance; empty for a valid row."""
        errors = (one for one in self._verdict.violations if one.severity == "error")
        return (
            ". ".join(f"{one.message} [{one.rule}]" for one in errors) or self._verdict.unsupported
        )

    @property
    def lds_bytes(self) -> int | None:
        """None unless every column that it depends on is known."""
        tuning = self._verdict.tuning
        if tuning is None or self._statement.unknown:
            return None
        if isinstance(tuning, Derived):
            return tuning.lds_bytes if tuning.values else None
        return tuning.lds_bytes if all(part.values for part in tuning.parts) else None

    @cached_property
    def instance(self) -> Instance | None:
        if self.status != "valid":
            return None
        values = {**_INERT, **self.values(), "name": self.row.name, "arch": self.arch}
        if self.row.family == "epilogue":
            values |= _INERT_COPIES
        if values["conv_layout"] != "ngchw":
            values["transpose_load_width"] = values["transpose_store_width"] = 1
        return instance_from_parameters(values)

    def values(self) -> dict[str, Any]:
        """The stated columns and as many defaults as could be derived, whatever the status."""
        statement, tuning = self._statement, self._verdict.tuning
        if statement.unknown:
            # Defaults that were derived around a placeholder say nothing about the bound row.
            operation = statement.operation.items()
            settled = {key: value for key, value in operation if key not in statement.unknown}
            return {**settled, **self.row.values}
        derived = tuning.values() if isinstance(tuning, Tuning) else tuning.values if tuning else {}
        return {**statement.operation, **_tile(statement), **statement.known, **derived}


# Callers ask about one architecture after another, in either order of the two loops.
_remembered_statement = lru_cache(maxsize=1 << 14)(statement_of)


def resolve(row: Row, arch: str) -> Resolution:
    if arch not in ARCHITECTURES:
        arch = architecture_names([arch])[0]
    statement = _remembered_statement(row)
    if row.is_for(arch):
        return Resolution(row, arch, statement, judge(row, statement, ARCHITECTURES[arch]))
    reason = f"the row is for {', '.join(row.archs)}"
    return Resolution(row, arch, statement, Verdict("unsupported", (), reason, None))


def verdict_key(row: Row, statement: Statement) -> object:
    """All that `judge` reads besides the architecture: rows with equal keys have equal verdicts."""
    operation = statement.operation
    if operation["pipeline"] == "warp_specialized" or row.unknown:
        return row
    switches = (operation["compute_type"], operation["direct_load"], operation["scheduler"])
    return (statement.request, switches, statement.violations, row.archs, row.template)


def judge(row: Row, statement: Statement, arch: Architecture) -> Verdict:
    tuning, violations, unsupported = _check(statement, arch)
    if not (violations or unsupported or row.unknown):
        return Verdict("valid", (), "", tuning)
    kept = []
    for violation in violations:
        if not statement.unknown.isdisjoint(violation.columns):
            continue
        if row.template and violation.rule in OWN_LIMITS:
            unsupported = unsupported or f"in tilework's kernels, {violation.fact}"
        elif home := _home_of(row, statement, arch, violation):
            unsupported = unsupported or f"{violation.fact}; the row suits {home}"
        else:
            kept.append(violation)
    if any(violation.severity == "error" for violation in kept):
        return Verdict("invalid", tuple(kept), "", tuning)
    if row.unknown:
        unsupported = _unknown_reason(row)
    return Verdict("unsupported" if unsupported else "valid", tuple(kept), unsupported, tuning)


def _check(
    statement: Statement, arch: Architecture
) -> tuple[Tuning | Derived | None, tuple[Violation, ...], str]:
    operation, tile = statement.operation, statement.request.tile
    if operation["pipeline"] == "warp_specialized":
        return _check_warp_specialized(statement, arch)
    target, violations, unsupported = select_instructions(
        arch.name, operation["compute_type"], tile.instr_m, tile.instr_n, statement.wmma_only
    )
    violations = statement.violations + violations
    if target is None:
        return None, violations, unsupported
    if operation["direct_load"] and not arch.direct_load:
        return None, violations, f"{arch.name} cannot load straight into LDS"
    if operation["scheduler"] != "default" and arch.vendor == "nvidia":
        return None, violations, f"the {operation['scheduler']} scheduler is not for {arch.name}"
    tuning = tune(target, statement.request)
    if tuning.violations:
        return tuning, violations + tuning.violations, unsupported
    words = tile.tile_m * tile.tile_n * statement.request.needs.acc_words
    bounded = tile.block_size is not None and statement.request.needs.lds_buffers > 0
    warnings = _resource_warnings(arch, words, tuning.geometry.block_size, bounded)
    return tuning, violations + warnings, unsupported


def _check_warp_specialized(
    statement: Statement, arch: Architecture
) -> tuple[Derived | None, tuple[Violation, ...], str]:
    if arch.name != "sm_90":
        return None, statement.violations, "the warp_specialized pipeline needs sm_90"
    if statement.unknown:
        return None, statement.violations, ""
    derived = hopper.derive({**statement.known, **statement.operation, **_tile(statement)})
    violations = statement.violations + derived.violations
    if derived.lds_bytes > arch.lds_limit_bytes:
        fact = f"{derived.lds_bytes} bytes of LDS are past the limit of {arch.lds_limit_bytes}"
        violations += (Violation("lds-size", fact),)
    return derived, violations, derived.unsupported


def _tile(statement: Statement) -> dict[str, int]:
    tile = statement.request.tile
    return {"tile_m": tile.tile_m, "tile_n": tile.tile_n, "tile_k": tile.tile_k}


@cache
def _resource_warnings(
    arch: Architecture, acc_words: int, block_size: int, may_be_ck: bool
) -> tuple[Violation, ...]:
    def warnings() -> Iterator[Violation]:
        registers, budget = acc_words // block_size, arch.register_budget(block_size)
        # Only where accumulators have a register file to themselves can they fill it.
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


def _home_of(row: Row, statement: Statement, arch: Architecture, violation: Violation) -> str:
    """Another of the row's architectures whose wave size or instruction satisfies the rule."""
    free_shape = statement.request.tile.instr_m is None and statement.request.tile.instr_n is None
    lacks_32x32 = arch.matrix_instruction != "MFMA"
    if not (violation.excusable or (violation.rule == "k-pack" and free_shape and lacks_32x32)):
        return ""
    for name in row.archs or ARCHITECTURES:
        tuning, violations, _ = _check(statement, ARCHITECTURES[name])
        if tuning is not None and all(other.rule != violation.rule for other in violations):
            return name
    return ""


def _unknown_reason(row: Row) -> str:
    texts = dict.fromkeys(row.values[column] for column in row.unknown)
    if foreign := [text for text in texts if not text.startswith(PLACEHOLDER)]:
        return f"tilework has no counterpart of {', '.join(foreign)}"
    return f"unbound {', '.join(texts)}: bind with --set NAME=VALUE, or a run's bind=NAME=VALUE"
