"""At a real table, on a phone and on a laptop: real dice, the table's screen and a correction."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, at_both_sizes

pytestmark = [pytest.mark.slow, at_both_sizes]


def roll(player, device, *faces):
    """By touch on a phone, and from the keyboard on a laptop."""
    keys = player.page.locator(".dice .keys")
    expect(player.go).to_be_enabled()
    for face in faces:
        if device is PHONE:
            keys.get_by_role("button", name=str(face), exact=True).tap()
        else:
            expect(player.page.locator(".dice")).to_be_focused()
            player.page.keyboard.press(str(face))
    expect(player.page.locator(".dice output .blank")).to_have_count(0)
    if device is PHONE:
        player.send()
    else:
        player.page.keyboard.press("Enter")


def test_a_turn_with_real_dice(visit, point_blank, device):
    player = visit(device=device)
    player.arrange("Point blank", "british", against="captain", ticks=["Real dice"])
    expect(player.go).to_be_enabled()
    player.page.locator("select[name$='gun1']").select_option("A")
    player.send()

    expect(player.orders).to_contain_text("Roll a d10")
    expect(player.orders).to_contain_text("To hit: d10 at or under")
    roll(player, device, 1)
    expect(player.orders).to_contain_text("hits; its damage")
    dice = player.page.locator(".dice output .blank").count()
    roll(player, device, *[2] * dice)
    expect(player.log).to_contain_text(f"MGB 1 fires 1 gun at Tanker A: 1 hit for {2 * dice} damage.")

    # The next roll is the weather's, at the turn's end, unless the computer has moved last.
    expect(player.orders).to_contain_text(re.compile("Roll a d3|Your die"))
    if "Roll a d3" in player.orders.inner_text():
        expect(player.go).to_be_enabled()
        player.send(player.page.get_by_role("button", name="…and the rest"))
    expect(player.log).to_contain_text("Turn 2.")


def test_the_table_screen_follows_the_umpires_correction(visit, point_blank, device):
    umpire = visit(device=device)
    umpire.arrange("Point blank", "@umpire", ticks=["Models on a table"])
    table = visit(umpire.table_link(), device=device)
    jobs = table.page.locator("starshell-table li")
    # A table of 180 × 120 cm takes the 240 × 120 cm of the scenario at three quarters.
    expect(jobs).to_have_count(2)
    expect(jobs.filter(has_text="Put down Tanker A")).to_contain_text(
        re.compile("B2.*46.5 cm from west.*37.5 cm from south.*Heading 000° N")
    )
    expect(table.page.locator(".piece")).to_have_count(2)
    assert "Stettin" not in table.page.content()
    table.press("Done")
    expect(table.orders).to_contain_text("The table is up to date")

    if device is PHONE:
        umpire.tab("Orders")
    umpire.orders.get_by_label("Unit").select_option(label="Stettin (Kriegsmarine)")
    umpire.press("Position")
    for name, value in (("at.east", "40"), ("at.north", "80"), ("heading", "270")):
        umpire.page.locator(f"input[name$='.{name}']").fill(value)
        umpire.page.keyboard.press("Tab")
    expect(umpire.forecasts).to_contain_text("To Royal Navy: MGB 1 sights Tanker B")
    umpire.send()

    expect(jobs).to_have_text([re.compile("B3.*Put down Tanker B.*30 cm from west.*60 cm from south.*270° W")])
    expect(table.log).to_contain_text("The umpire steps in.")
    table.page.reload()
    expect(jobs).to_have_count(1)


def test_batches_that_pile_up_handle_no_model_twice_and_are_all_as_legible(visit, device):
    def job(verb, name, **more):
        model = {"piece": name, "side": "blue", "name": name, "square": "A1", "edges": [], "heading": 0}
        return {"do": verb, "model": model | more}

    first = [job("put", "Gun"), job("put", "Scout"), job("mark", "Sentry", markers=["pinned"])]
    second = [job("move", "Gun", square="B2"), job("take", "Scout")]
    batches = [{"number": 1, "instructions": first}, {"number": 2, "instructions": second}]
    view = {"sides": {"blue": "Blue"}, "arrangements": {}, "layout": {"scale": "", "models": [], "batches": batches}}
    page = visit(device=device).page
    expect(page.locator(".lobby")).to_be_visible()
    page.evaluate('view => document.body.appendChild(document.createElement("starshell-table")).show(view, "")', view)
    jobs = page.locator("starshell-table li")
    expect(jobs).to_have_text([re.compile("B2Put down Gun"), re.compile("A1Mark Sentry.*Pinned")])
    expect(jobs.last).to_have_css("font-size", jobs.first.evaluate("job => getComputedStyle(job).fontSize"))
