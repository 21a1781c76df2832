"""A night's results as one HTML file, and as a short text for a chat."""

from functools import partial

from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from balance.server.club.results import Results, results_of
from balance.server.web.club.dependencies import Number, Organised
from balance.server.web.club.rows import NightStage
from balance.server.web.http.responses import page
from balance.server.web.render.assets import PACKAGE
from balance.server.web.render.languages import LANGUAGES, READERS_LANGUAGE
from balance.server.web.render.parts import Macros, Part, render

router = APIRouter(include_in_schema=False)

RESULTS = Macros("club/results.html")
_STYLE = PACKAGE / "static" / "css" / "results.css"


def results_file(results: Results) -> str:
    style = Markup(_STYLE.read_text(encoding="utf-8"))
    stage = NightStage.of(results.view)
    return _in_hall_language(results, RESULTS.document(results=results, stage=stage, style=style))


def chat_text(results: Results) -> str:
    lines = _in_hall_language(results, RESULTS.chat(results=results)).split("<br>")
    return "\n".join(filter(None, (Markup(line).striptags() for line in lines)))


def _in_hall_language(results: Results, part: Part) -> str:
    with LANGUAGES.get(results.club.language or "", READERS_LANGUAGE.get()).in_use():
        return render(part)


@router.get("/club/nights/{night_id}/publish")
async def preview(request: Request, club: Organised, night_id: Number) -> Response:
    results = await club.read(partial(results_of, night_id=night_id))
    content = RESULTS.content(results=results, stage=NightStage.of(results.view), level=2)
    shown, chat = Markup(_in_hall_language(results, content)), chat_text(results)
    return page(request, "club/publish.html", results=results, shown=shown, chat=chat)


@router.get("/club/nights/{night_id}/results.html")
async def download(club: Organised, night_id: Number) -> Response:
    results = await club.read(partial(results_of, night_id=night_id))
    headers = {"content-disposition": f'attachment; filename="balance-night-{night_id}.html"'}
    return Response(results_file(results), media_type="text/html", headers=headers)
