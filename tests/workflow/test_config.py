from pathlib import Path

import jsonschema
import pytest
import yaml

from tilework.jobs.settings import Settings, config_schema, load_settings
from tilework.jobs.site import load_site
from tilework.jobs.start import _as_typed
from tilework.support import paths
from tilework.support.errors import InputError


def test_the_config_file_and_the_manual_list_every_key():
    assert list(yaml.safe_load((paths.WORKFLOW / "config.yaml").read_text())) == list(
        Settings.model_fields
    )
    manual = (paths.ROOT / "docs/workflow.md").read_text()
    assert [key for key in Settings.model_fields if f"`{key}`" not in manual] == []


def test_the_schema_is_that_of_the_settings_and_takes_the_defaults():
    schema = yaml.safe_load((paths.WORKFLOW / "schemas/config.schema.yaml").read_text())
    assert schema == config_schema(), "write it again with `python -m tilework.jobs.settings`"
    jsonschema.validate(yaml.safe_load((paths.WORKFLOW / "config.yaml").read_text()), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"tier": "fast"}, schema)


def test_the_rules_environment_is_part_of_the_projects():
    files = (paths.WORKFLOW / "envs/toolchain.yaml", paths.ROOT / "environment.yml")
    of_rules, of_project = (yaml.safe_load(file.read_text())["dependencies"] for file in files)
    assert [package for package in of_rules if package not in of_project] == []


def test_command_line_words_read_like_yaml(project):
    Path("a,b.csv").touch()
    compiler = project.script("cc", "")
    assert load_settings({"compiler": "./cc"}).compiler == compiler
    words = {"archs": "GFX90a, gfx1100", "tier": "Full", "flags": "-DA='x y' -g", "out": 2024}
    settings = load_settings(words | {"tables": "a,b.csv", "bind": "ADataType=f16"})
    assert (settings.archs, settings.tier) == (["gfx90a", "gfx1100"], "full")
    assert (settings.flags, settings.out) == (["-DA=x y", "-g"], Path("2024"))
    assert (settings.tables, settings.bind) == ([Path("a,b.csv")], {"ADataType": "f16"})


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"tabels": "x"}, "unknown key 'tabels'; did you mean tables"),
        ({"archs": "gfx9999"}, "unknown architecture 'gfx9999'"),
        ({"archs": "gfx90a,gfx924"}, "unknown architecture 'gfx924'"),
        ({"budget": 0}, "budget: expected greater than 0"),
        ({"tier": "fast"}, "tier: expected 'quick' or 'full'; got 'fast'"),
        ({"tables": "absent.csv"}, "tables: absent.csv does not exist"),
        ({"baseline": "absent"}, "baseline: absent does not exist"),
        ({"compiler": "/no/such/cc"}, "is neither a program nor one of auto"),
        ({"test_timeout_s": 0}, "test_timeout_s: expected greater than 0"),
        ({"flags": "-D'x"}, "flags: No closing quotation"),
    ],
)
def test_a_bad_setting_is_named(project, config, message):
    with pytest.raises(InputError, match=f"^--config: .*{message}"):
        load_settings(config)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_key_in_a_file_has_its_line(project, encoding):
    Path("mine.yaml").write_text("tier: full\r\n\r\ndevise: gpu\r\n", encoding=encoding)
    with pytest.raises(InputError, match=r"^mine\.yaml:3: unknown key 'devise'"):
        load_settings({"tier": "full", "devise": "gpu"}, [Path("mine.yaml")])


def test_the_usual_baseline_is_used_where_it_exists(project):
    assert load_settings({}).baseline is None
    Path("reports/baseline").mkdir(parents=True)
    assert load_settings({}).baseline == Path("reports/baseline")
    assert load_settings({"baseline": "none"}).baseline is None


def test_the_example_site_places_jobs():
    site = load_site(paths.WORKFLOW / "profiles/slurm/site.example.yaml")
    assert site.slurm_resources(None) == {"slurm_partition": "cpu", "slurm_account": "kernels"}
    assert site.slurm_resources("gfx1100") == site.slurm_resources(None)
    assert site.slurm_resources("sm_90") == {
        "slurm_partition": "hopper",
        "slurm_account": "kernels-gpu",
        "constraint": "h100",
        "gres": "gpu:1",
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "archs:\n  gfx90a:\n    partiton: a\n",
            ":3: unknown key 'partiton'; did you mean partition",
        ),
        ("account: 1\narchs:\n  mi250:\n    gres: gpu\n", ":3: .*unknown architecture 'mi250'"),
        ("archs: {}\narchs: {}\n", ":2: .*`archs` is given twice"),
        ("cpu: batch\n", ":1: cpu: expected `key: value` pairs"),
        ("cpu:\n\tpartition: a\n", ":2: not valid YAML"),
    ],
)
def test_a_bad_site_file_has_its_line(project, text, message):
    Path("site.yaml").write_text(text)
    with pytest.raises(InputError, match=rf"^site\.yaml{message}"):
        load_site(Path("site.yaml"))


def test_a_word_that_looks_like_a_number_stays_as_typed():
    config = {"out": 1.1, "changed_since": 120000.0, "seed": 7}
    words = ["out=1.10", "changed_since=012e4", "seed=7"]
    assert _as_typed(config, words) == {"out": "1.10", "changed_since": "012e4"}
