import os
import queue

import pytest

from testkit.browser_players import BROWSERS
from testkit.players import PATIENCE_SECONDS, PLAYERS, make_film, make_sounding_film
from voicecompanion.media.address import parse
from voicecompanion.media.follower import Follower
from voicecompanion.media.status import Status, Trouble


class Watch(Follower):
    """A follower that keeps its news."""

    def __init__(self, follow, secret, keep):
        self.news = queue.SimpleQueue()
        self.seen = []
        super().__init__(parse(follow), secret, self.news.put, keep)

    def next(self):
        self.seen.append(self.news.get(timeout=PATIENCE_SECONDS))
        return self.seen[-1]

    def until(self, wanted):
        for _ in range(2 * PATIENCE_SECONDS):
            if wanted(news := self.next()):
                return news
        raise AssertionError(f"Still {news}")

    def status(self, state=None, where=lambda status: True):
        return self.until(
            lambda news: isinstance(news, Status) and state in (None, news.state) and where(news)
        )

    def trouble(self):
        return self.until(lambda news: isinstance(news, Trouble))

    def after(self, command, *arguments):
        """The very first news once the command has been asked for."""
        with self._lock:
            while not self.news.empty():
                self.next()
            command(*arguments)
        return self.next()


@pytest.fixture(scope="session")
def watch(tmp_path_factory):
    def watch(follow, secret=None, keep=None):
        return Watch(follow, secret, keep or tmp_path_factory.mktemp("state") / "volume.json")

    return watch


@pytest.fixture(scope="session")
def film(tmp_path_factory):
    return make_film(tmp_path_factory.mktemp("films") / "Night & Día.mkv", 300)


@pytest.fixture(scope="session")
def real():
    """The class of a real player, by its name."""

    def installed(name):
        if missing := (kind := (PLAYERS | BROWSERS)[name]).missing():
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"not installed: {missing}")
        return kind

    return installed


@pytest.fixture(scope="session")
def sounding(tmp_path_factory):
    """A folder of films that can be heard."""
    folder = tmp_path_factory.mktemp("site")
    for name, seconds in (("film", 600), ("advert", 6), ("clip", 60)):
        make_sounding_film(folder / f"{name}.webm", seconds)
    return folder


@pytest.fixture
def keep(tmp_path):
    return tmp_path / "state" / "volume.json"


@pytest.fixture
def beside(monkeypatch):
    """Puts the test on a player's bus and sound server."""

    def beside(player):
        for variable, value in player.environment.items():
            monkeypatch.setenv(variable, value)
        return player

    return beside
