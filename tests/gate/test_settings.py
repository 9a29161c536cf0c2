from datetime import date

import pytest

from tilework.gate.judge import judge
from tilework.gate.settings import Settings, Waiver, load_settings
from tilework.support.errors import InputError

from ..results.made_up import counted, instance, run

BEFORE = run([instance("gemm_a")], [counted("gemm_a")])
SLOWER = run([instance("gemm_a")], [counted("gemm_a", instructions=110_000)])
EXPIRY = date(2026, 3, 1)


def waived(results, today=EXPIRY, **waiver):
    settings = Settings(waivers=[Waiver(reason="known", expires=EXPIRY, **waiver)])
    return judge(results, BEFORE, settings, today)


@pytest.mark.parametrize(
    ("waiver", "passes"),
    [
        ({"instance": "gemm_*"}, True),
        ({"arch": "gfx90a", "problem": "p", "check": "counters", "up_to_percent": 15}, True),
        ({"instance": "gemm_*", "arch": "gfx942"}, False),
        ({"instance": "gemm_*", "check": "time"}, False),
        ({"instance": "gemm_*", "up_to_percent": 5}, False),
    ],
)
def test_a_waiver_covers_what_it_names(waiver, passes):
    gate = waived(SLOWER, **waiver)
    assert gate.passed == passes
    assert gate.counts["slower"] == 1


def test_a_waiver_ends_after_its_date():
    gate = waived(SLOWER, today=date(2026, 3, 2), instance="*")
    assert not gate.passed
    assert gate.notes == ["The waiver “known” expired on 2026-03-01."]


def test_a_failure_is_waived_only_on_purpose():
    failing = run([instance("gemm_a", status="failed")])
    assert not waived(failing, instance="*").passed
    assert waived(failing, instance="*", check="result").passed


def test_a_file_as_windows_saves_it(tmp_path):
    text = "thresholds:\n  slower_percent: 1.5\nwaivers:\n  # none today\n"
    (tmp_path / "gate.yaml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert load_settings(tmp_path / "gate.yaml").thresholds.slower_percent == 1.5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("waivers:\n- {instance: a, expires: 2026-01-01}", r":2: waivers.0.reason: Field req"),
        ("waivers:\n- {instance: a, reason: ' ', expires: 2026-01-01}", r":2: waivers.0.reason"),
        ("waivers:\n- instance: a\n  reason: r", r":2: waivers.0.expires: Field required"),
        ("waivers:\n- instance: a\n  reason: r\n  expires: 01/02/2026", r":4: .*YYYY-MM-DD"),
        ("waivers:\n- {instance: a, reason: r, expires: 2026-13-01}", r"month must be"),
        ("waivers:\n- {reason: r, expires: 2026-01-01}", r":2: .*needs an instance, an arch"),
        ("thresholds:\n\n  slower: 3", r":3: thresholds.slower: Extra inputs"),
        ("thresholds:\n  p_value: 2", r":2: thresholds.p_value"),
        ("thresholds:\n  slower_percent: .nan", r":2: thresholds.slower_percent"),
        ("thresholds:\n  p_value: 0.00000001", r":1: .*10 rounds can never reach"),
        ("waivers: []\nwaivers: []", r":2: .*`waivers` is given twice"),
        ("thresholds: [", r":1: not valid YAML"),
        ("just words", r":1: expected lines of the form"),
    ],
)
def test_bad_settings_name_their_line_and_cause(tmp_path, text, message):
    (tmp_path / "gate.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_settings(tmp_path / "gate.yaml")
