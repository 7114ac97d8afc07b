# Choosing a game, leaving it, and taking it up again.
rules:
  what: (what's|what is)
  lets: (let's|let us)
  the_game: "[the] game"
  the_timer: "[the] (timer|clock)"
  set_timer: set (<the_timer>|a timer) (to|for)
  a_length: ({minutes} minute[s] [[and] {seconds} second[s]]|{seconds} second[s])
  the_volume: "[the|your] volume"

lines:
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
  no_game: "No game is on yet. Choose one: {games:or}."
  game_on: "We're in the middle of {title}. To start another, first say: quit the game."
  during.seating: First I need to know how many are playing.
  during.over: "The game is over. You can say: play again."
  finished_before: Our last game of {game} was won by {winners}.
  restored: Back to our game of {title}.
  restored.instead: "To play something else, say: {wake}, quit the game."
  restored.paused: "The timer is paused with {seconds:time} left. Say: {wake}, resume the game."
  not_saving: I can't write to the disk, so this game is not being saved. We can still play.
  saving_again: The disk is working again, and everything is saved.
  set_aside.mended: The saved game was damaged, but I have mended it, and nothing is lost.
  set_aside.lost: The saved game was damaged, so our last moves may be lost. Please check the score.
  set_aside.damaged: The saved game is damaged, so I have set it aside.
  set_aside.shut: I can't open the saved game, so I have put it away as it is.
  set_aside.newer: The saved game comes from a newer version, so I have set it aside.

commands:
  play:
    sentences:
    - say: play {game}
      bare: reply
      hear: |
        [<lets>|we want to] play {game}
        start [a game of] {game}
    - bare: reply
      terse: true
      hear: "{game}"
    buttons:
    - {each: other_games, steady: true, place: 3}
    own_words:
    - plain: ["play {game}"]
      risk: final
      said: |
        <lets> (play|do|try|have|start|go for|go with|have a go at|get going with|kick off|give it a go with) {game}
        (we'll have|we'll take|we fancy|I fancy|we choose|we pick|I vote for|we're playing|we're doing|it's|I'd like|we want|how about|what about) {game}
        (fire up|load|load up|open|launch|boot up|put on|set up|begin|bring on|get|cue up|run|switch to) {game}
        {game} (it is|sounds good|sounds fun|for us|tonight|please|first|is the one|would be great|let's go)
        (a game of|a round of|time for|time for some|up for some|we're up for|in the mood for) {game}
        <lets> (have|play) a (game|round|quick game) of {game}
        [let's do|let's play|we want] the {game} (one|game|thing)
        <can_you> (start|set up|run|referee|put on) {game} [for us]
        (get|set) {game} (going|started|up)
        give us {game}
        let's play {game}
        start {game}
        we want to play {game}
        can we have a game of {game}
        fire up {game}
        put on {game}
        how about {game}
        I fancy a round of {game}
        load {game} please
        set up {game} for us
        time for {game}
        we're doing {game} tonight
        let's have a crack at {game}
        give us a go of {game}
        kick off {game}
        launch {game}
        everyone's voted for {game}
        {who:aside} wants {game} so let's do that
        would you referee {game} for us
        we're in the mood for {game}
        switch over to {game}
        bust out {game}
        {game} it is
        deal us in for {game}
        get {game} going

  play_again:
    sentences:
    - say: play again
      hear: |
        [<lets>] play again
        (another|one more|new) game
        rematch
    buttons:
    - steady: true
    lines:
      undone.play_again: starting the next game
      undo.game_gone: "I can't go back to the last game: {reason}."
    own_words:
    - risk: final
      said: |
        <lets> (go|play|do it|do that|start) (again|once more|one more time|all over again)
        <lets> (have|do|play|start) (another|one more|a new|a second|a fresh) (game|go|round|match|one)
        (same again|again again|once more|one more time|encore|run it back|go again|round two|rack them up|deal us in again|best of three|best two out of three|double or nothing|one more round|another round|another go)
        (we want|I want|I demand|we demand|time for|how about|give us|we'd like|fancy) (a rematch|revenge|another go|another game|another round|one more)
        (set up|start|line up) (another|the next|a new) (one|game|round|film)
        that was (fun|great|brilliant) (let's go again|another one|again|let's have another)
        (same players|same people) [and] (again|new game|go again)
        (restart|reset) (the game|it) for another (go|round)
        let's play again
        another game please
        one more round of that
        we want a rematch
        same game again
        run it back
        let's go again
        can we have another go
        start a fresh game with the same people
        best of three
        rack them up again
        that was brilliant let's do it all again
        I demand a chance at revenge
        deal us a new game
        go on one more for the road
        reset it and we'll have another
        we'll go again so
        give it another burl from the top
        I'm not ending on a loss so start another
        encore let's have a second game
        we're up for another
        replay the game
        double or nothing

  quit:
    sentences:
    - say: quit the game
      odds: 0.5
      hear: (quit|abandon|end|stop) (the|this) game
    - odds: 0.1
      hear: quit
    buttons:
    - {when: not is_over, kind: referee, main: false}
    lines:
      quit.ask: Abandon this game? Yes or no.
      quit: Game abandoned.
    own_words:
    - risk: final
      said: |
        <lets> (quit|stop playing|call it a day|call it a night|pack it in|pack up|call it quits|give up on this game|knock it on the head|wrap it up|end it here|finish here|stop here|bail on this|jack it in)
        [<can_you>] (quit|end|abandon|exit|cancel|close|scrap|kill|abort|ditch|terminate|bin|shut down|call off) (the game|this game|the whole game|the whole thing|the match|this whole game)
        (we're|we are|I'm) (done|finished|through|fed up|bored) (playing|with this game|with the game|for tonight|for the night|for today)
        (we|I) (don't want to|don't wanna|no longer want to) (play|keep playing) [any more|anymore|this game]
        (we've|we have) had enough [of this game|for tonight|of this]
        (that's enough for tonight|no more playing|game's off|shut it all down|enough of this game|we all quit|we quit)
        <lets> (play something else|switch games|start over from scratch|play a different game)
        end the game
        we want to stop playing
        let's call it a night
        we're finished with this game
        exit the game
        shut it down we're done
        abandon the game
        that's enough for tonight
        let's pack it in
        game over we give up
        stop the game for good
        cancel the whole game
        let's knock it on the head
        we're throwing in the towel
        pull the plug on this one
        wrap it up everyone's going home
        nobody wants to play any more
        scrap this game
        let's call it quits
        pull up stumps mate we're done
        we'll leave it there so and finish up
        close the game please
        I'm bored of this let's ditch it altogether
        jack it in we're off to the pub

  goodbye:
    sentences:
    - say: goodbye
      odds: 0.05
      hear: |
        (goodbye|good bye|goodnight|good night|shut down)
        (turn|switch) yourself off
    buttons:
    - {kind: referee, main: false}
    lines:
      goodbye.ask: Shall I switch off? Say yes or no.
      goodbye.stays: I stay on until I'm unplugged, which you can do at any time.
      goodbye: Goodbye, and thanks for playing.
      goodbye.mid_game: Goodbye. We'll take this game up when you next start me.
