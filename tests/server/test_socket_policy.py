import pytest


@pytest.mark.parametrize(
    ("host", "public_url", "named"),
    [
        ("hall.lan:8000", None, ["hall.lan:8000"]),
        ("hall.lan", "https://hall.lan/club", ["hall.lan"]),
        ("balance", "https://hall.lan:8443/club", ["balance", "hall.lan:8443"]),
        ("hall_1.lan", None, []),
        ("[::1]:8000", None, []),
    ],
)
def test_the_policy_names_the_socket_of_a_plain_host(start_server, host, public_url, named):
    reply = start_server(public_url=public_url).http.get("/healthz", headers={"host": host})
    sources = reply.headers["content-security-policy"].partition("connect-src ")[2].split()
    assert sources == ["'self'", *(f"{scheme}://{n}" for n in named for scheme in ("ws", "wss"))]
