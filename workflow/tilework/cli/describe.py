"""`tilework describe`: show the traits of each instance."""

import argparse
import json

from tilework.cli.table_arguments import add_table_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from tilework.inspection.description import describe_all
    from tilework.inspection.description_text import description_text
    from tilework.inspection.inputs import rows_of
    from tilework.model.architectures import architecture_names
    from tilework.tables.rows import parse_bindings

    archs = None if arguments.archs is None else architecture_names(arguments.archs)
    described = describe_all(rows_of(arguments.tables, parse_bindings(arguments.bindings)), archs)
    if arguments.json:
        print(json.dumps([one.as_dict() for one in described], indent=1))
    else:
        for one in described:
            print(description_text(one), end="\n\n")
    return 0
