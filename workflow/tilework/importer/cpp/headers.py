"""Look into the user's other files for what one file does not define itself."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tilework.importer.cpp.angles import template_uses
from tilework.importer.cpp.outline import Definition, Outline
from tilework.importer.cpp.preprocess import ways_through
from tilework.importer.cpp.source import Source, read_source
from tilework.importer.cpp.syntax import Parameter, parse_parameter
from tilework.support.errors import InputError

# Below the including file's folder and each folder above it.
_INCLUDE_FOLDERS = (".", "include", "library/include")
_MAX_HEADERS = 2_000
_DECLARED = re.compile(r">\s*+(?:struct|class|using)\s++(\w++)\s*+(final\b|[:{=;])")


@dataclass(frozen=True)
class Declaration:
    parameters: tuple[Parameter, ...]
    file: Path
    line: int
    # A forward declaration often leaves the defaults out.
    is_forward: bool


class Headers:
    """A header that cannot be read defines nothing: only files with instances must be sound."""

    def __init__(self, tree: Sequence[Path]) -> None:
        self._tree = tree
        self._read = cache(self._read_once)
        self._included_by = cache(self._find_included)
        self._roots = cache(self._find_roots)
        self._first_file = cache(_first_file)
        self._outlines = cache(self._outline_every_way)
        self._defined_in = cache(self._find_definition)
        self._declared_in = cache(self._find_declaration)
        self._declared_in_tree = cache(self._find_declarations_in_tree)
        self._declared_names = cache(self._find_declared_names)

    def definition(self, name: str, source: Source) -> tuple[Outline, Definition] | None:
        found = (self._defined_in(header, name) for header in self._closure(source))
        return next(filter(None, found), None)

    def declaration(self, template: str, source: Source | None) -> Declaration | None:
        """From the file or its headers, else from the nearest file of the tree that has it."""
        if source is not None:
            own = _declaration_in(source, template)
            found = (self._declared_in(header, template) for header in self._closure(source))
            if seen := own or next((each for each in found if each and not each.is_forward), None):
                return seen

        def merit(declaration: Declaration) -> tuple[bool, int]:
            here = source.path.absolute() if source else declaration.file.absolute().anchor
            shared = os.path.commonpath([declaration.file.absolute(), here])
            return not declaration.is_forward, len(shared)

        return max(self._declared_in_tree(template), key=merit, default=None)

    def _closure(self, source: Source) -> Iterator[Path]:
        queue = self._resolve(source)
        seen = {source.path.resolve(), *queue}
        for header in queue:
            yield header
            if len(queue) < _MAX_HEADERS:
                fresh = [each for each in self._included_by(header) if each not in seen]
                seen.update(fresh)
                queue += fresh

    def _resolve(self, source: Source) -> list[Path]:
        roots = self._roots(source.path.resolve().parent)
        found = (self._first_file(roots, name) for name in source.includes[:_MAX_HEADERS])
        return list(dict.fromkeys(filter(None, found)))

    def _read_once(self, path: Path) -> Source:
        try:
            return read_source(path)
        except InputError:
            return Source(path, "")

    def _find_included(self, path: Path) -> list[Path]:
        return self._resolve(self._read(path))

    def _find_roots(self, folder: Path) -> tuple[Path, ...]:
        above = (folder, *folder.parents[:-1])
        candidates = (parent / name for parent in above for name in _INCLUDE_FOLDERS)
        return tuple(root for root in candidates if root.is_dir())

    def _outline_every_way(self, path: Path) -> list[Outline]:
        source = self._read(path)
        with suppress(InputError):
            return [Outline(source, way, way.code) for way in ways_through(source)]
        return []

    def _find_definition(self, path: Path, name: str) -> tuple[Outline, Definition] | None:
        text, word = self._read(path).text, re.escape(name)
        # Parsing is the expensive part, and few headers can hold the name.
        hint = rf"(?:using|struct|define)\s+{word}\b|(?:constexpr|const|typedef) [^;(]*\b{word}\b"
        if name not in text or not re.search(hint, text):
            return None
        found = [
            (outline, definition)
            for outline in self._outlines(path)
            for definition in outline.definitions.get(name, ())
            if definition.is_in_namespace
        ]
        # A value that depends on an `#if` in a header stays unbound.
        return found[0] if len({definition.value for _, definition in found}) == 1 else None

    def _find_declared_names(self, path: Path) -> frozenset[str]:
        # Read afresh: keeping the text of a whole tree would cost far more than reading twice.
        text = self._read_once(path).text
        return frozenset(re.findall(r"(?:struct|class|using)\s++([A-Z]\w{15,})", text))

    def _find_declaration(self, path: Path, template: str) -> Declaration | None:
        if template not in self._declared_names(path):
            return None
        with suppress(InputError):
            return _declaration_in(self._read(path), template)
        return None

    def _find_declarations_in_tree(self, template: str) -> list[Declaration]:
        return list(filter(None, (self._declared_in(path, template) for path in self._tree)))


def _first_file(roots: tuple[Path, ...], name: str) -> Path | None:
    with suppress(OSError):
        return next((path.resolve() for root in roots if (path := root / name).is_file()), None)
    return None


def _declaration_in(source: Source, template: str) -> Declaration | None:
    if not re.search(rf"(?:struct|class|using)\s+{template}\b", source.text):
        return None
    code = next(ways_through(source)).code
    found = []
    for head in template_uses(source, code, "template"):
        declared = _DECLARED.match(code, head.end - 1)
        if declared and declared[1] == template:
            parameters = tuple(parse_parameter(text) for _, text in head.arguments)
            line = source.line_of(declared.start(1))
            found.append(Declaration(parameters, source.path, line, declared[2] == ";"))
    return min(found, key=lambda each: each.is_forward, default=None)
