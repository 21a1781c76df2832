"""Requests that are huge, and clients that are slow or idle, with no proxy in the way."""

import asyncio
import sys
import tracemalloc
from contextlib import ExitStack

import pytest
from starlette.responses import PlainTextResponse, StreamingResponse

from balance.server.runtime import connections, transport
from balance.server.runtime.http_protocol import (
    BODY_BYTES_PER_SECOND,
    LARGEST_HEAD_BYTES,
    LONGEST_PAUSE_SECONDS,
    MOST_HEADERS,
    MOST_PIPELINED,
    SECONDS_TO_SEND,
)
from tests.support.process import serving
from tests.support.remote import RemoteServer
from tests.support.waiting import wait_for
from tests.support.wire import UPGRADE, Wire, head

HEALTH = head("GET /healthz")
SOCKET = "GET /api/rooms/AAAAAA/socket"
JSON = "Content-Type: application/json"
CHUNKED = head("POST /api/rooms", JSON, "Transfer-Encoding: chunked")
HUGE = "x" * 4 * LARGEST_HEAD_BYTES
PIECE = bytes(64 * 1024)
PIECES = 200


def server_side(server, wire):
    """The server's end of the connection, or None."""
    address = wire.getsockname()
    return server.on_loop(
        lambda: next((c for c in server.connections if c.client == address), None)
    )


def is_open(server, wire):
    connection = server_side(server, wire)
    return connection is not None and not server.on_loop(connection.transport.is_closing)


def deliver(server, wire, data):
    """Sends a little, and returns once the server has read it."""
    with server.frozen():
        wire.sendall(data)
    for _ in range(2):  # The loop reads its sockets between any two turns.
        server.on_loop(lambda: None)


@pytest.fixture
def connect(server):
    def connect(**options):
        wire = wires.enter_context(Wire(server.port, **options))
        wait_for(lambda: server_side(server, wire))
        return wire

    with ExitStack() as wires:
        yield connect


@pytest.fixture
def let_handler_go(server):
    """Adds /upload, which reads its body only once this is called, and a large /download."""
    may_go = asyncio.Event()

    async def upload(request):
        await may_go.wait()
        return PlainTextResponse(str(len(await request.body())))

    async def download(_request):
        return StreamingResponse(iter([PIECE] * PIECES))

    server.app.add_route("/upload", upload, ["POST"])
    server.app.add_route("/download", download)
    return lambda: server.on_loop(may_go.set)


@pytest.mark.parametrize(
    "request_",
    [
        head("GET /", f"Cookie: a={HUGE}"),
        head(f"GET /{HUGE}"),
        head("GET /", f"{HUGE}: a"),
        head("GET /", *["A: a"] * MOST_HEADERS),
        head(SOCKET, *UPGRADE, f"Cookie: a={HUGE}"),
        CHUNKED + f"1\r\n{{\r\n0\r\nA: {HUGE}\r\n\r\n".encode(),
        CHUNKED + f"1;{HUGE}\r\n{{\r\n0\r\n\r\n".encode(),
        b"\r\n" * LARGEST_HEAD_BYTES,
    ],
    ids=["value", "line", "name", "count", "socket", "trailer", "extension", "blank lines"],
)
@pytest.mark.parametrize("earlier_requests", [0, 2])
def test_a_huge_head_is_refused_with_the_limit(connect, request_, earlier_requests):
    wire = connect()
    for _ in range(earlier_requests):
        assert wire.ask(HEALTH)[0] == 200
    status, text = wire.ask(request_)
    assert (status, "32,768 bytes" in text, wire.read_to_the_end()) == (431, True, b"")


def test_the_limit_is_exact_and_is_for_each_request(connect):
    wire, room = connect(), LARGEST_HEAD_BYTES - len(head("GET /healthz", "A: "))
    statuses = [wire.ask(head("GET /healthz", "A: " + "a" * (room + n)))[0] for n in (0, 0, 0, 1)]
    assert statuses == [200, 200, 200, 431]


def test_a_socket_s_long_header_is_refused_with_its_own_limit(connect):
    status, text = connect().ask(head(SOCKET, *UPGRADE, "A: " + "a" * 9000))
    assert (status, "8192" in text) == (431, True)


def test_a_trailer_is_not_taken_for_a_header(connect):
    body = b'c\r\n{"name":"A"}\r\n0\r\nOrigin: http://example.com\r\n\r\n'
    assert connect().ask(CHUNKED + body)[0] == 201


def test_a_header_that_goes_on_and_on_is_not_kept(connect):
    wire, megabyte = connect(), b"x" * 2**20
    tracemalloc.start()
    try:
        wire.sendall(b"GET / HTTP/1.1\r\nCookie: ")
        for _ in range(30):
            wire.sendall(megabyte)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (wire.reply()[0], peak < 5 * 2**20) == (431, True)


@pytest.mark.parametrize(
    ("requests", "answered", "refusal"),
    [
        (HEALTH * 1000, 1 + MOST_PIPELINED, b"429"),
        (HEALTH * 2 + b"GET /" + b"x" * 2 * LARGEST_HEAD_BYTES, 2, b"431"),
        (HEALTH + head(SOCKET, *UPGRADE), 1, b"400"),
    ],
    ids=["too many", "too large", "a socket"],
)
def test_pipelined_requests_are_answered_up_to_one_that_is_refused(
    server, connect, requests, answered, refusal
):
    wire = connect()
    with server.frozen():
        wire.sendall(requests)
    statuses = [reply[:3] for reply in wire.read_to_the_end().split(b"HTTP/1.1 ")[1:]]
    assert statuses == [b"200"] * answered + [refusal]


def test_a_connection_that_sends_nothing_is_closed_without_a_word(server, connect):
    wire = connect()
    server.keep_connections_waiting(SECONDS_TO_SEND - 1)
    assert is_open(server, wire)
    server.keep_connections_waiting(1)
    assert wire.read_to_the_end() == b""


@pytest.mark.parametrize(
    "start",
    [b"GET / HTTP/1.1\r\nA: ", head("POST /api/rooms", JSON, "Content-Length: 9000"), CHUNKED],
    ids=["head", "body", "chunk"],
)
@pytest.mark.parametrize("earlier_requests", [0, 1])
def test_a_request_sent_a_byte_at_a_time_is_refused(server, connect, start, earlier_requests):
    wire = connect()
    for _ in range(earlier_requests):
        wire.ask(HEALTH)
    deliver(server, wire, start)
    for _ in range(SECONDS_TO_SEND - 1):
        deliver(server, wire, b"0")
        server.keep_connections_waiting(1)
    assert is_open(server, wire)
    server.keep_connections_waiting(2)
    status, text = wire.reply()
    assert (status, "20 seconds" in text, is_open(server, wire)) == (408, True, False)


@pytest.mark.parametrize(
    "request_",
    [head(f"GET /{HUGE}"), head("POST /api/rooms", "Content-Length: 99999")],
    ids=["head", "body"],
)
def test_a_client_that_was_refused_cannot_stay(server, connect, request_):
    wire = connect()
    assert wire.ask(request_)[0] in (413, 431)
    deliver(server, wire, b"more")
    server.keep_connections_waiting(SECONDS_TO_SEND + 1)
    assert not is_open(server, wire)


def test_a_slow_upload_with_a_long_pause_arrives(server, connect, let_handler_go):
    wire, each = connect(), 10 * BODY_BYTES_PER_SECOND
    let_handler_go()
    deliver(server, wire, head("POST /upload", f"Content-Length: {3 * each + 1}"))
    for pause in (SECONDS_TO_SEND, 15, 10):
        deliver(server, wire, bytes(each))
        server.keep_connections_waiting(pause)
    assert wire.ask(b"0") == (200, str(3 * each + 1))


def test_a_backup_takes_an_hour_to_upload_and_is_dropped_only_when_it_stops(server, connect, venue):
    cookies = "; ".join(map("=".join, venue.organiser._http.cookies.items()))
    form = "Content-Type: multipart/form-data; boundary=b", f"Content-Length: {2**30}"
    part = b'--b\r\nContent-Disposition: form-data; name="backup"; filename="a"\r\n\r\n'
    wire = connect()
    deliver(server, wire, head("POST /club/console/restore", f"Cookie: {cookies}", *form) + part)
    for _ in range(61):
        deliver(server, wire, bytes(LONGEST_PAUSE_SECONDS * BODY_BYTES_PER_SECOND))
        wait_for(lambda: not server_side(server, wire).cycle.body)
        server.keep_connections_waiting(LONGEST_PAUSE_SECONDS - 1)
    assert is_open(server, wire)
    server.keep_connections_waiting(1)
    assert wire.reply()[0] == 408


@pytest.mark.parametrize(
    ("header", "sent", "rest"),
    [
        ("Content-Length: 1", b"0", b""),
        ("Content-Length: 2\r\nExpect: 100-continue", b"", b"00"),
        ("Transfer-Encoding: chunked", b"10001\r\n0" + PIECE, b"\r\n0\r\n\r\n"),
    ],
    ids=["whole", "waiting for leave", "held back"],
)
def test_a_slow_handler_s_time_is_not_the_client_s(
    server, connect, let_handler_go, header, sent, rest
):
    wire = connect()
    wire.sendall(head("POST /upload", header) + sent)
    wait_for(lambda: not server_side(server, wire).waits_for_client)
    server.keep_connections_waiting(600)
    let_handler_go()
    assert wire.ask(rest)[0] == 200


def until_blocked(server, wire):
    """Waits until the system's buffers are full, and the server's own has stopped changing."""
    connection, sizes = server_side(server, wire), []

    def is_blocked():
        sizes.append(server.on_loop(connection.transport.get_write_buffer_size))
        return sizes[-1] and sizes[-5:] == [sizes[-1]] * 5

    wait_for(is_blocked)


@pytest.mark.parametrize("behind_it", [b"", HEALTH])
@pytest.mark.usefixtures("let_handler_go")
def test_a_response_that_is_never_read_is_dropped(server, connect, behind_it):
    wire = connect()
    wire.sendall(head("GET /download") + behind_it)
    until_blocked(server, wire)

    def is_dropped():
        server.keep_connections_waiting(LONGEST_PAUSE_SECONDS + 1)
        return not is_open(server, wire)

    wait_for(is_dropped)
    wait_for(lambda: not server.uvicorn.server_state.tasks)


@pytest.mark.usefixtures("let_handler_go")
def test_a_slow_download_arrives(server, connect):
    wire = connect()
    wire.sendall(head("GET /download"))
    with wire.start_reading() as response:
        for _ in range(20):
            until_blocked(server, wire)
            server.keep_connections_waiting(LONGEST_PAUSE_SECONDS // 4)
            response.read(2 * len(PIECE))
        assert len(response.read()) == (PIECES - 40) * len(PIECE)


def test_a_quiet_game_s_sockets_are_left_alone(server):
    first, second = server.in_play()
    server.keep_connections_waiting(600)
    first.do("ask", mine="A", theirs="A")
    assert second.sync().view["history"]


@pytest.mark.parametrize("kind", [b"\x89", b"\x8a", b"\x00"], ids=["ping", "pong", "fragment"])
def test_a_flood_of_frames_that_hold_no_message_drops_the_socket(server, connect, kind):
    wire, empty = connect(), b"\x80mask"
    assert wire.ask(head(SOCKET, *UPGRADE))[0] == 101
    deliver(server, wire, b"\x01" + empty)  # A message's first fragment.
    for _ in range(2):
        server.keep_connections_waiting(1)
        deliver(server, wire, (kind + empty) * transport.SPARE_FRAMES_PER_SECOND)
    assert is_open(server, wire)
    deliver(server, wire, kind + empty)
    assert not is_open(server, wire)


@pytest.fixture
def room_for_ten(monkeypatch):
    monkeypatch.setattr(connections, "MOST_WAITING", 10)
    monkeypatch.setattr(connections, "COUNT_EVERY", 1)


@pytest.mark.parametrize("opening", [b"", head(SOCKET, *UPGRADE)], ids=["silent", "silent sockets"])
@pytest.mark.usefixtures("room_for_ten")
def test_a_crowd_of_idle_connections_loses_its_oldest_and_keeps_nobody_out(
    server, connect, let_handler_go, opening, caplog
):
    first, second = server.in_play()
    busy, idle = connect(), []
    deliver(server, busy, head("POST /upload"))
    for _ in range(30):
        idle.append(connect())
        deliver(server, idle[-1], opening)
    assert [is_open(server, wire) for wire in idle] == [False] * 20 + [True] * 10
    assert caplog.text.count("Closing idle connections") == 1
    assert connect().ask(HEALTH)[0] == 200
    let_handler_go()
    assert busy.reply()[0] == 200
    first.do("ask", mine="A", theirs="A")
    assert second.sync().view["history"]


@pytest.mark.skipif(sys.platform != "linux", reason="It needs a second loopback address")
@pytest.mark.usefixtures("room_for_ten")
def test_one_address_s_crowd_costs_another_address_nothing(connect):
    phone = connect(source="127.0.0.2")
    for _ in range(30):
        connect()
    assert phone.ask(HEALTH)[0] == 200


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It needs prlimit")
def test_idle_connections_cannot_use_up_the_process_s_files(tmp_path):
    import resource

    with serving("--database", tmp_path / "db") as process, ExitStack() as wires:
        resource.prlimit(process.pid, resource.RLIMIT_NOFILE, (400, 400))
        for _ in range(600):
            wires.enter_context(Wire(int(process.url.rpartition(":")[2])))
        with RemoteServer(process.url) as server:
            assert server.http.get("/rules").status_code == 200
            assert server.in_play()[0].view["phase"] == "play"
