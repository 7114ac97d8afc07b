# Each rule in two sentences. `names` are what people may call it after "explain".
explanations:
  starting a game:
    rule: G-1
    names: [starting a game, set up, setup, rules]
    say: Say play and the name of a game. I ask how many you are, and give everyone a colour in seating order.
  undo:
    rule: G-2
    names: [undo, undoing]
    say: Say undo and I take back the last change, as often as you like. Only the film's clock never goes back.
  repeat:
    rule: G-3
    names: [repeat, repeating]
    say: Say repeat to hear my last announcement again. It changes nothing.
  score:
    rule: G-4
    names: [score, standings]
    say: Ask for the score, whose turn it is, or how much time is left. Asking never costs a turn.
  help:
    rule: G-5
    names: [help]
    say: Say help whenever you're stuck. I'll name the few things that make sense just then.
  lesson:
    rule: G-6
    names: [lesson, lessons]
    say: Say teach us, and I explain each step the first time it comes up. Say skip the lesson when you've had enough.
  volume:
    rule: G-7
    names: [volume]
    say: Say louder or softer to change my voice. Be quiet stops me in mid sentence.
  pausing:
    rule: G-8
    names: [pausing, pause]
    say: Pause the game holds every timer until you say resume the game. You can also set the running timer to any time you like.
  leaving:
    rule: G-9
    names: [leaving, quitting]
    say: Tell me that a colour is leaving, and the rest play on. Quit the game ends it for everyone, once you've said yes.
  mistakes:
    rule: G-10
    names: [mistakes]
    say: If a command isn't allowed, I say why and nothing changes. If I didn't catch it, I ask you to say it again.
  chime:
    rule: G-11
    names: [chime, chimes]
    say: A chime means that I heard you, and then I say the result. If the result is wrong, say undo.
  wake word:
    rule: G-12
    names: [wake word]
    say: Start a command with the word {wake}. You can leave it out when answering me, except while a film is playing.
  joining:
    rule: G-13
    names: [joining, replacing, substitutes]
    say: Tell me who is joining, or who replaces whom, and everyone else keeps what they have. Where a new colour would be unfair, I say so.
  corrections:
    rule: G-14
    names: [corrections, correcting]
    say: A name, a prediction or a total can be put right without undoing what came after. Just tell me what it should be.
  family:
    rule: G-15
    names: [family game, family setting, children]
    say: Say family game, or tell me who is a child. I then leave out the cards, questions and jokes that are for grown-ups.
  memory:
    rule: G-16
    names: [memory, champion, forgetting]
    say: I remember the players and their limits, who won, and which questions you've had. Say forget, with a name or the word everything, to clear that.
  counting once:
    rule: G-17
    names: [counting once, double counting]
    say: When two of you report the same thing at once, I count it once. If it really was two, say that was another.
  ballots:
    rule: G-18
    names: [ballots, voting by phone]
    say: Pick your name on your phone, and you can cast your own vote there. I count them when the last one is in.
  amounts:
    rule: G-19
    names: [amounts, changing a number]
    say: Any number that I keep can be set, raised, lowered or asked about. If the last one was wrong, just say make that, and the right one.
  choosing teams:
    rule: G-20
    names: [choosing teams, sharing, sharing tokens]
    say: Say put, a name, with, and another name, to have those two play together. Ask what are the teams to hear who is with whom.
