"""Settings for every test, doctest and notebook."""

import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# No test may reach the public broker or a STUN server, even by mistake. Port 1 is nobody's.
os.environ["SPELL_LODE_ONLINE_BROKER"] = "http://127.0.0.1:1/"
os.environ["SPELL_LODE_ONLINE_ICE"] = "none"


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """pytest lists its own folder each time that it adds to it, so thousands would be slow."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """The folder for saves: a new one for each test, never the user's own."""
    folder = Path(tempfile.mkdtemp(dir=homes))
    monkeypatch.setenv("SPELL_LODE_HOME", str(folder))
    return folder
