"""Fill a suite's template and commands with the cells of a row."""

import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import jinja2
from jinja2 import meta
from jinja2.sandbox import SandboxedEnvironment

from tilework.support.errors import InputError
from tilework.support.text import decode, read_bytes


def _as_cpp(value: object) -> object:
    return str(value).lower() if isinstance(value, bool) else value


_ENVIRONMENT = SandboxedEnvironment(
    undefined=jinja2.StrictUndefined, finalize=_as_cpp, keep_trailing_newline=True
)


class Template:
    def __init__(self, text: str, file: Path, first_line: int = 1) -> None:
        self.text = text
        self._file = file
        self._first_line = first_line
        with self._located(""):
            self.variables = meta.find_undeclared_variables(_ENVIRONMENT.parse(text))
            self._template = _ENVIRONMENT.from_string(text)

    @classmethod
    def from_file(cls, file: Path) -> "Template":
        return cls(decode(read_bytes(file), file), file)

    def render(self, values: Mapping[str, object], row_place: str) -> str:
        with self._located(f", for the row at {row_place}"):
            return self._template.render(values)

    @contextmanager
    def _located(self, context: str) -> Iterator[None]:
        try:
            yield
        except jinja2.TemplateSyntaxError as error:
            cause = f"{error.message} (in C++ initialisers, write `{{ {{` with a space)"
            raise InputError(cause, self._file, self._first_line + error.lineno - 1) from None
        except Exception as error:  # A template's expressions can raise anything.
            frames = traceback.extract_tb(error.__traceback__)
            line = next((f.lineno for f in frames[::-1] if f.filename == "<template>"), None) or 1
            raise InputError(f"{error}{context}", self._file, self._first_line + line - 1) from None


def with_line_marker(source: str, template: Template, template_name: str, instance: str) -> str:
    """Have the compiler, gtest and the checkers name the template's line, where that is true."""
    lines_agree = source.count("\n") == template.text.count("\n") and "{%" not in template.text
    is_plain = template_name.isprintable() and not {'"', "\\"} & set(template_name)
    name = template_name if lines_agree and is_plain else f"{instance}.hip"
    return f'#line 1 "{name}"\n{source}'
