"""The public path of `tilework.model.architectures`."""

from tilework.model.architectures import (
    ARCHITECTURES,
    Architecture,
    Card,
    ComputeUnit,
    Instruction,
    Registers,
    architecture_names,
)

__all__ = [
    "ARCHITECTURES",
    "Architecture",
    "Card",
    "ComputeUnit",
    "Instruction",
    "Registers",
    "architecture_names",
]
