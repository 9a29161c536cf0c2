from pathlib import Path

import pytest

from tilework.importer.api import import_sources

_GEMM_ARGUMENTS = {
    "layouts": "Row, Col, Row",
    "a_type": "F16",
    "types": "F16, F16, F32, F16",
    "ops": "PassThrough, PassThrough, PassThrough",
    "padding": "GemmSpecialization::MNKPadding",
    "stages": "1",
    "block": "256",
    "tile": "128, 128, 32, 8, 8",
    "waves": "32, 32, 2, 2",
    "a_copy": "S<4, 64, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, 1",
    "b_copy": "S<4, 64, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, true",
    "shuffle": "1, 1, S<1, 32, 1, 8>",
    "width": "8",
    "tail": "",
}


@pytest.fixture(scope="session")
def gemm():
    """Writes a sound GEMM row; keywords replace runs of its arguments."""

    def write(template="DeviceGemm_Xdl_CShuffle", **changes):
        arguments = map(str, (_GEMM_ARGUMENTS | changes).values())
        return f"{template}<{', '.join(filter(None, arguments))}>"

    return write


@pytest.fixture
def imported(tmp_path):
    """Imports a text; keywords are bindings."""

    def run(text, **bindings):
        path = tmp_path / "list.cpp"
        path.write_text(text)
        return import_sources([path], bindings)

    return run


@pytest.fixture
def cells(imported):
    """The cells of a text that must import whole."""

    def run(text, **bindings):
        result = imported(text, **bindings)
        assert (result.errors, result.skipped) == ([], [])
        return [row.cells() for row in result.rows]

    return run


@pytest.fixture(scope="session")
def every_template():
    return Path(__file__).parent / "samples" / "every_template.hpp"
