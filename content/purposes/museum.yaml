# A dungeon built as a museum. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  museum:
    name: museum
    titles:
      - The Ormerod Bequest
      - The Cabinet of Everything
      - The Museum of Conquered Peoples
      - Lady Ansty's Curiosities
      - The Permanent Collection
      - The Halls of Former Wonders
      - The Underground Athenaeum
    stories:
      - A duke set out to own one of everything, and dug this museum when the things had filled his house.
      - An empire kept its plunder here, nicely labelled, and outlived the labels by about a week.
      - The founder's will says that nothing in this museum may ever be moved, and she took steps.
    holders: [goblins, kobolds, dogfolk, bandits, cultists, ratfolk, deep_miners, beasts]
    natives: [giant_centipede, giant_spider, skeleton, animated_armour, gargoyle, clockwork_warden, cockatrice, mummy, basilisk]
    goals:
      - name: the Rain Drum of the Ketch
        nature: instrument
        text: Bring out the Rain Drum of the Ketch, whose owners have been asking for it back through sixty dry summers.
        found: The Rain Drum of the Ketch stands on a plinth, labelled Occasional Table, with beads of water on its skin.
        weight: 180
      - name: the last roc's egg
        nature: living
        text: Bring out the last roc's egg, because something very large has begun circling the town.
        found: The last roc's egg rests in a ring of velvet, and the label has been knocked askew from inside.
        weight: 300
      - name: the first crown
        nature: regalia
        text: Bring out the first crown of the kingdom, for the one used at coronations is the museum's copy and people
          are starting to talk.
        found: The first crown sits on its cushion, a plain iron thing, and much smaller than you expected.
        weight: 70
    rooms:
      ticket_hall:
        name: Ticket Hall
        role: entrance
        looks:
          - text: A seized turnstile stands by the ticket desk, where the prices distinguish between gentry, scholars, children
              and exhibits' relatives.
            things:
              turnstile: Its counter stopped at 99,999, one short of the prize.
              desk, prices: Relatives were let in at half price, on Mondays.
          - text: The founder's bust greets you from beside a plan of the galleries, on which YOU ARE HERE has been rubbed
              away by fingers.
            things:
              bust, founder: It has an accession number on its neck.
              plan: Damp has taken the rest, all but the words Not To Be Missed.
          - text: A glass case stands ready by the entrance, empty and newly polished, with a label that gives today's
              date.
            things:
              case: It would hold several people, standing.
              label: It says Visitors, Late Period.
          - text: A flying machine of cane and silk hangs over the ticket desk, and dips one wing in the air that you let
              in.
            kinds: {cane: spoken_of}
            things:
              machine: There is a burr caught in the tail, from no plant that grows on the ground.
              desk: Children have stood on it to reach.
      grand_staircase:
        name: Grand Staircase
        role: entrance
        terrain: [stairway]
        looks:
          - text: A marble staircase sweeps down past a stuffed giraffe, so that visitors could meet it a little at a time.
            things:
              staircase: The brass rail is bright from small boys.
              giraffe: The stuffer had never seen one, and has given it knees to spare.
          - text: Donors' names are gilded on the risers of the museum stairs, beside a stand of umbrellas that were never
              reclaimed.
            things:
              names, stairs, risers: The more they gave, the less they are trodden on.
              umbrellas, stand: One has been catalogued by mistake.
          - text: The stairs go down through the ages of the world, each step of an older stone, with a shell or a claw
              shining in it.
            kinds: {shell: spoken_of, claw: spoken_of, stone: spoken_of}
            things:
              stairs, step: The lowest is black, and has nothing in it at all.
          - text: Portraits line the staircase, and everyone in them has crowded to the side nearest the way out.
            things:
              portraits: A child in one is being held up to the frame.
              staircase: The carpet is worn only in the middle, out of their reach.
      hall_of_bones:
        name: Hall of Bones
        size: large
        terrain: [mezzanine]
        fittings:
          - {text: a skeleton as long as a barge, things: {skeleton: "The head has been put on the tail, and looks happier there."}}
          - {text: a plinth with four huge feet on it, things: {plinth: "The rest has been taken away, or has gone on."}}
        looks:
          - text: A dragon's skeleton hangs level with the balcony, wings spread from wall to wall, and the air under it
              is still warm.
            things:
              skeleton: The bones are hollow, and clear as horn.
              balcony: The rail is blistered opposite the jaws.
          - text: From a viewing gallery you could look down the throat of a whale, in which the trustees once held a dinner.
            kinds: {whale: "skeleton, roomy", dinner: spoken_of}
            things:
              gallery: The rail is sticky with ancient toffee.
              whale, throat: The place cards are still there. The treasurer was seated furthest in.
          - text: One feather runs the whole length of the balcony, slung on wires, and the label asks for news of the
              bird.
            kinds: {feather: trophy}
            things:
              feather: It is the blue of a great height.
              balcony: It takes forty paces to walk from quill to tip.
              label: Nobody has written in.
          - text: Below the gallery an iron stand holds up nothing, and the wires that held the great skeleton have been
              bitten through.
            kinds: {skeleton: spoken_of}
            things:
              stand: It was made for something with six legs.
              wires: The ends are bright.
              gallery: The rail has been leaned on, from outside.
      sculpture_court:
        name: Sculpture Court
        size: large
        terrain: [pillars]
        fittings:
          - {text: an armless marble statue, things: {statue: "She was plainly about to throw something."}}
          - {text: a crate with a stone elbow sticking out, things: {crate: "THIS WAY UP has been obeyed, and was wrong."}}
        looks:
          - text: Marble heroes pose among the columns, and a drawer-fronted cabinet holds the parts that a later curator
              thought unsuitable.
            things:
              heroes: They all look as though they have just noticed.
              columns: Taken from a temple that was using them.
              cabinet: Sorted by size, and empty now.
          - text: Between the pillars stand statues of extraordinary realism, all of startled people, and one of them is
              holding a ticket.
            things:
              pillars: Plaster, painted as porphyry.
              statues, ticket: The label says, Artist Unknown, See Also Reptile Room.
          - text: A veiled bride stands among the columns, all one piece of marble, and you can see through the veil that
              she is laughing.
            kinds: {bride: statue, veil: spoken_of}
            things:
              bride, veil: You have to touch it to be sure.
              columns: They have been set back to give her room.
          - text: The plinths between the pillars are all empty, and the statues are standing together in one corner.
            things:
              plinths: Each has two clean footprints on it.
              statues: They are in a ring, looking down at something.
              pillars: One has a scrape of white marble at shoulder height.
      bird_room:
        name: Bird Room
        fittings:
          - {text: a case of hummingbirds, things: {case: "Four hundred, on wires, and when you breathe they all tremble."}}
          - {text: a cabinet of blown eggs, things: {cabinet: "One has been opened since, from within."}}
        looks:
          - text: Five hundred stuffed birds are crowded on one varnished tree, and the moths have left little but the glass
              eyes.
            kinds: {birds: trophy}
            things:
              birds, eyes: They catch your light all together.
              tree: The label on the top branch says, Last of Its Kind, Shot by the Donor.
          - text: A clockwork nightingale sits among the stuffed birds, and sings them three notes whenever the floor is
              trodden on.
            kinds: {nightingale: "toy, metal", notes: spoken_of}
            things:
              nightingale: It waits afterward, with its head on one side.
              birds: They are the last of their kinds.
          - text: A thousand hummingbirds hang on threads, and as your light moves a wave of green fire goes across the
              room.
            kinds: {hummingbirds: trophy}
            things:
              hummingbirds: Each would sit on a thumbnail.
              threads: They are hairs, and all from one head.
          - text: Every stuffed owl in the cabinet has been given human eyes, of glass, you think.
            kinds: {glass: spoken_of}
            things:
              owl: They are wet.
              cabinet: There are fresh pellets on the bottom shelf.
      picture_gallery:
        name: Picture Gallery
        fittings:
          - {text: a buttoned sofa, things: {sofa: "It faces a pale oblong, and is worn out with admiring it."}}
          - {text: a copyist's easel, things: {easel: "The copy has one more person in it than the original had."}}
        looks:
          - text: Pale oblongs show where the pictures hung, and the bench is still placed at the right distance for admiring
              the largest.
            things:
              oblongs, pictures: The labels remain, and some of them are very moving.
              bench: It is worn at the end nearest to Nymphs Bathing.
          - text: A painting of a harbour covers the whole wall, and the tide in it is lower than when you came in.
            kinds: {tide: spoken_of}
            things:
              painting: The boats have begun to lean on the mud.
          - text: Snow is falling in one small painting, and a little has drifted out onto the bench.
            kinds: {snow: spoken_of}
            things:
              painting: A lane, a gate, and a lit window. Someone has just gone in.
              bench: The snow on it is real, and melts on your finger.
          - text: The same grey figure stands far off in every picture here, and is nearer in each as you go along.
            kinds: {figure: spoken_of}
            things:
              picture: The last shows only grey cloth, very close.
      aquarium:
        name: Aquarium
        terrain: [pool]
        fittings:
          - {text: a dry glass tank, things: {tank: "Something has cleaned a small round window in the slime."}}
          - {text: a trough of dead coral, things: {trough: "It ticks in the night, at the time of high water."}}
        looks:
          - text: The glass tanks have burst and made one shallow pool of the floor, in which the labels float about, naming
              nothing.
            things:
              tanks: A small plaster castle stands in each.
              pool: Slightly salt.
              labels: Do Not Tap drifts by.
          - text: A sunken basin holds a model of the old harbour, where the whole imperial fleet has gone down in a foot
              of water.
            kinds: {fleet: toy}
            things:
              basin, harbour: The tide was worked by a boy.
              fleet: It is now a good deal more accurate.
          - text: Glass jellyfish hang over the pool on wires, so true that the real ones have come up underneath to look.
            kinds: {jellyfish: "bauble, glass", glass: spoken_of}
            things:
              jellyfish: Each thread of them was drawn out by hand.
              pool: It is full of slow, pulsing lights.
              wires: They are green with salt.
          - text: The largest tank has been painted black, and the pool that leaks from it shivers each time something
              leans on the glass.
            kinds: {glass: spoken_of}
            things:
              tank: A patch has been scraped clear, from inside.
              pool: It is salt, and very cold.
      mending_room:
        name: Mending Room
        size: small
        fittings:
          - {text: a restorer's bench, things: {bench: "There is a tray of noses, graded by nation."}}
          - {text: a huge half-glued vase, kinds: {vase: "pot, heavy, not portable"}, things: {vase: "There are enough pieces left over for another."}}
        looks:
          - text: A vase stands half rebuilt on the restorer's bench, beside a tray of leftover pieces that would make most
              of another.
            things:
              vase: It is coming out as a sort of horse.
              bench: Everything on it is glued to it.
              tray, pieces: Marked Ritual.
          - text: Glass eyes are laid out by size on the mender's table, and they all roll a little as you cross the room.
            kinds: {eyes: "bauble, glass"}
            things:
              eyes: They stop when you stop.
              table: It is perfectly level.
          - text: A bowl on the restorer's bench has been mended with gold so often that it is more seam than clay, and it
              rings when you speak.
            kinds: {seam: spoken_of}
            things:
              bowl: The seams make a map of a river, and its name is on the foot.
              bench: The brushes have one hair each.
          - text: The restorer had cleaned half of a saint's portrait, and left by way of his overturned stool when he saw
              what was under it.
            things:
              portrait: The clean half has far too many teeth.
              stool: One leg is broken.
      hall_of_architecture:
        name: Hall of Architecture
        terrain: [rubble]
        fittings:
          - {text: a cork model of a city, kinds: {model: "toy, heavy, not portable"}, things: {model: "It has a museum in it, with a light showing."}}
          - {text: a plaster column, things: {column: "The original has since been repaired to match."}}
        looks:
          - text: A triumphal arch, brought here in numbered blocks, has collapsed into much the same rubble that it was
              found as.
            things:
              arch, blocks: ETERNAL, says one piece.
              rubble: The numbers were in chalk, and someone dusted.
          - text: A colossal stone foot stands among fallen plaster casts, with a label regretting that the rest would not
              go through the door.
            things:
              foot: The toenail would make a good table.
              casts, plaster: Gods and athletes, all hollow, and now mixed.
              label: The rest is said to be standing on one leg in a desert.
          - text: A doorway from some desert temple stands whole amid the rubble, and hot sand is still blowing through
              it.
            things:
              doorway: From behind, it is only a doorway.
              rubble: It is half buried in a small dune.
              sand: It smells of noon.
          - text: A wall was brought here from a castle, and has fallen to rubble, showing the small chair that was built
              up inside it.
            things:
              rubble: The stones are numbered. The movers must have known.
              chair: It has a strap.
      mineral_gallery:
        name: Mineral Gallery
        fittings:
          - {text: a cabinet of grey stones, things: {cabinet: "Each was the whole of somebody's life."}}
          - {text: a boulder that fell from the sky, things: {boulder: "It is still a little colder on the side that faced away."}}
        looks:
          - text: A slice of agate as tall as a door stands in a frame, and holds a whole coast at sunset, which nobody
              painted.
            kinds: {agate: outcrop, coast: spoken_of, slice: spoken_of}
            things:
              agate, slice: There is even a sail.
              frame: It turns, so that you can have the dawn.
          - text: A stone that fell from the sky sits on a reinforced table, with the hat of the man who discovered it.
            things:
              stone: It is colder than the room, and always has been.
              table: Its legs are slowly spreading.
              hat: Very flat.
          - text: When your light has passed, the stones in the cases go on burning by themselves, green and rose and
              violet.
            things:
              stones: They fade in about the time that it takes to say so.
              cases: The labels are written in the same colours.
          - text: A boulder has been sawn in half for show, and the hollow inside is the exact shape of a crouching man.
            things:
              boulder: The label says that it was occupied when opened.
      closed_wing:
        name: Closed Wing
        guarded: true
        size: large
        terrain: [pillars]
        fittings:
          - {text: a sheeted statue, things: {statue: "The sheet has been tied on, with a great many knots."}}
        looks:
          - text: Sheeted exhibits stand between the pillars, behind a sign that has said CLOSED FOR REARRANGEMENT since
              before the dust began.
            things:
              exhibits, sheets: One sheet is rising and falling, or your light is.
              pillars: Roped together, with seals on the knots.
              sign: The small print says that the night precautions are left on.
          - text: A velvet rope shuts off this colonnade, and beyond it the waxed floor has not taken one footprint under
              its fur of dust.
            things:
              rope: The tag says, The Trustees Accept No Liability, and means it.
              colonnade, floor: Each bay holds a plinth, turned to face the wall.
          - text: Behind the CLOSED sign a whole street stands between the pillars, taken up with its lamps and doorsteps
              from a city that has since sunk.
            kinds: {street: spoken_of}
            things:
              sign: It apologises for the damp.
              pillars: A washing line is tied to one.
              lamps: They are lit on the city's feast days, nobody knows how.
          - text: Waxworks stand under sheets among the columns of this closed wing, and each sheet is damp over the
              mouth.
            kinds: {waxworks: "statue, wax"}
            things:
              waxworks, sheets: You leave them covered.
              columns: The rope between them has been tied again, with a different knot.
      restricted_collection:
        name: Restricted Collection
        guarded: true
        size: small
        fittings:
          - {text: a curtained case, things: {case: "The card says that it may be seen by clergymen, in pairs."}}
        looks:
          - text: Curtained cases fill this forbidden room, and a small hand is holding one of the curtains shut.
            things:
              cases: The labels have been taken away.
              curtains: It lets go when you come near, and takes hold further down.
          - text: Idols with their eyes bandaged sit along a shelf marked NOT TO BE DUSTED, COUNTED OR ADDRESSED, and nobody
              has.
            things:
              idols, eyes: Each label lists its previous owners, with causes.
              shelf: The dust is an inch deep, except on their hands.
          - text: A mask lies face down in a sealed case, with a weight on it.
            things:
              mask: The inside is moulded to fit you.
              case: Three keepers have signed to say that they did not try it on.
              weight: It has been shifted a little.
          - text: The last word of a dead language is kept here in a stoppered flask, behind a rail that no visitor might
              pass.
            things:
              flask: It mists and clears, mists and clears. It seems to be a short word.
              rail: The notice begs you not to guess.
      reserve_store:
        name: Reserve Store
        guarded: true
        terrain: [ledge]
        fittings:
          - {text: an unopened crate, things: {crate: "It came from an expedition that did not."}}
        looks:
          - text: Unopened crates from forgotten expeditions are stacked up to a loading ledge, all stencilled STAFF ONLY
              and webbed to one another.
            things:
              crates: Straw and potsherds, where they have split. One has breathing gaps, stopped with wax.
              ledge: Its ladder was taken away on purpose.
          - text: A high shelf of things too odd to label runs round this sealed store, over a warning that the inventory
              defends itself.
            things:
              shelf, things: A left-handed egg, a knot with no ends, a jar of Thursday.
              warning: Signed by the Keeper. No one has been in to disagree.
          - text: One crate on the forbidden ledge has been nailed shut many times, and each set of nails is longer.
            things:
              crate: It is addressed for return, but the sender has moved.
              ledge: The other crates are all at the far end.
              nails: The newest are standing half an inch proud.
          - text: The crowns of forgotten countries are heaped on a shelf in this sealed store, of reed and shell and
              antler and tin.
            kinds: {crowns: headwear, reed: spoken_of, shell: spoken_of, antler: spoken_of, tin: spoken_of}
            things:
              crowns: Each has a ticket, and none would fetch a penny. People died for all of them.
              shelf: It sags.
      jewel_room:
        name: Jewel Room
        guarded: true
        role: goal
        fittings:
          - {text: a velvet pedestal, things: {pedestal: "The dent in it is as big as a hen's egg."}}
        looks:
          - text: A single plinth stands in the middle of a spotless ring of floor, and PLEASE DO NOT TOUCH is inlaid round
              it in steel.
            things:
              plinth: The public saw it from the doorway, through a tube.
              ring, floor, steel: No visitor ever stood there twice.
          - text: Empty velvet stands surround the place of honour, beside a small framed display of burglars' hats, with
              dates.
            things:
              stands, velvet: The dust on them has never been touched.
              hats, display: The caption says, Acquired in This Room. There is space for more.
          - text: Prisms hang all round this forbidden room, and your light breaks into so many rainbows that you lose
              sight of your own hands.
            kinds: {prisms: "bauble, glass"}
            things:
              prisms: They were hung to dazzle thieves, by someone who got carried away.
          - text: Nineteen portraits of one diamond's owners hang behind the barrier, each wearing it, and each painted
              after death.
            things:
              portraits: There is a twentieth frame.
              barrier: It is there for your sake.
      founders_cabinet:
        name: Founder's Cabinet
        guarded: true
        role: goal
        fittings:
          - {text: the founder's desk, things: {desk: "Everything on it has a number, including his spectacles and his wife."}}
        looks:
          - text: The founder sits stuffed in a glass case, as her will required, facing a room that it forbids anyone to
              enter.
            kinds: {founder: "statue, leather, flammable", will: paper, case: "cabinet, glass"}
            things:
              founder, case: She has been given a better pair of eyes, and they are on you.
              will: A copy is framed here. Clause nine deals with intruders, and has diagrams.
          - text: Shallow drawers rise to the ceiling of the collector's private room, each sealed, above a mat that says
              NOT WELCOME.
            things:
              drawers: He never looked at anything again once he had it.
              mat: It has never been stepped on.
          - text: In the founder's forbidden room is a model of the museum, with a tiny light moving in this very chamber.
            things:
              model: There is a second light, two rooms away, coming closer.
          - text: Under the founder's seal, on a cushion, lies the striped pebble that a child picked up on a beach and
              that began it all.
            things:
              cushion: It is the best in the building.
              pebble: It is labelled No. 1, in crayon. Wet, it would be wonderful.
    corridors:
      - text: A painted hand above a bench points TO THE EGRESS, and the floor shows how many hurried to see one.
        things:
          hand: Its cuff has been kept in fashion by later painters.
          bench: For those who came back to complain.
      - text: The history of the world runs along this wall as a frieze, ending in a slight rise with the founder on top.
        things:
          frieze, history: Fish, lizards, foreigners, the founder.
      - text: Antlers are mounted all down the passage so thickly that it is like walking through a hedge in winter.
        things:
          antlers: A school party's caps are still up there.
      - text: Cases of pinned beetles line the way, and under every pin is a little cone of coloured dust.
        kinds: {beetles: trophy}
        things:
          cases, beetles, dust: Other, smaller beetles have been through the collection.
      - text: A row of attendants' stools runs down the passage, each placed just out of talking distance of the next.
        things:
          stools: Tiny notes have been flicked between them for years. Two of the attendants got married.
      - text: Butterflies are pinned along the passage in the order of the rainbow, and their wings lift as you go by.
        kinds: {butterflies: trophy, order: spoken_of, lift: spoken_of}
        things:
          butterflies: It is only the air that you bring with you. It is probably that.
      - text: Masks from a hundred nations line the way, and the hooks behind you are rattling.
        things:
          masks: They all looked straight ahead when you came in.
          hooks: One is bare.
      - text: A single tapestry runs the length of the passage, showing a river from its spring to the sea, and you can
          hear it.
        things:
          tapestry: Near the middle, the wool is wet.
      - text: A child's mitten has been put on a railing for its owner to find, and has since been given a label and a
          number.
        things:
          mitten: The label says Part of a Set. See Case 40.
          railing: It leads toward Case 40.
    guarded_corridors:
      - text: The visitors' strip of carpet ends at a brass post, and the passage goes on without it, grey and untrodden.
        things:
          post, carpet: THE TOUR ENDS HERE, it says, ONE WAY OR ANOTHER.
      - text: NO PUBLIC BEYOND THIS POINT is lettered along the passage in nine languages, four of them dead.
        things:
          languages, letters: The dust suggests that everyone understood.
      - text: Sheets hang over the pictures in this closed passage, and the Keeper's seal is on a rope that nobody has unhooked.
        things:
          sheets, pictures: They are there to keep off splashes.
          rope, seal: Dated the night the museum shut.
      - text: Every case in this closed passage has been turned to face the wall, and roped there.
        things:
          case: Something in it is following you along, with a small squeak on the glass.
      - text: The night watchman's lantern stands just past the barrier, where he set it down to see about a noise.
        things:
          lantern: It burned until it was dry.
          barrier: He hooked it up again behind him.
    doors:
      - glass-panelled mahogany door
      - door with a brass fingerplate
      - green baize door
      - gilt gallery gate
      - door borrowed from some palace
      - walnut door with a gilt number
      - etched glass door
      - door flanked by plaster nymphs
    guarded_doors:
      - steel door marked KEEPER ONLY
      - roped-off door under the trustees' seal
      - shuttered, dust-furred gate
      - door marked CLOSED TO THE PUBLIC
      - grille under the Keeper's padlock
      - sheeted door with a lead seal
    chests:
      - expedition packing chest
      - camphorwood specimen chest
      - labelled dowry chest
    small_chests:
      - small coin cabinet
      - glass-knobbed donations box
      - lacquered curio box
    valuables:
      - porcelain vase as tall as a child
      - marble head of a minor emperor
      - feather cloak on a frame
      - small landscape in a huge gilt frame
      - ammonite mounted in silver
      - jointed ivory model of a siege tower
