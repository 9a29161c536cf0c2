"""The two forms in which a back end hands over what it built."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True, kw_only=True)
class KernelFile:
    """What the host library loads as a `Kernel`, for tilework's own checks and problems."""

    name: str
    spec: str
    file: Path


@dataclass(frozen=True, slots=True, kw_only=True)
class Program:
    """A gtest program, which brings its own checks and benchmarks."""

    name: str
    file: Path
    folder: Path  # It runs here.
    cells: Mapping[str, object]
    arguments: Sequence[str] = ()
    pytest: str | None
    # Command lines by device (gpu or emulator), and then by problem name.
    benchmarks: Mapping[str, Mapping[str, Sequence[str]]]


Runnable = KernelFile | Program
