"""A session is a list of features, and a feature's signatures are its protocol."""

from typing import Literal, TypedDict

import pytest

from spell_lode_widget.features.play import Play
from spell_lode_widget.lode.game import LODE
from spell_lode_widget.session.feature import Feature, change, query, update
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.session import Session
from spell_lode_widget.session.table import Table
from tests.session.boards import Board


class BookmarkScreen(TypedDict):
    bookmark: int | None


class Bookmark(Feature):
    """A whole feature: it remembers a step of the game."""

    def __init__(self, table):
        self._table, self._step = table, None

    @change
    def mark_step(self, steps_back: int = 0) -> None:
        self._step = len(self._table.match.state.moves) - steps_back

    @update
    def unmark(self) -> None:
        self._step = None

    @query
    def moves_since(self, only: list[Literal["dig", "flag"]]) -> list[str]:
        moves = self._table.match.state.moves[self._step :]
        return [move for move in moves if move.split()[0] in only]

    def screen(self, *, private):
        return BookmarkScreen(bookmark=self._step)


@pytest.fixture
def board():
    table = Table(Match.begin(LODE, LODE.new_game(seed=7), Players()))
    return Board(Session(Play(table), Bookmark(table))).play("flag a1", "flag b1")


def test_a_new_feature_is_one_class_and_one_argument(board):
    board.do("mark-step", stepsBack=1)
    assert (board.screen["bookmark"], board.screen["step"]) == (1, 2)
    assert board.do("moves-since", only=["flag"]) == ["flag b1"]


@pytest.mark.parametrize(
    ("kind", "fields", "reason"),
    [
        ("mark-step", {"stepsBack": True}, '"stepsBack" must be a whole number, not True.'),
        ("moves-since", {}, '"only" is missing.'),
        ("moves-since", {"only": ["word"]}, "\"only[0]\" must be 'dig' or 'flag', not 'word'."),
        ("screen", {}, "'screen' is not a command here."),
    ],
)
def test_a_command_is_checked_against_its_signature(board, kind, fields, reason):
    assert board.send(kind, **fields)["reason"] == reason
    assert board.screen["revision"] == 2


def test_only_a_change_needs_the_revision_and_an_update_raises_it_only_if_it_changes_something(
    board,
):
    assert board.send("mark-step", revision=1)["code"] == "stale"
    board.do("mark-step")
    for _ in range(2):
        board.do("unmark", revision=0)
        assert (board.screen["bookmark"], board.screen["revision"]) == (None, 4)


def test_two_features_cannot_share_a_command():
    with pytest.raises(TypeError, match="Two features have the command 'mark-step'"):
        Session(Bookmark(None), Bookmark(None))


def test_no_feature_extends_another():
    from scripts.protocol import classes

    features = [each for each in classes() if issubclass(each, Feature) and each is not Feature]
    assert Play in features
    assert {each.__bases__ for each in features} == {(Feature,)}
    assert Session.__subclasses__() == []
