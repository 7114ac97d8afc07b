"""Body Party's phases and its transition table."""

from voicecompanion.engine import machine
from voicecompanion.engine.events import event
from voicecompanion.engine.machine import OVER, PLAY_AGAIN, SEATING, THEN, USUAL, Phase, Rule
from voicecompanion.engine.people import table
from voicecompanion.games.body_party import prompts
from voicecompanion.games.body_party.play import drops, turns
from voicecompanion.games.body_party.seating import comfort, rematch, start, table_changes, teams
from voicecompanion.games.body_party.state import TIE_BREAK

OPEN = ("setup", "offer")
TURN = ("offer", "placing")
PLAY = (*TURN, "next_turn")
ROTATION = ("new_helper", "partner")
BEFORE = (*OPEN, *ROTATION)
ALWAYS = (SEATING, "setup", *TURN, OVER, *ROTATION)

# fmt: off
PHASES = {
    SEATING:      Phase(event("ask_players")),
    "setup":      Phase(event("ask_starter")),
    "offer":      Phase(prompts.offer),
    "placing":    Phase(prompts.placing, turns.countdown),
    OVER:         Phase(event("again")),
    "new_helper": Phase(prompts.helper),
    "partner":    Phase(prompts.partner),
}

RULES = (
    # BP-1, BP-13 to BP-16
    Rule("seat",       (SEATING, *ROTATION), "setup", teams.seat),
    Rule("seat",       OPEN,       "setup",     teams.seat,          needs=start.options_open),
    Rule(THEN,         (SEATING, *ROTATION, "rematch"), "setup", teams.sit_down, when=teams.table_fits),
    Rule("easy",       SEATING,    None,        start.set_easy),
    Rule("easy",       OPEN,       "setup",     start.set_easy,      needs=start.options_open),
    Rule("special",    SEATING,    None,        start.set_special),
    Rule("special",    OPEN,       "setup",     start.set_special,   needs=start.options_open),
    Rule("leave_out",  OPEN,       "setup",     comfort.leave_out,   when=start.options_open),
    Rule("put_back",   OPEN,       "setup",     comfort.put_back,    when=start.options_open),
    # BP-14, G-20
    Rule("team_size",  BEFORE,     "setup",     teams.set_size,      needs=teams.teams_open),
    Rule("teams",      (SEATING, *BEFORE), "setup", teams.choose,    when=teams.teams_open),
    Rule("teams",      TURN,       None,        table_changes.place_helpers),
    Rule("same_teams", (SEATING, *BEFORE), "setup", teams.choose,    needs=teams.teams_open),
    Rule("shuffle",    BEFORE,     "setup",     teams.shuffle,       needs=teams.teams_open),
    Rule("swap",       BEFORE,     "setup",     teams.swap,          when=start.not_begun),
    Rule("swap",       TURN,       None,        teams.swap_in_play),
    # At any time: BP-16, BP-17, BP-19, G-15
    Rule("leave_out",  ALWAYS,     None,        comfort.leave_out),
    Rule("put_back",   ALWAYS,     None,        comfort.put_back),
    Rule("family",     ALWAYS,     None,        comfort.set_family),
    Rule("countdown",  ALWAYS,     None,        turns.set_countdown),
    Rule("child",      ALWAYS,     None,        comfort.set_child),
    Rule("target",     ("setup", *TURN, *ROTATION), None, start.set_target),
    Rule("table",      ALWAYS,     None,        teams.say_teams),
    Rule("part",       ALWAYS,     None,        comfort.explain_part),
    # G-9, G-13, G-14
    *table.comings_and_goings((SEATING, OVER)),
    Rule("leave",      BEFORE,     "setup",     table_changes.leave_before_play, when=start.not_begun),
    Rule("join",       BEFORE,     "setup",     table_changes.join_before_play, when=start.not_begun),
    Rule("replace",    ROTATION,   None,        table.replace),
    Rule("leave",      TURN,       None,        table_changes.leave),
    Rule("join",       TURN,       None,        table_changes.join),
    Rule("replace",    ("setup", *TURN), None,  table_changes.replace),
    Rule("rename",     ALWAYS,     None,        table_changes.rename),
    Rule("name",       ("setup", *TURN), None,  table_changes.name),
    Rule("recount",    TURN,       None,        turns.recount),
    Rule("shift_cards", TURN,      None,        turns.shift_cards),
    Rule("amend",      TURN,       None,        turns.amend,         needs=turns.has_an_amount),
    Rule("hold",       "placing",  None,        turns.recount,       when=turns.names_another_team),
    Rule("hold",       "offer",    None,        turns.recount,       when=turns.names_another_team, needs=machine.with_box),
    # BP-3
    Rule("starts",     OPEN,       "next_turn", start.start,         needs=start.options_open),
    Rule(THEN,         "setup",    "next_turn", start.start_unasked, when=start.starter_is_known),
    # BP-4 to BP-6
    Rule("take",       "offer",    "placing",   turns.take),
    Rule("refuse",     "offer",    "placing",   turns.refuse),
    Rule("card",       TURN,       None,        turns.name_card,     needs=machine.with_box),
    Rule("hold",       "placing",  "next_turn", turns.hold,          within=USUAL),
    Rule("hold",       "offer",    "next_turn", turns.hold,          within=USUAL, needs=machine.with_box),
    # BP-7 to BP-9
    Rule("drop",       TURN,       None,        drops.drop,          within=USUAL),
    Rule("correct",    (*TURN, OVER), None,     drops.correct,       needs=drops.just_dropped),
    Rule("fell",       TURN,       None,        drops.name_fallen,   needs=drops.some_card_is_in_doubt),
    Rule("holding",    (*TURN, OVER), None,     drops.holding),
    Rule("time_up",    "placing",  None,        turns.run_out_of_time, within=USUAL),
    # BP-10
    Rule(THEN,         TURN,       "next_turn",                      when=turns.turn_is_over),
    Rule(THEN,         PLAY,       OVER,        turns.win,           within=USUAL, when=turns.is_won),
    Rule(THEN,         PLAY,       "offer",     turns.break_tie,     within=USUAL, when=turns.is_tied, into=TIE_BREAK),
    Rule(THEN,         "next_turn", "offer",    turns.play_on,       within=USUAL),
    # BP-11
    Rule("hold",       "placing",  "next_turn", turns.hold_or_drop_out, within=TIE_BREAK),
    Rule("hold",       "offer",    "next_turn", turns.hold_or_drop_out, within=TIE_BREAK, needs=machine.with_box),
    Rule("drop",       TURN,       None,        drops.drop_out,      within=TIE_BREAK),
    Rule("time_up",    "placing",  None,        turns.run_out_of_the_game, within=TIE_BREAK),
    Rule(THEN,         PLAY,       OVER,        turns.win,           within=TIE_BREAK, when=turns.one_is_still_in),
    Rule(THEN,         "next_turn", "offer",    turns.open_turn,     within=TIE_BREAK),
    # BP-16, once it is known that the turn goes on
    Rule(THEN,         TURN,       None,        comfort.swap_card,   when=comfort.card_is_unsuitable),
    # BP-12
    Rule(PLAY_AGAIN,   OVER,       "rematch",   rematch.keep_teams,  into=USUAL),
    Rule(THEN,         "rematch",  SEATING,                          when=rematch.has_no_teams),
    Rule(THEN,         "rematch",  "setup",     teams.announce,      when=rematch.has_no_helper),
    Rule(THEN,         "rematch",  "partner",   rematch.both_winners_referee, when=rematch.has_two_helpers),
    Rule(THEN,         "rematch",  "new_helper"),
    Rule("referees",   "new_helper", "partner", rematch.referee),
    Rule("referees",   "partner",  None,        rematch.confirm_referee),
    Rule("choose",     "partner",  None,        rematch.choose_partner),
    Rule(THEN,         "partner",  "setup",     teams.announce,      when=rematch.all_have_chosen),
)
# fmt: on
