"""`tilework lint`: check tables against the validity rules."""

import argparse
import json
from collections import Counter
from typing import TYPE_CHECKING

from tilework.cli.table_arguments import add_table_arguments

if TYPE_CHECKING:
    from tilework.inspection.linting import LintReport


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from tilework.inspection.inputs import rows_of
    from tilework.inspection.linting import lint_report
    from tilework.model.architectures import architecture_names
    from tilework.tables.rows import parse_bindings

    archs = None if arguments.archs is None else architecture_names(arguments.archs)
    report = lint_report(rows_of(arguments.tables, parse_bindings(arguments.bindings)), archs)
    if arguments.json:
        print(json.dumps([finding.as_dict() for finding in report.findings], indent=1))
    else:
        print("\n".join([*map(str, report.findings), _summary(report)]))
    return int(any(finding.severity == "error" for finding in report.findings))


def _summary(report: "LintReport") -> str:
    severities = Counter(finding.severity for finding in report.findings)
    statuses = ", ".join(f"{count} {status}" for status, count in report.rows.most_common())
    text = (
        f"{_counted(report.rows.total(), 'row')}{f' ({statuses})' if statuses else ''}: "
        f"{_counted(severities['error'], 'error')}, {_counted(severities['warning'], 'warning')}"
    )
    if report.pruned:
        by_rule = ", ".join(f"{count} by {rule}" for rule, count in report.pruned.most_common())
        text += f"\n{_counted(report.pruned.total(), 'combination')} pruned from sweeps: {by_rule}"
    return text


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
