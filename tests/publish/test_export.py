from xml.etree import ElementTree

import pytest

from spell_lode_widget import Lesson, Record, Replay, SpellLode, Spellosion, lode, spellosion
from spell_lode_widget.publish.export import export
from tests.lode.boards import QUARRY, play

SVG = "{http://www.w3.org/2000/svg}"
LOST = play(QUARRY, "dig a7", "dig b7", "dig c7")


@pytest.mark.parametrize("wrap", [lambda state: state, lambda s: s.view(), Record.of, SpellLode])
def test_anything_with_a_position_makes_its_picture(tmp_path, wrap):
    state = play(QUARRY, "dig a1")
    written = export(wrap(state), tmp_path / "new" / "board.SVG").read_text("utf-8")
    assert written == state.view()._repr_svg_()
    assert ElementTree.fromstring(written).findtext(f"{SVG}title")


def figure_of(source, folder):
    return ElementTree.parse(export(source, folder / "figure.svg")).getroot()


def words_in(figure):
    return " ".join("".join(line.itertext()) for line in figure.iter(f"{SVG}text"))


def test_a_hint_and_a_proof_have_a_board_for_each_sentence(tmp_path):
    hint = lode.hint(lode.new_game(seed=1, deal="no-guess").view())
    for source in (hint, hint.proof):
        figure = figure_of(source, tmp_path)
        assert len(figure.findall(f"{SVG}g/{SVG}svg")) == len(list(source))
        assert all(f"{n}. {line.text}" in words_in(figure) for n, line in enumerate(source, 1))


def test_the_odds_and_a_ranked_hint_are_figures_too(tmp_path):
    odds = lode.mine_odds(lode.new_game(seed=7, deal="classic").view())
    assert words_in(figure_of(odds, tmp_path)).count("%") == len(odds) + 2  # and the legend
    hint = spellosion.hint(spellosion.new_game(bag="wolfseatinghers").view(0))
    assert hint.move in words_in(figure := figure_of(hint, tmp_path))
    assert hint.ladder[1][0].text in words_in(figure)


def test_a_replays_figure_is_its_step_with_the_note_and_its_cells(tmp_path):
    note = "**Not** <b>b7</b>: see [the rules](https://example.org/?a&b).\n" + "W" * 50
    replay = Replay(Record.of(LOST).with_note(1, note, cells=["b7", "c7"]), step=1)
    figure = figure_of(replay, tmp_path)
    assert words_in(figure).endswith(f"Not <b>b7</b>: see the rules. {'W' * 22} {'W' * 22} WWWWWW")
    assert [link.get("href") for link in figure.iter(f"{SVG}a")] == ["https://example.org/?a&b"]
    assert [bold.text for bold in figure.iterfind(f".//{SVG}tspan[@font-weight='700']")] == ["Not"]
    assert len(figure.findall(".//*[@stroke-dasharray]")) == 2
    replay.step = 2
    assert "rules" not in words_in(figure_of(replay, tmp_path))


def test_a_picture_does_not_depend_on_the_secrets(tmp_path):
    games = [Spellosion(opponent="easy", seed=seed, theme="food") for seed in (1, 2)]
    one, two = (export(game, tmp_path / "game.svg").read_bytes() for game in games)
    assert one == two


def test_a_replay_is_one_file_with_its_licences_and_its_notes_as_text(tmp_path):
    note = "</script><script>alert(1)</script>"
    page = export(Record.of(LOST).with_note(1, note), tmp_path / "replay.html").read_text("utf-8")
    assert [path.name for path in tmp_path.iterdir()] == ["replay.html"]
    assert "Kevin Atkinson" in page
    assert "alert(1)" in page
    assert note not in page


def test_a_hundred_moves_add_under_100_kb_to_a_replays_page(tmp_path):
    state = lode.new_game(seed=7, deal="classic")
    sizes = [export(Replay(state), tmp_path / "replay.html").stat().st_size]
    while not state.over and len(state.moves) < 100:
        covered = sorted(state.view().covered)
        flag = f"flag {covered[len(state.moves) // 4 % len(covered)]}"
        state = state.play(flag if len(state.moves) < 70 else lode.choose_move(state.view()))
    sizes.append(export(Replay(state), tmp_path / "replay.html").stat().st_size)
    assert len(state.moves) == 100
    assert sizes[1] - sizes[0] < 100_000


@pytest.mark.usefixtures("uncompiled")
def test_a_game_brings_python_unless_its_files_are_elsewhere(tmp_path, monkeypatch):
    export(spellosion.new_game(seed=7), tmp_path / "own" / "game.html")
    assert (tmp_path / "own" / "spell-lode" / "worker.js").is_file()
    monkeypatch.setenv("SPELL_LODE_FILES", "/common/python/")
    page = export(spellosion.new_game(seed=7), tmp_path / "bare" / "game.html")
    assert list(page.parent.iterdir()) == [page]
    assert "/common/python/" in page.read_text("utf-8")


def test_a_page_that_is_not_portable_has_no_recipe_even_if_its_widget_has(tmp_path):
    game = SpellLode(seed=7, portable=True)
    page = export(game, tmp_path / "game.html", portable=False).read_text("utf-8")
    assert game._portable["snapshot"]["contents"]["record"][:60] not in page
    assert '"_portable":{"published":true}' in page


@pytest.mark.parametrize(
    ("source", "name", "error", "words"),
    [
        (LOST, "game.png", ValueError, "must end in .html or .svg, unlike 'game.png'"),
        ("dig a1", "game.html", TypeError, "a widget, a state, a view or a record"),
        (None, "game.svg", TypeError, "a widget, a state, a view or a record"),
    ],
)
def test_bad_arguments_are_named_and_nothing_is_written(tmp_path, source, name, error, words):
    with pytest.raises(error, match=words):
        export(source, tmp_path / name)
    assert list(tmp_path.iterdir()) == []


def test_a_tilde_is_the_users_home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    Lesson.copy("lode/clues", "~/mine.toml")
    assert export(Lesson("~/mine.toml"), "~/mine.svg") == tmp_path / "mine.svg"
    assert "step 1 of" in (tmp_path / "mine.svg").read_text("utf-8")
