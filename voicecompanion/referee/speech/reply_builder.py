"""Wording a response, and all that follows from having said it."""

from dataclasses import replace

from voicecompanion.engine.events import Event, Question, event
from voicecompanion.grammar import Intent
from voicecompanion.lines import Cue, Line
from voicecompanion.referee import view
from voicecompanion.referee.duplicates import Witness
from voicecompanion.referee.session import Session
from voicecompanion.referee.speech.replies import Reply, Response


class ReplyBuilder:
    def __init__(self, session: Session) -> None:
        self._session, self._began = session, session.clock()
        self.receipts = 0
        """How many receipts have been given. Only the latest starts a timer."""

    def refuse(
        self, reason: Event, heard: str | None, intent: Intent | None, witness: Witness | None
    ) -> Reply:
        """A refusal: to the phone alone if it was a tap, and otherwise aloud."""
        if witness and witness.phone:
            reply = self.reply(Response(announcement=False, aside=[reason]), heard, intent, False)
            return replace(reply, late=reason.name in ("tap.late", "tap.asked"))
        return self.reply(Response([reason], announcement=False), heard, intent, False, Cue.REFUSED)

    def ask(
        self, question: Question, heard: str | None, about: Intent | None, cue: Cue | None = None
    ) -> Reply:
        """A question `about` a command, which is ok; or about words that were unsure."""
        self._session.dialogue.ask(question, about)
        match, events = self._session.match, [question.event]
        if match and match.game.phase.noisy:
            events.append(event("answer_needs_wake"))
        # A quiz question that was cut short would have its timer start unheard.
        interrupts = not (match and match.timers.reading)
        return self.reply(Response(events, interrupts=interrupts), heard, about, bool(about), cue)

    def reply(
        self,
        response: Response,
        heard: str | None = None,
        intent: Intent | None = None,
        ok: bool = True,
        cue: Cue | None = None,
    ) -> Reply:
        session, phrasing = self._session, self._session.phrasing()
        match, dialogue = session.match, session.dialogue
        if match:
            match.after_reply()
        if response.changed:
            dialogue.move_on()
        if response.changed and response.interrupts:
            self.receipts += 1  # the end of an earlier reading must not start the next timer
        prompt = response.prompt
        if (response.changed or prompt) and match and (question := match.next_question()):
            dialogue.ask(question, None, holds_the_prompt=True)
            prompt = [question.event]
        lines = tuple(session.narrator.lines(phrasing, response.events + prompt))
        if response.repeats:
            lines = dialogue.announcement
        elif response.announcement and lines:
            dialogue.announcement = tuple(Line(line.text) for line in lines)
        if match and match.timers.reading and (response.prompt or response.repeats):
            self.receipts += 1
            lines = (*lines[:-1], replace(lines[-1], receipt=self.receipts))
        if match:
            session.keeper.note(match, session.narrator.jokes, moved=response.changed)
        news = session.state_folder.take_news() if session.state_folder else Response()
        lines += tuple(session.narrator.lines(phrasing, news.events))
        proposal = dialogue.answers.get(Intent("yes"))
        reply = Reply(
            session.clock() - self._began,
            heard,
            intent,
            ok,
            lines,
            dict(view.state(session)),
            phrasing.cue(response.events) or cue,
            response.interrupts,
            response.volume,
            aside=tuple(map(phrasing.sentence, response.aside)),
            warnings=(*response.warnings, *news.warnings),
            proposal=proposal if isinstance(proposal, Intent) else None,
            ends=response.ends,
        )
        if lines:
            dialogue.spoke()
        if lines or (heard and not response.aside):
            dialogue.caption = (heard, reply.shown)
        return reply
