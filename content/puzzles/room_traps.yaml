# Room traps: puzzles that stand in the open. docs/puzzles.md explains the keys.

puzzles:
  flooding_room:
    name: flooding room
    dealt_as: room_trap
    about: The floor is a pan that sinks underfoot. Slabs then drop over every way out, and the spouts fill the room.
    warning: A tongue of dried silt has spread from the {way}, with a small fish in it.
    text: >-
      A green tidemark runs round the walls, a hand below the ceiling. Four stone spouts gape above it, a slab hangs
      over every way out, and the whole floor dips toward a bronze hatch. A waterlogged bench has fetched up by a rusty wheel.
    solved: The spouts drip, and have nothing more to say.
    parts:
      spouts: {names: [spouts, spout, mouths, pipes], sort: "fixture, hollow", closer: "Each is a fish's mouth, as wide as a fist. One has been stuffed with a shirt, by somebody who had only one shirt."}
      slabs: {names: [slabs, slab, grooves], sort: "fixture, moving", closer: "They hang in greased grooves, all on one chain. Stop one, and you would stop them all."}
      plughole: {names: [hatch, drain, bronze hatch], sort: "fixture, metal", closer: "It covers a drain. The lip is bright with the marks of fingernails, and would take a bar."}
      valve: {names: [wheel, rusty wheel, valve], sort: "fixture, metal, moving", closer: "A pipe runs from it toward the spouts. It is rusted fast, and wants oil or a very strong back."}
      wrack: {names: [waterlogged bench, bench], sort: "bench, not flammable", closer: "Oak, and as heavy as lead. It has been up to the ceiling and back a good many times."}
      tidemark: {names: [tidemark, mark], sort: fixture, closer: "The water stops there, and then it must go down again. It would be a long time to hold your breath."}
    barred: The slabs are down, and the water is rising.
    starts: crossed
    stages:
      - say: ["The floor sinks an inch. Slabs boom down over every way out, and all four spouts clear their throats."]
        text: The slabs are down. Water roars from the spouts, and swirls over the hatch and round the wheel and the bench.
        bars: all
      - {after: 1, say: ["The water is at your knees, and cold enough to hurt."]}
      - {after: 1, say: ["The water is at your chests. You have time for one thing more."]}
      - after: 1
        say: ["The water closes over your heads, and stays there for a very long time. At last the hatch gulps, the room drains, and the slabs grind up."]
        do: [{damage: 1d6, who: party, save: breath, half: true, cause: drowning}, douse, {solve: outlast}]
    answers:
      plug:
        sort: thing
        key: Stop the spouts with cloth, wax or anything soft.
        when: [{it: spouts, bears: "soft|wax, not food"}]
        say: ["With {other} rammed home, the pipes knock, groan, and burst somewhere deep in the wall. This room will never fill again."]
        do: [{use_up: other}]
        hint: spouts
        tries: [{act: put, it: "portable, soft|wax, not water|cord|food|wielded", place: in, other: spouts}]
      prop:
        sort: thing
        key: Stand something heavy under a slab. It holds while it stays there.
        gains: while
        when: [{it: slabs, bears: heavy}]
        say: ["The chain takes up, and stops. With {other} in the groove, no slab can close, and what water comes runs out of the room."]
        text: The slabs are propped open, and the spouts and the hatch can do what they like.
        undone: ["Nothing holds the slabs now."]
        hint: slabs
        tries: [{act: push, it: "heavy, not chest", place: under, other: slabs}]
      drain:
        sort: thing
        key: Lever up the hatch.
        acts: [pry, open, lift]
        it: plughole
        with: lever|long
        say: ["{who} gets {tool} under the lip, and the hatch goes over with a clang. No flood will get ahead of that drain, and the slabs ride up on their chain."]
        do: [noise]
        hint: plughole
        tries: [{act: pry, it: plughole}]
      oiled_wheel:
        sort: thing
        key: Oil the wheel, which shuts off the water.
        when: [{it: "valve, oiled"}]
        say: ["The oil creeps into the thread, and the wheel spins shut under one hand. The pipes fall silent, with the slabs up."]
        tries: [{act: oil, it: "valve, not oiled"}]
        hint: valve
      wheel:
        sort: force
        key: Turn the wheel dry.
        acts: [turn, pull, close, use]
        it: valve
        check: str
        harder: 2
        risk: the time will be lost, and some skin
        say: ["The wheel shrieks, and turns. The pipes fall silent, with the slabs up."]
        failed: ["The wheel stays where it is, and keeps some of {who}'s palms."]
        fails: [{damage: 1}]
        tries: [{act: turn, it: valve}]
      outlast:
        sort: way_round
        key: Outlast it. The cistern takes until the next visit to fill.
        gains: visit
        say: ["Somewhere overhead, a cistern begins slowly to refill."]

  watching_statues:
    name: watching statues
    dealt_as: room_trap
    about: Two statues burn whatever they see cross the floor. They see by the party's own light.
    warning: Somebody has chalked a pair of shut eyes beside the {way}.
    text: >-
      Two stone wardens face each other across the room, and their garnet eyes slide round to follow your light. Between
      them the floor is glazed, and bears the shadow of a running man. A dust sheet lies where he dropped it.
    solved: The two stone wardens stare at nothing.
    parts:
      wardens: {names: [wardens, warden, statues, statue], sort: "statue, not heavy", closer: "Their heads don't turn. Only the eyes do, and each pair is careful never to meet the other."}
      garnets: {names: [eyes, garnets, garnet eyes], sort: "fixture, glass", closer: "They are set in soft lead, and would come out, if you could get that close. When your light dips, they wander."}
      shade: {names: [shadow, glaze, running man], sort: fixture, closer: "He was holding up a lantern, and he very nearly made it. The glaze stops a foot short of the wardens' feet."}
      dust_sheet: {names: [dust sheet, sheet], sort: "bedding", closer: "The cleaners' own, with two eyeholes carefully sewn shut."}
    bars: onward
    barred: The wardens' eyes brighten as you lift a foot, and you put it down again.
    lets_by: [stealthy]
    answers:
      blindfold:
        sort: thing
        key: Throw cloth over them.
        gains: while
        when: [{it: wardens|garnets, bears: "soft|wearable, not food|water|cord"}]
        say: ["Under {other}, two red points hunt to and fro, and dim. The other warden will not fire without a second opinion."]
        text: Two stone wardens face each other across the room. One is hooded, and the other is sulking.
        undone: ["The garnet eyes find you again."]
        hint: dust_sheet
        tries: [{act: throw, it: "portable, soft, broad", place: over, other: wardens}]
      mirror:
        sort: thing
        key: Show them each other, in anything shiny.
        acts: [show, put, give, use]
        it: "shiny|coin|sharp, metal|glass|precious"
        other: wardens|garnets
        say: ["{who} angles {it} until one warden looks the other full in the face. There is a white instant, and four garnets run like jam."]
        contact: none
        hint: wardens
        tries: [{act: show, it: "shiny|sharp, metal|glass|precious", place: to, other: wardens}]
      dark:
        sort: way_round
        key: Put out the light, or fill the room with smoke.
        gains: visit
        when: [{here: dark}]
        say: ["The red points wander, and lose you. You count the paces, and find a way by the wall."]
        hint: garnets
        tries: [{verb: put_out}]
      smoke:
        sort: way_round
        key: Smoke blinds them too.
        gains: visit
        when: [{it: "air, smoky"}]
        say: ["In the smoke, the garnet eyes go every way at once."]
      rob:
        sort: force
        key: Creep up and prise out the eyes.
        acts: [pry, take, break, cut]
        it: garnets
        with: lever|sharp|wedge
        check: dex
        risk: "{who} will be seen, for 2d6"
        say: ["{who} comes at each from underneath, and has the eyes out with {tool} before they can look down."]
        do: [{treasure: 6d10}]
        failed: ["An eye rolls down, and finds {who}."]
        fails: [{damage: 2d6, fire: true}]
        hint: garnets
        tries: [{act: pry, it: garnets}]
      run:
        sort: force
        key: Run.
        gains: visit
        acts: [dash, creep]
        it: wardens|shade|none
        say: ["You scatter and run, and two red lines come sweeping after."]
        do: [{damage: 2d6, fire: true, who: standing, victims: 2, save: spell, half: true}]
        tries: [{act: dash, it: wardens}]

  portcullis:
    name: sinking portcullis
    dealt_as: room_trap
    about: A step into the room knocks out the pawl, and a portcullis sinks across the middle. It stays down.
    warning: From beyond the {way} comes the tick of a chain under great strain.
    text: >-
      A portcullis hangs over the middle of the room, from wall to wall. Its chain runs down to a windlass, held by one worn
      pawl that trembles when you breathe. A mason's trestle stands near, with a row of dents along the top.
    solved: The portcullis hangs dead in its slot.
    parts:
      gate: {names: [portcullis, gate, bars], sort: "fixture, metal", closer: "A ton of iron, with a gap under it for as long as something holds it up."}
      winch: {names: [windlass, winch, chain], sort: "fixture, wood, moving", closer: "It takes a bar, to wind it. Without one you would have to haul on the spokes."}
      pawl: {names: [pawl, ratchet], sort: "fixture, metal, moving", closer: "A footstep on the boards would shake it loose. A spike behind it, or a lashing, would hold it for good."}
      dented: {names: [trestle], sort: "table", closer: "The dents are just as far apart as the spikes of the portcullis."}
    barred: The portcullis is in the way.
    starts: crossed
    then: stays
    stages:
      - say: ["The pawl jumps. The windlass begins to turn, and the portcullis to come down, a link at a time."]
        text: The portcullis is sinking across the room, and the windlass is running free of its pawl. The trestle stands near.
        bars: onward
      - {after: 1, say: ["The spikes are at the height of your belt, and gathering speed."]}
      - after: 1
        say: ["The portcullis goes home with a boom that you feel in your teeth."]
        text: The portcullis is down, from wall to wall. On this side of it are the windlass, its pawl and a trestle.
        do: [noise, {solve: fallen}]
    answers:
      fallen: {sort: force, key: "Once it is down, only winding, heaving or burning will do.", gains: step, say: ["There is no getting under it now."]}
      pin:
        sort: thing
        key: Wedge or lash the pawl before it is down.
        typed: [put a spike behind the pawl]
        unless: [fallen]
        when: [{it: "pawl|winch, wedged|tied"}]
        say: ["The windlass strains, and holds, with room to walk beneath the spikes."]
        hint: pawl
        tries: [{act: wedge, it: pawl}]
      prop:
        sort: thing
        key: Put something heavy or long under it.
        gains: while
        unless: [fallen]
        when: [{it: gate, bears: "heavy|long, not soft"}]
        say: ["The spikes will come down as far as {other}, and no further."]
        text: A portcullis stands propped over the middle of the room, with space to duck under.
        undone: ["Nothing holds up the portcullis now."]
        hint: dented
        tries: [{act: push, it: "heavy, not chest", place: under, other: gate}]
      roll:
        sort: way_round
        key: Dive under it before it is down, and think about the way back later.
        gains: visit
        unless: [fallen]
        acts: [dash, creep, hide]
        it: gate|none
        say: ["You throw yourselves under, packs and all."]
        do: [{damage: 1d6, who: anyone, save: paralysis}]
        tries: [{act: dash, it: gate}]
      wind:
        sort: thing
        key: Wind it up again with a lever.
        typed: [wind the windlass with a bar]
        needs: [fallen]
        acts: [turn, pry, use, pull]
        it: winch
        with: lever|long
        say: ["{who} ships {tool} in the windlass, and walks it round until the pawl bites on a sound tooth."]
        do: [{spend: 1}]
        hint: winch
        tries: [{act: turn, it: winch}]
      heave:
        sort: force
        key: Heave it up, all together.
        gains: visit
        needs: [fallen]
        acts: [lift, pull, open, turn, push]
        it: gate|winch
        check: str
        risk: "{who} will strain something"
        say: ["It rises a foot, and a foot more, and you hand each other under."]
        failed: ["It rises an inch, and something goes in {who}'s back."]
        fails: [{damage: 1d2}]
        tries: [{act: lift, it: gate}]

  descending_ceiling:
    name: descending ceiling
    dealt_as: room_trap
    about: A step into the room bars the ways and starts the ceiling down. It stops a hand above the floor, and rises again.
    warning: A helmet lies by the {way}. It is as flat as a plate.
    text: >-
      The walls are scored from top to bottom, and everything on the floor is very flat. The ceiling is one slab, riding on
      a great screw in the corner. Only a stone bollard has kept its shape, and a shallow gutter runs along one wall.
    solved: The ceiling hangs askew on its screw, and will not move again.
    parts:
      lid: {names: [slab, ceiling slab], sort: fixture, closer: "Its underside is stained in several places. There is one clean round dent in it, the size of the bollard."}
      worm: {names: [screw, great screw, gears, thread], sort: "fixture, metal, moving", closer: "It is thick with grease, and turns in a gear of soft bronze. It would not care for anything hard between its teeth."}
      stump: {names: [bollard, stone bollard], sort: "fixture, stone, heavy", closer: "It is loose, and has been dragged to the wall, where the slab just misses it. In the middle it would be another matter."}
      runnel: {names: [gutter, channel], sort: fixture, closer: "It is there to drain the room afterwards. It is about as deep as a thin person."}
    barred: Iron shutters have closed every way out.
    starts: crossed
    stages:
      - say: ["Shutters clap over every way out. The screw gives a quarter turn, and dust sifts down all round the edge of the ceiling."]
        text: The shutters are closed, and the slab is coming down its screw. There are the bollard and the gutter, and not much time.
        bars: all
      - {after: 1, say: ["The tallest of you has to stoop."]}
      - {after: 1, say: ["You are on your knees. There is time for one thing more."]}
      - after: 1
        say: ["You lie flat, and breathe out, and it comes on. Then a catch trips, and the slab and the shutters rise."]
        do: [{damage: 2d6, who: party, save: petrification, half: true}, {solve: endure}]
    answers:
      prop:
        sort: thing
        key: Stand something heavy, of stone or metal, under the slab.
        typed: [drag the bollard to the middle]
        when: [{it: lid|ceiling, bears: "heavy, stone|metal"}]
        say: ["The slab meets {other}, and tilts, and the screw strips its thread with a noise like a giant's knuckles. The shutters fall open."]
        do: [noise]
        hint: stump
        tries: [{act: push, it: "heavy, stone|metal, not chest", place: under, other: lid}]
      spike:
        sort: thing
        key: Wedge the screw.
        typed: [put a spike between its teeth]
        when: [{it: "worm, wedged"}]
        say: ["The gear bites on it, and sheds its teeth one after another. The shutters sag open."]
        hint: worm
        tries: [{act: wedge, it: worm}]
      feed:
        sort: thing
        key: Feed the gear anything hard, which is lost.
        when: [{it: worm, bears: "hard, portable, not vital"}]
        say: ["The gear draws in {other}, chews, and chokes. The shutters sag open."]
        do: [{use_up: other}]
      gutter:
        sort: way_round
        key: Lie in the gutter and let it come. The food is ruined.
        gains: visit
        acts: [hide, sit, creep, swim]
        it: runnel
        place: in|none|down
        say: ["You lie nose to heel in the gutter, and the slab comes down to look at you. Your dinner is pressed like a flower. Then it rises, and the shutters with it."]
        do: [{lose: rations, amount: 2}, {spend: 2}]
        hint: runnel
        tries: [{act: hide, it: runnel, place: in}]
      endure: {sort: force, key: Endure it., gains: visit, say: ["It will be some while winding itself up."]}

  water_curtain:
    name: curtain of enchanted water
    dealt_as: room_trap
    about: A sheet of water falls across the room. Whoever it wets falls asleep, and it puts out any flame.
    warning: From the {way} comes the sound of falling water, and you find yourself yawning.
    text: >-
      A curtain of water falls across the whole room without a splash, from a slit in the ceiling to a slit in the floor.
      A rat lies on this side of it, wet through and snoring. High on the wall is a brass tap, above a warped tabletop.
    solved: A wet line across the floor shows where the water fell.
    parts:
      fall: {names: [curtain, water, curtain of water, waterfall], sort: "fixture, liquid", closer: "It is a finger thick, and hums a lullaby. It falls quite straight: anything held over you would keep it off."}
      sleeper: {names: [rat], sort: "fixture, flesh", closer: "It is in perfect health, and has cobwebs on it. Its dry side twitches."}
      stopcock: {names: [tap, brass tap], sort: "fixture, metal, moving", closer: "It is twelve feet up. You would need something long, or something to stand on."}
      spill: {names: [slit, slits], sort: "fixture, hollow", closer: "The water goes round and round. Stop the lower slit, and there would soon be none to fall."}
      board: {names: [tabletop, warped tabletop, board], sort: "shield, not flammable", closer: "It has a handle nailed to the middle of its underside."}
    acts:
      drink: &doze
        - {it: fall, say: ["It tastes of warm milk, and that is the last that {who} knows about it."], do: [{condition: asleep}]}
      touch: *doze
      taste: *doze
    bars: onward
    barred: The curtain of water hangs between, and one drop has already made your hand go to sleep.
    lets_by: [undead, mindless]
    answers:
      umbrella:
        sort: thing
        key: Walk through under something broad.
        typed: [hold the shield over me]
        gains: visit
        acts: [dash, creep, swim, cover]
        it: fall
        with: "broad, portable, not soft"
        say: ["You go through in a huddle under {tool}, and the water parts over it like hair."]
        contact: none
        hint: fall
        tries: [{act: creep, it: fall, with: "broad, portable, not soft"}]
      roof:
        sort: thing
        key: Leave something broad standing in it.
        gains: while
        when: [{it: fall, bears: "broad, not soft"}]
        say: ["The water sheets off {other} to either side, and leaves a dry doorway."]
        text: A curtain of water falls across the room, with a dry doorway propped in it.
        undone: ["The curtain closes again."]
      climb:
        sort: way_round
        key: Stand on something to reach the tap.
        acts: [turn, close, push, use]
        it: stopcock
        here: perched
        say: ["From up here it is easy. The curtain thins to strings, and then to beads."]
      reach:
        sort: thing
        key: Or turn it with something long.
        acts: [turn, prod, close, push, knock, use]
        it: stopcock
        with: long
        say: ["At the third try {who} knocks the tap round with {tool}. The curtain thins to strings, and then to beads."]
        hint: stopcock
        tries: [{act: turn, it: stopcock}]
      dam:
        sort: thing
        key: Stop the lower slit with something soft.
        when: [{it: spill, bears: "soft|wax, not food|water"}]
        say: ["The water backs up behind {other}, wanders off into a corner, and goes to sleep. No more comes down."]
        do: [{use_up: other}]
      through:
        sort: force
        key: Run through.
        gains: visit
        acts: [dash, swim, creep]
        it: fall|none
        say: ["You hold your breath and run. It is as warm as a bed."]
        do: [{condition: asleep, who: standing, victims: 3, save: spell}, douse]
        tries: [{act: dash, it: fall}]

  pendulums:
    name: gallery of blades
    dealt_as: room_trap
    about: Three blades swing across the room without cease, driven by one falling weight.
    warning: Beyond the {way}, something heavy goes by, and goes by, and goes by.
    text: >-
      Three crescent blades swing across the room, one behind another, each on its own beat. They hang from a single axle,
      driven by a weight on a tarred rope. A butcher's block stands by the wall, next to half a pair of boots.
    solved: Three crescent blades hang still, and you can walk between them.
    parts:
      crescents: {names: [blades, blade, pendulums, crescents], sort: "fixture, metal", closer: "Every eleventh swing, all three are at the far wall together. It would take a good head to keep the count."}
      shafting: {names: [axle], sort: "fixture, metal, moving, climbable", closer: "It turns to and fro, bare and within a throw. It would wind up a rope like a bobbin."}
      hawser: {names: [tarred rope, weight], sort: "fixture, cloth", closer: "It hangs just beyond the first blade: too far for a knife, but not for a flame held out or thrown."}
      chopping: {names: [butcher's block, block], sort: "table, not broad", closer: "End-grain elm, two feet thick. A blade that went into it would stay there."}
    acts:
      cut:
        - {it: hawser, with: "not long", refuse: ["The first blade would have your arm before you reached it."]}
    bars: onward
    barred: A blade goes by, close enough to stir your hair.
    lets_by: [speaks]
    answers:
      jam:
        sort: thing
        key: Push something heavy into their path.
        when: [{it: crescents, bears: heavy}]
        say: ["The first blade buries itself in {other}. The axle bucks, and the other two clash and tangle."]
        do: [noise]
        hint: chopping
        tries: [{act: push, it: "heavy, not chest", place: under, other: crescents}]
      foul:
        sort: thing
        key: Throw a rope over the axle, and lose it.
        when: [{it: shafting, bears: "cord|cloth, not vital"}]
        say: ["The axle takes up {other}, turn upon turn, until it can't turn at all."]
        do: [{use_up: other}]
        hint: shafting
        tries: [{act: throw, it: "cord, portable", place: over, other: shafting}]
      burn:
        sort: thing
        key: Burn the tarred rope, which makes smoke.
        when: [{it: "hawser, burning|burnt|torn"}]
        say: ["The rope parts, and the weight goes through the floor. The blades swing shorter, and shorter, and stop."]
        hint: hawser
        tries: [{act: burn, it: hawser}]
      count:
        sort: way_round
        key: Count the beat, and walk through.
        typed: [keep the count]
        gains: visit
        acts: [creep]
        it: crescents|none
        check: int
        risk: the count will be wrong, for 2d6
        say: ["Nine, says {who}, ten, now; and you stroll through as if it were a garden."]
        failed: ["Nine, says {who}, ten, and is one out."]
        fails: [{damage: 2d6}]
        hint: crescents
        tries: [{act: creep, it: crescents}]
      run:
        sort: force
        key: Run.
        gains: visit
        acts: [dash]
        it: crescents|none
        say: ["You go one at a time, each on a different prayer."]
        do: [{damage: 1d8, who: standing, save: paralysis}]
        tries: [{act: dash, it: crescents}]

  lodestone:
    name: lodestone
    dealt_as: room_trap
    about: A lodestone drags anyone who wears or carries iron onto the blades that it has collected. Heat kills it.
    warning: Near the {way}, every buckle you own leans a little forward.
    text: >-
      A black boulder stands in the middle of the room, furred with nails, knives and arrowheads, all point outward. A suit
      of mail is spread upon it, still occupied. An iron stove has been chained to the wall, and strains at the chain like a dog.
    solved: The black boulder is only a boulder, in a drift of old iron.
    parts:
      magnet: {names: [boulder, lodestone, black boulder], sort: fixture, closer: "It pulls at every nail in your boots. One side has been scorched, and nothing sticks to that patch."}
      occupant: {names: [suit of mail, mail], sort: "fixture, metal", closer: "He had got one arm out of it. Without the mail he could have walked by."}
      tether: {names: [chain, stove, iron stove], sort: "fixture, metal", closer: "One pin holds the chain. Let go, the stove would cross the room like a bull."}
      mooring: {names: [ringbolt, bolt], sort: "fixture, metal, climbable", closer: "There is one by each way out, with a wisp of old hemp in it."}
    bars: onward
    barred: One step, and your own buckles drag you two more. You claw your way back.
    lets_by: [beast]
    answers:
      heat:
        sort: thing
        key: Oil it, and set it alight.
        when: [{it: "magnet, burning"}]
        say: ["The stone ticks as it heats. A nail drops off, and then everything does, purse and all."]
        do: [{treasure: 3d10}]
        hint: magnet
        tries: [{act: burn, it: "magnet, oiled"}, {act: oil, it: magnet}]
      handrail:
        sort: thing
        key: Tie a rope to the ringbolt, for a handrail.
        gains: while
        when: [{it: mooring, bears: cord}]
        say: ["With {other} made fast, you can go round by the wall, hand over hand, leaning like sailors."]
        text: The black boulder still tugs at your buckles, but a handrail runs round by the wall.
        undone: ["There is nothing to hold on by now."]
        hint: mooring
        tries: [{act: tie, it: "cord, portable", place: to, other: mooring}]
      loose:
        sort: force
        key: Let the stove go.
        acts: [untie, pull, pry, break, open, cut]
        it: tether
        say: ["{who} knocks out the pin. The stove crosses the room without touching the floor, and the boulder splits like a loaf."]
        do: [{damage: 1d4, who: anyone, save: breath, cause: flying nails}, noise]
        hint: tether
        tries: [{act: pull, it: tether}]
      strip:
        sort: way_round
        key: Strip off all iron, and drag it past in a cloak. It is slow and tiring.
        gains: visit
        acts: [creep, dash]
        it: magnet|none
        say: ["You strip to your shirts, bundle all your iron in a cloak, and haul it round by the wall like an unwilling calf."]
        do: [{spend: 2}, fatigue]
        tries: [{act: creep, it: magnet}]

  griddle:
    name: griddle floor
    dealt_as: room_trap
    about: A step onto the iron floor locks the ways and opens the draught of a furnace below.
    warning: The air by the {way} is warm, and smells of old dinners.
    text: >-
      The floor is a single sheet of black iron, warm through your boots, with the prints of bare feet baked onto it. A red glow
      shows through a grate in one corner, beside a damper on a rod. A water butt stands by the wall, and chains hang overhead.
    solved: The iron floor ticks as it cools.
    parts:
      firebox: {names: [grate, glow, furnace], sort: "fixture, metal, hollow", closer: "There are coals down there, banked and waiting for air. They would not survive a wetting."}
      damper: {names: [damper, rod], sort: "fixture, metal, moving", closer: "The floor's own sinking pulls it open. It is too hot to hold, but could be pushed shut with something, or spiked."}
      butt: {names: [water butt, butt], sort: "barrel, water, watertight", closer: "It is full, and only a shove from the grate. Somebody had the right idea, and not the time."}
      hangers: {names: [chains, chain], sort: "fixture, metal, climbable", closer: "They are for hanging hams. The lowest links have been gripped until they shine."}
    barred: Bolts have shot across every way out, and are already too hot to touch.
    starts: crossed
    stages:
      - say: ["The iron sinks a hair. Bars shoot across every way out, the damper clangs open, and something under you takes a long breath."]
        text: The ways are barred, and the iron floor is heating. The grate roars beside its damper. There are the water butt, and the chains overhead.
        bars: all
      - {after: 1, say: ["Your soles begin to smoke."]}
      - {after: 1, say: ["The floor has turned the colour of a plum. You dance."], do: [{damage: 1d2, fire: true, who: standing}]}
      - after: 1
        say: ["The floor glows cherry red. Then the coals are spent, and the bars slide back."]
        do: [{damage: 1d8, fire: true, who: party, save: breath, half: true}, {solve: endure}]
    answers:
      quench:
        sort: thing
        key: Get water into the grate, which fills the room with steam.
        when: [{it: "firebox, wet|full"}]
        say: ["The furnace dies with a shriek, and the bars shrink back in their sockets."]
        do: [{expose: smoke, thing: air}]
        hint: firebox
        tries: [{act: pour, it: "water, portable", place: in, other: firebox}]
      butt:
        sort: thing
        key: Overturn the water butt.
        typed: [shove the butt]
        when: [{it: "butt, toppled|broken"}]
        say: ["The wave finds the grate. The furnace dies with a shriek, and the bars shrink back in their sockets."]
        hint: butt
        tries: [{act: topple, it: butt}]
      shut:
        sort: thing
        key: Push the damper shut with something long, or through cloth.
        acts: [close, push, prod, turn, pull, wedge]
        it: damper
        with: long|lever|wedge|cloth
        say: ["{who} rams the damper home with {tool}, and bends the rod over. The glow sulks, and the bars stay back."]
        hint: damper
        tries: [{act: close, it: damper}]
      hang:
        sort: way_round
        key: Hang from the chains until it has burnt out.
        typed: [grip the chains]
        gains: visit
        acts: [climb, pull, creep]
        it: hangers
        say: ["You swing up among the hooks, and hang there like hams until the coals are spent and the bars slide back."]
        do: [{spend: 2}, fatigue]
        hint: hangers
        tries: [{act: climb, it: hangers}]
      endure: {sort: force, key: Endure it., gains: visit, say: ["Below, a hopper lets fall a little more coal."]}

  bell_threads:
    name: web of bells
    dealt_as: room_trap
    about: The room is strung with threads, each hung with a bell. Ringing them brings company.
    warning: A draught from the {way} brings the ghost of a tinkle.
    text: >-
      Black threads cross the room at every height, and from each hangs a little silver bell. They all lead to one great
      clapper in a speaking tube. A cake of wax lies on a ledge, with a thumbprint in it.
    solved: The threads and their bells can tell nobody anything now.
    parts:
      strands: {names: [threads, thread, web], sort: "fixture, cloth", closer: "Silk, and dry as tinder. There is a way through, for somebody with no bones."}
      tinklers: {names: [bells, bell, silver bells], sort: "fixture, precious", closer: "There must be sixty. With steady fingers you could pinch each one silent, and keep it."}
      tube: {names: [speaking tube, tube, clapper], sort: "fixture, metal, hollow", closer: "It is just inside the door, and it is the only way that the sound can go anywhere."}
      cake: {names: [cake of wax, wax], sort: "trinket, wax", closer: "It has been pressed into something round, and prised out again."}
    bars: onward
    barred: A thread touches your shin, and sixty bells draw breath.
    lets_by: [speaks, stealthy]
    answers:
      stop:
        sort: thing
        key: Stop the tube with wax or cloth.
        gains: while
        when: [{it: tube, bears: "soft|wax, not food|water"}]
        say: ["With {other} in the tube, the bells can ring all they like. It is rather pretty."]
        text: Threads and bells cross the room, but their speaking tube is stopped.
        undone: ["The tube is listening again."]
        hint: tube
        tries: [{act: put, it: "portable, soft|wax, not food|water|cord|wielded", place: in, other: tube}]
      burn:
        sort: force
        key: Burn or cut the threads.
        when: [{it: "strands, burning|burnt|torn"}]
        say: ["The threads let go all together, and sixty bells go bouncing away down the cracks."]
        do: [noise]
        hint: strands
        tries: [{act: burn, it: strands}]
      gather:
        sort: way_round
        key: Pinch the bells off one by one, and keep them.
        typed: [pinch each bell silent]
        acts: [take, pull, cut, untie]
        it: tinklers
        check: dex
        risk: they will ring, and bring company
        say: ["{who} picks them like plums, with a finger on every tongue."]
        do: [{treasure: 5d10}, {spend: 2}]
        failed: ["The fifty-ninth slips."]
        fails: [alarm]
        hint: tinklers
        tries: [{act: take, it: tinklers}]
      barge:
        sort: force
        key: Walk straight through.
        acts: [dash, creep]
        it: strands|tinklers|none
        say: ["You wade through, and come out jingling like a sleigh. The tube passes it all on."]
        do: [alarm]
        tries: [{act: dash, it: strands}]

  puffballs:
    name: puffball bed
    dealt_as: room_trap
    about: Ripe puffballs carpet the room. Dry, they burst at a touch into choking spores, which explode at a flame.
    warning: Yellow dust has drifted out of the {way}, and there is a dead moth in it.
    text: >-
      Puffballs as big as heads carpet the floor from wall to wall, tight and yellow and smoking a little at the top. A leaking
      pipe crosses the ceiling, and under the drip they lie grey and flat. A rotten door leans against the wall.
    solved: The puffballs are a grey slime, and quite harmless.
    parts:
      puffs: {names: [puffballs, puffball, spores], sort: "fixture, plant", closer: "The dust is as fine as flour, and would go up like it. From the doorway, that might even be safe."}
      leak: {names: [pipe, leaking pipe, drip], sort: "fixture, clay", closer: "Old clay, and full of water. One good knock would bring down the lot."}
      duckboard: {names: [rotten door, plank], sort: "shield, not flammable", closer: "It is sodden, and long enough to reach the wet patch, and from there the other side."}
    bars: onward
    barred: The nearest puffball creaks as your foot comes near.
    lets_by: [flying, undead]
    answers:
      rain:
        sort: thing
        key: Break the pipe.
        typed: [knock the pipe]
        when: [{it: "leak, broken"}]
        say: ["It rains indoors. The puffballs sag, one after another, with small apologetic noises."]
        hint: leak
        tries: [{act: break, it: leak}]
      wet:
        sort: thing
        key: Wet a path.
        when: [{it: "puffs, wet"}]
        say: ["Where the water falls they slump, and the rot runs from each to the next."]
        hint: leak
        tries: [{act: pour, it: "water, portable", place: "on", other: puffs}]
      boards:
        sort: way_round
        key: Lay something broad or long across.
        gains: while
        when: [{it: puffs, bears: "broad|long", place: over|on}]
        say: ["Laid down gently, {other} make{other_s} a causeway."]
        text: A causeway lies across the puffballs.
        undone: ["There is no causeway now."]
        hint: duckboard
        tries: [{act: put, it: "broad|long, portable, not wielded", place: over, other: puffs}]
      flash:
        sort: force
        key: Set them alight.
        when: [{it: "puffs, burning|burnt"}]
        say: ["WHUMP. For an instant the whole room is made of flame."]
        do: [{damage: 1d6, fire: true, who: standing, victims: 2, save: breath}, {shed: burning}, noise]
        hint: puffs
        tries: [{act: burn, it: puffs}]
      wade:
        sort: force
        key: Wade through.
        gains: visit
        acts: [dash, creep, press]
        it: puffs|none
        say: ["You wade through in a yellow fog, with your sleeves over your mouths."]
        do: [{condition: sickened, who: standing, save: poison}]
        tries: [{act: dash, it: puffs}]
