"""Where instances run: a card or the emulator, and the environment that selects it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class Testbed:
    __test__ = False  # Or pytest would collect it.

    arch: str
    device: Literal["gpu", "emulator"]
    card: str = ""
    environment: Mapping[str, str]
    # The emulator's library, if that is the device.
    emulator: Path | None = None
    checkers: bool = True

    def environment_for_tests(self) -> dict[str, str]:
        """A filter or shard that the user set for other tests would let part of a check pass."""
        variables = self.environment.items()
        return {
            name: text for name, text in variables if not name.startswith(("GTEST_", "PYTEST_"))
        }
