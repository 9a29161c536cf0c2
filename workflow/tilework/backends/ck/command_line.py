"""List CK's instances for a command that takes `--ck` and `--archs`."""

import os
from collections.abc import Sequence

from tilework.backends.ck.checkout import Checkout
from tilework.backends.ck.listing import Library, list_library
from tilework.backends.ck.sources import CK_ARCHS
from tilework.backends.protocol import Target
from tilework.build.compilers import Unavailable
from tilework.support.errors import InputError


def list_for_command(checkout: Checkout, sources: Sequence[str], archs: Sequence[str]) -> Library:
    """On all cores. Raises InputError."""
    if others := [arch for arch in archs if arch not in CK_ARCHS]:
        raise InputError(f"--archs: CK is built for {', '.join(CK_ARCHS)}, not {others[0]}")
    targets = [Target(arch=arch, ck=checkout.root) for arch in archs]
    try:
        return list_library(checkout, sources, targets, len(os.sched_getaffinity(0)))
    except Unavailable as error:
        raise InputError(f"--ck needs a HIP compiler: {error}") from None
