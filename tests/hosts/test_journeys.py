"""The same journeys on every host, and in every browser. Only JupyterLab in Chromium is quick."""

from contextlib import contextmanager

import pytest

from tests.browser.chromium import new_context
from tests.hosts import adapters
from tests.hosts.journeys import JOURNEYS
from tests.hosts.tabs import Tab

WIDTH, HEIGHT = 1366, 1000
OTHER_HOSTS = ["notebook_7", "voila", "marimo_editor", "marimo_app", "jupyterlite", "vs_code"]
SLOW = [
    *((host, "chromium") for host in (*OTHER_HOSTS, "published_page")),
    *((host, each) for each in ("firefox", "webkit") for host in ("jupyterlab", "published_page")),
]
PLACES = [
    ("jupyterlab", "chromium"),
    *(pytest.param(each, marks=pytest.mark.slow) for each in SLOW),
]


@contextmanager
def tab_in(name, chromium, troubles):
    if name == "chromium":
        with new_context(
            chromium, troubles, viewport={"width": WIDTH, "height": HEIGHT}
        ) as context:
            yield Tab(context.new_page())
        return
    from tests.hosts import webdrivers  # Selenium comes only with the slow tests

    with webdrivers.refusing_proxy(troubles) as proxy, getattr(webdrivers, name)(proxy) as driver:
        driver.set_window_size(WIDTH, HEIGHT)
        yield webdrivers.DrivenTab(driver, troubles)


@pytest.fixture(scope="module", params=PLACES, ids="-".join)
def host(request, browser, troubles, tmp_path_factory):
    name, browser_name = request.param
    folder = tmp_path_factory.mktemp(name)
    with (
        tab_in(browser_name, browser, troubles) as tab,
        getattr(adapters, name)(folder, tab) as host,
    ):
        yield host


@pytest.mark.parametrize("journey", JOURNEYS, ids=lambda journey: journey.take.__name__)
def test_a_user_can(host, journey, troubles):
    journey.take(host.show(journey), host)
    host.tab.report_errors()
    # Notebook 7 throws this as it starts, with or without a board.
    troubles[:] = [each for each in troubles if "(reading 'schema')" not in each]
