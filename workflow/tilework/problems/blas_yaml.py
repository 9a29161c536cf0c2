"""The YAML entries that rocBLAS and hipBLASLt log as a profile, and take with `--yaml`."""

import re
from collections.abc import Iterator
from itertools import product

import yaml

from tilework.problems.blas import hipblaslt_calls, rocblas_calls
from tilework.problems.commands import Call, NotCoveredError, integer
from tilework.support.cells import quoted

_FLAGS = {
    **{size: f"-{size}" for size in "mnk"},
    **{"transa": "--transA", "transb": "--transB"},
    **{key: f"--{key}" for key in ("lda", "ldb", "ldc", "ldd", "a_type", "b_type", "batch_count")},
}
_COLON_WITHOUT_SPACE = re.compile(r"""(?<=[\w"']):(?=[^\s:])""")
_MOST_COMBINATIONS = 10_000


def entry_calls(text: str) -> Iterator[Call]:
    """One entry, in flow or block style. Keys that hold lists give all their combinations."""
    entry = _mapping(text)
    function = entry.get("rocblas_function", entry.get("function"))
    if not isinstance(function, str) or any(isinstance(value, dict) for value in entry.values()):
        raise NotCoveredError("an entry that does not state one function and its sizes")
    if entry.keys() & {"matrix_size", "transa_transb"}:
        raise NotCoveredError("an entry with nested sizes")
    if entry.get("grouped_gemm", "0") not in ("0", "false", "False"):
        raise NotCoveredError("a grouped entry")
    weight = integer(str(entry.get("call_count", "1")), "call_count")
    if weight < 1:
        raise ValueError(f"call_count: {quoted(str(weight))} is not positive")
    options = [
        [f"{_FLAGS[key]}={one}" for one in (value if isinstance(value, list) else [value])]
        for key, value in entry.items()
        if key in _FLAGS
    ]
    for count, words in enumerate(product(*options)):
        if count == _MOST_COMBINATIONS:
            raise ValueError(f"the lists make more than the limit of {count:,} problems")
        is_lt = function == "matmul"
        calls = hipblaslt_calls(words) if is_lt else rocblas_calls(["-f", function, *words])
        yield from (call._replace(weight=weight) for call in calls)


def _mapping(text: str) -> dict[str, object]:
    # A log may have more text on the line, and spaces that YAML does not take for spaces.
    text = text[: text.rfind("}") + 1] if text.startswith("{") else text
    text = re.sub(r"[^\S\n]", " ", text)
    try:
        # This loader keeps every value as text, and takes a key that a log gives twice.
        entry = yaml.load(_COLON_WITHOUT_SPACE.sub(": ", text), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        entry = None
    if isinstance(entry, list) and len(entry) == 1:
        entry = entry[0]
    if not isinstance(entry, dict):
        raise NotCoveredError("an entry that is not valid YAML by itself")
    return {key.lower(): value for key, value in entry.items()}
