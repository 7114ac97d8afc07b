# Talk that is no command, and the pieces that own words are made of. Model-written.
kinds:
  who: [player, partner]

rules:
  film: (the movie|the film|the movie|the film|this movie|this film|the flick|the show|the picture)
  it_film: (it|it|this|this one|this film|this movie|the film|the movie|that one)
  people: ({who}|{who}|{who}|{who} and {who}|{who} and {who}|{who} {who} and {who}|both {who} and {who}|only {who}|just {who})
  victim: (he|she|that guy|the guard|the henchman|the driver|the bad guy|a cop|the villain|someone|somebody|a guy|that bloke|the sniper|the pilot|another guy|another one|the boss|a soldier|that dude|the sidekick|some goon|the woman|the bald one|one of them|the bodyguard|a thug|his partner|the old man|the hostage|one guy)
  victim_is: (he's|he's|she's|that guy's|that one's|the guard is|the villain's|someone's|that bloke is|the driver's|another one's|the boss is|the henchman is|that dude is|he is)
  victims: (guys|men|people|guards|henchmen|goons|baddies|bad guys|soldiers|cops|thugs|blokes|of them|dudes|mooks|ninjas|terrorists|gangsters|zombies|civilians|extras|mercenaries|villains|bystanders)
  deaths: (kills|kills|deaths|bodies|dead|casualties|corpses|fatalities|stiffs|victims|goners|dead guys|dead bodies|killings|murders|dead people)
  death: (kill|kill|death|body|casualty|corpse|fatality|stiff|victim|goner|dead guy|dead body|murder)
  dead: (dead|dead|toast|a goner|gone|history|done for|finished|down|dead meat|brown bread|deceased|no more|out for good|definitely dead|stone dead|not getting up|pushing up daisies|sleeping with the fishes|dead as a doornail|so dead|had it|kaput)
  died: (died|just died|bit the dust|bought it|snuffed it|croaked|kicked the bucket|got killed|bought the farm|went down|copped it|got wasted|got whacked|bit it|carked it|got it|perished|got taken out|got smoked|dropped dead|met their maker|got iced|popped their clogs|ate it|got offed|got done in)
  shot: (got shot|got gunned down|got shot dead|took a bullet|got blown away|got mown down|got sniped|was shot|got machine gunned|got shot in the head|got riddled with bullets|got capped|got popped)
  killed: (killed|shot|took out|wasted|gunned down|dropped|offed|whacked|mowed down|finished off|blew away|got|just killed|just shot|smoked|picked off|nailed|bumped off|iced)
  slain: (stabbed|strangled|blown up|run over|decapitated|impaled|drowned|electrocuted|poisoned|crushed|burned alive|thrown off the roof|pushed off a cliff|eaten by a shark|beheaded|set on fire|hit by a train|choked to death|beaten to death|skewered|knifed|squashed|chopped in half|thrown out of a window|fed to the crocodiles|kicked off the plane|hanged|torn apart|flattened|sliced up|blown to bits|bludgeoned|garrotted|melted|suffocated|harpooned)
  slew: (stabbed|strangled|blew up|ran over|decapitated|impaled|drowned|electrocuted|poisoned|crushed|beheaded|knifed|skewered|choked out|throttled|torched)
  weapon: (a knife|a sword|an axe|a chainsaw|a pencil|his bare hands|a grenade|a car|a crossbow|a hammer|a spear|a rope|a frying pan|a forklift|a bomb|a machete|a fork|a brick|an arrow|a helicopter blade|a baseball bat|piano wire|a shovel|a flamethrower|an icicle|a bus|a lawnmower|explosion|a katana|poison|a shark)
  gun: (a gun|a pistol|a shotgun|a rifle|a machine gun|one bullet|a revolver|an uzi|a sniper rifle|gunfire)
  creative: (creative|creative|inventive|imaginative|gunless|non gun|no gun|original|fancy|stylish|artistic|created)
  no_gun: (no gun|without a gun|no guns|no bullets|not with a gun|no gun involved|no firearm|and not a gun in sight|no shooting|wasn't a gun|without firing a shot|no gun used)
  add: (add|add on|count|put down|chalk up|mark|log|tally|notch up|stick on|record|score|mark down|tack on|note|put on|rack up|write down|give us|register)
  count: (the count|the count|the total|the body count|the tally|the death toll|the kill count|the counter|the number|the running total|the score|our count)
  break: (the intermission|the intermission|the break|the interval|half time|halftime|the half time break|our break)
  i_will: (I'll|I will|I'm going to|I'm gonna|let me|I want to|I'd like to|we'll|I think I'll|I wanna|I'd better|can I|let's|I choose to|I'd rather)
  card: (a {n}|my {n}|the {n}|my {n} card|the {n} card|a {n} card|the number {n}|that {n})
  bumping: (bumping|bumping|bump|bumper|bumpy|pumping|bumpin)
  answer: (that|it|the answer|that answer|that one|{who:aside}'s answer|his answer|her answer|this one)
  remove: (remove|remove|strike|strike|delete|cancel|scrap|scratch|subtract|deduct|take off|take away|take back|knock off|strike off|cross off|erase|get rid of|drop|discount|wipe|void|uncount)
  which_kill: (kill {n}|kill {n}|kill number {n}|death {n}|death number {n}|the {nth} kill|the {nth} kill|the {nth} death|the {nth} one|number {n}|victim {n}|our {nth} kill)
  last_kill: (the last kill|that last kill|that kill|the last death|the latest kill|the previous kill|that death|the most recent kill|the last body|that last death)
  creative_kill: (the last creative kill|the last creative kill|that creative kill|the creative kill|the last creative one|the creative one|the latest creative kill|that creative one|the most recent creative kill|the {nth} creative kill|creative kill [number] {n})
  was_plain: (wasn't creative|was not creative|isn't creative|shouldn't be creative|wasn't really creative|wasn't a creative kill|was just a gun|was a gun|was only a shooting|was a normal kill|was an ordinary kill|was plain|was actually a gunshot)
  plain: (plain|normal|a normal kill|an ordinary kill|not creative|a regular kill|a gun kill|ordinary|regular)
  prediction: (prediction|prediction|guess|guess|number|bet|estimate)

asides: |
  (what a scene|what a film|this film is mental|that was brutal|so much blood|that's got to hurt|poor guy|he had it coming|this guy's unstoppable|I love this bit|did you see that|what a shootout|nice shot|gross|that was quick|I didn't see that coming|it's a bloodbath|it's Stallone|it's only a PG|the action's heating up)
  (in the warehouse|on the roof|in that last scene|during the car chase|in the van|by the pool|in the lift|back there|at the docks|in the background|on the stairs|in the bar)
  (I'm feeling lucky|I've got a good feeling|I wasn't paying attention|I'm miles off|I'm catching up|I need the points|it's a gamble|I'm so close|my memory's terrible|I was in the loo|tough call)

remarks: |
  <victim_is> (not dead|not dead yet|still alive|alive|only wounded|just unconscious|still breathing|getting up|fine|faking it|just knocked out|still moving|only stunned|going to make it|playing dead|just hurt|okay|bleeding|not quite dead|wearing a vest)
  <victim_is> (going to|gonna|about to|so going to|bound to|sure to|definitely going to|totally gonna) (die|get shot|get it|get killed|be dead|bite it|get stabbed|kill him|kill them all|blow up|snuff it|be toast) [next|soon|any second|in a minute]
  <victim> (didn't|did not|doesn't|won't|never|can't|had better not) (die|get killed|get shot|kill him|kill anyone|get hit)
  <victim> (survived|got away|escaped|lived|missed|ducked|got up again|made it|dodged it|woke up|ran off|pulled through)
  <victim> (nearly|almost|should have|could have|might have|would have|very nearly) (died|got killed|got shot|bought it|been killed|drowned|killed him|got stabbed)
  <victim> (will|might|could|should|has to|must|is sure to|deserves to|needs to) (die|be next|get shot|be killed|get it) [soon|next|at the end|eventually]
  (is|was) (he|she|that guy|the guard|the driver|anyone|that one) (dead|really dead|alive|killed|still alive|shot|actually dead|a goner) [or not|or what|yet|do you think]
  (did|has|have) (he|she|they|that guy|anyone|someone|the dog|both of them) (die|died|just die|get killed|survive|get shot|been killed|kill him)
  (does|do|would|should|did|will) (that|this|he|it|the dog|zombies|robots|animals|a horse|that one|off screen deaths|aliens) count [as a kill|as creative|as a death|as one|as {n}|or not]
  (was|is) (that|it|this) (a kill|one|creative|a creative kill|{n} or {n}|{n} kills|a death|a spoiler|a gun|a knife|{n} dead|the end|squealing|{n}) [or not|do you think]
  (that|it|this|that one) (wasn't|isn't|was not|is not|is hardly) (a kill|a death|a real death|{n} kills|fatal)
  (that's not|that's no|not) (a kill|a death|dead|{n} kills|the end)
  (nobody|no one|none of them|not one person) (died|is dead|got killed|has died|got hit|was killed|dies|got hurt) [yet|there|in that scene|so far]
  (no kills|no deaths|no bodies|still no kills|not a single death|zero deaths) [yet|there|so far|that time|in that scene]
  if (he|she|that guy|the guard|they|one more|anyone else|the driver) (dies|die|gets shot|is dead|goes down|falls|gets killed) (that's {n}|that makes {n}|I win|we're on {n}|it'll be {n}|I'm spot on|I'll cry|that's another one|add one|count it|that's creative)
  if (that|the car|the plane|the building|the bomb) (blows up|goes off|crashes|explodes) (that's|it'll be|that'll be|we get) {many} [more|kills|dead|at least]
  (that would be|that would have been|that'll be|it could be|could have been|that might be|there could be|there'll be another) {many} (kills|more|dead|deaths) (if he hits|if it blows|soon|in a minute|if they die|by the end)
  (I need|I only need|we need|I want|I'm hoping for|come on just|I could do with|{who} needs|give me just|I wish there were|I'm waiting for) {n} more [kills|deaths|bodies|to die] [to win|and I win|and I'm there]
  (I hope|I bet|I wish|hopefully|I reckon|let's hope|I think|surely|please let) (he dies|she dies|he gets shot|they all die|someone dies|he survives|she makes it|the dog lives|he gets stabbed|nobody else dies|he's next) [soon|next|at the end]
  (kill him|shoot him|get him|finish him|shoot|run|look out|behind you|don't go in there|get out of there|just shoot him already|stab him|die already|kill them all|duck|get down|don't die|jump|use the knife|take the shot|come on die)
  (so many|such a lot of|too many|not enough|hardly any|loads of|where are all the|I expected more|we need more|there aren't many) (<deaths>|explosions|guns|bullets) [in this film|in this|so far]
  (the first one|the sequel|the original|the book|Rambo|the last film|the trailer|John Wick) (had|has) [like|about|over] {many} (<deaths>|sequels|explosions)
  (there are|there's|I see|he's facing|here come|he's up against|look at those|he's got|they sent) {many} (<victims>|guns|bullets|cars|helicopters|grenades|bullets left|knives) [outside|coming|left|on the roof|behind him|in there]
  (he|she) (fired|shot|missed|punched him|hit him|reloaded|has been shot at) {many} times
  (he|she|they) (has|have|has got|pulled out|picked up|is holding|found|dropped|grabbed|needs) (<weapon>|<gun>)
  (he|she) (got shot|got stabbed|got hit|was shot|took one) in the (leg|arm|shoulder|foot|hand) [but he's fine|he'll live|only|just a scratch]
  (he|she) (punched|kicked|slapped|kissed|knocked out|arrested|tied up|chased|threatened|tasered|wounded|saved|rescued) (him|her|the guard|that guy|{n} <victims>)
  (this|that|the) (film|movie|scene|bit|actor|plot|dialogue|soundtrack|acting|villain|stunt|ending|music|script|fight|car chase) (is|was) [so|really|pretty] (great|terrible|awful|cheesy|brilliant|boring|violent|long|loud|slow|ridiculous|a classic|gory|dead boring|killer|creative|predictable|confusing|the best)
  (who's that actor|what's he been in|who's that|what's her name|is that Bruce Willis|what year is this from|who directed this|why did he do that|what did he say|where are they going|who's the bad guy|what just happened|is this the sequel|why doesn't he just shoot|how did he survive that|is this a true story|how long is this film|who is she again|what's this film called|who killed him|how did he die|who died)
  (I love|I hate|here comes|this is|wait for|I can't watch|I remember) (this bit|the best bit|the good part|this scene|the car chase|this part|the big fight)
  (that's|that looks|that was|so|how) (gross|brutal|nasty|fake|gory|disgusting|painful|unrealistic|a lot of blood|a big gun|a nice car|a huge explosion|a close one|gotta hurt|awesome|savage)
  (nice shot|what a shot|what an explosion|great stunt|big explosion|what a way to go|poor guy|he had it coming|that's got to hurt|he never reloads|they can't aim|so much blood|he missed)
  (I'll be back|yippee ki yay|hasta la vista baby|get to the chopper|drop the gun|say hello to my little friend|you're a dead man|I'm going to kill you|freeze police|we've got company|cover me|put your hands up|go ahead make my day|nobody move)
  (I'd kill for|I could murder|I'm dying for) (a beer|a pizza|a curry|a cup of tea|some chips|a wee)
  (my phone|the battery|the remote|my laptop|the wifi|my leg|the conversation) (died|is dead|just died|has died|is dying)
  (we're just killing time|you're killing it|you kill me|that joke killed|I'm dead serious|dead right|drop dead gorgeous|I nearly died laughing|over my dead body)
  {who} (has not|has never|hasn't ever|never|hasn't even|definitely hasn't|still hasn't) (seen|watched|saw|heard of) <it_film> [before|yet]
  {who} (hasn't|didn't|did not) (watched|see|watch) <it_film>
  ({who} hasn't|{who} and {who} haven't|I haven't|I have not|I've never|I don't think I've|I don't think {who} has|{who}'s never|{who}'s not) [seen this|watched it|seen this one|seen the film|seen that]
  (not me|not {who}|me neither|nor me|it's new to me|it's new to {who}|first time for me|first time for {who})
  (has|have) ({who}|you|anyone|anybody|everyone|you all|we) (seen|watched) <it_film> [before]
  (who's seen it|who has seen this|did {who} see it|I can't remember if I've seen it|{who} might have seen it|maybe {who} has seen it|{who} wants to see it)
  ({who} has|I've|{who}'s|we've) (seen|read|watched) (the trailer|the sequel|the book|the poster|the first one|the reviews|the other one)
  {who} (didn't|did not|never|hasn't|wouldn't|won't) (squeal|squealed|blab|say a word|say anything yet)
  {who} (nearly|almost|is about to|is going to|might|is dying to|wants to|always|would) (squeal|squealed|spoil it|spoiled it|give it away|gave it away|spoils things|blab)
  (don't|do not|you'd better not|please don't|try not to|nobody) (spoil it|squeal|tell me what happens|give it away|ruin it|say anything|tell us the ending|spoil the ending) [{who}]
  (no spoilers|no spoilers please|no squealing|careful {who}|shh {who}|did {who} squeal|did {who} just spoil it|was that a spoiler {who}|is {who} squealing)
  if {who} (squeals|spoils it|says anything|tells us|leaves|challenges|wins|passes) (he gets the card|I'll scream|give her the card|we stop|that's it|I'm leaving|again)
  {who} (screamed|jumped|sneezed|fell asleep|is hiding|laughed|yawned|is crying|is snoring|spilled the wine|is on her phone|can't watch|gasped|shrieked)
  (<film> isn't|it's not|<film> is not|it isn't|the film's not) (over|finished|done|started|on|starting|over yet|finished yet|on yet)
  (<film> is|it's|the film's|the movie's|it must be) (nearly|almost|about to be|practically|soon) (over|finished|done|at the end|starting)
  (is|has) (<film>|it) (over|finished|ended|nearly over|started|done|starting|on) [yet]
  (when does|when will|I wish|I can't wait for|I don't want) (<film>|it|this) (end|finish|would end|to end|start|to be over|was over)
  (don't|do not|wait don't|we can't|let's not) (start|play|restart|end|begin) (<film>|it|the intermission|the search|the timer|the break) [yet]
  (which film shall we watch|where's the DVD|is it on Netflix|it's still loading|it's buffering|these are just the trailers|I can't find the film|put the subtitles on|the picture's too dark|we're not ready yet|wait for {who})
  (don't|do not|no need to|please don't|you shouldn't) (add|log|record|mark) (that|one|a kill|any|{n} kills|anything|him|{n} more|another)
  (don't|do not|no need to|please don't) (change|set|touch|reset|correct) <count> [to {n}]
  <count> (isn't|is not|can't be|won't be|will never reach|will be|might reach|was) {n} [by the end|earlier|an hour ago]
  (<count> is|that total is|that's) (so high|really low|going up fast|way off my guess|ridiculous|too low for me|climbing|higher than I thought)
  (I|{who}) (predicted|guessed|said|should have said|should have guessed|nearly said|wish I'd said|had) {n} (earlier|last time|at the start|and I was wrong|you know|originally)
  (I should have|I wish I'd|why didn't I|I could have) (gone|guessed|said|picked|moved|played) (higher|lower|{n}|more|up {n}|my {n})
  ({n} is|{n} seems|{n} sounds|isn't {n}|{who}'s guess is) (too many|too high|too low|way too much|a lot|crazy|a bit low|mad|optimistic|a silly guess)
  (is {n} too many|is {n} a good guess|should I say {n}|what did {who} say|how many do you think|what's a normal number|what should I guess|would {n} be silly|I'm not saying {n}|not {n}|definitely not {n}|more than {who}|lots|loads|a lot|hundreds)
  (somewhere between|either|maybe|I can't decide between) {many} (and|or) {many}
  (should|shall|do|can|could|would) I (go up|go down|move|stay|play my {n}|draw|bump {who}|challenge|concede|pass|take a card|move one|go up {n}|stick|withdraw) (or not|or stay|or draw|do you think|or what|or go down|I wonder)
  (should I|should we|would you|do you want to|does anyone want to|is anyone going to|are you going to|will anyone|who wants to|is {who} going to|dare I) (challenge|accept|concede|pass|bump {who}|draw|vote|move|withdraw|stand by it|play the {n}|go up|go down) [that|it]
  (I might|maybe I'll|I could|I may|I'm tempted to|I almost want to|I'm thinking about whether to|{who} might|{who} should|you should|I nearly|I was going to) (challenge|pass|concede|bump {who}|draw|play my {n}|go up {n}|go down {n}|withdraw|move|leave|accept)
  if I (go up|go down|play|move|use) [my|the] {n} (I'll be on {n}|I'd be closer|where do I land|I overshoot|what happens|I'm ahead)
  (I'm not|I am not|we're not|{who} isn't|{who}'s not) (done|finished|done yet|passing|leaving|going home|ready|finished answering|withdrawing|drawing|bumping anyone|sure yet)
  (that's not|that isn't|that wasn't|this is not) my (answer|final answer|guess|turn) [yet]
  (don't|do not|please don't|you wouldn't|you can't|you'd better not) (bump|challenge) (me|{who}|her|him)
  (I don't have|I haven't got|I wish I had|if only I had|I need|I could use|I've only got|{who} has) (a {n}|a bumping {n}|any cards|a bumping card|good cards|rubbish cards)
  (it was|I think it was|was it|maybe it was|he used|she had|the answer is|it's|probably|I'd say) (<weapon>|<gun>|the guard|the villain|in the kitchen|a red car|the blonde one|on the roof|at night|his brother|in the warehouse|the one with the beard|a helicopter|near the start|black|a motorbike|New York)
  (I know this|I know this one|oh I know|it's on the tip of my tongue|give me a second I know it|hang on it's coming|ooh that's hard|that's an easy one|what a hard question|easy|let me remember|I should know this|these questions are hard|I think I remember)
  (are you sure|really|is that right|are you bluffing|is she bluffing|is that true|is that your final answer|was it though|how do you remember that|do we believe him|do we accept|what do we think|is that what happened|hmm I wonder|he might be bluffing|could be true)
  (was|is) {who} (right|wrong|bluffing|lying|correct|leaving|out) [or not|then]
  {who} (might be|could be|may be|is probably|is usually|is always|is never|thinks she's|had better be|can't be) (right|wrong)
  (I hope|I bet|I wonder if|let's see if|we'll see if|I doubt|maybe) {who} (was|is) (right|wrong)
  (go back a bit|fast forward|it's before that|it's after the car chase|keep going it's later|not this scene|a bit further|rewind more|too far|it's around here somewhere|I can't find it|still looking|nearly there|where's that scene|slow it down|play that bit again)
  (we don't need|no need for|let's not have|I don't want|do we need|is it time for|is this) (a vote|the last round|a duel|a break yet|a search)
  (this isn't|it's not|don't call|not) the (last|final) round [yet]
  (I voted|who did you vote for|the election is|I never vote) [last week|by post|in May]
  {who} (is going to|has gone to|went to|is just popping to|is off to|nipped to) (the loo|the kitchen|the bathroom|get a drink|get ice|the toilet|let the dog out)
  {who} (is leaving|has to go|might leave|is going home|will leave|leaves) (later|soon|at {n}|in an hour|after the film|tomorrow|in a bit|next week)
  (don't leave|don't go|stay a bit longer|are you leaving|do you have to go|when are you leaving) [{who}]
  he's not dead
  he's only wounded
  she's still breathing
  nobody died there
  that wasn't a kill
  (that|it|this) (was not|is not|isn't|wasn't) (a|much of a|really a) (kill|death) [at all|really|though]
  don't count that one
  don't add anything yet
  he's just knocked out
  it's only a flesh wound
  he got shot in the leg that's all
  he's wearing a vest he's fine
  they all jumped clear in time
  that guy's just playing dead
  look he's getting back up
  all those bullets and not one hit
  {n:aside} shots and he missed every time
  somehow all {n:aside} of them survived
  no one's been killed for ages
  she's unconscious not dead
  the car was empty when it blew up
  it was a dummy that went off the roof
  he's alive I saw his hand move
  that's a stun gun
  they're only firing blanks
  the pilot bailed out with a parachute
  hold off until we see a body
  I'm not sure he's dead
  I didn't see anybody die
  he nearly died there
  that almost killed her
  how did he survive that
  he should be dead after a fall like that
  any normal person would have died
  that was a close shave
  he cheated death again
  is he dead
  did she just die
  wait who got shot
  was that the brother who died
  did anyone see what happened to the driver
  why did he kill him
  who killed the wife again
  is that guy still breathing
  did the dog make it
  was that a knife or a gun
  where did the body go
  how is he still standing
  didn't he die earlier
  do you think she survived
  what did he hit him with
  who's shooting at who
  were there people in that helicopter
  is that blood or ketchup
  why doesn't she just shoot him
  {who:aside} did you see him go down
  are they dead or sleeping
  what was he killed for
  he's going to die
  she's so dead in the next scene I can feel it
  that guy won't last {n:aside} minutes
  I bet the partner gets it next
  he showed a photo of his kids so he's doomed
  {n:aside} days from retirement so he'll never make it
  somebody's about to get shot
  here comes a massacre
  they're all going to get killed in that warehouse
  I reckon the captain's a traitor
  my money's on the butler
  I predict a car chase
  I guess they'll kiss at the end
  my guess is she's his daughter
  I bet he comes back from the dead
  that chainsaw's going to get used later
  someone's going in that shark tank before long
  the one in the red shirt is next
  any second now he'll pull the trigger
  there'll be bodies everywhere in a minute
  the count's going to rocket when the army turns up
  he'll be dead by the interval
  this can only end in a bloodbath
  I think the bomb will go off
  they'll never kill the lead
  wait for it wait for it
  he's a dead man walking
  I hope he dies
  I hope the kid doesn't die
  please don't kill the dog
  I wish someone would shoot that bloke
  just die already
  kill him kill him
  go on shoot
  come on I need more bodies
  I want {n:aside} more deaths and then peace
  if only that bus had been full
  I'd love a creative kill about now
  we could do with a big explosion
  nobody else is allowed to die
  I'm scared she's going to get killed
  I can't watch if they stab him
  I'm worried the count will go past me
  I dread to think how many will die in the finale
  please let there be a shootout
  fingers crossed for a grenade
  I'm praying they all get out alive
  {n:aside} more kills would suit me perfectly
  I only need {n:aside} to hit my number
  if he dies I'm winning
  if that plane crashes we'll be counting all night
  if she'd used a knife it would have been creative
  suppose they blew up the whole building
  imagine getting killed by a vending machine
  that would have been {n:aside} kills if he could aim
  one more death and {who:aside} is out of luck
  had he fallen that would've been a great kill
  I'd be dead in the first scene
  I would just play dead
  in real life that would kill you
  if I were the villain I'd shoot him right away
  unless someone dies soon I'm sunk
  what if he's got a twin
  say the boat sinks then I'm laughing
  my feet are killing me
  this chilli is murder
  I'm dying for a cup of tea
  my phone just died
  the remote's batteries are dead
  I'm dead tired
  you're killing me {who:aside}
  {who:aside} killed it at karaoke
  I nearly died laughing
  that joke died on its arse
  I could murder a kebab
  we killed {n:aside} bottles already
  another beer bites the dust
  that's the last of the nachos gone
  my leg's gone dead
  the wifi's dead again
  kill the lights would you {who:aside}
  we've got time to kill
  my boss is going to kill me tomorrow
  this cake is to die for
  she's drop dead gorgeous
  what a killer soundtrack
  the suspense is killing me
  I'm bored to death
  that scared me to death
  the pub was dead last night
  way to kill the mood
  he's butchering that accent
  they murdered that song
  we got slaughtered at football on sunday
  {who:aside} is dead to the world
  {who:aside} got absolutely wasted on friday
  my car died on the motorway
  I've killed {n:aside} houseplants this year
  the candle's snuffed it
  the dishwasher's carked it
  rest in peace my diet
  that's deadly so it is
  this film killed his career
  talk about overkill
  over my dead body
  he's got a dead eyed stare
  I'm dead serious
  if looks could kill
  I did {n:aside} shots at the wedding
  that's a lovely shot of the harbour
  it was shot in new zealand
  the movie bombed at the box office
  I'm drowning in emails
  work is crushing me
  I'm going to strangle my brother
  {who:aside} stabbed me in the back at monopoly
  my head's exploding
  I choked on a peanut
  pass me the knife for the pizza
  dead men tell no tales
  chivalry is dead
  that actor died a few years ago
  my nan loved a good murder mystery
  last time we had {n:aside} kills before the titles
  the sequel has {n:aside} deaths apparently
  in the book he gets poisoned
  we played this at christmas and {who:aside} won
  last week I guessed {n:aside} and was miles off
  {who:aside} predicted {n:aside} last time and got it exactly
  remember the one where the guy got killed with a carrot
  the film we did in june had hardly any deaths
  we once counted {n:aside} in a single scene
  at my cousin's we lost count completely
  {who:aside} squealed {n:aside} times at the last party
  my sister spoiled a whole series for me once
  last month the quiz went on till midnight
  I challenged everything last time and came last
  {who:aside} bluffed the entire quiz at new year
  we had a vote last time and it got ugly
  I passed on every question that night
  the other week we forgot the intermission altogether
  back then I moved up and regretted it
  {who:aside} bumped me twice last game
  we never finished the movie last time
  yesterday I killed {n:aside} zombies in a video game
  the original had far more killing
  I read that {n:aside} stuntmen got hurt making this
  the director's very creative
  that's a creative use of the budget
  {who:aside} does creative writing on tuesdays
  creative accounting is what that is
  what a creative way to park
  there's nothing creative about this script
  the kills in these films are never very imaginative
  I love it when they get inventive
  he's got a sword on the wall
  she's good with a knife
  that's a lot of guns
  he never runs out of bullets
  he killed the engine
  they blew up an empty shed
  he's shot the lock off
  he threw him through a window and he just got up
  that punch must have hurt
  they're only threatening to kill her
  he says he'll kill them all
  he just said you're a dead man
  she's talking about her dead husband
  that's the same corpse as before
  we already counted him
  it's a flashback we've had that one
  those are just mannequins
  there are {n:aside} guards on the gate
  {n:aside} more just came through the door
  another one's climbing up the ladder
  here come {n:aside} more trucks
  there's another one behind you
  he's got {n:aside} left in the clip
  the bomb says {n:aside} seconds
  they want {n:aside} million for the hostages
  he's on the top floor
  he did {n:aside} years in prison
  I'll have another one if you're going to the fridge
  {n:aside} more slices left
  one more beer and that's my limit
  add {n:aside} sugars to mine
  put me down for a curry on friday
  {n:aside} teas and a coffee
  we ordered {n:aside} pizzas
  it cost me {n:aside} quid
  I owe {who:aside} {n:aside} bucks
  she turns {n:aside} next week
  we live at number {n:aside}
  the number {n:aside} bus goes right past
  I've got work at {n:aside} tomorrow
  it's {n:aside} degrees outside
  I did {n:aside} thousand steps today
  we've been married {n:aside} years
  I'd give this film {n:aside} out of ten
  this is part {n:aside} of the series
  he's made {n:aside} of these movies
  the baby woke up {n:aside} times
  I reckon he's about {n:aside} years old
  I guess the pizza will be {n:aside} minutes
  I'd say that car's worth {n:aside} grand
  {who:aside} says the train's at {n:aside}
  {who:aside} reckons it'll rain
  I'm terrible at guessing
  I haven't decided on my number
  don't put me down for anything yet
  give me a second to think of a guess
  {n:aside} seems like a lot for a comedy
  {who:aside} what are you going to guess
  don't copy my number
  you always guess too high
  I should have said {n:aside}
  I wish I'd gone with {n:aside}
  why on earth did I pick {n:aside}
  my prediction's looking silly now
  nobody in their right mind would say {n:aside}
  {who:aside} is going to regret that guess
  this plot is so predictable
  the forecast says snow
  I never win at guessing games
  it's hard to tell from the poster
  that's a brave number
  I can't count after {n:aside} beers
  it's the thought that counts
  don't count your chickens
  you can count on {who:aside}
  he looks like count dracula
  I'm not counting calories tonight
  the count's fine leave it
  don't change the total
  I thought the count would be higher by now
  the toll on that bridge is outrageous
  the bill came to {n:aside} in total
  how many beers are left
  how many of these films are there
  how many sugars {who:aside}
  how many times has he reloaded
  how many people are coming on saturday
  what's the total for the takeaway
  what's the damage on the pizza
  that's a respectable body count for a kids film
  he's got a great body
  I'm glad we don't have to count by hand
  no spoilers please
  don't tell me what happens
  don't you dare squeal {who:aside}
  {who:aside} hasn't given anything away
  {who:aside} has been very good about spoilers
  {who:aside} nearly let something slip
  {who:aside} is dying to tell us the ending
  if you spoil this I'll never forgive you
  I won't say a thing
  my lips are sealed
  I'm not going to ruin it for you
  I bet {who:aside} squeals before the end
  {who:aside} would never spoil a film
  careful {who:aside} you're on thin ice
  I hate spoilers
  the trailers give everything away these days
  listen to those tyres squeal
  that pig's squealing its head off
  the baby squealed with delight
  he's going to squeal to the cops
  the informant ratted out the mob
  that car's got a massive spoiler
  {who:aside} spoils that dog rotten
  the milk's spoiled
  {who:aside} spilled the dip
  {who:aside} let the cat out into the garden
  {who:aside} gave away their old sofa
  {who:aside} ruined my carpet
  {who:aside} told me about the new job
  I'd hate to be the squealer
  being the squealer cost me the game once
  I wonder how it ends
  I never saw that twist coming
  have you seen it {who:aside}
  has anyone seen my glasses
  I've seen that actor in something
  I've only seen the poster
  I saw the trailer that's all
  I've seen better acting in a nativity
  {who:aside} has seen my new kitchen
  {who:aside} saw a fox on the way here
  my dad has seen every western going
  I wish I'd seen this on the big screen
  I've been meaning to watch this for years
  now I've seen everything
  you should have seen your face
  nobody's seen the cat since lunch
  everyone's seen that photo of me
  we've all been there
  none of us can cook
  nobody saw him sneak in
  everyone's got a drink
  is everyone comfy
  everybody loves a villain
  long time no see
  I watched the rugby instead
  don't start the movie yet
  wait I'm not ready for the film
  hang on don't press play
  we'll put it on when {who:aside} gets here
  the film won't load
  where's the remote gone
  which input is the player on
  these are only the adverts
  it takes ages to get started
  it starts slow I'm told
  the start of the last one was brilliant
  I start my new job on monday
  don't get me started
  the car wouldn't start this morning
  start on the crisps if you like
  who picked this movie
  I love a good action film
  roll me one of those wraps
  is there a sausage roll left
  {who:aside} plays the drums
  he plays the same part in every movie
  it's not over yet
  the film isn't finished sit down
  I thought that was the end
  that felt like an ending but there's more
  I wish this movie was over
  this film is never going to end
  I don't want it to end
  it must be nearly finished
  I'll be asleep before the credits
  when it's over let's get chips
  I always stay for the credits
  I hope it has a happy ending
  they filmed {n:aside} different endings
  it's over between those two
  he just told her it's over
  the war's over in this bit
  the popcorn's finished
  that's the end of the wine
  credit where it's due
  my credit card's maxed out
  come over this end of the sofa
  it's not the end of the world
  the chicken's in a wrap
  it's not the intermission yet
  I'll top up the drinks at the interval
  cinemas used to have intermissions with ice cream
  they were losing at half time
  I'm saving my moves for later
  give me a break that's ridiculous
  he's trying to break in
  I do interval training now
  don't put it back on yet {who:aside} is still outside
  the second half is usually bloodier
  I had to restart my laptop {n:aside} times
  they're rebooting the franchise
  I'm going back to the office next week
  should I go up or down
  I can't decide which way to move
  I wish I'd gone up
  I should never have moved down
  if I go up {n:aside} I'll be next to {who:aside}
  going down would be madness
  {who:aside} will probably go higher
  what would you do in my place
  don't move me yet I'm thinking
  my rent went up {n:aside} percent
  petrol's down {n:aside} cents
  we were up {n:aside} at the break and still lost
  I'm down {n:aside} kilos since january
  I was up till {n:aside} last night
  he ran up {n:aside} flights of stairs
  they live {n:aside} doors down
  budge up {who:aside} you're on my coat
  sit down I can't see
  put your feet up
  calm down it's only a game
  the bathroom's up the stairs
  I got a raise at work
  lower the blind a bit {who:aside}
  we're moving to leeds in the spring
  they moved the meeting to {n:aside}
  move your head
  that was a smart move
  nobody move he said
  what a moving scene
  mind the step
  he's always one step ahead
  one of these days I'll win
  I'm not done yet
  hang on I haven't finished
  I'm nearly there give me a moment
  are you done with that bowl
  are you finished {who:aside} or still thinking
  the garlic bread's done
  well done {who:aside}
  what have you done
  I've done my back in
  he got done for speeding
  easier said than done
  I finished that book you lent me
  once I'm done I'll put the kettle on
  I like my steak well done
  I'm good at this usually
  give me a hand with these plates
  my hands are freezing
  he's got a gun in each hand
  I got it second hand
  these cards are terrible
  I never get good cards
  did you sign the birthday card
  do they take card or cash
  I left my card at the bar
  play your cards right and you'll win
  I'm saving my {n:aside} for later
  I wish I had a {n:aside}
  I shouldn't have played that {n:aside}
  if I had a bumping card you'd be in trouble
  I'm not playing a card just yet
  {who:aside} is hoarding cards
  we play five a side on thursdays
  I played {n:aside} holes this morning
  I can't draw to save my life
  the match was a draw
  draw the curtains {who:aside}
  he's quick on the draw
  they're out on the deck
  what's the big deal
  please don't bump me
  I'd never bump you {who:aside}
  I bumped into {who:aside} at the shops
  {who:aside} bumped their head on the shelf
  mind you don't bump the table
  I've got goosebumps
  someone dented my bumper
  it was a bumpy flight
  I'm scared {who:aside} is going to bump me
  getting bumped is so annoying
  I only like plain crisps
  it's plain to see he's the villain
  that's a perfectly normal thing to do
  he's a regular at my local
  that's a good question
  these questions are hard
  I hope I get an easy question
  who writes these questions
  question {n:aside} nearly finished me last time
  can I ask you something {who:aside}
  ask your mother
  that's out of the question
  they're taking him in for questioning
  I like this question keep it
  I'm hopeless at quizzes
  let me think
  hang on it's coming to me
  don't tell me I know this
  that's not my final answer
  I haven't answered yet
  I'm still working out my answer
  somebody answer the door
  she never answers her phone
  violence is never the answer
  {who:aside} has an answer for everything
  stop whispering answers
  the oven timer's beeping
  that clock on the wall is slow
  don't start the clock yet
  timers make me panic
  great timing {who:aside}
  he's an old timer
  pass the popcorn
  pass us a tinny {who:aside}
  can you pass me that cushion
  I'm not passing
  I'd never pass on an easy one
  don't pass {who:aside} just make something up
  {who:aside} passed the driving test
  I lost my bus pass
  {who:aside} has passed out on the beanbag
  what a pass that was on saturday
  it helps pass the time
  they're heading for the mountain pass
  I don't know why he took that role
  no idea where I parked
  I haven't a clue what to get mum for her birthday
  I can't remember that actress's name
  if it's about the cars I'll have to pass
  there was an incident at work today
  there's no such thing as too much cheese
  that would never happen in real life
  that never happens to me
  I got accepted on the course
  they don't accept cash any more
  apology accepted {who:aside}
  he can't accept that she's left
  should we accept it or not
  do you believe that {who:aside}
  I can't tell whether that's true
  hold on we haven't decided
  I can't believe it's so late
  this sofa's fine by the way
  the fair's in town next week
  parking round here is a challenge
  {who:aside} loves a challenge
  I'm doing a fitness challenge this month
  that was a challenging commute
  is anyone thinking of challenging
  I'm tempted but I haven't made up my mind
  if I challenge and lose I'm finished
  I should have challenged that last one
  I hope nobody challenges me
  {who:aside} always challenges everything
  {who:aside} has a great poker face
  I'm a terrible liar
  I can never tell when you're bluffing
  the villain's bluffing about the bomb
  he challenged him to a duel in the first film
  I need a lie down
  there's a bull in that field
  we conceded {n:aside} goals in the first half
  the senator refused to concede
  he'll never surrender to the police
  I gave up smoking in march
  I admit I cried at that bit
  you got me a lovely present
  fold the blanket when you get up
  I can't stand that actor
  don't stand in front of the telly
  stand by me is a great film
  the tv stand is wobbly
  my shoes are sticking to the floor
  he's making his last stand
  I need to withdraw some cash
  the troops are withdrawing
  I'm getting caffeine withdrawal
  I have to take back those library books
  is there any chicken out there
  back off my chips
  they've sent out a search party
  I searched everywhere for my keys
  have they got a search warrant
  don't go looking for it yet
  we'll never find that scene
  the job hunt's going badly
  that was my favourite scene
  {who:aside} was right about the traffic
  {who:aside} was wrong about this pizza place
  {who:aside} was right behind me in the queue
  {who:aside} took a wrong turn getting here
  {who:aside} always has to be right
  {who:aside} hates being wrong
  I wonder if {who:aside} was right
  if {who:aside} is wrong I take the lead
  it's the second door on the right
  what's wrong with the subtitles
  they've got the wrong man
  one of you has to be wrong
  did you vote in the election
  I never vote in those talent shows
  we don't need a vote for this
  I hope it doesn't come to a vote
  {who:aside} would vote against me out of spite
  we won {n:aside} to {n:aside} on saturday
  it's {n:aside} for {n:aside} at the supermarket
  it's {n:aside} against one in this fight
  I've got nothing against him
  do me a favour and shut the window
  the jury's still out on this film
  they're in a dispute with the neighbours
  what's that object on the shelf
  I don't see the appeal
  there was a protest in town
  when was this made
  when was the last time we all got together
  when did that actor die
  what time's your train
  when's the food coming
  that opening kill was my favourite
  this is my third slice
  it's their tenth anniversary
  I bought the last round at the pub
  he got knocked out in the final round
  that last round was a disaster for me
  I could play this all night
  come round for dinner next week
  who wants the last biscuit
  I'm not leaving till I win
  {who:aside} isn't going anywhere
  don't go yet {who:aside}
  {who:aside} is leaving for spain in august
  {who:aside} left the fridge open
  leave some for me
  I'm just nipping to the loo
  {who:aside} is only getting ice
  I'm on leave next week
  she's leaving him for the detective
  I'm off dairy at the moment
  I'd hate to have to leave early
  {who:aside} do you want a top up
  {who:aside} made the brownies
  {who:aside} and {who:aside} came in the same car
  that henchman looks just like {who:aside}
  {who:aside} your phone's buzzing
  happy birthday {who:aside}
  {who:aside} jumped out of their skin
  I'm coming for you {who:aside}
  {who:aside} is going to be unbearable after this
  the referee on saturday was a disgrace
  this thing's cleverer than I expected
  that explosion looked so fake
  why do they always split up
  who's that guy again
  what did she just say to him
  oh that's disgusting
  ouch that's got to sting
  look at that moustache
  the doctor says he'll pull through
  they're taking him alive
  she spared him
  he faked his own death
  the gun jammed lucky for him
  it was all a dream so nobody's dead
  that's a training exercise they're all fine
  he's got nine lives this fella
  ah he's grand it only grazed him
  she'll be right it's just a scratch
  he's dead meat once the boss finds out
  they're plotting to murder the president
  there's a hit out on him
  I'd kill for hair like that
  the mozzies are eating me alive
  that hill nearly finished me off
  my laptop's given up the ghost
  the conversation just died
  I was mortified I wanted the ground to swallow me
  they made a killing on that house
  have you got any painkillers
  my deadline's on friday
  it's a dead end he'll have to turn round
  ugh i'm terrible at guessing
  {who} always goes too high
  the poster has like {n} explosions on it
  is this seat taken
  who's got the remote
  i've been looking forward to this all week
  budge up {who}
  this sofa is so comfy
  that car is gorgeous
  he's so going to die
  that's only a flesh wound
  pass the crisps {who}
  i've had {n} beers already
  this soundtrack is killer
  {n} bullets and he hit nothing
  my feet are killing me
  don't go in there you idiot
  she was in that other one with the bus
  i was {n} when this came out
  what a massacre
  he's got like {n} guns on him
  how is he not dead
  nobody ever reloads in these
  i'm dying this is so funny
  there's {n} slices left if anyone wants
  those {n} are toast in a minute just watch
  i can't look
  anyone want tea
  {n} was such a stupid guess
  where's your bathroom
  good film so far
  hmm let me think
  i was on my phone for that part
  look at his smug face
  hmm let me think
  {who} always guesses too high
  i had {n} coffees today
  ooh this sofa is comfy
  budge up {who}
  {n} he's having a laugh
  who's sitting on the remote
  they don't make them like they used to
  he's so gonna die
  {n} bullets and not one hit
  these crisps are to die for
  my knees are killing me
  there's {n} of them behind the door
  wasn't she in that hospital show
  run you idiot
  just a flesh wound
  pass us another beer {who}
  i had a car like that in {n}
  well that escalated
  who's going to clean all that up
  he never has to reload lol
  {who}'s prediction is dead in the water
  i could murder a kebab
  i'm on my {nth} glass
  tell me when i can look {who}
  bet you {n} more die before long
  anyone want a cuppa
  my leg's gone to sleep
  good film so far innit
  hmm was it the {who} car though
  look at his poker face
  i slept through that part
  my memory's not what it was
  there (must be|are|have to be) {many} (guys|guards|men|people) (in that warehouse|in there|outside|on that boat)
