# Acts that are mostly other acts, put as people put them. moving.yaml explains the keys.

things:
  states:
    altered: {says: altered by your hand}

  acts:
    write:
      words: [write, draw, scrawl, scribble, inscribe, engrave, etch, scratch, carve, sign]
      like: mark
      help: Write or draw on something.
      quotes: true
      rules:
        - {it: any, instead: {act: mark, tool: tool}}

    chalk:
      words: [chalk, paint]
      like: mark
      help: Mark something with chalk, or with soot if you have none.
      quotes: true
      rules:
        - {it: any, with: "any, named", instead: {act: mark, tool: tool}}
        - {it: any, with: marker, instead: {act: mark, tool: tool}}
        - {it: "clue, not marked", here: not dark, say: ["Nobody has chalk, so {who} puts {drawn} by {it} in soot, touching nothing."], do: [{become: marked}], free: true, contact: none}
        - {it: "not marked|clue|airy|water|member|deep|alive|wet|carried|loot", say: ["Nobody has chalk or paint, so {who} puts {drawn} on {it} with a burnt stick."], do: [{become: marked}], free: true, contact: none}

    alter:
      words: [alter, change, redraw, amend, forge, finish, correct, add to]
      like: mark
      help: Change writing or a mark, to mislead whoever reads it next.
      rules:
        - {it: "writing|marks|mural|tracks, loose, not plaything|vital|magic|erased", other: any|none, say: ["With a few careful strokes, {who} makes {it} tell a different story."], do: [{become: altered}]}
        - {it: "not plaything", other: any|none, refuse: ["Say what you do to {it}."]}

    copy:
      words: [copy, sketch, transcribe, copy down, take rubbing of, make rubbing of, make copy of]
      help: Make a copy of writing or a picture, to carry with you. "note" keeps your own words.
      quotes: true
      harmless: true
      rules:
        - {it: "writing|mural|marks|tracks|picture|toy, loose, not copied|unreal|part|burnt|erased|defaced", say: ["{who} copies {it}, line for line. {closer}"], do: [{piece: it, kind_of: copy}, {become: copied}], contact: none}
        - {it: copied, say: ["You have made a copy of {it} already."], contact: none}
        - {it: any, say: ["{closer} To keep that, \"note\" it."], contact: none}

    make:
      words: [make, fashion, improvise, craft, rig up, build, weave, sew]
      help: Make something of a thing. A cord makes a tripwire, and wood or cloth a fire.
      quotes: true
      rules:
        - {it: "cord, portable", refuse: ["Say what you tie {it} to. Tied across the floor, {they} would trip whatever comes."]}
        - {it: heavy, refuse: ["{it} would make a barricade as {they} {is}. Say which way you push {them} against."]}
        - {it: "long|cord|broad, portable", refuse: ["{it} will serve for that as {they} {is}. Say where you put {them}, or what you tie {them} to."]}
        - {it: "flammable, portable", refuse: ["{it} will serve as {they} {is}. Say whether you burn {them}, break {them} up or put {them} somewhere."]}
        - {it: "earth|wax|ice", instead: {act: mould}}
        - {it: any, refuse: ["It would take a workshop to make anything else of {it}."]}

    make_into:
      words: [work up]
      help: Make something simple, as in "make a sack out of the banner".
      rules:
        - {it: "vital|magic|part|plaything|clue|trap|loot|way|chest|member|alive|liquid|airy|floor|wall|ceiling", instead: {act: make}}
        - {it: "chipped|burnt|melted", refuse: ["There is not enough left of {it} to make anything."]}
        - {it: "stone|metal|glass|precious|powder|stain, not sharp", refuse: ["It would take a workshop to make that of {it}."]}
        - {it: "soft, carried|oddment", say: &knots ["{who} cuts, folds and knots {it}."], do: &all [{piece: it, made: true}, use_up]}
        - {it: soft, say: *knots, do: &some [uncover, {piece: it, made: true}, {become: chipped}]}
        - {it: "carried|oddment", with: sharp, say: &shapes ["{who} trims and shapes {it} with {tool}."], do: *all}
        - {it: any, with: sharp, say: *shapes, do: *some}
        - {it: any, refuse: ["You would need a blade to shape {it}."]}

    signal:
      words: [tap back, knock back, tap out, rap out, signal]
      help: Knock out a signal, for whoever can hear it.
      quotes: true
      rules:
        - {it: any|none, say: ["{who} raps it out on the stone, and you wait. Anything near has heard."], do: [noise], contact: none}

    swap:
      words: [swap, switch, exchange, substitute, replace]
      help: Take one thing, and leave another in its place in the same movement.
      rules:
        - {it: "carried, portable", other: "portable, not carried", instead: {act: swap, target: other, using: it}}
        - {it: "portable, not carried", other: none, with: "portable, named", instead: {act: swap, using: tool}}
        - it: portable, not carried|loot
          other: carried, portable, not vital
          place: to|none
          check: dex
          risk: "{who} will fumble it, loudly"
          say: ["In one movement, {who} has {it}, and {other} {other_is} left behind."]
          do: [{move: other, to: floor}, uncover, carry]
          failed: ["{who} knocks {it} flying."]
          fails: [uncover, noise]
        - {it: "not portable", other: any|none, refuse: ["{it} would have to come loose first."]}
        - {it: any, other: any|none, refuse: ["Say which loose thing you take, and which of your own you leave for it."]}

    boost:
      words: [boost, send, help, give leg up to, give * leg up]
      help: Help one of the party up, down or in.
      rules:
        - {it: held, other: any|none, instead: {verb: free, target: none}}
        - {it: "member, not dead", other: "not way|water", place: against|at|behind, say: ["{it} stands {place} {other}, and waits to be told why."], contact: none}
        - {it: "member, not dead", other: water, instead: {act: swim, target: other, who: it}}
        - {it: "member, not dead", other: way, refuse: ["Nobody goes off alone down here. The party goes together, or not at all."]}
        - {it: "member, not dead", other: "climbable|deep|roomy", instead: {act: climb, target: other, who: it}}
        - {it: "member, not dead", other: ceiling|wall|none, instead: {verb: search, target: none, using: ceiling}}
        - {it: "member, not dead", other: any, instead: {act: search, target: other, who: it}}
        - {it: heavy, other: any|none, instead: {act: push, using: other}}
        - {it: portable, other: any, instead: {act: throw, using: other}}
        - {it: any, other: any|none, refuse: ["{it} need{s} no help from you."]}

    prop_open:
      words: [wedge * open, wedge open, prop * open, prop open, spike * open, jam * open, hold * open]
      help: Keep something from shutting.
      rules:
        - {it: "door|chest, shut", refuse: ["You would have to open {it} first."]}
        - {it: way|chest, say: ["{it} stand{s} open, and will until somebody shuts {them}."], contact: none}
        - {it: any, instead: {act: wedge, tool: tool}}

    put_away:
      words: [sheathe, put away, put * away, holster, pack away, pack * away]
      help: Put something back in its sheath or its pack.
      from_pack: true
      rules:
        - {it: wielded, instead: {verb: unequip}}
        - {it: carried, say: ["{it} {is} safely stowed."], contact: none}
        - {it: any, instead: {act: take}}

    take_off:
      words: [take off, take * off, doff]
      help: Take off what is worn.
      from_pack: true
      rules:
        - {it: "door, shut", other: any|none, instead: {verb: open, step: pry}}
        - {it: "carried, worn", say: ["{who} takes off {it}."], do: [{shed: worn}], free: true}
        - {it: wielded, instead: {verb: unequip}}
        - {it: carried, refuse: ["Nobody is wearing {it}."]}
        - {it: any, other: any|none, instead: {act: take, using: other}}

    weigh:
      words: [weigh, heft]
      help: Judge the weight of something. It is free.
      harmless: true
      rules:
        - {it: any, instead: {act: how_heavy}}

    measure:
      words: [measure, pace out, gauge]
      help: Judge the size of something. It is free.
      harmless: true
      rules:
        - {it: floor|wall, instead: {verb: measure, target: none}}
        - {it: deep|water|shaft, instead: {act: how_deep}}
        - {it: any, instead: {act: how_big}}
