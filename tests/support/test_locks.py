import os

import pytest

from tilework.support.locks import BusyError, locked


def test_a_second_holder_learns_who_the_first_is_and_no_file_stays(tmp_path):
    with (
        locked(tmp_path / "lock"),
        pytest.raises(BusyError, match=f"process {os.getpid()} on"),
        locked(tmp_path / "lock", shared=True, wait=False),
    ):
        pass
    assert not list(tmp_path.iterdir())


def test_sharers_keep_out_only_one_who_wants_it_alone(tmp_path):
    with locked(tmp_path / "lock", shared=True):
        with locked(tmp_path / "lock", shared=True, wait=False):
            pass
        with pytest.raises(BusyError), locked(tmp_path / "lock", wait=False):
            pass
