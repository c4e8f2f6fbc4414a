# Finer ways to put, take and damage things. Each is `like` a plainer act. moving.yaml explains the keys.

things:
  states:
    pierced: {says: run through, shows: true, takes: [watertight]}
    scorched: {says: blackened with soot, group: finish}
    braced:
      says: braced, point outward
      entered:
        - {it: any, do: [{occupants: [{damage: 1d6, victims: 1, save: breath}]}, {shed: braced}]}
    decoy:
      says: got up as a dummy
      ruins: true
      entered:
        - {it: any, do: [{occupants: [{hamper: dazed, save: spell}]}, {shed: decoy}, {become: askew}]}

  acts:
    pull_out:
      words: [pull out, pull * out, draw out, draw * out, knock out, knock * out, yank out, yank * out, pull * free, pull * loose]
      like: ready
      from_pack: true
      help: Pull something out of where it is set.
      rules:
        - {it: "portable, loose", other: any|none, say: ["{who} works {it} free, and keeps {them}."], do: [uncover, carry]}
        - {it: "table|cabinet|shelf, loose, not opened", other: none, say: ["{who} pulls out whatever slides in {it}, and leaves it hanging open."], do: [uncover, {become: opened}]}
        - {it: "fastened|tile, not plaything", other: any|none, instead: {act: pry, tool: tool}}
        - {it: "loose, not plaything", other: any|none, instead: {act: pull, tool: tool}}

    pull_up:
      words: [pull up, pull * up, pry up, pry * up, prise up, prise * up, lever up, lever * up, rip up, rip * up,
              haul up, haul * up]
      like: lift
      help: Pull something up from the floor.
      rules:
        - {it: "portable, loose, not clue", other: any|none, say: ["{who} pulls {it} up, and keeps {them}."], do: [uncover, carry]}
        - {it: "fastened|tree|post|bridge|gallery, not plaything|clue", other: any|none, instead: {act: pry, tool: tool}}
        - {it: "floor, not clue|raised", with: lever|sharp, say: ["{who} works {tool} into a joint of {it}, and heaves one piece up. There is packed rubble beneath."], do: [{become: raised}, {piece: it, used: true}, noise]}

    hang:
      words: [hang, hang up, hang * up, suspend, drape]
      like: put
      from_pack: true
      help: Hang one thing on another.
      rules:
        - {it: "portable, soft|wearable|cord", other: "member, not dead", instead: {act: wear, who: other}}
        - {it: "portable, not vital", other: "long, carried", say: ["{who} hangs {it} on the end of {other}, to be held out from well back."], do: [uncover, {become: hafted}, carry]}
        - {it: "portable, not cord", other: "way, not outside", place: on|over|against|in, say: ["{who} hangs {it} across {other}."], do: [{move: it, place: over}], contact: none}
        - {it: "portable, not cord", other: "wall|loose, not clue|hot|water|deep|airy", place: on|over|from|against, say: ["{who} hangs {it} on {other}."], do: [{move: it, place: "on"}], free: true}
        - {it: "not portable|heavy|member", other: none, instead: {act: climb}}

    spread:
      words: [spread]
      like: put
      from_pack: true
      help: Spread something over another thing, or over the floor.
      rules:
        - {it: "stain|wax|oil|glowing|liquid|earth", other: "not floor", instead: {act: smear, using: other}}
        - {it: "powder|straw|sharp|wedge|food|oil|earth|coin", other: floor|none, instead: {act: scatter, using: other}}
        - {it: "soft|broad, portable", other: none, instead: {act: unroll}}

    wave:
      words: [wave, flap, swirl, twirl, whirl]
      like: turn
      from_pack: true
      help: Wave something about.
      rules:
        - {it: "soft, not member", other: "portable", place: on|against, instead: {act: wrap, using: other}}
        - {it: "portable, loose, not clue|hot|plaything", other: any|none, say: ["{who} takes up {it}, and waves {them} about."], do: [uncover, carry]}
        - {it: "long, carried", other: "clue|hole", instead: {act: prod, target: other, tool: it}}

    stab:
      words: [stab, pierce, puncture, prick, skewer, impale, cut hole in, cut slit in, make hole in, poke hole in, bore, drill,
              bore hole in, drill hole in, run * through]
      like: cut
      help: Make a hole in something, and leave it otherwise whole.
      rules:
        - {it: "water|drink, soft|wood, not endless|plaything|magic|loot|vital", with: sharp, say: ["{who} holes {it} with {tool}, and it all runs out over the floor."], do: [uncover, {become: pierced}, {shed: full}, {become: empty}, {expose: water, thing: floor}]}
        - {it: "soft|wood|dead|food|wax|dirt, loose, not pierced|chest|plaything|vital|alive", other: any|none, with: sharp, say: ["{who} drives {tool} right through {it}."], do: [uncover, {become: pierced}]}

    wring:
      words: [wring, wring out, wring * out, squeeze out, squeeze * out]
      like: touch
      help: Squeeze the wet out of something.
      rules:
        - {it: any, other: "soft, not member", place: through|from, instead: {act: wring, target: other}}
        - {it: soft, other: "not member|loot|airy", say: ["{who} wrings {it} out {place} {other}."], do: [{shed: wet}, {expose: water, thing: other}]}
        - {it: soft, say: ["{who} wrings {it} out over the floor."], do: [uncover, {shed: wet}, {expose: water, thing: floor}]}

    make_decoy:
      words: [make dummy, make dummy from, make dummy out of, make dummy of, make dummy with, make decoy, make decoy from,
              make decoy out of, make decoy of, rig dummy from, make scarecrow from, make scarecrow out of,
              use * as decoy, use * as dummy]
      help: Get up a figure. Whatever comes may go for that first.
      rules:
        - {it: "soft|wearable|dead|dummy|skeleton, portable|heavy, not decoy|member|vital|loot", other: any|none, say: ["{who} props and pads {it} into the shape of a sentry. In this light it would fool anyone once."], do: [uncover, {become: decoy}]}
        - {it: none, with: "broad|wearable, soft, portable, not decoy", instead: {act: make_decoy, target: tool, tool: none}}
        - {it: any|none, refuse: ["It would take clothes, blankets or a body to make a dummy."]}
