import pytest


@pytest.fixture(scope="session")
def browser():
    """One for every folder of tests, because Playwright starts only once in a process."""
    from playwright.sync_api import sync_playwright

    from tests.browser.chromium import launch

    with sync_playwright() as playwright:
        yield launch(playwright)
