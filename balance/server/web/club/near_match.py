"""The question that follows a name which is close to a member's."""

from fastapi import Request, Response

from balance.server.club.rules.near_names import NearMatch, UnnamedNearMatch
from balance.server.web.http.access import club_holder
from balance.server.web.http.refusals import is_program
from balance.server.web.http.responses import page


def ask_which(request: Request, near: NearMatch, back: str, *, of_self: bool = False) -> Response:
    """Asks whether the typed name is a member's. Only members and organisers are told whose.

    The answer is posted to the same address: a member's `name`, or the typed one and `new`.
    """
    names = near.names if club_holder(request) else []
    question = near if names else UnnamedNearMatch(near.typed)
    if is_program(request):
        raise question
    values = {"typed": near.typed, "names": names, "back": back, "of_self": of_self}
    return page(request, "club/near_match.html", question, **values)
