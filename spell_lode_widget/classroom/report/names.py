"""A class's names, and which pupil each hand-in belongs to."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from spell_lode_widget.classroom.spec import one_line
from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.words.spelling import fold

MOST_NAMES = 1_000
NAMESAKES = ""  # the choice for a name that more than one pupil types

_NUMBER = re.compile(r" \(\d+\)$")  # which tells namesakes apart
# Moodle names each submission's folder or file after the account that made it.
_MOODLE = re.compile(r"([^/]+?)_\d+_assignsubmission_")


class Sender(NamedTuple):
    """What a hand-in says of its pupil. `work` is the id of their work."""

    file: str
    work: str
    name: str
    renames: int

    @property
    def signature(self) -> str:
        return f"{self.work}: {self.name}"


class Identity(NamedTuple):
    """Whose a hand-in is. Hand-ins with one `key` are one pupil's."""

    name: str
    key: str
    on_roster: bool = False
    unsure: bool = False
    note: str = ""


class Roster:
    """Names as the teacher has them. A name that is listed twice stands for two pupils.

    `choices` has the pupil that the teacher chose for a sender's `signature`, or for a `name_key`.
    """

    def __init__(self, names: Iterable[object] = (), choices: Mapping[str, str] = {}) -> None:
        self.names: list[str] = []
        for name in names:
            if not isinstance(name, str) or len(name) > limits.NAME_CHARACTERS:
                most = limits.NAME_CHARACTERS
                raise ValueError(f"A name is text of up to {most} characters, not {quoted(name)}.")
            self.names += filter(None, [one_line(name)])
            if len(self.names) > MOST_NAMES:
                raise ValueError(f"A roster has at most {MOST_NAMES:,} names.")
        self._choices = choices
        self._plain = {name: _NUMBER.sub("", name) for name in self.names}
        self._found: dict[str, list[str]] = {"": []}

    def candidates(self, typed: str) -> list[str]:
        """The names that a pupil may have meant, whatever their case, accents and order.

        >>> roster = Roster(["Byron, Zoë", "Sam Hill", "Sam Lee"])
        >>> [roster.candidates(typed) for typed in ("zoe byron", "Sam L.", "Sam", "Kim")]
        [['Byron, Zoë'], ['Sam Lee'], ['Sam Hill', 'Sam Lee'], []]
        """
        if _NUMBER.search(typed):
            return [name for name in self._plain if name == typed]
        if typed not in self._found:
            given, known = _parts_of(typed), self._plain.items()
            self._found[typed] = (
                [name for name, plain in known if plain.casefold() == typed.casefold()]
                or [name for name, plain in known if given and _parts_of(plain) == given]
                or [name for name, plain in known if _either_shortens(_parts_of(plain), given)]
            )
        return self._found[typed]

    def identify(self, senders: Sequence[Sender]) -> list[Identity]:
        """The pupil of each of one assignment's hand-ins."""
        latest = {each.work: each for each in sorted(senders, key=lambda each: each.renames)}
        named = [max(each, latest[each.work], key=lambda each: each.renames) for each in senders]
        accounts = [account_in(each.file) for each in senders]
        by_work = {each.signature: at for each, at in zip(named, accounts, strict=True) if at}
        pairs = {(name_key(each.name), by_work.get(each.signature)) for each in named}
        users = Counter(key for key, account in pairs if account)
        return [
            self._identity(each, at or by_work.get(each.signature, ""), users[name_key(each.name)])
            for each, at in zip(named, accounts, strict=True)
        ]

    def missing(self, present: Iterable[str]) -> tuple[str, ...]:
        return tuple((Counter(self.names) - Counter(present)).elements())

    def _identity(self, sender: Sender, account: str, accounts: int) -> Identity:
        """The teacher decides, or else the name typed. An account settles an alias or a doubt."""
        alias = self._choices.get(name_key(sender.name))
        chosen = self._choices.get(sender.signature) or alias
        if chosen in self._plain:
            return Identity(chosen, name_key(chosen), on_roster=True)
        name, owners = chosen or sender.name, [] if chosen else self.candidates(account)
        typed = self.candidates(name)
        names = [each for each in typed if each in owners] or typed or owners
        if len(names) > 1 or (not (chosen or owners) and (alias == NAMESAKES or accounts > 1)):
            doubt = listed(names, "or") if len(names) > 1 else "more than one pupil"
            return Identity(name, sender.signature, unsure=True, note=f'"{name}" could be {doubt}.')
        if not names:
            note = f'"{name}" is not on the list of names.' if self.names else ""
            return Identity(name, name_key(name), note=note)
        key = sender.signature if self.names.count(names[0]) > 1 else name_key(names[0])
        note = f"Sent from the account of {account}." if owners and names[0] not in owners else ""
        return Identity(names[0], key, on_roster=True, note=note)


@lru_cache(maxsize=2 * MOST_NAMES)
def name_key(name: str) -> str:
    """What two ways of typing one name have in common.

    >>> name_key(" zoe  O'Hara") == name_key("Zoë OHara") != name_key("Zoë OHara (2)")
    True
    """
    return " ".join(re.sub("['’.,]", "", fold(name)).split())


def numbered(name: str, taken: Container[str]) -> str:
    """A name, with a number after it if it is taken.

    >>> numbered("Sam", ["Jo"]), numbered("Sam", ["Sam", "Sam (2)"])
    ('Sam', 'Sam (3)')
    """
    tries = (f"{name} ({n})" if n > 1 else name for n in count(1))
    return next(each for each in tries if each not in taken)


def account_in(path: str) -> str:
    """The account that handed a file in, where its path says so.

    >>> account_in("Sam Lee_5012_assignsubmission_file/otter-5d41402abc.json")
    'Sam Lee'
    """
    found = _MOODLE.search(path)
    return found[1] if found else ""


@lru_cache(maxsize=2 * MOST_NAMES)
def _parts_of(name: str) -> Counter[str]:
    return Counter(re.findall(r"[^\W_]+", re.sub("['’]", "", fold(name))))


def _either_shortens(one: Counter[str], other: Counter[str]) -> bool:
    """Whether one name has some whole part of the other, and then nothing else but initials."""
    return bool(one & other) and any(
        short - full <= Counter(part[0] for part in (full - short).elements())
        for short, full in ((one, other), (other, one))
    )
