"""`tilework export`: a table to C++."""

import argparse
import sys
from pathlib import Path

from tilework.support.errors import InputError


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


def run(arguments: argparse.Namespace) -> int:
    from tilework.importer.export import MARK, export_rows
    from tilework.inspection.api import load_rows, parse_bindings
    from tilework.model.architectures import architecture_names
    from tilework.support.outputs import write_output

    output: Path | None = arguments.output
    arch = architecture_names(arguments.arch)[0] if arguments.arch else None
    rows = load_rows(arguments.tables, parse_bindings(arguments.set))
    exported = export_rows(
        rows, output.stem if output else "instances", arch, arguments.declarations
    )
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
