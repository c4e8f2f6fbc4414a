# A dungeon built as a tomb. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  tomb:
    name: tomb
    titles:
      - The House of the Ninth Queen
      - The Barrow of the Salt Kings
      - The Long Lying-In
      - The Vaults of the Family Orme
      - The Sleepers' Stair
      - Hethra's Last Palace
      - The Unvisited Tomb
    stories:
      - A queen spent forty years building this tomb, and moved in early to supervise.
      - Eleven generations of one family lie here, arranged so that those who were not speaking need not meet.
      - The king buried here meant to come back, and left his household below to keep the place aired.
    holders: [goblins, kobolds, bandits, cultists, restless_dead, ratfolk, deep_miners, beasts]
    natives: [giant_centipede, skeleton, zombie, ghoul, shadow, gargoyle, wight, mummy]
    goals:
      - name: the queen's death mask
        nature: regalia
        text: Bring out the queen's death mask, which her heirs need in order to prove that they have the nose.
        found: The queen's death mask gazes up from its pillow, gold, and not at all resigned.
        weight: 150
      - name: the jar of the king's heart
        nature: living
        text: Bring out the jar that holds the king's heart, for he promised it to someone else, and her people are still
          waiting.
        found: The jar of the king's heart stands apart from the other three, and is slightly warm.
        weight: 100
      - name: the founder's last will
        nature: book
        text: Bring out the founder's last will, cut on a slate and buried with him, before the lawsuit ruins a third generation.
        found: The founder's last will leans against his feet, and even from here you can see that it is short.
        weight: 200
    rooms:
      mourners_porch:
        name: Mourners' Porch
        role: entrance
        looks:
          - text: Two stone mourners flank the way in, with basins at their feet so that the rain could do their weeping
              for them.
            things:
              mourners: The water has worn their cheeks away, and left them looking amused.
              basins: Each is marked with a level, which the heirs were to keep it up to.
          - text: A wheeled bier is parked inside the tomb's mouth, under a rack of black plumes that the moths have been
              through.
            things:
              bier: One wheel has been bound with rag, to stop it squeaking at solemn moments.
              plumes, rack: Hired by the hour, according to the ticket, and never returned.
          - text: Hundreds of tiny bells hang in the tomb's mouth, and they ring only when the air is going in.
            things:
              bells: Each has a name on it, and a thread of hair for a clapper.
          - text: A spade and a folded shroud have been left just inside, both new.
            things:
              spade: The edge has been sharpened this week.
              shroud: It has been let down at the hem, to about your height.
      stair_of_descent:
        name: Stair of Descent
        role: entrance
        terrain: [stairway]
        looks:
          - text: Broad shallow steps, made for men carrying a coffin, go down past a carved procession that gets thinner
              as it descends.
            things:
              steps: The corner of every landing is chipped at shoulder height.
              procession: At the top they have hats and horses, and at the bottom only ribs.
          - text: Each stair down into the tomb is cut with one of the dead man's titles, and the bottom one with what his
              mother called him.
            things:
              stair, titles: Lord of the Marches, Hammer of the Isles, Warden of this and that.
              bottom, name: Pip.
          - text: The steps pass from white marble through grey to black, and a lamp on the last one burns no fuel and
              gives no heat.
            things:
              steps: You cannot find the place where one colour becomes the next.
              lamp: Its light is a flake of moonstone, cut very thin.
          - text: Sandals stand in pairs on every step, left by the servants who walked down behind the coffin.
            kinds: {coffin: spoken_of}
            things:
              sandals: Sixty pairs, all pointing in.
              step: The tomb was closed that same evening.
      embalming_room:
        name: Embalming Room
        fittings:
          - {text: a drained stone slab, things: {slab: "The gutter round it is worn deepest at the head."}}
          - {text: a vat of grey natron, things: {vat: "Something the size of a cat has been forgotten in it."}}
        looks:
          - text: A tilted stone table drains into a bucket, beneath a rail of long bronze hooks graded like a cook's spoons.
            things:
              table: There is a rest for the head, and a smaller one for the embalmer's lunch.
              bucket: Labelled NOT NEEDED.
              hooks, rail: The thinnest is for the nose. You stop looking.
          - text: Bolts of burial linen are shelved over a bath of grey salt, which still holds the shape of its last customer.
            kinds: {bolts: bedding}
            things:
              linen, bolts: The fine stuff is for the outside layer, and old sailcloth for the rest.
              bath, salt: He was short, and had his arms folded.
          - text: Four jars wait beside a slab, and from the smallest comes a slow, wet ticking.
            things:
              jars: Three are stoppered with wax. The smallest has cracked, and the ticking is its brine, dripping on to the floor.
              slab: It is worn in the middle, more than lying still would wear it.
          - text: Resin has overflowed a cauldron and set like honey across the floor, with every moth that ever came here
              caught in mid-beat.
            kinds: {resin: amber, moth: spoken_of}
            things:
              cauldron: It still smells of cedar and myrrh.
              resin: Your light goes down into it and comes back gold.
      funeral_feast_hall:
        name: Funeral Feast Hall
        size: large
        terrain: [pillars]
        fittings:
          - {text: a long table laid for the dead, things: {table: "Every cup has been drunk from, and not lately."}}
          - {text: the chief mourner's chair, things: {chair: "One arm is picked to splinters."}}
        looks:
          - text: Couches for the yearly death-feast are set between the pillars, and from the place of honour a clay pipe
              runs down into the floor.
            kinds: {death-feast: spoken_of}
            things:
              couches: Worn by relatives, fewer each year.
              pillars: Carved as cypresses.
              pipe: For the wine of the deceased. Someone has listened at it until the rim shone.
          - text: Under black columns stands a table where the family dined with their dead, whose chairs can be told by
              the straps.
            things:
              columns: Garland nails go all the way up.
              table: There are more rings from cups at the living end, but not many more.
              chairs, straps: One has a cushion, for an aunt who always did complain.
          - text: Between the pillars a table is laid for forty, and every chair has been pushed back as if the guests had
              just heard you.
            things:
              table: The bread is stone hard, and freshly bitten.
              chair: The dust on the seat has been sat in.
              pillars: There is room behind each for one person to stand.
          - text: Vines of beaten copper climb the columns and meet overhead, hung with glass grapes that fill the hall
              with purple light.
            kinds: {vines: "vine, metal", grapes: "bauble, glass", copper: spoken_of}
            things:
              vines: Each leaf has its veins, and one has its snail.
              columns: They are carved as trunks, down to a lover's initials.
              grapes: They chime if you breathe on them.
      ossuary:
        name: Ossuary
        fittings:
          - {text: a stack of thigh bones, things: {stack: "They are sorted by length, like organ pipes."}}
          - {text: a bin of unclaimed jaws, things: {bin: "They have settled into a sort of conversation."}}
        looks:
          - text: Servants' bones are stacked to the roof by kind, so that the household is now more thoroughly mixed than
              it ever dared to be.
            things:
              bones: Cooks with grooms, and the steward all over the place.
              roof: It is ribbed, with ribs.
          - text: Skulls fill the wall like a dovecote, each with its trade painted on the forehead in a wreath of little
              flowers.
            kinds: {flowers: spoken_of}
            things:
              skulls, forehead: Baker, Laundress, Taster, Taster, Taster.
              flowers, wreath: The painter's own is at the end, quite plain.
          - text: A chandelier of ribs and finger bones turns slowly overhead, as fine as frost.
            things:
              chandelier: It uses every bone in the body, and seems to have been made with love.
              bones: They are threaded on silver wire.
          - text: The skulls have been stacked with their faces to the wall, all but one.
            things:
              skulls: The odd one has no dust on it, and is at the height of your own.
      masons_lodge:
        name: Masons' Lodge
        size: small
        fittings:
          - {text: a half-carved sarcophagus, things: {sarcophagus: "The face on the lid has been changed three times."}}
          - {text: a mason's bench, things: {bench: "A plan of the way out is scratched underneath."}}
        looks:
          - text: The tomb-builders' mallets lie around an unfinished effigy, which has been given three different chins
              as the heirs changed their minds.
            things:
              mallets: Put down for a dinner break, to judge by the crusts.
              effigy, chins: The true one is sketched on the back, and you can see the difficulty.
          - text: Plans of the tomb are pinned above the master's stool, and they show one more room than the masons
              built.
            things:
              plans: It is drawn in another ink, from the inside.
              stool: It has been knocked over and set up again many times.
          - text: A stone girl is half out of her block, so nearly alive that somebody has put a shawl round her.
            things:
              girl, block: The chisel has got as far as her wrists. She is pulling.
              shawl: Undyed wool, pinned at the throat.
          - text: The masons' chisels lie worn to stubs below a shallow pit in the wall, dug after the tomb was shut.
            kinds: {pit: niche, stubs: spoken_of}
            things:
              chisels: The last work was done with a belt buckle.
              pit: It goes in about as far as an arm. The wall is nine feet thick.
      gallery_of_niches:
        name: Gallery of Niches
        terrain: [mezzanine]
        fittings:
          - {text: a shelf of small urns, things: {shelf: "One family, in one winter."}}
          - {text: a coffin too long for its niche, things: {coffin: "Somebody has started on it with a saw."}}
        looks:
          - text: Alabaster urns rise in niches to a railed gallery, cut so thin that your light shows how full each one
              is.
            things:
              urns, niches: The children's are hardly shadowed at all.
              gallery: From there they must look like a town at night.
          - text: A balcony runs above the family's burial shelves, the last dozen of which have names and birthdays but
              are still empty.
            things:
              balcony: Children were brought up here to be shown where they would go.
              shelves, names: The youngest would be a hundred and ninety, and has not come.
          - text: Wax faces look down from the gallery, six centuries of them, and the same crooked eyebrow runs through
              them all.
            kinds: {faces: "mask, wax"}
            things:
              faces: They were cast in life. The oldest is the colour of strong tea.
              gallery: There is one peg left.
          - text: Every urn on the balcony has its lid off, set down quietly beside it.
            things:
              urn: It is empty, and wiped clean.
              balcony: A fine grey powder lies along the rail, as if many hands had rested there.
              lid: It was lifted from below.
      ferry_pool:
        name: Ferry Pool
        terrain: [pool]
        fittings:
          - {text: a beached funeral boat, things: {boat: "It has eyes on the bow, and they are shut."}}
          - {text: a mooring post, things: {post: "The rope has worn a waist in it, from the far side."}}
        looks:
          - text: A stone boat is moored in a pool so still that the stars painted overhead seem to lie a mile beneath it.
            kinds: {stars: mural}
            things:
              boat: The ferryman's hand is out, palm up.
              pool: It is knee deep. It is hard to believe that.
          - text: The dead were washed in this sunken pool, and a shelf beside it holds the combs, each used once and broken.
            things:
              pool: The water is very clear, and you would rather it weren't.
              combs, shelf: One still has a long white hair wound carefully round it.
          - text: Paper boats drift on a black pool, still afloat after all these years, each with a candle aboard.
            kinds: {boats: paper}
            things:
              boats: Every one is a letter, folded with the writing inside.
              pool: There is no current, but they keep to the far side.
              candle: It is no longer than a tooth.
          - text: A wet oar lies at the edge of the pool, though there is no boat on this side.
            things:
              oar: The handle is worn to fit a hand with very long fingers.
              pool: Small waves are still arriving.
      robbers_breach:
        name: Robbers' Breach
        terrain: [rubble]
        fittings:
          - {text: a robbers' barrow, things: {barrow: "It was loaded with the wrong things, in the dark."}}
          - {text: a heap of split coffin lids, things: {heap: "The gilding has been scraped off with a spoon."}}
        looks:
          - text: An old robbers' tunnel has choked itself with rubble, and a rope runs in under it, still taut.
            things:
              rubble: It came down all at once.
              tunnel: It was dug by someone small.
              rope: If you rest a finger on it, there is a tug.
          - text: Smashed coffins lie under a fall of roof, and a grave-robber's boots stick out at the same angle as everyone
              else's.
            things:
              coffins: Emptied long ago.
              roof, fall: It has finished falling, probably.
              boots: Somebody has since robbed him of the laces.
          - text: The rubble of this breach has all fallen outward, and the crowbar lying on it is of the kind that was
              buried with kings.
            things:
              rubble: Scraps of brown linen are caught on the sharp edges.
              crowbar: Bronze, ceremonial, and badly bent.
          - text: Robbers burst a sack on this rubble, and blue glass beads lie in every crack like a fallen sky.
            kinds: {beads: "bauble, glass"}
            things:
              sack: They did not stop to mend it.
              rubble: It was a painted wall. You can find an eye, and part of a heron.
              beads: Each is a tiny beetle, with its wings half open.
      chantry:
        name: Chantry
        size: small
        fittings:
          - {text: a chantry priest's desk, things: {desk: "The masses are paid for until the end of the world, and ticked off for nine years."}}
          - {text: an iron candle stand, things: {stand: "The wax hangs from it to the floor."}}
        looks:
          - text: One thread of daylight finds its way down to this chantry, and falls on a child's wooden horse.
            kinds: {thread: spoken_of}
            things:
              horse: The sun has bleached a stripe across its saddle, a little wider every year.
          - text: Wreaths have been laid on this little altar one upon another, the lowest of bronze and the latest of dandelions.
            things:
              wreaths, dandelions: Bronze, silk, wax, paper, weeds. It took about five generations.
              altar: NEVER FORGOTTEN, it says, under the moss.
          - text: A prayer wheel turns on the altar, driven by a drip from the roof, and has said one woman's name ten
              million times.
            things:
              wheel: The name has worn away, but you can hear it in the axle.
              altar: The drip has given it a coat like pearl.
          - text: Something has knelt on this cushion so lately that it is still rising, before a book open at the prayers
              for the living.
            things:
              cushion: It is colder than the floor.
              book: Today's page has been marked with a fingernail.
      hall_of_clay_servants:
        name: Hall of Clay Servants
        guarded: true
        size: large
        terrain: [pillars]
        fittings:
          - {text: a kneeling clay statue, things: {statue: "It holds out a towel, and its arms have begun to sag."}}
          - {text: a cart full of clay hands, things: {cart: "Spares."}}
        looks:
          - text: Ranks of clay servants wait between the pillars, ankle deep in untrodden dust, each with one palm raised
              to tell you to stop.
            things:
              servants, palm: Every face is different, and every one has seen you.
              pillars: Each carries the same curse in another language, to be fair to foreigners.
              dust: It has drifted against their feet.
          - text: Clay soldiers stand among the columns, all facing the way you came, and the funeral's own rope barrier
              still lies in front of them.
            things:
              soldiers: The spears are real.
              columns: The builders swept behind themselves as they backed out.
              rope, barrier: Its wax seal is whole.
          - text: Clay musicians sit among the pillars, beyond a sealed cord, and the air in their flutes still holds one
              soft chord.
            kinds: {musicians: "statue, clay", chord: spoken_of, flutes: "instrument, clay", clay: spoken_of}
            things:
              musicians: Their cheeks are full. Their eyes are on the one with the drum.
              pillars: They are hollow, and hum.
              cord: The seal shows a finger laid on lips.
          - text: One of the clay maids between these forbidden columns has cracked, and there is hair in the crack.
            kinds: {maids: "statue, clay", hair: tresses, clay: spoken_of}
            things:
              maids: You count ninety. They are all of different heights.
              columns: Each says that the household serves for ever.
      sealed_antechamber:
        name: Sealed Antechamber
        guarded: true
        size: small
        fittings:
          - {text: a jackal on a gilded plinth, things: {plinth: "Its ears are pricked toward the inside."}}
        looks:
          - text: The last mourner swept away his own footprints and left the broom, beneath a curse that goes into anatomical
              detail.
            things:
              broom: The floor has not been touched since.
              curse: It begins with the eyelids and is in no hurry.
          - text: A garland lies across the threshold where it was dropped at the sealing, so dry that one footstep would
              have made it powder.
            things:
              garland: Cornflowers. They are still faintly blue.
              threshold: It is stamped from end to end with the jackal seal that means death to enter.
          - text: A guard's stool and spear were sealed in here with him, and the spear is still propped where he could
              reach it.
            things:
              stool: He has left it, and you can't see where he went.
              spear: It points inward, at the tomb.
          - text: Gold leaf covers this sealed room so thinly that the walls shiver when you speak, above a bowl of seed
              that no mouse ever reached.
            things:
              walls, leaf: It would come off on a fingertip, and be worth nothing.
              bowl, seed: Barley, for sowing on the other side.
      false_burial_chamber:
        name: False Burial Chamber
        guarded: true
        fittings:
          - {text: a plaster sarcophagus, things: {sarcophagus: "It is painted only on the sides that show."}}
        looks:
          - text: An empty sarcophagus stands open in perfect dust, and the inside of its lid is inscribed NOW TRY TO LEAVE.
            things:
              sarcophagus: Never slept in.
              lid: The lettering is lovely. Someone looked forward to this.
              dust: You are the first to be fooled.
          - text: Mirrors of black bronze line this sealed room, and in each of them the bier in the middle is occupied.
            things:
              mirrors: The sleeper lies on one side, with knees drawn up, as you do.
              bier: It is bare.
          - text: Behind a broken warning stand open coffins, as many as there are of you.
            kinds: {stand: spoken_of}
            things:
              coffins: The pillows have been plumped.
              warning: The part that is left says EXPECTED.
          - text: A king of wax lies in state in the untrodden dust, and a hidden bellows lifts his chest and lets it
              fall.
            kinds: {king: "statue, wax", chest: spoken_of, lifts: spoken_of, wax: spoken_of}
            things:
              king: There is a pulse in his neck, too. That must have been difficult.
              bellows: You can't see what works it.
              dust: His breath has cleared a little fan in it.
      royal_burial_chamber:
        name: Royal Burial Chamber
        guarded: true
        role: goal
        fittings:
          - {text: a lesser queen's coffin, things: {coffin: "She is carved with her back to the king."}}
        looks:
          - text: A granite sarcophagus lies under a ceiling of gilt stars, bound with sealed bands that promise ruin to
              the hand that lifts them.
            kinds: {stars: mural}
            things:
              sarcophagus: It is bigger than any way in. The tomb was built around it.
              stars, ceiling: They show the sky on a night that has not come yet.
              bands: Every seal is whole.
          - text: Four stone jackals face outward from the royal bed, and the dust between their paws has not been marked
              since the funeral.
            things:
              jackals, paws: Their collars read, We Were Told To Expect You.
              bed: The sleeper is carved with one eye not quite shut.
              dust: It smells faintly of cloves.
          - text: A river of quicksilver winds through a model of the whole kingdom, where no living foot was ever meant
              to tread, to a bier at its source.
            kinds: {river: spoken_of, kingdom: spoken_of, winds: spoken_of}
            things:
              model, kingdom: Every farm is there, with smoke of twisted wire.
              bier: It stands where the mountains would be.
          - text: Nine chains hold down the lid of the royal sarcophagus, each under a priest's seal, and eight are tight.
            things:
              chains: The ninth has been stretched until its links are long and thin.
              sarcophagus, lid: It was carved with a prayer for waking, which was afterwards chiselled off.
      chamber_of_grave_goods:
        name: Chamber of Grave Goods
        guarded: true
        role: goal
        terrain: [ledge]
        fittings:
          - {text: a dismantled chariot, things: {chariot: "The parts are numbered, for whoever has to do it over there."}}
        looks:
          - text: A chariot in pieces lies on a high ledge, among sealed jars of provisions, all labelled MINE in the royal
              script.
            things:
              chariot: With directions for putting it together in the next world.
              ledge: Its dust overhangs like snow on a roof.
              jars: Under MINE, each says AND I WILL KNOW.
          - text: On a stone shelf above the untrodden floor, a throne sits facing the way in, with a warning to thieves
              where the cushion should be.
            things:
              shelf: No steps were built. The owner did not expect to need them.
              throne: Its arms are worn, though it was new when they buried it.
              warning: It is phrased as a welcome.
          - text: A cedar ship stands on a ledge behind the royal seal, fully rigged, with her sail drawing in a wind that
              you can't feel.
            kinds: {ship: boat, drawing: spoken_of}
            things:
              ship: She is pointed at the west wall, and has worn a dent in it.
              ledge: It was cut to fit her keel.
              sail: It is woven of feathers.
          - text: The king's horses stand in their harness on a forbidden shelf, dried where they waited, with their heads
              turned to the way in.
            kinds: {horses: trophy}
            things:
              horses: They have eaten the paint off the wall as high as they could reach.
              harness: The bells are stuffed with wool.
              shelf: The ramp was taken away afterwards.
    corridors:
      - text: The walls are rubbed at shoulder height all along this passage, by coffins that were ordered a size too grand.
        kinds: {coffins: spoken_of}
        things:
          walls: Traces of gilding, and at the tightest place a bearer's fingernail.
      - text: Lamp niches line the way, with a little less wax in each, as the mourners' devotion gave out.
        things:
          niches, wax: The last holds a note saying that they would come next week.
      - text: Painted mourners walk beside you down the passage, and one near the back is looking at his pocket sundial.
        kinds: {sundial: spoken_of}
        things:
          mourners: Professionals. You can see the onions.
          sundial: The painter was paid by the day, and sympathised.
      - text: Plaques for the family's dogs run along the wall to a water bowl, more warmly worded than any for the
          family.
        things:
          plaques: To Bramble, Who Understood.
          bowl: Somebody went on filling it for a long time.
      - text: Roots have come down through the vault of the passage, and all of them bend the same way, toward the graves.
        things:
          roots: They are fat and pale, and doing very well.
      - text: Swallows are painted along the vault, hundreds of them, flying inward over a row of little clay lamps.
        kinds: {swallows: mural}
        things:
          swallows: In a moving light they beat their wings.
          lamps: Each is shaped like a nest.
      - text: A strip of burial linen lies along the passage, unwinding as it goes.
        things:
          linen, strip: It is brown at this end, and gets damper.
      - text: Copper speaking tubes come out of the wall here, one from each grave, and somebody has stuffed them with
          rags.
        kinds: {grave: spoken_of}
        things:
          tubes: They were fitted in case of mistakes.
          rags: One is being drawn slowly in.
      - text: White lilies grow from a trough beside the way, in the dark, in full flower.
        things:
          lilies: They are cold to the touch, and smell of snow.
          trough: There is no earth in it, only ash.
    guarded_corridors:
      - text: Lumps of sealing clay lie across the passage, and past them the floor was brushed smooth by someone walking
          backward.
        things:
          clay, lumps: Each bears a kneeling captive and the words NO FURTHER.
          floor: The brush strokes are as crisp as yesterday's.
      - text: The painted mourners on these walls have all turned round, and are pointing back the way you came.
        things:
          mourners: Their mouths are open. Nobody has been here to listen.
      - text: A curse runs along this untrodden passage to an urn, timed so that you finish reading it just too late.
        things:
          curse: The last line is, And you, who read so slowly.
          urn: It is about your size, allowing for shrinkage.
      - text: The workmen who knew this passage sit along it in a row, skeletons now, with their baskets on their knees.
        things:
          skeletons: They were told to wait here for their wages.
          baskets: Each holds a day's bread.
      - text: A curtain of jet beads closes off the untrodden way, and has just stopped swinging.
        things:
          curtain, beads: Every bead is carved as a shut eye.
    doors:
      - verdigrised bronze door
      - slab door on a stone pivot
      - door carved with poppies
      - wrought-iron mourning gate
      - black-painted cedar door
      - door inlaid with a setting sun
      - alabaster-panelled door
      - door hung with dry wreaths
    guarded_doors:
      - door plastered over with jackal seals
      - granite door cut with a curse
      - door sealed all round with lead
      - basalt door with no handle
      - door corded and sealed by nine priests
      - door carved with a warding hand
    chests:
      - cedar grave-chest
      - painted linen coffer
      - stone offering chest
    small_chests:
      - alabaster casket
      - jet-inlaid mourning box
      - child-sized ivory coffer
    valuables:
      - alabaster jar with a falcon's head
      - gilded funeral harp
      - ebony headrest
      - jade burial collar
      - model boat with twenty silver rowers
      - ivory gaming board for the afterlife
