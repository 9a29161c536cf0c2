"""Faults in whole runs, with the real compiler, test programs and emulator."""

import os
import shlex
import subprocess
from pathlib import Path

import pytest

from tilework.jobs.orders import CompileOrder, CompileResult
from tilework.jobs.workspace import load

KERNEL = 'extern "C" __attribute__((global)) void tilework_main() {{ {} }}'
FAULTY_KERNELS = {
    "crashes": KERNEL.format("*(volatile __attribute__((address_space(1))) int*)4096 = 1;"),
    "hangs": KERNEL.format('for (;;) asm volatile("s_nop 0");'),
}


def snapshot(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def cached_objects(plan):
    outputs = (Path(task.output) for task in plan.tasks if task.name.rule == "compile")
    return [built.file for path in outputs for built in load(path, CompileResult).builds.values()]


@pytest.mark.parametrize("fault", FAULTY_KERNELS)
def test_a_faulty_kernel_fails_alone(project, fault):
    project.write_table("32,32,32", "64,32,32")
    compiler = project.compiler(f"echo {shlex.quote(FAULTY_KERNELS[fault])} > instance.hip")
    limit_s = 600 if fault == "crashes" else 5
    _, exit_status = project.run_jobs(compiler=compiler, test_timeout_s=limit_s)
    assert exit_status == 1
    assert project.statuses() == {"32x32x32": "passed", "64x32x32": "failed"}
    failed = project.rows()[1]
    assert failed["reason"] and failed["log"]
    assert f"names={failed['instance']}" in failed["reproduce"]
    assert {row["instance"] for row in project.rows("benchmarks.csv")} == {
        project.rows()[0]["instance"]
    }


def test_a_recorded_failure_is_run_again(project, monkeypatch):
    project.write_table("32,32,32", "64,32,32")
    project.config["compiler"] = project.compiler('[ -z "$SHORT_OF_MEMORY" ] || kill -KILL $$')
    monkeypatch.setenv("SHORT_OF_MEMORY", "1")
    assert project.run_jobs()[1] == 1
    assert project.statuses() == {"32x32x32": "passed", "64x32x32": "build_failed"}
    assert "killed by signal 9" in project.rows()[1]["reason"]
    only_failed = project.plan(only_failed=True)
    only_failed.save()
    (build,) = [task for task in only_failed.tasks if task.name.rule == "compile"]
    recipes = load(only_failed.workspace.order(build.name), CompileOrder).recipes
    assert [recipe.name for recipe in recipes] == [project.rows()[1]["instance"]]

    assert project.run_jobs()[1] == 1
    monkeypatch.delenv("SHORT_OF_MEMORY")
    assert project.run_jobs()[1] == 0
    assert set(project.statuses().values()) == {"passed"}
    assert project.run_jobs() == ([], 0)


def test_a_truncated_cached_object_is_rebuilt(project, capsys):
    project.config["compiler"] = project.compiler()
    project.run_jobs()
    (cached,) = cached_objects(project.plan())
    whole = cached.read_bytes()
    os.truncate(cached, 100)
    assert project.run_jobs()[1] == 0
    assert "damaged cache entry" in capsys.readouterr().err
    assert project.compiles() == 2
    assert Path("reports/latest", project.rows()[0]["code_object"]).read_bytes() == whole


def test_an_object_damaged_during_a_run_is_never_passed(project):
    project.config["compiler"] = project.compiler()
    plan = project.plan()
    plan.save()
    for task in plan.tasks:
        project.in_process.run_task(task)
        if task.name.rule == "compile":
            (cached,) = cached_objects(plan)
            cached.write_bytes(bytes(cached.stat().st_size))
    assert "damaged after the build" in project.rows()[0]["reason"]
    assert project.statuses() == {"32x32x32": "failed"}
    assert project.run_jobs()[1] == 0


def test_an_architecture_that_cannot_be_built_or_run_stops_no_other(project):
    Path("site.yaml").write_text("archs:\n  gfx942: {compiler: /no/such/hipcc}\n")
    assert project.run_jobs(archs="gfx90a,gfx942,sm_90")[1] == 0
    rows = {row["arch"]: row for row in project.rows()}
    assert [rows[a]["status"] for a in ("gfx90a", "gfx942", "sm_90")] == [
        "passed",
        *["not_run"] * 2,
    ]
    assert "/no/such/hipcc was not found" in rows["gfx942"]["reason"]


def test_a_full_disk_leaves_the_last_results_and_the_baseline_whole(project):
    namespace = ["unshare", "--map-root-user", "--mount"]
    Path("disk").mkdir()
    mount = "mount -t tmpfs -o size=4m tmpfs disk"
    if subprocess.run([*namespace, "sh", "-c", mount], capture_output=True).returncode != 0:
        pytest.skip("a small file system cannot be mounted here")
    project.run_jobs(out="earlier")
    command = shlex.join(map(str, project.command(out="disk/latest", baseline="disk/baseline")))
    script = f"""{mount}; cp -r earlier disk/latest; cp -r earlier disk/baseline
        cat /dev/zero > disk/filler 2> /dev/null
        {command}; status=$?; rm disk/filler; cp -r disk after; exit $status"""
    finished = project.call([*namespace, "sh", "-c", script])
    assert finished.returncode == 1
    assert "No space left on device" in finished.stdout and "Traceback" not in finished.stdout
    assert sorted(path.name for path in Path("after").iterdir()) == ["baseline", "latest"]
    for kept in ("after/latest", "after/baseline"):
        assert sorted(snapshot(kept).values()) == sorted(snapshot("earlier").values())


def test_an_unknown_architecture_is_reported_while_the_others_run(project):
    assert project.run_jobs(archs="gfx90a,gfx1030")[1] == 0
    statuses = {row["arch"]: row["status"] for row in project.rows()}
    assert statuses == {"gfx90a": "passed", "gfx1030": "unsupported"}
