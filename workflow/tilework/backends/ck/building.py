"""Build instances of CK's templates, several to a unit, and cache each by its own content."""

from collections import defaultdict, deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from tilework.backends.ck.instance import CkInstance
from tilework.backends.ck.interfaces import unit_source
from tilework.backends.ck.linking import LIBRARY, OWN_FLAGS, Linker
from tilework.backends.ck.passes import Definition, Passes
from tilework.backends.ck.toolchain import CHECKOUT, ck_command
from tilework.backends.ck.unit_size import MOST_SIBLINGS, UnitSize, sibling_key, unrolled_work
from tilework.backends.common.ck_flags import ck_toolchain
from tilework.backends.common.compile_commands import database_places
from tilework.backends.protocol import Built, Recipe, Target
from tilework.build.cache import Entry, ObjectCache
from tilework.build.command import Command
from tilework.build.failures import BuildError
from tilework.build.products import find_entry
from tilework.build.resources import Resources, combined
from tilework.build.sandbox import Sandbox, open_sandbox
from tilework.model.architectures import ARCHITECTURES
from tilework.support.digest import digest_of
from tilework.support.footprint import UNKNOWN, Footprint, Snapshot, file_state, merged, observe


class Source(NamedTuple):
    """The C++ of one instance. All of it can be reached from the function `symbol`."""

    headers: str
    symbol: str
    definition: str
    siblings: str = ""


# Sets of siblings.
_Unit = Sequence[Sequence[Source]]


class _Setting(NamedTuple):
    arch: str
    linker: Linker
    # The files that the command is made from.
    configuration: Footprint


def batch_of(instance: CkInstance) -> str:
    """Instances of one batch can share a unit; the headers of different ones may clash."""
    return digest_of(instance.preamble, instance.interface_name)


def build_instances(recipes: Sequence[Recipe], target: Target, threads: int = 1) -> list[Built]:
    """One for each recipe, in their order; raises Unavailable."""
    setting = _setting_of(target)
    command_for = cache(lambda file: ck_command(target, file))
    commands: dict[str, Command] = {}
    groups: dict[tuple[str, str], dict[str, Source]] = defaultdict(dict)
    for recipe in sorted(recipes, key=lambda each: -unrolled_work(each.spec)):
        command, source = command_for(recipe.details["file"]), _source_of(recipe)
        commands[command.identity] = command
        groups[command.identity, source.headers][recipe.name] = source
    built: dict[str, Built] = {}
    for (identity, _), members in groups.items():
        sources = list(dict.fromkeys(members.values()))
        results = _build_group(commands[identity], sources, setting, threads)
        built |= {name: replace(results[source], name=name) for name, source in members.items()}
    return [built[recipe.name] for recipe in recipes]


def _source_of(recipe: Recipe) -> Source:
    instance = CkInstance.from_details(recipe.details)
    if adapted := unit_source(recipe):
        source = Source(
            f"{instance.preamble}\n{adapted.header}", adapted.symbol, adapted.definition
        )
    else:
        source = bare_source(instance)
    return source._replace(siblings=sibling_key(instance))


def bare_source(instance: CkInstance) -> Source:
    """Without an adapter it cannot run, but its virtual functions instantiate its kernels."""
    symbol = f"tilework_ck_{digest_of(instance.type)}"
    signature = f'extern "C" __attribute__((visibility("default"))) void* {symbol}()'
    return Source(instance.preamble, symbol, f"{signature} {{ return new {instance.type}(); }}")


def _setting_of(target: Target) -> _Setting:
    assert target.ck
    databases = database_places(target.ck_configured or target.ck)
    files = [*target.ck.glob("include/ck/*.h.in"), *databases]
    linker = Linker.beside(ck_toolchain(target).clang)
    return _Setting(target.arch, linker, observe(file.absolute() for file in files))


def _build_group(
    command: Command, sources: Sequence[Source], setting: _Setting, threads: int
) -> dict[Source, Built]:
    with open_sandbox(command) as shared:
        group = _Group(shared, sources[0].headers, setting)
        try:
            return group.build(sources, threads)
        except BuildError as failure:
            if len(sources) == 1 or not group.has_sound_headers():
                return dict.fromkeys(sources, group.failed(failure))
    # An instance's own text does not get through the preprocessor.
    alone = (_build_group(command, [source], setting, 1) for source in sources)
    return {source: built for each in alone for source, built in each.items()}


def _sibling_sets(sources: Sequence[Source]) -> list[Sequence[Source]]:
    by_key = defaultdict(list)
    for source in sources:
        by_key[source.siblings].append(source)
    return [
        siblings[start : start + MOST_SIBLINGS]
        for siblings in by_key.values()
        for start in range(0, len(siblings), MOST_SIBLINGS)
    ]


class _Group:
    """Instances with the same headers and flags."""

    def __init__(self, shared: Sandbox, headers: str, setting: _Setting) -> None:
        self._shared = shared
        self._command = shared.command
        self._passes = Passes(shared, headers)
        self._arch, self._linker, self._configuration = setting
        self._definitions: dict[Source, Definition] = {}
        self._footprints: dict[str, Footprint] = {}
        self._headers_read = UNKNOWN
        self._cache = ObjectCache()
        self._unit_size = UnitSize(digest_of("CK sibling memory", self._command.identity, headers))

    def build(self, sources: Sequence[Source], threads: int) -> dict[Source, Built]:
        """Raises BuildError only if the preprocessor fails."""
        definitions = self._passes.preprocess([source.definition for source in sources])
        self._definitions = dict(zip(sources, definitions, strict=True))
        self._headers_read = merged([self._passes.footprint(), self._configuration])
        # Two revisions that differ only in comments would otherwise be compiled side by side.
        with self._cache.building(digest_of(sorted(map(self._key, sources)))):
            snapshot = Snapshot()
            built = {each: found for each in sources if (found := self._cached(each, snapshot))}
            missing = _sibling_sets([each for each in sources if each not in built])
            return built | self._build_units(missing, threads)

    def has_sound_headers(self) -> bool:
        try:
            self._passes.preprocess([])
        except BuildError:
            return False
        return True

    def failed(self, failure: BuildError) -> Built:
        return self._built(
            reason=self._readable(str(failure)),
            log=self._readable(failure.log),
            compile_cpu_s=round(failure.finished.cpu_s, 3),
            footprint=UNKNOWN,
        )

    def _build_units(self, sets: _Unit, threads: int = 1) -> dict[Source, Built]:
        built: dict[Source, Built] = {}
        waiting = deque(sets)
        with ThreadPoolExecutor(threads) as pool:
            while units := self._unit_size.take_units(waiting, threads):
                if waiting or len(units) > 1:
                    self._passes.precompile()
                for results in pool.map(self._build_unit, units):
                    built |= results
        return built

    def _build_unit(self, sets: _Unit) -> dict[Source, Built]:
        sources = [source for siblings in sets for source in siblings]
        try:
            return self._compile(sources, len(sets))
        except BuildError as failure:
            if len(sources) == 1:
                return {sources[0]: self.failed(failure)}
            if failure.finished.returncode < 0:  # It may only have been too large.
                self._unit_size.note_stopped(len(sets))
                half = len(sources) // 2
                return self._build_units(sets if sets[1:] else [sources[:half], sources[half:]])
        self._passes.precompile()  # The error may be any one's.
        return {source: self._build_unit([[source]])[source] for source in sources}

    def _compile(self, unit: Sequence[Source], sets: int) -> dict[Source, Built]:
        timeout_s = self._command.timeout_s * len(unit)
        with open_sandbox(replace(self._command, timeout_s=timeout_s)) as sandbox:
            self._passes.compile(sandbox, [self._definitions[source] for source in unit])
            self._unit_size.note_built(sets, sandbox.spent.peak_mb)
            facts = self._linker.link(sandbox, [source.symbol for source in unit])
            key = digest_of("CK unit", file_state(sandbox.folder / LIBRARY))
            library = self._cache.store(key, [sandbox.folder / LIBRARY], {})
            reads = merged([sandbox.reads.finish(), self._passes.tools()])
        # The compiler read the headers again, and may have seen others than the key stands for.
        is_sound = UNKNOWN not in (self._headers_read, self._passes.footprint())
        cost = {"cpu_s": round(sandbox.spent.cpu_s / len(unit), 3), "log": sandbox.spent.log}
        built = {}
        for source, own in zip(unit, facts, strict=True):
            record = {**own, **cost, "unit": key}
            entry = self._cache.store(self._key(source), [], record, reads if is_sound else UNKNOWN)
            built[source] = self._from_entries(entry, library, cached=False)
        return built

    def _cached(self, source: Source, snapshot: Snapshot) -> Built | None:
        entry = find_entry(self._command, self._key(source), snapshot)
        library = entry and self._cache.fetch(entry.facts["unit"])
        return self._from_entries(entry, library, cached=True) if entry and library else None

    def _key(self, source: Source) -> str:
        text = self._definitions[source].digest
        return digest_of("CK instance", self._command.identity, OWN_FLAGS, text)

    def _from_entries(self, entry: Entry, library: Entry, *, cached: bool) -> Built:
        facts, shared_key = entry.facts, digest_of(entry.reads)
        if shared_key not in self._footprints:  # Thousands of files, so instances share one.
            own = self._command.located(entry.reads)
            self._footprints[shared_key] = merged([self._headers_read, own])
        kernels = [(Resources(**each), block_size) for each, block_size in facts["needs"]]
        occupancy = ARCHITECTURES[self._arch].occupancy
        return self._built(
            log=self._readable(facts["log"]),
            compile_cpu_s=facts["cpu_s"],
            cached=cached,
            file=library.folder / LIBRARY,
            file_digest=library.digests[LIBRARY],
            device_digest=facts["device_digest"],
            host_digest=facts["host_digest"],
            kernels=facts["kernels"],
            resources=combined([each for each, _ in kernels]),
            # The metadata's VGPR count covers the AGPRs already.
            occupancy=min(
                (occupancy(r.vgprs, 0, r.lds_bytes, n) for r, n in kernels), default=None
            ),
            footprint=self._footprints[shared_key],
        )

    def _built(self, **fields: Any) -> Built:
        compiler, flags = self._command.compiler.label, self._command.flags
        flags = tuple(map(self._command.portable, flags))
        return Built(name="", compiler=compiler, flags=flags, machine=self._arch, **fields)

    def _readable(self, log: str) -> str:
        """With paths as they are from the checkout's root."""
        return log.replace(f"{self._shared.folder}/", "").replace(f"{CHECKOUT}/", "")
