"""Running a notebook for publication."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError

from spell_lode_widget.core import limits
from spell_lode_widget.widgets.publish_settings import ALL_PORTABLE

NOTEBOOK_BYTES = 200 * limits.MB


def execute(path: Path) -> Any:
    """Run a notebook in this Python, with every board portable and no saved games."""
    notebook = _read(path)
    notebook.metadata.pop("widgets", None)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        kernel, where = _own_kernel(scratch), {"metadata": {"path": path.parent}}
        client = NotebookClient(notebook, km=kernel, resources=where, record_timing=False)
        environment = os.environ | {ALL_PORTABLE: "1", "SPELL_LODE_HOME": str(scratch / "home")}
        try:
            return client.execute(env=environment, cleanup_kc=True)
        except CellExecutionError as error:
            raise ValueError(
                f"Code cell {client.code_cells_executed} of {path.name} stopped with "
                f"{error.ename}: {error.evalue}"
            ) from None
        except DeadKernelError:
            raise ValueError(f"The kernel died while it ran {path.name}.") from None


def _own_kernel(scratch: Path) -> AsyncKernelManager:
    """With nowhere to look for kernels, Jupyter takes the one of this very Python."""
    specs = KernelSpecManager(kernel_dirs=[])
    # Where there are socket files, the kernel need open no port.
    sockets = {} if os.name == "nt" else {"transport": "ipc", "ip": str(scratch / "kernel")}
    return AsyncKernelManager(kernel_name="python3", kernel_spec_manager=specs, **sockets)


def _read(path: Path) -> Any:
    if path.stat().st_size > NOTEBOOK_BYTES:
        raise ValueError(f"{path.name} is over the limit of {NOTEBOOK_BYTES // limits.MB} MB.")
    content = path.read_bytes()
    try:
        notebook = nbformat.reads(content.decode("utf-8-sig"), as_version=4)
        nbformat.validate(notebook, relax_add_props=True)
    except Exception:  # nbformat raises whatever the first wrong field happens to cause
        raise ValueError(f"{path.name} is not a notebook that Jupyter can read.") from None
    return notebook
