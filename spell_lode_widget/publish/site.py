"""The stand-alone site: a home page, both games and their courses."""

import os
from dataclasses import dataclass
from html import escape
from pathlib import Path

from spell_lode_widget.publish.boards import Boards
from spell_lode_widget.publish.pages import document, stylesheet, write_files
from spell_lode_widget.publish.runtime import write_runtime
from spell_lode_widget.widgets.board import BoardWidget, ExportedWidget
from spell_lode_widget.widgets.lesson import Lesson
from spell_lode_widget.widgets.lode import SpellLode
from spell_lode_widget.widgets.portable import FILES, FILES_FOLDER, files_address
from spell_lode_widget.widgets.spellosion import Spellosion


@dataclass(frozen=True)
class Card:
    """A game on the home page. `rows` spell its title in tiles."""

    name: str
    title: str
    rows: tuple[str, str]
    pitch: str
    widget: type[SpellLode] | type[Spellosion]


_CARDS = (
    Card(
        "lode",
        "Spell Lode",
        ("SPELL", "LODE"),
        "Dig for letters, dodge the mines, and spell words to win hearts.",
        SpellLode,
    ),
    Card(
        "spellosion",
        "Spellosion",
        ("SPELL", "OSION"),
        "Play words, set off chain reactions, and crack the secret word.",
        Spellosion,
    ),
)


def publish_site(site: Path) -> Path:
    """Write the site, and return its home page."""
    if not os.environ.get(FILES):
        write_runtime(site / FILES_FOLDER)
    pages = {"index.html": _home()}
    for card in _CARDS:
        title, play, learn = card.title, f"{card.name}.html", f"learn-{card.name}.html"
        game, course = card.widget(portable=False), Lesson(card.name, portable=False)
        pages[play] = _page(title, game, "Learn to play", learn)
        pages[learn] = _page(f"Learn {title}", course, f"Play {title}", play)
    write_files(site, {name: page.encode() for name, page in pages.items()})
    return site / "index.html"


def _page(title: str, widget: BoardWidget, link_text: str, address: str) -> str:
    boards, exported = Boards(), ExportedWidget.of(widget, portable=True)
    widget.close()
    body = f"""<main class="site">
<nav class="site-bar">
<a href="index.html">&lsaquo; Home</a><h1>{title}</h1><a href="{address}">{link_text} &rsaquo;</a>
</nav>
{boards.add(exported.traits, exported.picture)}
</main>"""
    return document(title, body, stylesheet() + boards.head())


def _home() -> str:
    body = f"""<main class="site site-home">
<h1>Pick a word game!</h1>
{"".join(map(_card, _CARDS))}
<footer>Your games are saved in this browser.
<a href="{escape(files_address())}licences.html">Licences</a></footer>
</main>"""
    return document("Spell Lode and Spellosion", body, stylesheet())


def _card(card: Card) -> str:
    first, second = card.rows
    return f"""<section class="site-game" data-game="{card.name}">
<h2 aria-label="{card.title}">{_tiles(first, 0)}{_tiles(second, len(first))}</h2>
<p>{card.pitch}</p>
<p class="site-ways">
<a href="{card.name}.html" aria-label="Play {card.title}">Play</a>
<a href="learn-{card.name}.html" aria-label="Learn {card.title}">Learn</a>
</p>
</section>"""


def _tiles(word: str, start: int) -> str:
    tiles = (f'<b style="--order:{n}">{letter}</b>' for n, letter in enumerate(word, start))
    return f'<span class="site-word">{"".join(tiles)}</span>'
