"""The scripts that a notebook's page would otherwise fetch from a CDN."""

from pathlib import Path

from spell_lode_widget.publish import notices
from spell_lode_widget.publish.libraries import ANYWIDGET, MATHJAX, REQUIREJS, WIDGET_MANAGER
from spell_lode_widget.publish.runtime import write_files

# The widget manager asks RequireJS for anywidget.js before it tries a CDN.
_LOOK_HERE = b'\nrequire.config({baseUrl: new URL(".", document.currentScript.src).href});\n'


def write_widget_manager(files: Path) -> None:
    """The scripts that show any of Jupyter's own widgets, and any anywidget."""
    folder = files / "widgets"
    manager = WIDGET_MANAGER.read("dist/embed-amd.js", "dist/*.LICENSE.txt", "dist/*.woff2")
    anywidget = ANYWIDGET.read("dist/index.js", "LICENSE")
    licences = [notices.kept("widgets").encode(), manager["embed.js.LICENSE.txt"]]
    scripts = {
        "require.js": REQUIREJS.read("require.js")["require.js"] + _LOOK_HERE,
        "embed-amd.js": manager["embed-amd.js"],
        "anywidget.js": anywidget["index.js"],
        "LICENSE.txt": b"\n".join([*licences, anywidget["LICENSE"]]),
    }
    write_files(folder, scripts)
    icons = {name: font for name, font in manager.items() if name.endswith(".woff2")}
    for place in ("@jupyter-widgets", "@jupyter-widgets/html-manager/dist"):  # it looks in both
        write_files(folder / place, icons)


def write_mathjax(files: Path) -> None:
    mathjax = MATHJAX.read("es5/tex-svg-full.js", "LICENSE")
    mathjax["LICENSE.txt"] = mathjax.pop("LICENSE")
    write_files(files / "mathjax", mathjax)
