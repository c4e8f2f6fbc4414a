# Acts of fire, water and force. moving.yaml explains the keys.

things:
  states:
    tripping:
      says: strung across the way
      entered:
        - {it: any, do: [{occupants: [{hamper: prone, save: breath}]}]}

  acts:
    burn:
      words: [burn, light, ignite, kindle, torch, set fire to, set * on fire, set * alight, set * ablaze, set light to, set alight,
              burn down, burn * down, burn away, burn through, melt, scorch, relight, singe, char,
              incinerate, cremate, thaw,
              sear, cauterise, fire up, spark, set * burning, burn off, burn * off, burn out, smoke out, smoke * out,
              hold flame to]
      help: Set fire to something. Fire lasts, lights, smokes and spreads.
      playthings: [kindle]
      rules:
        - {it: "firebrand, carried", other: any|none, instead: {verb: light_torch, target: none}}
        - {it: "lamp, carried, gear", other: any|none, instead: {verb: light_lantern, target: none}}
        - {it: "not flame", other: flame, instead: {act: burn, tool: other}}
        - {it: vital, refuse: ["Not {it}. You came a long way for {them}."]}
        - {it: burning|lit, refuse: ["{it} {is} alight already."]}
        - {it: "vermin, not part|plaything", with: flame, say: ["{who} sweeps {tool} through {it}, and {they} crackle{s} and curl{s}."], do: [uncover, {become: scorched}, {become: scattered}], contact: afar}
        - {it: member|foe|alive, refuse: ["{it} won't stand still for that."]}
        - {it: "long, portable, flammable, loose, not clue", with: flame, say: ["{who} splits the end of {it}, and chars it. That will do for a torch."], do: [use_up, {conjure: torch, amount: 1}]}
        - {it: lamp, other: any|none, with: flame, say: ["{who} holds {tool} to {it}."], do: [{expose: fire}], contact: none, promise: 3}
        - {it: oiled, with: flame, say: ["{who} touches {tool} to the oil, and steps back smartly."], do: [{expose: fire}], contact: afar, promise: 8}
        - {it: "oil, not portable|part|plaything", with: flame, say: ["{who} touches {tool} to {it}, and jumps back. Flame races across {them}."], do: [{become: burning}], contact: afar}
        - {it: "oil, portable", with: flame, say: ["{who} stands {it} on the floor, and lights the neck."], do: [{expose: fire}], contact: afar}
        - {it: "chest, flammable", with: flame, say: ["{who} builds a fire against {it}. Whatever in it will burn is going to."], do: [{expose: fire}], contact: none}
        - {it: "door, flammable", with: flame, say: ["{who} heaps rubbish against {it}, and lights it. It will be some turns burning through."], do: [{expose: fire}], contact: none}
        - {it: ice, other: "watertight, not water|oil|drink", with: flame, say: ["{who} holds {tool} to {it}, and catches the drip in {other}."], do: [{expose: fire}, {expose: water, thing: other}]}
        - {it: meltable, other: carried, with: flame, instead: {act: burn, tool: tool}}
        - {it: flammable|meltable|wet, with: flame, say: ["{who} holds {tool} to {it}."], do: [{expose: fire}], contact: afar}
        - {it: flammable|meltable|oil|lamp, refuse: ["You would need a flame for that."]}
        - {it: burnt, refuse: ["{it} {has} done all the burning that {they} can."]}
        - {it: water|air, refuse: ["{it} won't burn."]}
        - {it: "stain, not scorched|part|plaything|trap|carried", with: flame, say: ["{who} holds {tool} to {it}. {they} bubble{s} and smoke{s}, and char{s} black."], do: [{become: scorched}], contact: afar}
        - {it: "not airy|deep|scorched|loot|part|plaything|trap|carried", with: flame, say: ["{who} holds {tool} to {it}. {it} only blacken{s}, and would need oil to burn."], do: [{become: scorched}], contact: afar}
        - {it: any, refuse: ["{it} {is} {material}, and won't burn unless you oil {them} first."]}

    douse:
      words: [douse, extinguish, put out, put * out, snuff, smother, quench, stamp out, stamp * out, beat out, blow out, blow * out]
      help: Put out a fire.
      playthings: [smash]
      rules:
        - {it: "flame, carried", instead: {verb: put_out, target: none}}
        - {it: any, with: "oil, named", instead: {act: pour, target: tool, using: it, place: "on"}}
        - {it: lit, say: ["{who} pinches out {it}."], do: [{shed: lit}], free: true}
        - {it: burning, with: water, instead: {act: pour, target: tool, using: it, place: "on"}, promise: 7}
        - {it: burning, with: "portable, soft|broad|powder", say: ["{who} beats out the flames with {tool}."], do: [{shed: burning}, {expose: smoke, thing: air}], contact: afar}
        - it: burning
          check: dex
          risk: "{who} will be burnt"
          say: ["{who} stamps out the flames."]
          do: [{shed: burning}]
          failed: ["The fire climbs {who}'s leg instead."]
          fails: [{damage: 1d2, fire: true}]
          contact: afar
        - {it: "flame, loose, not part|plaything", say: ["{who} smothers {it}."], do: [{become: snuffed}], contact: afar}
        - {it: any, with: "water, named", instead: {act: pour, target: tool, using: it, place: "on"}}
        - {it: "lamp, loose, not snuffed|part|plaything", say: ["{who} pinches out whatever spark is in {it}."], do: [{become: snuffed}], free: true}
        - {it: any, refuse: ["{it} {is} not alight."]}

    pour:
      from_pack: true
      words: [pour, spill, splash, sprinkle, dump, drizzle, trickle, pour out, pour * out,
              slosh, squirt,
              drip, dribble, decant, spray, spatter, flood, sluice, shake * out over, ladle,
              siphon]
      help: Pour water or oil on, into or under something, or strew what is loose.
      rules:
        - {it: any, other: member, place: behind, instead: {act: pour}}
        - {it: "soft, portable, not water|oil|drink|powder|hollow", other: "not member|oil|water|drink", place: in|on, instead: {act: clean, target: other}}
        - {it: "not oil|water|drink|powder|hollow|member", other: "oil|water|drink", place: in, instead: {act: soak, using: other}}
        - {it: "powder", other: "member, not dead", say: ["{who} blacks every face with {it}. Your own mothers would pass you by."], do: [{condition: disguised}], contact: none}
        - {it: "drink, usable", other: member, instead: {verb: use, target: other, using: it}}
        - {it: "water, not usable", other: down, say: ["{other} splutters, and does not wake. It is binding that {other} needs."], contact: none}
        - {it: "water, not usable", other: "member, not dead", say: ["{who} dashes some of {it} over {other}, who gasps, and breathes the easier."], do: [{cure: choking, who: standing}], free: true, contact: none}
        - {it: "water|oil", other: member, refuse: ["{other} would rather you didn't."]}
        - it: oil
          other: "door, shut"
          place: under|through|against|at
          say: ["{who} pours {it} along the foot of {other}, and the oil slides away beneath."]
          do: [{expose: oil, thing: other}, {expose: oil, thing: beyond}, use_up]
        - {it: "oil, not portable", other: "not member|foe|airy|water|loot", say: ["{who} gets {other} well soaked from {it}."], do: [{expose: oil, thing: other}]}
        - {it: "oil, not portable|heavy", refuse: ["You would be bailing {it} until spring. You could fill a flask from {them}."]}
        - {it: oil, other: "way, not shut", say: ["{who} sloshes {it} out through {other}."], do: [{expose: oil, thing: beyond}, use_up]}
        - {it: oil, other: "lamp, carried", instead: {verb: light_lantern, target: none}}
        - {it: oil, other: any, say: ["{who} empties {it} {place} {other}."], do: [{expose: oil, thing: other}, use_up]}
        - {it: oil, say: ["{who} empties {it} over the floor."], do: [{expose: oil, thing: floor}, use_up]}
        - {it: "water, skin, gear", other: "floor|clue, not burning|oiled|mural|writing|powder|growth|rug|fitting|lamp|vermin", instead: {verb: search, target: none, using: water}}
        - {it: "water, skin, gear", other: "loose|wall|way, not hot|lit|watertight|water|part|plaything|airy|deep", say: ["{who} pours a good splash from {it} {place} {other}, and leaves {other} dripping."], do: [{expose: water, thing: other}]}
        - {it: "water, endless", other: any, say: ["{who} scoops water from {it} {place} {other}."], do: [{expose: water, thing: other}]}
        - {it: "water, endless", refuse: ["You would be bailing {it} until spring."]}
        - {it: "water|drink, portable", other: any, say: ["{who} empties {it} {place} {other}."], do: [{expose: water, thing: other}, {shed: full}, {become: empty}]}
        - {it: "water|drink, portable", say: ["{who} empties {it} over the floor."], do: [{expose: water, thing: floor}, uncover, {shed: full}, {become: empty}]}
        - {it: "water, heavy", other: any|none, instead: {act: topple}}
        - {it: powder, other: burning, instead: {act: douse, target: other, tool: it}}
        - {it: "sharp|wedge, portable, not long|weapon", other: floor|way|none, say: ["{who} scatters {it} where feet will come."], do: [{become: strewn, thing: floor}, use_up]}
        - {it: powder, other: air|none, instead: {verb: search, target: none, using: draught}}
        - {it: "drink, loose", other: any, say: ["{who} tips {it} {place} {other}."], do: [{expose: water, thing: other}, use_up]}
        - {it: "powder|earth, not vital", other: "not member|foe|loot|airy|water|deep|trap", say: ["{who} strews some of {it} {place} {other}, and watches where it settles."], do: [{uncover: other}, {become: coated, thing: other, of: it}], contact: none}
        - {it: powder, other: any, say: ["{who} scatters a little of {it} {place} {other}, and watches where it settles."], do: [{uncover: other}], contact: none}
        - {it: "dirt|wax|marker|liquid|glowing, not oil|water|drink", other: any, instead: {act: smear, using: other}}
        - {it: "water, not portable|part|plaything", other: "not member|foe", say: ["{who} scoops some of {it} {place} {other}."], do: [{expose: water, thing: other}]}
        - {it: empty, refuse: ["{it} {is} empty."]}
        - {it: "hollow, portable, clue", instead: {act: topple}}
        - {it: "hollow, loose, not emptied|chest|plaything|part|water|clue", other: any|none, instead: {act: empty}}
        - {it: hollow, instead: {act: search}}
        - {it: portable, other: any, instead: {act: put, using: other}}
        - {it: "portable|earth, loose, not part|plaything|vital", say: ["{who} spills {it} across the floor."], do: [uncover, {become: scattered}]}
        - {it: any, refuse: ["{it} {is} {material}, and won't pour."]}

    soak:
      words: [soak, wet, dampen, drench, dip, dunk, wash, rinse, water,
              moisten, sponge, steep, souse, immerse, plunge]
      help: Wet something, so that it won't burn.
      rules:
        - {it: none, with: water, say: ["{who} splashes some water about, and looks no better."], contact: none}
        - {it: none, refuse: ["You have no water to wash in."]}
        - {it: any, with: "oil, named", instead: {act: oil, tool: tool}}
        - {it: any, other: oil, instead: {act: oil, tool: other}}
        - {it: "not member", other: "stain|wax|marker|earth|powder|glowing, not water|drink", place: in, instead: {act: smear, target: other, using: it, place: "on"}}
        - {it: any, other: "hollow, not water|drink|oil", refuse: ["{other} {other_is} dry. You could pour something in."]}
        - {it: "portable", other: "drink", say: ["{who} dips {it} in {other}."], do: [{expose: water}], free: true}
        - {it: "portable, soft", other: none, with: "water, carried, not magic", say: ["{who} wets {it} from {tool}."], do: [{expose: water}, carry], free: true}
        - {it: member, other: "water, not endless|roomy", say: ["{it} splashes about in {other}, and looks no better."], contact: none}
        - {it: member, other: water, instead: {act: swim, target: other, who: it}}
        - {it: member, with: water, say: ["{it} splashes some water about, and looks no better."], contact: none}
        - {it: "long, carried", other: water, say: ["{who} sounds {other} with {it}."], do: [{uncover: other}, {expose: water}]}
        - {it: portable, other: water, say: ["{who} holds {it} under in {other}."], do: [{expose: water}], free: true}
        - {it: "not water|airy", with: "water, endless", say: ["{who} sluices {it} down from {tool}."], do: [{expose: water}]}
        - {it: "not water|airy", with: water, instead: {act: pour, target: tool, using: it, place: "on"}}
        - {it: any, refuse: ["You have no water that would do {it} any good."]}

    oil:
      words: [oil, grease, coat, lubricate, anoint]
      help: Oil something, so that it will burn.
      rules:
        - {it: any, with: "dirt|wax|marker|food|growth|glowing|vermin, named", instead: {act: smear, target: tool, using: it, place: "on"}}
        - {it: any, with: oil, instead: {act: pour, target: tool, using: it, place: "on"}}
        - {it: any, refuse: ["You have no oil to put on {it}."]}

    fill:
      from_pack: true
      words: [fill, refill, fill up, fill * up, top up]
      help: Fill something with water.
      rules:
        - {it: "lamp, carried, gear", other: any|none, instead: {verb: light_lantern, target: none}}
        - {it: "hollow, portable, not water|oil|drink", with: "dirt|growth|vermin|ice|wax, named", instead: {act: bottle, target: tool, tool: it}}
        - {it: "not portable|water", with: "not water|drink|oil, named", instead: {act: plug, tool: tool}}
        - {it: "not portable|watertight|water", with: "water|oil, named", instead: {act: pour, target: tool, using: it, place: in}}
        - {it: "lamp, loose, not lit|part|plaything", other: none, with: "oil, portable", say: ["{who} fills {it} from {tool}."], do: [{become: sampled, of: tool}, {use_up: tool}]}
        - {it: "hole|channel|pipe|niche|marks, not part|trap", other: none, with: none, instead: {act: plug}}
        - {it: "hollow, portable", other: "oil, not portable", instead: {act: bottle, target: other}}
        - {it: "hollow, portable", with: "oil, not portable, named", instead: {act: bottle, target: tool}}
        - {it: "soft, portable, not watertight|sack|broad", with: "rock|dirt|straw|coin, named, not vital", say: ["{who} packs {it} with {tool}, and knots the end."], do: [{become: stuffed, of: tool}, carry]}
        - {it: "water|oil|drink", other: any|none, refuse: ["{it} {is} full already."]}
        - {it: "not watertight, hollow", refuse: ["{it} would not hold water for a moment."]}
        - {it: "not watertight", refuse: ["{it} {has} no inside to fill."]}
        - {it: any, other: water, instead: {act: fill, tool: other}}
        - {it: any, other: any, refuse: ["There is no water in {other}."]}
        - {it: any, with: "water, endless|heavy", say: ["{who} fills {it} from {tool}."], do: [{shed: empty}, {become: full}], free: true}
        - {it: any, with: water|oil, instead: {act: pour, target: tool, using: it, place: in}}
        - {it: any, refuse: ["There is no water here to fill {it} with."]}

    break:
      words: [break, smash, shatter, destroy, wreck, crack, snap, bash, demolish, break open, break * open, smash * open,
              break up, break * up, break apart, attack,
              splinter, sabotage, ruin,
              burst, pop,
              cave in, stave in, kick apart, kick * apart, pull apart, pull * apart,
              kick in, kick * in, smash in, smash * in]
      help: Break something, for what is inside, for the pieces, or for the noise.
      playthings: [smash]
      rules:
        - {it: foe, instead: {verb: attack}}
        - {it: "door, shut", other: any|none, instead: {verb: open, step: kick}}
        - {it: "chest, shut", other: any|none, instead: {verb: open, step: hack}}
        - {it: vital, refuse: ["Not {it}. You came a long way for {them}."]}
        - {it: "vermin, not crushed|part|plaything", other: any|none, say: ["{who} squashes {it} flat."], do: [uncover, {become: crushed}]}
        - {it: member|alive, refuse: ["{it} {has} done nothing to deserve it."]}
        - {it: "clue, floor", instead: {act: press}}
        - {it: broken|burnt|torn|melted, refuse: ["There is nothing left of {it} to break."]}
        - {it: "fragile, hinted", other: any|none, promise: 8, say: ["{who} brings a boot down on {it}."], do: [{expose: force}, noise]}
        - {it: fragile, other: any|none, say: ["{who} gives {it} one good blow."], do: [{expose: force}, noise]}
        - {it: "food, portable, not loot", other: any|none, say: ["{who} breaks {it} open. The smell will carry."], do: [uncover, {become: bait}]}
        - {it: soft|cord, instead: {act: cut, tool: tool}}
        - it: "wood, not wall|floor|ceiling|way"
          other: any|none
          check: str
          risk: there will be only the noise
          say: ["{it} come{s} apart, and leave{s} a good stout length of wood."]
          do: [uncover, {become: broken}, {leave: stave}, noise]
          failed: ["{it} {is} better made than {they} look{s}, and the whole level hears about it."]
          fails: [noise]
        - it: "stone|metal, portable|heavy|clue|trap"
          with: "hard, portable"
          check: str
          harder: 4
          risk: there will be only the noise
          say: ["At the third swing of {tool}, {it} crack{s} across."]
          do: [uncover, {become: broken}, noise]
          failed: ["{tool} bounces off {it}, and the din goes on and on."]
          fails: [noise]
        - {it: "powder|earth|tracks|stain, loose, not part|plaything|trap", other: any|none, say: ["{who} kicks {it} to pieces, and scuffs the pieces about."], do: [uncover, {become: scattered}]}
        - {it: airy|water|deep|powder, refuse: ["There is nothing of {it} to break."]}
        - {it: "mural|writing|marks, loose, not defaced|part|plaything|trap", other: any|none, instead: {act: deface, tool: tool}}
        - it: "stone|metal|unknown|bone|hard, loose, not cracked|part|plaything|trap"
          other: any|none
          with: "hard, portable"
          check: str
          risk: there will be only the noise
          say: ["{who} swings {tool}, and a crack runs across {it}. A lump drops out."]
          do: [uncover, {become: cracked}, {piece: it, used: true}, noise]
          failed: ["{tool} bounces off {it}, and the din goes on and on."]
          fails: [noise]
        - {it: "dead, not member|crushed", other: any|none, with: "hard, portable", say: ["{who} makes sure of {it} with {tool}. Nothing is getting up from that."], do: [{become: crushed}]}
        - {it: any, refuse: ["{it} {is} too solid for that. You would break before {they} did."]}

    cut:
      words: [cut, slash, slice, slit, tear, rip, chop, hack, saw, sever, snip, carve, shred, cut open, cut * open,
              rip * open, tear up, tear * up, cut off, cut * off, cut through,
              hack at, rip * apart, trim, gut, butcher, dissect, whittle, slit open, hew, split,
              lop, lop off, shear, clip, prune, fillet, slice off, slice * off,
              chop up, chop * up, saw through, hack through, tear off, tear * off, rip off,
              rip * off, shave]
      help: Cut or tear something soft, for what is inside or for rags.
      playthings: [sever]
      rules:
        - {it: foe, instead: {verb: attack}}
        - {it: "trap, armed", instead: {verb: disarm, using: cut}}
        - {it: "door|chest, shut", other: any|none, instead: {verb: open, step: hack}}
        - {it: oddment, other: any|none, instead: {act: take}}
        - {it: "portable, not carried|loot", other: "not portable", place: from, instead: {act: take}}
        - {it: "portable, not carried|loot", other: cord, place: from, instead: {act: cut_free, tool: tool}}
        - {it: "fastened, soft, not clue|part", other: any, place: from, instead: {act: pull}}
        - {it: "portable", other: oddment, place: from, instead: {act: take, target: other}}
        - {it: "marks|inscription|mural", other: any|none, instead: {act: mark, tool: tool}}
        - {it: "vermin, not part|plaything", other: any|none, instead: {act: break}}
        - {it: vital|member|alive, refuse: ["Not {it}."]}
        - {it: torn|burnt|melted, refuse: ["There is nothing left of {it} to cut."]}
        - {it: "dead, loose, not chipped", other: dead|none, with: "sharp, carried", instead: {act: take_some, tool: tool}}
        - {it: dead, refuse: ["{it} {has} been through enough. You could search {them}."]}
        - {it: gristle, other: any|none, with: sharp, say: ["{who} carves out a slab of fat with {tool}. A long way off, something groans."], do: [{leave: blubber}, noise]}
        - {it: "cord, not portable, not clue", other: any|none, with: sharp, say: ["{who} saws through {it} with {tool}, and coils what comes down."], do: [uncover, {become: torn}, {leave: rope}]}
        - {it: "cord, portable, not clue", other: any|none, with: sharp, say: ["{who} cuts a length from {it} with {tool}."], do: [{leave: string}]}
        - {it: "instrument, wood|leather, not severed|part|plaything|loot", other: any|none, with: sharp, say: ["{who} draws {tool} across {it}. There is one last note, and {they} will never sound again."], do: [uncover, {become: severed}]}
        - {it: "soft, hinted", with: sharp, promise: 8, say: ["{who} runs {tool} along the odd seam of {it}."], do: [uncover, {become: torn}]}
        - {it: "cord|web, not portable|severed", other: any|none, with: sharp, say: ["{who} cuts through {it} with {tool}, and the ends fall slack."], do: [uncover, {become: severed}]}
        - {it: severed, other: any|none, refuse: ["{it} {is} cut through already."]}
        - {it: "soft, cloth", other: any|none, with: "sharp, named", say: ["{who} slits {it} into strips with {tool}."], do: [uncover, {become: torn}, {leave: rags}]}
        - {it: "soft, cloth", other: any|none, say: ["{who} rips {it} into strips."], do: [uncover, {become: torn}, {leave: rags}]}
        - {it: "soft, paper|plant", other: any|none, say: ["{who} tears {it} to bits."], do: [uncover, {become: torn}]}
        - {it: soft|cord|food|wax, other: any|none, with: sharp, say: ["{who} cuts through {it} with {tool}."], do: [uncover, {become: torn}]}
        - {it: "cord, not severed", other: any|none, with: "metal, named", say: ["{who} worries at {it} with {tool}, until {they} part{s}."], do: [uncover, {become: severed}]}
        - {it: soft|cord|food|wax, refuse: ["You would need a blade for {it}."]}
        - {it: "wood, not wall|floor|ceiling|way|chest|clue|part|plaything|carried|broken", other: any|none, with: "sharp, carried, metal", say: ["{who} hews at {it} with {tool}, until a good stout length comes away."], do: [uncover, {become: broken}, {leave: stave}, noise]}
        - {it: "bone, heavy, not chipped|part|plaything", other: any|none, with: sharp, instead: {act: take_some, tool: tool}}
        - {it: wood|fragile, instead: {act: break, tool: tool}}
        - {it: "dirt|flesh|leather|unknown|bone, loose, not gashed|part|plaything|trap", other: any|none, with: sharp, say: ["{who} cuts deep into {it} with {tool}."], do: [uncover, {become: gashed}]}
        - {it: "stone|metal, not gashed|member|loot|part|plaything|trap", other: any|none, with: "sharp, metal", say: ["{who} gets no further than a notch in {it}, and {tool} is none the better for it."], do: [{become: gashed}]}
        - {it: airy|water|deep, refuse: ["A blade would go through {it}, and leave no mark."]}
        - {it: any, refuse: ["{it} would only blunt the blade."]}

    pry:
      words: [pry, prise, lever, force, jemmy, pry open, pry * open, prise * open, pry off, pry * off, pry out, pry * out,
              pry * loose, chisel, widen, enlarge, jimmy, work * loose, gouge, dislodge,
              winkle, winkle out, wrench off, wrench * off, wrench * loose, prize, crowbar, lever * off, lever * out,
              rip out, rip * out, tear out, tear * out, unhinge, uproot, tear page out of, tear page from, rip page out of]
      help: Lever something loose.
      playthings: [rob, pull]
      rules:
        - {it: "book, portable, not vital|usable", other: any|none, say: ["{who} tears a leaf out of {it}."], do: [uncover, {leave: paper}]}
        - {it: "door|chest, shut", other: any|none, instead: {verb: open, step: pry}}
        - {it: "fastened, clue, not trap|soft|bent", other: any|none, with: "lever|sharp", say: ["{who} gets {tool} behind {it}, and levers {them} half out of the wall."], do: [uncover, {become: bent}]}
        - {it: "portable, clue, not trap", other: any|none, say: ["{who} works {it} loose, and keeps {them}."], do: [uncover, carry]}
        - {it: "hole|channel|niche, loose, not trap|part|widened", other: any|none, with: "lever|wedge|sharp", say: ["{who} works at {it} with {tool}, and breaks the edges back a finger's breadth."], do: [uncover, {become: widened}]}
        - {it: "mural|writing|marks, clue, not trap|portable", other: any|none, with: "lever|wedge|sharp", instead: {act: deface, tool: tool}}
        - {it: clue|trap, other: any|none, instead: {act: lift, tool: tool}}
        - {it: "fastened, soft|cord, not part|plaything", other: any|none, say: ["{who} tears {it} loose, and bundles {them} up."], do: &off [uncover, {become: loosed}, carry]}
        - {it: "fastened, not part|plaything", other: any|none, with: "lever|sharp", say: ["{who} works {tool} behind {it}, and levers {them} off in one piece."], do: *off}
        - {it: "tile, not raised|part|plaything", other: any|none, instead: {act: lift, tool: tool}}
        - {it: "tree|post, not felled|part|plaything", other: none, with: none, instead: {act: topple}}
        - {it: "hollow, heavy|roomy, not opened|wedged|part|plaything|chest", with: "lever|sharp", say: ["{who} gets {tool} into {it}, and levers {them} open."], do: [uncover, {become: opened}]}
        - {it: "portable, not carried", other: any|none, instead: {act: take}}
        - {it: heavy, with: lever|long, say: ["{who} gets {tool} under {it}, and {they} move{s} as meekly as a lamb."], do: [uncover, {move: it, to: floor}]}
        - {it: "uncovered", refuse: ["You have had all that you will get out of {it}."]}
        - {it: "wood, not floor|way", other: any|none, with: lever|sharp, say: ["With {tool}, {who} wrenches a length of wood from {it}."], do: [uncover, {leave: stave}]}
        - {it: "stone, not way", other: any|none, with: lever|wedge, say: ["With {tool}, {who} works a lump of stone out of {it}."], do: [uncover, {leave: rock}]}
        - {it: wood|stone|heavy, refuse: ["You would need a crowbar, or something like one."]}
        - {it: "loose, not airy|deep|liquid|part|plaything|chipped", other: any|none, instead: {act: take_some, tool: tool}}
        - {it: any, refuse: ["{it} give{s} you nothing to get a purchase on."]}

    dig:
      words: [dig, dig in, dig up, dig * up, dig through, dig into, excavate, sift, sift through, rake, shovel, tunnel, mine,
              burrow, scoop out, scoop * out, dig out, dig * out, unearth, exhume, trowel, hoe, pan, sieve, delve]
      help: Dig through whatever is loose.
      rules:
        - {it: "portable", other: "earth|powder", place: in|under, say: ["{who} scrapes a hole in {other}, and buries {it}."], do: [{uncover: other}, move]}
        - {it: "portable|earth|powder, not part", other: "hollow|hot|deep, not part", place: in|on|down, instead: {act: put, using: other}}
        - {it: "clue|trap|marks|stain|channel|hole|tile, not earth|powder", other: any|none, instead: {act: scrape, tool: tool}}
        - {it: dug, refuse: ["You have been through {it} once."]}
        - {it: "earth|powder, hinted", promise: 9, say: ["{who} digs where {it} {is} loosest."], do: [uncover, {become: dug}]}
        - {it: earth|powder, other: any|none, say: ["{who} turns {it} over to the depth of an arm."], do: [uncover, {become: dug}]}
        - {it: "hollow, loose, not part|plaything", other: any|none, instead: {act: search}}
        - {it: "stone|wood|clue, not floor|wall", other: any|none, with: "lever|wedge|sharp", instead: {act: pry}}
        - {it: dead, refuse: ["The floor is solid rock. You could bury {it} under stones, or burn {them}."]}
        - {it: "floor, not clue|raised", instead: {act: pull_up, tool: tool}}
        - {it: none|floor|wall, refuse: ["It is solid rock. A hidden way would show sooner if you searched the walls."]}
        - {it: "buried|cairned", other: any|none, say: ["{who} digs {it} out again."], do: [{shed: buried}, {shed: cairned}, {move: it, to: floor}]}
        - {it: "portable, not carried", other: any, instead: {act: take}}
        - {it: "soft|hollow|portable|ice, loose", instead: {act: search, tool: tool}}
        - {it: any, refuse: ["{it} {is} {material}, and can't be dug."]}
