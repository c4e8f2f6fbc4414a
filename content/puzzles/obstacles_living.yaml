# Obstacles that are somebody. The last answer of each is the sure one.

puzzles:
  sleeping_horror:
    name: sleeping horror
    dealt_as: obstacle
    about: Something far too big to fight sleeps across the way, amid crackling bones. It lashes out without waking, and rolls over if scratched behind the ear.
    warning: Warm air comes out of the {way}, stops, and goes back in.
    text: >-
      What you took for the far wall breathes out. A horror is asleep across the way on, in more coils than you care to count,
      with one ragged ear uppermost. The floor all round is deep in small, dry bones.
    looks:
      - >-
        A horror lies asleep against the way on, like a dog against a door, if a dog were the size of a hay barn. One ear
        twitches. Between you and the gap by its tail is a carpet of brittle bones.
      - >-
        Most of the room is taken up by a sleeping horror, with too many elbows and a single ear. It is dreaming of running.
        To reach the way on you would have to cross the bones of its last several hundred meals.
    solved: The horror has rolled over against the wall, and is snoring with its feet in the air.
    parts:
      horror: {names: [horror, sleeping horror, monster, beast, coils, tail, nose], sort: "fixture, flesh", closer: "Each tooth is the size of you. Its nose works even in sleep, and would follow a meal into the corner."}
      litter: {names: [dry bones, bones], sort: fixture, closer: "They would go off underfoot like a fire in a thicket. Something soft and broad would make a path."}
      lug: {names: [ear, ragged ear], sort: fixture, closer: "There is a bald patch behind it, and the remains of a very small collar."}
      keepers_note: {names: [kennel notice, notice], sort: inscription, text: "A kennel notice is nailed up here, over a very small bowl.", closer: "If Button is lying in the doorway, scratch him behind the ear and he will roll over. Do NOT keep giving him scraps. He is getting big."}
      portrait: {names: [child's painting, painting], sort: mural, text: "A child's painting on the wall shows a girl and her pet.", closer: "It has too many elbows. She is scratching its ear, and it has rolled on its back, right out of the way of a door."}
    acts:
      kill: [{it: horror|lug, say: ["{who} strikes with a will. It takes this for a flea, and scratches."], do: [{damage: 2d6, save: paralysis, half: true, cause: a sleeping horror}]}]
      break: [{it: horror|lug, instead: {act: kill}}]
      cut: [{it: horror|lug, instead: {act: kill}}]
      kick: [{it: horror|lug, instead: {act: wake}}]
      mark: [{it: horror, other: lug, instead: {act: touch, target: other}}, {it: horror, refuse: ["There is a great deal of it to scratch. It would matter where."]}]
      wake: [{it: horror|lug, say: ["One eye opens, as wide as a table, and does not trouble to focus. A paw comes down where the noise was. The eye closes."], do: [{damage: 2d6, save: paralysis, half: true, cause: a sleeping horror}]}]
    bars: onward
    barred: The horror is in the way, and the bones would crack under the first step.
    lets_by: [stealthy, flying]
    answers:
      scratch:
        sort: person
        key: Scratch it behind the ear.
        acts: [touch, mark, prod, write, clean]
        it: lug
        say: ["{who} reaches in to the shoulder, and scratches. A hind leg thumps, bringing down dust. Then the whole horror rolls over, blissfully, away from the door."]
        deed: scratched a sleeping horror behind the ear
        clues: [lug, keepers_note, portrait]
        enough: 2
        rumour: That is only Button. Scratch his ear and he rolls over. He has eaten nine of us.
        tries: [{act: touch, it: lug}]
      scraps:
        sort: thing
        key: Throw food into the corner.
        typed: [give him scraps]
        gains: visit
        acts: [throw, give, put, bait, drop]
        also: [give, lure]
        it: food, portable
        other: horror|litter
        say: ["The nose goes after {it}, and the neck after the nose, and in time the rest follows, still asleep. It will be back."]
        do: [use_up]
        deed: drew a sleeping horror aside with their supper
        hint: horror
        tries: [{act: throw, it: "food, portable", place: to, other: horror}]
      carpet:
        sort: thing
        key: Lay something soft and broad over the bones.
        gains: while
        when: [{it: litter, bears: "soft, broad|wearable"}]
        say: ["Under {other}, the bones only murmur. There is a path now, by the tail."]
        text: The horror sleeps on, and a soft path leads past its tail.
        undone: ["The bones lie bare again."]
        deed: laid a carpet past a sleeping horror
        hint: litter
        tries: [{act: put, it: "soft, broad, portable", place: over, other: litter}]
      tiptoe:
        sort: way_round
        key: Tiptoe.
        gains: visit
        acts: [creep]
        bare: [creep]
        it: horror|litter
        check: dex
        risk: it will lash out at {who}, for 1d8
        say: ["{who} finds the bare places, one at a time, and the rest of you tread in them. Its breath parts your hair."]
        failed: ["A skull goes off like a cork. The tail comes round."]
        fails: [{damage: 1d8, cause: a sleeping horror}]
        deed: tiptoed past a sleeping horror
        tries: [{act: creep, it: horror}]
      run:
        sort: force
        key: Run over it.
        gains: visit
        acts: [dash, climb, jump]
        bare: [dash]
        it: horror|litter
        say: ["You go over the bones like a cart over gravel, and up the tail, and down. It slaps at the place, and mumbles."]
        do: [{damage: 1d8, who: anyone, save: paralysis, half: true, cause: a sleeping horror}]
        deed: ran over the back of a sleeping horror
        tries: [{act: dash, it: horror}]

  toll:
    name: toll bar
    dealt_as: obstacle
    weight: 2
    kept_by: speaks
    about: Those who lair here keep a spiked bar across the way, and raise it for their friends and their customers.
    warning: A board by the {way} says TOLL AHEAD, HAVE IT READY.
    text: >-
      A tree trunk stuck with nails has been swung across the way on, for a toll bar. A tariff hangs from it, much corrected upward,
      over a dish on a chain.
    looks:
      - >-
        The way on is closed by a toll bar, made of a ladder and a great many forks. There is a dish for the takings, and a tariff
        that begins with LEGS, EACH.
      - >-
        Somebody has gone into business here. A toll bar wound with thorns blocks the way on, with a dish, a tariff, and a
        skull labelled DID NOT HAVE CHANGE.
    solved: The toll bar stands straight up, and the way on is free.
    parts:
      pike: {names: [toll bar, bar, toll, trunk], sort: fixture, closer: "It lifts easily from the keepers' stool, if nobody is sitting there. It could be vaulted, at some cost in skin and goodwill."}
      tariff: {names: [tariff], sort: inscription, closer: "SAFE PASSAGE, ASK WITHIN. FRIENDS FREE. GOODS TAKEN IN LIEU: DRINK, JEWELS, GOOD STEEL. NO MORE TURNIPS."}
      takings: {names: [dish, takings], sort: "fixture, hollow", closer: "It holds a button and a tooth. Trade has been slow, and they might take payment in kind."}
    bars: onward
    barred: The toll bar is down. It goes up for those who have asked for safe passage, and paid for it.
    answers:
      paid:
        sort: person
        key: Buy safe passage, or win the keepers over.
        gains: while
        when: [{here: welcome}]
        say: ["The toll bar goes up, with something like a bow."]
        text: The toll bar is up, for you.
        deed: came to terms at the toll bar
        tries: [{verb: request, using: passage}]
      kind:
        sort: thing
        key: Put drink, a jewel or a blade in the dish.
        acts: [put, give, drop, throw]
        also: [buy]
        it: drink|precious|jewellery|sharp|bauble, portable, not vital
        other: takings|pike
        say: ["{it} {is} bitten, held up to the light, and entered in a book. You are given a season ticket."]
        do: [use_up]
        when: [{here: not unkept}, {here: not welcome}]
        deed: paid the toll in kind
        hint: tariff
        tries: [{act: put, it: "drink|sharp|bauble, portable, not wielded", place: in, other: takings}]
      unkept:
        sort: way_round
        key: Kill the keepers, or draw them off, and lift it.
        acts: [lift, open, push, pull, use, turn, jump, dash, climb, creep]
        it: pike
        when: [{here: unkept}]
        say: ["With nobody on the stool, the toll bar goes up under one finger."]
        deed: abolished the toll
        tries: [{act: lift, it: pike}]
      vault:
        sort: force
        key: Vault it, under a hail of whatever is to hand.
        gains: visit
        acts: [jump, dash, climb, creep]
        it: pike
        say: ["You go over the toll bar in a body, and leave some of yourselves on it. The stool comes after you, and a full account of what you owe."]
        do: [{damage: 1d4, who: standing, victims: 2, save: paralysis, cause: a toll bar}, noise]
        deed: jumped the toll
        tries: [{act: jump, it: pike}]

  watchword:
    name: iron sentry
    dealt_as: obstacle
    corridors: true
    riddles: watchword
    about: "An iron soldier bars the way, and gives the challenge: “{riddle}” It clouts whoever replies wrongly."
    warning: Beyond the {way}, something stamps twice and presents arms.
    text: >-
      An iron sentry stands in the way on, and fits it exactly. A key turns slowly in its side. It lowers its halberd, and a bellows
      in its chest says, “{riddle}”
    looks:
      - >-
        The way on is guarded by an iron sentry, still at its post, with a bird's nest in its visor and a key in its ribs.
        “Halt,” it wheezes. “{riddle}” It waits for the other half.
      - >-
        An iron sentry has worn two dents in the floor before the way on. Nobody has told it that the war is over. Its key
        ticks round, and it barks the challenge: “{riddle}”
    solved: The iron sentry stands aside, at the salute.
    parts:
      sentry: {names: [iron sentry, sentry, soldier, visor, halberd], sort: "fixture, metal", closer: "It wants the reply to “{riddle}” It sees through one slit, which anything soft would cover."}
      winder: {names: [winding key, key], sort: "fixture, metal, moving", closer: "It is just inside the swing of the halberd. A quick hand could stop it."}
      orders: {names: [orders of the day, orders], sort: inscription, text: "The orders of the day are still on the wall, for a day long past.", closer: "Boots will be worn. The sentry in the {room} will say “{riddle}” and you will say “{answer}”, and not anything funny."}
      crib: {names: [crib, scratched reminder, reminder], sort: inscription, text: "Some forgetful soldier has scratched a reminder here, low down.", closer: "FOR THE TIN SERGEANT, it says, and then there is {picture}."}
      ditty: {names: [barrack song, song], sort: inscription, text: "A verse of a barrack song has been written up here, with the worst words rubbed out.", closer: "It is about getting past the sentry after hours. “{hint}”"}
    wrong:
      say: ["“That was last week's,” says the sentry, and brings down the butt of its halberd.", "“Foe,” the sentry decides, and raps the nearest head."]
      do: [{damage: 1d2, cause: an iron sentry}]
    bars: onward
    barred: The halberd comes down across the way. The sentry is waiting for the watchword.
    lets_by: [speaks]
    answers:
      word:
        sort: person
        key: Reply “{answer}”.
        says: ["{answer}"]
        say: ["“Pass, friend,” says the sentry, and its voice cracks. It has not had a friend in years."]
        deed: gave the iron sentry its watchword
        hint: orders
        clues: [crib, ditty]
        enough: 2
        rumour: You say “{answer}”. It has been the same since my grandmother's time.
      hood:
        sort: thing
        key: Hang something soft over its visor.
        gains: visit
        acts: [put, throw, use]
        also: [cover]
        it: soft, broad|wearable|rags, portable
        other: sentry
        say: ["“Night,” observes the sentry from under {it}, and marches three paces to the left to wait for morning."]
        deed: persuaded the iron sentry that it was night
        hint: sentry
        tries: [{act: throw, it: "soft, broad|wearable|rags, portable", place: over, other: sentry}]
      unwind:
        sort: way_round
        key: Snatch out its key.
        acts: [take, pull, turn, wedge, grapple, pry]
        it: winder
        check: dex
        harder: 3
        risk: the halberd will catch {who}, for 1d6
        say: ["{who} ducks in, and has it. “Relieved,” says the sentry, slower and slower, “at last.” It topples out of the way."]
        failed: ["The halberd has been practising this one stroke for a century."]
        fails: [{damage: 1d6, cause: an iron sentry}]
        deed: relieved the iron sentry of its post
        hint: winder
        tries: [{act: pull, it: winder}]
      rush:
        sort: force
        key: Rush it.
        gains: visit
        acts: [dash, push, topple, creep, kill, kick, break, jump]
        it: sentry
        say: ["You hit it all together, and it goes over like a stove. It is already getting up, and calling out the guard."]
        do: [{damage: 1d6, who: anyone, save: paralysis, cause: an iron sentry}, noise]
        deed: bowled over the iron sentry
        tries: [{act: push, it: sentry}]

  ferryman:
    name: ferryman
    dealt_as: obstacle
    purposes: [tomb, temple, mine, prison]
    about: A dead ferryman keeps a cold channel. He takes a coin a crossing, or carries for ever whoever brings his oar from the {at_oar}.
    warning: From the {way} comes the knock of a boat against stone.
    text: >-
      A channel of black water cuts off the way on. A ferryman sits on it in a flat boat, with his hood up and his hand out. There is
      very little on the hand. He has been paddling with a soup ladle.
    looks:
      - >-
        A river crosses here, without a sound, from one low arch to another. The ferryman has been dead for some time, but has
        kept the round going. He has a ladle where his oar should be.
      - >-
        Mist lies on a channel of dark water, before the way on. Out of it, in small circles, comes a ferryman, who is
        doing what he can with a ladle.
    solved: The ferryman waits at the bank, and touches his hood to you.
    parts:
      boatman: {names: [ferryman, boatman, hand, boat, ladle], sort: fixture, closer: "“One coin,” he says, “any coin. It's the principle. Or if you should see an oar. They ran off {to_oar} with it, for a joke.” Anything long would be better than the ladle."}
      channel: {names: [channel, river, water], sort: "fixture, water, endless", closer: "It is only chest deep. It is the cold that you would be paying with."}
      oar: {names: [black oar, oar], sort: "pole", text: "A black oar leans here, and is still dripping.", closer: "Two hands have worn their shapes into it. They were very thin hands."}
    acts:
      buy: [{it: boatman, refuse: ["You turn out your pockets, and have not so much as a coin. The ferryman has heard it before."]}]
      hide: [{it: boatman, refuse: ["The boat drifts just out of reach. “One coin,” says the ferryman."]}]
      speak: [{it: boatman, say: ["“Can't complain,” says the ferryman. “Not allowed to. One coin, or an oar.”"], contact: none}]
    bars: onward
    barred: The channel is in the way, and the ferryman's hand is still out.
    lets_by: [swims, flying, undead]
    answers:
      fetch: {sort: thing, key: Fetch his oar., gains: step, acts: [take], it: oar, say: ["{who} shoulders {it}, which drips down one's neck."], do: [carry], hint: oar, rumour: "He would do anything for his oar. It's in the {at_oar}. It was funny at the time.", tries: [{act: take, it: oar}]}
      oar:
        sort: person
        key: Give him that, or anything long.
        acts: [give, put, show, use]
        it: long, portable
        other: boatman
        say: ["He runs his fingers down {it}, and drops the ladle over the side. “Any time,” he says. “And when it's the other river, ask for me.”"]
        do: [use_up]
        deed: gave the dead ferryman an oar
        hint: boatman
        tries: [{act: give, it: "long, portable, not weapon", place: to, other: boatman}]
      fare:
        sort: thing
        key: Pay a coin, or any trinket.
        gains: visit
        acts: [give, put, throw, use, buy]
        also: [buy]
        it: coin|precious|jewellery|bauble, portable, not vital
        other: boatman
        say: ["The fingers close on {it}. It is a slow crossing, and mostly sideways."]
        do: [use_up]
        deed: paid the dead ferryman
        hint: boatman
        tries: [{act: give, it: "coin|bauble, portable", place: to, other: boatman}]
      wade:
        sort: force
        key: Wade.
        gains: visit
        acts: [swim, jump, dash, creep, hide]
        it: channel
        say: ["You wade over with the light held high. The ferryman keeps pace with you, saying nothing, in a marked manner."]
        do: [{condition: numbed, who: standing, save: paralysis}, {damage: 1d3, who: anyone, cause: the cold}]
        deed: waded the ferryman's river sooner than pay
        tries: [{act: swim, it: channel}]

  mourner:
    name: grey mourner
    dealt_as: obstacle
    corridors: true
    purposes: [tomb, temple, hospital, prison, stronghold]
    about: A ghost fills the way with killing cold. She can't leave without her shoe, which is in the {at_shoe}.
    warning: Somebody beyond the {way} is walking up and down, with a step and a tap, a step and a tap.
    text: >-
      A grey lady stands in the way on, and the wall shows through her. Frost spreads from her hem. She is dressed for a funeral, but
      for one bare foot, and she is looking at the floor.
    looks:
      - >-
        The way on is full of a grey lady, and of a cold that makes your teeth ring. “I can't go in like this,” she says, to nobody.
        “They are all waiting.” She has one bare foot.
      - >-
        A grey lady is going through the way on, and has been for two hundred years. Each time she gets as far as the sill,
        looks down at one bare foot, and turns back. The air round her is snowing slightly.
    solved: A little frost is melting by the way on.
    parts:
      lady: {names: [grey lady, lady, ghost, mourner, foot, bare foot], sort: fixture, closer: "“I had it when I came from over there,” she says, and points {to_shoe}. Any shoe might do, by now. So might the right words, from somebody holy. The funeral is her own."}
      shoe: {names: [grey slipper, slipper, shoe], sort: footwear, text: "One grey slipper lies here, in a ring of frost.", closer: "It is for a left foot, and has never been walked in. It is the kind that people are buried in."}
    acts:
      speak: [{it: lady, say: ["“So kind,” she says, looking past you at the floor. “It's grey. With a bow.”"], contact: none}]
    bars: onward
    barred: The cold round the grey lady stops you like a wall.
    lets_by: [undead]
    answers:
      fetch: {sort: thing, key: Fetch her slipper., gains: step, acts: [take], it: shoe, say: ["{who} picks up {it}, and changes hands several times."], do: [carry], hint: shoe, rumour: "She wants her slipper. It's in the {at_shoe}, but it's too cold to steal.", tries: [{act: take, it: shoe}]}
      shod:
        sort: person
        key: Give her that, or any shoe.
        acts: [give, put, show, use, throw]
        it: footwear
        other: lady
        say: ["She steadies herself on {who}'s shoulder, which will ache in wet weather from now on, and puts {it} on. “There,” she says, and goes in to her funeral."]
        do: [use_up, {condition: blessed}]
        deed: found the grey lady her shoe
        tries: [{act: give, it: "footwear, portable", place: to, other: lady}]
      sprinkle:
        sort: thing
        key: Lay her with holy water, or anything holy.
        acts: [pour, throw, use, show]
        it: water|holy, magic|holy, portable, not vital
        other: lady
        say: ["“Oh,” she says, “have they started?” and goes out like breath off a window."]
        do: [use_up]
        deed: laid the grey lady with holy water
      rites:
        sort: way_round
        key: Say the funeral here, so that she needn't go in.
        typed: [say the right words]
        acts: [pray]
        bare: [pray]
        it: lady
        check: wis
        harder: 2
        risk: she will take it badly, and {who} will be chilled
        say: ["{who} says the words, and you all take off your hats. She listens to the end, and says that it was a nice turnout."]
        do: [{spend: 2}]
        failed: ["{who} gets her name wrong. She looks up for the first time."]
        fails: [{condition: weakened}]
        deed: gave the grey lady her funeral
        hint: lady
        tries: [{act: pray, it: lady}]
      through:
        sort: force
        key: Walk through her.
        gains: visit
        acts: [dash, creep, push, jump, follow, kill]
        it: lady
        say: ["You walk through her, with apologies. For a moment each of you remembers being put in a box."]
        do: [{condition: weakened, who: standing, save: spell}]
        deed: walked through the grey lady
        tries: [{act: dash, it: lady}]

  clerk:
    name: clerk's window
    dealt_as: obstacle
    purposes: [prison, hospital, museum, laboratory, mine]
    about: A dead clerk works a turnstile, for anyone with a paper. He can't read any more. Blank passes are in the {at_pass}.
    warning: From the {way} comes a thump, a rustle, and a dry voice saying “Next.”
    text: >-
      A turnstile as tall as the room closes the way on. Behind a window beside it sits a clerk, long dead, with a stamp. There is a
      queue of three skeletons, on a bench.
    looks:
      - >-
        The way on is by a caged turnstile, and the turnstile is by permission of a clerk. He has dried to his stool, and
        his spectacles are full of cobweb. “Papers,” he says. A queue of bones waits along the wall.
      - >-
        POSITION OPEN, says a card in a window, and behind it a mummified clerk is inking his stamp. He commands an iron
        turnstile across the way on. The queue has mostly fallen over.
    solved: The turnstile spins freely. The clerk has put up a card that says LUNCH.
    parts:
      clerk: {names: [clerk, window, dead clerk, stamp], sort: fixture, closer: "“Passes are issued {to_pass},” he says. There is nothing behind his spectacles. He could not tell a pass from any other paper, and his sleeve is open in a practised way."}
      stile: {names: [turnstile, stile], sort: "fixture, metal", closer: "It is held by one pawl, under the clerk's foot. It could be forced, and there is a bell for when it is."}
      queue: {names: [queue, skeletons], sort: fixture, closer: "They hold the numbers 4, 5 and 6. He is calling 3. Anyone who joined it would get to the front in the end, since nobody else is going to stand up."}
      pass: {names: [blank pass, pass], sort: paper, text: "One blank pass is left on a spike, under the words TAKE ONE.", closer: "ADMIT BEARER TO AND THROUGH THE {room}. Reason for visit, if any. Next of kin, if any."}
    acts:
      buy: [{it: clerk, refuse: ["You have nothing that he would care to have up his sleeve."]}]
      speak: [{it: clerk, say: ["“Papers,” says the clerk. “Or you can wait.”"], contact: none}]
    bars: onward
    barred: The turnstile is locked. “Papers,” says the clerk.
    lets_by: [speaks, flying]
    answers:
      fetch: {sort: thing, key: Fetch a pass., gains: step, acts: [take], it: pass, say: ["{who} takes one."], do: [carry], hint: pass, rumour: "There are passes in the {at_pass}. But he once stamped my sandwich.", tries: [{act: take, it: pass}]}
      papers:
        sort: thing
        key: Hand him that, or any paper or writing.
        acts: [give, show, put, use]
        it: paper|writing, portable, not vital
        other: clerk
        say: ["He holds {it} upside down for a full minute. “This all seems to be in order,” he says, astonished, and stamps {them}."]
        deed: had their papers stamped by a dead clerk
        hint: clerk
        tries: [{act: show, it: "paper|writing, portable", place: to, other: clerk}]
      bribe:
        sort: person
        key: Slip him a coin or a drink.
        gains: visit
        acts: [give, put, buy]
        also: [buy]
        it: coin|drink|precious|jewellery, portable, not vital
        other: clerk
        say: ["{it} go{es} up his sleeve, and can be heard falling through him. He becomes interested in the ceiling, and lifts his foot."]
        do: [use_up]
        deed: bribed a dead clerk
        hint: clerk
        tries: [{act: give, it: "coin, portable", place: to, other: clerk}]
      force:
        sort: force
        key: Force the turnstile, which rings the bell.
        acts: [pry, break, push, kick, turn, climb, jump]
        it: stile
        check: str
        risk: the bell will ring for nothing
        say: ["The pawl snaps, and so does the foot. “I shall have to make a note of this,” says the clerk."]
        do: [noise]
        failed: ["The turnstile holds. The clerk, without looking up, rings for the porters."]
        fails: [alarm]
        deed: broke the clerk's turnstile
        hint: stile
        tries: [{act: push, it: stile}]
      wait:
        sort: way_round
        key: Join the queue.
        gains: visit
        acts: [sit, follow, hide, use]
        it: queue
        say: ["He calls 4, and waits. He calls 5. He goes away, and comes back. Your light has burnt low by the time he calls 7, and tells you that you needed no pass for today."]
        do: [{spend: 2}, wane, fatigue]
        deed: waited their turn behind three skeletons
        tries: [{act: sit, it: queue}]
