"""The portable tile engine as a back end."""

from tilework.backends.common.backend import EngineBackend
from tilework.backends.tiled.engine import TiledRow
from tilework.tables.row import Row


class TiledBackend(EngineBackend):
    engine = TiledRow

    def takes(self, row: Row) -> bool:
        """It is asked last, and so gets every row that names no other engine's pipeline."""
        return True
