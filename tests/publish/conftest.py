import pytest

from spell_lode_widget.publish import runtime
from spell_lode_widget.publish.archives import zipped


@pytest.fixture(autouse=True)
def own_settings(monkeypatch):
    for name in ("SPELL_LODE_FILES", "SPELL_LODE_PORTABLE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def uncompiled(monkeypatch):
    """Compiling takes seconds, and only a browser can tell. The browser tests do it."""

    def as_they_are(_, sources):
        return {"stdlib.zip": zipped({}), "package.xz": zipped(sources)}

    monkeypatch.setattr(runtime, "_compiled", as_they_are)
