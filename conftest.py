"""Settings for every test, doctest and notebook."""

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


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The folder for saves: a new one for each test, never the user's own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SPELL_LODE_HOME", str(folder))
    return folder
