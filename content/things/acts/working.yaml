# Acts that work at a thing, or make use of one. moving.yaml explains the keys.
# A puzzle names only the plainer acts, so these hand its parts on to them.

things:
  states:
    turned: {says: turned to face the other way, group: lie}
    erased: {says: scoured past reading, ruins: true, takes: [writing]}
    hafted: {says: lashed to a pole, gives: [long]}
    pointed: {says: cut to a point, gives: [sharp, wedge]}
    scraped: {says: scraped clean, group: finish}
    thinned: {says: one short}
    chipped: {says: missing a piece}
    arranged: {says: set out in a new order, group: lie}
    wiped: {says: wiped clean, group: finish}

  acts:
    scrape:
      words: [scrape, scrape up, scrape * up, scratch at, pick at, chip, chip at, scrape at, scrape out, scrape * out, pick * out, flake, file, rasp, sand,
              scrape off, scrape * off, scrape away]
      help: Scrape at something, to see what is under its surface.
      rules:
        - {it: part, other: any|none, instead: {act: pry, using: other, tool: tool}}
        - {it: oddment, other: any, instead: {act: scrape, target: other, tool: tool}}
        - {it: "door|chest, shut", other: any|none, instead: {act: take_some, tool: tool}}
        - {it: "vermin, not plaything", other: any|none, instead: {act: sweep, tool: tool}}
        - {it: airy|water|deep|member|foe|alive, refuse: ["There is nothing to be scraped off {it}."]}
        - {it: scraped, other: any|none, refuse: ["You have scraped {it} as clean as {they} will come."]}
        - {it: floor|wall|ceiling, instead: {act: search}}
        - {it: "dirt|wax|growth|ice", other: "carried", place: on|in, instead: {act: smear, using: other}}
        - {it: "stain|growth|ice|outcrop|wax, loose, not trap|plaything|chipped|portable", other: any|none, with: "sharp|lever|wedge", say: ["With {tool}, {who} scrapes {it} away, and keeps a little."], do: [uncover, piece, {become: scrubbed}, {become: chipped}]}
        - {it: "clue, not trap", other: any|none, with: "sharp|long|lever|wedge", say: ["{who} scrapes {it} clean with {tool}, and looks again. {closer}"], do: [uncover, {become: scraped}], contact: afar}
        - {it: clue|trap, other: any|none, with: "sharp|long|lever|wedge", say: ["{who} scrapes at {it} with {tool}, and looks again. {closer}"], do: [uncover], contact: afar}
        - {it: clue|trap, other: any|none, say: ["{who} scrapes at {it}, and looks again. {closer}"], do: [uncover]}
        - {it: "portable, not carried", other: any, place: from|through, instead: {act: take}}
        - {it: carried, say: ["{who} scrapes at {it}, and finds {material} all the way through."]}
        - {it: any, other: any|none, say: ["{who} scrapes away at {it}, down to what is beneath."], do: [uncover, {become: scraped}]}

    take_some:
      words: [take piece from, take piece off]
      help: Take one of many, or work a piece off something, and leave the rest.
      playthings: [rob]
      rules:
        - {it: part|loot|carried|oddment|vital|member|foe|alive|plaything|precious|magic, other: any|none, instead: {act: take, using: other, tool: tool}}
        - {it: "portable, firebrand|rope|pole|crowbar|spike|provisions|oil|coin|thinned|chipped", other: any|none, instead: {act: take}}
        - {it: chipped, other: any|none, refuse: ["You have had all that will come away from {it}."]}
        - {it: "airy|deep|liquid|burnt|melted, not puddle", other: any|none, instead: {act: take}}
        - {it: glowing, other: any|none, say: ["{who} gathers the brightest of {it}. It gives as much light as a torch, and no heat."], do: [piece, {become: dimmed}, {condition: light}]}
        - {it: "portable, several", other: any|none, say: ["{who} picks out one of {it}."], do: [piece, {become: thinned}]}
        - {it: powder|earth, other: any|none, say: ["{who} scoops up some of {it}."], do: [piece]}
        - {it: stain|puddle, other: any|none, say: ["{who} scrapes up some of {it}, and folds it in a rag."], do: &chip [piece, {become: chipped}]}
        - {it: growth|web|tree, other: any|none, say: ["{who} pulls away some of {it}."], do: *chip}
        - {it: soft|fragile|food, other: any|none, say: ["{who} works a piece off {it}."], do: *chip}
        - {it: "metal", other: any|none, with: "lever|hard, carried", check: str, risk: there will be only the noise, say: ["With {tool}, {who} bends a bit of {it} until it snaps."], do: *chip, failed: ["{it} ring{s}, and hold{s}."], fails: [noise]}
        - {it: any, other: any|none, with: "sharp|lever|wedge, carried", say: ["With {tool}, {who} works a piece off {it}."], do: *chip}
        - {it: any, other: any|none, refuse: ["It would take a blade or a crowbar to get anything off {it}."]}

    break_one:
      words: [break single]
      help: Break one of many, and leave the rest.
      playthings: [smash]
      rules:
        - {it: part|clue|vital|plaything|magic|oil|broken|burnt|melted, other: any|none, instead: {act: break, using: other, tool: tool}}
        - {it: "several, fragile, glass|clay", other: any|none, say: &one_broken ["{who} picks out one of {it}, and smashes it. The rest are still whole."], do: [{become: thinned}, {leave: shards}, noise]}
        - {it: "several, fragile", other: any|none, say: *one_broken, do: [{become: thinned}, noise]}
        - {it: any, other: any|none, instead: {act: break, using: other, tool: tool}}

    arrange:
      words: [arrange, rearrange, line up, line * up, sort, sort out, sort * out, reorder, swap * around, swap * round,
              switch * around, mix up, mix * up, jumble, match up, match * up, piece together, piece * together]
      help: Set things out in another order.
      rules:
        - {it: any, other: any, instead: {act: put, using: other}}
        - {it: "portable|heavy, several, not part|carried|loot|dead|chest", say: ["{who} sets {it} out afresh, and stands back to judge."], do: [uncover, {become: arranged}]}
        - {it: "portable, loose, not part", say: ["{who} sets {it} straight."], do: [uncover, {become: arranged}]}
        - {it: "mural|marks|writing, loose, not part|plaything|clue", instead: {act: alter}}
        - {it: any, instead: {act: push}}

    erase:
      words: [erase, rub out, rub * out, scratch out, scratch * out, scuff out, wipe out, wipe * out, cross out, cross * out,
              obliterate, efface, blot out, blot * out, paint over, daub over]
      help: Do away with writing or a mark.
      rules:
        - {it: erased, refuse: ["There is nothing left of {it} to rub out."]}
        - {it: "writing|mural|marks|tracks|stain, not clue|plaything|part|marked|vital|usable", other: any|none, say: ["{who} scours at {it}, until nobody could make anything of {them}."], do: [uncover, {become: erased}]}
        - {it: "stone|paper|wood, loose, not portable|heavy|clue|plaything|part|marked|coated|scorched|oiled", other: any|none, with: sharp, say: ["{who} scratches at {it} with {tool}, until nobody could make anything of {them}."], do: [uncover, {become: erased}]}
        - {it: any, other: any|none, instead: {act: clean}}

    break_off:
      words: [break off, break * off, snap off, snap * off, twist off, twist * off, knock * loose]
      help: Break a piece off something, and keep it.
      rules:
        - {it: part, other: any|none, instead: {act: break, using: other, tool: tool}}
        - {it: "portable, not carried|loot|vital", other: any|none, say: ["{who} snaps off a good piece of {it}, and keeps it."], do: [uncover, carry]}
        - {it: "fastened, metal, not several", other: any|none, instead: {act: pry, tool: tool}}
        - {it: growth, other: any|none, instead: {act: take_some, tool: tool}}
        - {it: "wood|stone, not way|chest|carried|clue", other: any|none, instead: {act: pry, tool: tool}}
        - {it: "loose, not clue|chest", other: any|none, instead: {act: take_some, tool: tool}}
        - {it: any, other: any|none, instead: {act: break, tool: tool}}

    stir:
      words: [stir, swish, churn, mix, stir up, stir * up, ripple]
      help: Stir something, to bring up what has sunk.
      rules:
        - {it: part, other: any|none, instead: {act: prod, using: other, tool: tool}}
        - {it: "water|drink, loose, not clue|plaything", with: "long|sharp|portable", say: ["{who} stirs {it} with {tool}, until the dregs come up in clouds."], do: [uncover, {become: clouded}]}
        - {it: "powder|earth, loose, not clue|plaything", with: "long|sharp|portable", say: ["{who} turns {it} over with {tool}."], do: [uncover, {become: dug}]}
        - {it: "water|drink|oil|powder|earth|hollow, not carried|way|chest|clue", with: long, say: ["{who} stirs {it} to the bottom with {tool}."], do: [uncover]}
        - {it: any, instead: {act: prod, tool: tool}}

    bottle:
      words: [bottle, bottle up, take sample of, draw off]
      help: Carry off some liquid, in anything that will hold it.
      rules:
        - {it: part, other: any|none, instead: {act: take, using: other, tool: tool}}
        - {it: portable, instead: {act: take}}
        - {it: "oil, not drawn_on|plaything", other: any|none, say: ["{who} hunts up an old flask, and fills it from {it}. There is no second flask to be found."], do: [{conjure: oil, amount: 1}, {become: drawn_on}]}
        - {it: "water|drink", with: "watertight, portable, not water|oil|drink", say: ["{who} fills {tool} from {it}."], do: [{shed: empty, thing: tool}, {become: full, thing: tool}, {carry: tool}]}
        - {it: "puddle, not chipped|plaything", say: ["With nothing empty to hand, {who} soaks some of {it} up in a rag."], do: [piece, {become: chipped}]}
        - {it: "water|drink|oil", refuse: ["You have nothing empty to put {it} in. Pour out a flask or the waterskin first."]}
        - {it: "not member|foe|airy|heavy|way|trap", with: "hollow, portable, named, not water|oil|drink", say: ["{who} coaxes some of {it} into {tool}."], do: [{become: sampled, thing: tool, of: it}, {carry: tool}]}
        - {it: "dirt|growth|vermin|wax|ice, loose, not chipped|thinned|plaything", with: "any, named", say: ["{tool} is full, so {who} makes do with a twist of rag."], do: [piece, {become: chipped}]}
        - {it: "dirt|growth|vermin|wax|ice", instead: {act: take}}
        - {it: airy, refuse: ["{it} would be out again before the stopper was in."]}
        - {it: any, refuse: ["There is nothing in {it} to bottle."]}

    ram:
      words: [ram, batter, batter down, batter * down]
      help: Run at something, with a shoulder or with something heavy.
      rules:
        - {it: "door|chest, shut", instead: {verb: open, step: kick}}
        - {it: "heavy|long", other: "door, shut", instead: {verb: open, target: other, step: kick}}
        - {it: "portable, carried", other: any, place: in|under|through, instead: {act: wedge, using: other}}
        - {it: any, with: "hard|heavy|long, named", instead: {act: break, tool: tool}}
        - {it: any, other: any|none, instead: {act: push, using: other}}

    bless:
      words: [bless, consecrate, hallow, sanctify, exorcise, purify, make holy sign over]
      help: Say a blessing over something.
      playthings: [pray]
      rules:
        - {it: part, other: any|none, instead: {act: pray, using: other, tool: tool}}
        - {it: any, with: "water, named", instead: {act: pour, target: tool, using: it, place: "on"}}
        - {it: holy|dead|none, instead: {act: pray}}
        - {it: member|foe, refuse: ["A blessing that would do {it} any good is a spell, and must be cast."]}
        - {it: any, say: ["{who} makes a sign over {it}, and says the short form. If anything unholy were in {them}, it would have flinched."], contact: none}

    feint:
      words: [feint, feint at, flank, outflank, circle, circle behind, circle round, circle around, get round behind, slip behind,
              distract, confuse, dodge behind, sidestep, wrongfoot]
      help: Put a foe off their guard.
      rules:
        - {it: any, other: any|none, instead: {act: examine}}
        - {it: none, refuse: ["Say whom you would put off their guard."]}

    sharpen:
      words: [sharpen, hone, whet, strop]
      help: Put an edge or a point on something.
      from_pack: true
      rules:
        - {it: "sharp, weapon, carried, not honed", other: "stone, not carried", say: ["{who} works {it} on {other}, until {they} would split a hair."], do: &keen [{become: honed}, {condition: keen}]}
        - {it: "sharp, weapon, carried, not honed", with: "rock|block, stone", say: ["{who} works {it} on {tool}, until {they} would split a hair."], do: *keen}
        - {it: sharp, other: any|none, say: ["{who} works at {it} until {they} would split a hair, as {they} nearly did before."]}
        - {it: "wood|bone, portable, not vital", other: any|none, with: sharp, say: ["{who} whittles {it} to a point with {tool}."], do: [{become: pointed}]}
        - {it: any, other: any|none, refuse: ["{it} would never take an edge."]}

    pickpocket:
      words: [pickpocket, pick * pocket, pick * pockets, pick pocket of, pick pockets of, cut * purse]
      help: Go through the pockets of somebody who is past minding.
      rules:
        - {it: "foe, helpless", refuse: ["Whatever {it} {has} is held too close to be had without a struggle."]}
        - {it: foe, refuse: ["With so many eyes about, it would come to blows. If that is what you want, attack."]}
        - {it: any, instead: {act: search}}

    lower:
      words: [lower, let down, let * down, winch * down]
      help: Let something down on a rope, and draw it up again.
      rules:
        - {it: any, other: part, instead: {act: put, using: other}}
        - {it: part, other: any|none, instead: {act: put, using: other, tool: tool}}
        - it: "flame, portable"
          other: deep|shaft
          with: "cord, portable"
          say: ["{who} lets {it} down on {tool}. Wet rock goes by, yard after yard, until the line runs out and you haul {them} back."]
          do: [{uncover: other}]
          contact: afar
        - {it: "watertight, portable, not water|oil|drink", other: deep, with: "cord, portable", say: ["{who} lets {it} down to the end of {tool}, and draws {them} up full of black water."], do: [{uncover: other}, {shed: empty}, {become: full}], contact: afar}
        - it: "portable, not cord"
          other: deep|shaft
          with: "cord, portable"
          say: ["{who} lets {it} down to the end of {tool}, and draws {them} up again, colder."]
          do: [{uncover: other}]
          contact: afar
        - {it: cord, other: "not trap|member", instead: {act: tie, using: other}}
        - {it: "heavy|portable, loose, not cord|chest", other: none, with: "cord, portable", say: &lowered ["You pass {tool} round {it}, take the strain, and let {them} down gently to the floor."], do: [uncover, {move: it, to: floor}]}
        - {it: "heavy|portable, loose, not cord|chest", other: any, place: from, with: "cord, portable", say: *lowered, do: [uncover, {move: it, to: floor}]}
        - {it: "moving|grating|bridge, loose", other: none, instead: {act: turn}}
        - {it: any, other: any|none, instead: {act: put, using: other}}

    make_fire:
      words: [start fire, light fire, make fire, build fire, kindle fire, lay fire, get fire going]
      help: Light a fire, in a hearth or of whatever will burn.
      rules:
        - {it: "flammable|lamp|oil|part|plaything|carried|hot|member|foe|trap", instead: {act: burn}}
        - {it: "not airy|water|deep|way|loot", with: flame, say: ["{who} scrapes together splinters and rubbish by {it}, and puts {tool} to them."], do: [{piece: it, kind_of: kindling, used: true}, {expose: fire}], contact: none}
        - {it: any, instead: {act: burn}}
        - {it: none, with: "flammable|lamp, named", instead: {act: burn, target: tool, tool: none}}
        - {it: none, with: "hearth|brazier, not lit", instead: {act: burn, target: tool, tool: none}}
        - {it: none, with: flame, say: ["{who} scrapes together splinters and rubbish, and puts {tool} to them."], do: [{piece: floor, kind_of: kindling, used: true}, {expose: fire, thing: floor}], contact: none}
        - {it: none, refuse: ["Say what you set light to. The fire will spread to whatever is near it."]}

    tripwire:
      words: [set tripwire, set up tripwire, rig tripwire, rig up tripwire, string tripwire, stretch tripwire, make tripwire,
              lay tripwire]
      help: String a cord across the floor, to trip whatever comes.
      rules:
        - it: way|floor|none
          with: "cord, portable, not tripping"
          say: ["{who} strings {tool} across the way, at the height of a shin."]
          do: [{move: tool, place: over, to: floor}, {become: tripping, thing: tool}]
          contact: none
        - {it: "cord, portable", instead: {act: tripwire, target: none, tool: it}}
        - {it: any|none, refuse: ["You would need a cord, and a floor or a doorway to string it across."]}

    test:
      words: [test, try weight on, test weight on]
      help: See whether something will bear you.
      playthings: [touch, pull]
      rules:
        - {it: part, other: any|none, instead: {act: press, using: other, tool: tool}}
        - {it: "climbable, not clue|trap|part|way|hinted", with: none, say: ["{who} tries some weight on {it}, and finds that {they} will bear one of you at a time."]}
        - {it: any, instead: {act: press, tool: tool}}

    warm:
      words: [warm, warm up, warm * up, dry, dry out, dry * out, dry off, dry * off, soften]
      help: Hold something near a flame, and no nearer.
      rules:
        - {it: part, other: any|none, instead: {act: burn, using: other, tool: tool}}
        - {it: meltable|wet, other: any|none, instead: {act: burn}}
        - {it: "writing, paper", other: flame|none, with: flame, say: ["{who} warms {it} by {tool}, and watches for brown letters."], do: [uncover]}
        - {it: "writing, paper", other: flame, say: ["{who} warms {it} by {other}, and watches for brown letters."], do: [uncover]}
        - {it: "hot|hearth|brazier|powder|lit, loose", say: ["You crowd round {it}, for whatever warmth there is."], contact: none}
        - {it: "stain|wax, loose", other: flame|none, with: flame, say: ["{who} holds {tool} close, until {it} soften{s} and begin{s} to run."], do: [{become: smudged}], contact: afar}
        - {it: any, other: flame, say: ["{it} {is} soon the warmer for {other}, and otherwise the same."], contact: none}
        - {it: any, with: flame, say: ["{it} {is} soon the warmer for {tool}, and otherwise the same."], contact: none}
        - {it: any, other: any|none, refuse: ["You would need a flame for that."]}

    make_torch:
      words: [make torch, make torch from, make torch out of, make torch of, improvise torch from, turn * into torch]
      help: Make a torch of a length of wood, or of a cloth and a pole.
      rules:
        - {it: "long, portable, flammable, loose, not clue", instead: {act: burn}}
        - {it: "portable, soft, broad, flammable, loose", with: "long, carried, wood", instead: {act: put, using: tool, place: against}}
        - {it: any|none, refuse: ["It would take a loose length of dry wood, or a good big cloth and a pole to wind it on."]}
