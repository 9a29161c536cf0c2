"""All that can be said of a row without building it. Invalid rows are described too."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from tilework.backends.common.resolution import Resolution, Status
from tilework.backends.engines import resolve
from tilework.inspection.traits import Traits, reflected, traits_of
from tilework.model.architectures import ARCHITECTURES, DISTINCT_ARCHITECTURES, architecture_names
from tilework.tables.columns import PARAMETERS
from tilework.tables.row import Row


@dataclass(frozen=True)
class OnArchitecture:
    """What follows from a row on one architecture; None where that cannot be known."""

    status: Status
    reason: str
    waves: int | None = None
    lds_bytes: int | None = None
    # 32-bit registers of each lane.
    accumulator_registers: int | None = None
    # Waves per SIMD if the accumulators were the only registers; a build can only have fewer.
    occupancy_bound: int | None = None


@dataclass(frozen=True)
class Description:
    name: str
    family: str
    file: str
    line: int
    source: str
    template: str
    # The architecture whose defaults fill `parameters` and `traits`.
    derived_for: str
    parameters: dict[str, Any]
    traits: Traits
    notes: list[str]
    architectures: dict[str, OnArchitecture]

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)


def describe(row: Row, archs: Sequence[str] | None = None) -> Description:
    """Describes `row` on those of `archs` (by default all) that it is for."""
    asked = architecture_names(archs or DISTINCT_ARCHITECTURES)
    resolutions = [resolve(row, arch) for arch in [*filter(row.is_for, asked)] or asked]
    main = min(resolutions, key=lambda one: ("valid", "invalid", "unsupported").index(one.status))
    values = main.values()
    parameters = {column: values[column] for column in PARAMETERS if column in values}
    as_ck_sees_it, notes = reflected(parameters, row.template)
    return Description(
        *(row.name, row.family, row.file, row.line, row.source, row.template),
        derived_for=main.arch,
        parameters=parameters,
        traits=traits_of(as_ck_sees_it),
        notes=notes,
        architectures={one.arch: _on_architecture(one) for one in resolutions},
    )


def describe_all(rows: Iterable[Row], archs: Sequence[str] | None = None) -> Iterator[Description]:
    """Leaves out the combinations of sweeps that are valid nowhere."""
    for row in rows:
        description = describe(row, archs)
        statuses = {one.status for one in description.architectures.values()}
        if not (row.swept and "invalid" in statuses and "valid" not in statuses):
            yield description


def _on_architecture(resolution: Resolution) -> OnArchitecture:
    status, reason, lds_bytes = resolution.status, resolution.reason, resolution.lds_bytes
    if lds_bytes is None:
        return OnArchitecture(status, reason)
    arch, values = ARCHITECTURES[resolution.arch], resolution.values()
    block_size = values["block_size"]
    words = resolution.accumulator_words
    registers = None if words is None else words // arch.wave_size
    bound = arch.occupancy(registers or 0, 0, lds_bytes, block_size)
    waves = -(-block_size // arch.wave_size)
    return OnArchitecture(status, reason, waves, lds_bytes, registers, bound)
