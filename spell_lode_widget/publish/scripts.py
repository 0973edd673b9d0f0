"""The scripts that a notebook's page would otherwise fetch from a CDN."""

from spell_lode_widget.outputs import Files
from spell_lode_widget.publish import notices
from spell_lode_widget.publish.libraries import library

# The widget manager asks RequireJS for anywidget.js before it tries a CDN.
_LOOK_HERE = b'\nrequire.config({baseUrl: new URL(".", document.currentScript.src).href});\n'


def widget_manager_files() -> Files:
    """The scripts that show any of Jupyter's own widgets, and any anywidget."""
    manager, anywidget = library("@jupyter-widgets/html-manager") / "dist", library("anywidget")
    return {
        "widgets/require.js": (library("requirejs") / "require.js").read_bytes() + _LOOK_HERE,
        "widgets/embed-amd.js": (manager / "embed-amd.js").read_bytes(),
        "widgets/anywidget.js": (anywidget / "dist/index.js").read_bytes(),
        "widgets/LICENSE.txt": notices.for_widget_manager().encode(),
    } | {
        f"widgets/{place}/{font.name}": font.read_bytes()
        for font in manager.glob("*.woff2")
        for place in ("@jupyter-widgets", "@jupyter-widgets/html-manager/dist")  # it looks in both
    }


def mathjax_files() -> Files:
    return {
        "mathjax/tex-svg-full.js": (library("mathjax") / "es5/tex-svg-full.js").read_bytes(),
        "mathjax/LICENSE.txt": (library("mathjax") / "LICENSE").read_bytes(),
    }
