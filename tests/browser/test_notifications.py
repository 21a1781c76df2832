"""A notification's whole way: a tap, the stand-in service, the service worker, and the game."""

import json

import pytest

from tests.browser.slow_tour import PRETEND_TO_ASK, invite_slowly, on_localhost
from tests.support.remote import ONE
from tests.support.waiting import wait_for

PRETEND_TO_SUBSCRIBE = """
const made = %s;
PushManager.prototype.getSubscription = async () => localStorage.key ? {unsubscribe() {}} : null;
PushManager.prototype.subscribe = async ({applicationServerKey}) => {
    localStorage.key = applicationServerKey;
    return {...made, toJSON: () => made};
};
"""
# Only the system can show a notification and open a window, so the worker's requests are noted.
PRETEND_TO_SHOW = """() => {
    self.shown = [];
    registration.showNotification = async (title, options) => shown.push({title, ...options});
    clients.openWindow = async address => (self.opened = address);
}"""
CLICK = """() => dispatchEvent(Object.assign(new Event("notificationclick"), {
    notification: {...shown.at(-1), close() {}}, waitUntil() {}
}))"""
HIDE = """() => {
    Object.defineProperty(document, "hidden", {value: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def server(push_service, start_server):
    return start_server()


def deliver(page, content):
    """Hands a decrypted message to the page's service worker, as the browser would."""
    tools, found = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"]))
    tools.send("ServiceWorker.enable")
    wait_for(lambda: found, pause=lambda _: page.wait_for_timeout(10))
    origin, which = found[0]["scopeURL"], found[0]["registrationId"]
    message = {"origin": origin, "registrationId": which, "data": json.dumps(content)}
    tools.send("ServiceWorker.deliverPushMessage", message)


def test_a_push_is_asked_for_by_a_tap_and_its_click_opens_the_game(device, server, push_service):
    inbox = push_service.new_inbox()
    made = json.dumps({"endpoint": inbox.endpoint, "keys": inbox.keys})
    ana = on_localhost(device, PRETEND_TO_ASK % "granted" + PRETEND_TO_SUBSCRIBE % made)
    list(invite_slowly(device, ana))
    room, context = ana.page.url, ana.page.context
    assert ana.page.evaluate("Notification.permission") == "default"
    with context.expect_event("serviceworker") as started:
        ana.button("Notify me of my turn").dblclick()
    ana.sees("Notifications are on for this device.")
    inbox.server_key, worker = ana.page.evaluate("localStorage.key"), started.value
    worker.evaluate(PRETEND_TO_SHOW)

    ana.page.evaluate(HIDE)
    (live,) = server.app.state.context.rooms._live.values()
    wait_for(lambda: live.audience.present and not live.audience.in_view)
    (sam := device()).join(f"r/{live.code}", "Sam")
    sam.lock(ONE)
    push = inbox.gets("It is your move in your game with Sam.")
    ana.page.goto("settings")
    deliver(ana.page, push.content)
    (shown,) = wait_for(lambda: worker.evaluate("shown"))
    assert (shown["body"], shown["tag"]) == (push.content["text"], live.code)
    worker.evaluate(CLICK)
    assert wait_for(lambda: worker.evaluate("self.opened")) == room
    assert ana.page.evaluate("caches.keys()") == []

    ana.tap("Turn notifications off")
    ana.sees("Turn notifications on")
    assert server.sql("SELECT * FROM subscriptions") == []
    ana.page.goto(room)
    ana.sees("Your turn")


def test_on_plain_http_settings_says_why_there_are_none(device):
    ana = device()
    ana.page.goto("settings")
    ana.sees("begins with https")
    assert not ana.button("Turn notifications on").count()
