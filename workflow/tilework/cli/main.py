"""Dispatch to a subcommand, importing only that one so that `--help` stays instant."""

import argparse
import atexit
import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence

from tilework.support.errors import InputError

# Each command's module defines `add_arguments(parser)` and `run(arguments) -> int`.
COMMANDS = {
    "run": ("run", "run the workflow from any folder"),
    "doctor": ("doctor", "show compilers, cards and what can run where"),
    "import": ("import_", "turn C++ instances into a table"),
    "export": ("export", "write a table back as Composable Kernel C++"),
    "fetch-ck": ("fetch_ck", "get a checkout of Composable Kernel to try tilework on"),
    "lint": ("lint", "check tables against the validity rules"),
    "describe": ("describe", "show the traits of each instance"),
    "gate": ("gate", "compare results with a baseline"),
    "baseline": ("baseline", "promote results to be the baseline"),
    "report": ("report", "write the HTML report of a results folder"),
    "select": ("select", "export the instances worth keeping"),
    "tune": ("tune", "turn a workload's log into a library of the best instances"),
    "history": ("history", "keep runs in a SQLite file for trends"),
    "merge": ("merge", "join the results of several machines"),
    "emulate": ("emulate", "run a HIP program without a GPU"),
    "init": ("init", "scaffold a suite for your own kernels"),
    "cache": ("cache", "show or prune the object cache"),
    "pack": ("pack", "pack the workflow for a node with no network"),
}
_NEED_COMPILERS = ("run", "doctor", "emulate", "tune")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="tilework", description="Build, check, time and gate GPU kernel instances."
    )
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, (module_name, summary) in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            module = importlib.import_module(f"tilework.cli.{module_name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    if words[:1] == ["run"]:  # Its words are Snakemake's, which this parser would refuse.
        words.insert(1, "--")
    arguments = parser.parse_args(words)
    if words[0] in _NEED_COMPILERS:
        from tilework.environment.install import use_installed_toolchain

        use_installed_toolchain()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # After a large table, Python's last search for cycles would take a second.
    atexit.register(gc.freeze)
    try:
        status = int(arguments.run(arguments))
        sys.stdout.flush()
    except InputError as error:
        print(f"tilework: error: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # The reader, such as `head`, has what it wanted.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except OSError as error:
        print(f"tilework: error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return status
