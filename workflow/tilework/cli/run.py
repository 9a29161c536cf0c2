"""`tilework run`"""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from tilework.support import paths
from tilework.support.errors import InputError
from tilework.support.yaml_input import read_yaml

_USAGE = f"""\
usage: tilework run [--no-install] [SNAKEMAKE ARGUMENTS]

Run the workflow in this folder; for example:
  tilework run --cores all --config tables=my_table.csv archs=gfx90a,gfx1100
  tilework run --profile slurm

  --no-install  do not install missing compilers in the user's cache

Config keys and their defaults: {paths.WORKFLOW / "config.yaml"}
Other arguments: snakemake --help"""
_SHIPPED_PROFILES = ("slurm", "workflow/profiles/slurm")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs=argparse.REMAINDER)


def run(arguments: argparse.Namespace) -> NoReturn:
    words = arguments.words[1:] if arguments.words[:1] == ["--"] else arguments.words
    if {"-h", "--help"} & set(words):
        print(_USAGE)
        sys.exit(0)
    for file in _config_files(words):
        _check_config_file(file)
    _move_caches_from_a_read_only_home()
    if "--no-install" in words:
        os.environ["TILEWORK_NO_INSTALL"] = "1"  # For the jobs that would install HIP's.
    if not ({"--no-install", "-n", "--dry-run"} & set(words) or "TILEWORK_OFFLINE" in os.environ):
        _install_missing_toolchain(words)
    os.environ.setdefault("MPLCONFIGDIR", str(paths.user_cache() / "matplotlib"))
    command = [
        *(sys.executable, "-P", "-m", "snakemake", "--snakefile", str(paths.ROOT / "Snakefile")),
        *("--workflow-profile", str(paths.WORKFLOW / "profiles" / "default")),
        *_with_shipped_profile([word for word in words if word != "--no-install"]),
    ]
    sys.stdout.flush()
    os.execv(sys.executable, command)


def _config_files(words: Sequence[str]) -> list[Path]:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--configfile", "--configfiles", type=Path, nargs="*", default=[])
    files: list[Path] = parser.parse_known_args(words)[0].configfile
    return files


def _check_config_file(file: Path) -> None:
    """Snakemake would exit with 1, which means a failed gate, and name no line."""
    from snakemake.common.configfile import load_configfile
    from snakemake_interface_common.exceptions import WorkflowError

    if not read_yaml(file):
        raise InputError("holds no setting; add one, or leave out --configfile", file)
    try:
        load_configfile(file)
    except UnicodeError:
        raise InputError("Snakemake reads only UTF-8; save the file as that", file) from None
    except WorkflowError:
        cause = "Snakemake cannot read it as YAML; look for no-break spaces, as pasted text has"
        raise InputError(cause, file) from None


def _move_caches_from_a_read_only_home() -> None:
    """Snakemake cannot start without its own. Ours follows, unless TILEWORK_CACHE is set."""
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "snakemake"
    if not paths.can_write_in(usual):
        os.environ["XDG_CACHE_HOME"] = str(Path(".snakemake/cache").absolute())


def _with_shipped_profile(words: list[str]) -> list[str]:
    shipped = str(paths.WORKFLOW / "profiles" / "slurm")
    return [
        shipped
        if option == "--profile" and word in _SHIPPED_PROFILES and not Path(word).exists()
        else word
        for option, word in zip(["", *words], words, strict=False)
    ]


def _install_missing_toolchain(words: Sequence[str]) -> None:
    from tilework.deployment.survey import INSTALL_TOOLCHAIN, tools_for
    from tilework.environment.conda import SetupError
    from tilework.environment.install import install_toolchain
    from tilework.jobs.settings import DEFAULT_ARCHS, load_settings

    config = dict(word.split("=", 1) for word in words if word.startswith(("archs=", "compiler=")))
    try:
        settings = load_settings(config)
    except InputError:
        return  # The workflow itself will say what is wrong.
    needs = tools_for(settings.archs or DEFAULT_ARCHS["quick"], settings.compiler)
    if missing := [need.name for need in needs if need.remedy == INSTALL_TOOLCHAIN]:
        print(f"tilework: missing here: {', '.join(missing)}", file=sys.stderr)
        try:
            install_toolchain()
        except SetupError as error:
            print(f"tilework: going on without a toolchain of its own: {error}", file=sys.stderr)
