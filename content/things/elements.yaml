# What turns into what. A thing that is exposed to an element follows the first of its rules that fits.
#
# A state may give traits and take them away. One that `lasts` so many turns follows its rules `each_turn`, and
# those under `ends` when it runs out. `entered` is for when creatures cross the room, and `each_round` for a fight. `ruins` means that the
# room's first description no longer holds, and `nouns` are other names for a thing in that state.
# A thing is in one state of a `group` at a time. One that `shows` lays it open, so that finding nothing is told.

things:
  elements:
    fire:
      - {it: burning|vital|unreal|airy|water|member|foe, do: [{do: []}]}
      - {it: wet, say: ["{it} hiss{es} and steam{s}, and {is} dry again."], do: [{shed: wet}]}
      - it: door, oiled
        say: ["Blue flame runs up {it}, and away under it."]
        do: [{shed: oiled}, {become: burning}, {expose: fire, thing: beyond}]
      - it: floor, oiled
        say: ["The oil goes up with a thump, and a sheet of flame stands across the floor."]
        do: [{shed: oiled}, {become: burning}, {occupants: [{damage: 1d8, fire: true, victims: 4, save: breath, half: true}]}]
      - it: oil, fragile, not broken
        say: ["{it} crack{s} in the heat, and burning oil spreads over the floor."]
        do: [{become: oiled, thing: floor}, {expose: fire, thing: floor}, use_up]
      - {it: oiled, say: ["The oil on {it} catches at once."], do: [{shed: oiled}, {become: burning}]}
      - {it: "lamp, not lit", say: ["{it} sputter{s}, and take{s} the flame."], do: [{shed: snuffed}, {become: lit}]}
      - {it: meltable, say: ["{it} sag{s}, weep{s}, and run{s} away into the cracks."], do: [uncover, {become: melted}]}
      - it: flammable
        say: ["{it} catch{es}, and the fire takes hold.", "Flame walks along {it}, and stands up.", "{it} smoulder{s}, and then {is} ablaze."]
        do: [{become: burning}]
    water:
      - {it: unreal|airy|water|member|foe, do: [{do: []}]}
      - it: burning
        say: ["The fire on {it} dies in a gout of steam and smoke."]
        do: [{shed: burning}, {become: wet}, {expose: smoke, thing: air}]
      - {it: lit, say: ["{it} go{es} out."], do: [{shed: lit}, {become: wet}]}
      - {it: "watertight, not oil, not drink", say: ["{it} hold{s} it."], do: [{shed: empty}, {become: full}]}
      - {it: marked, say: ["The marks on {it} run, and are gone."], do: [{shed: marked}, {become: wet}]}
      - {it: any, do: [{become: wet}]}
    oil:
      - {it: unreal|airy|water|member|foe, do: [{do: []}]}
      - it: burning|lit
        say: ["The fire roars up to meet it, and spills over the floor."]
        do: [{become: oiled, thing: floor}, {expose: fire, thing: floor}]
      - {it: any, do: [{shed: wet}, {become: oiled}]}
    smoke:
      - {it: "air, not smoky", say: ["Smoke gathers under the ceiling, and begins to come down."], do: [{become: smoky}]}
      - {it: air, do: [{become: smoky}]}
    # A blow, a fall or a throw.
    force:
      - {it: vital|unreal|broken|burnt|member|foe, do: [{do: []}]}
      - it: fragile, oil
        say: ["{it} burst{s}, and oil goes everywhere."]
        do: [{expose: oil, thing: floor}, use_up]
      - it: fragile, water
        say: ["{it} burst{s}, and water goes everywhere."]
        do: [{expose: water, thing: floor}, uncover, {become: broken}]
      - it: fragile, glass|clay
        say: ["{it} shatter{s}.", "{it} go{es} to pieces."]
        do: [uncover, {become: broken}, {leave: shards}]
      - {it: fragile, say: ["{it} break{s} in two."], do: [uncover, {become: broken}]}

  states:
    burning:
      says: on fire
      nouns: [fire, flames, blaze]
      gives: [flame, hot]
      lights: true
      lasts: 3
      each_turn:
        - {it: door, do: [{expose: fire, thing: touching}, {expose: smoke, thing: air}, {expose: smoke, thing: beyond_air}]}
        - {it: firebrand, do: [{expose: fire, thing: touching}]}
        - {it: any, do: [{expose: fire, thing: touching}, {expose: smoke, thing: air}]}
      each_round:
        - it: floor
          here: not apart
          say: ["The fight sways back and forth through the flames."]
          do: [{occupants: [{damage: 1d4, fire: true, victims: 2, save: breath}]}, {damage: 1d4, fire: true, who: anyone, save: breath}]
      entered:
        - {it: floor|heavy, do: [{occupants: [{damage: 1d6, fire: true, victims: 3, save: breath, half: true}]}]}
      ends:
        - {it: "door|chest, flammable", say: ["{it} fall{s} in, in a shower of sparks."], do: [{become: burnt}, breach]}
        - {it: "flammable, portable", say: ["{it} {has} burnt away to nothing."], do: [{become: burnt}]}
        - {it: flammable, say: ["{it} settle{s} into embers."], do: [{become: burnt}, {leave: charcoal}]}
        - {it: any, say: ["The oil on {it} burns out."]}
    burnt:
      says: burnt to ashes
      nouns: [ashes, ash, embers]
      ruins: true
      gives: [powder]
      takes: [portable, heavy, flammable, fragile, hollow, climbable, long, soft, sharp, food, drink, writing, instrument,
              broad, roomy, wearable, seat, watertight, water, oil, flame, lamp, cord, lever, wedge, holy, moving, alive]
    melted:
      says: melted to a puddle
      ruins: true
      takes: [portable, heavy, fragile, hollow, climbable, long, writing, meltable, lamp, watertight]
    broken:
      says: broken
      nouns: [pieces, wreckage]
      ruins: true
      takes: [fragile, hollow, climbable, long, instrument, roomy, seat, watertight, water, oil, drink, lamp, moving, broad, shiny]
    torn:
      says: in tatters
      ruins: true
      takes: [hollow, wearable, watertight, water, writing, broad, cord, climbable, seat]
    toppled:
      says: overturned
      ruins: true
      gives: [broad]
      takes: [seat, water]
    moved: {ruins: true}
    wet:
      says: wet
      nouns: [puddle]
      takes: [flammable]
      lasts: 12
    oiled:
      says: slick with oil
      nouns: [oil, slick]
      gives: [flammable]
      entered:
        - {it: floor, do: [{occupants: [{hamper: prone, save: breath}]}]}
      each_round:
        - {it: floor, here: not apart, do: [{occupants: [{hamper: prone, victims: 1, save: breath}]}, {hamper: prone, who: anyone, save: breath}]}
    strewn:
      says: strewn with sharp things
      entered:
        - {it: floor, do: [{occupants: [{damage: 1d2, victims: 2, save: breath}, {hamper: slowed, save: breath}]}]}
    smoky:
      says: thick with smoke
      nouns: [smoke]
      lasts: 2
      each_round:
        - {it: any, do: [{occupants: [{hamper: blinded, victims: 1, save: breath}]}, {hamper: blinded, who: anyone, save: breath}]}
      each_turn:
        - it: here
          say: ["The smoke gets into your eyes and throats."]
          do: [{condition: choking, who: standing}, {occupants: [drive_off]}]
        - {it: any, do: [{occupants: [drive_off]}]}
      ends:
        - {it: any, say: ["The smoke thins."]}
    lit:
      says: alight
      gives: [flame]
      lights: true
      lasts: 12
      ends:
        - {it: any, say: ["{it} gutter{s} out."]}
    full: {says: full of water, nouns: [water], gives: [water, drink]}
    empty: {says: empty, takes: [water, oil, drink]}
    opened: {says: open, shows: true, group: lid}
    tied: {says: made fast}
    wedged: {says: wedged fast, takes: [moving]}
    worn: {says: being worn}
    dug: {says: dug over, shows: true, group: surface}
