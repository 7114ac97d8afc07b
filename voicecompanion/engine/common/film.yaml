# A film's clock, and the media player.
lines:
  clock.set?: Set my clock to {seconds:time} into the film?
  film_clock: &film_clock By my clock we are {seconds:time} into the film.
  clock.set: *film_clock
  restored.film: "If the film ran on, correct me. For example: {wake}, set the timer to twenty minutes."
  restored.film_clock: "If that's wrong, correct me. For example: {wake}, set the clock to ninety minutes."
  player.absent: I can't reach the media player, so I'll go by my own clock.
  player.slow: The media player isn't answering, so I'll go by my own clock.
  player.password: The media player won't take my password, so I'll go by my own clock.
  player.refused: The media player wouldn't do that, so use the remote.
  player.empty: The media player has no film on, so I'll go by my own clock.
  player.other_film: "The media player has another film on, so I'll go by my own clock. If that one is ours, say: {wake}, follow this film."
  player.blind: The media player doesn't tell me where the film is, so I'll work it by my own clock.
  player.back: I'm following the film again.

commands:
  follow_film:
    sentences:
    - say: follow this film
      odds: 0.1
      hear: follow (this|that|the) (film|movie)
    buttons:
    - {kind: referee, steady: true}
    lines:
      player.adopted: I'll follow this one.
      no_other_film: I don't see another film to follow.
