"""`tilework import`: C++ instances to a table."""

import argparse
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import TYPE_CHECKING

from tilework.support.errors import InputError

if TYPE_CHECKING:
    from tilework.importer.api import Imported


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", type=Path, metavar="SOURCE", help="a file or folder")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="TABLE")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="bind a template parameter, such as ADataType=f16; may be repeated",
    )
    parser.add_argument(
        "--archs",
        metavar="LIST",
        help="the rows' architectures, or 'all' (default: those that their template is for; "
        "with --ck, gfx90a, gfx942 and gfx1100)",
    )
    parser.add_argument(
        "--declarations",
        action="append",
        default=[],
        type=Path,
        metavar="PATH",
        help="a further file or folder that declares the templates",
    )
    parser.add_argument(
        "--ck",
        type=Path,
        metavar="CHECKOUT",
        help="list instance sources with the compiler, against this checkout of CK",
    )
    parser.add_argument(
        "--keep-going",
        action="store_true",
        help="write the table even if some files are damaged; the exit status is still 2",
    )


def run(arguments: argparse.Namespace) -> int:
    from tilework.importer.api import import_sources, is_source, nothing_found
    from tilework.support.outputs import check_output
    from tilework.tables.rows import parse_bindings, parse_cell
    from tilework.tables.writer import IMPORTED, write_table

    if is_source(arguments.output):
        raise InputError(
            "is named like a C++ file or a config; a table ends in .csv", arguments.output
        )
    check_output(arguments.output, IMPORTED, arguments.sources)
    try:
        overrides = {"archs": str(parse_cell("archs", arguments.archs))} if arguments.archs else {}
    except ValueError as error:
        raise InputError(f"--archs: {error}") from None
    bindings = parse_bindings(arguments.set)
    if arguments.ck:
        imported = _import_with_compiler(arguments, bindings, overrides.get("archs"))
    else:
        imported = import_sources(arguments.sources, bindings, arguments.declarations)
    _report_skipped(imported)
    for damage in imported.errors:
        print(f"tilework: error: {damage}", file=sys.stderr)
    if imported.errors and not (arguments.keep_going and imported.rows):
        if imported.rows:
            print(
                "Nothing was written; --keep-going writes the other files' rows.", file=sys.stderr
            )
        return 2
    if not imported.rows:
        raise nothing_found(arguments.sources, imported)
    _check_bindings(imported)
    # The compiler has said which architectures register a row.
    table = (row.cells() | ({} if row.instance_file else overrides) for row in imported.rows)
    write_table(table, arguments.output)
    _report_rows(imported, arguments.output)
    return 2 if imported.errors else 0


def _import_with_compiler(
    arguments: argparse.Namespace, bindings: dict[str, str], archs: str | None
) -> "Imported":
    """Files that register no instance, such as headers, are read as they are without --ck."""
    from tilework.backends.ck.checkout import Checkout
    from tilework.backends.ck.command_line import list_for_command
    from tilework.backends.ck.listing import BrokenSource
    from tilework.backends.ck.sources import CK_ARCHS, USUAL_ARCHS, sources_by_path
    from tilework.importer.api import import_sources

    checkout = Checkout(arguments.ck)
    names = USUAL_ARCHS if archs is None else archs.split() or CK_ARCHS
    taken, sources = sources_by_path(checkout, arguments.sources)
    rest = [path for path in arguments.sources if path not in taken]
    declarations = [*arguments.declarations, checkout.root / "include"] if rest else []
    imported = import_sources(rest, bindings, declarations)
    library = list_for_command(checkout, sources, names)
    for row in library.rows:
        if isinstance(row, BrokenSource):
            cause = f"does not compile for {row.archs[0]}: {row.error}"
            imported.errors.append(InputError(cause, row.instance_file))
        else:
            imported.rows.append(row)
    for reason, files in library.without_rows.items():
        print(f"No instance in {_counted(len(files), 'source')}, as {reason}:", *files, sep="\n  ")
    return imported


def _placeholders_by_row(imported: "Imported") -> list[set[str]]:
    cells_by_row = ([row.values[column] for column in row.unknown] for row in imported.rows)
    names_by_row = ({cell[1:] for cell in cells if cell[0] == "$"} for cells in cells_by_row)
    return list(filter(None, names_by_row))


def _check_bindings(imported: "Imported") -> None:
    """An unused name is likely a slip while placeholders remain, and harmless otherwise."""
    from tilework.support.cells import folded, nearest_name

    remaining = sorted(set().union(*_placeholders_by_row(imported)))
    for name in imported.unused_bindings:
        cause = f"--set {name}: no row has an unbound parameter of that name"
        if remaining:
            nearest = nearest_name(name, {folded(each): each for each in remaining})
            raise InputError(f"{cause}; the nearest is {nearest}")
        print(f"tilework: warning: {cause}", file=sys.stderr)


def _report_rows(imported: "Imported", table: Path) -> None:
    rows = imported.rows
    files = _counted(len({row.file for row in rows}), "file")
    print(f"Wrote {_counted(len(rows), 'row')} from {files} to {table}")
    for template, count in Counter(row.template for row in rows).most_common():
        print(f"{count:7}  {template}")
    if open_rows := _placeholders_by_row(imported):
        listed = ", ".join(sorted(set().union(*open_rows)))
        print(f"Placeholders in {_counted(len(open_rows), 'row')}; bind them with --set: {listed}")


def _report_skipped(imported: "Imported") -> None:
    places = defaultdict(list)
    for skipped in imported.skipped:
        places[skipped.template, skipped.reason].append(f"{skipped.file}:{skipped.line}")
    if places:
        print(f"Not imported: {_counted(len(imported.skipped), 'row')}")
    for (template, reason), found in sorted(places.items(), key=lambda item: -len(item[1])):
        print(f"{len(found):7}  {template}: {reason}; first at {found[0]}")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
