"""The player behind a request or a socket. It is found once, and kept in the connection's scope."""

from collections.abc import Mapping

from starlette.requests import HTTPConnection

from balance.server.errors import Unavailable
from balance.server.players.devices import Player
from balance.server.players.preferences import Preferences
from balance.server.web.http.context import context_of
from balance.server.web.http.cookies import device_of, has_token
from balance.server.web.render.languages import LANGUAGES, Language, negotiate

_PLAYER, _DOUBT = "balance.player", "balance.doubt"
_NOBODY = Player("")


async def identify(request: HTTPConnection) -> None:
    """Finds the request's player. In an outage, pages that need none are still served."""
    device = device_of(request)
    try:
        known = has_token(request) and await context_of(request).directory.resolve(device)
    except Unavailable as doubt:
        request.scope[_DOUBT] = doubt.message
    else:
        set_player(request, known or device.first_player)


def set_player(connection: HTTPConnection, player: Player) -> None:
    connection.scope[_PLAYER] = player


def player_of(connection: HTTPConnection) -> Player:
    """Returns the player, or if they cannot be known now, one who has nothing."""
    player: Player = connection.scope.get(_PLAYER, _NOBODY)
    return player


def player_id_of(connection: HTTPConnection) -> str:
    """Returns the player's id, or raises `Unavailable` if it cannot be known now."""
    if _PLAYER not in connection.scope:
        raise Unavailable(connection.scope[_DOUBT])
    return player_of(connection).id


def preferences_of(connection: HTTPConnection) -> Preferences:
    return player_of(connection).preferences


def language_of(connection: HTTPConnection) -> Language:
    chosen = LANGUAGES.get(preferences_of(connection).language)
    return chosen or negotiate(connection.headers.get("accept-language", ""))


async def save_preferences(request: HTTPConnection, chosen: Mapping[str, str]) -> None:
    """Stores a name or settings, if any of them is new."""
    if preferences_of(request) != preferences_of(request)._replace(**chosen):
        await context_of(request).players.save_preferences(device_of(request), chosen)
