# What the referee says in any game, and before one. Each line of a block is one wording.
lobby:
  first: "Which game shall we play: {games:or}?"
  say: |
    Which game: {games:or}?
    What shall we play: {games:or}?
ready: The referee is ready.
welcome:
  say: |
    {title}!
    Let's play {title}.
ask_players:
  say: How many are playing?
seat.noted: "{count:#player}."
seat.noted.names: "{names}."
same_players.offer: "Last time it was {names}. If that's you, say: same players."
same_players.nobody: I don't remember an earlier game.
seat.crowd: "{title} takes {fewest} to {most} people, not {count}."
seat.no_game_fits: My games take from {fewest} to {most} people, not {count}.
name.too_long: A name can have at most {most} letters.
name.unsayable: The {seat:nth} name must be made of letters, with no control codes.
name.comma: "A name can't have a comma in it, as {name} does."
name.one_or_two: "Is {name} one player or two? Put a comma between players, and join a couple with the & sign."
name.couple: "I take {name} for a couple. If they are two players, put a comma between them."
name.alike: "{names} sound the same to me. When you speak, use their colours: {colours}."
name.alike.no_colours: "{names} sound the same to me. Give one of them a nickname."
name.twice: Two people are called {name}. Give one of them another name.
name.colour: "{name} is another player's colour. Choose another name."
name.command: "{name} sounds like a command to me. Choose another name."
name.unheard: I can't pick out {names} by ear, so use the colour when you speak.
already_here: "{name} {name:is/are} already here."
table_full: There is no room for anybody else.
not_now.join.over: &next_game "That's for the next game. First say: play again."
not_now.replace.over: *next_game
not_now.leave.over: *next_game
renamed: "{old} is now {name}."
family.on: A family game. I'll keep it gentle.
family.off: The family setting is off.
child: "{people} {people:is/are} young, so I'll keep it gentle."
grown_up: "{people} {people:is/are} grown up."
name.like_wake_word: "Careful: I could take {names:or} for my wake word, {wake}. Use a colour or a nickname instead."
not_playing: "{colour} isn't in this game."
last_one: "{colour:who} {colour:is the only one/are the only ones} left. To stop, say: quit the game."

say_again: |
  Say again?
  Sorry, say again?
  I missed that. Say again?
guess: "Did you mean: {words}?"
cannot: "I can't do that. I keep the score, the turns and the timers. For what fits now, say: {wake}, help."
cannot_for: I can't do that. {reason}
cannot.room: "I can't do that, so use its own controls. I can change my own volume: say louder, or softer."
cannot.person: I can't do that. I can let somebody join, leave or step in, and go gently with a child.
rest_not_done: The rest you'll have to tell me again.
unknown.player: &stranger Nobody here is called {words}.
unknown.team: *stranger
unknown.person: *stranger
unknown.token: *stranger
unknown.partner: *stranger
unknown.regular: I don't remember anybody called {words}.
unknown.game: "I don't know a game called {words}. I know {games}."
unknown.topic: "I have no rule called {words}. Try: explain the rules."
unknown.word: I don't know {words} in this game.
unknown.intent: I have no such command here.
unknown.slots: That command has a detail that is missing, or that I don't know.
did_you_say: "Did you say: {words}?"
answer_needs_wake: "Start your answer with the word {wake}."
let_go: |
  All right, carry on.
  Nothing has changed.
no_question: I haven't asked that.
no_answer: That doesn't answer my question.
no_game: "No game is on yet. Choose one: {games:or}."
game_on: "We're in the middle of {title}. To start another, first say: quit the game."
tap.late: That was already settled, so your tap changed nothing.
tap.asked: I've already asked about that.
tap.restarted: The referee has restarted, so that didn't count. Tap again.
tap.unknown: No button does that now, so nothing has changed.
tap.empty: "Nothing was typed under: {label}."
tap.too_long: "At most {most} letters fit under: {label}."
tap.no_number: "A whole number is needed under: {label}."
nothing_merged: I haven't just counted two reports as one.
counted_once.aside: Somebody else reported that too, so it counts once.
counted_once:
  first: "Same one. Counted once. If it wasn't, say: {wake}, that was another."
  topic: counted_once
  say: |
    Same one. Counted once.
    Already got that one: counted once.
during.seating: First I need to know how many are playing.
during.over: "The game is over. You can say: play again."
not_now.seat: The players are settled for this game.

undone: "Taken back: {what}."
undone?: Take back {what}?
undone.something: the last change
undone.seat: the players
undone.leave: "{colour:who} leaving"
undone.leave.person: "{person} leaving"
undone.join: "{name} joining"
undone.join.names: "{names} joining"
undone.replace: "{name} stepping in"
undone.child: who is a child
undone.family: the change to the family setting
undone.amend: the correction
undone.forget: the forgetting
undone.set_timer: the change to the timer
undone.play_again: starting the next game
redone: "Put back: {what}."
nothing_to_redo: There is nothing to redo.
undo.game_gone: "I can't go back to the last game: {reason}."
nothing_to_undo: There is nothing to take back.
help: "You can say: {hints:or}."
help.wake: "After the word {wake}, you can say: {hints:or}."
turn: It's {turn:who}'s turn.
no_turn: It's nobody's turn just now.
explanation: "{words}"
lesson.begin: "I'll explain each step as we reach it. To stop me, say: {wake}, skip the lesson."
lesson.end: No more lessons.
louder: Louder. Volume {level}.
softer: Softer. Volume {level}.
louder?: Turn my volume up to {level}?
softer?: Turn my volume down to {level}?
volume.set?: Set my volume to {level}?
louder.limit: That's as loud as I go.
softer.limit: That's as soft as I go.
volume.set: Volume {level}.
volume: My volume is {level}, out of {most}.
volume.range: My volume goes from {least} to {most}.
no_amount: That must be by one or more.
negative_time: A time can't be less than zero.
amend.what: &amend_what I don't know what that corrects. Say the whole command.
not_now.amend: *amend_what
narrator: "{level} narrator."
quit.ask: Abandon this game? Yes or no.
quit: Game abandoned.

time_left: "{seconds:time} left."
no_timer: No timer is running.
timer_set: The timer is set to {seconds:time}.
timer_set?: Set the timer to {seconds:time}?
film_clock.set?: Set my clock to {seconds:time} into the film?
timer.raised: "{by:time} more, to leave {seconds:time}."
timer.lowered: "{by:time} off, to leave {seconds:time}."
timer.raised?: Add {by:time}, to leave {seconds:time}?
timer.lowered?: Take {by:time} off, to leave {seconds:time}?
timer.too_little: I can't take {by:time} off, with {seconds:time} left.
film_clock: &film_clock By my clock we are {seconds:time} into the film.
film_clock.set: *film_clock
timer.range: A timer can be set to anything from zero to {seconds:time}.
paused: "Paused. To go on, say: {wake}, resume the game."
still_paused: "The timers are paused. To release them, say: {wake}, resume the game."
not_paused: The game isn't paused.
resumed: The game goes on.

leader: "{colours:who} {colours:is/are} in the lead."
leader.shared: "{colours:who} share the lead."
leader.none: It's level.
champion.nobody: Nobody has won a game yet.
champion.tonight: Tonight {names} {names:leads/lead}, with {count:#win}.
champion.not_tonight: Nobody has won yet tonight.
champion.ever: The all-time {names:champion is/champions are} {names}, with {count:#win}.
wins.of: "{name} has won {tonight:#game} tonight, and {ever:#game} in all."
wins.of.colour: "{name} has won {tonight:#game} tonight. I keep longer records only by name."
forget.ask: Forget {name}, and every win of theirs? Yes or no.
forget.ask.everything: Forget every name, win, record and question asked? Yes or no.
forgotten: I have forgotten {name}.
forgotten.everything: I have forgotten everything.
forgotten.but: The game that is under way will still count.
memory.damaged: My record of earlier nights is damaged, so I have set it aside.
memory.newer: My record of earlier nights comes from a newer version, so I have set it aside.

finished_before: Our last game of {game} was won by {winners}.
restored: Back to our game of {title}.
restored.instead: "To play something else, say: {wake}, quit the game."
restored.paused: "The timer is paused with {seconds:time} left. Say: {wake}, resume the game."
restored.film: "If the film ran on, correct me. For example: {wake}, set the timer to twenty minutes."
restored.film_clock: "If that's wrong, correct me. For example: {wake}, set the clock to ninety minutes."
not_saving: I can't write to the disk, so this game is not being saved. We can still play.
saving_again: The disk is working again, and everything is saved.
set_aside.mended: The saved game was damaged, but I have mended it, and nothing is lost.
set_aside.lost: The saved game was damaged, so our last moves may be lost. Please check the score.
set_aside.damaged: The saved game is damaged, so I have set it aside.
set_aside.newer: The saved game comes from a newer version, so I have set it aside.

notice.feed-useless: The film feed isn't helping, so I'm listening without it. Check its cable or its setting.
notice.falling-behind: This computer can't keep up, so I may miss things. If you hear no chime, say it again.
notice.recogniser-failed: My hearing slipped. If you just spoke, say again?
notice.microphone-lost: I've lost the microphone. The timers keep running while I look for it.
notice.microphone-back: I can hear you again.
notice.microphone-clipping: The microphone is clipping, so I may mishear. Turn its level down, or move it away from the loudspeakers.
notice.microphone-cancelling: The microphone's two channels cancel each other, so I'm listening to just one. Check its lead, or set it to mono.
notice.speaker-back: I can speak again.
notice.feed-lost: The film feed is unplugged. I'll listen without it.
player.absent: I can't reach the media player, so I'll go by my own clock.
player.slow: The media player isn't answering, so I'll go by my own clock.
player.password: The media player won't take my password, so I'll go by my own clock.
player.refused: The media player wouldn't do that, so use the remote.
player.empty: The media player has no film on, so I'll go by my own clock.
player.other_film: "The media player has another film on, so I'll go by my own clock. If that one is ours, say: {wake}, follow this film."
player.back: I'm following the film again.
player.adopted: I'll follow this one.
no_other_film: I don't see another film to follow.
wait.live: Time passes by itself here. Waiting is only for commands from a pipe.
wait.range: "Give the seconds to wait, from zero to {most}, such as: /wait 60"
no_board: The board is switched off. Turn it on with the board setting.
announcement: "{words}"
sign_out.ask: Sign out every phone and screen? Yes or no.
sign_out.needless: The board is open to this computer only, so nobody has signed in.
signed_out: "Everyone is signed out. To let people in again, say: {wake}, how do we join."
