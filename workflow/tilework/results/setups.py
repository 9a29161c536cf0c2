"""Where a result was obtained. Figures from two setups are never compared as equals."""

from functools import cache
from typing import Literal, NamedTuple

from tilework.results.records import BenchmarkRecord, InstanceRecord

# Empty where nothing ran.
Basis = Literal["measured", "counted", "built", ""]


class Setup(NamedTuple):
    arch: str
    device: str
    card: str
    stand_in: bool

    @property
    def basis(self) -> Basis:
        if self.device == "gpu":
            return "measured"
        return "counted" if self.device == "emulator" else ""

    @property
    def place(self) -> str:
        if self.device == "gpu":
            return self.card or "an unnamed card"
        return "the emulator" if self.device == "emulator" else "no device"

    @property
    def target(self) -> str:
        return f"{self.arch} stand-in" if self.stand_in else self.arch

    def __str__(self) -> str:
        return f"{self.target} on {self.place}"


def setup_of(record: InstanceRecord | BenchmarkRecord) -> Setup:
    return _setup(record.arch, record.device, record.card, record.stand_in)


def identity(record: BenchmarkRecord) -> tuple[str, str, Setup, str]:
    """A results folder holds one benchmark for each."""
    return record.instance, record.problem, setup_of(record), record.compiler


@cache
def _setup(arch: str, device: str, card: str, stand_in: bool) -> Setup:
    return Setup(arch, device, card if device == "gpu" else "", stand_in)
