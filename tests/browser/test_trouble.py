"""What goes wrong is said, and by its own name."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

OUT_OF_TOUCH = "The umpire cannot be reached."


def test_a_record_or_a_list_that_cannot_be_fetched(visit, host):
    player, lobby = visit(), visit()
    player.start("First patrol", "british")
    player.tab("Players")
    player.confirm("Resign")
    expect(player.verdict).to_be_visible()
    expect(lobby.page.locator(".lobby")).to_be_visible()
    host.kill()
    player.press("Download the record")
    expect(player.orders.get_by_role("alert")).to_have_text(OUT_OF_TOUCH)
    lobby.page.get_by_text("Someone has lost a seat").click()
    expect(lobby.page.get_by_role("alert")).to_have_text(OUT_OF_TOUCH)
    host.start()


def test_a_browser_with_no_room_does_not_blame_the_umpire(visit, host):
    player = visit(f"{host.url}/#/editor")
    player.page.evaluate("""() => {
        for (let size = 2 ** 23; size >= 1; size /= 2)
            try { localStorage.setItem(size, "x".repeat(size)); } catch {}
    }""")
    player.press("Start a blank coastal scenario")
    expect(player.page.get_by_role("alert")).to_contain_text("quota")
