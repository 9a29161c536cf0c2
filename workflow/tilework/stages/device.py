"""Decide, where a job runs, whether its instances go to a card or to the emulator."""

import json
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from tilework.build.compilers import Unavailable
from tilework.build.toolchain import is_nvidia
from tilework.emulator import library
from tilework.model.architectures import ARCHITECTURES
from tilework.runtime.cards import may_have_hip_card
from tilework.stages.job import Job
from tilework.stages.site_setup import site_environment
from tilework.support.digest import digest_of
from tilework.support.locks import locked
from tilework.support.paths import user_cache
from tilework.support.process import run_program

_PROBE_TIMEOUT_S = 120
# Where Slurm confines jobs, each calls its own card 0, and only SLURM_JOB_GPUS tells them apart.
_CARD_SELECTORS = (
    "CUDA_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
    "ROCR_VISIBLE_DEVICES",
    "SLURM_JOB_GPUS",
)


class CannotRun(Exception):
    """None of a job's instances can run; each gets this status and reason."""

    def __init__(self, status: str, reason: str, log: str = "") -> None:
        super().__init__(reason)
        self.verdict = {"status": status, "reason": reason, "log": log}


@dataclass(frozen=True, slots=True)
class Device:
    kind: Literal["gpu", "emulator"]
    card: str
    environment: dict[str, str]


def native_binary(job: Job, name: str) -> Path:
    (built,) = job.results_of("native", name)
    if "path" not in built:
        raise CannotRun(built["status"], built["reason"], built["log"])
    return Path(built["path"])


@contextmanager
def device_for(job: Job, target: str, *, alone: bool = False) -> Iterator[Device]:
    """The device for machine code of `target`. With `alone`, no other job shares the card."""
    with ExitStack() as held:
        try:
            held.enter_context(site_environment(job.order["setup"]))
        except Unavailable as reason:
            raise CannotRun("not_run", str(reason)) from reason
        device = _choose(job, target)
        if device.kind == "gpu":
            held.enter_context(locked(_card_lock(job.arch), shared=not alone))
        yield device


def probe_card(arch: str, environment: dict[str, str]) -> dict[str, Any]:
    """The card that would serve `arch`; raises Unavailable."""
    command = [sys.executable, "-P", "-m", "tilework.runtime.probe", arch]
    probed = run_program(command, timeout_s=_PROBE_TIMEOUT_S, env=environment)
    lines = probed.log.strip().splitlines() or [f"the search for a card {probed.ending}"]
    if not probed.ok:
        raise Unavailable(lines[-1])
    card: dict[str, Any] = json.loads(next(line for line in lines if line.startswith("{")))
    if "emulator" in card["name"].lower():
        raise Unavailable("the HIP runtime in use is the emulator")
    return card


def _choose(job: Job, target: str) -> Device:
    asked, arch = job.order["device"], job.arch
    environment = {**os.environ, "TILEWORK_HOST_LIBRARY": str(native_binary(job, "host"))}
    no_card = f"no {arch} card"
    if target != arch:
        no_card = f"no compiler here builds {arch} itself, and its stand-in runs on no card"
    elif asked == "emulator":
        no_card = "device=emulator was asked for"
    elif is_nvidia(arch) or may_have_hip_card():
        try:
            return Device("gpu", probe_card(arch, environment)["name"], environment)
        except Unavailable as reason:
            no_card = f"no {arch} card ({reason})"
        if job.order["site_has_card"] and "SLURM_JOB_ID" in os.environ:
            place = f"job {os.environ['SLURM_JOB_ID']} on {socket.gethostname()}"
            raise CannotRun("failed", f"wrong card: {place} found {no_card}")

    if asked == "gpu":
        raise CannotRun("not_run", f"{no_card}, and device=gpu rules out the emulator")
    if ARCHITECTURES[arch].emulated_as != target:
        raise CannotRun("not_run", f"{no_card}, and the emulator cannot run {target} code")
    emulator = library.environment(
        target, native_binary(job, "emulator"), job.order["checkers"], threads=job.threads
    )
    if "TILEWORK_EMULATOR_OBJDUMP" not in {**environment, **emulator}:
        raise CannotRun("not_run", f"{no_card}, and no llvm-objdump, which the emulator needs")
    return Device("emulator", "", {**environment, **emulator})


def _card_lock(arch: str) -> Path:
    """The host library takes the first visible card of an architecture, so this names one card."""
    visible = [os.environ.get(selector, "0").split(",")[0] for selector in _CARD_SELECTORS]
    return user_cache() / "locks" / f"card-{digest_of(socket.gethostname(), arch, visible)}"
