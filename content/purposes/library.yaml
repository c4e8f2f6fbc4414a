# A dungeon built as a library, which is flooding from below and has not stopped growing. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  library:
    name: library
    titles:
      - The Drowned Stacks
      - The Library of Last Copies
      - Bishop Ulm's Deposit
      - The Unfinished Index
      - The Weeping Archive
      - Long Overdue
      - The Inkwells
      - The House of All Accounts
    stories:
      - A queen decreed that this library should hold everything ever written, and it has since gone on to things that
        were only nearly said.
      - The librarians turned a river through the lower floors to stop the books from breeding, and it has only made
        them swell.
      - Whatever is forgotten in the town turns up here on a shelf, and the weight of it is pressing the library down
        into the springs.
      - This library was dug with nine rooms; the last surveyor counted sixty, all shelved, all damp, and one containing
        her report.
    holders: [goblins, kobolds, bandits, cultists, restless_dead, lizardfolk, ratfolk, beasts]
    natives: [giant_rat, giant_centipede, giant_spider, giant_toad, giant_crab, fungus_folk, grey_ooze, shadow]
    fabric:
      closers:
        floor: Stone, under a grey felt of trodden pages that squeezes out water. Only a search would tell more.
        wall: The damp has printed it all over, backward, from whatever used to lean there. Only a search would tell more.
        ceiling: Drops gather along it in rows, with spaces between the words. Only a search would tell more.
        air: Wet leather and mushrooms. All round you is a faint creak, as of things getting longer.
      passage: Aisle
      bend: Crooked Aisle
      epithets: [Swollen, Foxed, Dripping, Revised, Enlarged, Mildewed, Duplicate, Unlisted, Lower, Newer, Hushed, Sodden]
    goals:
      - name: the Index
        nature: book
        text: Bring out the Index, for the library grows to match whatever is entered in it, and someone has entered the
          town.
        found: The Index lies open on its wheel, and a line of wet ink is making its way across the page.
        weight: 280
      - name: the river's name
        nature: book
        text: Bring out the scroll that holds the river's name, which was deposited here for safety; the river has been
          trying to get in ever since.
        found: The river's name lies rolled in a lead tube, and every drip in the room leans toward it.
        weight: 60
      - name: the Life of the miller's daughter
        nature: book
        text: Bring out the Life of the miller's daughter, who is six and has a fever, before the damp gets to the later
          chapters.
        found: The Life of the miller's daughter stands by itself, a good thick book, with one corner just touching the
          wet.
        weight: 80
      - name: the lost year
        nature: book
        text: Bring out the annals of the lost year, since nobody in the county can remember it and several are married
          who cannot think why.
        found: The lost year is bound in twelve parts and tied with tape, and smells of a very fine summer.
        weight: 190
    rooms:
      porters_lodge:
        name: Porter's Lodge
        role: entrance
        looks:
          - text: No flame was let past this counter, behind which the readers' tinderboxes still wait in pigeonholes,
              each with a tag.
            kinds: {flame: spoken_of}
            things:
              counter: "The oath is carved along it: to bring no flame, to fold no corner, and to come out again."
              pigeonholes, tinderboxes, tag: The oldest is two flints in a bit of hide.
          - text: You climb into the room over a heap of returned books, which have been coming through the slot for a
              century.
            things:
              books: The top one is dry, and was due yesterday.
              heap: The bottom of it has gone back to pulp, and has worms.
              slot: Worn as smooth as a lip.
          - text: Waders hang by the door in all sizes, beside a board on which today's depth is chalked for Poetry, Law
              and Divinity.
            things:
              waders: Patched with vellum. One patch is a rather good sonnet.
              board: Knee, waist, and Ask About the Boat.
      water_stairs:
        name: Water Stairs
        role: entrance
        terrain: [stairway]
        looks:
          - text: A thin stream runs down the steps ahead of you, clear at the top and blue-black by the bottom.
            kinds: {top: spoken_of}
            things:
              stream: Letters tumble along in it like caddis worms.
              steps: Slippery with something that was once paper.
          - text: The stairs begin as stone and go on as folios, laid flat and trodden hard, with a rope for a banister.
            things:
              stairs, folios: Sermons, chiefly. They wear very well.
              rope: Plaited out of bookmarks.
          - text: A reader's umbrella is hooked over one of the two stone owls that flank the staircase, fingers to
              their beaks.
            things:
              staircase: Your footsteps grow quieter on each tread, and on the last make no sound.
              owls: The sculptor has had to give them hands for the purpose.
              umbrella: For use indoors.
      reading_room:
        name: Reading Room
        size: large
        terrain: [mezzanine]
        fittings:
          - {text: a reader's desk, things: {desk: "Somebody has kept the place with their spectacles, and somebody with their hand."}}
          - {text: a revolving bookcase, things: {bookcase: "It turns by itself, to keep one title away from you."}}
        looks:
          - text: Here and there among the green lamps and empty desks under the gallery, at long intervals, a page
              turns.
            things:
              lamps: They burn glow-worms, and a few have bred.
              desks, page: Each book is being read at its own pace. One keeps going back.
              gallery: A speaking tube hangs from it, for saying hush.
          - text: Rain falls softly from the dome, past three tiers of balconies, on a ring of tables with a little tent
              pitched over each.
            kinds: {rain: puddle, tiers: spoken_of}
            things:
              rain, dome: It has its own weather. Small clouds gather under the lantern, the colour of weak ink.
              balconies: Ferns hang from Natural History.
              tables, tent: Inside one are a candle, a blanket and volume two.
          - text: A skeleton sits under the gallery with its request slip in its hand, and a trolley has lately drawn up
              beside it with the book.
            things:
              skeleton, slip: The slip is stamped, Allow Some Time.
              gallery: Rails run along it and off into the wall.
              trolley, book: It is the wrong edition.
      flooded_stacks:
        name: Flooded Stacks
        size: large
        terrain: [pool]
        fittings:
          - {text: a bookcase swollen shut, things: {bookcase: "It creaks with all that it has taken in."}}
          - {text: a page's boat, things: {boat: "It has a shelf mark on the bow."}}
        looks:
          - text: Past a punt tied up at the letter M, the bookcases march down into black water until only their
              cornices show.
            kinds: {letter: spoken_of}
            things:
              bookcases, cornices: The swollen books have split them like roots.
              water: Pale shapes open and close in it, a long way down, and glide off in a shoal.
              punt: It has a date stamp on a string, and a long pair of tongs.
          - text: Loose pages cover the pool from wall to wall like lily pads, and a frog sits on a treaty.
            kinds: {treaty: paper}
            things:
              pages, treaty: The ink has lifted off and floats above each, still in order, an inch out of true.
              pool: It tastes of oak galls.
              frog: It has most of a paragraph printed on its belly, backward.
          - text: A wheeled ladder runs on its rail down into the flood, where a lamp is still burning at a desk two
              fathoms under.
            kinds: {lamp: vapour, desk: spoken_of, fathoms: spoken_of}
            things:
              ladder, rail: Wet to the top rung, and not from splashing.
              flood, lamp: Someone's hair is lifting and settling in the light.
      new_growth:
        name: New Growth
        terrain: [pillars]
        fittings:
          - {text: a sapling bookcase, things: {bookcase: "Its books are the size of stamps, and all say Once."}}
          - {text: a lectern in bud, things: {lectern: "It is sticky, like a chestnut."}}
        looks:
          - text: The pillars here have put out shelves, soft and pale as bracket fungus, bearing books no bigger than a
              thumbnail.
            things:
              pillars, shelves: Sticky at the tips.
              books: Their eyes are not open yet. The only word in any of them is "the".
          - text: No mason made this room, where columns of packed paper have met the roof and a half-formed stool is
              budding from the floor.
            kinds: {columns: "pillar, paper", mason: spoken_of}
            things:
              columns, paper: Cut across, one would show a ring for each edition.
              stool: It has two legs so far, and a bit of gum stuck under the seat.
          - text: Scrolls hang ripening between the pillars, green at the top, and windfalls lie split on the ground
              with their commas showing.
            kinds: {windfalls: paper}
            things:
              scrolls, windfalls: Picked too early, they are all preface.
              pillars: Someone has trained the stems up them with red tape.
      catalogue_hall:
        name: Catalogue Hall
        fittings:
          - {text: a cabinet of cards, things: {cabinet: "You are in it, under Miscellaneous, with a closing date left blank."}}
          - {text: a ladder on rails, things: {ladder: "It goes up further than the room does."}}
        looks:
          - text: As you enter, one of ten thousand little drawers creeps open, with a fresh card standing up in it.
            things:
              drawers: You can hear them further off, opening and shutting like mussels.
              card: "It has your names, your heights, and Condition: Fair."
          - text: Somebody has followed a cross-reference from drawer to drawer with red string, round and round, until
              the room is a web.
            kinds: {web: spoken_of, cross-reference: spoken_of}
            things:
              string, drawer: Hope, see Delusion. Delusion, see Catalogue. Catalogue, see Hope.
          - text: Something has built a nest as big as a haycock, alphabetically, out of the cards from a burst cabinet.
            things:
              cabinet: Its brass rods are bowed like ribs.
              cards, nest: Whatever sleeps here lies with its head at Aardvark.
      copying_room:
        name: Copying Room
        fittings:
          - {text: a copyist's desk, things: {desk: "The same mistake has been handed down on it for nine generations."}}
          - {text: a barrel of worn-out quills, things: {barrel: "They twitch when anyone speaks slowly."}}
        looks:
          - text: Quills stand scratching at six sloped desks, with nobody holding them, though the inkwells dried up
              long ago.
            things:
              quills: Worn down to the feather. One is taking down the sound of your boots.
              desks: Each has a trench dug in it, the shape of a line of writing.
              inkwells: A spider has the lease of one.
          - text: One gold initial fills a whole calfskin on the easel, and the vines painted in its margin have climbed
              off and taken hold of the ceiling.
            kinds: {initial: mural, calfskin: pelt, margin: spoken_of}
            things:
              initial, calfskin: It is an O. There is a small walled garden in it, where it is afternoon.
              easel: The artist's knife and bread are on the ledge.
              vines: Flat, blue and gold, and strong as wire.
          - text: The copyists' mittens are pegged over a cold brazier, and their complaints run round the wall in a
              beautiful script.
            kinds: {complaints: inscription, copyists: spoken_of}
            things:
              mittens: All lack the same two fingers.
              brazier: It was never allowed to be lit, but they liked to look at it.
              complaints, script: The ink is thin. The light is bad. The book I am copying has mentioned me again.
      bindery:
        name: Bindery
        fittings:
          - {text: a standing press, things: {press: "Something in it is still trying to open."}}
          - {text: a bench heaped with skins, things: {bench: "One has a tattoo."}}
        looks:
          - text: A book is clamped in the great press, with a pot of glue on top to add weight, and the screw is slowly
              unwinding.
            kinds: {screw: handle, weight: spoken_of}
            things:
              book, press, screw: It came in as a pamphlet.
              pot, glue: Still soft under the crust.
          - text: Hides hang ready for covers, calf and goat and something with scales, over a bench laid out with bone
              folders and one long needle.
            kinds: {covers: spoken_of, scales: spoken_of, folders: bones}
            things:
              hides: The small one at the end has an anchor tattooed on it, and a donor's label.
              bench, folders: Gold leaf clings to everything, and trembles when you breathe.
              needle: Threaded, for a spine.
          - text: Hurt books lie in rows of little cots, splinted and bandaged, with blotting paper on their foreheads.
            kinds: {cots: box, foreheads: spoken_of}
            things:
              books, cots: A chart hangs on each. Foxed. Cocked. Lent to a friend.
              paper: It has drawn out a good deal of the plot.
      drying_loft:
        name: Drying Loft
        terrain: [bridge]
        fittings:
          - {text: a rack of pegged-out pages, things: {rack: "The words have run to the bottom, and hang there in drops."}}
          - {text: a charcoal stove, things: {stove: "It is kept in a cage, where the books can't see it."}}
        looks:
          - text: Out among the wet pages, pegged on lines across a deep shaft, goes a plank bridge with a basket left
              on it.
            kinds: {lines: string, shaft: chasm}
            things:
              pages, lines: A warm wind comes up and reads them all at once.
              bridge, shaft: The drips have worn a sentence into it.
              basket: Full of pegs, and of page nineteens.
          - text: An atlas the size of a barn door has been laid over the chasm for a bridge, open at the ocean.
            kinds: {atlas: "bridge, paper", ocean: spoken_of, bridge: spoken_of}
            things:
              atlas, ocean: The path across is worn between two sea serpents. Your boots come away salty.
              chasm: Its sides are shelved all the way down.
          - text: A bucket on a pulley hangs beside the bridge, for fetching up books from floors that were not there
              when it was built.
            kinds: {floors: spoken_of, books: spoken_of}
            things:
              bucket, pulley: The rope has been lengthened eleven times. In the bucket is a note asking for more rope.
              bridge: Far below it there are other bridges, smaller and smaller, and not quite so well copied.
      fallen_history:
        name: Fallen History
        terrain: [rubble]
        fittings:
          - {text: a toppled bookcase, things: {bookcase: "Three dynasties are underneath."}}
          - {text: a heap of chronicles, things: {heap: "The losers have worked their way to the top."}}
        looks:
          - text: One bookcase fell against the next, and so on through nine dynasties, and a pair of boots sticks out
              from under the rubble of the last.
            kinds: {dynasties: spoken_of}
            things:
              bookcase, rubble: It began with somebody reaching for the causes.
              boots: On tiptoe.
          - text: Books have rotted here into a slope of grey scree, in which someone has dug terraces and planted
              mushrooms.
            things:
              scree, books, terraces: The lower layers are turning into coal.
              mushrooms: Their gills are finely printed.
          - text: Clay tablets have come through the ceiling from some older library that nobody knew was above, and lie
              in a slope of rubble.
            things:
              tablets: Most are about barley. One complains that the shelves keep getting longer.
              rubble, ceiling: There is a yet older ceiling beyond it.
      carrel:
        name: Carrel
        size: small
        fittings:
          - {text: a desk walled in with notes, things: {desk: "They are for the preface."}}
          - {text: a scholar's cot, things: {cot: "It is made of the books that disagreed with him."}}
        looks:
          - text: A scholar has walled up this nook from the inside with dictionaries, leaving a gap the size of a
              plate.
            things:
              dictionaries, nook: Laid in a good bond, with the spines inward.
              gap: "A paper is wedged in it: Nearly finished."
          - text: One candle, one stool and one book are here, and the bookmark is a braid of hair that goes from brown
              to white.
            kinds: {bookmark: string, braid: spoken_of, hair: spoken_of}
            things:
              candle, stool: Both are worn very low.
              book, bookmark, braid: She was four pages from the end. It has put on sixty since.
          - text: Notes begin in the margin of a small grey pamphlet, spread over the desk, and go up the wall as far as
              an arm can reach.
            kinds: {notes: inscription, margin: spoken_of}
            things:
              notes: They start with Surely not, and end with Oh.
              pamphlet: On the Keeping of Bees.
              desk: Pushed back sharply.
      dead_letter_room:
        name: Dead Letter Room
        fittings:
          - {text: a bin of undelivered letters, things: {bin: "The one on top is in your mother's hand."}}
          - {text: a sorting table, things: {table: "Its trays are Gone Away, Dead, and Too Late Now."}}
        looks:
          - text: Sacks of letters that were written and never sent hang from the beams, and a new one drops from a
              chute as you watch.
            things:
              sacks, letters: Dear Mother. Dear Sir, How dare. Dear Tom, I have always.
              beams: They sag as if under wet sand.
              chute: It goes up into solid rock.
          - text: Every book that was ever burnt is here on an iron rack, whole and black, and giving off a little
              warmth.
            things:
              book: The words show silver if you tilt it. It was not even very rude.
              rack: Stockings have been dried on it.
          - text: These shelves hold the books that people meant to write, handsomely bound but so light that a net has
              been tied over them.
            things:
              shelves, books: The first page of each is magnificent.
              net: It strains upward.
      chained_library:
        name: Chained Library
        guarded: true
        terrain: [ledge]
        fittings:
          - {text: a lectern with a snapped chain, things: {lectern: "The links were pulled toward the door."}}
        looks:
          - text: Every one of the books on the high ledge has pulled to the end of its chain, toward you.
            things:
              books, chain: The clasps are wet.
              ledge: A painted line below it shows how far they reach. It has been repainted further out.
          - text: One volume sits alone on a stone platform under four ship's chains, with DO NOT FEED cut into the
              step.
            things:
              volume, chains: It has no title, and there is a finger marking someone's place.
              platform, step: Dust lies all round, except for a swept half circle.
          - text: Muzzled grimoires huddle on a ledge behind the Librarian's seal, over a floor white with dropped
              vowels.
            kinds: {vowels: dust}
            things:
              grimoires: One ruffles its pages and settles again.
              ledge, seal: The ladder was burnt, by order.
              vowels: Nobody has walked through them. They would make a noise like someone falling.
      censors_office:
        name: Censor's Office
        guarded: true
        fittings:
          - {text: a bin of cut-out words, things: {bin: "It is warm, and mutters."}}
        looks:
          - text: All the words cut out of other books are kept here in jars, behind a grille marked NO READER, ON ANY
              GROUNDS.
            kinds: {words: spoken_of, books: spoken_of}
            things:
              jars: They seethe like bait. The biggest is full of "however".
              grille: The rest of the warning has been blacked out.
          - text: Shears and a tub of black ink wait on a table that nobody else might approach, among pages cut to
              lace.
            kinds: {lace: spoken_of}
            things:
              shears: The handles are padded, for long days.
              tub, ink: It is so black that it looks like a hole in the room.
              table, pages: Held to the light, the holes make a much worse book.
          - text: A furnace stands sealed at the end of a strip of untrodden ash, with a shovel and a notice that you
              have not seen this room.
            things:
              furnace: It never drew. Whatever went in was back on the shelf by morning, and angrier.
              ash, shovel: Here and there a capital letter has survived.
              notice: Nor this notice.
      sluice_room:
        name: Sluice Room
        guarded: true
        terrain: [pool]
        fittings:
          - {text: an iron wheel black with ink, things: {wheel: "It is marked Prose one way, and Verse the other."}}
        looks:
          - text: The whole river leans on one oak gate, whose great wheel has a padlock and a tag reading DEATH TO
              OPEN.
            kinds: {river: pool}
            things:
              wheel, padlock, tag: It has been turned once, and three floors went under.
              gate, river: Threads of water stand out from it as stiff as wires.
          - text: Pumps stand idle round a pool of pure ink, fenced off with a chain and a warning that it remembers
              everything it has dissolved.
            things:
              pumps: Choked with adjectives.
              pool, ink: Lines of writing rise to the top, turn over, and sink. Some are cries for help, and some are
                recipes.
              chain, warning: No one has stepped over it. It would show.
          - text: Dated marks climb the wall above a diving helmet and a forbidden cistern; the highest dates are still
              to come.
            things:
              marks, dates: Next spring's is over your head.
              helmet, cistern: ENGINEER ONLY is stamped on the brow. There is a snail inside.
      hall_of_lives:
        name: Hall of Lives
        guarded: true
        terrain: [pillars]
        fittings:
          - {text: a shelf of thin books, things: {shelf: "One of them is scratching away to itself, and stops when you do."}}
        looks:
          - text: A book for everyone now living is shelved round these pillars, behind a rope, and the noise of them
              all being written is like light rain.
            kinds: {noise: vapour}
            things:
              book, noise: Now and then one stops, and slides an inch forward to be collected.
              pillars: By parish.
              rope: NO READER MAY CONSULT HIS OWN, says the tag. THE FLOOR WILL SEE TO IT.
          - text: Very thin books fill the columns of this closed room, bound in white, and someone has left a rattle on
              the shelf.
            things:
              books: Some are a single page. They have been dusted more carefully than anything else here.
              columns, shelf: A card says that the room is not open to parents, and is guarded for their sake.
              rattle: Wrapped in a sock, so as not to wake anybody.
          - text: Among the pillars, past a sign reading STAFF ONLY, a trolley stands ready with a few slim volumes that
              have nearly run out of pages.
            kinds: {pages: spoken_of}
            things:
              pillars, sign: The dust between them is as smooth as an endpaper.
              trolley, volumes: You know the names on the spines. You decide that the light is bad.
      librarians_seat:
        name: Librarian's Seat
        guarded: true
        role: goal
        fittings:
          - {text: a high desk, things: {desk: "Even your thoughts drop their voices."}}
        looks:
          - text: A desk as high as a pulpit commands the room, with a date stamp on it, and SILENCE is let into the
              floor in letters of sharpened steel.
            kinds: {letters: inscription, steel: spoken_of}
            things:
              desk: From up there one could see into every lap.
              stamp: It is set to today.
              letters: The dot of the I has been replaced, more than once.
          - text: The Librarian's robe sits upright in its chair behind a locked rail, filled out to the cuffs with
              silverfish.
            kinds: {cuffs: spoken_of, silverfish: vermin}
            things:
              robe, silverfish: They have eaten everything that she knew, and they keep her posture.
              chair, rail: No reader ever came inside it. The fines were passed over on a shovel.
          - text: Keys hang round this private room in thousands, one for each door that the library has grown; the
              newest are still soft.
            kinds: {door: spoken_of}
            things:
              keys: The labels stop at 412, with the words, I am going to lie down, and anyone who wakes me will regret
                it.
      heartwood:
        name: Heartwood
        guarded: true
        role: goal
        terrain: [pillars]
        fittings:
          - {text: a trunk with pages for rings, kinds: {trunk: tree}, things: {trunk: "The innermost has one word on it."}}
        looks:
          - text: Every shelf in the library runs back to this room and twists down into the floor as a root, among
              pillars hung with KEEP OUT in forty alphabets.
            kinds: {alphabets: inscription}
            things:
              shelf, root: Lay your ear to it and you hear something being spelled.
              pillars, alphabets: Three of them have not been invented yet.
          - text: The first shelf stands here, one plank on two bricks, inside a ring of columns and a bronze fence
              without a gate.
            things:
              shelf, plank, bricks: It held a cookery book and half a romance. Someone said that there was room for a
                few more.
              columns, fence: The dust within is the original dust.
          - text: The air is dry here for the first time, and lead-sheathed pillars keep it so, round a lectern that no
              reader was ever thought fit to reach.
            things:
              air: It takes the wet out of your sleeves, and then starts on your eyes.
              pillars: Stamped RESERVED, all the way up.
              lectern: The waiting list is nailed to it, and goes on across the floor.
    corridors:
      - text: Shelves narrow this passage until you must go sideways, and the books on either hand lean out to be
          noticed.
        things:
          shelves, books: One has got into your pocket, and has to be put back.
      - text: Duckboards made of encyclopedias lead along the wet floor, from A as far as GOU.
        kinds: {duckboards: plank}
        things:
          duckboards, encyclopedias: Each sighs out a little black water as you tread on it.
      - text: A thread of wool runs along the wall, tied by some reader who meant to find the way back, and shelves have
          grown over it in three places.
        things:
          thread, wool: It was a jersey. You come to the cuff.
          shelves: The wood has closed round it like bark round a nail.
      - text: Bowls, hats and a bishop's mitre have been set along here to catch the drips, and each rings a different
          note.
        kinds: {note: spoken_of}
        things:
          bowls, hats, mitre: Somebody still empties them.
          drips: Grey, with now and then a semicolon.
      - text: Something has eaten a round tunnel through the books that block this passage, and you can walk it without
          stooping.
        things:
          books, tunnel: The walls are polished, and can be read, though it all goes by rather fast.
      - text: A signpost points to Geography, Grief and Gudgeon, and has a small green shoot that is going to say
          something else.
        kinds: {shoot: growth}
        things:
          signpost, shoot: So far it says Gu.
      - text: Marble busts of authors stand along the wall, each with a tidemark across the mouth.
        things:
          busts, tidemark: The critics are on a lower shelf, and went under altogether.
      - text: Paper wasps have built along the ceiling out of love poetry, and the nests murmur as you go beneath.
        kinds: {wasps: vermin, poetry: spoken_of}
        things:
          nests, wasps: Thine, says one cell, and the next, cruel.
    guarded_corridors:
      - text: CLOSED STACKS, says a board on a chain, and beyond it every book has been shelved with its spine to the
          wall.
        things:
          board, chain: Rust has made one piece of them.
          book: They were not put in that way. They turned round.
      - text: A stone finger is raised to stone lips over this passage, and the dust beneath lies as thick as a blotter.
        kinds: {finger: statue, lips: statue}
        things:
          finger, lips: "Cut under them: WE SHALL NOT ASK AGAIN."
          dust: It would take a perfect copy of your foot.
      - text: Readers' tickets are nailed in a row along here, each with a corner clipped and the word WITHDRAWN.
        things:
          tickets: It does not seem to be the tickets that are meant.
      - text: Red tape has been wound back and forth across the head of this passage, sealed at every crossing, and has
          rotted through unbroken by anyone.
        things:
          tape: Application to pass was to be made at the desk at the other end.
      - text: An abandoned trolley marks the furthest point to which the under-librarians would go, with a long pole for
          pushing books the rest of the way.
        kinds: {under-librarians: spoken_of}
        things:
          trolley: A lucky rabbit's foot is tied to the handle.
          pole, books: It used to be longer.
    doors:
      - swollen oak door
      - door faced with false book spines
      - door of pulped and pressed sermons
      - half-grown door with a soft handle
      - glazed door with a tidemark
      - door bound in calf
    guarded_doors:
      - door marked NOT FOR READERS
      - clasped and padlocked door
      - door taped shut under the Librarian's seal
      - lead-lined door with a finger to its lips
    chests:
      - tarred deed chest
      - iron-hooped book chest
      - cedar scroll chest
      - chest of uncatalogued gifts
    small_chests:
      - box disguised as a psalter
      - tin fines box
      - lacquered pen case
    valuables:
      - book of hours with gold on every page
      - jewelled binding with no book in it
      - silver inkstand shaped like a well
      - reading stone of polished beryl
      - herbal whose flowers are still fresh
      - ivory scroll case
      - cake of true ultramarine
