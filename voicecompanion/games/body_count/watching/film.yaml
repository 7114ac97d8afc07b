# The film's start and end.
lines:
  during.movie: Not while the film is playing.
  during.second_half: Not while the film is playing.

commands:
  start_movie:
    sentences:
    - say: start the movie
      hear: |
        (start|play|roll) <movie>
        <movie> (is starting|has started)
    buttons:
    - when: [ready]
    lines:
      film.starts:
        say: "The count is zero. No pausing, no rewinding, no notes. For each death, say: {wake}, one kill. With no gun: creative kill."
        lesson: "A creative kill earns everyone a card. If somebody gives away what's coming, tell me who squealed. When the credits roll, say: the movie is over."
      narrator.tip:
        level: normal
        say: "For more from me, say: lively narrator. For less: quiet narrator."
      not_now.start_movie.movie: &playing The film is already playing.
      not_now.start_movie.second_half: *playing
      undone.start_movie: starting the film
    own_words:
    - said: |
        <lets> (start|watch|begin|roll|play|get on with|put on|run|fire up|kick off|press play on) (<film>|it|this thing)
        (I'm|we're|I am|just|{who:aside}'s) (pressing|hitting|pushing) play [now]
        (I've|we've|I|we|just|I just|{who:aside}) (pressed|hit|pushed) play
        (press play|hit play|roll it|roll film|roll tape|roll camera|action|lights camera action|showtime|it's showtime|and action|here we go it's on|let it roll|movie time|film time|play it|off we go|and we're off|we're rolling|let's roll|let's get started|let's begin|on with the show|start it up|start counting|begin|start|let the killing begin|let the carnage commence|let's go)
        (<film> is|the movie's|the film's|it's|movie's|film's) (on|starting|rolling|playing|beginning|started|running|begun|underway|on now|going|starting now)
        (<film>|it) (just started|has begun|starts now|begins now|just began|started)
        (we're|we are) (starting|watching|rolling|beginning) [<film>|it] [now]
        (the opening credits|the titles|the opening titles) (are on|are rolling|have started|are starting)
        (we're ready|all set|everyone's ready|ready when you are|popcorn's ready) (start it|roll it|go|let's watch|press play|start the clock)
        (get|put) <film> (going|on|started|rolling)
        (begin|run|cue|launch|start up|fire up) <film>
        start the film
        play the movie
        we're pressing play
        I've hit play
        the movie is starting
        the film has begun
        it's starting now
        roll the film
        roll it
        roll tape
        lights camera action
        and action
        it's showtime
        movie time
        let's watch the film
        let's get this movie going
        begin the movie
        kick off the film
        fire up the flick
        put the movie on
        stick the film on
        whack the movie on mate
        chuck the film on
        throw on the picture there
        we're rolling
        the opening credits are on
        the studio logo just came up so we're off
        here we go the film's on
        start the film clock
        get the movie clock running
        we're ready to watch so start it
        guesses are in let's roll
        everyone's got a drink so start the show
        could you start the movie for us please
        would you kindly begin the film
        shall we get the film under way
        on with the show
        let the carnage begin
        let the killing commence
        bring on the movie
        curtain up
        cue the film
        run the picture
        the feature presentation is beginning
        we've just started watching
        {who:aside} has just pressed play
        pushing play right now
        and we're away the movie's playing
        the film is under way
        it's on start counting
        opening scene is up start tracking
        enough chat let's see the movie
        crack on with the film
        get the flick started already
        lights are off and the movie's going
        time to start watching
        launch the movie
        we're good to go on the film
        commence the screening
        go ahead and get the movie rolling
        hit it let's watch some people die
        the trailers are done and the actual film is starting
        start movie
        play the film
        let's start the movie
        let's watch
        roll the movie
        showtime
        the film has started
        movie's starting now
        we're starting the film
        we've started watching
        the film's begun
        get the film going
        fire up the movie
        cue the movie
        let the film begin
        time to start the movie
        ok start the show
        start the flick
        let's get this movie started
        we're ready to watch the film
        can we start the movie now
        you can start the film
        pls start the movie
        shall we begin the picture
        the feature presentation is commencing
        I'm pressing play on the movie
        we just hit play on the film
        the opening credits are rolling
        the opening scene is on
        gonna start the movie now
        we begin to watch the film now
        please make start the movie
        let's get on with the movie
        begin the screening
        start the movie from the top
        here we go the film's beginning
        film starts now
        everyone's guessed so start the movie
        predictions are in roll the film
        popcorn's ready let's start the film
        we're all sat down start the movie
        enough chat let's watch the movie
        phones away the film is starting
        got my beer start the flick
        all bets are placed so play the movie
        the kids are in bed let's put the film on
        trailers are over the movie's beginning
        start the film before the pizza gets cold
        dim the lights it's movie time
        that's the studio logo we've started
        start the movie I can't wait any longer
        I've found my glasses you may start the picture
        the disc is in and the film is starting
        no more guesses let's begin the film
        {who:aside} is finally here so start the movie
        {who:aside} just pressed play the film's starting
        we've waited {time:aside} already start the film
        ok roll the film
        pressing play now
        lights camera action film's on
        the movie is beginning now

  restart_movie:
    sentences:
    - say: restart the movie
      hear: |
        (restart|resume|continue) <movie>
        back to <movie>
    buttons:
    - {main: [movie, second_half, break_over], steady: true, careful: true}
    lines:
      film.restarts: On with the film.
      restart.ask: "{colours:who} {colours:has/have} yet to play cards. Restart the film anyway? Yes or no."
      not_now.restart_movie.movie: *playing
      not_now.restart_movie.second_half: *playing
      undone.restart_movie: restarting the film
    own_words:
    - said: |
        <lets> (get back to|go back to|carry on with|continue|resume|finish|keep watching|watch the rest of|unpause|return to|get on with|crack on with) (<film>|watching)
        (on with|back to|time for|on to|roll|start|begin|play|bring on|here comes) (the second half|part two|the rest|the rest of <film>|the action|the show|the killing|the carnage|act two)
        (the movie's|the film's|<film> is|it's|we're|movie's|film's) (back on|on again|playing again|rolling again|running again|going again|starting again|resuming)
        (the break|the intermission|break|intermission|half time|the interval)['s| is] (over|done|finished)
        (end|finish|close|stop) (the break|the intermission|the interval)
        (I'm|we're) (pressing|hitting) play [again]
        (press play|hit play|roll it|play it|start it|roll the film) [again]
        (put|turn|switch|get|start) (<film>|it) (back on|on again|going again|again|back up)
        (second half|part two|unpause the film|unpausing the movie|let's keep watching|let's watch the rest|back to watching)
        restart the film
        back to the movie
        let's get back to the film
        put the movie back on
        the film's back on
        we're pressing play again
        intermission's over roll the film
        start the second half
        on with part two
        carry on with the movie
        continue the film
        resume the movie after the interval
        break's over let's watch the rest
        we're back from the interval and rolling
        fire the film up again
        let's see the rest of it
        tokens are moved so play the movie again
        could we pick the film up where we left off
        second half here we go
        whack the flick back on
        back to the bloodshed
        everyone's back so get the movie going again
        resume the movie
        resume the film
        continue the movie
        back to the film
        unpause the movie
        put the film back on
        movie's back on
        play the second half
        on with the second half
        roll the rest of the film
        play the rest of the movie
        let's watch the rest
        let's keep watching
        carry on with the film
        start the movie again
        start the film back up
        end the intermission
        intermission is over
        the interval's finished
        intermission's done play the movie
        we're watching again
        the movie is playing again
        we've restarted the film
        the film has resumed
        get the movie going again
        fire the film back up
        can we get back to the movie
        pls resume the film
        let's finish the movie
        time for the second half
        shall we continue with the picture
        kindly recommence the film
        we continue to watch the movie now
        pick the film up where we left off
        gonna put the movie back on
        u can restart the movie now
        everyone's moved so restart the film
        drinks are topped up back to the movie
        we're all back from the loo resume the film
        tea's made let's see the rest of the picture
        enough snacking put the movie back on
        tokens are set roll the second half
        restart the movie I need to know how it ends
        sit down everybody the film's starting again
        more popcorn acquired continue the movie
        smoke break's over back to the flick
        half time's over on with the film
        I've pressed play again the movie's running
        the second half is starting
        that's the interval done let's watch
        switch the film on again
        return to the movie
        {who:aside} is back so resume the movie
        we've had {time:aside} off let's get the film back on
        {who:aside} has unpaused the film
        let's see the rest of the carnage
        everyone's back on with the second half
        we're putting the film back on
        everyone's back second half
        put the film back on we're ready

  end_movie:
    sentences:
    - say: the movie is over
      hear: |
        <movie> (is over|is finished|has ended)
        the (movie's|film's) over
        end of <movie>
    buttons:
    - {steady: true, place: 1}
    lines:
      squealer.penalty: "{colour:who} {colour:is/are} the squealer, and {colour:goes/go} back {spaces}."
      film.over?: Is the film over, with the count at {count}? Yes or no.
      film.over:
        topic: count
        say: The final count is {count}.
      film.off_the_ring: That's beyond the ring, so {ring_end} stands for it.
      quiz.starts: "{colour:who} {colour:is/are} furthest away, and {colour:starts/start} the quiz."
      undone.end_movie: the end of the film
    own_words:
    - said: |
        (the movie's|the film's|<film> is|<film> has|movie's|film's|it's|it's all) (done|finished|ended|over now|over|at an end|wrapped|all done|come to an end|through)
        (<film>|it|movie|film) [just] (ended|finished|wrapped up)
        (the credits|credits|the end credits|end credits|the closing credits) [are] (rolling|on|up|running|have started|are here|time)
        (roll credits|roll the credits|the end|that's the end|that's a wrap|fin|that's all folks|and that's the film|that's the movie|it says the end|here come the credits|we're at the credits|and credits|show's over|that was the last scene|end of film)
        (we've|we have|we|we just) (finished|got to the end of|reached the end of|finished watching|watched all of) (<film>|it)
        (we're|we are) (done|finished|through) (watching|with <film>)
        (that's|this is|it's) the end of <film>
        <lets> (start the quiz|do the quiz|move on to the questions|go to the quiz|get to the questions)
        (quiz time|time for the quiz|on to the quiz|bring on the questions|lock in the final count)
        (stop|end|finish) (<film>|counting) (it's over|it's finished|that's the end)
        the film's finished
        the movie has ended
        that's the end of the film
        the credits are rolling
        roll credits
        end the movie
        it's over the credits are up
        we've finished watching
        the end
        that's a wrap
        film's done
        movie's done and dusted
        that's all folks the movie's finished
        we got to the end
        the end credits just started
        it says the end on the screen
        we're into the closing titles
        the names are scrolling up
        show's over
        the flick's finished mate
        that's the picture over so
        and that was the film
        no more movie left
        there's nothing left but credits
        fade to black and we're finished
        final scene's done
        the last scene just ended
        we've watched the whole thing
        we made it to the credits
        you can stop counting the film's ended
        close the count the movie is finished
        lock in the final toll it's over
        wrap up the movie
        finish the film please
        mark the movie as finished
        could you note that the film has ended
        I believe the film has concluded
        the feature is complete
        thank god that film's over
        what an ending that's the movie done
        well that was rubbish but it's finished
        lights up the movie's through
        curtain's down on the film
        he's ridden off into the sunset and the credits are on
        credits time
        we've hit the credits so on to the quiz
        film's over bring on the questions
        the movie just wrapped
        it's all over bar the credits
        that's it for the film
        the screening's at an end
        the telly's off we finished it
        no post credits scene so it's properly over
        the movie's run its course
        we're through with the movie it just ended
        it's just this second finished
        the film is after ending
        the closing song's playing and the cast list is up
        the killing's over and so is the film
        call time on the movie it's ended
        {who:aside} wake up the movie's over
        end of movie
        the movie is over
        the movie's over
        movie over
        film's over
        the film is over
        the film has ended
        the movie ended
        the movie just finished
        film finished
        movie's done
        the film is done
        end of the movie
        end of film
        that's the end
        credits
        credits are rolling
        the credits are on
        end credits now
        we've hit the credits
        we finished the movie
        we're done watching the film
        we've reached the end of the movie
        it's ended
        it says the end
        the picture has finished
        the show's over
        that's a wrap on the movie
        movie is finish
        the film is finished now please
        movies over lol
        ok film done
        and that's the movie
        the names are scrolling so it's over
        lights on the film's finished
        what a film it's over now
        well that was rubbish but it's ended
        thank goodness the movie's finally over
        film's done let's do the quiz
        the movie has ended time for the questions
        no more kills the film is over
        that was the final scene it's finished
        no post credits scene so the movie's done
        mark the film as finished
        just so you know the movie ended
        wake up {who:aside} the film's over
        the movie finished {time:aside} ago
