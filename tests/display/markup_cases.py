"""Notes, and how both Python and the browser must read them. The tags stand for the styles."""

CASES = {
    "**Dig** *here*, nece**ss**ary": "{b:Dig} {i:here}, nece{b:ss}ary",
    "***both*** *a **b** c* **a *b***": "{b:{i:both}} {i:a }{b:{i:b}}{i: c} {b:a }{b:{i:b}}",
    "[**A** rule](https://example.org/a_(b)).": (
        "{https://example.org/a_(b):{b:A}}{https://example.org/a_(b): rule}."
    ),
    r"\*as typed\* \[1](https://example.org)": "*as typed* [1](https://example.org)",
} | {
    text: text
    for text in (
        "2 * 3 * 4, 2*3*4, gold*ate, _OL_, ****, **open",
        "<b>bold</b> <img src=x> &amp; `code` # Title",
        "[a](javascript:alert(1)) [b](data:text/html,b) [c](//example.org) [d](d.html)",
    )
}


def tagged(words, bold, italic, link):
    for tag in filter(None, [italic and "i", bold and "b", link]):
        words = words and f"{{{tag}:{words}}}"
    return words
