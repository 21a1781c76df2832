"""Walks from the owner's first page to a friend behind the tunnel, and a change of address."""

from contextlib import contextmanager

from tests.support.nginx import free_port, nginx
from tests.support.remote import ONE, ZERO
from tests.support.sharing import owners_secret


@contextmanager
def cloudflares_edge(stand_in):
    """A real TLS proxy in front of the stand-in. Like Cloudflare, it adds to X-Forwarded-For."""

    def appends(site):
        return site.replace("For $remote_addr", "For $proxy_add_x_forwarded_for")

    proxy_port, edge_port = free_port(), free_port()
    (stand_in.folder / "ports").write_text(f"{proxy_port} {edge_port}")
    with nginx(stand_in.folder, proxy_port, edge_port, tls=True, edit=appends):
        yield


def signed_in_owner(device):
    ana = device(f"{device.server.url}/")
    ana.page.goto(f"club/sign-in?start#{owners_secret(device.server)}")
    ana.sees("Start a club on this computer")
    return ana


def sharing(device):
    stand_in = device.stand_in()
    ana, sam = signed_in_owner(device), device(ignore_https_errors=True)
    yield "owner-home", ana
    ana.open_way("A friend")
    ana.page.get_by_label("Your name").fill("Ana")
    ana.tap("Create a room")
    ana.sees("only this computer")
    yield "owner-lobby", ana
    stand_in.program.rename(stand_in.folder / "away")
    ana.tap("Invite over the internet")
    ana.sees("needs Cloudflare’s program", "#sharing")
    yield "needs-download", ana
    (stand_in.folder / "away").rename(stand_in.program)
    stand_in.behave("offline")
    ana.tap("Download it, and invite")
    ana.sees("Check its internet", "#sharing")
    yield "sharing-failed", ana
    stand_in.behave("")
    with cloudflares_edge(stand_in):
        ana.tap("Try again")
        link = ana.page.get_by_label("Or send the link").input_value()
        yield "public-lobby", ana
        sam.join(link, "Sam")
        for player in (ana, sam):
            player.tap("I’m ready")
        ana.lock(ZERO), sam.lock(ONE)
        ana.weigh("C", "A")
        sam.page.locator("#return:not([hidden])").wait_for(state="attached")
        yield "public-table", ana

        stand_in.die()
        sam.sees("Connection lost", "#connection")
        sam.sees("Note it now", "#temporary")
        yield "return-code", sam
        code = sam.page.locator("#return-code").inner_text()
        ana.sees("The address has changed", "#sharing")
        ana.sees("Offline")
        yield "new-address", ana
        ana.follow("The address has changed")
        sam.page.goto(ana.page.get_by_label("The public link").input_value())
        yield "seat-back", sam
        sam.follow("Is this your game")
        sam.page.locator("#secret").fill(code)
        sam.page.keyboard.press("Enter")
        sam.tap("Yes, add this device")
        sam.weigh("B", "B")
        ana.guess(ONE)
        sam.sees("Ana wins")
        ana.page.goto("./")
        ana.tap("Start a club on this computer")
        ana.sees("Plan a club night")
        yield "public-console", ana
        ana.tap("Stop sharing")
        ana.sees("Invite over the internet", "#sharing")
        ana.sees("Phones cannot reach this computer")
