"""Write table rows as C++ in the form that they came from, or else as a CK instance list."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tilework.importer import spelling
from tilework.importer.annotations import annotation
from tilework.importer.api import source_files
from tilework.importer.bindings import Bindings
from tilework.importer.cpp.syntax import UnreadableError
from tilework.importer.cpp.terms import unbound_in
from tilework.importer.entries import Entry, completed_cells, entry_for, leftovers, stated_cells
from tilework.importer.epilogue import EPILOGUE_TEMPLATE, epilogue_code
from tilework.importer.finder import TYPE_LIST_TEMPLATE
from tilework.importer.reader import Reader, Skipped
from tilework.importer.signatures import NotCoveredError
from tilework.support.errors import InputError
from tilework.support.outputs import Mark
from tilework.tables.columns import PARAMETERS
from tilework.tables.row import Row

MARK = Mark.opening("an exported source", "// Written by `tilework export`")

_CONDITION = re.compile(r"(?!.*(//|/\*|\?\?))[A-Za-z0-9_ ()!&|<>=+\-*/%,.?:^~]{1,2000}")
_INCLUDES = {
    "device": (
        "ck/ck.hpp",
        "ck/tensor_operation/gpu/device/tensor_layout.hpp",
        "ck/tensor_operation/gpu/element/element_wise_operation.hpp",
    ),
    "traits": ("ck/wrapper/traits/blockwise_gemm_xdl_traits.hpp",),
    "type_list": ("gtest/gtest.h", "ck_tile/host.hpp"),
}
_EPILOGUE_INCLUDES = (
    "epilogue/thread/linear_combination.h",
    "epilogue/threadblock/default_epilogue_tensor_op.h",
    "gemm/warp/default_mma_tensor_op.h",
)
_NAMESPACES = {"device": "ck::tensor_operation::device::instance", "traits": "ck::wrapper"}


@dataclass
class Exported:
    text: str = ""
    written: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    # How many rows keep each parameter in a comment, as CK has no place for it.
    commented: Counter[str] = field(default_factory=Counter)


class _Group(NamedTuple):
    """Neighbouring rows that agree in all this share one declaration."""

    form: str
    condition: str
    parameters: tuple[str, ...]


class _Line(NamedTuple):
    group: _Group
    code: str
    comment: str
    includes: tuple[str, ...]


def export_rows(
    rows: Sequence[Row],
    name: str = "instances",
    arch: str | None = None,
    declarations: Sequence[Path] = (),
) -> Exported:
    """`name` starts the names of the lists; `arch` is where a row's defaults are taken from."""
    reader = Reader(source_files(declarations), Bindings({}))
    exported, lines = Exported(), []
    for row in rows:
        if row.condition and not _CONDITION.fullmatch(row.condition):
            cause = f"condition: {row.condition[:60]!r} is not an expression for #if"
            raise InputError(cause, row.file, row.line)
        try:
            if row.family == "epilogue":
                line, left = _epilogue_line(row, arch)
            else:
                entry = entry_for(row, lambda template: reader.signatures(template, None), arch)
                line, left = _line(row, entry), entry.leftovers
        except NotCoveredError as error:
            exported.skipped.append(
                Skipped(row.template or row.family, str(error), row.file, row.line)
            )
        else:
            lines.append(line)
            exported.commented.update(column for column in left if column in PARAMETERS)
    exported.written = len(lines)
    exported.text = "\n".join(_file(lines, re.sub(r"\W|^(?=\d)", "_", name, flags=re.ASCII)))
    return exported


def _line(row: Row, entry: Entry) -> _Line:
    template = entry.template
    library = "ck_tile" if template.form == "type_list" else "ck"
    texts = [spelling.spelled(role, term, library) for role, term in entry.arguments.items()]
    parameters: dict[str, str] = {}
    for role, term in entry.arguments.items():
        for unbound in unbound_in(term):
            declared = spelling.parameter_declaration(role, unbound.name, template.family)
            parameters.setdefault(unbound.name, declared)
    name, includes = template.name, _INCLUDES[template.form]
    if template.form == "traits":
        texts = [f"Number<{text}>" for text in texts]
    elif template.form == "type_list":
        name = "std::tuple"
        texts[7:] = [f"ck_tile::bool_constant<{text}>" for text in texts[7:]]
    elif template.header:
        includes = (*includes, f"ck/tensor_operation/gpu/device/impl/{template.header}.hpp")
    group = _Group(template.form, row.condition, tuple(parameters.values()))
    return _Line(group, f"{name}<{', '.join(texts)}>", annotation(entry.leftovers), includes)


def _epilogue_line(row: Row, arch: str | None) -> tuple[_Line, dict[str, str]]:
    cells = stated = stated_cells(row)
    if row.template != EPILOGUE_TEMPLATE:
        cells = completed_cells(row, arch)[1] | stated
    try:
        code, conveyed = epilogue_code(cells)
    except UnreadableError as error:
        raise InputError(f"ck_extra: {error}", row.file, row.line) from None
    left = leftovers(conveyed, cells, stated)
    parameters = {
        cell[1:]: f"{'int' if column == 'out_width' else 'typename'} {cell[1:]}"
        for column, cell in conveyed.items()
        if cell.startswith("$")
    }
    library = code.split()[1].partition("::")[0]
    includes = tuple(f"{library}/{header}" for header in _EPILOGUE_INCLUDES)
    group = _Group("epilogue", row.condition, tuple(parameters.values()))
    return _Line(group, code, annotation(left), includes), left


def _file(lines: list[_Line], name: str) -> Iterator[str]:
    yield "// Written by `tilework export`.\n\n#pragma once\n\n#include <tuple>\n"
    for header in dict.fromkeys(header for line in lines for header in line.includes):
        yield f'#include "{header}"'
    yield "\n// clang-format off"
    numbers = itertools.count()
    for form, of_form in itertools.groupby(lines, key=lambda line: line.group.form):
        section = list(of_form)
        namespace = _NAMESPACES.get(form, f"{name}_tests")
        yield f"namespace {namespace} {{\n"
        words = {word for line in section for word in re.findall(r"(?<![\w:])\w+", line.code)}
        yield from spelling.aliases(words, "ck_tile" if form == "type_list" else "ck")
        for group, members in itertools.groupby(section, key=lambda line: line.group):
            yield f"\n#if {group.condition}" if group.condition else ""
            yield from _declarations(group, list(members), (f"{name}_{n}" for n in numbers))
            if group.condition:
                yield "#endif"
        yield f"\n}} // namespace {namespace}"
    yield "// clang-format on\n"


def _declarations(group: _Group, lines: list[_Line], names: Iterator[str]) -> Iterator[str]:
    head = f"template <{', '.join(group.parameters)}>\n" if group.parameters else ""
    if group.form == "traits":
        for line in lines:
            yield f"{head}struct {next(names)} : {line.code} {{}};{line.comment}"
    elif group.form == "epilogue":
        for line in lines:
            yield f"{head}using {next(names)} = {line.code};{line.comment}"
    else:
        name = next(names)
        container = "std::tuple" if group.form == "device" else "::testing::Types"
        yield f"{head}using {name} = {container}<"
        for index, line in enumerate(lines, start=1):
            yield f"    {line.code}{',' if index < len(lines) else ''}{line.comment}"
        yield "    >;"
        if group.form == "type_list":
            yield f"TYPED_TEST_SUITE({TYPE_LIST_TEMPLATE}, {name});"
