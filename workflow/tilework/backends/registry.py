"""The back ends by name. Each is imported only when a run needs it."""

from functools import cache
from pkgutil import resolve_name

from tilework.backends.protocol import Backend

# Unless the config says otherwise, a row goes to the first of these that takes it.
_CLASSES = {
    "suite": "tilework.backends.suite.backend:SuiteBackend",
    "ck": "tilework.backends.ck.backend:CkBackend",
    "hopper": "tilework.backends.hopper.backend:HopperBackend",
    "depthwise": "tilework.backends.depthwise.backend:DepthwiseBackend",
    "tiled": "tilework.backends.tiled.backend:TiledBackend",
}


@cache
def backend(name: str) -> Backend:
    # A CK row leaves out the parameters that our engines derive, and may not import them itself.
    arguments = [resolve_name("tilework.backends.engines:resolve")] if name == "ck" else []
    found: Backend = resolve_name(_CLASSES[name])(*arguments)
    return found


def backends_for(*, suites: bool, ck: bool) -> dict[str, Backend]:
    """Those that could take a row of a run with or without suites, and a CK checkout."""
    needed = {"suite": suites, "ck": ck}
    return {name: backend(name) for name in _CLASSES if needed.get(name, True)}
