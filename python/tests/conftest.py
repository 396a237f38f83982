"""The tests work in an empty folder, with whichever mda is installed or MDA_HOME names."""

import pytest


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
