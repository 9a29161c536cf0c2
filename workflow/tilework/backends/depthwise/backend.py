"""The depthwise engine as a back end."""

from tilework.backends.common.backend import EngineBackend
from tilework.backends.depthwise.engine import DepthwiseRow


class DepthwiseBackend(EngineBackend):
    engine = DepthwiseRow
