"""A club's hall: an organiser and phones, who use only its pages and sockets."""

import html
import re
from contextlib import ExitStack

import httpx

from balance.server.club.commands import sign_in_link
from balance.server.club.night_view import load_night_view
from balance.server.club.storage.night_rows import latest_night_id
from balance.server.club.storage.transactions import read_header
from balance.server.store.database import share_database
from balance.server.store.location import locate
from balance.server.web.http.context import DEVICE_COOKIE
from balance.settings import Settings
from tests.support.client import Client
from tests.support.remote import ONE, PLAIN_HTTP, ZERO
from tests.support.waiting import PATIENCE_SECONDS, wait_for


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def organising(server):
    """Signs in the server's own test client as an organiser. It founds a club if there is none."""
    key = sign_in_link(Settings(database=str(server.database))).partition("#")[2]
    stay_put = {"accept": "application/json"}
    server.http.post("/club/sign-in", data={"secret": key}, headers=stay_put).raise_for_status()
    return server


class NightSocket(Client):
    """A live page's socket, and what the page would be showing."""

    def __init__(self, url, **options):
        super().__init__(url, **options)
        self.regions = {}

    def __repr__(self):
        return f"<page showing {self.text!r}>"

    def receive(self, *seconds):
        message = super().receive(*seconds)
        if "stage" in (changed := message.get("html", {})):
            self.regions = {}
        self.regions |= changed
        return message

    @property
    def text(self):
        return " ".join(map(text_of, self.regions.values()))

    def shows(self, text):
        return self.until(lambda _: text in self.text)


class Device:
    def __init__(self, venue, name=None):
        self.venue, self.name = venue, name
        client = httpx.Client(trust_env=False, verify=PLAIN_HTTP, timeout=PATIENCE_SECONDS)
        self._http = venue.open.enter_context(client)

    def get(self, path):
        return self._http.get(self.venue.url + path, follow_redirects=True)

    def reads(self, path):
        return text_of(self.get(path).raise_for_status().text)

    def attempt(self, path, files=None, **form):
        headers = {"accept": "application/json"}
        return self._http.post(self.venue.url + path, data=form, files=files, headers=headers)

    def submit(self, path, files=None, **form):
        """As a plain page's form does."""
        return self._http.post(self.venue.url + path, data=form, files=files, follow_redirects=True)

    def post(self, path, **form):
        reply = self.attempt(path, **form)
        assert reply.is_success, text_of(reply.text)
        return reply

    def _socket(self, kind, path):
        cookies = "; ".join(map("=".join, self._http.cookies.items()))
        url = f"ws{self.venue.url.removeprefix('http')}{path}/socket"
        client = kind(url, additional_headers={"Cookie": cookies})
        self.venue.open.callback(client.close)
        return client

    def feed(self, screen="phone"):
        return self._socket(NightSocket, f"{self.venue.check_in_path}/{screen}")

    def follow(self, screen="phone"):
        return self.feed(screen).hello()

    def enter(self, room_code):
        return self._socket(Client, f"/api/rooms/{room_code}").hello()

    def go_to_game(self):
        """As the phone's page does by itself."""
        feed = self.follow().until(lambda feed: feed.state["go"])
        feed.close()
        return self.enter(feed.state["go"].rpartition("/")[2])

    def scan(self):
        """Opens the check-in page, which gives this device its cookie."""
        self._http.get(self.venue.url + self.venue.check_in_path)
        return self

    def check_in(self, name=None):
        if DEVICE_COOKIE not in self._http.cookies:
            self.scan()
        self.post(self.venue.check_in_path, **({"name": name} if name else {}))
        return self

    def attend(self, status):
        self.post(f"{self.venue.check_in_path}/attendance", status=status)


class Venue:
    """`url` can be changed, to follow a server that has started again."""

    def __init__(self, url, database):
        self.url, self.database = url, database
        self.open = ExitStack()
        self.phones = {}
        with share_database(locate(str(database))) as engine:
            self._engine = engine  # Making one for each look would be most of a test's work.
        self.organiser = Device(self)
        self.key = sign_in_link(Settings(database=str(database))).partition("#")[2]
        self.organiser.post("/club/sign-in", secret=self.key)

    @property
    def view(self):
        """What is stored."""
        try:
            with self._engine.begin() as connection:
                return load_night_view(connection, latest_night_id(connection))
        finally:
            self._engine.dispose()  # No connection of ours outlasts the server's.

    def open_to_all(self):
        """Lets anyone see the club, as Anyone in its settings does."""
        with self._engine.begin() as connection:
            header = read_header(connection)
        self._engine.dispose()
        kept = {"club_name": header.name, "time_zone": header.time_zone or "UTC"}
        self.organiser.post("/club/console/settings", members_only=False, **kept)

    def open_night(self, *names, **settings):
        self.organiser.post("/club/console/nights", **settings)
        night = self.view.night
        self.check_in_path, self.console = f"/n/{night.code}", f"/club/console/nights/{night.id}"
        self.record = f"/club/nights/{night.id}"
        return [self.arrive(name) for name in names]

    def arrive(self, name):
        if name in self.phones:
            return self.phones[name].check_in()
        self.phones[name] = Device(self, name).check_in(name)
        return self.phones[name]

    def id_of(self, name):
        return next(member for member, known in self.view.names.items() if known == name)

    def order(self, path, **form):
        return self.organiser.post(self.console + path, **form)

    def start_round(self):
        """Returns each board's phones, the one with the first turn first."""
        night = self.view.night
        if night.status == "check_in":
            self.order("/pair")
        console = self.organiser.follow("console").shows(f"Start round {night.round + 1}")
        console.close()
        self.order(f"/rounds/{night.round + 1}/start")
        return [[self.phones[name] for name in table.names] for table in self.view.tables]

    def play_round(self):
        """Whoever starts wins."""
        for board in self.start_round():
            win(sit_down(board), 0)
        self.until_results()

    def until_results(self, games_left=0):
        projector = self.organiser.follow("projector")
        wait_for(
            lambda: self.view.live, lambda live: len(live) == games_left, pause=projector.receive
        )
        projector.close()

    def marks(self):
        return {line.name: list(line.marks) for line in self.view.lines}


def sit_down(phones):
    """Plays up to the first turn. Seat 0 holds ZERO and seat 1 holds ONE."""
    players = [phone.go_to_game() for phone in phones]
    for player in players:
        player.do("ready")
    for player, digits in zip(players, (ZERO, ONE), strict=True):
        player.until(lambda client: client.view).do("lock", digits=digits)
    return [player.until(lambda client: client.view["phase"] == "play") for player in players]


def win(players, winner):
    """Finishes a game that is at seat 0's turn."""
    if winner == 1:
        players[0].do("ask", mine="A", theirs="B")
    players[winner].until(lambda client: client.view["turn"] == winner)
    players[winner].do("guess", digits=[ONE, ZERO][winner])
    for player in players:
        player.close()
