"""A browser's preferences."""

from fastapi import APIRouter, Request, Response

from balance.server.identity.codes import read_code
from balance.server.web.http.cookies import keep_preferences, preferences_of
from balance.server.web.http.responses import page, redirect

router = APIRouter(include_in_schema=False)


@router.get("/settings")
async def settings(request: Request, room: str = "", saved: str = "") -> Response:
    return page(request, "settings.html", room_code=read_code(room), saved=bool(saved))


@router.post("/settings")
async def save_settings(request: Request, room: str = "", night: str = "") -> Response:
    fields = {name: str(value) for name, value in (await request.form(max_files=0)).items()}
    back = "/settings?saved=yes"
    if code := read_code(room or night):
        back = f"/r/{code}" if room else f"/n/{code}"
    return keep_preferences(
        request, redirect(request, back), preferences_of(request).with_choices(fields)
    )
