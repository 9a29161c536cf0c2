"""What the gtest and pytest jobs share: find the device, check what needs it, record the rest."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tilework.checks import manifest
from tilework.model.instance import instance_from_spec
from tilework.stages.device import CannotRun, Device, device_for
from tilework.stages.job import Job, Outcome
from tilework.stages.verdicts import Verdict, with_case
from tilework.support.digest import digest_bytes, digest_of


@dataclass(frozen=True, slots=True)
class Built:
    name: str
    spec: str
    code_object: Path
    digest: str

    def key(self, job: Job, device: Device) -> str:
        """All that decides what running it gives."""
        return digest_of(self.spec, self.digest, job.order["method"], device.kind, device.card)

    @property
    def intact(self) -> bool:
        try:
            return digest_bytes(self.code_object.read_bytes()) == self.digest
        except FileNotFoundError:
            return False


Checker = Callable[[Job, Device, Sequence[Built]], Iterable[tuple[Built, Verdict]]]


def built_instances(job: Job) -> tuple[list[Built], str]:
    """The instances that the job's builds made, and the architecture of their machine code."""
    shards = [shard for shard in job.results_of("build") if shard["digests"]]
    built = [
        Built(name, record["spec"], Path(record["code_object"]), shard["digests"][name])
        for shard in shards
        for name, record in shard["instances"].items()
        if name in shard["digests"]
    ]
    return built, shards[0]["target"] if shards else job.arch


def write_manifest(instances: Sequence[Built], folder: Path) -> Path:
    path = folder / "manifest.tsv"
    entries = (manifest.Entry(one.code_object, instance_from_spec(one.spec)) for one in instances)
    manifest.write_manifest(path, entries)
    return path


def run_checks(job: Job, checker: Checker) -> Outcome:
    instances, target = built_instances(job)
    if not instances:
        return Outcome(result={"verdicts": {}}, progress=f"{job.arch}: nothing was built")
    result: dict[str, Any] = {}
    try:
        with device_for(job, target) as device:
            verdicts = dict(_verdicts(job, device, instances, checker))
        result |= {"device": device.kind, "card": device.card}
        note = f" on {device.card or 'the emulator'}"
    except CannotRun as obstacle:
        verdicts = {built.name: with_case(built.name, obstacle.verdict) for built in instances}
        note = f": {obstacle}"
    counts = Counter(verdict["status"] for verdict in verdicts.values())
    tally = ", ".join(f"{count} {status}" for status, count in counts.items())
    return Outcome(
        result={**result, "verdicts": verdicts},
        progress=f"{job.arch}: {tally}{note}",
        try_again=set(counts) != {"passed"},
    )


def _verdicts(
    job: Job, device: Device, instances: Sequence[Built], checker: Checker
) -> Iterator[tuple[str, Verdict]]:
    unchecked = []
    for built in instances:
        if not built.intact:
            job.reject_inputs("build")
            reason = "its code object was damaged after the build; the next run rebuilds it"
            damaged = {"status": "failed", "reason": reason, "log": str(built.code_object)}
            yield built.name, with_case(built.name, damaged)
        elif verdict := job.recall(built.name, built.key(job, device)):
            yield built.name, verdict
        else:
            unchecked.append(built)
    for built, verdict in checker(job, device, unchecked):
        if verdict["status"] == "passed":
            job.remember(built.name, built.key(job, device), verdict)
        yield built.name, verdict
