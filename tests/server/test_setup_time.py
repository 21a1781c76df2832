"""What the pages say when the time to choose a secret runs out."""

from tests.support.remote import ONE, ZERO

SAID = "Time ran out, so you play"


def page_of(server, code, token=None):
    return "".join(server.connect(code, token, html=True).state["html"].values())


def test_only_the_late_player_is_told_and_only_until_their_first_turn(server, rig_deal):
    rig_deal(first=0)
    ana, sam = server.in_setup()
    ana.do("lock", digits=ZERO)
    sam.do("draft", digits=ONE)
    server.advance(60)
    ana.until(lambda ana: ana.view["phase"] == "play")
    ana.do("ask", mine="C", theirs="A")
    assert f'{SAID} <b class="values">2 5 6 7</b>.' in page_of(server, sam.code, sam.token)
    assert SAID not in page_of(server, ana.code, ana.token) + page_of(server, ana.code)
    server.advance(120)
    sam.until(lambda sam: len(sam.view["history"]) == 2)
    assert SAID not in page_of(server, sam.code, sam.token)


def covers_after_timeouts(server, draft):
    browser = server.browser()
    page = browser.post("/rooms", data={"mode": "hot_seat", "name": ["Ana", "Sam"]})
    code, covers = page.url.path.removeprefix("/r/"), []
    screen = server.connect(code, browser=browser)
    for seat in (0, 1):
        screen.sync().do("uncover")
        if draft:
            screen.do("draft", digits=draft)
        server.advance(60)
        screen.until(lambda screen, seat=seat: screen.view["locked"][seat])
        covers.append(server.connect(code, browser=browser, html=True).state["html"]["news"])
    return covers


def test_the_cover_says_who_ran_out_of_time_but_not_whether_they_chose(server, rig_deal):
    rig_deal(first=0)
    first, second = covers_after_timeouts(server, draft=None)
    assert "Ana</bdi> ran out of time" in first
    assert "has locked in" not in first
    assert "Sam</bdi> ran out of time" in second
    assert '<div class="toss"' in second
    assert covers_after_timeouts(server, draft=ONE) == [first, second]
