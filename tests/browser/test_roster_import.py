from playwright.sync_api import expect

from tests.browser.night_tour import sign_in, upload_roster


def open_members(device):
    organiser = device()
    sign_in(organiser, device.server)
    organiser.tap("Sign in")
    organiser.follow("Members")
    return organiser


def listed(organiser):
    return organiser.page.locator("#names input:visible").evaluate_all(
        "all => all.map(e => e.value)"
    )


def test_an_organiser_chooses_the_letters_and_mends_a_long_name_before_adding(device):
    organiser = open_members(device)
    rows = "Name;Fee\nMaximiliana Wolkensteinová-Černá;5\nJiří Dvořák;5\n"
    upload_roster(organiser, rows.encode("cp1250"))
    expect(organiser.button("Add these members")).to_have_count(0)
    organiser.page.get_by_role("button", name="Jiří Dvořák").click()
    organiser.page.get_by_label("Name in row 2").fill("Maxi Černá")
    organiser.page.keyboard.press("Enter")  # It checks the name, and adds nobody.
    organiser.sees("New members: 2")
    organiser.tap("Add these members")
    organiser.sees("Members added: 2")
    organiser.follow("See the roster")
    expect(organiser.page.locator("main bdi")).to_have_text(["Jiří Dvořák", "Maxi Černá"])


def test_the_names_follow_the_keyboard_before_the_server_answers_and_keep_what_was_typed(device):
    organiser = open_members(device)
    page, held = organiser.page, []
    rows = "Achternaam;Tussenvoegsel;Voornaam\nMeulen;van der;Sanne\nWit;de;Joris\nBos;;Femke\n"
    upload_roster(organiser, rows.encode())
    organiser.sees("Which column")
    page.locator("#column-2").press("Enter")
    organiser.sees("New members: 3")
    page.get_by_label("Name in row 4").fill("Fem Bos")

    page.route("**/import", lambda route: held.append(route))
    page.locator("#column-1").press("Space")
    page.locator("#column-0").press("Space")
    page.get_by_label("Row 3", exact=True).press("Space")
    assert listed(organiser) == ["Sanne van der Meulen", "Fem Bos"]
    expect(organiser.button("Add these members")).to_be_disabled()
    while held:
        held.pop().continue_()  # The newest answer comes first.
    page.unroute("**/import")
    organiser.sees("New members: 2")
    expect(page.get_by_label("Row 3", exact=True)).to_be_focused()
    organiser.tap("Add these members")
    organiser.follow("See the roster")
    expect(page.locator("main bdi")).to_have_text(["Fem Bos", "Sanne van der Meulen"])


def test_a_tap_with_no_network_loses_nothing_and_back_finds_the_members(device):
    organiser = open_members(device)
    upload_roster(organiser, b"Achternaam;Voornaam\nWit;Joris\nBos;Femke\n")
    organiser.sees("Which column")
    organiser.page.context.set_offline(True)
    for column in (1, 0):
        organiser.page.locator(f"#column-{column}").click()
    organiser.sees("did not answer")
    organiser.page.context.set_offline(False)
    organiser.sees("New members: 2")
    organiser.tap("Add these members")
    organiser.sees("Members added: 2")
    organiser.page.go_back()
    organiser.sees("Joris Wit")


def test_another_separator_is_chosen_on_the_page(device):
    organiser = open_members(device)
    upload_roster(organiser, b"Lee, Ann\nNg, Bo\n")
    organiser.page.get_by_label("Separator").select_option(label="No separator")
    organiser.sees("New members: 2")
    assert listed(organiser) == ["Lee, Ann", "Ng, Bo"]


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
