"""Rebuild the definitions: ``python wordlists/define.py``.

Needs WordNet 3.0 (Debian's ``wordnet-base``). Each word gets one sense: the likeliest that is fit
for a child, of the word itself or of one that it is an inflection of.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase

HERE = Path(__file__).parent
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
)


@dataclass(frozen=True)
class Sense:
    base: str
    text: str
    likelihood: float
    welcome: bool


class WordNet:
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

    def bases(self, word: str, part: str) -> list[str]:
        """What a word may be an inflection of. "hoped" is of "hope" alone, and not of "hop"."""
        rules = (rule.split(":") for rule in ENDINGS[part].split())
        regular = [word.removesuffix(end) + base for end, base in rules if word.endswith(end)]
        regular += [base[:-1] for base in regular if base[-2:-1] == base[-1:]]
        known = [base for base in regular if len(base) > 1 and (base, part) in self._offsets]
        return self._irregular.get((word, part)) or ([] if word.endswith("ss") else known[:1])

    def senses(self, base: str, part: str) -> Iterator[Sense]:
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
            if text := shortened(meaning):
                yield Sense(base, text, likelihood, not UNWELCOME.search(text))


def shortened(meaning: str) -> str:
    """A gloss without its asides, cut after a clause.

    >>> shortened("(geology) a vein (or seam) of ore; found in rock; ")
    'a vein of ore; found in rock'
    """
    plain = " ".join(
        re.sub(r" ?\([^()]*\)(?!\w)|\([^()]*\)", "", meaning).replace("`", "'").split()
    )
    text, *more = (clause.strip(" ,:") for clause in plain.split(";"))
    for clause in more:
        if len(text) + len(clause) > LONGEST / 2 or clause in ("", "e.g."):
            break
        text = f"{text}; {clause}" if text else clause
    return text if len(text) <= LONGEST else text[:LONGEST].rpartition(" ")[0].rstrip(",") + "..."


def best_sense(word: str, wordnet: WordNet, words: set[str], grim: bool) -> Sense | None:
    """A `grim` word keeps its plain meaning, where any other takes a gentler one if it has one."""
    own = [sense for part in PARTS for sense in wordnet.senses(word, part)]
    inherited = [
        sense
        for part in PARTS
        for base in wordnet.bases(word, part)
        if base in words
        for sense in wordnet.senses(base, part)
    ]
    # "rose" and "building" are words of their own, where "eyes" is first of all a plural.
    favour = 2 if word.endswith("s") else 20
    return max(
        own + inherited,
        key=lambda each: (grim or each.welcome, each.likelihood * favour ** (each.base == word)),
        default=None,
    )


def main() -> None:
    """Write `definitions/a.txt` to `z.txt`. A line is some words, and the sense that they share."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    folder = parser.parse_args().wordnet
    if not (folder / "index.noun").is_file():
        parser.error(f"WordNet is not in {folder}. Install it, or give its folder with --wordnet.")

    words = set((HERE / "en-1.txt").read_text(encoding="ascii").split())
    withheld = set((HERE / "withheld.txt").read_text(encoding="ascii").split())
    wordnet, senses = WordNet(folder), {}
    for word in words:
        if sense := best_sense(word, wordnet, words, word in withheld):
            senses[word] = sense.base, sense.text
    for line in (HERE / "sources" / "definitions.txt").read_text(encoding="ascii").splitlines():
        listed, _, text = line.partition(": ")
        for form in listed.split():
            senses[form] = form, text
            if senses.get(f"{form}s", ("",))[0] == form:
                senses[f"{form}s"] = form, text

    (HERE / "definitions").mkdir(exist_ok=True)
    for letter in ascii_lowercase:
        sharing = defaultdict(list)
        for word in sorted(word for word in words & senses.keys() if word[0] == letter):
            sharing[senses[word][1]].append(word)
        lines = (f"{' '.join(forms)}: {text}\n" for text, forms in sharing.items())
        (HERE / "definitions" / f"{letter}.txt").write_bytes("".join(lines).encode("ascii"))
    defined = len(words & senses.keys())
    print(f"{defined:,} of {len(words):,} words are defined: {defined / len(words):.1%}.")


if __name__ == "__main__":
    main()
