"""Instance tables from Python: read, resolve, lint, describe and write them."""

from tilework.backends.common.resolution import Resolution
from tilework.backends.engines import resolve
from tilework.inspection.description import Description, describe
from tilework.inspection.linting import LintReport, lint, lint_report
from tilework.inspection.traits import Traits
from tilework.model.instance import Instance, instance_from_spec
from tilework.tables.findings import Finding
from tilework.tables.reader import load_rows, table_files
from tilework.tables.row import Row
from tilework.tables.rows import parse_bindings, parse_cell, row_from_cells
from tilework.tables.writer import table_text, write_table

__all__ = [
    "Description",
    "Finding",
    "Instance",
    "LintReport",
    "Resolution",
    "Row",
    "Traits",
    "describe",
    "instance_from_spec",
    "lint",
    "lint_report",
    "load_rows",
    "parse_bindings",
    "parse_cell",
    "resolve",
    "row_from_cells",
    "table_files",
    "table_text",
    "write_table",
]
