"""Taking turns on a node's cards."""

import pytest

from tilework.runtime.cards import Card, hold_card, selecting
from tilework.support.locks import BusyError, locked


@pytest.fixture
def cards(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEWORK_CACHE", str(tmp_path))
    return [Card("MI300X", f"0000:{bus}:00.0", {}) for bus in ("0C", "22")]


def is_free(card, *, shared):
    try:
        with locked(card.lock, shared=shared, wait=False):
            return True
    except BusyError:
        return False


def test_benchmarks_spread_over_the_cards(cards):
    with hold_card(cards, alone=True) as first, hold_card(cards, alone=True) as second:
        assert {first.bus_id, second.bus_id} == {card.bus_id for card in cards}
    assert all(is_free(card, shared=False) for card in cards)


def test_checks_share_a_card_and_keep_off_a_benchmarks(cards):
    with hold_card(cards, alone=True) as timed:
        for _ in range(8):
            with hold_card(cards, alone=False) as checked:
                assert checked != timed
                assert is_free(checked, shared=True) and not is_free(checked, shared=False)


def test_a_card_is_known_by_its_address_and_not_by_its_number(cards):
    seen_by_another_job = Card("MI300X", "0000:0c:00.0", {"HIP_VISIBLE_DEVICES": "5"})
    with hold_card([seen_by_another_job], alone=True):
        assert [is_free(card, shared=True) for card in cards] == [False, True]


@pytest.mark.parametrize(
    ("arch", "environment", "chosen"),
    [
        ("sm_90", {}, "1"),
        ("sm_90", {"CUDA_VISIBLE_DEVICES": "GPU-aa, GPU-bb", "HIP_VISIBLE_DEVICES": "7"}, "GPU-bb"),
        ("gfx942", {"ROCR_VISIBLE_DEVICES": "4,5"}, "1"),
        ("gfx942", {"HIP_VISIBLE_DEVICES": "6,2", "CUDA_VISIBLE_DEVICES": "0,1"}, "2"),
        ("gfx942", {"CUDA_VISIBLE_DEVICES": "3,4"}, "4"),
    ],
)
def test_the_second_visible_card_is_selected(arch, environment, chosen):
    assert set(selecting(arch, 1, environment).values()) == {chosen}
