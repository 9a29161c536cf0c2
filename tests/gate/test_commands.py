import json
from pathlib import Path

import pytest
from junitparser import JUnitXml

from tilework.cli.main import main
from tilework.gate.judge import judge
from tilework.gate.store import read_gate
from tilework.gate.summary import markdown
from tilework.report.publish import publish
from tilework.results.folder import read_results, write_results
from tilework.support.errors import InputError

from ..results.made_up import counted, idle, instance, problem, run

LATEST, BASELINE = Path("reports/latest"), Path("reports/baseline")
GATE = ["gate", str(LATEST), "--baseline", str(BASELINE)]
GOOD = run([instance("a"), instance("b")], [counted("a"), counted("b")])
SLOWER = run(GOOD.instances, [counted("a", instructions=150_000), counted("b")])


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_results(GOOD, BASELINE)


def accept(results, *options):
    write_results(results, LATEST)
    return main(["baseline", "accept", *options])


def test_the_gate_writes_its_verdict_four_ways():
    write_results(SLOWER, LATEST)
    assert main(GATE) == main(GATE) == 1

    stored = json.loads((LATEST / "gate.json").read_text())
    assert (stored["passed"], stored["baseline"]) == (False, "reports/baseline")
    first = stored["findings"][0]
    assert (first["verdict"], first["basis"], first["after"]) == ("slower", "counted", 150_000)
    assert read_gate(LATEST).findings == judge(SLOWER, GOOD).findings
    (suite,) = JUnitXml.fromfile(str(LATEST / "junit.xml"))
    assert [(case.name, case.is_passed) for case in suite] == [("verdict", False), ("a p", False)]
    view = "index.html#instance=a&arch=gfx90a"
    assert (
        f"| slower | [a]({view}) | gfx90a | [p](index.html#problem=p) | counted "
        f"| [instructions 100,000 → 150,000 (+50.0%)]({view}&other=baseline) |"
    ) in (LATEST / "summary.md").read_text()
    assert "<h1>Gate failed</h1>" in (LATEST / "index.html").read_text()


def test_settings_reach_the_gate():
    write_results(SLOWER, LATEST)
    Path("gate.yaml").write_text("waivers:\n- {instance: a, reason: agreed, expires: 2999-01-01}")
    assert main([*GATE, "--settings", "gate.yaml", "-o", "verdict"]) == 0
    assert "waived: agreed (until 2999-01-01)" in Path("verdict/summary.md").read_text()
    assert not (LATEST / "gate.json").exists()


@pytest.mark.parametrize("name", ["run.json", "instances.csv", "benchmarks.csv"])
@pytest.mark.parametrize("damage", ["deleted", "emptied", "last line lost", "binary"])
def test_a_damaged_baseline_is_an_error_that_names_the_file(capsys, name, damage):
    assert publish(GOOD, LATEST, BASELINE).exit_status == 0
    path = BASELINE / name
    lines = path.read_bytes().splitlines(keepends=True)
    path.unlink()
    if damage != "deleted":
        kept = {"emptied": [], "last line lost": lines[:-1], "binary": [b"\x80\0"]}[damage]
        path.write_bytes(b"".join(kept))
    assert main(GATE) == 2
    assert str(path) in capsys.readouterr().err
    assert not read_gate(LATEST).passed


def test_an_absent_or_empty_baseline_is_never_a_pass():
    outcome = publish(GOOD, LATEST, Path("nowhere"))
    assert outcome.exit_status == 2 and "nowhere: no such results folder" in outcome.text
    assert len(read_results(LATEST).instances) == 2
    write_results(run([]), BASELINE)
    assert main(GATE) == 2


@pytest.mark.parametrize("name", ["instances.csv", "benchmarks.csv"])
def test_a_row_lost_from_the_results_is_missing(name):
    write_results(GOOD, LATEST)
    (LATEST / name).write_text("".join((LATEST / name).read_text().splitlines(True)[:-1]))
    assert main(GATE) == 1
    assert [(f.verdict, f.instance) for f in read_gate(LATEST).blocking] == [("missing", "b")]


def test_a_run_cannot_overwrite_its_own_baseline():
    with pytest.raises(InputError, match="would overwrite the baseline"):
        publish(SLOWER, BASELINE, BASELINE)


def test_the_summary_keeps_text_as_text_and_fits_a_comment():
    reason = "<img src=x> | [a](b) @team `c` \x1b[31m" + "_" * 400
    results = run(
        [instance(f"row_{n}_" + "<" * 400, status="failed", reason=reason) for n in range(99)]
    )
    text = markdown(judge(results, None))
    assert r"&lt;img src=x&gt; \| \[a\](b) @&#8203;team \`c\`" in text
    assert "more in `gate.json`" in text and len(text) < 65_536
    publish(results, LATEST)
    assert JUnitXml.fromfile(str(LATEST / "junit.xml")).failures == 100


@pytest.mark.parametrize("options", [[], ["--allow-regressions", "--fresh"]])
@pytest.mark.parametrize(
    "results",
    [
        run([instance("a"), instance("b", status="failed")]),
        run([instance("a"), idle("b", status="build_failed")]),
        run([instance("a")], planned={"gfx90a": ["a", "b"]}),
        run([idle("a")]),
    ],
)
def test_accept_refuses_a_failing_run(results, options):
    before = read_results(BASELINE)
    assert accept(results, *options) == 1
    assert read_results(BASELINE) == before


def test_accept_takes_a_regression_only_when_told():
    assert (accept(SLOWER), main(GATE)) == (1, 1)
    assert (accept(SLOWER, "--allow-regressions"), main(GATE)) == (0, 0)
    assert sorted(path.name for path in BASELINE.parent.iterdir()) == ["baseline", "latest"]


def test_a_baseline_holds_only_what_the_gate_compares():
    bulky = instance("a", log="/home/me/log", spec="tile_m=1", code_object=__file__)
    assert accept(run([bulky, idle("c", status="unsupported")]), "--baseline", "first") == 0
    (record,) = read_results(Path("first")).instances
    assert (record.log, record.spec, record.code_object, record.vgprs) == ("", "", "", 96)
    assert len(list(Path("first").iterdir())) == 3


def test_accept_keeps_what_the_run_does_not_cover():
    def held():
        baseline = read_results(BASELINE)
        assert {r.instance for r in baseline.benchmarks} <= {r.instance for r in baseline.instances}
        return {(r.instance, r.arch, r.compiler[0], r.problem) for r in baseline.benchmarks}

    assert accept(run([instance("a", "gfx942")], [counted("a", arch="gfx942")])) == 0
    hipcc = [instance(name, compiler="hipcc") for name in "ab"]
    large = [problem("q", file="large.csv")]
    assert accept(run(hipcc, [counted("a", "q", compiler="hipcc")], large)) == 0
    kept = {("a", "gfx90a", "c", "p"), ("a", "gfx942", "c", "p"), ("a", "gfx90a", "h", "q")}
    assert held() == {*kept, ("b", "gfx90a", "c", "p")}

    without_b = run([instance("a")], [counted("a")])
    assert (accept(without_b), held()) == (0, kept)
    assert (accept(without_b, "--fresh"), held()) == (0, {("a", "gfx90a", "c", "p")})


def test_only_fresh_replaces_a_damaged_baseline():
    (BASELINE / "instances.csv").write_text("")
    assert (accept(GOOD), accept(GOOD, "--fresh"), main(GATE)) == (2, 0, 0)
