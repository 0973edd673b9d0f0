"""The stand-alone site: a home page, both games, their courses, and the pages for a class."""

from dataclasses import dataclass
from html import escape
from pathlib import Path

from spell_lode_widget.classroom.links import PUPILS_PAGE, THIS_SITE
from spell_lode_widget.core.shipped import shipped_folder
from spell_lode_widget.publish import lite
from spell_lode_widget.publish.boards import Boards
from spell_lode_widget.publish.pages import document, stylesheet
from spell_lode_widget.publish.pupils_page import pupils_page
from spell_lode_widget.publish.sources import Sources
from spell_lode_widget.publish.writing import DOWNLOADS, notebook_links, write_site
from spell_lode_widget.widgets.board import BoardWidget
from spell_lode_widget.widgets.bundled import ExportedWidget
from spell_lode_widget.widgets.classroom import Classroom
from spell_lode_widget.widgets.lesson import Lesson
from spell_lode_widget.widgets.lode import SpellLode
from spell_lode_widget.widgets.publish_settings import files_address
from spell_lode_widget.widgets.spellosion import Spellosion


@dataclass(frozen=True)
class Card:
    """A game on the home page. `rows` spell its title in tiles."""

    name: str
    title: str
    rows: tuple[str, str]
    pitch: str
    widget: type[SpellLode] | type[Spellosion]
    notebooks: tuple[str, str]  # of the game, and of its course


_CARDS = (
    Card(
        "lode",
        "Spell Lode",
        ("SPELL", "LODE"),
        "Dig for letters, dodge the mines, and spell words to win hearts.",
        SpellLode,
        ("welcome.ipynb", "learn-spell-lode.ipynb"),
    ),
    Card(
        "spellosion",
        "Spellosion",
        ("SPELL", "OSION"),
        "Play words, set off chain reactions, and crack the secret word.",
        Spellosion,
        ("spellosion.ipynb", "learn-spellosion.ipynb"),
    ),
)


def publish_site(site: Path, *, editable: bool = False) -> Path:
    """Write the site, and return its home page. An `editable` one has the shipped notebooks."""
    paths = (path for path in shipped_folder("notebooks").iterdir() if path.is_file())
    notebooks = {path.name: path.read_bytes() for path in paths}
    pages = {"index.html": _home(editable)}
    for card in _CARDS:
        title, play, learn = card.title, f"{card.name}.html", f"learn-{card.name}.html"
        game, course = card.widget(portable=False), Lesson(card.name, portable=False)
        game_links, course_links = (notebook_links(name, editable) for name in card.notebooks)
        pages[play] = _page(title, game, "Learn to play", learn, game_links)
        pages[learn] = _page(f"Learn {title}", course, f"Play {title}", play, course_links)
    classroom = Classroom(site=THIS_SITE, portable=False)
    pages["classroom.html"] = _page("Classroom", classroom, "Learn to play", "learn-lode.html")
    pages[PUPILS_PAGE] = pupils_page()
    contents = {name: page.encode() for name, page in pages.items()}
    contents |= {f"{DOWNLOADS}/{name}": notebooks[name] for c in _CARDS for name in c.notebooks}
    write_site(Sources.of(site, None), contents, editable=notebooks if editable else None)
    return site / "index.html"


def _page(title: str, widget: BoardWidget, link_text: str, address: str, footer: str = "") -> str:
    boards, exported = Boards(), ExportedWidget.of(widget, portable=True)
    widget.close()
    body = f"""<main class="site">
<nav class="site-bar">
<a href="index.html">&lsaquo; Home</a><h1>{title}</h1><a href="{address}">{link_text} &rsaquo;</a>
</nav>
{boards.add(exported.traits, exported.picture)}
{footer}
</main>"""
    return document(title, body, stylesheet() + boards.head())


def _home(editable: bool) -> str:
    notebooks = f'<a href="{lite.address_of("welcome.ipynb")}">Edit and run the notebooks</a>'
    body = f"""<main class="site site-home">
<h1>Pick a word game!</h1>
{"".join(map(_card, _CARDS))}
<a class="site-teachers" href="classroom.html">Teachers: set this week's spelling &rsaquo;</a>
{f'<p class="notebook-links">{notebooks}</p>' if editable else ""}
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
<a href="{card.name}.html#daily" aria-label="Daily {card.title}">Daily</a>
<a href="learn-{card.name}.html" aria-label="Learn {card.title}">Learn</a>
</p>
</section>"""


def _tiles(word: str, start: int) -> str:
    tiles = (f'<b style="--order:{n}">{letter}</b>' for n, letter in enumerate(word, start))
    return f'<span class="site-word">{"".join(tiles)}</span>'
