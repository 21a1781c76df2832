"""Checks for the options that several games have."""

from collections.abc import Iterable, Sequence

from balance.engine.errors import Malformed

LONGEST_TIMER_SECONDS = 3600


def check_timer(name: str, seconds: object) -> None:
    if seconds is not None and not (type(seconds) is int and 1 <= seconds <= LONGEST_TIMER_SECONDS):
        raise Malformed(
            f"{name} must be a whole number from 1 to {LONGEST_TIMER_SECONDS}, "
            "or null for no timer."
        )


def check_switch(name: str, value: object) -> None:
    if type(value) is not bool:
        raise Malformed(f"{name} must be true or false.")


def check_known(title: str, chosen: Iterable[str], known: Sequence[str]) -> None:
    if unknown := sorted(set(chosen) - set(known)):
        raise Malformed(f"{title} has no option {unknown[0][:40]!r}. It has {', '.join(known)}.")
