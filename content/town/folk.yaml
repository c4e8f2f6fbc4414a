# The town's named people, its rival companies, and what can be asked about.
#
# One of the `folk` has:
#   place, manner   where they are found, and one of `people.manners`, whose gestures join their own
#   cold, civil, warm   greetings, by their regard for the party. `shrugs` answer what they know nothing of
#   topics     their own, each with lines that are said in turn. One with the key of a general topic replaces it
#   replies    to small talk, by the kinds in people/small_talk.yaml
#   opinions   of the other folk
#   hears      by kind of deed: what they say on hearing of it, and what it does to their `regard`
#   patron     if they ask for prizes: their lines for asking, and for its return, no luck, its loss or a false one
#   favour     effects, worked once, when the party calls on them as a friend
# Lines can name {site}, {prize}, {patron}, {town}, {rival} and {party}, and of a deed, {whom} and {what}.

town:
  life:
    scene_percent: 75       # Of journeys, each way; and each day in town, of a consequence that is due.
    check_target: 13        # For a `dare`.
    most_regard: 4          # Either way from 0. Below 0 is cold.
    warm_regard: 2          # From here on they are a friend.
    fee_percent: 5          # What a patron adds to a prize's worth, for each point of regard.
    rival_percent: 50       # That the rivals go after a prize, each time the party comes home.
    rival_days: 7           # How long they take, besides the walk.
    news_days: 2            # Before word comes of somebody who was helped.
    relics:                 # Prizes for when those of the dungeons have all been asked for.
      name: the {thing} of {owner}
      things: [psalter, astrolabe, drinking horn, death mask, hourglass, seal, harp, lodestone, chalice, gauntlet]
      owners: [Queen Ysmay, the Drowned Abbot, Aldous the Unready, the Winter King, Saint Orrin, the Last Margravine,
               the Seven Widows, Black Annis]
      texts:
        - Bring out {prize}, which was carried down here for safety by somebody who never came up.
        - Bring out {prize}. Three people in the town have dreamt of it on the same night.
        - Bring out {prize}, which was left to the town in a will that has only now been found.
      found:
        - Here is {prize}. Dust lies on everything else in the room.
        - Somebody has set {prize} in the middle of a chalk ring, and gone over the ring many times.
        - And there is {prize}, smaller than in the stories, and very cold.
      weight: 100

  # The game answers those with no `says`. One of your own needs it.
  topics:
    work: {name: work, words: [in it for us, job, errand, prize, quest, task, reward, want, need, help, hire, dungeon]}
    news: {name: the news, words: [news, what wrong, gossip, rumour, rumor, happening, going on, trouble, heard anything, anything new, what new, latest]}
    us: {name: your name in town, words: [about us, about me, of us, of me, know us, like us, trust us, ourselves, reputation, our name, think of us, deeds, exploits]}
    rival: {name: rivals, words: [rival, competition, other company, other adventurers, other delvers]}
    easiest: {name: the easiest dungeon, listed: false, words: [safest dungeon, easiest, safest, beginners, where to start, do first, should we start, should we go, should i go, dungeon should, go first, try first, recommend, somewhere easy, best dungeon]}
    nearest: {name: the nearest dungeon, listed: false, words: [closest dungeon, nearest dungeon]}
    townsfolk: {name: the townsfolk, listed: false, words: [who else is in, who lives here, who should we talk, who should we see, who should i talk]}
    hardest: {name: the worst dungeon, listed: false, words: [most dangerous, hardest, deadliest, deadliest dungeon, hardest dungeon, deepest, stay away, should we avoid]}
    advice:
      name: advice
      listed: false
      words: [tips, advise, survive, stay alive, should we bring, should we take, should we know, watch out]
      says:
        - Take rope and more light than you think. Look before you open anything, and come home while it still seems a pity to.
        - Talk to what you meet. Half of them would sooner be paid than killed, and the other half know where things are.
    town:
      name: this town
      listed: false
      words: [the town, this place, around here, who rules, in charge, mayor]
      says: ["{town} lives on what comes out of the holes, and on burying what went in. With no baron, it's run by whoever is up first."]
    healing:
      name: healing
      listed: false
      words: [healer, heal, cure, wounds, physician, poisoned]
      says: ["The temple for what's wrong with you now, and the apothecary for what will be."]
    arms:
      name: arms
      listed: false
      words: [weapon, armour, armor, sword, blacksmith, smith]
      says: ["Ask at the armoury. I only see how it turns out."]
    forerunners:
      name: those who went before
      listed: false
      words: [last party, last lot, anyone come back, ever come back, others before, anyone survived]
      says: ["Some come back rich, and some come back. The rest are why we have so many undertakers."]
    selling:
      name: selling treasure
      listed: false
      words: [pay for, you buy, you sell, relics, antiques, appraise, loot, treasure, gems]
      says: ["The shops do the buying and selling. Loot goes to the market. A prize is another matter: that goes to whoever asked for it."]
    barony:
      name: the barony
      words: [barony, highmere, baron, crown]
      says:
        - The last baron of Highmere went down to see what the noise was in his cellar. They kept his dinner warm for a year.
        - You can see Highmere from the wall on a clear night. There's a light in one window. Nobody is paid to light it.

  folk:
    aldith:
      name: Mother Aldith
      words: [aldith, mother, priestess]
      role: prioress
      place: temple
      manner: weary
      about: She is small and grey, and has washed more dead delvers than anyone living. She remembers all of their names.
      gestures: [moves a bucket under a drip, trims a wick with her fingers]
      cold: ["The door is open to everyone. That is a rule, and I did not make it.", "I pray for you. It is uphill work."]
      civil: ["Come in out of the wet, so far as that's possible here.", "Stand in the light. Yes, that's everyone I was expecting."]
      warm: ["There you are. I had a candle going.", "Sit down, children. No, the dry end."]
      replies:
        blessing: ["I do, every night, by name. Go carefully, children. It saves me so much work."]
        faith: ["Most days. On the others I mend the roof, and it seems to come to the same thing."]
        trade: ["Tired, and the roof leaks. Thank you for asking; people don't."]
        tenure: ["Fifty years in this habit. I was nineteen."]
        menace: ["I have washed bigger men than you, child. Sit down."]
        boast: ["I'm sure of it. Spell your names for me, all the same."]
        flirt: ["I am spoken for."]
      shrugs: ["I have been spared knowing anything about that.", "Ask me something with a soul in it."]
      topics:
        self:
          name: herself
          words: [yourself, who are you, your story, your life]
          says:
            - I went down once, at nineteen, with six friends. I took the veil on the way back up, at about the second stair.
            - I still have the rope. It was cut from below, and I have had fifty years to think about which of them did it, and to be grateful.
        dead:
          name: the dead
          words: [dead, death, raising, dying, graves, bones]
          says:
            - Bring them within the fortnight and I can call them. They come, mostly. But they come as one does who is called in from a garden.
            - Those who stay below don't rest badly. It's only that they don't seem to know that it's over, and they go on keeping watch.
      opinions:
        crake: Master Crake gives to the roof fund every year, secretly, and thinks that I don't know his handwriting.
        nan: Nan hears more confessions than I do, and gives better penances.
      hears:
        spared: {says: "You had {whom} under the sword, I hear, and put it up. That is written down somewhere better than here.", regard: 1}
        freed: {says: "You cut {whom} loose. I have preached for forty years and never done as much in an afternoon.", regard: 1}
        made_peace: {says: "Peace, between {whom} and {what}! I made the carter say it twice.", regard: 2}
        wiped_out: {says: "They tell me that there are none of {whom} left. None. I rang the bell for them, since nobody else would.", regard: -1}
        betrayed: {says: "You gave your word to {whom}. It doesn't count for less because it was given underground.", regard: -1}
        lost_member: {says: "I have put {whom} in the book. Tell me something small, how they took their porridge. It's the small things that go first."}
      patron:
        asks:
          - People come to me about {prize}, because they think that I have influence. I have you. It lies in {site}.
          - I must ask you to go into {site} for {prize}. I have asked that sort of thing before, and I know what it weighs.
          - "{prize} has been in the dark long enough. It's in {site}. Come back without it, sooner than not come back."
        thanks:
          - Oh. I had been so careful not to expect it. Give me a moment.
          - It's still cold from down there. I'll sit with it tonight, and tomorrow it can go where it's needed.
          - I used to think that prayers were answered by angels. It's mud to the thighs, every time.
        empty: ["No? Never mind that now. Let me count you.", "It has waited this long. Get something hot inside you."]
        lost: ["You had it in your hands. I shall have to go and tell them, and I'd like you to think about how I will begin."]
        forged: ["It is a very nice one. But the real one would have made the candles lean, my dears."]
      favour:
        - say: She unlocks a cupboard behind the altar. "I was keeping this for somebody who deserved it, but I'm getting old."
        - gift: great_healing_potion

    crake:
      name: Master Crake
      words: [crake, master]
      role: moneylender
      place: counting_house
      manner: grasping
      about: He is long, dry and exact, and wears one black glove. He acts for clients who would rather not be seen wanting things.
      gestures: [squares a pile of coins that was square already, blots a line]
      cold: ["I have you down as a bad debt. Be brief.", "You are standing in my light, and I pay for it."]
      civil: ["You are alive. I shall amend the entry.", "I can give you four minutes."]
      warm: ["Ah, my soundest investment. Take the chair with the cushion.", "I have told the clerk that you are never to be kept waiting. He had to sit down."]
      replies:
        grumble: ["Robbery is unrecorded. This is business."]
        trade: ["Steady. The dead seldom make withdrawals."]
        menace: ["I shall enter that under liabilities. Yours."]
        poverty: ["I know. I know it to the penny. Ask me about work."]
        thanks: ["There is no charge. Do not repeat that."]
        boast: ["I shall value that when it is delivered."]
      shrugs: ["There is no money in that, so I have not looked into it.", "I could find out. You could not afford it."]
      topics:
        self:
          name: his glove
          words: [glove, hand, himself, yourself, who are you, your story]
          says:
            - A client paid me with a coin out of one of those places. I held it for perhaps a minute. The hand is quite well; it merely counts things, at night.
            - It has got to eleven thousand and six. I should like very much to know what it is counting, and whether up or down.
        lending:
          name: loans
          words: [loan, lend, borrow, interest, credit, debt]
          says: ["I do not lend to delvers, at any interest. The security keeps being eaten. I will keep your gold safe, if you have any."]
        money:
          name: money
          words: [money, gold, tax, thieves, bank]
          says:
            - The crown takes its tenth, and what it can't take today it remembers. Bank the rest. Every thief in town knows your floorboard.
            - Gold goes down those holes by itself, you know, over the years. Like water. Nobody has ever explained to me who carries it.
      opinions:
        aldith: The prioress has never once balanced her books. I find that I cannot bring myself to foreclose.
        pellow: Doctor Pellow owes me for nineteen years of candles. I am told that I shall be thanked in a footnote.
      hears:
        ransomed: {says: "You got money for {whom}, I hear. At last, somebody who understands that an enemy is an asset.", regard: 1}
        served: {says: "You made a bargain with {whom} and kept it, with no court within a mile of rock. That is what I call credit.", regard: 1}
        betrayed: {says: "You defaulted on {whom}. I don't care what they were. It is a habit, and habits travel.", regard: -1}
        yielded_to: {says: "I hear that you surrendered to {whom}. Prudent. I have lowered your valuation, but it was prudent."}
        beat_rival: {says: "I had forty crowns on you against {whom}, at three to one. I never gamble. I had seen their accounts.", regard: 1}
      patron:
        asks:
          - I am instructed to obtain {prize}, at present in {site}. Payment on delivery. Nothing for attempts, or for widows.
          - There is a sum lodged with me against {prize}. It has been lodged since my grandfather's time. Try {site}.
          - A client wants {prize} out of {site}. I have not seen his face, and the letters are always damp.
        thanks:
          - One prize, as described, some blood. Sign here. You will forgive me if I don't touch it.
          - That closes an account which was opened before I was born. I had not expected to feel anything. How inconvenient.
          - Correct in every particular. I shall not say well done, but you may infer it from the sum.
        empty: ["I see no parcel. The offer stands; so, I notice, do you, which is something.", "Nothing to declare? Then we are both wasting candle."]
        lost: ["You had it, and it went elsewhere. I shall write that down exactly as it happened. You will find that worse than shouting."]
        forged: ["Lead, gilt, and about a week old. I don't say that you knew. I merely record that you brought it."]
      favour:
        - say: He slides a folded paper across the desk. "The assessor is my wife's brother. I have never before found a use for him."
        - grant: assessor

    pellow:
      name: Doctor Pellow
      words: [pellow, doctor, scholar]
      role: antiquary
      place: guildhall
      manner: chatty
      about: She has ink on her chin and three pairs of spectacles in her hair. She has mapped forty dungeons, and entered none.
      gestures: [hunts for her spectacles, lifts a cat off a map]
      cold: ["I have taken you out of the acknowledgements.", "Don't touch that. Don't touch anything. You have done enough."]
      civil: ["Primary sources! Come in, and don't drip on the vellum.", "Were the stairs worn in the middle, or at the sides? No, tell me afterwards."]
      warm: ["My dear colleagues! I have named a kind of lintel after you.", "I was just quoting you. I improved the grammar."]
      replies:
        trade: ["Behindhand! Chapter six has collapsed. It's wonderful."]
        boast: ["Really? Have you a second source for that?"]
        menace: ["Oh, do mind the vellum, if you're going to be violent."]
        compliment: ["Do you think so? Could you put it in writing?"]
      shrugs: ["Not my period, I'm afraid.", "There is a book on that. It's under the short leg of the table."]
      topics:
        self:
          name: her maps
          words: [map, working on, herself, yourself, who are you, your story, book, research]
          says:
            - I trace them all on thin paper, and one night I happened to lay them one over another. The lowest passages all point the same way.
            - They point at the town. A little to the left of the well. I have moved my bed, which I know is not rational.
        traps:
          name: traps
          words: [trap, builders, signature]
          says:
            - Builders have one idea each, like poets. Find the first trap, look hard at what gave it away, and you have found the rest.
            - What nobody asks is who winds them up again. Four hundred years, and the springs are always oiled.
      opinions:
        crake: He lends me candles and pretends to keep count. He is the only man in town who has read my second volume.
        hob: Sergeant Hobday has seen everyone go out for thirty years, and takes no notes! It makes me want to lie down.
      hears:
        saw_through: {says: "You caught {whom} in a lie by going and looking! That is the whole of scholarship. Most of the guild never gets so far.", regard: 1}
        guided_by: {says: "You had {whom} for a guide? A native informant! What did they call the place? No, slowly, I'm writing.", regard: 1}
        got_past: {says: "Is it true that you {what}? Every authority says that it can't be done. Oh, they will be so cross."}
        made_pact: {says: "A treaty with {whom}! Was there a form of words? Did anyone spit?", regard: 1}
        wiped_out: {says: "All of {whom}? They had a language, you know. I had eleven words of it. Now that is all the words there are.", regard: -1}
      patron:
        asks:
          - Everyone thinks that {prize} is lost, and it isn't, it's only in {site}! Do fetch it. I may have it for one night before it goes to its owners.
          - Two chronicles put {prize} in {site}, and the third has been eaten just there. Go and settle it. Carry it the right way up.
          - I have written ninety pages on {prize} without seeing it. It's in {site}. I am rather frightened that you'll succeed.
        thanks:
          - But it's beautiful. Nobody said. Eleven authorities, and not one of them thought to mention it.
          - Oh, I was wrong! Look at the underside, I was wrong about everything! This is the best day I've had in years.
          - Put it down gently. Somebody made that, on an ordinary morning, and then went and had their dinner. And here it is.
        empty: ["Not there, or not yet? It makes a great difference to chapter six.", "Well, a negative result. Did you at least notice the ceilings?"]
        lost: ["It lay safe for four hundred years, and then it met you."]
        forged: ["Oh dear. It has the mistake in it. I put that mistake in my engraving on purpose, to see who would copy it."]
      favour:
        - say: '"This was being used as a bookmark," she says. "I think that you would get more out of it."'
        - gift: detect_traps_scroll
        - gift: knock_scroll

    nan:
      name: Nan Tolliver
      words: [nan, tolliver, landlady, innkeeper, barmaid]
      role: alewife
      place: tavern
      manner: blunt
      about: She has forearms like a bargeman's. Over the bar hangs a row of tankards that nobody is allowed to use.
      gestures: [wipes a clean mug, throws somebody out without looking round]
      cold: ["Money first.", "There's a seat by the door. In the draught."]
      civil: ["Boots.", "Still got all your fingers? Then you can carry your own."]
      warm: ["Shift, you lot. That's their table.", "I kept you the end of the pie."]
      replies:
        trade: ["They drink going out and they drink coming back. Could be worse."]
        menace: ["Try it. That window's just been mended from the last one."]
        boast: ["So was every tankard on that beam."]
        family: ["There was my Jack. Ask about the tankards, if you must."]
        flirt: ["Get in line behind the sergeant."]
        treat: ["I own the barrel. Save it."]
      shrugs: ["Couldn't tell you.", "Do I look like a library?"]
      topics:
        self:
          name: the tankards
          words: [tankard, mugs, herself, yourself, who are you, your story]
          says:
            - They belong to people who said they'd be back for them. I dust them Fridays.
            - The end one's my Jack's. Nine years. Some mornings it's wet inside, and I don't ask, and I leave the door on the latch.
        hirelings:
          name: henchmen
          words: [henchman, hireling, recruits]
          says: ["Pay them on the day and learn their names. They'll go down a hole for you. They won't go down twice for 'you there'."]
      opinions:
        aldith: Sat up with me all one winter and never mentioned God. I'd walk into the sea for that woman.
        hob: Asks me to marry him every harvest. One year I'll say yes, and it'll kill him.
      hears:
        brought_out: {says: "You fetched {whom} up out of there. Alive. Put your money away.", regard: 2}
        recruited: {says: "I hear {whom} is one of yours now. Drinks like anyone else, then, and pays like anyone else."}
        fooled: {says: "Heard what you told {whom}. Laughed till I had to sit on the barrel.", regard: 1}
        lost_member: {says: "Which was {whom}'s mug? Give it here. It goes up with the others."}
        fled: {says: "Ran from {whom}, I hear. Good. It's the ones who don't that I have to dust."}
        tamed: {says: "Is it true about {whom}? Well, not in here."}
      patron:
        asks:
          - There's been a jar on this bar six years, for whoever gets {prize} out of {site}. It's full. I want the jar back.
          - Folk who need {prize} are too proud to ask, so I'm asking. It's in {site}. Don't be clever down there.
          - "{prize}. In {site}. I've had a whip-round, and some of them I had to hold upside down."
        thanks:
          - Well, I'm damned. Quiet, all of you! Hats off. Look what they've brought.
          - That's it, is it? All that grief, and it'd go in a bread crock. Sit down. You're not paying.
          - Put it on the bar where they can see. Some of them had stopped thinking anything ever came back.
        empty: ["Didn't get it. Didn't die. Soup?", "Jar's still there. So are you. Could be worse."]
        lost: ["There were widows put into that jar. You can tell them. I'll watch."]
        forged: ["I've been handed enough bad shillings to know one that size."]
      favour:
        - say: '"My sister''s boy wants to go delving," she says. "He''ll go anyway. I''d sooner it was with you."'
        - grant: henchman

    hob:
      name: Sergeant Hobday
      words: [hobday, sergeant, gateman]
      role: gatekeeper
      place: gate
      manner: suspicious
      about: He has kept the gate for thirty years, with a slate for those who go out and a cloth for those who don't come back.
      gestures: [looks past you at the road, licks his chalk]
      cold: ["Names. All of them. Spell them.", "I have to let you in. I don't have to hurry."]
      civil: ["Out, or just looking at it?", "Wind's from the hills. You can smell the holes today."]
      warm: ["I've put you up in paint. Saves chalk.", "Kettle's on in the guardroom. Don't tell the town."]
      replies:
        tenure: ["Thirty years on this gate, come harvest."]
        menace: ["That's going on the slate. Gate's open, and nobody's stopping you."]
        trade: ["More out than in. Same as ever."]
        family: ["Not yet. I have the matter in hand."]
        boast: ["I'll chalk it up. It rubs off the same."]
      shrugs: ["Hasn't come through my gate.", "Who wants to know?"]
      topics:
        self:
          name: the slate
          words: [slate, chalk, himself, yourself, who are you, your story]
          says:
            - Four go out, four come in, I rub it off. Four go out, three come in, I take my hat off. That's the job.
            - Once it was four out and five in. All laughing, all old friends. I've never found out which, and they all still live here.
        road:
          name: the road
          words: [road, journey, travel, bandits]
          says:
            - Be civil to what you meet. It's a small country, and everything in it has a cousin.
            - If you see lights off the road, they're not for you. If they're on the road, stand aside and uncover.
      opinions:
        nan: A very fine woman. I have the matter in hand.
        pellow: She asked me once which way the well leans. I went and looked. I wish I hadn't.
      hears:
        slew_leader: {says: "So {whom} is dead. I've had eleven carts through this week that I'd have lost. That's your doing.", regard: 1}
        led_away: {says: "You brought {whom} in on a rope, and all the paperwork alive. That's soldiering.", regard: 1}
        wiped_out: {says: "No more of {whom}, they say. I slept right through last night. First time since the spring.", regard: 1}
        spared: {says: "You let {whom} go. Very pretty. It's my gate they'll come to.", regard: -1}
        quelled: {says: "That was you, stopped the {what}? I could feel it through my boots, nights. I thought it was my age.", regard: 1}
        set_on: {says: "Set {whom} on {what}, and stood back? I had a captain like you. He died in bed.", regard: 1}
      favour:
        - say: He whistles, and two grizzled hounds come out of the guardroom. "They're wasted on a gate. They'll hear what you don't."
        - grant: dogs

  # One is drawn for each campaign. Its lines come in turn.
  rivals:
    gilt:
      name: the Gilded Company
      about: "{rival}? Matching cloaks, and a man to carry the mirror. Don't laugh. They've never lost anyone that they admit to."
      sets_out:
        - A trumpet sounds in the square. {rival} are announcing that they will shortly recover {prize}, and are taking bookings for the dinner.
        - "{rival} have had their cloaks cleaned, and their captain has been asking the way to {site}."
      returns:
        - "{rival} ride in with {prize} on a cushion, and {patron} has to thank them in front of everyone. There is one cloak more than there are riders."
        - The bells are ringing for {rival}, who have brought home {prize}. Their captain waves to you particularly.
    sisters:
      name: the Harrow Sisters
      about: "{rival}? Five of them, and none has been heard to speak. They were six. They still lay the sixth place, and the plate comes back clean."
      sets_out:
        - "{rival} have bought rope, salt and a small spade. The chandler says that they pointed on his map to {site}."
        - Five grey figures stand on the wall at dusk, all looking toward {site}. {rival} have chosen their next.
      returns:
        - In the morning {prize} is on a doorstep, and {patron} pays {rival} without counting. Their boots are not even muddy.
        - "{rival} come in at moonset, in single file, with {prize}. The last one walks backward, watching the road."
    dunnock:
      name: Dunnock's Irregulars
      about: "{rival}? Old Dunnock takes on anyone the gallows has turned down. He goes in with twenty and pays off four. It's very economical."
      sets_out:
        - "{rival} are hiring again, with no questions asked and no boots provided. The word is that it's {site}."
        - Old Dunnock stands you a drink, asks after your health, and lets slip nothing. His cart is loaded for {site}.
      returns:
        - "{rival} are back with {prize}. They went out in three carts, and have come home comfortably in one."
        - Old Dunnock has sold {prize} to {patron}, and sends you a bottle with his compliments. It has been opened.
