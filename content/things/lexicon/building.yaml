# The parts of a building, and its fixed works. kinds.yaml explains the keys.

things:
  kinds:
    pillar:
      nouns: [pillar, column, colonnade, buttress, obelisk, monolith, menhir, stalagmite, gatepost, pilaster,
        standing stone, megalith]
      material: stone
      traits: [climbable, broad]
      tile: pillar
      closer:
        - "Too thick to put your arms round, and chipped to the height of a cart."
        - "The joints would take fingers and toes."
    post:
      nouns: [post, beam, prop, timber, rafter, strut, mast, joist, frame, scaffold, scaffolding, gallows, gantry,
        stocks, pillory, totem, trellis, pit prop, pit-prop, stump]
      material: wood
      traits: [climbable]
      closer: ["Adze-marked and split along the grain, with something left to carry yet."]
    ledge:
      nouns: [ledge, dais, platform, plinth, pedestal, step, tier, terrace, parapet, battlement, rampart, ramp, sill,
        mantelpiece, kerb, stage, landing, riser, outcropping, shelf of rock, perch, roost]
      material: stone
      traits: [climbable, seat]
      closer: ["The edge is rounded by use. You would see more from on top."]
    gallery:
      nouns: [gallery, balcony, loft, catwalk, walkway, gangway, mezzanine]
      material: stone
      traits: [climbable]
      tile: gallery
      closer: ["Whoever stood up there could see everything, and drop things on it."]
    bridge:
      nouns: [bridge, drawbridge, causeway, footbridge]
      material: stone
      traits: [climbable]
      tile: bridge
      closer: ["It has borne everyone so far."]
    rail:
      nouns: [rail, railing, banister, balustrade, rung, handrail]
      material: metal
      traits: [fastened, climbable]
      closer: ["Polished along the top by hands, and firm enough to take a rope."]
    niche:
      nouns: [niche, alcove, recess, nook, cubbyhole, aumbry, bay, refuge, compartment]
      material: stone
      traits: [hollow]
      closer: ["Cut square into the wall, and deeper than your light goes at first."]
    hole:
      nouns: [hole, crack, gap, slot, slit, crevice, fissure, socket, burrow, opening, vent, chink, cranny, peephole,
        loophole, spyhole, cavity, mousehole, arrow-slit, arrow loop, arrow slit]
      material: stone
      traits: [hollow]
      closer: ["Dark, and about the size for losing a hand in. A pole would be wiser."]
    channel:
      nouns: [channel, gutter, drain, groove, trench, ditch, runnel, chute, sluice, culvert, flue, chimney, sewer,
        latrine, privy, rut, spout]
      material: stone
      traits: [hollow]
      closer: ["Stained by whatever used to go along {them}."]
    window:
      nouns: [window, postern, skylight, embrasure, portal, gateway, aperture]
      material: stone
      closer: ["There is nothing to be seen through {them} but more dark."]
    hatch:
      nouns: [hatch, wicket, serving hatch]
      material: wood
      traits: [fastened, hollow, moving]
      closer: ["A small door with a sill behind it, and room on the sill for a parcel."]
    grating:
      nouns: [grating, grate, grille, bars, portcullis, gate, turnstile, grid, manhole]
      material: metal
      traits: [fastened, climbable]
      closer: ["Rusted into the stone at every end. You can see through, and that is all."]
    fitting:
      nouns: [hook, bracket, sconce, ringbolt, latch, lock, knob, clasp, hasp, band, hoop, fitting, tramway,
        watering rose, door knocker, lead sheet, ring bolt]
      material: metal
      traits: [fastened]
      closer: ["Leaded into place, by somebody who meant {them} to stay."]
    pipe:
      nouns: [pipe, tube, tubing, nozzle, duct]
      material: metal
      traits: [fastened, hollow]
      closer: ["Furred with old scale. Rapped, {they} would carry the sound a long way."]
    handle:
      nouns: [lever, crank, valve, tap, winch, windlass, pulley, capstan, switch, dial, treadle, pedal, pump, hoist,
        pendulum, bell-pull, spigot, handwheel, pull-chain]
      material: metal
      traits: [fastened, moving]
      closer: ["Worn bright where it is gripped, and stiff everywhere else."]
    machine:
      nouns: [machine, engine, machinery, mechanism, gear, cog, clockwork, contraption, device, apparatus, orrery,
        press, mangle, automaton, ore-stamp, screw jack, elevator, lift, crane, guillotine]
      material: metal
      traits: [heavy, moving, climbable]
      closer: ["A great many parts, each made to push the next. Some still would."]
    wheel:
      nouns: [wheel, treadmill, treadwheel, waterwheel, cartwheel, loom, lathe, bellows, mill, catapult, ballista,
        ram, horse-gin, spinning-wheel, axle, winding drum, battering ram, torture rack, trebuchet, spinning wheel]
      material: wood
      traits: [heavy, moving, climbable]
      closer: ["Pegged and wedged together, and shrunk until every peg rattles."]
    block:
      nouns: [block, slab, boulder, millstone, grindstone, capstone, sundial, cairn, quern, catapult stone,
        hollowed stone]
      material: stone
      traits: [heavy, climbable, seat]
      closer: ["It took several people to put {them} here. It would take a lever to do much else."]
    anvil:
      nouns: [anvil, safe, cannon, anchor]
      material: metal
      traits: [heavy]
      closer: ["Scarred all over, and none the worse for it."]
    tile:
      nouns: [tile, flagstone, keystone, joint, seam, mortar, plaster, cornice, dome, moulding, vaulting, brickwork,
        pavement]
      material: stone
      closer: ["Laid by somebody who took pains, a long time ago."]
    hearth:
      oddments: {dust: [ash, ashes, soot, cinders], charcoal: [charcoal]}
      nouns: [hearth, fireplace, oven, furnace, forge, kiln, firepit, campfire, range]
      material: stone
      traits: [hollow, lamp]
      closer: ["Black with old fires. There is enough left unburnt for one more."]
    fire:
      nouns: [fire, flame, blaze, bonfire, pyre, lava, magma]
      material: wood
      traits: [flame, hot]
      closer: ["It burns low and steady. Anything dry would catch from it."]
    tomb:
      nouns: [tomb, sarcophagus, sepulchre, ossuary, mausoleum, cenotaph, burial niche]
      material: stone
      traits: [hollow, roomy, climbable]
      closer: ["The lid sits a little askew. It is hard to tell from which side it was pushed."]
    grave:
      nouns: [grave, mound]
      material: dirt
      traits: [earth]
      closer: ["The earth has sunk in the middle."]
    gravestone:
      nouns: [gravestone, headstone, tombstone, stele, milestone, memorial, monument]
      material: stone
      traits: [heavy, writing]
      closer: ["A name, two dates and a compliment, all nearly worn away."]
    statue:
      nouns: [statue, effigy, idol, sculpture, gargoyle, caryatid, colossus, bust, figure, waxwork, golem, simulacrum,
        figurehead]
      material: stone
      depicts: true
      traits: [heavy, climbable]
      closer:
        - "The nose has gone, as noses do. The eyes are cut so as to follow you."
        - "Good work in front, and left rough behind, where nobody was meant to look."
    altar:
      nouns: [altar, shrine]
      material: stone
      traits: [holy, climbable]
      closer: ["The top is dished by offerings, and the floor in front by knees."]
    basin:
      nouns: [basin, font, stoup, sink, birdbath]
      material: stone
      traits: [hollow, watertight]
      closer: ["A tidemark shows how full {they} used to be kept."]
    trough:
      nouns: [trough, bath]
      material: stone
      traits: [hollow, watertight, roomy, climbable]
      closer: ["Long enough to lie down in. A tidemark shows how full {they} used to be kept."]
    pool:
      nouns: [pool, water, fountain, stream, pond, lake, river, cistern, reservoir, waterfall, sump, moat, canal,
        flood, brook, lagoon, whirlpool, rivulet, basin of water]
      material: liquid
      traits: [water, endless]
      tile: water
      closer: ["Black and still enough to show your own light, and very cold."]
    chasm:
      nouns: [chasm, pit, well, abyss, gulf, oubliette, ravine, sinkhole, crevasse, precipice, fosse]
      material: nothing
      traits: [deep]
      tile: chasm
      closer: ["Your light gives out before {they} do{es}. Cold air comes up."]
    mural:
      nouns: [mural, fresco, frieze, mosaic, relief, carving, engraving, drawing, bas-relief, decoration, pattern,
        design, painted view, mud painting, painted treasure, painted plan, painted field, closed eye, wall painting,
        carved procession, emblem, crest, heraldry, insignia, coat of arms, image, scene, depiction]
      material: stone
      depicts: true
      closer:
        - "Crowded with small figures, all busy at something that mattered then."
        - "Damp has taken the faces first."
    inscription:
      nouns: [inscription, rune, glyph, writing, lettering, epitaph, graffiti, motto, script, symbol, sigil, tally,
        score, numeral, word, name, message, text, verse, slogan, scrawl, warning, sum, signature, notation,
        hieroglyph, pentagram, anathema, article, ban, curse, order, password, prayer, price, promise, proof, threat,
        hymn, honours, language, riddle, poem, prophecy, instruction, rule, deadline,
              painted letter, carved letter, chalked letter, gilt letter, large letter, smaller letter, capital letter]
      material: stone
      depicts: true
      traits: [writing]
      closer:
        - "The strokes are deep, and the sense has worn out of them."
        - "Whoever made {them} was in earnest, and could not spell."
    sign:
      nouns: [sign, placard, signpost, signboard, noticeboard, blackboard]
      material: wood
      depicts: true
      traits: [portable, writing, broad]
      weight: 40
      closer: ["The lettering has been gone over more than once, each time larger."]
    plaque:
      nouns: [plaque, nameplate]
      material: metal
      depicts: true
      traits: [fastened, writing]
      closer: ["Somebody used to polish {them}, and wore the letters shallow."]
