# Acts: what can be done to things. Each is typed as one of its `words`, a thing, and perhaps a place and another
# thing, and "with" a tool. A `*` in its words is where the thing may stand: "knock * over".
#
# The first rule that fits applies. It fits if `it`, the `other` thing, the `place`, the tool that it is done
# `with` and the situation `here` each have all its words. `a|b` is either, and `not` denies. A tool that the player
# didn't name is picked from the packs and the room. A rule then does one of three things:
#   refuse    says why not, for free
#   instead   stands for another command or act
#   say, do   tells its words and works its effects. It costs an action if it has effects and is not `free`.
# With a `check` the ruling is told first, with its `risk`, and a miss brings `failed` and `fails`.
# `contact` is by hand (which sets off a trigger), from afar, or none. `promise` ranks it for the choices.
#
# In the words, {it}, {other}, {tool}, {who} and {place} are filled in. {is}, {has}, {s}, {es}, {they} and {them}
# agree with {it}. {closer}, {material}, {feel}, {smell}, {sound} and {taste} tell of it.

things:
  # These come before the rules of every act that is not `harmless`.
  first:
    - {it: unreal, refuse: ["{it} {is} no more than part of the tale that this room tells. There is nothing there to lay hands on."]}
    - {it: any, other: unreal, refuse: ["{other} {other_is} no more than part of the tale that this room tells."]}
    - {it: burnt, with: none, other: none, place: from, refuse: ["Only ashes are left of {it}."]}

  acts:
    take:
      words: [take, pick up, pick * up, pocket, steal, snatch, keep, fetch, carry, bring, remove, pluck, pick, unhook, take * down,
              take down, fish out, fish * out, salvage, help myself to, help ourselves to, retrieve, catch, seize, capture, nab,
              swipe, palm, pilfer, claim, pack, bag, harvest, scavenge, extract, coil, roll up, roll * up, fold, bundle up, borrow,
              stash, nick, filch, swag, grab hold of, lug, cart off, carry off, make off with, save, rescue]
      help: Carry off whatever is small enough.
      playthings: [rob]
      rules:
        - {it: down, other: any|none, say: ["You will bear {it} with you wherever you go, and be the slower for it. To stop the bleeding, bind {it}'s wounds."], contact: none}
        - {it: "oddment, cloth", other: any|none, say: ["{who} tears a good rag from a hem, and keeps it handy."], do: [carry], free: true}
        - {it: "door, shut", other: any, place: from, instead: {verb: open, step: pry}}
        - {it: loot, other: any|none, instead: {verb: take}}
        - {it: carried, other: any|none, say: ["You have {it} already, and {who} gets {them} out."], contact: none}
        - {it: "way, shut", refuse: ["{it} {is} hung on hinges as thick as your wrist."]}
        - {it: way, instead: {verb: go}}
        - {it: chest, refuse: ["{it} would take two of you, and both hands each. Better to see what is in {them}."]}
        - {it: "member, dead", other: any|none, refuse: ["{it} is more than you could carry and still fight. What {it} had with them is here to be taken."]}
        - {it: "not portable|heavy|member|foe", other: "hollow, portable", place: in, instead: {act: bottle, tool: other}}
        - {it: "not portable|heavy|member|foe", other: none, with: "hollow, portable, named", instead: {act: bottle, tool: tool}}
        - {it: "vermin, glowing, not plaything", other: any|none, say: ["{who} catches a good handful of {it}. Cupped in a palm, {they} will light your way."], do: [piece, {become: dimmed}, {condition: light}]}
        - {it: "vermin, not chipped|thinned|plaything|part", other: any|none, say: ["{who} makes a grab at {it}."], do: [piece, {become: thinned}]}
        - {it: member|foe|alive, refuse: ["{it} would have something to say about that."]}
        - {it: "water, not portable|heavy|puddle", other: any|none, instead: {act: bottle}}
        - {it: "hinted, portable", other: any|none, promise: 9, say: ["{who} picks up {it}."], do: [uncover, carry]}
        - it: "portable, firebrand|rope|pole|crowbar|food|precious|oil, not clue"
          other: any|none
          promise: 6
          say: ["{who} takes {it}, which may well be worth the carrying."]
          do: [uncover, carry]
        - it: portable
          other: any|none
          say: ["{who} takes {it}.", "{who} finds room for {it}.", "{who} stows {it} away."]
          do: [uncover, carry]
        - {it: "powder|earth|stain|puddle|growth|web|ice|outcrop|tree|barnacles, loose, not burnt|chipped|part|plaything|precious|magic|vital|alive|melted|airy|deep|trap", other: any|none, instead: {act: take_some, tool: tool}}
        - {it: "fastened, not part|plaything|trap|burnt|melted", other: any|none, instead: {act: pry, tool: tool}}
        - {it: "powder, not burnt", other: any|none, refuse: ["It would run through your fingers. You could throw or scatter a handful, or fill a sack."]}
        - {it: burnt|melted, refuse: ["There is not enough left of {it} to pick up."]}
        - {it: dead, refuse: ["{it} {is} too heavy to carry. To see what is worth having, search {them}."]}
        - {it: heavy, refuse: ["{it} {is} too heavy to carry, though {they} could be pushed or toppled."]}
        - {it: airy|deep, refuse: ["There is nothing of {it} to get hold of."]}
        - {it: "soft, not floor", refuse: ["{it} {is} fastened in place. You could cut or tear some off."]}
        - {it: "marks|mural|writing|tracks", refuse: ["{it} can't be parted from what {they} {is} on. You could copy {them}."]}
        - {it: hole|channel|niche|window, refuse: ["You can't carry off a gap. You could reach into {it}, or plug {them}."]}
        - {it: part, refuse: ["{it} {is} not to be had for the taking. A closer look may show what can be done."]}
        - {it: any, refuse: ["{it} {is} part of the place, and would need a mason and a week. You could chip a piece off."]}

    put:
      words: [put, place, set, lay, stand, rest, prop, lean, stick, insert, slip, slide, leave, set down,
              put down, put * down, put * back, return, load, stow, tuck, balance, position, plant,
              deposit, dangle, thrust, shine, wedge * under, lay down, lay * down,
              perch, nestle, pop, poke * into, lay out, lay * out, set out, set * out, slot, fit,
              thread, sink, submerge, ease, work * into, mount * on,
              float, launch * in]
      help: Put one thing on, in, under, over or against another.
      rules:
        - {it: "soft, portable, not wearable", other: "member, hurt", place: on|to|against, instead: {verb: bind, target: other}}
        - {it: "soft, portable", other: member, place: over, instead: {verb: avoid, target: none, using: breath}}
        - {it: "long, portable, not cord", other: "deep, not part", place: over, say: ["{who} slides {it} out over {other}, until the far end bears."], do: [move], contact: none}
        - {it: heavy, other: none, place: under|behind, instead: {act: hide}}
        - {it: "sharp|long, carried", other: "soft, not carried|clue", place: through, instead: {act: prod, target: other, tool: it}}
        - {it: "oddment, powder", other: member, instead: {act: pour, using: other}}
        - {it: cord, other: held, instead: {act: tie, using: other}}
        - {it: "portable, not carried", other: member, place: in, instead: {act: take}}
        - {it: carried, other: member, place: in, say: ["{it} {is} safely stowed."], contact: none}
        - {it: portable, other: member, place: "on|over|against", instead: {act: wear, who: other}}
        - {it: "member, not dead", other: any, instead: {act: boost, using: other}}
        - {it: "water|oil, endless", other: any, instead: {act: pour, using: other}}
        - {it: "earth, loose, not portable|part|plaything|clue|trap", other: "way, not outside|blocked|stairs", place: against|in|over|to, instead: {act: push, using: other}}
        - {it: heavy, other: member, place: in, instead: {act: take}}
        - {it: heavy, other: any|none, instead: {act: push, using: other}}
        - {it: carried, other: member, instead: {act: give, using: other}}
        - {it: cord, other: deep, instead: {act: tie, using: other}}
        - {it: portable, other: deep, instead: {act: throw, using: other}}
        - {it: portable, other: foe, instead: {act: give, using: other}}
        - {it: "flame, carried", other: "wood, not oil|lamp|oiled|firewood", place: "on", say: ["{who} sets {it} on {other}, where nothing will catch."], do: [move], free: true}
        - {it: "flame, carried", other: "flammable|oil|lamp, not floor", instead: {act: burn, target: other, tool: it}}
        - {it: "portable, soft|broad|powder", other: burning, instead: {act: douse, target: other, tool: it}}
        - {it: portable, other: hot, say: ["{who} feeds {it} to the fire."], do: [move, {expose: fire}], contact: afar}
        - {it: "watertight, portable, not water|oil|drink", other: "water, not portable", place: in|under, instead: {act: fill, tool: other}}
        - {it: "wood|soft|wax, portable, not vital", other: "water, endless", place: on|down, say: ["{who} floats {it} on {other}, and watches {them} drift."], do: [{move: it, place: "on"}, {expose: water}], free: true}
        - {it: "portable, not long|broad|vital|cord", other: "grating|hole|channel|pipe|hatch, not clue|part|trap|plaything", place: down|through, say: ["{who} lets {it} go {place} {other}. You hear {them} rattle away, a long way down."], do: [use_up]}
        - {it: portable, other: water, place: in, say: ["{who} sinks {it} in {other}."], do: [move, {expose: water}], free: true}
        - {it: wedge, other: door, instead: {act: wedge, target: other, tool: it}}
        - {it: long, other: "clue|trap|hollow, not carried", place: in|through, instead: {act: prod, target: other, tool: it}}
        - {it: "carried, portable", other: holy|plaything, place: in, instead: {act: give, using: other}}
        - {it: "not portable|heavy|member|foe", other: "hollow, portable", place: in, instead: {act: bottle, tool: other}}
        - {it: "stain|wax|puddle, not portable", other: any, instead: {act: smear, using: other}}
        - {it: "powder|earth|growth|web, loose, not portable|plaything|part|trap", other: "not member|carried|airy|ceiling", say: ["{who} heaps some of {it} {place} {other}."], do: [{piece: it, used: true}, move]}
        - {it: "portable, not vital", other: "wax|growth|web|stain|soft|ice|food, not carried|loot|clue|trap|part", place: in, say: ["{who} pushes {it} well down into {other}."], do: [uncover, move]}
        - {it: "portable, not vital", other: "bones|skeleton|moving|grating|marks|statue|mural|heavy|fitting|tile, not carried|loot|clue|trap|part|hollow", place: in, say: ["{who} finds a cranny in {other}, and lodges {it} there."], do: [uncover, move]}
        - {it: "portable, not vital", other: "long, carried", place: "on", instead: {act: hang, using: other}}
        - {it: "sharp, long, not vital", other: floor, place: in|against, say: ["{who} jams the butt of {it} into a joint of the floor, to meet whatever comes."], do: [move, {become: braced}]}
        - {it: portable, other: "not hollow|floor|clue|trap|part|way|earth|powder", place: in, refuse: ["{other} {other_has} no inside to put anything in."]}
        - it: portable, soft, broad, flammable, not carried|clue
          other: long, carried, wood
          place: against|over
          say: ["{who} winds {it} tightly round the end of {other}. That will do for a torch."]
          do: [uncover, use_up, {use_up: other}, {conjure: torch, amount: 1}]
        - {it: "portable, soft|broad", other: carried, place: over|on, say: ["{who} lays {other} down, and {it} {place} that."], do: [{move: other, to: floor}, move], free: true}
        - {it: portable, other: carried, refuse: ["You can carry {it} as well as {other}. There is no need to pack them."]}
        - {it: portable, other: ceiling|air, refuse: ["Nothing would hold {it} there."]}
        - {it: portable, other: "way, not shut", place: through|down, instead: {act: throw, using: other}}
        - {it: portable, other: clue|trap, say: ["{who} sets {it} {place} {other}, at arm's length."], do: [uncover, move], contact: afar}
        - {it: "carried, portable", other: any, say: ["{who} sets {it} {place} {other}."], do: [move], free: true}
        - {it: oddment, other: any, say: ["{who} puts {it} {place} {other}."], do: [move], free: true}
        - {it: portable, other: any, say: ["{who} moves {it}, and sets {them} {place} {other}."], do: [uncover, move]}
        - {it: carried, say: ["{who} sets {it} down."], do: [move], free: true}
        - {it: portable, refuse: ["Say where {it} should go: on, in, under or against something."]}
        - {it: member|foe, refuse: ["{it} won't be put anywhere."]}
        - {it: fastened, refuse: ["{it} would have to be pulled loose first."]}
        - {it: any, refuse: ["{it} {is} built in, and stay{s} where {they} {is}."]}

    drop:
      from_pack: true
      words: [drop, let go of]
      help: Let something fall on, in or down another.
      rules:
        - {it: portable, other: deep|way|clue|trap|foe, instead: {act: throw, using: other}}
        - {it: any, other: any, instead: {act: put, using: other}}
        - {it: carried, instead: {verb: drop}}
        - {it: powder, instead: {act: pour}}
        - {it: "chandelier|cage|grating, loose", instead: {act: cut_free}}
        - {it: any, refuse: ["Nobody is holding {it}."]}

    throw:
      from_pack: true
      words: [throw, toss, hurl, fling, chuck, lob, pitch, roll, bowl, flick, sling, cast, bounce, skim, skid, launch, heave * at,
              pelt, skip * across, trundle, send * flying, shy]
      help: Throw something, to break it, to land it on a trigger, or to make a noise somewhere else.
      gives: to
      playthings: [pull]
      rules:
        - {it: down, other: any|none, instead: {act: take}}
        - {it: vital, refuse: ["Not {it}. You came a long way for {them}."]}
        - {it: "water|oil, endless", other: any, instead: {act: pour, using: other}}
        - {it: "earth, loose, not portable|part|plaything|clue|trap", other: "way, not outside|blocked|stairs", place: against|in|over|to, instead: {act: push, using: other}}
        - {it: heavy, other: any, instead: {act: push, using: other}}
        - {it: heavy, refuse: ["Nobody could throw {it}, though {they} could be pushed."]}
        - {it: "powder|earth, not portable", other: burning, instead: {act: douse, target: other, tool: it}}
        - {it: "powder|earth|growth|ice|vermin, loose, not portable|plaything|part|trap", other: "not member|foe|airy", say: ["{who} scoops up some of {it}, and flings it at {other}."], do: [{piece: it, used: true}, {move: it, place: "on"}], contact: afar}
        - {it: "powder|earth, not portable", other: any|none, instead: {act: pour, using: other}}
        - {it: "not portable", refuse: ["{it} would have to come loose first."]}
        - {it: food|coin, other: foe, instead: {act: give, using: other}}
        - {it: any, other: member, instead: {act: give, using: other}}
        - {it: cord, other: climbable|deep, instead: {act: tie, using: other}}
        - it: flame
          other: deep|shaft
          say: ["{it} turn{s} over and over, lighting wet rock and nothing else, and {is} a spark, and {is} gone. You would not want to follow."]
          do: [use_up]
          contact: afar
        - it: any
          other: deep
          say: ["{who} lets {it} go. You count to three before anything answers, far below."]
          do: [uncover, use_up]
          contact: afar
        - {it: any, other: "way, shut", say: ["{it} bang{s} against {other}."], do: [{move: it, place: against}, {expose: force}, sound], contact: afar}
        - it: flame
          other: way
          say: ["{who} sends {it} spinning through {other}, trailing sparks."]
          do: [{become: burning}, {move: it, place: through}, {expose: fire, thing: touching}, sound]
          contact: afar
        - it: any
          other: way
          say: ["{who} pitches {it} through {other}. You hear {them} land, and go on landing."]
          do: [uncover, {move: it, place: through}, {expose: force}, sound]
          contact: afar
        - it: flame
          other: any
          say: ["{who} tosses {it} at {other}."]
          do: [{expose: fire, thing: other}, {become: burning}, {move: it, place: "on"}]
          contact: afar
        - {it: "oil, fragile", other: any, say: ["{it} burst{s} on {other}."], do: [{expose: oil, thing: other}, use_up], contact: afar}
        - {it: "water, fragile", other: any, say: ["{it} burst{s} on {other}."], do: [{expose: water, thing: other}, use_up], contact: afar}
        - {it: powder, other: "air|floor, not clue", instead: {act: pour, using: other}}
        - {it: powder, other: burning, instead: {act: douse, target: other, tool: it}}
        - {it: any, other: water, say: ["{it} go{es} in with a plop."], do: [{move: it, place: in}, {expose: water}], contact: afar}
        - {it: any, other: hot, say: ["{it} land{s} in the fire."], do: [{move: it, place: "on"}, {expose: fire}], contact: afar}
        - {it: any, other: hollow, place: in, say: ["{it} drop{s} neatly into {other}."], do: [move], contact: afar}
        - it: hard
          other: fragile
          check: dex
          risk: there will be only the noise
          say: ["{it} hit{s} {other} squarely."]
          do: [{expose: force, thing: other}, {move: it, place: against}, sound]
          failed: ["{it} clatter{s} off the wall behind."]
          fails: [{move: it, to: floor}, sound]
          contact: afar
        - {it: any, other: stairway, place: down, say: ["{it} go{es} tumbling down {other}, a step at a time."], do: [uncover, {move: it, place: under}, {expose: force}, sound], contact: afar}
        - {it: soft, other: any, say: ["{it} flop{s} down on {other}."], do: [uncover, {move: it, place: "on"}], contact: afar}
        - {it: any, other: any, say: ["{it} land{s} on {other} with {sound}."], do: [uncover, {move: it, place: "on"}, {expose: force}], contact: afar}
        - {it: any, say: ["{who} throws {it} across the room."], do: [uncover, {move: it, to: floor}, {expose: force}, sound], contact: afar}

    push:
      words: [push, shove, move, shift, drag, haul, heave, wheel, slide, scoot, push * aside, move * aside, push * away,
              pull * away, barge, shoulder, budge, nudge * aside, push on,
              shunt, manhandle, force * back, ease * aside, edge * aside, walk * over, shuffle,
              send * rolling, send * sliding, set * rolling]
      help: Shift something heavy, to look beneath it, to block a way, or to weigh down a plate.
      playthings: [pull, touch]
      rules:
        - {it: down, other: any|none, instead: {act: take}}
        - {it: "door, shut", instead: {verb: open, step: open}}
        - {it: "door, not shut", other: none, instead: {verb: close}}
        - {it: "chest, sealed", refuse: ["Whatever guards {it} won't care to be jolted. Open {them} first, or leave {them}."]}
        - {it: "portable, not carried", other: member, with: "long|cord, named", instead: {act: pull, tool: tool}}
        - {it: clue, other: member, with: "long|cord, named", instead: {act: pull, tool: tool}}
        - {it: "portable, not carried", other: "not way", place: from, say: ["{who} sends {it} off {other}, and onto the floor."], do: [uncover, {move: it, to: floor}, {expose: force}, sound]}
        - {it: "portable, loose, not part", other: none, with: "long, named", say: ["From well back, {who} shoves {it} aside with {tool}."], do: [uncover, {move: it, to: floor}], contact: afar}
        - {it: "portable|clue, not carried", with: "long, named", instead: {act: prod, tool: tool}}
        - {it: portable, other: any, instead: {act: put, using: other}}
        - {it: "earth, loose, not portable|part|plaything|clue|trap", other: "way, not outside|blocked|stairs", say: ["You heap {it} against {other}, an armful at a time. Nothing will come through there now."], do: [uncover, {piece: it, kind_of: heap, used: true}, {move: it, place: against}]}
        - {it: heavy, other: deep, say: ["{it} tip{s} over the edge. The crash, when it comes, is felt in the feet."], do: [uncover, use_up, noise]}
        - {it: heavy, other: outside, refuse: ["That is your own way home."]}
        - {it: heavy, other: blocked, refuse: ["{other} {other_is} blocked already."]}
        - {it: heavy, other: "way, not shut", place: through|down|in, say: ["{it} go{es} grinding and bumping through {other}."], do: [uncover, {move: it, place: through}, sound]}
        - it: heavy, stone|metal
          other: any
          check: str
          risk: the scraping will be heard
          say: ["Inch by inch, {who} walks {it} {place} {other}."]
          do: [uncover, move]
          failed: ["{it} shriek{s} along the floor for a foot, and stick{s}."]
          fails: [noise]
        - {it: heavy, other: any, place: from, say: ["You haul {it} clear of {other}."], do: [uncover, {move: it, to: floor}]}
        - {it: heavy, other: wall, place: in, say: ["You haul {it} into a corner."], do: [uncover, {move: it, place: against}]}
        - {it: heavy, other: way, say: ["You run {it} up against {other}. Nothing will come through there now."], do: [uncover, {move: it, place: against}]}
        - {it: heavy, other: clue|trap, say: ["You shove {it} ahead of you from well back, until {they} {is} {place} {other}."], do: [uncover, move]}
        - {it: heavy, other: hot|lit, place: on|in, say: ["You heave {it} onto {other}."], do: [uncover, move, {expose: fire}], contact: afar}
        - {it: "heavy, not chest", other: "hollow, not portable", place: in, say: ["You heave {it} up, and tip {them} into {other}."], do: [uncover, move]}
        - {it: heavy, other: "not floor|water", place: "on", say: ["You heave {it} up onto {other}."], do: [uncover, move]}
        - {it: heavy, other: water, say: ["You run {it} down into {other}, with a great slop."], do: [uncover, move, {expose: water}]}
        - {it: heavy, other: any, place: through, say: ["You haul {it} clear of {other}."], do: [uncover, {move: it, to: floor}]}
        - {it: heavy, other: any, place: in, say: ["You tip {it} into {other}."], do: [uncover, move]}
        - {it: heavy, other: any, place: to|at, say: ["You haul {it} over to {other}."], do: [uncover, move]}
        - {it: heavy, other: any, say: ["You haul {it} {place} {other}."], do: [uncover, move]}
        - {it: "heavy, hinted", promise: 9, say: ["{who} puts a shoulder to {it}, and {they} slide{s} back along the old scrapes."], do: [uncover, {move: it, to: floor}]}
        - {it: heavy|portable, say: ["{who} shifts {it} aside, and looks at where {they} stood."], do: [uncover, {move: it, to: floor}]}
        - {it: moving, instead: {act: turn}}
        - {it: clue|trap, instead: {act: press}}
        - {it: member, refuse: ["{it} pushes back."]}
        - {it: airy|deep|water, refuse: ["There is nothing of {it} to push against."]}
        - {it: "powder|earth|growth|web|vermin, not part|plaything", other: any|none, instead: {act: sweep, tool: tool}}
        - {it: "fastened|post|tree, not part|plaything", other: any|none, instead: {act: topple, using: other, tool: tool}}
        - {it: "climbable|cord, wood|cloth|plant, loose, not part|plaything", say: ["{who} gives {it} a good shove, and leaves {them} swaying."], do: [uncover, {become: askew}]}
        - {it: "not way|part|plaything|climbable", other: none, instead: {act: press}}
        - {it: "loose, not part|plaything", say: ["{who} shoves at {it}, high and low. No part of {them} gives."], do: [uncover]}
        - {it: any, refuse: ["{it} {is} built in, and won't be shifted by pushing."]}

    pull:
      words: [pull, tug, yank, pull on, tug at, tug on, pull at, jerk, draw, reel in, tow, wrench, haul on, pull down on, snag,
              tweak, twitch, heave on, yank on, haul at, strain at]
      help: Pull something. With a rope, it can be done from a distance.
      playthings: [pull, ring]
      rules:
        - {it: down, other: any|none, instead: {act: take}}
        - {it: "door, shut", instead: {verb: open, step: open}}
        - {it: held, instead: {verb: free, target: none}}
        - {it: "cord, tied, portable", other: member|way|none, instead: {act: pull, target: tied}}
        - {it: tied, other: any|none, say: ["You back off to the end of the line, and heave."], do: [uncover, {move: it, to: floor}], contact: afar}
        - {it: "portable, not carried|loot", other: member|none, with: "long|cord|lever, named", say: ["From well back, {who} hooks {it} with {tool}, and draws {them} in."], do: [uncover, carry], contact: afar}
        - {it: "portable, not carried", other: any, place: from|through, instead: {act: take}}
        - {it: "carried, weapon", instead: {act: ready}}
        - {it: "carried, cord", other: none, refuse: ["{it} {is} tied to nothing."]}
        - {it: heavy|portable, other: any, instead: {act: push, using: other}}
        - {it: "soft|cord, clue, not portable|trap", other: any|none, with: "cord|long, named", say: ["From well back, {who} hooks {it} with {tool}, and drags {them} loose."], do: [uncover, {become: torn}], contact: afar}
        - {it: "soft|cord, clue, not portable|trap", other: any|none, say: ["{who} hauls on {it}, until {they} tear{s} loose."], do: [uncover, {become: torn}]}
        - {it: "fastened, clue, not trap", other: any|none, with: none, say: ["{who} drags at {it}, and {they} bend{s} out from the wall."], do: [uncover, {become: bent}]}
        - {it: "portable, clue, not trap", other: none, with: none, say: ["{who} takes hold of {it}, and drags {them} clear."], do: [uncover, {move: it, to: floor}]}
        - {it: "clue|trap", other: member|none, with: "cord|long, named", say: ["From well back, {who} hooks {it} with {tool}, and pulls."], do: [uncover], contact: afar}
        - {it: clue|trap, say: ["{who} takes hold of {it}, and pulls."], do: [uncover]}
        - {it: heavy, instead: {act: push}}
        - {it: "portable, not carried", say: ["{who} gives {it} a tug, and {they} come{s} away, and fall{s} to the floor."], do: [uncover, {move: it, to: floor}]}
        - {it: "soft|cord, fastened, not plaything|part", other: any|none, say: ["{who} hauls on {it}, and {they} come{s} down in a heap."], do: &down [uncover, {become: loosed}, {move: it, to: floor}]}
        - {it: soft|cord, say: ["{who} hauls on {it}, and {they} come{s} down in a heap."], do: [uncover, {become: torn}, {leave: rags}]}
        - {it: "fastened, loosened", other: any|none, say: ["One good pull, and {it} come{s} away."], do: *down}
        - {it: moving, instead: {act: turn}}
        - {it: hinted, say: ["{who} works at {it}, and a piece comes away."], do: [uncover]}
        - it: "fastened, not plaything|part"
          other: any|none
          check: str
          risk: there will be only the noise
          say: ["{who} braces a foot and heaves, and {it} come{s} away in a shower of grit."]
          do: *down
          failed: ["{it} shriek{s}, and give{s} an inch. Another pull would do it."]
          fails: [{become: loosened}, noise]
        - {it: "post|tree|pillar, not part|plaything", other: any|none, instead: {act: topple, tool: tool}}
        - {it: "tile|outcrop|rubble, not part|plaything", other: any|none, instead: {act: pry, tool: tool}}
        - {it: "channel|hole, wood|metal|clay, loose, not part|plaything", other: any|none, instead: {act: take_some, tool: tool}}
        - {it: airy|water|deep|powder|marks|stain|hole|channel|tracks|writing|mural, refuse: ["There is nothing of {it} to get a grip on."]}
        - {it: "earth|vermin, loose, not part|plaything", instead: {act: sweep}}
        - {it: "loose, not part|plaything", other: any|none, say: ["{who} hauls at {it}, this way and that. {it} {is} no handle, and stay{s} put."], do: [uncover]}
        - {it: any, refuse: ["{it} {is} held fast, and won't come for pulling."]}

    topple:
      words: [topple, overturn, upend, upset, tip, flip, turn * upside down, knock over, knock * over,
              tip over, tip * over, push over, push * over, turn over, turn * over, kick over, kick * over,
              flip * over, roll * over, roll over, tumble, fell, capsize, kick out, kick * out,
              invert, keel * over, tip * up, collapse, throw * over, shove * over, flip over, pull * over, pull over,
              turn * face down]
      help: Bring something heavy down, for cover, across a way, or on what is below.
      rules:
        - {it: "dead, not member|face_up", say: ["{who} rolls {it} over."], do: [uncover, {become: face_up}]}
        - {it: dead, instead: {act: search}}
        - {it: toppled, refuse: ["{it} {is} as far over as {they} will go."]}
        - {it: "chest, sealed", instead: {verb: open, step: hurl}}
        - {it: "heavy, water", other: any|none, say: ["{it} go{es} over, and a wave runs across the floor."], do: [{expose: water, thing: touching}, uncover, {become: toppled}, noise]}
        - it: heavy
          other: any
          check: str
          risk: "{they} will only rock, loudly"
          say: ["{it} lean{s}, think{s} about it, and come{s} down {place} {other}."]
          do: [uncover, {become: toppled}, move, {expose: force, thing: other}, {expose: force}, noise]
          failed: ["{it} rock{s} and boom{s}, and settle{s} back."]
          fails: [noise]
        - {it: heavy, say: ["{it} go{es} over with a crash."], do: [uncover, {become: toppled}, {expose: force}, noise]}
        - {it: "drink|powder", other: any, instead: {act: pour, using: other}}
        - {it: "portable, water|oil", other: any|none, instead: {act: pour, using: other}}
        - {it: "portable, not carried", other: any, place: from, instead: {act: push, using: other}}
        - {it: "portable, not carried", other: any, instead: {act: throw, using: other}}
        - {it: "portable, not carried", say: ["{who} tips {it} over."], do: [uncover, {become: toppled}]}
        - {it: soft, instead: {act: pull}}
        - {it: "portable, carried", say: ["{who} turns {it} over. {closer}"], contact: none}
        - {it: "wood, loosened, not fastened|felled", other: any|none, say: &falls ["{it} groan{s}, and come{s} down full length. Grit patters from above, and stops."], do: &felled [uncover, {become: felled}, {move: it, to: floor}, noise]}
        - it: "post|tree|gallery|bridge|ledge, wood, not felled|part|plaything"
          other: any|none
          check: str
          risk: "{they} will only creak, loudly"
          say: *falls
          do: *felled
          failed: ["{it} creak{s}, and shift{s} a little. Another heave would do it."]
          fails: [{become: loosened}, noise]
        - it: "altar|basin|trough|ledge, not felled|part|plaything"
          other: any|none
          check: str
          harder: 4
          risk: "{they} will only grate, loudly"
          say: ["You all get your shoulders to {it}, and {they} tear{s} from {their} bed and go{es} over."]
          do: [uncover, {become: felled}, {become: toppled}, noise]
          failed: ["{it} grate{s} on {their} bed, and settle{s}."]
          fails: [noise]
        - {it: "growth, not part|plaything|trap", other: any|none, instead: {act: kick}}
        - {it: "fastened, not part|plaything|moving", other: any|none, instead: {act: pull, tool: tool}}
        - {it: "earth|powder, loose, not part|plaything", other: any|none, say: ["{who} heaves at {it}, and {they} slide{s} and spill{s} across the floor."], do: [uncover, {become: scattered}]}
        - {it: "tile, not part", instead: {act: lift, tool: tool}}
        - {it: "fitting|fixture|sign|moving", instead: {act: turn}}
        - {it: plaything|part, refuse: ["{it} {is} too firmly set to be overturned."]}
        - {it: "pillar|wall|ceiling|way|gallery|bridge", refuse: ["{it} bear{s} a great weight, and would take a gang with sledges to bring down."]}
        - {it: airy|water|deep|marks|stain|hole|channel|tracks|writing|mural|floor|niche, refuse: ["There is nothing of {it} that stands, to be brought down."]}
        - {it: any, refuse: ["{it} {is} built into the floor, and can't be overturned. You could chip a piece off."]}

    lift:
      words: [lift, raise, lift up, lift * up, look beneath, look behind, check under,
              pull back, hoist, peel, peel back, turn back, draw back, draw aside, pull * aside, pull aside,
              part,
              jack up, peel * back, peel off, peel * off, fold back, fold * back,
              roll back, roll * back, turn up, peek under, push * apart]
      help: See what is under something.
      rules:
        - {it: down, other: any|none, instead: {act: take}}
        - {it: "member, not dead", other: any|none, instead: {act: boost, using: other}}
        - {it: "portable, not carried", other: any, place: from|through, instead: {act: take}}
        - {it: "tree|growth|vine, loose, not clue|part|plaything", other: none, say: ["{who} bends {it} aside, and looks behind."], do: [uncover, {become: folded}]}
        - {it: "not member|way|chest|heavy|carried", other: any, place: from, instead: {act: scrape, tool: tool}}
        - {it: heavy|portable, other: "not carried", place: "on|in|over", instead: {act: put, using: other}}
        - {it: "door|chest, shut", instead: {verb: open, step: open}}
        - {it: carried, say: ["{who} holds up {it}. The dark is not impressed."], contact: none}
        - {it: "soft, clue, not trap", with: "long|lever|sharp, named", say: ["From as far off as can be, {who} works {tool} under {it}, and turns {them} back."], do: [uncover, {become: folded}], contact: afar}
        - {it: "soft, clue, not trap", say: ["{who} takes {it} by one edge, and turns {them} back."], do: [uncover, {become: folded}]}
        - {it: "tile|floor, clue, not trap|raised", with: "long|lever|sharp, named", say: ["From as far off as can be, {who} works {tool} under {it}, and prises one edge up."], do: [uncover, {become: raised}], contact: afar}
        - {it: "tile|floor, loose, not trap|raised|part", with: "lever|sharp", say: ["{who} works {tool} under {it}, and prises one edge up."], do: [uncover, {become: raised}]}
        - {it: "clue|trap", with: "long|lever|sharp, named", say: ["{who} works {tool} under {it}, from as far off as can be."], do: [uncover], contact: afar}
        - {it: clue|trap, say: ["{who} gets some fingers under {it}, and lifts."], do: [uncover]}
        - {it: uncovered, refuse: ["You have been over and under {it} already."]}
        - {it: "soft, loose, not part|plaything", say: ["{who} turns {it} back, and looks beneath."], do: [uncover, {become: folded}]}
        - {it: "dead, not member", instead: {act: topple}}
        - {it: "portable|heavy, loose, not part|plaything|chest", say: ["{who} shifts {it} enough to see behind and beneath, and leaves {them} askew."], do: [uncover, {become: askew}]}
        - {it: portable|heavy|soft|hinted, say: ["{who} lifts {it}, and looks beneath."], do: [uncover]}
        - {it: "hollow|moving|grating, fastened", instead: {act: open}}
        - {it: "climbable|wood|metal|plaything|stone, loose, not marks|hole|channel|part", place: under|behind, say: ["{who} gets down, and peers {place} {it}."], do: [uncover]}
        - {it: "loose, not chest|part|plaything|airy|deep|liquid|writing|marks", instead: {act: take_some, tool: tool}}
        - {it: any, refuse: ["{it} {has} no underside that you can get at."]}

    block:
      words: [block, barricade, bar, block up, block off, barricade off]
      help: Set something heavy against a way, so that nothing comes through.
      rules:
        - {it: outside, refuse: ["That is your own way home."]}
        - {it: blocked, refuse: ["{it} {is} blocked already."]}
        - {it: way, with: "heavy, not chest", instead: {act: push, target: tool, using: it, place: against}}
        - {it: "way, not stairs", with: "earth, loose, not portable|part|plaything|clue|trap", instead: {act: push, target: tool, using: it, place: against}}
        - {it: door, with: wedge, instead: {act: wedge, tool: tool}}
        - {it: way, refuse: ["It would take something heavy to block {it}."]}
        - {it: any, instead: {act: cover, tool: tool}}

    cover:
      words: [cover, cover up, cover * up, blindfold, shield, seal,
              drape * with, mask, conceal, disguise,
              bandage * with, shroud, veil, blanket, screen, shade]
      help: Put something broad or soft over a hole, or over anything else.
      rules:
        - {it: portable, other: any, instead: {act: put, using: other}}
        - {it: "member, not dead", with: "soft|wax, portable, named", instead: {verb: avoid, target: none, using: breath}}
        - {it: burning|lit, instead: {act: douse, tool: tool}}
        - {it: way, instead: {act: block, tool: tool}}
        - {it: "carried|member|floor|wall", with: "dirt|wax|growth|glowing, named", instead: {act: smear, target: tool, using: it, place: "on"}}
        - {it: "carried, not flame", with: "soft, named", instead: {act: wrap, tool: tool}}
        - {it: "water, endless, not part|plaything", instead: {act: dam, tool: tool}}
        - {it: "carried|member|foe|floor|wall|ceiling|air|deep|endless", refuse: ["Nothing that you have would cover {it} to any purpose."]}
        - {it: any, with: "oil, named", instead: {act: pour, target: tool, using: it, place: "on"}}
        - {it: any, with: "portable|heavy, named", instead: {act: put, target: tool, using: it, place: over}}
        - {it: any, with: "portable, cloth|leather|broad, soft|broad, not wielded|water|cord|food", instead: {act: put, target: tool, using: it, place: over}}
        - {it: any, with: "dirt|wax|growth|liquid, named", instead: {act: put, target: tool, using: it, place: over}}
        - {it: "portable|hole|pipe|mural|writing|stain|marks|tile|fitting|dead|statue", with: none, instead: {act: put, target: rags, using: it, place: over}}
        - {it: any, refuse: ["You would need something soft or broad to cover {it}: a sack, a cloak, a shield."]}

    wedge:
      words: [wedge, jam, spike, chock, pin, nail, wedge * shut, drive, hammer * in, peg,
              immobilise, immobilize, shim, nail * shut, nail down, nail * down, pin * shut,
              clamp]
      help: Drive in a spike or the like, so that a thing can't move.
      rules:
        - {it: heavy, other: way, instead: {act: push, using: other, place: against}}
        - {it: "portable, not wedge|vital|magic|gear|loot", other: "carried, not member", place: to|on, say: ["{who} fixes {it} firmly to {other}."], do: [uncover, {become: adorned, thing: other, of: it}, use_up]}
        - {it: "long, portable, not cord|soft|part", other: "way, not shut|outside|blocked|stairs", say: ["{who} jams {it} across {other}. Anything that comes will have to break {them} first."], do: [{become: wedged}, {move: it, place: over}]}
        - {it: "long, portable, loose, not cord|soft|part", other: door, instead: {act: wedge, target: other, tool: it}}
        - {it: "lever|long, carried", other: "not door", place: in|under, instead: {act: pry, target: other, tool: it}}
        - {it: "long|lever, carried", other: door, instead: {act: wedge, target: other, tool: it}}
        - {it: "wedge, carried", other: any, instead: {act: wedge, target: other, tool: it}}
        - {it: "trap, armed", other: any|none, instead: {verb: disarm, using: jam}}
        - {it: door, with: "spike, gear, metal", instead: {verb: spike}}
        - {it: door, with: wedge|long, say: ["{who} jams {tool} hard under {it}. It will hold against anything that lives here."], do: [{become: wedged, thing: tool}, {move: tool, to: it, place: against}]}
        - {it: "soft|broad, portable, loose, not wedged", other: floor|wall|none, with: wedge, say: ["{who} pins {it} down with {tool}."], do: [{become: wedged}, {use_up: tool}], contact: none}
        - {it: wedged, refuse: ["{it} {is} wedged already."]}
        - {it: "hollow, heavy, wood, not chest|clue", with: wedge, say: ["{who} hammers {tool} through the lid of {it}. Nothing will be getting out."], do: [{become: wedged}, {shed: opened}, {use_up: tool}, noise]}
        - {it: "wall|climbable, not moving", with: wedge, say: ["{who} hammers {tool} into {it}, to take a rope or a foot."], do: [{move: tool, to: it, place: in}, {become: wedged, thing: tool}, noise]}
        - {it: "clue, hole|channel|tile|pipe", with: wedge, say: ["{who} drives {tool} hard into {it}."], do: [{become: wedged}, {move: tool, to: it, place: in}], contact: none}
        - {it: moving|clue|heavy, with: wedge, say: ["{who} drives {tool} in hard beside {it}, so that {they} can't move."], do: [{become: wedged}, {use_up: tool}], contact: none}
        - {it: "moving|clue|heavy|hole|channel, not portable", with: "lever|long|hard, portable, named", say: ["{who} jams {tool} hard into {it}, and leaves it there."], do: [{become: wedged}, {move: tool, to: it, place: in}], contact: none}
        - {it: floor, refuse: ["You would have to know just where the floor moves. Find the trap first, and then wedge that."]}
        - {it: moving|clue|heavy|door, refuse: ["You would need a spike, or something like one."]}
        - {it: "portable, not vital", other: "not member|foe|carried|airy", instead: {act: put, using: other}}
        - {it: "hole|channel|pipe|tile|niche|fitting|earth|wood|stone, not carried|loot|floor|way", with: wedge, say: ["{who} hammers {tool} into {it}, until it will go no further."], do: [{move: tool, to: it, place: in}, {become: wedged, thing: tool}, noise], contact: none}
        - {it: any, with: "portable, named", instead: {act: put, target: tool, using: it, place: against}}
        - {it: any, refuse: ["Nothing about {it} would hold a wedge."]}

    tie:
      words: [tie, fasten, attach, lash, knot, secure, hitch, loop, lasso, hook, tie up, tie * up, rope, tie off, anchor, moor,
              string, rig, bind, tether, stretch, leash,
              splice, braid, plait, truss, wind * round, wind * around, noose, belay]
      help: Make a rope fast to something, to climb by or to pull from a distance.
      rules:
        - {it: "soft, portable, not cord", other: "member, hurt", instead: {verb: bind, target: other}}
        - {it: "cloth, portable, not cord", other: member, instead: {verb: avoid, target: none, using: breath}}
        - {it: any, with: "long|lever, not cord, named", instead: {act: pull, tool: tool}}
        - {it: wedge, other: "not carried|member", place: in, instead: {act: wedge, using: other}}
        - {it: cord, other: held, instead: {verb: free, target: none, using: it}}
        - {it: held, instead: {verb: free, target: none}}
        - {it: "cord, portable, loose", other: member, instead: {act: wear, who: other}}
        - {it: cord, other: member, say: ["{who} ties {it} round {other}, and leaves the slack coiled. If anyone falls, it will be ready."], do: [{become: worn}], free: true, contact: none}
        - {it: "cord, portable", other: "chest|clue|trap|heavy|portable, not carried", say: ["{who} drops a loop of {it} over {other}, and draws it snug."], do: [{become: tied, thing: other}, {move: it, place: against, to: floor}, {become: tied}], contact: none}
        - {it: "cord, portable", other: "climbable|wedged|door|deep|stairway|shaft|metal|wood", say: ["{who} makes {it} fast at {other}, and tests the knot."], do: [{become: tied, thing: other}, {move: it, place: against}, {become: tied}]}
        - {it: "cord, portable", other: wall|floor, say: ["{who} strings {it} across the way, at the height of a shin."], do: [{move: it, place: over, to: floor}, {become: tripping}]}
        - {it: "cord, portable", other: "stone|bone|heavy|hollow|moving, not writing|marks|mural|tile|carried", say: ["{who} passes {it} round {other}, makes {them} fast, and tests the knot."], do: [{become: tied, thing: other}, {move: it, place: against}, {become: tied}]}
        - {it: "cord, portable", other: "carried, portable", say: ["{who} makes {it} fast to {other}. Thrown, {other} can be hauled back."], do: [{become: tied, thing: other}, {become: tied}], free: true}
        - {it: cord, other: any, refuse: ["{other} offer{other_s} nothing to tie to."]}
        - {it: "cord, portable, not carried", with: none, say: ["{who} knots {it} into one good length, and coils {them}."], do: [uncover, carry]}
        - {it: "cord, loose, not portable|part|trap|looped", other: none, say: ["{who} ties a fresh knot in {it}."], do: [{become: looped}]}
        - {it: cord, refuse: ["Say what to tie {it} to."]}
        - {it: "cloth, portable, broad, not cord|hollow|clue|loot", other: none, with: none, say: ["{who} twists {it}, and knots {them} at every yard. {it} will do for a rope."], do: [uncover, {become: knotted}, carry]}
        - {it: "portable, not cord|long|vital", other: "long, portable", with: "cord, portable", say: ["{who} lashes {it} to the end of {other}. Now {they} can be used from well back."], do: [{become: hafted}, carry]}
        - {it: "garment|bedding|hanging, several, portable, not cord|clue|loot", other: cord|none, place: in|none, with: none, say: ["{who} knots {it} end to end. {they} will do for a rope."], do: [uncover, {become: knotted}, carry]}
        - {it: "portable, soft, not vital", other: member, instead: {act: wear, who: other}}
        - {it: "portable, soft, not vital", other: "not member|foe|airy|water|loot|carried", say: ["{who} knots {it} round {other}."], do: [{move: it, place: against}, {become: tied}], contact: none}
        - {it: any, other: cord, instead: {act: tie, target: other, using: it}}
        - {it: "loose, not cord|part|trap|airy|water", other: "loose|way, not part|trap|airy|water", with: "cord, portable", say: ["{who} lashes {it} to {other} with {tool}."], do: [{become: tied}, {become: tied, thing: other}, {move: tool, to: it, place: against}, {become: tied, thing: tool}], contact: none}
        - {it: any, other: any|none, with: "cord, portable", instead: {act: tie, target: tool, using: it}}
        - {it: any, refuse: ["You would need a rope, or something like one."]}

    untie:
      words: [untie, unfasten, undo, loosen, unlash, unwedge, unblock, unbuckle, unstrap, unchain, unclasp, detach, release,
              untangle, unravel, unbind, unpin, unpick, unhitch, unclip, unwind, unlace, unbutton, unscrew,
              unbolt * from, unhang, unrope, unknot, unstick, uncouple, disconnect, untwist]
      help: Take back a rope, a wedge or a barricade.
      playthings: [set_free]
      rules:
        - {it: "blocked", refuse: ["Walk through {it}, and you will clear it as you go. Or push the barricade aside."]}
        - {it: "portable, tied|wedged|tripping", other: any|none, say: ["{who} works {it} loose."], do: [{shed: tied}, {shed: wedged}, {shed: tripping}, carry]}
        - {it: tied|wedged, other: any|none, say: ["{who} frees {it}."], do: [{shed: tied}, {shed: wedged}], free: true}
        - {it: "hollow, loose, not tied|wedged|part|boat|cart|cage", other: none, instead: {act: open}}
        - {it: "cord, portable, not carried", other: any|none, instead: {act: take}}
        - {it: "portable, not carried", other: any|none, instead: {act: take}}
        - {it: "wrapped|knotted", other: any|none, say: ["{who} undoes {it}."], do: [{shed: wrapped}, {shed: knotted}], free: true}
        - {it: "cord|boat|cart|cage, loose, not undone|part|plaything|trap", other: any|none, say: ["{who} picks at the knots, until {it} {is} undone."], do: [uncover, {become: undone}]}
        - {it: "fastened|tile, not part|plaything|trap", other: any|none, instead: {act: pry, tool: tool}}
        - {it: "hollow, not carried", instead: {act: open}}
        - {it: "loose, not part|plaything|trap|chipped", other: any, place: from, instead: {act: take_some, tool: tool}}
        - {it: any, refuse: ["Nothing holds {it} that you could undo."]}

    give:
      from_pack: true
      words: [give, hand, offer, feed, pass, present, sacrifice, donate, lend, proffer,
              share, share out, split * with, gift, hand over, hand * over, trade, barter]
      help: Hand something to one of the party, or offer it to whoever you have met.
      gives: to
      playthings: [make_offering]
      rules:
        - {it: "carried", other: none, with: "foe|member, named", instead: {act: give, using: tool}}
        - {it: portable, other: foe, here: encounter, instead: {act: gift, target: other, tool: it}}
        - {it: carried|oddment, other: foe, refuse: ["{other} look{other_s} at {it}, and at you. To see what would tempt them, talk."]}
        - {it: cord, other: held, instead: {act: tie, using: other}}
        - {it: "drink, usable", other: "member, hurt", instead: {verb: use, target: other, using: it}}
        - {it: carried, other: "member, not dead", instead: {verb: give, target: other, using: it}}
        - {it: portable, other: member, refuse: ["Take {it} first."]}
        - {it: food, other: "alive, not foe", say: ["{other} make{other_s} short work of {it}, and look{other_s} for more."], do: [use_up], free: true}
        - {it: "carried, not vital", other: holy, say: ["{who} lays {it} before {other}. It feels like the right thing to have done, which is all that you get."], do: [{move: it, place: against}], free: true}
        - {it: carried, other: any, refuse: ["{other} {other_has} no use for {it}, and no hands."]}
        - {it: any, other: none, refuse: ["Say who should have {it}."]}
        - {it: any, refuse: ["You would have to be carrying {it}."]}

    wear:
      words: [wear, put on, put * on, don, try on, try * on, dress in, dress up in, disguise myself with, disguise myself in,
              disguise ourselves with, slip on, strap on, strap * on, buckle on, stick on, stick * on, wrap myself in, wrap up in,
              dress, clothe]
      help: Put on something that fits. Those who live here may take you for one of their own.
      rules:
        - {it: "member, not dead", other: portable, place: in, instead: {act: wear, target: other, who: it}}
        - {it: "carried, gear, armour|weapon|shield", instead: {verb: equip}}
        - {it: "loose, not portable|member", other: portable, instead: {act: put, target: other, using: it, place: "on"}}
        - {it: "loose, not portable|member", with: "portable, named", instead: {act: put, target: tool, using: it, place: "on"}}
        - {it: worn, refuse: ["Somebody is wearing {it} already."]}
        - {it: "wearable, portable, several, not footwear|spectacles|clue|loot", other: any|none, promise: 2, say: ["There are enough of {it} to go round, and you all put one on. In a bad light, you might belong here."], do: [uncover, carry, {become: worn}, {condition: disguised, who: standing}]}
        - it: "wearable, portable"
          promise: 2
          say: ["{who} puts on {it}. In a bad light, {who} might belong here."]
          do: [uncover, carry, {become: worn}, {condition: disguised}]
        - {it: "soft, broad, portable", say: ["{who} swings {it} round like a cloak, and looks like somebody wearing {it}."], do: [uncover, carry, {become: worn}]}
        - {it: "hollow, portable, metal|wood, not water|oil|drink", say: ["{who} jams {it} on for a helmet, and tilts {them} back to see."], do: [uncover, carry, {become: worn}]}
        - {it: "soft|cord|bones|trinket|bauble|broad|hollow, portable, not food|water|oil|drink|loot", say: ["{who} ties {it} on, where {they} will be seen."], do: [uncover, carry, {become: worn}]}
        - {it: any, refuse: ["{it} would not fit any part of anyone."]}
