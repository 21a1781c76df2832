"""A player's settings."""

from fastapi import APIRouter, Request, Response

from balance.server.identity.codes import read_code
from balance.server.players.preferences import valid_choices
from balance.server.web.http import limits
from balance.server.web.http.context import Shared
from balance.server.web.http.cookies import keep_device
from balance.server.web.http.identity import save_preferences
from balance.server.web.http.responses import page, redirect
from balance.server.web.render.languages import LANGUAGES

router = APIRouter(include_in_schema=False)


@router.get("/settings")
async def settings(request: Request, room: str = "", saved: str = "") -> Response:
    return page(request, "settings.html", room_code=read_code(room), saved=bool(saved))


@router.post("/settings")
async def save_settings(
    request: Request, context: Shared, room: str = "", night: str = "", home: str = ""
) -> Response:
    fields = {name: str(value) for name, value in (await request.form(max_files=0)).items()}
    chosen = valid_choices(fields)
    if fields.get("language") in ("auto", *LANGUAGES):
        chosen["language"] = fields["language"]
    context.client(request).spend(limits.PLAYER_CHANGES)
    await save_preferences(request, chosen)
    back = "/" if home else "/settings?saved=yes"
    if code := read_code(room or night):
        back = f"/r/{code}" if room else f"/n/{code}"
    return keep_device(request, redirect(request, back))
