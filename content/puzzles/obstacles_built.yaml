# Obstacles that somebody built: gates, doors and engines. The last answer of each is the sure one.

puzzles:
  riddle_door:
    name: riddle door
    dealt_as: obstacle
    weight: 2
    corridors: true
    riddles: riddle
    about: "A stone face asks: “{riddle}” It stings whoever guesses wrong."
    warning: Beyond the {way}, somebody is clearing a very dry throat.
    text: >-
      A slab with a stone face on it shuts off the way on, and has a low hatch at the bottom marked DUNCES. The face opens its
      eyes, and says, “{riddle}”
    looks:
      - >-
        The way on is closed by a great stone face, which has been waiting a long time for somebody to ask. Under its chin
        is a hatch, marked DUNCES. It says, all in a rush, “{riddle}”
      - >-
        A stone face fills the way on, with its lips worn smooth. It looks you over, glances at a little hatch marked
        DUNCES, and recites without hope, “{riddle}”
    solved: The stone face has rolled aside, and is trying to think of a harder one.
    parts:
      face: {names: [stone face, face, riddle door, slab, riddle], sort: "fixture, stone", closer: "It says it again, slower. “{riddle}” You have only to say the answer. It has not seen itself in a long while, and its hinges are on this side."}
      hatch: {names: [hatch, dunces' hatch], sort: fixture, closer: "It is not locked. It is very low, and you can see the paddles from here."}
      trial: {names: [mason's trial piece, trial piece, carving], sort: mural, text: "A mason's trial piece is set in the wall: a small stone face, with something in its mouth.", closer: "It is the face from the {room}, looking beaten. On its tongue is carved {picture}."}
      musings: {names: [pencilled notes, notes], sort: inscription, text: "Somebody has sat here a long time, and covered the wall with pencilled notes.", closer: "They are about a riddle. The last says, “Got the face to give me another line. {hint}”"}
      tally: {names: [list of guesses, guesses], sort: inscription, text: "A list of guesses goes down the wall, each one crossed out.", closer: "At the bottom, in a shaky hand: “It let slip that it begins with {initial}. {letters} letters. Going back for one more try.”"}
    acts:
      speak: [{it: face, say: ["“No hints,” says the face. “Say the answer, or use the hatch.”"], contact: none}]
      search: [{it: hatch, refuse: ["There is nothing to it but the paddles. You could crawl through it, if you are resigned to that."]}]
    wrong:
      say: ["“No,” says the face, with deep pleasure, and spits a spark.", "“Oh, that's good,” says the face. “Wrong, but good.” It spits a spark.", "The face shuts its eyes to savour it. “No.” A spark leaps from its nose."]
      do: [{damage: 1, cause: a wrong answer}]
    bars: onward
    barred: The stone face raises an eyebrow, and stays where it is.
    lets_by: [speaks]
    answers:
      answer:
        sort: person
        key: Say “{answer}”.
        says: ["{answer}"]
        say: ["The face's mouth opens, and shuts. “Somebody told you,” it says, and rolls aside."]
        deed: answered the riddle of the stone face
        clues: [trial, musings, tally]
        enough: 2
        rumour: The answer is {answer}. Look as if you had to think, or it sulks.
      vanity:
        sort: thing
        key: Show it a mirror.
        gains: visit
        acts: [show, give, use, put, flash]
        it: shiny, portable
        other: face
        say: ["“Is that me?” It swings out from the wall, to get the light on its other side, and you walk round behind."]
        deed: got past the riddle door by its vanity
        hint: face
        tries: [{act: show, it: "shiny, portable", place: to, other: face}]
      unhinge:
        sort: force
        key: Lever it off its hinges, while it shouts for help.
        acts: [pry, break]
        it: face
        with: lever
        check: str
        harder: 3
        risk: it will shout for help, and stay put
        say: ["“That is not an answer!” cries the face, and goes on saying so from the floor."]
        do: [noise]
        failed: ["“CHEATS!” bawls the face. “CHEATS AT THE DOOR!”"]
        fails: [alarm]
        deed: answered a riddle with a crowbar
      dunce:
        sort: way_round
        key: Crawl through the dunces' hatch, and be paddled.
        gains: visit
        acts: [creep, open, hide, dash, use, jump, climb, follow]
        it: hatch
        say: ["You go through on hands and knees. The paddles are in excellent order, and a bell rings for each of you."]
        do: [{damage: 1, who: standing, cause: the paddles}, noise]
        deed: took the dunces' way past the riddle door
        tries: [{act: creep, it: hatch}]

  lever_gate:
    name: iron gate
    dealt_as: obstacle
    corridors: true
    about: A gate with no lock. Its lever is in the {at_gate_lever}.
    warning: Through the {way} you see a light coming to meet yours. It is your own, on wet iron bars.
    text: >-
      An iron gate has been let down across the way on. It has no lock and no handle, only a chain that goes up through a pulley
      and away along the roof.
    looks:
      - >-
        A gate of iron bars closes the way on, with a plate that says RING AND WAIT. There is no bell. A chain leads from
        the top of it, over a pulley, into the dark.
      - >-
        The way on lies behind an iron gate, rubbed bright at the height of people shaking it. Its chain runs off
        overhead from pulley to pulley.
    solved: The iron gate is up in the roof, with its teeth showing.
    parts:
      bars: {names: [iron gate, gate, bars], sort: "fixture, metal", closer: "It slides up. All of you together might lift it for as long as it takes to roll under. The bars are a little too close for anyone who isn't greased."}
      chain: {names: [chain, pulley], sort: "fixture, metal", closer: "It goes {to_gate_lever}, and whatever works it is at the other end. It is out of reach, but a rope might be got over it."}
      gate_lever: {names: [lever, long lever], sort: "fixture, metal, moving", text: "A chain comes in along the roof, and down to a lever as long as an oar.", closer: "It is labelled {room}. The porter had a stool here, so that he need never see who he was keeping waiting."}
    acts:
      pull: [{it: "part, chain", refuse: ["It runs along the roof, well out of reach. A rope might be thrown over it."]}]
      turn: [{it: bars, refuse: ["The bars are as thick as your wrist. The gate might be lifted, but not bent."]}]
    bars: onward
    barred: The iron gate is down.
    answers:
      lever:
        sort: way_round
        key: Pull the lever.
        acts: [pull, push, turn, use, press, lift]
        it: gate_lever
        say: ["{who} hangs on the lever until it comes down. The chain runs away overhead, from room to room, and a long way off something heavy goes up."]
        deed: found the lever of the iron gate
        hint: gate_lever
        rumour: The lever is in the {at_gate_lever}. Follow the chain.
        tries: [{act: pull, it: gate_lever}]
      tackle:
        sort: thing
        key: Get a rope over the chain, and haul.
        acts: [tie, throw, put, use]
        it: cord, portable
        other: chain
        check: dex
        harder: 2
        risk: the chain will be set clanking for nothing
        say: ["{it} drop{s} over the chain. You haul the gate up by its own tackle, and tie it off."]
        do: [use_up]
        failed: ["{it} slap{s} the chain and fall{s} back, and the clank goes off to tell the whole level."]
        fails: [noise]
        deed: hauled up the iron gate with a rope
        hint: chain
        tries: [{act: throw, it: "cord, portable", place: over, other: chain}]
      grease: {sort: thing, key: "Oil the bars, and squeeze through.", when: [{it: "bars, oiled"}], say: ["With armour off and breath out, each of you can be got between the bars, like a pip."], deed: squeezed through the iron gate in oil}
      guide: {sort: person, key: A guide knows the loose bar., when: [{here: guided}], say: ["Your companion counts four bars from the left, lifts that one out, and holds it for you."]}
      heave:
        sort: force
        key: Lift it together, and roll under.
        gains: visit
        acts: [lift, pry, open, push, pull, creep, break]
        it: bars
        say: ["You get it knee high, and go under one at a time, with fewer holding it each time. The last has to be quick."]
        do: [{damage: 1d4, who: anyone, save: paralysis, cause: an iron gate}, fatigue, noise]
        deed: heaved up the iron gate
        tries: [{act: lift, it: bars}]

  counterweight:
    name: balance door
    dealt_as: obstacle
    about: A slab rises while its stone pan is loaded. It wants the weight of a grown person, who must then stay behind.
    warning: Two ruts lead in at the {way}, where something heavy has often been dragged.
    text: >-
      A stone slab shuts the way on. It hangs from one end of a great beam, and from the other hangs a pan as wide as a
      cartwheel. A fat stone cherub lies on the floor, where it has rolled off.
    looks:
      - >-
        The way on is one half of a pair of scales: a slab, down. The other half is an empty pan, up, under the words BE
        FOUND WANTING ELSEWHERE. A stone cherub sulks in the corner.
      - >-
        A beam crosses the roof, with a slab on one end that blocks the way on, and a deep pan on the other. Whoever
        stands in the pan can watch their friends leave. A stone cherub has lost its nose nearby.
    solved: The slab of the balance door hangs overhead, swaying a little.
    parts:
      slab: {names: [slab, balance door, stone slab], sort: "fixture, stone", closer: "It is so nearly balanced that it stirs when you lean on it. Held up, it could be pinned with a spike."}
      pan: {names: [pan, scales, beam], sort: "fixture, hollow, watertight", closer: "It wants about the weight of a grown person. Any furniture would do, that you don't need on the other side."}
      cherub: {names: [stone cherub, cherub], sort: "statue", closer: "It has a handle on its back, and 12 STONE on its bottom. It is cracked across, and will take careful moving."}
    bars: onward
    barred: The slab is down, and the pan is up.
    answers:
      cherub:
        sort: force
        key: Heave the cherub into the pan.
        acts: [put, push, lift, throw]
        it: cherub
        other: pan
        check: str
        risk: it will be dropped, and break
        say: ["The cherub goes over the rim with an air of having been through this before. The slab floats up."]
        do: [use_up]
        failed: ["It slips, and comes in half on {who}'s foot, and then in a great many more halves."]
        fails: [{damage: 1, cause: a cherub}, use_up]
        deed: weighed a cherub against a door
        hint: cherub
        tries: [{act: put, it: cherub, place: in, other: pan}]
      load:
        sort: thing
        key: Load the pan with anything heavy.
        gains: while
        when: [{it: pan, bears: heavy}]
        say: ["Under {other}, the pan sinks, and the slab floats up."]
        text: The pan of the balance door is loaded, and its slab is up.
        undone: ["The pan flies up, and the slab comes down like the end of an argument."]
        deed: loaded the pan of the balance door
        hint: pan
        tries: [{act: push, it: "heavy, not chest|cherub|member", place: in, other: pan}]
      pin:
        sort: thing
        key: Pin the slab up with a spike, while somebody stands in the pan.
        acts: [wedge, prop_open]
        it: slab|pan
        with: wedge
        say: ["One of you stands in the pan, and {who} drives {tool} in under the slab. It groans, and stays up."]
        do: [{use_up: tool}, noise]
        deed: spiked the balance door open
        hint: slab
        tries: [{act: wedge, it: slab}]
      guide: {sort: person, key: A guide will stand in the pan., gains: visit, when: [{here: guided}], say: ["Your companion climbs into the pan with a sigh, waits until you are through, and follows by some hole too small to mention."]}
      sprint:
        sort: way_round
        key: The last one jumps out of the pan, and runs.
        gains: visit
        acts: [climb, hide, sit, guard, press, dash, jump, pull, lift]
        it: pan|slab
        say: ["One of you stands in the pan while the rest go under. Then there is a jump, four long strides, and a dive."]
        do: [{damage: 1d6, who: anyone, save: paralysis, cause: a falling slab}, noise]
        deed: raced the slab of the balance door
        tries: [{act: climb, it: pan}]

  singing_door:
    name: listening door
    dealt_as: obstacle
    corridors: true
    purposes: [temple, museum, tomb, laboratory, stronghold]
    about: A bronze door opens to music. Its own handbell is in the {at_handbell}.
    warning: Your footsteps come back from the {way} in tune.
    text: >-
      Two bronze leaves close the way on. Where the lock should be is an ear, as big as a dish and beautifully made. Beside it is
      an empty hook.
    looks:
      - >-
        The way on is shut by a sheet of bronze, with a single ear in the middle of it. It hums faintly when anyone speaks,
        and seems disappointed. An empty hook hangs near.
      - >-
        Dancers go round and round a bronze screen across the way on, all with their heads on one side. In their midst is
        a great ear, and under it a hook with nothing on it.
    solved: The bronze leaves stand open, still humming.
    parts:
      ear: {names: [ear, bronze ear, listening door, bronze, leaves], sort: "fixture, metal", closer: "There are little hammers inside, waiting for a true note. Any instrument might do, or a glass if it were struck. A voice would take a good many tries."}
      hook: {names: [hook, empty hook], sort: "fixture, metal", closer: "The wall behind it is clean in the shape of a bell. Whoever took it went {to_handbell}, and dropped the tassel."}
      handbell: {names: [brass bell, bell, handbell], sort: "bell", text: "A brass bell has been left here upside down, and used for an egg.", closer: "There is an ear engraved on it, and PLEASE RETURN TO THE {room}."}
    acts:
      open: [{it: ear, refuse: ["It has no handle and no keyhole. It is waiting to hear something."]}]
    bars: onward
    barred: The bronze stays shut, and goes on listening.
    lets_by: [speaks]
    answers:
      fetch: {sort: thing, key: Fetch the handbell., gains: step, acts: [take], it: handbell, say: ["{who} tips out the eggshell, and takes {it}."], do: [carry], hint: handbell, rumour: "It opens for a bell. Somebody left that in the {at_handbell}.", tries: [{act: take, it: handbell}]}
      music:
        sort: thing
        key: Play any instrument to it.
        acts: [play, use, knock, show]
        it: instrument
        other: none|ear
        when: [{here: at_it}]
        say: ["{it} give{s} one clear note. The door takes it up, adds a third and a fifth, and opens on the chord."]
        deed: played the listening door open
        hint: ear
        tries: [{act: play, it: instrument}]
      glass:
        sort: way_round
        key: Ring a glass, or anything of fine metal, against the ear.
        acts: [knock, put, play, use]
        it: glass|precious|goblet, portable, not vital
        other: ear
        say: ["{who} flicks {it} with a fingernail, close to the ear. It is not much of a note, but the door has been waiting a long time."]
        deed: opened the listening door with a flick of a fingernail
        hint: ear
        tries: [{act: put, it: "glass|precious|goblet, portable", place: against, other: ear}]
      guide: {sort: person, key: A guide can whistle the note., when: [{here: guided}], say: ["Your companion whistles two notes through a gap in the teeth, and the bronze swings wide."]}
      sing:
        sort: force
        key: Sing at it until somebody hits the note. Everything hears.
        acts: [shout, knock, speak, break, kick]
        bare: [shout]
        it: ear
        say: ["You give it every song that you know, at the tops of your voices. In the ninth verse of the one about the goat, somebody is briefly in tune."]
        do: [{spend: 2}, alarm]
        deed: sang at the listening door until it gave in
        tries: [{act: shout, it: ear}]

  great_wheel:
    name: great wheel
    dealt_as: obstacle
    purposes: [mine, laboratory, stronghold, prison, museum]
    about: The way leads between the spokes of a turning wheel. Its brake is in the {at_brake}.
    warning: The floor by the {way} thumps, slowly, like something asleep.
    text: >-
      An iron wheel three times your height turns in a slot across the way on, which shows between the spokes in glimpses. Its cogs
      drive a shaft that goes off through the wall.
    looks:
      - >-
        Some engine has been left running, and its great wheel stands square across the way on. The spokes go by like
        scythes. Cogs mutter at the hub, and a shaft carries the work away to nobody.
      - >-
        You can see the way on, then you can't, then you can. A great wheel is turning in front of it, with cogs, a shaft,
        and a rag of somebody's coat that comes round every six seconds.
    solved: The great wheel stands still, and you can step between its spokes.
    parts:
      spokes: {names: [great wheel, wheel, spokes], sort: "fixture, metal", closer: "There is time to get through, if you start before it looks safe. One spoke is missing, which makes a longer gap for anyone who can keep count."}
      cogs: {names: [cogs, cog, gears, hub], sort: "fixture, metal", closer: "They would choke on anything hard enough, and you would not get it back."}
      shaft: {names: [shaft], sort: "fixture, metal", closer: "It goes {to_brake}. There would be a brake at the working end."}
      brake: {names: [brake, brake handle], sort: "fixture, metal, moving", text: "A shaft comes through the wall here, spinning, and turns nothing at all. It has a brake.", closer: "LAST ONE OUT STOPS THE WHEEL, it says. Everyone must have thought that there was somebody else."}
    bars: onward
    barred: A spoke goes by, and takes the idea with it.
    lets_by: [speaks, flying]
    answers:
      brake:
        sort: way_round
        key: Put on the brake.
        typed: [stop the wheel with the brake]
        acts: [pull, push, turn, use, press]
        it: brake
        say: ["The brake screams, smokes, and wins. A thumping that you had taken for your own heart slows down, and stops."]
        deed: stopped the great wheel
        hint: brake
        rumour: There is a brake in the {at_brake}. But none of us can sleep without the noise.
        tries: [{act: pull, it: brake}]
      jam:
        sort: thing
        key: Feed the cogs a bar, a pole or a blade. It is lost, loudly.
        acts: [put, throw, push, use]
        also: [wedge, block]
        it: lever|long|sharp|ingot|rock, portable, not vital
        other: cogs|spokes
        say: ["The cogs take {it} in, think about it, and stop with a bang that brings down dust."]
        do: [use_up, noise]
        deed: wrecked the great wheel
        hint: cogs
        tries: [{act: put, it: "lever|long|rock, portable, not weapon", place: in, other: cogs}]
      wedged: {sort: thing, key: So will a spike., when: [{it: "cogs|spokes, wedged"}], say: ["The wheel shudders from rim to rim, and stands."], do: [noise], deed: wrecked the great wheel}
      count:
        sort: way_round
        key: Count the spokes, and go at the missing one.
        typed: [keep count of the spokes]
        gains: visit
        acts: [creep]
        it: spokes
        check: int
        risk: "{who} will be one out, for 1d6"
        say: ["{who} counts aloud, and at every eleventh, one of you strolls through."]
        failed: ["It was twelve."]
        fails: [{damage: 1d6, cause: the great wheel}]
        deed: counted their way through the great wheel
        hint: spokes
        tries: [{act: creep, it: spokes}]
      dive:
        sort: force
        key: Dive between the spokes.
        gains: visit
        acts: [dash, jump, climb]
        it: spokes
        say: ["You dive through one by one, each with a shove from behind."]
        do: [{damage: 1d4, who: standing, victims: 2, save: paralysis, cause: the great wheel}]
        deed: dived through the great wheel
        tries: [{act: dash, it: spokes}]
