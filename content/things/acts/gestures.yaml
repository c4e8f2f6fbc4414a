# Acts of voice and limb. moving.yaml explains the keys. After the thing of an act that `quotes` comes whatever is said.

things:
  acts:
    ready:
      words: [ready, get out, get * out, take out, take * out, bring out, produce, hold up, hold * up,
              hold out, hold * out, brandish, flourish, uncoil, unpack, hold, hold aloft, shine, lift high]
      help: Get something out, or hold it up. It is free.
      from_pack: true
      rules:
        - {it: "shield, carried", other: member, place: over, say: ["{who} gets under {it}. It would turn a pebble, but to escape worse you must keep clear of what sets it off."], contact: none}
        - {it: "watertight, carried", other: "water, not carried", place: in|under, instead: {act: fill, tool: other}}
        - {it: "portable, not carried", other: member, place: to|against, instead: {act: hear}}
        - {it: "not carried", other: any, place: from|through, instead: {act: take, using: other}}
        - {it: "broad, carried", other: clue|trap, place: over|against, instead: {act: put, using: other}}
        - {it: "holy, carried", other: any|none, say: ["{who} holds {it} high. It steadies the nerves, but turning the dead takes a spell."], contact: none}
        - {it: "flame, carried", other: "flammable|oil|lamp|meltable, not floor|way|chest|writing", place: to|under, instead: {act: burn, target: other, tool: it}}
        - {it: "member, not dead", other: any|none, say: ["{who} gets a good grip on {it}."], contact: none}
        - {it: "not portable|carried|loot", other: none, instead: {act: touch}}
        - {it: "flame, carried", other: none, say: ["{who} holds {it} out, and the shadows draw back a pace."], contact: none}
        - {it: "carried", other: any, place: to|at|against|over|in|under|down|through|on, instead: {act: examine, target: other}}
        - {it: carried, other: any|none, say: ["{who} has {it} out, and ready."], contact: none}
        - {it: portable, other: any, say: ["{who} holds {it} {place} {other}, and watches. Neither so much as twitches."]}
        - {it: any, other: any|none, instead: {act: take, using: other}}

    speak:
      words: [talk to, talk, talk with, speak to, speak with, speak, ask, tell, greet, question, interrogate, address, thank, insult, threaten, command,
              persuade, coax, soothe, hush, comfort, plead with, reason with]
      help: Speak to something. It is free.
      playthings: [consult]
      quotes: true
      harmless: true
      rules:
        - {it: dead, say: ["{it} {is} past answering. A close look may tell you more than {they} ever would."], contact: none}
        - {it: member, say: ["{it} knows no more than you do, and says so."], contact: none}
        - {it: alive, say: ["{it} hear{s} you out, and {is} no help."], contact: none}
        - {it: way|deep, say: ["Nothing answers from {it}. You could shout, if you want to be heard."], contact: none}
        - {it: any, say: ["{it} keep{s} {who} waiting for an answer, and the others begin to stare.", "{it} {has} nothing to say to {who}."], contact: none}

    say:
      words: [say, whisper, chant, recite, mutter, utter, intone, announce, hum]
      help: Say something aloud. It is free.
      quotes: true
      harmless: true
      rules:
        - {it: none, say: ["{who} says it aloud. Nothing here was waiting to hear it."], contact: none}
        - {it: any, instead: {act: speak}}

    show:
      words: [show, display]
      help: Hold something out to be seen. It is free.
      gives: to
      from_pack: true
      rules:
        - {it: any, other: foe, instead: {act: give, using: other}}
        - {it: any, other: "member, not dead", say: ["{other} has a look. {closer}"], contact: none}
        - {it: portable, other: any, say: ["{who} shows {it} to {other}, to no effect."], contact: none}
        - {it: any, other: any, refuse: ["You can't bring {it} over to be seen."]}
        - {it: any, instead: {act: examine}}

    point:
      words: [point, point at, point to, wave at, wave to, beckon, beckon to, gesture at, nod to, nod at, smile at, wink at, aim]
      help: Point or wave. It is free.
      from_pack: true
      rules:
        - {it: "usable, magic, carried", other: any, instead: {verb: use, target: other, using: it}}
        - {it: "flame|shiny, carried", other: any, instead: {act: examine, target: other}}
        - {it: carried, other: any, say: ["{who} levels {it} at {other}, and nothing comes of it."], contact: none}
        - {it: member|foe|alive, say: ["{it} look{s} back at {who}."], contact: none}
        - {it: any, say: ["Everyone looks at {it}. {closer}"], contact: none}

    kick:
      words: [kick, boot, kick at, punt]
      help: Kick something. What is small goes flying, and what is fragile breaks.
      playthings: [smash]
      rules:
        - {it: any, other: any, place: from, instead: {act: kick, place: to}}
        - {it: "door|chest, shut", instead: {verb: open, step: kick}}
        - {it: powder|earth, other: any, place: on|over|in|at, instead: {act: pour, using: other}}
        - {it: "portable, not carried", other: any, instead: {act: throw, using: other}}
        - {it: heavy, other: any, instead: {act: push, using: other}}
        - {it: any, other: any, instead: {act: push, using: other}}
        - {it: "powder|earth|vermin|growth, loose, not trap|part|plaything", say: ["{who} puts a boot through {it}, and sends {them} flying."], do: [uncover, {become: scattered}]}
        - {it: "portable, clue, not trap|fragile", say: ["{who} kicks {it} aside."], do: [uncover, {move: it, to: floor}]}
        - {it: clue|trap, instead: {act: press}}
        - {it: "heavy, wood|plant, not toppled|chest|part|plaything", say: ["{who} gives {it} a kick that knocks {them} askew."], do: [uncover, {become: askew}, noise]}
        - {it: "dead, not member", instead: {act: topple}}
        - {it: "fastened|post, not loosened|part|plaything", say: ["{it} shudder{s} under {who}'s boot, and begin{s} to work loose."], do: [uncover, {become: loosened}, noise]}
        - {it: fragile, instead: {act: break}}
        - {it: "portable, not carried", say: ["{who} sends {it} skidding across the floor."], do: [uncover, {move: it, to: floor}, sound]}
        - {it: any, instead: {act: knock}}

    kill:
      words: [kill, slay, murder, fight, behead, stake, strangle]
      help: Make sure that something is dead.
      rules:
        - {it: foe, instead: {verb: attack}}
        - {it: dead, refuse: ["Something has done that for you. To make sure of {it}, you could burn {them}."]}
        - {it: "vermin, not part|plaything", instead: {act: break, tool: tool}}
        - {it: member|alive, refuse: ["{it} {has} done nothing to deserve it."]}
        - {it: any, refuse: ["{it} {is} not alive. You could try to break {them}."]}

    shoot:
      words: [shoot, shoot at, fire at, fire]
      help: Send a stone or an arrow at something, from well back.
      from_pack: true
      rules:
        - {it: foe, instead: {verb: shoot}}
        - {it: member|alive, refuse: ["{it} {has} done nothing to deserve it."]}
        - {it: "carried, not weapon", other: any, instead: {act: throw, using: other}}
        - {it: "carried, weapon", other: any, instead: {act: shoot, target: other}}
        - {it: carried, refuse: ["Say what to shoot at."]}
        - {it: any, with: "carried, named", instead: {act: shoot}}
        - {it: any, with: "rock|spike, not metal", instead: {act: throw, target: tool, using: it, place: at}}
        - {it: any, refuse: ["You have nothing to shoot at {it}. You could throw something."]}

    wake:
      words: [wake, wake up, wake * up, rouse, awaken]
      help: Try to rouse something.
      rules:
        - {it: dead, refuse: ["{it} won't wake this side of doomsday."]}
        - {it: member|foe|alive, refuse: ["{it} {is} wide awake."]}
        - {it: any, refuse: ["{it} {is} not asleep, only {material}."]}

    follow:
      words: [follow, join, wait in, trace, track, go to, go over to, walk to, walk up to, walk over to, go up to, approach, go near,
              walk along, walk beside, go along, stand by, stand near, stand next to]
      help: See where something leads, or go close enough to look.
      harmless: true
      rules:
        - {it: way, instead: {verb: go}}
        - {it: foe, refuse: ["{it} {is} going nowhere while you are here."]}
        - {it: any, other: any|none, instead: {act: examine}}

    reach:
      words: [reach, reach for, grope for, stretch for]
      help: Reach for something, or into it.
      playthings: [reach_into]
      rules:
        - {it: ceiling|wall, with: "climbable, named", instead: {verb: search, target: none, using: ceiling}}
        - {it: any, place: in|through, other: none, instead: {act: search}}
        - {it: any, place: under|behind, other: none, instead: {act: lift}}
        - {it: any, with: "long, named", instead: {act: prod, tool: tool}}
        - {it: ceiling, refuse: ["It is out of reach of a hand. A pole would do it."]}
        - {it: any, say: ["{it} {is} within reach. Say what you do with {them}."], contact: none}

    jump:
      words: [jump, leap, hop, vault, step, limbo, skip, edge, sidle, cross, go round, go around, walk around, walk round,
              walk past, go past, skirt,
              swing across, swing over, clamber over, stride over]
      help: Jump on, into or over something.
      rules:
        - {it: way, instead: {verb: go}}
        - {it: clue, place: over|under|against|through, instead: {verb: avoid}}
        - {it: trap, place: over|under|against|through, instead: {verb: go_around}}
        - {it: deep, refuse: ["Nobody is going to try that with a pack on. A rope made fast would be the way."]}
        - {it: perch, place: from|down, instead: {act: dismount}}
        - {it: water, place: in, instead: {act: swim}}
        - {it: "not roomy|heavy", place: under, say: ["There is room enough to get under {it}, and you do."], contact: none}
        - {it: any, place: in|behind|under, instead: {act: hide}}
        - {it: any, place: "on", instead: {act: press}}
        - {it: any, say: ["There is room enough to get by {it} without that."], contact: none}

    buy:
      words: [buy, purchase, pay for, pay, bribe]
      help: Nothing in a dungeon has a price on it.
      playthings: [make_offering]
      rules:
        - {it: "portable, not carried", refuse: ["There is nobody here to pay for {it}. You could just take {them}."]}
        - {it: any, refuse: ["Nobody here is selling {it}."]}
