from collections import Counter
from pathlib import Path

import pytest

from tilework.backends.protocol import Recipe, Target
from tilework.jobs.instances import find_instances
from tilework.jobs.settings import load_settings
from tilework.jobs.shards import shard_numbers
from tilework.runtime.cards import amd_cards
from tilework.support.errors import InputError

SWEEP = "32|64|128,32|64|128,32|64"


def selected(project, **config):
    settings = load_settings(project.config | config)
    return find_instances(settings, {"gfx90a": Target(arch="gfx90a")})


def names_of(plan, rule):
    return {task.name for task in plan.tasks if task.name.rule == rule}


def test_ten_thousand_instances_make_few_jobs_and_one_more_moves_none():
    recipes = [Recipe(name=f"gemm_{index}", family="gemm", spec="") for index in range(10_001)]
    before, after = shard_numbers(recipes[:-1], 8), shard_numbers(recipes, 8)
    assert len(before) == 10_000 and 32 < len(set(before.values())) <= 64
    assert before.items() < after.items()


def test_a_large_run_cuts_its_batches_no_finer_than_its_shards_need():
    recipes = [
        Recipe(name=f"gemm_{index}", family="gemm", spec="", batch=str(index % 50))
        for index in range(10_000)
    ]
    numbers = shard_numbers(recipes, 8)
    pieces = {(recipe.batch, numbers[recipe.name]) for recipe in recipes}
    assert len(pieces) == 50 * 4 and len(set(numbers.values())) > 48


def test_a_new_row_changes_one_build_job(project):
    project.write_table(SWEEP)
    before = project.plan()
    project.write_table("16,16,32", SWEEP)
    after = project.plan()
    assert len(names_of(before, "compile")) > 1
    assert len(names_of(after, "compile") - names_of(before, "compile")) == 1
    assert names_of(after, "native") == names_of(before, "native")


@pytest.mark.parametrize("change", [{"flags": "-g"}, {"compiler": "wrapped"}])
def test_a_flag_or_a_compiler_changes_the_build_jobs(project, change):
    before = names_of(project.plan(), "compile")
    change = {"compiler": project.compiler()} if "compiler" in change else change
    assert before and names_of(project.plan(**change), "compile").isdisjoint(before)


def test_instances_are_selected_by_family_and_name(project):
    project.write_table(SWEEP)
    assert len(selected(project, names="*_64x64x*,*_32x32x32_*").planned) == 3
    assert len(selected(project, families="gemm").planned) == 18
    with pytest.raises(InputError, match=r"no row of table\.csv is selected .* families=epilogue"):
        project.plan(families="epilogue")


def test_an_invalid_row_stops_the_run_but_a_sweep_is_pruned(project):
    project.write_table("32,32,32", "33,32,32")
    with pytest.raises(InputError, match=r"table\.csv:3: error: .*33"):
        project.plan()
    planned = selected(project, invalid_rows="record").planned.values()
    assert [each.record.status for each in planned] == ["not_run", "invalid"]
    project.write_table("32|33,32,32")
    swept = selected(project)
    assert (len(swept.planned), swept.pruned.total()) == (1, 1)


def test_builds_go_to_cpu_nodes_and_the_rest_to_the_card(project):
    site = "cpu: {partition: cpu}\narchs:\n  gfx942: {partition: mi300, gres: 'gpu:1'}\n"
    Path("site.yaml").write_text(site)
    project.write_table(SWEEP + "|128", "16,16|32|64|128,32|64")
    plan = project.plan(archs=None, device="auto")
    places = {task.name.rule: task.resources.get("slurm_partition") for task in plan.tasks}
    assert [places[stage] for stage in ("native", "compile")] == ["cpu"] * 2
    assert [places[stage] for stage in ("gtest", "pytest", "measure")] == ["mi300"] * 3
    jobs = Counter(task.name.rule for task in plan.tasks if task.name.arch == "gfx942")
    assert jobs["gtest"] > 1 and jobs["measure"] == 1


def test_a_table_where_the_results_would_go_is_refused(project):
    Path("mine").mkdir()
    Path("table.csv").rename("mine/instances.csv")
    with pytest.raises(InputError, match=r"instances\.csv: is an input"):
        project.plan(tables="mine/instances.csv", out="mine")


def test_a_damaged_baseline_is_found_before_any_build(project):
    Path("reports/baseline").mkdir(parents=True)
    Path("reports/baseline/run.json").write_text("{")
    with pytest.raises(InputError, match=r"run\.json:1: damaged"):
        project.plan()


def test_a_history_that_is_another_file_is_found_before_any_build(project):
    with pytest.raises(InputError, match=r"table\.csv: cannot use this history file"):
        project.plan(history="table.csv")


def test_amd_cards_are_read_from_the_driver(tmp_path):
    for node, version in enumerate((0, 90010, 90402, 110000)):
        (tmp_path / str(node)).mkdir()
        (tmp_path / f"{node}/properties").write_text(
            f"simd_count 4\ngfx_target_version {version}\n"
        )
    assert amd_cards(tmp_path) == ["gfx90a", "gfx942", "gfx1100"]
