# Acts that shift, loosen or work what stands in a room. moving.yaml explains the keys.

things:
  states:
    loosened: {says: working loose, group: hold}
    loosed: {says: pulled loose, gives: [portable], takes: [fastened, climbable, moving], group: hold}
    felled: {says: brought down, ruins: true, gives: [heavy], takes: [fastened, climbable]}
    raised: {says: prised up at one edge, shows: true}
    folded: {says: turned back, shows: true, group: lie}
    spread: {says: spread wide, shows: true, gives: [broad], group: lie}
    rifled: {says: ransacked, shows: true}
    emptied: {says: emptied out, shows: true, takes: [water, oil, drink]}
    face_up: {says: rolled over, shows: true, group: lie}
    askew: {says: knocked askew, shows: true, group: lie}
    holed: {says: poked full of holes, shows: true, group: surface}
    bent: {says: bent out of true, takes: [moving]}
    cracked: {says: cracked across, takes: [watertight, water]}
    widened: {says: chipped wider, shows: true}
    severed: {says: cut through, ruins: true, takes: [climbable, instrument]}
    gashed: {says: deeply notched}
    defaced: {says: hacked past knowing, ruins: true, takes: [writing, holy]}
    worked: {says: moved round to the stop}
    composed: {says: laid out decently, group: lie}
    closed: {says: closed up, group: lid}
    undone: {says: undone}
    knotted: {says: knotted into a rope, gives: [cord], takes: [broad]}
    looped: {says: tied in a fresh knot}
    mended: {says: patched up, group: hold}
    propped: {says: shored up}
    honed: {says: freshly honed}
    wound:
      says: wound up and going
      lasts: 6
      entered:
        - {it: any, do: [{occupants: [{hamper: dazed, save: spell}]}]}
      ends:
        - {it: any, say: ["{it} run{s} down."]}

  acts:
    pull_down:
      words: [pull down, pull * down, tear down, tear * down, rip down, rip * down, bring down, bring * down, haul down, haul * down,
              drag down, drag * down, yank down, yank * down, knock down, knock * down, unpeg]
      like: topple
      help: Bring down what hangs, or what is fixed to a wall.
      rules:
        - {it: "portable, not carried|hot", other: "not portable|floor", place: "on", instead: {act: throw, using: other}}
        - {it: "portable, loose", other: any|none, with: "long|cord, named", say: ["{who} hooks {it} down with {tool}, and gathers {them} up."], do: [uncover, carry], contact: afar}
        - {it: "portable, loose", other: any|none, say: ["{who} pulls {it} down, and gathers {them} up."], do: [uncover, carry]}
        - {it: "fastened|cord, not portable", other: any|none, instead: {act: pull, tool: tool}}

    shake:
      words: [shake, rattle, jiggle, wiggle, wobble, waggle, joggle, jolt, jostle, agitate, rock]
      like: turn
      help: Shake something, to see how sound it is or what falls out.
      rules:
        - {it: "door|chest|instrument|wedged|member|flame|plaything", other: any|none, instead: {act: turn, using: other, tool: tool}}
        - {it: "portable|powder", other: "not member", place: on|over|in, instead: {act: pour, using: other}}
        - {it: dead, instead: {act: topple}}
        - {it: carried, say: ["{who} shakes {it} next to one ear. {closer}"]}
        - {it: "hollow|soft|paper, portable, loose", say: ["{who} shakes {it} out, upside down."], do: [uncover, {become: rifled}]}
        - {it: "portable|heavy, loose", say: ["{who} gives {it} a good shake, and leaves {them} askew."], do: [uncover, {become: askew}]}
        - {it: loosened, say: ["{it} wobble{s} like a milk tooth. One good pull would do it."]}
        - {it: "fastened|post|tree|cord, not portable", say: ["{who} shakes {it}. Dust sifts down, and {they} begin{s} to work loose. One good pull would do it."], do: [uncover, {become: loosened}]}
        - {it: "climbable|wood, loose", say: ["{who} throws some weight against {it}. A little dust comes down, but {they} will bear you."], do: [uncover]}
        - {it: "stone, not clue", say: ["{who} heaves at {it}, and only {who} shakes. {it} {is} sound."]}

    wind:
      words: [wind, wind up, wind * up, rewind, set * going, start up, start * up, crank up, crank * up, start]
      like: turn
      help: Set clockwork going. Whatever comes by may stop to stare at it.
      rules:
        - {it: "cord, portable", other: any, instead: {act: tie, using: other}}
        - {it: "soft, not member", other: "not member", instead: {act: wrap, using: other, place: against}}
        - {it: wound, refuse: ["{it} {is} going already."]}
        - {it: "cord, portable", other: none, instead: {act: take}}
        - {it: "moving|toy|trophy|metal, loose|carried, not clue|wedged|plaything|gear|broken|handle|cart|fitting|cord|sharp|hollow", say: &wound ["{who} finds the key of {it}, and winds. {it} jerk{s} into life, whirring, and will draw the eye of whatever comes by."], do: [uncover, {become: wound}, noise]}
        - {it: "clock, moving, not wedged|plaything", say: *wound, do: [uncover, {become: wound}, noise]}

    bend:
      words: [bend, buckle, straighten, straighten out, straighten * out, bend back, bend * back, bend * apart, unbend, warp]
      like: break
      help: Bend metal, or bend it back. A small piece makes a hook or a wedge.
      rules:
        - {it: "askew|bent|toppled|turned", say: ["{who} sets {it} straight again."], do: [{shed: askew}, {shed: bent}, {shed: toppled}, {shed: turned}]}
        - {it: "metal, portable|cord, not vital|weapon|armour|loot|magic", other: any|none, say: ["{who} bends {it} over one knee."], do: [uncover, {become: bent}]}
        - it: "metal, fastened|heavy, not chest|plaything"
          other: any|none
          check: str
          risk: there will be only the noise
          say: ["{who} strains, and {it} bend{s} with a groan."]
          do: [uncover, {become: bent}, {become: loosened}]
          failed: ["{it} creak{s}, and spring{s} back."]
          fails: [noise]
        - {it: "soft|picture|sign|portable, loose", instead: {act: arrange}}

    unroll:
      words: [unroll, unfold, unfurl, spread out, spread * out, open out, open * out]
      like: open
      help: Spread out something that is rolled or folded.
      rules:
        - {it: "writing, paper", instead: {act: read}}
        - {it: "soft|cord|broad, portable", other: any, instead: {act: put, using: other}}
        - {it: "soft|cord|broad, portable, not loot", say: ["{who} spreads {it} out to {their} full size."], do: [uncover, {become: spread}]}

    empty:
      words: [empty, empty out, empty * out, tip out, tip * out, dump out, dump * out, unload, clear out, clear * out, bail, bail out,
              bail * out, drain]
      like: pour
      from_pack: true
      help: Turn out whatever is in something.
      rules:
        - {it: "water|oil|drink, portable", other: any|none, instead: {act: pour, using: other}}
        - {it: "not hollow", other: "hollow, not carried", place: through|from, instead: {act: empty, target: other}}
        - {it: emptied, other: any|none, refuse: ["{it} {is} empty already."]}
        - {it: "water, endless, not plaything", other: any|none, say: ["You bail at {it}, but the level never drops. All that you raise is silt."], do: [uncover, {become: clouded}]}
        - {it: "water, not endless|plaything", other: floor|none, say: ["{who} bails {it} dry, and the floor is awash."], do: [uncover, {shed: full}, {become: emptied}, {expose: water, thing: floor}]}
        - {it: "hollow|lamp, portable, loose", other: any|none, say: ["{who} upends {it}, and shakes out whatever is in {them}."], do: [uncover, {become: emptied}]}
        - {it: "hollow|shelf|table, loose, not chest|plaything|water|clue", other: any|none, say: ["{who} turns everything out of {it} onto the floor."], do: [uncover, {become: emptied}]}

    prop:
      words: [prop up, prop * up, shore up, shore * up, brace, support, buttress, reinforce, prop]
      like: wedge
      help: Shore something up with a pole or a timber.
      rules:
        - {it: "long|heavy", other: "not way", place: under|against, instead: {act: put, using: other}}
        - {it: propped, refuse: ["{it} {is} shored up already."]}
        - {it: "dead, not member", other: any|none, say: ["{who} sits {it} up, as if on watch."], do: [uncover, {become: arranged}]}
        - {it: "not way|chest|member|carried|loot|airy|water|deep|floor|portable", with: "long, portable, not cord", say: ["{who} stands {tool} under {it}, and kicks the foot of it home."], do: [{move: tool, to: it, place: under}, {become: propped}], contact: none}

    deface:
      words: [deface, vandalise, vandalize, desecrate, defile, mutilate, disfigure, poke out, poke * out]
      like: break
      help: Spoil a picture, a carving or a holy thing.
      rules:
        - {it: defaced, refuse: ["There is nothing left of {it} to spoil."]}
        - {it: "mural|writing|statue|picture|holy|tomb|marks|throne, loose, not plaything|vital", other: any|none, with: "sharp|hard|marker, portable", say: ["{who} goes at {it} with {tool}, until {their} own maker would not know {them}."], do: [uncover, {become: defaced}, noise]}
