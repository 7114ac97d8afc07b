"""The installed program follows each real player, from the film's start to a duel in the quiz."""

from contextlib import closing

import pytest

from testkit.film_host import Host
from testkit.players import PLAYERS, make_film, wait_until

# The break is due at 6 s, in the middle of the second line.
SUBTITLES = """1
00:00:00,500 --> 00:00:02,000
Your grandmother drove a faster submarine!

2
00:00:02,000 --> 00:00:07,000
<i>The harbour belongs to whoever holds the lighthouse.</i>

3
00:01:00,000 --> 00:01:02,000
Nobody will ever see this marvellous giraffe!
"""


@pytest.mark.parametrize("name", PLAYERS)
def test_a_film_from_start_to_quiz(name, real, tmp_path):
    film = make_film(tmp_path / "Slow.Boat.1999.720p.mkv", 120)
    film.with_suffix(".en.srt").write_text(SUBTITLES)
    with real(name)(film) as player, closing(Host(tmp_path, player, 0.1)) as host:
        host.say("nobody has seen it", "10", "20")
        host.until(lambda reply: "Slow Boat, which runs for two minutes." in reply["said"])
        host.say("start the movie")
        host.reaches("intermission")
        wait_until(lambda: player.state() == "paused")
        at_the_break = player.position()
        assert 6.9 < at_the_break < 20

        host.say("I'm done", "I'm done", "restart the movie")
        # Paused again at once, the film would seem to the referee never to have started.
        wait_until(lambda: player.state() == "playing" and player.position() > at_the_break + 2)
        player.pause()
        player.seek(90)
        host.say("/wait 2", "one kill")
        player.seek(117)
        player.play()
        host.until(lambda reply: "Is the film over" in " ".join(reply["said"]))  # most was skipped
        state = host.say("yes")["state"]
        assert state["question"].startswith(("Finish the line", "Which line"))

        assert "The line was" in " ".join(host.say("I pass")["said"])
        state = host.say("Ann challenges" if state["turn"] == "red" else "Bob challenges")["state"]
        assert "giraffe" not in host.said
        state = host.say("I stand by it", "go to the first kill")["state"]
        assert state["kill_times"][0] == pytest.approx(90, abs=3)
        wait_until(lambda: player.state() == "playing" and 76 < player.position() < 90)
        host.say("stop there")
        wait_until(lambda: player.state() == "paused")
        stopped = player.position()
        host.say("/wait 2", "back ten seconds")
        wait_until(lambda: abs(player.position() - (stopped - 10)) < 2)
    assert "own clock" not in host.said
    if player.secret:
        files = [path for path in tmp_path.rglob("*") if path.is_file()]
        assert not [path for path in files if player.secret.encode() in path.read_bytes()]
