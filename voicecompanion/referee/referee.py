"""The referee's public face. One thread owns it."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any

from voicecompanion.engine.events import TIME_UP, Event, Question, event
from voicecompanion.games import GAMES
from voicecompanion.grammar import Grammar, Intent
from voicecompanion.heard import Notice, Result
from voicecompanion.media.status import Status, Trouble
from voicecompanion.referee import forgetting, load_check, view
from voicecompanion.referee.commands.table import COMMANDS
from voicecompanion.referee.config import House
from voicecompanion.referee.film import Film
from voicecompanion.referee.film.player_sync import Remote
from voicecompanion.referee.interpret.decisions import Request
from voicecompanion.referee.interpret.intents import Tickets, pushed
from voicecompanion.referee.interpret.words import WordReader
from voicecompanion.referee.offers import buttons, offers
from voicecompanion.referee.opening import open_session
from voicecompanion.referee.responder import Responder
from voicecompanion.referee.saving.state_folder import StateFolder
from voicecompanion.referee.session import Session
from voicecompanion.referee.speech.replies import Reply, Response
from voicecompanion.referee.speech.reply_builder import ReplyBuilder
from voicecompanion.referee.view_types import View

ANSWERS_FORESEEN = 3


class Referee:
    def __init__(
        self,
        house: House | None = None,
        clock: Callable[[], float] = time.monotonic,
        state_folder: StateFolder | None = None,
        film: Film | None = None,
    ) -> None:
        self._film = film or Film()
        commands, new_match = COMMANDS | self._film.commands, self._film.new_match
        for kind in GAMES.values():
            load_check.check(kind, frozenset(commands))
        self._session = Session(house or House(), clock, state_folder, commands, new_match)
        self._words, self._tickets = WordReader(self._session), Tickets(self._session)
        self._replies = ReplyBuilder(self._session)
        self._responder = Responder(self._session, self._replies)
        self._told_of_feed = False

    def open(self, game: str | None = None, *, fresh: bool = False) -> Reply:
        """Take up the saved game, else start `game`, else ask which."""
        return self._replies.reply(open_session(self._session, game, fresh))

    def read(self, text: str) -> Reply:
        """Answer a typed command."""
        self._advance()
        return self._answer(self._words.typed(text))

    def push(self, intent: Intent) -> Reply:
        """Answer a command with no words, as if it had been typed."""
        self._advance()
        return self._answer(pushed(self._session, intent))

    def tap(self, intent: Intent, ticket: str, phone: str, made: float | None = None) -> Reply:
        """Answer a button from `view`, with its blanks filled in. `made` is by `time.monotonic`."""
        self._advance()
        return self._answer(self._tickets.tapped(intent, ticket, phone, made))

    def hear(self, result: Result) -> Reply | None:
        """Answer what listening yields, or let it pass. Its times are on the referee's clock."""
        self._advance()
        if not isinstance(result, Notice):
            return self._responder.respond(self._words.heard(result))
        if result.kind.startswith("feed"):
            if self._told_of_feed:
                return None
            self._told_of_feed = True
        return self._mention(event(f"notice.{result.kind}", device=result.device))

    def watch(self, report: Status | Trouble) -> Reply | None:
        """Take news of the media player, which enters the game as intents."""
        self._advance()
        replies = [
            self._responder.obey(news) if isinstance(news, Intent) else self._mention(news)
            for news in self._film.take(report, self._session.match)
        ]
        return reduce(Reply.then, replies) if replies else None

    def follow(self, remote: Remote | None) -> None:
        """Follow another media player from now on, or none."""
        self._advance()
        self._film.change_player(remote, self._session.match)

    def tick(self) -> Reply | None:
        """Let time pass. Repeat it until it gives nothing, and again by `due`."""
        self._advance()
        if folder := self._session.state_folder:
            folder.retry(self._session.clock())
        if (match := self._session.match) is None:
            return None
        call = match.take_call()
        if isinstance(call, Response):
            return self._replies.reply(call, intent=Intent("timer_call"))
        if call is TIME_UP:
            return self._replies.reply(self._session.play(TIME_UP), intent=TIME_UP)
        if call:
            return self._responder.obey(call)
        return self._replies.reply(Response()) if folder and folder.has_news else None

    def due(self) -> float | None:
        """When a timer next has something to say."""
        self._advance()
        return self._session.match.due() if self._session.match else None

    def spoken(self, receipt: int) -> None:
        """Note that the line with that receipt has ended, which starts its timer (BC-10)."""
        self._advance()
        if self._session.match and receipt == self._replies.receipts:
            self._session.match.timers.reading = False

    def announce(self, words: str) -> Reply:
        return self._replies.reply(Response([event("announcement", words=words)]))

    def waited(self, text: str, outcome: list[Reply] | Event) -> Reply:
        """The reply to a `/wait` line: all that was called meanwhile, or why it was refused."""
        if isinstance(outcome, Event):
            return self._replies.refuse(outcome, text, None, None)
        whole = reduce(Reply.then, [*outcome, quiet := self._replies.reply(Response())])
        return replace(
            quiet, heard=text, intent=Intent("wait"), lines=whole.lines, warnings=whole.warnings
        )

    def forget(self, name: str | None) -> tuple[list[str], bool]:
        """Forget for good, in place of `open`. Give any warnings, and whether a game is on."""
        return forgetting.forget(self._session, name)

    def close(self) -> None:
        self._advance()
        if (match := self._session.match) and match.timers.ticking:
            match.save()
        self._session.close()

    @property
    def volume(self) -> int:
        return self._session.narrator.volume

    def state(self) -> dict[str, Any]:
        return dict(view.state(self._session))

    def view(self) -> View:
        """Everything that a screen may show."""
        self._advance()
        return view.picture(self._session, self._tickets)

    def grammar(self) -> Grammar:
        self._advance()
        return offers.grammar(self._session)

    def likely_lines(self) -> list[str]:
        """The replies to the likeliest commands, worded as they would be."""
        session, texts = self._session, []
        if game := session.game:
            likely = [b.intent for b in buttons.moves(game) if not b.blanks and not b.minor]
            for intent in likely[:ANSWERS_FORESEEN]:
                with suppress(Question):
                    outcome = game.rehearse(intent)
                    prompt = outcome.prompt if outcome.prompt != game.prompt() else []
                    texts += session.narrator.foresee(session.phrasing(), outcome.events + prompt)
        return texts

    def _advance(self) -> None:
        if self._session.match:
            self._session.match.advance(self._session.clock())
        self._session.dialogue.advance()

    def _answer(self, request: Request) -> Reply:
        reply = self._responder.respond(request)
        assert reply, "only speech can come to nothing"
        return reply

    def _mention(self, news: Event) -> Reply:
        return self._replies.reply(Response([news], announcement=False))
