"""Codes that people read and type, such as a room's. No two of their characters look alike."""

import hashlib
import secrets
import unicodedata

ALPHABET = "23456789ACDEFHJKMNPQRTVWXY"
LENGTH = 6

_LOOK_ALIKES = str.maketrans("ZSGBU", "2568V")


def new_code(seed: str | None = None, length: int = LENGTH) -> str:
    """The same seed gives the same code, so a seed must hold a secret."""
    drawn = (
        hashlib.sha256(seed.encode(errors="replace")).digest() if seed else secrets.token_bytes()
    )
    number = int.from_bytes(drawn)
    return "".join(ALPHABET[number // len(ALPHABET) ** n % len(ALPHABET)] for n in range(length))


def read_code(typed: str, length: int = LENGTH) -> str | None:
    """The code that someone meant, in any case and with any spaces or dashes, or None."""
    text = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    code = "".join(str(unicodedata.decimal(each, each)) for each in text if each.isalnum())
    return code if len(code) == length and set(code) <= set(ALPHABET) else None
