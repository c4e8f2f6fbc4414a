# Whatever a description names is a thing. Rules go by what a thing is like, never by which thing it is.
# docs/things.md is the manual.
#
# A *sort* is a kind, and then any words that change it: `table, stone` or `barrel, water, not heavy`.
# A noun gets its kind from the lexicon (lexicon/), and its adjectives may change that. A look's own `kinds`
# overrule both.

things:
  # What a thing can be like, each with what the manual says of it.
  traits:
    portable: can be taken, thrown, and put on or in another
    heavy: can be pushed, dragged and toppled
    flammable: burns
    fragile: can be broken
    hollow: can be opened, searched, filled and emptied
    climbable: can be climbed, stood on and tied to
    long: will do for a pole
    soft: will do for padding or a plug, and can be cut or torn
    sharp: will do for a blade
    food: can be eaten, or thrown to a beast
    drink: can be drunk
    writing: can be read
    instrument: can be played
    broad: covers a hole, or hides those behind it
    roomy: is big enough to hide in
    wearable: can be worn
    seat: can be sat or lain on
    watertight: holds what is poured into it
    water: holds water
    endless: is never poured out
    oil: holds oil
    flame: can set fire to things
    hot: can't be handled
    lamp: can be lit, and gives light
    cord: will do for a rope
    deep: is a drop, and what goes into it is lost
    shiny: will do for a mirror
    marker: leaves a mark
    powder: can be strewn, and smothers a fire
    earth: can be dug
    lever: will do for a crowbar
    wedge: will do for a spike
    hard: can break things
    meltable: melts
    holy: can be prayed at
    moving: has a part that turns or swings
    fastened: is fixed in place, but can be pulled down or prised off
    glowing: gives a light that can be smeared on or carried off
    alive: is alive, and minds
    magic: is too precious to be used up unasked
    unreal: is only pictured or spoken of
    airy: has nothing to get hold of

  materials:
    wood:
      name: wood
      traits: [flammable]
      senses: {feel: dry and splintery, smell: old sap and woodworm, sound: a flat knock, taste: sawdust}
    cloth:
      name: cloth
      traits: [flammable, soft]
      senses: {feel: limp and gritty, smell: mildew and mice, sound: a puff of dust, taste: mildew}
    stone:
      name: stone
      traits: [hard]
      senses: {feel: cold enough to ache, smell: wet lime, sound: a dull clack, taste: chalk and salt}
    metal:
      name: metal
      traits: [hard]
      senses: {feel: cold and scabbed with age, smell: old pennies, sound: a sour clank, taste: blood}
    glass:
      name: glass
      traits: [fragile]
      senses: {feel: slick and cold, smell: nothing at all, sound: a thin clink, taste: dust}
    flesh:
      name: flesh
      senses: {feel: much as you feared, smell: meat and worse, sound: a soft thud, taste: a mistake}
    clay:
      name: clay
      traits: [fragile]
      senses: {feel: rough and cool, smell: a cellar after rain, sound: a dry tock, taste: earth}
    paper:
      name: paper
      traits: [flammable, soft]
      senses: {feel: brittle at the edges, smell: glue and damp, sound: a rustle, taste: paste}
    leather:
      name: leather
      traits: [soft]
      senses: {feel: stiff as bark, smell: old sweat, sound: a slap, taste: boot}
    bone:
      name: bone
      traits: [fragile]
      senses: {feel: light and dry, smell: dust and nothing worse, sound: a hollow click, taste: chalk}
    wax:
      name: wax
      traits: [meltable, fragile]
      senses: {feel: smooth and faintly greasy, smell: honey gone stale, sound: a soft tap, taste: candle}
    plant:
      name: dry growth
      traits: [flammable, soft]
      senses: {feel: prickly and light, smell: a barn in winter, sound: a whisper, taste: hay}
    precious:
      name: precious metal
      traits: [hard, shiny]
      worth: 8
      senses: {feel: heavier than it looks, smell: nothing but money, sound: a sweet chime, taste: metal}
    liquid:
      name: liquid
      senses: {feel: cold and wet, smell: stone and pondweed, sound: a slap, taste: iron}
    dirt:
      name: dirt
      senses: {feel: gritty, smell: a grave, sound: a thump, taste: grit}
    unknown:
      name: stuff that you can't put a name to
      senses: {feel: cool and dusty, smell: dust and damp, sound: a dull knock, taste: dust}
    nothing:
      name: nothing
      senses: {feel: cool, smell: "cold stone, old dust and your own smoke", sound: nothing, taste: dust}

  # What an adjective makes of the noun after it: a material or traits. A kind is for a likeness alone.
  adjectives:
    stone: stone
    granite: stone
    marble: stone
    slate: stone
    basalt: stone
    brick: stone
    alabaster: stone, fragile
    iron: metal
    steel: metal
    bronze: metal
    brass: metal
    copper: metal
    tin: metal
    lead: metal
    pewter: metal
    wooden: wood
    oak: wood
    oaken: wood
    cedar: wood
    pine: wood
    elm: wood
    plank: wood
    wicker: wood
    glass: glass
    crystal: glass
    clay: clay
    earthen: clay
    china: clay
    plaster: clay
    paper: paper
    leather: leather
    linen: cloth
    silk: cloth
    canvas: cloth
    felt: cloth
    velvet: cloth
    bone: bone
    ivory: bone
    wax: wax
    straw: plant
    dead: corpse
    slain: corpse
    skeletal: skeleton
    painted: mural
    stuffed: leather, flammable
    carved: stone
    graven: stone
    limestone: stone
    sandstone: stone
    obsidian: stone, sharp
    jade: stone
    onyx: stone
    porcelain: clay
    terracotta: clay
    earthenware: clay
    woollen: cloth
    cloth: cloth
    rag: cloth
    ebony: wood
    mahogany: wood
    walnut: wood
    timber: wood
    metal: metal
    leaden: metal
    brazen: metal
    rusty: metal
    clockwork: metal, moving
    colossal: not portable, not heavy
    massive: heavy, not portable
    miniature: portable, not heavy, not climbable, not roomy
    dry: not water, not drink
    empty: not water, not drink, not oil
    unlit: not flame
    cold: not flame, not hot
    glowing: glowing
    luminous: glowing
    phosphorescent: glowing
    burning: flame
    smouldering: flame
    silver: precious
    gold: precious
    golden: precious
    huge: heavy, not portable
    great: heavy, not portable
    giant: heavy, not portable
    vast: not portable, not heavy
    tiny: portable, not heavy, not climbable, not roomy
    toy: portable, not heavy, not climbable, not roomy
    model: portable, not heavy, not climbable, not roomy

  unknown: fixture          # The kind of a noun that the lexicon lacks,
  spoken_of: spoken_of      # and of one that is only pictured, or is a figure of speech.
  fabric: {floor: floor, walls: wall, ceiling: ceiling, air: air}   # What every room has.
  # The kinds that are made of a purpose's own material, where its fabric gives one.
  built_in: [floor, wall, ceiling, archway, stairway, shaft, pillar, ledge, gallery, bridge, niche, hole, channel, marks,
             inscription, mural]
  # The sorts of what the game itself puts in a room.
  sorts:
    {door: door, open: archway, arch: archway, stairs: stairway, drop: shaft, exit: archway, chest: chest,
     corpse: corpse, remains: bones, member: person, foe: creature, trap: mechanism}
  # The sort of a clue, by its first name, where the lexicon's won't do.
  clues: {face: mural, glass: shards, cord: "string, not portable", wire: "wire, not portable", frost: "stain, meltable",
          grease: "stain, flammable", fungus: growth, beads: stain, seam: tile, sill: tile, flies: stain,
          shavings: dust, snippets: dust, crumbs: dust, hobnails: dust, lumps: marks, bands: marks, sketch: marks,
          mouse: "rags, flesh", leaf: straw, spills: straw, shadow: air}
  # A plaything has uses of its own, and so stays where it is, and whole.
  curious: not portable, not heavy, not fragile, not flammable, not meltable, not soft, not food
  # The sorts of gear, by its key or its class. Other gear goes by its name.
  gear:
    torch: firebrand
    lantern: lamp, flame
    oil: flask, oil
    pole: pole
    spike: spike
    rope: rope
    waterskin: skin, water
    crowbar: crowbar
    rations: food
    mirror: mirror, metal
    chalk: chalk
    sack: sack
    holy_water: flask, water, magic
    gold: coin
    silver: coin
    copper: coin
    platinum: coin
    gem: trinket, stone
    key: trinket, metal
    prize: trinket, magic
    potion: flask, drink, magic
    scroll: paper, magic
    wand: trinket, magic
    charm: trinket, magic
    weapon: blade
    armour: garment, metal
    shield: shield
    ammunition: spike, wood
    gear: trinket
    treasure: trinket
    ingredient: trinket
  companions: {with_dogs: dogs, with_mule: mule, with_porters: porters}   # By the condition that stands for them.
  # What anybody can tear from a hem or scrape off a floor, by kind, with its names. A room's own comes first.
  oddments:
    rags: [rag, strip, cloth, sleeve, handkerchief, scarf, kerchief, hem, bandage, sock, wadding]
    dust: [dust, fluff, grit, dirt, sand, soot]
    rock: [pebble, rock, stone]
  # What any adventurer has, besides gear. These are oddments too, but no hint or bot thinks of them.
  personal:
    own_clothes: [cloak, shirt, tunic, coat, jacket, blanket, bedroll, hood, hat]
    own_boot: [boot, shoe, glove]
    own_string: [string, twine, thread, cord, bootlace, belt, strap]
    trinket: [button, spoon]
    coin: [coin, penny]
  # What a thing of each sort has, once, though nothing says so. One who is `clad` bore arms, which it has too.
  # A `victim` was found dead.
  belongings:
    "dead, clad, flesh, not burnt": [boots, cloak, belt, shirt, hat]
    "dead, victim, flesh, not burnt": [sword, helmet]
    "bed, not burnt": [blanket, pillow, mattress]
    "throne": [cushion]
    "hearth": [poker]
  # One of these can be used by itself, so many times, and leave the rest.
  divisible: several, portable, not part|clue|plaything|vital|magic|precious|burning|burnt|broken|melted|placed|moved|spectacles|dice|apparatus|chain|straw
  crumbling: earth|meltable|growth|outcrop|rubble, not portable|part|clue|plaything|burning|burnt|melted   # So can a lump of these.
  singles: 4
  makeable: portable, not flame|oil|drink|water|food|precious|shiny|moving|alive|writing   # By hand, out of something else.
  own_pieces: portable, not heavy|long|broad|flame|oil|drink|precious   # A piece that is named for one of these is one.
  # What comes away from a thing of each kind, or else of each material: its name, and its sort.
  pieces:
    dust: {"handful of {whole}": charcoal}
    earth: {"handful of {whole}": "earth, portable, soft, marker, not earth"}
    stain: {"sample of {whole}": "stain, portable, marker"}
    puddle: {"sample of {whole}": "stain, portable"}
    growth: {"tuft of {whole}": straw}
    straw: {"handful of {whole}": straw}
    web: {"wad of {whole}": rags}
    vine: {"length of {whole}": "string, plant"}
    tree: {branch: stave}
    fungus: {"slice of {whole}": fungus}
    food: {"piece of {whole}": food}
    ice: {"lump of {whole}": "ice, portable, not fastened"}
    outcrop: {"lump of {whole}": rock}
    wax_lump: {"lump of {whole}": wax_lump}
    kindling: {heap of kindling: kindling}
    pelt: {hide: pelt}
    ichor: {sample of ichor: "stain, portable, marker"}
    vermin: {"{whole}": "vermin, portable"}
    heap: {"heap of {whole}": "heap, heavy"}
    copy: {"copy of the {whole}": copy}
    wood: {length of wood: stave}
    cloth: {strip of cloth: rags}
    stone: {lump of stone: rock}
    metal: {scrap of metal: "rock, metal, wedge"}
    glass: {shard of glass: shards}
    flesh: {gobbet of flesh: "rags, flesh, food"}
    clay: {potsherd: "shards, clay"}
    paper: {scrap of paper: "rags, paper"}
    leather: {strip of leather: "rags, leather"}
    bone: {splinter of bone: "shards, bone"}
    wax: {lump of wax: "rock, wax"}
    plant: {sprig: "rags, plant"}
    dirt: {handful of dirt: "charcoal"}
    unknown: {fragment: "rock, unknown"}
  carried: {name: thing, weight: 20}

  listed: 3                 # How many uses of what is here are among the choices.
  lure_rooms: 2             # How far off a thrown noise draws creatures.

  # Where one thing can be to another, and the words for it.
  places:
    "on": ["on", onto, on to, upon, on top of, atop, up, up on, up onto, all over]
    in: [in, into, in to, inside, within, among]
    under: [under, beneath, underneath, below]
    over: [over, across, along]
    against: [against, up against, in front of, before, by, beside, next to, close to, near to, alongside, near, round, around, between]
    at: [at, toward, towards]
    through: [through, out of, out, past]
    down: [down, down into]
    from: [from, "off", off of, away from, from under, out from under]
    behind: [behind]
    to: [to, for]

conditions:
  choking: {name: choking, lasts: turns, turns: 2, bonus: {rolls: -1}, text: -1 on every roll until the smoke is out of their lungs}
  disguised: {name: disguised, good: true, lasts: turns, turns: 12, bonus: {reaction: 1}, text: "+1 on reactions, until the novelty wears off"}
  muffled: {name: soft-footed, good: true, lasts: turns, turns: 12, bonus: {silent: 20}, text: "quieter on their feet, until the padding wears through"}
  keen: {name: keen-edged, good: true, lasts: turns, turns: 6, bonus: {damage: 1}, text: "+1 damage, until the edge goes"}

verbs:
  handle:
    forms: [handle things]
    help: Do anything to anything. "help things" says how.

prose:
  handled: "{words}"
  thing_changed: ""
  ruled: "(It will take {ability}: {need} or more for {who}. If it fails, {risk}.)"
  barricade_cleared: You drag the {thing} out of the way.
  group_seen.lured: "{them} turn{s} at the sound, and hasten{s} to see what made it."
  group_seen.passing: "{them} walk{s} by within a yard of where you hide."
  refused.act: "{why}"
  refused.not_at_hand: That isn't here.
  refused.itself: That would take something besides {thing}.
  refused.act_on_what: Say what you want to {act}.
  refused.act_useless: You can't see how that could be done with {thing}.
  refused.too_hot: You would burn your hands on {thing}. Put the fire out, or use something long.
  thing.nothing_found: [Nothing is hidden there., There is nothing more to it than met the eye., Nothing comes to light.]
  thing.plain: ["{it} {is} {material}, and no more than {they} seem{s}."]
  label.thing.hint: You could try {ways}.
  label.thing.sign: your sign
  label.thing.dead: dead {name}
  label.thing.slain: "{them}, past all harm. {look}"
  label.thing.corpses: On the floor you see {them}.
  label.thing.left: "{things} is still here."
  label.thing.left.many: "{things} are still here."
  label.thing.bare_room: Nothing is left here.
  label.thing.is: "{it} {is} {state}."
  label.thing.is.by: "{it} {is} {state}, and {place} {other}."
  label.thing.is.loose: "{it} lie{s} here, {state}."
  label.thing.by: "{it} {is} {place} {other}."
  label.thing.loose: "{it} lie{s} out on the floor."
  label.thing.piece: It came from {whole}.
  label.thing.piece_kept: You have {piece}.
  thing.nothing_stirs: ["Nothing is set off by it.", "You hold your breath, but nothing is sprung.", "Nothing clicks, drops or hisses."]
