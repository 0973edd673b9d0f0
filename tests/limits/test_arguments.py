"""A wrong argument to any public call gets an error of ours, which says what is allowed."""

import re
import traceback
from inspect import Parameter, signature
from pathlib import Path
from types import SimpleNamespace

import pytest
from ipywidgets import Widget

import spell_lode_widget as slw
from spell_lode_widget import lode, spellosion
from tests.records.games import finished_duel, finished_round
from tests.surface import public_calls

ROUND = lode.new_game(seed=7, deal="classic").play("flag h1")
DUEL = spellosion.new_game(seed=7)
NOTHING_TAKES = object()
DOUBTFUL = [None, True, -1, 2.5, 10**30, "", "no such\0thing", b"ab", [None], {"a1": []}, ROUND]

# The arguments that make each call succeed, by the call or else by the parameter's name.
GOOD = {
    "Assignment": {"words": ["island"], "lessons": []},
    "Assignment.write_notebook": {"path": "pupil.ipynb"},
    "Assignment.write_worksheets": {"path": "sheets.html"},
    "Board": {"position": ROUND},
    "Lesson": {"source": "lode/digging"},
    "Lesson.copy": {"name": "lode/clues", "path": "mine.toml"},
    "Lexicon.load": {"path": "words.txt"},
    "Record.from_code": {"text": slw.Record.of(ROUND).code},
    "Record.from_json": {"text": slw.Record.of(ROUND).to_json()},
    "SpellLode.challenge": {"source": finished_round()},
    "Spellosion.challenge": {"source": finished_duel()},
    "SpellLode.play": {"move": "flag h2"},
    "SpellLode.spell": {"word": "lode"},
    "export": {"path": "board.svg"},
    "lode.State.play": {"text": "flag h2"},
    "lode.position": {"rows": ["#1"], "mines": 1},
    "report": {"folder": "hand-ins", "progress": False},
    "simulate": {"game": "lode", "policies": [repr], "games": 1, "progress": False},
    "spellosion.State.play": {"text": "pass"},
}
USUAL = {
    "callback": print,
    "cell": "h2",
    "folder": "hand-ins",
    "games": ROUND,
    "move": "pass",
    "name": "Owl",
    "path": "game.json",
    "policy": "repr",
    "secret": "wolf",
    "source": ROUND,
    "state": ROUND,
    "step": 0,
    "text": "A note.",
    "word": "loot",
    "words": ["wolf"],
}
OWNERS = {
    "Assignment": lambda: slw.Assignment(["island"], lessons=[]),
    "Board": lambda: slw.Board(ROUND),
    "Lesson": lambda: slw.Lesson("lode/digging"),
    "Lexicon": lambda: slw.Lexicon(["wolf"]),
    "Record": lambda: slw.Record.of(ROUND),
    "Replay": lambda: slw.Replay(ROUND),
    "SpellLode": lambda: slw.SpellLode(ROUND),
    "Spellosion": lambda: slw.Spellosion(DUEL, opponent="local"),
    "lode.State": lambda: ROUND,
    "spellosion.State": lambda: DUEL,
    "lode.View": ROUND.view,
    "spellosion.View": lambda: DUEL.view(0),
    "Results": lambda: slw.simulate("lode", [repr], games=1, progress=False),
    "Report": lambda: slw.report("hand-ins", progress=False),
}


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder to work in, with one of everything that a call may need."""
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("wolf\nflow\n", "utf-8")
    slw.Record.of(ROUND).save("game.json")
    spec = OWNERS["Assignment"]()
    Path("hand-ins").mkdir()
    spec.write_hand_in("Owl", folder="hand-ins")
    game = slw.SpellLode(ROUND)
    game.flag("h3")
    made = []
    Widget.on_widget_constructed(made.append)
    yield SimpleNamespace(code=spec.code, id=game.record.id)
    Widget.on_widget_constructed(None)
    for widget in [spec, game, *made]:
        widget.close()


@pytest.mark.parametrize("name", public_calls())
def test_a_wrong_argument_is_refused_in_a_sentence_of_ours(name, desk):
    owner, _, method = name.rpartition(".")
    call = getattr(OWNERS[owner](), method) if owner in OWNERS else public_calls()[name]
    usual = USUAL | vars(desk) | {"view": ROUND.view() if owner == "lode" else DUEL.view(0)}
    named = [p for p in signature(call).parameters.values() if p.kind != Parameter.VAR_KEYWORD]
    good = {p.name: usual.get(p.name) for p in named if p.default is Parameter.empty}
    good |= GOOD.get(name, {})
    faults = [
        f"{parameter.name}={type(value).__name__}: {fault}"
        for parameter in named
        for value in [NOTHING_TAKES, *DOUBTFUL]
        if (fault := fault_in(call, good | {parameter.name: value}))
    ]
    assert not faults, "\n".join(faults)


def fault_in(call, arguments):
    try:
        call(**arguments)
    except (TypeError, ValueError) as error:
        return None if is_ours(error) else repr(error)[:150]
    except Exception as error:
        return repr(error)[:150]
    return "was accepted" if any(value is NOTHING_TAKES for value in arguments.values()) else None


def is_ours(error):
    """Raised on purpose, as a sentence of a few lines that gives away no board."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    on_purpose = "spell_lode_widget" in Path(place.filename).parts and place.line.startswith(
        "raise"
    )
    return on_purpose and re.fullmatch(r"[^\n]{10,600}[.?]", str(error))


@pytest.mark.parametrize(
    "widget", ["Assignment", "Board", "Classroom", "Lesson", "Replay", "SpellLode", "Spellosion"]
)
def test_a_widget_refuses_a_misspelt_argument_and_a_wrong_portable(widget):
    first = [ROUND] if widget in ("Board", "Replay") else []
    with pytest.raises(TypeError, match=rf"no argument 'sead'. help\({widget}\) lists them"):
        getattr(slw, widget)(*first, sead=7)
    with pytest.raises(ValueError, match="portable must be True or False"):
        getattr(slw, widget)(*first, portable="yes")


@pytest.mark.parametrize(("solver", "state"), [(lode, ROUND), (spellosion, DUEL)])
def test_a_solver_that_is_given_a_state_says_how_to_get_a_view(solver, state):
    with pytest.raises(TypeError, match=r"view, such as state\.view\(0?\), not <.*State>\."):
        solver.hint(state)
