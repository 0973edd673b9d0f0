"""JupyterLite, used through its menus."""

from playwright.sync_api import Page, expect

KERNEL_START = 400_000  # ms, on a busy machine. It compiles IPython from source.


def wait_for_the_kernel(page: Page) -> None:
    expect(page.get_by_text("Python (Pyodide) | Idle")).to_be_visible(timeout=KERNEL_START)


def run_all(page: Page, timeout: int = KERNEL_START) -> None:
    """Run every cell. None may raise an error or give a warning."""
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu-itemLabel").get_by_text("Run All Cells", exact=True).click()
    running = page.locator(".jp-InputPrompt", has_text="*")
    expect(running.first).to_be_attached()
    expect(running).to_have_count(0, timeout=timeout)
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").all_inner_texts() == []
