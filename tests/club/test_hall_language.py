"""The organiser chooses the language of the projector and the printed sheets."""

import re

import pytest

from balance.server.web.render.languages import LANGUAGES
from tests.club.test_settings import SETTINGS, save
from tests.support.languages import add_german
from tests.support.venue import NightSocket, organising

ENGLISH_NAME, GERMAN_NAME = "Our Balance club", "Unser Club"
GERMAN = {ENGLISH_NAME: GERMAN_NAME}


@pytest.fixture(autouse=True)
def german(monkeypatch, tmp_path):
    add_german(monkeypatch, tmp_path, GERMAN)


def language_of(reply):
    """Of a page, and of all its scripts."""
    (code,) = set(re.findall(r'(?:<html lang="|\.js\?)([\w-]+)', reply.raise_for_status().text))
    return code


def choose(venue, language):
    save(venue, club_name=ENGLISH_NAME, language=language)


def hall_languages(venue):
    sheets = ("poster", "pairings", "standings", "bracket")
    paths = "/club/projector", f"{venue.check_in_path}/projector"
    paths += tuple(f"{venue.console}/print/{each}" for each in sheets)
    return {language_of(venue.organiser.get(path)) for path in paths}


def test_the_projector_and_the_sheets_follow_the_choice_and_nothing_else_does(venue):
    (ana,) = venue.open_night("Ana")
    choose(venue, "de")
    assert hall_languages(venue) == {"de"}
    assert GERMAN_NAME in venue.organiser.follow("projector").text
    assert 'lang="de" translate="no" selected>Deutsch<' in venue.organiser.get(SETTINGS).text
    for device, path, screen in [
        (ana, venue.check_in_path, "phone"),
        (venue.organiser, "/club/console", "console"),
    ]:
        assert language_of(device.get(path)) == "en"
        assert ENGLISH_NAME in device.follow(screen).text


def test_with_no_choice_or_no_catalogue_they_follow_the_device(server, venue, monkeypatch):
    venue.open_night()
    organising(server)
    path, headers = f"{venue.check_in_path}/projector", {"accept-language": "de"}
    for choice, shown in [(None, "de"), ("en", "en"), ("auto", "de")]:
        if choice:
            choose(venue, choice)
        assert language_of(server.http.get(path, headers=headers)) == shown
    choose(venue, "de")
    monkeypatch.delitem(LANGUAGES, "de")
    assert hall_languages(venue) == {language_of(venue.organiser.get(SETTINGS))} == {"en"}
    assert ENGLISH_NAME in venue.organiser.follow("projector").text


@pytest.mark.both_databases
def test_an_open_projector_reloads_when_the_choice_changes(venue):
    (ana,) = venue.open_night("Ana")
    phone = ana.follow()
    for choice in ("de", "auto"):
        projector = venue.organiser.follow("projector")
        choose(venue, choice)
        assert projector.close_code() == 4404
    choose(venue, "de")
    projector = venue.organiser.follow("projector")
    save(venue, club_name="Scales", language="de")
    projector.shows("Scales")
    phone.shows("Scales")


def test_a_projector_that_was_cut_off_during_the_change_reloads(venue):
    venue.open_night()
    choose(venue, "de")
    venue.open_to_all()
    url = f"ws{venue.url.removeprefix('http')}{venue.check_in_path}/projector/socket"
    stale, fresh = NightSocket(url), NightSocket(url)
    for each in (stale, fresh):
        venue.open.callback(each.close)
    stale.send(type="hello", language="en")
    assert stale.close_code() == 4404
    assert GERMAN_NAME in fresh.hello(language="de").text


def test_a_form_with_no_language_or_an_unknown_one_leaves_it(venue):
    venue.open_night()
    choose(venue, "de")
    save(venue)
    refused = venue.organiser.submit(SETTINGS, club_name="A", time_zone="UTC", language="../xx")
    assert (refused.status_code, "Choose a language" in refused.text) == (422, True)
    assert hall_languages(venue) == {"de"}


def test_a_club_with_no_name_yet_has_one_in_each_language(server, venue):
    assert GERMAN_NAME in server.http.get("/club", headers={"accept-language": "de"}).text
    assert ENGLISH_NAME in server.http.get("/club").text
