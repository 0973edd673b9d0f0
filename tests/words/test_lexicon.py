import itertools
import pickle
import subprocess
import sys

import pytest

from spell_lode_widget import Lexicon, LexiconError
from spell_lode_widget.core import limits


def test_the_shipped_list_is_read_once_and_pickles_as_its_id():
    assert Lexicon.default() is Lexicon.default()
    assert len(pickle.dumps(Lexicon.default())) < 200
    assert pickle.loads(pickle.dumps(Lexicon.default())) is Lexicon.default()


def test_importing_the_package_reads_no_list_and_imports_no_widget():
    code = """
import sys, spell_lode_widget.session.session, spell_lode_widget.lode, spell_lode_widget.spellosion
from spell_lode_widget.words.lexicon import shipped_lexicon
print(shipped_lexicon.cache_info().currsize, {"anywidget", "traitlets"} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "0 set()"


def test_lists_with_the_same_words_are_equal():
    words = Lexicon(["wolf", "flow"], definitions={"Wolf": "a wild dog"})
    assert {words, Lexicon(["FLOW", "wolf", "wolf"])} == {words}
    assert pickle.loads(pickle.dumps(words)).definitions == {"wolf": "a wild dog"}
    assert 7 not in words


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["ice cream"], "'ice cream' has something other than the letters"),
        (["a"], "'a' is not 2 to 24 letters long"),
        ([7], "7 is not text"),
        ([], "from 1 to 500,000 words"),
        (itertools.repeat("wolf"), "from 1 to 500,000 words"),
        ("wolf", "a list of words"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(words, cause):
    with pytest.raises(LexiconError, match=cause):
        Lexicon(words)


def test_two_lists_cannot_be_joined_into_one_that_no_record_could_hold(monkeypatch):
    monkeypatch.setattr(limits, "LEXICON_WORDS", 3)
    assert len(Lexicon(["wolf", "flow"]) | ["flow", "fowl"]) == 3
    with pytest.raises(LexiconError, match="from 1 to 3 words"):
        Lexicon(["wolf", "flow"]) | ["owl", "fowl"]
