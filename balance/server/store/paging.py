"""One page of a long list."""

from typing import Generic, NamedTuple, TypeVar

from balance.server.errors import NotFound

T = TypeVar("T")


class Page(NamedTuple, Generic[T]):
    rows: list[T]
    number: int
    last: int


def last_page(rows: int, per_page: int, wanted: int) -> int:
    last = max(rows - 1, 0) // per_page + 1
    if not 1 <= wanted <= last:
        raise NotFound(
            "This list has no page %(wanted)s. Its last is page %(last)s.", wanted=wanted, last=last
        )
    return last
