"""`tilework doctor`"""

import argparse
import os
import sys
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--install",
        action="store_true",
        help="first install clang, LLVM's tools and GoogleTest in the user's cache",
    )
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="run a few instances on each kind of card and on the emulator, and compare them",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("tilework-self-test.json"),
        metavar="FILE",
        help="where the self-test writes (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    from tilework.deployment.survey import surroundings, tools_for, where_it_runs
    from tilework.environment.conda import SetupError
    from tilework.environment.install import install_toolchain
    from tilework.model.architectures import ARCHITECTURES, DISTINCT_ARCHITECTURES
    from tilework.runtime.cards import present_cards

    if arguments.install:
        try:
            install_toolchain()
        except SetupError as error:
            print(f"tilework: error: {error}", file=sys.stderr)
            return 1
    if arguments.self_test:
        return _self_test(sorted(ARCHITECTURES.keys() & present_cards()), arguments.output)

    cards = present_cards()
    archs = [arch for arch in ARCHITECTURES if arch in DISTINCT_ARCHITECTURES or arch in cards]
    for need in [*tools_for(archs), *surroundings()]:
        print(f"{'found' if need.found else 'MISSING':8} {need.name:17} {need.detail}")
        if need.remedy:
            print(f"{'':26} to mend it: {need.remedy}")
    print(f"\nCards: {', '.join(cards) or 'none'}")
    for arch in archs:
        print(f"{arch:8} runs {where_it_runs(arch, cards)}")
    return 0


def _self_test(archs: list[str], output: Path) -> int:
    from tilework.build.compilers import Unavailable
    from tilework.build.native_compile import NativeBuildError
    from tilework.deployment.self_test import MARK, as_json, self_test
    from tilework.runtime.cards import NoCard
    from tilework.support.errors import InputError
    from tilework.support.outputs import check_output, write_output

    check_output(output, MARK)
    if not archs:
        raise InputError("the self-test needs a card that tilework knows, and none is here")
    comparisons = []
    try:
        for arch in archs:
            for each in self_test(arch, len(os.sched_getaffinity(0))):
                print(f"{arch} {each.instance}: {each.on_card}", each.difference, flush=True)
                comparisons.append(each)
                write_output(output, as_json(comparisons), MARK)
    except (NoCard, Unavailable, NativeBuildError) as error:
        raise InputError(f"the self-test cannot go on: {error}") from error
    failed = sum(each.failed for each in comparisons)
    compared = sum(not each.on_emulator.startswith("not run") for each in comparisons)
    different = sum(bool(each.difference) for each in comparisons)
    print(f"{failed} of {len(comparisons)} instances failed on the card.")
    print(f"{compared} also ran on the emulator, and {different} differ there. Wrote {output}")
    return int(failed > 0)
