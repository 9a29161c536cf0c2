from pathlib import Path

from tilework.support.paths import can_write_in


def test_only_a_folder_that_takes_files_can_be_written_in(tmp_path):
    (tmp_path / "file").touch()
    assert can_write_in(tmp_path / "new/cache")
    assert not can_write_in(tmp_path / "file/cache")
    assert not can_write_in(Path("/proc/none"))
    assert [path.name for path in tmp_path.iterdir()] == ["file"]
