"""The facts about each architecture, read from `workflow/architectures.yaml`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import yaml

from tilework.model.datatypes import DATA_TYPES, DataType
from tilework.support import paths
from tilework.support.cells import folded, nearest_name, quoted
from tilework.support.errors import InputError

# Targets that compilers know and we have no record of.
_OTHER_GPUS = re.compile(
    r"gfx(80[1-5]|810|90[02469c]|926|93[68]|94[01]|950)"
    r"|gfx(101[0-3]|103[0-6]|110[1-3]|115[0-3]|120[01]|125[01])"
    r"|sm_?(5[023]|6[012]|7[025]|8[06-9]|1[0-2][0-3])[af]?"
)


class Instruction(NamedTuple):
    """A matrix instruction with a result of `side` x `side`."""

    side: int
    k_per_lane: int
    lane_groups: int

    @property
    def depth(self) -> int:
        return self.k_per_lane * self.lane_groups


class Registers(NamedTuple):
    file: int
    granule: int
    per_wave: int
    agprs: Literal["separate", "shared", "none"]


class ComputeUnit(NamedTuple):
    simds: int
    waves_per_simd: int
    lds_bytes: int
    lds_granule_bytes: int = 1
    lds_reserved_bytes: int = 0
    max_blocks: int | None = None


class Processor(NamedTuple):
    """An AMD target, as the kernels and the emulator tell it from others."""

    isa: str
    elf_machine: int  # The low byte of a code object's e_flags.
    # What the emulator tells programs that ask, after the largest card.
    compute_units: int
    l2_mib: int


class Card(NamedTuple):
    """A typical card. Peaks that nobody has published are absent."""

    name: str
    compute_units: int
    memory_gb_s: float | None
    peak_tflops: Mapping[str, float]
    # A cache behind the L2, which the runtime does not report.
    infinity_cache_mib: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Architecture:
    name: str
    vendor: Literal["amd", "hygon", "nvidia"]
    matrix_instruction: str
    wave_size: int
    lds_limit_bytes: int
    direct_load: bool
    # The architecture whose machine code the emulator runs for it; None if it needs a card.
    emulated_as: str | None
    # By compute type, the larger shape first.
    instructions: Mapping[str, tuple[Instruction, ...]]
    registers: Registers
    compute_unit: ComputeUnit
    card: Card
    processor: Processor | None = None
    # The architecture that has the same instructions and rules.
    like: str | None = None
    # Whether a direct load can move 16 bytes a lane, as well as 4.
    wide_direct_load: bool = False
    # Those for fp8 that apply MX scales, the larger shape first.
    mx_instructions: tuple[Instruction, ...] = ()
    # The encoding of f8 and bf8.
    fp8: Literal["ocp", "fnuz"] = "ocp"
    # Of its matrix instructions on f16 and bf16.
    inexact_sums: bool = False
    may_flush_subnormals: bool = False

    @property
    def needs_card(self) -> bool:
        return self.emulated_as is None

    def encoded(self, type_name: str) -> DataType:
        """The type that tensors have here: `f8` is `f8_fnuz` on gfx942."""
        is_fnuz = self.fp8 == "fnuz" and DATA_TYPES[type_name].is_fp8
        return DATA_TYPES[type_name.removesuffix("_fnuz") + "_fnuz" * is_fnuz]

    def occupancy(self, vgprs: int, agprs: int, lds_bytes: int, block_size: int) -> int:
        """Waves per SIMD, or 0 if a workgroup does not fit. `vgprs` does not include `agprs`."""
        unit, registers = self.compute_unit, self.registers
        if registers.agprs == "shared" and agprs:
            used = _round_up(vgprs, 4) + agprs
        else:
            used = max(vgprs, agprs, 1)
        waves = min(unit.waves_per_simd, registers.file // _round_up(used, registers.granule))
        block_waves = -(-block_size // self.wave_size)
        blocks = waves * unit.simds // block_waves
        if held_bytes := _round_up(lds_bytes + unit.lds_reserved_bytes, unit.lds_granule_bytes):
            blocks = min(blocks, unit.lds_bytes // held_bytes)
        blocks = min(blocks, unit.max_blocks or blocks)
        return -(-blocks * block_waves // unit.simds)

    def register_budget(self, block_size: int) -> int:
        """The registers a lane can have while a whole workgroup is resident."""
        waves_per_simd = -(-block_size // (self.wave_size * self.compute_unit.simds))
        return min(self.registers.per_wave, self.registers.file // waves_per_simd)


def architecture_names(names: str | Iterable[str]) -> tuple[str, ...]:
    """The architectures in a list such as `gfx90a,gfx1100`, each once. All must be known."""
    found = _names(names)
    _refuse(name for name in found if name not in ARCHITECTURES)
    return found


def target_names(names: str | Iterable[str]) -> tuple[str, ...]:
    """As `split_architectures`, in one list, which may also name only real GPUs that we lack."""
    found = _names(names)
    if not all(map(_OTHER_GPUS.fullmatch, found)):
        split_architectures(found)
    return found


def split_architectures(names: str | Iterable[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A list's known architectures, and the rest. Refuses a typo, or a list with none known."""
    found = _names(names)
    known = tuple(name for name in found if name in ARCHITECTURES)
    unknown = tuple(name for name in found if name not in ARCHITECTURES)
    _refuse(filter(_is_typo, unknown) if known else unknown)
    return known, unknown


def _names(names: str | Iterable[str]) -> tuple[str, ...]:
    text = names if isinstance(names, str) else " ".join(names)
    # Target features, as in gfx90a:xnack-, do not change the architecture.
    words = [word.partition(":")[0] for word in re.findall(r"[^\s,;|]+", text)]
    if not words:
        raise InputError(f"no architecture is named (known: {', '.join(ARCHITECTURES)})")
    return tuple(dict.fromkeys(_SPELLINGS.get(folded(word), word.lower()) for word in words))


def _refuse(unknown: Iterable[str]) -> None:
    for name in unknown:
        raise InputError(
            f"unknown architecture {quoted(name)}; the nearest known one is "
            f"{nearest_name(name, _SPELLINGS)} (known: {', '.join(ARCHITECTURES)})"
        )


def _is_typo(name: str) -> bool:
    """One character added, dropped, changed or moved, and no real GPU's name."""

    def variants(word: str) -> set[str]:
        return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}

    own = variants(folded(name)[:20])
    return not _OTHER_GPUS.fullmatch(name) and any(own & variants(one) for one in _SPELLINGS)


def _round_up(number: int, step: int) -> int:
    return -(-number // step) * step


def _instructions(shapes: Mapping[int, list[int]]) -> tuple[Instruction, ...]:
    return tuple(Instruction(side, *lanes) for side, lanes in shapes.items())


def _architecture(name: str, record: dict[str, Any]) -> Architecture:
    nested: dict[str, Any] = {
        "instructions": {
            dtype: _instructions(shapes) for dtype, shapes in record["instructions"].items()
        },
        "mx_instructions": _instructions(record.get("mx_instructions", {})),
        "registers": Registers(**record["registers"]),
        "compute_unit": ComputeUnit(**record["compute_unit"]),
        "card": Card(**record["card"]),
    }
    if "processor" in record:
        nested["processor"] = Processor(**record["processor"])
    return Architecture(name=name, **(record | nested))


def _load() -> dict[str, Architecture]:
    text = (paths.WORKFLOW / "architectures.yaml").read_text(encoding="utf-8")
    records = yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return {
        name: _architecture(name, records.get(record.get("like"), {}) | record)
        for name, record in records.items()
    }


ARCHITECTURES: Mapping[str, Architecture] = _load()
# What "all" means where each would be listed: a close relative would only repeat its model.
DISTINCT_ARCHITECTURES = tuple(name for name, arch in ARCHITECTURES.items() if not arch.like)
_SPELLINGS = {folded(name): name for name in ARCHITECTURES} | {"sm90a": "sm_90"}
