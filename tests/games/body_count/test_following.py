"""The game's side of following a player, on a scripted clock. tests/media has the real players."""

import random
from contextlib import closing
from dataclasses import replace

import pytest

from tests.scenes import Scene
from voicecompanion.captions import Caption
from voicecompanion.captions.study import study
from voicecompanion.media.status import Status, Trouble
from voicecompanion.referee import Intent
from voicecompanion.referee.film import Film
from voicecompanion.referee.saving.state_folder import StateFolder

LINES = (
    "The harbour belongs to whoever holds the lighthouse.",
    "Nobody outruns a Tuesday in this town!",
    "Bring me the accountant and a bigger ladder!",
    "I never trusted a man with two umbrellas.",
    "We sail at dawn, with or without the piano.",
    "Your grandmother drove a faster submarine!",
)
MISHAPS = [("trouble", None), ("film", "one"), ("film", "two"), ("trouble", "absent")]
MISHAPS += [("state", state) for state in ("playing", "playing", "paused", "stopped")]


class Player:
    def __init__(self, length):
        self.state, self.position, self.length, self.film = "paused", 0.0, length, "one"
        self.trouble, self.streamed = None, False

    def load(self, film, length, position=0.0):
        self.film, self.length, self.position, self.state = film, length, position, "playing"

    def play(self):
        self.state = self.state if self.trouble else "playing"

    def pause(self):
        self.state = "paused" if self.state == "playing" and not self.trouble else self.state

    def seek(self, seconds):
        self.position = seconds
        self.state = "paused" if self.state in ("ended", "stopped") else self.state

    def report(self):
        status = Status(self.state, self.position, self.length, "Slow.Boat.1999.720p", self.film)
        status = replace(status, streamed=self.streamed)
        return Trouble(self.trouble, "") if self.trouble else status


class Night(Scene):
    def __init__(self, length=7200, player=None, predict=True, **options):
        self.player = player or Player(length)
        (film := Film()).change_player(self.player, None)
        super().__init__("body-count", ["Ann", "Bob"], film=film, **options)
        if predict:
            self.say("nobody has seen it", "10", "20")
            self.opening = self.run(0.5)

    def run(self, seconds):
        """Gives all that was said."""
        said, player = [], self.player
        for _ in range(round(seconds * 2)):
            playing = player.state == "playing"
            said += [words for _, words in self.wait(0.5)]
            player.position = min(player.position + 0.5 * playing, player.length)
            if playing and player.position == player.length:
                player.state = "ended"
            if reply := self.referee.watch(player.report()):
                said += self._take(reply).said
        return " ".join(said)

    def skip_to(self, seconds):
        self.player.seek(seconds)
        return self.run(0.5)

    @property
    def left(self):
        return self.referee.view()["timer"]["left"]


def watching(*arguments, **options):
    night = Night(*arguments, **options)
    night.say("start the movie")
    night.run(0.5)
    return night


def dueling(**options):
    night = watching(1000, **options)
    for second in (100, 200, 300):
        night.skip_to(second)
        night.say("one kill")
    night.skip_to(999)
    night.run(2)
    night.say("yes", "Ann challenges", "I stand by it")
    return night


def test_bc_28_the_games_clock_is_the_films_position():
    night = watching()
    assert night.player.state == "playing"
    night.player.pause()
    assert night.run(60) == ""
    assert night.left == pytest.approx(3600, abs=1.5)
    night.player.play()
    night.skip_to(1200)
    night.say("two kills")
    night.skip_to(600)
    night.say("one kill", "the movie is over", "yes")
    assert night.game.state.kill_times == [1200, 1200, 600]
    assert night.player.state == "paused"


def test_the_remote_starts_and_restarts_the_game_and_undo_stops_the_film():
    night = Night()
    night.player.play()
    assert "The count is zero" in night.run(0.5)
    night.say("undo")
    night.run(5)
    assert (night["phase"], night.player.state) == ("ready", "paused")
    night.say("start the movie", "early intermission", "I'm done", "I'm done")
    assert "Press play" in night.said
    night.run(1)
    night.player.play()
    night.run(0.5)
    assert night["phase"] == "second_half"


def test_a_player_that_was_playing_all_along_starts_nothing():
    player = Player(7200)
    player.play()
    night = Night(player=player)
    night.run(5)
    assert night["phase"] == "ready"


@pytest.mark.parametrize(
    ("length", "advice"),
    [(3000, "twenty five"), (4200, "thirty five"), (7200, None), (12000, "one hundred")],
)
def test_it_names_the_film_once_and_suggests_a_better_break(length, advice):
    night = Night(length)
    assert night.opening.startswith("Slow Boat, which runs for")
    assert (f"intermission to {advice} minutes" in night.opening) == bool(advice)
    assert ("intermission" in night.opening) == bool(advice)
    night.say("start the movie")
    assert night.run(5) == ""


@pytest.mark.parametrize(
    ("talk", "stops"),
    [
        ([], 3600),
        ([(3597, 3601), (3601, 3603), (3606, 3609)], 3603.3),
        ([(3590, 3595), (3598, 3604), (3604, 3612)], 3597.3),
        ([(second, second + 4) for second in range(3581, 3620, 4)], 3601),
    ],
)
def test_it_stops_the_film_between_two_lines(talk, stops):
    night = watching()
    night.film.subtitles.add("one", study([Caption(*span, ("Words.",)) for span in talk]))
    night.skip_to(3580)
    said = night.run(40)
    assert "Pause the film" not in said
    assert (night["phase"], night.player.state) == ("intermission", "paused")
    assert night.player.position == pytest.approx(stops, abs=0.5)
    night.say("restart the movie")
    assert night.player.state == "playing"


def test_an_intermission_that_is_undone_is_not_forced():
    night = watching()
    night.skip_to(3599)
    night.run(3)
    night.say("undo")
    night.run(10)
    assert (night["phase"], night.player.state) == ("movie", "playing")


def test_the_timer_can_still_be_set():
    night = watching()
    night.say("set the timer to ten minutes")
    night.run(10)
    assert night.left == pytest.approx(590, abs=1)
    night.say("undo")
    night.run(1)
    assert night.left == pytest.approx(3589, abs=1.5)


def test_the_end_begins_the_quiz_and_can_be_undone():
    night = watching(600)
    night.run(450)
    night.skip_to(598)
    assert "The final count is zero" in night.run(3)
    assert night.game.state.film_length == 600
    night.say("undo")
    night.run(5)
    assert (night["phase"], night.player.state) == ("movie", "ended")


@pytest.mark.parametrize(("length", "played"), [(600, 300), (7200, 5), (150, 148)])
def test_the_end_of_what_was_mostly_skipped_or_is_too_short_for_a_film_takes_a_yes(length, played):
    night = watching(length, intermission_minutes=600)
    night.run(played)
    assert (night.skip_to(length - 1) + night.run(5)).count("Is the film over") == 1
    assert night["phase"] == "movie"


def streaming(**options):
    (player := Player(30)).streamed = True
    return watching(player=player, **options)


def test_adverts_before_and_within_a_stream_are_waited_out_in_silence():
    night = streaming()
    said = night.opening + night.run(35)
    night.player.load("second advert", 15)
    assert said + night.run(20) == ""
    night.player.load("film", 600)
    assert night.run(200).startswith("Slow Boat, which runs for ten minutes")
    night.player.load("one", 30)
    assert night.run(40) == ""
    assert (night["phase"], night.left) == ("movie", pytest.approx(3400, abs=1))
    night.player.load("film", 600, 200)
    assert night.run(390) == ""
    assert "The final count is zero" in night.run(11)


def test_a_restart_in_an_advert_still_knows_it_for_one(tmp_path):
    with closing(StateFolder(tmp_path)) as folder:
        player = (night := streaming(state_folder=folder)).player
        player.load("film", 7200, 900)
        night.run(6)
    player.load("advert", 20)
    with closing(StateFolder(tmp_path)) as folder:
        night = Night(player=player, predict=False, state_folder=folder)
        assert night.run(25) == ""
        player.load("film", 7200, 906)
        assert "own clock" not in night.run(1)
        assert night.left == pytest.approx(2693, abs=1)


def test_a_stream_that_tells_no_length_is_followed_round_its_adverts():
    night = streaming()
    for film, length, position in (("film", None, 100), ("advert", 60, 0), ("film", None, 200)):
        night.referee.watch(Status("playing", position, length, "", film, streamed=True))
    assert night.left == 3400


def test_another_whole_film_in_a_stream_is_not_taken_for_ours():
    night = streaming()
    night.player.load("film", 7200)
    night.run(5)
    night.player.load("next", 5400)
    assert "another film" in night.run(1)


def test_the_film_after_a_trailer_in_a_playlist_is_followed():
    night = watching(120)
    night.run(100)
    night.player.load("film", 7200)
    assert night.run(10) == "Slow Boat, which runs for two hours."
    assert night.left == pytest.approx(3590, abs=1)


def test_a_box_that_tells_no_place_is_worked_by_the_referees_own_clock():
    player = Player(7200)
    player.report = lambda: Status("unknown", 0, None, "", "")
    night = watching(player=player, intermission_minutes=2)
    assert (night.opening.count("own clock"), player.state) == (1, "playing")
    assert night.run(115) == ""
    night.run(10)
    assert (night["phase"], player.state) == ("intermission", "paused")
    night.say("restart the movie")
    assert player.state == "playing"


def test_bc_22_the_recap_and_the_record_name_the_film():
    night = Night()
    night.say("start the movie", "two kills", "the movie is over", "yes", "last round", "I pass")
    assert f"The body count in {night['film']} was two." in night.say("I pass")
    assert night.say("what's the record") == "The record body count is two, in Slow Boat."


def test_a_stop_draws_one_question():
    night = watching()
    night.skip_to(500)
    night.player.state, night.player.position = "stopped", 0
    assert night.run(5).count("Is the film over") == 1
    night.say("yes")
    assert night.game.state.film_length == pytest.approx(500, abs=1)


def test_pausing_the_game_pauses_the_film_and_the_remote_resumes_both():
    night = watching()
    night.say("pause the game")
    night.run(2)
    assert night.player.state == "paused"
    night.player.play()
    night.run(1)
    assert not night.referee.view()["paused"]


@pytest.mark.parametrize("kind", ["absent", "slow", "password"])
def test_a_lost_player_is_mentioned_once_and_the_own_clock_takes_over(kind):
    night = watching()
    night.skip_to(3500)
    night.player.trouble = kind
    said = night.run(110)
    assert said.count("own clock") == 1
    assert "Pause the film" in said
    assert night["phase"] == "movie"
    night.player.trouble = None
    night.player.seek(1000)
    assert night.run(2) == "I'm following the film again."
    assert night.left == pytest.approx(2598, abs=1)


def test_another_film_changes_nothing_until_it_is_adopted():
    night = watching()
    night.player.film = "two"
    assert night.skip_to(7190).count("another film") == 1
    night.say("pause the game", "resume the game")
    assert night.run(20) == ""
    assert night["phase"] == "movie"
    assert night.left == pytest.approx(3579, abs=1)
    night.skip_to(100)
    night.press("Follow this film")
    assert night.left == 3500


def test_a_restart_needs_no_correction(tmp_path):
    with closing(StateFolder(tmp_path)) as folder:
        player = watching(state_folder=folder).player
    player.seek(900)
    with closing(StateFolder(tmp_path)) as folder:
        night = Night(player=player, predict=False, state_folder=folder)
        assert "correct me" not in night.said
        night.run(1)
        assert not night.referee.view()["paused"]
        assert night.left == 2699


@pytest.mark.parametrize(
    ("words", "position"),
    [
        ("go to the second kill", 188),
        ("go to the 2nd kill", 188),
        ("go to kill three", 288),
        ("jump to the last death", 288),
        ("go to ten minutes", 600),
        ("go to 1 minute and 30 seconds", 90),
    ],
)
def test_bc_29_a_duel_is_searched_by_voice(words, position):
    night = dueling()
    night.say(words)
    assert (night["phase"], night.player.state) == ("search", "playing")
    assert night.player.position == position
    for command, state, moved in (
        ("stop there", "paused", 0.5),
        ("back ten seconds", "paused", -9.5),
        ("play", "playing", -9.5),
        ("forward a minute", "playing", 51),
        ("undo", "playing", -9),
        ("Bob was right", "paused", -8.5),
    ):
        night.run(0.5)
        night.say(command)
        assert (night.player.state, night.player.position) == (state, position + moved), command


def test_a_search_has_buttons_and_reasons():
    night = dueling()
    assert "no kill four" in night.refused("go to kill four")
    assert "only sixteen minutes" in night.refused("go to forty minutes")
    night.press("Go to a kill", number=1)
    night.run(1)
    night.press("Back ten seconds")
    night.press("Stop there")
    assert (night.player.state, night.player.position) == ("paused", 79)
    night.player.trouble = "absent"
    night.run(1)
    assert "use the remote" in night.refused("go to the first kill")
    assert "No rewinding" in watching().refused("back ten seconds")


def test_bc_30_a_disputed_kill_is_replayed_only_by_a_house_rule():
    night = watching()
    night.say("one kill", "I dispute that")
    assert "No rewinding" in night.refused("play the scene")
    night = watching(replay_disputes=True)
    night.skip_to(500)
    night.say("one kill")
    night.run(20)
    assert "play the scene" in night.say("I dispute that")
    night.press("Play the scene")
    night.run(30)
    assert (night.player.state, night.player.position) == ("paused", 501)
    night.say("none for and two against")
    assert (night["count"], night.player.state, night.player.position) == (0, "playing", 520.5)


def subtitled(night, every=100):
    spans = ((every * n + 10, every * n + 13) for n in range(len(LINES)))
    captions = tuple(Caption(*span, (line,)) for span, line in zip(spans, LINES, strict=True))
    night.film.subtitles.add(None, study(captions))


def test_bc_31_questions_come_only_from_what_was_played():
    night = watching(1000)
    subtitled(night)
    night.run(120)
    night.skip_to(400)
    night.run(20)
    night.say("the movie is over", "yes")
    state = night.game.state
    quoted = " ".join(each.words for each in (state.film_question, *state.film_questions))
    assert {n for n, line in enumerate(LINES) if line[:20] in quoted} == {0, 1, 4}


def test_bc_32_the_truth_is_read_and_its_scene_is_played_while_the_timer_waits():
    night = watching(560)
    subtitled(night)
    night.run(561)
    line = next(line for line in LINES if line[:20] in night["question"])
    assert line not in night["question"]
    said = night.say("I pass")
    assert line in said
    assert "play the scene" in said
    night.say("play the scene")
    night.run(5)
    assert night.left > 29
    assert not night.needs_no_wake_word("I pass")
    assert night["question"] in night.run(5)
    assert night.player.state == "paused"
    assert night.player.position == 100 * LINES.index(line) + 14
    assert night.needs_no_wake_word("I pass")


def test_subtitles_serve_with_no_player_and_for_one_film_only():
    scene = Scene("body-count", ["Ann", "Bob"])
    subtitled(scene)
    for is_about_the_film in (True, False):
        scene.say("nobody has seen it", "10", "20", "start the movie")
        scene.wait(600)
        scene.say("the movie is over", "yes")
        assert ("Finish the line" in scene["question"]) == is_about_the_film
        scene.say("last round", "I pass", "I pass", "play again")


def test_bc_32_a_known_answer_settles_a_duel_with_no_search():
    scene = Scene("body-count", ["Ann", "Bob"], questions=["Who?"], answers={"Who?": "The cook"})
    scene.say("nobody has seen it", "10", "20", "start the movie", "the movie is over", "yes")
    assert "cook" not in scene.say("that's my answer")
    assert "The answer: The cook." in scene.say("we accept")
    assert "cook" not in scene.say("move one")
    assert "cook" not in scene.say("Bob challenges")
    assert "The answer: The cook. So tell me" in scene.say("I stand by it")
    assert "cook" not in scene.say("Ann was wrong")


@pytest.mark.parametrize("seed", range(4))
def test_no_mix_of_buttons_and_mishaps_breaks_the_game(seed):
    dice, night = random.Random(seed), watching(560, replay_disputes=True, intermission_minutes=4)
    subtitled(night)
    player = night.player
    for _ in range(80):
        setattr(player, *dice.choice(MISHAPS if dice.random() < 0.2 else MISHAPS[:2]))
        player.position = dice.choice([player.position] * 5 + [dice.uniform(0, 560), 559.5])
        count = night["count"]
        said = night.run(1)
        assert night["count"] == count
        buttons = [b for b in night.referee.view()["buttons"] if not (b["minor"] or b["blanks"])]
        button = dice.choice(buttons)
        said += " ".join(night.push(Intent(button["intent"], button["slots"])).said)
        assert "None" not in said
        assert "the last change" not in said


def test_bc_28_another_film_is_followed_only_when_asked_for():
    night = watching()
    night.player.film = "two"
    assert "another film" in night.skip_to(600)
    assert night.left == pytest.approx(3600, abs=1.5)
    night.say("follow this film")
    assert night.left == pytest.approx(3000, abs=1.5)


def test_the_player_is_changed_and_then_dropped_in_mid_film():
    night = Night()
    night.say("start the movie")
    night.run(10)
    first, night.player = night.player, Player(7200)
    night.player.state, night.player.position = "playing", 600
    night.referee.follow(night.player)
    night.run(1)
    assert night.referee.view()["timer"]["left"] == pytest.approx(2999, abs=1)
    night.say("pause the game")
    assert (first.state, night.player.state) == ("playing", "paused")

    night.referee.follow(None)
    night.say("resume the game")
    night.wait(99)
    assert night.player.state == "paused"
    assert night.referee.view()["timer"]["left"] == pytest.approx(2900, abs=1)
