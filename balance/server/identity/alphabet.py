"""The order of names in a list, as a reader of each language expects it."""

import unicodedata
from functools import lru_cache

# Unicode does not take these apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    {
        "æ": "ae",
        "œ": "oe",
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "\u0131": "i",
        "\u2019": "'",
    }
)
_SPANISH_ENYE, _AFTER_EVERY_N = "n\u0303", "n\U0010ffff"
_HANGUL_FIRST = {jamo: f"\0{chr(jamo)}" for jamo in range(0x1100, 0x1200)}


@lru_cache(maxsize=16_384)
def alphabetical(name: str, language: str = "en") -> tuple[str, str, str]:
    """Makes a name's key for sorting: by its letters, then by its accents, then by its case.

    So Ä goes with A, as in a German dictionary. Spanish has Ñ as a letter after N, and Korean
    puts Hangul before other scripts.
    """
    accented = unicodedata.normalize("NFKD", name).casefold()
    letters = accented.translate(_PLAIN)
    if language == "es":
        letters = letters.replace(_SPANISH_ENYE, _AFTER_EVERY_N)
    elif language == "ko":
        letters = letters.translate(_HANGUL_FIRST)
    return "".join(each for each in letters if not unicodedata.combining(each)), accented, name
