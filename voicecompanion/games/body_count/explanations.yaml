explanations:
  body count:
    rule: BC-2
    names: [body count, game, rules, movie, film]
    say: Predict the film's death toll, then call out each death as you watch, with no pausing, rewinding or notes. Afterwards a quiz takes you from your prediction to the true count, and on to the centre.
  predictions:
    rule: BC-1
    names: [predictions, prediction, predicting]
    say: Everyone guesses how many will die, and starts on that number. Those who have seen the film guess first.
  kills:
    rule: BC-3
    names: [kills, count, counting kills]
    say: Each death on screen adds one. If two of you call the same one I count it once, so say another kill when it really is another.
  creative kills:
    rule: BC-4
    names: [creative kills, creative kill, creative kill cards]
    say: A death without a gun deals everyone one card, which can move your token later. Several at once all count, but still deal only one card each.
  ledger:
    rule: BC-33
    names: [ledger, striking a kill, striking]
    say: Until the film ends, any kill can be struck, made creative or plain, or put to a vote, and its unplayed cards go back. Name it by its number, or as the last creative kill.
  running totals:
    rule: BC-34
    names: [running totals, totals]
    say: If you say that's six when the count is five, I take it for the new total. Where a number could be the total or so many more, I ask.
  squealer:
    rule: BC-5
    names: [squealer, squealing, squealer card]
    say: Give away what's coming, and you hold the Squealer card until somebody else does the same. Whoever has it when the film ends goes back {squealer_penalty} spaces.
  intermission:
    rule: BC-6
    names: [intermission, break]
    say: After {hour:time} the film stops, once, and everyone may move their token with their cards. If there are no cards yet, you each get one.
  intermission moves:
    rule: BC-7
    names: [intermission moves, moving up and down]
    say: Each card moves you up or down by its whole number, and you may play as many as you like. Or name a space, and I'll spend the fewest cards that get you there.
  end of the film:
    rule: BC-8
    names: [end of the film, end of the movie, final count]
    say: When the film ends the count is final, and the squealer goes back {squealer_penalty}. Whoever is then furthest from the count starts the quiz.
  penalties:
    rule: BC-9
    names: [penalties, penalty, going back]
    say: Going back means moving away from the final count. From the count or the centre, you go back out on the side that you came from.
  quiz:
    rule: BC-10
    names: [quiz, questions, answering]
    say: I read a question about the film, and you have {sand:time} to answer it aloud. Passing, or running out of time, means no move.
  bluffing:
    rule: BC-11
    names: [bluffing, accepting]
    say: Your opponents have {sand:time} to challenge your answer. If nobody does, it's correct, true or not.
  moving:
    rule: BC-12
    names: [moving, moves, correct answers]
    say: A correct answer lets you move one space, play one card, or draw a card. A wrong one moves nothing.
  centre:
    rule: BC-13
    names: [centre, center]
    say: From the final count you enter the centre, which has {centre:#space}, taken one at a time. Cards can bring you as far as the count, and no further.
  bumping:
    rule: BC-14
    names: [bumping, bumping cards, bumps]
    say: Land on an opponent with a Bumping card, and they go back to where you started. It doesn't work in the intermission or in the centre.
  no such incident:
    rule: BC-15
    names: [no such incident, new question]
    say: If a question doesn't fit the film, say no such incident. Your opponents either challenge that, or you get another question.
  challenges:
    rule: BC-16
    names: [challenges, challenge, challenging, withdrawing]
    say: A challenged player concedes the turn, or stands by the answer and starts a duel. Until the search begins, either side may withdraw with no penalty.
  duels:
    rule: BC-17
    names: [duels, duel, search]
    say: The challenger has {duel:time} to find the scene, and loses if time runs out. The loser goes back {ring_penalty} spaces, or {centre_penalty} from the centre.
  voting:
    rule: BC-18
    names: [voting, vote, votes]
    say: When a search settles nothing, or a squealer objects, everyone votes. A tie backs the one who was challenged, and nobody is penalised.
  winning question:
    rule: BC-19
    names: [winning question, winning position, winning]
    say: Start a turn on the last centre space, and your opponents choose your question. Get it right and you win, get it wrong and you stay there.
  timers:
    rule: BC-20
    names: [timers, timer, sand timer]
    say: I warn you five minutes before the intermission, and ten seconds before any other timer ends. In a duel I also call each minute.
  narrator:
    rule: BC-21
    names: [narrator, narration]
    say: The quiet narrator only chimes, the normal one adds the total and a little news, and the lively one has opinions. Ask for any of them by name.
  notes:
    rule: BC-22
    names: [notes, kill times, recap]
    say: Nobody may take notes, but during a search I can tell you when any kill was reported. At the end I sum up the game.
  last round:
    rule: BC-23
    names: [last round]
    say: Call a last round, and everyone gets one more turn. Then whoever is furthest into the centre wins, or else whoever is nearest the count.
  timed quiz:
    rule: BC-24
    names: [timed quiz, short quiz, strides]
    say: Ask for a quiz of any length, and I make the moves longer and play a last round in which anybody can place. After the centre you score points, and whoever is furthest on wins.
  log questions:
    rule: BC-25
    names: [log questions, log]
    say: In a timed quiz, one question in four is about what you reported tonight. Tell me the answer and I judge it, allowing a near miss.
  questions for everyone:
    rule: BC-35
    names: [questions for everyone, phones]
    say: In a timed quiz with phones, whatever I can judge goes to all of you at once. Everybody who is right moves, and anybody with no phone answers aloud.
  disputing a kill:
    rule: BC-26
    names: [disputing a kill, disputes, disputing]
    say: Say I dispute that, and you vote on the latest kill or squeal. A kill is struck off if more are against it than for it.
  moving the intermission:
    rule: BC-27
    names: [moving the intermission, skipping the intermission]
    say: You can skip the intermission, or ask for an early one. Tell me how long the film is, and I put it in the middle.
  following:
    rule: BC-28
    names: [following, media player]
    say: If I follow your media player, the film's position is my clock. I pause it for the intermission, and begin the quiz when it ends.
  finding a scene:
    rule: BC-29
    names: [finding a scene]
    say: If I follow your media player, I can find the scene in a duel. Say go to the seventh kill, or back ten seconds.
  replays:
    rule: BC-30
    names: [replays]
    say: The rulebook forbids rewinding during the film. As a house rule, I can replay a disputed kill before the vote.
  film questions:
    rule: BC-31
    names: [film questions, subtitles]
    say: If I have the subtitles, every third question is about lines that you watched. A question for the win never is.
  known answers:
    rule: BC-32
    names: [known answers]
    say: When I know an answer, I tell it only once yours is settled. So a good bluff still pays.
