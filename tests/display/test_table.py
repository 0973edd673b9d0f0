import pandas

from spell_lode_widget.display.svg import document, text
from spell_lode_widget.display.table import Table
from spell_lode_widget.words.spelling import Skipped


def test_a_users_text_stays_text_in_a_table_and_in_a_picture():
    attack = '<script>alert("x")</script>'
    assert "<script" not in Table([Skipped(1, attack, "")])._repr_html_()
    assert "<script" not in document(9, 9, attack, text(attack, 0, 0, 9, fill=attack))


def test_a_long_table_shows_its_first_rows_and_gives_pandas_all():
    table = Table(Skipped(n, "x", "too short") for n in range(100))
    assert repr(table).endswith("… and 88 more")
    assert list(pandas.DataFrame(table)["line"]) == list(range(100))
