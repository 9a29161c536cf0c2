"""The public path of `tilework.inspection.api`."""

from tilework.support.forwarding import forwarded

_NAMES = (
    *("Description", "Finding", "Instance", "LintReport", "Resolution", "Row", "Traits"),
    *("describe", "instance_from_spec", "lint", "lint_report", "load_rows", "parse_bindings"),
    *("parse_cell", "resolve", "row_from_cells", "table_files", "table_text", "write_table"),
)
__all__ = list(_NAMES)
__getattr__ = forwarded(dict.fromkeys(_NAMES, "tilework.inspection.api"))
