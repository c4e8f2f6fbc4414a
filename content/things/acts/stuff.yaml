# Acts on loose stuff: dirt, slime, moss, wax and small vermin. moving.yaml explains the keys.

things:
  kinds:
    kindling: {material: wood}
    ichor: {material: liquid}
    heap: {material: dirt}
    copy: {material: paper, traits: [portable, writing], weight: 1}

  states:
    coated: {says: "smeared with {stuff}", takes: [shiny], group: finish}
    stuffed: {says: "packed with {stuff}"}
    sampled: {says: "holding some {stuff}"}
    wrapped: {says: "wrapped in {stuff}", takes: [instrument, sharp, shiny]}
    dammed: {says: "dammed with {stuff}"}
    copied: {}
    drawn_on: {}
    adorned: {says: "hung with {stuff}"}
    dimmed: {says: scraped dark, takes: [glowing]}
    swept: {says: swept to one side, ruins: true, shows: true, group: heap}
    scattered: {says: scattered about, ruins: true, shows: true, group: heap}
    scrubbed: {says: scrubbed down to a faint trace, ruins: true, shows: true, takes: [flammable, glowing, writing]}
    smudged: {says: badly smudged}
    smoothed: {says: smoothed flat, group: lie}
    raked:
      says: raked smooth
      group: surface
      entered:
        - {it: any, do: [{shed: raked}, {become: scuffed}]}
    printed: {says: marked with your fingers, group: surface}
    clouded: {says: cloudy with stirred silt, shows: true, lasts: 3}
    polished: {says: rubbed to a shine, gives: [shiny], group: finish}
    crushed: {says: squashed flat, ruins: true, takes: [alive, glowing]}
    cairned: {says: laid to rest under a cairn, ruins: true}
    buried: {says: "buried under {stuff}", ruins: true, takes: [flammable]}

  acts:
    smear:
      words: [smear, daub, dab, slather, plaster, stain]
      like: pour
      help: Spread something soft over a thing or a face. Soot disguises, grease burns, and what glows gives light.
      rules:
        - {it: "oil|water|drink, not puddle", other: any|none, instead: {act: pour, using: other}}
        - {it: "not member", other: none, with: "dirt|wax|marker|food|growth|vermin|glowing|liquid|oil, named", instead: {act: smear, target: tool, using: it, place: "on"}}
        - {it: member, other: none, with: "any, named", instead: {act: smear, target: tool, using: it, place: "on"}}
        - {it: "dirt|marks|writing|mural, not portable", other: none, say: ["{who} drags a thumb through {it}, and leaves {them} badly smudged."], do: [uncover, {become: smudged}]}
        - {it: any, other: none, refuse: ["Say what you smear {it} on, or with."]}
        - {it: any, other: airy|water|deep, refuse: ["Nothing would stick to {other}."]}
        - it: glowing
          other: "member|own_clothes, not dead"
          say: ["{who} smears on {it} thickly, and stands there giving off a sickly light."]
          do: [{become: dimmed}, {condition: light}]
        - it: glowing
          other: carried
          say: ["{who} smears {other} thickly with {it}, and holds up a cold light that needs no flame."]
          do: [{become: coated, thing: other, of: it}, {become: dimmed}, {condition: light}]
        - {it: "flammable|wax|oil", other: own_boot, say: ["You all work {it} into your boots, until nothing creaks."], do: [{condition: muffled, who: standing}]}
        - it: &paste "dirt|wax|marker|food|growth|vermin|glowing|liquid, not vital|magic"
          other: "member|own_clothes|own_boot, not dead"
          say: ["You daub yourselves with {it}. You look and smell a good deal more like the locals."]
          do: [{condition: disguised, who: standing}]
        - it: "flammable, stain|wax|blubber"
          other: &smearable "not member|loot"
          say: &greased ["{who} works {it} well into {other}, which will take a flame now."]
          do: &greasy [{become: coated, thing: other, of: it}, {expose: oil, thing: other}]
        - {it: wax_lump, other: *smearable, say: *greased, do: *greasy}
        - {it: *paste, other: *smearable, say: ["{who} smears some of {it} over {other}."], do: [{become: coated, thing: other, of: it}]}
        - {it: soft, other: "not member", instead: {act: clean, target: other, tool: it}}
        - {it: any, other: *paste, instead: {act: smear, target: other, using: it, place: "on"}}
        - {it: any, other: any, instead: {act: touch, using: other}}

    sweep:
      words: [sweep, brush, sweep up, sweep * up, sweep * aside, sweep aside, sweep away, sweep * away, brush * aside, brush aside,
              brush away, brush * away, clear, clear away, clear * away, clear * aside, whisk, blow * away, blow away, shovel * aside,
              rake * aside, kick * aside, fan * away, sweep * into pile, sweep * into heap,
              brush * into heap, brush * into pile]
      like: clean
      help: Clear loose stuff out of the way, and see what lay under it.
      rules:
        - {it: swept, other: any|none, refuse: ["{it} {is} swept aside already."]}
        - {it: "smoky|vapour, not trap", other: any|none, say: ["You flap at {it} with your cloaks, until the air is clearer."], do: [{shed: smoky}, {become: scattered}], contact: none}
        - {it: oddment, other: "not member", place: from, instead: {act: sweep, target: other, tool: tool}}
        - {it: floor, other: none, say: ["{who} sweeps a broad path across {it}, down to the bare {material}."], do: [{shed: strewn}, {become: wiped}]}
        - {it: &litter "powder|earth|vermin|web|growth|portable|tracks, loose, not plaything|vital", other: any|none, place: from|none|to|against, with: "any, named", say: ["With {tool}, {who} sweeps {it} to one side, and bares what lay beneath."], do: [uncover, {become: swept}]}
        - {it: *litter, other: any|none, place: from|none|to|against, say: ["{who} sweeps {it} to one side, and bares what lay beneath."], do: [uncover, {become: swept}]}
        - {it: *litter, other: any, instead: {act: put, using: other}}
        - {it: "heavy, not clue|table|shelf|bed|bench", other: none, instead: {act: push}}

    scatter:
      words: [scatter, strew, spread * about, spread * around, kick * about, kick * around, disperse, mess up, mess * up]
      like: pour
      from_pack: true
      help: Throw loose stuff about.
      rules:
        - {it: "sharp|wedge|water|oil|drink", other: any|none, instead: {act: pour, using: other}}
        - {it: "powder, carried|oddment", other: air|none, instead: {act: pour, using: other}}
        - {it: "food, portable", other: floor|way|none, say: ["{who} scatters {it} over the floor, where anything hungry will stop for {them}."], do: [{move: it, to: floor}, {become: bait}]}
        - {it: "portable|powder|earth|vermin|skeleton, not vital|hollow|plaything|loot", other: floor|none, say: ["{who} scatters {it} across the floor."], do: [uncover, {become: scattered}]}
        - {it: "portable, not powder|hollow", other: any, instead: {act: throw, using: other}}

    smooth:
      words: [smooth, smooth out, smooth * out, smooth over, smooth * over, rake * smooth, rake * flat, level, pat * flat, tamp,
              tamp down, tamp * down]
      like: touch
      help: Make something flat, so that the next foot on it will show.
      rules:
        - {it: "powder|earth|tracks, not carried|oddment", say: ["{who} smooths {it} flat. The next foot on {them} will show."], do: [{shed: scuffed}, {shed: marked}, {become: raked}]}
        - {it: "soft, not loot", say: ["{who} smooths the creases out of {it}. {closer}"], do: [{become: smoothed}], free: true}
        - {it: "vermin|fragile|portable", instead: {act: break, tool: tool}}

    mould:
      words: [mould, mold, shape, knead, sculpt, make ball of, roll ball of, roll * into ball, press * into shape]
      like: touch
      help: Work clay, mud or wax into a lump to keep.
      rules:
        - {it: "web|growth, loose, not plaything", other: any|none, instead: {act: take_some}}
        - {it: "earth|wax|ice, loose, not rubble|rubbish|plaything|precious|amber", other: any|none, say: ["{who} works some of {it} into a ball."], do: [piece, {become: printed}]}

    plug:
      words: [plug, stuff, stop up, stop * up, plug up, plug * up, stopper, bung, clog, caulk, pack * with, wad, cram, pack * into,
              fill in, fill * in, gag]
      like: cover
      help: Stop a hole with something soft, or with mud, moss or wax.
      rules:
        - {it: portable, other: any, place: against|under|behind|over, instead: {act: put, using: other}}
        - {it: "not member|way", other: "not member|way", place: in|down|on|through, instead: {act: plug, target: other, tool: it}}
        - {it: "member|way|floor|wall|ceiling|airy|deep|loot|burning|lit", other: any|none, instead: {act: cover, using: other, tool: tool}}
        - {it: "water, endless", instead: {act: dam, tool: tool}}
        - {it: any, with: "earth|powder|growth|web|stain, not portable|plaything", say: ["{who} packs {it} tight with some of {tool}."], do: [{piece: tool, used: true}, {move: tool, to: it, place: in}], contact: none}
        - {it: carried, with: "portable, soft|powder|wax, not vital|hollow|gear", say: &stuffs ["{who} stuffs {it} tight with {tool}."], do: [{become: stuffed, of: tool}, {use_up: tool}]}
        - {it: carried, with: "portable, named", instead: {act: put, target: tool, using: it, place: in}}
        - {it: "not carried", with: "portable, named", say: *stuffs, do: &plugged [{move: tool, to: it, place: in}], contact: none}
        - {it: "not carried", with: "rags|straw|wax_lump, portable", say: *stuffs, do: *plugged, contact: none}
        - {it: "not carried", with: none, instead: {act: plug, tool: rags}}

    wrap:
      words: [wrap, swaddle, muffle, pad, wrap up, wrap * up, bundle]
      like: put
      help: Wrap a thing, to quiet it or to dull it. Wrapped boots make less noise.
      rules:
        - {it: own_boot, other: any, instead: {act: wrap}}
        - {it: "soft", other: own_boot, instead: {act: wrap, target: other}}
        - {it: "not soft", other: "soft, portable", place: in, instead: {act: wrap, tool: other}}
        - {it: "portable|member", other: "cloth|leather, portable, broad|oddment", place: in, instead: {act: wrap, tool: other}}
        - {it: "soft, portable, broad, flammable, not carried|clue", other: "long, carried, wood", instead: {act: put, using: other, place: against}}
        - {it: "soft, portable", other: "member, hurt", instead: {act: put, using: other}}
        - {it: "soft, portable, not cord", other: "not member", place: against|over|on, instead: {act: wrap, target: other, tool: it}}
        - {it: "soft, not portable|plaything", other: "carried, portable", say: ["{who} winds {it} round and round {other}."], do: [uncover, {become: wrapped, thing: other, of: it}, {become: torn}]}
        - {it: cord, other: any, instead: {act: tie, using: other}}
        - {it: "soft, portable", other: member, instead: {act: wear, who: other}}
        - {it: member, with: "wearable|broad, named", instead: {act: wear, target: tool, who: it}}
        - {it: "member|own_boot, not dead", say: ["You bind your boots and buckles with rags, and try a few steps."], do: [{condition: muffled, who: standing}], contact: none}
        - {it: airy|water|deep|floor|wall|ceiling|way|loot, refuse: ["There is no getting anything round {it}."]}
        - {it: wrapped, refuse: ["{it} {is} well wrapped already."]}
        - {it: "not oddment|trap", with: "cloth|leather, soft, portable, several, not vital|gear|hollow|cord|thinned", say: ["{who} wraps {it} round and round in one of {tool}."], do: [{become: wrapped, of: tool}, {become: thinned, thing: tool}]}
        - {it: "portable, clue", with: "cloth|leather, soft, portable, not vital|gear|hollow|cord", say: &wraps ["{who} wraps {it} round and round in {tool}."], do: &wrap [{become: wrapped, of: tool}, {use_up: tool}]}
        - {it: "not clue|oddment", with: "cloth|leather|paper, soft, portable, not vital|gear|hollow|cord", say: *wraps, do: *wrap}
        - {it: any, with: "any, named", instead: {act: cover, tool: tool}}
        - {it: any, instead: {act: wrap, tool: rags}}

    dam:
      words: [dam, dam up, dam * up, divert, stem]
      like: wedge
      help: Hold back a little water.
      rules:
        - {it: dammed, refuse: ["{it} {is} dammed already."]}
        - {it: "water|channel|pipe, not portable", with: "earth|powder|stone|wood|soft|heavy|tile|floor, not vital|member|carried|hollow", say: ["{who} chokes the flow of {it} with {tool}. A trickle finds its way round."], do: [uncover, {become: dammed, of: tool}]}
        - {it: "water|channel|pipe, not portable", with: "any, named", instead: {act: put, target: tool, using: it, place: in}}
        - {it: "water|channel|pipe, not portable", instead: {act: dam, tool: rock}}

    swat:
      words: [swat, shoo, shoo away, shoo * away, shoo * off, flick * away, flick * off]
      like: knock
      help: Be rid of something small that crawls or buzzes.
      rules:
        - {it: "vermin, alive, not plaything", other: any|none, say: ["{who} lays about {it}, and {they} scatter{s}."], do: [uncover, {become: scattered}]}

    bury:
      words: [bury, inter, entomb]
      like: dig
      help: Cover something with earth or stones.
      rules:
        - {it: buried|cairned, other: any|none, refuse: ["{it} {is} buried already."]}
        - {it: "not member", other: "earth|powder", instead: {act: bury, tool: other}}
        - {it: "portable|heavy|dead|stain|tracks|marks|tile|hole, not member|chest|vital|loot", with: "earth|powder", say: ["{who} heaps {tool} over {it}, until nothing shows."], do: [{move: it, to: tool, place: under}, {become: buried, of: tool}], contact: none}
        - {it: "dead|bones|skeleton, not member", say: ["The floor is too hard to dig. You lay {it} straight, and build a low cairn of loose stones."], do: [uncover, {become: cairned}]}
