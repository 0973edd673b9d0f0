"""One browser, one JupyterLab and one notebook serve every test, since each is slow to start."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAPTOP, new_context
from tests.browser.lab import Notebook, Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def troubles():
    return []


@pytest.fixture(autouse=True)
def no_trouble(troubles):
    """Fail any test in which a page asks for an address off loopback, or throws."""
    yield
    found, troubles[:] = troubles[:], []
    assert found == []


@pytest.fixture
def new_page(browser, troubles):
    """Opens pages, each in a context of its own."""
    contexts = []

    def open_page(**options):
        contexts.append(new_context(browser, troubles, **options))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lab")).running_spell_lode_lab() as server:
        yield server


@pytest.fixture(scope="session")
def shared_notebook(browser, server, troubles):
    return Notebook(new_context(browser, troubles).new_page(), server)


@pytest.fixture
def notebook(shared_notebook, home):
    """A notebook whose kernel saves to this test's own folder."""
    shared_notebook.use_home(home)
    yield shared_notebook
    # The kernel keeps every widget until it is closed, and sends them all again at each reload.
    shared_notebook.do("import ipywidgets; ipywidgets.Widget.close_all()")
    shared_notebook.page.set_viewport_size(LAPTOP)
    shared_notebook.page.emulate_media(reduced_motion="null", forced_colors="null")
