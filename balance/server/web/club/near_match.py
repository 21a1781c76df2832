"""The question that follows a name which is close to a member's."""

from fastapi import Request, Response

from balance.server.club.rules.near_names import NearMatch
from balance.server.web.http.refusals import is_program
from balance.server.web.http.responses import page


def ask_which(request: Request, near: NearMatch, back: str, *, of_self: bool = False) -> Response:
    """Its answer is posted to the same address: a member's `name`, or the typed one and `new`."""
    if is_program(request):
        raise near
    return page(request, "club/near_match.html", near, near=near, back=back, of_self=of_self)
