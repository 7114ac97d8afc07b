"""The only part of the referee that knows of a film. The rest meets it through `Film`."""

from collections.abc import Iterable

from voicecompanion.engine.events import Event, Refusal, event
from voicecompanion.engine.film import FilmGame
from voicecompanion.engine.game import AnyGame
from voicecompanion.grammar import Intent
from voicecompanion.media.status import Status, Trouble
from voicecompanion.referee.film.film_match import FilmMatch
from voicecompanion.referee.film.player_sync import PlayerSync, Remote
from voicecompanion.referee.film.progress import Subtitles
from voicecompanion.referee.match import Match, Save
from voicecompanion.referee.session import Command, Session
from voicecompanion.referee.speech.replies import Response


class Film:
    """The household's media player, if one is followed, and the subtitles that are known."""

    def __init__(self) -> None:
        self.player: PlayerSync | None = None
        self.subtitles = Subtitles()
        self.commands = {"follow_film": Command(self._follow, self._has_another, rare=True)}

    @property
    def audible(self) -> bool:
        """Whether the game's film is playing. Any thread may ask."""
        return bool(self.player and self.player.audible)

    def new_match(self, name: str, game: AnyGame, now: float, save: Save) -> Match:
        if isinstance(game, FilmGame):
            return FilmMatch(name, game, now, save, lambda: self.player, self.subtitles)
        return Match(name, game, now, save)

    def change_player(self, remote: Remote | None, match: Match | None) -> None:
        self.player = PlayerSync(remote) if remote else None
        if isinstance(match, FilmMatch):
            match.timers.watch(None)

    def take(self, report: Status | Trouble, match: Match | None) -> Iterable[Intent | Event]:
        """What the player's report means for the game."""
        followed = match if isinstance(match, FilmMatch) else None
        return self.player.take(report, followed) if self.player else ()

    def _has_another(self, session: Session) -> bool:
        match, player = session.match, self.player
        return isinstance(match, FilmMatch) and bool(player and player.has_another_film(match))

    def _follow(self, session: Session, intent: Intent) -> Response:
        match = session.playing()
        if not (isinstance(match, FilmMatch) and self.player and self._has_another(session)):
            raise Refusal("no_other_film")
        self.player.adopt(match)
        return Response([event("player.adopted")], changed=True)
