"""The committed word lists: their form, their contents by sample, and that they never change."""

import hashlib
import re
from collections import Counter
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[2] / "wordlists"
THEMES = sorted(f"themes/{path.name}" for path in (FOLDER / "themes").glob("*.txt"))

# Seeds and records depend on these bytes. A correction is a new file, never a new digest.
FROZEN = {
    "common-1.txt": "15c52333d40c95722425aefa908434dbe2716ae8c4fc1d4103dc04e11139c397",
    "en-1.txt": "15c32c62a05d89497fe3cb84ce95ff57866a9f518d62c46d2ee299cb3757279d",
    "familiar-1.txt": "3fadcac18b32aa42151282dc491d12274488686bf173a14b7e154fb09ac191af",
    "letters-1.txt": "af02e3a0f6de1b22626d404a0fe3c0d2ee8551f933fd324d08eb33f4494697d3",
    "planted-1.txt": "e64975f81da8bbd44f79ac5b74606d64db71fc1aec34b1f4cde1c4ec7d2e838f",
    "rude-1.txt": "54ade9ac3c25354e5ef6648158146c9a5062ea04252ebb17914d0ecce7183db1",
    "themes/animals.txt": "0e69b9e4ed42887bdcf801d72304399747a10f1cab5b1b1f59818dccd57e5c99",
    "themes/any.txt": "e5878dbb19bfdfda3d3b22a39baa7d34fc383b289ed43b1059441230925bfd01",
    "themes/body.txt": "3b5f80c9344476360d5887bfdb437d00d18d424c062ee2d1eea605f7e88e3b14",
    "themes/clothes.txt": "4940863a9467bc53d385bb4cb80bc2656e49e8e320dbaf58fbd0e14b818851ca",
    "themes/food.txt": "8a50f20e96eb3e5368f1a908fe6a2a80650a97f638cb6755e2e4de9aa96c2974",
    "themes/home.txt": "eefddf60205637a61cf8adb6e840484f7ad5a43588cdc6137cf3ca199f63f626",
    "themes/music.txt": "9b4d7380a6dfda5a8ee562e7b5937828a061c6851921cb9a38c0a3c528a9240f",
    "themes/nature.txt": "dbae5d40afa5e11731c2608075beffb2c77beaf29e100ac0a14dee04a2092b0d",
    "themes/school.txt": "ed2f5228261a7fe50c00973d54dd7157dc387b19ef15d276b4e63a12c16ffe6a",
    "themes/sports.txt": "c07171253e300a15c620dec91fb8a0792f7ef7fc51b1dfbe1586bef01d93899a",
    "themes/travel.txt": "10f873e87b9c4eed0cebee4164f7ce9a1f0a643cb72ea1dac2bc98d01048b74b",
}


def lines(name):
    return (FOLDER / name).read_text(encoding="ascii").splitlines()


@pytest.fixture(scope="module")
def shipped():
    return set(lines("en-1.txt"))


@pytest.mark.parametrize("name", sorted({*FROZEN, *THEMES}))
def test_a_released_list_never_changes(name):
    assert hashlib.sha256((FOLDER / name).read_bytes()).hexdigest() == FROZEN[name]


@pytest.mark.parametrize("name", sorted(FROZEN.keys() - {"letters-1.txt", "rude-1.txt"}))
def test_a_list_is_sorted_playable_words_from_the_shipped_list(name, shipped):
    words = lines(name)
    assert words == sorted(set(words))
    assert all(re.fullmatch("[a-z]{2,24}", word) for word in words)
    assert set(words) <= shipped


@pytest.mark.parametrize(
    "sample",
    [
        pytest.param("app email online emoji selfie teddy rainforest", id="everyday"),
        pytest.param("colour color grey gray axe ax realise realize", id="both spellings"),
        pytest.param("cafe naive pinata", id="accents folded"),
        pytest.param("class assess cocktail grape title butter spice spices", id="innocent"),
        pytest.param("suck snatch escort bareback gay lesbian", id="often over-blocked"),
    ],
)
def test_the_shipped_list_has(sample, shipped):
    assert set(sample.split()) - shipped == set()


@pytest.mark.parametrize(
    "sample",
    [
        pytest.param("london mary monday", id="proper names"),
        pytest.param("etc mph kg secs", id="abbreviations"),
        pytest.param("cs ks ls ms", id="letter plurals"),
        pytest.param("ii iv xii", id="roman numerals"),
        pytest.param("crap crappiest farted gypped squaws", id="profanity and slurs"),
    ],
)
def test_the_shipped_list_lacks(sample, shipped):
    assert set(sample.split()) & shipped == set()


def test_no_compound_carries_the_worst_profanity_in(shipped):
    assert [word for word in shipped if re.search("fuck|shit|cunt|piss|bitch|slut", word)] == []


def test_the_letter_table_counts_the_shipped_list(shipped):
    counts = Counter("".join(shipped))
    assert lines("letters-1.txt") == [f"{letter} {counts[letter]}" for letter in sorted(counts)]


def test_planted_words_are_a_few_thousand_gentle_words_of_four_to_eight_letters():
    planted = set(lines("planted-1.txt"))
    assert 3000 <= len(planted) <= 6000
    assert {len(word) for word in planted} == {4, 5, 6, 7, 8}
    assert {"gold", "puppy", "treasure"} <= planted
    assert not {"murder", "suicide", "heroin"} & planted


def test_the_familiar_words_add_to_the_common_ones():
    common, familiar = set(lines("common-1.txt")), set(lines("familiar-1.txt"))
    assert {"cat", "zoo", "house"} <= common
    assert not common & familiar


def test_there_are_eight_themes_or_more_of_40_to_150_four_letter_words():
    assert len(THEMES) >= 8
    for words in map(lines, set(THEMES) - {"themes/any.txt"}):
        assert 40 <= len(words) <= 150
        assert {len(word) for word in words} == {4}


def test_the_theme_of_any_word_has_about_a_thousand_of_four_letters():
    words = lines("themes/any.txt")
    assert 900 <= len(words) <= 1200
    assert {len(word) for word in words} == {4}


@pytest.mark.parametrize("holder", ["Kevin Atkinson", "Princeton", "Kuenning", "Shutterstock"])
def test_the_notices_name_each_copyright_holder(holder):
    assert holder in (FOLDER / "NOTICES.txt").read_text(encoding="ascii")
