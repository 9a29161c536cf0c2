"""Run a step of a build, unless the cache holds its result and all that it read is unchanged."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tilework.build.cache import Entry, ObjectCache
from tilework.build.command import Command
from tilework.build.sandbox import Sandbox, open_sandbox
from tilework.support.digest import digest_of
from tilework.support.footprint import Footprint, Snapshot


@dataclass(frozen=True, slots=True)
class Outputs:
    files: Sequence[str]  # In the sandbox. The first is the product.
    facts: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Product:
    """A file in the cache. Its log and cost are those of the time that it was built."""

    file: Path
    digest: str
    log: str
    cpu_s: float
    peak_mb: float
    facts: Mapping[str, Any]
    cached: bool
    # The same files: by the compiler's names for them, and by their absolute paths.
    reads: Footprint
    footprint: Footprint


def produce(
    command: Command,
    what: object,
    step: Callable[[Sandbox], Outputs],
    snapshot: Snapshot | None = None,
) -> Product:
    """`what` stands for all that steers the step besides the command. No failure is cached."""
    cache, key = ObjectCache(), digest_of(command.identity, what)
    if entry := find_entry(command, key, snapshot):
        return _product(command, entry, cached=True)
    with cache.building(key):
        if entry := find_entry(command, key, snapshot):
            return _product(command, entry, cached=True)
        with open_sandbox(command) as sandbox:
            outputs, spent = step(sandbox), sandbox.spent
            cost = {"cpu_s": round(spent.cpu_s, 3), "peak_mb": round(spent.peak_mb, 1)}
            facts = {**outputs.facts, **cost, "log": spent.log}
            files = [sandbox.folder / name for name in outputs.files]
            entry = cache.store(key, files, facts, sandbox.reads.finish())
    return _product(command, entry, cached=False)


def find_entry(command: Command, key: str, snapshot: Snapshot | None = None) -> Entry | None:
    """The key's entry whose footprint holds here, and which the command may use."""
    if command.rebuild:
        return None
    files = snapshot or Snapshot()
    return ObjectCache().fetch(key, lambda entry: files.holds(command.located(entry.reads)))


def _product(command: Command, entry: Entry, *, cached: bool) -> Product:
    name, digest = next(iter(entry.digests.items()), ("", ""))
    return Product(
        file=entry.folder / name,
        digest=digest,
        log=entry.facts["log"],
        cpu_s=entry.facts["cpu_s"],
        peak_mb=entry.facts["peak_mb"],
        facts=entry.facts,
        cached=cached,
        reads=entry.reads,
        footprint=command.located(entry.reads),
    )
