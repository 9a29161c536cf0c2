"""Rewrite an instance source so that compiling it prints its instances.

The source and its lists of instances become one body, in a namespace of its own. What they include
of CK's templates is set apart as a preamble, which is nearly all of the compiler's work, and which
many sources can share. kernels/ck_listing/probe.hpp has the macros.
"""

import json
import os
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from tilework.backends.ck.checkout import Checkout
from tilework.importer.cpp.angles import template_uses
from tilework.importer.cpp.source import Source, read_source
from tilework.importer.finder import is_tuned

_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w+)(?:\\\n|.)*", re.MULTILINE)
_HEADER_NAME = re.compile(r'(["<])([^">]+)[">]')
_GUARD = re.compile(r"\s*#\s*ifndef\s+(\w+)\s*#\s*define\s+\1[ \t]*\n")
_NAMESPACE = re.compile(r"\bnamespace\s+(?:\w+::)*instance\b(?!::)|\binstance(?=::)")
_ADD = re.compile(r"(\bvoid\s+)?(?:::)?\b(?:\w+::)*+add_device_operation_instances\s*\(")
_PUSH = re.compile(r"\b(\w+)\.(?:push|emplace)_back\(\s*std::make_unique<(\w+)>\([^;]*\)\s*(?=;)")
_DEVICE_NAME = re.compile(r"\bget_device_name\(\)")
_QUALIFIERS = re.compile(r"(?:::\s*)?(?:\w+\s*::\s*)*\Z")
# CMake instantiates such a function once for each shard of a `.in` file.
_SHARDED = re.compile(r"template\s*<\s*int\s+\w+\s*,\s*int\s+\w+\s*>\s*void\s+(\w+)")


class _Directive(NamedTuple):
    keyword: str
    text: str
    next_line: int


class _Edit(NamedTuple):
    start: int
    end: int
    replacement: str | _Directive


@dataclass
class Expansion:
    # Each entry stands on its own, with the `#if`s around it; the dictionary is an ordered set.
    preamble: dict[str, None] = field(default_factory=dict)
    body: list[str] = field(default_factory=list)
    # The files in the body, by the numbers that the probe prints for them.
    pasted: dict[int, str] = field(default_factory=dict)

    @property
    def preamble_text(self) -> str:
        return "\n".join(self.preamble)


class Expander:
    def __init__(self, checkout: Checkout) -> None:
        self.checkout = checkout
        self.expand = cache(self._expand)
        self._pieces = cache(self._rewrite)

    def _expand(self, file: str) -> Expansion:
        expansion = Expansion()
        self._paste(file, expansion, [])
        if file.endswith(".in"):
            names = _SHARDED.findall("".join(expansion.body))
            expansion.body += (
                "\nnamespace ck::tensor_operation::device::instance::TILEWORK_SCOPE "
                f"{{ auto* whole_{name} = &{name}<1, 0>; }}\n"
                for name in dict.fromkeys(names)
            )
        return expansion

    def _paste(self, file: str, expansion: Expansion, branches: list[list[str]]) -> None:
        """`branches` holds the directives so far of each `#if` that is open."""
        expansion.pasted[_number(file)] = file
        expansion.body.append(f"\n#line 1 {json.dumps(file)}\n")
        for piece in self._pieces(file):
            if isinstance(piece, str):
                expansion.body.append(piece)
                continue
            if piece.keyword == "include":
                self._include(piece.text, file, expansion, branches)
            elif piece.keyword != "pragma":
                expansion.body.append(piece.text)
            if piece.keyword in ("define", "undef"):
                expansion.preamble[_under(branches, piece.text)] = None
            elif piece.keyword.startswith("if"):
                branches.append([piece.text])
            elif piece.keyword.startswith("el") and branches:
                branches[-1].append(piece.text)
            elif piece.keyword == "endif" and branches:
                branches.pop()
            expansion.body.append(f"\n#line {piece.next_line} {json.dumps(file)}")

    def _include(
        self, directive: str, file: str, expansion: Expansion, branches: list[list[str]]
    ) -> None:
        if named := _HEADER_NAME.search(directive):
            folder = file.rpartition("/")[0] if named[1] == '"' else None
            header = self.checkout.find(named[2], folder)
            if header and _is_list_file(header):
                if _number(header) not in expansion.pasted or header.endswith(".inc"):
                    self._paste(header, expansion, branches)
                return
            directive = f"#include {named[0]}"
        expansion.preamble[_under(branches, directive)] = None

    def _rewrite(self, file: str) -> list[str | _Directive]:
        source = read_source(self.checkout.root / file)
        edits = sorted([*_directives(source), *_probes(source, _number(file))], key=_span)
        pieces: list[str | _Directive] = []
        position = 0
        for start, end, replacement in edits:
            if start >= position:
                pieces += [source.text[position:start], replacement]
                position = end
        return [*pieces, source.text[position:]]


def _is_list_file(file: str) -> bool:
    """Whether a header belongs to the library of instances, not to the templates."""
    in_include_folder = file.startswith(("include/", "library/include/"))
    return not in_include_folder or "/tensor_operation_instance" in file


def _number(file: str) -> int:
    return zlib.crc32(os.fsencode(file)) >> 1


def _span(edit: _Edit) -> tuple[int, int]:
    return edit.start, edit.end


def _under(branches: list[list[str]], directive: str) -> str:
    opening = [line for branch in branches if branch != ["#if 1"] for line in branch]
    depth = sum(line.lstrip("# \t").startswith("if") for line in opening)
    return "\n".join([*opening, directive, *["#endif"] * depth])


def _directives(source: Source) -> Iterator[_Edit]:
    # Each source of a unit needs its own copy of a header, which a guard would prevent.
    if guard := _GUARD.match(source.code):
        line = source.line_of(guard.end())
        yield _Edit(0, guard.end() - 1, _Directive("if", "#if 1", line))
    for match in _DIRECTIVE.finditer(source.code):
        text = (source.text if match[1] == "include" else source.code)[match.start() : match.end()]
        line = source.line_of(match.end()) + 1
        yield _Edit(*match.span(), _Directive(match[1], text.strip(), line))


def _probes(source: Source, file: int) -> Iterator[_Edit]:
    code = source.code

    def replaced(match: re.Match[str], text: str) -> _Edit:
        return _Edit(*match.span(), text + "\n" * source.text.count("\n", *match.span()))

    for match in _NAMESPACE.finditer(code):
        yield _Edit(match.end(), match.end(), "::TILEWORK_SCOPE")
    for match in _DEVICE_NAME.finditer(code):
        yield replaced(match, "tilework_device_name")
    for match in _ADD.finditer(code):
        if not match[1]:
            yield replaced(match, f"TILEWORK_ADD({file}, {source.line_of(match.start())}, ")
    for match in _PUSH.finditer(code):
        place = f"{file}, {source.line_of(match.start())}"
        yield replaced(match, f"TILEWORK_LIST({place}, {match[1]}, std::tuple<{match[2]}>)")
    for use in template_uses(source, code, r"Device[A-Z]\w*"):
        if use.closed and is_tuned(use):
            qualifiers = _QUALIFIERS.search(code, max(use.start - 200, 0), use.start)
            start = qualifiers.start() if qualifiers else use.start
            yield _Edit(start, start, f"::tilework::Row<{file}, {source.line_of(use.start)}, ")
            yield _Edit(use.end, use.end, " >")
