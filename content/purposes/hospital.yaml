# A dungeon built as a hospital. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  hospital:
    name: hospital
    titles:
      - Saint Audrey's Under-Ward
      - The Lazar House
      - The House of Quiet Recovery
      - The Fortieth Day
      - The Hospital of the Grey Sisters
      - Mercy Below
      - The Incurables
    stories:
      - The city dug this hospital in a plague year, and bricked it up in the next without asking who was better.
      - The Grey Sisters turned nobody away from these wards, and discharged nobody either.
      - The sick were carried down here for the healing springs, and the surgeons followed like gulls.
    holders: [goblins, orcs, bandits, cultists, restless_dead, lizardfolk, ratfolk, beasts]
    natives: [giant_rat, giant_centipede, zombie, skeleton, fungus_folk, ghoul, grey_ooze, shadow, mummy]
    goals:
      - name: the oldest patient
        nature: person
        text: Bring out the oldest patient, who was cured long ago, and is the only one living who saw how it was done.
        found: The oldest patient is sitting up in bed, all wrists and eyes, and asks if you are the doctor.
        weight: 300
      - name: the great bezoar
        text: Bring out the great bezoar, which sweetens any well that it is dipped in; the fever is back in the lower town.
        found: The great bezoar sits in a silver cradle, brown and glossy, like the world's most important conker.
        weight: 100
      - name: the Matron's casebook
        nature: book
        text: Bring out the Matron's casebook, for she cured the grey sweat once and wrote down how.
        found: The Matron's casebook lies squared to the corner of its table, and you stand up straighter.
        weight: 80
      - name: the silver hand of Saint Audrey
        text: Bring out the silver hand of Saint Audrey, which the midwives want back before a difficult birth at the castle.
        found: The silver hand of Saint Audrey lies palm up on a pillow, worn thin with being held.
        weight: 130
    rooms:
      admitting_hall:
        name: Admitting Hall
        role: entrance
        looks:
          - text: Benches for the sick face a shuttered wicket, behind which a tired voice is still calling numbers.
            things:
              benches: They are worn into separate seats.
              wicket: There is a foot of solid brick behind it.
          - text: Stretchers are stacked inside the entrance, beneath a painted man on whom arrivals could point to where
              it hurt.
            things:
              stretchers: One end of each is labelled HEAD, after some incident.
              man: He has been worn through to the plaster in two places.
          - text: The admissions book lies open on its desk, and the last line, still wet, gives the number of your party.
            things:
              book: Under Complaint, it says Not Yet.
              desk: The pen has been wiped and put straight.
          - text: Travelling cloaks hang three deep inside the entrance, each with a ticket pinned on for the day its
              owner went home.
            things:
              cloaks: The ones underneath are in a fashion that you know from paintings.
              ticket: None has been torn.
      foundling_porch:
        name: Foundling Porch
        role: entrance
        looks:
          - text: A revolving cradle is set in the hospital wall, beside a board pinned with halves of buttons, ribbons
              and playing cards.
            things:
              cradle: It turns one way only, and is lined with fleece.
              board, buttons, ribbons, cards: The mothers kept the other halves. Three have been matched.
          - text: Visitors left food on this hollowed stone and paid through a bowl of vinegar, and a bell told the patients
              when they had gone.
            things:
              stone: There is a pie dish on it, with a note asking for the dish back.
              bowl, vinegar: Dried to a brown ring.
              bell: Its tongue is worn to a pin.
          - text: A cradle in the porch is rocking by itself, under a blanket worn through in the shape of a hand.
            things:
              cradle: It slows if you hum.
              blanket: Somebody patted it in that one place, for years.
          - text: Every child left here was given a clay bird, and the unclaimed ones crowd the rafters in their hundreds.
            kinds: {bird: "toy, clay"}
            things:
              bird: Blow in the tail, and it sings two notes.
              rafters: When the wind is in the porch they all sing.
      long_ward:
        name: Long Ward
        size: large
        terrain: [pillars]
        fittings:
          - {text: an iron bed with tight corners, things: {bed: "There is a dent in the pillow, and it is filling slowly."}}
          - {text: a folding screen, things: {screen: "It was put round those who were not to see the morning, and has ducks on it."}}
        looks:
          - text: Iron beds stand in pairs between the pillars, their blankets tucked so tightly that some have kept the
              shape of the patient.
            things:
              beds, blankets: Those nearest the way out were for people not expected to need the walk.
              pillars: Each has a text on it about patience.
          - text: Fever charts hang from the columns at the foot of every bed, and on the last night all the lines are the
              same.
            things:
              charts: Forty people, rising and falling together.
              columns: Somebody has clung to this one.
              bed: It has been stripped.
          - text: Sheets have been drawn up over every bed between the pillars, and as your light goes by, the nearest one
              sinks flat.
            things:
              sheets: There is nothing under them now.
              bed: The mattress is warm.
              pillars: Each has a number, and a nail for a rosary.
          - text: Mirrors on the columns once handed sunlight from bed to bed down the whole ward, and a coin of it still
              arrives.
            kinds: {coin: spoken_of}
            things:
              mirrors: Each is angled by a little screw.
              columns: They are painted as birches.
              bed: The light rests on the pillow for about a minute a day.
      operating_theatre:
        name: Operating Theatre
        terrain: [mezzanine]
        fittings:
          - {text: a table with straps, things: {table: "The leather has been bitten through, and replaced, and bitten through."}}
          - {text: a bench for students, things: {bench: "One end is kept for those who faint."}}
        looks:
          - text: A students' gallery leans over the operating table, beside which a sandglass is marked in seconds, with
              the record.
            things:
              gallery: Nutshells are trodden into the boards.
              table: It has a leather strap to bite, bitten through.
              sandglass, record: Twenty-eight, for a leg and two of the assistant's fingers.
          - text: Saws hang in order of size beneath a spectators' balcony, over a box of sawdust that could be kicked to
              wherever it was needed.
            things:
              saws: The handles are beautiful.
              balcony: There is a rail at the right height for fainting over.
              box, sawdust: It has set.
          - text: Under the empty gallery stands a table with four straps, all still buckled, and all torn from their
              bolts.
            things:
              table: The oak is dented where the heels would go.
              straps: They would have held a bull.
              gallery: The students left their hats.
          - text: A glass woman lies on the table below the balcony, with every vein in her drawn in red and blue thread.
            kinds: {woman: "statue, glass", vein: spoken_of, thread: spoken_of}
            things:
              woman: Warm her wrist with your hand, and the red begins to move.
              table: It has been padded for her.
              balcony: The rail is worn by people leaning out.
      dispensary:
        name: Dispensary
        size: small
        fittings:
          - {text: a cabinet of little drawers, things: {cabinet: "They have ninety Latin names, and all hold chalk."}}
          - {text: a pill-rolling counter, things: {counter: "One pill has been on the edge of it for a lifetime."}}
        looks:
          - text: Glass globes of red and green water crown the dispensary shelves, and throw your light about like a
              church window.
            kinds: {globes: flask, crown: spoken_of}
            things:
              globes: Something like a tiny seahorse hangs in the green one.
              shelves: The drawers are named for winds.
          - text: A pill-rolling board lies on the apothecary's counter, next to a leech jar with a little ladder in it.
            things:
              board, counter: Pills were gilded for paying patients.
              jar, ladder: They climbed it before storms. There are dry marks right up to the lid.
          - text: Poppies have burst from a drawer and climbed the dispensary shelves, white as paper from growing in the
              dark.
            kinds: {poppies: flowers}
            things:
              poppies: The scent makes your eyelids heavy.
              drawer: It is labelled SLEEP.
              shelves: The stems have taken the stoppers out of several jars.
          - text: Sixty small cups stand ready on a tray, all poured from the one black bottle.
            things:
              cups: One for each bed, and four for the sisters.
              tray: The four have been drunk.
              bottle: The label has been soaked off.
      healing_bath:
        name: Healing Bath
        terrain: [pool]
        fittings:
          - {text: a copper tub on wheels, things: {tub: "The ring round it is faintly gold."}}
          - {text: a rack of abandoned crutches, things: {rack: "It does not say how their owners left."}}
        looks:
          - text: A hoist with a canvas seat hangs over the warm mineral pool, and has been slowly turned to stone by the
              steam.
            things:
              hoist, seat: Even the knots are limestone.
              pool: It smells of eggs, and everyone in the hospital shared it.
          - text: Wheeled chairs are drawn up around a sunken bath, and a ring of slippers at the brink all point in.
            things:
              chairs: The brakes are on.
              bath: You can see the steps going down, and then you can't.
              slippers: Nobody came back for them.
          - text: The spring rises blue and shining into a marble pool, and a crutch dropped at its edge has put out
              leaves.
            things:
              pool, spring: It prickles like cider. An old scar of yours has begun to itch.
              crutch: It was ash wood, and is again.
          - text: A canvas lid is laced over the bath, with six holes for heads, and something underneath turns over in
              the water.
            kinds: {lid: hanging}
            things:
              lid: The laces are tied on the outside.
              bath, water: It is as warm as blood.
      laundry:
        name: Laundry
        fittings:
          - {text: an iron mangle, things: {mangle: "A nightshirt is half way through, with its arms up."}}
          - {text: a boiling vat, things: {vat: "It is marked for the sheets of those who will not need them again."}}
        looks:
          - text: Bandages hang from the drying racks in hundreds, washed so often that they have gone the colour of tea.
            things:
              bandages: Each is marked with the number of its uses.
              racks: You have to part them with your hands, and they cling.
          - text: A mangle taller than you stands among the laundry coppers, with a sheet halfway through it, hemmed for
              either a bed or a burial.
            things:
              mangle: It is called Gregory, according to the paint.
              coppers: Boiling did more good here than all the doctors.
              sheet: It has tapes at the corners, to save time.
          - text: Nightshirts hang in rows above the tubs, and all of them have swung round to face you.
            things:
              nightshirts: They are dry, except at the chest.
              tubs: The water has never quite come clear.
          - text: Soap has crept out of the vats and flowered up the walls in white feathers, as long as your arm.
            kinds: {feathers: spoken_of}
            things:
              soap: It falls to nothing at a touch, and smells of clean beds.
              vats: A paddle stands in one, furred like an antler.
      limb_shop:
        name: Limb Shop
        size: small
        fittings:
          - {text: a rack of wooden legs, things: {rack: "One of them is tapping."}}
          - {text: a carver's bench, things: {bench: "A small hand is in the vice, with the dimples just begun."}}
        looks:
          - text: Wooden legs hang from the rafters like hams, above a bench where someone was carving a very small one
              with great care.
            kinds: {legs: club}
            things:
              legs, rafters: Lefts on the left.
              bench: The little leg has a peg for letting out as she grew.
          - text: Tin noses and painted eyes look up from the fitter's tray, by a mirror with a curtain that could be drawn
              back slowly.
            kinds: {noses: "trinket, wearable", eyes: bauble}
            things:
              noses, eyes, tray: You could assemble quite a handsome stranger.
              mirror, curtain: The chair in front of it has been gripped hard.
          - text: A pearwood hand lies on the bench, so finely jointed that it closes on your finger.
            kinds: {hand: "apparatus, wood"}
            things:
              hand: It holds on gently, like someone who is being brave.
              bench: There are drawings of the other hand, from life.
          - text: Wooden arms and legs have been laid out on the table in the shape of a man, and strapped to each other.
            kinds: {arms: stave, legs: stave}
            things:
              arms, legs: The soles of the feet are muddy.
              table: A tin nose has been put ready at the top.
      night_sisters_station:
        name: Night Sister's Station
        terrain: [stairway]
        fittings:
          - {text: a night sister's desk, things: {desk: "The report says, All quiet, in writing that gets larger."}}
          - {text: a chair with a shawl on it, things: {chair: "It faces the beds, and is still a little warm."}}
        looks:
          - text: At the head of a short stair stands the night sister's desk, with a shaded lamp and a board of little
              bells, one for each bed.
            things:
              stair: Every tread has been carpeted with old blanket.
              desk, lamp: Her knitting has got as far as the heel.
              bells, board: Number twelve is still quivering.
          - text: Convalescents practised on these steps that lead nowhere, between two handrails, toward a painted view
              of their own front door.
            kinds: {door: spoken_of}
            things:
              steps, handrails: Dates are pencilled on each, with initials.
              view: It is a general sort of door, but it has been kissed.
          - text: A lantern stands at the top of the stair, and every few moments a board creaks, a little further along
              her round.
            kinds: {board: spoken_of}
            things:
              lantern: The glass is shaded with a page of psalms.
              stair: She kept to the edges, so as to wake nobody.
          - text: The night sisters' knitting comes down the steps from their chair, one scarf, taken up by each in turn
              for two hundred years.
            things:
              knitting, scarf: You can see the plague years. The stitches are tighter.
              steps: It lies on them in folds, like a slow stream.
              chair: The needles are stuck in the cushion, ready.
      dead_house:
        name: Dead-House
        fittings:
          - {text: a slate slab, things: {slab: "A bell pull hangs where a hand could reach it, in case of mistakes."}}
          - {text: a stack of plain coffins, things: {stack: "They have hinged bottoms, and were used many times."}}
        looks:
          - text: Slate shelves line this cold room, each with a bell-pull at the toe end, in case the doctor had been hasty.
            things:
              shelves: Scrubbed, and all vacant.
              bell-pull, bell: One has been pulled right out of the wall.
          - text: A parish coffin rests on trestles, and the bell tied to its lid has worn its string almost through.
            things:
              coffin: It is nailed down.
              trestles: They have walked some way from where they were put.
              bell: It is quiet at present.
          - text: Eleven slabs have a sheet and a label each, and the twelfth has only a label.
            things:
              slabs: The twelfth is wet, and so is the floor beside it.
              sheet: Best left.
              label: It has been bitten through.
          - text: Frost has grown over the slabs in ferns and fronds, and keeps a bunch of violets as fresh as the day
              they were left.
            kinds: {ferns: spoken_of, violets: flowers}
            things:
              slabs: The ferns are thickest where the heads lay.
              violets: They are tied with a strip of bandage.
      plague_ward:
        name: Plague Ward
        guarded: true
        size: large
        fittings:
          - {text: a tarred bed, things: {bed: "The number on it has been chalked, and wiped, until the wood is hollow."}}
        looks:
          - text: A red cross is daubed over the way into this ward, where quicklime was flung from the threshold by people
              who would come no further.
            things:
              cross: Under it is LORD HAVE MERCY, and under that, NO EXCEPTIONS.
              quicklime, lime: It lies like snow that nobody wants to play in.
          - text: Waxed curtains are sewn shut around every bed, and the quarantine order on the wall is for forty days,
              renewed for ever.
            things:
              curtains, bed: The stitching is on the outside.
              order: It states that measures have been taken against anyone leaving, or coming to fetch them.
          - text: The planks that closed this ward were nailed from outside, and the beds have been dragged up against
              them from within.
            things:
              planks: They are worn thin at about the height of a kneeling person.
              beds: They were used as a ram, weakly.
          - text: Beyond the quarantine rope the dying painted an orchard over every wall, and the last trees are only a
              few inches high.
            kinds: {orchard: mural, trees: mural}
            things:
              rope: It is stiff with vinegar.
              orchard, trees: "They used what they had: iodine, gentian, chalk. It is in full blossom."
      quiet_room:
        name: Quiet Room
        guarded: true
        size: small
        fittings:
          - {text: a padded chair, things: {chair: "The stuffing has been taken out, and plaited, and put back."}}
        looks:
          - text: Quilted canvas covers the walls of this cell, where the dust lies deep beyond a card reading DO NOT GO IN,
              WHATEVER HE SOUNDS LIKE.
            things:
              canvas, walls: It has been unpicked in one corner and sewn up again, better.
              card: Someone has added, He can do Matron.
          - text: A restraining chair faces away from you, behind a sealed tape, and the top of a head shows over its
              back.
            things:
              chair: From the side, it is empty.
              tape: It is printed with DO NOT ANSWER.
          - text: A strait waistcoat sits upright in the corner of this forbidden cell, still buckled, and still full of
              breath.
            kinds: {breath: spoken_of}
            things:
              waistcoat: It goes in and out about four times a minute.
          - text: Somebody shut in here unpicked the mattress and wove it into a pair of wings, which no orderly dared to
              fetch out.
            kinds: {wings: garment}
            things:
              mattress: Only the ticking is left.
              wings: They are correct to the smallest feather, and have been worn.
      anatomy_room:
        name: Anatomy Room
        guarded: true
        terrain: [ledge]
        fittings:
          - {text: a wax statue with its front off, things: {statue: "Someone has put the parts back in a kinder order."}}
        looks:
          - text: Wax people with lids in their bellies lie along a raised ledge, in a room that the surgeons kept
              sealed, under the words NO RELATIVES.
            things:
              people, wax, lids: They look drowsy and obliging. One is not wax.
              ledge: Furred with dust. The porters were not let in.
          - text: A chute from the churchyard ends on a high stone shelf, above a notice that anyone who has seen this room
              had better stay in it.
            things:
              chute: Long since choked with earth.
              shelf: There is a price list, by the foot.
              notice: The dust below it has never been walked on.
          - text: On a ledge in this sealed room a whole tree of veins stands cast in red wax, fine as smoke, in the shape
              of a child.
            kinds: {tree: "statue, wax", veins: spoken_of, cast: spoken_of, wax: spoken_of}
            things:
              tree, veins: It trembles at your step, down to the fingertips.
              ledge: The surgeons have left their hats on it, as in church.
          - text: Jars stand along a high shelf marked SURGEONS ONLY, holding the same face at five different ages.
            things:
              jars: The dates on them are all in one week.
              shelf: There is a sixth ring in the dust.
      matrons_office:
        name: Matron's Office
        guarded: true
        role: goal
        fittings:
          - {text: a locked linen cupboard, things: {cupboard: "You stand up straighter in front of it."}}
        looks:
          - text: Matron's starched cap sits on her desk, and although the dust is years deep, nothing has dared to come
              past the word PRIVATE.
            things:
              cap: It could cut bread.
              desk: The punishment book is open, and there is a line ruled for today.
              word, private: Even the spiders have kept outside.
          - text: Confiscated pipes and bottles fill a sealed cabinet, under a sampler stitched with the words THOU SHALT
              NOT COME IN.
            kinds: {pipes: "trinket, clay"}
            things:
              cabinet, pipes, bottles: All emptied, and not down the sink.
              sampler: The border is of forget-me-nots and small, exact mechanisms.
          - text: Nobody was allowed to see this ledger, in which Matron wrote the day of each patient's death on the day
              they came in.
            things:
              ledger: There are no corrections. The last pages are dated this year.
          - text: Behind the word PRIVATE a thousand locks of hair hang on ribbons above Matron's narrow bed, one from
              everyone she could not save.
            kinds: {hair: tresses}
            things:
              ribbons, hair: She knew them all without labels.
              bed: It has hardly been slept in.
      chapel_of_the_cure:
        name: Chapel of the Cure
        guarded: true
        role: goal
        terrain: [pillars]
        fittings:
          - {text: an altar hung with tin eyes, things: {altar: "They have all slid round to the same side."}}
        looks:
          - text: Pillars hung with wax hands and feet guard the healing shrine, behind a sealed rail that warns the healthy
              they will not stay so.
            kinds: {hands: wax_lump, feet: wax_lump}
            things:
              pillars, hands, feet: One for each cure. Somebody has left a wax head.
              shrine: The dust on it is unmarked.
              rail: Only the dying were carried past it, and by a special route.
          - text: One bed stands among the columns, kept made for the saint, and a bishop's ban on entering has preserved
              even the dent in the pillow.
            things:
              bed, pillow, dent: She is said to come back for a lie-down.
              columns: Each is painted with a different complaint, leaving.
              ban: It prescribes for trespassers, in drams.
          - text: Silver hearts cover the pillars of this forbidden chapel, and all of them are beating, very faintly, in
              time.
            kinds: {hearts: trinket}
            things:
              hearts: They are as thin as leaves. After a while yours keeps time too.
              pillars: Not an inch of stone shows.
          - text: The saint's statue stands roped off among the columns, swollen and pitted with every sickness that she
              ever took from anyone.
            things:
              statue: She was carved smooth. There is no room left on her.
              columns: Each says DO NOT TOUCH HER NOW.
    corridors:
      - text: Coloured lines run past a mop toward the different wards, and the black one is much the most worn.
        things:
          lines: Green for fevers, red for surgery. The black goes downhill.
          mop: It has only ever been used on the black one.
      - text: A wheeled stretcher has been left against the wall of the passage, with a note on the pillow saying Back in
          a Moment.
        things:
          stretcher, note, pillow: The blanket has been folded by the patient, who gave up.
      - text: Bunches of rue and lavender hang along the passage against bad air, and have long since lost the argument.
        things:
          bunches, rue, lavender: They go to powder at a look.
      - text: A crutch hangs on the handrail, which is worn in patches where the patients stopped to breathe.
        things:
          handrail, rail, patches: They get further apart toward the way out.
          crutch: Its owner either got much better here, or much worse.
      - text: Boards listing the hospital's benefactors line the way, with the sums they gave and, in smaller gilt, what
          they had.
        things:
          boards, benefactors: Gout has been very generous.
      - text: A wheeled chair comes rolling gently down the passage, and stops beside you.
        things:
          chair: The rug on it has been turned back.
      - text: Paper flowers are pinned along the way at the height of a stretcher, a whole meadow for people who could
          only look sideways.
        kinds: {meadow: spoken_of}
        things:
          flowers: They are cut from old fever charts.
      - text: Somebody coughs, just ahead, where there is only a basin on a stand.
        things:
          basin: It has been used.
          stand: A towel hangs from it, still swinging.
      - text: Warm pipes run beside the way, and tiny green ferns have come up all along them.
        things:
          pipes: The spring still rises through them, with a sound like a cat asleep.
          ferns: They uncurl toward your light.
    guarded_corridors:
      - text: A trough of dried vinegar crosses the passage under a yellow flag, and beyond it nobody has swept for years.
        kinds: {vinegar: stain}
        things:
          trough, vinegar: Everything that came back was to be dipped in it. It was never used.
          flag: It means quarantine, by order.
      - text: This passage was once bricked off, and the fallen bricks still spell out parts of NO ENTRY and CONTAGION.
        things:
          bricks: Laid in haste, from this side. The dust beyond is smooth.
      - text: A physician's beaked coat hangs at the start of this unswept passage, with one sleeve pinned out to bar the
          way.
        things:
          coat, sleeve: The label says, Not Even Doctors.
      - text: Trays of food were pushed down this forbidden passage with a pole, and the furthest have been licked clean.
        things:
          trays: The nearest is sixty years old. So is the furthest.
          pole: The far end is chewed.
      - text: Wet sheets were hung across this passage to stop the contagion, and a face is pressed into the last of them.
        things:
          sheets: They have dried as stiff as boards, and kept it.
    doors:
      - scrubbed white door
      - swing door dented by stretchers
      - ward door with a gauze panel
      - felt-muffled door
      - limewashed wicket gate
      - pale green door
      - door with a sliding shutter
      - door worn by elbows
    guarded_doors:
      - door daubed with a red plague cross
      - wax-caulked quarantine door
      - dusty door marked MATRON ONLY
      - door stuffed round with rags
      - tarred door under a yellow flag
      - door sealed by the Board of Health
    chests:
      - camphor-smelling linen chest
      - chest of patients' effects
      - surgeon's campaign chest
    small_chests:
      - brass-cornered medicine box
      - small lancet case
      - painted collecting box
    valuables:
      - articulated silver arm
      - ivory anatomical doll
      - majolica leech jar
      - cased set of pearl-handled saws
      - gilt bleeding bowl
      - illuminated herbal as big as a tray
