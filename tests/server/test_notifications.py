"""Web Push, against a stand-in service that checks the signature and decrypts."""

import pytest
import webpush
from cryptography.hazmat.primitives.asymmetric import ec

from balance.server.push import sender, services
from balance.server.push.subscriptions import Subscription
from balance.settings import Settings
from tests.server.test_my_games import begin as begin_live
from tests.server.test_my_games import gather, make
from tests.support.players import add_device, rival_pages
from tests.support.push_service import CURVE, decrypt, from_base64, to_base64
from tests.support.remote import ONE, ZERO
from tests.support.slow import DAY, HOUR, LASTING, begin, invite, let_pass, lock_in, move, visit
from tests.support.waiting import wait_for

ANAS_MOVE = "It is your move in your game with Sam."
SAMS_MOVE = "It is your move in your game with Ana."
REMINDER = "Your time is running out in your game with Ana."

# RFC 8291, section 5.
RFC_TEXT = b"When I grow up, I want to be a watermelon"
RFC_SENDER = "yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"
RFC_READER = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"
RFC_POINT = (
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
)
RFC_AUTH = "BTBZMqHH6r4Tts7J_aSIgg"
RFC_BODY = (
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"
    "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
)


@pytest.fixture
def server(push_service, start_server, rig_deal, quick_days):
    rig_deal(first=0)
    return start_server(network_url=LASTING)


@pytest.fixture
def game(server, push_service):
    """Ana is to move, and Sam has notifications on."""
    ana, sam = server.browser(), server.browser()
    code = begin(server, ana, sam)
    return code, ana, sam, push_service.subscribe(sam)


def waiting(server):
    return server.sql("SELECT kind, tries FROM notifications ORDER BY kind")


def settles(server, *rows):
    """Waits until only these are left to send."""
    wait_for(lambda: waiting(server), lambda found: found == list(rows))


def test_the_encryption_and_the_stand_in_agree_with_the_rfc(monkeypatch):
    def key(text):
        return ec.derive_private_key(int.from_bytes(from_base64(text)), CURVE)

    assert decrypt(from_base64(RFC_BODY), key(RFC_READER), from_base64(RFC_AUTH)) == RFC_TEXT
    public, private = services.PushServices.make_keys()
    to = Subscription("https://push.example.net/x", RFC_POINT, RFC_AUTH, public, "en")
    monkeypatch.setattr(webpush.os, "urandom", lambda size: from_base64(RFC_BODY)[:size])
    monkeypatch.setattr(webpush.ec, "generate_private_key", lambda *_: key(RFC_SENDER))
    assert to_base64(services.encrypt(RFC_TEXT, to, private)) == RFC_BODY


@pytest.mark.both_databases
def test_a_whole_game_is_told_with_no_card_and_one_topic(server, push_service):
    ana, sam = server.browser(), server.browser()
    inbox, code = push_service.subscribe(ana), invite(server, ana)
    sam.post(f"/r/{code}", data={"name": "Sam"})
    lock_in(server, code, sam, ONE)
    push = inbox.gets(ANAS_MOVE)
    assert push.content == {"text": ANAS_MOVE, "code": code, "language": "en"}
    assert 0 < push.claims["exp"] - server.clock.now() / 1000 <= DAY
    move(server, code, ana)
    move(server, code, sam, "guess", digits=ZERO)
    inbox.gets(ANAS_MOVE, ended := "Your game with Sam has ended.")
    move(server, code, sam, "ready")
    inbox.gets(ANAS_MOVE, ended, "A rematch with Sam is waiting for you.")
    (topic,) = {each.headers["topic"] for each in inbox.pushes}
    assert len(topic) <= 32
    assert code not in topic
    assert len({each.headers["authorization"] for each in inbox.pushes}) == 1
    settles(server)


def test_each_device_has_its_own_setting_and_language(server, push_service, game):
    code, ana, sam, inbox = game
    laptop, tablet = add_device(server, sam), add_device(server, sam)
    laptop.headers["accept-language"] = "de"
    german, silent = push_service.subscribe(laptop), push_service.subscribe(tablet)
    tablet.post("/me/notifications/off").raise_for_status()
    assert 'data-push="on"' in sam.get("/settings").text
    assert 'data-push="available"' in tablet.get("/settings").text
    move(server, code, ana)
    inbox.gets(SAMS_MOVE)
    german.gets("Du bist in deinem Spiel mit Ana am Zug.")
    sam.post("/settings", data={"language": "es"})
    move(server, code, ana, "resign")
    wait_for(lambda: [each.content["language"] for each in german.pushes] == ["de", "es"])
    settles(server)
    assert not silent.tries


def test_nothing_is_sent_while_the_game_is_in_view(server, game):
    code, ana, sam, inbox = game
    page = server.connect(code, browser=sam)
    move(server, code, ana)
    let_pass(server, 2 * DAY + 13 * HOUR)
    settles(server)
    assert not inbox.tries
    page.sync().do("ask", mine="B", theirs="B")
    page.send(type="looking", in_view=False)
    page.sync()
    move(server, code, ana)
    inbox.gets(SAMS_MOVE)


@pytest.mark.both_databases
def test_a_last_reminder_comes_twelve_hours_before_the_end_whatever_the_outages(server, game):
    code, ana, _, inbox = game
    move(server, code, ana)
    settles(server, ("reminder", 0))
    server.restart(down_for=7 * DAY)
    let_pass(server, 2 * DAY + 11 * HOUR)
    later = f"SELECT count(*) FROM notifications WHERE due_at > {server.clock.now() + 600_000}"
    wait_for(lambda: server.sql(later) == [(1,)])
    assert inbox.texts == [SAMS_MOVE]
    let_pass(server, HOUR + 60)
    inbox.gets(SAMS_MOVE, REMINDER)


@pytest.mark.both_databases
def test_whoever_subscribes_during_a_turn_is_reminded_and_told_of_the_timeout(server, push_service):
    ana, sam = server.browser(), server.browser()
    move(server, begin(server, ana, sam), ana)
    let_pass(server, DAY)
    inbox = push_service.subscribe(sam)
    let_pass(server, DAY + 13 * HOUR)
    inbox.gets(REMINDER)
    let_pass(server, 11 * HOUR + 60)
    inbox.gets(REMINDER, "Your time ran out in your game with Ana.")


def test_a_blocked_player_s_offer_of_a_rematch_is_not_told(server, game):
    code, ana, sam, inbox = game
    move(server, code, ana, "resign")
    inbox.gets("Your game with Ana has ended.")
    sam.post(f"{rival_pages(sam)[0]}/block").raise_for_status()
    move(server, code, ana, "ready")
    settles(server)
    assert inbox.tries == 1


def test_a_player_who_has_moved_is_told_nothing_stale(server, game):
    code, ana, sam, inbox = game
    inbox.answers = [(503, {})]
    move(server, code, ana)
    settles(server, ("reminder", 0), ("turn", 1))
    move(server, code, sam)
    let_pass(server, 2 * DAY + 13 * HOUR)
    settles(server)
    assert inbox.texts == []


def test_a_live_lobby_a_challenge_and_its_refusal_are_told(server, push_service):
    ana, sam = server.browser(), server.browser()
    anas, sams = push_service.subscribe(ana), push_service.subscribe(sam)
    _, players = gather(server, ana, sam)
    arrived = "Your game with Sam is ready to start."
    wait_for(lambda: not waiting(server))
    del anas.pushes[:]  # Ana's socket may have come before it was sent.
    begin_live(players)
    players[0].sync().do("resign")
    sam.post(f"/r/{make(ana, name='Ana')}", data={"name": "Sam"})
    anas.gets(arrived)
    code = make(ana, rival_pages(ana)[0])
    sams.gets("Ana challenges you")
    sam.post(f"/r/{code}/decline")
    anas.gets(arrived, "Sam declined the challenge.")


def test_a_club_calls_a_player_to_the_board(server, push_service, venue):
    ana, _ = venue.open_night("Ana", "Sam")
    ana._http.base_url = server.url
    inbox = push_service.subscribe(ana._http)
    venue.start_round()
    server.advance(sender.POLL_EVERY_MS / 1000)
    inbox.gets("Your club game with Sam is ready to start.")


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_deleted(server, game, status):
    code, ana, sam, inbox = game
    inbox.answers = [(status, {})]
    move(server, code, ana)
    wait_for(lambda: 'data-push="available"' in sam.get("/").text)


@pytest.mark.parametrize("status", [307, 400, 403, 413])
def test_a_refusal_is_final_and_a_redirect_is_not_followed(server, push_service, game, status):
    code, ana, _, inbox = game
    elsewhere = push_service.new_inbox()
    inbox.answers = [(status, {"location": elsewhere.endpoint})]
    move(server, code, ana)
    settles(server, ("reminder", 0))
    assert (inbox.tries, elsewhere.tries) == (1, 0)


def test_a_failing_service_is_tried_again_after_ever_longer_waits(server, game, monkeypatch):
    code, ana, _, inbox = game
    monkeypatch.setattr(services, "PATIENCE_SECONDS", 1)
    inbox.answers = [(500, {}), "hang"]
    move(server, code, ana)
    for tries, seconds in ((1, 10), (2, 20)):
        settles(server, ("reminder", 0), ("turn", tries))
        due = server.sql("SELECT due_at FROM notifications WHERE kind = 'turn'")
        assert due == [(server.clock.now() + 1000 * seconds,)]
        server.advance(seconds)
    inbox.gets(SAMS_MOVE)


@pytest.mark.parametrize("retry_after", ["600", "Fri, 15 Jan 2027 08:10:00 GMT"])
def test_retry_after_holds_back_later_notifications_too(server, game, retry_after):
    code, ana, _, inbox = game
    inbox.answers = [(429, {"retry-after": retry_after})]
    move(server, code, ana)
    settles(server, ("reminder", 0), ("turn", 1))
    move(server, code, ana, "resign")
    held_until = [(server.clock.now() + 600_000,)]
    wait_for(lambda: server.sql("SELECT due_at FROM notifications") == held_until)
    assert inbox.tries == 1
    server.advance(600)
    inbox.gets("Your game with Ana has ended.")


def test_a_hanging_service_delays_no_move_and_a_kill_loses_nothing(server, game):
    code, ana, _, inbox = game
    inbox.answers = ["hang"]
    with visit(server, code, ana) as player:
        player.do("ask", mine="A", theirs="A")
        wait_for(lambda: inbox.tries)
        assert player.note(A0="x")["marks"]
    server.kill()
    server.start()
    server.advance(sender.TAKEN_FOR_MS / 1000)
    inbox.gets(SAMS_MOVE)


def test_a_removed_device_is_told_nothing_more(server, game):
    code, ana, sam, inbox = game
    move(server, code, ana)
    inbox.gets(SAMS_MOVE)
    add_device(server, sam).post("/me/devices/remove-others")
    assert server.sql("SELECT * FROM subscriptions") == []
    let_pass(server, 2 * DAY + 13 * HOUR)
    settles(server)
    assert inbox.tries == 1


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/x", True),
        ("https://FCM.googleapis.com:443/x", True),
        ("https://web.push.apple.com/x", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=x", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/x", True),
        ("http://fcm.googleapis.com/x", False),
        ("https://fcm.googleapis.com:8443/x", False),
        ("https://fcm.googleapis.com.example.org/x", False),
        ("https://fcm.googleapis.com@example.org/x", False),
        ("https://example.org\\@fcm.googleapis.com/x", False),
        ("https://example.org\\.push.apple.com/x", False),
        ("https://example.org/.push.apple.com", False),
        ("https://example.org#.push.apple.com", False),
        ("https://notpush.apple.com/x", False),
        ("https://127.0.0.1/x", False),
        ("https://[/", False),
        ("https://fcm.googleapis.com/" + "x" * 2000, False),
    ],
    ids=lambda value: str(value)[:50],
)
def test_only_the_known_services_are_accepted(endpoint, known):
    """It only asks the check, so nothing is contacted."""
    check = services.PushServices(Settings().push_services.split(), "").check
    subscription = Subscription(endpoint, RFC_POINT, RFC_AUTH, "", "en")
    if known:
        assert check(subscription).scheme == "https"
    else:
        with pytest.raises(services.Malformed, match="does not know"):
            check(subscription)


@pytest.mark.parametrize(
    "wrong",
    [{"p256dh": RFC_AUTH}, {"auth": "AAAA"}, {"auth": "é"}, {"key": RFC_POINT}, {"key": "\0"}],
)
@pytest.mark.both_databases
def test_a_subscription_with_a_wrong_key_is_refused(server, push_service, wrong):
    assert push_service.new_inbox().offer(server.browser(), **wrong).status_code == 422
    assert server.sql("SELECT * FROM subscriptions") == []


def test_without_the_extra_the_rest_works_and_settings_says_why(start_server, monkeypatch):
    monkeypatch.setattr(sender, "is_installed", lambda: False)
    server = start_server(network_url=LASTING)
    begin(server, ana := server.browser(), server.browser())
    assert 'data-push="not-installed"' in ana.get("/settings").text
    assert ana.post("/me/notifications/key").status_code == 403
