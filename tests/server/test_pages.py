"""What a browser needs around the game: its cookie, addresses that reopen, and previews."""

import re

import pytest


def test_a_browser_that_blocks_cookies_is_told_so_and_takes_nothing(server):
    code = server.create()["code"]
    forms = [("/rooms", {"mode": "computer"}), ("/coop", {"name": "Bo"})]
    forms += [
        (f"/r/{code}", {"name": "Bo"}),
        ("/me", {"name": "Bo"}),
        ("/me/recover", {"key": "any"}),
    ]
    before = server.sql("SELECT * FROM seats")
    for path, fields in forms:
        assert 'name="cookie"' in server.http.get(path).text
        reply = server.browser().post(path, data=fields | {"cookie": "needed"})
        assert (reply.status_code, "blocking cookies" in reply.text) == (403, True)
    assert server.sql("SELECT * FROM seats") == before


def test_a_forms_address_opens_the_page_that_has_the_form(server):
    room = f"/r/{server.create()['code']}"
    assert server.http.get("/rooms").url.path == "/"
    assert server.http.get(f"{room}/bots").url.path == room
    assert server.http.get("/api/rooms").status_code == 405


def test_a_private_links_page_reloads_for_its_maker_alone_without_cancelling_it(server):
    made = server.http.post("/me/link")
    secret = re.search(r"/me/add#(\w+)", made.text)[1]
    assert secret in server.http.get(made.url).text
    assert secret not in str(made.url) + server.browser().get(made.url).text
    server.advance(15 * 60)
    assert "Make a new link" in server.http.get(made.url).text


def test_a_form_remembers_its_own_timers_and_helper(server):
    def checked(mode):
        form = server.http.get("/").text.partition(f'id="{mode}"')[2].partition("</form>")[0]
        return re.findall(r'value="(\w+)" checked', form)

    server.http.post("/rooms", data={"name": "Ana", "timers": "quick", "helper": "off"})
    assert (checked("online"), checked("computer")) == (["quick", "off"], ["none", "on"])
    made = server.http.post("/rooms", data={"name": "Ana", "timers": "show", "helper": "on"})
    options = server.connect(made.url.path.removeprefix("/r/")).room["options"]
    assert options == {
        "setup_seconds": 60,
        "turn_seconds": 120,
        "helper": False,
        "head_start": None,
    }
    assert "As on the show" in made.text


def test_an_invitation_has_a_preview_and_the_site_a_manifest(start_server):
    server = start_server(public_url="https://example.org/club")
    page = server.http.get(f"/r/{server.create('<Ana>')['code']}").text
    preview = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page))
    assert preview["title"] == "The duel, with &lt;Ana&gt;"
    assert "four hidden digits" in preview["description"]
    picture = server.http.get(preview["image"].removeprefix("https://example.org"))
    assert picture.headers["content-type"] == "image/png"
    manifest = server.http.get(re.search(r'rel="manifest" href="(.*?)"', page)[1])
    assert manifest.url.join(manifest.json()["start_url"]).path == "/club/"
    icons = [server.http.get(manifest.url.join(each["src"])) for each in manifest.json()["icons"]]
    assert [int.from_bytes(icon.content[16:20]) for icon in icons] == [192, 512]


@pytest.mark.parametrize("file", ["css/base,nothing.css", "css/base,base.css", "js/nothing.js"])
def test_only_real_files_are_joined(server, file):
    static = re.search(r"/static/\w+", server.http.get("/").text)[0]
    assert server.http.get(f"{static}/{file}").status_code == 404


def test_a_code_can_be_typed_in_persian_digits(server):
    code = next(c for c in iter(lambda: server.create()["code"], None) if re.search(r"\d", c))
    typed = code.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
    assert server.http.get("/join", params={"code": typed}).url.path == f"/r/{code}"
