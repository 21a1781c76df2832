"""Players' names: any script, always visible, and never the twin of another."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import regex

from balance.engine import Malformed
from balance.engine.messages import Translatable, gettext, ngettext

MAX_CHARACTERS = 24
MAX_CODE_POINTS = 120

_INVISIBLE = r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\p{Co}\u2800\U0001d159]"
# Invisible characters that change how their neighbours look, where they do.
_SHAPING = "|".join(
    [
        r"(?<=\U0001f3f4)[\U000e0061-\U000e007a]{4,6}\U000e007f",  # The flag of Wales, say.
        r"(?<=\p{Emoji})[\ufe0e\ufe0f]",
        r"(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})",
        r"(?<=[\p{Arabic}\p{Canonical_Combining_Class=Virama}])[\u200c\u200d]",
        r"(?<=\p{Han})[\ufe00-\ufe02\U000e0100-\U000e01ef]",
    ]
)
_UNWANTED = regex.compile(f"({_SHAPING})|{_INVISIBLE}")
_TOWER_OF_ACCENTS = regex.compile(r"(\p{M}{4})\p{M}+")
_STRAY_ACCENTS = regex.compile(r"(?<=^| )\p{M}+")
# Cyrillic and Greek letters that look Latin in one case or both, and the curly apostrophe.
_LATIN_TWINS = str.maketrans(
    "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0455\u0456\u0458"
    "\u03b1\u03b2\u03b5\u03b6\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c5\u03c7\u2019",
    "abekmhopctyxsijabezhikmnoptyx'",
)


def clean_name(typed: str, longest: int = MAX_CHARACTERS) -> str:
    """The name as it is stored and shown. Raises `Malformed` for a blank or a long one."""
    if isinstance(typed, Translatable):  # The server gave it, and it must stay a message.
        return typed
    name = _UNWANTED.sub(r"\1", " ".join(typed.split()))
    name = _TOWER_OF_ACCENTS.sub(r"\1", unicodedata.normalize("NFC", name))
    name = " ".join(_STRAY_ACCENTS.sub("", name).split())
    if not name:
        raise Malformed("Type a name with at least one visible character.")
    if len(name) > MAX_CODE_POINTS or len(regex.findall(r"\X", name)) > longest:
        raise Malformed(
            ngettext(
                "That name is too long: use at most %(count)s character.",
                "That name is too long: use at most %(count)s characters.",
                longest,
                count=longest,
            )
        )
    return name


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name, numbered if it would read the same as one of the others."""
    taken = {appearance(other) for other in others}
    candidate, number = name, 1
    while appearance(candidate) in taken:
        number += 1
        candidate = f"{name} ({number})"
    if number > 1 and isinstance(name, Translatable):
        # Translators: One of several bots that have the same name.
        return gettext("%(name)s (%(number)s)", name=name, number=number)
    return candidate


@lru_cache(maxsize=16_384)
def appearance(name: str) -> str:
    """Equal for names that a reader would take for each other."""
    plain = unicodedata.normalize("NFKC", regex.sub(_INVISIBLE, "", name))
    return plain.casefold().translate(_LATIN_TWINS)
