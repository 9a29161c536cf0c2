"""Run a few instances on a card and on the emulator, and record where the two differ.

Each run is a process of its own, `python -m tilework.deployment.self_test SPEC FILE RESULT`:
the environment chooses the runtime, and a fault spoils it.
"""

import json
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilework.build.compilers import Unavailable
from tilework.build.native import host_library
from tilework.checks.outcomes import last_words
from tilework.checks.problems import random_problems
from tilework.checks.random_check import Mismatch, check_random, run_on_random_data
from tilework.emulator import library
from tilework.inspection.api import load_rows, resolve
from tilework.inspection.building import build_instance
from tilework.model.architectures import ARCHITECTURES
from tilework.model.instance import Instance, instance_from_spec
from tilework.results.provenance import current_provenance
from tilework.runtime.cards import find_cards, hold_card
from tilework.runtime.host import Device
from tilework.support import paths
from tilework.support.outputs import Mark
from tilework.support.process import run_program
from tilework.support.scratch import scratch_folder

_FORMAT = "tilework-self-test"
MARK = Mark.json("a self-test", _FORMAT)
_TIMEOUT_S = 300

Environment = Mapping[str, str]
Values = NDArray[np.float64]


@dataclass(frozen=True, slots=True, kw_only=True)
class Comparison:
    arch: str
    card: str
    instance: str
    problem: str
    compiler: str
    # Against float64: `passed`, or what went wrong.
    on_card: str
    on_emulator: str
    # Between the two outputs, bit for bit. Empty where they agree, or one is missing.
    difference: str = ""

    @property
    def failed(self) -> bool:
        return self.on_card != "passed"


def short_set(arch: str) -> list[Instance]:
    """One shipped instance for each family and type of the quick tier."""
    chosen: dict[tuple[str, str], Instance] = {}
    for row in load_rows([paths.INSTANCE_TABLES]):
        instance = None if row.tier == "full" else resolve(row, arch).instance
        # Atomic sums come out in any order, on one card too.
        if instance and (instance.split_k == 1 or instance.two_stage):
            chosen.setdefault((instance.family, instance.a_type), instance)
    return list(chosen.values())


def self_test(arch: str, threads: int) -> Iterator[Comparison]:
    """Raises NoCard, Unavailable or NativeBuildError."""
    environment = {**os.environ, "TILEWORK_HOST_LIBRARY": str(host_library(threads=threads))}
    emulator = None
    if ARCHITECTURES[arch].emulated_as == arch:
        emulator = environment | library.environment(arch, library.emulator_library(threads))
        emulator["TILEWORK_EMULATOR_CARD_ARITHMETIC"] = "1"
    with hold_card(find_cards(arch, environment), alone=False) as card:
        for instance in short_set(arch):
            yield compare(instance, card.name, {**environment, **card.environment}, emulator)


def compare(
    instance: Instance, card_name: str, card: Environment, emulator: Environment | None
) -> Comparison:
    build = build_instance(instance)
    if build.code_object is None:
        raise Unavailable(f"{build.compiler} cannot build {instance.name}: {build.reason}")
    on_card, found = _run(instance, build.code_object, card)
    on_emulator, emulated = f"not run: the emulator does not run {instance.arch}", None
    if emulator:
        on_emulator, emulated = _run(instance, build.code_object, emulator)
    return Comparison(
        arch=instance.arch,
        card=card_name,
        instance=instance.name,
        problem=_problem_for(instance),
        compiler=build.compiler,
        on_card=on_card,
        on_emulator=on_emulator,
        difference="" if found is None or emulated is None else _difference(found, emulated),
    )


def as_json(comparisons: Sequence[Comparison]) -> str:
    provenance = current_provenance(paths.ROOT)
    record: dict[str, Any] = {
        "format": _FORMAT,
        "created": provenance.created,
        "commit": provenance.commit,
        "comparisons": list(map(asdict, comparisons)),
    }
    return json.dumps(record, indent=1) + "\n"


def _problem_for(instance: Instance) -> str:
    return random_problems(instance)[0]


def _run(instance: Instance, file: Path, environment: Environment) -> tuple[str, Values | None]:
    with scratch_folder(paths.user_cache() / "scratch") as folder:
        result = folder / "result.npz"
        command = [sys.executable, "-P", "-m", __name__, instance.spec(), str(file), str(result)]
        finished = run_program(command, timeout_s=_TIMEOUT_S, env=environment)
        if not finished.ok:
            return f"the run {finished.ending}: {last_words(finished.log)}", None
        with np.load(result) as saved:
            return str(saved["verdict"]), saved["values"]


def _difference(found: Values, emulated: Values) -> str:
    [places] = np.nonzero(found.view(np.uint64) != emulated.view(np.uint64))
    if not places.size:
        return ""
    at = places[abs(found[places] - emulated[places]).argmax()]
    return (
        f"{places.size} of {found.size} elements differ; element {at} differs most, "
        f"and is {found[at]:.17g} on the card and {emulated[at]:.17g} on the emulator"
    )


def _run_here(spec: str, file: str, result: str) -> None:
    instance = instance_from_spec(spec)
    kernel, problem = Device(instance.arch).load(instance, file), _problem_for(instance)
    verdict = "passed"
    try:
        check_random(kernel, problem)
    except Mismatch as mismatch:
        verdict = str(mismatch).partition("\n")[0]
    buffers = run_on_random_data(kernel, problem).values()
    outputs = [each.download().ravel() for each in buffers if each.tensor.role == "output"]
    np.savez(result, verdict=verdict, values=np.concatenate(outputs).astype(np.float64))


if __name__ == "__main__":
    _run_here(*sys.argv[1:])
