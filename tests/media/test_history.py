"""What a run of readings is taken for, on a scripted clock."""

import pytest

from voicecompanion.media.history import FilmHistory
from voicecompanion.media.player import Playback
from voicecompanion.media.players.stalls import Stalls

EMPTY = Playback("stopped")


def stream(position, length=5400, state="playing", name="Slow Boat"):
    return Playback(state, position, length, name, f"https://example.org/{name}", streamed=True)


def told(*readings):
    """The statuses, for one reading a second."""
    history = FilmHistory()
    return [status for now, each in enumerate(readings) for status in history.add(each, now)]


def test_a_stream_is_known_by_its_length_though_that_wavers_or_grows():
    film = [stream(10, 5400.4), stream(900, 5400.6, name="(2)"), stream(901, 5430), stream(5, 5401)]
    assert len({status.film for status in told(*film)}) == 1
    assert len({status.film for status in told(stream(1, None), stream(2, None, name="(2)"))}) == 1
    assert len({status.film for status in told(stream(900), stream(0, 30), stream(0, 6000))}) == 3


def test_the_gap_before_an_advert_is_no_stop_but_a_longer_one_is():
    states = [status.state for status in told(stream(900), *[EMPTY] * 12)]
    assert states == ["playing", *["paused"] * 9, *["stopped"] * 3]


@pytest.mark.parametrize(("length", "ends"), [(120, False), (5400, True)])
def test_a_playlist_that_moves_on_has_ended_a_film_but_not_a_trailer(length, ends):
    first, second = Playback("playing", length - 1, length, "A"), Playback("playing", 0, 6000, "B")
    assert ("ended" in [status.state for status in told(first, second)]) == ends


@pytest.mark.parametrize("then", [EMPTY, stream(5400, state="ended"), stream(0, 30)])
@pytest.mark.parametrize(("seconds", "ends"), [(3, True), (60, False)])
def test_a_position_that_has_run_on_to_the_length_is_no_end(then, seconds, ends):
    statuses = told(stream(5390), *[stream(5400)] * seconds, then, then)
    assert ("ended" in [status.state for status in statuses]) == ends


def test_a_stall_is_taken_off_to_the_very_end_and_forgotten_at_a_seek():
    stalls = Stalls()
    places = [stalls.place(min(now, 100), 100, True, 20 < now <= 50, now) for now in range(131)]
    assert places == [*range(20), *[20] * 30, *range(20, 101)]
    assert stalls.place(40, 100, True, False, 131) == 40
