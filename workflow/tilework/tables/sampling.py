"""The public path of `tilework.inspection.sampling`."""

from tilework.support.forwarding import forwarded

__getattr__ = forwarded({"random_rows": "tilework.inspection.sampling"})
