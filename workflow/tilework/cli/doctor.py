"""`tilework doctor`"""

import argparse
import sys


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--install",
        action="store_true",
        help="first install clang, LLVM's tools and GoogleTest in the user's cache",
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
