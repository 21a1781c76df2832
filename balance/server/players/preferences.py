"""A player's name and settings."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

CHOICES: dict[str, tuple[str, ...]] = {"theme": ("auto", "light", "dark")}
CHOICES |= dict.fromkeys(("helper", "sound", "reactions", "key_offer"), ("on", "off"))


class Preferences(NamedTuple):
    name: str = ""
    helper: str = "on"
    sound: str = "on"
    reactions: str = "on"
    theme: str = "auto"
    language: str = "auto"
    """A code that has no catalogue counts as `auto`."""
    key_offer: str = "on"
    """Whether the home page may suggest a recovery key."""

    @staticmethod
    def decode(text: str) -> "Preferences":
        """Reads a query string, and leaves out any setting that is not one of its choices."""
        fields = dict(parse_qsl(text))
        free = {name: fields[name] for name in ("name", "language") if name in fields}
        return Preferences(**free, **valid_choices(fields))

    def or_else(self, other: "Preferences") -> "Preferences":
        """Takes the other's value wherever this one is the default."""
        values = zip(self, other, Preferences(), strict=True)
        return Preferences(*(theirs if own == default else own for own, theirs, default in values))

    def encode_settings(self) -> str:
        """Writes all but the name as a query string."""
        return urlencode({name: getattr(self, name) for name in (*CHOICES, "language")})


def valid_choices(fields: Mapping[str, str]) -> dict[str, str]:
    """Picks the fields that name a setting and one of its choices."""
    return {name: value for name, value in fields.items() if value in CHOICES.get(name, ())}
