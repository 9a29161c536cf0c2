"""Our own engines as one: each row or instance goes to the engine of its pipeline."""

from tilework.backends.common.engine import EngineRow
from tilework.backends.common.resolution import Resolution
from tilework.backends.depthwise.engine import DepthwiseRow
from tilework.backends.hopper.engine import HopperRow
from tilework.backends.tiled.engine import TiledRow
from tilework.model.instance import Instance
from tilework.tables.row import Row

_ENGINE_OF_PIPELINE = {
    name: one for one in (TiledRow, HopperRow, DepthwiseRow) for name in one.pipelines
}


def engine_of(pipeline: object) -> type[EngineRow]:
    """The tile engine also takes a pipeline that is not stated, or still a placeholder."""
    return _ENGINE_OF_PIPELINE.get(str(pipeline), TiledRow)


def resolve(row: Row, arch: str) -> Resolution:
    return engine_of(row.values.get("pipeline")).resolve(row, arch)


def instance_source(instance: Instance) -> str:
    return engine_of(instance.pipeline).source(instance)
