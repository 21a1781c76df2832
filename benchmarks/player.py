"""Speed as a player feels it, in Chromium with its CPU slowed four times.

Run it with `python -m benchmarks.player`. docs/performance.md has the method.
"""

import statistics
import tempfile
from pathlib import Path
from time import perf_counter

from playwright.sync_api import Browser, Page, sync_playwright

from balance.server.web.http.context import DEVICE_COOKIE
from benchmarks.processes import running
from tests.browser.chromium import find_chromium
from tests.support.remote import RemoteServer

LOADS, TAPS = 7, 15
SLOW_LINK = {"latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000}

# From a click until the page has changed as it should, and until that has been drawn.
_TIME_A_CLICK = """([button, selector]) => new Promise((done) => {
    const look = () => document.querySelectorAll(selector).length;
    const [before, began] = [look(), performance.now()];
    const observer = new MutationObserver(() => {
        if (look() === before) return;
        observer.disconnect();
        const changed = performance.now() - began;
        requestAnimationFrame(() => setTimeout(() => done([changed, performance.now() - began])));
    });
    observer.observe(document.body, {subtree: true, childList: true, attributes: true});
    document.querySelector(button).click();
})"""


def _phone(browser: Browser, url: str, token: str, *, slow_link: bool) -> tuple[Page, list[int]]:
    """With an empty cache. The list collects the bytes of each response and frame."""
    context = browser.new_context(viewport={"width": 360, "height": 640})
    context.add_cookies([{"name": DEVICE_COOKIE, "value": token, "url": url}])
    page, sizes = context.new_page(), list[int]()
    tools = context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    tools.send("Network.enable")
    tools.on("Network.loadingFinished", lambda got: sizes.append(got["encodedDataLength"]))
    tools.on(
        "Network.webSocketFrameReceived",
        lambda got: sizes.append(len(got["response"]["payloadData"])),
    )
    if slow_link:
        tools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_LINK})
    return page, sizes


def main() -> None:
    with (
        tempfile.TemporaryDirectory(dir=".", prefix=".benchmark-") as folder,
        running("balance", Path(folder, "db")) as process,
        RemoteServer(process.url) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=["--disable-gpu"]
        )
        player, opponent = server.in_play(turn_seconds=None)
        for mover, cards in zip((player, opponent) * 2, ("A", "BC", "D", "AB"), strict=True):
            mover.sync().do("ask", mine=cards, theirs=cards)
        room = f"{process.url}/r/{player.code}"

        loads = []
        for _ in range(LOADS):
            page, sizes = _phone(browser, room, player.token, slow_link=True)
            began = perf_counter()
            page.goto(room, wait_until="commit")
            page.locator("#stage.live").wait_for()
            page.evaluate(_TIME_A_CLICK, ["#near-A", '.hand [aria-pressed="true"]'])
            loads.append(perf_counter() - began)
            page.wait_for_timeout(2000)  # For the socket's first state, which counts in the size.
            page.context.close()
        kilobytes = sum(sizes) / 1000

        page, _ = _phone(browser, room, player.token, slow_link=False)
        page.goto(room)
        page.click("#view")
        crossed = '[data-mark][aria-pressed="true"]'
        notes = [
            page.evaluate(_TIME_A_CLICK, [f'[data-mark="{"AB"[n // 10]}{n % 10}"]', crossed])
            for n in range(TAPS)
        ]
        page.click("#view")
        answers = []
        for _ in range(TAPS):
            page.click("#near-B")
            page.click("#far-C")
            page.locator('#confirm[aria-disabled="false"]').wait_for()
            answers.append(page.evaluate(_TIME_A_CLICK, ["#confirm", ".answers li"]))
            opponent.sync().do("ask", mine="A", theirs="A")
            page.locator("[data-your-turn]").wait_for()

    print(
        f"A cold load until a tap is answered: {statistics.median(loads):.2f} s, {kilobytes:.0f} kB"
    )
    print(f"A tap on a note, until drawn: {statistics.median(ms for _, ms in notes):.0f} ms")
    in_page, drawn = map(statistics.median, zip(*answers, strict=True))
    print(f"Weigh, until its answer is in the page: {in_page:.0f} ms, and drawn: {drawn:.0f} ms")


if __name__ == "__main__":
    main()
