"""The warp-specialized engine for sm_90 as a back end."""

from tilework.backends.common.backend import EngineBackend
from tilework.backends.hopper.engine import HopperRow


class HopperBackend(EngineBackend):
    engine = HopperRow
