"""The build hook that puts the workflow and the C++ sources into the wheel."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_BUNDLED = (
    *("Snakefile", "run", "environment.yml", "pyproject.toml", "LICENSE", "README.md"),
    *("kernels", "emulator", "instance_tables", "examples"),
    *("workflow/rules", "workflow/profiles", "workflow/*.yaml"),
    *("workflow/envs", "workflow/report", "workflow/schemas"),
)


class BundleHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # That one uses the checkout's own files.
            return
        root = Path(self.root)
        for pattern in _BUNDLED:
            for path in root.glob(pattern):
                build_data["force_include"][str(path)] = (
                    f"tilework/bundled/{path.relative_to(root)}"
                )
