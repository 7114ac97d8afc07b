"""Answers given aloud to a question for everyone, by synthetic voices."""

import pytest

from tests.games.body_count.test_everyone import BEFORE_THE_BREAK, asking
from tests.games.body_count.test_timed_quiz import BLOODIEST
from tests.hearing.rooms import room
from voicecompanion.hearing.listener import Listener


def said_aloud(engine, scene, words, voice="rms"):
    listener, replies = Listener(engine, "referee"), []
    listener.offer(scene.referee.grammar())
    for stretch in room(6, (1, words), voice=voice).stretches():
        replies += [scene.referee.hear(result) for result in listener.hear(stretch)]
    return " ".join(line for reply in replies if reply for line in reply.said)


@pytest.mark.parametrize(
    ("question", "words", "reply"),
    [
        (BLOODIEST, "the middle", "Ann says the middle. Cat?"),
        (BLOODIEST, "Cat says the beginning", "Cat says the beginning."),
        (BEFORE_THE_BREAK, "about twenty five", "Ann says twenty five. Cat?"),
        (BEFORE_THE_BREAK, "I can't remember any of it", ""),
        (BEFORE_THE_BREAK, "Referee, give us five more minutes", "Five minutes more."),
    ],
)
def test_bc_35_an_answer_needs_no_wake_word(both, question, words, reply):
    said = said_aloud(both, asking(question, "Bob"), words)
    assert said.startswith(reply) if reply else said == ""
