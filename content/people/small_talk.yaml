# Small talk: what people say back to a line that asks for no fact and strikes no bargain. It never costs anything.
#
# A line is the first remark whose `words` fit it. They are cues, as in words/talk.yaml. One that is `first` comes before
# any topic or claim, and the rest are for a line that has none. With a `topic`, they go on to what they know of that.
# One that `echoes` is said back before its reply. Below ground that is the prose `speech.remark.KEY`, or its `.captive` (the
# party's), `.held` (another's), `.rescued`, `.keeper`, `.MOOD`, `.leader`, `.loner` or `.known`. It can name {name}, {kind}, {faction},
# {leader}, {rival}, {captors}, {room}, {home}, {doing} and {want}, and is passed over if the speaker has none. In town it is one
# of the person's own `replies`, or `town_talk.remark.KEY`. Where there is no reply, the remark isn't heard.

people:
  remarks:
    consequence: {first: true, topic: finale, words: ["what happens|will * if|when|once * the prize"]}
    bounty_offer: {first: true, topic: want, words: ["if|suppose|supposing|say we|i * rid|kill|killed|dealt|deal|cleared|clear|drove|drive|removed|slew|care * they|he|them|him|her|rivals|enemies|rival|enemy", "* want|like us|me to kill|deal|clear|get|take|drive|remove * they|he|them|him|her|rivals|enemies", "we|i could|can|might * rid|kill|deal|clear|drive|care * they|he|them|him|her|rivals|enemies|problem", "* for he|his|her|their|they head|heads"]}
    buy_prize: {first: true, topic: prize, words: ["* take|want|ask|charge|much|price for the prize", "* sell|give|hand us|me|over the prize", "* part with the prize", "* buy|borrow the prize", "* let|may|can|could we|i|us|me have|take the prize"]}
    tip_off: {first: true, words: ["they|he|she * planning|plotting|plan|plans|mean|means|intend|intends|going|preparing|want|wants * attack|kill|raid|ambush|against|betray|drive you", "* your rivals|enemies * planning|plotting|plan|mean|intend|preparing"]}
    accused: {first: true, topic: grudge, words: ["did|have you * steal|stolen|take|taken|attack|attacked|raid|raided|raiding|kill|killed|rob|robbed|start they|their|them", "they|he|she say|says|said|claim|claims|told * you stole|took|started|killed|attacked|moved|cheated"]}
    other_work: {first: true, words: ["* think of something", "* another|other|different|easier job|errand|task|work", "* something|anything easier|safer"]}
    lend_hand: {first: true, topic: want, words: ["* a hand with", "* help with that|the|those|your"]}
    blind_eye: {first: true, words: ["* look the other way", "* blind eye", "* never|didnt saw|see us|me"]}
    captors: {first: true, words: ["who tied|caught|captured|took|did|put|holding|is * you|this up|here|prisoner|to|in", who caught|captured|took you, "how|why did|were|are|have * captured|caught|tied|prisoner|taken|capture|catch|tie|take|holding", what happened to you, "what * they want with|from you", "what * they * do to|with you"]}
    rescue: {first: true, words: ["* get you out", "* here|come|came to rescue|save|free|help you", "* to rescue|save you", "* have you out|free"]}
    terms_of_release: {first: true, words: ["if we|i let you|free|release|untie|spare|freed|untied * will|would|what|do|can", "will|would you * if we|i let|free|release|untie|spare", "* raise|sound the alarm", "* you * tell|warn the|your others|friends|boss|chief|leader|people", "promise not|you|me|us * tell|follow|come|attack|warn", "* you behave", "* you * run away|off"]}
    concern: {first: true, words: ["* you ok|okay|alright|hurt|injured|wounded|bleeding|well|ill|sick .", "* you all right", "* they hurt|harm|mistreat|beat|feed you", "how * you feel|feeling|holding", "* everyone|everybody|anyone|anybody|we ok|okay|alright|hurt|injured|wounded|holding|feeling|doing", "how * leg|arm|wound|head", "* need a|any doctor|healer|healing|bandage"]}
    able: {first: true, words: ["can|could you walk|stand|move|run|fight", "* you able|fit to", "* you any good|use in|with|at", "* you know how to fight"]}
    welcome: {first: true, words: [youre|your welcome, you are welcome, dont mention it, no problem|worries ., "* my|our pleasure", "* least we|i could do", think nothing]}
    prospects: {first: true, words: ["where|what will|would you go|do", "where are you going|headed|off", "* you * find your|the way home|back", "* you * get home"]}
    doing: {first: true, words: ["what are|were you * doing|making|building|playing|cooking|working .", "what are|were you * doing|making|building|playing|cooking|working here|there|down|in|with|on|just|now|then|today", what you doing, "what are you up to", what going on here ., what is going on here ., what all this, "* we|i interrupting|disturbing", "why are you here|sitting|standing|waiting", what brings you]}
    occupation: {first: true, words: ["what do you * do .", "what do you * do here|down|all|for|around", "what * your job|trade|role|duty|duties|work|rank|profession", "are you a|the guard|guards|soldier|soldiers|sentry|lookout", "* you work|live here ."]}
    origin: {first: true, words: ["where * you * from", "how did you * get|end|come here|up|to", "where were you born", "what brought you"]}
    rise: {first: true, words: ["how|why|when * become|became|get|got * chief|leader|boss|king|queen|captain|charge", "who made|put you"]}
    loyalty: {first: true, words: ["do you like|love|trust|respect|fear|hate your|the boss|chief|leader|master|captain", "why do you follow|serve|obey|work", "* your boss|chief|leader|master * treat|pay|pays|treats", "* you * betray", "* they|he|she pay|treat|pays|treats you", "* you * paid"]}
    diet: {first: true, words: ["* to eat here|round|around", "what * you * eat|eating|drink", "what for dinner|supper|lunch", "where * you get * food|water", "* you eat people|humans|men|us|adventurers", "how * you survive|live ."]}
    hunger: {first: true, words: ["* you hungry|starving|thirsty", "* you look|must * hungry|starving", "* want some|a|any food|treat|snack|meat|water"]}
    hands: {first: true, words: ["know|where * any|some|hire|find * lads|men|hands|porters|torchbearer|torchbearers|hirelings|swords|sellswords|mercenaries", "* anyone|anybody|someone|somebody * wants|want|needs|for work|hire ."]}
    provisions: {first: true, words: ["* to spare .", "* draw|sketch|make us|me a map", "* you spare a|an|any|some", "do|have you have|got a|any spare|torch|light|map|potion|rope", "* you have|got|spare * food|water|rations|torches|oil|bandages|potion|potions|supplies|rope", "got any food|water|rations|torches|oil|supplies", "* anything to eat|drink", "can|could you heal|cure|mend|patch", "where can we|i find|get food|water|torches"]}
    mood: {first: true, words: ["why * you * jumpy|nervous|tense|scared|afraid|sad|glum|worried|upset|grumpy|suspicious|staring|looking|crying", "you look|seem|sound * tired|sad|worried|nervous|scared|upset|unhappy|weary|miserable|troubled|tense|bored|exhausted", what wrong|the matter|troubles|troubling, what is wrong|troubling, "* something wrong|bothering|troubling", "are you afraid|scared|frightened of us|me", "are you afraid|scared|frightened|nervous ."]}
    lonely: {first: true, words: ["* lonely|bored|boring", "* you like|enjoy living|being|it", "* you miss|seen the sun|sky|daylight|surface", "* you ever go|been|leave|get outside|out|up", "what * it like * here"]}
    death: {first: true, words: ["how|when did you die", "are you dead|alive|undead|real", "are you a ghost", "who|what killed you"]}
    arrival: {first: true, words: [dont mind us|me, "* sorry for|to barging|intruding|disturbing|interrupting|intrude|disturb|interrupt|bother|barge", "* didnt know|realise|realize * here|lived|yours|home|anyone", "* pardon|excuse|forgive the|our intrusion|interruption", "* wrong turn|door|room"]}
    counsel_sought: {first: true, words: ["* seek|seeking|need|want|like your|some counsel|wisdom|help|aid|assistance .", "can|could|may we|i ask * question|questions|something .", "* have|got a|some|few question|questions", "* have a few|couple * questions", "can|could|will|would you help us|me .", "can|could|may we|i talk|speak .", "* have a word", "* a moment of your"]}
    offer_help: {first: true, topic: want, words: ["* useful to|for each|you|one", "* help each|one", "* at your service", "* scratch your", "* we|i can|could|might help you", "* be of service|use|help"]}
    hint: {first: true, words: ["* a|any|another hint|hints|clue|clues ."]}
    make_way: {first: true, words: [stand|step|move aside|down|back|over, make way, at ease, "* relieved ."]}
    coaxing: {first: true, words: [easy|steady|whoa, good|nice|pretty|there boy|girl|dog|doggy|doggie|kitty|puppy|beast|beastie|there|little, here boy|girl|kitty|doggy|puppy, hold still, stay calm, relax, take it easy, "it ok|okay|alright ."]}
    caution: {first: true, words: [be careful|wary, "* lets|let|should|must be careful|wary .", careful, stay sharp|alert|close|together, keep your eyes|wits|voices, watch yourselves]}
    well_done: {first: true, words: [good|nice|great work|job|one|shot|going, well fought|spotted|done]}
    cheer: {first: true, words: [cheer|chin up, "* we can do this", "* ready .", "* ready everyone|everybody|guys|lads|team", that was close]}
    dread: {first: true, words: ["* bad feeling", "i|we dont like the look|sound|smell", i dont like this|it, "* the creeps", "* creepy|spooky|eerie", i am|feel scared|afraid|frightened, im scared|afraid|frightened]}
    squalor: {first: true, words: ["this|the|your place|room|cave|hole|home * dump|stinks|smells|mess|filthy|disgusting|horrible|awful|pigsty", what a dump|mess|hole|pigsty, "it stinks|smells|reeks"]}
    what_if: {first: true, words: ["what if we|i dont|refuse|wont|cant|say|just|attack|fight|dont", "what happens if|when we|i", "what will|would happen if|when we|i", "or what|else .", "and if we|i dont|refuse|wont", "what * you * do about it", "* you * stop us|me"]}
    omen: {first: true, words: ["what happens if|when|once the|it|he|she|they|that|this", "what will|would happen if|when|once the|it|he|she|they|that|this", "when * world * end", "when * the end"]}
    call_off: {first: true, words: ["tell your * to stand|let|leave|back|stop", "call off", "call * off", "order|tell your * stand|let|leave|back"]}
    counsel_given: {first: true, words: [if i were you, "* if i were you .", "you should|ought * put|post|get|clear|move|leave|keep|try|think|build|set|watch|find", "youd better|best leave|get|clear|move"]}
    disguise: {first: true, words: ["* disguise|disguises|disguised", "* pass for|as", "* dress|dressed up|as|like"]}
    ultimatum: {first: true, words: [take it or leave it, take or leave it, "* last|final offer|word .", enough talk|talking .]}
    keep_off: {first: true, words: [hand off, hands off, "* your hands off|to", "that close|far|near enough .", "* no closer", "* your distance", dont touch my|our|me|him|her]}
    why_should: {first: true, words: ["why should|would|must we|i pay|help|do|bother|care|give", why do we|i have|need to]}
    appeal: {first: true, words: ["* change your mind", "* nothing|anything we|i can do|say|offer to|that", "* some|an|any arrangement|agreement|understanding", "* work|sort something|this out", "* what * it take .", "* doesnt|dont have|need to end|be|go|fight"]}
    retreat: {first: true, words: ["* we|i|well|ill * back away|off|out", "* we|well|ill|were * leaving .", "* we|i|well|ill just go|leave", "* be on our|my way"]}
    paid_before: {first: true, words: ["* pay * way out|back", "* a tab", "* on the slate", "* on tick", "* we|i|weve|ive * paid", "* for free", "* get|go|pass in|through|by free", "* an exception", "* on credit", "* pay you|on * later|back"]}
    employ: {first: true, words: ["* to earn|make some|a|any", "* we|i can|could|will pay .", "* well|ill pay .", "* pay you well|handsomely", "* worth your while", "we|i have gold|money|coin ."]}
    fate: {first: true, words: ["* you want|like|wish to live|die", "what * do with you", "* we|i * kill you .", "* last words", "* value your life|skin"]}
    bounty: {first: true, words: ["what * give|pay|do us|me|for * if we|i free|untie|let|rescue|release|spare", "* reward * free|freeing|rescue|rescuing|saving", "what * life|freedom worth", "what in it for us|me if"]}
    guest: {first: true, words: [would|do you like|want|fancy|care some|a|an|for|anything|something, want some|a]}
    senses: {first: true, words: ["what * that|the smell|stink|noise|sound|stench", "* you hear|smell that|something"]}
    feud_news: {first: true, words: ["who * winning|stronger|started"]}
    verdict: {first: true, words: ["* we|i * stand|have a|any chance", "* you think we|i can|could|will|should", "* we|i going to die|make"]}
    advance: {first: true, words: ["give|pay|hand|show us|me * first .", "* in advance", "* up front", "* upfront", "pay * first ."]}
    unsent: {first: true, words: ["* nobody|noone|none sent", "* no one sent", "* not|werent|wasnt sent", "* sent ourselves|myself", "* on our|my own", "* work|answer for|to nobody|ourselves|myself", "* serve no|nobody"]}
    sympathy: {first: true, words: ["* sorry about|for your|the|that|what|killing|hitting", "* sorry to hear", "* condolences", "* poor thing|things|fellow|you", "* must be hard|terrible|awful|lonely|difficult", "* that|how sad|awful|terrible|dreadful ."]}
    apology: {first: true, words: ["* forgive|pardon me|us", "* no offence|offense", "* didnt|not mean to|it|that", "* take that|it back", "* my|our apologies|mistake|fault", "* sorry to|we|i"]}
    mercy: {first: true, words: ["* dont|not hurt|kill|eat|harm us|me", "* spare us|me", "* have mercy|pity", "* i|we beg you"]}
    intent: {first: true, words: [are you going to attack|fight, will you attack|fight ., "* you going to kill|hurt|eat|attack|fight", "will|would you kill|hurt|eat|attack us|me", "* you want|looking * fight ."]}
    reassure: {first: true, words: ["* wont|not|never|dont * hurt|kill|harm you", "* dont|not be afraid|scared|frightened", "* you|youre * safe now|with", "* can trust us|me", trust me|us, dont worry, "* nothing to fear"]}
    worth: {first: true, topic: news, words: ["why * let you|live", "why * spare|kill|free|release|untie|keep you", "* one|a * reason", "what use|good are you"]}
    comfort: {first: true, words: ["* ropes|rope|cords|bonds|knots * tight|hurt|hurting|chafe", "* you comfortable|cold|thirsty|tired", "does it|that hurt"]}
    promise: {first: true, words: ["well|ill let you go at|when|once|after|later", "if you * we|i|well|ill", "* we|i|well|ill * if you", "* i|we promise|swear", "* my|our word", "* and we|i|well|ill * let you"]}
    lodging: {first: true, words: ["can|could|may he|she|they rest|stay|sleep|lie", "can|could|may we|i rest|stay|sleep|camp|shelter", "* mind if we|i rest|stay|sleep|camp"]}
    shelter: {first: true, topic: rooms, words: ["* where|somewhere|anywhere|place * we|i|to sleep|rest|camp", "where can|could|should we|i sleep|rest|camp"]}
    ransom: {first: true, words: ["would|will your * ransom", "what|how|who|would|will|is|are * ransom", "* pay for you|your", "* pay to get|have you"]}
    refusal: {first: true, words: ["* wont|not|never|dont * pay|paying|give|giving|surrender|yield", "* dont|not need|want a|an|your|any guide|help|key|advice|job|work", "* none of your", "* mind your own"]}
    poverty: {first: true, words: ["* no money|gold|coin|coins", "* cant|cannot afford|pay", "* are|am|were|im broke|poor|penniless|skint", "* havent|dont * any|enough money|gold", "* only have|got * gold|gp|coins"]}
    demand: {first: true, words: ["give|pay|hand us|me * gold|money|coins|gp|purse|treasure|everything", "hand over * gold|money|purse|treasure", "* you owe us|me"]}
    tip: {first: true, words: ["* few|couple|handful * coins", "here|this|that|take|have|something|a * for your trouble|time|pains", for your trouble|pains, take this|these|our|my gold|money|coins, "here * gold|coin|coins", "* give|pay you * gold|coins|gp", "if we|i pay|paid|gave|give"]}
    ill_will: {first: true, words: ["* here|come|came|going|mean to kill|slay|rob|destroy your|you"]}
    hush: {first: true, words: [go away ., get lost ., run along ., "be|clear|push off .", begone|scram ., stop whining|crying|struggling, "* keep|be quiet|still", dont try|move|run|scream, stay here|put|there, promise not|me|us|you]}
    talk_now: {first: true, topic: news, words: [start|keep talking, stop stalling, spit it out, out with it]}
    calm: {first: true, words: [easy|steady now|there ., "* can explain", "* talk about this", "* be reasonable|sensible|civil", "* to reason .", "* talk this|it over|through", "what * we|i done|do to you"]}
    lost: {first: true, topic: way, words: [we|i are|am|got lost ., were|im lost .]}
    nature: {first: true, topic: self, words: [who do you think you are, what are you ., what are you people|lot|things|creatures ., what kind|sort of creature|thing are you]}
    settled: {first: true, words: ["why do|would you live|stay", "why dont|not * leave"]}
    leave: {first: true, words: ["* mind if we|i", "* just looking|browsing .", "* just looking around|about|round", "can|may|could we|i look|search|explore|sit"]}
    pardon: {first: true, words: ["* what was * again .", was that|it north|south|east|west or, "* north|south|east|west twice", say that again, repeat that, could|can you repeat, pardon ., sorry what ., what was that ., tell me|us again ., what ., what did you say ., what do you mean, come again ., i dont understand]}
    grief: {first: true, words: ["* lost a|our|my|two|three friend|friends|man|men|companion|brother|sister", "* friend|friends|companion died", "i|we miss"]}
    defiance: {first: true, words: ["* i|we dare you", "* not|arent|aint afraid|scared|frightened|impressed", "* dont|cant|not scare|frighten us|me", "* like to see you try", "* your worst", "* bring it on", "* my|our bones", "* dead body .", "* big talk|words", "* wouldnt dare", "* not|arent leaving|going anywhere|away|yet", "* go where we|i"]}
    odds: {first: true, words: ["* of us and|to|against * of you", "there are * of us", "* outnumber|outnumbered|surrounded", "* more of us", "* no match for", "* stand a|no chance", "* cant|cannot win"]}
    menace: {first: true, words: ["* and i shoot|fire|strike .", "kill|attack|touch|harm us and", "touch|lay|move|harm|hurt * and * die|dead", "* or * die|kill|else|burn|cut|gut|hurt|regret|sorry|break", "* will|ill|well|shall kill|burn|gut|hurt|break|thrash", "* i|we could|can kill|turn|crush|burn you", "* out of my|our way .", get|move out of my|our way, "* watch your back|tongue|step|mouth", "* youll|will regret", "stand|step aside"]}
    rank: {first: true, words: ["* i|we|im|were * baron|king|queen|prince|princess|duke|lord|lady|god|gods|noble|nobles|emperor .", "* am|im|are|were the|a|your rightful|true|royal", "* am|im|are|were the|your new king|queen|lord|master|masters|boss|chief|leader|owner|owners", "* am|im the|a|your baron|king|queen|prince|duke|lord|god", "* know who i|we am|are", "* kneel|bow before"]}
    boast: {first: true, words: ["we|i|im|were|weve|ive|our|my * finest|greatest|strongest|bravest|mightiest|deadliest|famous|legendary|heroes|hero|champion|champions|mighty|invincible|powerful|undefeated", "we|i|im|were * the best", "* bare hands", "* single handed|handedly", "* i|we once", "* never lost|been a|beaten", "* for breakfast", "* be rich|famous"]}
    grumble: {first: true, words: ["this|the|your ale|beer|food|stew|wine|bed|room|soup * awful|terrible|bad|disgusting|horrible|sour|flat|watered", that steep|pricey|expensive, "* robbery|outrageous|extortion|swindle|unfair|ridiculous .", "* rip off", "* not fair", "* must be joking", "* too dear|expensive|steep", too much, "that|it|is too much", "* is too much", "* discount|cheaper", "* better|lower price|prices"]}
    authority: {first: true, words: ["* under arrest", "* in the name of", "* agent|agents|officers|servants of", "* by order of"]}
    contest: {first: true, words: ["* duel|wrestle", "* challenge you", "* single combat"]}
    parting: {first: true, words: ["* farewell|goodbye|bye|goodnight", see you later|around|soon|again, see you ., we must|should go|leave ., take our leave]}
    pastime: {first: true, words: ["* toss|flip a coin", "* dice|cards for it", "* play dice|cards|a|some|chess|with", "* game of", "* a game|wager .", "* to sing|dance|play|gamble"]}
    wares: {first: true, words: ["can|could|may we|i buy|purchase|borrow", "* like|want|wish to buy|purchase", "* you sell us|me|any|that|those|your", "* sell us|me", "* you * for sale", "what|how * you take|charge for that|this|those|your", "how much for that|this|those|your"]}
    understood: {first: true, words: ["* you understand|hear me|us|this .", "do|can you understand|speak|talk .", "* you speak common|english|our|my"]}
    motive: {first: true, words: ["why * attack|attacking|attacked|fight|fighting|ambush|threaten|threatening|stop|stopping|kill us|me", "why * so angry|hostile|rude|unfriendly"]}
    partners: {first: true, words: ["* half|share|third|cut of whatever|what|anything|everything", "* you half|keep * gold|loot|treasure", "* team up", "* split|share|divide the|it|any|what", "* work|band|stick|go together", "* be partners|allies|friends", "* fifty fifty", "* go halves", "you should|could|must come with|along"]}
    treat: {first: true, words: ["* a round", "* ale|beer|wine|drink|pint please", "* bearing|bring gifts", "* buy|get|stand you a|an|another", "* you like|want|fancy|care a|some|for * drink|food|ale|wine|beer|bread|ration|rations|bite", "* you like|want|fancy a|some drink|food|ale|wine|beer|bread", "we|i|weve|ive have|got|brought * food|wine|ale|rations|bread|gift|gifts|present", "* drinks|round * on me|us"]}
    flirt: {first: true, words: ["* marry|kiss me", "* love you", "* you married|single", "* dance with", "* come here often"]}
    greeting: {first: true, words: [greetings|hail|salutations, good morning|day|evening|afternoon, "* pleasure|honour|honor to", howdy|yo|ahoy, hello|hi|hey|greetings|hail|morning|evening ., hello|hi|hey|greetings there|again|all|everyone ., good morning|day|evening|afternoon ., good morning|day|evening|afternoon to you ., well met ., "* to meet|see you"]}
    weather: {first: true, words: ["* cold|warm|hot|dark|damp|wet enough", "* weather|raining", nice|fine|lovely day|evening|morning, "it|sure|bit|awfully|very * cold|dark|damp|wet|hot|quiet|gloomy", "cold|dark|damp|wet|hot|quiet|gloomy * here|today|tonight|it"]}
    compliment: {first: true, words: ["those|these * fine|lovely|splendid|beautiful|handsome|nice|good", "best * had|tasted|seen", "this|the|your * is|are|was good|great|tasty|excellent|delicious|wonderful", "nice|fine|lovely|splendid|beautiful|handsome|excellent|impressive * .", "what a nice|fine|lovely|splendid|beautiful|good|great", "that|this|it|you|your|youre * fine|lovely|splendid|beautiful|handsome|excellent|impressive|wise|clever|brave|kind|nice|delicious|magnificent|wonderful", "i|we like|love|admire your|you", "you look|seem well|strong|good", well said|done|spoken]}
    blessing: {first: true, words: ["* pray for", "* bless us|me|our", "* your|a blessing", "* wish us|me luck|well"]}
    well_wishing: {first: true, words: ["* good luck", "* best of luck", "* take care .", "* stay safe|well", "* bless you", "* have a good|nice day|night|evening|one", "* wish you", "may you|your|the"]}
    thanks: {first: true, words: [thanks|cheers, "* thank you", "* much obliged", "* been * help|helpful", "* i|we appreciate", i|we owe you]}
    trade: {first: true, words: ["how * business|trade|things|life|going|keeping|day", how are|do|have you do|been|today ., how are you ., "* you busy", "* you like|enjoy your|the|it job|work|here"]}
    tenure: {first: true, words: ["how long * you", "how old are you", "when did you come|arrive|get|move|start|first", "were you born", "* you always lived|been"]}
    family: {first: true, words: ["* misses|miss you", "* you|your * family|children|kids|wife|husband|parents", "* your family|children|kids|wife|husband|parents"]}
    faith: {first: true, words: ["* you worship", "* you pray .", "* you pray to|at|here", "* your god|gods|religion|faith", "* believe in"]}
    joke: {first: true, words: ["* joke|jokes|joking|kidding", "* sing|tell us|me a song|story|tale", ha ha, haha]}
    wait: {first: true, words: ["* till|until we|i come|get back", "* be back by|before|on|in", wait a moment|minute|second ., "* be back .", "let me|us think", "* need to think", "* give us|me a moment|minute", "* think about|it it|over", "* be|come back later|soon", we|i will be back ., maybe later]}
    advice: {first: true, words: ["* would you * in our boots|shoes|place", any ideas|thoughts|suggestions, "what would you do", "what do you make of", "what do you think|reckon ."]}
    may_we: {echoes: true, words: [can|could|may we|i]}
    # These are known only by their examples.
    funny: {words: []}
    novelty: {words: []}
    per_head: {words: []}
    takings: {words: []}
    why_us: {words: []}
    truce: {words: []}
    own_thing: {words: []}
    provenance: {words: []}
    taking: {words: []}
    captors_back: {words: []}
    donation: {words: []}
    obey: {words: []}
    disclaimer: {words: ["* not|never|arent|no * liar|lying|stupid|ugly|fool|coward|thieves|robbers|spies", "we|i didnt|havent|never"]}
    belittling: {words: ["you|youre|your * not|dont|arent|cant", "you|youre|your * too|small|little|weak|short|fat|old|slow|rude|boring|mad|crazy|insane|strange|weird|odd|evil|cruel|mean|bad"]}
    view_of_us: {words: []}
    noticing: {words: []}
    awake: {words: []}
    appraise: {words: []}
    renown: {words: []}
    slur: {words: []}
    repercussion: {words: []}
    champion: {words: []}
    purse: {words: []}
    guarantee: {words: []}
    distrust: {words: []}
    live_and_let: {words: []}
    take_word: {first: true, words: [tell your, "* put in a * word", go|run and tell|fetch|ask|warn, go|run tell|fetch]}
    comings: {words: []}
    pest: {topic: dangers, words: []}
    edible: {words: []}
    gloat: {words: []}
    recognition: {words: []}
    acquainted: {words: []}
    warned_peace: {words: []}
    minding: {words: []}
    conditional: {words: []}
    explain_self: {words: []}
    own_people: {words: []}
    other_coin: {words: []}
    better_terms: {words: []}
    rebuffed: {words: []}
    mishap: {words: []}
    naming: {words: []}
    scruple: {words: []}
    lead_the_way: {words: ["* you|youre * walk|go in front"]}
    chest_inside: {words: []}
    toll_reason: {words: []}
    their_beasts: {words: []}
    schooling: {words: []}
    amused: {words: []}
    approval: {words: ["you|youre|your|that|this|what * good|great|wise|clever|smart|reasonable|sensible|brave|powerful|important|noble|generous|decent|kind|strong|mighty|fair|honest|tough|helpful|polite|friendly|well|best|cute|cool|elegant|glorious|skilled|talented"]}
    abuse: {words: ["* you|a|old fool .", "* you|your * stink|smell", "* ugly|stupid|idiot|coward|scum|hag|miser|thief|crook|cheat|useless|fat|swill", "* hate you", shut up]}
    doubt: {words: ["* liar|lying|nonsense|rubbish", "* dont|not believe", are you sure, really ., is that true|so|all]}
    hurt: {words: ["we|i|im|were|our|my * hurt|wounded|tired|exhausted|hungry|starving|bleeding|dying|scared|afraid|frightened|died|dead"]}
    introduction: {words: ["* speak for", "i am|im * and i|these|this|we", my|our name, "* call me|us", "we|i|im|were * adventurers|delvers|strangers|travellers|new"]}
    assent: {words: ["that fascinating|interesting|good|true|right|fair .", well|ill do it|that, we|i will do it|that, yes|yeah|ok|okay|alright|indeed|true|right|agreed|interesting ., i see|agree|understand|know ., fair enough, of course ., you are right, youre right, good point, that makes sense]}
    dissent: {words: ["* not interested", no|nope|never ., no thanks|way|deal|chance, of course not, "i|we disagree|doubt", "* are|youre|that|is wrong", i dont think]}
    exclamation: {words: [wow|whoa|oh|ah|aha|hmm|hm|huh|ugh|yikes|gosh|blimey|phew|oops|um|er|damn|eek|ooh ., what a]}
    sermon: {words: ["* repent|sinners|sinner|heathens|heretics|sins|damned"]}
    why: {echoes: true, words: [why]}
    opinion: {echoes: true, words: ["* you think|reckon|feel|suppose|prefer", "* your opinion|favourite|favorite", should we|i]}
    favour: {echoes: true, words: [can|could|will|would you]}
    knowledge: {echoes: true, words: [what do|can|did you know|tell|say, "you wouldnt|dont * know"]}
    acquaintance: {echoes: true, words: [do|did|would you know|recognise|recognize|remember, have|did you seen|met|heard|see|meet|hear|noticed|found, seen|know]}
    experience: {echoes: true, words: [have|did you ever]}
    taste: {echoes: true, words: [do you like|enjoy|love]}
    possession: {echoes: true, words: [do you have|keep|own, have you got|a|any, got a|any]}
    personal: {echoes: true, words: [do|are|were you, "what|where|how|when|who do|did|are|is|was you|your"]}
    wishing: {echoes: true, words: ["we|i|wed|id * want|need|like|request|require|wish|hope|seek|demand"]}
    did_you: {echoes: true, words: [did you, have you been, was it|that you]}
    ask_where: {echoes: true, words: [where]}
    ask_who: {echoes: true, words: [who|whose|whom]}
    ask_when: {echoes: true, words: [when, how long|often|soon]}
    ask_count: {echoes: true, words: [how many|much]}
    ask_how: {echoes: true, words: [how]}
    any_such: {echoes: true, words: [is|are there, any, has|have anyone|anything|anybody|any]}
    yes_or_no: {echoes: true, words: [is|are|do|does|did|has|have|was|were|will|would|can|could|should|isnt|arent|doesnt]}
    question: {echoes: true, words: [who|what|where|which|how|when|whose|is|are|do|does|did|has|have|was|any|anything|seen|got|know|can|could|will|would]}
    intention: {echoes: true, words: [we|i will|shall|must|intend|mean|plan, well|ill, "we|i|im|were * going|off to"]}
    of_you: {echoes: true, words: [you|youre|your|youve|youll]}
    bidding: {echoes: true, words: [put|show|keep|get|give|take|open|stop|move|stand|sit|hold|raise|drop|do|dont|go|come|mind|watch|prove|explain]}
    of_us: {echoes: true, words: [we|i|im|were|weve|ive|our|my]}
    other: {echoes: true, words: ["*"]}

prose:
  parser.past_talking: They are past talking. In a fight, all that is heard is "demand surrender" or "surrender".

  speech.remark.captors.held: ["It was {captors}. They caught me alone in a passage, and mean to get something for me.", "I have {captors} to thank. They jumped me in the dark, and haven't decided what I'm for."]
  speech.remark.captors.rescued: ["They caught me alone in a passage, and meant to get something for me. You have spoiled that."]
  speech.remark.captors.captive: ["You did this to me. Have you forgotten already?"]
  speech.remark.rescue.held: ["Then untie me, and be quick.", "I had stopped hoping. The knots are at the back."]
  speech.remark.rescue.rescued: ["You have done the hard part. I'll follow, if you will take me along."]
  speech.remark.rescue.captive: ["Then you can start by letting me go."]
  speech.remark.rescue: ["I'm in no need of rescuing. I live here."]
  speech.remark.terms_of_release.captive: ["Let me go, and I'll go straight home and make no trouble. I'll say that you were merciful.", "I'll raise no alarm. Those who are spared speak well of it."]
  speech.remark.terms_of_release.held: ["Untie me, and I'll tell you all I know, and speak for you at home."]
  speech.remark.terms_of_release: ["What I tell the others depends on how you behave."]
  speech.remark.concern.held: ["Stiff, hungry and sick of this floor, but nothing is broken. Untie me.", "I'll live, if somebody gets these cords off."]
  speech.remark.concern.rescued: ["Better than I was, thanks to you. The feeling is coming back."]
  speech.remark.concern.captive: ["I have been beaten, and you did it. I'll live.", "Sore. You should know."]
  speech.remark.concern: ["I'm well enough. Nobody asks, as a rule.", "There is nothing wrong with me."]
  speech.remark.able.held: ["Untie me, and I can walk, and fight too if I must."]
  speech.remark.able.rescued: ["I can walk, and fight at need. Ask me to join you, or just take me along."]
  speech.remark.able.captive: ["I can walk. You have seen how I fight."]
  speech.remark.able: ["As well as any {kind}, and better than most."]
  speech.remark.welcome: ["Well. I won't forget it.", "You have better manners than most who come here."]
  speech.remark.prospects.held: ["Home, if I'm ever untied."]
  speech.remark.prospects.rescued: ["Home, to tell them who freed me. Unless you want me along."]
  speech.remark.prospects.captive: ["Home, if you let me, and stay there."]
  speech.remark.prospects: ["I'm staying where I am. This is home."]
  speech.remark.doing.held: ["Lying on a floor, tied up. It wasn't my idea."]
  speech.remark.doing.rescued: ["Getting the blood back into my hands."]
  speech.remark.doing.captive: ["I was minding our rooms, until you came. Now I'm waiting to hear if I live."]
  speech.remark.doing.keeper: ["Keeping this way shut, until somebody pays to have it open."]
  speech.remark.doing.known: ["Until you walked in, {doing}. We live here.", "You saw: {doing}. It is our home, and we do as we like in it."]
  speech.remark.doing: ["Keeping an eye on the {room}, and now on you. I live here.", "Minding my own business, in my own home. You might try it."]
  speech.remark.occupation.keeper: ["I keep the way, and take the toll."]
  speech.remark.occupation.leader: ["I lead {faction}, which is mostly settling who ate what."]
  speech.remark.occupation.known: ["I keep watch for {faction}, and do as {leader} says."]
  speech.remark.occupation: ["I live here, and keep others from doing so."]
  speech.remark.origin.held: ["From my own people's rooms, until {captors} caught me."]
  speech.remark.origin.known: ["I came here with {faction}, when the last place got too hot. Home is the {home} now."]
  speech.remark.origin: ["From somewhere worse. I found this place open, and stayed."]
  speech.remark.rise.leader: ["The last one died, and I was standing nearest. {faction} have had no cause to complain."]
  speech.remark.rise.known: ["{leader} was the last one standing, and has told the rest of us our places ever since."]
  speech.remark.rise: ["Nobody put me here. I came, and nobody has shifted me."]
  speech.remark.loyalty.leader: ["I answer to nobody. It is the others who answer to me."]
  speech.remark.loyalty.known: ["{leader} feeds us, and pays now and then. I have served worse, and I'm not changing sides for nothing."]
  speech.remark.loyalty: ["I have no master, and no wages."]
  speech.remark.diet.hostile: ["Whatever walks in. Think about that."]
  speech.remark.diet: ["We live on what grows, drips or wanders in. What we are short of is {want}.", "Rats, mostly, and what the last visitors were carrying."]
  speech.remark.hunger.held: ["Starving, and dry. But the cords first."]
  speech.remark.hunger: ["Everyone is hungry down here. What would really please me is {want}."]
  speech.remark.provisions.captive: ["Search me and see. I have nothing that you could use."]
  speech.remark.provisions.held: ["They took all that I had."]
  speech.remark.provisions: ["We have no supplies or physic to spare. You must get those in town."]
  speech.remark.mood.held: ["I have been tied up for days. How would you look?"]
  speech.remark.mood.captive: ["You have the swords, and I have none. Of course I'm afraid."]
  speech.remark.mood.hostile: ["There is nothing wrong with me that your leaving won't cure."]
  speech.remark.mood.known: ["With {rival} for neighbours, and now armed strangers? Nobody here sleeps well."]
  speech.remark.mood: ["Armed strangers have walked into my home. It wears on one."]
  speech.remark.lonely: ["It is dark, and one day is like the next. I don't go up, and I have stopped missing it.", "It is no life, but it is ours, and it is out of the rain."]
  speech.remark.death: ["I'm as much alive as I need to be. The rest is a long story, and my own."]
  speech.remark.arrival.hostile: ["Sorry or not, you are on our floor."]
  speech.remark.arrival: ["Well, you are in now. Next time, knock.", "No harm done, so far. Say what you came for."]
  speech.remark.counsel_sought.hostile: ["You will get no help here, unless you pay or sweeten me."]
  speech.remark.counsel_sought: ["Ask, then. I know the ways near here, the traps, and who lives where.", "That depends on what you need. Ask, and we will see."]
  speech.remark.offer_help: ["You might be of use, at that.", "Perhaps so."]
  speech.remark.make_way.hostile: ["We are staying just where we are. Pay, or go back."]
  speech.remark.make_way.keeper: ["I move when the toll is paid."]
  speech.remark.make_way: ["There is room to go round. I don't shift for strangers."]
  speech.remark.coaxing.held: ["I'm as still as I can be. Mind the knife."]
  speech.remark.coaxing: ["I'm calm enough. Keep your own hands still.", "Don't gentle me. I'm not a horse."]
  speech.remark.caution: ["I'm always careful. It is you who are new here."]
  speech.remark.cheer: ["I'm glad that somebody is cheerful."]
  speech.remark.dread: ["You are right not to like it. It gets worse further in."]
  speech.remark.squalor: ["It is our home, and nobody asked you in.", "You stop noticing, after a year or two."]
  speech.remark.advice: ["Go slowly, look before you touch, and go home early."]
  speech.remark.may_we.hostile: ["No. You may stand still, or leave."]
  speech.remark.may_we.captive: ["I'm in no place to stop you."]
  speech.remark.may_we.held: ["Do as you like, once I'm untied."]
  speech.remark.may_we: ["You can try. I won't stop you, and I won't help.", "That is up to you. I promise nothing."]
  speech.remark.pardon.again: ["I'll say it once more. {words}", "Listen, this time. {words}"]
  speech.remark.reassure.held: ["I believe you. Now the cords, please."]
  speech.remark.reassure.rescued: ["I know it. You have shown me that."]
  speech.remark.sympathy.held: ["Thank you. Pity with a knife in its hand would be better still."]
  speech.remark.comfort.held: ["I can't feel my hands. Untie me."]
  speech.remark.tenure.held: ["Days, I think. They have fed me twice."]
  speech.remark.tenure.rescued: ["They had me for days, I think. They fed me twice."]
  speech.remark.greeting.held: ["A friendly voice! Untie me, will you?"]
  speech.remark.greeting.captive: ["It is late for good manners. What do you want?"]
  speech.remark.trade.held: ["Tied hand and foot. How do you think?"]
  speech.remark.hush.held: ["Not a sound. Only hurry."]
  speech.remark.parting.held: ["You can't leave me here! At least cut the cords."]
  speech.remark.promise.held: ["Gladly. Only get these cords off."]
  speech.remark.family.held: ["They will be wondering where I am. Free me, and they will hear who did it."]
  speech.remark.family.known: ["{faction} are all the family that I have."]
  speech.remark.thanks: ["You are welcome. Don't spread it about.", "Manners! Down here!", "Thanks don't fill a pot, but I'll take them."]
  speech.remark.thanks.hostile: ["Don't thank me yet."]
  speech.remark.lodging.hostile: ["Lie down here, and you won't get up."]
  speech.remark.lodging.unsure: ["Rest here? Not while I'm making up my mind about you."]
  speech.remark.lodging.captive: ["Rest where you like. I can't speak for who may come by."]
  speech.remark.lodging: ["Rest here if you like. We won't trouble you, but we don't answer for what else comes by."]
  speech.sorry.believed: ["Well, you are sorry, and you haven't hit anyone. Let it pass.", "An apology! Very well, no harm done."]
  speech.sorry.doubted: ["Sorry is cheap, with all that iron on you.", "It will take more than sorry."]
  speech.sorry.bloody: ["Say sorry to our dead."]
  speech.none.no_way: ["There is no way out of this room in that direction. Look for yourselves."]
  town_talk.remark.lodging: ["There are beds at the tavern."]
  speech.remark.what_if.keeper: ["Then the bar stays down, and you go back the way you came."]
  speech.remark.what_if.hostile: ["Then we take it out of your hides.", "Then there is a fight, and I like our chances."]
  speech.remark.what_if.captive: ["Then there is nothing that I can do about it."]
  speech.remark.what_if.held: ["Then I lie here until they think of something worse."]
  speech.remark.what_if: ["Then you get nothing from us, and we part no worse. Draw steel, and it is another matter."]
  speech.remark.why_should.keeper: ["Because it is our bar, and you are on the wrong side of it."]
  speech.remark.why_should.held: ["Because I know this place, and my people will remember it."]
  speech.remark.why_should: ["Because we have what you want, and know what you don't. Nobody is making you."]
  speech.remark.appeal.hostile: ["There is one way. Give us {want}, or pay for your passage."]
  speech.remark.appeal: ["I'm open to offers. Gold will do, or {want}, or you can ask about work."]
  speech.remark.retreat.hostile: ["Go, then, and be quick, before I think better of it."]
  speech.remark.retreat.captive: ["Go, by all means. Only don't leave me like this."]
  speech.remark.retreat.held: ["Not without me! Cut these cords first."]
  speech.remark.retreat: ["Go, and welcome. Nobody will follow you."]
  speech.remark.paid_before.keeper: ["Friends go free, and you aren't that yet. Everyone else pays, now, and in full."]
  speech.remark.paid_before: ["What is paid for, you get. Nothing is free, and there is no credit."]
  speech.remark.employ.captive: ["I would sooner have my freedom than your gold. What do you want done?"]
  speech.remark.employ: ["Gold is always welcome. For what? We sell answers, a guide, or safe passage."]
  speech.remark.fate.captive: ["I want to live. Let me go, or ransom me, and I'll tell you anything first.", "Spare me. I'm worth more talking than dead."]
  speech.remark.fate.held: ["I want to live, and to be untied. Do that, and I'm your friend."]
  speech.remark.fate: ["I mean to go on living. You aren't the ones to decide it."]
  speech.remark.bounty.held: ["They took my purse. You would have all that I know, and my people's thanks."]
  speech.remark.bounty.rescued: ["They took my purse. You can have all that I know, and my arm if you want it."]
  speech.remark.bounty.captive: ["All that I know, and the little that I have put by."]
  speech.remark.guest.captive: ["I would, and thank you. I would like my freedom more."]
  speech.remark.guest.held: ["I would. But untie me first, so that I can hold it."]
  speech.remark.guest: ["Kindly meant. What I really want is {want}. Offer me that."]
  speech.remark.senses: ["That? The damp, the old stones, and us. You stop noticing.", "I notice nothing. It is always like that, down here."]
  speech.remark.feud_news.known: ["Ask {rival}, and they will say that it is them. They began it, and we will finish it."]
  speech.remark.verdict: ["Some do come out again. Go slowly, and you may be among them."]
  speech.remark.acquaintance: ["No, I can't say so.", "No. That hasn't come my way."]
  speech.remark.experience: ["No, never. I don't get about much.", "Not that I'll admit to."]
  speech.remark.taste: ["Well enough. One can't be choosy, down here.", "I can take it or leave it."]
  speech.remark.possession: ["No. I have what you see, and little else."]
  town_talk.remark.verdict: ["Some do come back. Go carefully, and you may."]
  town_talk.remark.guest: ["That's kind, but not while I'm working."]
  town_talk.remark.senses: ["That's just {town}. You stop noticing."]
  town_talk.remark.why_should: ["For the money, if for nothing better. Nobody's making you."]
  town_talk.remark.what_if: ["Then somebody else will have to, and I'll think the less of you."]
  town_talk.remark.paid_before: ["Nothing's free in {town}, and there's no credit for delvers."]
  town_talk.remark.acquaintance: ["No, I can't say so."]
  town_talk.remark.experience: ["Once, long ago, and I didn't care for it."]
  town_talk.remark.taste: ["Well enough, most days."]
  town_talk.remark.possession: ["Not I. Try the market."]
  speech.remark.approval: ["It is good of you to say so.", "I have always thought so. Few notice."]
  speech.remark.approval.hostile: ["Soft words. They won't save you."]
  speech.remark.funny: ["I wasn't joking, but laugh if you like.", "They say that I'm the wit of the place."]
  speech.remark.novelty: ["Well, have a good look. You are no treat yourselves.", "There is a lot down here that you wouldn't expect."]
  speech.remark.per_head: ["One payment does for all of you, coming and going."]
  speech.remark.takings.known: ["It all goes to {leader}, who has the spears to ask for it. Not that many come to pay."]
  speech.remark.takings: ["What is paid here, we keep, and we have the spears to ask for it. Not that many come."]
  speech.remark.why_us: ["We have tried, and buried those who did. You can be spared more easily.", "I can't afford to lose any more of mine. You, I can."]
  speech.remark.truce.known: ["Peace with {rival}? They would have to ask first, and mean it."]
  speech.remark.truce: ["I'm at war with nobody, so there is no peace to make."]
  speech.remark.own_thing.held: ["Nothing here is mine. They took it all."]
  speech.remark.own_thing: ["What is here is ours, whoever made it. Leave it be."]
  speech.remark.provenance: ["That? It came off somebody who had finished with it. It is mine now.", "It is mine, and I came by it the usual way down here."]
  speech.remark.taking.captive: ["Take what you like. I can't stop you."]
  speech.remark.taking.held: ["Take what you like. It is none of mine."]
  speech.remark.taking: ["What is in our rooms is ours, and we would take it ill. Further in, help yourselves."]
  speech.remark.captors_back.held: ["{captors} are never far off, and they come when they please. Be quick."]
  speech.remark.captors_back.rescued: ["They are never far off. I would sooner not wait to see."]
  speech.remark.donation: ["Name the sum, and I won't say no."]
  speech.remark.obey.captive: ["I'll answer. Ask what you want to know.", "Ask, then. I'm in no place to refuse."]
  speech.remark.obey.held: ["Ask, and welcome. I talk better untied."]
  speech.remark.obey: ["Ask civilly, and I may answer."]
  speech.remark.doubt.captive: ["It is the truth. Why would I lie, placed as I am?"]
  town_talk.remark.approval: ["It's good of you to say so."]
  town_talk.remark.funny: ["It's laugh or take to drink, in {town}."]
  town_talk.remark.why_us: ["I'm no delver. I'd be dead by the second door."]
  town_talk.remark.own_thing: ["It is, and I'm fond of it."]
  town_talk.remark.provenance: ["It came with the work, like most of what I have."]
  town_talk.remark.donation: ["That's good of you. The temple takes what's given, and you'll find it on their list."]
  town_talk.remark.takings: ["It comes in, and it goes out again. Nobody gets rich here but the undertakers."]
  town_talk.remark.obey: ["You have only to ask."]
  town_talk.remark.wares: ["The market has the gear, and buys what you bring home."]
  speech.remark.belittling: ["Think so, if you like. Others have, and I'm still here.", "You are no great sight yourselves."]
  speech.remark.belittling.captive: ["It is easy to say so now."]
  speech.remark.view_of_us: ["I knew nothing of you until I heard your boots. Your sort come down, take things, and mostly die."]
  speech.remark.view_of_us.friendly: ["I had never heard of you before, and I like you better than most from upstairs."]
  speech.remark.noticing: ["You have eyes, then. It serves me well enough."]
  speech.remark.awake: ["Wide awake, and listening."]
  speech.remark.awake.held: ["Awake, and tied. Do something about the second."]
  speech.remark.wait.held: ["Don't leave me here! It is the work of a moment to untie me."]
  speech.remark.appraise: ["Show it to me, and I'll say what I know."]
  speech.remark.well_done: ["I know my business."]
  speech.remark.well_done.captive: ["Much good it did me."]
  speech.remark.renown: ["Have you, now? Believe the half of it."]
  speech.remark.slur.leader: ["I'm the leader here. Mind your tongue."]
  speech.remark.slur.known: ["{leader} has ears everywhere, so I didn't hear that. Those who tried it are buried under the {home}."]
  speech.remark.slur: ["I have no leader to speak ill of."]
  speech.remark.repercussion.known: ["{leader} will be furious with me, and will judge you by whether I come home."]
  speech.remark.repercussion: ["Nobody will care, one way or the other. That depends on how you treat me."]
  speech.remark.champion.leader: ["I am. That is how one gets to lead."]
  speech.remark.champion.known: ["{leader}. That is how one gets to lead."]
  speech.remark.champion: ["I am, hereabouts."]
  speech.remark.purse.captive: ["A few coins, and you can see where. Search me, or name a ransom."]
  speech.remark.purse.held: ["Not a coin. They took it all."]
  speech.remark.purse: ["What I carry is my own, and it isn't much."]
  speech.remark.guarantee.known: ["I speak for those in this room. For all of {faction} to leave you be, ask for safe passage."]
  speech.remark.guarantee.leader: ["From {faction}, yes, if you ask for safe passage. From the rest of this place, nobody can."]
  speech.remark.guarantee: ["I'll leave you be if you leave me be. I can't speak for anything else down here."]
  speech.remark.distrust: ["Trust me or don't. You will see how it turns out."]
  speech.remark.distrust.captive: ["I have every reason to deal straight with you. You have the sword."]
  speech.remark.live_and_let: ["That suits me. See that you keep to it."]
  speech.remark.live_and_let.hostile: ["It is too late for that. You are in our way already."]
  speech.remark.take_word.leader: ["You are talking to the leader. Say it now."]
  speech.remark.take_word.known: ["I'm nobody's runner. {leader} is in the {home}: go and say it yourselves."]
  speech.remark.take_word: ["There is nobody for me to tell."]
  speech.remark.comings: ["We know the ways, and where not to step. It comes of living here."]
  speech.remark.wishing: ["Well, you have my ear. Ask plainly, and I'll say what it costs.", "I hear you. What I can tell or sell, you have only to ask for."]
  speech.remark.wishing.hostile: ["What you want is nothing to me."]
  speech.remark.wishing.captive: ["Ask me, then. I'll tell what I know."]
  speech.remark.did_you: ["Not I. It may have been one of the others.", "No. You are thinking of somebody else."]
  speech.remark.ask_where: ["Nowhere that I go.", "Not in any room that I know."]
  speech.remark.ask_who: ["Nobody that I could name.", "I never learned who."]
  speech.remark.ask_when: ["I couldn't say. We have no days down here to count by."]
  speech.remark.ask_count: ["I never counted.", "I couldn't put a number on it."]
  speech.remark.ask_how: ["I never found out how.", "You would have to try it and see."]
  speech.remark.any_such: ["Not that I know of.", "Not in my part of the place."]
  speech.remark.yes_or_no: ["I couldn't swear either way. I wouldn't count on it.", "Not as far as I know, but I have never put it to the test."]
  speech.remark.question: ["I wish I knew.", "I have wondered that myself, and I can't tell you."]
  town_talk.remark.wishing: ["If it's to be had in {town}, the market or the tavern will have it."]
  town_talk.remark.did_you: ["Not I."]
  town_talk.remark.ask_where: ["Nowhere in {town}, that I know of."]
  town_talk.remark.ask_who: ["Nobody that I could name."]
  town_talk.remark.ask_when: ["I couldn't tell you to the day. Things keep their own hours in {town}."]
  town_talk.remark.ask_count: ["I've never reckoned it up."]
  town_talk.remark.ask_how: ["You'd know that better than I would, once you've tried."]
  town_talk.remark.any_such: ["Not that I've heard of, and I hear most things."]
  town_talk.remark.yes_or_no: ["I couldn't swear either way."]
  speech.remark.pest: ["Something always is, down here."]
  speech.remark.edible: ["We have eaten and drunk worse, and most of us lived. I wouldn't, in your place."]
  speech.remark.gloat.captive: ["I know who won. Get on with what you want."]
  speech.remark.gloat: ["Nothing is settled yet."]
  speech.remark.knowledge: ["Nothing, I'm afraid. It isn't anything that I have come across."]
  town_talk.remark.knowledge: ["Nothing worth your hearing."]
  speech.remark.recognition.leader: ["I am. You have found me, so say your piece."]
  speech.remark.recognition.known: ["No, that is {leader}. I only stand here."]
  speech.remark.recognition: ["I'm nobody but myself."]
  speech.remark.acquainted: ["I dare say. They do as they think best, when I'm not by."]
  speech.remark.warned_peace: ["So will we. Let neither of us find that we have to."]
  speech.remark.warned_peace.captive: ["You have shown that."]
  speech.remark.minding: ["Leave what you like. I don't promise that it will be here after."]
  speech.remark.conditional: ["Do us a turn, or buy our peace, and we won't stand between you and it. The getting of it is your affair."]
  speech.remark.conditional.captive: ["Take what you like. I can't stop you."]
  speech.remark.explain_self.captive: ["I did what I was told, and then what would keep me alive. I'm sorry for it now."]
  speech.remark.explain_self: ["I do what keeps me alive, and I don't explain it."]
  speech.remark.own_people.leader: ["They do as I say while they are fed, and I sleep lightly."]
  speech.remark.own_people: ["We get along, mostly. We have to."]
  speech.remark.other_coin: ["Hold it out, and I'll price it. Gold is always good, and so is {want}."]
  speech.remark.other_coin.captive: ["I'm in no place to be choosy."]
  speech.remark.advance: ["The deed first, and then the payment. That is the only way that I deal."]
  speech.remark.better_terms: ["That is the offer, and I won't better it. If there is something else of ours that you want, ask its price, and then ask about work."]
  speech.remark.rebuffed: ["Then come back and tell me so. If it can't be done, I won't hold you to it."]
  speech.remark.mishap: ["We had to leave that part in a hurry, and not everything came with us."]
  speech.remark.naming: ["Somebody called us that once, in a temper, and it stuck."]
  speech.remark.scruple: ["Then don't. Somebody less nice will come along."]
  speech.remark.lead_the_way.captive: ["Ask me to guide you, and I'll go in front. I'm in no place to refuse."]
  speech.remark.lead_the_way: ["For a guide's fee, I might."]
  speech.remark.chest_inside: ["Nobody knows what is in it. Those who open boxes down here tend to lose fingers."]
  speech.remark.toll_reason.keeper: ["Because this is our way, and we have to eat. It buys the bar up, and peace with all our people."]
  speech.remark.toll_reason: ["We hold the ground, so we name the price."]
  speech.remark.well_wishing.rescued: ["And to you. I owe you mine."]
  speech.remark.apology.captive: ["Sorry doesn't mend heads. Letting me go would."]
  speech.remark.their_beasts.known: ["If they don't wear the badge of {faction}, they are none of ours."]
  speech.remark.their_beasts: ["None of mine. I keep nothing that I don't mean to eat."]
  speech.remark.schooling: ["I picked it up as I went, like everything else."]
  speech.remark.amused: ["You are. You should see yourselves."]
  speech.remark.coaxing.captive: ["I'll be calm when the blades are put away."]
  speech.remark.unsent: ["Nobody sent you? Then nobody will miss you.", "On your own account, then. That is honest, at least."]
  speech.remark.sympathy: ["Sorry mends nothing. But it is more than most say.", "I didn't look for pity from you."]
  speech.remark.sympathy.captive: ["You were not sorry while you were doing it.", "Be sorry with the knots, then."]
  speech.remark.apology: ["Well. See that it doesn't happen twice.", "I have had worse, and with no apology."]
  speech.remark.apology.hostile: ["It is late for sorry.", "Words. Try something that I can count."]
  speech.remark.mercy: ["Give us no cause, and you won't be hurt.", "Nobody has touched you yet. Stand up straight."]
  speech.remark.mercy.hostile: ["Beg louder. Or pay, or run.", "I like the begging. It won't be enough."]
  speech.remark.mercy.captive: ["Hurt you? Look at me."]
  speech.remark.intent: ["Not unless you start it.", "I would sooner not. It is up to you."]
  speech.remark.intent.hostile: ["That is the idea.", "Yes, unless you think of something quickly."]
  speech.remark.intent.captive: ["Like this? Hardly."]
  speech.remark.reassure: ["I'll believe that when you have gone.", "Kindly meant. I'll watch your hands all the same."]
  speech.remark.reassure.hostile: ["It isn't me that should be worried."]
  speech.remark.reassure.captive: ["Then you won't mind letting me go.", "I'll try to remember that."]
  speech.remark.worth: ["Because I know this place, and you don't.", "The dead give poor directions."]
  speech.remark.comfort: ["I do well enough. Look to yourselves.", "Nobody is comfortable down here."]
  speech.remark.comfort.captive: ["I can't feel my hands, since you ask.", "I would be better for being let go."]
  speech.remark.promise: ["That is a lot of promise. Ask plainly for what you want, and we will see.", "Promises are light. What is it that you want of me?"]
  speech.remark.promise.captive: ["I'll hold you to that. Ask, or say where I'm to lead you.", "I have no better offer. Ask what you like."]
  speech.remark.shelter: ["Nowhere is safe to sleep, unless you are at peace with whoever lives there."]
  speech.remark.ransom: ["Nobody here is up for ransom."]
  speech.remark.ransom.captive: ["I have a little put by. My own people would pay far more, if you took me to them."]
  speech.remark.refusal: ["Please yourself. It is your loss.", "Then we know where we stand."]
  speech.remark.refusal.hostile: ["Then it will be the hard way.", "I hoped that you would say so."]
  speech.remark.poverty: ["No money? Then ask if there is work.", "Then you had better have something else to offer."]
  speech.remark.poverty.captive: ["That makes two of us."]
  speech.remark.demand: ["Pay you? It goes the other way, down here.", "You will get no gold by asking."]
  speech.remark.demand.captive: ["Name a ransom, or search me. I can't stop you."]
  speech.remark.tip: ["Name the sum, and say what it is for.", "Make me a plain offer: so much gold, for such a thing."]
  speech.remark.ill_will: ["You have picked a strange one to tell. Expect no help with it.", "Others have come for that. We still have their hats."]
  speech.remark.hush: ["You don't give the orders here.", "I'll do as I please, in my own home."]
  speech.remark.hush.captive: ["You will have no trouble from me.", "As you say. I'm not going anywhere."]
  speech.remark.talk_now: ["All right, all right.", "Don't rush me."]
  speech.remark.calm: ["I'm calm. Say your piece.", "Go on, then. I'm listening."]
  speech.remark.calm.hostile: ["You came in here armed. Talk fast, or pay.", "You are on our floor. That is enough for me."]
  speech.remark.lost: ["You look it.", "Most are, who come this far."]
  speech.remark.nature: ["What a question.", "Have you no eyes?"]
  speech.remark.settled: ["It is dry, mostly, and nobody comes for the rent.", "Where else would have us?"]
  speech.remark.leave: ["Look all you like. Touching is another matter.", "I can't be everywhere. Break nothing."]
  speech.remark.leave.hostile: ["You may stand just where you are."]
  speech.remark.leave.captive: ["Could I stop you?"]
  speech.remark.pardon: ["It means what it says. I can put it no plainer."]
  speech.remark.grief: ["This place has had some of ours, too.", "It does that. Go home, before it has the rest."]
  speech.remark.introduction: ["I'll try to remember it.", "Names are short-lived things, down here."]
  speech.remark.bidding: ["I don't take orders from you.", "Not for you, and not for nothing."]
  speech.remark.bidding.captive: ["I'm in no state to do much. Ask me something."]
  speech.remark.defiance: ["Bold words. Nobody has drawn yet.", "Keep your spirit. You will need it further in."]
  speech.remark.defiance.hostile: ["They all talk so, while they have the teeth for it.", "Brave. We will see how long it lasts."]
  speech.remark.defiance.captive: ["You have won already. There is no need to crow."]
  speech.remark.odds: ["I can count. If that is a threat, make it.", "Numbers aren't everything, in the dark."]
  speech.remark.odds.captive: ["I had noticed."]
  speech.remark.menace: ["If that is a threat, make it properly.", "Mind how you talk, in our house."]
  speech.remark.menace.captive: ["There is no need for that. Ask."]
  speech.remark.rank: ["Titles stop at the top of the stairs.", "You don't look it, and down here it wouldn't matter."]
  speech.remark.boast: ["The last ones were mighty too. I have their boots.", "A fine tale. I notice that you tell it yourself."]
  speech.remark.boast.captive: ["You beat me. I wouldn't make a song of it.", "I believe you. Do I have a choice?"]
  speech.remark.grumble: ["Take your custom elsewhere, then.", "Nobody said that it was fair."]
  speech.remark.authority: ["Your law stops at the top of the stairs.", "Nobody down here has signed anything."]
  speech.remark.parting: ["Go back the way you came, then. Past us is another matter.", "Goodbye, so long as it is backward that you are going."]
  speech.remark.parting.captive: ["You won't leave me like this?"]
  speech.remark.pastime: ["I don't play with armed strangers.", "Another time, when you have put the steel down."]
  speech.remark.pastime.hostile: ["I have another game in mind for you."]
  speech.remark.pastime.captive: ["I have lost enough for one day."]
  speech.remark.wares: ["We keep no shop. A guide or a quiet road is all that I could sell you.", "What we have, we need. Do your shopping upstairs."]
  speech.remark.wares.hostile: ["This is no market. We take, and you leave."]
  speech.remark.wares.captive: ["Why buy? You can have all that I own for the bending down."]
  speech.remark.understood: ["Every word. Get on with it.", "Well enough. There is no need to shout."]
  speech.remark.motive: ["Nobody has laid a hand on you yet.", "Armed strangers walk in, and you ask why we are wary?"]
  speech.remark.motive.hostile: ["You came into our home with steel in your hands."]
  speech.remark.motive.captive: ["You came in armed. What would you have done?", "It seemed a better idea at the time."]
  speech.remark.exclamation: ["Was there more to that?", "Take your time. Words will come."]
  speech.remark.sermon: ["Save the sermon. We are as far down as we can go.", "The last preacher said so too. We kept his candlesticks."]
  speech.remark.contest: ["I take no challenges from strangers.", "If you want a fight, start one. I won't be formal about it."]
  speech.remark.disclaimer: ["So you say. I hadn't said otherwise.", "I'm glad to hear it."]
  speech.remark.partners: ["Shares in what you haven't got? If you want one of us, ask us to join, and talk wages.", "Friendship is earned here. Ask what work there is."]
  speech.remark.partners.hostile: ["Why share, when we can have all of yours?"]
  speech.remark.partners.captive: ["Ask me to join you, then. I'm hardly placed to be proud."]
  speech.remark.treat: ["Don't tell me about it. Hand it over.", "I'll believe in it when it is in my hand."]
  speech.remark.flirt: ["You have been underground too long.", "That is no question for a first meeting."]
  speech.remark.compliment: ["You think so? It isn't often noticed.", "Flattery. Go on, I didn't say stop."]
  speech.remark.compliment.hostile: ["I know it. It won't save you.", "Kind of you. I may leave you till last."]
  speech.remark.compliment.captive: ["Much good it has done me."]
  speech.remark.blessing: ["You wouldn't care for what I pray to.", "Luck to you, then. It costs me nothing."]
  speech.remark.well_wishing: ["Keep some for yourselves. You will need it.", "And to you, so long as it is somewhere else."]
  speech.remark.well_wishing.hostile: ["Save your good wishes for yourselves."]
  speech.remark.well_wishing.captive: ["It is a little late to wish me well."]
  speech.remark.greeting: ["Well met, perhaps. What do you want?", "And to you. State your business."]
  speech.remark.greeting.hostile: ["There is nothing good about it, for you."]
  speech.remark.trade: ["It is dark, it is damp, and I can't complain.", "One day is like another, down here."]
  speech.remark.trade.hostile: ["It was well enough until you came."]
  speech.remark.trade.captive: ["How does it look?", "I have had better days."]
  speech.remark.tenure: ["Long enough. Nobody counts days where there aren't any.", "I lost count. There is no sun to count by."]
  speech.remark.family: ["My kin are my own affair.", "I don't tell armed strangers about my family."]
  speech.remark.faith: ["Whatever is listening. Down here something usually is.", "I keep my prayers to myself."]
  speech.remark.joke: ["Some fools came down a hole for gold. I haven't heard the end yet.", "We don't laugh much here. It carries."]
  speech.remark.weather: ["It is always the same down here. You get used to it.", "You could have stayed at home."]
  speech.remark.wait: ["Take your time. I live here.", "You know where to find me."]
  speech.remark.wait.hostile: ["Think quickly."]
  speech.remark.abuse: ["I have been called worse, by better.", "Is that how they talk upstairs?"]
  speech.remark.doubt: ["It is so, as far as I know. Go and see for yourselves.", "I'm sure enough. I live here, and I have eyes."]
  speech.remark.hurt: ["You look it. This is no place to mend.", "Then go home, while you can."]
  speech.remark.hurt.hostile: ["Good. That will make it quicker."]
  speech.remark.assent: ["Good. Was there anything else?", "Then we understand each other."]
  speech.remark.dissent: ["Have it your own way.", "We won't agree, then."]
  speech.remark.why: ["I never asked. It is how things are.", "There is a reason, I dare say, but nobody gave it to me."]
  speech.remark.opinion: ["I have no strong view. You must judge that for yourselves.", "I keep my opinions to myself. It is how I have lasted."]
  speech.remark.favour: ["No. That is more than I do for strangers.", "I think not. Ask me something easier."]
  speech.remark.personal: ["That is a lot to ask on a first meeting. I'll keep it to myself.", "Now that would be telling. Ask me about this place, and not about me."]
  speech.remark.personal.captive: ["What can that matter to you? I'd sooner not say."]
  speech.remark.intention: ["Do as you like, and on your own heads be it.", "So you say. I'll believe it when I see it."]
  speech.remark.of_you: ["So I have been told before.", "It may be so. You are quick to judge."]
  speech.remark.of_us: ["Well, you would know. It makes no odds to me.", "I have only your word for it, but I'll take it."]
  speech.remark.other: ["That may be so. It changes nothing between us.", "I'll take your word for it.", "If you say so."]
  speech.remark.bounty_offer.known: ["Whatever you do to {rival}, we will thank you for. But I'll tell you what is paid for.", "I'd shed no tears for {rival}. There is only one job that pays, though."]
  speech.remark.bounty_offer: ["So you are for hire. Let me think."]
  speech.remark.buy_prize: ["It isn't a thing that I can sell or give. You must get it for yourselves."]
  speech.remark.tip_off.known: ["That is {rival} all over. We keep a watch, but I'm obliged to you.", "When are {rival} not? If you would like to spoil it for them, ask about work."]
  speech.remark.tip_off: ["Let them come. I sleep lightly."]
  speech.remark.accused.known: ["Is that what {rival} are saying? Now hear our side."]
  speech.remark.accused: ["Not I. You have been listening to the wrong people."]
  speech.remark.other_work: ["There is the one job, and no other. Take it or leave it."]
  speech.remark.lend_hand: ["We can manage that ourselves. But if you want to be useful, listen."]
  speech.remark.blind_eye: ["My eyes can be shut, for a price. Ask for safe passage."]
  speech.remark.blind_eye.captive: ["I saw nothing, and nobody."]
  speech.remark.consequence: ["Nothing good, I should think."]
  speech.remark.omen: ["We shall all know it when the day comes. I mean to be standing well back.", "There are those who say that they know. I notice that they keep their boots on at night."]
  speech.remark.parting.indifferent: ["Off you go, then. We won't stop you.", "Go on, then. Mind how you tread."]
  speech.remark.parting.friendly: ["Go safely, and look in on your way back."]
  speech.at_work: ["Somebody has to be {doing}, and today it is us.", "You saw us {doing}? It needs doing, and it passes the time."]
  speech.remark.call_off.captive: ["They won't heed me, placed as I am."]
  speech.remark.call_off: ["My people leave alone those who have safe passage. You can ask for it like anyone else."]
  speech.remark.counsel_given: ["I'll think about it. We have managed so far without advice from upstairs."]
  speech.remark.counsel_given.captive: ["It is good advice, and comes late."]
  speech.remark.disguise: ["It might do in a bad light, with somebody who wasn't looking. It wouldn't do for long."]
  speech.remark.ultimatum: ["Then we have both said our say. The next move is yours."]
  speech.remark.keep_off: ["Nobody is touching you or yours. Keep your own distance."]
  speech.unheard_of: ["{what}? I can tell you nothing about that.", "{what}? You are asking the wrong one."]
  speech.sent.stranger: ["That name opens no doors down here.", "I don't know the name. Whoever that is, they have no say here."]
  speech.price.lowered: ["You are robbing me. Less, then.", "Oh, very well. This is my last word."]
  speech.price.firm: ["The price is the price.", "Not a coin less."]
  speech.offended.captive: ["Why would I lie, placed as I am?", "It is the truth. I have nothing better."]

  town_talk.remark.concern: ["I'm well enough, thank you. It's you that people worry about."]
  town_talk.remark.welcome: ["Well, I'm obliged."]
  town_talk.remark.doing: ["What I do every day. I'm the {role}, and the {place} doesn't see to itself."]
  town_talk.remark.occupation: ["I'm the {role}. You'll find me at the {place}, most hours."]
  town_talk.remark.origin: ["From down the road, long ago. I only meant to stop the night."]
  town_talk.remark.rise: ["The last {role} died, and nobody else stepped forward."]
  town_talk.remark.mood: ["It's the waiting up for delvers that does it. I'll be all right."]
  town_talk.remark.lonely: ["It suits me. There's always somebody new, for a while."]
  town_talk.remark.diet: ["Whatever the tavern has in the pot. It's best not to ask."]
  town_talk.remark.hunger: ["I've eaten, thank you."]
  town_talk.remark.arrival: ["You're no trouble. What is it?"]
  town_talk.remark.counsel_sought: ["Ask away. I know the town, the news, and who has work."]
  town_talk.remark.caution: ["I'm not the one who's going down a hole."]
  town_talk.remark.cheer: ["That's the spirit. Keep some for the way back."]
  town_talk.remark.dread: ["Good. It's the ones who aren't frightened that I never see again."]
  town_talk.remark.squalor: ["It's no palace, but it has a sky over it."]
  town_talk.remark.able: ["Not these days. I leave that to you."]
  town_talk.remark.advice: ["Take rope and more light than you think, and come home early."]
  town_talk.remark.may_we: ["You don't need my leave for that."]
  town_talk.remark.mercy: ["Nobody's going to hurt you up here."]
  town_talk.remark.comfort: ["I do well enough, thank you."]
  town_talk.remark.belittling: ["I'll bear that as well as I can."]
  town_talk.remark.noticing: ["So I'm often told."]
  town_talk.remark.awake: ["Wide awake, thank you."]
  town_talk.remark.appraise: ["The guildhall is the place for lore, and the market will put a price on anything."]
  town_talk.remark.well_done: ["One does one's best."]
  town_talk.remark.renown: ["Nothing good, I hope."]
  town_talk.remark.purse: ["Not that I'd tell a delver."]
  town_talk.remark.distrust: ["Very wise. I'd not trust you either, yet."]
  town_talk.remark.edible: ["Nobody's died of it this year."]
  town_talk.remark.minding: ["The counting house keeps things. I only lose them."]
  town_talk.remark.advance: ["Payment on delivery. I've been left holding nothing too often."]
  town_talk.remark.better_terms: ["The price is the price. I'd give more if I had it."]
  town_talk.remark.rebuffed: ["Then it's too late, and we'll all have to live with it."]
  town_talk.remark.naming: ["It was my father's, and he had no further use for it."]
  town_talk.remark.scruple: ["Then leave it. Somebody else will go."]
  town_talk.remark.schooling: ["I picked it up as I went."]
  town_talk.remark.sympathy: ["That's kind. One gets on with it."]
  town_talk.remark.apology: ["We'll say no more about it."]
  town_talk.remark.reassure: ["I wasn't worried until you said that."]
  town_talk.remark.promise: ["Do it first, and then come and tell me.", "I've had a good many promises from people on their way out of the gate."]
  town_talk.remark.shelter: ["There are beds at the tavern."]
  town_talk.remark.refusal: ["Nobody's making you."]
  town_talk.remark.poverty: ["Then you want work. Ask me, or anyone. That's what the holes are for."]
  town_talk.remark.demand: ["Money is for those who bring something home."]
  town_talk.remark.tip: ["Put that away. Talk is free, and what I don't know I can't sell."]
  town_talk.remark.ill_will: ["That isn't funny, in this town."]
  town_talk.remark.lost: ["You're in {town}. The gate is the big thing with the road through it."]
  town_talk.remark.settled: ["Somebody has to be here when you get back."]
  town_talk.remark.leave: ["Help yourselves."]
  town_talk.remark.pardon: ["No more than I said."]
  town_talk.remark.grief: ["I'm sorry. It doesn't get lighter, but you get used to the weight."]
  town_talk.remark.bidding: ["I don't take orders from customers."]
  town_talk.place: ["The {place} is just off the square. You can't miss it."]
  town_talk.place.here: ["You're standing in it."]
  town_talk.remark.defiance: ["Good. Keep that for where it's needed."]
  town_talk.remark.menace: ["Save that for underground. Up here we have a gallows.", "I've been threatened by people I afterwards helped to bury."]
  town_talk.remark.rank: ["Not that I've been told. There's one title going here, and it's paid for in prizes."]
  town_talk.remark.boast: ["So were the last lot. Come back and say it again.", "I hope so. The undertakers have four of everything."]
  town_talk.remark.grumble: ["It's what you get, this near the holes, and what it costs. Complaining won't better either."]
  town_talk.remark.authority: ["Show me the paper, and I'll find somebody to read it."]
  town_talk.remark.pastime: ["Not while I'm working, and not with anyone who may not be back to pay."]
  town_talk.remark.understood: ["Perfectly well, thank you."]
  town_talk.remark.hands: ["There are henchmen to be hired in town, if you can pay and they haven't heard about you."]
  town_talk.remark.exclamation: ["It takes most people that way."]
  town_talk.remark.sermon: ["We have a temple for that, and it keeps shorter hours."]
  town_talk.remark.contest: ["Not while I'm working."]
  town_talk.remark.disclaimer: ["Nobody said otherwise."]
  town_talk.remark.partners: ["My place is here. If you want company, there are henchmen to be hired."]
  town_talk.remark.treat: ["That's handsome, but keep your money. You'll want it for rope."]
  town_talk.remark.flirt: ["I don't get fond of delvers. It doesn't last."]
  town_talk.remark.compliment: ["Well, it's nice to be told. What are you after?"]
  town_talk.remark.blessing: ["All the luck I have. For anything stronger, try the temple."]
  town_talk.remark.well_wishing: ["And to you. You have more use for it."]
  town_talk.remark.thanks: ["You're welcome. Come back in one piece, and we're square.", "Don't mention it."]
  town_talk.remark.greeting: ["And to you. What can I do for you?", "Yes, hello. What is it?"]
  town_talk.remark.trade: ["Can't complain. People keep coming, and some of them come twice."]
  town_talk.remark.tenure: ["Longer than I meant to. Everyone in {town} was on the way to somewhere else."]
  town_talk.remark.family: ["That's a story for when I know you better."]
  town_talk.remark.faith: ["I go to the temple like anyone else, and sit where it doesn't drip."]
  town_talk.remark.joke: ["Four delvers walk into a hole. That's all there is of it, usually."]
  town_talk.remark.weather: ["It's {town}. If it isn't raining, it's about to."]
  town_talk.remark.wait: ["You know where I am."]
  town_talk.remark.abuse: ["I'll put that down to nerves. Once.", "I've been called worse, by people who paid better."]
  town_talk.remark.doubt: ["Go and see for yourselves, then."]
  town_talk.remark.hurt: ["I'm sorry to hear it. There's the tavern for some of that, and the temple for the rest."]
  town_talk.remark.introduction: ["{party}, yes. Word gets about. I'll learn the names if you last."]
  town_talk.remark.assent: ["Well, then."]
  town_talk.remark.dissent: ["As you like."]
  town_talk.remark.why: ["I've wondered that myself, and got nowhere."]
  town_talk.remark.opinion: ["You must be the judge of that. It's your neck."]
  town_talk.remark.favour: ["That's not in my gift."]
  town_talk.remark.personal: ["That's my own business, if it's all the same to you."]
  town_talk.remark.intention: ["I'll believe it when you're back to tell me."]
  town_talk.remark.of_you: ["You've known me a very short time to be so sure."]
  town_talk.remark.of_us: ["Is that so? Well, you'd know best."]
  town_talk.remark.other: ["That may well be.", "So people say."]
  town_talk.unheard_of: ["{what}? {shrug}"]
  town_talk.easiest: ["I'd start with {site}. It's {where}, and there's nothing shallower to be had."]
  town_talk.hardest: ["{site} is the deepest that I know of. It's {where}. Leave it till you're older."]
