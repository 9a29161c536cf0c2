"""The public path of `tilework.support.paths`."""

from tilework.support.paths import (
    EMULATOR,
    INSTANCE_TABLES,
    KERNELS,
    PACKAGE,
    ROOT,
    WORKFLOW,
    user_cache,
)

__all__ = ["EMULATOR", "INSTANCE_TABLES", "KERNELS", "PACKAGE", "ROOT", "WORKFLOW", "user_cache"]
