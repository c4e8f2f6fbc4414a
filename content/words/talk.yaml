# What the player can say to people, and the help for it.

words:
  # Cues, which are heard only when somebody is there. Each begins a line, once whoever is addressed has been taken out.
  # `*` is any words, `a|b` is either, and a last `.` is the end of the line.
  talk:
    # Whoever is addressed comes after one of the `leads`, and is named or is one of the `listeners`.
    leads: [ask|question|interrogate|quiz|query|enquire|inquire|beg|request|persuade|convince|order|make|force|get, tell|inform|assure|warn|explain|say|lie|bluff|claim|pretend|shout|yell|whisper,
            talk|speak|chat|greet|hail|search|frisk|rob, show|offer|give|hand|pay|bribe|hire|recruit|accuse|call|thank|insult, threaten|intimidate|menace|bully|scare|frighten|shoo|chase|drive,
            tie|bind|truss|gag|wake|rouse|free|untie|unbind|release|rescue|spare|let|cut|dismiss|send|ransom|lead|take|bring|tame, tie|wake up, surrender|yield|demand]
    before_listener: [to, with, at, the, a, that, this, one, of, those, these, sleeping, beaten, our]
    listeners: [landlord, barkeep, barman, father, brother, brothers, sister, boys, old woman, great one, mighty one, wise one, little one, your majesty, your highness, your grace, good sir, good sirs, old man, gentlemen, fellow, fellows, them, him, her, it, they, he, she, leader, boss, chief, friend, friends, lads, mate, everyone, my friend, my friends, my good man, my lord, my lady, sir, madam, stranger, creature, creatures, beast, beasts, man, woman]
    called_tied: [captive, prisoner, captives, prisoners]
    called_beaten: [captive, prisoner, captives, prisoners, survivor, survivors]
    called_asleep: [sleeper, sleepers]
    called_following: [captive, prisoner, follower, companion]
    called_guide: [guide]
    onward: [passage, corridor, tunnel, hallway, other side, up ahead, further on, past here, past you, behind you, door, next room, that way, beyond, through there]
    he: [he, she, him, her, his]
    it: [it, that, its, over there, in there, get there, us there, me there, go there, live there, anyone there, anything there, from there, on the way, along the way]
    points: ["* to him|her|them|it .", "* us|me there", "* about|of it|that|him|her|them ."]
    of_you: [you, your, yours, yourself]
    their_leader: [your leader, your boss, your chief, your master, your captain, your king, your queen, the leader, the boss, the chief, this leader, this boss]
    their_rivals: [enemy, enemies, rival, other lot, other gang, other faction]
    the_errand: [job, errand, task]
    # What is left off a line that is said back, what makes its "you" an "I", and what makes it a "we".
    unechoed: [and|but|so|well|ok|okay|please|hey|look|listen|now|oh|then, ask if|whether|about, tell me|us]
    before_subject: [are, were, arent, werent, do, did, dont, didnt, can, could, cant, couldnt, will, would, wont, wouldnt, have, havent, had, should, shall, must, may, might,
                     if, when, that, why, what, how, where, who, and, but, so, think, hope, bet, know, suppose, wish, because, guess, reckon, sure, glad, told, heard, hear, said, say, thought, unless, or, before, until, while]
    after_subject: [will, "won't", can, "can't", would, could, should, must, "don't", "didn't", "haven't"]
    you_all: ["* you lot|guys|people|folk", "* of you"]
    others: [they, them, their, those]
    this_room: [this room, this cave, in here, this chamber, this hall]

    asks_wish: [ask what they want ., what do they want .]
    not_talk: [say goodbye|bye|farewell, show map|choices|notes|inventory|arithmetic|help|exits|party]
    talk: [talk|speak|chat|greet|hail ., hello|hi|hey|greetings ., hello|hi|hey|greetings there|friend|friends|all ., good morning|day|evening ., well met .]
    attack: ["slit|cut * throat|throats", execute|murder]
    loot: [search|frisk|rob ., take|empty their gold|money|purses|pockets|weapons, empty your pockets|purses, turn out your pockets]
    pass_by: ["* farewell|goodbye|bye|goodnight .", farewell|goodbye and, see you, we must|should go|leave ., take our leave]
    trade: ["* news|gossip|information to trade|share|swap .", "* tell you what we|weve|i|ive * seen|saw|know|heard|found"]
    praise: [compliment|flatter|praise]
    lead_on: [lead on ., lead the way ., follow the guide, follow guide]
    volunteer: ["we|i|well|ill * for you .", "can|could|may we|i help", ask for help ., ask|look for work|jobs .]
    remark: ["we|i|im|were|weve|ive|well|ill|you|youre|your * you|your|us|me", you|youre|your, dont|please * you|us|me]
    agree_alone: [yes|no|yeah|nope|ok|okay|alright|maybe|perhaps ., yes|no|ok|alright then|way|thanks|please .]
    how_much: [how much ., how much is|was|do|would it|that|you, what the price .]
    say: [say|shout|yell|whisper|reply|answer|respond that, say|shout|yell|whisper|reply|answer|respond]
    ask: [ask|question|interrogate|quiz|query|enquire|inquire, talk|speak|chat about|of, tell me|us, "* you tell me|us"]
    # What makes a question of a statement, if one of the `asked_next` comes after it.
    wishes_to_know: ["* you know|knew", "* you * tell us|me", "we|i|id|wed|im|were * to know|ask|learn|hear", "we|i|id|wed|im|were * to find|work out", "we|i|im|were * wonder|wondered|wondering|curious"]
    asked_next: [where|who|what|which|why|when|how|if|whether|about, the way, something|anything about]
    no_wish: ["* dont|not|never|wont", you know, "if|do|did|dont you"]
    tell: [tell|inform|assure|warn|explain|claim|pretend|lie|bluff|convince|persuade]
    sends_word: [tell your, go|run and tell|fetch|get|ask|warn, go|run tell|fetch|get]
    accuse: ["* accuse|liar|lying|lied"]
    question: [who|what|where|which|why|how|when|whose|whats|wheres|whos, is|are|do|does|did|can|could|will|would|have|has|was|were|should|got|know|seen|any|anything]
    statement: [we|i|im|were|weve|ive|our|my|you|youre|your|thank|thanks|sorry|peace|liar|that|its|dont|do|calm|please|call|accuse|insult|apologise|apologize|introduce|deliver|bow|wave|smile|nod|sheathe|lower|raise|put|wait|stop, the|a|an|there * is|are]
    to_them: ["* you|your|yours|youre"]
    # In a meeting, a line that is `for_them` is speech whatever verb it holds, unless it is `our_move`.
    for_them: [hand off, take or leave it, "* shake on it", we|i could|can help, "come * with me", have it your, give a rest ., "* us", "* and well|ill", "* and i shoot|fire|strike .", "* while we|i talk|think|decide|confer", "* we|i dont want", fetch the one, "* and look at me", "* and say that|it", "* and die|suffer .", we|i bring|carry|bear word|news|greetings|tidings, "well|ill pay", "* you|your|yours|youre|youll|youve|youd|yourself|yourselves", "* with|for me .", let me take|have|borrow|keep|help|explain, hand over the,
               give|hand|point|draw|send|lend|bring|get|find|fetch|make|leave|sell|teach|spare|pass|grant|direct|trust|excuse|try|search me,
               "* well|ill|will|shall get|fetch|bring|find|handle|carry|deliver it|him|her|them|that", "* well|ill|will|shall go and get|fetch|bring|find|look|see|ask|talk"]
    our_move: ["* behind|between|around|round|above|over|near|of us", "* before|so|until|as they", heal|bless|cure|rope|tie|cover us, let us go|head|rest|search|leave|move|attack|look|open|wait|run|flee|sneak|try|fight|kill|get|back,
               "* and|then rest|wait .", attack|charge|stab|shoot|cast|flee|sneak|examine|drink|undo|save|hide, throw|toss|light|search a|an|some|my|our|it|them, "throw|toss * at", "* and|then attack|charge|flee", "go|head|walk|run * north|south|east|west"]
    then_move: ["* and|then attack|charge|flee .", "* and|then attack|charge them|him|her .", "thanks|thank|sorry|goodbye|ok * go|head north|south|east|west ."]
    to_referee: ["* am i", what can|do|should|did i, where did|was i, what can|do we do|have|carry|see, what now ., what time is it, "* hit points", "* hp|inventory|choices|exits|torches|torchlight",
                 "how much|many * have we|i got|left", "how much|many * do we|i have", "can|could|would|should we|i outrun|outfight|beat|take|handle|fight them|him|her|it",
                 "which * most hurt|wounded",
                 how much gold|money do we|i]
    of_those_here: [what is|are this|these|it|they ., "* like .", are they, is he|she, do they look|seem, does he|she look|seem, how many of them, which of them, how many are there ., how many .]
    of_the_dead: [what killed, "how|what|which|where * body|corpse|stains|wounds", "how * lie|lies|lying|die", "which way * lie|lying|facing",
                  "how long * dead", how high]
    to_captive: ["* you home", who did this, "* your captors", "* tied|caught|captured|took|did|put you|this up|here|prisoner|to", "who caught|captured|took you", "* you all|alright|ok|okay|hurt|injured|wounded right .", "* you alright|ok|okay|hurt|injured|wounded .", "* get|cut|set you out|loose|free", "* rescue|save|untie|free|freed|untied you", "* you * tied|prisoner|captive", "can you walk|stand|move"]
    to_bystander: ["* good boy|girl|dog", want some|a, get back|away|off|down, back off, come with|along, please come, shoo, good|nice|bad|poor|pretty|there boy|girl|dog|doggy|doggie|kitty|puppy|beast|beastie|thing|little|there, easy|steady|whoa, here boy|girl|kitty|doggy|puppy, down|stay|sit|heel boy|girl, heel ., who goes|a good, stand down|aside, step aside, at ease, let us|me pass|through|by|past|have, "we|i|were|im * peace|harm|disrespect|friends|friendly", go away, "give us|me"]
    asks_of: ["we|weve|i|ive * come|came|here for|to", may|can|could we|i have|pass|take|buy|go|get|come|borrow|cross|hold|see, how much, "what * price|fare|cost"]
    # They count for nothing when a line is matched with a puzzle's own words for an answer.
    unhinted: [a, an, the, some, any, anything, something, it, its, them, their, him, his, her, my, our, your, i, we, you, that, this, there,
               to, of, "on", onto, in, into, at, from, with, for, and, or, is, please, own]
    orders_us: [can|could|will|would you, you]
    all_of_us: ["* guys|lads|team|folks|gang|people|friends|comrades|everyone|everybody .", sorry|thanks|ok|right guys|lads|team|everyone|all]
    among_us: [good thinking|idea|point, anyone|anybody hungry|tired|thirsty|scared|want|know|see|hear|remember, does anyone|anybody, that was too, i hate this|it, which way ., which way now|next|then|should|shall|to, which way do|did|are we, "* everyone|everybody|anyone|anybody ok|okay|alright|all|hurt|injured|wounded|ready|still|got|have|else|feeling|holding|doing", "* work|job|done|careful|sharp|alert|on|up|ready everyone|everybody|all .", good|nice|great work|job|one|shot|going, well done|fought|spotted, any ideas|thoughts|suggestions, what do you think|reckon|suggest, "* bad feeling", "i dont like the look|sound|smell", i dont like this|it, "* gives me the creeps", stay sharp|alert|close|together, keep your eyes|wits|voices|chins, are we all, you ok|okay|alright, that was close, "* we can do this", i am|feel scared|afraid|frightened|tired|hungry, im scared|afraid|frightened|tired|hungry]
    barter: ["* call it even|quits|square", "* trade|swap|exchange|barter|instead|payment|lieu", "* pay with|in", "* give|offer|take|accept|have * for|if", "* how|what about a|an|my|our|this|some", "this|my|our|a * for|if", "* is|are yours", "* you can have|keep", "* for this|my|our", "would|will you take|accept", "will|would * do|cover|be"]
    for_telling: ["* if you tell|say", "* for what you know", "tell us|me * and"]
    paying: ["* even|quits|square", "* pay|payment|instead|lieu|accept|toll"]
    farewell: [goodbye|bye|farewell|goodnight, "* goodbye|bye|farewell|goodnight .", "* good bye|night .", good bye|night, see you, say goodbye|bye|farewell, "we|i must|should go|leave|be off|going .", we|i must|should go|leave ., that is all ., that all .]
    seeks_ware: ["* charge|price|fee", "* where|who|need|want|buy|sell|sells|get|find|got|have|looking|much|cost"]
    asks_price: ["* charge|cost|costs|price|fee", "* how much"]
    of_forerunners: ["has|did|does|have anyone|anybody|any|many * come|came|got|made|make|get back|out|it"]
    shopping: [how much, "* for sale", "* cost|price|prices|sell|buy", what day|date]
    preamble: [afternoon ., listen carefully|up|here|closely ., listen to me ., fine ., psst|shh|hush|right|now|ok|okay|alright|morning|evening|oi|yo|um|er ., now then ., good morning|evening to you ., hello|hi|hey|greetings|well|so|listen|oh|ah|sorry|thanks|wait|stop|please|look|whoa ., hold|hang on ., hello|hi|hey there ., good morning|day|evening|afternoon ., excuse|pardon|tell me ., thank you ., by the way .]
    # What marks a line as speech, when it begins with no verb.
    sentence: ["* could|might|should be", "* you|your|youre|yours|youll|youve|us|me|im|weve|ive", "* is|are|am|was|were|isnt|arent|wasnt|has|have|had|havent|will|wont|would|cant|dont|didnt|doesnt|must|seems|looks|sounds|smells", "* came|sent|brought|got|went|took|gave|made|fought|ran|knew|stinks|reeks|killed|slew|beat|saw|met|heard|found|lost|died|told|said|think|hate|love|hope|suppose", that|it a|an|the|not|very|so|too|all|what]
    asks_again: ["* and who|what|where|which|why|how|when|whats|wheres|is|are|do|does|did|can|could|will|would|have|has|then|ask|tell|attack"]
    of_theirs: ["* he|she|him|his|her", "* they|their|them|ransom"]
    no_order: [sounds|looks|seems bad|nasty|grim|hard|easy|risky|dangerous|odd|right|simple, sounds|looks|seems|smells|feels like|as, "* used to be|live|have|work", bring it on, try it ., we|i can look after|out, we|i will look into it, well|ill look into it, deal with it, wait a moment|minute|second ., "well|ill * you", "we|i will|shall * you", go ahead try|and|then|make, my|our name|names, i|we dont believe|know|like|trust|care|think|understand, there no|not|nothing|nobody, you should|must|ought, we|i come in|from|bearing|as, well|ill do it|that, we|i will do it|that, that fascinating|interesting|good|true|right|fair|odd|strange|funny|kind|bad|terrible|wrong|enough ., i bet|hope|wish|hear, you look|seem|sound|smell|talk|drive|keep|know|fight|run|live, "the|those|these|this|your * look|seem|sound|smell"]
    musing: ["* think|suppose|guess we|i should|could|will", maybe|perhaps we|i]
    of_yours: ["* your|yourself|yourselves"]
    to_the_house: ["* your|youre|anyone|anybody|gossip|news", do|did|have|are|would|will you, know|heard|seen|got any|anything|of, any work|jobs, "* a tab|credit", were|im back|here|thirsty|hungry|new|looking]
    bids_townsfolk: [point|direct|pour|fetch|wish|spare us|me, keep|save our|us, "* well|ill be"]
    your_wares: [where|who, "* you charge|ask|want", "* know any", "do you sell|have|stock", "* reward", what do you sell|buy, "do|would|will you buy"]
    of_us: [we|i|im|were|weve|ive|our|my]
    personal: ["* you|your|us|me", "* out of my|our way", "i|we once|swear|promise"]
    courtesy: [what a|an, come on be|now|then, run along now, wait a moment|minute|second ., stop snivelling|sniveling|whimpering|begging|squirming|staring|talking, answer me|us, look me in, lets stick|stay|keep together|close|calm|quiet, well|ill find|go|try another, be careful|wary, lets be, we|i could|might be, hold still, stay calm|back|quiet|down, calm down, wake up, tell us|me, be careful|brave|honest|reasonable, cheer up, move aside|over|it, make way, stand down|back, take it easy, take your time, listen to|carefully, look we|i|im|were, keep it|the change|up, lead the way, help us|me, can|could|may we|i buy|purchase|borrow, thanks|thank|sorry|hello|hi|hey|greetings|good|nice|fine|well|no|nobody, dont, "we|i * never|not", we|i can explain, take care ., stand|step aside ., take this|these|our|my gold|money|coins, start talking, keep talking|quiet|still, stop whining|crying|struggling|lying|stalling, stay here|put|there and, go away ., be quiet|friends, spit it out, we|i are|am|have, im|were|weve|ive]
    denial: ["* not|never|wont|dont|cant|cannot|wouldnt|didnt|shant|arent|havent|nobody"]
    declining: ["* no|not|never|dont|wont"]
    or_else: ["* or|if|unless"]
    to_them_not: [why not|dont, wont|cant|wouldnt you]
    proposes: [why not join|ally|come|lend|let, why dont we join|ally, why dont you join|come|lend|let|show|lead]
    supposing: [imagine, if|suppose|what|who|why|how|where|should|is|are|does|did, do|have you, "* if"]
    no_threat: ["* nobody|nothing|noone * kill|burn|gut|hurt you", "* no one", "* they|he|she|it will|gonna|would|is|are * kill|burn|gut|hurt you", "* but we|i wont|dont|wouldnt", "* not|never|wont|dont|wouldnt|shant kill|burn|gut|hurt you", "* not|never|dont|no * to kill|burn|gut|hurt you", are|is|do|did|does|will|would|what|who|why|how|where|should|can]
    asks_after: ["* way to", "how do|can we|i get|find to", "about", "* anything|something|more about", "* know|heard|hear|think about|of", "* seen|met", who|what|where is|are|was]
    no_name: [., "* you|your|us|me|we|i|my|our|it|that|this|they|them|he|she|here|there|do|does|did|is|are|was|will|would|can|should|happened|else|now|next"]
    about: [about]
    wants_telling: ["* tell|where|who|what|which|how|about"]
    # An "and" that joins two halves of one speech.
    and_so: ["* and call it even|quits|square", "* and name a|the|your price", "* and you|youll|your|nobody|good", "* and we|i will|wont|shall", "* and well|ill"]
    # A `loose` word names a topic only if all that follows it is `filler`: "what do you want?", but not "want to sing?".
    loose: [which way, direction, others, group, gold, money, coin, outside, careful, food, base, escape, surface, built, how many, alone, people, lead, king, queen, going on, happened here, cross, safe, lock, fighting, look out, guard, trade, eat, drink, buy, sell, want, need, deal, desire, help, dungeon, rule, serve, command, answer, believe, life, seen, heard, anything, everything, you like, name, number, strong, leave, place]
    filler: [keep, kept, hidden, hide, stash, stored, were, did, does, got, one, ones, lot, much, very, just, still, even, too, also, sort, kind, those, left, altogether, total, precisely, roughly, fellow, fellows, folk, nearby, near, been, a, an, the, any, some, anything, something, it, is, are, was, this, that, these, here, there, down, up, round, around, about, of, from, with, for, in, on, at, to, by, and, or, so, then, now,
             you, your, us, me, we, i, our, my, them, they, him, her, do, done, doing, can, could, should, would, will, have, has, be, get, know, tell, say, like, help, most, all, else, more, really, exactly, anyway, please,
             lately, recently, today, exchange, return, new, useful, interesting, strange, odd, unusual, called, again, friend, fetched, found, killed, want, need]
    sung: [plead, sing, write]
    # A claim that holds one of these is denied, not made.
    disowned: [suppose|supposing|imagine, if|once|when we|i, say we|i, what if, "* used to", "* not|dont|never|no * insult|mock|taunt", "* lying about .", "* lying around|on|there|here|in|down|over|by|under|somewhere|tied|dead", "* lie|lies ahead|beyond|behind|down|there|here|in|below|within|that|through", "you|youre seem|look|are|sound * friendly|peaceful", "* not|no|isnt a lie", "* no lie|lies", "* told|said|says|say|called|calls * liar|liars|fool|stupid|ugly|coward", "* youd|would be a|an fool|idiot", "* youd|would be stupid", "* im|am a|an|so|such fool|idiot|stupid|coward", "* not|never|arent|isnt|no|didnt|havent * liar|lying|stupid|ugly|fool|coward|dragon|army|coming|killed|beat|defeated|friend|friends|sorry", "we|i|were|im * not|never lied|lie"]
    # These claims are made only by a line that also fits its cue: "dragons are overrated" is no warning.
    means_warning: ["* coming|comes|fire|flee|collapsing|flooding|loose|outside|approaching|marching|following|awake|woken|near|nearby|warn|beware|terrible", "* is|are|its|theyre|right|close|just behind|after us|you|me", behind you, "* look behind", "* on the|its|their way", "* run for", "* is|are here", "* there is|are|a|an", "* we|i|weve|ive have|got|carry|brought * army|plague|dragon .", "* we|i|weve|ive have|got|brought * army|dragon with|at|waiting", "* look|watch out", army|plague|dragon .]
    means_insult: ["* you|your|youre|yourselves|they|them|their|he|she|him|her|insult|insults|mock|taunt|hell|shut|lost|away", "* ugly|stupid|idiot|idiots|fool|fools|coward|cowards|scum|vermin"]
    of_their_own: ["* killed|slew|slain|beat|beaten|defeated your", "* your * is|are dead"]
    names_theirs: ["* your|their|his|her|boss|chief|leader"]
    names_sender: ["* sent|work"]
    moves: [go|leave|wait|rest|sit|stay|look|search|take|open|back|retreat|turn|return, we|i go|leave|wait|rest|sit|look|search|take|open|back|retreat|turn|return]
    hails: [greetings|hail|hey, thanks|thank|sorry|nice|good|well|hello|hi|cheers]
    shooing: [go on get|shoo|go out|away|lost|off, get lost ., scram|scat|begone, clear|be off]
    consults: [should|shall we|i, are|do|did|have you, what|how|why do|are|did|would|should you|we]
    points_back: ["* it|him|her|them|one"]
    of_the_way: ["* door|passage|corridor|room|way|ahead|stairs|behind|beyond"]
    of_persons: [who|whose|why|when, how long]
    names_toll: ["* name a|the price", open up ., "what * cost", "* want paying|payment|money|gold", "what * charge|damage|fee", how do|can we|i get past|by|through, "* take your|the|our money|gold|coins", how much, "what * price|cost|want for|to", "what the price|cost", "* bar|barrier|tariff here|for|down", "* here * gold|coins", "* name your price", "we|i|well|ill * pay ."]
    # Topics whose words turn up in other questions. They are meant only if the line has little else in it.
    vague: [people, trust, leader, self, news, place, health, needs, plan]
    of_their_number: ["* your gang|tribe|band|clan|group|people|side|lot|kind|faction|crew", "* of you"]
    more_of_it: [anything|anyone else ., any others|more ., are there others|more ., are there any others|more ., is there more ., is there anything else ., what|who|where else ., is that all|it|everything ., and ., and then .]
    our_own: ["* trade|swap|exchange|accept|take|give|offer my|our|this * for|in|as", "* trade|swap|give|offer you my|our|this * for|in|as"]
    offer_of_gold: ["* gold|money|coins|coin|gp|word|help|services|thanks"]
    how_to: [how can|do|should|did i]
    for_us: ["* you", well|ill, we|i will, "* for|to|with us|me .", "* your|yourself|yourselves"]
    in_advance: ["* us|me * first|now .", "* in advance", "* up front", "* upfront", "pay * first"]
    reported: [thinks|says|wants|is|has|knows|doesnt|will|would|here|likes|hates you|that|to|a|our|not|the|going|hurt|very|like|trust|believe|kill|it]
    undertakes: [well|ill, we|i will|shall, "we|were|im|i * going|off"]
    heartfelt: [sorry|thanks|thank]
    hello: [hello|hi|hey|greetings|morning|evening, good morning|day|evening|afternoon]
    # Reported speech: how it begins, a question up to its subject, and the verbs that then go first.
    begins_report: [who, what, where, why, when, how, which, if, whether, about, that, to, we, i, she, he, they, it]
    reports: [who|what|where|why|when|how|if|whether you|we|i|there|it, how many|much|long|far|old you|we|i|there|it]
    helpers: [is, are, am, was, were, can, could, will, would, may, might, should, must, do, did]
    of_another: [where he|she|they is|are, what he|she is|looks like, how many there|they are]
    of_listener: [they|he|she wont|will|can|look|looks|smell|smells, that they|he|she wont|will|can]
    asks_to: ["ask|tell * to"]
    pays: [offer|pay|bribe|give|hand|slip]
    some_coins: ["give|offer|hand|slip|pay * few|couple|handful * coins|gold"]
    means_liar: ["* this time the truth", "* the truth this time", "* liar|liars|lying|lied|lies|nonsense", "* a lie", "* not|isnt true", "* dont|not believe", "* tell|telling|want|now * truth", "* you lie", "* lie to"]
    no_assent: [sure you|it|they, deal with, yeah right, fine by you, done with]
    not_bidding: [sounds|looks|seems|smells|feels like|as, are|do|did|have|were you, we|i dont|wont|cant|didnt|mean, we|i do not, dont|wont|cant|didnt|wouldnt you, arent|isnt|it|that|there|youre|your, who|where|why|what|which|whose|how|when|weve|ive, we|i have|had|did|didnt|never|already|only|just|nearly|almost|once|always, "we|i paid|came|got|found|saw|met|heard|lost|killed|fought|took|gave|left|made|told|ran|went|brought|thought|knew|tried|wanted|need|want|like|love|hate|hope|mean"]
    tag: [seen it|one|any|him|her|them ., any idea|ideas|luck ., know it|where|anything ., heard of it ., do you know where|it ., have you seen it|one|him|her ., can you help ., "can you help us|me .", right|ok|okay|understand|understood|yes|no|eh|please ., got it ., what do you say ., how about it .]
    offered_up: [here have|take|eat, have some|a|this, take this|some, here is|are some|a, here some|a]
    asks_of_thing: [what|whats|whose|why|who|about, "* about", is|are that|this|those|these, where did]
    our_goods: ["* this|my|our|about|worth"]
    sorry: ["* sorry|apologise|apologize|apologies|forgive"]
    compass: [north, south, east, west]
    wondering: [how do|can|should we|i get|go round|around, how do|can|should we|i get past|by|through ., who|where|why|what|which|whose, ask where|who|what|why|which|about, tell me|us]
    show: [show|present|display, hold up|out]
    here_is: [take|have|accept this|these|our|my, here is|are, here take|have, here a|some]
    as_gift: ["* gift|present|token|offering", "* for you|your", here, accept]
    hand_over: [give|offer|return|hand back|over, give|offer|return|hand]
    offer: ["* offer|pay|give|bribe|buy|hire|recruit", "* gold|gp|coins"]
    # A number is a sum if it comes after a `before_sum`, and `coins` or an `after_sum` follow it.
    coins: [gold|gp|coins|coin]
    before_sum: [., "* offer|pay|give|bribe|buy|hire|recruit|spare", "* take|accept|about|say|do|much|dear|steep|expensive|make|ok|okay|fine|alright|here|than .", "* make|call it .", "* here is|are .", ask for]
    after_sum: [., it is, for|to|if|then|instead|each, and not|no|that, is my|our|all, take it, no more, final|last]
    no_offer: [if|suppose|supposing, what if, "* give|pay|owe|owes|lend|hand|offer us|me", "* we|i|weve|ive have|had|found|lost|got|carry|paid|want|need", "* only have|got", "* you have|got|pay", "* is|that too|a much|dear|steep|lot|expensive .", "* is robbery|outrageous|ridiculous", why|who|where|which, "what do|does|would|will|can|could we|i", "* worth|stole|stolen"]
    last_offer: ["* not a penny|coin|copper more"]
    counter: [how|what about, would|will you take|accept]
    what_price: ["what * do to pass", "what * price", what do you charge, "what * fee|tariff", "what * toll", "what * cost|take|charge|want for|to"]
    in_return: ["* for|about|if", "* to tell|say"]

    agree: [lets shake on it, "* but ok|okay|alright|fine|agreed|yes .", "* but all right .", "* but very well .", "* but well|ill do it .", consider it|them|him|her dead|done|gone|found|yours, youve got yourself|yourselves, you have got yourself|yourselves, you have my|our word, we|i will try, well|ill try, well|ill see to it, consider it done, leave it to us|me, count us|me in, were|im in ., we are in ., sign us up, you have yourself a deal, you got yourself a deal, youve got a deal, you got a deal, youre on ., we|i will take it|the, well|ill take it|the, well|ill get|bring|fetch|find|handle it|him|her|them, it shall|will be done, as you wish, gladly, absolutely, will do, lets do it, worth it, so be it, go on then, yes|y|yeah|yep|aye|ok|okay|sure|agreed|agree|accept|deal|done|fine|alright|certainly, all right, very well, of course, why not ., sounds|seems good|fair, that|it sounds|seems|is good|fair|fine, that fair|fine, fair enough, pay ., pay up|it|them|the,
            we|i accept|agree, we|i will ., we|i will do|pay, well|ill do|pay, it a deal, its a deal, you have a deal, take the deal|job|offer, shake]
    # An errand is taken on by `will_do`, a verb that suits its kind, and its target or one of the `of_errand`.
    will_do: ["* we|i can", "* well|ill|will|shall go and|to", "* well|ill|will|shall"]
    of_errand: ["* it|him|her|them|job|errand|message|word|problem", "* for you", "fetch|get|bring|find|have|rescue|free * your", "* a look"]
    with_strings: ["* but|if|unless|provided|not|never|wont|first|else|another|ourselves|yourself|yourselves|instead|keep|maybe|might|think", "* kill|get you .", "* you for"]
    to_see_to: [do|handle|manage, see to, deal with, take care|on, sort, look into]
    to_fetch: [fetch|get|bring|find|recover|retrieve|return|have]
    to_give: [fetch|get|bring|find|have]
    to_slay: [kill|slay|clear|wipe|finish|destroy|exterminate|hunt, get rid]
    to_oust: [kill|slay|oust|remove|finish|drive|depose, get rid]
    to_rescue: [rescue|free|save|fetch|get|bring|find|have]
    to_scout: [scout|look|check|explore|see|investigate, have|take a look]
    to_message: [carry|deliver|take|tell|pass|give|talk|speak]
    agree_padding: [our, best, back, for, yes, sir, chief, ok, take, here, coins, fee, then, i, suppose, guess, if, must, then|please|thanks|it|that|so|you|good|great|friend|now|and|here|is|are|go|on|ahead|enough|by|me|us|to|with|the|your|a|price|terms|offer|deal|job|gold|money|toll|do|pay|well|ill|we|i|will|him|her|them|up|take, thank you]
    refuse: [no find|get|do|ask|sorry, find|get|ask somebody|someone else, do it yourself|yourselves, "* havent|no * time .", "* not for us|me .", "* have to pass|decline .", count us|me out, nope|nah|refuse|decline|reject, no|n|never ., no thanks|thank|deal|way|chance|we|i|that|it, never mind, of course not, certainly|absolutely not, we|i refuse|decline, we|i wont|cant ., "* wont|not|never pay|paying|do|doing", not interested|now|today, forget it]
    haggle: [haggle|barter|bargain, too much|dear|expensive|steep, that too much|dear|expensive|steep, "* lower|cheaper|discount|robbery|outrageous", "* too much", "* dear|expensive|steep|pricey .", "* half", "* be joking", "* a lot .", no more than, "* better price", "* do better", offer less, "* for less"]
    claim: [claim|collect . , claim|collect * reward|payment|bargain, report, "* done it|the|what|as", it is done, its done, "* job|errand|task|deed is done", "* our|my reward", ask for reward|payment, pay up ., keep your word|promise]
    threaten: ["* well|ill|will cut|break|slit|have your * ears|throat|fingers|legs|neck|tongue|head|hide", "* or there * blood|trouble", "* unless you fancy|want|wish|like * sword|blade|knife|axe|die|fight|beating|hurt|bleed", "* or youll meet|taste|feel|wish|never|get", "* or it|this|things get|gets|will|goes", talk|speak or, "* or * lose|losing|feed|start", "put|hold|press|set|lay * knife|dagger|blade|sword|axe|spear to|at|against|on * throat|throats|neck", threaten|intimidate|menace|bully|scare|frighten|shoo, chase|drive off|away, "* or * die|kill|else|burn|cut|gut|hurt|regret|break|sorry|dies|suffer|perish|bleed|dead", "* or * kills|burns|cuts|guts|hurts|breaks|fry|fries|roast|roasts|smash|smashes|slay|slays|shoot|shoots you|your", "* well|ill * kill|burn|gut|hurt you", "* we|i will|shall|should * kill|burn|gut|hurt you", "* im|were|am|we going|gonna|are * kill|burn|gut|hurt you", "* and we|i kill|burn|gut you", brandish|wave * at, back off or]
    demand_surrender: ["demand * surrender", "tell|order|ask|call|make|force|get * surrender|yield", "tell|order * give up|in", surrender|yield or, "* drop|down your|their weapons|arms|swords", put|lay|throw your weapons|arms|swords down, offer quarter|mercy, "do|will you surrender|yield"]
    surrender: [surrender|yield|capitulate ., we|i surrender|yield, give up|in ., we|i give up|in, "* down|drop our|my weapons|arms", beg|plead|ask for mercy|quarter, mercy .]
    unleash: ["set|sic|loose * on|at", unleash]
    tie_up: [tie|truss up ., "tie|bind * hands|wrists|feet", take prisoner|prisoners|captive ., capture .]
    tie_up_whom: [tie|bind|truss|gag]
    wake: [wake|rouse ., wake up .]
    wake_whom: [wake|rouse]
    release: ["* cutting|cut|setting you loose|free", "* untying|untie you .", untie|unbind, "let the|both|all * go|live", "cut * bonds|ropes", "you are|can|may free|go", youre free, show mercy]
    dismissal: ["go|run home|back and tell|warn|say|stay|never|dont", go|run back to your, go|run home to your, get lost|going ., get out of my|our sight, get out of here before|and, go before, go on get|go|run|off|then, run along|home, off you go, off|away with you, be off|gone, begone|scram, clear|push off, beat it, go free]
    release_whom: [free|release|rescue|spare|dismiss, let go|live|loose, cut free|loose, send away|home|off]
    ransom: ["* ransom"]
    take_along: [youre|you coming with, you are coming with, "* hostage", follow me|us, come with us|me, come along, come on ., "well|ill take|bring you with|along", "ask|tell|order|get|make * follow", "ask|tell|order|get|make * come with|along"]
    take_along_whom: [lead|tame, take|bring along|with]

  command_groups:
    Talk: [ask, tell, show, request, agree, refuse, claim, threaten, demand_surrender, surrender, address, confer]
    Prisoners and followers: [tie_up, wake, release, ransom, take_along, unleash]

verbs:
  ask:
    forms: ["ask about {using:topic}", "ask {target:speaker} about {using:topic}", "ask about {text}", "ask {target:speaker} about {text}"]
    help: Ask about anything, in your own words. They tell only what they know, and may want paying.
  tell:
    forms: ["tell them {using:claim}", "tell {target:speaker} {using:claim}", "tell them {text}", "tell {target:speaker} {text}"]
    help: Tell them something, true or not. A lie takes a CHA check.
  show:
    forms: ["show them {using:item}", "show {using:item} to {target:speaker}"]
    help: Show them something that you carry, and hear what they make of it.
  request:
    forms: ["ask for {using:boon}", "ask {target:speaker} for {using:boon}", "offer {number} gold for {using:boon}"]
    help: Ask for safe passage, a guide, a key, a captive, a recruit or an attack on their rivals.
  agree:
    forms: [agree, "agree to pay {number} gold"]
    help: Accept the price or the errand that has been named.
  refuse:
    forms: [refuse]
    help: Turn down the price or the errand that has been named.
  claim:
    forms: [claim your reward]
    help: Settle an errand with whoever gave it, or with any of their faction.
  threaten:
    forms: [threaten them, "threaten {target:speaker}", "threaten them with {text}", "threaten {target:speaker} with {text}"]
    help: Cow those who speak, or scare off a beast. It helps to name what they fear.
  demand_surrender:
    forms: [demand surrender]
    help: Call on them to give in. It goes better once they are losing a fight.
  surrender:
    forms: [surrender]
    help: Give in to those who speak. They take the prize and half of your treasure, and spare you.
  address:
    forms: ["call out to it {text}"]
    help: Say something to a beast, or to the ghost, sentry or ferryman in your way. Just type what you would say.
  confer:
    forms: ["confer about {text}"]
    help: Talk among yourselves, as in "Maud, how are you?" or "any ideas?".
  tie_up:
    forms: [tie them up, "tie up {target:speaker}"]
    help: Tie up the beaten or the sleeping. It needs a rope.
  wake:
    forms: [wake them, "wake {target:speaker}"]
    help: Wake sleepers.
  release:
    forms: [release them, "release {target:speaker}"]
    help: Untie a captive, spare the beaten, or send a follower away.
  ransom:
    forms: [ransom them, "ransom {target:speaker}"]
    help: Let prisoners go for gold. Their own people pay far more than they can.
  take_along:
    forms: [take them along, "take {target:speaker} along"]
    help: Lead a prisoner, somebody that you have freed, or a beast that you have fed.
  unleash:
    forms: [unleash your beast]
    help: Loose a beast that follows you on whoever you have met.

help:
  people:
    title: People and factions
    words: [factions, faction, standing, talking, deals, prisoners, lies]
    also: [ask, tell, request, threaten, notes]
    text: |-
      Those who live here belong to factions, each with a leader, a want, a fear and a plan. What they think of you is their standing, which is added to their reactions. It moves only if a witness lives to tell.

      Talk in your own words: "where is the prize?", "who is your leader?", "tell them we come in peace", "offer 20 gold for the key", "lead us to the prize". Talk takes no time. Each speaker knows only their own part of the dungeon, and some lie. Go and look, ask somebody else, or call them a liar.

      Ask about work, and they name an errand. They keep the peace while you do it. Their rivals can tell you whether they keep their word. "notes" holds all that you have been told and promised.

      The beaten and the sleeping can be tied up, questioned, ransomed, recruited or set free. A beast that has had what it wants can be taken along.
