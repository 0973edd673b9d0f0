"""Reads WordNet 3.0, and weighs and cleans a word's senses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordlists.word_forms import Inflection

LONGEST = 140  # characters

PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}  # with their digits in a sense key
# How an inflection ends, and how its base does. WordNet lists the irregular ones.
ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh oes:o men:man ies:y",
    "verb": "s: ies:y es: ied:y ed:e ed: ing:e ing:",
    "adj": "er:e er: est:e est: ier:y iest:y",
    "adv": "",
}
# WordNet's files of animals, food and plants, then of things that a child can also point at.
WEIGHTS = {5: 9, 13: 5, 20: 5} | dict.fromkeys((6, 8, 17, 19, 27), 3)

OFFENSIVE_USAGES = ("06717170", "06718862", "07124340")  # disparagement, slur and obscenity
SEXUAL = re.compile(
    r"\bsexual(?! reproduction)|\b(have|having|for|of) sex\b|\bsex (act|organ|appeal|partner)"
    r"|intercourse(?! between)|genital(?<!congenital)|\bpenis|vagin|\berotic|prostitut|copulat"
    r"|testicle|pornograph|\bsemen|masturbat|orgasm|seduc|\blust|\blewd|promiscu|\brap(e|ed|ing)\b"
    r"|(offensive|derogatory|disparaging|obscene|vulgar) (term|name|word|slang)|\bslur\)"
    r"|\b(homosexual|effeminate) m[ae]n|woman's breast|\bsexy|\bwhore|\bnegro|subnormal|retarded"
    r"|had sex|venereal"
)
UNWELCOME = re.compile(
    r"marijuana|cocaine|heroin\b|narcotic|hallucin|street name|\bdrugs?\b|intoxicat|\bdrunk\b"
    r"|homosexual|\bstupid|suicide|\bslaves?\b|tortur|\bmurder|\bnazi|buttocks|\burinat|\bfeces"
    r"|\bwhisk(e)?y|\bliquor|\bbooze|\bcigar|unattractive|\bugly (wo)?man|\bpromisc|\bporn"
    r"|consum\w+ (\w+ ){0,3}alcohol|alcoholic (drink|beverage)|drinks? (alcohol|heavily)|drinker"
    r"|caused by alcohol|mentally (irregular|slow|sluggish)|\binsane|^kill\b|\bkills (by|with)"
    r"|\bsex\b|(slang|dismissive) terms? for|\bgay\b|pretty girl|adultery"
    r"|\burine|\buter(us|ine)|deformed"
)
_USAGE_NOTE = re.compile(
    r"of \w+( or \w+)?$|used (of|with|especially|chiefly)|as in |especially |\w* ?followed by"
)
_LATIN_NAME = re.compile(
    r",? (especially |usually |chiefly )?(of|in|belonging to|constituting) (the )?"
    r"(genus|genera|(sub|super)?(family|families|order|class|phylum)) "
    r"[A-Z]\w+((,| and| or) [A-Z]\w+)*"
)


@dataclass(frozen=True)
class Gloss:
    """One of WordNet's senses of `base`. It is not `welcome` if it is of drugs, say."""

    base: str
    part: str
    text: str
    likelihood: float
    welcome: bool


class WordNet:
    """The senses and the irregular forms in WordNet's database files."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._uses: dict[tuple[str, str, int], int] = {}
        for key, number, count in map(str.split, self._lines("cntlist.rev")):
            lemma, _, code = key.partition("%")
            part = next(part for part, digits in PARTS.items() if code[0] in digits)
            self._uses[lemma, part, int(number)] = int(count)
        self._synsets = {p: {x[:8]: x for x in self._lines(f"data.{p}")} for p in PARTS}
        self._offsets = {
            (lemma, part): rest[-int(count) :]
            for part in PARTS
            for lemma, _, count, *rest in map(str.split, self._lines(f"index.{part}"))
        }
        self._irregular = {
            (form, part): bases
            for part in PARTS
            for form, *bases in map(str.split, self._lines(f"{part}.exc"))
        }

    def _lines(self, name: str) -> list[str]:
        lines = (self._folder / name).read_text(encoding="utf-8").splitlines()
        return [line for line in lines if not line.startswith(" ")]  # those are the licence

    def irregular_forms(self) -> Iterator[tuple[str, Inflection]]:
        for (form, part), bases in self._irregular.items():
            yield from ((form, Inflection(base, part)) for base in bases if base != form)

    def bases(self, word: str, part: str) -> list[str]:
        """What a word may be an inflection of. "hoped" is of "hope" alone, and not of "hop"."""
        rules = (rule.split(":") for rule in ENDINGS[part].split())
        regular = [word.removesuffix(end) + base for end, base in rules if word.endswith(end)]
        regular += [base[:-1] for base in regular if base[-2:-1] == base[-1:]]
        known = [base for base in regular if len(base) > 1 and (base, part) in self._offsets]
        return self._irregular.get((word, part)) or ([] if word.endswith("ss") else known[:1])

    def glosses(self, base: str, part: str) -> Iterator[Gloss]:
        """A word's senses that are neither names nor unfit for a child."""
        rank = 0
        for number, offset in enumerate(self._offsets.get((base, part), ()), 1):
            head, _, gloss = self._synsets[part][offset].partition(" | ")
            meaning = gloss.partition('"')[0]
            if not re.search(rf" {re.escape(base)}(\(\w+\))? ", head[16:]):
                continue
            if SEXUAL.search(meaning) or any(f";u {usage}" in head for usage in OFFENSIVE_USAGES):
                continue
            rank, kind = rank + 1, int(head[9:11])
            weight = WEIGHTS.get(kind, 1.5 if part == "noun" else 1)
            likelihood = weight * (self._uses.get((base, part, number), 0) + rank**-0.5) / rank
            if text := shortened(meaning, base):
                text = f"to {text.removeprefix('to ')}" if part == "verb" else text
                yield Gloss(base, part, text, likelihood, not UNWELCOME.search(text))


def shortened(meaning: str, word: str) -> str:
    """A gloss without its asides, Latin names and notes on usage, or a clause that uses the word.

    >>> shortened("(geology) a vein (or seam) of ore; found in rock; a rich lode", "lode")
    'a vein of ore; found in rock'
    >>> shortened("a small mammal of the genus Felis: domestic cats; wildcats", "cat")
    'a small mammal'
    """
    plain = re.sub(r" ?\([^()]*\)(?!\w)|\([^()]*\)", "", meaning).replace("`", "'")
    plain = " ".join(_LATIN_NAME.sub("", re.split(r":|--|,? e\.g\.", plain)[0]).split())
    clauses = (clause.strip(" ,") for clause in plain.split(";"))
    itself = re.compile(rf"\b{word}(e?s)?\b", re.IGNORECASE)
    kept = [clause for clause in clauses if clause and not itself.search(clause)]
    text, *more = [clause for clause in kept if not _USAGE_NOTE.match(clause)] or kept or [""]
    for clause in more:
        if len(text) + len(clause) > LONGEST / 2:
            break
        text = f"{text}; {clause}"
    return text if len(text) <= LONGEST else text[:LONGEST].rpartition(" ")[0].rstrip(",") + "..."
