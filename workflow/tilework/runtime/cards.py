"""Which cards this machine has, found without building or loading anything."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from tilework.support.process import run_program

# AMD's driver and Hygon's both describe their cards here.
KFD_NODES = Path("/sys/class/kfd/kfd/topology/nodes")
_AMD_DEVICE_FILES = (Path("/dev/kfd"), Path("/dev/dxg"))


def present_cards() -> list[str]:
    """The architecture of each card, known to tilework or not."""
    return [*amd_cards(), *_nvidia_cards()]


def may_have_hip_card() -> bool:
    """False only where it is certain that loading a HIP runtime would find nothing."""
    return "TILEWORK_HIP_LIBRARY" in os.environ or any(p.exists() for p in _AMD_DEVICE_FILES)


def amd_cards(nodes: Path = KFD_NODES) -> list[str]:
    cards = []
    for properties in sorted(nodes.glob("*/properties")):
        # A card that belongs to another job cannot be read.
        with suppress(OSError, ValueError):
            facts = dict(line.split()[:2] for line in properties.read_text().splitlines())
            if version := int(facts.get("gfx_target_version", 0)):
                cards.append(f"gfx{version // 10000}{version // 100 % 100:x}{version % 100:x}")
    return cards


def _nvidia_cards() -> list[str]:
    if not shutil.which("nvidia-smi"):
        return []
    query = ["nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader"]
    listed = run_program(query, timeout_s=30)
    return [f"sm_{word.replace('.', '')}" for word in listed.log.split()] if listed.ok else []
