from playwright.sync_api import expect

from tests.browser.night_tour import sign_in, upload_roster


def open_members(device):
    organiser = device()
    sign_in(organiser, device.server)
    organiser.tap("Sign in")
    organiser.follow("Members")
    return organiser


def test_an_organiser_corrects_the_encoding_and_a_long_name_before_adding(device):
    organiser = open_members(device)
    rows = "Name;Fee\nJiří Dvořák;5\nMaximiliana Wolkensteinová-Černá;5\n"
    upload_roster(organiser, rows.encode("cp1250"))
    organiser.page.get_by_label("Encoding").select_option(label="Central European (1250)")
    organiser.tap("Read the list again")
    expect(organiser.page.get_by_label("One to a line")).to_have_value("Jiří Dvořák")
    organiser.page.get_by_label("Row 3").fill("Maxi Černá")
    organiser.tap("Add these members")
    organiser.sees("Members added: 2")
    organiser.follow("See the roster")
    expect(organiser.page.locator("main bdi")).to_have_text(["Jiří Dvořák", "Maxi Černá"])


def test_pasted_names_are_added_once_by_a_double_tap_and_a_reload(device):
    organiser = open_members(device)
    organiser.page.get_by_label("Or paste names").fill("Ann Lee\nSmith, John")
    organiser.tap("Preview")
    organiser.button("Add these members").dblclick()
    organiser.sees("Members added: 2")
    organiser.page.reload()
    organiser.sees("Members added: 2")
    organiser.follow("See the roster")
    expect(organiser.page.locator("main bdi")).to_have_text(["Ann Lee", "Smith, John"])
