"""Checks for the options that several games have."""

from collections.abc import Iterable, Sequence

from balance.engine.errors import Malformed

LONGEST_TIMER_SECONDS = 7 * 24 * 3600


def check_timer(name: str, seconds: object) -> None:
    if seconds is not None and not (type(seconds) is int and 1 <= seconds <= LONGEST_TIMER_SECONDS):
        raise Malformed(
            "%(option)s must be a whole number from 1 to %(most)s, or null for no timer.",
            option=name,
            most=LONGEST_TIMER_SECONDS,
        )


def check_switch(name: str, value: object) -> None:
    if type(value) is not bool:
        raise Malformed("%(option)s must be true or false.", option=name)


def check_known(title: str, chosen: Iterable[str], known: Sequence[str]) -> None:
    if unknown := sorted(set(chosen) - set(known)):
        raise Malformed(
            "%(game)s has no option %(option)s. It has %(options)s.",
            game=title,
            option=repr(unknown[0][:40]),
            options=", ".join(known),
        )
