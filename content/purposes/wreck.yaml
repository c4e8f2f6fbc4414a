# Ships crushed together, far underground. mine.yaml explains the keys, and docs/new-content.md the fabric.
purposes:
  wreck:
    name: wreck
    titles:
      - The Unsinkable
      - The Admiral's Shortcut
      - Forty Sail
      - The Queen of Elsewhere
      - The Dry Armada
      - All Hands
      - The Bottom of the Maelstrom
      - The Patience of Margery
    stories:
      - The whirlpool off Skerry Head took forty ships in one night. This is where it put them, ninety miles inland and one on
        top of another.
      - A king built the greatest ship in the world against a second flood, on a hill, to be ready. The hill opened first.
      - The treasure fleet sailed into a sea cave to sit out a storm, and the sea went away. The admiral kept the crews at their
        stations for eleven years.
      - There was an ocean under these hills once, and people who sailed it. Their last fleet lies where the last of the water
        left it.
    holders: [goblins, kobolds, orcs, dogfolk, bandits, restless_dead, lizardfolk, ratfolk]
    natives: [giant_rat, bat_swarm, skeleton, zombie, giant_crab, giant_spider, ghoul, wight, harpy]
    fabric:
      material: wet_timber
      closers:
        floor: Deck planks, caulked with tar, and not quite level in any direction. Only a search would tell more.
        wall: Oak ribs and planking, too full of salt to burn. Only a search would tell more.
        ceiling: Low beams, with the keel of another ship pressing through them. Only a search would tell more.
        air: Tar, bilge and wet rope. All round you, timber is slowly taking the strain.
        archway: A gap in the bulkhead, with a high sill to bark your shins on.
        stairway: A companionway, as steep as a ladder, with a greasy rope for a rail.
        shaft: A hatchway, with no ladder in it.
      wording:
        flagstone: plank
        flagstones: planks
        solid rock: solid oak
        wet rock: wet timber
        wet stone: wet planks
        through the stone: through the timbers
        through the rock: through the timbers
        off the stones: off the planks
        on the stone: on a beam
        on stone: on wood
        stone settles on stone: one hull settles on another
        a loose stone: a loose pulley
        Cold stone, old dust: Tar, bilge
        builders: shipwrights
        a mason and a week: a shipwright and a week
        The slabs on each side: The planks on each side
        paviours: caulkers
        A mason measured with it: It is a log line
        Masons use such things: Shipwrights use such things
        Masons mark stones: Shipwrights mark timbers
        on one stone: on one timber
        half buried in mortar, and upside down. It came from the quarry with the stone: half buried in tar. It came from the forest with the tree
        on quarry blocks: on cargo
        on a floor stone: on a plank
        make the stone fit. It used to be somebody's gravestone: make the plank fit. It came out of an older ship
        It is good gritty stone: The wood is full of grit
        builder's sand: ballast sand
        Since the doors failed: Since the hatches rotted
      lacks:
        clues: [tile, plaster, paving, mortar]
        playthings: [fountain, wishing_well, stone_fist, mural]
        challenges: [tremors]
        puzzles: [descending_ceiling, griddle, cave_in, fire_curtain]
      shapes: {oblong: 65, apse: 25, ell: 5, tee: 5}
      passage: Gangway
      bend: Crooked Gangway
      junction: Hatchway
      epithets: [Fore, After, Larboard, Starboard, Canted, Stove-In, Foreign, Tarry, Dripping, Creaking, Salted, Older]
      barred_door: narrow scuttle door
    goals:
      - name: the homing compass
        text: Bring out the homing compass, which points to wherever its holder is missed. Six hundred families want to be sure.
        found: The homing compass sits in its brass bowl, and the needle is going round and round.
        weight: 120
      - name: the admiral's log
        nature: book
        text: Bring out the admiral's log. The underwriters will not pay for a fleet lost at sea until they know that it was at sea.
        found: The admiral's log lies open, bound in lead for sinking. The last entry is yesterday's.
        weight: 100
      - name: the bag of winds
        text: Bring out the bag of winds that the fleet sailed with. The coast has been becalmed every summer since.
        found: The bag of winds is lashed to a ringbolt, and leans toward the door.
        weight: 80
      - name: the little figurehead
        nature: living
        text: Bring out the figurehead of the admiral's barge, carved from his daughter. She is ninety, and can't die while it
          is kept from the sea.
        found: The little figurehead leans from her bracket, seven years old, with salt running down her face.
        weight: 260
    rooms:
      stove_bow:
        name: Stove Bow
        role: entrance
        looks:
          - text: A bow as high as a church stands out of the rock, and the way in is the hole that sank her, under an
              anchor that hangs by one link.
            kinds: {bow: spoken_of, rock: spoken_of, church: spoken_of}
            things:
              anchor, link: It turns a little, one way and then the other.
              hole: The planks are bent outward.
          - text: A wooden queen twenty feet tall leans over the way in, with one arm out, and a lantern has been hung
              from her finger.
            kinds: {queen: "statue, wood", arm: spoken_of}
            things:
              queen, figurehead: The gilt is gone from everything but her eyes. She has just sighted land.
              lantern: Green glass, for starboard.
          - text: Barnacles crust the planking right up to the daylight, and a lifebuoy of cork hangs by the breach, a
              day's walk from any water.
            kinds: {crust: spoken_of, walk: spoken_of, water: spoken_of, cork: spoken_of}
            things:
              barnacles: They are alive. Twice a day they open.
              lifebuoy: Nobody had time, or nobody saw the use.
      quarterdeck:
        name: Quarterdeck
        role: entrance
        terrain: [stairway]
        looks:
          - text: Steps come down from a cleft in the hill onto a slanting deck, where the helmsman's belt is still
              buckled to the wheel.
            kinds: {cleft: spoken_of, hill: spoken_of}
            things:
              steps: They were the way up to the poop.
              wheel: Hard over. It tugs, as if there were a current.
              belt: He made a new hole in it, to be tighter.
          - text: The top of a mast sticks out of the turf above, and its rigging leads down to a stair littered
              with signal flags.
            kinds: {turf: spoken_of}
            things:
              mast, rigging: Shepherds have been tying their dogs to it for years.
              stair: Brass-edged, for officers.
              flags: They spell WHERE, and the rest is tangled.
          - text: The ship's bell hangs at the head of the stairs, with a sandglass beside it that has not quite run
              out.
            kinds: {head: spoken_of}
            things:
              bell: The rope is clean where a hand goes.
              stairs: Scrubbed white, and still damp.
              sandglass: It is a half-hour glass.
      main_hold:
        name: Main Hold
        size: large
        terrain: [pillars]
        fittings:
          - {text: a stack of burst tea chests, things: {stack: "The whole sea hereabouts must have been quite strong."}}
          - {text: a crate marked for a colony, things: {crate: "It holds four hundred door knockers."}}
        looks:
          - text: Three masts of other ships have come down through the deck like nails, and pepper from the burst sacks
              lies round them in dunes.
            kinds: {ships: spoken_of, pepper: dust}
            things:
              masts: One still has its lookout's barrel, with the lid shut.
              pepper, dunes: A duke's ransom, and you can hardly breathe for it.
              sacks: Stencilled in a script like fish hooks.
          - text: Between the posts of the hold an elephant's skeleton stands in its slings, among bales of hay for the
              rest of the voyage.
            things:
              posts: One is rubbed smooth, at the height of its shoulder.
              skeleton, slings: It was a present for somebody.
              bales, hay: Dry in the middle.
          - text: Jars are racked between the pillars by the thousand, and one in every hundred or so is knocking.
            things:
              jars: Sealed with pitch, and labelled OLIVES.
              pillars: Whole trees, bent like bows by the weight above.
      artillery_deck:
        name: Artillery Deck
        size: large
        fittings:
          - {text: a cannon on its back, things: {cannon: "An eel has left its skin in the touch hole."}}
          - {text: a rack of rusted shot, things: {rack: "It has grown together like a bunch of grapes."}}
        looks:
          - text: A ballista has broken loose and gone through everything on this deck, and now rests against the wall
              with a hammock over its nose.
            kinds: {nose: spoken_of}
            things:
              ballista: Still wound. The crew called it Aunt Susan.
              hammock: There is a long scrape leading up to it.
          - text: Every port along this side opens on solid rock, except one, which opens on the port of an enemy ship,
              with a pike stuck through from each.
            kinds: {port: window, rock: spoken_of, ship: spoken_of}
            things:
              port, ports: They were still fighting as they went down, and for some time after.
              pike, pikes: Somebody has hung washing on them. It seems that there was a peace.
          - text: Clay pots nest in straw beside a catapult, each with a wick, and sand has been spread on the deck for
              the blood.
            kinds: {pots: oil_jar, blood: spoken_of, nest: spoken_of}
            things:
              pots, wick: They slosh, and smell of oil.
              straw: Packed by somebody who was fond of his eyebrows.
              catapult: It is aimed at the ceiling, where there are dents.
      bilge:
        name: Bilge
        terrain: [pool]
        fittings:
          - {text: a chain pump, things: {pump: "They kept it going for nine days, and the handle shows it."}}
          - {text: a heap of black shingle, things: {heap: "Everything that was ever dropped aboard has ended here."}}
        looks:
          - text: Black water slides from one side of the bilge to the other and back, carrying a bucket, though the
              ship has not moved for a century.
            kinds: {ship: spoken_of}
            things:
              water, bilge: It keeps the time of a long swell.
              bucket: It knocks at each end.
          - text: The pump stands knee-deep in a flood, and its handle has been worn through and replaced with an oar,
              and then with a thighbone.
            kinds: {handle: spoken_of}
            things:
              pump, handle: It lifts the water to the deck above, from where it runs back down.
              flood: Salt, and very cold.
              oar, thighbone: The old handles have been kept, as things that did their best.
          - text: "A piece of the sea was trapped here, and has kept going: red weed waves in the pool, and a crab is
              carrying off a spoon."
            things:
              pool, weed: It is a clear, sunlit green, with no sun.
              crab: It is the ninetieth of its line to live in this room.
              spoon: The admiral's crest is on it.
      galley:
        name: Galley
        size: small
        fittings:
          - {text: a brick stove, things: {stove: "The fiddles are up, for rough weather."}}
          - {text: a cask of salt horse, things: {cask: "It has been round the world twice, and is no worse."}}
        looks:
          - text: A kettle hangs dead level over the brick stove, and shows you how far from level everything else is.
            things:
              kettle: You feel a little sick.
              stove: Laid with pieces of a lifeboat.
          - text: The cook's slate goes from beef to biscuit to boots to a list of names, above a cleaver that has been
              sharpened almost away.
            kinds: {beef: spoken_of, biscuit: spoken_of, boots: spoken_of, list: spoken_of, names: spoken_of}
            things:
              slate: The names are in order of rank, from the bottom.
              cleaver: It is put away very tidily.
          - text: Ship's biscuit has been used to tile the wall behind the oven, and a barrel holds enough to do the
              floor.
            things:
              biscuit: Stamped with the crown. It would keep you alive, given a hammer.
              oven: The ship's cat has had kittens in it, for many generations.
              barrel: Even the weevils have left.
      oar_deck:
        name: Oar Deck
        size: large
        fittings:
          - {text: a rowers' bench, things: {bench: "The chain is still locked, and the sea has let them out."}}
          - {text: a timekeeper's drum, things: {drum: "It thuds when the timbers work, and you fall into step."}}
        looks:
          - text: Benches run away into the dark, five men to an oar, and every shackle has been opened with the same
              bent nail.
            kinds: {wood: spoken_of}
            things:
              benches: The wood is worn to the shapes of particular people.
              oar: Sawn off short, and taken for a club.
              shackle: It was passed from hand to hand, from the stern forward.
              nail: It has been set upright in a crack, with a ring of crumbs round it like an offering.
          - text: The oars have been driven inward by the rock and cross overhead like rafters, above a drum with two
              dents in its skin.
            kinds: {rock: spoken_of, cross: spoken_of}
            things:
              oars: Forty feet long. The splinters alone would do for poles.
              drum: Your pulse falls in with it, though nobody is playing.
          - text: Rowers still sit at their benches, dried to leather and all leaning back on the same stroke, with a
              whip laid across the foremost's knees.
            kinds: {rowers: corpse}
            things:
              rowers: Salt has sealed their eyes. They look as if they were getting somewhere.
              benches: Numbered, as the men were.
              whip: It has been cut into equal lengths, and knotted together again.
      sail_loft:
        name: Sail Loft
        terrain: [mezzanine]
        fittings:
          - {text: a bale of storm canvas, things: {bale: "It was being saved for something worse."}}
          - {text: a sailmaker's bench, things: {bench: "The job on it is six feet long, with a shot at the foot."}}
        looks:
          - text: Sails hang from the loft in grey cliffs, and belly out one after another as a wind goes through that
              you can't feel.
            kinds: {cliffs: spoken_of}
            things:
              sails: Dry as paper, and they smell of oranges and a hot coast.
              loft: The sailmaker slept up there, in the middle of his work.
          - text: Long canvas bundles are laid in a row below the gallery, each with a weight sewn in at the foot,
              waiting for some water to be buried in.
            kinds: {bundles: corpse, water: spoken_of}
            things:
              bundles: The last stitch goes through the nose, to make sure.
              gallery: There is a plank on the rail, ready tilted.
              weight: Ballast, with a name chalked on it.
          - text: Somebody has painted a sky on a topsail and spread it under the roof, with a platform to lie on and a
              lamp for the sun.
            kinds: {platform: gallery, topsail: bedding}
            things:
              topsail, sky: The gulls are very good.
              platform: A rota gives each man a quarter of an hour.
              lamp: It runs on a string, from east to west.
      between_hulls:
        name: Between Hulls
        terrain: [bridge]
        fittings:
          - {text: a crushed figurehead, things: {figurehead: "She has her face in another ship's stern windows."}}
          - {text: a rudder from some other vessel, kinds: {rudder: "screen, wood"}, things: {rudder: "It still answers to a helm, somewhere."}}
        looks:
          - text: One ship ends here and another begins, and a bowsprit crosses the gulf between them with a net slung
              beneath it.
            kinds: {bowsprit: bridge, ship: spoken_of}
            things:
              bowsprit: Tapering, and slippery at the thin end.
              gulf: Masts stick up out of it, a long way down, with flags on.
              net: It has caught a hat.
          - text: A gangplank joins two decks over a black drop, with a customs table at each end, since the ships were
              of different nations.
            kinds: {gangplank: bridge, drop: chasm, ships: spoken_of}
            things:
              gangplank: A white line is painted across the middle.
              drop: You can hear things falling in it that were dropped some time ago.
              table: The duty on rats was one rat in ten.
          - text: Anchor chain has been hauled across the chasm and decked with barrel staves, and a whole ship hangs
              upside down above it.
            kinds: {chain: "bridge, metal", ship: "fixture, wet_timber", rock: spoken_of}
            things:
              chain, bridge: Each link is as long as your arm.
              chasm: The rock is scored in a spiral, all the way down.
              staves: Some are missing, and the rest are loose.
              ship: Her longboat dangles, just out of reach.
      ballast:
        name: Ballast
        terrain: [rubble]
        fittings:
          - {text: a heap of foreign cobbles, things: {heap: "They were a street once, and one has a doorstep's curve."}}
          - {text: a marble statue shipped as dead weight, things: {statue: "She has barnacles for a bodice."}}
        looks:
          - text: The ballast has burst through a bulkhead in a long slope of cobbles, and a sea chest's lid rides on
              top like a sledge.
            kinds: {ballast: rubble}
            things:
              ballast, cobbles: From a beach somewhere. There is dry seaweed on them still.
              lid: A woman is painted inside it, waving.
          - text: This ship was ballasted with a conquered city, and you climb over rubble that has noses and bits of
              inscription.
            kinds: {ship: spoken_of, inscription: tablet}
            things:
              rubble, noses: They took the temple, and the street that led to it.
              inscription: It says FOR EVER, and the rest is on another piece.
          - text: Two hulls have ground each other to wreckage here, oak into cedar, and the splinters stand up as tall
              as corn.
            kinds: {wreckage: "rubble, wood", splinters: "stave, sharp", oak: spoken_of, cedar: spoken_of}
            things:
              wreckage, hulls: It groans, and a little dust comes down.
              splinters: Any one would make a spear.
      forecastle:
        name: Forecastle
        fittings:
          - {text: a seaman's hammock, things: {hammock: "It swings to a sea that is not there."}}
          - {text: a mess table, things: {table: "A ship in a bottle stands on it, wrecked in just the same way."}}
        looks:
          - text: Hammocks hang as close as bats, and all swing together, slowly, with something heavy in the lowest
              part of each.
            things:
              hammocks: It is only sand, which has been sifting from the deck above.
          - text: This ship came to rest on her back, so that a table is bolted overhead and you walk among the beams,
              ankle-deep in mugs and dominoes.
            kinds: {ship: spoken_of, table: "fixture, wood"}
            things:
              table: There is a ring on it, where a mug stood.
              beams: Men have cut their names here, upside down to you.
              dominoes, mugs: The double six has been carved from a tooth.
          - text: Bottles are racked by the bunks in hundreds, each with a letter in it and a cork, and nowhere to throw
              them.
            things:
              bottles, cork: They are sorted by village.
              letter: Dear Mother, we are held up.
              bunks: The straw has been smoked, in pipes.
      chart_room:
        name: Chart Room
        size: small
        fittings:
          - {text: a chart table, things: {table: "The course is ruled straight through this spot, which is marked Deep Water."}}
          - {text: a brass binnacle, kinds: {binnacle: "cabinet, metal"}, things: {binnacle: "The needle points at whoever is going to drown."}}
        looks:
          - text: The chart has been extended downward with sheet after pasted sheet, and the course goes off the table
              and along the floor.
            kinds: {course: spoken_of}
            things:
              chart, sheet: The last position is marked with a small, neat question.
              table: Dividers have been driven into it up to the hinge.
          - text: An astrolabe hangs under a skylight full of rock, where the navigator has named the glints in the
              stone and steered by them.
            kinds: {rock: spoken_of, stone: spoken_of, kettle: spoken_of}
            things:
              astrolabe: Bright with use.
              skylight, glints: The Kettle, the Widow, the Lesser Widow.
          - text: A sounding line runs down through a hole in the deck, with a slate of depths beside it, and something
              is gently trying the other end.
            kinds: {line: rope}
            things:
              line: Two tugs, and a wait. Two tugs.
              slate: Nine fathoms. Ninety. No bottom. No bottom. Nine.
      spirit_room:
        name: Spirit Room
        guarded: true
        size: small
        fittings:
          - {text: a rum cask in irons, things: {cask: "It was broached at the end, with the captain's compliments."}}
        looks:
          - text: Kegs of rum stand behind a grating with three padlocks, and the purser's notice promises that the
              locks are the least of it.
            kinds: {promises: spoken_of, least: spoken_of, locks: spoken_of}
            things:
              kegs, rum: Full. Eleven years of thirst, and they are full.
              grating, padlocks: Not so much as scratched.
              notice: It is signed with a little smiling face.
          - text: One cask is lashed apart under an admiral's hat, with a sentry's chalk line round it that no foot has
              scuffed.
            kinds: {line: marks}
            things:
              cask: He died abroad, and was being brought home in brandy. It gurgles when you speak of the weather.
              hat: It has been put on straight, from inside or out.
              line: The chalk has been gone over many times.
          - text: A cat-o'-nine-tails is nailed over the wine racks as the only label, and the dust lies on the bottles
              like fur.
            kinds: {cat-o'-nine-tails: strap, label: spoken_of}
            things:
              cat-o'-nine-tails: Each tail has a name on it.
              racks, bottles: Laid down for the victory.
      plague_berth:
        name: Plague Berth
        guarded: true
        fittings:
          - {text: a cot under a yellow flag, things: {cot: "The food was pushed to it with an oar."}}
        looks:
          - text: A yellow flag is nailed across this berth, and the seams have been caulked from the outside, with tar
              and great thoroughness.
            things:
              flag: It means that nobody is to come aboard, or leave.
              seams, tar: Some of it has been pushed back out, in finger shapes.
              berth: The blankets are still tucked in.
          - text: The surgeon's beaked mask hangs on a rope that bars the sick bay, and beyond it every cot has been
              made up fresh.
            kinds: {bay: spoken_of}
            things:
              mask: Stuffed with lavender.
              rope: The dust on the far side is unmarked.
              cot: There is one for each of you.
          - text: Dishes were pushed into this cabin with a long pole, over a red line, and they lie where they stopped,
              the nearest ones still full.
            kinds: {line: marks}
            things:
              dishes: You can count the days.
              pole: Its far end has been charred, after each use.
              line: Nobody has crossed it since.
      sealed_cargo:
        name: Sealed Cargo
        guarded: true
        fittings:
          - {text: a crate with air holes, things: {crate: "The manifest calls it machinery."}}
        looks:
          - text: A crate as big as a cottage is chained to the deck at eight points, and stencilled DO NOT OPEN, DO NOT
              WET, DO NOT ANSWER.
            things:
              crate: There are air holes. They have been stopped with candle wax, by the crew.
          - text: Behind the customs seals stands a row of boxes filled with earth, each about six feet long, and the
              rats have gone round them.
            kinds: {boxes: coffin, rats: spoken_of, customs: spoken_of}
            things:
              seals: Whole, and of five different ports, none of which would let it land.
              boxes, earth: Consigned to a gentleman, to be called for at night.
          - text: A stolen idol sits in a cargo net, streaming with sea water, inside a fence of cutlasses driven into
              the deck.
            kinds: {fence: spoken_of, water: puddle}
            things:
              idol: It has the look of one who said that this would happen.
              net: Cut half through, by men who meant to put it overboard.
              cutlasses: No one has been past them.
      great_cabin:
        name: Great Cabin
        guarded: true
        role: goal
        fittings:
          - {text: a captain's table, things: {table: "He had laid it for the pilot, who was late."}}
        looks:
          - text: Tall stern windows look out on black rock, and the admiral's table is laid for twelve behind a rope
              that says BY INVITATION.
            kinds: {rock: spoken_of}
            things:
              windows: Now and then a line of foam slides down the outside.
              table: Every glass is full, and tilted to a different sea.
              rope: White, and never handled.
          - text: The captain barricaded himself in here with the charts and the crossbows, and his chair still faces
              the door.
            things:
              chair: The arms are worn through the gilding.
              crossbows: Each has a string from its trigger, leading somewhere.
              charts: On the top one he has written, I WAS RIGHT.
          - text: A carpet lies spotless from wall to wall, under a gilt lantern and a board of the Articles, of which
              the last forty concern this room.
            kinds: {concern: spoken_of}
            things:
              carpet: No seaman's foot has ever been on it.
              lantern: As big as a sentry box.
              board, articles: The penalty is the same for all of them.
      treasure_hold:
        name: Treasure Hold
        guarded: true
        role: goal
        terrain: [pillars]
        fittings:
          - {text: a rack for silver bars, things: {rack: "It is what sank her."}}
        looks:
          - text: Iron posts run from deck to deck, each under the king's seal, and the planks between them sag in the
              shape of what they were built to carry.
            kinds: {posts: "post, metal"}
            things:
              posts, seal: It takes three keys and a bishop to come in here lawfully.
              planks: Gold dust glitters in the seams.
          - text: The foot of the mainmast comes down among the pillars, ringed with skulls, and under it is the coin
              that was put there for luck.
            kinds: {coin: "coin, not portable"}
            things:
              mainmast, pillars: The whole fleet is bearing on it. It ticks.
              skulls: Each is labelled with what he tried to take.
              coin: Squeezed as thin as a leaf.
          - text: The ship's own god stands chained among the timbers, with his face to the bows, and a curse on
              mutineers is burnt into the deck before him.
            kinds: {god: "statue, wood", bows: spoken_of}
            things:
              god: A little tarry man with shell eyes. The chain was to stop him leaving first.
              timbers: They have sprung everywhere but here.
              curse: No foot has worn it.
    corridors:
      - text: The gangway leans so far that you walk with one foot on the wall, holding a rope that somebody rigged for
          the purpose.
        kinds: {gangway: spoken_of}
        things:
          rope: Finished at each end with a beautiful knot.
      - text: You pass from one ship into another through a sawn hole, where the saw still hangs, and the notices change
          language.
        kinds: {ship: spoken_of, language: spoken_of}
        things:
          saw: Worn toothless.
          notices: You can tell that they forbid the same things.
      - text: Fire buckets hang along the beams, and the water in each is rocking.
        kinds: {buckets: "bucket, water", water: puddle}
        things:
          buckets, water: It is salt, and there is a shrimp in one.
      - text: An anchor cable as thick as your body runs down the passage and through the wall, and it is paying out, an
          inch at a time.
        kinds: {cable: "rope, not portable", body: spoken_of}
        things:
          cable: Wet, and getting wetter.
      - text: Shipworm has eaten this bulkhead to lace, and your light goes through it and lies in specks on a row of
          oilskins.
        kinds: {bulkhead: "screen, fragile", specks: spoken_of, lace: spoken_of}
        things:
          bulkhead: You could put your shoulder through.
          oilskins: They have kept the stoop of men in weather.
      - text: Blue fire stands on the point of a boathook that leans here, and bows to each of you as you pass.
        kinds: {fire: vapour}
        things:
          fire: It is cold. Sailors think it lucky, in ones.
          boathook: Its iron tingles.
      - text: Wet footprints go ahead of you along the planks, with a strand of kelp dropped between them.
        kinds: {kelp: "straw, not flammable", strand: spoken_of, planks: spoken_of}
        things:
          footprints: Bare, with the toes spread for a rolling deck.
          kelp: Fresh this morning.
      - text: Figureheads from the crushed ships have been stood along this passage, and somebody has put a blanket
          round the one with no clothes.
        kinds: {figureheads: "statue, wood", ships: spoken_of, clothes: spoken_of}
        things:
          figureheads: A lion, a bishop, a girl with a comb. They all lean the same way, into the wind.
          blanket: Pinned at the throat.
    guarded_corridors:
      - text: A brass strip crosses the deck, with NO HANDS ABAFT THIS LINE cut into it, and beyond it the planks are as
          pale as bread.
        kinds: {strip: plaque, planks: spoken_of}
        things:
          strip: It has been polished from one side only.
      - text: Boarding nets have been rigged across the passage, facing inward, and have rotted without ever being cut.
        things:
          nets: Fish hooks are worked into the mesh.
      - text: A marine's red coat has been nailed up at attention, with a pike through the sleeve, to go on guarding
          after he could not.
        things:
          coat: The buttons were done this week.
          pike: It slopes across the way.
      - text: A black spot has been painted on every beam along here, each larger than the last, and no pipe has been
          knocked out on any of them.
        kinds: {pipe: spoken_of, larger: spoken_of}
        things:
          spot: The last covers the whole beam, and has run.
          beam: Not a head has bumped it.
      - text: The mutineers got this far, to judge by the dropped cutlasses, and the round robin that they were bringing
          lies a yard farther on.
        kinds: {round robin: paper, robin: paper}
        things:
          cutlasses: There is no blood on them.
          round robin, petition: The names are in a ring, so that nobody should be first.
    doors:
      - louvred cabin door
      - tarred bulkhead door
      - door hanging aslant in its frame
      - hatch cover hung as a door
      - door with a brass porthole
      - barnacled door
    guarded_doors:
      - gilded door marked OFFICERS
      - door under a yellow flag
      - copper-sheathed door with the purser's seal
      - door battened down from outside
    chests:
      - rope-handled sea chest
      - purser's iron-bound chest
      - chest crusted with coral
    small_chests:
      - brass-cornered ditty box
      - navigator's instrument box
      - small lead dispatch box
    valuables:
      - silver bosun's call
      - ship in a crystal bottle
      - gilt stern lantern
      - bolt of sea silk
      - ivory backstaff
      - bag of nutmegs
      - admiral's dress sword
