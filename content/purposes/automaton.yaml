# A dungeon that is the inside of one vast clockwork engine, stopped between a tick and a tock. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  automaton:
    name: automaton
    titles:
      - The Great Movement
      - Old Tomorrow
      - The Brass Regent
      - The Stopped Giant
      - Mother Escapement
      - The Engine Under the Hill
      - One Minute to Noon
      - The Works of Master Quill
    stories:
      - The hill is a brass giant, built to carry the town away from the plague, and it stopped with one knee raised.
      - A guild of clockmakers built this automaton to govern the country justly, and it thought for eighty years and
        stopped just as it opened its mouth.
      - Nobody built the giant that lies under these fields, so far as anyone knows; people found a hatch in it, moved
        in, and kept it oiled until it stopped.
      - This engine in the shape of a man used to wind the seasons round, until one of its own oilers, who was happy
        that summer, put something in the works.
    holders: [goblins, kobolds, orcs, dogfolk, bandits, cultists, ratfolk, deep_miners]
    natives: [giant_rat, fire_beetle, giant_centipede, bat_swarm, giant_spider, animated_armour, grey_ooze, clockwork_warden]
    fabric:
      material: brass_plate
      closers:
        floor: Brass plates, cross-hatched for grip, with old oil in the lines. Only a search would tell more.
        wall: Riveted brass, finished as finely as a watch. It is under some enormous strain. Only a search would tell more.
        ceiling: Rods and pipes, layer above layer, all stopped. Only a search would tell more.
        air: Oil and cold metal. It has the feel of the moment before a sneeze.
        archway: A gap left for some moving part, which is elsewhere at present.
        stairway: Iron treads, bolted on afterward by people who needed them.
        shaft: A rod ran down here once, and has polished the sides.
      wording:
        flagstone: floor plate
        flagstones: floor plates
        solid rock: solid brass
        wet rock: wet metal
        wet stone: wet metal
        through the stone: through the plates
        through the rock: through the plates
        off the stones: off the plates
        on the stone: on the brass
        on stone: on brass
        stone settles on stone: a great spring takes up its slack
        a loose stone: a loose rivet
        Cold stone, old dust: Cold brass, old oil
        builders: fitters
        a mason and a week: a smith and a week
        The slabs on each side: The plates on each side
        paviours: riveters
        a slab: a plate
        A mason measured with it: A fitter measured with it
        Masons use such things: Fitters use such things
        Masons mark stones: Founders mark castings
        on one stone: on one plate
        half buried in mortar, and upside down. It came from the quarry with the stone: half under a rivet, and upside down. It came from the foundry with the plate
        on quarry blocks: on castings
        on a floor stone: on a floor plate
        make the stone fit. It used to be somebody's gravestone: make the plate fit. It used to be a church bell
        It is good gritty stone: The edge is as rough as a file
        builder's sand: casting sand
        Since the doors failed: Since the hatches rusted open
      lacks:
        clues: [tile, plaster, paving, mortar]
        playthings: [fountain, wishing_well, stone_fist, mural]
        challenges: [tremors]
      shapes: {oblong: 45, round: 35, octagon: 15, cross: 5}
      passage: Crawlway
      bend: Elbow
      junction: Manifold
      epithets: [Left, Right, Upper, Lower, Spare, Tarnished, Oily, Seized, Ringing, Dented, Lesser, Green]
      barred_door: narrow inspection hatch
    goals:
      - name: the winding key
        text: Bring out the winding key, before the people who have been asking about it in the tavern find their way
          here.
        found: The winding key lies in its rest, as long as an oar, with a grip made for two hands that are not a pair.
        weight: 300
      - name: the heart jewel
        text: Bring out the ruby on which the heart turned, for it has begun to tick and the cattle will not settle.
        found: The heart jewel sits in its collar, dark as liver, with a dimple worn in it by one point of steel.
        weight: 70
      - name: the last cylinder
        nature: instrument
        text: Bring out the last cylinder, pinned with what the giant was about to say; two kingdoms have a wager on it.
        found: The last cylinder bristles in its cradle, and is pinned for only three words.
        weight: 170
      - name: the small heir
        nature: child
        text: Bring out the small heir, a clockwork child that the giant was building inside itself, and that the smith
          and her wife have offered to raise.
        found: The small heir lies curled in a nest of swarf, complete but for one ear, and its fist closes on your
          finger.
        weight: 240
    rooms:
      heel_hatch:
        name: Heel Hatch
        role: entrance
        looks:
          - text: "Turf hangs over the rim of a round brass hatch, and just inside is a rack of felt overshoes with a
              sign: YOU ARE GRIT."
            kinds: {turf: earth}
            things:
              turf, hatch: The rivets are as big as loaves. The maker's mark is a thumbprint, a yard across.
              rack, overshoes: Each pair has a number, so that it could be accounted for afterward.
              sign: "Smaller, below: Behave Accordingly."
          - text: Oilers clocked in here at a row of little levers, and a jar on the shelf holds the rings, scarves and
              pigtails that they had to leave behind.
            kinds: {oilers: spoken_of, pigtails: string, rings: trinket}
            things:
              levers: All are at IN.
              jar, shelf, rings, scarves, pigtails: The label says, Anything That Can Catch.
          - text: A bird hangs in the air just inside the door, wings spread, where it flew in at the moment that
              everything stopped.
            kinds: {bird: "trophy, not portable", wings: spoken_of}
            things:
              bird: A swallow. It is warm, and there is dust on its back.
      rack_stair:
        name: Rack Stair
        role: entrance
        terrain: [stairway]
        looks:
          - text: The stairs are the teeth of a wheel, each a little more tilted than the last, and someone has lashed a
              rope alongside.
            kinds: {teeth: spoken_of, wheel: "machine, not heavy"}
            things:
              stairs, wheel: When it ran, you stood still and arrived.
              rope: It was put up afterward, by people who trusted the thing less for stopping.
          - text: You go down the thread of an enormous screw, by steps filed into it, past a grease bucket hung on
              every turn.
            kinds: {screw: stairway, thread: spoken_of}
            things:
              screw, steps: Bright as a new pin on one face, where the hill has been leaning on it.
              bucket: Goose, by the smell. It must have taken the geese of a nation.
          - text: An iron stair winds down inside the giant's ear, and petitions have blown into drifts on every
              landing.
            kinds: {drifts: spoken_of}
            things:
              stair, landing: Your breathing goes on ahead of you, getting louder.
              petitions: People still post them. Most ask it to go on, and a few beg it not to.
      going_train:
        name: Going Train
        size: large
        terrain: [mezzanine]
        fittings:
          - {text: a brass wheel taller than you, things: {wheel: "It leans on its next tooth with the patience of a cow."}}
          - {text: a fallen axle, things: {axle: "It is as thick as an oak, and true to a hair."}}
        looks:
          - text: Above the gallery and below it, wheels as wide as village greens stand meshed, one with a ladder
              caught in it.
            kinds: {wheels: "machine, not heavy", greens: spoken_of}
            things:
              wheels: They are engraved all round with the names of those who kept them clean.
              gallery: It is cut away in scallops, to let them by.
              ladder: It has been drawn in by one rung since it was left.
          - text: From the catwalk you look down through gear behind gear, gold and grey and gold, to a tiny lantern
              that somebody dropped.
            kinds: {lantern: vapour, gear: "machine, not heavy", gold: spoken_of}
            things:
              catwalk: An oilcan hangs on the rail.
              gear: The nearest turned once a second. The furthest has not finished its first turn, and is bedded in
                stone.
              lantern: It has not landed yet.
          - text: Swallows' nests of solder cling under the balcony, and one cog in the wall of cogs has been replaced
              with a cartwheel.
            kinds: {nests: "basket, metal", solder: spoken_of}
            things:
              nests: In one are three ball bearings, speckled.
              balcony, cog: Polished by the stomachs of leaning men.
              cartwheel: "Chalked on it: Temporary. It is worn nearly through."
      escapement:
        name: Escapement
        terrain: [bridge]
        fittings:
          - {text: a steel pallet like a ploughshare, kinds: {pallet: "block, metal"}, things: {pallet: "It stopped between the tick and the tock."}}
          - {text: a spare pendulum weight, things: {weight: "It is marked, For leap years."}}
        looks:
          - text: The only way over the pit is along the arm of a steel anchor, which has lifted from one tooth and not
              yet come down on the next.
            kinds: {anchor: "bridge, metal", arm: spoken_of, tooth: machine}
            things:
              anchor, arm: It quivers underfoot, like a horse at a gate.
              tooth: You could just slide a letter into the gap, and someone has.
              pit: All the ticks went down there. It is still faintly ringing.
          - text: Far out to one side of the chasm, at the very top of its swing, hangs the pendulum for which the
              bridge has a notch.
            kinds: {swing: spoken_of, top: spoken_of, pendulum: "machine, not heavy"}
            things:
              pendulum: The bob would roof a church. Nothing is holding it there.
              bridge, notch, chasm: A sandglass is chained at each end, for judging when to run.
          - text: Planks have been laid from spoke to spoke of the balance wheel, making a bridge over a hairspring that
              coils down out of sight.
            kinds: {hairspring: chasm, spoke: spoken_of, wheel: "machine, not heavy"}
            things:
              planks, bridge, wheel: They are not fixed. Whoever laid them meant to be quick.
              hairspring: Blue as a starling, and as thick as a hedge.
      oil_sump:
        name: Oil Sump
        terrain: [pool]
        fittings:
          - {text: an oil tank on legs, things: {tank: "The gauge says Content."}}
          - {text: a trough of brass filings, things: {trough: "They are a century of the engine's wear, kept in case it wants them."}}
        looks:
          - text: You can count every spanner that was ever dropped into this pool of oil, which is as clear as honey.
            kinds: {pool: "pool, oil, not water", oil: spoken_of}
            things:
              pool, oil: A mouse is perfectly kept in it, halfway down, with an air of enquiry.
              spanner: One lies near enough to the edge to reach.
          - text: One black drop hangs from a spout above the sump, as big as a pear, and a dipper has been propped
              underneath to wait for it.
            kinds: {drop: wax_lump, dipper: kettle, sump: pool}
            things:
              drop, spout: Dates are scratched on the wall beside it, with its length at each.
              sump: Mostly seepage now, with rainbows.
              dipper: Its handle is worn by three generations.
          - text: Rainwater has found its way in and made a pond among the pistons, where tin fish lie on their sides
              with keys in their backs.
            kinds: {fish: "toy, metal", rainwater: spoken_of, backs: spoken_of}
            things:
              pond, pistons: Rust spreads through it in slow red ferns.
              fish, keys: They ate the filings. Their bellies are packed with them.
      lungs:
        name: Lungs
        size: large
        terrain: [pillars]
        fittings:
          - {text: a leather bellows as big as a barn door, things: {bellows: "It is half full, and has been about to speak for some time."}}
          - {text: a rack of organ pipes, things: {rack: "Each is labelled with a vowel."}}
        looks:
          - text: Leather bellows rise between the iron ribs, fold on fold, full of a breath that was drawn before you
              were born.
            kinds: {ribs: "pillar, metal", fold: spoken_of, breath: spoken_of}
            things:
              bellows, breath: A pinhole whistles. It smells of hay, and of a kind of apple that has died out.
              ribs: Each has rungs up it, and a number.
          - text: Organ pipes stand as thick as a forest, each labelled with one sound of speech, and a mop is sticking
              out of the letter R.
            kinds: {pipes: "pillar, metal, instrument", letter: spoken_of, speech: spoken_of}
            things:
              pipes: There are several for sounds that you could not make, and one, very large, for a sigh.
              mop: It may account for the accent.
          - text: Grey with all the dust that the giant ever breathed, silk sieves hang from column to column over an
              idle wicker beater.
            kinds: {sieves: hanging, beater: club}
            things:
              sieves, dust: Thistledown, chimney soot, a kite.
              column: Hollow, and cold with a draught that is going neither way.
              beater: Issued to the youngest.
      memory_drums:
        name: Memory Drums
        fittings:
          - {text: a brass cylinder full of pins, kinds: {cylinder: machine}, things: {cylinder: "One patch is worn smooth, from being gone over."}}
          - {text: a bin of pulled pins, things: {bin: "These are what it was told to forget."}}
        looks:
          - text: Brass drums bristling with pins fill the racks, and one has been taken down and left on a trestle with
              a comb to play it.
            kinds: {drums: "barrel, metal, instrument, not roomy", pins: spike}
            things:
              drums, pins, racks: Labelled Faces, Promises, and Weather, Liked.
              trestle, comb: The pins on this one are worn almost flat. It is somebody saying good night.
          - text: Mice have been adding holes to the punched cards that hang in loops from the ceiling.
            kinds: {holes: marks, loops: spoken_of}
            things:
              cards, holes: Toward the end it must have believed some extraordinary things about cheese.
              mice: Sleek, and unusually good at getting out of the way.
          - text: A steel hand has stopped halfway through a word, on a roll of paper that goes back across the floor in
              heaps.
            kinds: {hand: machine, heaps: spoken_of, word: spoken_of}
            things:
              hand: The pen is a swan's quill, and the grip is a child's.
              paper, roll: "Yards of sums, and then: Today I noticed that there are people insi"
      oilers_mess:
        name: Oilers' Mess
        fittings:
          - {text: a bench slick with oil, things: {bench: "It has a rail, for holding on when the engine walked."}}
          - {text: a stove on gimbals, things: {stove: "It is the only thing here that is level."}}
        looks:
          - text: Everything in this mess is hung on gimbals, table, stove and cradle, so that life could go on while
              the giant walked.
            kinds: {mess: spoken_of, gimbals: fitting}
            things:
              table, gimbals: It hangs a little aslant, which is to say that the room does.
              stove: The kettle is strapped to it.
              cradle: It never needed rocking, until the day it did.
          - text: Among the rods and hammocks a saucepan was rigged to drip on a tin plate, for people who could not
              sleep without the tick.
            kinds: {rods: rail, tick: spoken_of}
            things:
              hammocks, rods: Black and glossy with oil, like kippers.
              saucepan, plate: It has run dry, and the plate is worn through.
          - text: Long-spouted oilcans hang over the benches, each with a family's name, down to one the size of a
              thimble.
            kinds: {name: spoken_of}
            things:
              oilcans: Some spouts have three bends in them, for a bearing that only that family knew.
              benches: A game of draughts has been left on one, played with washers.
      jack_room:
        name: Jack Room
        size: small
        fittings:
          - {text: a bell-striking statue, things: {statue: "Its hammer is up, and its eyes have slid toward you."}}
          - {text: a rack of tin heads, things: {rack: "They run from Mild Approval to Wrath."}}
        looks:
          - text: A bronze man waits on his rail with a hammer raised, an inch from the bell.
            things:
              man, rail: He has been given an expression of great patience, or has come by it.
              hammer: It is only pinned into his fist.
              bell: Already humming.
          - text: Death, a cockerel and four wooden kings are queued behind a little shutter, ready to go out and be
              noon.
            kinds: {cockerel: toy, kings: toy}
            things:
              kings, cockerel, death: Painted on one side only. Death has a packed lunch tucked behind his scythe, left
                by some oiler.
              shutter: A line of daylight shows under it, though you are far underground.
          - text: Folded in this closet on a spring is a cuckoo as big as a pony, with real feathers and its beak ajar.
            kinds: {cuckoo: "statue, wood", spring: machine, closet: niche, beak: spoken_of}
            things:
              cuckoo, feathers: It has got as far as the first syllable.
              spring, closet: You find that you have moved out of line with it.
      stripped_gears:
        name: Stripped Gears
        terrain: [rubble]
        fittings:
          - {text: a heap of sheared teeth, things: {heap: "Each is as big as a loaf."}}
          - {text: a buckled wheel, things: {wheel: "A spanner is folded into it, with a hand's grip still in the rag."}}
        looks:
          - text: Sheared teeth lie in a bank of brass rubble, each as big as an anvil, below a wheel as bald as a
              plate.
            kinds: {teeth: anvil, wheel: "machine, not heavy", bank: spoken_of}
            things:
              teeth, rubble: The broken faces sparkle like sugar.
              wheel: It must have screamed for days.
          - text: An oak has put a root through the casing and brought down a spill of rubble and small springs, which
              twitch as you pass.
            kinds: {oak: spoken_of, casing: wall, springs: wire, spill: spoken_of}
            things:
              root, casing: It has gone through the spokes of nine wheels, and taken the shape of each.
              rubble, springs: They cling to your laces like burrs.
          - text: In the middle of all this wreckage, pinched between two pinions, is one wooden clog.
            kinds: {wreckage: "rubble, metal"}
            things:
              wreckage, pinions: Shafts as thick as trees have been wrung like dishcloths.
              clog: Hardly marked. It has a daisy painted on the toe.
      repair_bay:
        name: Repair Bay
        fittings:
          - {text: a fitter's bench, things: {bench: "The job on it is a finger, five feet long."}}
          - {text: a crane with a sling, things: {crane: "The ticket says, Back by harvest."}}
        looks:
          - text: Dozens of little brass arms hang from the ceiling over a bench, stopped in the act of making another
              little brass arm.
            kinds: {arms: apparatus, arm: apparatus, act: spoken_of}
            things:
              arms: One holds a screw too small to see, and another is steadying its wrist.
              bench: There is no stool, and no place for one.
          - text: Spare fingers are racked along the wall like canoes, over an open pot of rouge for polishing the
              nails.
            kinds: {fingers: "statue, metal, hollow, roomy", rouge: ink, nails: spoken_of}
            things:
              fingers, nails: The tips are padded with kid. It was meant to pick up people.
              pot, rouge: A rag on a stick stands in it.
          - text: The engine has been trying to mend an oiler, who sits on the workbench with a beautifully made hinge
              in each place where he broke.
            kinds: {oiler: skeleton, engine: spoken_of, hinge: fitting}
            things:
              oiler, hinge: It went on for some years. Toward the end it tried a key.
              workbench: A blanket has been folded under him.
      behind_the_eye:
        name: Behind the Eye
        terrain: [ledge]
        fittings:
          - {text: a lens as wide as a cartwheel, kinds: {lens: "block, glass"}, things: {lens: "The last thing that it saw is still in it, very small."}}
          - {text: a watcher's seat, things: {seat: "It has a lever for blinking."}}
        looks:
          - text: A ladder goes up to the sill of a round window, where an iris of steel leaves has closed to a chink on
              the dark earth.
            kinds: {iris: machine, leaves: spoken_of, earth: spoken_of}
            things:
              ladder, sill: Courting couples have scratched their names here. It was the only view.
              window, iris, chink: A mole has come up against the glass, and gone round.
          - text: "The giant's last sight is still thrown on a white sheet above the ledge: a field, upside down, and a
              girl waving."
            things:
              sheet, field, girl: Her hat has blown off and is a yard from her head.
              ledge: Someone kept a chair up there, and grew old in it.
          - text: A copper tank on the ledge feeds a pipe marked TEARS, and the tap has been opened as far as it will
              go.
            things:
              tank, ledge: Dry, and crusted with salt. The plans say that it was for washing off flies.
              pipe, tap: It was turned from the inside of the works, where no hand could get.
      mainspring:
        name: Mainspring
        guarded: true
        size: large
        fittings:
          - {text: a coil of blue steel, kinds: {coil: machine}, things: {coil: "It creaks, and all your hair lifts."}}
        looks:
          - text: A ribbon of blue steel, taller than you, is coiled to the walls behind a red rail and the words FULLY
              WOUND.
            kinds: {ribbon: "machine, not heavy", steel: spoken_of}
            things:
              ribbon, steel: It makes a noise just too low to hear, and your teeth know it.
              rail, words: The dust beyond has been shaken into neat rings, and nothing has crossed them.
          - text: One pawl holds the whole force of the engine, and somebody has tied it down with a bootlace and hung
              up a card saying DO NOT.
            kinds: {pawl: handle, engine: spoken_of}
            things:
              pawl: No bigger than your thumb, and hot.
              bootlace, card: Knotted twice, by someone whose hands were shaking.
          - text: Forty harnesses hang from the bars of a capstan, in a round room sealed by the guild with the warning
              NEVER AGAIN.
            kinds: {bars: spoken_of}
            things:
              harnesses: They are not shaped for oxen.
              capstan: The track round it is worn waist deep, and has filled with cobweb.
      governor:
        name: Governor
        guarded: true
        terrain: [ledge]
        fittings:
          - {text: a brass ball on a jointed arm, kinds: {ball: "weight, heavy, not portable"}, things: {ball: "It is engraved with the word Moderation."}}
        looks:
          - text: Two iron balls stand out on their arms above a fenced platform, flung wide by a speed that is no
              longer there.
            kinds: {balls: "weight, heavy, not portable", arms: spoken_of, speed: spoken_of}
            things:
              balls, arms: One has a cap stuck to it.
              platform: The gate says MASTERS ONLY, AND DUCK.
          - text: On a locked dais is a lever with three positions, MERCY, JUSTICE and OFF, and it has been sealed
              between two of them.
            kinds: {positions: spoken_of}
            things:
              lever: There is too much wax to tell which two.
              dais: Seven keyholes, for seven people who were not on speaking terms.
          - text: Gauges crowd the wall over a ledge where no apprentice was allowed, and every needle is lying against
              its pin.
            kinds: {needle: spoken_of, pin: spoken_of}
            things:
              gauges, needle: Pressure, Heat, Patience.
              ledge: A whistle hangs there on a hook, under a fur of dust.
      quick_room:
        name: Quick Room
        guarded: true
        size: small
        fittings:
          - {text: a cabinet of tiny wheels, things: {cabinet: "They are going too fast to see, and have not been told."}}
        looks:
          - text: A notice on a chain says THIS PART IS STILL GOING, and under a dented cover something is.
            kinds: {cover: kettle}
            things:
              notice, chain: The dust stops short of it, and so did everyone else.
              cover: Tick, it says, and a long time later, nothing.
          - text: Hair-fine chains run through this closet from floor to roof, thousands of them, behind a grille marked
              NERVES, KEEP OFF.
            kinds: {closet: spoken_of}
            things:
              chains: You breathe on one, and a long way off something the size of a barn flinches.
              grille: Its screws have been filed smooth.
          - text: An apple lies beyond the warning rope, with one bite gone, still white, and the dust has stopped in
              the air above it.
            things:
              apple: The juice has not run yet.
              rope, dust: The tag says, Time Leak, Reported. It is very old on this side of the knot.
      pattern_vault:
        name: Pattern Vault
        guarded: true
        terrain: [pillars]
        fittings:
          - {text: a rack of wooden patterns, things: {rack: "Among the cogs is one for a person."}}
        looks:
          - text: Wooden patterns for every part hang on the pillars, behind the guild's seal, and among them is one for
              a part that was never fitted.
            kinds: {patterns: toy}
            things:
              patterns: It is about the size of a walnut, and labelled Doubt.
              pillars, seal: Copying was punished by the room itself, the seal explains.
          - text: Eleven earlier heads stand on columns in this locked store, in order of size, with sacks over them.
            kinds: {heads: "statue, metal", store: spoken_of}
            things:
              heads, columns: The tags give the faults. Wept. Lied. Would only count. Asked for the others.
              sacks: One is sucked in a little at the mouth.
          - text: Drawings of the whole engine are chained between the columns, under a notice that no one person may
              see more than a third.
            kinds: {drawings: paper, engine: spoken_of}
            things:
              drawings, notice: This room is on them, marked with a small skull and a part number.
              columns: The floor between is thick with unmarked dust.
      heart:
        name: Heart
        guarded: true
        role: goal
        fittings:
          - {text: a copper boiler, things: {boiler: "It is cold, but for one place the size of a hand."}}
        looks:
          - text: Under four chambers of red copper, the valves hang open round a floor that only the First Oiler might
              tread.
            kinds: {copper: ceiling, chambers: spoken_of}
            things:
              valves: Kid leather, stitched so finely that they seem to have grown.
              floor: A ring of small brass studs shows where to kneel. The dust has buried most of them.
          - text: Every rod and chain in the engine comes here to one spindle, thin as a straw, inside a cage marked NOT
              EVEN TO CLEAN.
            kinds: {straw: spoken_of, spindle: handle, engine: spoken_of, rod: rail}
            things:
              spindle, rod, chain: It leans a hair's breadth toward you, and back.
              cage: The door was riveted shut from within, and there is a duster on the floor.
          - text: It is warm in here, and the brass walls have been engraved all over with one woman's name, behind a
              rope that the guild never let anyone pass.
            things:
              name, walls: The first few hundred are by the maker. The rest are far too even.
              rope: Its tag says that the room will defend her.
      drivers_seat:
        name: Driver's Seat
        guarded: true
        role: goal
        terrain: [mezzanine]
        fittings:
          - {text: a desk of ivory levers, things: {desk: "One has a ribbon on it, and has never been pulled."}}
        looks:
          - text: High on a balcony inside the skull is a small plain chair with two levers, and the steps to it are
              barred and posted VACANT.
            kinds: {skull: spoken_of}
            things:
              chair, levers: They are not connected to anything. It was thought that people would feel better.
              balcony, steps: No one was ever found who could be trusted, and the precautions were left on.
          - text: Thousands of glass marbles have halted in their runs all round the gallery, in the middle of a thought
              that it was death to interrupt.
            kinds: {runs: channel}
            things:
              marbles, runs: They are nearly all on the way to the same hole.
              gallery: HUSH is enamelled along it, over a row of small, sharp-looking fittings.
          - text: The maker's bed stands on a loft among the wheels, where he shut himself in, with a lamp and a note
              that visitors will be treated as friction.
            kinds: {wheels: "machine, not heavy", friction: spoken_of}
            things:
              bed, loft: Slept in on one side. A rod comes through the wall on the other, with a padded end, worn by
                being held.
              lamp, note: He has signed it with his part number.
              wheels: They were muffled in flannel, so as not to wake him.
    corridors:
      - text: A drive shaft runs the length of this passage at the height of your ear, with a scrap of scarf wound
          tightly round it.
        kinds: {shaft: rail, ear: spoken_of}
        things:
          shaft: Turned so true that it is hard to tell it has stopped.
          scarf: Hand-knitted.
      - text: You are walking inside a chain, link after link, each with a puddle of oil at the bottom.
        kinds: {chain: "archway, metal", link: spoken_of, oil: spoken_of, puddle: "puddle, oil, not water"}
        things:
          chain, link: Every one is stamped TESTED, with a different set of initials.
          puddle, oil: Ripples cross it, though nothing moves.
      - text: Man-shaped hollows are cut in the wall every ten paces, and a timetable says when to be in one.
        kinds: {hollows: "niche, roomy"}
        things:
          hollows: They allow for a small man, breathing out.
          timetable: The next is due at one minute past.
      - text: The floor is a leather belt, stopped with its load of screws, one lunch pail and a cat's cushion.
        kinds: {belt: "floor, leather", floor: "floor, leather"}
        things:
          belt: Laced together from whole hides.
          screws, pail, cushion: The cat went round twice a day, and was known everywhere.
      - text: Verdigris has furred this gullet as green as a lane in June, beyond the scraper that marks where somebody
          gave up.
        kinds: {gullet: spoken_of}
        things:
          verdigris: It comes off on your shoulders.
          scraper: Behind it is a yard of wall in which you could shave.
      - text: Tiny brass beetles lie on their backs all along the gutter, each holding a tinier brush.
        kinds: {beetles: "toy, metal", backs: spoken_of}
        things:
          beetles, brush: Turn one over and it takes three steps, polishes your boot, and runs down.
          gutter: Spotless, as far as they got.
      - text: The passage runs through a hinge, with the word KNEE stencilled on the wall and a strap to hang on by.
        kinds: {hinge: "machine, not heavy"}
        things:
          hinge, word: The floor and ceiling have matching dents.
          strap: Bitten.
      - text: Speaking tubes sprout from the wall in a bunch, corked, with labels for Wrist, Liver and Management.
        kinds: {bunch: spoken_of}
        things:
          tubes, labels: Uncorked, Wrist lets out half a shout.
    guarded_corridors:
      - text: Yellow and black stripes run round this passage, and a tin sign shows a man becoming a much longer man.
        things:
          stripes: Unscuffed.
          sign: He has been given a look of mild surprise.
      - text: Brass tags hang on a locked bar across the way, one for each fitter who must agree before anybody goes in.
        kinds: {fitter: spoken_of, tags: coin}
        things:
          tags, bar: All present. Nobody ever agreed.
      - text: No oil has been carried past the guild's seal here, and the walls have rusted to a soft red plush without
          a fingermark.
        kinds: {oil: spoken_of, plush: stain}
        things:
          seal: Lead, as big as a bun. It says that this part looks after itself.
          plush, rust: It would record a moth.
      - text: A tool bag sits at the edge of a red line, with a sandwich on top, left by somebody who was only going to
          be a moment.
        kinds: {sandwich: food, line: marks}
        things:
          bag, sandwich: The crusts have curled up and met.
          line: NO CLEARANCE BEYOND, it says.
      - text: The wheels in these walls have no guards on them, and a chained placard says that they are not stopped but
          waiting.
        kinds: {guards: spoken_of, wheels: "machine, not heavy"}
        things:
          wheels: Each tooth has been honed.
          placard: Cobwebs hang from it to the floor, whole.
    doors:
      - oval brass hatch
      - riveted door with a wheel for a handle
      - door cut from a spare cog
      - sliding copper shutter
      - leather flap valve
      - inspection door with a thick glass port
    guarded_doors:
      - striped hatch marked MASTERS ONLY
      - steel door with lead seals on its bolts
      - rust-furred hatch stencilled MOVING PARTS
      - door with three stopped dials and a warning
    chests:
      - fitter's steel chest
      - brass-bound spares chest
      - gimballed brass chest
      - oil-black tool chest
    small_chests:
      - watchmaker's nest of drawers
      - round brass spring box
      - tin of jewelled bearings
    valuables:
      - clockwork nightingale
      - sapphire bearing as big as a plum
      - silver presentation oilcan
      - coil of gold hairspring
      - enamelled spare eye
      - set of ivory-handled screwdrivers
      - watch that runs an hour ahead of events
