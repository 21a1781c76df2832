"""How the lab turns a request down."""

from balance.errors import CannotRun


def check_range(option: str, number: int, lowest: int, highest: int) -> None:
    if not lowest <= number <= highest:
        raise CannotRun(f"{option} must be from {lowest:,} to {highest:,}, not {number:,}.")
