"""Body Count's phases and its transition table."""

from voicecompanion.engine import machine
from voicecompanion.engine.machine import OVER, PLAY_AGAIN, SEATING, THEN, USUAL, Phase, Rule
from voicecompanion.engine.people import family, groups, table
from voicecompanion.games.body_count import prompts, timers
from voicecompanion.games.body_count.questions import judging, known_answers, log_questions
from voicecompanion.games.body_count.quiz import everyone, rewards, scenes, timed_quiz, turns
from voicecompanion.games.body_count.seating import players, predictions, table_changes
from voicecompanion.games.body_count.state import FILM
from voicecompanion.games.body_count.watching import (
    ballots,
    disputes,
    film,
    intermission,
    ledger,
    totals,
)

SETUP = ("seen", "predictions", "ready")
BREAK = ("intermission", "break_over")
UNDER_WAY = (*FILM, *BREAK)
WATCHING = (*SETUP, *UNDER_WAY)
ASKED = ("reading", "answering")
JUDGED = ("judging", "no_incident")
DISPUTE = ("challenged", "duel")
SEARCHED = ("search", "vote")
FOR_ALL = ("everyone", "results")
QUIZ = ("choosing", *FOR_ALL, *ASKED, *JUDGED, *DISPUTE, *SEARCHED, "move")
PLAYING = (*WATCHING, *QUIZ)
# Subphases, since the film plays on and kills still count while a squeal is argued over.
SQUEAL = ("squealed", "disputed")

# fmt: off
PHASES = {
    SEATING:        Phase(prompts.seating),
    "seen":         Phase(prompts.seen),
    "predictions":  Phase(prompts.plain),
    "ready":        Phase(prompts.plain),
    "movie":        Phase(timer=timers.first_half, noisy=True),
    "intermission": Phase(prompts.adjusting),
    "break_over":   Phase(prompts.plain),
    "second_half":  Phase(noisy=True),
    "choosing":     Phase(prompts.choosing),
    "reading":      Phase(prompts.reading),
    "answering":    Phase(prompts.question,  timers.answer),
    "everyone":     Phase(prompts.everyone,  timers.everyone),
    "results":      Phase(prompts.results,   timers.results),
    "judging":      Phase(prompts.plain,     timers.challenge),
    "no_incident":  Phase(prompts.plain,     timers.challenge),
    "challenged":   Phase(prompts.challenged, timers.stand),
    "duel":         Phase(prompts.plain),
    "search":       Phase(prompts.search,    timers.duel, noisy=True),
    "vote":         Phase(prompts.plain),
    "move":         Phase(prompts.reward,    automatic=rewards.best_move),
    OVER:           Phase(prompts.plain),
}

RULES = (
    # BC-1
    Rule("seat",          (SEATING, "seen"), "seen",      players.seat),
    Rule("share",         SEATING,        None,           players.share,       needs=players.is_crowded),
    *(Rule(trigger,       (SEATING, OVER), None,          groups.share_seats) for trigger in ("teams", "same_teams")),
    *(Rule(trigger,       "seen",         None,           players.share_tokens) for trigger in ("teams", "same_teams")),
    Rule(THEN,            SEATING,        "seen",         players.sit_down,    when=players.table_fits),
    Rule("has_seen",      "seen",         None,           players.has_seen),
    Rule("all_told",      "seen",         "next_predictor", predictions.open_predictions),
    Rule("predict",       "predictions",  "next_predictor", predictions.predict,   when=predictions.is_on_turn),
    Rule("predict",       ("predictions", "ready"), None, predictions.predict_out_of_turn),
    Rule("predict",       "seen",         "next_predictor", predictions.predict_at_once),
    Rule("predict",       FILM,           None,           predictions.predict_late, needs=predictions.latecomer_may_predict),
    Rule("change_prediction", ("predictions", "ready"), None, predictions.change, needs=predictions.somebody_has_predicted),
    Rule("change_prediction", FILM,       None,           predictions.change,  needs=predictions.latecomer_may_predict),
    Rule(THEN,            "ready",        "next_predictor",                    when=players.somebody_waits),
    Rule(THEN,            "next_predictor", "predictions", players.give_turn, when=players.somebody_waits),
    Rule(THEN,            "next_predictor", "ready",      players.end_round),
    # BC-2 to BC-4
    Rule("start_movie",   "ready",        "movie",        film.start),
    Rule("kill",          FILM,           None,           ledger.kill),
    # BC-33
    Rule("creative",      UNDER_WAY,      None,           ledger.mark,         needs=ledger.last_was_not_creative),
    Rule("not_creative",  UNDER_WAY,      None,           ledger.mark,         needs=ledger.last_was_creative),
    Rule("mark",          UNDER_WAY,      None,           ledger.mark,         needs=ledger.has_a_report),
    Rule("strike",        UNDER_WAY,      None,           ledger.strike,       needs=ledger.has_a_report),
    Rule("remove_kills",  UNDER_WAY,      None,           ledger.remove,       needs=ledger.has_a_report),
    Rule("set_count",     UNDER_WAY,      None,           ledger.set_count),
    # BC-34
    Rule("total",         FILM,           None,           totals.total),
    Rule("amend",         WATCHING,       None,           totals.amend,        needs=totals.has_an_amount),
    # BC-28 to BC-30
    Rule("which_film",    (SEATING, *PLAYING, OVER), None, scenes.introduce,   needs=scenes.has_a_player),
    Rule("restart_movie", FILM,           None,           scenes.carry_on,     needs=scenes.film_is_held),
    Rule("start_movie",   FILM,           None,           scenes.carry_on,     needs=scenes.film_is_held),
    Rule("replay",        FILM,           None,           scenes.replay_kill,  needs=scenes.may_replay),
    Rule(THEN,            UNDER_WAY,      None,           scenes.carry_on,     when=scenes.replay_is_settled),
    Rule("replay",        (*QUIZ, OVER),  None,           scenes.play_scene,   needs=scenes.has_a_scene),
    *(
        Rule(trigger,     source,         dest,           step,                needs=scenes.has_a_player)
        for trigger, step in scenes.SEARCHING.items()
        for source, dest in (("duel", "search"), ((*SEARCHED, OVER), None))
    ),
    Rule("stop_film",     (*FILM, *QUIZ, OVER), None,     scenes.stop,         needs=scenes.is_playing),
    Rule("play_film",     FILM,           None,           scenes.carry_on,     needs=scenes.film_is_held),
    # BC-26
    Rule("dispute",       UNDER_WAY,      None,           disputes.dispute_kill, needs=ledger.has_a_report, when=disputes.is_about_a_kill),
    Rule("take_vote",     UNDER_WAY,      None,           disputes.dispute_kill, needs=ledger.has_a_report, when=disputes.vote_is_on_a_kill),
    Rule("vote",          UNDER_WAY,      None,           disputes.settle_kill, needs=disputes.kill_is_disputed),
    # BC-5
    Rule("squeal",        WATCHING,       None,           disputes.squeal_again, when=disputes.is_squealer_already),
    Rule("squeal",        WATCHING,       None,           disputes.squeal,                        into="squealed"),
    Rule("dispute",       WATCHING,       None,           disputes.dispute_squeal, within=SQUEAL, into="disputed"),
    Rule("take_vote",     WATCHING,       None,           disputes.dispute_squeal, within=SQUEAL, into="disputed"),
    Rule("vote",          WATCHING,       None,           disputes.settle_squeal, within="disputed", into=USUAL),
    Rule(THEN,            WATCHING,       None,           when=disputes.squealer_has_left, within=SQUEAL, into=USUAL),
    # G-18
    Rule("ballot",        (*WATCHING, "vote"), None,      ballots.cast,        needs=ballots.vote_is_open),
    Rule(THEN,            (*PLAYING, OVER), None,         ballots.discard,     when=ballots.are_stale),
    # BC-27
    Rule("skip_intermission", (*SETUP, "movie"), None,    intermission.skip),
    Rule("place_intermission", (*SETUP, "movie"), None,   intermission.place),
    Rule("shift_intermission", (*SETUP, "movie"), None,   intermission.shift_time),
    Rule("film_length",   (*SETUP, "movie"), None,        intermission.fit_to_film),
    Rule(THEN,            "movie",        "second_half",                       when=intermission.is_skipped),
    Rule("place_intermission", "second_half", "movie",    intermission.place,  needs=intermission.is_skipped),
    Rule("start_intermission", "second_half", "next_mover", intermission.start, needs=intermission.is_skipped),
    Rule("early_intermission", "second_half", "next_mover", intermission.start, needs=intermission.is_skipped),
    Rule("early_intermission", "movie",   "next_mover",   intermission.start),
    # BC-6, BC-7
    Rule("start_intermission", "movie",   "next_mover",   intermission.start),
    Rule("shift",         "intermission", None,           intermission.shift),
    Rule("move_to",       "intermission", None,           intermission.move_to),
    Rule("done",          BREAK,          None,           intermission.hear_afterword, needs=intermission.turn_ended_unasked, when=intermission.is_an_afterword),
    Rule("done",          "intermission", "next_mover",   intermission.finish_turn),
    Rule(THEN,            "next_mover",   "intermission", players.give_turn,   when=players.somebody_waits),
    Rule(THEN,            "next_mover",   "break_over",   players.end_round),
    Rule("restart_movie", BREAK,          "second_half",  film.restart),
    Rule("start_movie",   "break_over",   "second_half",  film.restart),
    # G-9
    Rule("leave",         PLAYING,        None,           table_changes.leave),
    Rule(THEN,            "predictions",  "next_predictor",                    when=table_changes.mover_has_left),
    Rule(THEN,            "intermission", "next_mover",                        when=table_changes.mover_has_left),
    Rule(THEN,            ("quiz_opens", *QUIZ), OVER,    turns.win_on_position, when=table_changes.one_is_left),
    Rule(THEN,            QUIZ,           "turn_over",                         when=table_changes.mover_has_left),
    Rule(THEN,            (*DISPUTE, *SEARCHED), "correct",                    when=table_changes.challenger_has_left),
    # BC-7, once it is known that the mover is still here
    Rule(THEN,            "intermission", "next_mover",   intermission.end_turn_unasked, when=intermission.has_spent_last_card),
    # G-13 to G-15
    Rule("join",          PLAYING,        None,           table_changes.team_up, when=table_changes.wants_a_partner),
    Rule("join",          (*SETUP, *FILM), None,          table_changes.join,  when=table_changes.is_early_enough),
    Rule("join",          PLAYING,        None,           table_changes.refuse_a_token),
    Rule("replace",       PLAYING,        None,           table_changes.replace),
    *table.comings_and_goings((SEATING, OVER)),
    Rule("name",          (*PLAYING, OVER), None,         table_changes.rename),
    Rule("name",          SEATING,        None,           table_changes.rename, needs=table.somebody_is_here),
    Rule("child",         (SEATING, *PLAYING, OVER), None, table_changes.set_child, needs=table.somebody_is_here),
    Rule("table",         (SEATING, *PLAYING, OVER), None, players.say_seats),
    Rule("family",        (SEATING, *PLAYING, OVER), None, family.set_family),
    Rule(THEN,            "answering",    "new_question",                      when=turns.has_an_unsuitable_question),
    # BC-8, BC-24
    Rule("end_movie",     FILM,           "quiz_opens",   film.end,                               into=USUAL),
    Rule(THEN,            "quiz_opens",   "quiz_ready",   known_answers.prepare),
    Rule(THEN,            "quiz_ready",   "new_question", timed_quiz.begin,    when=timed_quiz.is_on),
    Rule(THEN,            "quiz_ready",   "new_question", timed_quiz.mention),
    Rule("timed_quiz",    (SEATING, *PLAYING), None,      timed_quiz.choose),
    Rule("full_quiz",     (SEATING, *PLAYING), None,      timed_quiz.give_up),
    Rule("shift_quiz",    QUIZ,           None,           timed_quiz.shift,    needs=timed_quiz.is_under_way),
    Rule("time_up",       "challenged",   "turn_over",    turns.concede),
    Rule(THEN,            "duel",         "search",                            when=timed_quiz.is_on),
    # BC-35
    Rule(THEN,            "new_question", "everyone",     everyone.ask,        when=everyone.is_due),
    Rule(THEN,            FOR_ALL,        "new_question",                      when=everyone.is_void),
    Rule("says",          "everyone",     None,           everyone.take),
    Rule("guess",         "everyone",     None,           everyone.take_aloud, needs=everyone.somebody_answers_aloud),
    Rule("pass",          "everyone",     None,           everyone.take_aloud, needs=everyone.somebody_answers_aloud),
    Rule(THEN,            "everyone",     "results",      everyone.judge,      when=everyone.all_have_answered),
    Rule("time_up",       "everyone",     "results",      everyone.judge),
    Rule("time_up",       "results",      "new_question", timed_quiz.count_question),
    Rule("new_question",  "results",      "new_question", timed_quiz.count_question),
    # BC-25
    Rule(THEN,            "new_question", "answering",    judging.ask,         when=judging.is_due),
    Rule(THEN,            "answering",    "new_question",                      when=judging.has_no_answer),
    Rule("guess",         "answering",    "correct",      judging.reward,      needs=log_questions.is_from_the_log, when=judging.is_right),
    Rule("guess",         "answering",    "turn_over",    judging.reject,      needs=log_questions.is_from_the_log),
    Rule(THEN,            ("correct", "turn_over"), None, judging.reveal,      when=log_questions.is_from_the_log),
    # BC-31, BC-32
    Rule(THEN,            "new_question", "answering",    known_answers.ask,   when=judging.film_question_is_due),
    Rule(THEN,            ("correct", "turn_over"), None, known_answers.reveal, when=known_answers.is_untold),
    Rule(THEN,            ("duel", "search"), "search",   known_answers.reveal, when=known_answers.is_untold),
    # BC-10, BC-19
    Rule(THEN,            "new_question", "reading",      turns.clear_for_question, when=machine.with_box),
    Rule(THEN,            "new_question", "choosing",     turns.offer_questions, when=turns.opponents_have_a_choice),
    Rule(THEN,            "new_question", "answering",    turns.ask),
    Rule("ask",           "choosing",     "answering",    turns.choose_question),
    Rule("ask",           "answering",    None,           turns.choose_question, needs=turns.sole_question),
    Rule("start_timer",   "reading",      "answering"),
    Rule("answer",        ASKED,          "judging",      turns.end_silence,    needs=log_questions.is_for_the_room),
    Rule("pass",          ASKED,          "turn_over",    turns.give_up),
    Rule("time_up",       "answering",    "turn_over",    turns.run_out_of_time),
    # BC-11, BC-15
    Rule("accept",        (*ASKED, "judging"), "correct",      turns.accept),
    Rule("time_up",       "judging",      "correct",      turns.accept),
    Rule("no_incident",   ASKED,          "no_incident",  turns.end_silence,    needs=log_questions.is_for_the_room),
    Rule("new_question",  (*ASKED, "no_incident"), "new_question", turns.discard, needs=log_questions.is_for_the_room),
    Rule("accept",        "no_incident",  "new_question", turns.discard),
    Rule("time_up",       "no_incident",  "new_question", turns.discard),
    Rule("challenge",     (*ASKED, *JUDGED), "challenged", turns.challenge,    needs=log_questions.is_for_the_room),
    # BC-16 to BC-18
    Rule("concede",       DISPUTE,        "turn_over",    turns.concede),
    Rule("stand",         "challenged",   "duel",         turns.check_is_challenged),
    Rule("withdraw",      DISPUTE,        "correct",      turns.withdraw,       when=turns.challenger_is_named),
    Rule("withdraw",      DISPUTE,        "turn_over",    turns.withdraw),
    Rule("start_search",  "duel",         "search"),
    Rule("verdict",       "search",       "correct",      turns.challenger_loses, when=turns.player_was_right),
    Rule("verdict",       "search",       "turn_over",    turns.player_loses),
    Rule("time_up",       "search",       "correct",      turns.challenger_loses),
    Rule("take_vote",     "search",       "vote"),
    Rule("vote",          SEARCHED,       "correct",      turns.tell_vote,      when=disputes.vote_backs_player),
    Rule("vote",          SEARCHED,       "turn_over",    turns.tell_vote),
    # BC-12 to BC-14, BC-19
    Rule(THEN,            "correct",      OVER,           turns.win,            when=turns.on_winning_position),
    Rule(THEN,            "correct",      "move"),
    Rule("step",          "move",         "turn_over",    rewards.step),
    Rule("play_card",     "move",         "turn_over",    rewards.play,        needs=rewards.on_the_way),
    Rule("bump",          "move",         "turn_over",    rewards.bump,        needs=rewards.on_the_way),
    Rule("draw",          "move",         "turn_over",    rewards.draw),
    # BC-23, BC-24
    Rule(THEN,            "turn_over",    "turn_counted", timed_quiz.count_turn, when=timed_quiz.is_on),
    Rule(THEN,            "turn_counted", OVER,           timed_quiz.finish,   when=timed_quiz.is_over),
    Rule(THEN,            "turn_counted", "new_question", timed_quiz.pass_turn),
    Rule("last_round",    QUIZ,           None,           timed_quiz.call_last_round, needs=turns.not_last_round, when=timed_quiz.is_on),
    Rule("last_round",    QUIZ,           None,           turns.start_last_round, needs=turns.not_last_round),
    Rule(THEN,            "turn_over",    OVER,           turns.win_on_position, when=turns.last_round_is_over),
    Rule(THEN,            "turn_over",    "new_question", turns.pass_turn),
    # The next film
    Rule(PLAY_AGAIN,      OVER,           "rematch",      players.keep_table),
    Rule(THEN,            "rematch",      "seen",                              when=players.has_tokens),
    Rule(THEN,            "rematch",      SEATING),
    # Questions that change nothing, BC-22 among them
    Rule("count",         (*UNDER_WAY, *QUIZ, OVER), None, ledger.say_count),
    Rule("prediction",    (*PLAYING, OVER), None,         predictions.say,     needs=predictions.somebody_has_predicted),
    Rule("best_prediction", (*UNDER_WAY, *QUIZ, OVER), None, predictions.say_best, needs=predictions.somebody_has_predicted),
    Rule("squealer",      (*WATCHING, *QUIZ, OVER), None, disputes.say_squealer),
    Rule("hand",          (*UNDER_WAY, *QUIZ), None,      intermission.say_hand, needs=machine.without_box),
    Rule("when_was",      (*SEARCHED, OVER), None,        ledger.when_was),
)
# fmt: on
