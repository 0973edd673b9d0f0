"""Whole games of each kind in other alphabets, and typed accents in the shipped one."""
# ruff: noqa: RUF001 - Cyrillic letters that look like Latin ones

import json

import pytest

from spell_lode_widget import IllegalMove, Lexicon, Record, SpellLode, lode, spellosion

SPANISH = """al él la le lo mí no sí tú ya año día más mío oír río sal sol uña aquí años café cañón
    casa cosa daño león leña lío luna mamá mano mesa niña niño oído país papá papa salón señal sueño
    también"""
RUSSIAN = """да до мы на не но он от то ад ёж дом кот мак нос рот сад сок сон ток вода гора зима
    коса лиса луна мама море небо окно река роса рука сова стол тема ёлка книга место молоко"""
LISTS = [Lexicon(words.split(), keep_accents=True) for words in (SPANISH, RUSSIAN)]
each_list = pytest.mark.parametrize("words", LISTS, ids=["spanish", "russian"])


def played_out(game, state, **level):
    while not state.over:
        view = state.view(state.turn)
        assert game.hint(view).move
        state = state.play(game.choose_move(view, **level))
    return state


@each_list
def test_a_round_of_spell_lode_is_dealt_solved_and_kept_in_the_lists_alphabet(words):
    state = played_out(lode, lode.new_game(seed=2, deal="no-guess", lexicon=words))
    assert set("".join(state.layout)) <= {"*", *"".join(words)}
    assert state.status == "complete"
    assert any(not found.word.isascii() for found in state.view().words)
    assert Record.from_code(Record.of(state).code).replay() == state


@each_list
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_game_of_spellosion_is_dealt_played_and_kept_in_the_lists_alphabet(words, level):
    state = played_out(spellosion, spellosion.new_game(seed=3, lexicon=words), level=level)
    deal = json.loads(Record.of(state).to_json())["deal"]
    assert len(deal["bag"]) == 60
    assert set(deal["bag"]) <= set("".join(words))
    assert (deal["theme"], state.view(0).letters != {}) == ("any word", True)
    assert Record.from_code(Record.of(state).code).replay() == state


def test_an_easy_computer_does_not_keep_to_the_spanish_words_that_look_english():
    words = Lexicon(["so", "años", "soñar", "ñoras"], keep_accents=True)
    state = spellosion.new_game(bag="soñarae" * 2, secret="años", lexicon=words)
    assert "ñ" in spellosion.choose_move(state.view(0), level="easy")


def test_a_russian_rack_is_balanced_by_russian_vowels():
    state = spellosion.new_game(bag="бвгджзклмнпрстаяо", secret="мама", lexicon=LISTS[1])
    assert state.view(0).rack == "абвгджя"


def test_an_accent_makes_another_letter_only_where_the_list_keeps_it():
    state = spellosion.new_game(theme=["PAPÁ", "papa"], secret="papá", lexicon=LISTS[0])
    assert not state.play("guess papa").over
    assert state.play("guess PAPA\u0301").winner == 0
    assert spellosion.colours("papa", "papá", keep_accents=True) == "GGG-"
    assert spellosion.colours("papa", "papá") == "GGGG"


def test_a_letter_from_outside_the_alphabet_is_malformed():
    for lexicon, word in ((LISTS[1], "wolf"), (None, "мама")):
        with pytest.raises(IllegalMove) as refusal:
            spellosion.new_game(seed=1, lexicon=lexicon).play(f"guess {word}")
        assert refusal.value.code == "malformed"


def test_typed_accents_fold_for_the_shipped_list():
    assert spellosion.new_game(secret="cafe").play("guess Café").moves == ("guess cafe",)
    layout = ["cafeeeee", *["e" * 8] * 5, *["*" * 8] * 2]
    board = SpellLode(lode.new_game(layout=layout, opening=["a1"]), save=False)
    board.spell("Café")
    assert board.state.moves == ("word a1 b1 c1 d1",)


def test_a_sharp_s_is_one_tile_in_a_picture():
    words = Lexicon(["groß", "süß"], keep_accents=True)
    state = spellosion.new_game(bag="großsüßgroßsüß", secret="groß", lexicon=words)
    shown = repr(state.play("play e5 across GROß").view(0))
    assert "GROß GGGG" in shown
    assert "SS" not in shown.partition("Rack")[0]
