import pytest

from spell_lode_widget.publish import runtime


@pytest.fixture(autouse=True)
def own_settings(monkeypatch):
    for name in ("SPELL_LODE_FILES", "SPELL_LODE_PORTABLE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def uncompiled(monkeypatch):
    """Compiling takes seconds, and only a browser can tell. The browser tests do it."""
    parts = {"stdlib": b"stdlib", "package": runtime.sources()}
    monkeypatch.setattr(runtime, "_compiled", lambda _: parts)
