"""`tilework export`: a table to C++."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tilework.support.errors import InputError

if TYPE_CHECKING:
    from tilework.importer.export import Exported
    from tilework.tables.row import Row


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tables", nargs="+", type=Path, metavar="TABLE", help="a file or folder")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="SOURCE", help="default: standard output"
    )
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="bind a placeholder"
    )
    parser.add_argument(
        "--arch", help="the architecture whose defaults fill the columns that a row leaves out"
    )
    parser.add_argument(
        "--declarations",
        action="append",
        default=[],
        type=Path,
        metavar="PATH",
        help="a CK tree whose parameter order to follow (default: the newest that we know)",
    )
    parser.add_argument(
        "--ck",
        type=Path,
        metavar="CHECKOUT",
        help="write an instance source that compiles in this checkout of CK",
    )


def run(arguments: argparse.Namespace) -> int:
    from tilework.importer.export import MARK, export_rows
    from tilework.inspection.api import load_rows, parse_bindings
    from tilework.model.architectures import architecture_names
    from tilework.support.outputs import write_output

    output: Path | None = arguments.output
    arch = architecture_names(arguments.arch)[0] if arguments.arch else None
    rows = load_rows(arguments.tables, parse_bindings(arguments.set))
    name = output.stem if output else "instances"
    if arguments.ck:
        exported = _for_checkout(rows, arguments.ck, name, arch)
    else:
        exported = export_rows(rows, name, arch, arguments.declarations)
    for skipped in exported.skipped:
        print(f"{skipped.file}:{skipped.line}: not exported: {skipped.reason}", file=sys.stderr)
    if not exported.written:
        raise InputError("no row could be exported")
    if exported.commented:
        columns = ", ".join(f"{name} ({count})" for name, count in exported.commented.items())
        print(f"Kept in comments, as CK cannot state them: {columns}", file=sys.stderr)
    if output:
        write_output(output, exported.text, MARK, arguments.tables)
        print(f"Wrote {exported.written} of {len(rows)} rows to {output}")
    else:
        sys.stdout.write(exported.text)
    return 0


def _for_checkout(rows: "list[Row]", checkout: Path, name: str, arch: str | None) -> "Exported":
    from tilework.backends.ck.checkout import Checkout
    from tilework.backends.ck.editing import Editor
    from tilework.backends.ck.export import export_source
    from tilework.backends.engines import resolve
    from tilework.importer.export import Exported

    text, skipped = export_source(rows, Editor(Checkout(checkout), resolve), name, arch)
    return Exported(text, len(rows) - len(skipped), skipped)
