"""The widgets: the only code that knows anywidget or traitlets."""

from IPython.core.getipython import get_ipython

from spell_lode_widget import files

if _shell := get_ipython():
    _shell.events.register("post_execute", files.flush)  # which follows a board's message too
