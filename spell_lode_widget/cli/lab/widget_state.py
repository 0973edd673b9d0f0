"""Make the widget state that JupyterLab saves in a notebook match the notebook's outputs.

JupyterLab saves the widgets of the running kernel, and only those. So a save on the second day
would lose every board whose cell was run on the first, and each run of a cell would add a board.
"""

import json
import re
from contextlib import suppress
from pathlib import Path

from spell_lode_widget.core.json import Json

_STATE = "application/vnd.jupyter.widget-state+json"
_VIEW = "application/vnd.jupyter.widget-view+json"


def keep_shown_widgets(notebook: Json, file: Path) -> None:
    """Edit a notebook that is about to be saved over `file`.

    It keeps the file's widgets that it still shows, and drops the boards that it does not show.
    """
    live = _models(notebook)
    earlier: Json = {}
    with suppress(OSError, ValueError):
        earlier = _models(json.loads(file.read_bytes()))
    shown = _shown(notebook, earlier | live)
    models = {name: model for name, model in live.items() if not _is_board(model)} | shown
    if models:
        state = {"state": models, "version_major": 2, "version_minor": 0}
        notebook["metadata"].setdefault("widgets", {})[_STATE] = state
    else:
        notebook["metadata"].get("widgets", {}).pop(_STATE, None)


def _models(notebook: Json) -> Json:
    return dict(notebook.get("metadata", {}).get("widgets", {}).get(_STATE, {}).get("state", {}))


def _shown(notebook: Json, models: Json) -> Json:
    """The models that an output shows, and those that they refer to in turn."""
    outputs = (output for cell in notebook["cells"] for output in cell.get("outputs", ()))
    wanted = [out["data"][_VIEW]["model_id"] for out in outputs if _VIEW in out.get("data", ())]
    shown: Json = {}
    while wanted:
        name = wanted.pop()
        if name in models and name not in shown:
            shown[name] = models[name]
            # A box names its children so, and an Output widget holds outputs of its own.
            wanted += re.findall(r'(?:IPY_MODEL_|"model_id": ")(\w+)', json.dumps(shown[name]))
    return shown


def _is_board(model: Json) -> bool:
    return str(model["state"].get("_anywidget_id")).startswith("spell_lode_widget.")
