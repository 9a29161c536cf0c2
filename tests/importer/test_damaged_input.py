"""Damaged and hostile sources give a located error and exit status 2, whatever the damage."""

import random
import re

import pytest

from tilework.cli.main import main
from tilework.importer.cpp.source import MAX_FILE_BYTES


@pytest.fixture
def run(tmp_path, capsys):
    def import_text(text):
        path = tmp_path / "bad.cpp"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        status = main(["import", str(path), "-o", str(tmp_path / "out.csv")])
        return status, capsys.readouterr().err

    return import_text


def assert_refused(result, cause=""):
    status, message = result
    assert status == 2
    assert re.search(rf"bad\.cpp:\d+: .*{cause}", message), message


def test_a_list_cut_anywhere_is_refused(run, gemm):
    rows = f"{gemm()},\n#if A\n/* wide */ {gemm()},\n#endif\n{gemm()}"
    for text in (
        f"using x = std::tuple<{rows}>;",
        f"namespace a {{ using x = std::tuple<{rows}>; }}",
    ):
        for length in random.Random(1).sample(range(1, len(text)), 120):
            assert_refused(run(text[:length]))


def test_random_edits_never_crash(run, every_template):
    generator = random.Random(2)
    text = every_template.read_text()
    pieces = [
        *"<>(){},;#\"'\\\n:=$0",
        "::",
        "...",
        "/*",
        "\n#else\n",
        "template",
        "-1",
        "1/0",
        "\0",
    ]
    statuses = set()
    for _ in range(80):
        edited = text
        for _ in range(generator.randint(1, 3)):
            start = generator.randrange(len(edited))
            end = start + generator.choice([0, 0, 1, 8, 200])
            edited = edited[:start] + generator.choice(pieces) + edited[end:]
        status, message = run(edited)
        statuses.add(status)
        if status:
            assert_refused((status, message))
    assert statuses == {0, 2}


def test_random_bytes_are_refused(run):
    for seed in range(10):
        assert_refused(run(random.Random(seed).randbytes(4000)))


@pytest.mark.parametrize("depth", [200, 50_000])
@pytest.mark.parametrize(
    ("opening", "closing"), [("Tuple<", ">"), ("(", ")"), ("- ", ""), ("1 + ", "")]
)
def test_deep_arguments_are_refused(run, gemm, opening, closing, depth):
    nested = opening * depth + "8" + closing * depth
    assert_refused(run(f"using x = {gemm(width=nested)};"), "(deep|longer)")
    assert_refused(
        run(f"constexpr int w = {nested}; using x = {gemm(width='w')};"), "(deep|longer)"
    )


@pytest.mark.parametrize(("opening", "closing"), [("namespace a {", "}"), ("#if A\n", "\n#endif")])
def test_deep_blocks_are_refused(run, gemm, opening, closing):
    assert_refused(run(f"{opening * 5000}using x = {gemm()};{closing * 5000}"), "deeper")


def test_aliases_that_loop_or_multiply_are_refused(run, gemm):
    doubling = "".join(f"using T{n + 1} = Tuple<T{n}, T{n}>;\n" for n in range(40))
    assert_refused(run(f"using T0 = F16;\n{doubling}using x = {gemm(a_type='T40')};"), "more than")
    assert_refused(run(f"#define W W + 1\nusing x = {gemm(width='W')};"), "deeper")


def test_oversized_input_is_refused(run, gemm):
    status, message = run(b" " * (MAX_FILE_BYTES + 1))
    assert status == 2 and "bad.cpp: the file is larger than the limit" in message
    assert_refused(run(f"using x = {gemm(width=','.join('1' * 100_000))};"), "argument 42")
    assert_refused(run(f"using x = {gemm(width='9' * 30_000)};"), "longer")
    assert_refused(run(f"using x = {gemm(width=2**40)};"), "past the limit")
    branches = "".join(f"#elif N == {n}\n" for n in range(100))
    assert_refused(run(f"#if A\n{branches}#endif\nusing x = {gemm()};"), "alternatives")


def test_an_argument_that_is_not_cpp_is_named(run, gemm):
    assert_refused(run(f"using x = {gemm(block='256 128')};"), "argument 14 .*'256 128'")
