"""The HTTP routes for programs."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field

from balance.engine.catalog import GAMES
from balance.server.errors import BadToken
from balance.server.identity.names import clean_name
from balance.server.identity.tokens import new_token
from balance.server.players.devices import Device
from balance.server.rooms.opening import RoomPlan
from balance.server.rooms.state import CREATOR
from balance.server.web.games.registry import MAIN_GAME
from balance.server.web.http.access import find_room
from balance.server.web.http.context import Context, Shared


class Refusal(BaseModel):
    code: str
    message: str


class Joining(BaseModel):
    name: str = Field(examples=["Ana"])


class NewRoom(Joining):
    game: str = Field(MAIN_GAME.name, json_schema_extra={"enum": [*GAMES]})
    options: dict[str, Any] | None = Field(None, examples=[{"turn_seconds": 30}])


class NewBot(BaseModel):
    level: str = Field("medium", examples=["beginner", "easy", "medium", "hard", "master"])


class BotSeated(BaseModel):
    code: str
    seat: int


class SeatTaken(BotSeated):
    token: str


Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


router = APIRouter(responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}})


@router.get("/healthz")
async def health(context: Shared) -> dict[str, str]:
    await context.rooms.check_health()
    return {"status": "ok"}


@router.post("/api/rooms", status_code=201)
async def create_room(request: Request, wanted: NewRoom, context: Shared) -> SeatTaken:
    token, player_id = _new_player(context)
    plan = RoomPlan(wanted.game, wanted.options or {}, [wanted.name])
    room = await context.create_room(request, plan, player_id)
    return SeatTaken(code=room.code, seat=CREATOR, token=token)


@router.post("/api/rooms/{code}/join", status_code=201)
async def join_room(request: Request, code: str, joining: Joining, context: Shared) -> SeatTaken:
    room = await find_room(request, code)
    token, player_id = _new_player(context)
    seat = await context.join(request, room, clean_name(joining.name), player_id)
    return SeatTaken(code=room.code, seat=seat, token=token)


@router.post("/api/rooms/{code}/bots", status_code=201)
async def add_bot(
    request: Request, code: str, bot: NewBot, bearer: Bearer, context: Shared
) -> BotSeated:
    if bearer is None:
        raise BadToken("Send the creator's token in the header Authorization: Bearer <token>.")
    player = await context.directory.resolve(Device.with_token(bearer.credentials))
    room = await find_room(request, code, player.id)
    return BotSeated(code=room.code, seat=await room.add_bot(player.id, bot.level))


def _new_player(context: Context) -> tuple[str, str]:
    """Makes a token for one seat, and returns it with the id of the player that it stands for."""
    token = new_token()
    return token, context.directory.welcome(Device.with_token(token)).id
