# A dungeon built as a prison. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  prison:
    name: prison
    titles:
      - The Long Sentence
      - Gallowglass Gaol
      - The Debtors' Deep
      - Saint Orrin's Penitentiary
      - The King's Forgetting
      - Coldharbour Bridewell
      - The Nine Wards
    stories:
      - A king dug this prison for people he did not wish to think about, and succeeded so well that nobody told the gaolers
        when he died.
      - Debtors were charged for their lodging here, so that no one who came in ever owed less.
      - It was a model prison, much visited by reformers, until the night when the count came out one too many.
    holders: [goblins, orcs, dogfolk, bandits, cultists, restless_dead, ratfolk]
    natives: [giant_rat, giant_centipede, skeleton, zombie, ghoul, shadow, animated_armour, wight]
    goals:
      - name: the last prisoner
        nature: person
        text: Bring out the last prisoner, who was acquitted forty years ago; the court would like to apologise while there is time.
        found: The last prisoner sits on the edge of a cot, light as a bird, and will have to be carried.
        weight: 300
      - name: the Register of Pardons
        nature: book
        text: Bring out the Register of Pardons, which the last governor signed and never posted; forty families want their
          names back.
        found: The Register of Pardons lies open under a paperweight, every page signed and none torn out.
        weight: 80
      - name: the Pretender's iron mask
        nature: regalia
        text: Bring out the Pretender's iron mask, for the face is moulded on the inside and certain people need to know
          whose it was.
        found: The Pretender's iron mask rests on a wig stand, still locked at the back.
        weight: 120
      - name: the silver gaol bell
        nature: instrument
        text: Bring out the silver gaol bell, since by law no sentence passed here has ended until it is rung.
        found: The silver gaol bell hangs from its yoke, with the clapper tied up in a stocking.
        weight: 250
    rooms:
      receiving_hall:
        name: Receiving Hall
        role: entrance
        looks:
          - text: A measuring post stands by a tall desk, where new prisoners gave up their height, their bootlaces and
              their names.
            things:
              post: The wood is worn pale at the commonest height, and again, sadly, much lower.
              desk: It has two trays, marked IN and IN.
          - text: Past the stump of a portcullis, a painted line leads to a stone trough where every arrival was shorn and
              ducked.
            things:
              portcullis, stump: Sawn through from the outside, years too late.
              line: KEEP TO THE LINE, it says, and you find that you have.
              trough: The drain is still felted with hair.
          - text: Grey smocks are laid out on the counter, one for each of you, and they are the right sizes.
            things:
              smocks: The numbers on them follow on from the last in the book.
              counter: It is worn where people gripped it.
          - text: Shorn hair fills a bin by the entrance, black and red and grey, and wrens have flown in and nested all
              through it.
            kinds: {hair: tresses}
            things:
              bin: There are five eggs in a yellow plait.
      visiting_room:
        name: Visiting Room
        role: entrance
        looks:
          - text: Two iron grilles divide a long counter, set just too far apart for fingertips to meet.
            things:
              grilles, grille: Both have been bent a little toward each other.
              counter: A tariff is burnt into it. Five minutes cost a penny, and weeping counted as time.
          - text: A bench for visitors faces a hatch, and a shawl on it has kept the shape of the woman who waited.
            things:
              bench: It is worn in that one place.
              hatch: It has been painted shut.
              shawl: There is a pass pinned to it, for tomorrow.
          - text: A rose has been trained through the visitors' grille, an inch each visiting day, and has flowered on the
              prisoners' side.
            kinds: {rose: flowers}
            things:
              rose: It must have taken thirty years.
              grille: The warders have oiled round it.
          - text: On the prisoners' side of the bars a stool is drawn up close, and the iron in front of it mists and
              clears.
            kinds: {mists: spoken_of}
            things:
              bars: The mist is at the height of a mouth.
              stool: It creaks, as if someone had leaned forward.
      cell_block:
        name: Cell Block
        size: large
        terrain: [mezzanine]
        fittings:
          - {text: a bunk three tiers high, things: {bunk: "The top one was for the man who had been here longest, and is worn through."}}
          - {text: a slop cart, things: {cart: "Somebody has ridden out in it, or tried."}}
        looks:
          - text: Barred cells rise in two tiers around an iron gallery, and every tin cup has been left on the same side
              of the bars.
            kinds: {cells: "cage, not heavy"}
            things:
              cells, bars: Each is as long as a man, provided that he is sorry.
              gallery: The warders wore felt overshoes up there.
              cup, cups: All dented from being beaten in time.
          - text: A railed walkway overlooks the cells, and the net slung under it sags in the middle with a weight that
              you can't see.
            kinds: {weight: spoken_of}
            things:
              walkway: The rail is bent outward just above the place.
              net: The cords creak.
          - text: Tapping runs along the pipes from cell to cell, up to the gallery and back, passing on the news that you
              are here.
            things:
              pipes: You can feel it under your hand. It is getting faster.
              gallery: Every cell on it is empty.
          - text: Threads cross between the galleries in their hundreds, a shining web on which the prisoners sent each
              other crumbs and verses.
            kinds: {web: spoken_of, crumbs: spoken_of, verses: spoken_of}
            things:
              threads: They are unpicked from shirts. One still has a note halfway over.
              galleries: The warders can never have looked up.
      solitary_cell:
        name: Solitary Cell
        size: small
        fittings:
          - {text: a plank bed, things: {bed: "A chessboard is scratched on it, and both sides were losing."}}
          - {text: a stool chained to the floor, things: {stool: "It has been given a name, and spoken to."}}
        looks:
          - text: A plank bed takes up most of this cell, whose tenant drew a window on the wall and, later, curtains.
            kinds: {window: mural, curtains: spoken_of}
            things:
              bed, plank: Chess has been played on it, with pieces made of bread.
              window, curtains: The view is of a hill. It has been rubbed out and redrawn for each season.
          - text: Tally marks cover the cell from the floor to the ring bolt, in fives at first and then in a notation of
              the prisoner's own.
            things:
              marks, tally: Toward the end he seems to be counting down.
              bolt, ring: The last link of the chain has been worn through with a spoon.
          - text: A cathedral of chewed bread stands on the bunk, complete to the bell ropes.
            kinds: {cathedral: toy, bread: spoken_of, ropes: spoken_of}
            things:
              cathedral: He was given six ounces a day, and this must weigh forty pounds.
              bunk: He slept on the floor.
          - text: Two people have scratched a long conversation on the wall of this cell, which has one bowl and never
              held more than one man.
            things:
              wall, conversation: The second hand is much the calmer, and is only ever near the ceiling.
              bowl: It has been divided down the middle.
      treadmill:
        name: Treadmill
        size: large
        fittings:
          - {text: a fallen tread wheel, things: {wheel: "Its axle was never joined to anything."}}
          - {text: an overseer's high chair, things: {chair: "It has a cushion, and a counter that goes to a million."}}
        looks:
          - text: A treadwheel wide enough for twelve convicts fills one side, and its axle goes into the wall and drives
              nothing.
            things:
              treadwheel, wheel: The steps are dished like spoons.
              axle: It ends in a brake, which the warder could tighten if they seemed to be managing.
          - text: Numbered stalls are ranged along the great treadmill, boarded so that each man climbed all day beside
              a friend he never saw.
            things:
              stalls: A knot has been pushed out between seven and eight, and the edges are smooth.
              treadmill: A dial shows that it has been to the moon and partway back.
          - text: The great treadwheel is turning slowly, and its steps bend one after another under nobody.
            things:
              treadwheel: It keeps the regulation pace.
              steps: Twelve places, and one of them limps.
          - text: Each convict cut one notch as the treadwheel came round, and between them they have carved it all over
              with running deer.
            kinds: {notch: spoken_of}
            things:
              treadwheel: When it turns, the deer leap.
      turnkeys_mess:
        name: Turnkeys' Mess
        fittings:
          - {text: a table ringed by pots, things: {table: "The stakes are chalked on it, in other people's blankets."}}
          - {text: a key cupboard, things: {cupboard: "Every hook has a number, and one has a lock of hair."}}
        looks:
          - text: The turnkeys' table is bolted down like everything else, under a key board with a painted outline for
              each missing key.
            things:
              table: They ate the same gruel as the prisoners, but with a spoon each.
              board, outline: Sixty outlines. One is as long as your arm.
          - text: The roll is chalked over the warders' hearth, counted five times on the last night, and it grows by one
              each time.
            kinds: {roll: inscription}
            things:
              roll: The fifth is in a hand that shakes.
              hearth: They burned the furniture rather than go out for coal.
          - text: The turnkeys' table has been pushed into a corner and turned on its side, and their keys thrown out in
              front of it.
            things:
              table: There was room behind it for all six.
              keys: Nobody picked them up. They were not what was wanted.
          - text: Some warder hung a cage over the hearth and took off its door, and generations of moths have lined it
              with silver.
            kinds: {door: spoken_of, moths: spoken_of}
            things:
              cage: The door is on the mantel, filed through.
              hearth: One chair has been turned away from the others.
      gruel_kitchen:
        name: Gruel Kitchen
        fittings:
          - {text: a gruel cauldron, things: {cauldron: "The one bone is still in it, on a chain."}}
          - {text: a bread bench, things: {bench: "It is ruled for cutting a loaf in thirty."}}
        looks:
          - text: A copper big enough to bathe in stands beside the scales on which each prisoner's bread was weighed, and
              then trimmed.
            things:
              copper: The ladle is chained to it, and has a false bottom.
              scales: There is a thumb-shaped bright spot on one pan.
          - text: The prison ovens have been scraped so clean that the bricks are hollowed, and the marks are those of
              teeth.
            kinds: {teeth: spoken_of}
            things:
              ovens: The last delivery is chalked on one. It was a long time before the end.
              bricks: They have been sucked for the grease.
          - text: Three hundred bowls have been set out and filled this morning, in a kitchen where the ladle has rusted
              to its hook.
            things:
              bowls: The gruel has a skin on it, and is just warm.
              ladle: It has not been moved in your lifetime.
          - text: An apple pip has rooted behind the copper, and the tree has spread flat across the ceiling toward one
              crack of day.
            kinds: {crack: spoken_of}
            things:
              copper: The cooks have moved it twice, to give the trunk room.
              tree: It has one apple.
      exercise_yard:
        name: Exercise Yard
        size: large
        terrain: [pillars]
        fittings:
          - {text: a whipping post, things: {post: "A bean has been trained up the back of it."}}
          - {text: a heap of broken stones, things: {heap: "It has been carried from side to side of the room for sixty years."}}
        looks:
          - text: Convicts walking in a ring have worn a rut around these pillars, beneath a ceiling painted to look like
              weather.
            things:
              rut: Ankle deep, and nobody ever cut the corner.
              pillars: Messages are pencilled on the side that the warder could not see.
              ceiling, weather: Overcast. Sunshine was thought to excite them.
          - text: Cannonballs are stacked between the columns, half at one end and half at the other, just as the last punishment
              left them.
            things:
              cannonballs, balls: They were carried across in the morning and back in the afternoon. There was never a cannon.
              columns: Each has an iron collar at the height of a neck.
          - text: Hoods hang on the pillars, the eyeless kind worn for exercise, and they are going round from peg to peg
              when you aren't looking.
            kinds: {peg: spoken_of}
            things:
              hoods: They are damp inside.
              pillars: A guide rope has polished a band round each.
          - text: A shaft of sun the size of a plate falls between the columns, and the flagstone under it is worn into a
              bowl by people taking turns.
            kinds: {shaft: spoken_of, bowl: spoken_of}
            things:
              columns: "A rota is scratched on one: ten breaths each."
              flagstone: It is warm.
      drowning_cell:
        name: Drowning Cell
        terrain: [pool]
        fittings:
          - {text: a hand pump, things: {pump: "It cleared the water just as fast as it came in, for as long as you kept on."}}
          - {text: a ducking cage, things: {cage: "There is weed on the top bars."}}
        looks:
          - text: Black water fills a sunken cell, where the idle were chained beside a pump and left to choose.
            things:
              water: It has risen exactly to the height of a chin.
              pump: The handle has been worn as thin as a wrist.
          - text: Steps lead down into the prison cistern, and a ducking chair hangs over the pool with its straps neatly
              buckled.
            things:
              pool, cistern, steps: This was also the drinking water.
              chair, straps: A plate says that it was the gift of a Ladies' Committee.
          - text: A chain runs down into the flooded cell, and every so often it takes up its own slack.
            things:
              chain: It is the length allowed for one prisoner to reach the pump.
          - text: Blind white fish circle in the pool, and come up to a tin cup at the edge, where a prisoner taught them
              to be fed.
            kinds: {fish: vermin, circle: spoken_of}
            things:
              pool: They wait in a row, with their mouths out.
              cup: Tap it, and they turn somersaults.
      gallows_walk:
        name: Gallows Walk
        terrain: [bridge]
        fittings:
          - {text: a spare gallows, things: {gallows: "It is in pieces, with the thirteen steps numbered."}}
          - {text: a chaplain's lectern, things: {lectern: "It has wheels, and was pushed backward."}}
        looks:
          - text: A plank bridge crosses the drop beneath the gallows beam, with a handrail on the way out and none for
              coming back.
            kinds: {drop: chasm}
            things:
              bridge, handrail: The rail is squeezed narrow near the far end.
              beam, gallows: Room for three, with a smaller hook for the hangman's coat.
              drop: Straw was put down at the bottom, for the noise.
          - text: The condemned crossed this pit by a narrow span, past a shelf where they could set down their last drink.
            kinds: {span: bridge}
            things:
              span, pit: Thirteen paces. People have tried to make it fourteen.
              shelf, drink: One mug is still half full of dust. His reprieve came a minute after he left it.
          - text: The rope over the bridge hangs straight and tight, though there is nothing in the noose.
            things:
              rope, noose: It turns a little to the left, and then to the right.
              bridge: It has thirteen planks.
          - text: The condemned were allowed to chalk one line on this bridge, and it is white from end to end with the
              names of fields and rivers.
            kinds: {names: spoken_of}
            things:
              bridge: Hardly any are of people. Long Acre, says one, with the hay down.
      condemned_row:
        name: Condemned Row
        guarded: true
        fittings:
          - {text: a table for last suppers, things: {table: "Nearly everybody asked for eggs."}}
        looks:
          - text: Lead seals hang unbroken on a row of black cells, and the dust before them has never been walked on.
            kinds: {cells: "cage, not heavy, not hollow, not roomy"}
            things:
              seals: Each bears the crown, and the words NOT TO BE OPENED EVEN IF IT ASKS.
              cells: The food hatches were riveted shut first.
              dust: It lies as level as milk.
          - text: NO WARDER PAST THIS POINT ALONE, says a red board, above the long pole by which meals were pushed to the
              condemned.
            things:
              board: ALONE has been struck out, and nothing put in its place.
              pole: It has been lengthened twice, and is furred with dust.
          - text: A slate by each forbidden cell gives the days that its tenant has left, and all have been altered to 1.
            things:
              slate: The chalk is fresh.
          - text: Beyond the warders' line somebody has drawn a door on the end wall, with a stub of charcoal, and his
              blanket is caught in it.
            kinds: {door: mural, stub: spoken_of}
            things:
              blanket: Half is on this side. It won't pull free.
              charcoal: There is just enough left for a handle.
      confiscation_store:
        name: Confiscation Store
        guarded: true
        size: small
        fittings:
          - {text: a bin of bootlaces, things: {bin: "Each pair has a ticket, to be shown on release."}}
        looks:
          - text: Behind a notice forbidding even the warders, pigeonholed bundles of prisoners' clothes have lain untouched
              until they turned to felt.
            things:
              notice: It promises that the room will defend itself, and is signed by the governor.
              bundles, clothes: Each is labelled To Be Called For.
          - text: Keys made of bone, soap and plaited hair lie under the governor's seal, each as delicate as a fern.
            kinds: {bone: spoken_of, soap: spoken_of, hair: tresses}
            things:
              keys: Every one of them worked.
              seal: It is unbroken.
          - text: Fiddles and flutes taken from the prisoners hang in this sealed store, and sound faintly together when a
              door shuts anywhere.
            kinds: {door: spoken_of}
            things:
              fiddles: They have stayed in tune with each other.
              flutes: One is made from a chair leg.
          - text: Jars stand in rows under the governor's seal, each labelled with a prisoner's number and the word VOICE.
            things:
              jars: They buzz against your fingertips. One is screaming, very small.
      oubliette:
        name: Oubliette
        guarded: true
        terrain: [ledge]
        fittings:
          - {text: a windlass with no rope, things: {windlass: "The ratchet only lets it go down."}}
        looks:
          - text: A ledge skirts the welded grating of the oubliette, and fingers have polished its bars from underneath.
            things:
              ledge: Warders crossed it with their backs to the wall.
              grating, bars: It is forty feet above the bottom.
          - text: Cobwebs hang unbroken from a high stone shelf to the lid of a shaft, on which a name has been chiselled
              out and KEEP OFF chiselled in.
            things:
              cobwebs: Many generations deep.
              shelf: The guard sat up there, well back, with his feet drawn up.
              lid, shaft, name: From the length of the gap, it had titles.
          - text: A basket hangs from the forbidden ledge for lowering bread, and it has been sent back up with a note in
              it.
            things:
              basket: The rope is two hundred feet long.
              note: It says, No need now, thank you. We have found something.
              ledge: It slopes inward.
          - text: Beyond a barred ledge the walls of the pit are cut with handholds, made with a spoon, and they reach all
              the way to the top.
            kinds: {handholds: marks}
            things:
              ledge: A name and a date are scratched on the lip, and then HA.
              spoon: It is worn down to the handle, and has been left where it would be seen.
      governors_strongroom:
        name: Governor's Strongroom
        guarded: true
        role: goal
        fittings:
          - {text: an iron deed cabinet, things: {cabinet: "The drawer marked APPEALS has no back, and opens on a chute."}}
        looks:
          - text: The governor's desk stands inside a cage of its own, posted against all comers, with the dust lying on
              it like a cloth.
            things:
              desk: The last entry in the blotter reads, They are all so quiet tonight.
              cage: Better made than any of the cells. He knew what men could do with a spoon.
              dust: No one has been in to tidy.
          - text: Sealed warrants are racked to the ceiling, under a plaque advising intruders that sentence has already
              been passed and will be carried out here.
            things:
              warrants: The names are left blank, to save time.
              plaque: It is the only thing in the prison that does not look like a bluff.
          - text: Speaking tubes from every cell end at the governor's forbidden chair, and all of them are breathing.
            things:
              tubes: He had stoppers made, and has bitten through them.
              chair: It has been worn by someone rocking.
          - text: Pardons are stacked to the roof of this sealed room, signed and ribboned, and not one was ever sent
              down.
            kinds: {pardons: paper}
            things:
              pardons: The ribbons are as bright as a fair.
      state_prisoners_apartment:
        name: State Prisoner's Apartment
        guarded: true
        role: goal
        fittings:
          - {text: a curtained bed, things: {bed: "It is fit for a king, and bolted down."}}
        looks:
          - text: A four-poster bed with bars for curtains stands on a carpet that nobody has trodden since the royal seal
              went on the lintel.
            things:
              bed, bars: He was allowed every comfort but one.
              carpet: Its dust is perfect.
              seal, lintel: It forbids entry on pain of a death already arranged.
          - text: Dinner for one waits under cobwebs, beyond a painted line that no gaoler could cross and keep his tongue.
            things:
              dinner, cobwebs: The plate is crested, but the crest has been filed off.
              line: The paint is as fresh as the day it was laid. Nobody ever scuffed it.
          - text: An iron mask lies on the pillow in this forbidden room, still locked, and there is a smaller one in the
              cradle.
            things:
              mask: There are seven in all, in rising sizes.
              pillow: It is silk, and stained with rust.
              cradle: It has the royal arms on it.
          - text: The prisoner whom none might visit has embroidered her whole lost country on the hangings, down to the
              geese.
            kinds: {geese: spoken_of}
            things:
              hangings: When the thread ran out she used her hair, so that the later hills are under snow.
    corridors:
      - text: A handrail runs along this passage at ankle height, and it takes you a moment to see that it was for the chain.
        kinds: {chain: spoken_of}
        things:
          handrail, rail: Polished like silver by the morning shuffle.
      - text: SILENCE is painted along the wall above a row of felt slippers, in letters that get larger as they go.
        kinds: {letters: inscription}
        things:
          letters, silence: Under the last one, very small, someone has written no.
          slippers: For the warders, who liked to arrive unannounced.
      - text: Slop pails line the passage, each set out by its cell number for a collection that is badly overdue.
        things:
          pails: Time has been merciful to the contents.
          number: They run from 1 to 60, leaving out 41.
      - text: A round mirror is fixed high at the turn, so that a warder could see trouble coming and be elsewhere.
        things:
          mirror: It shows a line of small, bent, guilty-looking people. That is you.
      - text: A warder's stool stands in an alcove, beside the pegged clock that he had to wind hourly to prove he was awake.
        things:
          stool, alcove: It has one leg, for the same reason.
          clock: A string runs from it to where his toe would be.
      - text: Keys jingle somewhere behind you, at a walking pace, and a lantern on the wall swings as if someone had
          brushed by.
        kinds: {keys: spoken_of}
        things:
          lantern: It is caged, like everything else.
      - text: A song is scratched along the passage, one line outside each cell, above a bench where the warder sat to
          learn it.
        kinds: {song: inscription}
        things:
          song: It is about a ferry. It is very good.
          bench: He has added a verse underneath.
      - text: Leg irons lie down the middle of the way in single file, all locked, a pace apart.
        kinds: {file: spoken_of}
        things:
          irons: The men were marching when they left them.
      - text: Paper birds have been pushed out through every grating, and lie along the passage in drifts.
        kinds: {birds: paper, drifts: spoken_of}
        things:
          birds: They are folded from charge sheets, and fly beautifully.
          grating: One is still stuck in it, by the wing.
    guarded_corridors:
      - text: Three sets of bars once closed this passage, and between them the dust lies deeper each time, without a footprint.
        things:
          bars: Each set is stamped NO ADMITTANCE, in a more senior name.
          dust: Even the rounds never came this way.
      - text: A red band is painted round the passage, with a notice that escaping prisoners need not be pursued beyond
          it.
        things:
          band: No boot has worn the part on the floor.
          notice: It adds that a mop should be sent for.
      - text: The lamp brackets stop here, and a rusted chain with the governor's seal lies across the untrodden floor.
        things:
          brackets: Nobody was meant to need a light further on.
          chain, seal: It fell of its own weight. Nobody unhooked it.
      - text: The bars across this forbidden passage have been bent apart, and then carefully bent back.
        things:
          bars: The finger marks are on the far side.
      - text: A warder's cap lies beyond the red line, with his whistle beside it, squeezed flat.
        things:
          cap: It is the right way up.
          whistle: He had it in his mouth at the time.
    doors:
      - barred iron door
      - oak door with a spyhatch
      - numbered cell door
      - studded door with a food flap
      - rusty turnkey's gate
      - tarred door with a judas hole
      - door scratched with tallies
      - grey door with three bolts
    guarded_doors:
      - black door under the governor's seal
      - riveted door marked NO WARDERS
      - dust-furred, triple-barred gate
      - door welded at the hinges once
      - red door marked CONDEMNED
      - nameless door under the royal seal
    chests:
      - iron-bound property chest
      - warder's padlocked locker
      - crate stencilled CONFISCATED
    small_chests:
      - tin fines box
      - turnkey's cash box
      - chaplain's small alms box
    valuables:
      - set of silver-plated manacles
      - governor's gilt chain of office
      - model warship made of soup bones
      - hangman's ivory-inlaid scales
      - forger's engraved copper plate
      - ceremonial key as long as a leg
