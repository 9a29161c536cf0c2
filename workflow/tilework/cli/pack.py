"""`tilework pack`"""

import argparse
import sys
from pathlib import Path

from tilework.support.outputs import check_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, default=Path("tilework-pack.tar.gz"), metavar="FILE"
    )
    parser.add_argument("--python-version", metavar="X.Y", help="the node's, if not this Python's")
    parser.add_argument(
        "--platform",
        action="append",
        default=[],
        metavar="TAG",
        help="a wheel tag of the node, such as manylinux2014_aarch64; may be repeated",
    )
    parser.add_argument(
        "--without", default="", metavar="NAME,...", help="packages that the node has already"
    )


def run(arguments: argparse.Namespace) -> int:
    from tilework.deployment.pack import MARK, write_pack
    from tilework.environment.conda import SetupError

    archive = arguments.output
    check_output(archive, MARK)
    without = arguments.without.replace(",", " ").split()
    try:
        write_pack(archive, arguments.python_version, arguments.platform, without)
    except SetupError as error:
        print(f"tilework: error: {error}", file=sys.stderr)
        return 1
    print(f"Wrote {archive} ({archive.stat().st_size / 1e6:.0f} MB). On the node:")
    print(f"  tar xf {archive.name} && cd tilework && ./run snakemake --cores all")
    return 0
