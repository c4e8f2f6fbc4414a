# Obstacles of the caverns, the leviathan, the wreck, the hollow tree and the glacier. docs/puzzles.md explains the keys.
# The last answer of each is the sure one, which any party can always give, at a price.

puzzles:
  birth_squeeze:
    name: squeeze
    dealt_as: obstacle
    weight: 4
    purposes: [caverns]
    corridors: true
    about: The way narrows to a slot that one knob of rock makes too tight. A wide way over the top is hidden by a fold of stone.
    warning: Wind is whistling from the {way}, through something very narrow.
    text: >-
      The way on closes to a squeeze no higher than your forearm, rubbed red by painted bodies. A knob of rock hangs in
      the middle of it. Above, a drapery of stone goes up into the dark.
    looks:
      - >-
        Roof and floor come together like lips, and leave a squeeze with one knob of rock in it for a tooth. A pair of
        boots sticks out, with nobody in them now. A stone drapery hangs over all.
    solved: The squeeze whistles to itself. You have its measure.
    parts:
      squeeze: {names: [squeeze, slot, lips], sort: "fixture, stone", closer: "Two body-lengths. It can be done by breathing out and not minding about skin. Those who were born again here went greased."}
      tooth: {names: [knob, knob of rock, tooth], sort: "fixture, stone", closer: "It is the only really bad part, and has a flaw at the root. Something hard would have it off."}
      drapery: {names: [drapery, fold, stone drapery], sort: "fixture, stone", closer: "There is a smear of red on its edge, well above your head."}
      stout: {names: [painted shaman, shaman], sort: mural, text: "A very stout shaman is painted here, greeting a line of thin, scraped people.", closer: "They are crawling out of a slot, and he is there before them. A dotted line takes him up behind a thing like a curtain."}
      bats: {names: [scratched bats, bats], sort: mural, text: "A string of bats has been scratched along the wall.", closer: "They fly toward the {room}, ignore a slot at the bottom, and go in behind a hanging fold at the top."}
    bars: onward
    barred: The squeeze is not something that you can just walk through.
    lets_by: [beast, flying]
    answers:
      grease:
        sort: thing
        key: Grease it with oil, wax or fat.
        typed: [go through greased]
        acts: [pour, put, use, oil, throw]
        it: oil|wax_lump|blubber|candle, portable, not vital
        other: squeeze|tooth
        say: ["{who} works {it} well into the rock, and goes through like a pip from between two fingers."]
        do: [use_up]
        deed: went through the squeeze greased
        hint: squeeze
        tries: [{act: pour, it: "oil, portable", place: "on", other: squeeze}]
      over:
        sort: way_round
        key: Climb up behind the drapery.
        acts: [climb, search, beneath, follow]
        it: drapery
        say: ["Behind the fold are footholds, and above them a passage that you could drive a cow along. It comes down on the other side."]
        deed: found the shaman's way over the squeeze
        clues: [drapery, stout, bats]
        enough: 2
        rumour: Only pilgrims use the squeeze. Climb up behind the stone curtain.
        tries: [{act: climb, it: drapery}]
      guide: {sort: person, key: A guide knows the way over., when: [{here: guided}], say: ["Your companion looks at the squeeze, and at you, and climbs up behind the drapery. There is a passage there."]}
      knock_off:
        sort: force
        key: Knock off the knob. It is loud.
        acts: [break, pry, knock, cut]
        it: tooth
        with: hard|lever
        check: str
        risk: the noise will be for nothing
        say: ["The knob comes away under {tool}, after ninety thousand years. What is left is only a crawl."]
        do: [noise]
        failed: ["The whole cave rings like a jar, and the knob stays where it is."]
        fails: [noise]
        deed: broke the tooth out of the squeeze
        hint: tooth
        tries: [{act: break, it: tooth}]
      exhale:
        sort: force
        key: Breathe out, and wriggle.
        gains: visit
        acts: [creep, dash, hide, climb, push, touch]
        it: squeeze
        say: ["In the middle you can't breathe in, and the whole hill is resting on your spine. Then somebody pulls, and you are born."]
        do: [{damage: 1d3, who: standing, victims: 2, save: paralysis, cause: the squeeze}, {spend: 1}]
        deed: were dragged through the squeeze
        tries: [{act: creep, it: squeeze}]

  river_veil:
    name: river's veil
    dealt_as: obstacle
    weight: 4
    purposes: [caverns]
    about: A waterfall closes the way, and parts for an offering. A boulder in the {at_stopper} turns it aside.
    warning: The floor trembles, and a cold spray drifts from the {way}.
    text: >-
      The whole river comes through the roof here, in a waterfall as thick as a wall, and the way on is behind it. A hand
      of dripstone reaches out of the spray, palm upward.
    looks:
      - >-
        A waterfall stands across the way on, white and solid, and there is something in it like long hair being combed.
        At its edge the drip has built a cupped hand.
    solved: The waterfall has drawn aside, and only mutters.
    parts:
      veil: {names: [waterfall, veil, river, spray], sort: "fixture, water, endless", closer: "It brings stones down with it. You might get through at a run, without your light. Something broad held overhead would take the worst."}
      palm: {names: [hand, palm, dripstone hand], sort: "fixture, stone", closer: "Crumbs and beads are sealed in it, layer under layer. She is not proud, but she likes to be asked."}
      stopper: {names: [rocking boulder, boulder], sort: "fixture, stone, moving", text: "A stream runs through here, past a rocking boulder with two hollows worn in it for hands.", closer: "Pushed over, it would send the water down another hole, and not to the {room}."}
    bars: onward
    barred: The waterfall would knock you flat, unless you went at it in earnest.
    lets_by: [swims]
    answers:
      divert:
        sort: way_round
        key: Push the rocking boulder over.
        acts: [push, turn, topple, use, pull]
        it: stopper
        say: ["It tips as sweetly as a cradle. The stream thinks, and goes down another hole, and far off a roar that you had stopped hearing stops."]
        deed: turned the river aside
        hint: stopper
        rumour: Push the rocking stone in the {at_stopper}, and the fall goes dry.
        tries: [{act: push, it: stopper}]
      offering:
        sort: person
        key: Put food, a coin or an ornament in the hand.
        acts: [put, give, drop, throw]
        it: food|coin|jewellery|bauble|flowers, portable, not vital
        other: palm|veil
        say: ["The water runs down over {it}, and when it has passed the hand is empty. The fall parts in the middle, like hair."]
        do: [use_up]
        deed: made the river a present, and were let by
        hint: palm
        tries: [{act: put, it: "food, portable", place: in, other: palm}]
      roof:
        sort: thing
        key: Go through under something broad.
        typed: [hold the shield overhead]
        gains: visit
        acts: [put, use, lift, cover]
        it: broad, portable
        other: veil
        say: ["You go through in a huddle, with the river drumming on {it} and the flame cupped in the middle."]
        deed: went under the waterfall dry
        hint: veil
        tries: [{act: put, it: "broad, portable", place: under, other: veil}]
      plunge:
        sort: force
        key: Run through.
        gains: visit
        acts: [dash, swim, jump, creep, push]
        it: veil
        say: ["It is like being trodden on by a horse made of snow. For a moment, cold fingers go over your faces, learning them."]
        do: [{damage: 1d3, who: anyone, save: breath, cause: the waterfall}, douse]
        deed: ran through the waterfall
        tries: [{act: dash, it: veil}]

  clenched_valve:
    name: clenched valve
    dealt_as: obstacle
    weight: 4
    purposes: [leviathan]
    corridors: true
    about: A ring of living muscle has shut the way. It gapes if it is tickled, or if the nerve in the {at_twitch} is pressed.
    warning: From the {way} comes a creak like wet leather, tightening.
    text: >-
      A valve of grey muscle has drawn shut across the way on, like the neck of a purse. It has heard you, and is
      tightening. A fringe of fine whiskers grows round the rim.
    looks:
      - >-
        Three flaps of flesh meet in a valve where the way on should be, with half a ladder sticking out from between
        them. The whiskers round it stir in your breath.
    solved: The valve hangs slack, and dribbles.
    parts:
      ring: {names: [valve, muscle, flaps], sort: "fixture, gristle", closer: "It eases a little between heartbeats. You could get a pole in then, or some oil, or at a pinch yourselves."}
      whiskers: {names: [whiskers, fringe, rim], sort: "fixture, gristle", closer: "One touches your sleeve, and the whole wall shudders. It seems to be ticklish."}
      twitch: {names: [white nerve, nerve], sort: "fixture, gristle", text: "A white nerve crosses the wall here, with a greasy thumbprint on it.", closer: "A flenser's tag is tied on, and says PRESS FOR {room}."}
    bars: onward
    barred: The valve is shut, and clenches harder as you come near.
    answers:
      nerve:
        sort: way_round
        key: Press the nerve.
        acts: [press, push, touch, pull, prod, cut, use]
        it: twitch
        say: ["It is like pressing a harp string. A shiver runs away through the walls, and somewhere a great muscle lets go with a sigh."]
        deed: found the nerve that opens the valve
        hint: twitch
        rumour: There is a white string in the {at_twitch}. Press it, and the old girl opens up.
        tries: [{act: press, it: twitch}]
      tickle:
        sort: way_round
        key: Tickle the whiskers.
        gains: visit
        acts: [touch, prod, clean]
        it: whiskers
        check: dex
        risk: it will sneeze
        say: ["{who} runs one finger along the fringe. The valve quivers, holds out, and gapes helplessly."]
        failed: ["The valve draws in, and in, and sneezes you across the floor."]
        fails: [{damage: 1d2, who: anyone, save: breath, cause: a sneeze}, noise]
        deed: tickled the leviathan
        hint: whiskers
        tries: [{act: touch, it: whiskers}]
      prop:
        sort: thing
        key: Prop it with something long, and leave it there.
        typed: [get a pole in the valve]
        acts: [put, push, wedge, use]
        also: [wedge, prop_open]
        it: long, portable, not weapon
        other: ring
        say: ["{who} waits for the slack, and rams {it} in crosswise. The valve chews on it, and gives up."]
        do: [use_up]
        deed: propped the valve open
        hint: ring
        tries: [{act: put, it: "long, portable, not weapon", place: in, other: ring}]
      oiled:
        sort: thing
        key: Oil it.
        acts: [pour, put, use, throw]
        it: oil|blubber, portable
        other: ring
        say: ["With {it} on its lips, the valve can get no grip on itself, or on you."]
        do: [use_up]
        hint: ring
        tries: [{act: pour, it: "oil, portable", place: "on", other: ring}]
      swallowed:
        sort: force
        key: Push in, and be swallowed.
        gains: visit
        acts: [push, creep, dash, open, touch]
        it: ring
        say: ["You put your heads in, and it does the rest. Every rib that you have is counted, and you are set down on the far side, wet."]
        do: [{damage: 1d3, who: standing, victims: 2, save: paralysis, cause: the valve}, {spend: 1}]
        deed: let themselves be swallowed
        tries: [{act: push, it: ring}]

  sour_reach:
    name: sour reach
    dealt_as: obstacle
    weight: 4
    purposes: [leviathan]
    about: A gland keeps the floor awash with acid. Chalk or ash kills it, and a song stops the gland.
    warning: A sharp smell comes from the {way}, and makes your teeth feel soft.
    text: >-
      Yellow juice covers the floor between you and the way on, fizzing round what is left of a wheelbarrow. It comes
      from a gland in the wall, which has begun to run faster since you came in.
    looks:
      - >-
        A gland as big as a sheep hangs from the roof, and drools. The juice lies ankle-deep across the way on, with a
        line of hobnails going out into it, and no boots.
    solved: The floor is pitted and sticky, but it has stopped biting.
    parts:
      juice: {names: [juice, acid, yellow juice], sort: "fixture, liquid", closer: "Ten strides. Where a crumb of chalk has fallen in, there is a ring of plain water. Ash would do as well, or something broad to walk on."}
      gland: {names: [gland], sort: "fixture, gristle", closer: "It has one spout, which a cord would tie off. It falters whenever one of you speaks low."}
      ditty: {names: [pricked verse, verse], sort: inscription, text: "A verse has been pricked into the wall here, and has healed into scar.", closer: "When the {room} runs sour, my dear, sing low, sing slow. She had a calf once."}
      choir: {names: [tattoo, singers], sort: mural, text: "Somebody has given the wall a tattoo.", closer: "A row of castaways sing with their caps off to a thing like a hanging bag, and then walk on with dry feet."}
    bars: onward
    barred: The juice would have the soles off your boots in three steps.
    lets_by: [flying]
    answers:
      lullaby:
        sort: person
        key: Sing to it.
        acts: [shout, play]
        bare: [shout]
        it: gland
        say: ["{who} sings, low and slow. The gland stops. From all round you, too deep to be called a sound, something sings the next line."]
        deed: sang to the leviathan, and were answered
        clues: [gland, ditty, choir]
        enough: 2
        rumour: Sing to her, and she forgets to be hungry.
        tries: [{act: shout, it: gland}]
      sweeten:
        sort: thing
        key: Throw in chalk, ash or any powder.
        acts: [throw, pour, put, use, drop]
        it: powder, portable
        other: juice
        say: ["The juice boils up round {it} in a grey froth, and goes flat. A long way below, the beast belches."]
        do: [use_up]
        deed: settled the leviathan's stomach
        hint: juice
        tries: [{act: throw, it: "powder, portable", place: in, other: juice}]
      ligature:
        sort: thing
        key: Tie off the gland.
        typed: [tie off the spout with a cord]
        acts: [tie, put, use]
        it: cord, portable
        other: gland
        say: ["{who} throws a loop of {it} round the spout and hauls. What is on the floor soaks slowly away."]
        do: [use_up]
        hint: gland
        tries: [{act: tie, it: "cord, portable", place: to, other: gland}]
      stepping:
        sort: thing
        key: Lay something broad in it, and be quick.
        gains: visit
        acts: [put, throw, push, drop, use]
        it: broad, portable|heavy, not vital
        other: juice
        say: ["You are over in two hops, with {it} going to lace behind you."]
        do: [use_up]
        tries: [{act: put, it: "broad, portable, not gear", place: in, other: juice}]
      wade:
        sort: force
        key: Wade.
        gains: visit
        acts: [dash, swim, jump, creep]
        bare: [swim]
        it: juice
        say: ["For five strides it is pleasantly warm."]
        do: [{damage: 1d4, who: standing, victims: 2, save: poison, cause: acid}]
        deed: waded through the leviathan's juices
        tries: [{act: dash, it: juice}]

  loose_tun:
    name: loose tun
    dealt_as: obstacle
    weight: 4
    purposes: [wreck]
    about: A huge cask rolls from side to side, in a swell that isn't there. Letting go the anchor in the {at_cathead} stills it.
    warning: From the {way} comes a long rumble, a crash, and a long rumble.
    text: >-
      This deck still feels the storm. A tun as tall as a man thunders across it, hits the wall, hangs, and thunders
      back, between you and the way on. Everything else here has been rolled flat.
    looks:
      - >-
        The floor is level, and yet a great tun rolls down it, and then rolls down it the other way. It has worn a
        trough across the way on, and there is a hat in the trough, as thin as a pancake.
    solved: The tun stands still, with something sloshing inside it.
    parts:
      tun: {names: [tun, cask, barrel], sort: fixture, closer: "It stops for one breath at each end. That is the time for a wedge, or a rope, or an axe."}
      cathead: {names: [anchor lever, lever, anchor], sort: "fixture, metal, moving", text: "An anchor hangs here over a hole in the deck, held by one lever, and straining.", closer: "The order to let go was never given. Until it is, the {room} will go on riding out the storm."}
    bars: onward
    barred: The tun goes by like a bull, and you step back.
    lets_by: [speaks, flying]
    answers:
      let_go:
        sort: way_round
        key: Let go the anchor.
        acts: [pull, push, turn, use, untie, drop]
        it: cathead
        say: ["The cable roars out, and brings up. All through the wreck, things that have been swinging for a century hang straight."]
        do: [noise]
        deed: brought the wreck to anchor at last
        hint: cathead
        rumour: She thinks that she is still at sea. Drop the anchor in the {at_cathead}, and she will quieten.
        tries: [{act: pull, it: cathead}]
      chock:
        sort: thing
        key: Chock it with a spike or a log.
        acts: [put, wedge, throw, use]
        also: [wedge]
        it: wedge|firewood|stave|plank, portable
        other: tun
        check: dex
        risk: "{who} will be a moment late"
        say: ["{who} darts in at the top of the roll and kicks {it} home. The tun leans on it, and groans, and stays."]
        do: [use_up]
        failed: ["The tun starts back early, over {who}'s foot."]
        fails: [{damage: 1d3, cause: the tun}]
        deed: chocked the loose tun
        hint: tun
        tries: [{act: put, it: "wedge, portable", place: under, other: tun}]
      lash:
        sort: thing
        key: Lash it with a rope.
        acts: [tie, throw, put, use]
        it: cord, portable
        other: tun
        say: ["{who} drops a bight of {it} over the tun as it hangs, and takes two turns round a beam. The beam complains, and holds."]
        do: [use_up]
        deed: lashed down the loose tun
        hint: tun
        tries: [{act: tie, it: "cord, portable", place: to, other: tun}]
      broach:
        sort: force
        key: Stave it in. It is loud.
        acts: [break, cut, pry]
        it: tun
        with: sharp|lever|hard
        check: str
        risk: it will carry {who} along with it
        say: ["{who} meets it with {tool}. Two hundred gallons of vinegar go by at knee height, and the hoops roll on alone."]
        do: [noise]
        failed: ["The blow glances off, and {who} goes with the tun as far as the wall."]
        fails: [{damage: 1d3, cause: the tun}]
        deed: stove in the loose tun
        tries: [{act: break, it: tun}]
      time_it:
        sort: force
        key: Run behind it.
        gains: visit
        acts: [dash, jump, creep, follow]
        it: tun
        say: ["You go one at a time, on the heels of the tun. Every seventh wave is a short one."]
        do: [{damage: 1d6, who: anyone, save: breath, cause: the tun}]
        deed: dodged the loose tun
        tries: [{act: dash, it: tun}]

  last_watch:
    name: last watch
    dealt_as: obstacle
    weight: 4
    purposes: [wreck]
    corridors: true
    about: Drowned sailors hold the way until their watch is rung out, on the bell in the {at_watch_bell} or on any other.
    warning: Sea water is running from the {way}, and somebody there coughs, the same cough, over and over.
    text: >-
      Six drowned sailors stand across the way on with their arms linked, streaming water. They were told to hold on
      until the bell. Their eyes go to you, and to your hands, in case you have brought it.
    looks:
      - >-
        The watch is still on deck: a line of drowned sailors, shoulder to shoulder before the way on, leaning into a gale
        that you can't feel. One asks, without much hope, whether it has gone eight bells.
    solved: Six wet patches mark where the watch stood.
    parts:
      watch: {names: [sailors, watch, drowned sailors, crew], sort: fixture, closer: "They mean no harm, and they are so tired. Any bell or pipe might relieve them. Failing that, they would look the other way for a drink, or take a rope to hold instead of each other."}
      watch_bell: {names: [watch bell, bell], sort: "fixture, metal", text: "The watch bell hangs here, green all over, with its clapper caught in a twist of weed.", closer: "A slate beside it gives the middle watch to six men in the {room}. It has never been rubbed out."}
    bars: onward
    barred: The sailors shake their heads, and water runs out of their ears. Not until the bell.
    lets_by: [undead]
    answers:
      eight_bells:
        sort: way_round
        key: Ring the watch bell.
        acts: [play, knock, pull, use, turn]
        it: watch_bell
        say: ["{who} strikes eight, in pairs. Some way off there is a sigh, and bare feet go below, and six hammocks creak."]
        do: [noise]
        deed: rang the drowned watch below
        hint: watch_bell
        rumour: Those poor lads only want the bell rung. It is in the {at_watch_bell}. We keep meaning to.
        tries: [{act: play, it: watch_bell}]
      pipe_down:
        sort: thing
        key: Sound any instrument here.
        acts: [play]
        it: instrument
        say: ["It is not the right note, but they have waited a long time. They knuckle their foreheads to {who}, and run away between the planks."]
        do: [noise]
        deed: piped the drowned watch below
        hint: watch
        tries: [{act: play, it: instrument}]
      lifeline:
        sort: thing
        key: Give them a rope to hold.
        acts: [give, tie, throw, put]
        it: cord, portable
        other: watch
        say: ["They take hold of {it} one hand at a time, and shuffle along it to the wall. It is all that any of them had wanted, that night."]
        do: [use_up]
        deed: threw the drowned watch a line
        hint: watch
        tries: [{act: give, it: "cord, portable", place: to, other: watch}]
      grog:
        sort: person
        key: Give them food or drink.
        gains: visit
        acts: [give, throw, put]
        it: drink|food, portable, not vital|magic
        other: watch
        say: ["They pass {it} down the line, and all become interested in something to windward."]
        do: [use_up]
        deed: stood the drowned watch a treat
        hint: watch
        tries: [{act: give, it: "food, portable", place: to, other: watch}]
      through:
        sort: force
        key: Push through them.
        gains: visit
        acts: [push, dash, creep, jump]
        it: watch
        say: ["They are only water. For as long as it takes to pass, you are forty fathoms down, at night, and the ship is going on without you."]
        do: [{damage: 1d3, who: standing, victims: 2, save: death, cause: drowning}, douse]
        deed: pushed through the drowned watch
        tries: [{act: push, it: watch}]

  thirsty_roots:
    name: thirsty roots
    dealt_as: obstacle
    weight: 4
    purposes: [roots]
    corridors: true
    about: Rootlets fill the way and drink from whoever passes. They follow any water, such as the rain butt in the {at_butt}.
    warning: From the {way} comes a dry whisper, like hair being brushed.
    text: >-
      White rootlets fill the way on from roof to floor, as fine as hair. They have all turned toward your mouths and
      eyes. A fox hangs among them, as light as a wasps' nest.
    looks:
      - >-
        The way on is stuffed with rootlets, and they rise at your breath like a field of snakes. Deep among them is a
        fox, dry and perfect, with white threads going in at its nose.
    solved: The rootlets have lost interest in you.
    parts:
      hairs: {names: [rootlets, roots, threads], sort: "fixture, live_wood", closer: "They want water, and don't mind what it is in. They cringe from salt and ash, and are too damp to burn without oil."}
      fox: {names: [fox], sort: fixture, closer: "It stopped halfway to scratch. Whoever goes through should not stop."}
      butt: {names: [rain butt, butt, bung], sort: "fixture, live_wood, moving", text: "A rain butt has been grown into the wall here, with a bung in it and a dry gutter beneath.", closer: "The gutter runs off toward the {room}. Somebody used to do this every morning."}
    bars: onward
    barred: The rootlets reach for your faces, and you back away.
    lets_by: [undead]
    answers:
      watering:
        sort: way_round
        key: Pull the bung of the rain butt.
        acts: [pull, open, turn, use, take, pry]
        it: butt
        say: ["A century of rain goes chuckling down the gutter. Far off, there is a rustle of something lying down to drink."]
        deed: watered the thirsty roots
        hint: butt
        rumour: Pull the bung in the {at_butt} first, and the roots are too busy to bother you.
        tries: [{act: pull, it: butt}]
      libation:
        sort: thing
        key: Pour out water or drink for them.
        gains: visit
        acts: [pour, give, throw, put, use]
        it: water|drink, portable, not magic
        other: hairs
        say: ["{who} splashes {it} along one wall. The rootlets go after it all together, and leave the other side bare."]
        deed: stood the roots a drink
        hint: hairs
        tries: [{act: pour, it: "water, portable, not magic", place: "on", other: hairs}]
      wither:
        sort: thing
        key: Wither them with salt, ash or oil.
        acts: [pour, throw, put, use]
        it: powder|oil, portable
        other: hairs
        say: ["Where {it} touch{es} them they curl up brown, and the curling spreads. Half a mile overhead, one leaf falls."]
        do: [use_up]
        hint: hairs
        tries: [{act: throw, it: "powder, portable", place: at, other: hairs}]
      mow:
        sort: force
        key: Cut a way. It is slow.
        acts: [cut]
        it: hairs
        with: sharp
        say: ["{who} mows with {tool}, and the rest of you pick the cut ends off each other. The whole tree creaks."]
        do: [{spend: 2}, noise]
        deed: mowed down the thirsty roots
        tries: [{act: cut, it: hairs}]
      shut_eyes:
        sort: force
        key: Shut your mouths, and push through.
        gains: visit
        acts: [push, dash, creep, jump]
        it: hairs
        say: ["It does not hurt at all. You come out with split lips, and your rings loose on your fingers."]
        do: [{damage: 1d2, who: standing, victims: 2, save: poison, cause: thirst}, fatigue]
        deed: let the roots drink from them
        tries: [{act: push, it: hairs}]

  small_frontier:
    name: little people's frontier
    dealt_as: obstacle
    weight: 4
    purposes: [roots]
    about: The tree's first people hold a wall six inches high, with poisoned arrows. They respect manners, food and iron.
    warning: A very small horn is blown, somewhere beyond the {way}.
    text: >-
      A rampart six inches high crosses the floor before the way on, with a gate in it and a flag. You can see nobody. From
      every crack in the walls comes the creak of a tiny bow being drawn.
    looks:
      - >-
        A rampart of cherry stones, as high as your ankle, closes off the way on. Before its gate lies a boar, with so
        many little arrows in it that it looks like a hedgehog.
    solved: The little gate stands open, and you step over it with care.
    parts:
      rampart: {names: [rampart, little people, frontier, flag], sort: fixture, closer: "It has never been taken. There is not a nail in it anywhere, and a dropped pin nearby has been fenced off, with warnings."}
      wicket: {names: [gate, little gate], sort: fixture, closer: "It has a knocker like a lentil, and a dish outside for tribute. The floor before it has two dents, a knee's width apart."}
      envoy: {names: [carved envoy, envoy], sort: mural, text: "A carved envoy, no bigger than your thumb, is receiving a giant on the wall here.", closer: "The giant is on his knees, bowing, and is being given the freedom of the {room}."}
      diary: {names: [forester's scrawl, scrawl], sort: inscription, text: "A forester's scrawl runs along a root.", closer: "DO NOT LAUGH AT THE WALL. KNEEL TO IT. WAT LAUGHED."}
    bars: onward
    barred: An arrow like a thorn sticks in the floor, a hair from your toe.
    lets_by: [speaks, flying]
    answers:
      homage:
        sort: person
        key: Kneel, or bow.
        typed: [kneel to it]
        acts: [pray]
        bare: [pray]
        it: rampart|wicket
        say: ["You get down on your knees. After some debate, a speech is made, which sounds like a gnat in a bottle, and the flag is dipped."]
        deed: did homage to a kingdom six inches high
        clues: [wicket, envoy, diary]
        enough: 2
        rumour: Bow to the little wall, and keep a straight face.
        tries: [{act: pray, it: wicket}]
      tribute:
        sort: person
        key: Leave food at the gate.
        typed: [put tribute in the dish]
        acts: [give, put, drop]
        it: food, portable, not vital
        other: wicket|rampart
        say: ["You look away politely, and {it} go{es} in at the gate on rollers. Bells are rung. It will see them through the winter."]
        do: [use_up]
        deed: fed the little people for a year
        hint: wicket
        tries: [{act: put, it: "food, portable", place: against, other: wicket}]
      cold_iron:
        sort: thing
        key: Lay iron on the rampart, and leave it there.
        acts: [put, drop, throw, use]
        it: metal, portable, not vital|coin
        other: rampart|wicket
        say: ["There is a thin wail, and a pattering that goes away up inside the walls. One very small doll has been dropped."]
        do: [use_up]
        deed: drove out the little people with cold iron
        hint: rampart
        tries: [{act: put, it: "spike|piton, metal, portable", place: "on", other: rampart}]
      invade:
        sort: force
        key: Jump over it.
        gains: visit
        acts: [dash, jump, climb, creep, kick]
        it: rampart
        say: ["It takes one stride. The air goes grey with arrows, and each is like a nettle with a grudge."]
        do: [{damage: 1d2, who: standing, victims: 2, cause: elf-shot}, {condition: numbed, who: anyone, save: poison}]
        deed: invaded the little people's kingdom, in one stride
        tries: [{act: jump, it: rampart}]

  frozen_square:
    name: frozen pikemen
    dealt_as: obstacle
    weight: 4
    purposes: [glacier]
    corridors: true
    about: A block of dead pikemen fills the way. They still obey a drum, such as the one in the {at_drummer}.
    warning: Your light picks out a great many small, bright points, beyond the {way}.
    text: >-
      Pikemen fill the way on from wall to wall, five ranks deep and white with frost, and their pikes are levelled at
      your chests. They were told to stand. When you move, the points move a little too.
    looks:
      - >-
        A hedge of pikes closes the way on, each with an icicle under its point. The pikemen behind them have been dead
        for three hundred years, and not one has broken ranks.
    solved: The pikemen leave you a lane, and stare over your heads.
    parts:
      ranks: {names: [pikemen, ranks, soldiers], sort: "fixture, blue_ice", closer: "Each has his head a little on one side, listening for a drum or a trumpet. There is a gap, of a kind, between their boots."}
      points: {names: [pikes, points, hedge], sort: fixture, closer: "The shafts are as brittle as barley sugar. Something broad thrown over the points would bear them down."}
      drummer: {names: [drummer's drum, drum, drummer], sort: fixture, text: "A drummer boy stands in the wall, and his drum has come out through the ice.", closer: "His sticks are raised for Open Ranks. He is looking toward the {room}, where they are waiting for it."}
    bars: onward
    barred: The pikes come together in front of you, with a tinkle of falling ice.
    lets_by: [undead, flying]
    answers:
      open_ranks:
        sort: way_round
        key: Beat the drummer's drum.
        acts: [play, knock, use, touch]
        it: drummer
        say: ["{who} gives it two taps and a roll. Away through the ice, sixty boots come down as one. The boy's arms have dropped to his sides."]
        do: [noise]
        deed: beat the order that the pikemen had waited for
        hint: drummer
        rumour: They only heed the drum. It is in the {at_drummer}, with the boy still on it.
        tries: [{act: play, it: drummer}]
      any_call:
        sort: thing
        key: Sound any instrument here.
        acts: [play]
        it: instrument
        say: ["It is no call that the army ever had, but it is an order. The pikes go up, and the files step apart, creaking."]
        do: [noise]
        deed: gave the frozen pikemen an order
        hint: ranks
        tries: [{act: play, it: instrument}]
      tattoo:
        sort: thing
        key: Drum on a shield.
        typed: [drum a retreat on the shield, beat a retreat on the shield like a drum]
        acts: [play, knock]
        it: shield
        say: ["{who} beats the retreat on {it}. It is a poor sort of drum, but they have waited a long time. The files step apart, creaking."]
        do: [noise]
        deed: drummed the frozen pikemen off parade
      dismissed:
        sort: person
        key: Order them to stand down.
        typed: [tell them to stand down or stand easy, command them to stand down or stand aside, dismiss the pikemen,
                "shout stand easy, stand down, at ease, dismissed, open ranks", "say stand easy, stand down, at ease, dismissed, open ranks",
                order them to stand easy or aside or open ranks]
        acts: [speak, say]
        it: ranks
        check: cha
        harder: 1
        risk: "they will not take it from {who}"
        say: ["{who} gives the order in a voice that has been shouted at by experts. The pikes go up, and the files step apart, creaking."]
        failed: ["The front rank thinks it over, and decides that {who} is no officer. They are listening for a drum."]
        deed: stood the frozen pikemen down, three hundred years late
      smother:
        sort: thing
        key: Throw something broad over the points.
        acts: [throw, put, push, use]
        it: broad, portable|heavy, not vital
        other: points|ranks
        say: ["The points bury themselves in {it}, and sink under the weight. You go over the top, treading on helmets and apologising."]
        do: [use_up]
        deed: walked over the heads of the frozen pikemen
        hint: points
        tries: [{act: throw, it: "broad, portable, not gear", place: over, other: points}]
      snap:
        sort: force
        key: Break the pikes. It is loud.
        acts: [break, cut, kick]
        it: points
        check: str
        risk: "{who} will be pricked"
        say: ["The pikes go off like a row of icicles. The men go on holding the stumps, and you edge between them."]
        do: [noise]
        failed: ["The front rank takes half a step, all together."]
        fails: [{damage: 1d4, cause: a pike}]
        deed: broke the frozen pikes
        hint: points
        tries: [{act: break, it: points}]
      crawl:
        sort: force
        key: Crawl between their boots.
        typed: [crawl between their boots]
        gains: visit
        acts: [creep, push, dash, beneath]
        it: ranks
        say: ["You go through on your elbows, in a cold that comes off them like heat from an oven. One of the rear rank whispers, to ask if it is over."]
        do: [{condition: numbed, who: standing, save: paralysis}, {spend: 2}]
        deed: crawled under the frozen pikemen
        tries: [{act: creep, it: ranks}]

  glass_hill:
    name: ice slope
    dealt_as: obstacle
    weight: 4
    purposes: [glacier]
    corridors: true
    about: The way crosses a slope of wet ice. Shutting the sluice in the {at_leat} lets it freeze rough.
    warning: Something small comes skating out from the {way}, by itself, and spins to a stop. It is a button.
    text: >-
      The way on lies across a slope of wet ice, as smooth as an eye, with a film of meltwater sliding down it. At the
      bottom are a cow, a sledge and a sergeant, in the order that they arrived.
    looks:
      - >-
        Meltwater has polished the floor into a long blue slope, tilted toward a bed of icicles. Ten scratches, in two
        sets of five, go all the way down it.
    solved: The slope gleams, but you can keep your feet on it.
    parts:
      slope: {names: [slope, ice slope, meltwater, steps], sort: "fixture, blue_ice", closer: "It wants grit, or a spike to step on, or steps cut. The water that keeps it so smooth has come through a sluice. Its channel runs {to_leat}."}
      leat: {names: [mill sluice, sluice], sort: "fixture, moving", text: "The village's mill sluice stands here in the ice, wide open, with meltwater running through it.", closer: "The water goes off toward the {room}. Shut, it would be frost there in a minute."}
    bars: onward
    barred: You put one foot on the slope, and it sets off without you.
    lets_by: [flying]
    answers:
      shut_off:
        sort: way_round
        key: Shut the mill sluice.
        acts: [close, turn, push, pull, use]
        it: leat
        say: ["The board drops. The trickle thins and stops, and you hear the frost go crackling away along its bed."]
        deed: shut off the water from the ice slope
        hint: leat
        rumour: Shut the sluice in the {at_leat}, and the slide goes as rough as a cat's tongue.
        tries: [{act: close, it: leat}]
      grit:
        sort: thing
        key: Strew ash, sand or any powder.
        acts: [throw, pour, put, use]
        it: powder|earth, portable
        other: slope
        say: ["{who} sows {it} ahead, a pinch at a time, like a careful farmer."]
        do: [use_up]
        deed: gritted the ice slope
        hint: slope
        tries: [{act: throw, it: "powder, portable", place: "on", other: slope}]
      pegs:
        sort: thing
        key: Drive in a spike, or rig a rope.
        acts: [put, wedge, tie, use]
        also: [wedge]
        it: wedge|cord, portable
        other: slope
        say: ["{who} leans out and makes {it} fast at the worst place. It is one long stride to it, and one from it."]
        do: [use_up]
        deed: pegged a way over the ice slope
        hint: slope
        tries: [{act: put, it: "wedge, portable", place: in, other: slope}]
      steps:
        sort: force
        key: Cut steps. It is slow.
        acts: [cut, dig, break]
        it: slope
        with: sharp|lever
        say: ["{who} chips a line of steps with {tool}. The pieces go tinkling down for a long time."]
        do: [{spend: 2}]
        deed: cut steps across the ice slope
        hint: slope
        tries: [{act: cut, it: slope}]
      slither:
        sort: force
        key: Take it at a run.
        gains: visit
        acts: [dash, climb, jump, creep]
        it: slope
        say: ["You take it at a run, which becomes a slide, which becomes a matter of luck."]
        do: [{damage: 1d4, who: standing, victims: 2, save: paralysis, cause: a fall}]
        deed: slid across the ice slope
        tries: [{act: dash, it: slope}]
