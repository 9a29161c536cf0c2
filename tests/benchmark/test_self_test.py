"""`tilework doctor --self-test`. The emulator stands in for the card."""

import json
import os

import pytest

from tilework.cli.main import main
from tilework.deployment import self_test
from tilework.emulator import library
from tilework.runtime import cards
from tilework.tables.api import resolve, row_from_cells

CELLS = {"family": "gemm", "a_type": "f16", "out_type": "f32"}
TILE = {"tile_m": "64", "tile_n": "64", "tile_k": "32"}


@pytest.fixture
def run_with_card(tmp_path, monkeypatch):
    def run(**variables):
        emulator = library.environment("gfx1100", library.emulator_library())
        card = cards.Card("stand-in", f"test-{os.getpid()}", emulator | variables)
        instance = resolve(row_from_cells(CELLS | TILE), "gfx1100").instance
        monkeypatch.setattr(cards, "present_cards", lambda: ["gfx1100", "gfx1100", "gfx803"])
        monkeypatch.setattr(self_test, "find_cards", lambda *_: [card])
        monkeypatch.setattr(self_test, "short_set", lambda _: [instance])
        status = main(["doctor", "--self-test", "-o", str(tmp_path / "found.json")])
        [comparison] = json.loads((tmp_path / "found.json").read_text())["comparisons"]
        return status, comparison

    return run


def test_other_arithmetic_is_a_difference_but_no_failure(run_with_card):
    status, alike = run_with_card(TILEWORK_EMULATOR_CARD_ARITHMETIC="1")
    assert (status, alike["on_emulator"], alike["difference"]) == (0, "passed", "")
    status, exact = run_with_card()
    assert (status, exact["on_card"]) == (0, "passed")
    assert "elements differ" in exact["difference"]


def test_a_fault_on_the_card_is_recorded(run_with_card):
    status, comparison = run_with_card(TILEWORK_EMULATOR_BUDGET="10")
    assert (status, comparison["on_emulator"]) == (1, "passed")
    assert comparison["on_card"].startswith("the run ")


def test_it_needs_a_card_and_keeps_a_file_of_the_users(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cards, "present_cards", list)
    output = tmp_path / "found.json"
    assert main(["doctor", "--self-test", "-o", str(output)]) == 2
    assert "needs a card" in capsys.readouterr().err
    output.write_text("{}")
    assert main(["doctor", "--self-test", "-o", str(output)]) == 2
    assert "not written over" in capsys.readouterr().err


@pytest.mark.parametrize("arch", ["gfx942", "sm_90"])
def test_the_short_set_has_every_family(arch):
    instances = self_test.short_set(arch)
    assert len({instance.family for instance in instances}) == 7
    assert len(instances) < 25
