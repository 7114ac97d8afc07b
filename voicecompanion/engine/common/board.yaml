# Phones and screens.
lines:
  tap.late: That was already settled, so your tap changed nothing.
  tap.asked: I've already asked about that.
  tap.in_person: That takes a yes from the room, or from the host's keyboard.
  tap.restarted: The referee has restarted, so that didn't count. Tap again.
  tap.unknown: No button does that now, so nothing has changed.
  tap.empty: "Nothing was typed under: {label}."
  tap.too_long: "At most {most} letters fit under: {label}."
  tap.no_number: "A whole number is needed under: {label}."
  no_board: The board is switched off. Turn it on with the board setting.
  announcement: "{words}"
  board.failed: "I can't let the phones in. {reason}"

commands:
  invite:
    sentences:
    - say: how do we join
      odds: 0.3
      hear: |
        how do (we|I) join
        <what> the (address|code)
        (read out|tell us) the (address|code)
    buttons:
    - {kind: referee, main: false}
    lines:
      invite.shut: The board is open to this computer only. Shall I let the phones in?
    own_words:
    - risk: none
      said: |
        how (do|can) (I|we) (connect|get on|log on|join in|get this|see the board|get the scoreboard|sign in) [on my phone|with our phones|from my mobile]
        (what's|what is|give us|read out|say|tell me|where's) the (link|URL|web address|website|QR code|join code|room code|pin|address for the board) [again]
        (I want|we want|I'd like) to (use|join on|join from|connect) (my phone|our phones|my tablet)
        (can I|can we) (use|play on|follow on|join with) (my phone|our phones)
        where do (I|we) (go to join|find the board|scan)
        how do I join on my phone
        what's the link
        how can we connect
        give us the address for the board
        is there a code to scan
        where's the qr code
        how do I get this on my mobile
        can I follow along on my phone
        what website do we go to
        read out the url
        how do I get the scoreboard on my screen
        what's the join code
        tell {who:aside} how to connect
        send us the invite
        how do the others log in
        I want to hook my phone up to the game
        where do I sign in
        how do we get onto the game page
        what do I type into my browser
        can my tablet join too
        share the link with everyone
        how do I hop on with my phone

  let_in:
    sentences:
    - say: let the phones in
      odds: 0.3
      hear: |
        let [the|our] phones (in|join)
        let (my|the|a) phone (in|join)
        (let in|allow) [the|our] phones
    buttons:
    - {kind: referee, main: false}
    lines:
      undone.let_in: letting the phones in

  set_up:
    sentences:
    - say: open the set-up
      odds: 0.05
      hear: open [the] (set up|setup|settings) [page]
    buttons:
    - {kind: referee, main: false, careful: true}
    lines:
      set_up.ask: Shall I read out the host's code for the set-up page? Say yes or no.

  sign_out:
    sentences:
    - say: sign everyone out
      odds: 0.05
      hear: sign (everyone|everybody|the phones) out
    buttons:
    - {kind: referee, main: false}
    lines:
      sign_out.ask: Sign out every phone and screen? Say yes or no.
      sign_out.needless: The board is open to this computer only, so nobody has signed in.
      signed_out: "Everyone is signed out. To let people in again, say: {wake}, let the phones in."
