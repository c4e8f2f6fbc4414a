# Acts that treat a thing: heat, crush, blacken, stop, free or stack it. moving.yaml explains the keys.

things:
  states:
    cooked: {says: cooked through}
    heated: {says: too hot to hold, gives: [hot, flame], lasts: 2, ends: [{it: any, say: ["{it} {has} cooled."]}]}
    crumpled: {says: crumpled into a ball, takes: [broad], group: lie}
    dented: {says: beaten flat, takes: [hollow, watertight, instrument, moving, water, drink]}
    powdered: {says: ground to powder, ruins: true, gives: [powder], takes: [fragile, hollow, watertight, sharp, long, food]}
    snuffed: {says: out and cold, takes: [flame, hot]}
    stopped: {says: stopped, takes: [moving]}
    stacked: {says: stacked up, ruins: true, shows: true, gives: [climbable], group: heap}
    upended: {says: standing on end, ruins: true, gives: [broad], takes: [seat]}
    dismantled:
      says: in pieces
      ruins: true
      takes: [heavy, hollow, climbable, long, instrument, roomy, seat, watertight, water, oil, drink, lamp, moving, broad, fastened]
    taut: {says: drawn tight, group: hold}
    skinned: {says: skinned, ruins: true}

  acts:
    cook:
      words: [cook, roast, toast, boil, heat, heat up, heat * up, grill, fry, bake]
      like: burn
      help: Heat something without burning it. What is cooked or boiled is safe to swallow.
      rules:
        - {it: "water|food", other: "watertight, not water", place: in, instead: {act: cook, target: other}}
        - {it: cooked, other: any|none, refuse: ["{it} {is} as cooked as {they} will get."]}
        - {it: "food|drink|water, not endless|plaything|magic|loot", other: any|none, with: flame, say: ["{who} holds {it} over {tool}, until nothing in {them} could do you harm."], do: [{become: cooked}], contact: none}
        - {it: "metal, not vital|magic|plaything|loot|wielded|chest|way", other: any|none, with: flame, say: ["{who} keeps {tool} to {it}, until spit sizzles on {them}."], do: [{become: heated}], contact: afar}

    crush:
      words: [crush, squash, trample, stomp, stomp on, stamp on, stamp, mash, grind, grind up, grind * up, pulverise, crumble, flatten,
              crumple, crumple up, crumple * up, screw up, screw * up, dent]
      like: break
      help: Crush something flat, or to powder.
      rules:
        - {it: "vital|plaything|loot|chest|way|magic|oil|water|hinted", other: any|none, instead: {act: break, using: other, tool: tool}}
        - {it: "paper|cloth, portable, not crumpled", other: any|none, say: ["{who} crumples {it} into a ball."], do: [{become: crumpled}]}
        - {it: "plant|food|wax, not heavy|crushed", other: any|none, say: ["{who} treads {it} to a pulp."], do: [uncover, {become: crushed}]}
        - {it: "bone|clay|glass|coal|charcoal, portable, not powdered", other: any|none, say: ["{who} grinds {it} to powder under one heel."], do: [uncover, {become: powdered}]}
        - {it: "metal, hollow|instrument, portable|fastened, not dented", other: any|none, with: "hard, portable", say: ["{who} beats {it} flat with {tool}."], do: [uncover, {become: dented}, noise]}
        - {it: "powder|earth|tracks", instead: {act: smooth}}

    blacken:
      words: [blacken, black, dull, dirty, muddy, camouflage]
      like: cover
      help: Take the shine off something with soot or dirt.
      rules:
        - {it: any, with: "dirt|marker|growth, named", instead: {act: smear, target: tool, using: it, place: "on"}}
        - {it: "not dirt", with: none, instead: {act: smear, target: dust, using: it, place: "on"}}

    stop:
      words: [stop, still, halt, silence, turn off, turn * off, shut off, shut * off]
      like: turn
      help: Stop something that moves, runs or sounds.
      rules:
        - {it: "lit|burning|flame", instead: {act: douse, tool: tool}}
        - {it: wound, say: ["{who} lays a finger on {it}, and {they} stop{s}."], do: [{shed: wound}]}
        - {it: any, with: "wedge|long|lever, named", instead: {act: wedge, tool: tool}}
        - {it: "moving|portable|heavy|cord, loose, not plaything|clue|instrument|stone", say: ["{who} takes hold of {it}, and brings {them} to a dead stop."], do: [uncover, {become: stopped}]}
        - {it: instrument, instead: {act: wrap, tool: tool}}
        - {it: "pipe|hole|water|channel, not plaything", instead: {act: plug, tool: tool}}
        - {it: "not plaything|way", refuse: ["Nothing that you can reach of {it} is running."]}

    cut_free:
      words: [cut * free, cut free, cut * loose, cut loose, cut down, cut * down, chop down, chop * down, hack down,
              cut * out of frame, cut * from frame, slash * out of frame]
      like: cut
      help: Cut whatever holds something, and have it whole.
      rules:
        - {it: "vermin, not part|plaything|thinned", other: any|none, say: ["{who} frees {it}, and {they} make{s} off into the dark."], do: [{become: thinned}]}
        - {it: "vermin, not part|plaything", other: any|none, refuse: ["Nothing holds {it} now."]}
        - {it: "portable, loose, not clue|cord|plaything", other: any|none, with: sharp, say: ["{who} cuts {it} free with {tool}, and keeps {them}."], do: [uncover, carry]}
        - {it: "tree|post, wood, not felled|plaything", other: any|none, with: "sharp, metal", say: ["{who} hews at {it} with {tool}, until {they} come{s} down full length."], do: [uncover, {become: felled}, {move: it, to: floor}, noise]}
        - {it: "heavy, loose, not stone|moved|plaything|chest|seat|table", other: any|none, with: sharp, say: ["{who} cuts what holds {it}, and {they} drop{s} with a thud."], do: [uncover, {move: it, to: floor}, noise]}

    stack:
      words: [stack, stack up, stack * up, pile, pile up, pile * up, heap, heap up, heap * up]
      like: put
      help: Pile things up, to stand on or to be out of the way.
      rules:
        - {it: "portable|heavy|earth, loose, not stacked|chest|plaything|clue", other: none, say: ["You pile {it} up as high as {they} will go."], do: [uncover, {become: stacked}]}

    skin:
      words: [skin, flay]
      like: cut
      help: Take the hide off a dead beast. It can be worn.
      rules:
        - {it: "dead, flesh, loose, not skinned|burnt", with: sharp, say: ["It is a long, wet job with {tool}, but {who} gets the hide off {it} in one piece."], do: [{piece: it, kind_of: pelt}, {become: skinned}]}

    milk:
      words: [milk, extract venom from, get venom from, bleed, drain blood from, collect blood from]
      like: take_some
      help: Draw something off a dead creature, to smear on or to carry.
      rules:
        - {it: "dead|vermin, loose, not chipped|burnt|bone", other: any|none, say: ["{who} presses what will come from {it} into a twist of rag."], do: [{piece: it, kind_of: ichor}, {become: chipped}]}

    notch:
      words: [notch, score, nick at, carve notch in, cut notch in]
      like: cut
      help: Cut a notch in something.
      rules:
        - {it: "wood|stone|bone, not gashed|plaything|loot|chest", with: sharp, say: ["{who} cuts a deep notch in {it} with {tool}."], do: [{become: gashed}]}

    stand_on_end:
      words: [stand * on end, stand * upright, stand * on its end, tip * on end]
      like: mend
      help: Stand something on its end, as a screen.
      rules:
        - {it: "heavy|portable, loose, not toppled|upended|chest|plaything", other: any|none, say: ["You walk {it} up onto one end."], do: [uncover, {become: upended}]}

    spit:
      words: [spit on, spit into, piss on, piss in, urinate on, urinate in, pee on]
      like: hinder
      help: Wet something, with no respect at all.
      rules:
        - {it: "not member|water|airy|deep|plaything", say: ["{who} lets fly, and {it} get{s} the worst of it."], do: [{become: wet}], free: true, contact: none}
        - {it: any, say: ["{who} lets fly at {it}, and feels better."], contact: none}

    blow:
      words: [blow on, blow at, blow across, puff at, breathe on]
      like: play
      help: Blow the dust off something.
      rules:
        - {it: "instrument|powder|lit|oddment|plaything", other: any|none, instead: {act: play, using: other}}
        - {it: "hearth|brazier|burnt|charcoal|coal, not hot", say: ["{who} blows until the ash flies, and raises no spark. {it} would need a flame."]}
        - {it: "shiny|glass|ice|meltable", say: ["{it} mist{s} over, and slowly clear{s}. Nothing has been written there with a finger."], contact: none}
        - {it: "airy, loose", say: ["{it} swirl{s}, and settle{s} as before."], contact: none}
        - {it: "loose, not hot|water|deep|alive", say: ["{who} blows the dust off {it}. {closer}"], do: [{become: wiped}], free: true, contact: none}

    tighten:
      words: [tighten, pull * taut, pull * tight, draw * tight, cinch, tune]
      like: turn
      help: Take up the slack in something.
      rules:
        - {it: "cord|moving|fastened|instrument, not clue|plaything|loot", say: ["{who} takes up every bit of slack in {it}."], do: [{become: taut}]}

    dismantle:
      words: [dismantle, take apart, take * apart, disassemble, strip down]
      like: break
      help: Take something to pieces quietly, and keep a useful one.
      rules:
        - {it: "wood|metal|fastened|bone, loose, not dismantled|broken|chest|plaything|clue|vital|statue|anvil|stone", other: any|none, say: ["{who} works {it} apart, joint by joint, and keeps the best piece."], do: [uncover, piece, {become: dismantled}]}
