"""Deals that rooms share."""

import orjson
from sqlalchemy import Connection, select, text

from balance.engine.game import Json
from balance.server.store.schema import deals

_OFFER = text("INSERT INTO deals VALUES (:game, :key, :deal) ON CONFLICT DO NOTHING")


def settle(game: str, key: str, drawn: Json, connection: Connection) -> Json:
    """The first that was drawn for this key, by any server."""
    connection.execute(_OFFER, {"game": game, "key": key, "deal": orjson.dumps(drawn).decode()})
    stored = select(deals.c.deal).where(deals.c.game == game, deals.c.key == key)
    deal: Json = orjson.loads(connection.execute(stored).scalar_one())
    return deal
