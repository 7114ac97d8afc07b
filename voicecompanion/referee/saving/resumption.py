"""Taking up the saved game, or as much of it as is left. Nothing in a file can stop the start."""

from bisect import bisect_left
from dataclasses import replace
from typing import get_args

from voicecompanion.engine.events import event
from voicecompanion.engine.options import Narration
from voicecompanion.games import GAMES, AnyGame
from voicecompanion.grammar import Intent
from voicecompanion.referee.match import Match, NewMatch
from voicecompanion.referee.offers import buttons
from voicecompanion.referee.saving.journal import Damage, Journal, Shut, Unreadable
from voicecompanion.referee.saving.state_folder import SET_ASIDE, StateFolder
from voicecompanion.referee.speech.narrator import Narrator, Phrasing
from voicecompanion.referee.speech.replies import Response


def resume(state_folder: StateFolder, new_match: NewMatch, response: Response) -> Match | None:
    """The saved game, if there is one. Any damage is told of in `response`."""
    try:
        if (saved := state_folder.load()) is None:
            return None
        match, saved = _latest_match(saved, new_match)
    except Shut as problem:
        place = state_folder.put_away("unopened")
        response.warn(event("set_aside.shut"), f"The saved game was kept, as {place}: {problem}.")
        return None
    except Unreadable as problem:
        place = state_folder.put_away("newer" if problem.newer else "damaged", SET_ASIDE)
        response.warn(
            event("set_aside.newer" if problem.newer else "set_aside.damaged"),
            f"The saved game was set aside, whole, as {place}: {problem}.",
        )
        return None
    if damage := saved.damage:
        outcome = "Its last moves may be lost" if damage.lost else "Nothing is lost"
        place = state_folder.mend(saved)
        response.warn(
            event("set_aside.lost" if damage.lost else "set_aside.mended"),
            f"The saved game is damaged: {damage.cause}. {outcome}. A copy is kept as {place}.",
        )
    return match


def _latest_match(saved: Journal, new_match: NewMatch) -> tuple[Match, Journal]:
    """The latest game that the records make: they may pass their checks and still make none."""

    def first(count: int) -> Journal:
        damage = Damage(f"line {count + 2} makes no sense")
        return replace(saved, records=saved.records[:count], damage=damage)

    def fails(count: int) -> bool:
        try:
            restored(first(count), new_match)
        except Unreadable:
            return True
        return False

    try:
        return restored(saved, new_match), saved
    except Unreadable:
        if fails(0):
            raise
    sound = first(bisect_left(range(len(saved.records)), True, lo=1, key=fails) - 1)
    return restored(sound, new_match), sound


def restored(saved: Journal, new_match: NewMatch) -> Match:
    """The game that a journal holds. Raises Unreadable."""
    name = saved.header.get("game")
    if isinstance(name, str) and name not in GAMES:
        raise Unreadable("it is a game that this version doesn't have", newer=True)
    try:
        kind = GAMES[saved.header["game"]]
        game = kind(kind.Options.as_saved(saved.header["options"]), saved.header["table"])
        steps = [
            None
            if "undo" in record
            else (Intent(record["intent"], record["slots"]), record["patch"])
            for record in saved.records
            if record.keys() != {"clock"}
        ]
        for run in [steps] if saved.numbered else ([step] for step in steps):
            game.replay(run)
            if not (saved.numbered or game.is_sound()):
                raise Unreadable("a line is missing")
        match = new_match(saved.header["game"], game)
        match.id = str(saved.header["id"])
        match.after = str(after) if (after := saved.header.get("after")) else None
        clock = (saved.records[-1] if saved.records else saved.header)["clock"]
        match.timers.restore(clock)
        match.narration = get_args(Narration)[get_args(Narration).index(clock["narrator"])]
        _try_out(game)
    except Exception as error:  # a state that makes no sense may fail in any way
        raise Unreadable("its records don't make a game") from error
    return match


def _try_out(game: AnyGame) -> None:
    """Ask of a game all that the referee will as it comes back, so that a fault shows here."""
    buttons.moves(game), game.lists(), game.public_state(), game.score_line(), game.summary()
    game.roster(), game.person_words()
    Narrator(0).lines(Phrasing(game, wake_word=""), game.score() + game.prompt())
