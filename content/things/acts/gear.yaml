# What chalk, mirrors, sacks and food are good for. moving.yaml explains the keys.

things:
  states:
    # A room with a mark in it is on the party's maps, and a found trap there is avoided even in flight.
    marked:
      says: "marked with {stuff}"
      nouns: [sign]
      entered:
        - {it: "floor|way, not scuffed", do: [{become: scuffed}]}
    scuffed: {says: scuffed since by feet that were not yours}
    ballasted:
      says: packed full
      nouns: [sandbag]
      gives: [heavy]
      takes: [portable, hollow, soft, flammable]
    bait:
      says: laid out as bait
      entered:
        - {it: any, do: [{occupants: [{hamper: dazed}]}, use_up]}

  acts:
    mark:
      words: [mark, scratch, scribble on, write on, draw on, sign, label, carve name in, carve name on, draw arrow on,
              tag, blaze, initial, autograph, draw line in, draw line on, draw line across, add name to, add names to]
      help: Leave your sign. It shows on your maps, and one on the floor or in a doorway is scuffed by whatever passes.
      rules:
        - {it: "marker, carried", other: any, instead: {act: mark, target: other, tool: it}}
        - {it: "carried|loot, not marker", other: "not carried", instead: {act: mark, target: other, tool: tool}}
        - {it: scuffed, with: marker, say: ["{who} draws the sign afresh."], do: [{shed: scuffed}], free: true, contact: none}
        - {it: "marked, loose|wall, not clue|way", with: "marker|sharp", say: ["With {tool}, {who} changes your mark on {it} to {drawn}."], do: [{become: marked}], free: true, contact: none}
        - {it: marked, refuse: ["{it} bear{s} your mark already."]}
        - {it: "loose|way|wall, not airy|water|deep|trap", with: "soft, portable, named, not marker|vital|gear", say: ["{who} hangs {tool} by {it}, where nobody could miss it."], do: [{become: marked, of: tool}, {use_up: tool}], free: true, contact: none}
        - {it: airy|water|member|foe|deep|alive|wet, refuse: ["{it} won't take a mark."]}
        - {it: carried|loot, refuse: ["A sign is no use on something that goes about with you."]}
        - it: trap
          with: marker
          say: ["{who} draws a wide ring round {it} with {tool}. You would see that even at a run."]
          do: [{become: marked, thing: floor}]
          free: true
          contact: none
        - {it: trap, refuse: ["It would take chalk, or the like, to ring {it}."]}
        - {it: "not earth|powder", with: "dirt|wax, named, not marker", say: ["With {tool}, {who} daubs {drawn} by {it}."], do: [{become: marked}], free: true, contact: none}
        - {it: "earth|powder|stain, loose", say: ["With a finger, {who} draws {drawn} in {it}."], do: [{become: marked}], free: true}
        - {it: clue, with: marker, say: ["With {tool}, {who} puts {drawn} by {it}, touching nothing."], do: [{become: marked}], free: true, contact: none}
        - {it: "mural|writing|marks, clue", with: sharp, say: ["{who} scratches {drawn} into {it} with {tool}."], do: [{become: marked}]}
        - {it: clue, with: sharp, say: ["With {tool}, {who} scratches {drawn} by {it}, touching nothing."], do: [{become: marked}], free: true, contact: none}
        - it: floor|way
          with: marker
          say: ["With {tool}, {who} puts {drawn} on {it}, where nothing could cross without scuffing it."]
          do: [{become: marked}]
          free: true
          contact: none
        - {it: "paper|cloth, not part", with: none, here: not dark, say: ["{who} chars a splinter, and with it puts {drawn} on {it}."], do: [{become: marked}], free: true}
        - {it: any, with: marker, say: ["{who} puts {drawn} on {it} with {tool}."], do: [{become: marked}], free: true, contact: none}
        - {it: any, with: sharp, say: ["{who} scratches {drawn} on {it} with {tool}."], do: [{become: marked}]}
        - {it: none, with: marker, say: ["{who} draws your sign on the floor with {tool}."], do: [{become: marked, thing: floor}], free: true, contact: none}
        - {it: any|none, refuse: ["You have nothing to make a mark with."]}

    flash:
      words: [flash, signal, signal with, shine, reflect, angle]
      help: Send a spot of light through a way with a mirror, to draw whatever is near to that room.
      rules:
        - {it: any, here: dark, refuse: ["There is no light to catch."]}
        - {it: way, with: shiny, instead: {act: flash, target: tool, using: it, tool: none}}
        - {it: "not shiny", other: way, with: shiny, instead: {act: flash, target: tool, using: other, tool: none}}
        - {it: "not shiny", refuse: ["It would take a mirror, or something as bright."]}
        - {it: shiny, other: "way, shut", place: under, instead: {act: examine, target: other, tool: it}}
        - {it: shiny, other: "way, shut", refuse: ["The light stops at {other}."]}
        - {it: shiny, other: outside, refuse: ["Nobody out there is watching."]}
        - it: shiny
          other: way
          say: ["{who} tilts {it}, and a spot of light goes dancing away through {other}."]
          do: [{sound: beyond}]
          contact: none
        - {it: shiny, other: any, instead: {act: examine, target: other, tool: it}}
        - {it: shiny, refuse: ["Say which way to flash {it}."]}

    bait:
      words: [bait, lay bait, set bait, leave bait, leave * as bait, use * as bait, put out bait]
      help: Leave food here. The next creatures to come stop to eat, and are off their guard.
      rules:
        - {it: bait, refuse: ["{it} {is} laid out already."]}
        - {it: "food, portable", other: any|none, say: ["{who} breaks {it} open, for the smell, and leaves {them} in plain view."], do: [{become: bait}], contact: none}
        - {it: any|none, with: "food, portable, not bait", instead: {act: bait, target: tool, tool: none}}
        - {it: any|none, refuse: ["You have no food to use as bait."]}

  # These apply whenever such a thing is named in a command.
  kinds:
    mirror:
      acts:
        examine:
          - {it: way, with: "mirror, shiny", here: dark, refuse: ["There is no light to see by."]}
          - {it: outside|stairs, with: "mirror, shiny", refuse: ["{tool} shows you a few yards more of the way, and no further."]}
          - it: "way, shut"
            with: "mirror, shiny"
            check: dex
            risk: the scrape of it will be heard
            say: ["Cheek to the floor, {who} eases {tool} under {it}."]
            do: [peek]
            failed: ["{tool} squeals on the sill, and shows only dust."]
            fails: [noise]
            contact: none
          - {it: way, with: "mirror, shiny", say: ["Keeping well back, {who} angles {tool} round the edge of {it}."], do: [peek], contact: none}
          - {it: ceiling, with: "mirror, shiny", instead: {verb: search, target: none, using: ceiling}}
          - it: "hollow|heavy|hinted, loose, not uncovered|chest|clue|plaything|part|unreal"
            with: "mirror, shiny"
            say: ["{who} goes round {it} with {tool}, inside and under, and lays no finger on {them}."]
            do: [uncover]
            contact: none
        search:
          - {it: "not mirror", with: "mirror, shiny", instead: {act: examine, tool: tool}}
        lift:
          - {it: "not mirror", with: "mirror, shiny", instead: {act: examine, tool: tool}}
        put:
          - {it: "mirror, shiny", other: way, place: under|through|in, instead: {act: examine, target: other, tool: it}}
    spike:
      acts:
        knock:
          - {it: wedge, other: any, instead: {act: wedge, target: other, tool: it}}
    sack:
      acts:
        fill:
          - {it: "sack, hollow", other: "earth|powder, not portable", instead: {act: fill, tool: other}}
          - it: "sack, hollow"
            with: "earth|powder, not portable"
            say: ["{who} packs {it} from {tool}, and ties the neck. It would hold a door, or a plate."]
            do: [{move: it, to: floor}, {become: ballasted}]
            contact: none
          - {it: "sack, hollow", other: any|none, refuse: ["It would take sand, earth or rubble to fill {it}. To carry loot in {them}, wear {them}."]}
        pour:
          - {it: "sack, ballasted", say: ["{who} empties {it} out again."], do: [{shed: ballasted}]}

prose:
  peeked.creatures: "You see {creatures} there, with no eyes for you."
  peeked.nobody: Nothing moves there.
  page.sketch.signed: your sign is there
