# Things among foes. moving.yaml explains the keys of a rule.
#
# The rules under `fighting` are tried before an act's own at a meeting, in a fight, in a chase, and whenever a creature
# is named. `occupants` begins with the creature that was named. A check that lays hands on one is harder by its hit dice.
# The rules under `tricks` are for foes who speak: {who} is the foe, and {other} the member on whom the effects work.

things:
  acts:
    trip:
      words: [trip, trip up, trip * up, tackle, floor]
      help: Put a foe on the floor.
      rules:
        - {it: any, with: any|none, instead: {act: prod, tool: tool}}
    grapple:
      words: [grapple, wrestle, pin, pin down, pin * down, hold down, hold * down, grab, seize, restrain, grapple with, wrestle with]
      help: Pin a foe, who is then helpless and can be tied up.
      rules:
        - {it: "not foe|member", other: any|none, with: "wedge, named", instead: {act: wedge, tool: tool}}
        - {it: member, refuse: ["{it} is on your side."]}
        - {it: any, other: any|none, instead: {act: take, using: other}}
    disarm:
      words: [disarm]
      help: Knock the weapon from a foe's hand.
      rules:
        - {it: "trap, armed", instead: {verb: disarm}}
        - {it: any, refuse: ["{it} {has} no weapon to lose."]}
    lure:
      words: [lure, bait, goad, entice, taunt, lead, coax, tempt, herd,
              insult, mock, provoke, jeer at]
      help: Draw a foe onto a trap or over a drop.
      rules:
        - {it: any|none, other: any|none, refuse: ["Only a creature can be lured, onto a trap or over a drop. To draw those in another room, throw something."]}
    guard:
      words: [hold, defend, guard, stand in, fall back to, back into, fight in, make a stand in, make a stand at]
      help: Hold a doorway, so that few can come at you at once, and you can leave by it freely.
      rules:
        - {it: "member, not dead", refuse: ["Nothing threatens {it} just now. To keep {it} safe, put {it} last in the marching order."]}
        - {it: "way, perch", refuse: ["You hold {it} already."]}
        - {it: "way, shut", refuse: ["{it} {is} shut. There is no doorway to stand in."]}
        - {it: way, say: ["You take your stand in {it}, where only a few can come at you at once."], do: [{perch: at}], contact: none}
        - {it: any, refuse: ["Only a doorway can be held. You might take cover behind {it}, or get up on {them}."]}

  fighting:
    push:
      - &rescue {it: down, other: any|none, here: fight, instead: {act: protect}}
      - {it: "dead, not member", other: deep|none, here: fight, refuse: ["{it} {is} out of the fight already. Save the round for the living."]}
      - {it: foe, other: any|none, here: chase, refuse: &running ["You would have to turn and fight for that."]}
      - {it: "foe, flying", other: deep, refuse: ["{it} would only fly back."]}
      - it: foe
        other: deep
        place: in|over|down|from|at|to|on|through|against
        check: str
        harder: -2
        promise: 9
        risk: "{who} will end up on the floor"
        say: ["{who} gets a shoulder under {it}, and runs at {other}."]
        do: [{occupants: [{drive: true, victims: 1}]}]
        failed: &sidestep ["{it} give{s} way all at once, and {who} goes sprawling past."]
        fails: &sprawl [{hamper: prone}]
      - it: foe
        other: trap, armed
        place: on|in|at|to|against|over|under|through|down
        check: str
        harder: -4
        promise: 9
        risk: "{who} will end up on the floor"
        say: &driven ["{who} drives {it} back, step by step, towards {other}."]
        do: [{occupants: [{drive: true, victims: 1}]}]
        failed: *sidestep
        fails: *sprawl
      - it: foe
        other: hot
        place: in|on|at|to|against|over|through
        check: str
        harder: -4
        promise: 6
        risk: "{who} will end up on the floor"
        say: ["{who} sends {it} reeling into the flames."]
        do: [{occupants: [{damage: 2d4, fire: true, victims: 1}, {drive: true, victims: 1}]}]
        failed: *sidestep
        fails: *sprawl
      - it: foe
        other: hard|heavy|foe, not floor|carried|clue|part
        check: str
        harder: -4
        risk: the round will be wasted
        say: ["{who} slams {it} into {other}."]
        do: [{occupants: [{damage: 1d4, victims: 1}, {hamper: dazed, victims: 1}, {drive: true, victims: 1}]}, {expose: force, thing: other}]
        failed: &stands ["{who} might as well have shoved the wall.", "{it} give{s} not an inch."]
      - it: foe
        other: any
        check: str
        harder: -4
        risk: the round will be wasted
        say: *driven
        do: &shoved [{occupants: [{hamper: dazed, victims: 1}, {drive: true, victims: 1}]}]
        failed: *stands
      - it: foe
        here: brink
        check: str
        harder: -4
        promise: 7
        risk: "{who} will end up on the floor"
        say: ["{who} shoves {it} towards the edge."]
        do: *shoved
        failed: *sidestep
        fails: *sprawl
      - {it: foe, check: str, harder: -4, risk: the round will be wasted, say: ["{who} throws {it} back."], do: *shoved, failed: *stands}
      - {it: heavy, other: foe, instead: {act: topple, using: other, place: "on"}}
      - it: heavy, not chest
        other: way, not outside|blocked
        here: chase
        check: str
        harder: -4
        risk: they will be all the closer
        say: ["You drag {it} across {other}, and squeeze past."]
        do: [{move: it, place: against}]
        failed: ["{it} stick{s}, a yard short."]
      - {it: heavy, here: chase, instead: {act: topple}}

    pull:
      - *rescue
      - {it: foe, other: any|none, instead: {act: push, using: other}}
      - {it: heavy, other: foe, instead: {act: topple, using: other, place: "on"}}

    topple:
      - {it: foe, other: none, with: "long|cord, named", instead: {act: trip, tool: tool}}
      - {it: any, other: member, place: behind, instead: {act: topple}}
      - {it: foe, other: any, instead: {act: push, using: other}}
      - {it: foe, instead: {act: trip}}
      - {it: toppled, other: any|none, refuse: ["{it} {is} as far over as {they} will go."]}
      - {it: dead, other: foe, refuse: ["{it} can fall no further."]}
      - {it: "chest, sealed", other: any|none, refuse: ["Whatever guards {it} won't care to be jolted."]}
      - it: heavy, not dead
        other: none|foe
        here: chase
        promise: 6
        say: ["{who} hauls {it} over in passing, full in their path."]
        do: [{become: toppled}, {expose: force}, {occupants: [{hamper: prone, save: breath, edge: -1}]}]
        contact: afar
      - it: heavy, stone|metal
        other: foe
        place: on|at|over|against|in|to|down
        check: str
        harder: -2
        promise: 8
        risk: "{they} will only rock"
        say: ["{who} heaves. {it} lean{s}, and lean{s}, and come{s} down on {other}."]
        do: [{become: toppled}, {occupants: [{do: [{damage: 2d6}, {hamper: prone}], victims: 2, save: breath}]}, {expose: force}, noise]
        failed: &rocks ["{it} rock{s}, and settle{s} back."]
        contact: afar
      - it: heavy
        other: foe
        place: on|at|over|against|in|to|down
        check: str
        harder: -6
        promise: 6
        risk: "{they} will only rock"
        say: ["{who} sends {it} crashing over onto {other}."]
        do: [{become: toppled}, {occupants: [{do: [{damage: 1d6}, {hamper: prone}], victims: 2, save: breath}]}, {expose: force}]
        failed: *rocks
        contact: afar
      - it: "fastened, soft, not trap"
        other: foe
        say: ["{who} drags {it} down over {other}."]
        do: [{become: loosed}, {move: it, to: floor}, {occupants: [{do: [{hamper: blinded}, {hamper: slowed}], victims: 2, save: breath}]}]
      - it: "post|tree|fastened, not felled|trap"
        other: foe
        check: str
        risk: "{they} will only rock"
        say: ["{who} heaves, and {it} tear{s} loose and come{s} down on {other}."]
        do: [{become: felled}, {occupants: [{do: [{damage: 1d6}, {hamper: prone}], victims: 2, save: breath}]}, noise]
        failed: *rocks
        contact: afar
      - {it: "portable, water|oil", other: foe, instead: {act: pour, using: other}}
      - {it: portable, other: foe, instead: {act: throw, using: other, place: at}}
      - {it: "heavy, not dead|water|oil", say: ["{who} throws {it} over, and you have something to get behind."], do: [{become: toppled}, {expose: force}, {perch: behind}]}

    throw:
      - {it: foe, other: any|none, instead: {act: push, using: other}}
      - {it: vital, other: any|none, refuse: ["Not {it}. You came a long way for {them}."]}
      - {it: portable, other: member, place: behind, instead: {act: throw}}
      - {it: "food, carried, gear", other: any|none, here: chase, instead: {verb: drop_food, target: none}}
      - {it: "coin, carried", other: any|none, here: chase, instead: {verb: drop_gold, target: none}}
      - it: oil, portable, fragile
        other: none|floor|foe|way
        with: flame
        here: chase
        say: &firebomb ["{who} lights {it} from {tool}, and dashes {them} on the floor between you."]
        do: &blaze [{expose: oil, thing: floor}, use_up, {expose: fire, thing: floor}]
        contact: afar
      - {it: "oil, portable, fragile", other: floor|none, with: flame, say: *firebomb, do: *blaze, contact: afar}
      - it: coin, portable
        other: speaks
        place: at|on|in|over|against|none
        here: fight
        say: ["{who} sends money ringing across the floor, and eyes follow it."]
        do: [use_up, {occupants: [{hamper: dazed, victims: 3, save: spell}]}]
        contact: afar
      - {it: coin, other: foe, here: fight, refuse: ["{other} {other_has} no use for money. Food might do it."]}
      # To throw a thing to somebody is to offer it. Only throwing it at them starts a fight.
      - {it: "bone|flesh, portable", other: beast, place: to, here: explore, say: &tossed ["{who} tosses {it} to {other}, and that is the last that you see of {them}."], do: [use_up], contact: none}
      - {it: "portable, not food", other: foe, place: to, here: explore, instead: {act: give, using: other}}
      - {it: "portable", other: foe, place: to, here: encounter, instead: {act: give, using: other}}
      - {it: "weapon|usable, carried", other: foe, here: fight|encounter, instead: {verb: throw, target: other, using: it}}
      - {it: "oil|water, portable", other: foe, instead: {act: pour, using: other}}
      - {it: heavy, other: foe, instead: {act: topple, using: other, place: "on"}}
      - {it: "food, portable", other: foe, here: explore, say: *tossed, do: [use_up], contact: none}
      - it: food, portable
        other: beast
        say: ["{who} tosses {it} under the nose of {other}, and there is a scramble for {them}."]
        do: [use_up, {occupants: [{hamper: dazed, victims: 3, save: spell}]}]
        contact: afar
      - it: flame, portable
        other: foe
        check: dex
        harder: -4
        risk: "{they} will go wide"
        say: ["{who} flings {it} in the face of {other}, in a burst of sparks."]
        do: [{occupants: [{damage: 1d4, fire: true, victims: 1}]}, {become: burning}, {move: it, to: floor}, {expose: fire, thing: floor}]
        failed: &wide ["{it} sail{s} past {other}.", "{other} duck{other_s}, and {it} hit{s} the wall."]
        fails: [{become: burning}, {move: it, to: floor}, {expose: fire, thing: floor}]
        contact: afar
      - it: powder
        other: foe
        place: &aimed at|on|in|over|to|against|none
        check: dex
        harder: -6
        promise: 5
        risk: it will only make a cloud
        say: ["{who} flings a fistful of {it} in the eyes of {other}."]
        do: [{occupants: [{hamper: blinded, victims: 2}]}]
        failed: ["A cloud goes up, and settles on nobody."]
        contact: afar
      - it: portable, soft, broad|cord|wearable|hollow
        other: foe
        place: over|at|on|in|to|against|none
        check: dex
        harder: -4
        promise: 4
        risk: "{they} will fall short"
        say: ["{who} casts {it} over {other}."]
        do: [{occupants: [{hamper: blinded, victims: 1}, {hamper: dazed, victims: 1}]}, {move: it, to: floor}]
        failed: ["{it} flop{s} to the floor, short of {other}."]
        fails: &lands [{move: it, to: floor}, {expose: force}]
        contact: afar
      - {it: "oddment, soft", other: foe, here: fight, instead: {act: hinder, target: other, tool: it}}
      - {it: "portable, soft|coin", other: foe, refuse: ["{it} would not so much as make {other} blink."]}
      - it: portable
        other: foe
        place: *aimed
        here: not chase
        check: dex
        harder: -4
        promise: 3
        risk: "{they} will go wide"
        say: ["{who} snatches up {it}, and lets fly at {other}.", "{who} hurls {it}, and catches {other} full on."]
        do: [{occupants: [{damage: 1d4, victims: 1}, {hamper: dazed, victims: 1, save: paralysis}]}, {move: it, to: floor}, {expose: force}]
        failed: *wide
        fails: *lands
        contact: afar
      - {it: portable, other: foe, here: chase, say: ["{who} hurls {it} at their legs."], do: [{move: it, to: floor}, {expose: force}, {occupants: [{hamper: prone, save: breath}]}], contact: afar}
      - {it: portable, other: foe, instead: {act: throw, using: other, place: at}}

    drop:
      - {it: any, other: member, place: behind, instead: {act: drop}}
      - {it: "oil, portable", here: chase, other: any|none, instead: {act: throw}}
      - {it: "food, gear", here: chase, other: any|none, instead: {act: throw}}
      - {it: "coin, carried", here: chase, other: any|none, instead: {act: throw}}
      - {it: "sharp|wedge, portable, not long|weapon", here: chase, instead: {act: pour}}
      - {it: "cord|long, carried", here: chase, say: ["{who} flings {it} down among their feet."], do: [{move: it, to: floor}, {occupants: [{hamper: prone, save: breath}]}]}
      - {it: "carried, not vital", here: chase, instead: {act: put}}
      - {it: heavy, other: foe, instead: {act: topple, using: other, place: "on"}}

    put:
      - {it: "portable, hollow, not soft", other: foe, place: over|on, instead: {act: cover, target: other, tool: it}}
      - {it: "sharp|weapon", other: speaks, place: to|against|at|on|under, here: not fight, instead: {verb: threaten, target: none}}
      - {it: "sharp|weapon|flame", other: foe, place: to|against|at|on|under, instead: {act: frighten, target: other, tool: it}}
      - {it: portable, other: foe, instead: {act: throw, using: other, place: at}}

    cover:
      - {it: "member, not dead", here: fight, instead: {act: guard}}
      - it: foe
        with: portable, hollow, not soft
        here: not chase
        check: dex
        harder: -4
        risk: the round will be wasted
        say: ["{who} jams {tool} down over the head of {it}."]
        do: [{occupants: [{hamper: blinded, victims: 1}, {hamper: dazed, victims: 1}]}, {move: tool, to: floor}]
        failed: ["{it} duck{s} out from under {tool}."]
      - {it: foe, with: "portable, soft|powder", instead: {act: throw, target: tool, using: it, place: over}}

    pour:
      - {it: any, other: member, place: behind, instead: {act: pour}}
      - {it: oil, other: foe, say: ["{who} sloshes {it} about the feet of {other}."], do: [{expose: oil, thing: floor}, use_up, {occupants: [{hamper: prone, victims: 2, save: breath}]}], contact: afar}
      - {it: powder, other: foe, instead: {act: throw, using: other, place: at}}
      - it: water|drink, portable
        other: foe
        say: ["{who} dashes {it} in the face of {other}."]
        do: [{occupants: [{hamper: blinded, victims: 1, save: breath}]}, {expose: water, thing: floor}, {shed: full}, {become: empty}]
        contact: afar

    burn:
      - {it: any, other: member, place: behind, instead: {act: burn}}
      - {it: "oil, portable, fragile", with: flame, here: apart, promise: 5, say: *firebomb, do: *blaze, contact: afar}
      - {it: "floor, oiled", with: flame, promise: 9, say: ["{who} touches {tool} to the oil, and steps back smartly."], do: [{expose: fire}], contact: afar}
      - {it: foe, here: chase, refuse: *running}
      - it: foe
        with: flame
        check: dex
        harder: -6
        risk: the round will be wasted
        say: ["{who} thrusts {tool} at {it}."]
        do: [{occupants: [{damage: 1d4, fire: true, victims: 1}, {rout: true, only: fears_fire, victims: 1, save: spell}]}]
        failed: ["{it} jerk{s} back from the flame."]

    give:
      - {it: "food, carried, gear", other: foe|none, here: encounter, instead: {verb: offer, target: none, using: food}}
      - {it: "coin, carried", other: foe|none, here: encounter, instead: {verb: offer, target: none, using: gold}}
      - {it: "food, portable", other: none, here: fight|chase, refuse: ["They are past being offered things. A beast might stop for {it}, if {they} were thrown."]}
      - {it: any, other: foe, here: fight|chase, refuse: ["{other} {other_is} past being offered things."]}

    knock:
      - {it: weapon, other: foe, instead: {act: disarm, target: other}}
      - {it: foe, with: "weapon, named", instead: {verb: attack, using: tool}}
      - {it: foe, with: "flame, named", instead: {act: burn, tool: tool}}
      - {it: foe, with: named, here: chase, refuse: *running}
      - it: foe
        with: portable, named, not soft|vital
        check: str
        harder: -6
        risk: the round will be wasted
        say: ["{who} swings {tool}, and fetches {it} a great crack."]
        do: [{occupants: [{damage: 1d6, victims: 1}]}, {expose: force, thing: tool}]
        failed: ["{who} swings {tool} through empty air."]
      - {it: foe, other: any, instead: {act: push, using: other}}

    break:
      - {it: foe, with: named, instead: {act: knock, tool: tool}}
      - {it: portable, other: foe, instead: {act: knock, target: other, tool: it}}

    trip:
      - {it: foe, with: any|none, here: chase, refuse: *running}
      - {it: "foe, flying", with: any|none, refuse: ["{it} {is} not on the ground to be tripped."]}
      - it: foe
        with: long|cord, portable, named
        check: dex
        harder: -8
        risk: the round will be wasted
        say: ["{who} gets {tool} among the legs of {it}."]
        do: &felled [{occupants: [{hamper: prone, victims: 1}]}]
        failed: &skips ["{it} skip{s} over it."]
      - {it: foe, check: dex, harder: -6, risk: the round will be wasted, say: ["{who} hooks a foot behind {it}, and leans."], do: *felled, failed: *skips}

    grapple:
      - {it: foe, other: floor|wall, instead: {act: grapple}}
      - {it: foe, here: chase, refuse: *running}
      - {it: "foe, helpless", refuse: ["{it} {is} going nowhere as it is. A rope would make sure."]}
      - {it: "foe, large", refuse: ["Nobody's arms would go round {it}. You might trip or shove {them}."]}
      - it: foe
        check: str
        harder: -4
        risk: "{who} will be thrown"
        say: ["{who} ducks in, and bears {it} to the floor."]
        do: [{occupants: [{hug: "0"}]}]
        failed: ["{it} twist{s}, and it is {who} who hits the floor."]
        fails: *sprawl

    take:
      - {it: foe, instead: {act: grapple}}

    tie:
      - {it: cord, other: foe, instead: {act: tie, target: other, tool: it}}
      - {it: "foe, helpless", with: any|none, here: not fight, refuse: ["{it} will give no more trouble as it is."]}
      - {it: "foe, helpless", with: "cord, portable", promise: 9, say: ["{who} trusses {it} with a few turns of {tool}."], do: [{occupants: [{subdue: true, victims: 1}]}], contact: afar}
      - {it: "foe, helpless", with: any|none, refuse: ["You would need a rope, or something like one."]}
      - {it: foe, with: any|none, refuse: ["{it} would have to be pinned first."]}

    disarm:
      - {it: foe, here: chase, refuse: *running}
      - it: foe, wielding
        check: dex
        harder: -6
        risk: the round will be wasted
        say: ["{who} goes for the wrist of {it}."]
        do: [{occupants: [{hamper: disarmed, victims: 1}]}]
        failed: ["{it} {has} a better grip than that."]

    lure:
      - {it: foe, other: any|none, here: chase, refuse: ["They are following you already."]}
      - it: speaks
        other: &hazard trap|clue|deep
        check: cha
        risk: the round will be wasted
        say: ["{who} says something unforgivable, from the far side of {other}. {it} come{s} straight on."]
        do: &drawn [{occupants: [{drive: true, victims: 1}]}]
        failed: ["{it} look{s} at {who}, and at {other}, and go{es} round."]
        contact: afar
      - it: foe
        other: *hazard
        check: dex
        harder: -4
        risk: "{who} will slip"
        say: ["{who} dances just out of reach, with {other} between. {it} lunge{s}."]
        do: *drawn
        failed: ["{who} backs away a step too smartly."]
        fails: *sprawl
        contact: afar
      - it: speaks
        here: fight
        check: cha
        harder: -4
        risk: the round will be wasted
        say: ["{who} says something unforgivable, and {it} {is} too angry to see straight."]
        do: [{occupants: [{hamper: dazed, victims: 1}]}]
        failed: ["{it} {has} been called worse."]
        contact: afar
      - {it: foe, other: any|none, refuse: ["There would have to be a trap or a drop to lure {it} onto."]}

    guard:
      - {it: "member, not dead", here: fight, instead: {act: protect, tool: tool}}
      - {it: foe, instead: {act: grapple}}
      - {it: way, here: chase, refuse: *running}
      - it: way, not shut|perch|outside|stairs
        here: not perched, crowd
        promise: 7
        say: ["You fall back into {it}, where only a few can come at you at once."]
        do: [{perch: at}]
        contact: none

    climb:
      - {it: any, here: chase, refuse: ["They would only wait at the bottom."]}
      - {it: "climbable, heavy|seat, not perch|deep|way|hot", place: on|none, here: not perched, promise: 2, say: ["{who} leads the way up onto {it}, to strike downward."], do: [{perch: "on"}]}

    hide:
      - {it: member, here: fight, instead: {verb: hold, target: none}}
      - {it: any|none, here: chase, refuse: ["They are too close behind for that."]}
      - {it: "heavy|broad|roomy, not portable|floor|clue|way|perch|water|hot", here: fight, say: ["You get down behind {it}, out of the way of anything that flies."], do: [{perch: behind}]}

    turn:
      - it: flame, portable
        other: foe
        here: not chase
        check: cha
        harder: -6
        risk: the round will be wasted
        say: ["{who} sweeps {it} to and fro in the face of {other}, roaring."]
        do: [{occupants: [{rout: true, only: fears_fire, victims: 2, save: spell}, {hamper: dazed, victims: 1}]}]
        failed: ["{other} {other_has} seen fire before."]
        contact: afar
      - {it: "portable, hard|long|sharp", other: foe, instead: {act: knock, target: other, tool: it}}

    clean:
      - {it: foe, with: any|none, instead: {act: trip, tool: tool}}

    ready:
      - {it: foe, other: any|none, instead: {act: grapple}}
      - {it: "sharp|weapon, carried, not flame", other: foe, place: to|against|at, instead: {act: put, using: other}}
      - {it: "flame, carried", other: foe, instead: {act: turn, using: other}}

    point:
      - {it: "flame, carried", other: foe, instead: {act: turn, using: other}}

    shout:
      - it: none|foe
        here: fight
        check: cha
        harder: -2
        risk: the round will be wasted
        say: ["{who} bellows it with such conviction that heads turn."]
        do: [{occupants: [{hamper: dazed, victims: 2, save: spell}]}]
        failed: ["{who} shouts, and nobody is put off by it."]
        contact: none

    feint:
      - {it: foe|none, other: any|none, with: any|none, here: chase, refuse: *running}
      - it: foe
        other: any|none
        with: any|none
        check: dex
        harder: -6
        risk: the round will be wasted
        say: ["{who} goes one way, and then the other, and {it} {is} left facing nobody."]
        do: [{occupants: [{hamper: dazed, victims: 1}]}]
        failed: ["{it} turn{s} with {who}, step for step."]
        contact: afar

    ram:
      - {it: foe, with: "heavy, named", instead: {act: topple, target: tool, using: it, place: "on"}}
      - {it: foe, with: "portable, named", instead: {act: knock, tool: tool}}

    cut:
      - {it: foe, other: any, instead: {act: cut}}
      - {it: "heavy|fastened|post|tree, not dead", other: foe, instead: {act: topple, using: other}}

    kick:
      - {it: foe, other: any|none, instead: {act: push, using: other}}
      - {it: powder, other: foe, instead: {act: throw, using: other, place: at}}

    jump:
      - {it: foe, place: on|at, instead: {act: grapple}}
      - {it: foe, here: encounter, instead: {verb: pass_by, target: none}}

  tricks:
    - it: heavy, not toppled|placed
      here: not apart
      say: ["{who} gets behind {it} and heaves, and over {they} go{es}, straight at {other}."]
      do: [{become: toppled}, {do: [{damage: 1d6}, {hamper: prone}], save: breath}, {expose: force}]
    - it: portable, not soft|powder|food|placed|moved
      say: ["{who} snatches up {it}, and hurls {them} at {other}.", "{who} finds {it} to hand, and lets fly at {other}."]
      do: [{damage: 1d4, save: breath}, {move: it, to: floor}, {expose: force}]
    - it: powder
      here: not apart
      say: ["{who} scoops up a fistful of {it}, and flings it at the eyes of {other}."]
      do: [{hamper: blinded, save: breath}]
    - it: climbable, heavy|seat, not toppled
      here: level
      say: ["{who} springs up onto {it}, and calls the rest to the high ground."]
      do: [{perch: "on"}]
    - it: floor
      here: brink, not apart
      say: ["{who} drops a shoulder, and runs {other} towards the edge."]
      do: [{drive: true, save: paralysis}]
    - it: deep
      here: not apart|brink
      say: ["{who} crowds {other} back to the very lip of {it}."]
      do: [{do: [{damage: 1d4}, {hamper: prone}], save: paralysis}]

prose:
  refused.too_delicate: That wants slow hands and a quiet room.
