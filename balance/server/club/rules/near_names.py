"""Which members someone may be, when the name that they typed is not quite on the roster."""

import unicodedata
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache

import regex
from rapidfuzz.distance import OSA

from balance.engine import Refused
from balance.engine.messages import gettext
from balance.server.club.rules.record import MemberId
from balance.server.identity.names import appearance

MOST_OFFERED = 5
LETTERS_FOR_A_SLIP = 5
"""Shorter names that differ by a letter are usually different people: Tim and Tom."""


class NearMatch(Refused):
    code = "near_match"

    def __init__(self, typed: str, names: list[str]) -> None:
        super().__init__(
            gettext(
                "%(typed)s is close to the name of a member, %(name)s. Is it them?",
                typed=typed,
                name=names[0],
            )
        )
        self.typed, self.names = typed, names


class UnnamedNearMatch(Refused):
    """A near match as a stranger is told of it, since the roster is not theirs to see."""

    code = NearMatch.code

    def __init__(self, typed: str) -> None:
        super().__init__(
            gettext("%(typed)s is close to the name of a member. Is that you?", typed=typed)
        )
        self.typed = typed


def near_names(
    typed: str, names: Mapping[MemberId, str], present: Container[MemberId] = ()
) -> list[str]:
    """The likeliest first. A slip of the finger does not make someone who is already here."""
    words = _words(typed)
    found = [
        (distance, name)
        for member, name in names.items()
        if (distance := _distance(words, _words(name), slips=member not in present)) is not None
    ]
    return [name for _, name in sorted(found)[:MOST_OFFERED]]


def _distance(one: tuple[str, ...], other: tuple[str, ...], *, slips: bool) -> int | None:
    numbers = [[word for word in each if word.isdigit()] for each in (one, other)]
    if not (one and other) or numbers[0] != numbers[1]:
        return None
    letters = "".join(one), "".join(other)
    if letters[0] == letters[1] or sorted(one) == sorted(other):
        return 0
    fewer, more = sorted((one, other), key=lambda words: (len(words), len("".join(words))))
    if set(fewer) <= set(more):
        return 1
    if not slips or min(map(len, letters)) < LETTERS_FOR_A_SLIP:
        return None
    shortened = all(any(whole.startswith(word) for whole in more) for word in fewer)
    return 2 if shortened or OSA.distance(*letters, score_cutoff=1) <= 1 else None


@lru_cache(maxsize=16_384)
def _words(name: str) -> tuple[str, ...]:
    """Without case, punctuation or the accents that a hurried typist leaves out."""
    bare = regex.sub(r"[\u0300-\u036f']", "", unicodedata.normalize("NFD", appearance(name)))
    return tuple(regex.findall(r"\d+|[\p{L}\p{M}]+", unicodedata.normalize("NFC", bare)))


def same_but_for_accents(new: Iterable[str], known: Iterable[str]) -> list[tuple[str, str]]:
    """Each new name with the known one that it may be. It is quick enough for whole rosters."""
    by_words = {tuple(sorted(_words(name))): name for name in known}
    return [
        (name, by_words[key]) for name in new if (key := tuple(sorted(_words(name)))) in by_words
    ]
