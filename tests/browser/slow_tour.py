"""Walks through a slow game, whose players come one at a time, and its notifications."""

from tests.support.remote import ONE, ZERO
from tests.support.slow import DAY, LASTING, let_pass

# The headless browser refuses every permission, and has no push service to subscribe to.
PRETEND_TO_ASK = """
let permission = localStorage.permission ?? "default";
Object.defineProperty(Notification, "permission", {get: () => permission});
Notification.requestPermission = async () => (localStorage.permission = permission = "%s");
"""
AN_IPHONES_TAB = "delete window.PushManager; navigator.standalone = false;"


def on_localhost(device, script="", **options):
    """A secure context, as an HTTPS address would be."""
    player = device(f"{device.server.url}/", **options)
    player.page.context.add_init_script(script)
    return player


def invite_slowly(device, ana):
    device.server.network_urls.append(LASTING)
    device.server.advance(60)
    ana._open_form("Play a friend online", "Slow", None)
    ana.page.get_by_label("Your name").fill("Ana")
    yield "slow-form", ana
    ana.tap("Create a room")
    ana.sees("in their own time")
    yield "slow-secret", ana
    ana.lock(ZERO)
    ana.sees("You need not wait here")
    yield "slow-invitation", ana


def slow_game(device):
    device.quick_days()
    ana = on_localhost(device, PRETEND_TO_ASK % "denied")
    sam = on_localhost(device, AN_IPHONES_TAB, has_touch=True)
    yield from invite_slowly(device, ana)
    room = ana.page.url
    ana.page.goto("settings#notifications")
    yield "notifications-off", ana
    sam.page.goto(room)
    yield "slow-invited", sam
    sam.join(room, "Sam")
    sam.lock(ONE)
    sam.sees("3 days left")
    assert not sam.page.locator("#problem").inner_text()
    sam.sees("Home")
    yield "slow-waiting", sam
    sam.follow("How to get notifications")
    sam.sees("Add to Home Screen")
    yield "notifications-iphone", sam

    let_pass(device.server, DAY)
    ana.page.goto("./")
    ana.sees("2 days left")
    yield "slow-home", ana
    ana.follow("Sam")
    ana.weigh("C", "A")
    ana.sees("Home")
    yield "slow-moved", ana
    ana.tap("Notify me")
    ana.sees("did not allow notifications")
    yield "notifications-refused", ana
    sam.page.goto(room)
    sam.sees("Ana has asked:")
    yield "slow-back", sam
    let_pass(device.server, 3 * DAY)
    ana.sees("Their time ran out.")
    yield "slow-claim", ana
    ana.tap("Claim the win")
    ana.tap("Rematch")
    ana.sees("Take back the offer")
    ana.lock(ONE)
    ana.sees("Waiting for Sam to accept")
    yield "slow-offered", ana
    sam.sees("You ran out of time")
    yield "slow-rematch", sam


def slow_team(device):
    device.quick_days()
    server, ana = device.server, on_localhost(device, PRETEND_TO_ASK % "denied")
    sam = server.create("Sam", "coop", turn_seconds=3 * DAY)
    server.connect(sam["code"], sam["token"]).do("ready")
    ana.join(f"r/{sam['code']}", "Ana")
    ana.sees("Home")
    yield "slow-team-waiting", ana
    for days in (3, 1.5):
        let_pass(server, days * DAY)
    ana.page.reload()
    ana.sees("Sam ran out of time.")
    ana.sees("hours left")
    yield "slow-team-timeout", ana
