"""Compile instance sources with the probe, many in one unit, and read what they register."""

import re
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from tilework.backends.ck.checkout import Checkout
from tilework.backends.ck.expansion import Expander, Expansion
from tilework.backends.ck.printed import split_type, with_aliases
from tilework.backends.ck.units import shared_units
from tilework.build.cache import ObjectCache
from tilework.build.command import Command
from tilework.build.failures import first_error
from tilework.build.sandbox import open_sandbox
from tilework.support import paths
from tilework.support.digest import digest_of
from tilework.support.progress import with_progress

PROBE = paths.KERNELS / "ck_listing" / "probe.hpp"

_FLAGS = ("--cuda-host-only", "-O0", "-g0", "-S", "-emit-llvm", "-w", "-ferror-limit=1")
_LISTED = re.compile(
    r"tilework::listed\(\) \[Source = (\d+), File = (\d+), Line = (\d+), "
    r"Interface = (.+?), Instances = (.+?)\]\\00"
)
_F8 = re.compile(r"tilework::alias\(\) \[Type = (.+?)\]\\00")
_SCOPE = re.compile(r"::source_\d+(?=::)")
_ROW = "tilework::Row<"


class Registered(NamedTuple):
    type: str
    interface: str
    # Of the call in the instance source.
    line: int
    # `file:line` of the row in its list.
    place: str


class Listing(NamedTuple):
    """What one source registers on one architecture, or why it does not compile."""

    preamble: str
    instances: Sequence[Registered] = ()
    error: str = ""


class _Printed(NamedTuple):
    """The compiler's own words on one source. This is what the cache holds."""

    # The file's number, the line, the interface and the tuple of each call.
    calls: Sequence[Sequence[str]] = ()
    f8_type: str = ""
    error: str = ""


@dataclass
class _UnitError(Exception):
    message: str
    # The file that is wrong in itself, whatever instantiates it. Empty if that is not known.
    file: str = ""


class Prober:
    def __init__(self, expander: Expander, command: Command, arch: str) -> None:
        self._expander, self._command, self._arch = expander, command, arch
        self._checkout: Checkout = expander.checkout
        self._cache = ObjectCache()
        self._setup = digest_of(command.identity, _FLAGS, PROBE.read_text())

    def listings(self, sources: Sequence[str], threads: int) -> dict[str, Listing]:
        expansions = {source: self._expander.expand(source) for source in sources}
        printed: dict[str, _Printed] = {}
        for source, expansion in expansions.items():
            if not self._command.rebuild and (entry := self._cache.fetch(self._key(expansion))):
                printed[source] = _Printed(**entry.facts)
        missing = {source: each for source, each in expansions.items() if source not in printed}
        with ThreadPoolExecutor(threads) as pool:
            units = shared_units(self._checkout, missing)
            results = pool.map(self._probe, units)
            for _ in with_progress(units, f"groups of CK's sources listed for {self._arch}"):
                printed |= next(results)
        return {source: self._listing(source, printed[source]) for source in sources}

    def _key(self, expansion: Expansion) -> str:
        headers = self._checkout.digest_of_headers(expansion.preamble_text)
        return digest_of(self._setup, headers, expansion.preamble_text, expansion.body)

    def _probe(self, unit: list[str]) -> dict[str, _Printed]:
        """A unit that fails is split until the sources at fault are known."""
        try:
            return self._compile(unit) if unit else {}
        except _UnitError as error:
            failure, wrong_file = _Printed(error=error.message), error.file
        if len(unit) == 1:
            return {unit[0]: failure}
        # One broken header must not cost a compilation for each source that includes it.
        hit = [each for each in unit if wrong_file in {each, *self._checkout.headers_of(each)}]
        others = [source for source in unit if source not in hit]
        if hit and self._probe(hit[:1])[hit[0]] == failure:
            return dict.fromkeys(hit, failure) | self._probe(others)
        if not (hit and others):
            hit, others = unit[: len(unit) // 2], unit[len(unit) // 2 :]
        return self._probe(hit) | self._probe(others)

    def _compile(self, unit: list[str]) -> dict[str, _Printed]:
        expansions = [self._expander.expand(source) for source in unit]
        with open_sandbox(self._command) as sandbox:
            sandbox.write(PROBE.name, PROBE.read_text())
            source = sandbox.write("unit.cpp", _unit_text(expansions, self._arch))
            finished = sandbox.attempt(
                [*self._command.flags, *_FLAGS, source, "-o", sandbox.name("unit.ll")]
            )
            if not finished.ok:
                message = first_error(finished).removeprefix("checkout/")
                is_in_template = "requested here" in finished.log
                raise _UnitError(message, "" if is_in_template else message.partition(":")[0])
            output = _SCOPE.sub("", (sandbox.folder / "unit.ll").read_text(errors="replace"))
        calls: list[list[list[str]]] = [[] for _ in unit]
        for index, *call in _LISTED.findall(output):
            calls[int(index)].append(call)
        f8_type = "".join(_F8.findall(output))
        printed = [_Printed(each, f8_type) for each in calls]
        # An edit during the compilation must not be stored under the old content's key.
        read = {file for each in unit for file in (each, *self._checkout.headers_of(each))}
        if self._checkout.is_unchanged(read):
            for expansion, each in zip(expansions, printed, strict=True):
                self._cache.store(self._key(expansion), [], each._asdict())
        return dict(zip(unit, printed, strict=True))

    def _listing(self, source: str, printed: _Printed) -> Listing:
        expansion = self._expander.expand(source)
        instances = []
        for number, line, interface, members in printed.calls:
            file = expansion.pasted[int(number)]
            interface = _without_row(with_aliases(interface, printed.f8_type), expansion.pasted)[0]
            for member in split_type(with_aliases(members, printed.f8_type))[1]:
                if member != "std::nullptr_t":  # It lets a list end in a comma.
                    plain, place = _without_row(member, expansion.pasted)
                    call = int(line) if file == source else 1
                    instances.append(Registered(plain, interface, call, place or f"{file}:{line}"))
        instances.sort(key=lambda each: each.line)
        return Listing(expansion.preamble_text, instances, printed.error)


def _unit_text(expansions: Sequence[Expansion], arch: str) -> str:
    lines = [*dict.fromkeys(entry for each in expansions for entry in each.preamble)]
    lines += [f'#define TILEWORK_ARCH "{arch}"', f'#include "{PROBE.name}"']
    for index, expansion in enumerate(expansions):
        lines += [f"#define TILEWORK_SOURCE {index}", f"#define TILEWORK_SCOPE source_{index}"]
        lines += ["".join(expansion.body), "#undef TILEWORK_SOURCE", "#undef TILEWORK_SCOPE"]
    return "\n".join(lines) + "\n"


def _without_row(text: str, files: Mapping[int, str]) -> tuple[str, str]:
    """The type that the probe has wrapped, and its place."""
    if _ROW not in text:
        return text, ""
    if text.startswith(_ROW):
        number, line, inner = text[len(_ROW) : -1].split(", ", 2)
        return _without_row(inner, files)[0], f"{files[int(number)]}:{line}"
    name, arguments = split_type(text)
    plain, places = zip(*(_without_row(each, files) for each in arguments), strict=True)
    return f"{name}<{', '.join(plain)}>", max(places)
