"""What every test shares."""

import pytest
from hypothesis import settings

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path_factory, monkeypatch):
    """No test may touch the real saves and backups of whoever runs it."""
    monkeypatch.setenv("TWOTENJACK_DATA", str(tmp_path_factory.mktemp("data")))
