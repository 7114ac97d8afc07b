"""The routes, as a script or a misbehaving device on the party's own network would use them."""

import os
import re
import socket
import subprocess

import pytest

from testkit.board.board_party import (
    FILM,
    PATIENCE,
    TO_THE_FILM,
    Party,
    ask,
    code_in,
    command,
    tap_of,
)

UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec_WebSocket_Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec_WebSocket_Version": "13",
}


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    party = Party(tmp_path_factory.mktemp("guarded"), *FILM, board="0.0.0.0:0")
    party.type(*TO_THE_FILM)
    yield party
    assert party.view()["state"]["count"] == 0
    assert party.close() == ""


def test_a_phones_taps_count_but_a_retry_does_not(start):
    party = start(*FILM)
    party.type(*TO_THE_FILM)
    kill = party.button("One kill")
    first = tap_of(kill)
    answer = party.send(first)
    assert answer["ok"]
    assert party.send(tap_of(kill))["ok"]
    assert party.send(first) == answer
    assert party.view()["state"]["count"] == 2


def test_bc3_a_second_phone_is_told_that_its_kill_was_counted_once(start):
    party = start(*FILM)
    party.type(*TO_THE_FILM)
    kill = party.button("One kill")
    for _ in range(5):  # on a busy machine, two requests can be more than two seconds apart
        before = party.view()["state"]["count"]
        party.send(tap_of(kill, "ann"))
        if "once" in " ".join(party.send(tap_of(kill, "bob"))["said"]):
            assert party.view()["state"]["count"] == before + 1
            return
        party.type("/wait 10")
    pytest.fail("every kill counted twice")


def test_an_outdated_screen_cannot_act_on_the_next_turn(start):
    party = start("body-party", "--players", "4")
    party.type("red starts")
    reds = party.button("Take it")
    state = party.type("take it", "got it")["state"]
    assert not party.send(tap_of(reds))["ok"]
    assert party.view()["state"] == state
    assert party.send(tap_of(party.button("Take it")))["ok"]


@pytest.mark.parametrize("path", ["/", "/view", "/qr.svg", "/page/main.js", "/tap", "/nothing"])
@pytest.mark.parametrize("query", ["", "?token=", "?token=wrong", "?token=%C3%A9"])
def test_on_the_network_nothing_is_served_without_the_token(guarded, path, query):
    body = tap_of(guarded.button("One kill")) if path == "/tap" else None
    response = ask(guarded.port, path + query, body)
    assert response.status == 403
    assert guarded.token not in response.text + str(response.headers)


def test_the_token_opens_the_page_and_becomes_its_cookie(guarded):
    page = guarded.ask("/")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "HttpOnly" in page.headers["Set-Cookie"]
    cookie = page.headers["Set-Cookie"].partition(";")[0]
    assert ask(guarded.port, "/qr.svg", Cookie=cookie).status == 200
    assert ask(guarded.port, "/view", Cookie=cookie, **UPGRADE).status == 101
    assert ask(guarded.port, "/view", **UPGRADE).status == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "127.0.0.1.other.example"},
        {"Host": "other.example@127.0.0.1"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "["},
        {"Host": ""},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_another_sites_page_is_refused_even_with_the_token(guarded, headers):
    assert guarded.ask("/tap", tap_of(guarded.button("One kill")), **headers).status in (400, 403)
    assert guarded.ask("/view", **headers, **UPGRADE).status in (400, 403)


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"intent": None}, 400),
        ({"key": ""}, 400),
        ({"slots": {"count": [1]}}, 400),
        ({"slots": {"count": 1.5}}, 400),
        ({"slots": {"names": "\ud800"}}, 400),
        ({"extra": 1}, 400),
        ({"phone": "x" * 9000}, 413),
        ({"slots": {"count": 500}}, 200),
        ({"intent": "time_up", "slots": {}}, 200),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_tap_that_no_button_sends_changes_nothing(guarded, change, status):
    before = guarded.view()["state"]
    response = guarded.ask("/tap", tap_of(guarded.button("One kill")) | change)
    assert response.status == status
    assert '"ok": true' not in response.text
    assert guarded.view()["state"] == before


def test_the_join_form_s_style_is_served_at_both_of_its_addresses(guarded):
    first, second = (guarded.ask(f"/page/{name}.css") for name in ("door", "join"))
    assert (first.status, second.status, first.text) == (200, 200, second.text)


def test_a_phone_counts_for_its_latest_owner_alone_and_needs_the_token(start):
    party = start(*FILM, board="0.0.0.0:0")
    ann, bob = (person["id"] for person in party.view()["people"])
    assert ask(party.port, "/mine", {"phone": "a", "person": ann}).status == 403
    assert party.ask("/mine", {"phone": "a"}).status == 400
    for person in (ann, bob):
        assert party.ask("/mine", {"phone": "b", "person": person}).status == 204
    party.type(*TO_THE_FILM, "one kill", "a five minute quiz", "the movie is over", "yes")
    while (state := party.view()["state"])["phase"] != "everyone":
        party.type("I pass")
    assert state["answers"]["aloud"] == ["red"]


def test_bodies_that_are_not_taps_are_refused(guarded):
    as_json = {"Content_Type": "application/json"}
    assert guarded.ask("/tap", "{}", Content_Type="text/plain").status == 415
    assert guarded.ask("/tap", b"\xff[[[", **as_json).status == 400
    assert guarded.ask("/tap", "[" * 8000, **as_json).status == 400
    assert guarded.ask("/tap", iter([b" " * 9000]), **as_json).status == 413
    assert guarded.ask("/page/../server.py").status == 404


def test_guesses_at_the_code_run_out_until_a_new_one_is_read(guarded):
    def read_out():
        reply = guarded.type("how do we join")
        assert " ".join(str(guarded.port)) in " ".join(reply["said"])
        return code_in(reply)

    def guess(code):
        return ask(guarded.port, "/join", f"code={code}").status

    code = read_out()
    assert [guess("1") for _ in range(6)] == [403] * 5 + [429]
    assert guess(code) == 429
    assert guess(read_out()) == 303


def test_the_log_holds_no_token_even_from_a_broken_request(start):
    party = start(*FILM, board="0.0.0.0:0")
    for line in ("GET /?token=%s HTTP/9.x", "GET / HTTP/1.1\r\nCookie : %s"):
        with socket.create_connection(("127.0.0.1", party.port), PATIENCE) as broken:
            broken.sendall(f"{line % party.token}\r\n\r\n".encode())
            assert b" 400 " in broken.recv(100)
    party.close()
    files = [file for file in (party.folder / "state").rglob("*") if file.is_file()]
    kept = "".join(file.read_text() for file in files if file.name != "board.json")
    assert "a request failed" in kept
    assert party.token not in kept


def test_under_systemd_the_printed_address_has_no_token(tmp_path):
    with (tmp_path / "journal").open("w+") as journal:
        stream = os.fstat(journal.fileno())
        env = os.environ | {"JOURNAL_STREAM": f"{stream.st_dev}:{stream.st_ino}"}
        program = command(tmp_path, *FILM, board="0.0.0.0:0")
        subprocess.run(program, input=b"", stderr=journal, env=env, timeout=PATIENCE, check=True)
        journal.seek(0)
        assert re.fullmatch(r"The board is at http://[\w.-]+:\d+/\n", journal.read())


def test_without_a_host_it_listens_on_loopback_and_still_checks_names(start):
    party = start(*FILM)
    assert party.printed == f"The board is at http://127.0.0.1:{party.port}/\n"
    assert party.ask("/", Host=f"localhost:{party.port}").status == 200
    assert party.ask("/", Host=f"other.example:{party.port}").status == 403


def test_a_busy_port_is_one_message_and_the_saved_game_is_untouched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        program = command(tmp_path, *FILM, board=str(port))
        done = subprocess.run(program, input="", capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(f"The board's port, {port}, is in use.*\n", done.stderr)
    assert not (tmp_path / "state" / "game.jsonl").exists()
