"""Lists that are easily misread. Each gives its words, or a refusal that names the cause."""

import json

import pytest

from spell_lode_widget import Lexicon
from spell_lode_widget.classroom.builder import names_a_file
from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.words.importing import ChoiceNeeded, Entry, read_list
from spell_lode_widget.words.spelling import Skipped

WORDS = ("lode", "gem", "seam")


def entries(text, **options):
    return [entry.text for entry in read_list(text, **options).entries]


@pytest.mark.parametrize(
    "text",
    [
        "lode, gem | seam, ore\npit, tin\nslate, coal | iron",
        "lode,gem|seam\nore,pit\ntin,slate|coal,iron",
        "lode | gem, seam\nore | pit\ntin | slate, coal, iron",
        "lode, gem; seam, ore\npit, tin\nslate, coal; iron",
        "lode,gem,seam,ore\npit,tin\nslate,coal,iron",
        "lode\tgem\nseam\tore\tpit\ttin\nslate\ncoal\tiron",
        "lode, gem\nseam, ore\npit, tin\nslate, coal\niron",
        "lode - gem - seam\nore - pit\ntin - slate - coal - iron",
        "lode/gem/seam\nore / pit\ntin, slate/coal\niron",
    ],
)
def test_rows_of_different_lengths_are_one_list(read, text):
    found = read(text)
    assert " ".join(found.words) == "lode gem seam ore pit tin slate coal iron"
    assert found.definitions == {}


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize("style", ["{}", "{n}. {}", "- {}", "{} - a mining thing", "{Title}"])
@pytest.mark.parametrize(
    "heading",
    [
        "Adding -ing",
        "adding –ing to verbs",
        "Adding - ing",
        "Plurals -s, -es",
        "Suffixes: -ed, -ing",
        "Words ending in -tion",
        "Prefixes un- and dis-",
        "-ing words",
        "The suffix 'ly'",
        "Sight words, homophones, and academic vocabulary",
        "Grade 3\nNouns, verbs, and other tricky things",
        "Spellings - week 3",
        "Read, cover, write, then check each of them with a grown-up.",
    ],
)
def test_a_heading_gives_no_words(read, heading, style, name):
    lines = (style.format(word, n=n, Title=word.title()) for n, word in enumerate(WORDS, 1))
    found = read("\n".join([heading, *lines]), name)
    assert found.words == WORDS
    assert found.skipped[0].line == 1


@pytest.mark.parametrize(
    "text",
    [
        "lode\nAdding -ed\ngem\n\nAdding -er, -est\nseam",
        "-tion\nlode\ngem\n\n-ible and -able\nseam",
        "short vowels, blends, and digraphs\nlode\ngem\nseam",
        "Unit 3: weather, seasons, and climate\n1. lode\n2. gem\n3. seam",
        "Nouns, verbs, adjectives\nlode\ngem\nseam",
        "Sight words, homophones, and academic vocabulary\nlode, gem\nseam",
        "1. lode\n2. gem\n\nHarder ones, if you dare\n3. seam\nGood luck",
    ],
)
def test_a_heading_is_known_by_how_it_differs_from_the_list(read, text):
    assert read(text).words == WORDS


@pytest.mark.parametrize(
    "line",
    [
        "{WORD} {text} [n -S, -ED]",
        "{word} {text}",
        "**{word}** {text}",
        "{word} (n.) {text}",
        "{word} n. {text}",
        "{word} -{text}",
        "{word}\n{text}",
        "- {word}\n  - {text}",
        "{word}/////{text}",
        "{word} => {text}",
        "{word} ## {text}",
        "{word}~{text}",
        "{word}#{text}",
        "{word}&&{text}",
        "{word}...{text}",
        "{word} adv., {text}",
    ],
)
def test_a_dictionary_or_a_set_of_cards_gives_words_and_definitions(read, line):
    texts = ["a vein of ore", "a hard, bright stone", "to join, with thread"]
    pairs = zip(WORDS, texts, strict=True)
    found = read("\n".join(line.format(word=w, WORD=w.upper(), text=t) for w, t in pairs))
    assert found.words == WORDS
    assert all(text in found.definitions[word] for word, text in zip(WORDS, texts, strict=True))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("lode, gem and ore/////very rich\nin a pit/////stuck\nat the face/////busy", "no words"),
        ("lode, gem and ore - very rich\nin a pit - stuck", "no words"),
        ("lode, gem and ore\tvery rich\nin a pit\tstuck\non the seam\tbusy", "column"),
        ("lode rich vein, seam\ngem bright stone, jewel", "could be a phrase, or a word and its"),
        ("lode\nWe went down the mine.\nIt was dark, cold, and very wet.", "2 of its 3 entries"),
        ("книга, школа, lode", "2 of its 3 entries skipped.*needs keep_accents=True"),
    ],
)
def test_a_list_that_is_mostly_unclear_is_refused(read, text, cause):
    with pytest.raises(LexiconError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("accident(ally)", "accident accidentally"),
        ("forward (s)", "forward forwards"),
        ("possess(-ion)", "possess possession"),
        ("colo(u)r", "color colour"),
        ("(un)happy", "happy unhappy"),
        ("busy/business", "busy business"),
        ("woman / women", "woman women"),
        ("friend/s", "friend friends"),
        ("eight/eighth(s)", "eight eighth eighths"),
        ("3. actual(ly) - in fact", "actual actually"),
        ("baby(ies)", "baby"),
        ("hope(ing)", "hope"),
        ("run(v)", "run"),
        ("dog 🐶", "dog"),
        ("⭐ star", "star"),
        ("https://example.org/lists", ""),
        ("Source: www.example.org", ""),
        ("un- and dis-", ""),
        ("equip (–ped, –ment)", "equip"),
        ("equip: -ped, -ment", "equip"),
        ("equip (v., n.)", "equip"),
        ("equip -ped, -ment", "equip"),
        ("equip (see also: kit, gear", "equip"),
        ("equip, to give someone the tools for a job", "equip"),
    ],
)
@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_an_odd_line_gives_the_words_it_spells_out(read, text, words, name):
    assert read(f"{text}\nlode\ngem", name).words == (*words.split(), "lode", "gem")


@pytest.mark.parametrize(
    "text",
    [
        '["lode", "gem", "seam"]',
        '{"description": "my words, mostly", "words": ["lode", "gem", "seam"]}',
        '{"title": "Mining", "minerals": ["lode", "gem", "seam"], "week": 3}',
        '{"tags": ["rock", "hard"], "data": 1, "wordList": ["lode", "gem", "seam"]}',
        '{"data": {"author": "Oak", "words": ["lode", "gem", "seam"]}}',
        '{"title": "Mining", "words": "lode, gem, seam"}',
        '{"lode": 1, "gem": 1, "seam": 1}',
        '[{"week": 1, "words": ["lode", "gem"]}, {"week": 2, "words": ["seam"]}]',
        '[["lode", 40], ["gem", 12], ["seam", 3]]',
    ],
)
def test_json_gives_its_list(read, text):
    assert read(text, "list.json").words == WORDS == tuple(entries(text))


@pytest.mark.parametrize(
    "text",
    [
        '{"lode": "a vein", "gem": "a jewel"}',
        '{"lode": ["a vein"], "gem": ["a jewel"]}',
        '{"words": {"lode": "a vein", "gem": "a jewel"}, "version": 2}',
        '{"lode": {"pos": "noun", "definition": "a vein"}, "gem": {"definition": "a jewel"}}',
        '[{"id": 1, "word": "lode", "meaning": "a vein"}, {"meaning": "a jewel", "word": "gem"}]',
        '[["lode", "a vein"], ["gem", "a jewel"]]',
    ],
)
def test_json_gives_its_definitions(read, text):
    assert read(text, "list.json").definitions == {"lode": "a vein", "gem": "a jewel"}


def test_a_json_dictionary_is_not_taken_for_its_one_entry_that_looks_like_a_list():
    meanings = {f"lode{letter}": ["a vein"] for letter in "abcdefghijkl"} | {"gem": ["jewel"]}
    assert entries(json.dumps(meanings)) == list(meanings)


def test_a_json_list_may_be_all_phrases():
    assert entries('{"title": "Food", "words": ["ice cream", "hot dog"]}') == [
        "ice cream",
        "hot dog",
    ]


def test_one_of_several_json_lists_is_chosen_as_a_column_is():
    text = '{"easy": ["Ore", "gem"], "hard": ["quartz"]}'
    with pytest.raises(ChoiceNeeded) as refusal:
        read_list(text)
    assert (refusal.value.argument, refusal.value.choices) == ("column", ("easy", "hard", "all"))
    assert entries(text, column="easy") == ["Ore", "gem"]
    assert entries(text, column="all") == ["Ore", "gem", "quartz"]


@pytest.mark.parametrize(
    "text",
    [
        "# Week 3\n\n- **lode**\n- __gem__\n- `seam`\n",
        "---\ntitle: Mining\ntags:\n  - rock\n---\n\n## Easy\n* lode\n* *gem*\n\n## Hard\n+ seam",
        "Learn these, please.\n\n1. [lode](https://example.org/a,b)\n1. gem\n1. seam\n\nThanks all",
        "<!-- draft, old -->\n> lode\n> gem\n> seam\n\n---\n![a pit](pit.png)",
        "# Mining\n| **Word** | Notes |\n|:--|--:|\n| `lode` | hard |\n| gem | |\n| seam | easy |",
        "**Mining**\n\nlode, gem, seam",
        "- lode\n- ~~ore~~\n- gem\n- seam",
    ],
)
def test_markdown_gives_its_list(read, text):
    assert read(text, "list.md").words == WORDS


WRITTEN = ["años", "I", "a", "don’t", "girls'", "well-known", "ice cream", "Straße", "кот", "हिंदी"]


@pytest.mark.parametrize("between", ["\n", ", ", ",", ";", "\t", "\r\n- ", "\n2) "])
def test_entries_are_kept_as_written_whether_typed_or_saved(between):
    text = between.join(WRITTEN)
    assert entries(text) == entries(text.encode(), name="list.txt") == WRITTEN


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("because, friend, island.", ["because", "friend", "island"]),
        ("1) because 2) don't 3) island", ["because", "don't", "island"]),
        ("cat dog sun", ["cat", "dog", "sun"]),
        ("Week 3\ncat dog sun\npig hen cow", ["cat", "dog", "sun", "pig", "hen", "cow"]),
        ("island friend", ["island", "friend"]),
        ("ice cream", ["ice cream"]),
        ("cat, ice cream", ["cat", "ice cream"]),
        ("ice cream\nhot dog\nlast week", ["ice cream", "hot dog", "last week"]),
        ("cat, ice cream,\ndog, sun", ["cat", "ice cream", "dog", "sun"]),
        ("I\nand\nthe\na", ["I", "and", "the", "a"]),
        ("papá, papa, Papa", ["papá", "papa"]),
        ("¿Qué tal?\nhola\nadiós", ["¿Qué tal?", "hola", "adiós"]),
    ],
)
def test_typed_text_gives_its_entries(text, expected):
    assert entries(text) == expected
    assert not names_a_file(text)


@pytest.mark.parametrize("text", ["week 3.txt", "lists/a, b.CSV", "./words", r"C:\words", "a.dat"])
def test_a_path_is_known_even_if_the_file_is_missing(text):
    assert names_a_file(text)


def test_the_column_not_chosen_defines_the_other_unless_it_is_another_list():
    assert read_list("Spanish,English\ngato,cat", column=1).entries == (Entry(2, "gato", "cat"),)
    weeks = read_list("Week 1,Week 2\nlode,gem", column=1)
    assert weeks.entries == (Entry(2, "lode"),)
    assert Skipped(2, "gem", "is in column 2, which was not read") in weeks.skipped


def test_a_file_keeps_its_accents_on_request_and_its_encoding_can_be_named(tmp_path):
    (path := tmp_path / "list.txt").write_bytes("Niño: a boy\naño\nano".encode("mac_roman"))
    words = Lexicon.load(path, encoding="mac_roman", keep_accents=True)
    assert (list(words), words.definitions) == (["ano", "año", "niño"], {"niño": "a boy"})
    assert Lexicon.load(path, encoding="mac_roman").skipped == (
        Skipped(3, "ano", "repeats line 2"),
    )


def test_a_dict_keeps_its_definitions():
    assert Lexicon({"Cat": "a pet", "dog": 3}).definitions == {"cat": "a pet"}


def test_a_list_draws_its_words_definitions_and_what_was_skipped_as_text(tmp_path):
    (path := tmp_path / "list.txt").write_text("lode: a <b>vein</b>\ngem\n<script>", "utf-8")
    for drawn in (read_list(path)._repr_html_(), Lexicon.load(path)._repr_html_()):
        for text in ("2 words", "lode", "a &lt;b&gt;vein", "1 skipped", "&lt;script&gt;"):
            assert text in drawn
    assert Lexicon.default()._repr_html_() is None
