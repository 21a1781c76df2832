"""What a player does under You, and what their lists say."""

import re

from tests.support.venue import text_of


def link_of(browser):
    """Makes a link that adds a device, and returns its secret."""
    return re.search(r'/me/add#([^"]+)"', browser.post("/me/link").raise_for_status().text)[1]


def key_of(browser):
    page = browser.post("/me/key").raise_for_status().text
    return re.search(r'id="recovery-key" value="([^"]+)"', page)[1]


def add_device(server, old, new=None):
    new = new or server.browser()
    new.post("/me/add", data={"secret": link_of(old)}).raise_for_status()
    return new


def scores(browser):
    """Each rival's name, and the games won, drawn and lost."""
    rows = re.findall(r'(?s)<li class="rival">.*?</li>', browser.get("/games").text)
    shape = r"(.*)You (?:lead|are behind|are level).*Won (\d+), drawn (\d+), lost (\d+)"
    return [" ".join(re.match(shape, text_of(row)).groups()) for row in rows]


def rival_pages(browser):
    return re.findall(r'class="rival"><a href="(/rivals/\w+)"', browser.get("/games").text)


def exported(browser):
    return browser.get("/me/export.json").raise_for_status().json()


def lists_socket(server, browser):
    """The socket of a page that lists games, after its first state."""
    cookies = "; ".join(map("=".join, browser.cookies.items()))
    return server.socket_at("/me/socket", additional_headers={"Cookie": cookies}).hello()
