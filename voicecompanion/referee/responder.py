"""Acting on what the interpreter has decided, and replying."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce

from voicecompanion.engine.events import Event, Question, Refusal, event, yes_or_no
from voicecompanion.grammar import Intent, number_words
from voicecompanion.lines import Cue
from voicecompanion.referee.commands import merging
from voicecompanion.referee.duplicates import Witness
from voicecompanion.referee.interpret import decisions
from voicecompanion.referee.interpret.decisions import Decision, Request, Signal
from voicecompanion.referee.offers import offers
from voicecompanion.referee.offers.forecast import forecast
from voicecompanion.referee.session import Session
from voicecompanion.referee.speech.replies import Reply, Response
from voicecompanion.referee.speech.reply_builder import ReplyBuilder
from voicecompanion.understanding.plain import PlainCommand


class Responder:
    def __init__(self, session: Session, replies: ReplyBuilder) -> None:
        self._session, self._replies = session, replies
        self._misses = 0

    def respond(self, request: Request) -> Reply | None:
        """One reply to the whole request, unless it came to nothing."""
        decided, heard, witness = request
        dialogue, replies, done = self._session.dialogue, [], True
        for decision in decided:
            if decision is not Signal.THEN:
                asked = dialogue.question
                replies += (fresh := self._act(decision, heard, witness))
                done = any(reply.ok for reply in fresh) and dialogue.question in (None, asked)
            elif done:
                witness = None
            else:
                replies.append(self._aside(event("rest_not_done"), heard))
                break
        reply = reduce(Reply.then, replies) if replies else None
        if reply and len(replies) > 1:
            dialogue.caption = (heard, reply.shown)
        return reply

    def obey(
        self, intent: Intent, heard: str | None = None, witness: Witness | None = None
    ) -> Reply:
        self._misses = 0
        session, dialogue, game = self._session, self._session.dialogue, self._session.game
        cue = Cue.SOFT if game and game.phase.noisy else Cue.ACCEPTED
        try:
            if isinstance(meaning := self._meaning(intent), Question):
                raise meaning
            response = Response([event("let_go")])
            response = merging.obey(session, meaning, witness) if meaning else response
        except Refusal as refusal:
            return self._replies.refuse(refusal.event, heard, intent, witness)
        except Question as question:
            return self._replies.ask(question, heard, intent, cue)
        further: Sequence[Intent] = ()
        if dialogue.question and intent in dialogue.answers:
            response.prompt = session.prompt() if dialogue.holds_the_prompt else response.prompt
            further, dialogue.question = dialogue.question.further if meaning else (), None
        silent = response.aside and not (response.events or response.changed)
        reply = self._replies.reply(response, heard, intent, cue=None if silent else cue)
        return reduce(Reply.then, (self.obey(each, heard) for each in further), reply)

    def _act(self, decision: Decision, heard: str | None, witness: Witness | None) -> list[Reply]:
        match decision:
            case decisions.Obey(commands):
                return [self.obey(intent, heard, witness) for _, intent in commands]
            case decisions.Confirm(commands):
                return [self._replies.ask(self._confirmation(commands), heard, None)]
            case decisions.Choose(commands):
                question = self._choice(commands)
                return [self._replies.ask(question, heard, None) if question else self._miss(None)]
            case decisions.Refuse(reason):
                return [self._replies.refuse(reason, heard, None, witness)]
            case Signal.TAKE_BACK:
                self._session.dialogue.question = None
                return []
            case Signal.LET_GO:
                return [self._aside(event("let_go"), heard)]
        return [self._miss(heard)]

    def _meaning(self, intent: Intent) -> Intent | Question | None:
        """What it stands for, if it answers the open question, and otherwise itself."""
        session, game = self._session, self._session.game
        if intent in session.dialogue.answers:
            return session.dialogue.answers[intent]
        if intent.name in session.commands or (game and game.flow.knows(intent.name)):
            return intent
        raise Refusal("no_answer" if session.dialogue.question else "no_question")

    def _confirmation(self, commands: list[PlainCommand]) -> Question:
        session, intents = self._session, [intent for _, intent in commands]
        said = [offers.in_words(session, intent) or _spelt(text) for text, intent in commands]
        asked = forecast(session, intents[0]).question if len(intents) == 1 else None
        return yes_or_no(asked or event("guess", words=said), *intents)

    def _choice(self, readings: list[PlainCommand]) -> Question | None:
        question: Question | None = None
        in_person = any(self._session.dialogue.is_barred_to_phones(it) for _, it in readings)
        for words, intent in reversed(readings):
            with suppress(Refusal):
                answers = {Intent("yes"): self._meaning(intent), Intent("no"): question}
                asked = forecast(self._session, intent).question
                question = Question(
                    asked or event("did_you_say", words=words), answers, (), in_person
                )
        return question

    def _miss(self, heard: str | None) -> Reply:
        """The reply to something that was meant for the referee, and not understood (G-10)."""
        session = self._session
        if session.floor_is_open and not session.dialogue.question:
            return self._replies.reply(Response(announcement=False), heard, ok=False)  # BC-10
        self._misses += 1
        hint = offers.hint(session, offers.MOST_HINTS if self._misses > 1 else 1)
        response = Response([event("say_again"), hint], announcement=False)
        return self._replies.reply(response, heard, None, False, Cue.REFUSED)

    def _aside(self, told: Event, heard: str | None) -> Reply:
        return self._replies.reply(Response([told], announcement=False), heard, ok=False)


def _spelt(text: str) -> str:
    return re.sub(r"\b\d{1,4}\b", lambda digits: number_words(int(digits[0])), text)
