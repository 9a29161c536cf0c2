"""One instance of a CK template, as it travels from planning to its build."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True, slots=True, kw_only=True)
class CkInstance:
    """Nothing in it depends on the architecture, or on where the checkout lies."""

    # Fully qualified, with CK's names for types: `ck::half_t`, `ck::bhalf_t`, `ck::f8_t`.
    type: str
    # The abstract base class through which CK's users call it, spelled the same way.
    interface: str
    # The `#define` and `#include` lines after which `type` compiles.
    preamble: str
    # The source that instantiates it, relative to the checkout. Empty for a row of a user's table.
    file: str = ""

    @property
    def template(self) -> str:
        return template_name(self.type)

    @property
    def interface_name(self) -> str:
        return template_name(self.interface)

    def details(self) -> dict[str, str]:
        """For `Recipe.details`."""
        return {name: getattr(self, name) for name in self.__slots__}

    @classmethod
    def from_details(cls, details: Mapping[str, Any]) -> Self:
        return cls(**{name: details[name] for name in cls.__slots__})


def template_name(type_text: str) -> str:
    """`Gemm` for `ck::device::Gemm<...>`."""
    return type_text.partition("<")[0].rpartition("::")[2]
