"""These tests start one host at a time, and watch its pages as the browser tests do."""

from tests.browser.conftest import new_page, no_trouble, troubles

__all__ = ["new_page", "no_trouble", "troubles"]


collect_ignore = ["webdrivers.py"]  # it has no test, and imports a library of the slow ones
