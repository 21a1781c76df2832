"""What passes between a server and the others on its database."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from balance.server.store.records import Presence


class Peer(Protocol):
    """A server, as its store calls on it."""

    def joined(self) -> None:
        """It hears of every change from now on. The others know nothing of who is on it."""

    def changed(self, codes: Sequence[str]) -> None: ...

    def cut_off(self, cause: str) -> None: ...


class Peers(Protocol):
    """The other servers. Any call may raise `Unavailable`."""

    async def join(self, peer: Peer) -> None: ...

    async def show_presence(self, rooms: Mapping[int, Presence], codes: Sequence[str]) -> None:
        """Stores who is on this server, by room id, and announces those rooms' codes."""

    async def presence_elsewhere(self, room_id: int) -> Presence: ...

    async def announce(self, word: str) -> None:
        """Every server gets it among the codes that changed, this one too. Nothing is stored."""

    async def abandoned_rooms(self, overdue_at: int, but: Collection[str]) -> list[str]:
        """Those where a server that has died had players, and live ones that nobody minded.

        That it returns also shows that moves can be stored.
        """
