"""Two games in play that differ only in what is hidden look the same in every public output."""

import json
import re
from dataclasses import replace

import pytest

from spell_lode_widget import (
    Record,
    Replay,
    SpellLode,
    Spellosion,
    export,
    lode,
    review,
    spellosion,
)


def lode_twins(seed):
    state = lode.new_game(seed=seed, deal="no-guess")
    for _ in range(6):
        state = state.play(lode.choose_move(state.view()))
    return [state.view().sample(seed=n) for n in (1, 2)]


def spellosion_twins(seed):
    state = spellosion.new_game(seed=seed, rules=("classic", "showdown")[seed % 2])
    for _ in range(4):
        state = state.play(spellosion.choose_move(state.view(state.turn), level="easy"))
    return [state.view().sample(seed=n) for n in (1, 2)]


def public(source, file):
    """Its text, every form of it that a notebook keeps, its synced traits, and its export."""
    outputs = [repr(source), str(source)]
    if hasattr(source, "get_state"):
        traits = source.get_state()
        outputs += [source._repr_mimebundle_()[0], traits | {"layout": None}]
        outputs += [export(source, file).read_text("utf-8")]
    else:
        outputs += [source._repr_html_(), source.summary]
    return re.sub(r"\b[0-9a-f]{24,32}\b", "ID", json.dumps(outputs))


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize(
    ("twins", "live"), [(lode_twins, SpellLode), (spellosion_twins, Spellosion)]
)
def test_what_is_hidden_changes_no_public_output(twins, live, seed, tmp_path):
    def outputs(state):
        game = live(state)
        if not state.turn:
            game.hint()
        record = replace(Record.of(state), id=game.record.id)
        replays = [Replay(game), Replay(game, step=3), Replay(record, seat=0, step=3)]
        shown = [game, review(game), *replays, *(replay.review for replay in replays)]
        return [public(each, tmp_path / "shown.svg") for each in shown]

    one, other = twins(seed)
    assert Record.of(one).deal != Record.of(other).deal
    assert outputs(one) == outputs(other)
