"""The manual's Python examples run as printed, and its links lead somewhere."""

import re
import shutil
import subprocess
import sys

import pytest

from tilework.support import paths

PAGES = [paths.ROOT / "README.md", *sorted((paths.ROOT / "docs").glob("*.md"))]
# The example in workflow.md is a Snakefile, which tests/workflow runs.
WITH_EXAMPLES = [
    page for page in PAGES if "```python" in page.read_text() and page.name != "workflow.md"
]


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_python_examples_run(page, tmp_path):
    (tmp_path / "my.csv").write_text("family,a_type,tile_m,tile_n,tile_k\ngemm,f16,128,128,32\n")
    (tmp_path / "training.log").write_text("rocblas-bench -f gemm -r h -m 64 -n 64 -k 64\n")
    shutil.copytree(paths.ROOT / "reports/h100", tmp_path / "reports/latest")
    emulated = [sys.executable, "-m", "tilework", "emulate", "--arch", "gfx90a", "--"]
    for example in re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL):
        command = [*emulated, sys.executable, "-c", example]
        finished = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert finished.returncode == 0, finished.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([\w-]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]
            assert anchor in anchors, f"{file}#{anchor}"
