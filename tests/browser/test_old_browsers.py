"""Chromium, made to lack what older browsers lack."""

import pytest

from tests.support.venue import Venue

NOTICE = "getComputedStyle(document.body, '::before').content"


@pytest.mark.parametrize(("feature", "unknown"), [(":has(", ":lacks("), ("svh", "zzh")])
def test_only_a_browser_that_lacks_a_feature_is_told_that_it_is_too_old(device, feature, unknown):
    page = device().page
    with page.expect_response("**/base,*.css") as sheet:
        page.goto("/")
    assert page.evaluate(NOTICE) == "none"
    older = sheet.value.text().replace(feature, unknown)
    page.route("**/base,*.css", lambda route: route.fulfill(body=older, content_type="text/css"))
    page.reload()
    assert "too old" in page.evaluate(NOTICE)


def test_check_in_works_without_abort_signal_timeout(device, server):
    ana, venue = device(), Venue(server.url, server.database)
    ana.page.add_init_script("delete AbortSignal.timeout")
    with venue.open:
        venue.open_night()
        ana.page.goto(venue.check_in_path)
        ana.page.locator("#stage.live").wait_for()  # Or the form would be posted with no script.
        ana.page.get_by_label("Your name").fill("Ana")
        ana.tap("Check in")
        ana.sees("You are checked in")
