# The English that belongs to no one command. The commands' own words are under `verbs`.
# Case, accents, plurals and tenses never matter, so list each word once, in lower case.

words:
  # Skipped wherever they stand.
  noise: [the, a, an, my, our, your, his, their, its, some, please, carefully, cautiously, kindly,
          closely, thoroughly]
  # Courtesies, skipped at the start of a line and at its end.
  openers: [i, we, you, ill, well, id, wed, let, lets, let us, let me, can, could, would, will, shall, may, should,
            must, want to, wanna, like to, need to, have to, going to, im, am, are, try to, try and, attempt to,
            now, just, ok, okay, so, and, then, first, next, also, maybe, quickly, slowly, all, everyone,
            everybody, party, time to, go and, go ahead and, is it possible to, be able to, hmm, um, hey, alright, pls, plz,
            proceed to,
            decide to, start to, begin to, dare to, finally, meanwhile, gently, quietly, gingerly, how about we, why dont we,
            what if we, what if i,
            see what happens when, see what happens if, find out what happens if, get everyone to, have everyone,
            tell everyone to, all of us, all four of us, four of us, both of us, each of us, together, tries to, tries and, tried to, attempts to, wants to, decides to, starts to,
            begins to, proceeds to, goes to try to, is going to, is to, needs to, has to, dares to, trying to, gonna, gotta, intend to,
            plan to, ought to, had better, better, might as well, i think, i guess, i suppose, i reckon, do my best to, do our best to,
            have a go at, has a go at, see if i can, see if we can, see if she can, see if he can, sees if she can, sees if he can,
            make sure to, be sure to, take care to, take a moment to, takes a moment to, take time to, take the time to,
            stop to, stops to, pause to, pauses to, set about, sets about, somebody, someone, one of us, each of us, both, each,
            no wait, on second thoughts, right then, actually, anyway, oh, perhaps, simply, very, ever so, afterwards, after that, before we go, before we leave,
            before leaving, while we are here, while were here, for now, just in case, to be safe, for safety, once more, with care,
            from a safe distance, one by one, one at a time, goes and, take turns to, take turns,
            spend a turn, spend a moment, spend a minute, spend a while, spend time, spend a few minutes, spend ten minutes]
  closers: [for later, now, thanks, thank you, pls, plz, quickly, slowly, again, too, instead, first,
            here, then, for me, for us, as well, once more, a bit, a while, for a bit, for a while, right now]
  # These may come before a verb in -ing: "start digging".
  beginnings: [try, start, begin, keep, keep on, continue, carry on, go on, get, get to, set to, set to work, get to work, finish, risk,
               commence, resume, how about, what about, fancy, busy myself, work at, work on]
  # What may come before the name of the member who is to act.
  summons: [have, let, ask, tell, get, make, order]
  pronouns: [it, them, him, her, that, this, these, those]
  prepositions: [on, in, at, by, of, to, for, from, with, near, beside, above, over, under, below, behind, along,
                 across, around, into, onto, through]
  # Words that tell one thing from another, and so are never passed over.
  telling: [north, south, east, west, northeast, northwest, southeast, southwest, left, secret, hidden]
  numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
            twelve: 12, twenty: 20, fifty: 50, hundred: 100, first: 1, second: 2, third: 3, fourth: 4, fifth: 5,
            sixth: 6, seventh: 7, eighth: 8, 1st: 1, 2nd: 2, 3rd: 3, 4th: 4, 5th: 5, 6th: 6}
  # A word that the forms or the things use, and what a player may type in its place.
  synonyms:
    north: [n, northern, northward, northwards]
    south: [s, southern, southward, southwards]
    east: [e, eastern, eastward, eastwards]
    west: [w, western, westward, westwards]
    northeast: [ne, north east, northeastern]
    northwest: [nw, north west, northwestern]
    southeast: [se, south east, southeastern]
    southwest: [sw, south west, southwestern]
    up: [u, upward, upwards, upstairs]
    down: [d, downward, downwards, downstairs]
    "yes": [ok, okay, sure, yeah, yep, yup, aye, alright, fine, agreed, all right, very well, ok then, why not, of course,
            do it, sounds good]
    "no": [nope, nah, no way, no thanks, no thank you, not now, not today, rather not]
    dont: [do not]
    hands off: ["don't touch anything", do not touch anything, touch nothing]
    hold breath: ["don't breathe", do not breathe]
    show: [show me, show us]
    snuff: [blow out]
    with purge: [numbness, poison, poisoning, sickness, weakness, paralysis, blindness]
    rumour: [rumor]
    go: [walk, head, move, proceed, continue]
    go back: [return the way we came, return the way i came, go back the way we came]
    explore: [keep exploring, continue exploring, auto explore, autoexplore]
    look: [l, peek, peer, where am i, where are we, what is here, what here]
    examine: [x, ex, exam, inspect, investigate, look at, take a look at, take a closer look at, take a close look at, have a closer look at, have a look at, tell me about]
    take: [get, grab, collect, gather, scoop, pick up, scoop up, gather up]
    drop: [get rid of]
    rest: [sit down and rest, have a rest, take a break, take a breather, catch our breath]
    wait: [keep watch, stand guard, stand watch, stand still, wait and listen, keep a lookout]
    feel: [wet a finger and feel, lick a finger and feel, wet a finger to feel]
    eat ration: [eat lunch, eat dinner, eat breakfast, eat supper, have lunch, have a meal, have a bite, eat something]
    crawl: [get down on all fours, get on all fours, get down on hands and knees]
    sneak: [tiptoe, be stealthy]
    light: [light up]
    notes: [journal, diary]
    party: [who is in party, x me, examine me, look at me, examine myself, who am i]
    panel: [score, what time is it, how much light is left]
    duck: [hit the deck]
    spells: [what spells do i have, what can i cast, what can we cast]
    usual: [do the usual]
    leave it: [forget it, ignore it]
    from afar: [from a distance, from far away]
    trap: [mechanism]
    freeze: ["don't move", do not move]
    pour water: [empty the waterskin, empty the waterskin on the ground, empty the waterskin on the floor]
    kick door: [smash the door]
    breath: [breathe]
    them: [them all, all of them]
    auto: [fight to the end, fight to the death]
    flee: [get out of here]
    cast sleep: [put them to sleep]
    all: [everything]
    with: [using]
    armour: [armor]
    draught: [draft]
    grey: [gray]
    tinderbox: [flint and steel, flint and tinder, tinder box]
    left: [left hand, lefthand]
    right: [right hand, righthand]
  again: [again, g, repeat, do it again, do that again, same again, once more, try again]
  oops: [oops, i meant, i mean]
  agree: ["yes", "y", yeah, yep, yup, aye, ok, okay, sure, alright, all right, do it]
  decline: ["no", nope, nah, no thanks]
  # Never passed over: a line with one of these does nothing, unless a form, a synonym or a name has the word.
  negations: [dont, not, never, "no", cant, cannot, wont, shouldnt, mustnt, without, except, nobody, neither, nor]
  directions: [north, south, east, west, northeast, northwest, southeast, southwest, up, down]
  # Verbs whose choices name a way by its direction alone.
  by_direction: [go, hurry, flee]
  # Passed over before any name.
  idle_adjectives: [old, new, spare, extra, more, another, trusty, nice, good, decent, few, couple, little, this, that, each,
                    every, those, these, nearest, nearby, other, whole, entire]
  # Lines that mean a command at one prompt only.
  at_prompt:
    explore:
      cover your faces: [hold my breath, hold our breath]
      look in it: [look inside]
      examine floor: [look down]
      examine ceiling: [look up]
      go home: [get out of here, get out of, get out, get out of this place, get out of the dungeon]
    click:
      duck: [hit the dirt, hit the ground, cover my head, cover our heads, take cover]
      freeze: ["don't move a muscle", nobody move, stay put]
    declare:
      usual: [just open, just open the door, just open the chest, just open it up, just go in, just go through,
              just take it, open it normally, default, whatever]
      step away: ["don't open", "don't open the door", "don't open the chest", do not open, "don't bother"]
    carry_on:
      step away: ["n"]
    leave:
      stay: ["n", "don't leave"]
    encounter:
      size them up: [could we outrun, can we outrun, could we beat, can we beat, could we take, can we take, could we handle, can we handle]
      talk: [say hello, say hi, say hello to]
      pass by: [say goodbye, say goodbye to]
      ambush: [sneak up and attack, creep up and attack, sneak up on them and attack, sneak up on, creep up on]
      flee: [get out of, get out]
    fight:
      flee: [get out of, get out, go home]
    chase:
      spike door behind you: [slam the door and spike, shut the door and spike, close the door and spike,
                              slam it and spike, shut it and spike, slam and spike the door, shut and spike the door]
    town:
      town: [examine all, look, look around, look round, where am i, where are we, check purse, count purse]
      rest: [get some sleep, get some rest, get a good night's sleep]
      region: [go to the nearest dungeon, nearest dungeon, which dungeon is nearest]
      visit tavern: [have a drink, get a drink, talk to the barman, talk to the barkeep, talk to the bartender, talk to the innkeeper, talk to the landlord]
      visit temple: [get healed, find a healer, pray at the temple]
      buy repairs: [repair armour, repair gear, repair weapons, mend armour, fix armour]
      hire thief recruit: [hire a thief, recruit a thief, get a thief, need a thief]
      visit gate: [leave, leave town, set out, set off, go adventuring, go to a dungeon, find a dungeon, depart]
    bargain:
      town: [examine all, look, look around, look round, check purse]
      pay: ["i'll take it", take it, accept, go ahead, go on, hire him, hire her, hire them, yes hire him,
            yes hire her, "yes i'll take it", "yes i'll pay"]
      no thanks: ["n", too much, too expensive, too dear, "that's too much", "that's too expensive", not interested,
                  leave it, forget it, "don't pay", "don't buy", "i can't afford", maybe later]
    road:
      press on: [keep going, carry on, go on, push on, continue, attack, fight them, attack them, refuse, refuse to pay,
                 "don't pay", "we won't pay"]
      go the long way: [avoid it, avoid them, find another way, take another road]
    retire:
      retire: ["yes", "y", do it, "i'm sure", "yes i'm sure", confirm]
      no thanks: ["n", keep playing, keep going, carry on, "don't retire", "i've changed my mind", changed my mind]
  # Clauses that mean a command at one prompt by how they begin. {who} is the member addressed, {rest} is what
  # follows the words, and {all} is the whole clause.
  leading:
    encounter:
      threaten them: [stare them down, stare down, glare at, loom over, face them down]
      pass by: [walk past, walk by, stroll past, march past, push past, wait for them, let them pass, let them go by, stand aside]
      offer praise: [sing them, sing to, serenade, entertain, compliment, flatter, praise, congratulate, butter up, butter them up, applaud]
      ask for an attack on their rivals: [team up, join forces, propose we team up, suggest we team up, propose we join forces,
                                          suggest we join forces, offer to team up, offer to join forces]
      ask for work: [help them, offer to help, lend them a hand, give them a hand, volunteer]
      tell them we come in peace: [reassure, soothe, calm them]
      "{who} make peace with them": [sheathe, put away weapon, put weapon away, lower weapon, show empty hands, show them empty hands,
                                     raise hands, put hands up, hold up hands]
      "{who} pay court to them": [kneel before them, shake hands, offer hand, extend hand, salute them]
      tell them they are fools: [mock, jeer, laugh at, sneer, spit at, ridicule]
      "tell them {all}": [propose, suggest, challenge, dare, invite, promise, boast, brag, joke, beg them, urge, advise, remind, wager, bet]
      flee: [back out, back away, back off, edge away, edge back, slip away, tiptoe away, creep away, back up]
  # With one of the verbs that are `reaching`, these mean "with something long".
  distances: [from a distance, from a safe distance, at a distance, from afar, from far away, from well back, from back here,
              from here, from where we stand, from where i stand, without going near, without getting close]
  reaching: [push, pull, press, touch, lift, tap, knock, nudge, move, shove, test, hook]
  # What the rest do "while" somebody acts.
  bystanding: [watch, guard, wait, back, clear, lookout, stand by, stand ready, hold torch, hold light, cover us]
  # What is done with a thing that is used "as" one of these.
  guises:
    climb: [ladder, step, stepladder, platform]
    burn: [kindling, fuel, firewood, tinder, torch]
    knock on: [drum, gong]
    hide behind: [cover, shelter, screen]
    wear: [disguise, cloak, hat, helmet]
    sit on: [seat, bed, pillow]
  # These acts may name what they make before the thing itself: "play a chord on the organ".
  yielding: [play]
  # After these, words that name nothing are a piece of the thing that they come "off".
  detaching: [cut, scrape, pry, break_off, break, lift, cut_free, pull_down, pull_out, pull_up]
  # These acts fall on the party's own gear only if the room has nothing of that name, or the line says "my".
  spoiling: [cut, break_off, break, burn, cut_free, stab, crush, bend]
  # "Without" one of these is only a wish.
  din: [sound, noise, racket, waking, fuss, delay, hesitation, hesitating, warning]
  # In a fight, more names for the foe that is first, last, worst hurt, biggest, smallest or hampered.
  foe_ranks:
    first: [first, nearest, closest, front, nearer]
    last: [last, farthest, furthest, rearmost, hindmost, remaining, archer, slinger, bowman]
    hurt: [wounded, hurt, injured, bleeding, weakest]
    big: [biggest, largest, strongest, toughest, bigger, leader, chief, boss]
    small: [smallest, littlest, smaller, runt]
    hampered: [fallen, prone, downed, dazed, stunned, blinded]
  # "The stump of the bracket" is the bracket.
  remnants: [stump, stub, remains, remnant, shaft, stem, stalk, neck, bar, bars, plank, planks, boards, stones, wall, walls]
  # A line that begins with one of these is never parted at "then".
  verbatim: [note, write, name, say]
  # Verbs that take several things: "drop the rope and the pole".
  listing: [take, drop, examine, buy, sell]
  # Skipped within a declaration.
  step_padding: [have, let, ask, tell, get, make, cast, casts, use, uses, using, try, tries, first, next, finally,
                 also, just, i, we, will, should, can, if, needed, necessary, locked, stuck, fails, spell, quietly]
  step_objects: [door, chest, lid, lock, handle, contents, trap, down, up, "off", hard, sound, noise, tools,
                 all, everything, lot, coin, gold, treasure]
  # More words for a step, beside those under `ways.steps`.
  step_synonyms:
    search: [examine, x, look, look at]
    take: [scoop, scoop up, gather, collect, pocket]
    pick: [thieves tools, tools, pick open]
    kick: [break it down, break it in, break in, smash it down, smash it in, boot]
  # What people call a way out when they know only its direction.
  ways_out: [door, doorway, passage, passageway, corridor, hall, hallway, tunnel, exit, way, opening, room, path]
  # What any creature can be called.
  any_foe: [enemy, foe, monster, creature]
  # A method alone must begin with one of its own words, or with one of these.
  method_openers: [put, use, stick, place, push, drive, hammer, empty, dodge, look, keep, stay]
  # May be said with any method. Any other word that it doesn't account for makes the game ask first.
  method_padding: [and, ahead, front, us, me, room, area, here, there, way, path, out, away, back, long, trusty, hand, knee,
                   foot, feet, head, finger, rag, cloth, wax, bit, little, more, any, anything, something, each, every,
                   try, check, search, sign, see, where, go, run, safe, shut, tight, still, side, part, place, floor,
                   use, keep, stay, look, dodge, jump]
  # Kinds of thing that are said freely, and matched by the words that they share with the line.
  method_kinds: [search_method, disarm_method, avoidance, reaction]
  # Kinds of thing whose names may be dressed in words that the game doesn't know.
  scenery_kinds: [exit, chest, trap, detail, plaything, foe, thing]
  # In a description, these are never a thing's name or its adjective.
  small_words: [a, an, the, some, any, each, every, all, both, another, other, others, such, "no", not, nor, and, or, but, so, yet,
                if, as, like, than, that, this, these, those, there, here, where, when, while, which, who, whom, whose, what, why,
                how, it, its, he, him, his, she, her, they, them, their, you, your, we, our, one, two, three, four, five, six, seven,
                eight, nine, ten, dozen, hundred, many, much, more, most, few, several, own, same, is, are, was, were, be, been,
                being, has, have, had, do, does, did, will, would, can, could, may, might, must, should, of, in, "on", at, by, to,
                for, from, with, without, into, onto, upon, over, under, beneath, below, above, behind, beside, between, among,
                around, round, across, along, through, past, against, toward, towards, near, inside, outside, up, down, out, "off",
                away, back, about, before, after, since, until, still, once, now, then, ever, never, always, only, just, even, also,
                too, very, quite, rather, almost, again, already, someone, somebody, something, anyone, anything, everyone,
                everything, nobody, nothing, itself, themselves, because, though, whether, either, neither, else]
  # Skipped at the end of an act.
  asides: [gently, hard, quietly, firmly, loudly, softly, slowly, ahead of us, ahead, as we go, from a distance, from afar,
           aloud, around, about, a little, once, twice, somewhere, myself, ourselves, together, for traps, for anything, first, as well,
           harder, upright, in place, out of the way, to pieces, to bits, in half, shut, open, up, down, out, away, back, for luck,
           for treasure, for loot, for gold, for valuables, for clues, for secrets, for coins, for later, with us, with me, all over,
           down the room, across the room, down the middle, on end, on its side, in two, to the side, to its source, to its end]
  # Skipped after an act's verb, or after its thing: "scrape away the mud", "sweep the glass aside".
  particles: [away, aside, open, over, out, up, down, "off", along, around, round, about, back, loose, free, apart, clear, forward,
              closer, in, "on", through, together, sideways, clean, dry, shut, flat,
              upright]
  # Skipped anywhere in a line.
  manners: [on the left, on the right, under my arm, under one arm, under his arm, under her arm, to one side, one after another, one after the other, or two, or three, or so, two times, three times, four times, several times, a few times, one by one, one at a time, each in turn, in turn,
            at arm's length, from a safe distance, from well back, with great care, for the night, as hard as i can, as hard as we can, on all fours,
            clockwise, anticlockwise, counterclockwise, to the left, to the right, in a circle, in a row, in a pile, in a line,
            in the dark, from the side, from behind, with one hand, with both hands, end to end,
            a crack, an inch, a few inches, inch by inch, bit by bit, little by little, halfway, all the way, part way,
            a little way, with care, with a will, with a flourish, in silence, on tiptoe, on my belly, on our bellies,
            back and forth, to and fro, up and down, side to side, from side to side, over and over, again and again,
            for a moment, for a minute, for a second, a second time, onto its back, on its back, onto his back, in the back,
            from a distance, from back here, from afar, by hand, with bare hands, out loud, at once, right away,
            straight away, if possible, this time,
            the right way up, the right way round, the other way up, low, high, aloft, a bit,
            from the doorway, from the threshold, from cover, on my open palm, with cupped hands, with our hands up,
            with my eyes, with our eyes, just a little, just a bit, just a tiny bit, a tiny bit, a little bit, just once, just a touch,
            a little more, from start to finish, from top to bottom, from end to end, top to bottom, inside and out, all round,
            all around, all over, up close, from close up, close up, in detail, at length, good and hard, good and tight,
            nice and slow, nice and slowly, nice and easy, for a while, for a bit, for a few minutes, for a few seconds, for ten minutes,
            for a turn, at knee height, at waist height, at head height, at ankle height, at chest height, at floor level,
            a couple of times, a couple of feet, a few feet, with all our might, with all his might, with all her might,
            with all my strength, with my bare hands, with her bare hands, with his bare hands, with a gloved hand, with gloves on,
            on hands and knees, in single file, single file, a quarter turn, a half turn, half a turn, a full turn, a notch,
            for good measure, for now, for the moment, well clear, by the light of the torch, by torchlight, in the torchlight,
            with my eyes shut, with all my might, over the top]
  # Traits that name whatever has them: "the water" may be a pool.
  stuffs: [water, oil, food, writing]
  # After any act but these, "for" may begin what is hoped for: "break up the bench for firewood".
  for_takers: [give, throw, swap, buy]
  # These begin like a step of a declaration, and are none.
  no_steps: [pick up]
  # "Give the cord a tug" is "tug the cord", and "have a sniff of it" is "sniff it".
  light_verbs: [give, take, have]
  each: [each, every, both, all]
  # "My pack" is me, and what goes in it is taken.
  packs: [pack, packs, backpack, pocket, pockets, sack, bag, pouch, belt, purse, inventory]
  # "Maud's throat" is Maud.
  body_parts: [throat, mouth, head, face, hand, hands, arm, leg, waist, back, shoulders, wounds, wound, feet, eyes, lips, neck,
               shoulder, nose, ear, ears, finger, fingers, wrist, ankle, foot, legs, arms, chest, body, hair,
               faces, heads, mouths, noses, fist, palm, forehead, chin, cheek, knee, elbow]
  selves: [me, myself, us, ourselves, self, himself, herself, themselves]
  # A line that begins so is an act, whatever other command it resembles.
  always_acts: [knock on, knock at, step on, stand on, tread on, jump on, write on, write in, step into, help myself, help ourselves]
  articles: [the, a, an, some, my, our, your, his, their, its]
  possessives: [my, our, your, his, her, their, own]
  persons: [him, her, he, she]
  # More that stand for what was last named: "light one", "and the other to the door".
  stand_ins: [they, one, another, other, other end, rest]
  # "With my foot" names no tool.
  limbs: [thumb, fingertip, fingernail, heel, palm, knee, arm, leg, head, breath, weight, tinderbox, flint, match,
          hand, hands, finger, foot, feet, boot, toe, fist, elbow, shoulder, knuckle, teeth, care, force, strength, might]
  # "A lump of cheese" is the cheese, and "the lid of the urn" the urn.
  portions: [piece, bit, lump, handful, pinch, drop, length, coil, pair, bundle, flask, sip, mouthful, rest, all, each, any, scrap, strip, end,
             spoonful, cupful, bucketful, scoop, smear, dollop, glob, blob, wad, tuft, clump, load, fragment, section, part, portion, morsel, crumb,
             drip, dash, trickle, sprinkle, most, several, both, either,
             one, few, couple, sample, chunk, slice, splash, dab, cup, swig, bite, half, heap, pile, row, set, suit, stack, every, bunch, sprig, armful, fistful, shard, sliver, little, lot]
  parts: [top, bottom, side, edge, end, lid, base, back, front, inside, rim, corner, middle, foot, leg, head, face, eyes, mouth, hand, arm,
          arms, legs, feet, hands, eye, nose, ear, teeth, tongue, jaws, neck, belly, tail, wings, pocket, pockets, lining, hem, sleeve,
          handle, keyhole, hinge, hinges, frame, visor, page, pages, cover, surface, tip, point, centre, underside, interior, contents,
          drawer, drawers, seat, spout, clothes, belongings, body, seam, seams, edges, sides, figure, figures, panel, pedestal, plinth,
          label, labels, butt, haft, hilt, blade, flat, corners, string, strings, strap, straps, ends, heel, lip, knob, latch,
          cloak, boots, belt, coat, gear,
          gauze, felt, fingerplate, loop, spyhatch, wick, cork, stopper, spine, binding, brim, toe, sole, fringe, tassel,
          feelers, antennae, claws, horns, snout, shell, ribs, skull, feather, feathers, scale, scales, petal, petals, twig, tuft, toes, knots, knot, rung, rungs, spokes, knees, knee, throat, ankles, wrist, shins, groin, gut, shoulders]
  # What else may join a part to its whole: "a piece off the fungus".
  holders: [in, "on", "off", from, out]
  # What says where a thing is, within its name: "the lamp in the niche".
  locators: [in, "on", by, near, beside, at, of, under, above, behind, next]
  # From one of these on, a line says why, and not what.
  purposes: [to see, and see, to check, to find out, to make sure, to be, in order to, so that, so it, so they, so we, so i, so as to,
             so nothing, so nobody, so no, in case, as we, as i, while, because, until, before we, before i, before it, before they,
             hoping, looking for, checking for, feeling for, listening for, as hard as, as far as, with all, like,
             and watch, and wait for, watching, listening, searching for, taking care, being careful, making sure, keeping, if it, if i, if we, and heave, to face, it might, it may, it could, it looks, it will, they might, they may, you never know, and pretend, pretending, to hide my, but leave,
             so, just to, just in case, to use, to make, to form, to serve, for use, to get, to keep, to stop, to find,
             to work out, to test, to try, that will, that would, that might, that can, that could, which will, which might,
             together into, pointing, facing, as if, as though, for good, for safety, for fear, in the hope, in hopes,
             careful not, that is, that are, that lies, that looks, which is, which are, but not too, taking pains, avoiding, asking, wondering, expecting, hunting for, in search of, to hear, to learn, to discover,
             to reveal, to look, to judge, to gauge, to tell, to know, to prevent, to avoid, to help, for a laugh, for fun, for a better,
             for a closer, as a joke, as a precaution, as a souvenir, as a trophy, as a warning, as a marker, as evidence, as proof,
             as it, as they, as he, as she, if there, if anything, if anyone, if they, if possible, if need, if nobody, if no,
             just enough, enough to, far enough, only as, cos, seeing as, though, although, even if, rather than, instead of,
             trying, ready to, ready for, to be safe, whilst, till, unless, in an arrow, in the shape]
  # "Before" one of these begins a clause, and no place.
  subjects: [i, we, you, he, she, it, they, anyone, anybody, anything, someone, somebody, something, everyone]
  intensifiers: [very, really]
  question_words: [what, whats, which, how, who, whose, why, when, is, are, was, were, does, do, did, has, have, any, anything, can, could, would, will, where,
                   if, whether]
  # These may come before a question: "check whether the lid moves".
  question_leads: [check, see, watch, look, look to see, check to see, find out, work out, figure out, wonder, tell me, note, guess,
                   tell, count, determine, discover, learn, decide, judge, estimate, deduce, puzzle out, make out, establish, ascertain, recall,
                   remember, think about, consider, ask myself, know, look and see, check and see, have a look to see, observe, notice, identify]
  question_padding: [i, we, us, me, see, look, looks, seem, seems, appear, room, place, tell, know, else, thing, things, kind, sort, exactly,
                     notice, spot, find, got, go, goes, lying, nearby, anywhere, enough, going, happened, make, anyone, anybody, someone, somebody, mean, means, say, says,
                     come, comes, coming, lead, leads, think, interesting, unusual, odd, strange, special, useful]
  # These ask whether an act could be done, and get an answer, not the act.
  leave: [can i, can we, could i, could we, may i, is it possible to, would i be able to]
  # After a verb that isn't known, the first few of these that fit tell what the thing is good for.
  good_for:
    unreal: can only be looked at
    foe: could be hindered, frightened or put off guard
    "member, not dead": will take an order
    dead: could be searched
    clue: may be telling you something
    "door, shut": could be listened at, opened or wedged
    writing: can be read
    food: would feed somebody
    "water|drink": would wet a cloth or a throat
    cord: would do for a rope
    sharp: would cut
    "long, portable": would do for a pole
    wearable: could be worn
    shiny: would do for a mirror
    powder: could be strewn, or flung in a face
    "hollow, not carried": might have something inside
    moving: would turn
    "heavy, not dead": would block a door
    climbable: would bear a climber
    flammable: would burn
    fragile: would break at a blow
    "portable, not carried": could be carried off
    portable: could be thrown
    "stone|metal, not portable|heavy": would blunt any tool before moving an inch
  # Once a line has named a thing, what follows one of these is not about what is here.
  digressions: [for, as, like, where, which, when]
  # Nouns that a line may use with no such thing in mind: "drag her out of the fight", "kick him in the back".
  figures: [way, air, light, torchlight, ground, floor, opening, fight, wall, token, sign, flag, noise, mark, shield, line]
  # What "all" stands for after each act: the first of these that there is any of.
  all_means:
    take: [loot, "loot|loose, portable, not clue|plaything|unreal"]
    drop: ["carried, not wielded|vital|flame", "carried, not vital"]
    put: ["carried, not wielded|vital|flame", "carried, not vital"]
    examine: ["loose, not unreal"]
  # What help calls a slot, where the name of its kind won't do.
  slot_names: {exit: way, search_method: method, disarm_method: method, avoidance: how, plaything: thing,
               detail: thing, loot: thing, place: room, text: words, critical_policy: choice,
               shield_policy: choice, standing_order: order, calling: class}
