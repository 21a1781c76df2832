"""All that is stored about one player, as JSON. It has no secret, and nobody's cards."""

from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, select

from balance.engine.game import Json
from balance.server.club.storage.members import member_of
from balance.server.players import devices
from balance.server.players.devices import Device
from balance.server.runtime.clock import local_time
from balance.server.store import progress
from balance.server.store.club_schema import entries, nights
from balance.server.store.own_games import WINNERS
from balance.server.store.schema import blocks, games, notes, rooms, seats


def export(connection: Connection, device: Device, site_url: str, now: int) -> Json:
    player = devices.look_up(connection, device)
    settings = player.preferences._asdict()
    blocked = select(blocks.c.blocked_id).where(blocks.c.player_id == player.id)
    return {
        "format": 1,
        "name": settings.pop("name"),
        "settings": settings,
        "has_recovery_key": player.has_key,
        "devices": [
            {"browser": each.browser, "system": each.system, "last_seen": _time(each.last_seen)}
            for each in devices.listed(connection, device, now)
        ],
        "notifications_on_this_device": player.is_notified,
        "blocked": [f"{site_url}/rivals/{each}" for each in sorted(connection.scalars(blocked))],
        "membership": _membership(connection, player.id, site_url),
        "rooms": _rooms(connection, player.id, site_url),
        "progress": _progress(connection, player.id),
    }


def _progress(connection: Connection, player_id: str) -> Json:
    """Tells of the games that have been judged so far."""
    return {
        "weeks": [
            {"from": _time(week.starts_at), "moves": week.moves, "good": week.good}
            for week in progress.weeks(connection, player_id)
        ],
        "costly_turns": [
            {
                "room": turn.code,
                "game": turn.number,
                "turn": turn.turn,
                "reason": turn.reason,
                "answer": turn.answer,
                "solved": turn.due_at is None,
                "comes_back": _time(turn.due_at or None),
            }
            for turn in progress.all_turns(connection, player_id)
        ],
    }


def _membership(connection: Connection, player_id: str, site_url: str) -> Json | None:
    if (member := member_of(connection, player_id)) is None:
        return None
    attended = select(nights.c.id, nights.c.opened_at, entries.c.status, entries.c.place)
    attended = attended.join_from(entries, nights).where(entries.c.member_id == member.id)
    return {
        "name": member.name,
        "results": f"{site_url}/club/members/{member.id}",
        "nights": [
            {"night": night, "date": _time(at), "attendance": status, "place": place}
            for night, at, status, place in connection.execute(attended.order_by(nights.c.id))
        ],
    }


def _rooms(connection: Connection, player_id: str, site_url: str) -> list[Json]:
    """Lists each room with its seats and its finished games, the oldest first."""
    theirs = select(seats.c.room_id).where(seats.c.player_id == player_id)
    found: dict[int, dict[str, Any]] = {}
    for row in connection.execute(select(rooms).where(rooms.c.id.in_(theirs)).order_by(rooms.c.id)):
        summary = {"code": row.code, "game": row.game, "status": row.status, "day": row.deal_key}
        found[row.id] = summary | {"seats": [], "games": []}

    marks = _notes(connection, player_id)
    seated = select(seats).where(seats.c.room_id.in_(theirs)).order_by(*seats.primary_key)
    for row in connection.execute(seated):
        seat = {"seat": row.seat, "name": row.name, "yours": row.player_id == player_id}
        found[row.room_id]["seats"].append(seat | {"notes": marks.get((row.room_id, row.seat))})
    for room in found.values():
        # On one screen, each person's notes are under the cover until the game is over.
        if room["status"] == "playing" and sum(seat["yours"] for seat in room["seats"]) > 1:
            room["seats"] = [seat | {"notes": None} for seat in room["seats"]]

    finished = select(*games.c["room_id", "number", "ended_at", "turns", "reason", "head_start"])
    finished = finished.add_columns(WINNERS.label("winners"))
    finished = finished.join_from(games, rooms).where(rooms.c.id.in_(theirs))
    for row in connection.execute(finished.order_by(*games.primary_key)):
        room, winners = found[row.room_id], row.winners
        room["games"].append(
            {
                "ended": _time(row.ended_at),
                "turns": row.turns,
                "reason": row.reason,
                "head_start": row.head_start,
                "winners": [seat for seat in range(winners.bit_length()) if winners >> seat & 1],
                "moves": f"{site_url}/r/{room['code']}/games/{row.number}.json",
            }
        )
    return list(found.values())


def _notes(connection: Connection, player_id: str) -> dict[tuple[int, int], dict[str, str]]:
    """Reads the marks of each of the player's seats, by room and seat."""
    same_seat = (seats.c.room_id == notes.c.room_id) & (seats.c.seat == notes.c.seat)
    query = select(notes).join(seats, same_seat).where(seats.c.player_id == player_id)
    marks: defaultdict[tuple[int, int], dict[str, str]] = defaultdict(dict)
    for row in connection.execute(query.order_by(*notes.primary_key)):
        marks[row.room_id, row.seat][row.key] = row.mark
    return marks


def _time(ms: int | None) -> str | None:
    return None if ms is None else local_time(ms, "UTC").isoformat(timespec="seconds")
