"""`tilework emulate`: run a HIP program with the emulator in place of the HIP runtime."""

import argparse
import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

from tilework.build.compilers import Unavailable
from tilework.build.native_compile import NativeBuildError
from tilework.emulator import findings, preload, profile
from tilework.emulator.library import (
    CHECKERS,
    DEFAULT_CHECKERS,
    EMULATED_ARCHITECTURES,
    emulator_library,
)
from tilework.emulator.program import emulation
from tilework.support.errors import InputError
from tilework.support.outputs import write_output

_LINKER_FAILED = 127
_MAX_DEVICES = 16
_PROGRESS_ON_A_TERMINAL_S = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s --arch ARCH [OPTIONS] -- PROGRAM [ARGS...]"
    parser.add_argument("--arch", required=True, help=", ".join(EMULATED_ARCHITECTURES))
    parser.add_argument(
        "--profile",
        action="store_true",
        help="print each kernel's counts, and the worst bank conflicts and coalescing",
    )
    parser.add_argument(
        "--no-checkers",
        dest="checkers",
        action="store_false",
        help="switch every checker off, but for those that --enable names",
    )
    for option, state in (("--enable", "on"), ("--disable", "off")):
        parser.add_argument(
            option,
            type=_checker_names,
            action="extend",
            default=[],
            metavar="CHECKERS",
            help=f"switch these {state}: {', '.join(CHECKERS)}",
        )
    parser.add_argument(
        "--keep-going", action="store_true", help="let a launch run on after a checker's finding"
    )
    parser.add_argument(
        "--suppressions", type=Path, metavar="FILE", help="findings to pass over: CHECKER:PATTERN"
    )
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the findings as JSON")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write the findings as JUnit")
    parser.add_argument(
        "--progress",
        type=_positive,
        metavar="SECONDS",
        help=f"tell how far a long launch is (default: {_PROGRESS_ON_A_TERMINAL_S} on a terminal)",
    )
    parser.add_argument(
        "--devices",
        type=int,
        choices=range(1, _MAX_DEVICES + 1),
        default=1,
        metavar="N",
        help="devices that the program sees (default 1)",
    )
    parser.add_argument(
        "--budget",
        type=_positive,
        metavar="N",
        help="instructions that one workgroup may execute (default 50000000)",
    )
    parser.add_argument(
        "--threads", type=_positive, metavar="N", help="cores to use (default: all that it may)"
    )
    parser.add_argument("command", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)


def run(arguments: argparse.Namespace) -> int:
    command = arguments.command[1:] if arguments.command[:1] == ["--"] else arguments.command
    _check_architecture(arguments.arch)
    program = _find_program(command)
    rules = findings.read_suppressions(arguments.suppressions) if arguments.suppressions else []
    checkers = {*(DEFAULT_CHECKERS if arguments.checkers else ()), *arguments.enable}
    reports = [
        (arguments.json, findings.as_json, findings.JSON_MARK),
        (arguments.junit, findings.as_junit, findings.JUNIT_MARK),
    ]
    reports = [report for report in reports if report[0]]
    # A path that cannot be written is refused before the run, and no older report outlives it.
    for path, _, mark in reports:
        write_output(path, "", mark, [program, arguments.suppressions])
    library = _build_library(arguments.threads or len(os.sched_getaffinity(0)))

    with emulation(
        arguments.arch,
        library,
        sorted(checkers - set(arguments.disable)),
        profile=arguments.profile,
        threads=arguments.threads,
        budget=arguments.budget,
        keep_going=arguments.keep_going,
        suppressions=rules,
        devices=arguments.devices,
        progress_s=arguments.progress or _PROGRESS_ON_A_TERMINAL_S * sys.stderr.isatty(),
    ) as emulated:
        status = _run_to_end(command, {**os.environ, **emulated.environment})
        journal = emulated.journal()
        if arguments.profile:
            print(profile.render(emulated.profile()), file=sys.stderr)

    if status < 0:
        _say(f"{command[0]} was killed by signal {-status} ({signal.strsignal(-status)})")
        status = 128 - status
    for path, render, mark in reports:
        write_output(path, render(journal, arguments.arch, command, status), mark)
    if status == _LINKER_FAILED and (missing := preload.missing_calls(program, library)):
        _say(f"the emulator lacks these HIP calls: {', '.join(missing)}")
        return 1
    _summarise(journal)
    return 1 if journal.unsuppressed else status


def _summarise(journal: findings.Journal) -> None:
    count = len(journal.unsuppressed)
    if not journal.launchers:
        _say(findings.NO_LAUNCH)
    if len(journal.findings) > count:
        _say(f"{len(journal.findings) - count} suppressed")
    if count:
        causes = ", ".join(sorted({finding.cause for finding in journal.unsuppressed}))
        _say(f"{count} finding{'s' * (count > 1)} ({causes})")


def _checker_names(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if unknown := [name for name in names if name not in CHECKERS]:
        raise argparse.ArgumentTypeError(f"{unknown[0]!r} is none of {', '.join(CHECKERS)}")
    return names


def _positive(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 2**63:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


def _check_architecture(arch: str) -> None:
    if arch in EMULATED_ARCHITECTURES:
        return
    hint = "; its stand-in is built for gfx90a" if arch == "gfx928" else ""
    known = ", ".join(EMULATED_ARCHITECTURES)
    raise InputError(f"the emulator runs {known}, and not {arch!r}{hint}")


def _find_program(command: list[str]) -> Path:
    if not command:
        raise InputError("no program was given: tilework emulate --arch ARCH -- PROGRAM [ARGS]")
    if found := shutil.which(command[0]):
        return Path(found)
    if not Path(command[0]).exists():
        raise InputError("no such program", command[0])
    in_this_folder = "/" not in command[0] and shutil.which(f"./{command[0]}")
    cause = f"not on PATH; write ./{command[0]}" if in_this_folder else "not an executable file"
    raise InputError(cause, command[0])


def _build_library(threads: int) -> Path:
    notice = threading.Timer(2, _say, ["building the emulator, which is done only once"])
    if sys.stderr.isatty():
        notice.start()
    try:
        return emulator_library(threads)
    except (Unavailable, NativeBuildError) as error:
        raise InputError(f"the emulator cannot be built: {error}") from error
    finally:
        notice.cancel()


def _run_to_end(command: list[str], environment: dict[str, str]) -> int:
    try:
        child = subprocess.Popen(command, env=environment)
    except OSError as error:
        raise InputError(f"cannot be started: {error.strerror}", command[0]) from error
    # The program decides what a signal means, and is never left running alone.
    handlers = {
        number: signal.signal(number, lambda number, _: child.send_signal(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        return child.wait()
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _say(message: str) -> None:
    print(f"tilework emulate: {message}", file=sys.stderr)
