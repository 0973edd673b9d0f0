import json
from collections import Counter

import pytest

from spell_lode_widget import Lexicon, LexiconError
from spell_lode_widget.spellosion import candidates, new_game
from spell_lode_widget.spellosion.game import SPELLOSION
from tests.spellosion.games import game

RULED_BAG = "a5 b1 c2 d2 e8 f1 g2 h2 i4 k1 l3 m2 n3 o4 p2 r4 s4 t4 u2 v1 w1 y2"
GOLDEN = [
    (7, "clothes", "mend", "hdlpbntseiueeouoraltsvtenoiaeaeirkeomgyafwrrtaisgsmynhedcclp"),
    ("week 3", "sports", "ride", "rensuenotblctfdyoiayeicepgsmvgprosakueawmeioenhthadresirlalt"),
    (-1, "school", "fact", "evapothetpnaegorumtarasfnniteeyeomdwcbsigcelsrusdkaolriyeihl"),
]


@pytest.mark.parametrize(("seed", "theme", "secret", "bag"), GOLDEN)
def test_a_seed_deals_the_same_for_good(seed, theme, secret, bag):
    state = new_game(seed=seed)
    assert (state.view().theme, state.secret, state.bag) == (theme, secret, bag)


def test_the_bag_holds_the_sixty_tiles_of_the_rules():
    assert Counter(new_game().bag) == {part[0]: int(part[1]) for part in RULED_BAG.split()}


def test_unseeded_deals_differ():
    assert new_game().bag != new_game().bag


def test_dropping_another_word_from_the_list_moves_no_seed():
    state = new_game(seed=7, theme="animals")
    others = [word for word in state.view().theme_words if word != state.secret]
    assert (
        new_game(seed=7, theme="animals", lexicon=[state.secret, *others[::2]]).secret
        == state.secret
    )


@pytest.mark.parametrize("theme", SPELLOSION.choices()["theme"])
def test_each_offered_theme_hides_one_of_its_own_words(theme):
    state = new_game(seed=1, theme=theme)
    assert state.view().theme == theme
    assert state.secret in state.view().theme_words


@pytest.mark.parametrize("kind", [list, Lexicon])
def test_a_users_theme_keeps_its_listed_four_letter_words(kind):
    view = new_game(theme=kind(["Wolf", "zzzz", "badger", "bear"])).view()
    assert (view.theme, view.theme_words) == ("your words", ("bear", "wolf"))


def test_with_no_word_of_the_theme_in_the_list_the_secret_is_any_four_letter_word():
    state = new_game(theme="animals", lexicon=["so", "desk"])
    assert (state.secret, state.view().theme) == ("desk", "any word")


@pytest.mark.parametrize("theme", [None, "animals"])
def test_a_secret_outside_the_theme_is_announced_as_any_word_and_can_be_hunted(theme):
    view = new_game(theme=theme, secret="desk").view(0)
    assert view.theme == "any word"
    assert "desk" in [candidate.word for candidate in candidates(view)]


def test_a_list_with_no_four_letter_word_is_refused():
    with pytest.raises(LexiconError, match="four-letter"):
        new_game(lexicon=["so", "whisper"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"theme": "cars"}, "'animals'"),
        ({"theme": 7}, "'animals'"),
        ({"size": 8}, "7, 9 or 11"),
        ({"orbs_per_tile": True}, "1 or 2"),
        ({"bag": "abc"}, "from 14"),
        ({"bag": "a" * 1001}, "1,000"),
        ({"bag": "abcdefg hijklmn"}, "a to z"),
        ({"bag": 7}, "a to z"),
        ({"secret": "owl"}, "four-letter"),
        ({"secret": "zzzz"}, "in the word list"),
        ({"letters": ["e5"]}, "must be a letter"),
        ({"letters": {"j1": "a"}}, "a1 to i9"),
        ({"letters": {"e5": "ab"}}, "letter on e5"),
        ({"orbs": {"a1": 2}, "owners": {"a1": 0}}, "0 or 1"),
        ({"orbs": {"a1": 1}}, "needs an owner"),
        ({"owners": {"a1": 2}}, "owner of a1"),
    ],
)
def test_a_bad_option_says_what_is_allowed(options, message):
    with pytest.raises(ValueError, match=message):
        new_game(**options)


@pytest.mark.parametrize(
    "options",
    [
        {"seed": 7, "size": 7, "orbs_per_tile": 2},
        {"secret": "desk"},
        {"theme": ["wolf"], "letters": {"E5": "S"}, "orbs": {"e5": 3}, "owners": {"e5": 1}},
    ],
)
def test_a_deal_survives_json(options):
    state = new_game(**options)
    stored = json.loads(json.dumps(SPELLOSION.deal_of(state)))
    assert SPELLOSION.start(stored, state.lexicon) == state


def test_a_stored_deal_keeps_a_theme_that_is_no_longer_shipped():
    stored = SPELLOSION.deal_of(game()) | {"theme": "beasts", "theme_words": ["wolf", "bear"]}
    view = SPELLOSION.start(stored, Lexicon.default()).view()
    assert (view.theme, view.theme_words) == ("beasts", ("bear", "wolf"))


@pytest.mark.parametrize("key", [*SPELLOSION.deal_of(game()), "letters", "orbs", "owners"])
@pytest.mark.parametrize("junk", [1.5, [3], {"a1": []}, "x" * 2000])
def test_a_damaged_deal_is_a_value_error(key, junk):
    with pytest.raises(ValueError, match=r"\w"):
        SPELLOSION.start(SPELLOSION.deal_of(game()) | {key: junk}, Lexicon.default())
