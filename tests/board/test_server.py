"""The server alone, with the test in the place of the game's thread."""

import asyncio
import errno
import json
import queue
import socket
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import aiohttp
import pytest

from testkit.board.board_party import PATIENCE, ask, tap_of
from voicecompanion.board import Board, access, address, rate_limits, routes, taps, updates
from voicecompanion.board.access import Access, Admission, Code
from voicecompanion.errors import InputError
from voicecompanion.lines import Line
from voicecompanion.referee import Referee, Reply

VIEW = Referee().view()
BUTTON = VIEW["buttons"][0]


@pytest.fixture
def presses():
    """The answer to each tap that reached the game, for the test to give."""
    return queue.SimpleQueue()


@pytest.fixture
def serve(presses):
    def press(intent, ticket, phone, made):
        presses.put(answer := Future())
        return answer

    with ExitStack() as stack:

        def serve(**options):
            board = stack.enter_context(closing(Board("0", press, **options)))
            board.show(VIEW)
            return board, board.site.address.port

        yield serve


def following(port, watch):
    async def follow():
        async with (
            asyncio.timeout(PATIENCE),
            aiohttp.ClientSession() as session,
            session.ws_connect(f"http://127.0.0.1:{port}/view") as page,
        ):

            async def next_view():
                while not (view := await page.receive_json()):
                    pass
                return view

            await watch(next_view)

    asyncio.run(follow())


def test_a_retry_while_the_first_is_in_flight_is_played_once(serve, presses, monkeypatch):
    monkeypatch.setattr(taps, "PATIENCE_SECONDS", 0.05)
    _, port = serve()
    tap = tap_of(BUTTON)
    assert [ask(port, "/tap", tap).status for _ in range(2)] == [503, 503]
    monkeypatch.setattr(taps, "PATIENCE_SECONDS", PATIENCE)
    with ThreadPoolExecutor() as phones:
        retry = phones.submit(ask, port, "/tap", tap)
        presses.get(timeout=PATIENCE).set_result(Reply(0, None, None, True, (Line("One."),), {}))
        assert json.loads(retry.result().text) == {"ok": True, "said": ["One."]}
    assert presses.empty()


def test_taps_cannot_pile_up_in_front_of_speech(serve, presses, monkeypatch):
    monkeypatch.setattr(taps, "PATIENCE_SECONDS", 0.001)
    _, port = serve()
    statuses = [ask(port, "/tap", tap_of(BUTTON)).status for _ in range(taps.MOST_WAITING + 2)]
    assert statuses == [503] * taps.MOST_WAITING + [429] * 2
    assert presses.qsize() == taps.MOST_WAITING


def test_requests_that_come_too_fast_are_refused(serve, monkeypatch):
    monkeypatch.setattr(routes, "REQUESTS", (5, 0))
    monkeypatch.setattr(routes, "TAPS", (2, 0))
    _, port = serve()
    assert [ask(port, "/tap", {}).status for _ in range(3)] == [400, 400, 429]
    assert [ask(port, "/view").status for _ in range(3)] == [200, 200, 429]


def test_an_allowance_refills_and_is_each_devices_own():
    now = [0.0]
    allowance = rate_limits.Allowance(2, 1, lambda: now[0])
    assert [allowance.take(device) for device in "aaab"] == [True, True, False, True]
    now[0] = 1000
    assert [allowance.take("a") for _ in range(3)] == [True, True, False]


def test_a_page_that_stops_reading_holds_up_nobody(serve):
    board, port = serve()
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", port))
        stalled.sendall(
            b"GET /view HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            b"Upgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
        )
        assert b" 101 " in stalled.recv(20)

        async def watch(next_view):
            await next_view()
            for serial in range(24):  # more than the kernel will buffer for the stalled one
                board.show(VIEW | {"heard": serial, "said": ["x" * 500_000]})
                assert (await next_view())["heard"] == serial

        following(port, watch)


def test_silent_connections_make_way_and_open_pages_stay(serve, monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_CONNECTIONS", 8)
    board, port = serve()

    async def watch(next_view):
        await next_view()
        with ExitStack() as stack:
            silent = [socket.create_connection(("127.0.0.1", port), PATIENCE) for _ in range(12)]
            for each in silent:
                stack.enter_context(each)
            assert ask(port, "/view").status == 200
            with suppress(ConnectionResetError):
                assert silent[0].recv(1) == b""
        board.show(VIEW | {"heard": "still here"})
        assert (await next_view())["heard"] == "still here"

    following(port, watch)


def test_only_news_is_pushed_and_a_late_page_gets_the_time_that_is_left(monkeypatch):
    def timed(left):
        return VIEW | {"timer": {"name": "duel", "seconds": 300, "left": left, "running": True}}

    async def scene():
        news, views = asyncio.Event(), updates.Updates(real_time=True)
        views.publish(timed(300), 0)
        views.pages["page"] = news
        views.publish(timed(298), 2)
        assert not news.is_set()
        views.publish(timed(100), 4)
        assert news.is_set()
        monkeypatch.setattr(updates, "time", SimpleNamespace(monotonic=lambda: 34))
        assert json.loads(await views.latest())["timer"]["left"] == 70

    asyncio.run(scene())


def test_a_code_lapses_and_many_devices_share_one_stock_of_guesses():
    now = [0.0]
    gate = Code(lambda: now[0])
    assert gate.guess("", "a") is Admission.EXPIRED
    code = gate.renew()
    for _ in range(access.GUESSES_EACH):
        assert gate.guess("x", "clumsy") is Admission.WRONG
    assert gate.guess(f"{code[:3]} {code[3:]}", "careful") is Admission.RIGHT
    for device in range(access.GUESSES_IN_ALL - access.GUESSES_EACH):
        assert gate.guess("x", str(device)) is Admission.WRONG
    assert gate.guess(code, "careful") is Admission.TOO_MANY
    code = gate.renew()
    now[0] = access.CODE_MINUTES * 60
    assert gate.guess(code, "careful") is Admission.EXPIRED


def test_the_host_s_token_is_one_device_s_for_an_hour_or_until_everyone_is_signed_out():
    now = [0.0]
    gate = Access(lambda: now[0])
    assert not gate.admits_host("")
    first, second = gate.new_host_token(), gate.new_host_token()
    assert [gate.admits_host(each) for each in (first, second, gate.token)] == [False, True, False]
    now[0] = access.HOST_MINUTES * 60
    assert not gate.admits_host(second)
    third = gate.new_host_token()
    gate.revoke()
    assert not gate.admits_host(third)


def test_the_address_read_out_is_the_home_networks(monkeypatch):
    interfaces = {
        "lo": ["127.0.0.1"],
        "docker0": ["172.17.0.1"],
        "eth0": ["169.254.7.7"],
        "wlan0": [("fe80::1", 0, 2), "192.168.1.15"],
    }
    adapters = [
        SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in interfaces.items()
    ]
    monkeypatch.setattr(address.ifaddr, "get_adapters", lambda: adapters)
    with closing(Board("0.0.0.0:0", press=None)) as board:
        invitation, port = board.invitation, board.site.address.port
        said = f"at 1 9 2, dot, 1 6 8, dot, 1, dot, 1 5, colon, {' '.join(str(port))}."
        assert said in invitation.spoken()
        adapters.clear()
        assert f".local:{port}/?token=" in invitation.link()
        assert invitation.spoken().startswith("This computer is on no network yet.")


def test_the_usual_port_gives_way_to_any_other_when_it_is_taken(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(address, "USUAL_PORT", usual := taken.getsockname()[1])
        listener, place = address.listen("auto")
        listener.close()
    assert (place.bound, place.port != usual) == ("127.0.0.1", True)
    listener, place = address.listen("auto")
    listener.close()
    assert place.port == usual


@pytest.mark.parametrize(
    "error", [socket.gaierror(socket.EAI_NONAME, "unknown"), OSError(errno.EADDRNOTAVAIL, "no")]
)
def test_a_host_that_is_not_this_machine_is_wrong_input(monkeypatch, error):
    def fail(*arguments, **options):
        raise error

    monkeypatch.setattr(socket, "getaddrinfo", fail)
    with pytest.raises(InputError, match=r"elsewhere, which is not an address of this machine"):
        address.listen("elsewhere:8080")
