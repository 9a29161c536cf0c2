"""The public path of `tilework.support.errors`."""

from tilework.support.errors import InputError

__all__ = ["InputError"]
