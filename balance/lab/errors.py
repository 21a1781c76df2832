"""How the lab turns a request down."""


class CannotAnalyse(ValueError):
    """Its text is one line, for the person at the terminal."""


def check_range(option: str, number: int, lowest: int, highest: int) -> None:
    if not lowest <= number <= highest:
        raise CannotAnalyse(f"{option} must be from {lowest:,} to {highest:,}, not {number:,}.")
