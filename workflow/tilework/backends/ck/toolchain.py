"""The command that compiles instances from a checkout of CK."""

from tilework.backends.common.ck_flags import checkout_flags, ck_toolchain, configured_headers
from tilework.backends.protocol import Target
from tilework.build.command import Command

CHECKOUT = "checkout"


def ck_command(target: Target, file: str = "") -> Command:
    """For the instance source `file`, relative to the checkout; raises Unavailable.

    The flags name no action, and reach the checkout and our kernels by relative names.
    """
    assert target.ck
    toolchain = ck_toolchain(target)
    flags = (*toolchain.flags, *checkout_flags(target, toolchain, file, CHECKOUT), "-I", "kernels")
    return Command(
        toolchain.compiler,
        (*flags, *target.flags),
        links={CHECKOUT: target.ck, "kernels": target.kernels},
        files=configured_headers(target.ck),
        timeout_s=target.timeout_s,
        rebuild=target.rebuild,
    )
