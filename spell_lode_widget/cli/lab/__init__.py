"""Copy the notebooks to a folder of yours, and open JupyterLab on the first."""

import argparse
import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from spell_lode_widget.cli.lab.widget_state import keep_shown_widgets
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.shipped import shipped_folder

if TYPE_CHECKING:
    from nbformat.sign import NotebookNotary

WELCOME = "welcome.ipynb"
# For this server only, widget state is saved, and a new board saves its notebook. The user's own
# settings still win.
_DEFAULT_SETTINGS = Path(__file__).with_name("config")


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
    _put_first("PATH", Path(sys.executable).parent)
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    _put_first("JUPYTER_CONFIG_PATH", _DEFAULT_SETTINGS)
    start = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{WELCOME}"]
    server = LabApp.initialize_server(argv=[*start, *arguments.passed_on])

    def before_saving(model: Json, path: str, **_: object) -> None:
        if model["type"] == "notebook":
            keep_shown_widgets(model["content"], Path(server.root_dir, path.strip("/")))

    server.contents_manager.register_pre_save_hook(before_saving)
    trust_notebooks(server.contents_manager.notary)
    server.start()


def copy_notebooks(folder: Path) -> None:
    """Copy the shipped notebooks and their data. A file that the user has already is left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    for shipped in shipped_folder("notebooks").iterdir():
        if shipped.is_file() and not (folder / shipped.name).exists():
            shutil.copyfile(shipped, folder / shipped.name)


def trust_notebooks(notary: "NotebookNotary") -> None:
    """Sign the shipped notebooks, or JupyterLab would show their boards as text after a reload.

    A signature covers the contents, so no notebook that someone else has changed gains trust.
    """
    import nbformat

    for shipped in shipped_folder("notebooks").glob("*.ipynb"):
        notary.sign(nbformat.read(shipped, as_version=4))


def _put_first(variable: str, folder: Path) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))
