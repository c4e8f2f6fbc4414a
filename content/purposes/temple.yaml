# A dungeon built as a temple. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  temple:
    name: temple
    titles:
      - The Temple of the Listening God
      - Our Lady Under the Hill
      - The House of the Unlit Lamp
      - The Sunken Minster
      - The Shrine of Small Mercies
      - The Oracle at Nethering
      - The Ninefold Cloister
    stories:
      - The priests dug downward to be nearer their god, and one year stopped sending up for candles.
      - Pilgrims came here for six centuries to ask the oracle one question each, until somebody asked the wrong one.
      - This temple was so rich that its god was said to have moved out to somewhere plainer.
    holders: [goblins, kobolds, orcs, dogfolk, bandits, cultists, restless_dead, lizardfolk]
    natives: [bat_swarm, giant_centipede, skeleton, cultist, shadow, gargoyle, harpy, hell_hound]
    goals:
      - name: the Ever-Burning Lamp
        text: Bring out the Ever-Burning Lamp, so that the village can relight it and say no more about the gap.
        found: The Ever-Burning Lamp hangs on its three chains, quite cold.
        weight: 120
      - name: the jawbone of Saint Ebba
        text: Bring out the jawbone of Saint Ebba, which settles lawsuits by clacking at liars; the assizes are badly behind.
        found: The jawbone of Saint Ebba rests in its crystal case, and seems about to say something.
        weight: 80
      - name: the god's left eye
        nature: living
        text: Bring out the god's left eye, an opal like a turnip, for the harvests have been poor on that side of the valley.
        found: The god's left eye lies on a cushion, and is already looking at you.
        weight: 150
    rooms:
      pilgrims_porch:
        name: Pilgrims' Porch
        role: entrance
        looks:
          - text: Pigeonholes for pilgrims' shoes cover one wall, above a foot-bath, and about a third of the shoes were
              never called for.
            things:
              shoes, pigeonholes: Worn through, all of them, by the road here.
              foot-bath, bath: Holy at one end and merely cold at the other.
          - text: The lintel is set low so that everyone must enter bowing, and the alms bowl is just where your eyes then
              fall.
            things:
              lintel: Polished by the foreheads of the proud.
              bowl: A coin is carved in the bottom, to start things off.
          - text: Pilgrims planted their staffs in the porch when they arrived, and all have rooted, so that you come in
              through a grove.
            kinds: {grove: spoken_of, staffs: tree}
            things:
              staffs: Ash, olive, bamboo, and some from further off than that.
          - text: A gong hangs in the porch to announce each worshipper, and it sounds once for each of you, and then once
              more.
            things:
              gong: Nothing has touched it.
      penitents_stair:
        name: Penitents' Stair
        role: entrance
        terrain: [stairway]
        looks:
          - text: Pilgrims climbed these steps on their knees, and wore two gutters in them that shine like water.
            things:
              steps, gutters: They fit you exactly.
          - text: A stair descends between walls hung with crutches, left by those whom the god cured, or who could not
              manage the way back.
            things:
              stair: Steep enough to make either likely.
              crutches: Hundreds, and one wooden leg, which you would like explained.
          - text: Each step of this stair sounds a note, so that a procession coming down would play the morning hymn, led
              by the bell at the top.
            kinds: {note: spoken_of}
            things:
              stair, step: Going up, it is the hymn for the dead.
              bell: It gives the key.
          - text: Penitents left a stone on the steps for each sin, and among the pebbles is a boulder that somebody
              carried here alone.
            kinds: {stone: spoken_of}
            things:
              steps: They are cracked all the way down to it.
              pebbles: Most would go in a shoe.
              boulder: It has a child's name on it.
      nave:
        name: Nave
        size: large
        terrain: [pillars]
        fittings:
          - {text: a box pew, things: {pew: "A century of children have carved the same bishop in it."}}
          - {text: a fallen pulpit, things: {pulpit: "The ledge is thumped hollow."}}
        looks:
          - text: Pillars carved as praying giants hold up the nave, and tears have worn a channel down each face into a
              stone cup.
            kinds: {channel: spoken_of}
            things:
              pillars, giants: The roof is very heavy.
              cup: It is brimming.
          - text: A censer as big as a calf has come down among the columns, at the far end of one last magnificent swing.
            things:
              censer: It still smells of feast days.
              columns: One has a dent in it, and a small memorial to an altar boy.
          - text: The pillars go up beyond your light, and from somewhere among them a white feather as long as an oar is
              drifting down.
            kinds: {feather: trophy}
            things:
              pillars: You can't hear any roof.
              feather: It is warm at the quill.
          - text: Robes kneel in rows between the columns, hoods bowed, with nobody in them.
            kinds: {hoods: spoken_of}
            things:
              robes: They are stiff with old incense. The back row has turned a little toward you.
              columns: The responses are carved on them. The last is TAKE US.
      choir:
        name: Choir
        terrain: [mezzanine]
        fittings:
          - {text: a carved choir stall, things: {stall: "Under the seat a fox is preaching to geese."}}
          - {text: a lectern as tall as a man, things: {lectern: "It was turned so that eight could sing from it, and still faces them."}}
        looks:
          - text: A choir loft overhangs rows of stalls, where the hymn board still shows the numbers for a service that
              nobody finished.
            things:
              loft: The boys have carved their opinion of the precentor along the rail.
              stalls: Each has a little shelf for sitting on while seeming to stand.
              board, numbers: The last is the hymn for those in peril.
          - text: Organ pipes climb past a singers' gallery, and the largest breathes out one low note whenever you stop
              listening for it.
            things:
              pipes, organ: It was built to be heard by someone a long way down.
              gallery: The music on the stands is all rests.
          - text: The last note sung here is still going round under the loft, and a glass on the stalls shivers each time
              it passes.
            kinds: {note: spoken_of}
            things:
              loft: Stand beneath it, and the note goes through you like warm water.
              glass: It was the soloist's.
              stalls: The books are open at Amen.
          - text: In the singers' gallery every hymn book has been nailed shut, and the organ's mouths stopped with wax.
            things:
              gallery: Something answered them, one evening.
              book: It took six nails.
              organ: The wax is bulging.
      vestry:
        name: Vestry
        size: small
        fittings:
          - {text: a wardrobe of rotted copes, things: {wardrobe: "They have kept the stoop of their wearers."}}
          - {text: a vestment press, things: {press: "The drawers are labelled for feasts that you never heard of."}}
        looks:
          - text: Vestments for every feast hang in a long press, with a mirror at the end for practising humility.
            kinds: {feast: spoken_of}
            things:
              vestments, press: Green, white, violet, and a waterproof one for sacrifices.
              mirror: It has been tilted to flatter.
          - text: The high priest's mask stands on its block, and the inside is worn by a face that was not the shape of
              the outside.
            things:
              mask: The outside is young and kind.
              block: It has been carved to match the inside.
          - text: A cope hangs here sewn entirely from beetles' wings, and goes from green to violet as you breathe.
            kinds: {cope: garment, beetles: spoken_of}
            things:
              cope: It weighs no more than a cobweb, and took nine nuns their lives.
          - text: The vestments on these pegs begin with two sleeves, and those for the higher orders have more.
            things:
              vestments: The archpriest's has no opening for a head.
              pegs: The last is nine feet from the floor.
      font_of_ablution:
        name: Font of Ablution
        terrain: [pool]
        fittings:
          - {text: a dry font, things: {font: "The tide mark is at the height of a baby."}}
          - {text: a trough for pilgrims' feet, things: {trough: "The silt in it comes from forty countries."}}
        looks:
          - text: Steps go down into a holy pool, whose bottom is paved with lead prayers, folded small and mostly about
              neighbours.
            things:
              pool, steps: The water is so cold that anyone would come up changed.
              prayers: May he who took my cloak have no sleep, and no children, and no cloak.
          - text: A marble goddess pours nothing from her jug into a wide green basin, where the faithful were once ducked
              by the dozen.
            things:
              goddess, jug: Her toe has been kissed down to a stub.
              basin: It has a deep end, for serious cases.
          - text: The holy pool shows a blue sky with birds crossing it, and a silver dipper floats among the clouds.
            kinds: {clouds: spoken_of, dipper: goblet}
            things:
              pool: Overhead there is only rock.
              dipper: It is tin, after all, and comes up full of daylight.
          - text: All that was ever washed off the faithful has sunk to the bottom of this pool, and it lifts its head as
              you pass the towels.
            kinds: {lifts: spoken_of}
            things:
              pool: The top foot or so is perfectly clear.
              towels: They are kept well back from the edge.
      refectory:
        name: Refectory
        fittings:
          - {text: a refectory table, things: {table: "It is worn into a dish at each place, and they ate from those."}}
          - {text: the reader's high stool, things: {stool: "From here he could see everybody's dinner."}}
        looks:
          - text: One long table runs toward a lectern, and the silence of two hundred years is so thick here that your
              boots make no sound.
            things:
              table: Knock on it. Nothing.
              lectern: The book on it has no words, and is much thumbed.
          - text: The monks' bowls are laid upside down for a fast, below a mural of paradise that is almost entirely food.
            things:
              bowls: Under one is a crust, hidden and never come back for.
              mural, paradise: The ham has been touched a great deal.
          - text: One place at the long table was always laid for the god, and that plate has been used.
            things:
              table: The brothers' benches are overturned.
              plate: The knife is bent, and the bones have been eaten too.
          - text: Bees have filled the reader's pulpit with comb, and honey runs down it into a bowl that never quite
              overflows.
            kinds: {bees: spoken_of, comb: spoken_of}
            things:
              pulpit: It hums on one note, like a psalm.
              bowl, honey: It tastes of flowers that don't grow within a month's walk.
      votive_chapel:
        name: Votive Chapel
        size: small
        fittings:
          - {text: a rack of wax limbs, things: {rack: "They are all left legs. The saint was a specialist."}}
          - {text: an altar buried in candle ends, things: {altar: "The lowest layer is to a different god."}}
        looks:
          - text: Wax arms, legs and ears hang in hundreds around a little shrine, each reminding the god which part to
              mend.
            kinds: {arms: wax_lump, legs: wax_lump, ears: wax_lump}
            things:
              arms, legs, ears, wax: Among them is a whole wax husband.
              shrine: The god has a harassed look.
          - text: Candle wax has flowed from this side altar for so many years that the saint stands in it up to the chin.
            kinds: {saint: statue}
            things:
              wax, altar: There are layers, like a cliff, with thick ones for the plague years.
              saint: Patron of those who are in over their heads.
          - text: Little ships hang from the roof, given by sailors who were saved, and all of them are riding the same
              slow swell.
            kinds: {ships: toy}
            things:
              ships: One is dripping.
          - text: The wax dolls around this shrine were left to be healed, and someone has gone along pinching out their
              faces.
            things:
              dolls: The thumb was very large.
              shrine: Its own little figure is smiling.
      fallen_dome:
        name: Fallen Dome
        size: large
        terrain: [rubble]
        fittings:
          - {text: a fallen block of painted heaven, things: {block: "It has part of a wing on it, and one enormous toe."}}
          - {text: a heap of blue and gold rubble, things: {heap: "At night it is said to show the right stars."}}
        looks:
          - text: The mosaic heaven has fallen from the dome, and you must pick your way through rubble with bits of angel
              on it.
            things:
              mosaic, heaven, dome: Behind where the god's face was, there is a swallow's nest.
              rubble, angel: An eye, a wing tip, part of a trumpet.
          - text: The great bell has come through the roof and sits mouth down in the broken masonry, and something under
              it is scratching.
            things:
              bell: It weighs nine tons. It fell during a service.
              masonry: Somebody began to dig at the rim, and then filled the hole in.
          - text: Gold mosaic has come down over the rubble like leaves, and one great calm eye looks up at you from the
              floor.
            kinds: {eye: mural}
            things:
              rubble: Every step turns up a star.
              mosaic, eye: It is as wide as a cartwheel, and forgives you.
          - text: The dome was broken from below, and the chains that held something to the altar lie burst on the rubble.
            things:
              chains: Every link is engraved with a word of praise.
              altar: It is worn as a kennel floor is.
              rubble: Less of it fell in than you would expect.
      scriptorium:
        name: Scriptorium
        fittings:
          - {text: a copyist's sloping desk, things: {desk: "The margin of it says, Oh, my hand."}}
          - {text: a cupboard of dried inks, things: {cupboard: "The red has been locked up separately."}}
        looks:
          - text: Sloped desks stand in rows, each with the same page of scripture, and the same mistake being faithfully
              copied into it.
            things:
              desks: The inkwells have dried to black buttons.
              page, scripture, mistake: The oldest copy says celebrate.
          - text: A chained gospel lies open by the copyist's stool, its margins full of snails winning battles against
              knights.
            things:
              gospel, margins, snails: At the foot he has written, Three fingers hold the pen and the whole man aches.
              stool: A cat has walked across it with inky feet.
          - text: A page lies on the desk with one letter finished, and there is a whole garden inside it, with weather.
            kinds: {garden: spoken_of, letter: spoken_of}
            things:
              page: The closer you look, the more gates there are.
              desk: The copyist's spectacles are on it, and his sandals under it.
          - text: At every desk the same page is left unfinished, and the quills have all gone on to draw the same shape.
            things:
              desk: The ink has been upset, and written through.
              quills: They are split to the feather. The shape is something like a door.
      oracles_cleft:
        name: Oracle's Cleft
        guarded: true
        terrain: [bridge]
        fittings:
          - {text: a bronze tripod, things: {tripod: "Its feet have walked a little circle in the stone."}}
        looks:
          - text: A narrow bridge crosses the oracle's chasm, and the dust on it is unbroken beyond a sign reading THE UNBIDDEN
              WILL BE ANSWERED.
            things:
              bridge, dust: Made one priest wide.
              chasm: It breathes, slowly, and smells of eggs.
              sign: It has the tone of a promise.
          - text: The oracle's tripod stands across a gulf, at the end of a stone span closed to the laity with a sealed
              scarlet rope.
            kinds: {span: bridge}
            things:
              tripod: Its seat has been gripped until it bent.
              span, gulf: No pilgrim's foot has worn it at all.
              rope: Rotted through, though the seal is whole.
          - text: Your own voice comes up from under the forbidden bridge, answering a question that you have not yet
              asked, beside the oracle's empty stool.
            things:
              bridge: It says, No, not all of you.
              stool: Its legs are gripped thin.
          - text: Leaves rise out of the chasm past the closed bridge, each with a word on it, and settle in a bronze
              bowl.
            things:
              leaves: These say SOON, and DAUGHTER, and SALT.
              bridge: The rope across it has the high priest's knot.
              bowl: It has overflowed with prophecies that nobody came to read.
      reliquary:
        name: Reliquary
        guarded: true
        size: small
        fittings:
          - {text: a saint's glass coffin, things: {coffin: "So much of her has been lent out that it is mostly labels."}}
        looks:
          - text: Saints' fingers in glass tubes line the walls, under an anathema on intruders, and every one of them is
              pointing at you.
            kinds: {fingers: bones}
            things:
              fingers, tubes: Fourteen belong to the same saint. The dust on them has never been disturbed.
              anathema: It curses you waking, sleeping, eating and, in particular, walking forward.
          - text: Behind a rail marked FOR THE ORDAINED ONLY, a martyr's empty armour kneels in dust that no sacristan dared
              to sweep.
            things:
              rail: The gilding is unworn.
              armour, martyr: You can see exactly how he was martyred.
              dust: It is counted as a relic too.
          - text: A saint's skull lies in a sealed casket, and her hair has grown out through the keyhole and across the
              floor.
            kinds: {hair: tresses}
            things:
              skull: It has been cut every year, until lately.
              casket: The hinges are straining.
          - text: Behind the forbidden rail a flask holds one tear, which lights the room.
            things:
              rail: It is worn by foreheads.
              flask: Looking at it, you remember someone whom you had meant to write to.
      forbidden_library:
        name: Forbidden Library
        guarded: true
        fittings:
          - {text: a bookcase turned to the wall, things: {bookcase: "It is chained there, and the chain is taut."}}
        looks:
          - text: Heretical books are chained here under the bishop's seal, and every chain is stretched tight toward you.
            things:
              books: They have been waiting a long time for a reader.
              chain: The staple is working loose.
          - text: A reading desk fitted with a blindfold stands in deep dust, beneath the words WHAT IS KEPT HERE IS KEPT
              FROM YOU.
            things:
              desk, blindfold: The censor worked by touch, and was replaced yearly.
              words: There is no anger in the lettering.
              dust: No reader has come.
          - text: One book has a cage to itself in this sealed room, and the books on the nearest shelf have gone blank.
            things:
              book: It is a good deal fatter than its binding was made for.
              cage: It was moved here from the middle of the shelf.
              shelf: The blankness has reached the third along.
          - text: The scrolls of defeated gods are racked here under the bishop's ban, and from them comes a smell of pine
              woods, horses and rain.
            things:
              scrolls: Each has its own small weather. One is being rained on now.
      holy_of_holies:
        name: Holy of Holies
        guarded: true
        role: goal
        fittings:
          - {text: a veiled pedestal, things: {pedestal: "The veil hangs over nothing, in the shape of something."}}
        looks:
          - text: Seven veils hang rotting before the god's empty seat, where one priest came once a year with a rope tied
              to his ankle.
            things:
              veils: Each is embroidered TURN BACK, more politely than the next.
              seat: The dust on it is dented.
              rope: It was for getting him out. The loop is still here.
          - text: The idol stands with its back to you, on a floor that no foot has touched since the consecration, inside
              a ring of warnings.
            things:
              idol: Nobody living has seen the front.
              floor: The mason's chalk marks are still on it.
              warnings, ring: They say that the god does not need guards, but has been given some help.
          - text: Nothing stands behind the forbidden veil but a plain wooden stool, and you find that you have taken off
              your hat.
            kinds: {hat: spoken_of}
            things:
              veil: It is woven of gold, and looks shabby here.
              stool: Somebody has only just got up.
          - text: A rope leads in across the forbidden floor to the foot of the throne, and from there straight up.
            things:
              rope: It was tied to the high priest's ankle. It is still paying out.
              throne: It is not made for anything that bends in the middle.
      tithe_vault:
        name: Tithe Vault
        guarded: true
        role: goal
        terrain: [pillars]
        fittings:
          - {text: a tithe bin, things: {bin: "One tenth of a harvest, gone to black dust."}}
        looks:
          - text: Squat pillars divide the tithe vault into bays, each sealed with wax and a text on what befell those who
              robbed the god.
            things:
              pillars, bays: One for each parish, all long since gone to mould and dust.
              wax, text: The texts are oddly technical.
          - text: Among the columns a stone angel holds up a ledger and a sword, over a floor left to the dust on
              pain of damnation.
            things:
              columns: Thicker than any in the nave. They knew what mattered.
              angel, sword: It has an auditor's mouth.
              ledger: Headed THIEVES, with the lines ruled ready.
          - text: Six centuries of first sheaves are stacked between the sealed pillars, and the oldest is as green as the
              day it was cut.
            kinds: {sheaves: straw}
            things:
              sheaves: There is a live ladybird on it.
              pillars: Each says THIS IS THE GOD'S.
          - text: Among the columns of this forbidden vault are bins for a tenth of the corn, a tenth of the wool, and a
              row of small beds.
            kinds: {wool: spoken_of}
            things:
              columns: The rate is carved on them, and admits no exceptions.
              bins: They are full.
              beds: They are neatly made.
    corridors:
      - text: A prayer is set into the floor of this passage one word to a pace, so that hurrying makes it blasphemous.
        things:
          prayer: Taking every other word, it asks for something quite different.
      - text: Little stoups line the cloister, each with a candle, and rubbed bright where sleepy monks steadied
          themselves.
        things:
          stoups: Dry, with a ring of salt and one drowned moth apiece.
          candle: It is marked in hours, and the small ones have been whittled shorter.
      - text: The life of a saint is painted above a long pew, so that going this way he recovers from beheading and
          ends as a baby.
        kinds: {saint: mural}
        things:
          saint, life: He looks happier at each stage.
          pew: It is most worn opposite the beheading.
      - text: Prayer wheels are set along the wall at hand height, and one far ahead is only just coming to rest.
        things:
          wheels: The bearings are superb. It may have been turning for years.
      - text: Processional banners lean along the passage in marching order, their saints eaten by moths down to the haloes.
        things:
          banners, saints, haloes: The moths have spared the devil, who was done in cheaper stuff.
      - text: Candles light themselves ahead of you down the cloister, and go out when you have passed.
        things:
          candles: They do it for one more person than there are of you.
      - text: Windows of coloured glass are set in the solid rock here, and the sun is shining through them.
        kinds: {rock: spoken_of, glass: spoken_of}
        things:
          windows: It is about four on an autumn afternoon.
      - text: Every statue along this passage has its hands over its ears.
        things:
          statue: They were carved at prayer. You can see where the arms used to be.
      - text: Anchorites were walled up along this way, and at one of the slots an empty bowl has just been put out.
        kinds: {slots: niche}
        things:
          bowl: It has been licked.
          slots: They are a hand high.
    guarded_corridors:
      - text: The hollow worn by pilgrims' feet ends at a brass line, beyond which the passage is as sharp-edged as the
          day it was cut.
        kinds: {hollow: marks}
        things:
          line, brass: THUS FAR, it says, THE LOVE OF GOD.
          hollow: It ends in a dip, where they turned round.
      - text: Carved angels line this unswept passage, and where the others in the temple carry harps, these have their
          sleeves rolled up.
        kinds: {harps: spoken_of}
        things:
          angels, sleeves: Each stands on the word FORBIDDEN.
      - text: Sealed ribbons were once strung across the passage at every pace, and lie where they rotted, without a footprint
          among them.
        things:
          ribbons: Each bears a name of the god, and they are the angry names.
      - text: Blindfolds hang ready at the start of this forbidden way, for the few who had to use it.
        kinds: {blindfolds: rags}
        things:
          blindfolds: They are scorched on the outside.
      - text: Petals lie fresh and deep along this passage, where only the god was allowed to walk, and a cord keeps you
          from them.
        kinds: {petals: flowers}
        things:
          petals: Something has bruised them, at very long intervals.
          cord: It is scarlet silk.
    doors:
      - pointed oak door
      - door carved with wheat and eyes
      - brass pilgrims' gate
      - leather-padded chapel door
      - door painted with a faded saint
      - cedar door smelling of incense
      - door studded with pilgrims' badges
      - blue door painted with stars
    guarded_doors:
      - veiled door under a bishop's seal
      - silvered door marked FORBIDDEN
      - door nailed over with anathemas
      - door bound with a scarlet cord
      - door marked FOR THE GOD ALONE
      - ivory door under seven seals
    chests:
      - carved vestment chest
      - three-hasped tithe chest
      - gilt-cornered altar coffer
    small_chests:
      - enamelled reliquary box
      - slim cedar incense box
      - brass-bound poor box
    valuables:
      - silver censer on a long chain
      - jewelled crozier
      - gold-leafed icon of a frowning saint
      - seven-branched candlestick
      - altar cloth stiff with pearls
      - psalter bound in ivory
