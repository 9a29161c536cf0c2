"""The arguments that `lint` and `describe` share. It imports little, so `--help` is instant."""

import argparse
from pathlib import Path


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "tables", nargs="+", type=Path, metavar="TABLE", help="a table, a C++ source or a folder"
    )
    parser.add_argument("--archs", metavar="LIST", help="such as gfx90a,gfx1100 (default: all)")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        dest="bindings",
        metavar="NAME=VALUE",
        help="bind the placeholder $NAME",
    )
    parser.add_argument("--json", action="store_true", help="print a JSON list")
