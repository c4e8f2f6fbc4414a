# A dungeon built as a laboratory. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  laboratory:
    name: laboratory
    titles:
      - The Works of Doctor Quill
      - The Ninth Attempt
      - The College of Further Questions
      - Mother Vitriol's Cellars
      - The Athanor
      - The Institute for Improving Nature
      - The Unfinished Experiment
    stories:
      - An alchemist was asked to take her work out of town, and then, after a further incident, underground.
      - Twelve scholars came down here to find the secret of eternal life, and the last of them died proofreading it.
      - The wizard who built this laboratory stepped out for a moment, leaving several things on the boil.
    holders: [goblins, kobolds, dogfolk, cultists, lizardfolk, ratfolk, deep_miners, beasts]
    natives: [giant_rat, fire_beetle, giant_toad, fungus_folk, grey_ooze, animated_armour, clockwork_warden, cockatrice,
      owlbear]
    goals:
      - name: the universal solvent
        text: Bring out the universal solvent, in whatever is holding it, before it finishes getting through and starts
          on the hill.
        found: The universal solvent hangs in a cage of lodestones, touching nothing, and trembling.
        weight: 120
      - name: the brazen head
        nature: living
        text: Bring out the brazen head, which will answer one more question; the town council has finally agreed on one.
        found: The brazen head sits on a folded towel, with its lips pursed.
        weight: 220
      - name: the master's notebook
        nature: book
        text: Bring out the master's lead-bound notebook, which has the antidote to what has been getting into the wells.
        found: The master's notebook lies shut under a brick, with a great many bookmarks.
        weight: 90
    rooms:
      delivery_hall:
        name: Delivery Hall
        role: entrance
        looks:
          - text: Carboys in straw jackets crowd the entrance, by a hatch through which the carrier could be paid with tongs.
            things:
              carboys, jackets: One is addressed to The Occupier, If Any.
              hatch, tongs: The tongs are shorter than they were.
          - text: Leather aprons hang by the way in, and one of them has grown fine fair hair.
            kinds: {hair: tresses}
            things:
              aprons: It has been combed.
          - text: A crate in the entrance has air holes, a label saying FEED DAILY, and one side missing.
            kinds: {holes: spoken_of}
            things:
              crate: The nails are bent outward.
              label: The days have been ticked off, up to a point.
          - text: Parcels that were never signed for have floated to the ceiling, where they nudge each other like
              sleeping ducks.
            things:
              parcels: They are addressed from a mountain that is on no map.
      rinsing_room:
        name: Rinsing Room
        role: entrance
        looks:
          - text: A brass spout hangs over the entrance, and all that it ever washed off people has dried on the tiles in
              peacock colours.
            things:
              spout: It is furred with violet.
              tiles: Some of the colours have no names, and are hard to remember.
          - text: A visitors' book is chained beside a vinegar bath, with columns for name, time of arrival, and shape on
              leaving.
            kinds: {columns: spoken_of, book: "book, not portable"}
            things:
              book, columns: Most have put Same.
              bath: Something has been living in it, and has left to better itself.
          - text: A fine rain falls upward here, from a grating in the floor to a basin in the roof.
            things:
              grating: The drops gather on it, tremble, and let go.
              basin: It is nearly full, and has a leaf floating under it.
          - text: Someone has scrubbed at this sink until the brush wore out, and left a whole skin folded on the edge
              like a glove.
            kinds: {skin: pelt}
            things:
              sink: The tap is still running, a thread.
              brush: It is down to the wood.
              skin: It has freckles.
      distillery:
        name: Distillery
        size: large
        terrain: [mezzanine]
        fittings:
          - {text: a copper vat with a swan's neck, things: {vat: "A drop has been gathering at the beak for years."}}
          - {text: a rack of receivers, things: {rack: "They are marked first, second and third essence, and then, Do not."}}
        looks:
          - text: Glass tubing climbs from a copper still to a gallery and back, and one amber drop is about a year from
              the end of it.
            things:
              tubing, drop: It passes through the same flask twice, out of what looks like indecision.
              still: Patched more often on the side away from the wall.
              gallery: It has a slide for leaving by.
          - text: From an iron catwalk you could stir any of six vats, in one of which the paddle still stands upright.
            things:
              catwalk: Part of it has been replaced by a plank, and part by nothing.
              vats, paddle: They are labelled Nearly, Nearly, No, No, Soup and No.
          - text: Under the gallery a still is condensing moonlight, and the flask beneath it is about a third full.
            kinds: {still: machine}
            things:
              still: The copper is beaded with cold.
              flask: It waxes while you watch.
              gallery: A shaft no wider than a straw comes down to it.
          - text: Something has climbed into the glass tubing below the catwalk, and has been drawn out forty feet long,
              and is still looking at you.
            things:
              tubing: The eye is at the third bend.
              catwalk: A net and a pair of tongs have been dropped on it.
      furnace_room:
        name: Furnace Room
        fittings:
          - {text: a brick furnace shaped like an egg, things: {furnace: "It was kept at the heat of a hen for eleven years."}}
          - {text: a heap of burst crucibles, things: {heap: "Each has a date, and the word Nearly."}}
        looks:
          - text: A brick furnace shaped like a tower has bellows on three sides, and a cot for the apprentice who kept
              it alight eleven years.
            things:
              furnace: Cold. It needed twelve.
              bellows: Made from one whole ox each.
              cot: The blanket is thrown back, as by someone who has overslept.
          - text: A tree of silver has grown out of a crucible, as high as your knee, and drops a leaf as you watch.
            kinds: {tree: sprig, leaf: spoken_of}
            things:
              tree: It is too frail to lift. The leaf is gone before it lands.
              crucible: The roots have cracked it.
          - text: A salamander's cast skin lies in the mouth of the furnace, every scale still glowing like a town seen
              from a hill.
            kinds: {skin: pelt}
            things:
              skin: It weighs nothing, and warms your face from a yard away.
              furnace: The bricks have run like toffee.
          - text: The furnace has been cold for a century, and something inside it is tapping on the hatch with a spoon.
            kinds: {spoon: spoken_of}
            things:
              furnace: It is big enough to sit up in.
              hatch: The tapping stops, politely, while you look.
      specimen_room:
        name: Specimen Room
        fittings:
          - {text: a shelf of clouded jars, things: {shelf: "Everything in them has drifted to the side nearest you."}}
          - {text: a tank with its lid tied down, things: {tank: "The label has been changed from It to He."}}
        looks:
          - text: Jars of cloudy spirit line the shelves, and whatever is in each has drifted round to the side nearest
              you.
            things:
              jars, spirit: A hand with too few bones, an eel with eyelashes, and some pickled onions.
              shelves: They have a lip, like those on a ship.
          - text: A stuffed crocodile hangs from the ceiling, as is usual, above a chart of attempts to cross an owl with
              other things.
            things:
              crocodile: It came with the degree.
              chart: Owl and trout, no. Owl and sheep, sad. The last line has been torn off by a claw.
          - text: One jar holds a thunderstorm the size of a fist, which lights the shelves every few seconds.
            kinds: {thunderstorm: spoken_of}
            things:
              jar: There is a tiny wet field at the bottom, with a tiny tree.
              shelves: The other specimens flinch at each flash.
          - text: The jars on this rack go from a tadpole to something very like a baby, and then go on.
            kinds: {tadpole: spoken_of}
            things:
              jars: The last is as tall as you, and dry.
              rack: It has been lengthened twice.
      lecture_theatre:
        name: Lecture Theatre
        size: large
        terrain: [stairway]
        fittings:
          - {text: a demonstrator's bench, things: {bench: "The front row has been moved back from it three times."}}
          - {text: a blackboard on wheels, things: {blackboard: "The proof goes off the edge, and was finished on somebody's coat."}}
        looks:
          - text: Steep steps climb between the benches of a lecture theatre, whose front three rows have been issued with
              shields.
            things:
              steps, benches: Someone has carved, I was here, and someone else, Briefly.
              shields: Pitted.
          - text: A proof covers the blackboard at the foot of the tiered stairs, and carries on across the wall in increasing
              excitement.
            things:
              proof, blackboard: It ends, So if I am right I need only say it aloud.
              stairs: Gowns were dropped on them by people leaving.
          - text: Shadows of students are printed on the benches all the way up the steps, and one has its hand raised.
            things:
              benches: The wood is bleached white around each of them.
              steps: Nobody got as far as these.
          - text: At the foot of the stairs a stick of chalk is still writing, very small now, in the last clear corner of
              the blackboard.
            things:
              chalk: It is the size of a grain of rice, and seems close to the answer.
              blackboard: You understand one line, and for a moment feel the earth turn.
              stairs: They are white with its dust.
      growing_tanks:
        name: Growing Tanks
        terrain: [pool]
        fittings:
          - {text: a glass tank the size of a cradle, things: {tank: "Heights are pencilled up the side, with birthdays."}}
          - {text: a feeding trough, things: {trough: "The rim has been gripped by very small thumbs."}}
        looks:
          - text: A sunken tank of green broth takes up the floor, with a ladder on the inside that the builders did not
              put there.
            things:
              tank, broth: Blood warm, even now.
              ladder: It is made of spoons, and shows promise.
          - text: Glass wombs hang empty over a warm pool, each with a knitted bootee tied to it for luck.
            things:
              wombs, glass: Numbered one to nine. Eight was opened from within.
              pool: It has a skin on it.
              bootee: Knitted for a foot with two heels.
          - text: A forest of crystal has grown up out of the pool, blue and rust and violet, around the ladle that seeded
              it.
            kinds: {crystal: outcrop}
            things:
              pool: The water is thick, like the white of an egg.
              ladle: It hangs in the branches, jewelled all over.
          - text: Pale shapes hang just under the surface of the pool, each tethered to a numbered peg, and each with a
              little more of your face.
            things:
              pool: They had no faces when you came in.
              peg: One cord hangs slack.
      site_of_the_accident:
        name: Site of the Accident
        terrain: [rubble]
        fittings:
          - {text: a bench turned to glass, things: {bench: "So has the sandwich on it."}}
          - {text: half of an iron stove, things: {stove: "The cut is as bright as a mirror, and the other half is nowhere."}}
        looks:
          - text: Rubble lies in rings around one perfectly clean spot, where a pair of shoes stands side by side.
            kinds: {rings: spoken_of}
            things:
              rubble, rings: It has been sorted by weight, instantly.
              spot, shoes: Still laced.
          - text: A workbench is embedded in the ceiling here, above heaps of fallen brick and a slate that says TRY LESS.
            things:
              workbench, bench: The glassware on it is unbroken.
              brick, heaps: Some have melted and some have sprouted.
              slate: Written afterwards, with the other hand.
          - text: The explosion here has not finished, and bricks hang in the air above the rubble, moving outward an inch
              a year.
            things:
              bricks: They are warm on the inner side.
              rubble: This is the part that has landed.
          - text: A sleeve sticks out of the solid wall above the rubble, and the pencil in its hand has been worn flat
              with writing.
            kinds: {sleeve: "rags, not portable"}
            things:
              sleeve: The cloth goes into the stone without a seam.
              rubble: Every piece within reach is covered with the word HELP.
              pencil: It has been sharpened on the wall.
      apprentices_dormitory:
        name: Apprentices' Dormitory
        size: small
        fittings:
          - {text: a scorched bunk, things: {bunk: "Under the slats is a chart of whose turn it is to taste."}}
          - {text: a washstand eaten into lace, things: {washstand: "They had been told about rinsing."}}
        looks:
          - text: The apprentices' bunks are all made up, and from each pillow comes a whisper, reciting the table of
              metals.
            kinds: {table: spoken_of}
            things:
              bunks: They are bolted to the floor.
              pillow: It makes a mistake at tin, and sobs, and starts again.
          - text: A tasting rota hangs over the apprentices' washstand, with the names getting fewer and the turns coming
              round faster.
            things:
              rota, names: By the last week it is all Wilkin.
              washstand: Wilkin's toothbrush is worn down on both sides and the handle.
          - text: An apprentice has hung a home-made sun over her bunk, no bigger than a plum, and it is just now setting.
            kinds: {sun: lamp}
            things:
              bunk: A bean plant has grown up the post toward it.
              sun: It has spots.
          - text: Five cots have blankets, and the sixth has been lined with wet moss and fitted with a lid.
            things:
              cots: The sixth has the same sort of name card as the rest.
              blankets: They have been dragged as far from it as they will go.
              moss: His friends kept it damp.
      orrery_room:
        name: Orrery Room
        size: large
        terrain: [pillars]
        fittings:
          - {text: a brass globe off its arm, kinds: {globe: "block, metal"}, things: {globe: "It is no world that you know, and one of its towns is circled."}}
          - {text: a pedestal full of gearwheels, things: {pedestal: "It is set for a day next spring."}}
        looks:
          - text: Brass planets hang among the pillars on long arms, including one, painted black, that is not in the sky
              yet.
            kinds: {planets: machine}
            things:
              planets, arms: The black one is on a very straight track.
              pillars: Each is notched where the outermost clips it.
          - text: Copper-wound columns stand around a slab with straps on it, and your hair lifts gently as you come in.
            things:
              columns: They hum a little, remembering a storm.
              slab, straps: The straps are whole. It was the slab that gave.
          - text: A globe turns unsupported among the pillars, with real clouds on it and a glint of real sea.
            things:
              globe: If you hold your light close, a very small dawn happens.
              pillars: They are ringed with the months.
          - text: Between the columns a brass machine is counting down the years of the world, and its first three dials
              show nought.
            things:
              machine: It ticks once while you are looking.
              dials: You would rather not read the fourth.
              columns: Someone has worked the sum again on each, and got the same.
      poison_cabinet:
        name: Poison Cabinet
        guarded: true
        size: small
        fittings:
          - {text: a cupboard with three locks, things: {cupboard: "A ring of dead flies lies round it, at an exact yard."}}
        looks:
          - text: Ribbed blue bottles stand behind a wax-sealed mesh, under a notice that the room itself should be regarded
              as one of them.
            things:
              bottles: All dried up. They are ribbed so that you would know them in the dark.
              mesh: The seal is whole and the dust is even.
              notice: It adds, This means you, Wilkin.
          - text: Gauntlets hang on poles beside a forbidden shelf, and their fingers have rotted off, one pair after
              another.
            things:
              gauntlets: Leather, then mail, then lead.
              poles: They get longer.
              shelf: There is one bottle on it.
          - text: A single flower stands under a bell jar in this forbidden room, and the glass has been eaten thin by its
              scent.
            things:
              flower: It is the loveliest thing that you have ever seen.
              jar: You could put a finger through it.
          - text: Dead flies lie in a perfect ring around one small vial, and outside them dead mice, and outside them a
              notice.
            kinds: {flies: vermin, mice: vermin, ring: spoken_of}
            things:
              vial: It is stoppered, and appears to be empty.
              notice: It says THIS FAR, and has been moved back several times.
      containment_room:
        name: Containment Room
        guarded: true
        fittings:
          - {text: a lead-lined cage, things: {cage: "It is in perfect order, and the straw is pressed flat, and rises and falls."}}
        looks:
          - text: A bell jar twice your height stands inside three painted rings, each labelled TOO CLOSE, and no footprint
              crosses even the first.
            things:
              jar: Empty, but misted on the inside at about the height of a mouth.
              rings: There are traces of an older, smaller ring, which proved optimistic.
          - text: Lead sheets cover the walls of this sealed room, and a chained placard says that the experiment is still
              running and you are now in it.
            things:
              sheets, lead: They bulge outward.
              placard: It thanks you for your contribution. The dust on it is thick.
          - text: Seven cages stand one inside another behind a sealed line, and the inner six are open.
            things:
              cages: The locks have been picked, each more neatly than the last.
          - text: A piece of night sky is chained to the floor of this forbidden room, under a tarpaulin that has slipped.
            things:
              tarpaulin: Where it has slipped there are stars, a long way down, and a cold wind.
      proving_range:
        name: Proving Range
        guarded: true
        terrain: [bridge]
        fittings:
          - {text: an oak dummy, things: {dummy: "Part of it is charred, part frozen, and part in leaf."}}
        looks:
          - text: A gangway crosses the testing pit, behind red flags that were run up to clear the range and have never
              been taken down.
            kinds: {range: spoken_of}
            things:
              gangway: Nobody has walked its dust.
              pit: It holds what is left of a great many straw men.
              flags: RANGE IN USE, they say.
          - text: Tailors' dummies in ruined armour line a bridge over a sand pit, past a barrier marked NO LIVE SUBJECTS
              BEYOND THIS POINT.
            things:
              dummies, armour: Each has a mark out of ten.
              bridge, pit: The sand was raked smooth, and has stayed so.
              barrier: It can be read as a rule or as a forecast.
          - text: Beyond the warning flags a bridge crosses a pit of sand that has been melted into one green, frozen
              wave.
            kinds: {wave: spoken_of}
            things:
              flags: They are burnt on one side.
              bridge: It hums underfoot.
              pit, wave: There are bubbles in it as big as your head.
          - text: A target hangs past the end of the closed gangway, and whatever was tried on it has left it breathing.
            kinds: {target: dummy}
            things:
              target: It is straw and sacking. It has turned its face away.
              gangway: The observers' end has been kicked down from inside.
      masters_study:
        name: Master's Study
        guarded: true
        role: goal
        fittings:
          - {text: a wing chair, things: {chair: "The books have been stacked round it like a well."}}
        looks:
          - text: The master's armchair faces a wall of ciphered notes, and a card on the undisturbed carpet says I WILL
              KNOW, AND SO WILL YOU.
            things:
              armchair: Both arms are burnt by absent-mindedly put down things.
              notes: The only plain words are eggs, string, more apprentices.
              card, carpet: No cleaner was ever allowed in.
          - text: Dust sheets cover everything in this private study, including something tall that was not by the desk a
              moment ago.
            things:
              sheets: The tall one does not quite reach the floor.
              desk: A note on it says BACK SHORTLY.
          - text: The mirror in this forbidden study shows the master still at her desk, and she has begun to look up.
            things:
              mirror: It runs very slow. You have perhaps a week.
              desk: On this side there is only dust on it.
          - text: Books circle under the ceiling of the master's sealed room like rooks, above a lectern where they come
              down to rest.
            things:
              books: The small ones keep to the middle of the flock.
              lectern: It is scratched all over by their clasps.
      chamber_of_the_great_work:
        name: Chamber of the Great Work
        guarded: true
        role: goal
        terrain: [ledge]
        fittings:
          - {text: a seven-sided altar, things: {altar: "Six of the sides have been ticked."}}
        looks:
          - text: On a raised ledge a glass egg sits in a nest of pipes, sealed with the alchemist's knot and several plainer
              threats.
            things:
              ledge: Its dust has settled in rings, and no foot has broken them.
              egg, pipes: It has been through black, white and yellow, and was just turning red.
              threats, knot: They are addressed to rivals by name.
          - text: Forty years of failures are shelved around a high stone platform, roped off and forbidden to all,
              colleagues in particular.
            kinds: {failures: flask}
            things:
              failures: Each is a grey lump with a date. The dates get closer together.
              platform: The rope has rotted without once being lifted.
          - text: On a forbidden ledge a rose burns to ash in a flask, gathers itself, and is a rose again.
            kinds: {rose: spoken_of, ash: spoken_of}
            things:
              flask, rose: It takes about as long as a breath. There is dew on it each time.
              ledge: Two elbows have worn hollows in front of it.
          - text: Gold has spread from a crucible across the sealed platform, over a stool, and most of the way up someone
              who was sitting on it.
            things:
              crucible: The gold is thinner than breath, and would not pay for the scraping.
              platform: The edge of it is a hair further on than when you came in.
              stool: The sitter had time to put down the spoon.
    corridors:
      - text: Pipes of five colours run along this passage, and one has been bandaged and given a bucket.
        things:
          pipes, bandage: Water, air, vitriol, tea and one marked Return.
          bucket: It has been eaten nearly through, from the inside.
      - text: Buckets of sand stand at every third pace, and the wall is padded at the corner where people came round it
          running.
        things:
          buckets, sand: About half have been used.
          wall, padding: It has the print of a face.
      - text: Something spilt here long ago has turned a stretch of the floor to cork, with a neat label giving the date.
        things:
          floor, cork, label: The label says, Interesting.
      - text: Portraits of past fellows line the passage, each with two dates, and none of the later ones painted from life
          or in one piece.
        things:
          portraits, fellows: The last is a picture of a jar.
      - text: A tiny maze runs along the foot of the wall, with a tiny chair at the end, and a tiny chart of the scholars'
          habits.
        kinds: {maze: "toy, not portable"}
        things:
          maze, chair: The cheese was never touched.
          chart: It is in very small handwriting, and quite damning.
      - text: Glass bulbs along the passage wake one by one as you come, each with a live spark swimming in it.
        kinds: {bulbs: lamp, spark: spoken_of, glass: spoken_of}
        things:
          bulbs: The sparks follow your finger.
      - text: Your shadow gets to the end of this passage before you do, and waits by a coat on a hook.
        things:
          coat: It has no shadow of its own.
          hook: It is labelled LEAVE YOURS HERE.
      - text: A bead of quicksilver as big as a cat's head rolls along the gutter, keeping pace with you.
        kinds: {bead: spoken_of}
        things:
          gutter: It has been polished by years of this.
      - text: Little cages are stacked along the way, and the wire of each has been unpicked and rolled up neatly.
        things:
          cages: The bedding has been folded.
          wire: It is sorted by length.
    guarded_corridors:
      - text: Yellow and black bands are painted round this passage, closer and closer together, over a floor that nobody
          has walked.
        things:
          bands: At the far end the painter was clearly using a very long brush.
      - text: A rack of beaked masks stands at the start of this dusty passage, under a sign saying that they will not help.
        things:
          masks, rack: All present.
          sign: AUTHORISED PERSONS KNOW BETTER.
      - text: The pipes all turn aside rather than enter this passage, which is closed with a sealed tape reading MASTER
          ONLY.
        things:
          pipes: The plumber has signed the last bend, with relief.
          tape: Brittle, and never cut.
      - text: A line of salt closes this passage, and has been licked thin from the far side.
        things:
          salt: It is down to a few grains in the middle.
      - text: Past a sealed chain the passage is full of falling snow, which never reaches the untrodden floor.
        kinds: {snow: spoken_of}
        things:
          chain: It is warm.
    doors:
      - door with a leather curtain
      - door with a thick glass porthole
      - copper-sheathed door
      - much-replaced pine door
      - felt-edged fume door
      - acid-spotted door
      - zinc-plated door
      - door with a counterweight
    guarded_doors:
      - lead door with a wax-sealed rim
      - yellow-and-black striped door
      - dusty door marked MASTER ONLY
      - door bound with silver wire and sealed
      - triple-glazed door marked UNSAFE
      - door painted with a warding circle
    chests:
      - zinc-lined supply chest
      - straw-packed apparatus crate
      - chest with a blistered lid
    small_chests:
      - velvet-lined instrument case
      - small lead casket
      - japanned reagent box
    valuables:
      - rock-crystal alembic
      - silver astrolabe
      - narwhal horn with a dosage scale
      - platinum crucible
      - clockwork model of a hen
      - burning lens as wide as a shield
