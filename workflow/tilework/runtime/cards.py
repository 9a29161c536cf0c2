"""Which cards this machine has, and a turn on one of them."""

import json
import os
import random
import shutil
import socket
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tilework.support.locks import BusyError, locked
from tilework.support.paths import user_cache
from tilework.support.process import run_program

# AMD's driver and Hygon's both describe their cards here.
KFD_NODES = Path("/sys/class/kfd/kfd/topology/nodes")
_AMD_DEVICE_FILES = (Path("/dev/kfd"), Path("/dev/dxg"))
_PROBE_TIMEOUT_S = 120
_RETRY_AFTER_S = 0.2


class NoCard(Exception):
    """No card here runs the architecture."""


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    # Confined jobs each call their own card 0, and only this tells them apart.
    bus_id: str
    # The variables to add so that a process sees this card alone.
    environment: Mapping[str, str]

    @property
    def lock(self) -> Path:
        return user_cache() / "locks" / f"card-{socket.gethostname()}-{self.bus_id.lower()}"


def find_cards(arch: str, environment: Mapping[str, str]) -> list[Card]:
    """The cards of `arch` that a process with this environment can use. Raises NoCard."""
    command = [sys.executable, "-P", "-m", "tilework.runtime.probe", arch]
    probed = run_program(command, timeout_s=_PROBE_TIMEOUT_S, env=environment)
    lines = probed.log.strip().splitlines() or [f"the search for a card {probed.ending}"]
    if not probed.ok:
        raise NoCard(lines[-1])
    found = json.loads(next(line for line in lines if line.startswith("{")))
    if "emulator" in found["name"].lower():
        raise NoCard("the HIP runtime in use is the emulator")
    return [
        Card(card["name"], card["bus_id"], selecting(arch, number, environment))
        for number, card in enumerate(found["cards"])
        if card["arch"] == arch
    ]


def selecting(arch: str, number: int, environment: Mapping[str, str]) -> dict[str, str]:
    """Narrows the visible cards to the one that the runtime now knows by `number`."""
    variables = ["CUDA_VISIBLE_DEVICES"]
    if not arch.startswith("sm_"):
        # HIP reads CUDA's variable where its own is not set. Both count within ROCR's choice.
        variables.insert(0, "HIP_VISIBLE_DEVICES")
    visible = next(filter(None, map(environment.get, variables)), None)
    return dict.fromkeys(variables, visible.split(",")[number].strip() if visible else str(number))


@contextmanager
def hold_card(cards: Sequence[Card], *, alone: bool) -> Iterator[Card]:
    """Waits for any of the cards. Checks share one; a benchmark needs it `alone`."""
    with ExitStack() as held:
        while True:
            for card in random.sample(cards, len(cards)):
                try:
                    held.enter_context(locked(card.lock, shared=not alone, wait=len(cards) == 1))
                except BusyError:
                    continue
                yield card
                return
            time.sleep(_RETRY_AFTER_S)


def present_cards() -> list[str]:
    """The architecture of each card, known to tilework or not, without loading a runtime."""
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
