"""Listing, on a made-up checkout whose template, parameter order and files no real CK has."""

import pytest

from tilework.backends.ck.changes import Changes
from tilework.backends.ck.checkout import Checkout
from tilework.backends.ck.probing import Prober
from tilework.cli.main import main
from tilework.tables.reader import load_rows

LIST = "library/include/ck/library/tensor_operation_instance/odd_list.hpp"
TEMPLATE = "include/ck/odd.hpp"
OPEN = "namespace ck::tensor_operation::device::instance {"


def source(body, header=LIST):
    return f"""#include "{header.partition("include/")[2]}"
{OPEN}
void add_odd_instances(std::vector<std::unique_ptr<DeviceGemm<half_t>>>& all) {{
{body}
}}
}}
"""


FILES = {
    "include/ck/utility/data_type.hpp": """#pragma once
namespace ck {
using half_t = _Float16;
struct f8_t {};
template <int...> struct Sequence {};
}""",
    TEMPLATE: """#pragma once
#include "ck/utility/data_type.hpp"
namespace ck::tensor_operation::device {
template <typename ADataType> struct DeviceGemm {};
template <int KPerBlock, typename ADataType, int NPerBlock, int MPerBlock, typename Twist>
struct DeviceGemmOdd : public DeviceGemm<ADataType> {};
}""",
    LIST: f"""#include "ck/odd.hpp"
{OPEN}
template <int Depth> using odd_list = std::tuple<
    DeviceGemmOdd<Depth, half_t, 64, 128, Sequence<1, 2>>,
#ifdef CK_USE_GFX94
    DeviceGemmOdd<Depth * 2, half_t, 32, 256, Sequence<3>>,
#endif
    DeviceGemmOdd<Depth, half_t, 16, 16, Sequence<4>>>;
}}""",
    "src/shallow.cpp": source("add_device_operation_instances(all, odd_list<8>{});"),
    "src/deep.cpp": source("add_device_operation_instances(all, odd_list<64>{});"),
}


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TILEWORK_CACHE", str(tmp_path / "cache"))
    root = tmp_path / "my ck"
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def listed(checkout, *options, archs="gfx90a", status=0):
    words = [checkout / "src", "--ck", checkout, "--archs", archs, "-o", "t.csv", *options]
    assert main(["import", *map(str, words)]) == status
    return load_rows([checkout.parent / "t.csv"])


def tile(row):
    return tuple(row.values[f"tile_{axis}"] for axis in "mnk")


def test_rows_follow_instantiations_and_the_declared_order(checkout):
    before = sorted(checkout.rglob("*"))
    rows = listed(checkout, archs="gfx90a,gfx942")
    both = ("gfx90a", "gfx942")
    assert {(tile(row), row.archs, row.instance_file, row.source) for row in rows} == {
        ((128, 64, 64), both, "src/deep.cpp", f"{LIST}:4"),
        ((256, 32, 128), ("gfx942",), "src/deep.cpp", f"{LIST}:6"),
        ((16, 16, 64), both, "src/deep.cpp", f"{LIST}:8"),
        ((128, 64, 8), both, "src/shallow.cpp", f"{LIST}:4"),
        ((256, 32, 16), ("gfx942",), "src/shallow.cpp", f"{LIST}:6"),
        ((16, 16, 8), both, "src/shallow.cpp", f"{LIST}:8"),
    }
    assert "Twist=Sequence<1,2>" in rows[0].ck_extra.replace(" ", "")
    assert sorted(checkout.rglob("*")) == before


def test_only_what_an_edit_reaches_is_listed_again(checkout, monkeypatch):
    first = listed(checkout)
    compiled, compile_unit = [], Prober._compile
    monkeypatch.setattr(
        Prober, "_compile", lambda self, unit: compiled.extend(unit) or compile_unit(self, unit)
    )
    assert [row.cells() for row in listed(checkout)] == [row.cells() for row in first]
    assert compiled == []
    (checkout / "src/deep.cpp").write_text(FILES["src/deep.cpp"].replace("<64>", "<32>"))
    assert [tile(row)[2] for row in listed(checkout)] == [32, 32, 8, 8]
    assert compiled == ["src/deep.cpp"]


def test_every_source_without_a_row_is_named_with_its_reason(checkout, capsys):
    add = "add_device_operation_instances(all, odd_list<4>{});"
    others = {
        "helper.cpp": "int helper();",
        "off.cpp": source(f"#ifdef NEVER\n{add}\n#endif"),
        "odd_wmma.cpp": source(add),
        "broken.cpp": source(add.replace("odd_list", "no_list")),
    }
    names = " ".join([*others, "shallow.cpp"])
    for name, text in others.items():
        (checkout / "src" / name).write_text(text)
    (checkout / "src/CMakeLists.txt").write_text(f"add_instance_library(odd {names}) # deep.cpp")

    rows = listed(checkout, "--keep-going", status=2)

    assert {row.instance_file for row in rows} == {"src/shallow.cpp"}
    out, errors = capsys.readouterr()
    assert "as no add_..._instances is called:\n  src/helper.cpp\n" in out
    assert "as none is enabled on these architectures:\n  src/off.cpp\n" in out
    assert "as CK builds them for other architectures:\n  src/odd_wmma.cpp\n" in out
    assert "as CMakeLists.txt leaves them out:\n  src/deep.cpp\n" in out
    assert "does not compile for gfx90a: src/broken.cpp:4" in errors


@pytest.mark.parametrize(
    ("changed", "reached"),
    [
        (TEMPLATE, ["deep", "shallow"]),
        ("src/deep.cpp", ["deep"]),
        ("include/ck/unused.hpp", []),
        ("include/ck/config.h.in", ["deep", "shallow"]),
        ("src/other.h.in", []),
    ],
)
def test_which_sources_an_edit_reaches(checkout, changed, reached):
    (checkout / changed).touch()
    changes = Changes(Checkout(checkout), [checkout / changed])
    assert [n for n in ("deep", "shallow") if changes.reach_source(f"src/{n}.cpp")] == reached


def test_an_edit_to_cmake_lists_its_sources_again_but_builds_none(checkout):
    (checkout / "src/CMakeLists.txt").write_text("add_instance_library(odd deep.cpp)")
    changes = Changes(Checkout(checkout), [checkout / "src/CMakeLists.txt"])
    assert changes.may_relist("src/deep.cpp")
    assert not changes.reach_source("src/deep.cpp")


def test_a_deleted_header_reaches_those_that_included_it(checkout):
    (checkout / TEMPLATE).unlink()
    assert Changes(Checkout(checkout), [checkout / TEMPLATE]).reach_source("src/deep.cpp")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--ck", "my ck/src"], "is not a checkout of Composable Kernel"),
        (["--ck", "elsewhere"], "elsewhere: does not exist"),
        (["--ck", "my ck", "--archs", "gfx928"], "not gfx928"),
    ],
)
def test_bad_usage(checkout, capsys, options, message):
    assert main(["import", "my ck/src", "-o", "t.csv", *options]) == 2
    assert message in capsys.readouterr().err
