"""At a real table, on a phone and on a laptop: real dice, the table's screen, a correction and the debrief."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from starshell import Game
from tests.browser.player import PHONE, at_both_sizes

pytestmark = [pytest.mark.slow, at_both_sizes]

POINT_BLANK = Path(__file__).parents[1] / "files" / "point-blank.toml"


@pytest.fixture
def shelved(host):
    (host.data / "scenarios").mkdir(exist_ok=True)
    shutil.copy(POINT_BLANK, host.data / "scenarios")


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


def test_a_turn_with_real_dice(visit, shelved, device):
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


def test_the_table_screen_follows_the_umpires_correction(visit, shelved, device):
    umpire = visit(device=device)
    umpire.arrange("Point blank", "@umpire", ticks=["Models on a table"])
    table = visit(umpire.table_link(), device=device)
    jobs = table.page.locator("table-orders li")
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


def test_the_debrief_of_a_game_and_of_a_file(visit, shelved, device, tmp_path):
    player = visit(device=device)
    player.arrange("Point blank", "british", against="captain")
    player.send()
    player.tab("Players")
    player.page.get_by_role("link", name="Your story so far").click()
    screen, pieces = player.page.locator("starshell-debrief"), player.page.locator("starshell-debrief .piece")
    expect(pieces).to_have_count(2)
    expect(screen.get_by_role("button", name="As it really was")).to_have_count(0)
    player.tab("Result")
    with player.page.expect_download() as export:
        player.press("Export what I know")
    assert json.loads(export.value.path().read_text()).keys() == {"format", "side", "frames"}

    player.page.get_by_role("link", name="Back").click()
    player.tab("Players")
    player.press("Resign")
    player.dialog.get_by_role("button", name="Resign").click()
    if device is PHONE:
        player.tab("Orders")
    player.page.get_by_role("link", name="See what really happened").click()
    expect(pieces).to_have_count(3)
    expect(screen).to_contain_text("Stettin")
    player.press("Royal Navy")
    expect(pieces).to_have_count(2)
    expect(screen).not_to_contain_text("Stettin")
    expect(screen).to_contain_text("resigned")
    screen.get_by_role("slider").fill("0")
    expect(screen).not_to_contain_text("resigned")

    game = Game.start("first-patrol", seed=5)
    while game.result is None:
        game.submit(side := game.waiting_for[0], game.bot_order(side))
    game.record().save(tmp_path / "theirs.json")
    (tmp_path / "notes.json").write_text('{"format": 1}')
    player.page.goto(player.page.url.partition("#")[0] + "#/debrief")
    player.page.get_by_label("The file").set_input_files(tmp_path / "notes.json")
    expect(player.page.get_by_role("alert")).to_contain_text("notes.json: not a Starshell record")
    player.page.get_by_label("The file").set_input_files(tmp_path / "theirs.json")
    expect(screen.locator(".past").first).to_be_attached()
    player.tab("Dice")
    expect(screen.locator(".luck")).to_contain_text("Royal Navy")
    player.press("Play")
    expect(screen.locator("output")).to_have_text("Turn 2")
