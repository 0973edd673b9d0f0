"""Write a web site on which the boards play with no server: a notebook, or both games."""

import argparse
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
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("site"),
        metavar="FOLDER",
        help="where to write (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> None:
    from spell_lode_widget.publish.libraries import NEEDS_EXTRA

    folder = arguments.output
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, and --output names a folder.")
    print(
        "Publishing. The first time, this downloads Pyodide and takes a little longer.", flush=True
    )
    if arguments.files_only:
        from spell_lode_widget.publish.pages import write_files
        from spell_lode_widget.publish.runtime import write_runtime
        from spell_lode_widget.publish.scripts import widget_manager_files

        write_files(folder, widget_manager_files())
        write_runtime(folder)
        print(f"Wrote {folder}. Set SPELL_LODE_FILES to its address as your pages see it.")
        return
    if arguments.notebook:
        if missing := [name for name in ("nbconvert", "ipykernel") if not find_spec(name)]:
            raise ValueError(NEEDS_EXTRA.format(missing[0], "publish"))
        from spell_lode_widget.publish.notebook import publish_notebook

        page = publish_notebook(arguments.notebook, folder)
    else:
        from spell_lode_widget.publish.site import publish_site

        page = publish_site(folder)
    print(f"Wrote {page}. Copy its folder to any web server, or try it here:")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')
