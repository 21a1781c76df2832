"""The page that asks a player whether they mean to withdraw, and says what it would do."""

from fastapi import APIRouter, Request, Response

from balance.server.web.club.nights import Live
from balance.server.web.http.identity import player_id_of
from balance.server.web.http.responses import page, redirect

router = APIRouter(include_in_schema=False)


@router.get("/n/{code}/withdraw")
async def ask(request: Request, view: Live) -> Response:
    night, line = view.night, view.line_of.get(view.member_of.get(player_id_of(request), 0))
    if line is None or line.attendance == "withdrawn" or night.status == "final":
        return redirect(request, f"/n/{night.code}")
    table, opponent = view.table_of.get(line.member), None
    if table and table.progress and table.progress.status == "lobby":
        opponent = table.names[1 - table.board.players.index(line.member)]
    return page(
        request,
        "club/withdraw.html",
        night=night,
        line=line,
        opponent=opponent,
        ends_night=night.ends_without(line.member),
    )
