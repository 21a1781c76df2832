"""Practise: a player's own costly turns, one after another."""

import re
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from balance.engine import Refused
from balance.server.errors import NotFound, Unavailable, Unreadable
from balance.server.identity.codes import read_code
from balance.server.rooms.snapshot import Snapshot
from balance.server.store import progress
from balance.server.store.progress import CostlyTurn
from balance.server.web.games.registry import MAIN_GAME, TRAINING
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.identity import player_id_of
from balance.server.web.http.responses import page, redirect
from balance.server.web.pages.review import finished_game

router = APIRouter(include_in_schema=False)

TURN_PATH = "/practise/{code}/{number}/{turn}"


async def _turn_in_path(request: Request, code: str, number: str, turn: str) -> CostlyTurn:
    if re.fullmatch("[0-9]{1,9}/[0-9]{1,9}", f"{number}/{turn}"):
        key = player_id_of(request), read_code(code) or "", int(number), int(turn)
        if found := await context_of(request).store.read(lambda c: progress.find_turn(c, *key)):
            return found
    raise NotFound("That is not one of your turns to practise.")


OwnTurn = Annotated[CostlyTurn, Depends(_turn_in_path)]


@router.get("/practise")
async def next_turn(request: Request, context: Shared) -> Response:
    player_id, now = player_id_of(request), context.clock.now()
    while turn := await context.store.read(lambda c: progress.next_due(c, player_id, now)):
        try:
            await _game_of(request, turn)
            return redirect(request, _path_of(turn))  # So that Back returns to this turn.
        except Unreadable:  # It would stay at the head of the queue for ever.
            await context.store.write(partial(progress.drop_turns_of_room, room_id=turn.room_id))
    _, later = await context.store.read(lambda c: progress.count_unsolved(c, player_id, now))
    return page(request, f"{MAIN_GAME.name}/practised.html", later=later)


@router.get(TURN_PATH)
async def one_turn(request: Request, costly: OwnTurn) -> Response:
    return await _turn_page(request, costly)


@router.post(TURN_PATH)
async def answer_turn(
    request: Request, costly: OwnTurn, context: Shared, answer: Annotated[str, Form()] = ""
) -> Response:
    """Judges and stores an answer. An empty one gives up, and a repeated one changes nothing."""
    now, workers = context.clock.now(), context.rooms.workers
    if costly.is_due(now):
        game = await _game_of(request, costly)
        try:
            solved = await TRAINING.solves(game, costly.seat, costly.turn, answer, workers)
        except Unavailable:
            raise
        except Refused as refusal:
            return await _turn_page(request, costly, refusal, typed=answer)
        await context.store.write(
            lambda c: progress.record_answer(c, costly, answer, now, solved=solved)
        )
    return redirect(request, _path_of(costly))


async def _turn_page(
    request: Request, turn: CostlyTurn, refusal: Refused | None = None, typed: str = ""
) -> Response:
    """Shows a turn that is due as a question, and any other with the answer that was given."""
    context, player_id = context_of(request), player_id_of(request)
    now, game = context.clock.now(), await _game_of(request, turn)
    answer = None if turn.is_due(now) else turn.answer
    values = await TRAINING.exercise(game, turn.seat, turn.turn, answer, context.rooms.workers)
    due, _ = await context.store.read(lambda c: progress.count_unsolved(c, player_id, now))
    values |= {"costly": turn, "path": _path_of(turn), "due": due, "typed": typed}
    return page(request, f"{MAIN_GAME.name}/exercise.html", refusal, **values)


async def _game_of(request: Request, turn: CostlyTurn) -> Snapshot:
    _, game = await finished_game(request, turn.code, str(turn.number))
    return game


def _path_of(turn: CostlyTurn) -> str:
    return TURN_PATH.format(code=turn.code, number=turn.number, turn=turn.turn)
