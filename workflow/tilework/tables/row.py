"""One instance as a table states it, before any default is derived."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tilework.model.families import CONV_FAMILIES
from tilework.support.cells import Value, cell_text
from tilework.tables.columns import BOOKKEEPING, PARAMETERS

PLACEHOLDER = "$"
FOREIGN = "ck:"

# With 48 bits, the million rows of the largest sweep collide about once in 500 sweeps, and then
# only if the readable part is the same too.
_HASH_DIGITS = 12


@dataclass(eq=False)
class Row:
    # The stated parameters by column. A placeholder or a `ck:` name stays as its text.
    values: Mapping[str, Any]
    file: str
    line: int
    # Empty for every architecture.
    archs: tuple[str, ...] = ()
    # Empty for both tiers.
    tier: str = ""
    template: str = ""
    condition: str = ""
    ck_extra: str = ""
    source: str = ""
    note: str = ""
    # One of several combinations that its line stands for.
    swept: bool = False
    # The columns that hold a placeholder or a `ck:` name.
    unknown: tuple[str, ...] = ()
    # The CK source that instantiates the row, relative to the checkout.
    instance_file: str = ""

    @property
    def family(self) -> str:
        return str(self.values["family"])

    @cached_property
    def name(self) -> str:
        """Letters, digits and underscores. Stored results refer to it, so it must never change."""
        stated = "\n".join(f"{key}={cell_text(self.values[key])}" for key in sorted(self.values))
        digest = hashlib.sha256(stated.encode()).hexdigest()[:_HASH_DIGITS]
        return "_".join((*self._readable_words(), digest))

    def is_for(self, arch: str) -> bool:
        return not self.archs or arch in self.archs

    def in_tier(self, tier: str) -> bool:
        """The full tier holds every row, and the quick one those not marked `full`."""
        return tier == "full" or self.tier != "full"

    def known_values(self) -> Mapping[str, Value]:
        if not self.unknown:
            return self.values
        return {key: value for key, value in self.values.items() if key not in self.unknown}

    def cells(self) -> dict[str, str]:
        """What the row states, in canonical spelling and column order."""
        cells = {key: cell_text(self.values[key]) for key in PARAMETERS if key in self.values}
        for key in BOOKKEEPING:
            if text := " ".join(self.archs) if key == "archs" else getattr(self, key):
                cells[key] = text
        return cells

    def _readable_words(self) -> list[str]:
        known: Mapping[str, Any] = self.known_values()
        words = [self.family, known.get("a_type")]
        if self.family in CONV_FAMILIES:
            words.append(f"{known['spatial_dims']}d" if "spatial_dims" in known else None)
            words.append(known.get("conv_layout"))
        elif self.family != "epilogue" and "a_layout" in known and "b_layout" in known:
            words.append(known["a_layout"][0] + known["b_layout"][0])
        tile = [str(known[key]) for key in ("tile_m", "tile_n", "tile_k") if key in known]
        words.append("x".join(tile))
        return [word for word in words if word]
