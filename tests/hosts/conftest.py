"""These tests start one host at a time, and watch its pages as the browser tests do."""

from tests.browser.conftest import new_page, no_trouble, troubles

__all__ = ["new_page", "no_trouble", "troubles"]
