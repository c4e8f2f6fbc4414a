# Obstacles of rock, water, fire and air. docs/puzzles.md explains the keys.
# The last answer of each is the sure one, which any party can always give, at a price.

puzzles:
  chasm:
    name: chasm
    dealt_as: obstacle
    about: A gulf twenty feet wide. A bridge of clear glass crosses it by the left wall, and can't be seen.
    warning: A cold draught comes from the {way}, and it is blowing upward.
    text: >-
      The floor stops. It begins again twenty feet off, and between is a chasm that your light goes into and does not
      come back from. The stump of a bridge juts from this side. Out over the drop, a dead moth lies on nothing at all.
    looks:
      - >-
        Something has pulled the place in two like a loaf, and left a chasm. Of the old bridge there is only a stump,
        with a notice about running. Near the left wall a dead moth hangs in the empty air, lying on its back.
      - >-
        A chasm goes across from wall to wall, breathing slowly. The stump of a bridge points at the other side like an
        accusation. A yard out from the brink, and not falling, is a dead moth.
    solved: The chasm yawns as wide as ever, but you have a way over it.
    parts:
      gulf: {names: [chasm, gulf, drop, brink, gap], sort: fixture, closer: "Twenty feet over. The sides are rotten with handholds, and there is a bottom, for those who have all day and skin to spare."}
      stump: {names: [stump, bridge, old bridge], sort: "fixture, stone", closer: "It has a mooring ring, and so has its twin across the way. A rope would reach, or a really long plank."}
      moth: {names: [moth, dead moth, left wall, glass bridge, invisible bridge], sort: fixture, closer: "It has dust round it, in a neat straight edge. More dust would tell you more."}
      glazier: {names: [glazier's bill, bill], sort: inscription, text: "A glazier's bill has been chalked on the wall, and never paid.", closer: "To one span, clear, twenty feet by two, fixed hard by the left wall of the {room}. To finding it again, three days."}
      sketch: {names: [drawing, walker], sort: mural, text: "Somebody has made a drawing here of a man walking on air.", closer: "He is crossing a chasm with his eyes shut and his left hand on the wall. He looks as if he does it every day."}
    acts:
      put: [{it: "long, not broad|climbable", other: gulf, refuse: ["{it} would reach halfway, which is the worst distance."]}]
      throw: [{it: "portable, not vital|cord|powder|long", other: moth, place: "at|on|to|none", say: ["{it} strike{s} the empty air with a clink, skid{s} along it, and drop{s} off the side."], do: [use_up]}]
    bars: onward
    barred: The chasm is in the way, and goes a long way down.
    lets_by: [flying]
    answers:
      rope:
        sort: thing
        key: Rig a rope from the stump, and leave it there.
        acts: [tie, throw, put, use]
        also: [bridge]
        it: cord, portable
        other: stump|gulf
        say: ["On the fourth throw, {it} catch{es} the far ring. {who} makes fast, and goes over hand by hand to prove it."]
        do: [use_up]
        deed: slung a rope over the chasm
        hint: stump
        tries: [{act: tie, it: "cord, portable", place: to, other: stump}]
      plank:
        sort: thing
        key: Lay a plank or a ladder from stump to stump.
        acts: [put, push, throw, use]
        it: long, broad|climbable, portable|heavy
        other: stump|gulf
        say: ["{it} reach{es}, with an inch to spare at each end. Nobody mentions the inch."]
        do: [use_up]
        deed: bridged the chasm
        hint: stump
        tries: [{act: put, it: "long, broad|climbable, portable", place: over, other: gulf}]
      dust:
        sort: thing
        key: Throw dust, chalk or ink over the glass.
        typed: [throw more dust]
        acts: [throw, pour, put, use]
        it: powder|marker|earth, not vital
        other: moth|gulf
        say: ["{it} spread{s} out over the drop, and some settles. There is a bridge there, two feet wide, and as clear as water."]
        deed: found the glass bridge with a handful of dust
        hint: moth
        tries: [{act: throw, it: "powder|marker, portable", place: over, other: moth}]
      faith:
        sort: way_round
        key: Walk out by the left wall.
        typed: [cross with my left hand on the wall]
        acts: [follow, jump, creep, press, climb, touch, prod]
        it: moth
        say: ["{who} feels out over the brink, and meets something as smooth as a plate. It is a bridge of glass. The trick is to look at the wall."]
        deed: walked over the chasm on a bridge that nobody could see
        clues: [moth, glazier, sketch]
        enough: 2
        rumour: Keep to the left wall and walk straight out. There is glass there. Don't look down.
        tries: [{act: follow, it: moth}]
      guide: {sort: person, key: A guide knows where the glass is., when: [{here: guided}], say: ["Your companion strolls off the edge by the left wall, stands on nothing, and asks what you are waiting for."], deed: were led over the chasm on thin air}
      climb:
        sort: force
        key: Climb down one side and up the other.
        gains: visit
        acts: [climb, jump, dash, creep, dismount]
        bare: [dismount, jump]
        it: gulf
        say: ["It is too far to jump. You climb down into the cold, through a heap of things that other people dropped, and up again on your fingernails."]
        do: [{damage: 1d4, who: anyone, save: paralysis, cause: a fall}, {spend: 2}, fatigue]
        deed: climbed down the chasm and up the other side
        tries: [{act: climb, it: gulf}]

  flooded_passage:
    name: flooded passage
    dealt_as: obstacle
    corridors: true
    about: The way dips under black water for forty feet. A sluice in the {at_sluice} drains it.
    warning: From the {way} comes the small, patient sound of water against a ceiling.
    text: >-
      The way on slopes down into black water, and the roof slopes down after it until they meet. A lead pipe comes up
      out of the flood and runs off along the wall.
    looks:
      - >-
        Steps go down into still water, and keep going, under an arch that is drowned to the keystone. A lead pipe
        climbs out beside them. A hat is floating there, and you hope that it is only a hat.
      - >-
        Ahead, the floor has sagged and filled. The water is so clear that you can see the way going on beneath it, with
        a lead pipe along one side and a white fish keeping to the other.
    solved: The way on is slimed to the roof, but it can be used.
    parts:
      flood: {names: [water, flood, flooded passage], sort: "fixture, water, endless", closer: "Forty feet, at a guess, with no air on the way. A line to haul on would halve it, and a bucket upside down would hold a breath or two."}
      pipe: {names: [lead pipe, pipe], sort: "fixture, metal", closer: "It is a drain, and shut off at the far end. It runs {to_sluice}. Lead is soft stuff, if you have an edge and don't mind the din."}
      sluice: {names: [sluice wheel, sluice, wheel], sort: "fixture, metal, moving", text: "A lead pipe comes in along the wall, sweating, and ends at a sluice wheel.", closer: "A tag on it says KEEP OPEN, OR THE {room} FLOODS. It is shut."}
    bars: onward
    barred: That way is under water, right up to the roof.
    lets_by: [swims, undead]
    answers:
      drain:
        sort: way_round
        key: Turn the sluice wheel.
        acts: [turn, open, pull, use, push]
        it: sluice
        say: ["The wheel gives. The pipe gulps, and for some minutes a great deal of water goes past inside it, with now and then a fish."]
        deed: drained the flooded passage
        hint: sluice
        rumour: There is a wheel in the {at_sluice} that lets the water out. We keep it shut, because of visitors.
        tries: [{act: turn, it: sluice}]
      line:
        sort: thing
        key: One swims through with a rope, for the rest to haul on.
        typed: [swim through with a line]
        acts: [tie, put, throw, use]
        it: cord, portable
        other: flood|pipe
        check: con
        risk: "{who} will be hauled back half drowned"
        say: ["{who} goes under with {it}. After a very long time come two tugs, and now anyone can be through in a dozen pulls, with the light in a bag."]
        do: [use_up]
        failed: ["{it} stop{s} paying out. You haul, and {who} comes back, and brings up a good deal of the passage."]
        fails: [{damage: 1d3, cause: drowning}]
        deed: ran a line through the flooded passage
        hint: flood
        tries: [{act: tie, it: "cord, portable", place: to, other: pipe}]
      bell:
        sort: thing
        key: Walk through under a bucket, a pot or a helmet.
        gains: visit
        acts: [put, use, wear, soak]
        it: watertight, hollow, portable|heavy, not flask|skin|goblet|liquor|oil_jar
        other: flood
        say: ["You take turns to walk along the bottom with {it} over head and flame, like a procession of mushrooms."]
        deed: walked under the flood with their heads in a pot
        hint: flood
        tries: [{act: put, it: "bucket|pot|kettle|helmet, portable", place: in, other: flood}]
      burst:
        sort: force
        key: Hack the pipe open. It is loud.
        acts: [cut, break, pry]
        it: pipe
        with: sharp|lever
        check: str
        harder: 2
        risk: the noise will be for nothing
        say: ["The pipe splits under {tool}, and the flood goes roaring away down a crack in the floor."]
        do: [noise]
        failed: ["The pipe dents, and tolls like a bell through half the dungeon."]
        fails: [noise]
        deed: burst a pipe and let the flood out
        hint: pipe
        tries: [{act: cut, it: pipe}]
      guide: {sort: person, key: A guide knows where the air is., gains: visit, when: [{here: guided}], say: ["Your companion shows you a groove along the roof, with three inches of air in it. You go through on your backs, noses first."]}
      swim:
        sort: force
        key: Swim.
        gains: visit
        acts: [swim, jump, dash, creep, hide]
        it: flood
        say: ["You fill your lungs and go under. It is black, and cold, and ten feet longer than you had breath for."]
        do: [{damage: 1d3, who: standing, victims: 2, save: breath, cause: drowning}, douse]
        deed: swam the flooded passage in the dark
        tries: [{act: swim, it: flood}]

  cave_in:
    name: cave-in
    dealt_as: obstacle
    corridors: true
    about: Loose rubble fills the way, and runs back as it is dug. A fallen door in it hides a crawlway.
    warning: Grit has drifted out from the {way}, and more is trickling after it.
    text: >-
      The roof has come down across the way on, and is not quite finished. Rubble rises to a cracked lintel, and the corner of a green
      door sticks out near the bottom.
    looks:
      - >-
        Where the way on should be is a hill of rubble, under a lintel with a bad crack in it. Half a green door lies in
        the slope. Every so often a pebble comes down, by itself, to see who you are.
      - >-
        Somebody has taken out a pillar that was being used. Rubble chokes the way on, up to a sagging lintel, and has
        carried a green door along with it.
    solved: A low, dusty gap leads through the rubble.
    parts:
      fall: {names: [rubble, cave-in, rocks, stones, fall, heap], sort: "fixture, stone", closer: "It could be shifted by hand, in a long hour. With a bar or a pick it would be less, and louder."}
      lintel: {names: [lintel, roof, crack], sort: "fixture, stone", closer: "This is where it keeps coming from. With something long stood under it, the rest would be a few minutes' work."}
      green: {names: [green door, corner], sort: fixture, closer: "It lies nearly flat. There is a handprint on its edge, on the underside."}
      chit: {names: [chalk message, message], sort: inscription, text: "A chalk message has been left here for somebody called Dob.", closer: "DOB. ROOF DOWN IN THE {room}. DONT DIG. LIFT THE GREEN DOOR. BRING MY PIE."}
      knees: {names: [knee prints, prints], sort: tracks, text: "Somebody very dusty has rested here, and left knee prints.", closer: "They had crawled a long way under something, and have shed flakes of green paint all down their back."}
    bars: onward
    barred: A good many tons of rubble are in the way.
    answers:
      shore:
        sort: thing
        key: Prop the lintel with something long, and leave it there.
        acts: [put, push, wedge, use]
        also: [wedge, prop_open]
        it: long, portable|heavy, not weapon
        other: lintel|fall
        say: ["With {it} jammed under the lintel, the trickle stops. What you throw aside now stays thrown."]
        do: [use_up]
        deed: shored up the cave-in
        hint: lintel
        tries: [{act: put, it: "long, portable, not weapon", place: under, other: lintel}]
      crawl:
        sort: way_round
        key: Lift the green door, and crawl.
        acts: [lift, open, pull, pry, creep, beneath, search]
        it: green
        say: ["The door comes up like a lid. It has been holding the roof off a crawlway, polished by knees, that goes right under the fall."]
        deed: found the crawlway under the cave-in
        clues: [green, chit, knees]
        enough: 2
        rumour: Nobody digs. You lift up the green door, and there is a way underneath.
        tries: [{act: lift, it: green}]
      guide: {sort: person, key: A guide knows the crawlway., when: [{here: guided}], say: ["Your companion lifts the green door like a trapdoor, and is gone under it to the heels. There is a crawlway."]}
      pick:
        sort: force
        key: Dig with a tool. It is loud.
        typed: [shift the rubble with a bar]
        acts: [dig, pry, break]
        it: fall
        with: lever, named
        say: ["{tool} rings on the stones, and the stones ring on the floor, and by and by there is a hole."]
        do: [noise, {spend: 2}]
        deed: dug through the cave-in
        hint: fall
        tries: [{act: dig, it: fall, with: lever}]
      hands:
        sort: force
        key: Dig by hand.
        acts: [dig, push, climb, clean, lift, take]
        bare: [dig]
        it: fall
        say: ["You pass stones from hand to hand, and the roof passes down more. In the end you are the more stubborn."]
        do: [{damage: 1d4, who: anyone, save: breath, cause: a falling stone}, {spend: 2}, fatigue, wane]
        deed: dug through the cave-in with bare hands
        tries: [{act: dig, it: fall}]

  fire_curtain:
    name: curtain of fire
    dealt_as: obstacle
    corridors: true
    about: Burning gas rises from a slot across the way. Its stopcock is in the {at_stopcock}.
    warning: The {way} is warm, and something beyond it is purring.
    text: >-
      A curtain of blue fire stands across the way on, as smooth as a sheet on a line. It rises from a slot in the floor,
      fed by a copper tube. Somebody has left a toasting fork.
    looks:
      - >-
        Flames stand in a row from a slot in the floor, taller than you are, and have licked the ceiling to glass. A
        copper tube ticks beside them. All round lies a drift of baked moths.
      - >-
        The way on wavers behind a wall of fire, which comes out of a slot with a noise like a long breath. It has been
        burning since the copper tube was laid, and has warmed nobody.
    solved: A sooty slot crosses the floor, ticking as it cools.
    parts:
      flames: {names: [fire, flames, curtain, curtain of fire], sort: fixture, closer: "It is only a hand thick. Anyone who was wet enough, or quick enough, would be mostly all right."}
      slot: {names: [slot], sort: fixture, closer: "Two fingers wide. Something broad laid over it would make a gap, if it were not the sort of thing that burns."}
      tube: {names: [copper tube, tube], sort: "fixture, metal", closer: "It hisses, and goes off {to_stopcock}. A hard blow would flatten it, or else split it."}
      stopcock: {names: [stopcock, tap, valve], sort: "fixture, metal, moving", text: "A copper tube runs through here, with a stopcock in it shaped like a salamander.", closer: "Its tail points to FESTIVALS. It could also point to ORDINARY DAYS."}
    bars: onward
    barred: You get as near as your eyebrows allow.
    answers:
      shut_off:
        sort: way_round
        key: Turn off the stopcock.
        typed: [point the stopcock to ordinary days]
        acts: [turn, close, pull, push, use]
        it: stopcock
        say: ["The salamander turns its back. A hiss that you had stopped hearing dies away, and far off something goes pop."]
        deed: turned off the curtain of fire at the tap
        hint: stopcock
        rumour: It has a tap, in the {at_stopcock}. We leave it on for the cooking.
        tries: [{act: turn, it: stopcock}]
      lid:
        sort: thing
        key: Cover the slot with something broad that won't burn, or with earth.
        typed: [lay the shield over the slot]
        acts: [put, push, throw, pour, use]
        also: [cover, block]
        it: broad|powder|earth|block|dish, portable|heavy, not flammable|vital
        other: slot|flames
        say: ["{it} go{es} down over the slot, and the fire parts to either side like a curtain in earnest."]
        do: [use_up]
        deed: put a lid on the curtain of fire
        hint: slot
        tries: [{act: put, it: "broad|powder, portable, not flammable|wielded", place: over, other: slot}]
      smother:
        sort: thing
        key: Anything else that is broad will do for a moment, and is burnt.
        gains: visit
        acts: [put, push, throw, use]
        also: [cover, block]
        it: broad, portable|heavy, not vital
        other: slot|flames
        say: ["{it} hold{s} the fire down for just as long as it takes you all to run over {them}."]
        do: [use_up]
      wet:
        sort: thing
        key: Throw water on it, and go through in the steam.
        gains: visit
        acts: [pour, throw, put, use]
        also: [douse, soak]
        it: water|wet|drink, portable, not magic
        other: flames|slot
        say: ["The fire staggers, and you are through in a gout of steam before it can collect itself."]
        deed: went through the fire in a cloud of steam
        hint: flames
        tries: [{act: pour, it: "water, portable", place: "on", other: flames}]
      flatten:
        sort: force
        key: Flatten the tube.
        acts: [break, knock, kick]
        it: tube
        with: hard
        check: dex
        risk: it will split, and burn {who} for 1d6
        say: ["Three neat blows of {tool}, and the fire sinks to a row of blue beads, and goes out."]
        failed: ["The tube spits a yard of flame sideways, before it seals itself with its own solder."]
        fails: [{damage: 1d6, fire: true}]
        hint: tube
        tries: [{act: break, it: tube}]
      leap:
        sort: force
        key: Jump through.
        gains: visit
        acts: [dash, jump, creep, hide]
        bare: [jump, dash]
        it: flames|slot
        say: ["You go through one at a time, with your hoods up, and beat one another out."]
        do: [{damage: 1d4, fire: true, who: standing, victims: 2, save: breath}]
        deed: jumped through the curtain of fire
        tries: [{act: dash, it: flames}]

  bad_air:
    name: bad air
    dealt_as: obstacle
    corridors: true
    purposes: [mine, tomb, laboratory, hospital, prison]
    about: Choking, flammable gas lies in a dip. A shutter in the {at_shutter} lets the draught through.
    warning: Your flame leans toward the {way}, and turns a little green.
    text: >-
      The way on dips, and a yellow fog lies in the hollow as level as soup. A line of dead rats marks its edge. Overhead is an
      air vent, with a ribbon on it that hangs straight down.
    looks:
      - >-
        A knee-deep fog begins here, and farther on is over your heads. It smells of eggs and pennies. The rats at its
        edge all died facing this way, under a vent that has stopped breathing.
      - >-
        Somebody has painted a line on the wall, and written NOT BELOW THIS. The way on goes below it, into a brownish fog.
        There is a vent in the roof, and there are some rats who could not read.
    solved: The air in the hollow is merely nasty.
    parts:
      fog: {names: [fog, gas, bad air, hollow], sort: vapour, closer: "It stings like onions. Breathed through wet cloth it might be borne. Wisps of it flash when they touch your flame."}
      vent: {names: [vent, air vent, ribbon], sort: fixture, closer: "It should be blowing. Its duct goes {to_shutter}, and somebody there must have felt a draught."}
      rats: {names: [dead rats, rats], sort: fixture, closer: "They got about as far as one breath would take a rat. You are bigger."}
      shutter: {names: [shutter, duct], sort: "fixture, metal, moving", text: "The wind moans behind an iron shutter, which has been closed on a duct and caulked with socks.", closer: "It is stencilled VENTILATION TO {room}. DO NOT CLOSE, HOWEVER COLD."}
    bars: onward
    barred: One sniff of the fog sends you back with your eyes running.
    lets_by: [undead]
    answers:
      air:
        sort: way_round
        key: Open the shutter.
        acts: [open, pull, lift, pry, turn, use, break]
        it: shutter
        say: ["The shutter bangs back, and the socks set off down the duct. A long, foul sigh goes through the dungeon, and out."]
        deed: let the wind in on the bad air
        hint: shutter
        rumour: It was fine until somebody closed the shutter in the {at_shutter}. I am not saying who.
        tries: [{act: open, it: shutter}]
      mask:
        sort: thing
        key: Breathe through wet cloth.
        gains: visit
        acts: [wear, use, tie, put]
        it: wet, soft|wearable
        other: none|fog|member
        when: [{here: at_it}]
        say: ["You share out {it}, and go through the fog like a gang of damp highwaymen."]
        deed: went through the bad air behind wet rags
        hint: fog
        tries: [{act: wear, it: "wet, soft|wearable, portable"}]
      blast:
        sort: thing
        key: Throw a flame into it, from well back. It is very loud.
        acts: [throw, put, use]
        it: flame|burning|lit, portable
        other: fog
        say: ["{it} turn{s} over once in the air. Then you are all lying down, some way off, and the fog has gone."]
        do: [use_up, alarm]
        deed: blew up the bad air
        hint: fog
        tries: [{act: throw, it: "firebrand, portable", place: in, other: fog}]
      ignite:
        sort: force
        key: Light it by hand.
        acts: [burn]
        it: fog
        with: flame
        say: ["{who} holds out {tool}, and has just time to think better of it."]
        do: [{damage: 1d6, fire: true, save: breath, half: true}, alarm]
        deed: blew up the bad air, from rather too near
      guide: {sort: person, key: A guide knows where to breathe., gains: visit, when: [{here: guided}], say: ["Your companion takes you through from one crack in the wall to the next, with a sip of clean air at each."]}
      breath:
        sort: force
        key: Hold your breath, and run.
        gains: visit
        acts: [dash, creep, jump, hide, swim]
        bare: [dash]
        it: fog
        say: ["You shutter the light, and run. It is four strides farther than anyone can hold their breath."]
        do: [{condition: sickened, who: standing, save: poison}]
        deed: ran through the bad air on one breath
        tries: [{act: dash, it: fog}]

  ice_wall:
    name: wall of ice
    dealt_as: obstacle
    corridors: true
    about: A yard of ice plugs the way, kept frozen by a blue stone in the {at_coldstone}.
    warning: Frost has grown round the {way}, in ferns.
    text: >-
      The way on is stopped with ice, clear and a yard thick. A man in a nightshirt is inside it, with a candle, on his way
      somewhere. A vein of frost runs off along the floor.
    looks:
      - >-
        A waterfall has frozen across the way on, in the middle of a splash. There is a man in the ice, looking cross.
        From its foot a vein of frost leads away like a root.
      - >-
        Your breath smokes. A wall of green ice fills the way on, with a man in it who had just begun to sneeze. One thin
        vein of frost ties it to somewhere else.
    solved: A dripping hole leads through the ice. Its tenant is still in the part that is left.
    parts:
      ice: {names: [ice, wall of ice, waterfall], sort: "fixture, glass, not fragile", closer: "A torch would only polish it. It would take a real blaze, with oil or timber, or else salt or grit, or a great deal of hitting."}
      tenant: {names: [frozen man, man], sort: fixture, closer: "He has a note in his hand. It says, Somebody has left the cold on."}
      vein: {names: [vein of frost, vein, frost], sort: fixture, closer: "The cold is coming along it, from somewhere {to_coldstone}."}
      coldstone: {names: [blue stone, stone, socket], sort: "fixture, moving", text: "A blue stone sits in a socket here, furred with rime, and a vein of frost runs from it across the floor.", closer: "It is the kind that is used for keeping fish. It would turn in its socket, and has been turned as far as it goes."}
    acts:
      burn: [{it: ice, refuse: ["One flame only polishes it. You would have to put oil or timber against it, and make a blaze."]}]
    bars: onward
    barred: The ice is a yard thick.
    answers:
      thaw:
        sort: way_round
        key: Turn the blue stone down.
        acts: [turn, pull, take, pry, break, use, push]
        it: coldstone
        say: ["{who} turns it with a sleeve, and it goes grey. The frost lets go of the floor. Some way off, a great weight of slush sits down."]
        deed: turned off the cold that made the wall of ice
        hint: coldstone
        rumour: The cold comes from a blue stone in the {at_coldstone}. It turns, if you have gloves.
        tries: [{act: turn, it: coldstone}]
      blaze:
        sort: thing
        key: Burn oil or furniture against it.
        acts: [pour, put, push, throw, use]
        also: [oil]
        it: oil|burning|firewood|plank|coal|table|bench|chair|stool|crate|barrel, portable|heavy, not vital
        other: ice
        with: flame
        say: ["{who} gets {it} blazing at the foot of the ice. It weeps, groans, and gives up a hole the size of a hearth."]
        do: [use_up, {spend: 1}]
        deed: melted a hole in the wall of ice
        hint: ice
        tries: [{act: put, it: "oil|firewood|plank|stool, portable", place: against, other: ice}]
      salt:
        sort: thing
        key: Rot it with salt, ash or any grit.
        acts: [pour, put, throw, use]
        it: powder, portable
        other: ice
        say: ["Where {it} stick{s}, the ice goes grey and rotten, and can be kicked out in lumps."]
        do: [use_up]
        hint: ice
        tries: [{act: throw, it: "powder, portable", place: at, other: ice}]
      chip:
        sort: force
        key: Batter through.
        acts: [break, cut, dig, kick, knock, pry]
        it: ice
        say: ["You take turns at it, with whatever is hardest, and go carefully round the man. By the end nobody can feel their hands."]
        do: [{condition: numbed, who: standing, save: paralysis}, {spend: 2}, noise]
        deed: hacked through the wall of ice
        tries: [{act: break, it: ice}]

  web:
    name: great web
    dealt_as: obstacle
    corridors: true
    about: Yards of old web fill the way. Its owner feels every tug, but on the three grey threads that it walks by.
    warning: A thread as thick as a bootlace comes out of the {way}, and is trembling.
    text: >-
      Web fills the way on, sheet behind sheet, hung with parcels of several sizes. Three grey threads run through all that
      white, and up into a hole in the roof.
    looks:
      - >-
        The way on has been knitted shut. The web is as thick as a mattress, but for three grey threads, and one of the
        parcels in it is wearing spurs.
      - >-
        You take it for fog, until it quivers. It is web, from floor to roof, with a few parcels put by for the winter
        and three grey threads going into the thick of it.
    solved: Rags of web hang round the way on.
    parts:
      web: {names: [web, webs, cobweb, great web], sort: fixture, closer: "It is as dry as tinder, and as sticky as a bad debt. It would not hold anything greasy."}
      parcels: {names: [parcels, parcel], sort: fixture, closer: "The small ones are bats. Whoever keeps this larder would go to a fresh meal, and leave the rest unwatched."}
      threads: {names: [grey threads, threads, thread], sort: fixture, closer: "They are the only ones with no dust stuck to them."}
      primer: {names: [nursery rhyme, rhyme], sort: inscription, text: "A nursery rhyme is scratched here, at the height of a small child.", closer: "White for the fly, and grey for me. Pull on the grey, and you'll be home for tea."}
      skein: {names: [skein, hank, silk], sort: string, text: "A skein of grey silk hangs from a nail, where somebody has been winding it.", closer: "It is spider's thread, and not in the least sticky. A wisp of white in it takes the skin off your finger."}
    bars: onward
    barred: The web would have you like a fly.
    lets_by: [stealthy]
    answers:
      burn:
        sort: thing
        key: Burn it, and fill the room with smoke.
        acts: [burn]
        it: web|threads|parcels
        with: flame
        say: ["It goes up with a soft thump, all at once. The parcels drop, one after another, and something overhead runs away on a great many feet."]
        do: [{become: smoky, thing: air}, noise]
        deed: burnt the great web
        hint: web
        tries: [{act: burn, it: web}]
      grease:
        sort: thing
        key: Oil it, and slide through.
        when: [{it: "web, oiled"}]
        say: ["The oiled strands slide off you like wet hair, and leave a tunnel."]
        deed: slid through the great web on a flask of oil
      dinner:
        sort: thing
        key: Throw food into one corner, and cut through at the other.
        acts: [throw, put, give, bait]
        also: [give]
        it: food, portable
        other: web|parcels
        say: ["Something the size of a calf drops on {it}, and begins wrapping. It does not look round while you cut a door in its house."]
        do: [use_up]
        deed: gave the spider its dinner, and cut through its web
        hint: parcels
        tries: [{act: throw, it: "food, portable", place: in, other: web}]
      draw:
        sort: way_round
        key: Pull the grey threads.
        acts: [pull, follow, climb, lift, play]
        it: threads
        say: ["{who} draws on the grey threads, and the whole web gathers up like a blind. Even a spider has to get in and out."]
        deed: drew up the great web like a blind
        clues: [threads, primer, skein]
        enough: 2
        rumour: The grey threads aren't sticky. Pull them, and it all goes up.
        tries: [{act: pull, it: threads}]
      tear:
        sort: force
        key: Tear through, and be bitten.
        acts: [cut, break, dash, push, creep, clean, kick]
        it: web
        say: ["You go in swinging, and come out like a row of distaffs. Something reaches down on the way, and tastes one of you."]
        do: [{who: anyone, save: poison, do: [{damage: 1d4, cause: a spider's bite}, {condition: weakened}]}, {spend: 2}]
        deed: tore through the great web
        tries: [{act: cut, it: web}]

  briars:
    name: briar hedge
    dealt_as: obstacle
    corridors: true
    purposes: [temple, tomb, museum, hospital, laboratory, stronghold]
    about: A living hedge closes on whoever pushes in. It is dying of thirst, and opens for anyone who waters its root.
    warning: A white petal lies by the {way}, a long way from any summer.
    text: >-
      A hedge of white briars has grown across the way on, with thorns like awls. It all springs from one root in a
      cracked urn. As you come near, the roses turn to look.
    looks:
      - >-
        Somebody's potted rose has got out. Its briars fill the way on from wall to wall, and creak when you move. The
        root has burst its urn, and is feeling about on the dry floor.
      - >-
        Briars bar the way on, as pale as celery from growing in the dark. They have a helmet, and a boot. The root
        stands in an urn of dust, with a label.
    solved: The briars stand back from the way on.
    parts:
      briars: {names: [briars, hedge, thorns, roses, briar], sort: fixture, closer: "They flinch from your flame. Something broad held in front would take the worst of the thorns."}
      root: {names: [root, urn, label], sort: fixture, closer: "The label says, Affectionate if looked after. The earth is as dry as snuff."}
      rota: {names: [rota, list], sort: inscription, text: "A rota is painted on the wall, with the same name against every day.", closer: "WATER THE ROSE IN THE {room}, OR SHE WILL NOT LET YOU BY. The ticks stop some time ago."}
      butt: {names: [water butt, butt], sort: "basin, water, endless", text: "A drip has kept a stone water butt full, and a path is worn from it.", closer: "A rose is carved on it, drinking, with its thorns folded."}
    bars: onward
    barred: The briars draw together, with a noise like knitting.
    lets_by: [beast]
    answers:
      water:
        sort: person
        key: Give the root a drink, and it is your friend.
        acts: [pour, give, put, use]
        also: [soak, give]
        it: water|drink|wet, portable
        other: root|briars
        say: ["The dust drinks it all. A shiver goes up the briars, and they draw aside, and one of them tucks a rose behind {who}'s ear."]
        deed: watered the briars, and were let by
        clues: [root, rota, butt]
        enough: 2
        rumour: It's only thirsty. Give the root a drink and it is as soft as a puppy.
        tries: [{act: pour, it: "water|drink, portable", place: "on", other: root}]
      watered: {sort: person, key: Any wetting will do., when: [{it: "root|briars, wet"}], say: ["A shiver goes up the briars, and they draw aside, dripping and grateful."], deed: "watered the briars, and were let by"}
      shield:
        sort: thing
        key: Push through behind something broad.
        typed: [hold the shield in front]
        gains: visit
        acts: [put, push, use, throw]
        it: broad, portable|heavy
        other: briars
        say: ["You go through in a file behind {it}, with the thorns squealing on every side."]
        hint: briars
        tries: [{act: put, it: "broad, portable", place: against, other: briars}]
      burn:
        sort: thing
        key: Burn it. It screams.
        acts: [burn]
        it: briars|root
        with: flame
        say: ["It burns slowly, and it turns out that it can scream. You could have done without knowing that."]
        do: [alarm]
        deed: burnt the briars, which screamed
      hack:
        sort: force
        key: Force a way.
        acts: [cut, break, dash, push, creep, climb, pull]
        it: briars|root
        say: ["You break it stem by stem, and it fights for every one."]
        do: [{damage: 1d3, who: standing, victims: 2, save: paralysis, cause: thorns}, {spend: 2}]
        deed: hacked through the briars
        tries: [{act: cut, it: briars}]
