"""Suites written for gfx928, built as its stand-in."""

from pathlib import Path

import pytest

SOURCE = (Path(__file__).parent / "hygon_builtins.hip").read_text()


@pytest.mark.parametrize("compiler", ["hipcc", "clang"])
def test_hytlass_builtins_give_the_hosts_products(project, compiler):
    project.write("suite.yaml", "sources: builtins.hip\n")
    project.write("builtins.hip", SOURCE)
    status = project.run(archs="gfx928", device="auto", compiler=compiler)
    (record,) = project.results.instances
    assert (status, record.status, record.stand_in) == (0, "passed", True), record.log
    assert project.results.junit.count("Hygon") >= 8


def test_a_call_of_unknown_meaning_does_not_compile(project):
    project.write("suite.yaml", "sources: builtins.hip\n")
    project.write("builtins.hip", SOURCE.replace("ubyte(resource, 0,", "ubyte(resource, 1,"))
    assert project.run(archs="gfx928") == 1
    assert "only with an index of 0" in project.results.instances[0].reason
