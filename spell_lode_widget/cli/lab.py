"""Copy the notebooks to a folder of yours, and open JupyterLab on the first."""

import argparse
import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from spell_lode_widget.core.shipped import shipped_folder

WELCOME = "welcome.ipynb"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("~", "spell-lode"),
        help="where the notebooks go; none that is there is overwritten (default: %(default)s)",
    )
    parser.epilog = "Any other option, such as --port=8890, goes to JupyterLab."
    parser.set_defaults(passed_on=[])


def run(arguments: argparse.Namespace) -> None:
    if find_spec("jupyterlab") is None:
        raise ValueError('JupyterLab is missing. Install this package with its extra: ".[lab]".')
    from jupyterlab.labapp import LabApp

    folder = arguments.folder.expanduser().resolve()
    copy_notebooks(folder)
    print(f"Your notebooks are in {folder}", flush=True)
    # The kernel must be this Python, even if its environment was never activated.
    os.environ["PATH"] = os.pathsep.join(
        [str(Path(sys.executable).parent), os.environ.get("PATH", "")]
    )
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    start = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{WELCOME}"]
    LabApp.launch_instance(argv=[*start, *arguments.passed_on])


def copy_notebooks(folder: Path) -> None:
    """Copy the shipped notebooks and their data. A file that the user has already is left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    for shipped in shipped_folder("notebooks").iterdir():
        if shipped.is_file() and not (folder / shipped.name).exists():
            shutil.copyfile(shipped, folder / shipped.name)
