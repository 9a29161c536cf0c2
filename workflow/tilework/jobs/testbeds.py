"""Decide, where a job runs, whether its instances go to a card or to the emulator."""

import os
import socket
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tilework.build.compilers import Unavailable
from tilework.build.toolchain import is_nvidia
from tilework.emulator import library
from tilework.jobs.job import Job
from tilework.jobs.orders import Binary, NativeResult, Placement
from tilework.jobs.site_setup import site_environment
from tilework.model.architectures import ARCHITECTURES
from tilework.results.records import Status
from tilework.runtime.cards import Card, NoCard, find_cards, hold_card, may_have_hip_card
from tilework.runtime.testbed import Testbed
from tilework.support.footprint import file_state

_STEERING_VARIABLES = ("TILEWORK_EMULATOR_", "TILEWORK_HIP_", "TILEWORK_CUDA_", "LD_PRELOAD")


class CannotRun(Exception):
    """None of a job's instances can run; each gets this status and reason."""

    def __init__(self, status: Status, reason: str, log: str = "") -> None:
        super().__init__(reason)
        self.status = status
        self.log = log


def native_binary(job: Job, name: Binary) -> Path:
    (built,) = job.results("native", NativeResult, name)
    if built.file is None:
        raise CannotRun(built.status, built.reason, built.log)
    return built.file


def runtime_steering(environment: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    """The variables that steer the runtime and its checkers, each with the file that it names."""
    return {
        name: (value, file_state(value))
        for name, value in environment.items()
        if name.startswith(_STEERING_VARIABLES) and name != "TILEWORK_EMULATOR_THREADS"
    }


@contextmanager
def testbed_for(
    job: Job, placement: Placement, machine: str, *, alone: bool = False
) -> Iterator[Testbed]:
    """For machine code of that architecture. With `alone`, no other job shares the card."""
    with ExitStack() as held:
        try:
            held.enter_context(site_environment(placement.setup))
        except Unavailable as reason:
            raise CannotRun("not_run", str(reason)) from reason
        environment = {**os.environ, "TILEWORK_HOST_LIBRARY": str(native_binary(job, "host"))}
        try:
            cards = _cards(job.arch, placement, machine, environment)
        except NoCard as reason:
            testbed = _emulator(job, placement, machine, environment, str(reason))
        else:
            card = held.enter_context(hold_card(cards, alone=alone))
            environment |= card.environment
            testbed = Testbed(arch=job.arch, device="gpu", card=card.name, environment=environment)
        yield testbed


def _cards(
    arch: str, placement: Placement, machine: str, environment: Mapping[str, str]
) -> list[Card]:
    if machine != arch:
        raise NoCard(f"no compiler here builds {arch} itself, and its stand-in runs on no card")
    if placement.device == "emulator":
        raise NoCard("device=emulator was asked for")
    if not (is_nvidia(arch) or may_have_hip_card()):
        raise NoCard(f"no {arch} card")
    try:
        return find_cards(arch, environment)
    except NoCard as reason:
        no_card = f"no {arch} card ({reason})"
    if placement.site_has_card and "SLURM_JOB_ID" in os.environ:
        place = f"job {os.environ['SLURM_JOB_ID']} on {socket.gethostname()}"
        raise CannotRun("failed", f"wrong card: {place} found {no_card}")
    raise NoCard(no_card)


def _emulator(
    job: Job, placement: Placement, machine: str, environment: dict[str, str], no_card: str
) -> Testbed:
    if placement.device == "gpu":
        raise CannotRun("not_run", f"{no_card}, and device=gpu rules out the emulator")
    if ARCHITECTURES[job.arch].emulated_as != machine:
        raise CannotRun("not_run", f"{no_card}, and the emulator cannot run {machine} code")
    emulator = native_binary(job, "emulator")
    environment |= library.environment(machine, emulator, placement.checkers, threads=job.threads)
    if "TILEWORK_EMULATOR_OBJDUMP" not in environment:
        raise CannotRun("not_run", f"{no_card}, and no llvm-objdump, which the emulator needs")
    return Testbed(
        arch=job.arch,
        device="emulator",
        environment=environment,
        emulator=emulator,
        checkers=placement.checkers,
    )
