# The lexicon: the kinds of thing, and the nouns of each. Plurals are understood, and a noun belongs to one kind.
#
#   material, traits   what it is like (see things.yaml). The material brings traits of its own.
#   closer             what `examine` says if the room's own words say nothing more
#   senses             its own feel, smell, sound or taste, where the material's won't do
#   weight, worth      in coins and in gp, if it is carried off
#   item, count        the gear that taking it gives
#   tile               the terrain that it stands on, if the room has any
#   depicts            what it is "of" is not there: a portrait of a ship, a smell of bread
#   made               its kind when an adjective gives it a material: a stone saint is a statue
#   oddments           what can be had from it, by kind, with its names: soot from a hearth
#   acts               rules of its own, which come before an act's

things:
  kinds:
    # What the game itself supplies.
    fixture: {material: unknown, closer: ["{it} {is} part of the place, and no more than {they} seem{s}."]}
    spoken_of: {material: nothing, traits: [unreal]}
    floor: {nouns: [floor, ground, flagstones, floorboard, deck, paving], material: stone, closer: ["Worn flagstones, with the dirt of years in the joints. Only a search would tell more."]}
    wall: {nouns: [wall, stonework, bulkhead, corner], material: stone, closer: ["Coursed stone, sweating a little. Only a search would tell more."]}
    ceiling: {nouns: [ceiling, roof, vault], material: stone, closer: ["It is at the edge of your light, and black with old soot. Only a search would tell more."]}
    air: {nouns: [air, darkness, shadows], material: nothing, traits: [airy], closer: ["Still, cold, and much breathed."]}
    door: {nouns: [door, trapdoor, hinge, handle, keyhole], material: wood}
    archway: {nouns: [doorway, archway, arch, threshold, lintel], material: stone}
    stairway: {nouns: [stairs, stair, stairway, stairwell, steps, staircase], material: stone, traits: [climbable, seat], tile: steps}
    shaft: {nouns: [shaft], material: stone}
    chest: {nouns: [chest, coffer], material: wood, traits: [heavy, hollow, climbable]}
    corpse: {nouns: [corpse, body, cadaver, carcass, remains], material: flesh, traits: [heavy]}
    person: {material: flesh, closer: ["One of your own."]}
    creature: {material: flesh}
    living: {material: flesh, traits: [alive]}
    mechanism: {material: metal}
    dogs: {nouns: [war dogs, war dog], material: flesh, traits: [alive], closer: ["They have their ears up, and would like to be somewhere else."]}
    mule: {nouns: [mule, donkey], material: flesh, traits: [alive], closer: ["It is carrying a great deal, and keeping count."]}
    porters: {nouns: [porters, bearers], material: flesh, traits: [alive], closer: ["They are paid to carry, and for nothing else."]}
    own_clothes: {material: cloth, traits: [portable, broad], weight: 10, closer: ["Travel has done {them} no good, and {they} can be spared."]}
    own_string:
      material: cloth
      traits: [portable]
      weight: 1
      closer: ["Good for a parcel, and not for anybody's weight."]
      acts:
        tie:
          - {it: own_string, other: deep|shaft|part|held|foe|member, refuse: ["{it} would snap at the first good pull. That needs a rope."]}
          - {it: own_string, other: wall|floor|way, place: over, say: ["{who} strings {it} across the way, at the height of a shin."], do: [{move: it, place: over, to: floor}, {become: tripping}]}
          - {it: own_string, other: "not airy|liquid|ceiling|unreal|carried", say: ["{who} knots {it} to {other}. It will bear a tug, and no more."], do: [{move: it, place: against}]}
    own_boot: {material: leather, traits: [portable, hollow, watertight], weight: 10, closer: ["The spare one, which pinches."]}

    # What is left when things are broken.
    shards: {nouns: [shard, splinter, sliver, potsherd], material: glass, traits: [portable, sharp], weight: 5, closer: ["Sharp enough to cut a cord, or a foot."]}
    rags: {nouns: [rag, strip, bandage, tatters, handkerchief, sponge, napkin], material: cloth, traits: [portable], weight: 5, closer: ["They would plug a hole, or take a flame."]}
    stave: {nouns: [stave, length of wood, stick], material: wood, traits: [portable, long, hard], weight: 40, closer: ["It would do for a pole, or a torch."]}
    rock: {nouns: [rock, stone, brick, cobble, pebble, flint, whetstone], material: stone, traits: [portable], weight: 30, closer: ["It fits the hand, and would throw well."]}
    charcoal: {nouns: [charcoal], material: dirt, traits: [portable, marker, powder], weight: 1, closer: ["It would leave a good plain mark."]}
