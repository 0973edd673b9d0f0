"""Write a web site on which the boards play with no server: a notebook, or both games."""

import argparse
import sys
import warnings
from importlib.util import find_spec
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument(
        "notebook",
        type=Path,
        nargs="?",
        metavar="NOTEBOOK",
        help="a notebook to run and publish; without one, the site has both games and the courses",
    )
    what.add_argument(
        "--files-only",
        action="store_true",
        help="write only the files that boards load, for a site made by another tool",
    )
    how = parser.add_mutually_exclusive_group()
    how.add_argument(
        "--editable",
        action="store_true",
        help="add a JupyterLite, in which readers change the cells and run them",
    )
    how.add_argument(
        "--as-notebook",
        action="store_true",
        help="write a copy of the notebook whose boards are HTML, for Jupyter Book 2",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("site"),
        metavar="FOLDER",
        help="where to write (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> None:
    folder = arguments.output
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, and --output names a folder.")
    if arguments.as_notebook and not arguments.notebook:
        raise ValueError("--as-notebook needs a notebook to run.")
    if arguments.editable and arguments.files_only:
        raise ValueError("--editable adds to a site's pages, and --files-only writes none.")
    print(
        "Publishing. The first time, this downloads Pyodide and takes a little longer.", flush=True
    )
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_: print(f"Warning: {message}", file=sys.stderr)
        print(_write_files(folder) if arguments.files_only else _write_pages(arguments, folder))


def _write_files(folder: Path) -> str:
    from spell_lode_widget.outputs import write_outputs
    from spell_lode_widget.publish.runtime import runtime_folder
    from spell_lode_widget.publish.scripts import widget_manager_files

    write_outputs(runtime_folder(folder, widget_manager_files()))
    return f"Wrote {folder}. Set SPELL_LODE_FILES to its address as your pages see it."


def _write_pages(arguments: argparse.Namespace, folder: Path) -> str:
    from spell_lode_widget.publish.libraries import NEEDS_EXTRA
    from spell_lode_widget.publish.site import publish_site

    if arguments.notebook:
        if missing := [name for name in ("nbconvert", "ipykernel") if not find_spec(name)]:
            raise ValueError(NEEDS_EXTRA.format(missing[0]))
        from spell_lode_widget.publish.notebook import publish_as_notebook, publish_notebook

        if arguments.as_notebook:
            copy = publish_as_notebook(arguments.notebook, folder)
            return f"Wrote {copy}. Publish it as it is, without running it again."
        page = publish_notebook(arguments.notebook, folder, editable=arguments.editable)
    else:
        page = publish_site(folder, editable=arguments.editable)
    return (
        f"Wrote {page}. Copy its folder to any web server, or try it here:\n"
        f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"'
    )
