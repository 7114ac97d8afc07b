"""What the synthetic players say: the rules' own phrases, each at a moment when it makes sense."""

from typing import NamedTuple

from testkit.speakers import MANNERS, VOICES
from voicecompanion.grammar import number_words

PLAYERS = ("Ann", "Bob", "Cat", "Dan")
PARTS = ("knee", "hand", "thigh", "back", "hip", "leg", "ear", "arm", "cheek", "forehead")
PARTS += ("shoulder", "head", "chin", "foot", "nape", "belly")

ALWAYS = """undo; repeat; what's the score; whose turn is it; how much time is left; help; be quiet;
    louder; softer; pause the game; quit the game"""
MOVIE = """one kill; one kill; another kill; {few} kills; {few} kills; {teen} kills; creative kill;
    {few} creative kills; that was creative; set the count to {any}; set the count to {teen};
    what's the count; {name} squealed; who is the squealer; the movie is over; lively narrator;
    quiet narrator; set the timer to {tens} minutes; explain bumping"""
BARE = {
    "body-party.offer": "take it; refuse it",
    "body-party.placing": """we have {few}; {few}; we dropped the new card; we dropped an old card;
        we dropped two cards; we dropped everything; {team} dropped a card""",
}
SHOUTS = {
    "body-party.offer": "yes; no; yeah; nope; what's a {part}",
    "body-party.placing": "done; it's in; oops; it fell; yes, {few}",
}
# Called out on their own too, and meant for the other players.
EXCLAMATIONS = dict.fromkeys(
    SHOUTS,
    """{name}; oh; ow; wow; go; go on; come on; careful; nice; help me; hold still; hang on;
    so close; lower; this way; ouch; what; okay; stop; oh dear""",
)
COMMANDS = {
    "lobby": "play body party; play body count",
    "body-party.offer": f"{BARE['body-party.offer']}; {ALWAYS}",
    "body-party.placing": f"""{BARE["body-party.placing"]}; got it; what is {{team}} holding;
        {{team}} dropped the {{part}} card""",
    "body-party.setup": "leave out the {part}; {team} starts",
    "body-count.predictions": "I predict {any}; I predict {teen}; I predict {tens}",
    "body-count.movie": f"{MOVIE}; {MOVIE}; {ALWAYS}",
    "body-count.move": "move one; play a {few}; draw a card; what are my cards",
}
# No voice that the models were trained on says these commands: see training/speech/words.yaml.
UNTRAINED = {
    "body-party.setup": "put back the {part}; put the {part} back; who is the champion",
    "body-count.movie": "the film is {any} minutes long",
    "body-count.intermission": "restart the movie",
    "body-count.answering": "new question; who is the best predictor",
}


class Line(NamedTuple):
    context: str
    text: str
    voice: str
    manner: str


def lines(count, half, rng, commands=COMMANDS):
    """A script in which each phrase, and each voice in each manner, comes up about as often."""
    pool = [(c, " ".join(t.split())) for c, texts in commands.items() for t in texts.split(";")]
    order = [i for _ in range(count // len(pool) + 1) for i in rng.permutation(len(pool))]
    speakers = [(voice, manner) for manner in MANNERS for voice in VOICES[half]]
    return [
        Line(pool[i][0], _filled(pool[i][1], rng), *speakers[n % len(speakers)])
        for n, i in enumerate(order[:count])
    ]


def _filled(template, rng):
    return template.format(
        few=number_words(int(rng.integers(2, 6))),
        teen=number_words(int(rng.integers(11, 20))),
        tens=number_words(10 * int(rng.integers(2, 10))),
        any=number_words(int(rng.integers(0, 130))),
        name=rng.choice(PLAYERS),
        team=rng.choice(("red", "blue")),
        part=rng.choice(PARTS),
    )
