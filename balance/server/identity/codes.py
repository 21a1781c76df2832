"""Room codes: short enough to say aloud, with no two characters that look alike."""

import secrets
import unicodedata

ALPHABET = "23456789ACDEFHJKMNPQRTVWXY"
LENGTH = 6

_LOOK_ALIKES = str.maketrans("ZSGBU", "2568V")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """The code that someone meant, in any case and with any spaces or dashes, or None."""
    text = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    code = "".join(character for character in text if character.isalnum())
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None
