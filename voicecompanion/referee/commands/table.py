"""The rows of the commands that work in any game. Their words are in engine/common."""

from voicecompanion.referee.commands import (
    adjustments,
    asking,
    board,
    games,
    memory,
    merging,
    people,
    timers,
    undo,
    voice,
)
from voicecompanion.referee.people.lobby import Lobby
from voicecompanion.referee.session import Command

# fmt: off
COMMANDS = {
    "play":         Command(games.play,           games.between_games, awaited=games.in_the_lobby, rare=True),
    "play_again":   Command(games.play_again,     games.is_over, foresee=games.tells_nothing, rare=True),
    "quit":         Command(games.quit_game,      games.is_on, foresee=games.confirm_quitting),
    "goodbye":      Command(games.goodbye,        games.can_end, rare=True),

    **{name: people.row(name) for name in Lobby.flow.machine.events},
    "same_players": Command(people.same_players,  people.may_seat_the_same, awaited=games.is_seating, rare=True),

    "undo":         Command(undo.undo,            undo.is_offered, foresee=undo.foresee),
    "redo":         Command(undo.redo,            undo.can_redo, rare=True),
    "another":      Command(merging.none_merged,  merging.has_merged, rare=True),

    "pause":        Command(timers.pause,         games.is_on),
    "resume":       Command(timers.resume,        timers.is_paused),
    "time_left":    Command(timers.time_left,     games.is_on),
    "set_timer":    Command(adjustments.adjust,   timers.can_be_set, foresee=adjustments.foresee),
    "shift_timer":  Command(adjustments.adjust,   timers.can_be_shifted, foresee=adjustments.foresee),
    "amend":        Command(adjustments.adjust,   adjustments.is_fresh, foresee=adjustments.foresee, rare=True),

    "repeat":       Command(asking.repeat),
    "remind":       Command(asking.remind),
    "score":        Command(asking.score,         games.is_on),
    "whose_turn":   Command(asking.whose_turn,    games.is_on),
    "help":         Command(asking.give_hints),
    "explain":      Command(asking.explain),
    "teach":        Command(asking.teach),
    "skip_lesson":  Command(asking.skip_lesson,   asking.is_teaching, rare=True),

    "hush":         Command(voice.hush),
    "louder":       Command(adjustments.adjust,   foresee=adjustments.foresee),
    "softer":       Command(adjustments.adjust,   foresee=adjustments.foresee),
    "set_volume":   Command(adjustments.adjust,   foresee=adjustments.foresee),
    "volume":       Command(voice.volume),
    "narrator":     Command(voice.narrator),

    "invite":       Command(board.invite,         board.is_served, rare=True),
    "let_in":       Command(board.let_in,         board.is_shut, rare=True),
    "set_up":       Command(board.set_up,         board.is_served, rare=True),
    "sign_out":     Command(board.sign_out,       board.is_open, rare=True),

    "champion":     Command(memory.champion,      memory.has_games),
    "wins":         Command(memory.wins,          memory.has_games),
    "record":       Command(memory.record,        memory.has_games),
    "forget":       Command(memory.forget,        memory.knows_anything, foresee=memory.confirm_forgetting),
}
# fmt: on
