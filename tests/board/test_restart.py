"""The home-network board through a restart, and with no WebSocket."""

import re

import pytest
from playwright.sync_api import expect

from testkit.board.board_party import FILM, TELEVISION, TO_THE_FILM, ask, code_in


def refuse_websockets(page):
    page.route_web_socket("**/view", lambda socket: socket.close())


def ignore_websockets(page):
    page.route_web_socket("**/view", lambda socket: None)


@pytest.mark.parametrize("before", [None, refuse_websockets, ignore_websockets])
def test_a_restart_keeps_every_page_in(start, visit, before):
    first = start(*FILM, board="0.0.0.0:0")
    first.type(*TO_THE_FILM, "two kills")
    phone = visit(first.url, before=before)
    room = visit(first.url + "#room", TELEVISION, before)
    expect(room.locator(".ring .count")).to_have_text("2")
    phone.get_by_role("button", name="Close").click()
    kill = phone.get_by_role("button", name="One kill")
    expect(kill).to_be_visible()
    assert (first.folder / "state" / "board.json").stat().st_mode & 0o777 == 0o600

    first.process.kill()
    expect(room.get_by_role("alert")).to_contain_text("Lost touch")
    kill.click()
    start(*FILM, board=f"0.0.0.0:{first.port}", folder=first.folder)
    expect(room.get_by_role("alert")).to_be_hidden()
    expect(phone.get_by_role("alert")).to_contain_text(re.compile("tap again", re.I))
    expect(phone.locator("body")).to_have_attribute("data-line", "open")
    kill.click()
    expect(room.locator(".ring .count")).to_have_text("3")
    expect(phone.get_by_role("alert")).to_be_hidden()
    expect(room.locator("#remote")).to_be_hidden()


def test_the_host_signs_everyone_out_and_a_television_comes_back_as_one(start, visit):
    party = start(*FILM, board="0.0.0.0:0")
    room = visit(party.url + "#room", TELEVISION)
    expect(room.locator("#join")).to_contain_text(f":{party.port}")
    party.type("sign everyone out", "yes")
    assert party.token not in party.process.stderr.readline()
    assert ask(party.port, f"/view?token={party.token}").status == 403

    digits = code_in(party.type("how do we join"))
    room.get_by_label("Six-digit code").fill(digits)
    room.get_by_role("button", name="Join").click()
    expect(room.locator("#join")).to_contain_text(f"Code {digits[:3]} {digits[3:]}")
    expect(room.locator("#said")).to_contain_text(f":{party.port}")
    expect(room.locator("#remote")).to_be_hidden()
