"""Opening the board to a home network by asking, and who may then reach what."""

import json
import socket
import subprocess

import pytest
from zeroconf import ServiceInfo, Zeroconf

from testkit.board.board_party import FILM, PATIENCE, Party, ask, code_in, command, tap_of
from testkit.own_network import listening, look_up

HOST_S_ROUTES = [
    ("GET", "/setup"),
    ("GET", "/setup/status"),
    ("GET", "/setup/form"),
    ("GET", "/setup/page/setup/main.js"),
    ("POST", "/setup/settings"),
    ("POST", "/setup/checks"),
    ("PUT", "/setup/questions"),
    ("DELETE", "/setup/questions"),
]


@pytest.fixture
def start(tmp_path):
    parties = []

    def start(name="first", **options):
        parties.append(Party(tmp_path / name, *FILM, announced=True, **options))
        return parties[-1]

    yield start
    for party in parties:
        party.close()


class Phone:
    def __init__(self, party, address):
        self.port, self.address, self.cookies = party.port, address, []

    def ask(self, path, body=None, **more):
        return ask(self.port, path, body, at=self.address, Cookie="; ".join(self.cookies), **more)

    def enter(self, code, form="/"):
        response = self.ask(form, f"code={code}")
        given = response.headers.get_all("Set-Cookie", [])
        self.cookies += [cookie.partition(";")[0] for cookie in given]
        return response.getheader("Location") or response.status

    def press(self, label):
        buttons = json.loads(self.ask("/view").text)["buttons"]
        return self.ask("/tap", tap_of(next(b for b in buttons if b["label"] == label))).text


def test_nothing_listens_beyond_this_computer_but_between_letting_in_and_signing_out(
    home_network, start
):
    party = start()
    phone, shut = Phone(party, home_network), {f"127.0.0.1:{party.port}"}
    assert listening() == shut
    assert "Shall I let the phones in?" in party.type("how do we join")["said"][0]
    assert listening() == shut

    reply = party.type("yes")
    assert "at referee, dot, local, colon," in reply["said"][0]
    assert "try 1 9 2, dot, 1 6 8, dot, 7 7, dot, 2," in reply["said"][0]
    assert look_up("referee.local") == [home_network]
    assert phone.ask("/view").status == 403
    assert phone.enter(code_in(reply)) == "/"
    assert phone.ask("/view", Host=f"referee.local:{party.port}").status == 200
    assert phone.ask("/view", Host=f"other.local:{party.port}").status == 403
    assert party.view()["join"]["address"] == f"{home_network}:{party.port}"  # with no token

    party.type("sign everyone out", "yes")
    assert (listening(), look_up("referee.local"), party.view()["join"]) == (shut, [], None)
    party.type("let the phones in")
    assert phone.ask("/view").status == 403


def test_undo_shuts_the_board_and_redo_has_the_same_phones_back(home_network, start):
    party = start()
    phone = Phone(party, home_network)
    phone.enter(code_in(party.type("let the phones in")))
    assert "letting the phones in" in party.type("undo")["said"][0]
    with pytest.raises(ConnectionRefusedError):
        phone.ask("/view")
    party.type("redo")
    assert phone.ask("/view").status == 200


def test_phones_stay_in_through_a_power_cut_but_not_through_a_proper_stop(home_network, start):
    party = start()
    phone = Phone(party, home_network)
    phone.enter(code_in(party.type("let the phones in")))
    party.process.kill()
    party.process.wait()
    again = start(board=str(party.port))
    assert (phone.ask("/view").status, look_up("referee.local")) == (200, [home_network])
    again.close()
    start(board=str(party.port))
    assert listening() == {f"127.0.0.1:{party.port}"}


def test_another_computer_keeps_its_name_and_a_board_may_have_none(home_network, start):
    kind = "_ssh._tcp.local."
    theirs = ServiceInfo(
        kind, f"pi.{kind}", 22, server="referee.local.", parsed_addresses=["192.168.77.9"]
    )
    with Zeroconf(interfaces=[home_network]) as other:
        other.register_service(theirs)
        assert "at referee dash 2, dot, local" in start().type("let the phones in")["said"][0]
    assert look_up("referee-2.local") == [home_network]
    unnamed = start("second", settings='board_name = "off"')
    assert "local" not in unnamed.type("let the phones in")["said"][0]


def test_a_port_that_is_taken_on_the_network_leaves_this_computer_s_board_as_it_was(
    home_network, start
):
    party = start()
    with socket.create_server((home_network, party.port)), pytest.raises(AssertionError) as refusal:
        party.type("let the phones in")
    assert f"port, {party.port}, is in use" in str(refusal.value)
    assert party.view()["join"] is None
    assert party.type("let the phones in")


def test_a_script_has_no_board_until_it_asks_for_one(home_network, tmp_path):
    def play(typed, board):
        program = command(tmp_path, *FILM, board=board)
        return subprocess.run(
            program, input=typed, capture_output=True, text=True, timeout=PATIENCE
        )

    assert play("nobody\n", "auto").stderr == ""
    assert f"http://{home_network}:7777/?token=" in play("let the phones in\n", "auto").stderr
    assert "The board is switched off" in play("let the phones in\n", "off").stdout


def test_a_guest_s_phone_can_neither_reach_the_set_up_nor_learn_its_code(home_network, start):
    party = start()
    guest, host = Phone(party, home_network), Phone(party, home_network)
    guests_code = code_in(party.type("let the phones in"))
    guest.enter(guests_code)
    assert "Say yes or no" in guest.press("Open the set-up")
    assert "Yes" not in [button["label"] for button in party.view()["buttons"]]

    code = code_in(party.type("yes"))
    for shown in (guest.ask("/view").text, guest.press("Repeat")):
        assert "/setup" in shown
        assert not any(form in shown for form in (f"{code[:3]} {code[3:]}", " ".join(code[:3])))
    assert guest.enter(guests_code, "/setup") == 403
    as_if_local = {"Host": f"localhost:{party.port}"}
    for method, path in HOST_S_ROUTES:
        assert guest.ask(path, method=method).status == 403
        assert guest.ask(path, method=method, **as_if_local).status == 403
        assert ask(party.port, path, method=method, X_Forwarded_For=home_network).status == 403

    assert host.enter(code, "/setup") == "/setup"
    assert (host.ask("/setup/status").status, host.ask("/view").status) == (200, 200)
    assert guest.enter(code, "/setup") == 403
    assert guest.enter(code_in(party.type("open the settings"))) == "/setup"  # on either form


def test_a_guest_who_asks_for_new_codes_gets_no_more_guesses_at_the_host_s(home_network, start):
    party = start()
    guest = Phone(party, home_network)
    guest.enter(code_in(party.type("let the phones in")))
    code = code_in(party.type("open the set-up"))
    assert [guest.enter("1", "/setup") for _ in range(5)] == [403] * 5
    guest.press("How do we join")
    assert guest.enter(code, "/setup") == 429
