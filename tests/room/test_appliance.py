"""The program keeps going while its devices come and go, and stops cleanly when told."""

import os
import signal
from pathlib import Path

import pytest

from testkit.room.guests import Party, Terminal, voices
from testkit.usage import family

READY = ["play body count", "two players", "nobody has seen it", "ten", "twenty"]


def complained(party, words):
    return any(words in line for line in party.complaints)


def test_the_sound_server_is_killed_and_restarted_in_mid_game(room):
    with Party(room, settings="[body_count]\nintermission_minutes = 0.2", before=READY) as party:
        party.open().say("Referee, start the movie.", phase="movie")
        room.kill_server()
        party.wait_until(lambda: party.has_said("lost the microphone"), "the loss to be noticed")
        party.wait_until(lambda: party.has_said("Intermission!"), "the timer, with no server")

        room.start_server()
        party.loudspeaker = room.record("spk.monitor")
        party.wait_until(lambda: party.has_said("I can hear you again"), "the microphone")
        party.wait_until(lambda: party.has_said("I can speak again"), "the loudspeaker")
        party.say("Referee, set the count to seven.", count=7)
        party.say("Referee, start the intermission.", phase="intermission", count=7)
        party.loudspeaker.wait_for_sound(since=party.heard[-1]["arrived"] + 1)
    assert party.ended() == 0


@pytest.mark.parametrize("kind", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_in_mid_sentence_ends_it_cleanly_with_its_children(room, kind):
    with Party(room, before=READY) as party:
        party.open()
        children = family(party.process.pid)[1:]
        assert len(children) >= 3  # microphone, loudspeaker and voice
        os.killpg(party.process.pid, kind)
        assert party.ended() == 0
    told = ("The board is at", "Choose the microphone", "The microphone is", "The speaker is")
    assert len(party.complaints) == len(told)
    assert all(map(str.startswith, party.complaints, told))
    assert not [pid for pid in children if Path(f"/proc/{pid}").exists()]


def test_it_waits_for_its_devices_and_then_says_that_it_is_ready(room):
    room.kill_server()
    with Party(room, "--wait-for-devices") as party:
        party.wait_until(lambda: complained(party, "Waiting for the"), "it to say so")
        assert not party.replies
        room.start_server()
        assert party.open().has_said("The referee is ready")
        party.say("Referee, play Body Count.", "play")


def test_it_can_be_stopped_while_it_waits_for_its_devices(room):
    room.kill_server()
    with Party(room, "--wait-for-devices") as party:
        party.wait_until(lambda: complained(party, "Waiting for the"), "it to say so")
        party.process.terminate()
        assert party.ended() == 0


def test_with_no_microphone_a_terminal_takes_typed_commands(room):
    room.kill_server()
    with Terminal() as terminal, Party(room, stdin=terminal.line) as party:
        party.wait_until(lambda: party.replies, "its first words")
        terminal.type("play body party\nsix players\n\x04")
        assert party.ended() == 0
    assert complained(party, "Type your commands instead")
    assert party.state["held"] == {"red": 0, "blue": 0, "green": 0}


def test_with_no_microphone_and_no_terminal_it_says_what_to_do(room):
    room.kill_server()
    with Party(room) as party:
        assert party.ended() == 1
    assert len(party.complaints) == 1
    assert complained(party, "--text or --audio")


def test_goodbye_takes_a_yes_and_its_last_words_are_heard_to_the_end(room):
    with Party(room, before=READY) as party:
        party.open().say("Referee, goodbye.", "goodbye")
        party.listen()
        party.speak(next(voices("Yes.")))
        assert party.ended() == 0
    last = party.replies[-1]
    assert "take this game up" in last["said"][0]
    assert party.loudspeaker.loud_at[-1] > last["arrived"] + 2


def test_a_service_stays_on(room):
    with Party(room, "--wait-for-devices") as party:
        party.open().listen()
        party.speak(next(voices("Referee, goodbye.")))
        party.wait_until(lambda: party.has_said("until I'm unplugged"), "the refusal")
