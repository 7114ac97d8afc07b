# Kills, and putting the count right. Lines on the topic `count` go stale when it moves.
rules:
  another: "[and] another [one]"

lines:
  kills.one: kill {first}
  kills.two: kills {first} and {last}
  kills.run: kills {first} to {last}
  cards_back: The cards go back.
  cards_back.some: The unplayed cards go back.
  cards_back.box: Put back any of its cards that you still hold.
  no_report: &no_kills No kill is on the count.
  no_report.creative: There's no creative kill on the count.
  no_such_report: There is no report {number}.
  report.struck: That report has been struck off.
  no_such_kill.creative: There is no creative kill number {number}. I have {count:#creative kill}.
  no_such_kill: There is no kill {number}. The count is {count}.
  needs.has_a_report: *no_kills

commands:
  kill:
    sentences:
    - say: "{count:#kill}"
      hear: "{deaths:count} kill[s]"
    - odds: 0.2
      hear: |
        {deaths:count} (dead|deaths|death|bodies)
        (add|plus) {deaths:count} [kill[s]]
    - slots: {count: 1}
      odds: 0.2
      hear: |
        [that's] a kill
        kill
    - slots: {count: 2}
      odds: 0.2
      hear: double kill
    - say: another kill
      slots: {count: 1, another: true}
      bare: run
      hear: another kill
    - slots: {count: 1, another: true}
      bare: run
      odds: 0.5
      hear: (another one|one more)
    - slots: {another: true}
      bare: run
      odds: 0.2
      hear: "[and] {deaths:count} more kill[s]"
    - &in_a_run
      slots: {count: 1, another: true}
      bare: run
      terse: true
      odds: 0.5
      hear: |
        [and] another
        (and|there's|that's) another [one|kill]
        and one more
    - <<: *in_a_run
      slots: {another: true}
      hear: |
        [and] {deaths:count} more
        [and] another {deaths:count}
    - <<: *in_a_run
      slots: {count: 2, another: true}
      odds: 0.1
      hear: <another> <another>
    - <<: *in_a_run
      slots: {count: 3, another: true}
      odds: 0.05
      hear: <another> <another> <another>
    - terse: true
      odds: 0.2
      hear: "{few:count}"
    - say: creative kill
      slots: {count: 1, creative: true}
      hear: "[a] creative kill"
    - slots: {count: 1, creative: true, another: true}
      bare: run
      odds: 0.3
      hear: "[and] another creative (kill|one)"
    - say: "{count} creative kills"
      slots: {creative: true}
      odds: 0.5
      hear: "{deaths:count} creative kill[s]"
    buttons:
    - {slots: {count: 1}, steady: true}
    - {slots: {count: 1, creative: true}, steady: true}
    - {slots: {count: 2}, main: false}
    - {slots: {count: 3}, main: false}
    - {slots: {count: 5}, main: false}
    lines:
      total:
        level: normal
        topic: count
        settle: 1.0
        say: |
          {count}.
          That's {count}.
          {count} now.
          Makes {count}.
        lively: |
          {count} and counting.
          {count} down.
          Make that {count}.
          We're at {count}.
          Up to {count}.
          Chalk up {count}.
        grown_up: |
          {count}. Rest in peace.
          {count} on the slab.
      total.creative:
        level: normal
        topic: count
        settle: 1.0
        say: |
          Creative. {count}.
          {count}. Creative.
        lively: |
          Inventive. {count}.
          {count}. Points for style.
          {count}. That's one way to do it.
          Handmade. {count}.
          {count}. Don't try that at home.
          Artistic. That's {count}.
        grown_up: |
          Who needs bullets? {count}.
          {count}. The coroner will have questions.
      total.several:
        level: normal
        topic: count
        settle: 1.0
        say: |
          {deaths} more, to make {count}.
          {deaths} more makes {count}.
      total.run:
        level: normal
        topic: count
        settle: 3.0
        say: |
          {count} in all.
          That makes {count}.
      total?: &add Add {deaths}, to make {count}?
      total.several?: *add
      total.run?: *add
      total.creative?: Add {deaths:#creative kill}, to make {count}?
      deal.box:
        level: normal
        say: A card each.
      # A remark is made once in a film, and is short, so as not to cover a line of dialogue.
      remark.record: &remark
        level: normal
        priority: remark
        say: |
          That beats your record of {record}.
          A new house record.
      remark.overtaken: &news
        <<: *remark
        topic: count
        say: |
          We've just passed {colours:who}.
          That's more than {colours:who} bargained for.
          Wave to {colours:who} as we go by.
          Too low, {colours:who}.
          You expected a gentler film, {colours:who}.
          There goes that prediction, {colours:who}.
          {colours:who} {colours:is/are} behind us now.
        lively: |
          Too much faith in humanity, {colours:who}.
          It only gets worse from here, {colours:who}.
        grown_up: Sorry, {colours:who}. They don't come back.
      remark.all_overtaken:
        <<: *news
        say: |
          That's past {colours:who}, and everyone.
          Even {colours:who} guessed too low.
        lively: Past {colours:who}, and off the map.
        grown_up: Optimists, all of you. Even {colours:who}.
      remark.drought:
        <<: *news
        say: |
          The first in {minutes} minutes.
          {minutes} minutes of peace, ruined.
          Back to business.
          The truce is over, then.
        lively: |
          I thought this had become a drama.
          So that's the plot out of the way.
          I had nearly nodded off.
        grown_up: The gravedigger was getting bored.
      remark.spree:
        <<: *remark
        say: |
          {deaths} in two minutes.
          This is a spree.
          They're coming thick and fast.
          Busy, all of a sudden.
        lively: |
          Slow down, I'm counting.
          We'll run out of extras.
        grown_up: The morgue is taking bookings.
      remark.first: &banter
        level: lively
        priority: remark
        topic: count
        say: |
          And we're off.
          Somebody had to go first.
          So much for talking it over.
          There goes the safety record.
          The ice is broken.
          The cast is getting smaller.
        grown_up: |
          First blood.
          The undertaker clocks in.
      remark.milestone:
        <<: *banter
        say: |
          {number}. The caterers can cook less.
          That's {number} fewer lines to learn.
          {number}. Somebody call the insurers.
          {number}. Think of the paperwork.
          {number}, and not one apology.
          {number}. The stunt team has earned lunch.
        grown_up: |
          {number}. The florist is delighted.
          {number} gone. House prices must be falling.
      remark.lead:
        <<: *banter
        say: |
          {colour:who} {colour:is/are} now closest.
          That puts {colour:who} in front.
          Bad for them, good for {colour:who}.
          You lead, {colour:who}. Try to look sorry.
          The smart money is now on {colour:who}.
          You're nearest, {colour:who}. No gloating.
          Advantage, {colour:who}.
        grown_up: The lead, {colour:who}, over a dead body.
      remark.exact:
        <<: *banter
        say: |
          Spot on for {colours:who}. Now nobody move.
          {colours:who} would like the credits now, please.
          That's the very number for {colours:who}.
          {colours:who} would welcome a ceasefire.
          Right on the nose, {colours:who}. For now.
          Time to hope for peace, {colours:who}.
          Perfect, {colours:who}. Enjoy it while it lasts.
        grown_up: Care to learn first aid, {colours:who}?
      remark.massacre:
        <<: *banter
        say: |
          They really shouldn't stand so close together.
          That's a whole shift gone.
          I'm going to need a longer list.
          So much for safety in numbers.
        grown_up: |
          {deaths} at once. Efficient.
          Was there a group discount?
          Somebody's paid by the head.
          {deaths} vacancies have just opened.
      impossible_kills: A report can be from one to {ring_end} kills.
      undone.kill: "{count:#kill}"
      undone.kill.creative: "{count:#creative kill}"
    own_words:
    - plain: [one kill, another kill, "{n} kills", "{n} more kills"]
      way: up
      said: |
        <victim_is> [definitely|well and truly|totally|properly] <dead>
        <victim> <died>
        <victim> [just] <shot>
        <victim> (dies|goes down|bites the dust|gets shot|is killed|gets it|buys it|gets killed)
        (he|she|they|the hero|Rambo|Bond|Arnie|John Wick|the cop) <killed> (him|her|a guy|the guard|another one|someone|one|that guy|the driver|another|one more)
        (that's|there's|we have|we've got|got|and|here's|I saw|there goes|that was) (a|another|one more|one|our first|a fresh|a new|yet another) <death>
        (another|one more|yet another|and another|first|new|fresh) (<death>|one down|down|one gone|one dead|bites the dust|one bites the dust|for the pile|for the tally|one for the count|for the morgue|one for the list|guy down|in the bag|one shot)
        (man down|one down|first blood|headshot|got him|got one|he got him|there goes another|there goes another one|there goes one|and another|down he goes|rest in peace|RIP that guy|bang he's dead|boom headshot|dead|that's one|one dead|plus one|scratch one bad guy|tango down|officer down|so long sucker he's dead|add him to the pile|count him|count that one|count it|that counts as a kill|one for the body bag|bang dead|he won't be getting up|that's him gone|he's had his chips)
        [<can_you>] <add> (one|a <death>|another|one more|another one|another <death>|that one|that guy) [to <count>|for that|to the list|on the board]
        (chalk|mark|put|notch|rack|tally|stick|count) (one|another|another one|that one|one more) (up|down|on|on the board)
        (one|a) (kill|death|body|dead guy) (there|just now|for the count|on screen|with <gun>|by gunshot)
        (shot|killed|shot dead|gunned down|killed him|shot him) (with <gun>|in the head|in the chest|point blank|in the back)
        [there's|that was|got|I counted|I saw|there were|there go|we just had] {many} [more] <deaths> [there|just now|right there|in that scene|at once|in one go|in a row|in that shootout|in the car]
        (that's|we have|I make that) {many} <deaths> (there|just now|right there|in that scene|at once|in one go|in a row|in that shootout|in the car)
        [that's|there's|there go|and|that was|got|make it] (another {many}|{many} more) [<deaths>|<victims>|down|gone|dead|of them|for the pile|bite the dust|just died|shot]
        {many} [more] [<victims>] (<died>|<shot>|down|dead|are dead|gone|killed|shot|are down|shot dead|are toast|wiped out|taken out|bite the dust|go down|gunned down|in body bags|on the floor dead)
        (he|she|they|the hero|Rambo|Bond|the sniper|that one guy) [just] <killed> {many} [more] [<victims>] [at once|in a row|in one go|with <gun>|in like {time:aside}]
        [<can_you>] <add> [another] {n} [more] [<deaths>] [to <count>|for that|for that scene|on the board|to the list|on top]
        (put|stick|chalk|mark|throw|tack|notch|whack) [another] {n} [more] (on|up|down|on the board|on <count>|on top)
        (bump|put|raise|increase|push|move|knock) (<count>|it) [up] by {n}
        (<count>|it) goes up [by] {n}
        (plus|up by|and another|that's plus) {n} [more|<deaths>]
        [that's a|a|what a|nice] (double|triple|quadruple) (kill|homicide|murder|headshot|tap two dead)
        (they're|those guys are|the guards are) (both|all {many}) (dead|down|gone|toast)
        (both|all {many}) [of them|guards|guys] (died|are dead|got shot|went down|bought it)
        (he|she) (got|shot|killed) (both of them|them both|all {many}|all {many} of them)
        (you missed|we missed|we forgot|don't forget|I forgot to report) {n} [<deaths>] [earlier|back there|add them]
        {n} (kill|kils|keels|kilts|chills|skills|killed|kales|gills|cills|kills kills)
        (bang bang|pow|boom|rat a tat|what a shootout|massacre) [that's] {many} (down|dead|more|gone)
        (one|a single|just one|just the one|only one|one more) (<death>|guy down|down|dead|guy dead|man dead|shot dead)
        (regular|normal|ordinary|plain|gun|standard|boring) (kill|death) [that one|nothing creative|not creative]
        the getaway driver's been shot dead
        that ambush cost {many} lives
        he's cashed in his chips
        the bodyguard is no more
        that's a kill
        somebody just died
        he's dead
        she's dead
        we've got a body
        add a kill
        add {n} to the count
        one more dead
        another one down
        {many} people just died
        that's {many} more dead
        count that one
        he just got shot
        they killed the guard
        plus {n}
        put down another death
        there goes another one
        {many} guys got shot just then
        log a death please
        can you add {many} kills
        I'd like to report a death
        we have our first casualty
        first blood
        man down
        {many} men down
        the driver just got killed
        mark one for the guy on the roof
        chalk up {n} more
        tally another
        stick {n} on the total
        another one bites the dust
        he's a goner count him
        that bloke's brown bread
        he's just snuffed it
        the old fella's carked it
        your man is stone dead
        she's popped her clogs
        that dude just got smoked
        {many} goons wasted
        he iced {many} of them
        they whacked the accountant
        scratch one henchman
        he just kicked the bucket
        he bought the farm right there
        that guy is toast
        fresh corpse for you
        {many} more for the morgue
        we need another body bag
        bring {many} more body bags
        rest in peace security guard
        pour one out for the pilot he's gone
        he won't be getting up again
        that's the last breath he'll ever take
        he's pushing up daisies now
        dead as a doornail that one
        that's him sleeping with the fishes
        the sniper got one
        the sniper picked off {many}
        headshot add it
        right between the eyes that's a death
        she gunned down {many} in the lobby
        he mowed down {many} with the machine gun
        {many} shot dead on the stairs
        I counted {many} in that shootout
        that scene was worth {n} more
        I make it {many} new bodies
        bump the count by {n}
        raise the death toll by {n}
        the tally needs another one
        increase the kills by {n}
        count goes up by {n}
        tack on {n} more
        whack another {n} on there mate
        bung one on for the barman
        pop a kill on the board would you
        throw {n} more on the pile
        notch up another
        ring up {many} stiffs
        tick off one more baddie
        would you be so kind as to record a fatality
        sorry to interrupt but someone's been killed
        I'm afraid the professor has passed away
        oi wake up somebody's dead
        did you get that he's dead
        you'll want to write that death down
        don't forget to add the guy she just shot
        you missed one the cop died too
        we missed {many} back there so add them on
        and his mate as well
        and another
        and {many} more on top of that
        make a note of {many} deaths
        {many} fatalities
        {many} casualties to report
        confirmed kill
        {many} confirmed dead
        tango down
        target eliminated
        {many} hostiles neutralised
        that's one less bad guy
        {many} fewer henchmen in the world
        we just lost the sergeant
        oh no they've killed the partner
        aw she died I liked her
        holy cow he took out {many}
        strewth he's dropped {many} of them
        jaysus he's after killing another one
        he's after shooting {many} lads dead
        crikey that fella's cactus
        yep he's had it stick him on the list
        he's copped it
        the lookout just bit it
        he croaked
        they've bumped off the witness
        she's done him in
        he finished off the last guard
        he blew that guy away
        {many} of them just got blown away
        he got capped
        that's curtains for the boss
        lights out for good add him
        goodnight vienna that's another body
        he's gone to meet his maker
        the grim reaper just collected {many}
        more work for the undertaker add {n}
        another customer for the coroner
        that's a toe tag
        he flatlined
        no pulse so that's a death
        he's bled out
        the hostage didn't make it
        no survivors in that car so add {many}
        the villain's finally dead
        they executed the prisoner
        we've just had a murder
        the senator's been assassinated
        {many} soldiers were killed in that ambush
        {many} cops went down in the firefight
        shot in the back and dead
        bang and he's dead
        one shot one kill
        regular kill
        just an ordinary shooting death
        {many} normal kills
        nothing creative just a guy shot dead
        plain old gun kill
        {many} by gunfire
        death by shotgun
        he's riddled with bullets put him down as dead
        pistol kill on the doorman
        that one definitely counts
        he's not moving so I'm calling it a kill
        okay now he's really dead
        that's a dead man if ever I saw one
        he has ceased to be
        one deceased gangster
        {many} dead mercenaries coming your way
        got another for you
        here's {n} more for your list
        new body just dropped
        {many} bodies just hit the floor
        they're dropping like flies add {many}
        what a bloodbath that's {many} more
        total massacre put another {many} on
        quick add {n} before I lose track
        give us a kill for that
        gimme {n} more on the counter
        click the counter he's dead
        let the record show another death
        register {many} killings
        please include the man who just died
        could we have that death counted
        mind adding the dead waiter
        {who:aside} spotted a kill
        {who:aside} says {many} died there so add them
        I saw {many} go down
        she shot him dead
        he took a bullet and that's the end of him
        so long sucker that's a kill
        say goodbye to {many} more thugs
        that did for him
        the sidekick's been offed
        he's just slotted {many} sentries
        they rubbed out the informant
        an innocent bystander got killed
        {many} civilians caught in the crossfire all dead
        there's a dead guy
        an extra {many} for that last gunfight
        he wiped out all {many} of them
        she dispatched {many} without blinking
        the hero just bagged another
        that poor sod's dead as a dodo
        another widow made add one
        the toll just rose by {n}
        he's been fatally shot
        {n:aside} (bullets|shots) [and] (he's dead|one dead|one body)
        {n} (shot|shot dead|got shot|gunned down|with a gun|by gun|by gunshot|normal|plain|regular|ordinary)
        {n} [<victims>] (in the car|on the roof|in the van|at the door|on the stairs|in the lobby) [dead|died|shot]
        [<can_you>] (increase|raise|up|boost|bump up) (<count>|the kills) by {n}
        (<count>|it) (should be|needs to be|is meant to be) {n} (higher|more)
        (<count>|you're|we're) [is] {n} (short|too low|behind|under)
        {n} (more|extra) [<death>|<deaths>]
        (that's|that makes|we have|we've got) {n} more [<deaths>]
        (count|kills|total) (plus|up|up by) {n}
        (a|another) (guy|guard|man|one) (shot|got shot|was shot|died)
        {n} shot
        increase the count by {n}
        we're {n} short
        add {n} kills
        {n} more
        he just shot {n} guys
        {n} more bodies
        put {n} more on the tally
        bump the count up by {n}
        we missed {n} kills
        someone just died
        she shot him
        add a body
        chalk up another
        {n} gunned down
        another {n} bite the dust
        count {n} more please
        log a death
        tack on {n} kills
        the count is {n} too low
        you're under by {n}
        {n} guards just got killed
        headshot add one
        {n} new deaths
        there goes another henchman
        that fella's a goner
        whack {n} more on mate
        could you add {n} to the score
        {n} extra casualties
        we forgot to count {n}
        up the total by {n}
        {n} soldiers mowed down
        he took out {n} more
        one in the chest he's gone
        she picked off {n}
        {n} cops just went down
        mark another kill
        record {n} further deaths
        throw on {n} more bodies
        {n} killed in that shootout
        the driver's been shot dead
        increment the count
        we undercounted by {n}
        {n} more baddies wasted
        got another one
        a bystander caught a bullet
        give us {n} more kills
        pop one on the count
        {n} dead by machine gun
        the boss just executed a guy with a pistol
        notch up {n} more
        one more for the pile
        {n} additional victims
        he blasted {n} with the shotgun
        top the count up by {n}
        {n} just snuffed it
        another bloke carked it
        the tally needs {n} more
        {n} fresh corpses
        a regular kill there
        {n} thugs dropped by gunfire
        she's been murdered add it
        one kill
        another kill
        {n} kills
        {n} more kills
        kill
        a kill
        one more
        one more kill
        another one
        dead
        dead guy
        {n} dead
        {n} more dead
        one dead
        one down
        {many} down
        plus one
        add one
        add {n}
        add another
        add one more
        you missed {n}
        you missed one
        we missed {n}
        we missed a kill
        missed one
        missed {many} kills
        {n} deaths
        a death
        another death
        new death
        new kill
        {many} new kills
        another body
        {many} bodies
        {many} more bodies
        he died
        she died
        someone died
        {many} people died
        {many} just died
        he got shot
        she got shot
        {many} shot
        shot dead
        {many} shot dead
        gunned down
        headshot
        {many} headshots
        gun kill
        {many} gun kills
        normal kill
        {n} normal kills
        {n} regular kills
        plain kill
        {many} ordinary kills
        count him
        count her
        count another
        count {n} more
        log a kill
        log {n} deaths
        record a death
        mark one down
        chalk one up
        tally {n} more
        he's a goner
        he's toast
        she's had it
        rip that guy
        rip henchman
        bang he's dead
        got him
        wasted
        fatality
        {many} casualties
        another casualty
        another victim
        {many} more victims
        another corpse
        {many} fresh corpses
        one more stiff
        guard down
        cop down
        {many} goons down
        sniper got one
        sniper got {many}
        and {n} more
        {n} extra kills
        another {many}
        another {many} dead
        yep dead
        omg he died
        lol another one
        add {n} pls
        one more pls
        u missed {n}
        u missed a kill
        kill plus one
        {many} more gone
        {many} killed
        one killed
        he bit it
        he snuffed it
        body count plus {n}
        {many} more bite the dust
        there go {many} more
        there's another body
        that's another kill
        that's another one dead
        that's one more
        that's {n} more
        that's a death right there
        we have a kill
        we've got another one
        we've got {many} more bodies
        I saw {many} more die
        I counted {many} more in that scene
        he just killed a guy
        he just killed {many} guys
        she just killed someone
        she killed {many} of them
        they killed the driver
        they just shot the hostage
        he shot the guard
        he shot {many} guards
        the cop shot the robber
        the robber shot the cashier
        the villain shot his own henchman
        the hero gunned down {many} thugs
        the sniper took out the lookout
        a sniper picked off {many} soldiers
        the sheriff shot the outlaw
        {many} cowboys were shot outside the saloon
        the hitman killed his target
        the assassin shot the senator
        the bodyguard took a bullet and died
        the detective's partner has been killed
        the informant just got whacked
        the mob boss got gunned down at dinner
        {many} gangsters died in the shootout
        {many} cops were killed in the raid
        the swat team shot {many} terrorists
        {many} mercenaries got mowed down
        the machine gun got {many} of them
        he killed the bartender with a shotgun
        she got him with a pistol
        he finished him off with a revolver
        {many} taken out with a rifle
        the uzi took care of {many} more
        the minigun just wiped out {many} guys
        he used a silencer on the sentry
        the firing squad shot {many} rebels
        {many} died in the drive by
        a bystander was killed in the crossfire
        a stray bullet killed the waiter
        he was riddled with bullets
        he got shot in the {part:aside}
        bullet to the {part:aside} he's dead
        the pilot has been shot dead
        the captain is dead
        the old man just passed away
        his wife has been murdered
        they murdered the witness
        the scientist didn't make it
        the sidekick just died
        the main bad guy is finally dead
        the traitor got what was coming and died
        the general has been assassinated
        the president just got shot
        the spy shot his contact
        the agent dropped {many} of them
        the marines killed {many} more
        {many} soldiers died on the beach
        {many} guys shot in the warehouse
        {many} shot on the rooftop
        {many} more dead on the stairs
        {many} killed in the nightclub
        {many} men died at the docks
        a guy got shot in the elevator
        someone was shot in the parking garage
        {many} guards killed at the gate
        {many} people were shot in the bank
        a passenger got shot on the train
        {many} hijackers were shot on the plane
        one got killed in the alley
        {many} bikers died in the bar
        {many} smugglers were shot on the boat
        {many} dead in the hotel lobby
        please add one to the count
        please add {n} to the body count
        add {n} to the total
        add {n} more to the tally
        add another to the death toll
        put one more on the count
        put {n} more on the board
        stick another one on
        stick {n} more on the total
        can you add a kill
        can you add {n} deaths
        could you count one more please
        would you kindly record another death
        I wish to report {many} further fatalities
        increase the body count by one
        the count goes up by {n}
        the toll just went up by one
        put the kill count up by {n}
        increment the kill counter
        tack on {n} more kills
        throw another body on the pile
        put down {n} more deaths
        mark {many} more as dead
        register {n} new deaths
        write down another kill
        you missed {n} in the last scene
        you missed the guy on the balcony
        you forgot to count the driver
        you didn't count the guard so add him
        we forgot {many} kills earlier
        we missed {many} during the chase
        I think we missed a death back there
        we never counted the doorman
        there were {many} more that we didn't call
        there was one more in the background
        you're {n} short add them on
        we're short by {n} kills
        you need {n} more on the count
        we should've counted the janitor too
        don't forget the one behind the counter
        count the guy in the car as well
        add the {many} from the opening scene
        {many} more died that you haven't got
        there's an extra body to add
        plus the {many} in the van
        and the one by the door
        and his mate is dead too
        also {many} more outside
        {n} more on top of that
        one more for the list
        another for the morgue
        {many} more for the undertaker
        get another body bag
        {many} more body bags please
        one man is dead now
        he is killed
        she is died
        one more person dead please
        {many} persons are killed
        the police kill {many} man
        he shoot him and he die
        please to add one dead
        is dead the boss
        they make {many} more dead
        now die another soldier
        the bad man is shooted
        I see one more dead
        more {n} kills
        put please {n} more deads
        another guy die just now
        with the gun he killed {many}
        this woman she is dead
        again one kill
        again {many} people die
        oh dear that poor man is dead
        goodness they've shot the butler
        oh my another one's been killed
        that nice young lady has died
        well that's the end of him
        I'm afraid the doctor has been shot
        the poor chap has bought it
        he's kicked the bucket
        he's pushing up daisies
        he's shuffled off this mortal coil
        another fellow has perished
        {many} more have met their maker
        the gentleman in the hat is deceased
        we've lost the sergeant
        they've done him in
        he's been bumped off
        heavens {many} more shot
        he has breathed his last
        {many} lives lost there
        the king has been slain
        bro just got smoked
        dude got clapped
        he got merked
        {many} guys got dropped
        he just got capped
        she iced him
        he offed the dealer
        he popped {many} dudes
        bruh {many} more dead
        nah he's so dead
        yo add a kill
        ayy another body
        he got lit up
        he blasted {many} of em
        pew pew {many} dead
        boom headshot add one
        he's cooked count it
        that npc just died
        ded
        he ded lol
        {many} more kills plz
        can u add another kill
        gimme one more kill
        gonna need {n} more on the count
        wow she just wasted {many} guys
        damn they shot the brother
        oof he's dead
        no way they killed her
        welp there goes the mentor
        he just got unalived
        he's not getting up from that add one
        he's definitely dead count him
        no pulse so that's a kill
        she's stopped breathing add her
        he's dead this time for real
        he finally died put it on
        the wounded guy didn't pull through add one
        they confirmed he's dead so add a kill
        he died off screen but it counts
        they found another body in the trunk
        they just found {many} more bodies
        sorry I was eating {many} more died
        I was in the loo and we missed {many}
        while you were talking {many} guys got shot
        pass the popcorn oh and one more dead
        I nearly spilled my beer he shot him
        hang on there's another one dead
        wait add {n} more
        quick add one before I forget
        blink and you miss it {many} more dead
        what a shootout {many} more kills
        that was brutal add {n}
        great scene {many} kills
        this film is mental another {many} dead
        here we go first blood
        finally somebody died
        about time we had a kill
        told you he'd get shot add one
        I liked him too but he's dead
        shame about the nurse one more
        nothing fancy just a gun kill
        just a bullet so one regular kill
        boring old gunshot add one
        {many} more all shot
        {many} kills all with guns
        another shooting nothing special
        standard kill with a handgun
        {many} plain kills with an assault rifle
        one more by gunfire
        death by gunshot
        shot at point blank range
        shot through the window
        shot through the door he's dead
        shot off his horse
        shot while running away
        shot in cold blood
        double tap he's gone
        he emptied the whole clip into him
        a hail of bullets and one more man is dead
        he lost the duel and got shot
        he shot himself
        she pulled the trigger and he's dead
        they opened fire and killed {many}
        the gunman killed {many} shoppers
        the helicopter gunner shot {many}
        {many} killed by friendly fire
        {many} died in the ambush
        {many} fell in the gunfight
        the tommy gun got {many} mobsters
        {who:aside} says we missed one
        {who:aside} spotted another body
        {who:aside} saw {many} more get shot
        {who:aside} is right add one more
        {who:aside} counted {many} extra deaths
        good eye {who:aside} that's another kill
        look {who:aside} he's dead add it
        {who:aside}'s favourite character just died
        sorry {who:aside} but that's {many} more
        {who:aside} wants you to add {n} kills
        {time:aside} in and we've got a body
        we missed one about {time:aside} ago
        {many} more dead in under {time:aside}
        add {n} from {time:aside} ago
        he took one in the {part:aside} and died
        {many} shot in the {part:aside}
        she put a bullet in his {part:aside}
        shot {n:aside} times one kill
        it took {n:aside} bullets but he's dead
        the guy in room {n:aside} just got shot
        cheers to another dead henchman
        drink up that's another kill
        down he goes
        down goes another
        and he's gone
        goodnight sunshine one more dead
        bye bye bad guy
        so long pal that's a kill
        another baddie gone
        {many} baddies shot
        {many} more minions dead
        he took out {many} ninjas with a glock
        {many} pirates shot with muskets
        {many} bandits killed
        {many} cartel guys shot in the desert
        {many} troops killed in the jungle
        the warden got shot in the prison yard
        the lawyer was murdered in his office
        {many} civilians killed at the airport
        the priest was shot in the church
        {many} security men shot in the casino
        the getaway driver is dead
        the kidnapper has been shot
        the hacker got killed
        {many} crew members died
        the girlfriend got shot on the bridge
        {many} more in the corridor
        {many} henchmen eliminated
        target neutralised add one
        ref add a kill
        referee one more death
        hey ref {many} more
        okay {n} kills
        right another one
        oh and one more
        yeah that's a kill
        um {many} more I think
        {many} kills there
        {many} kills just now
        {many} deaths in that scene
        {many} in that shootout
        {many} at once
        {many} kills in a row
        {many} in one go
        one kill please
        {n} kills please
        single kill
        just the one kill
        yet another death
        somebody else got killed
        a further {many} dead
        an additional death
        {many} additional kills
        strictly speaking that is one more fatality
        for the record {many} more men have died
        by my reckoning that scene adds {n}
        that counts as a kill
        he counts add him on
        score another kill
        henchman just took a bullet he is dead
        there goes another {n}
        that guard's a goner
        he just shot both of them dead
        {n} guys gunned down in the hallway
        chalk up one more
        we missed {n} earlier add it on
        driver and passenger both shot dead
        {n} down
        add {n} to the tally
        the count's {n} short
        another {n} mowed down
        sniper got {n}
        bang bang bang {n} dead
        another {n} bites the dust
        he just shot {n} blokes in the lift
        both guards are toast
        oh dear that poor man's been shot dead
        is dead one more man by pistol
        {n} of henchmen shot kindly record them
        bro just got sniped add him
        we missed {n} while you weren't listening
        a whole {n} with the machine gun
        omg {n} just got shot
        another {n} gentlemen have been shot
        they shoot again and {n} is dead
        we forgot {n} deaths before the break
        (both|all {many}) [of the|of those] <victims> (are <dead>|<died>|<shot>)
        (he|she|they) [just] <killed> (both|both of them|them both|the pair of them) [dead]
        (we|you) (missed|forgot|didn't count|never counted) {n} [<deaths>] [earlier|before the break|back there|a while ago] [add them|add it on]
        {n} (on the stairs|on the roof|in the hallway|in the car|outside|inside|upstairs|by the door) [shot|dead]
        {many} more (makes|that's|so that's) {n:aside}
    - as: creative
      plain: [creative kill, another creative kill, "{n} creative kills"]
      way: up
      said: |
        <victim> (got|just got|was|gets|has been|just been) <slain> [to death|that's a kill|dead|that's creative|<no_gun>]
        <victim_is> (been|just been|getting) <slain>
        (he|she|they|the hero) [just] <slew> (him|her|a guy|the guard|someone|that guy|one|another one) [to death|with <weapon>]
        (he|she|they) [just] (killed|got|finished|took out|did|offed|murdered) (him|her|a guy|the guard|someone|one) with <weapon>
        (death by|killed by|killed with|kill with|one dead by|a kill with|murdered with|one down with|done in with|another one with|dead from) <weapon>
        (death by|killed by) (chainsaw|sword|explosion|drowning|fire|falling|stabbing|strangling|shark|piano|helicopter|electrocution|crocodile|decapitation)
        [that's a|there's a|a|one|another|we have a|add a|log a|chalk up a] (knife|sword|axe|explosion|melee|bare hands|chainsaw|car|grenade|stabbing) (kill|death)
        (that's a|there's a|one|another|we have a|we've got a|add a|log a|chalk up a|one more|here's a|mark a|count a|new|what a|put down a|ooh a) <creative> (kill|death|murder|killing)
        <creative> (death|murder|killing|kill there|kill for that guy|keel|kilt)
        (one|add one|another|one more|here's another|chalk up a|add a|log a|give us a) (creative|creative one)
        (one kill|a kill|one dead|he's dead|another one down|one down|someone died|one more|a death|he killed him|man down|another kill) [and|but] (<no_gun>|with <weapon>|a creative one|creative|creatively)
        (he|she) (snapped|broke|slit|cut) (his|her|the guy's|the guard's) (neck|throat)
        <victim> (fell to his death|fell off the building|drowned|burned to death|blew up|exploded|lost his head|fell into the lava|went through the wood chipper|got an axe in the face|took an arrow to the chest|went off the cliff|got a knife in the back)
        (he|she|they) (threw|pushed|kicked|chucked|dropped) (him|her|a guy|the guard) (off the roof|off a cliff|out of the plane|into the acid|under a train|out the window|into the propeller)
        [that's|there's|add|we have|another|chalk up|log] {many} [more] <creative> (kills|deaths|ones|murders)
        [that's|add] {many} [more] (creative|creatives)
        {many} [more] [<victims>] [got|were|just got] <slain> [at once|in one go]
        (he|she|they) [just] <slew> {many} [<victims>]
        [that's] {many} [more] (<deaths>|down|killed|died|<victims> killed|<victims> dead) (<no_gun>|with <weapon>|by <weapon>|in the explosion|all creative|creatively|in the fire|in the crash|in that blast)
        (the explosion|the bomb|that grenade|the crash|the fire|the shark|the avalanche) (killed|got|took out|wiped out) {n} [<victims>]
        (double|triple) (creative|creative kill|stabbing|knife kill|decapitation)
        {many} (knife|sword|explosion|grenade) (kills|deaths)
        that's a creative kill
        we've got a creative one
        add a creative death
        {many} creative ones
        one more for the creative column
        put down {n} creative
        log a kill without a gun
        new kill no gun
        {many} dead and no guns involved
        somebody died and it wasn't a shooting
        non gun kill
        {many} non firearm deaths
        he killed him with his bare hands
        she stabbed him to death
        knife kill
        sword kill add it
        {many} killed with a machete
        he snapped the guard's neck
        he just got strangled to death
        she garrotted the sentry
        he slit that guy's throat
        off with his head that's a creative kill
        we have a decapitation
        he's been impaled on a pipe
        skewered like a kebab count him
        death by forklift
        death by frying pan
        killed with a pencil
        he got fed to the sharks
        the crocodile just ate a guy
        {many} eaten by the dinosaur
        he went into the wood chipper
        straight through the propeller he's mince
        they threw him off the roof and he's dead
        he fell to his death
        {many} went over the cliff to their deaths
        she drowned him in the bath
        electrocuted stone dead
        he got fried on the power lines
        burned alive add a creative
        the flamethrower killed {many}
        he's been crushed to death by a container
        flattened by a steamroller
        run over and killed
        the train just splattered him
        blown to bits by a grenade
        {many} died in the explosion
        that bomb took out {many} so they're creative
        the poison just killed her
        he's dissolved in the acid
        frozen solid and smashed to pieces
        sucked out of the airlock and dead
        arrow through the eye that's a kill
        she got {many} with the crossbow
        harpooned to death
        axe to the skull count it
        chainsaw kill
        he sliced {many} of them in half
        beaten to death with a bowling pin
        bludgeoned with a shovel he's gone
        he just hanged the bad guy with a chain
        smothered with a pillow that's a death
        your man's after getting killed with a hurley
        the poor bloke carked it in a cement mixer
        strewth a snake just finished him off
        blimey she's done him in with a corkscrew
        dude got taken out with a nail file
        here's an inventive kill for you
        chalk up an imaginative death
        add one with style points
        fancy kill
        {many} fancy kills on the board please
        an artistic murder to report
        can you record a creative killing
        would you kindly add {many} creative deaths
        stick another creative on
        bung {n} on the creative pile
        and another without a bullet
        {many} more and not a shot fired
        one dead no firearm used
        kill of the creative variety
        {many} bodies all creative
        creative death for the chef
        oh that's horrible add a creative kill
        new body and it's a creative one
        gunless kill
        melee kill
        {many} hand to hand kills
        he kung fu'd that man to death
        a piano just landed on him and he's dead
        the lift cut him in two
        he got buried alive that's a kill
        she killed him with her stiletto
        {many} ninjas dead by throwing star
        the helicopter blades got {many} of them
        he's melted in the lava
        another stabbing victim
        he ripped the guy's heart out
        icicle through the head he's a goner
        the booby trap just killed {many}
        trampled to death by horses
        they gassed {many} guards dead
        give us a creative for the guy in the meat grinder
        plus {n} creative
        mark a new death down as creative
        no bullets needed he's dead anyway
        that's {many} more killed the creative way
        unconventional kill on the henchman
        I spy a creative kill
        he's been shanked and he's not coming back
        {n} [more] [got|was|guy] <slain>
        {n} (creative|creatively|with <weapon>|by <weapon>)
        (another|a guy|another one|the other one|the other) [got|was] <slain>
        (a|one) (stabbing|strangling|drowning|beheading|poisoning|decapitation|knifing)
        one stabbed
        {many} blown up
        he got strangled
        {n} drowned
        she pushed him off the roof
        {n} run over by a truck
        death by chainsaw
        he snapped that guy's neck
        {many} burned alive
        one poisoned
        {n} killed with a sword
        a guard got his throat cut
        {many} taken out by a grenade
        one electrocuted
        he's been eaten by a shark
        {n} crushed to death
        another one beheaded
        {many} died in the helicopter crash
        one impaled on a spike
        beaten to death with a bat
        add {n} by explosion
        {n} more with an axe
        she killed him with a crossbow
        one fell to his death
        {many} torched with a flamethrower
        he choked a bloke to death
        {n} thrown out of the plane
        one hanged
        {many} buried in the avalanche
        arrow through the heart add one
        a guy got hit by a train
        {n} hacked up with a machete
        one smothered with a pillow
        {many} gassed
        that fella was mauled by a tiger
        {n} killed bare handed
        one frozen solid
        {many} dead from the car bomb
        one bludgeoned with a hammer
        {n} speared
        dissolved in acid that's one more
        a landmine got {n}
        she kicked him off a cliff
        {n} suffocated
        one garrotted with piano wire
        {many} sliced up by the propeller
        killed by a snake bite
        {n} more knifed
        creative kill
        another creative kill
        {n} creative kills
        one creative kill
        a creative kill
        {many} more creative kills
        one more creative kill
        creative death
        {many} creative deaths
        add a creative kill
        add {n} creative kills
        new creative kill
        another creative one
        plus one creative
        log a creative kill
        creative kill pls
        count a creative kill
        we have a creative kill
        we've got {many} creative kills
        you missed a creative kill
        we missed {many} creative kills
        please record a creative death
        put down {n} creative kills
        no gun kill
        a kill without a gun
        {many} killed without guns
        non gun death
        another death and no gun
        ooh creative kill
        stabbed
        he got stabbed
        she stabbed him
        {many} stabbed
        stabbed to death
        {many} knife kills
        knifed
        sword kill
        strangled
        choked to death
        drowned
        {many} drowned
        poisoned
        he was poisoned
        blown up
        he blew up
        he exploded
        burned alive
        burnt to a crisp
        electrocuted
        run over
        he got run over
        crushed
        {many} crushed
        squashed flat
        impaled
        decapitated
        beheaded
        hanged
        suffocated
        smothered
        beaten to death
        eaten alive
        frozen solid
        melted
        vaporised
        skewered
        splat he's pavement pizza
        axe kill
        grenade kill
        {many} grenade kills
        death by pencil
        death by shark
        death by explosion
        death by fire
        fell off the roof
        he stabbed the guard with a knife
        she killed him with a kitchen knife
        he threw a dagger and killed the sentry
        {many} guys got cut down with a sword
        the samurai sliced up {many} with a katana
        the ninja killed {many} with throwing stars
        he hacked him up with a machete
        he got chopped with an axe
        she killed him with a hatchet
        the butcher got it with a cleaver
        he was run through with a spear
        the soldier got bayoneted
        he got shanked in the prison showers
        she slashed him with a razor and he bled out
        killed with a pair of scissors
        he killed a man with a screwdriver
        murdered with an ice pick
        he used a broken bottle to kill him
        killed with a shard of glass
        he killed {many} men with a pencil
        stabbed with a fork
        killed by a corkscrew
        the farmer got him with a pitchfork
        he was cut in half by a saw
        killed with a power drill
        an arrow killed the lookout
        {many} killed with a bow and arrow
        she got him with a crossbow
        he got harpooned
        he beat him to death with a bat
        killed with a baseball bat
        he bashed him with a hammer and he's dead
        {many} killed with a sledgehammer
        clubbed to death with a pipe
        he killed the mechanic with a wrench
        a crowbar finished him off
        she killed him with a frying pan
        killed with a shovel
        he got brained with a brick
        bludgeoned with a candlestick
        killed with a golf club
        a fire extinguisher did him in
        he killed him with a chair
        killed with a library book
        he punched him to death
        she kicked him to death
        he killed {many} guys barehanded
        karate chop and he's dead
        kung fu kill
        {many} died in the fist fight
        he snapped the guy's {part:aside} and killed him
        stabbed in the {part:aside}
        knife through the {part:aside}
        axe to the {part:aside} he's dead
        his {part:aside} got chopped off and he died
        an arrow in the {part:aside} killed him
        she broke his {part:aside} and he's dead
        rock to the {part:aside} one dead
        his {part:aside} exploded
        he strangled the driver with a wire
        she choked him with a chain
        garrotted with piano wire
        strangled with his own tie
        throttled with a phone cord
        they hanged the outlaw
        {many} prisoners were hung from the gallows
        she smothered him with a pillow
        suffocated with a plastic bag
        he was buried alive
        they drowned him in the bathtub
        he drowned in the pool
        {many} sailors drowned when the ship sank
        he was held underwater till he died
        he sank in the quicksand
        she poisoned his wine and he's dead
        the spy took a cyanide pill
        {many} died from poison gas
        nerve gas killed {many} guards
        killed by a poison dart
        lethal injection for the witness
        he died of an overdose
        the virus killed {many} scientists
        he choked on his dinner and died
        radiation killed the engineer
        he ran out of oxygen and died
        sucked out of the airlock
        she froze to death
        he died in the freezer
        dissolved in a vat of acid
        he fell off a cliff
        she fell to her death
        {many} fell to their deaths
        he got thrown off the building
        she pushed him off the balcony
        thrown out of the window
        he was kicked out of the plane
        he fell down the lift shaft
        dropped down an elevator shaft
        pushed down the stairs and died
        he plunged off the bridge
        tossed out of a helicopter
        his parachute didn't open
        the villain fell from the skyscraper
        he got kicked into a pit
        he landed on the spikes
        impaled on a fence
        he fell into the lava
        thrown into a volcano
        {many} went over the waterfall and died
        the rope snapped and he fell to his doom
        he jumped off the tower and died
        chucked overboard and drowned
        he fell in the meat grinder
        into the wood chipper he goes
        sucked into a jet engine
        chopped up by the propeller
        the rotor blades got him
        shredded by a giant fan
        mangled in the machinery
        the bomb killed {many}
        a car bomb killed the judge
        the grenade took out {many} soldiers
        he stepped on a landmine
        {many} killed by dynamite
        the missile killed {many}
        a rocket blew up {many} guys
        the truck exploded with {many} inside
        the helicopter blew up and killed the pilot
        {many} blown to bits
        blown to smithereens
        kaboom {many} dead in the blast
        the gas station went up and killed {many}
        the booby trap killed one
        the torpedo killed {many} of the crew
        the airstrike wiped out {many}
        shrapnel killed the medic
        he was set on fire and died
        {many} burned to death
        the flamethrower roasted {many}
        a molotov killed the biker
        {many} died in the house fire
        shoved into the furnace
        boiled alive
        he got fried on the electric fence
        toaster in the bath he's dead
        struck by lightning and killed
        the power lines zapped him dead
        incinerated by the fireball
        he got hit by a bus
        hit by a train
        she ran him over with a truck
        {many} got run down by a car
        he died in a car crash
        {many} killed in the pile up
        {many} died in the plane crash
        the motorbike crashed and the rider's dead
        the car went off the cliff with {many} in it
        a tank rolled over him
        killed by a forklift
        the bulldozer crushed {many}
        pushed under the subway
        the speedboat rammed him and he's dead
        a piano fell on him
        crushed by a shipping container
        the crane dropped a beam on him
        a boulder squashed {many}
        the ceiling collapsed and killed {many}
        {many} died in the earthquake
        the flood killed {many} villagers
        crushed in the compactor
        the chandelier fell and killed him
        the wrecking ball got one
        trampled by horses
        {many} killed in the stampede
        the tornado killed the farmer
        squished by the door
        eaten by a shark
        the sharks ate {many}
        a crocodile got him
        fed to the alligators
        mauled to death by a bear
        the tiger killed the keeper
        a lion ate the hunter
        the dogs tore him apart
        wolves killed {many}
        he died of a snake bite
        a scorpion killed the guide
        piranhas ate the henchman
        stung to death by bees
        gored by a bull
        the dinosaur ate the lawyer
        the monster ate {many} people
        the alien ripped him apart
        zombies ate {many} of them
        the vampire drained her dry
        the dragon torched {many} knights
        the robot crushed a cop
        sliced in half by a laser
        killed with a lightsaber
        the wizard killed him with a spell
        staked like a vampire
        the guillotine got him
        tortured to death
        stoned to death by the mob
        killed with an icicle
        death by lawnmower
        ouch he got stabbed that's a creative kill
        no gun there he drowned add one
        cards for everyone he got blown up
        everybody draw he fell off the roof
        yes a creative kill we all get a card
        free card folks the guard got strangled
        that's gross he got sawn in half
        eww {many} guys melted
        I can't look she's stabbed him to death
        oh my word they've poisoned the vicar
        good heavens he's been pushed under a tram
        oh dear the poor man has been eaten
        what a way to go crushed by a vending machine
        well that's new killed with a carrot
        never seen that before death by toilet
        put the pizza down he just got impaled
        sorry I was getting a drink {many} got blown up
        we missed the stabbing earlier add it
        you missed the guy who drowned
        don't forget the {many} who burned
        add one for the bloke who fell off the crane
        add {n} for the explosion
        one more and it was with a knife
        {many} more all with a sword
        another one dead this time by rope
        he ran out of bullets so he knifed him
        not shot but strangled one new kill
        {many} new deaths and not a gun in sight
        one more dead no firearm involved
        technically a bow isn't a gun so add a creative kill
        bro got yeeted off the roof
        dude got pancaked by a lorry
        lol he got eaten
        omg she stabbed {many} guys
        lmao killed with a spoon
        he got barbecued
        u missed a creative kill
        yo {many} creative kills
        sick a katana kill
        he's a kebab now skewered on a pole
        he is killed with knife
        she kill him by poison
        {many} man die from bomb
        he fall from building and die
        the car hit him and he is dead
        please add one creative dead
        he die in the water
        they are burned {many} persons
        {who:aside} spotted a creative kill
        {who:aside} says {many} got stabbed
        look {who:aside} he got blown up
        don't look {who:aside} he's been beheaded
        {who:aside} called it death by fire
        stabbed {n:aside} times one creative kill
        he fell {n:aside} floors to his death
        we missed a drowning {time:aside} ago
        {many} creative kills in {time:aside}
        another stabbing
        another one blown up
        {many} more strangled
        creative kill please
        one more creative
        {n} more creative
        {many} creative
        creative kill right there
        count {n} more creative deaths
        put another creative kill on the board
        can you add a creative kill
        I'd like to report a creative death
        we forgot a creative kill earlier
        car crash kill
        explosion kill
        {many} arrow kills
        death by drowning
        death by falling
        slashed to death
        hacked to pieces
        burned at the stake
        killed with a nail file
        he got killed with a pool cue
        she killed the burglar with an iron
        {many} vikings killed with axes
        {many} gladiators speared in the arena
        the maid was found strangled
        the chef was pushed in the deep fryer and died
        he was sealed in wet concrete
        a mace killed the knight
        {many} gassed in the lab
        the safe landed on the thief and killed him
        he killed him with a frying pan
        ooh pushed off the roof dead
        {n} blokes stabbed to death
        grenade killed {n} of them
        guy got eaten by the shark
        he strangled {n} of them
        {n} dead in the explosion no guns involved
        killed him with a frying pan lol
        he is killed with the knife not gun
        good heavens she's run him over stone dead
        neck snapped he's gone
        poisoned his martini and he's keeled over dead
        drowned in the fish tank that counts
        grenade took out {n} all creative
        crushed {n} under a shipping container
        chainsaw he's in bits
        fed into the wood chipper
        lad got electrocuted dead af
        {n} man is dead by falling piano
        she's done him in with a knitting needle
        harpooned right through he's a goner

  total:
    sentences:
    - say: that's {count}
      bare: reply
      terse: true
      odds: 0.1
      hear: that's {ring:count} [kill[s]]
    - say: that's kill number {count}
      slots: {nth: true}
      odds: 0.05
      hear: that's (kill number {ring:count}|the {nth:count} kill)
    lines:
      total.in_all?: Is that {count} in all?
      undone.total: the last report
    own_words:
    - plain: ["that's {n}"]
      way: up
      said: |
        (that's|that's|that makes|that makes it|that'll be|that is|we have|we've got|I make that|I count|makes) {many} [<deaths>|<victims> dead|down|dead <victims>] [now]
        that's {many}
        that makes {many} dead
        that's {many} kills
        I make that {many}
        {many} now
        that'll be {many}
        so that's {many} bodies
        I count {many}
        I've got {many}
        that's {many} deaths I think
        makes {many}
        it's {many} dead
        I reckon that's {many}
        that would be {many} then
        I counted {many} bodies
        and that's {many} down
        okay that makes it {many}
        looks like {many} to me
        must be {many}
        that's got to be {many} dead
        we have {many} dead
        that comes to {many}
        right that's {many} gone
        by my reckoning {many}
        I make it {many} corpses
        wow that's {many}
        there's {many} dead
        call it {many} kills
        I believe that's {many} victims
        that's {many} of them
        sure that's {many} now
        that gives us {many}
        blimey that makes {many}
        pretty sure that's {many} casualties
        I have {many} deaths
        that's {n}
        that's {many} now
        that makes {n}
        that makes it {n}
        that makes {many} now
        so that's {n}
        and that's {n}
        okay that's {n}
        right that's {many}
        I think that's {n}
        that's {many} I reckon
        that's {many} I believe
        that would be {many}
        that is {many}
        that is {many} now
        thats {many}
        thats {many} lol
        yep that's {many}
        oh that's {many}
        well that's {many} then
        that's {many} already
        {many} already
        {many} now I think
        and now {many}
        now it's {many}
        it's {many} now
        which makes {many}
        and that makes {many}
        so that makes {many} then
        that should make {many}
        that must be {many}
        must be {many} now
        that's gotta be {many}
        I make that {many} now
        I make it {many}
        I've counted {many}
        I got {many}
        I have {many}
        that's {many} by my count
        {many} by my reckoning
        that's {many} dead
        that's {many} deaths
        that's {many} bodies
        that's {many} down
        that makes {many} kills
        bang that's {many}
        boom that makes {many}
        blimey that's {many}
        oh dear that makes {many}
        there you go that's {many}
        that's {many} ref
        that's {many} {who:aside}
        pass the crisps that's {many}
    - as: nth
      plain: ["that's kill number {n}"]
      way: up
      said: |
        (that's|that was|there's|there goes|here's|and that's|that makes|we've had|he's|we have|and) (the|our|his) {nth} (<death>|one|one dead|guy down|one down|man down|one gone)
        {nth} (<death>|one down|one dead|guy down) [of the night|of the film|already|so far]
        (that's|that was|there goes|and that's|here's) [<death>] number {n}
        <death> number {n} [just happened|right there|just now]
        that's the {nth} kill
        victim number {n}
        there goes the {nth}
        {nth} death
        and that's number {n}
        body number {n}
        the {nth} one just died
        here's our {nth} corpse
        that was the {nth} victim
        {nth} man down
        death number {n} right there
        he's the {nth} to die
        she makes the {nth}
        there's the {nth} body
        we have our {nth} casualty
        number {n} bites the dust
        that's the {nth} victim of the film
        the {nth} guy just dropped
        and down goes number {n}
        {nth} kill of the night
        that's our {nth} fatality
        say goodbye to number {n}
        just saw the {nth} death
        log the {nth} kill
        the {nth} has fallen
        casualty number {n} folks
        that'll be the {nth} one dead
        boom {nth} kill
        corpse number {n} has arrived
        rest in peace number {n}
        I make him the {nth}
        that fella's the {nth} to go
        there's kill number {n}
        {nth} body of the movie
        we just hit our {nth} death
        that poor bloke is number {n}
        the {nth} person's been killed
        chalk up the {nth}
        and the {nth} hits the floor
        that was death number {n}
        finally the {nth} kill
        number {n} just got shot
        she's the {nth} one gone
        this is the {nth} murder
        {nth} stiff of the evening
        that's kill number {n}
        kill number {n}
        that's number {n}
        number {n} is dead
        death number {n}
        that's death number {n}
        that's body number {n}
        that's victim number {n}
        there's number {n}
        there goes number {n}
        here's kill number {n}
        and there's body number {n}
        number {n} just died
        number {n} down
        down goes number {n}
        he's number {n}
        she's victim number {n}
        he makes number {n}
        that was kill number {n}
        that guy was number {n}
        we just had kill number {n}
        we've just seen death number {n}
        casualty number {n}
        say hello to body number {n}
        rip number {n}
        bang kill number {n}
        {nth} kill
        {nth} body
        {nth} victim
        {nth} one down
        {nth} guy dead
        that's the {nth}
        that's the {nth} death
        that's the {nth} body
        that's the {nth} one
        that's our {nth} kill
        that's our {nth} death tonight
        that's the {nth} kill of the film
        that's the {nth} death of the movie
        that's the {nth} one dead
        that's the {nth} guy to die
        that's the {nth} person shot
        she's the {nth} victim
        he was the {nth} one killed
        here comes our {nth} corpse
        the {nth} man just died
        the {nth} kill just happened
        we just got our {nth} kill
        we have our {nth} fatality
        this is the {nth} death
        this one is the {nth}
        that makes the {nth} kill
        that makes him the {nth} victim
        and that's the {nth} casualty
        I think that's the {nth} kill
        I believe that was the {nth} death
        by my count that's the {nth}
        for the record that is the {nth} fatality
        wow {nth} kill already
        omg that's the {nth} one
        lol {nth} body
        oh dear that's the {nth} poor soul
        goodness the {nth} death so soon
        drink up that's the {nth} kill
        cheers to kill number {n}
        the guard makes it kill number {n}
        the driver is the {nth} to go
        that cop was victim number {n}
        the sniper just got number {n}
        he shot him and that's the {nth}
        another one that's number {n}
        another dead that's the {nth} so far
        it is the {nth} dead person
        now is die the {nth} man
        thats kill number {n} bro
        log that as the {nth} kill
        count him as number {n}
        pass the nachos that's death number {n}
        look {who:aside} that's the {nth} kill
        {time:aside} in and that's the {nth} body
        farewell to victim number {n}

  creative:
    sentences:
    - say: that was creative
      hear: |
        that [one] was creative
        make (that|it) creative
    buttons:
    - {each: the_last_report, main: false}
    lines:
      needs.last_was_not_creative: The last one was already creative.
      undone.creative: the creative kill cards
    own_words:
    - said: |
        (that last one|the last one|that last kill|the last kill|that kill|that death|the previous one|the one before|the one I just said|that one just now|it|that) (was|was actually|counts as|should be|should count as|should have been|was really|was definitely|is|was pretty|has to be) (creative|a creative one|creative too|a creative)
        (that last one|the last one|that last kill|the last kill|the previous kill|the one I just reported) (was|counts as|should be) (a creative kill|a knife|with <weapon>|<no_gun>|a stabbing|an explosion|not a gun)
        (make|mark|count|upgrade|change|switch|call|log|flag|put) (that|it|that one|the last one|that last kill|the last kill|that kill) [as|to|down as|into] (creative|a creative one|a creative kill)
        (that|it|that one|the last one) (wasn't|was not) (a gun|with a gun|a shooting|a gun kill|a bullet) [it was <weapon>]
        (there was no gun|he didn't use a gun|no gun was used|no gun) (in that one|for that one|on that last one|that time|on the last kill)
        (upgrade|upgrade that|upgrade the last kill|upgrade it)
        (we get|we should get|we deserve|deal us|you owe us) (cards|a card) for that [one|last one]
        (I forgot to say|I should have said|by the way) (it was|that was) creative
        that last one was creative
        make that one creative
        the last kill should be creative
        change that to a creative kill
        actually that was a creative one
        upgrade that kill to creative
        mark the previous death as creative
        the one you just counted wasn't with a gun
        that kill I gave you had no gun in it
        I forgot to say it was creative
        I meant creative
        it was a creative one by the way
        can you switch the last one to creative
        that should have gone down as creative
        hang on he used a knife for that last one
        same kill but creative
        don't add another just make it creative
        he wasn't shot so reclassify it
        that one deserves the creative bonus
        put a creative tag on the one before
        sorry that wasn't an ordinary kill it was creative
        count that last one as creative instead
        that was creative
        that one was creative
        that was a creative kill
        that's creative actually
        it was creative
        make that creative
        make it creative
        mark that creative
        mark it as creative
        count that as creative
        last one was creative
        the last kill was creative
        that last death was a creative one
        change that to creative
        switch it to creative
        upgrade that to creative
        flag that as creative
        that counts as creative
        should've been creative
        that wasn't a gun
        no gun on that one
        that one wasn't shot
        he wasn't shot he was stabbed
        that last one was a knife not a gun
        there was no gun in that last kill
        that was a sword not a bullet
        she was strangled not shot
        it was the fall that killed him not the gun
        the last guy died without a gun
        please mark the last kill as creative
        can you make that last one creative
        could you change the latest death to a creative kill
        put that last one down as creative
        log the previous kill as creative instead
        the one we just counted was creative
        the most recent death should be marked creative
        I'd like that recorded as creative
        reclassify that as a creative kill
        turn that into a creative kill
        he used a pencil so that was creative
        it was an axe so make that creative
        she drowned him so that one's creative
        that was a grenade so mark it creative
        he got run over so change it to creative
        poison isn't a gun so that last one was creative
        he was pushed off the roof that should be creative
        it was a crossbow so upgrade that kill
        he throttled him so the last one counts as creative
        the crocodile got him so switch that to creative
        that was creative he used a chainsaw
        make it creative she was electrocuted
        mark that creative it was a frying pan
        that one's creative he burned to death
        the last one was creative it was a car bomb
        change it to creative he got crushed
        count it as creative he was beaten with a bat
        that should be creative it was a spear
        put it as creative he fell down the lift shaft
        that last kill was creative it was a hammer
        oh and it was creative
        forgot to say it was creative
        sorry I should've said creative
        wait that was creative
        btw that one was creative
        you missed that it was creative
        you logged it as normal but it was creative
        that wasn't a regular kill it was creative
        not plain creative
        we get cards for that one it was creative
        that was definitely a creative one
        pls make that creative
        u should mark that creative
        this last dead was creative one
        technically no firearm was involved in that one
        I do think that last one was creative dear
        that was well creative mate
        that qualifies as creative
        {who:aside} says that one was creative
        {who:aside} forgot to say that was creative
        that was a knife in the {part:aside} so make it creative
        the one we just logged was a creative kill
        those were creative
        make those creative
        the ones we just called were creative
        tag the latest kill creative
        on second look that was creative
        give that last kill creative status
        that one wasn't a gun it was a crossbow
        that last one wasn't a gun it was a crossbow
        the one we just called deserves creative

  not_creative:
    sentences:
    - say: that wasn't creative
      hear: |
        that [one] (wasn't|was not) [a] creative [kill]
        that was a (gun|normal kill)
    buttons:
    - {each: the_last_report, main: false}
    lines:
      needs.last_was_creative: "The last one wasn't counted as creative. For an earlier one, say: the last creative kill wasn't creative."
      undone.not_creative: giving back the creative kill cards
    own_words:
    - negative: true
      said: |
        (that|it|that one|the last one|that last kill) (wasn't|was not|isn't|shouldn't be|doesn't count as|wasn't really|wasn't actually) (creative|a creative kill|a creative one) [after all|it was a gun|he was shot]
        (that|it|the last one|that last kill) was (just a gun|only a shooting|an ordinary kill|a regular kill|a gun after all|actually a bullet|a plain kill not a creative one)
        (make|change|switch|downgrade|mark) (that|it|the last one|that kill) (to|back to|as) (a normal kill|an ordinary kill|not creative|a regular one|a gun kill)
        (downgrade that|not creative after all|no cards for that one it was a gun|take the creative off that one|he was shot so it's not creative)
        that wasn't creative
        not creative
        that's not creative
        it wasn't creative
        that one wasn't creative
        that isn't a creative kill
        that was not a creative one
        no not creative
        nothing creative about that
        wasn't creative at all
        that was a normal kill
        that was a regular one
        that was just a plain kill
        make that normal
        make it a regular kill
        mark that as plain
        change that to ordinary
        count that as a normal death
        downgrade that one
        switch it to a standard kill
        that was a gun
        no he was shot
        that one was a gun kill
        it was just a bullet
        actually she got shot
        that was a gunshot not a knife
        he was shot not stabbed
        no that was a pistol
        it was a rifle actually
        they used a gun for that one
        the last kill wasn't creative
        last one wasn't creative
        that last death was just an ordinary one
        the one we just called isn't creative
        the latest kill should be normal
        make the last kill plain
        the most recent death was not creative
        that last guy was simply shot
        change the last one to a gun kill
        the previous kill was a regular shooting
        please unmark that as creative
        can you make that not creative
        take the creative off that one
        remove the creative tag from that
        that shouldn't count as creative
        don't count that as creative
        that doesn't qualify as creative
        keep the kill but it wasn't creative
        he's dead but it's not creative
        still a death just not creative
        he used a shotgun so that wasn't creative
        a sniper got him so it's not creative
        it was a machine gun so make it normal
        the bullet killed him before the fall so not creative
        she had a revolver so that's a regular one
        a silencer is still a gun so it isn't creative
        we rewound and he was shot so make that plain
        I heard the bang so that wasn't creative
        there's a bullet hole so change it to normal
        an uzi is a gun so that one's ordinary
        that wasn't creative he got gunned down
        not creative it was a handgun
        make it plain the cop shot him
        that's a normal one she pulled the trigger
        it isn't creative that was a firing squad
        mark it regular it was a drive by
        that was ordinary he just shot the guard
        no cards for that it was a gun
        that doesn't earn a card he was shot
        put that down as normal it was a musket
        sorry I didn't mean creative
        I never said creative just a kill
        you heard creative but it was normal
        oops that was a plain one
        my bad not a creative kill
        I shouldn't have said creative
        that should've been a regular kill
        I meant a normal kill
        wait no that was gunfire
        on second thoughts it wasn't creative
        nah that ain't creative
        not creative lol he just shot him
        pls make that a normal kill
        u marked it creative but it was a gun
        this was no creative it was with gun
        strictly speaking that was a firearm
        that was only a shooting dear
        bog standard kill that one not creative
        that's hardly creative he shot her
        uncreative that one
        {who:aside} is wrong that was a gun
        {who:aside} said creative but he was shot
        that was a bullet to the {part:aside} so not creative
        {who:aside} just wants a card it wasn't creative
        those weren't creative
        they were all shot so make those normal
        those were regular kills
        regular not creative
        plain kill not a creative one
        it was a gun after all

  mark:
    sentences:
    - say: kill {number} was creative
      slots: {creative: true}
      odds: 0.1
      hear: <a_kill> was creative
    - say: kill {number} wasn't creative
      slots: {creative: false}
      odds: 0.1
      hear: <a_kill> (wasn't|was not) creative
    - say: make report {report} creative
      slots: {creative: true}
      odds: 0.02
      hear: make (<an_entry>|<a_kill>) creative
    - say: make report {report} plain
      slots: {creative: false}
      odds: 0.02
      hear: make (<an_entry>|<a_kill>) plain
    buttons:
    - title: Make it creative
      slots: {creative: true}
      blanks: {report: {label: Which report, span: [1, reports]}}
      each: plain_reports
      main: false
    - title: Make it plain
      slots: {creative: false}
      blanks: {report: {label: Which report, span: [1, reports]}}
      each: creative_reports
      main: false
    lines:
      made.creative?: Make {kills} creative?
      made.plain?: Make {kills} plain, with no cards?
      made.creative:
        level: normal
        topic: count
        say: I've made {kills} creative. Still {count}.
      made.plain:
        topic: count
        say: I've made {kills} plain. Still {count}.
      already.creative: I already have {kills} as creative.
      already.plain: I already have {kills} as plain.
      undone.mark: the change to that kill
    own_words:
    - as: creative
      plain: ["kill {n} was creative"]
      said: |
        <which_kill> (was|was actually|counts as|should be|should count as|should have been|was really|is) (creative|a creative one|a creative kill|with <weapon>|<weapon>|a stabbing)
        [<can_you>] (make|mark|count|upgrade|change|switch|log|flag) <which_kill> [as|to|down as|into] (creative|a creative one|a creative kill)
        <which_kill> (wasn't|was not) (a gun|with a gun|a shooting)
        kill {n} was creative
        the {nth} kill was creative
        mark kill {n} as creative
        make the {nth} one creative
        kill {n} wasn't a gun
        the {nth} death was a stabbing
        no gun in kill {n}
        change kill number {n} to creative
        death {n} should be creative
        the {nth} kill was with a knife
        upgrade kill {n} to creative
        count the {nth} as a creative kill
        victim {n} was strangled not shot
        flag death number {n} as creative
        the {nth} guy was actually drowned
        kill {n} deserves a card it was creative
        switch the {nth} kill to creative
        kill {n} was done with a sword
        there was no firearm in the {nth} kill
        please log kill {n} as creative
        the {nth} victim wasn't shot
        number {n} was a creative one
        relabel the {nth} death creative
        kill {n} was an explosion so it's creative
        I forgot to say kill {n} was creative
        the {nth} one was bare hands
        put kill {n} down as creative
        reclassify death {n} as creative
        the {nth} kill counts as creative
        kill {n} was poison actually
        could you tag the {nth} body as creative
        kill {n} didn't involve a gun
        the {nth} kill ought to be creative
        he used an axe for kill {n}
        set kill {n} to creative
        the {nth} bloke was run over so make it creative
        kill {n} was a fall not a bullet
        we missed that the {nth} was creative
        record body number {n} as a creative death
        kill {n} qualifies as creative
        nobody fired in the {nth} kill so it's creative
        turn kill {n} into a creative one
        the {nth} death was gunless
        treat kill {n} as creative
        reckon the {nth} kill was creative mate
        death {n} was creative
        number {n} was creative
        make kill {n} creative
        mark kill {n} creative
        kill {n} is creative
        change kill {n} to creative
        upgrade kill {n}
        flag death {n} as creative
        make number {n} creative
        the {nth} one was creative
        the {nth} death was a creative one
        make the {nth} kill creative
        mark the {nth} death as creative
        switch the {nth} one to creative
        the {nth} victim counts as creative
        the {nth} kill should've been creative
        upgrade the {nth} death to creative
        count the {nth} body as creative
        kill {n} was a knife
        kill {n} was a stabbing
        death {n} was an explosion
        number {n} was strangled
        victim {n} was poisoned
        kill {n} was with a sword
        kill {n} had no gun
        number {n} wasn't shot
        the {nth} guy drowned he wasn't shot
        the {nth} kill was done bare handed
        please mark kill number {n} as a creative kill
        can you make death number {n} creative
        could you change the {nth} kill to a creative one
        I'd like victim {n} recorded as creative
        reclassify kill {n} as creative
        go back and tag kill {n} creative
        turn kill {n} into a creative kill
        log number {n} as creative instead
        he used an axe so kill {n} was creative
        it was a grenade so make kill {n} creative
        she was run over so death {n} is creative
        that was a crossbow so mark number {n} creative
        he fell off the bridge so the {nth} one is creative
        we rewound and kill {n} was a machete
        no bullets involved so kill {n} counts as creative
        the tiger ate him so change kill {n} to creative
        it was the fire that did it so upgrade death {n}
        the guard was garrotted so the {nth} kill is creative
        kill {n} was creative he used a corkscrew
        make kill {n} creative she was hanged
        death {n} is creative he got electrocuted
        mark the {nth} creative it was a chainsaw
        number {n} should be creative he was crushed
        kill {n} deserves creative it was a harpoon
        the {nth} one was creative it was a car crash
        change death {n} to creative he was beheaded
        kill {n} counts as creative that was a crowbar
        make victim {n} creative he got hit by a train
        we forgot to say kill {n} was creative
        you've got kill {n} as normal but it was creative
        kill {n} wasn't plain it was creative
        kill {n} wasn't a regular one
        kill {n} was stabbed not shot
        the {nth} death didn't involve a gun
        there was no firearm in kill {n}
        we're owed cards for kill {n} it was creative
        come to think of it kill {n} was creative
        remember kill {n} that was a creative one
        pls make kill {n} creative
        u missed that number {n} was creative
        the kill number {n} is creative one
        technically the {nth} fatality qualifies as creative
        I think the {nth} poor man was a creative one dear
        oi kill {n} was well creative
        kill {n} creative pls
        creative for kill {n}
        btw death {n} was creative
        sorry kill {n} ought to be creative
        {who:aside} says kill {n} was creative
        {who:aside} spotted a knife in kill {n} so make it creative
        kill {n} was an arrow through the {part:aside}
        kill {n} from {time:aside} ago was creative
        kill {n} was creative not kill {n:aside}
        give kill {n} the creative bonus
        add the creative mark to kill {n}
        kill {n} needs to be creative
        the guy in kill {n} was blown up not shot
        promote the {nth} kill to creative
        actually number {n} was a creative kill
        body {n} was a creative death
        the {nth} henchman was killed without a gun
        kill {n} died from a punch not a pistol
        the {nth} was creative
        victim number {n} was suffocated so it's creative
        we all agree kill {n} is creative
        before we go on mark death {n} creative
        correct kill {n} to creative
        kill number {n} belongs with the creative ones
        the {nth} one was a knife mark it creative
        the very {nth} kill should count as creative
        kill {n} was with a sword so it's creative
        the {nth} one was a knife so mark it creative
        {nth} kill should've gone down as creative
        the {nth} was done with an axe make it creative
    - as: plain
      plain: ["kill {n} wasn't creative"]
      negative: true
      said: |
        <which_kill> <was_plain>
        [<can_you>] (make|change|switch|downgrade|mark|count) <which_kill> [to|back to|as] <plain>
        kill {n} wasn't creative
        the {nth} kill was not creative
        kill {n} was a gun
        mark kill {n} as normal
        make the {nth} one a regular kill
        the {nth} death was a shooting
        change kill number {n} to ordinary
        death {n} shouldn't be creative
        victim {n} was shot not stabbed
        downgrade kill {n} to plain
        the {nth} kill was with a pistol
        take the creative off kill {n}
        unmark the {nth} kill as creative
        kill {n} was just a bullet
        nothing creative about the {nth} kill
        switch death {n} to a gun kill
        the {nth} guy was actually shot
        kill {n} isn't creative
        count the {nth} as a standard kill
        he used a rifle for kill {n}
        number {n} was a plain old shooting
        please log kill {n} as not creative
        the {nth} one was a shotgun
        remove the creative tag from kill {n}
        kill {n} doesn't count as creative
        reclassify the {nth} death as normal
        there was a gun in kill {n}
        put kill {n} down as regular
        the {nth} kill was gunfire after all
        kill {n} was a sniper so not creative
        I was wrong to call kill {n} creative
        set the {nth} kill to non creative
        death number {n} was a revolver
        the {nth} victim died of a gunshot
        could you make kill {n} uncreative
        kill {n} was bog standard
        keep kill {n} but it's not creative
        the {nth} was never creative
        kill {n} involved a firearm
        turn the {nth} kill back into a normal one
        treat kill {n} as an ordinary death
        the {nth} bloke got machine gunned so not creative
        kill {n} doesn't qualify as creative
        relabel body {n} as a gun death
        nah the {nth} kill was a handgun
        death {n} was not creative
        number {n} wasn't creative
        kill {n} not creative
        make kill {n} normal
        make kill {n} plain
        mark kill {n} regular
        downgrade kill {n}
        kill {n} was ordinary
        the {nth} kill wasn't creative
        the {nth} one isn't creative
        the {nth} death was a normal one
        make the {nth} kill plain
        change the {nth} death to regular
        the {nth} victim was just shot
        the {nth} kill was a gun
        the {nth} one shouldn't be creative
        downgrade the {nth} death
        switch the {nth} kill to normal
        kill {n} was a shooting
        death {n} was a bullet
        number {n} got shot
        victim {n} was gunned down
        kill {n} was a pistol
        kill {n} was with a rifle
        kill {n} was just gunfire
        body {n} was shot not drowned
        kill {n} was a gunshot not a knife
        please mark kill number {n} as not creative
        can you make death {n} a normal kill
        could you change kill {n} back to plain
        put kill {n} down as an ordinary one
        remove the creative tag from death {n}
        unmark kill {n} as creative
        reclassify the {nth} kill as a standard shooting
        set kill {n} to regular
        don't count kill {n} as creative
        he used a shotgun so kill {n} wasn't creative
        it was a sniper so make number {n} normal
        we rewound and kill {n} was a revolver
        she was shot before she fell so death {n} is plain
        a machine gun is a gun so kill {n} isn't creative
        the cop opened fire so the {nth} one is regular
        there was a bullet hole so downgrade kill {n}
        turns out it was a handgun so kill {n} is ordinary
        he had a silencer so change kill {n} to a gun kill
        no cards for kill {n} it was a gun
        kill {n} wasn't creative he just shot him
        make kill {n} plain it was an uzi
        death {n} is normal the guard was shot
        number {n} isn't creative she pulled a pistol
        the {nth} wasn't creative it was a drive by
        kill {n} still counts but not as creative
        kill {n} is dead alright but it wasn't creative
        leave death {n} on the list but make it normal
        you've got kill {n} as creative but it was a gun
        kill {n} should never have been creative
        pls make kill {n} normal
        kill {n} ain't creative
        u got kill {n} wrong it was a gun
        the kill number {n} is no creative
        strictly speaking the {nth} fatality involved a firearm
        the {nth} chap was only shot dear
        nothing creative about kill {n}
        sorry kill {n} should've been regular
        my mistake number {n} was a plain one
        {who:aside} says kill {n} was a gun
        {who:aside} was wrong about kill {n} being creative
        kill {n} was a bullet in the {part:aside}
        kill {n} from {time:aside} ago wasn't creative
        kill {n:aside} is fine but kill {n} wasn't creative
        kill {n} doesn't deserve the creative bonus
        demote death {n} to a regular kill
        go back and make victim {n} a gun death
        kill {n} was uncreative
        actually death number {n} was a regular kill
        remember kill {n} that was only a gun
        we all agree kill {n} isn't creative
        correct kill {n} to non creative
        the guy in kill {n} died of a gunshot
        the {nth} henchman was shot not blown up
        count number {n} as a normal death
        kill {n} normal please
        no creative on kill {n}
        turn kill {n} into an ordinary kill
        number {n} was actually a gunshot
        {n} was a regular shooting after all
        on reflection the {nth} death was by firearm
        {n} was a gunshot after all
        ({many}|<which_kill>) was (a gunshot|by gun|by firearm|a regular shooting|a bullet|shot|done with <gun>) [after all|actually]
    - as: plain.last
      plain: [the last creative kill wasn't creative, "make creative kill number {n} plain"]
      negative: true
      said: |
        <creative_kill> <was_plain>
        [<can_you>] (make|change|switch|downgrade|mark|count) <creative_kill> [to|back to|as] <plain>
        the last creative kill wasn't creative
        that creative kill was actually a gun
        make the last creative kill normal
        the latest creative one was a shooting
        downgrade the last creative kill
        change the previous creative kill to regular
        our last creative death was really a bullet
        the most recent creative kill isn't creative
        mark the last creative one as ordinary
        the creative kill was just a pistol
        turn that creative kill into a plain one
        the last creative victim was shot after all
        switch the latest creative death to a gun kill
        unmark the last creative kill
        keep the last creative kill but as a normal death
        I was wrong the creative one was gunfire
        the previous creative shouldn't be creative
        please reclassify the last creative kill as standard
        that creative kill from earlier was a rifle
        nothing creative about the last creative one
        the last creative one was a gun
        last creative kill was normal
        make the last creative kill plain
        downgrade the creative kill
        the latest creative death was a shooting
        the previous creative kill wasn't really creative
        change the last creative one to regular
        the most recent creative kill should be ordinary
        last creative was a gun
        the creative kill earlier was actually a gunshot
        that creative one from before was just a pistol
        the guy in the last creative kill was shot
        our last creative victim died from a bullet
        the earlier creative death was only a sniper
        the one we called creative a while back was a gun
        the last one we marked creative wasn't
        the creative kill before these was a normal one
        that earlier creative kill isn't creative after all
        the last creative kill doesn't qualify as creative
        please mark the last creative kill as normal
        can you turn the latest creative kill into a regular one
        take the creative tag off the last creative kill
        keep the last creative death but make it plain
        reclassify the most recent creative kill as a shooting
        switch the previous creative one back to ordinary
        demote the last creative death
        count the last creative kill as a gun kill
        put the last creative one down as standard
        make creative kill number {n} plain
        creative kill number {n} was a gun
        the {nth} creative kill wasn't creative
        downgrade the {nth} creative kill
        change the {nth} creative death to normal
        the {nth} creative one was just a shooting
        creative death number {n} should be regular
        the {nth} creative victim was shot not stabbed
        mark creative kill number {n} as ordinary
        we rewound and the {nth} creative kill was a rifle
        he was shot before he fell so the last creative kill is plain
        it was a shotgun so downgrade the last creative one
        they found a bullet so the last creative death is normal
        the last creative kill was a revolver not a knife
        the last creative kill still died but it was by gun
        no cards for the last creative kill it was gunfire
        sorry the last creative one should've been a regular kill
        on reflection the latest creative kill involved a firearm
        my bad the previous creative was a machine gun
        turns out our last creative kill was a handgun
        pls make last creative normal
        last creative one ain't creative
        the last creative is not creative it was with gun
        u should change the last creative kill to plain
        {who:aside} says the last creative kill was a gun
        the last creative kill was a bullet to the {part:aside}
        the creative kill {time:aside} ago was really a shooting
        nothing creative about the last creative kill he got shot
        last creative kill to regular
        go back to the last creative kill and make it ordinary
        the creative one was really done with a pistol
        that creative one earlier was just a normal shooting

  strike:
    sentences:
    - say: strike kill {number}
      odds: 0.2
      hear: (strike|remove|cancel) <a_kill>
    - say: strike report {report}
      odds: 0.02
      hear: strike <an_entry>
    buttons:
    - title: Strike it
      blanks: {report: {label: Which report, span: [1, reports]}}
      each: reports
      main: false
    lines:
      struck:
        topic: count
        say: I've struck {kills}, to make {count}.
      struck?: Strike {kills}, to make {count}?
      undone.strike: striking it off
      undone.strike.number: striking kill {number}
    own_words:
    - plain: ["strike kill {n}"]
      way: down
      said: |
        [<can_you>] (<remove>|undo|forget|ignore|don't count) <which_kill> [from <count>|from the list|from the record]
        [<can_you>] (take|knock|strike|cross|rub|scratch|wipe) <which_kill> (off|out|away|back|off <count>|off the list)
        <which_kill> (didn't count|doesn't count|shouldn't count|was a mistake|didn't happen|never happened|wasn't a kill|wasn't real|wasn't dead|survived|is alive|was wrong|got back up|has to go) [<remove> it|take it off]
        strike kill {n}
        delete the {nth} kill
        remove kill number {n}
        cancel death {n}
        scratch the {nth} death
        kill {n} didn't happen
        the {nth} kill doesn't count
        take kill {n} off the list
        erase body number {n}
        get rid of the {nth} one
        victim {n} survived
        the {nth} guy is still alive
        void kill {n}
        scrub the {nth} kill please
        drop kill number {n}
        cross out death number {n}
        wipe kill {n} from the record
        kill {n} was a mistake
        the {nth} death was a duplicate
        bin the {nth} kill
        throw out kill {n}
        disallow the {nth} kill
        forget about kill {n}
        ignore the {nth} death
        kill {n} got back up
        undo kill number {n}
        could you remove the {nth} body
        take out entry {n}
        number {n} wasn't really dead
        the {nth} victim only fainted so delete it
        nix kill {n}
        scrap death {n}
        ditch the {nth} kill mate
        don't count kill {n}
        discard the {nth} death
        kill {n} shouldn't be there
        the {nth} kill was just a dream
        retract kill {n}
        I withdraw the {nth} kill
        annul death number {n}
        rub out the {nth} entry
        lose kill {n} he's walking about
        kill {n} needs deleting
        the {nth} one lived so strike it
        we logged kill {n} by accident
        please omit the {nth} death
        pull kill {n} from the log
        take back the {nth} kill
        kill {n} was a false alarm
        the {nth} corpse just woke up
        clear kill number {n}
        knock the {nth} kill off
        exclude death {n} from the tally
        toss kill {n} it was a robot
        the {nth} death was faked so remove it
        kill {n} has to go
        we all agree kill {n} is out
        rule out the {nth} kill
        unlog kill {n}
        nobody died at kill {n}
        the {nth} kill never happened
        chuck out body number {n}
        would you ever scratch kill {n}
        strike off the {nth} casualty
        death {n} was counted twice delete it
        axe the {nth} kill
        disregard kill number {n}
        go back and erase the {nth} death
        kill {n} is invalid take it away
        expunge the {nth} kill
        remove kill {n}
        delete kill {n}
        cancel kill {n}
        scratch kill {n}
        erase kill {n}
        undo kill {n}
        drop kill {n}
        scrap kill {n}
        strike death {n}
        remove death number {n}
        delete number {n}
        strike number {n}
        forget kill {n}
        ignore death {n}
        bin kill {n}
        lose kill number {n}
        uncount death {n}
        strike the {nth} kill
        remove the {nth} death
        delete the {nth} one
        cancel the {nth} kill
        scratch the {nth} body
        erase the {nth} victim
        drop the {nth} death
        forget the {nth} kill
        undo the {nth} death
        scrub the {nth} one
        take kill {n} off
        take off kill number {n}
        take out death {n}
        take away the {nth} kill
        take back kill {n}
        cross out kill {n}
        cross off number {n}
        get rid of kill {n}
        get rid of the {nth} death
        kill {n} doesn't count
        kill {n} survived
        kill {n} is alive
        number {n} lived
        number {n} isn't dead
        victim {n} got up
        death {n} was fake
        kill {n} was wrong
        body {n} is breathing
        the {nth} guy survived
        the {nth} one didn't die
        the {nth} victim is still alive
        the {nth} death never happened
        the {nth} kill shouldn't count
        the {nth} man got back up
        the {nth} person we counted is fine
        the {nth} body was a dummy
        the {nth} kill was a false alarm
        the {nth} one wasn't a real death
        don't count the {nth} one
        we shouldn't have counted kill {n}
        kill {n} should be removed
        kill number {n} needs to go
        death {n} has to come off
        kill {n} wasn't a kill at all
        kill {n} was called by accident
        number {n} was never dead
        death number {n} is an error
        kill {n} was a duplicate
        kill {n} was a double count
        the {nth} kill was one we already had
        kill {n} is the same guy as before remove it
        death {n} was counted already so delete it
        kill {n} is a repeat of kill {n:aside}
        keep kill {n:aside} but strike kill {n}
        remove kill {n} not kill {n:aside}
        the {nth} entry is a duplicate
        number {n} got logged by mistake
        please strike kill {n} from the record
        can you remove kill number {n}
        could you delete the {nth} death please
        would you take number {n} off the list
        I'd like death {n} struck off
        kindly expunge the {nth} fatality
        let's wipe kill {n} from the log
        we need to cancel death number {n}
        pls delete kill {n}
        can u get rid of number {n}
        take the {nth} kill off the count
        remove victim {n} from the tally
        knock kill {n} off the board
        rub out the {nth} one dear
        disregard the {nth} casualty
        I retract kill number {n}
        please to remove the death number {n}
        the kill {n} is not true delete it
        put a line through death {n}
        chuck out corpse number {n}
        he had a vest on so strike kill {n}
        she's back so remove death {n}
        the cop lived delete kill {n}
        it was a dream so cancel kill {n}
        the boss faked it take off kill {n}
        that was a robot so scrap number {n}
        he woke up in hospital remove the {nth} kill
        the driver jumped out so lose kill {n}
        plot twist the brother's alive strike death {n}
        we rewound and nobody died so erase kill {n}
        strike kill {n} he's walking about
        remove kill {n} she only fainted
        delete death {n} it was a horse
        scratch number {n} I misspoke
        cancel kill {n} the guard was only knocked out
        take off the {nth} one he was playing dead
        drop kill {n} it was just a flashback
        void death {n} they were blanks
        bin the {nth} kill the pilot ejected
        get rid of number {n} the sniper missed
        remember kill {n} well he's alive
        the guy from kill {n} just showed up again
        the woman from death {n} pulled through
        turns out victim number {n} made it
        looks like the {nth} guy was only wounded
        the henchman we had as number {n} survived
        whoever was kill {n} isn't dead after all
        our {nth} corpse just sat up
        kill {n} came back to life lol
        the soldier at number {n} got rescued
        {who:aside} made up kill {n} so delete it
        {who:aside} called kill {n} too soon take it off
        {who:aside} wants kill {n} removed
        kill {n} was only shot in the {part:aside} and lived
        strike kill {n} from {time:aside} ago
        sorry my fault remove kill {n}
        oops kill {n} was me sneezing
        you misheard us on kill {n} nobody died
        I was ordering pizza so kill {n} isn't real
        we all agree kill {n} comes off
        go back and delete kill {n}
        go into the list and remove the {nth} death
        about kill {n} take it out
        as for death {n} scrap it
        number {n} on the list can go
        kill {n} off the list
        kill {n} out
        kill {n} remove it
        death {n} no longer counts
        the {nth} kill is void
        no need to vote just strike kill {n}
        we checked and kill {n} is alive
        before I forget take off death number {n}
        while it's paused remove the {nth} kill
        hang on delete victim {n}
        yeah nah ditch kill {n}
        oi ref scrub number {n}
        gonna have to lose the {nth} death
        strike out the {nth} killing
        annul kill number {n}
        the {nth} guy that got shot is alive
        the {nth} bloke was faking it
        the {nth} dude ain't dead
        the {nth} lady survived the crash
        kill {n} was a mannequin so it's no death
        death {n} was a hallucination remove it
        kill {n} was only a stun gun he's fine
        number {n} was arrested not killed
        kill {n} got revived by the medic
        clear kill {n} completely
        turns out number {n} survived
        scrap the {nth} death it was a dream
        the {nth} guy is alive remove him
        get rid of death number {n}
        the {nth} guy survived scrub him
        the {nth} death was only a dream delete it
        cross out number {n}
        the {nth} is alive rub him out of the list
        delete death no {n}
        scratch the {nth} death he came back
    - as: last
      plain: [strike the last kill]
      way: down
      said: |
        [<can_you>] (<remove>|forget|ignore|don't count) <last_kill> [from <count>]
        [<can_you>] (take|knock|strike|cross|rub|scratch|wipe) <last_kill> (off|out|away|back|off <count>|off the list)
        <last_kill> (didn't count|doesn't count|shouldn't count|was a mistake|didn't happen|wasn't real|wasn't dead|was wrong) [<remove> it|take it off]
        strike the last kill
        delete the latest death
        remove that last body
        cancel the most recent kill
        scratch that kill
        the last death doesn't count
        take back the previous kill
        erase the kill I just called
        get rid of the last death
        that last kill didn't happen
        void the latest kill
        scrub that death please
        forget the last body
        drop the newest kill
        bin that last kill
        wipe the previous death
        cross out the last kill
        ignore that last death he's alive
        the last kill was a mistake
        don't count that last body
        throw out the most recent death
        could you remove the kill you just logged
        nix the last kill
        scrap the latest body
        take the last kill off the list
        disregard the previous kill
        the last body got up so delete it
        retract my last kill
        ditch that death mate
        the latest kill was a false alarm
        lose the last death she survived
        discard the kill from just now
        undo the most recent death
        that last kill shouldn't be there
        rub out the last body
        I withdraw that kill
        clear the final kill on the list
        disallow the last death
        pull that last kill it was a duplicate
        the death we just added needs to go
        remove the last kill
        delete the last death
        cancel the last kill
        scratch the last death
        erase the latest kill
        drop the last body
        undo the last kill
        forget the last death
        strike that kill
        remove that death
        delete that kill
        cancel that death
        take that kill back
        last kill off
        bin the last kill
        scrap the latest death
        void the previous kill
        lose the last victim
        uncount the last guy
        that last guy got back up don't count him
        the last guy survived
        last guy's alive
        that last one lived
        the last one isn't dead
        that last guy didn't die
        the last kill didn't happen
        last kill doesn't count
        the last death was fake
        the last victim is still breathing
        don't count him
        don't count her she's alive
        don't count that last guy
        don't count the last death
        that guy's not dead
        he got back up
        wait he's still alive
        oh she's not dead after all
        nope he survived that
        he's getting up scratch him
        take the last kill off
        take off the most recent death
        take that last guy off the list
        please remove the most recent kill
        can you delete the kill we just called
        get rid of the latest body
        cross out the last death
        wipe the newest kill from the log
        could you strike the final victim please
        pls remove last kill
        the guy we just counted is moving
        the woman we just counted woke up
        the man I just called is only wounded
        that last guard was just knocked out
        the last henchman was playing dead
        that last cop had a vest on don't count him
        the one who just fell is climbing back up
        the last soldier crawled away alive
        that last lady only fainted
        the latest victim pulled through
        I spoke too soon remove that last kill
        my mistake strike the last death
        sorry that last kill wasn't real
        oops cancel that last body
        false alarm on the last kill
        I take back that last death
        never mind that last kill he's fine
        ignore the last death I got excited
        we shouldn't have counted that last man
        the most recent kill was a mistake
        only remove the very last kill
        just the last guy comes off
        the others are dead but the last one isn't
        keep the rest and strike the last death
        the final guy in that bunch survived
        take off just the latest victim
        of those the last man lived
        leave the others but lose that last body
        the very last one shouldn't be on the list
        strike the single most recent death
        {who:aside} jumped the gun so delete the last kill
        {who:aside} says that last guy is alive take him off
        that last guy only got it in the {part:aside} don't count him
        the last one was hit in the {part:aside} and he's up again
        remove the last kill from {time:aside} ago
        that last one was a dummy so strike it
        the last death was a dream take it off
        it was a robot so scrap that last kill
        the driver bailed out so cancel the last death
        the bullet missed so erase that kill
        that last dude ain't dead lol
        last bloke's fine take him off
        the last man he is not died please remove
        kindly disregard the most recent fatality
        I retract the latest kill
        rub out that last poor fellow dear he's alive
        yeah nah ditch the last kill
        u can delete that last death
        gonna need that last kill gone
        the previous death should come off the record
        scratch that last guy he's talking
        take her off the list she just woke up
        strike him he's still fighting
        remove that one he just coughed
        the last kill was a duplicate delete it
        that last corpse just sat up
        the villain we just counted is up and about
        that wasn't a death he's walking away
        that last one wasn't a kill at all
        the last person didn't actually die
        that last guy just got back up don't count him
        just take the very last body off
        that latest death didn't happen erase it
        only the very last guy lived cross him off
    - as: creative
      plain: [strike the last creative kill, "strike creative kill number {n}"]
      way: down
      said: |
        [<can_you>] (<remove>|undo|forget|don't count) <creative_kill>
        [<can_you>] (take|knock|strike|cross|scratch) <creative_kill> (off|out|back|off <count>)
        <creative_kill> (didn't count|doesn't count|was a mistake|didn't happen|wasn't a death|survived) [<remove> it]
        <remove> (a|one) creative kill
        strike the last creative kill
        delete the latest creative kill
        remove that creative kill
        cancel the most recent creative death
        scratch the creative one
        the last creative kill didn't happen
        take back the creative kill
        erase the previous creative kill
        get rid of that creative death
        void the last creative
        scrub the creative kill he survived
        forget that last creative one
        drop the newest creative kill
        bin the creative kill
        wipe the latest creative death
        cross out our last creative kill
        the creative kill guy is alive so remove it
        throw out the last creative kill
        could you delete the creative kill I just called
        nix that creative kill
        scrap the previous creative one
        take the last creative kill off the list
        disregard the latest creative death nobody died
        retract my creative kill
        ditch the last creative mate
        the creative kill was a false alarm
        lose the last creative kill she got up
        discard the recent creative kill
        undo the last creative death
        rub out the creative one please
        I withdraw that creative kill
        delete the last kill without a gun
        remove the latest non gun death
        the last creative victim lived
        strike the last stabbing he's not dead
        remove the last creative kill
        delete the creative kill
        cancel the creative kill
        scratch that creative kill
        erase the last creative death
        undo the creative kill
        drop the latest creative one
        bin the creative one
        remove a creative kill
        take off the creative kill
        take back that creative death
        get rid of the last creative one
        lose the most recent creative kill
        scrap the previous creative kill
        void that creative death
        forget the creative kill altogether
        cross out the last creative kill
        wipe the creative death off the list
        minus the creative kill
        the creative kill didn't happen
        the creative kill guy survived
        the last creative victim is alive
        that creative death was fake
        the creative one got back up
        nobody died in that creative kill
        the last creative kill wasn't a death at all
        the woman from the creative kill lived
        our creative victim is still breathing
        strike creative kill number {n}
        remove creative kill number {n}
        delete the {nth} creative kill
        cancel the {nth} creative death
        take off creative death number {n}
        the {nth} creative kill never happened
        the {nth} creative victim survived
        get rid of the {nth} creative one
        creative kill number {n} is alive so scratch it
        please erase the {nth} creative kill from the log
        he survived the fall so remove the creative kill
        the stabbed guy lived strike the creative one
        she didn't drown after all delete the creative death
        the poison didn't work so cancel that creative kill
        he walked out of the explosion take off the creative kill
        the shark spat him out so lose the creative one
        he was only choked unconscious scrap the creative kill
        it was a dream so erase the last creative death
        the crushed guy was a dummy remove that creative kill
        they cut the rope in time so strike the creative death
        remove the creative kill he's fine
        delete the last creative one she woke up
        strike that creative death the knife missed
        take the creative kill off the count he landed in the pool
        cancel the last creative kill the driver jumped out
        scratch the creative kill we'd already counted him
        drop the creative death it was a robot
        bin that creative kill he's only in hospital
        take away the creative one the arrow hit his armour
        don't count the creative kill he's not dead
        can you remove the most recent creative kill
        please strike the latest creative death from the record
        could we delete that creative kill entirely
        I retract my creative kill nobody died
        kindly expunge the last creative fatality
        pls delete last creative
        u need to take that creative kill off
        the creative dead man is not dead please remove
        we counted the creative kill twice so remove one
        the last creative kill has to come off the total
        {who:aside} made up that creative kill delete it
        {who:aside} called the creative kill too early and he lived
        the creative kill only lost his {part:aside} so take him off
        strike the creative kill from {time:aside} ago
        oops no death there remove the creative kill
        sorry my bad ditch the last creative one
        that creative kill from earlier just turned up alive
        keep the shootings but delete the creative death
        throw out the last non gun kill
        remove the last kill that was creative
        the creative one didn't actually die take him off
        delete the creative kill he survived
        the creative one is alive after all remove him
        the creative death never happened take it out
    - as: report
      plain: [strike the last report, "strike report {n}"]
      way: down
      said: |
        [<can_you>] <remove> (the|that) [whole] (last|latest|previous) (report|batch|lot|batch of kills|set of kills)
        [<can_you>] <remove> (report [number] {n}|the {nth} report)
        strike the last report
        delete that whole batch
        remove all the kills I just called
        cancel the entire last report
        scratch that whole lot
        take back all of those deaths
        erase the latest batch of kills
        get rid of that last bunch
        void the previous report
        scrub the last group of deaths
        none of those kills happened
        forget that entire set of kills
        bin the last lot of bodies
        wipe everything I just reported
        throw out the most recent report
        drop the last batch they all survived
        scrap every death in that report
        could you delete the whole last entry
        ditch all those kills from just now
        retract my last report in full
        discard that group of kills
        that whole shootout was a dream remove it all
        cross out the latest set of bodies
        disregard the last batch completely
        take off every kill we just added
        remove the last report
        delete the last batch
        cancel that batch
        scratch that whole report
        undo that whole batch
        erase the latest report
        drop the last lot
        bin that whole bunch
        scrap all those kills
        remove all of those deaths
        take all those kills off
        take that whole group off
        get rid of the last batch of kills
        wipe the whole last entry
        cancel all the kills I just called
        delete every death we just reported
        strike that entire shootout
        forget that last set of deaths
        throw out the latest bunch of bodies
        none of them died
        none of those kills count
        they all survived
        all those guys got back up
        that whole lot are alive
        not one of those people is dead
        don't count any of those
        nobody in that last batch died
        every one of them lived take them off
        the whole last group was faking
        it was a dream so remove that whole batch
        that massacre was imaginary strike all of it
        they were all blanks cancel the lot of those kills
        the bus was empty so take all of those off
        it was a drill delete all those deaths
        they were all robots scratch the entire batch
        we'd already counted that scene so remove the last report
        that was a replay so lose all those kills
        the whole squad had vests on take them all back off
        the gas only put them to sleep so strike the whole bunch
        please strike the most recent report in full
        can you delete that entire last batch
        could you take back all the deaths from that call
        I retract the whole of my last report
        kindly disregard the previous batch of casualties
        pls remove that whole lot
        u can wipe all the ones I just said
        all these last dead are mistake please remove all
        the last report was wrong take it all out
        not just one remove the whole batch
        strike report {n}
        delete report number {n}
        remove the {nth} report
        cancel the {nth} batch
        take off everything in report {n}
        report {n} never happened
        scrap batch number {n}
        {who:aside} made that whole batch up delete it
        remove all the kills {who:aside} just called
        strike all {n:aside} of those kills
        void that last round of kills
        clear the last group of deaths
        cross out everyone from that explosion just now
        that whole gunfight doesn't count
        take the last pile of bodies back off
        oops that entire batch was a mistake
        sorry ignore all of those deaths
        ditch that last wave they're all getting up
        lose the whole crowd we just added
        last batch off
        none of those {n:aside} died scrap the lot
        wipe that whole last batch
        forget all {n:aside} of those it was a flashback
        bin that whole last batch
        (none of those|not one of them|none of that lot) (died|counted|were real) [scrap the lot|take them all off|strike them]
        (forget|scrap|remove|strike) (all of those|that whole lot|those {n:aside}|all {n:aside} of those)
        (those|those {n:aside}) (were|were all) (fake|holograms|a dream|dummies) [so] take them all off

  # After `shift`, so that in the intermission "minus three" moves a token.
  remove_kills:
    sentences:
    - say: remove {count:#kill}
      odds: 0.2
      hear: |
        (remove|subtract|minus) {deaths:count} [kill[s]]
        take {deaths:count} [kill[s]] off [the count]
        {deaths:count} (less|fewer) kill[s]
        {deaths:count} kill[s] (less|fewer)
    - slots: {count: 1}
      odds: 0.2
      hear: |
        remove a kill
        take a kill off
    buttons:
    - {slots: {count: 1}, each: the_last_report, main: false}
    lines:
      count.lowered?: Take {deaths} off, to make {count}?
      count.lowered:
        topic: count
        say: "{deaths} off, to make {count}."
      too_few_kills: I can't take {deaths} off. The count is {count}.
      undone.remove_kills: taking {count} off
    own_words:
    - plain: [remove a kill, "remove {n} kills"]
      way: down
      said: |
        [<can_you>] <remove> (a|one|one more|another) <death> [from <count>|off <count>]
        [<can_you>] <remove> {n} [<deaths>] [from <count>|off <count>]
        [<can_you>] (take|knock|strike|cross|rub|shave|wipe|scratch|chop) ({n} [<deaths>]|a <death>|one more|another|another one|{n} more) (off|off <count>|away|back|out|back off)
        [<can_you>] (lower|reduce|decrease|drop|cut) (<count>|it|the kills) by {n}
        [<can_you>] (put|take|bring|knock|turn|move) <count> (down|back) [by] {n}
        {n} (less|fewer) [<death>|<deaths>] [on <count>]
        {n} [<death>|<deaths>] (less|fewer|off|too many|off <count>)
        (minus|less|down by|count minus|count down by|kills minus) {n} [<deaths>]
        (<count> is|you're|we're|that's|you counted|we counted|you've got) {n} (too high|too many|over)
        (<count>|it) (should be|needs to be|is meant to be) {n} (lower|less|fewer)
        (he's not dead|he's alive|he got up|she survived|he's still moving|he was faking|he didn't die|that went in twice|we counted him twice|he wasn't dead|false alarm) [after all] [so] (take one off|remove one|minus one|knock one off|one less|take a kill off|remove a kill|take him off|remove him|subtract one|take him off the count)
        <remove> the last {many} [<deaths>]
        (take|knock|strike) the last {many} [<deaths>] off
        one too many
        take {n} off
        he got back up so knock one off
        subtract {n} from the count
        minus {n}
        deduct a kill please
        we overcounted by {n}
        knock {n} off the tally
        lose one
        drop the count by {n}
        that's {n} too many
        lower the body count by {n}
        reduce the total by one
        take away {n} deaths
        one less kill
        {n} fewer bodies
        she's still breathing take one off
        remove {n} from the score
        bring the toll down by {n}
        decrease the kills by {n}
        you're over by {n}
        the count is {n} too high
        shave {n} off the total
        dock a kill
        scrub {n} of those deaths
        he was only wounded so minus one
        we double counted so drop one
        could you take a body off
        kindly deduct {n} kills
        chop {n} off the count mate
        ah sure take one away he's grand
        back the count off by {n}
        roll the tally back by {n}
        they survived so remove {n}
        it was a dream so subtract {n}
        he had a vest on take a kill back
        cancel {n} kills
        delete {n} deaths
        erase a death from the tally
        wipe {n} off the board
        get rid of {n} bodies
        we've got {n} more than we should
        I counted a guy twice knock it down one
        trim the count by {n}
        cut {n} from the death toll
        she was faking so one fewer
        he's just unconscious remove a kill
        take back {n} kills
        {n} of them lived so take them off
        count down by one
        kills minus {n}
        negative one kill
        less {n} on the body count
        the tally needs to drop by {n}
        you logged {n} too many
        we went over by one
        I called too many so lose {n}
        decrement the count
        nudge the total down one
        bump the kills down by {n}
        robots don't count so take off {n}
        those were dummies deduct {n}
        the dog made it so one off
        would you mind removing a death
        can we subtract just one
        take {n} off the count they were only stunned
        the villain's alive after all minus a kill
        uncount one
        discount {n} of the deaths
        ditch {n} kills
        bin one of the kills
        scratch {n} off the tally
        strike {n} deaths from the total
        we're {n} over on the body count
        our total is high by {n}
        there's an extra kill in there take it out
        {n} surplus bodies need removing
        we both shouted so take one off
        that was a flashback so knock off {n}
        he woke up in hospital so one less
        they revived her drop a kill
        the guard's moving so deduct one
        oops remove {n}
        whoops {n} too many deaths
        sorry take one back off
        hey ref subtract a body
        go ahead and pull {n} off the count
        y'all overshot so take away {n}
        reckon we should drop {n} kills
        yeah nah he's fine knock one off
        take a wee one off the total
        would you ever take {n} off the tally
        lop {n} off
        slash the count by {n}
        wind the counter back {n}
        dial the death count down by one
        mark it down by {n} they escaped
        adjust the total downwards by {n}
        correct the count by minus {n}
        the toll should be {n} lower
        it ought to be one fewer
        make the count {n} less
        I want {n} taken off the kills
        a kill needs to come off
        {n} have to come off the total
        let's remove a casualty
        {n} fewer fatalities please
        withdraw {n} of the kills
        retract a death he's talking
        void {n} kills they were blanks
        he's playing dead so take one away
        nobody died there so knock {n} off
        they swam ashore so subtract {n}
        the pilot ejected minus one
        it's only a flesh wound one off the count
        she came back to life so deduct one
        we jumped the gun take {n} off
        I got carried away remove {n} kills
        you added {n} too many
        the count's inflated by {n}
        overcounted by one sorry
        down one kill
        {n} off the body count thanks
        one off please he blinked
        take a corpse off the pile
        rub out one of the kills
        cross {n} off the total
        eliminate {n} from the tally
        just knocked out so lower it by one
        it was a replay so reduce it by {n}
        they were already dead take {n} away
        that was a training exercise drop {n}
        I miscounted please deduct {n}
        give us one less on the count
        peel {n} off that number
        {n} duplicates need subtracting
        he pulled through so lose a kill
        they're only injured so {n} fewer
        the hostage is okay take one off
        remove a single kill cheers
        remove a kill
        remove one kill
        remove {n} kills
        take one off
        minus one
        subtract one
        subtract {n}
        {n} fewer kills
        {n} less deaths
        deduct {n} kills
        knock one off
        knock {n} off
        take away {n}
        take a kill away
        minus {n} bodies
        {n} too many
        count down by {n}
        lose {n} kills
        drop {n} deaths
        delete {n} kills
        cancel {n} deaths
        erase {n} bodies
        scratch {n} kills
        strike {many} kills
        uncount {n}
        dock {n} kills
        {n} off the count
        one off the tally
        {n} off pls
        one fewer corpse
        remove {n} dead
        shave {n} off
        scrub {many} deaths
        less {n} kills
        we counted the same guy twice
        we counted him twice
        you counted her twice
        double counted one
        we double counted {n}
        that's a duplicate take one off
        same guy got counted twice
        one got logged twice
        we both called the same death
        you put the same body down twice
        {who:aside} and I shouted the same kill so take one off
        I think we counted the driver twice
        the guard was counted double
        one of those is a duplicate
        {many} of those were duplicates
        {n} of them were already counted
        we'd already counted {n} of those
        u counted one dude twice
        the same man is counted double
        oops counted somebody twice
        we called the sniper twice by accident
        it was the same corpse from another angle take one off
        that was a slow motion replay so minus {n}
        one death went in twice
        you heard both of us and added it twice
        we've counted {many} people twice over
        there's a double in there knock one off
        I believe one gentleman has been tallied twice
        same henchman twice lol minus one
        we counted that pilot already so we're one over
        {n} of them survived
        {n} survived
        one survived
        one of them lived
        {n} of them lived
        {many} of them are still alive
        {n} got back up
        one of them got up
        {n} of those didn't die
        {many} aren't dead
        {n} weren't really dead
        {n} of those guys made it
        {n} of them were only wounded
        {many} were just knocked out
        {n} of the guards woke up
        {n} of them were faking
        {many} were playing dead
        {n} came back to life
        {n} of the hostages are alive after all
        turns out {n} pulled through
        {n} of the cops walked away
        {many} of the soldiers are still moving
        one of the thugs is still breathing
        {n} of them crawled out of the wreck
        {n} swam to shore so they're not dead
        {n} of them had parachutes
        {many} jumped clear before it blew
        {n} of them escaped the fire
        there were {many} survivors take them off
        {n} of those were only unconscious
        {n} of those don't count
        {n} of them shouldn't count
        don't count {n} of them
        {many} of those were robots take them off
        {n} were just dummies
        {n} of the bodies were mannequins
        {n} of those were already dead
        {many} were horses and animals don't count
        {n} of those were only tasered
        {n} of them not die
        we're {n} over
        you're {n} too high on the kills
        the body count is over by {n}
        we counted {n} too many
        you added one too many
        you've got {n} too many deaths
        there's one extra kill on there
        the tally has {n} extra bodies in it
        I called {n} more than actually died
        you logged {n} kills that never happened
        the death toll should be {n} lower
        it's {n} fewer deaths than you think
        we've overshot the count by {n}
        there are {n} deaths too many on the board
        you gave us an extra death
        our total is {n} kills too big
        the count needs to come down by {n}
        take {n} off the count
        take one off the body count
        take {n} kills off the total
        please remove {n} deaths from the tally
        can you take a kill off
        could you subtract {n} from the death toll
        reduce the count by {n}
        bring the count down {n}
        knock {n} off the death toll
        drop the count by one
        cut {n} from the total
        put the kill count back by {n}
        roll the count back {n}
        wipe {n} bodies off the board
        get rid of {n} kills
        we need to lose a kill
        I'd like {n} deaths removed
        kindly deduct {n} from the running total
        would you mind taking {n} off the tally dear
        pls remove {n} kills
        can u knock a death off
        gonna need {n} off the body count
        let's take {n} deaths away
        please make the count less by {n}
        you must minus {n} dead people
        take out {n} kills
        cross off {n} of the deaths
        rub out {n} kills would you
        chop {n} off the kill count
        trim the toll by {n}
        take {n} casualties off
        remove {n} victims
        subtract {n} fatalities from the record
        throw out {n} of the kills
        discount {n} of those deaths
        take a body off the pile
        go down {n} on the kill count
        the counter has to go back one
        he had a vest on take one off
        she's alive minus one
        he's not dead take one off
        it was only a flesh wound so subtract one
        the villain's back remove a kill
        he faked his death knock one off
        she's in hospital so one less
        the partner survived so deduct a kill
        they revived him take one away
        he's only in a coma minus one
        the bullet hit his badge so one off
        they were blanks take {n} off
        it was a training exercise remove {n}
        that was all a nightmare so minus {n}
        it was a flashback we'd seen so take {n} off
        they were holograms subtract {n}
        only tranquilliser darts knock {n} off
        the car was empty so take off {n}
        nobody was in the helicopter remove {n} kills
        it was a simulation so lose {n} deaths
        zombies don't count take {n} off
        the dog isn't a person so minus one
        those were drones not people remove {n}
        they surrendered actually so take {n} away
        they got arrested not killed so subtract {n}
        the crew got to the lifeboat take {n} off
        the bank tellers were just lying down minus {n}
        the ninjas are getting up again knock off {n}
        the bodyguards had armour on remove {n}
        the gangsters were only stunned so {n} fewer
        sorry I got carried away take {n} off
        my bad minus {n} kills
        whoops remove {n}
        I jumped the gun take one off
        I was joking take {n} kills off
        grandma miscounted so subtract {n}
        the kids were messing about remove {n} deaths
        you picked up the telly so take {n} off
        I was talking about pizza slices take {n} off the count
        too much beer I'm seeing double knock {n} off
        {who:aside} made those up remove {n}
        {who:aside} called it too early so minus one
        {who:aside} is padding the count take {n} off
        {who:aside} says we're {n} kills over
        {who:aside} reckons {n} of them survived
        take {n} off {who:aside} can't count
        we said {n:aside} earlier so take {n} off
        about {time:aside} ago we counted one too many
        he only got hit in the {part:aside} take one off
        it just grazed her {part:aside} so minus one
        take one off he's fine
        take {n} off they're alive
        minus one he blinked
        remove {n} they all ran away
        subtract one she just fainted
        knock one off the sheriff's still kicking
        deduct {n} those were stunt dummies
        take off {n} we never saw them die
        lose one the boss got away
        remove a death the wife is alive
        one of the earlier ones turned out to be alive
        somebody we counted before has survived
        a guy from the opening scene is back so take one off
        one of the dead guys isn't dead
        we counted one who didn't die
        {n} people we counted are walking around
        {n} from the warehouse fight are alive
        {n} from the car chase lived
        {n} of the passengers got rescued
        {n} of the prisoners weren't executed after all
        we rewound and there were {n} fewer bodies
        on a recount it's {n} less
        having checked I find we are {n} deaths over
        strictly speaking {n} of those were injuries
        to be fair {n} of them were still groaning
        hang on {n} of them are moving
        wait {many} of them just stood up
        actually {n} of them are ok
        nah {n} of those lads are grand
        omg {n} of them r alive
        {n} false alarms take them off
        {n} kills were mistakes
        {many} deaths were wrong remove them
        unkill {n} guys
        resurrect {n} of them
        negative {n} kills
        one death less please
        {n} bodies fewer
        kill count down {n}
        take a death back
        i counted the same guy twice
        knock {n} off the count
        {n} of them are still alive take them off
        we've overcounted by {n}
        minus {n} those were dummies
        {n} of them got up again take {n} away
        {n} of those {n:aside} are still moving take them off
        subtract {n} from the death toll
        tally's {n} too high
        (I|we|you) (counted|called|logged|added) (him|the same guy|that guy|the same death|one of them|that kill|one) twice
        (we|you|I) double counted [him|one|that|a kill]
        {n} of (them|those|those guys) (survived|are alive|are still moving|got back up|lived) [take them off|remove them]
        both [of them|of those guys] (survived|are alive|got back up|lived) [take them off]

  set_count:
    sentences:
    - say: set the count to {count}
      odds: 0.5
      hear: |
        (set|change|correct) the [body] count to {ring:count}
        the count (is|should be) {ring:count}
    buttons:
    - title: Correct the count
      blanks: {count: {label: Count, span: [0, ring_end]}}
      each: the_count
      main: false
    lines:
      count.raised?: *add
      count.raised:
        topic: count
        say: "{deaths} more, to make {count}."
      undone.set_count: setting the count to {count}
    own_words:
    - plain: ["set the count to {n}"]
      way: set
      said: |
        [<can_you>] (set|change|correct|make|put|fix|update|adjust|reset|move|bring|switch|take|bump|knock|drop) <count> (to|at|back to|up to|down to) {n}
        make <count> {n}
        <count> (is|should be|is actually|is really|ought to be|needs to be|must be|stands at|is now|should say|should read|is at|is supposed to be|comes to) {n} [now|by now]
        (we're|we are|we should be|we're actually|we're really|we must be|you should be) (at|on|up to) {n} [<deaths>] [now|by now|in total|so far]
        (it's|that's|that makes|I make it|there have been|we've had|I've got|I count|it's been|that brings it to|it's actually) {n} [<deaths>] (in total|total|altogether|so far|overall|all told|in all|all together|since the start|for the whole film)
        {n} [<deaths>] (in total|total|altogether|so far|overall|is the right total|is the real count)
        (<count> is wrong|you've miscounted|you're off|that's the wrong total|you lost count|your count's off|wrong number) (it's|it should be|we're on|make it|we're at) {n}
        (it should say|the real number is|the correct total is|the right count is|by my count it's|total is|new total|total|count is) {n}
        (reset|put|set) it (to|back to|at) {n}
        (said|sit|sat|set) the (count|account|counter|cow|court) (to|two|at) {n}
        the count should be {n}
        make the count {n}
        change the total to {n}
        set the kills to {n}
        correct the tally to {n}
        the body count is actually {n}
        we're really on {n}
        we should be at {n} by now
        put the counter at {n}
        reset the count to {n}
        fix the count it's {n}
        the total is wrong it ought to be {n}
        update the death toll to {n}
        call it {n} in total
        let's say {n} altogether
        it's {n} all up mate fix it
        make it {n} dead overall
        adjust the body count to {n}
        the right total is {n}
        can you put the total back to {n}
        take the count down to {n}
        bring the tally up to {n}
        knock the count back to {n}
        bump the total up to {n}
        roll the counter back to {n}
        you've miscounted it's {n}
        you're off the real count is {n}
        it's not {n:aside} it's {n} in total
        you've got {n:aside} but the count should read {n}
        we counted some twice so the total is {n}
        we missed a few so make the total {n}
        I've been keeping track on paper and it's {n} so use that
        go with {n} for the count
        we've all agreed the toll is {n}
        override the count with {n}
        overwrite the tally with {n}
        the official figure should be {n}
        amend the total to {n} please
        would you mind correcting the count to {n}
        scrap your number and put {n}
        forget what you have we're on {n} kills
        start counting from {n}
        carry on from a total of {n}
        the counter needs to say {n}
        the board should show {n} dead
        round the count off to {n}
        stick the total on {n}
        whack the counter on {n}
        ah you're miles out the count is {n}
        yeah nah the tally's meant to be {n}
        dude the kill count is supposed to be {n}
        correction {n} deaths in total
        after a recount it's {n}
        new total {n}
        the running total wants changing to {n}
        lower the body count to {n}
        raise the count so it reads {n}
        put us on {n} bodies altogether
        {n} is the true count so change it
        {who:aside} is right the total should be {n}
        for the record the grand total is now {n}
        just set it at {n} kills and we'll move on
        he survived after all so the count goes back to {n}
        [<can_you>] (lower|raise|reduce|increase|cut) <count> to {n}
        set the count to {n}
        make the total {n}
        the body count should be {n}
        change the tally to {n}
        put the count at {n}
        reset the death toll to {n}
        update the total to {n}
        the correct count is {n}
        we're on {n} in total
        {n} dead altogether
        the running total is {n}
        bring the count down to {n}
        take the total up to {n}
        correct the kill count to {n}
        fix the tally at {n}
        count equals {n}
        the counter should read {n}
        could you set the kills to {n}
        it's {n} deaths so far
        call the total {n}
        {n} kills overall
        I recounted and the total is {n}
        the grand total ought to be {n}
        move the counter to {n}
        start the count from {n}
        let's say {n} for the whole film so far
        put us on {n} kills total
        the toll stands at {n}
        drop the tally to {n}
        bump the count to {n}
        all told we have {n} bodies
        we agreed the count is {n}
        make the scoreboard say {n} deaths
        total should be {n} mate
        please record the total as {n}
        {n} in all since the start
        the real death toll is {n}
        set count to {n}
        set count {n}
        set the body count to {n}
        set the kill count to {n}
        set the death toll to {n}
        set the total to {n}
        set the tally to {n}
        set kills to {n}
        set the counter at {n}
        change the count to {n}
        change the body count to {n}
        make the body count {n}
        make it {n} in total
        put the total to {n}
        put us on {n} kills
        update the count to {n}
        correct the count to {n}
        correct the total to {n}
        adjust the tally to {n}
        move the count to {n}
        bring the count to {n}
        take the count up to {n}
        bring the total down to {n}
        drop the count to {n}
        raise the body count to {n}
        lower the kill count to {n}
        put the count back to {n}
        record {n} as the body count
        call it {n} altogether
        that brings us to {n}
        that brings us up to {n}
        that brings the total to {n}
        that brings the count to {n}
        that brings it to {n}
        which brings us to {n} dead
        that takes us to {n}
        that takes us up to {n} kills
        that takes the toll to {n}
        that puts us at {n}
        that puts us on {n}
        that puts the count at {n}
        that gets us to {n}
        that leaves us on {n} kills
        that makes {n} in total
        that makes {n} altogether
        that's {n} in total
        that's {n} overall
        that's {n} all told
        that's {n} for the whole film
        we're on {n}
        we're on {n} now
        we're on {n} kills
        we're at {n}
        we're at {n} deaths
        we're at {n} bodies now
        we're up to {n}
        we're up to {n} dead
        we are now on {n}
        we're actually on {n}
        we should be on {n}
        we must be on {n}
        we've reached {n}
        we've hit {n} kills
        we're only on {n}
        we're already at {n}
        we've had {n} deaths in all
        the count is {n}
        the count is now {n}
        the count's {n}
        count is {n}
        count should be {n}
        the count should read {n}
        the count stands at {n}
        the count is up to {n}
        the total is {n}
        total is {n}
        total {n}
        total kills {n}
        running total {n}
        grand total of {n}
        the total should be {n}
        the total comes to {n}
        the body count is {n}
        body count {n}
        body count now {n}
        kill count {n}
        the kill count is {n}
        death toll {n}
        the death toll is {n}
        the death toll has risen to {n}
        the tally is {n}
        the real count is {n}
        the correct total is {n}
        the actual number of deaths is {n}
        {n} total
        {n} in total
        {n} altogether
        {n} kills total
        {n} deaths in total
        {n} dead in all
        {n} bodies overall
        {n} kills so far in total
        {n} is the total
        {many} people have died in the whole movie
        {many} have died since the start
        there have been {many} deaths altogether
        it's {n} all together
        it adds up to {n} overall
        all in all {n} dead
        in total we have {n}
        altogether it's {n} kills
        the whole count is {n}
        so far the total is {n}
        no the count is {n}
        no we're on {n}
        you're wrong the total is {n}
        your count's off it should be {n}
        you've lost count we're at {n}
        you're behind we're on {n}
        you're way ahead the count is only {n}
        we recounted and the total is {n}
        I've been keeping a tally and we're on {n}
        my notepad says {n} in total
        I wrote them all down and it's {n} altogether
        we all agree the count is {n}
        after that shootout we're on {n}
        after the explosion the total is {n}
        with those guards we're up to {n}
        including the pilot it's {n} in total
        counting the driver that brings us to {n}
        we lost track so just set it to {n} kills
        forget the old total make it {n}
        never mind the details the count is {n}
        we started without you and we're on {n}
        while you were paused we got to {n} total
        sorry we forgot to call them we're at {n}
        I was in the kitchen but they say we're on {n}
        to save arguing set the count at {n}
        let's just say {n} in total
        let's call the body count {n}
        let's agree on a total of {n}
        carry on counting from {n}
        can you set the count to {n}
        could you change the total to {n} please
        would you kindly amend the toll to {n}
        I'd like the count set to {n}
        please make the tally read {n}
        the screen should show {n} kills in total
        for the record the cumulative total is {n}
        to be precise the count stands at {n}
        can u set count to {n}
        pls make the total {n}
        bro we're on {n}
        nah we're at {n} kills
        were on {n} now
        total's {n} lol
        yo body count is {n}
        it should've been {n} in total
        please put total number {n}
        now total is {n} dead persons
        in all the film {n} are dead
        count must be {n}
        make please the count {n}
        oh my that brings us to {n} already
        blimey we're up to {n}
        what a bloodbath we're on {n}
        cheers everyone we've hit {n} total
        pizza's here and we're on {n} by the way
        right then the count's {n}
        okay so we're at {n}
        I think we're on {n}
        I reckon the total's {n}
        pretty sure we're up to {n}
        by my count we're on {n} overall
        I make it {n} in total
        {who:aside} says we're on {n}
        {who:aside} has the total at {n}
        {who:aside} kept count and it's {n} altogether
        go with {who:aside}'s total of {n}
        listen to {who:aside} the count is {n}
        after {time:aside} we're on {n}
        {time:aside} in and the total is {n}
        the count isn't {n:aside} it's {n} in total
        you say {n:aside} but we're on {n}
        you've got {n:aside} but it's really {n}
        put the tally back to {n}
        i've been keeping a tally and it's {n} fix yours
        the count ought to be {n}
        my notepad says {n} go with that
        wipe the tally back to {n}
        please put the counter on {n}
        the count should really be {n}

  count:
    sentences:
    - say: what's the count
      hear: |
        <what> the [body] count
        how many (kills|dead|deaths) [so far]
    lines:
      count:
        topic: count
        say: The count is {count}.
    own_words:
    - risk: none
      said: |
        how many (<deaths>|people have died|have died|are dead|people died|has he killed|have been killed|have we had|have we got|is that|are we on|are we at|are we up to|have we counted|does that make|have bitten the dust) [so far|now|in total|altogether|is that|are there|have there been|do we have|are we on|are we at]
        (what's|what is|where's|how's|how high is|what was) <count> [at|now|so far|up to|at now|looking like|at the moment|again]
        (what are we|where are we|what number are we|what's it) (on|up to|at) [now] [with the kills|for deaths|body wise]
        (<tell_us>|give us|read out|give me|can I get|let's hear) (the count|the total|the body count|the tally|the death toll|the kill count|how many are dead|how many have died|the number of kills)
        (body count|kill count|death toll|count|tally|total|running total) (please|check|update|so far)
        (what's the damage|what's the butcher's bill|death toll|kill count|current count)
        (are we|is it|is the count|have we got) (at|on|past|over|up to) {n:aside} [yet|already]
        (have we|did we) (hit|reached|passed|reach) {n:aside} [yet]
        how many kills so far
        how many are dead
        what's the body count
        what's the death toll
        how many people have died
        what are we up to
        what's the total now
        give us the tally
        tell me the count
        count please
        body count check
        how many bodies have we got
        where's the count at
        what number are we on for kills
        read out the total
        can I get a kill count
        could you remind us how many have been killed
        I've lost track of the deaths
        I've lost count where are we
        how many has he killed now
        what's the damage so far
        what's the butcher's bill
        how many stiffs is that
        how many corpses all together
        how many have snuffed it
        how many have carked it so far
        how many have bitten the dust
        what's the story with the count
        how's the tally looking
        how high has the toll got
        casualty report please
        give me an update on the carnage
        what does the counter say
        how many deaths have you logged
        what have you got for kills
        what's the running total
        current kill total
        number of dead please
        hit me with the body count
        I'd love to know how many we're on
        I was in the loo what's the count now
        how many does that make
        so what does that bring us to
        what's the latest figure
        how big is the pile of bodies
        how full is the morgue
        how many fatalities to date
        have we reached {n:aside} kills yet
        is the count still {n:aside}
        are we past {n:aside} dead yet
        let's hear the death count
        shout out the number of kills
        do you have a total for us
        any idea how many are dead at this stage
        {who:aside} wants to know the count
        what was the final body count
        how many died in the end
        what's the toll stand at
        how many are we talking all up
        fill me in on the kill total
        how many goners have we had
        mind telling us the number of casualties
        what's the count
        how many dead so far
        what's the body count now
        how many kills have we got
        give me the tally
        where's the death toll at
        how many have died
        read out the total please
        current count
        remind me how many bodies
        what number are we on
        could you tell us the kill count
        how many's that now mate
        any update on the toll
        how high is the count
        how many casualties altogether
        what is the count
        the count
        body count
        body count please
        what's the kill count
        death toll
        kill count pls
        what's the total
        total so far
        count check
        how many kills
        how many dead
        how many deaths
        how many bodies
        how many so far
        how many people have died so far
        how many are dead now
        how many have been killed
        how many are we on
        how many are we up to
        how many kills are we at
        how many deaths have we had
        how many kills have you got
        how many have you counted
        how many is that now
        how many in total
        how many altogether
        how many corpses is that
        how many victims have there been
        how many casualties so far
        what are we on
        what are we up to now
        what are we at
        where are we at with kills
        where does the toll stand
        what's the count now
        what's the count at
        what's the total number of deaths
        what's our kill total
        what number are we up to
        what does that bring us to
        what does that make the total
        what have you got for the count
        what's the latest body count
        give me the count
        give us the death toll
        tell us how many have died
        read out the body count
        say the count
        show the kill count
        remind me of the count
        remind us how many are dead
        update on the body count
        can I get a body count
        can you tell me the count
        could we have the current total please
        may I ask how many have perished
        kindly state the number of fatalities
        I'd like to know the death toll
        do you know how many died
        any idea how many kills we're on
        how big is the body count now
        has the count gone up
        whats the count
        wats the body count
        how many ded
        can u tell me the kills
        yo what's the kill count
        bro how many bodies
        kills so far
        number of deaths
        how much people is dead
        how many persons died until now
        what is number of the dead
        please say me the count
        how much kills we have
        I've lost count how many is it
        I lost track what are we on
        I dozed off how many have died
        just got back from the loo what's the count
        I was getting snacks how many kills now
        sorry I wasn't listening what's the total
        I can't see the screen what's the count
        that was a bloodbath what are we up to
        after all that how many are dead
        before the pizza comes what's the body count
        out of curiosity how many deaths so far
        just checking what's the count
        hang on how many is that in total
        wait what's the count
        go on then how many have snuffed it
        how many poor souls is that dear
        ref what's the damage in bodies
        tell {who:aside} how many have died
        {who:aside} just walked in what's the body count
        how many dead after {time:aside}
        what's the death toll at
        are we on {n:aside} or {n:aside}
        i've lost track how many bodies
        have we hit {n:aside} yet
        how many died in the first half
        what was the final {game:aside}
        how many stiffs so far
        how much people is dead until now
        i've lost track how many dead
        what was the toll at halftime
        what was the final death toll

  when_was:
    sentences:
    - say: when was kill {number}
      hear: when was (kill|death) [number] {ring:number}
    buttons:
    - title: When was that kill?
      blanks: {number: {label: Kill number, span: [1, count]}}
      each: the_last_kill
      main: false
    lines:
      kill_time: Kill {number} was reported {seconds:time} into the film.
      not_now.when_was: No notes! I can only tell you that during a search.
    own_words:
    - plain: ["when was kill {n}"]
      risk: none
      said: |
        (when|what time|where|how far in|at what point|whereabouts) (was|is|did we log|did we get|did we report) (kill {n}|death {n}|the {nth} kill|the {nth} death|kill number {n}|the {nth} one|body number {n}|number {n}) [in <film>]
        (when|what time) did (the {nth} guy|the {nth} person|number {n}|victim {n}) (die|get killed|get it)
        (when|what time) did (kill {n}|the {nth} kill|the {nth} death|death number {n}) (happen|come|occur)
        (give me|what's|tell us|find|look up|I need) the (time|timestamp|time code) (of|for|on) (kill {n}|the {nth} kill|death {n}|the {nth} death)
        when did kill {n} happen
        what time was kill number {n}
        when was the {nth} kill
        when did the {nth} person die
        how far in was the {nth} death
        where in the film is kill {n}
        give me the timestamp for kill {n}
        what minute was death number {n}
        at what point did body {n} drop
        find the time of the {nth} kill
        where do I rewind to for kill {n}
        can you tell us when number {n} died
        time of death for victim {n}
        look up kill {n} for me
        whereabouts was the {nth} body
        I need the time for the {nth} killing
        when did the {nth} bloke cop it
        what did the clock say at kill {n}
        how many minutes in did we log kill {n}
        where should we skip to for the {nth} one who died
        when did we get our {nth} casualty

  amend:
    lines:
      amended:
        topic: count
        say: "{deaths}, not {was}, to make {count}."
      amended?: Change the {was} to {deaths}, to make {count}?
      amend.no_such: I have no report of {was:#kill}.
