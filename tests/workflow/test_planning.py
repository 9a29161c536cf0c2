from collections import Counter
from pathlib import Path

import pytest

from tilework.planning.instances import select_instances
from tilework.planning.settings import load_settings
from tilework.planning.shards import shard
from tilework.runtime.cards import amd_cards
from tilework.support.errors import InputError

SWEEP = "32|64|128,32|64|128,32|64"


def selected(project, **config):
    return select_instances(load_settings(project.config | config), ["gfx90a"])


def names_of(plan, stage):
    return {task.name for task in plan.tasks if task.stage == stage}


def test_ten_thousand_instances_make_few_jobs_and_one_more_moves_none():
    names = [f"gemm_{index}" for index in range(10_000)]
    before, after = ({tuple(b) for c in shard(n) for b in c} for n in (names, [*names, "new"]))
    assert sorted(name for build in before for name in build) == sorted(names)
    assert len(before) <= 64 and len(after - before) == 1


def test_a_new_row_changes_one_build_job(project):
    project.write_table(SWEEP)
    before = project.plan()
    project.write_table("16,16,32", SWEEP)
    after = project.plan()
    assert len(names_of(before, "build")) > 1
    assert len(names_of(after, "build") - names_of(before, "build")) == 1
    assert names_of(after, "native") == names_of(before, "native")


@pytest.mark.parametrize("change", [{"flags": "-g"}, {"compiler": "wrapped"}, {"kernels": "copy"}])
def test_a_flag_a_compiler_or_a_header_changes_the_build_jobs(project, change):
    Path("copy/device").mkdir(parents=True)
    config = {"kernels": "copy"} if "kernels" in change else {}
    before = names_of(project.plan(**config), "build")
    Path("copy/device/tile.hpp").touch()
    change = {"compiler": project.compiler()} if "compiler" in change else change
    assert names_of(project.plan(**change), "build").isdisjoint(before)


def test_instances_are_selected_by_family_and_name(project):
    project.write_table(SWEEP)
    assert len(selected(project, names="*_64x64x*,*_32x32x32_*").specs["gfx90a"]) == 3
    assert len(selected(project, families="gemm").specs["gfx90a"]) == 18
    with pytest.raises(InputError, match=r"no row of table\.csv is selected .* families=epilogue"):
        project.plan(families="epilogue")


def test_an_invalid_row_stops_the_run_but_a_sweep_is_pruned(project):
    project.write_table("32,32,32", "33,32,32")
    with pytest.raises(InputError, match=r"table\.csv:3: error: .*33"):
        project.plan()
    records = selected(project, invalid_rows="record").records["gfx90a"]
    assert [record.get("status") for record in records] == [None, "invalid"]
    project.write_table("32|33,32,32")
    swept = selected(project)
    assert (len(swept.specs["gfx90a"]), swept.pruned.total()) == (1, 1)


def test_builds_go_to_cpu_nodes_and_the_rest_to_the_card(project):
    site = "cpu: {partition: cpu}\narchs:\n  gfx942: {partition: mi300, gres: 'gpu:1'}\n"
    Path("site.yaml").write_text(site)
    project.write_table(SWEEP + "|128", "16,16|32|64|128,32|64")
    plan = project.plan(archs=None, device="auto")
    places = {task.stage: task.resources.get("slurm_partition") for task in plan.tasks}
    assert [places[stage] for stage in ("native", "build")] == ["cpu"] * 2
    assert [places[stage] for stage in ("gtest", "pytest", "benchmark")] == ["mi300"] * 3
    jobs = Counter(task.stage for task in plan.tasks if task.arch == "gfx942")
    assert jobs["gtest"] > 1 and jobs["benchmark"] == 1


def test_a_damaged_baseline_is_found_before_any_build(project):
    Path("reports/baseline").mkdir(parents=True)
    Path("reports/baseline/run.json").write_text("{")
    with pytest.raises(InputError, match=r"run\.json:1: damaged"):
        project.plan()


def test_amd_cards_are_read_from_the_driver(tmp_path):
    for node, version in enumerate((0, 90010, 90402, 110000)):
        (tmp_path / str(node)).mkdir()
        (tmp_path / f"{node}/properties").write_text(
            f"simd_count 4\ngfx_target_version {version}\n"
        )
    assert amd_cards(tmp_path) == ["gfx90a", "gfx942", "gfx1100"]
