# The moments of a game at which testkit/phrases.py puts sentences to the referee: each has a game,
# and the steps that lead there. Ann, Bob, Cat and Dan play, and every Creative Kill card is a seven.
predicting: [body-count, nobody; 20; 30]
ready: [body-count, nobody; 20; 30; 10; 40]
film:
  - body-count
  - nobody; 20; 30; 10; 40; start the movie; /wait 200; one kill; /wait 100; creative kill;
    /wait 100; one kill; /wait 100; one kill; /wait 140; one kill; /wait 20
bloodbath:
  - body-count
  - nobody; 20; 30; 10; 40; start the movie; /wait 600; twelve kills; /wait 600; creative kill;
    /wait 595; six kills; /wait 5
intermission:
  - body-count
  - nobody; 20; 30; 10; 40; start the movie; eighteen kills; creative kill; /wait 3600;
    start the intermission
judging:
  - body-count
  - nobody; 20; 30; 10; 40; start the movie; nineteen kills; the movie is over; yes; that's my answer
offer:
  - body-party
  - leave out the chin; blue starts; take it; one; take it; one; take it; two; take it; two;
    take it; three
placing:
  - body-party
  - leave out the chin; blue starts; take it; one; take it; one; take it; two; take it; two;
    take it; three; take it
