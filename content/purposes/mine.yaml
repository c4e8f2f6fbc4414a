# A dungeon built as a mine. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  mine:
    name: mine
    titles:
      - Wheal Patience
      - The Widow's Lode
      - Old Number Nine
      - The Glimmer Deeps
      - Hob's Delving
      - The Company's Regret
      - Knocker's End
    stories:
      - The miners followed a silver vein down for ninety years, and then one morning all came up early and would not say
        why.
      - The company that sank this mine paid in its own tin money, and kept the real stuff at the bottom.
      - This was the richest pit in the county until the night shift broke into a gallery that somebody else had dug.
    holders: [goblins, kobolds, orcs, bandits, restless_dead, lizardfolk, deep_miners, beasts]
    natives: [giant_rat, bat_swarm, fire_beetle, giant_centipede, giant_spider, fungus_folk, grey_ooze, troll]
    goals:
      - name: the Mother Nugget
        nature: living
        text: Bring out the Mother Nugget, which the miners say the whole lode grew from; they mean to plant it somewhere
          safer.
        found: The Mother Nugget squats on a bed of sacking, the size and shape of a sleeping hen.
        weight: 300
      - name: the true survey
        nature: book
        text: Bring out the true survey, etched on copper, which shows which streets of the town are standing on nothing.
        found: The true survey hangs in its frame, and you can see the market square from here.
        weight: 100
      - name: the widows' fund cup
        nature: regalia
        text: Bring out the great cup into which the widows' fund was melted, for the widows have not forgotten.
        found: The widows' fund cup stands on a plinth, engraved to the manager from his grateful self.
        weight: 160
    rooms:
      lamp_room:
        name: Lamp Room
        role: entrance
        looks:
          - text: Brass tallies hang on a numbered board, one for each miner who came back up, and a whole row of its hooks
              is bare.
            kinds: {tallies: coin}
            things:
              tallies, board: A man took his down with him, so that they would know whom they had found.
              hooks: Thirty-one to forty-four. The night shift.
          - text: Tiny birdcages are stacked by the lamp counter, and from somewhere down the mine comes the song of a
              great many canaries.
            things:
              birdcages: All the doors are shut.
              counter: There is still seed in its cracks.
          - text: Two hundred lamps hang on the rack, and one of them is warm.
            things:
              lamps: Its number belongs to a man who is on the memorial.
              rack: The lamp-man has chalked a query beside it, and rubbed it out, and chalked it again.
          - text: The wives kept a candle here for each man below, and the wax has run together into a white cliff as high
              as your head.
            kinds: {cliff: spoken_of}
            things:
              candle: There is a hairpin in it, to mark the end of the shift.
              wax, cliff: It has layers, like the rock.
      adit_mouth:
        name: Adit Mouth
        role: entrance
        looks:
          - text: Rusty rails run in from the daylight, under a beam that every miner slapped for luck until it was worn
              to a waist.
            things:
              rails: They slope inward, so that the empty tubs had the easy journey.
              beam: It is now the least safe timber in the mine.
          - text: A board at the pit mouth lists the men below, and fresh chalk has been added at the bottom.
            things:
              board: There is a stroke for each of you.
              chalk: It hangs on a string, and is swinging.
          - text: The mine breathes out through its mouth, warm and slow, and lifts the ribbons that are tied to the first
              prop.
            kinds: {lifts: spoken_of}
            things:
              ribbons: After a long time they are drawn the other way.
              prop: It is a whole oak, with the bark on.
          - text: Green gold shines in the moss inside the adit, and goes out when you bend to it, beside a dropped
              shovel.
            kinds: {shines: spoken_of}
            things:
              moss: It only gives back the daylight, but men have gone mad over it.
              shovel: The blade is worn to half its length.
      winding_house:
        name: Winding House
        size: large
        terrain: [mezzanine]
        fittings:
          - {text: a winding drum, kinds: {drum: wheel}, things: {drum: "There is more cable on it than the mine is deep."}}
          - {text: a brakesman's seat, things: {seat: "He has carved a notch for every man he let down, and a cross for every one that he brought up."}}
        looks:
          - text: A winding drum as tall as a cottage stands under the brakeman's platform, with its cable run out to the
              very last turn.
            things:
              drum: Depths are chalked round the rim, and the last is just a question mark.
              platform: His chair has a belt on it.
              cable: It is taut.
          - text: An overseer's gantry looks down on the horse-gin, round which a blind pony walked far enough to have reached
              the sea.
            things:
              gantry: There is a heap of pipe ash below it.
              horse-gin, gin: The harness has been padded with someone's own shirt.
          - text: The signal bell under the brakeman's platform rings three times, which means men waiting to come up.
            things:
              bell: Its wire goes down into solid fill.
              platform: He has tied the lever back, and left.
          - text: A water wheel rises past the gantry into the dark, sixty feet of black oak, so well hung that your
              breath could turn it.
            things:
              wheel: Every bucket has a fern in it.
              gantry: The wright has signed it, and added his mother's name.
      great_stope:
        name: Great Stope
        size: large
        terrain: [pillars]
        fittings:
          - {text: a stack of crushed pit props, things: {stack: "They were six feet long when they were put in."}}
          - {text: a pillar of good ore, things: {pillar: "Everybody has taken just a little."}}
        looks:
          - text: Pillars of ore were left to hold up the roof here, and greedy hands have since whittled each of them to
              an apple core.
            kinds: {ore: outcrop, apple: spoken_of}
            things:
              pillars, ore: Everyone took only a little.
              roof: It ticks, now and then.
          - text: Pit props stand as thick as a pine wood, and in the wet dark some have put out long white shoots.
            things:
              props: Miners liked pine because it screams before it breaks.
              shoots: They are growing downward.
          - text: The miners cut this hall from pure salt, pillars and chandeliers and all, and your light goes into the
              walls for yards.
            kinds: {salt: spoken_of}
            things:
              pillars: They are the pink of a held-up hand.
              chandeliers: Each drop was licked smooth.
          - text: All around you the pillars are ticking as they take the weight, and a wedge drops out of one and rolls
              to your feet.
            kinds: {weight: spoken_of}
            things:
              pillars: Miners say that the time to run is when they stop.
              wedge: It has been squeezed as thin as a slate.
      sump:
        name: Sump
        terrain: [pool]
        fittings:
          - {text: a seized pump, things: {pump: "Its handle is worn to the shape of four hands."}}
          - {text: a bailing barrel, things: {barrel: "It has been mended with a Sunday hat."}}
        looks:
          - text: A chain of leather buckets hangs into the flooded sump, where a ladder goes on down through green water,
              rung after visible rung.
            things:
              buckets, chain: The pump lost by about a bucket an hour.
              sump, water: Beautifully clear, since nothing can live in it.
              ladder: A cap is hung on it, some way under.
          - text: Ochre water has drowned the low end of this working, and an ore tub floats in it with a spade laid across
              for a paddle.
            things:
              water: It would dye you to the bone.
              tub, spade: Somebody got this far, at least.
          - text: Caps float on the flooded sump, and far below them a line of small lights is walking away.
            kinds: {lights: spoken_of}
            things:
              caps: Nine, with the candles still stuck on.
              sump: The water is too cold to keep a hand in.
          - text: Copper has turned this pool a kingfisher blue, and plated a drowned barrow until it shines like a
              king's.
            kinds: {copper: spoken_of}
            things:
              pool: It tastes of pennies.
              barrow: Even the rope on its handle has turned to metal.
      trestle:
        name: Trestle
        terrain: [bridge]
        fittings:
          - {text: a derailed ore cart, things: {cart: "Its brake is on, and worn right through."}}
          - {text: a stack of spare timbers, things: {stack: "Each is stamped CONDEMNED, and then PASSED."}}
        looks:
          - text: The tramway crosses a chasm on a trestle, and glow-worms hang so thick beneath it that you seem to be
              walking over the sky.
            things:
              trestle, tramway: It sways a little, like a boat.
              chasm: The lights go out in a ring wherever a pebble falls.
          - text: A bridge of chained planks spans the old shaft, and a fallen lamp is lodged far down, looking no bigger
              than a seed.
            things:
              bridge, planks: The middle one is newer.
              shaft: Spit, and you will have time to regret it.
              lamp: Its strap is still buckled.
          - text: The trestle crosses a gulf so deep that it has its own weather, and a small cloud is passing under the
              rails.
            kinds: {cloud: spoken_of}
            things:
              trestle: It is pegged together without one nail.
              rails: They are wet with the cloud.
          - text: A rope hangs from the middle of the bridge, and something a long way down is climbing it, steadily.
            things:
              rope: It creaks, rests, and creaks. There must be a mile of it.
              bridge: Someone began to saw at the knot, and was interrupted.
      roof_fall:
        name: Roof Fall
        terrain: [rubble]
        fittings:
          - {text: a boulder as big as a hayrick, things: {boulder: "A bootlace comes out from under it."}}
          - {text: a splintered prop, things: {prop: "It gave a good minute's warning, as larch does."}}
        looks:
          - text: Half the gallery has fallen in, and the rescuers' shovels stand in the rubble at the place where the knocking
              stopped.
            things:
              rubble, gallery: They had shifted about forty tons.
              shovels: The handles are dark where the blisters broke.
          - text: Boulders have flattened a line of ore tubs, and a hand-sized gap between two of them has been worn
              smooth.
            things:
              boulders: Somebody reached through there, for a long time.
              tubs: They are no thicker than trays.
          - text: A pipe has been driven through the rubble to the men behind it, and it is still whispering.
            things:
              pipe: It wants to know what day it is.
              rubble: Soup has been spilt all round the pipe, long ago.
          - text: The fall has laid open a stone forest, and every slab in the rubble is printed with ferns and
              dragonflies.
            kinds: {ferns: spoken_of}
            things:
              slab: One wing is as long as your arm.
              rubble: It smells, when it is chipped, of a warm swamp.
      crib_room:
        name: Crib Room
        size: small
        fittings:
          - {text: a bench black with sitting, things: {bench: "One place has been left clean, and nobody has taken it."}}
          - {text: an iron stove, things: {stove: "Nine pasties were put on it to warm, each with an initial."}}
        looks:
          - text: Miners ate on these plank seats, and a heap of crusts in one corner is what they left for the knockers
              in the rock.
            kinds: {rock: spoken_of}
            things:
              seats: Each man's place is printed on the wall behind him in black.
              crusts, heap: The bottom ones have been nibbled from underneath.
          - text: Wet clothes were hauled to the roof here on chains, and a whole shift's trousers still hang overhead,
              stiff with ore.
            kinds: {ore: stain}
            things:
              chains: Each has its own padlock.
              trousers, clothes: They keep the bend of the knees.
          - text: Twelve dinner tins stand open on a bench, with a thirteenth, made of stone, that has been copied from
              them.
            things:
              tins: The stone one has a stone crust in it, with a bite gone.
              bench: The men all sat at the other end.
          - text: Somebody spent his dinner times carving his village in coal, and it stands on a shelf with mica in every
              window.
            kinds: {village: toy, window: spoken_of, coal: spoken_of}
            things:
              village: One door is open, and there is a woman in it the size of a barley grain.
              shelf: It is at the height of a seated man's eye.
      pony_stables:
        name: Pony Stables
        fittings:
          - {text: a gnawed manger, things: {manger: "Somebody has painted a field on the back of it."}}
          - {text: a corn bin, things: {bin: "The latch has tooth marks, and has been changed twice."}}
        looks:
          - text: Stalls for pit ponies are cut in the rock, and some kind hand has painted a field on the end wall.
            kinds: {stalls: "niche, roomy", field: mural}
            things:
              stalls: Captain, Dot, Bishop and Other Dot.
              field: It has been licked.
          - text: Leather pony caps hang over a manger, each scuffed bald on top by a lifetime of low roofs.
            kinds: {pony: spoken_of}
            things:
              caps: There are no blinkers. There was nothing to shy at.
              manger: A miner's child has left a drawing of the sun in it.
          - text: Every halter in the stalls is pulled out to its full length, away from the deep workings.
            things:
              halter: It snapped at last.
              stalls: The boards on that side are kicked to splinters.
          - text: Spilt oats have sprouted around the manger, a knee-high field as white as milk.
            kinds: {oats: growth}
            things:
              oats: They bow as you pass, all together.
              manger: The name on it is Duchess.
      stamp_mill:
        name: Stamp Mill
        size: large
        fittings:
          - {text: an iron stamp as tall as a man, kinds: {stamp: machine}, things: {stamp: "You can still feel it in your fillings, or where they would be."}}
          - {text: a washing trough, things: {trough: "One bright speck winks in the corner, too small to pick up."}}
        looks:
          - text: A row of iron ore-stamps hangs in mid-blow above the crushing trough, and every notice in the room is
              about fingers.
            things:
              stamps, ore-stamps: Rust has seized them. The quiet feels temporary.
              trough: The grit in it is as fine as flour.
              notice, notices: The last one just shows a mitten.
          - text: Sorting tables slope beneath an ore chute, with benches so low that you look round for the dwarfs before
              you understand.
            things:
              tables, chute: Good ore went left and waste went right.
              benches: A rag doll has been left under one.
          - text: Silver dust has settled on the stamps for ninety years, and the whole machine glitters like a frosty
              morning.
            things:
              machine, stamps: A finger leaves a black line.
              dust: There is a pennyworth in all, and it would take a year to gather.
          - text: The last tub of ore has been tipped out under the hammers, and it has teeth in it.
            things:
              tub: It is chalked with the number of the lowest level.
              ore, teeth: They are part of the rock, and each is as long as a pick.
              hammers: Somebody stopped them very suddenly.
      powder_store:
        name: Powder Store
        guarded: true
        size: small
        fittings:
          - {text: a rack of empty kegs, things: {rack: "It is pegged with wood, and everything about it is very gentle."}}
        looks:
          - text: Felt overshoes wait under a red skull and the words NO IRON, NO FLAME, NO VISITORS, and the dust shows
              that all obeyed.
            things:
              overshoes: Never worn since the store was sealed.
              skull, words: Painted by someone with three fingers.
              dust: Grey, you are glad to see, and not black.
          - text: Kegs of powder have sweated and caked behind a chain, and a candle stands on the nearest, burnt down to
              a hair above the lid.
            kinds: {hair: spoken_of}
            things:
              kegs: They are harmless now. They were not then.
              chain: Its plate says KEEP OUT.
              candle: It was pinched out by someone who changed his mind.
          - text: Behind the danger board every keg has been emptied, and the fuse that was laid from them leads down,
              toward the deep levels.
            kinds: {fuse: string}
            things:
              board: Under DANGER someone has written GOD FORGIVE US.
              keg: They took it all, at one time.
              fuse: It was never lit.
          - text: Saltpetre has grown over this forbidden store in long white fur, and hangs from a copper scoop like a
              beard.
            kinds: {saltpetre: growth, fur: spoken_of}
            things:
              scoop: Copper makes no spark.
              saltpetre, fur: It stirs when you speak.
      abandoned_face:
        name: Abandoned Face
        guarded: true
        terrain: [ledge]
        fittings:
          - {text: a drilling platform, things: {platform: "The last hole was begun, and plugged in a hurry with a shirt."}}
        looks:
          - text: Crossed timbers close off a high rock shelf, where picks still stand in the face and no boot has been
              since they were let go.
            things:
              timbers: Daubed DANGER, and sealed by the manager himself.
              shelf, face: The rock there is smooth and slightly curved, like a shell.
              picks: All were dropped on the same stroke.
          - text: A glittering vein runs along a ledge, quite unworked, above a company notice that trespassers will be
              left where they are found.
            things:
              vein: Fool's gold, but the company was not sure of that.
              ledge: The dust on it is unmarked.
              notice: It refers you to the arrangements that have been made.
          - text: On a fenced-off ledge the picks have uncovered a curve of something smooth and dark, with lashes.
            kinds: {curve: spoken_of}
            things:
              picks: They were put down very gently.
              ledge: Sacking has been spread on it, to deaden footsteps.
          - text: Above a barred shelf of rock the last blast opened a stair, older than the mine, with steps too tall for
              men.
            kinds: {blast: spoken_of}
            things:
              shelf: The company's barrier is a single plank.
              stair: It has been packed with rubble, from the other side.
      assay_office:
        name: Assay Office
        guarded: true
        fittings:
          - {text: an assayer's furnace, things: {furnace: "It has two sets of weights, for buying and for selling."}}
        looks:
          - text: The assayer's balance stands under a dusty glass hood, behind a counter posted NO MINER TO PASS ON ANY
              PRETEXT.
            things:
              balance, hood: It could weigh an eyelash, and was set to find it light.
              counter: Worn on the outer side only. Nobody has been round it.
          - text: Beads of pure silver lie in their crucibles behind the company's seal, each no bigger than dew, one for
              every year of the mine.
            kinds: {beads: spoken_of}
            things:
              crucibles, beads: They get larger toward the end. The last is not silver.
              seal: It is unbroken.
          - text: A lump of ore sits on the scales behind the sealed counter, and its pan has risen.
            things:
              ore, lump: It is tied down with thread.
              scales: The assayer has tried three sets.
              counter: His report says only Please advise.
          - text: Samples from each level lie in a forbidden cabinet, going from grey stone through black to something red
              that has healed.
            kinds: {samples: rock, stone: spoken_of}
            things:
              cabinet: The lowest drawer is lined with lint.
              samples: The mark of the hammer has closed up.
      bullion_room:
        name: Bullion Room
        guarded: true
        role: goal
        fittings:
          - {text: an iron rack for ingots, things: {rack: "The shelves have kept their sag."}}
        looks:
          - text: Ingot moulds are stacked inside a cage of tram rails, where a sign tells thieves that the company has
              spared no expense, for once.
            things:
              moulds: Each casts the owner's profile, reversed.
              cage, rails: The dust inside it is smooth from wall to wall.
              sign: It is enamel. The safety notices were paper.
          - text: The pay table stands behind a painted deadline that no miner ever crossed, with the manager's blunt warning
              nailed to its front.
            things:
              table: Wages were pushed over with a rake.
              deadline, line: Unscuffed.
              warning: I AM NOT HERE BUT I HAVE THOUGHT OF YOU.
          - text: One rope of native silver was too fine to melt, and it coils from floor to roof of this sealed room like
              a frozen waterfall.
            kinds: {rope: outcrop, silver: spoken_of}
            things:
              rope, silver: It is still rooted in the rock, and no tool of yours would part it.
          - text: Pay packets for a whole shift wait behind the manager's bars, and each has been signed for in wet clay.
            things:
              packets: They are dated the week after the flood.
              bars: There is clay on these too, on the inside.
      crystal_grotto:
        name: Crystal Grotto
        guarded: true
        role: goal
        terrain: [pillars]
        fittings:
          - {text: a boulder split on violet crystal, things: {boulder: "It had been dark in there since the world was made."}}
        looks:
          - text: Gypsum columns as thick as oaks cross this cavern, which the owners walled off, sealed, and left out of
              every report.
            things:
              columns, gypsum: Soft enough to mark with a nail, and nobody has.
              cavern: The seal of the directors is on the rock, over the words NOT FOUND.
          - text: Among pillars of living crystal stands the miners' own shrine, ringed with stakes and skull signs to keep
              even themselves away.
            things:
              pillars, crystal: Your light goes into them and comes out somewhere else.
              shrine: A clay man with a candle in his hat.
              stakes, signs: No footprint passes them.
          - text: Beyond the owners' barrier, columns of clear crystal take up your one flame and hand it on until the
              cavern is as bright as noon.
            kinds: {flame: spoken_of, crystal: spoken_of}
            things:
              columns: There is water shut inside them that is older than the sea.
              barrier: It was built by men who kept stopping to look.
          - text: A miner stands inside one of the crystal pillars of this walled-off cave, with his lamp raised and his
              mouth open.
            kinds: {lamp: spoken_of}
            things:
              pillars: They take ten thousand years to grow. His boots are company issue.
    corridors:
      - text: Tram rails run past an empty tub, over sleepers worn hollow by ponies who all took the same steps.
        things:
          rails, sleepers: You find yourself shortening your stride to suit.
          tub: It has come off at the same bend as always, to judge by the dents.
      - text: The roof dips here, and a sheepskin has been nailed to the lowest beam, too late for somebody.
        things:
          sheepskin, beam: MIND YOUR, says the chalk, and then trails off.
      - text: Lumps of clay dot the tunnel wall, each with a thumbprint in it and the stub of a miner's candle.
        things:
          clay, thumbprint, candle: The candles were tallow, and have tooth marks from lean weeks.
      - text: A refuge is cut in the side of the haulage way, just big enough for one man and his opinion of runaway tubs.
        things:
          refuge: The opinion is written up inside.
      - text: A child's stool sits by the rags of an air curtain, which it was somebody's whole job to open in the dark.
        things:
          stool: Little horses have been drawn all round it, by touch.
          curtain, rags: Tarred canvas, worn through low down.
      - text: Knock on a prop here, and after a moment something deep in the rock knocks back.
        kinds: {rock: spoken_of}
        things:
          prop: It is worn smooth at knuckle height, on both sides.
      - text: Foxfire has taken the old timbers, and the tunnel glows green ahead of you like a ride in a wood.
        kinds: {foxfire: "fungus, glowing", wood: spoken_of}
        things:
          timbers: You could read by them.
      - text: A loaded tub stands on the rails, and the hand-holds in its dust are very small and very many.
        kinds: {hand-holds: spoken_of}
        things:
          tub: It would take a pony to shift it.
          rails: They are bright, as if in daily use.
      - text: The tunnel runs through the ribs of some stone beast, and the miners have hung a lantern from its heart.
        kinds: {beast: spoken_of}
        things:
          ribs: You count thirty pairs.
          lantern: They have kept it polished.
    guarded_corridors:
      - text: The rails have been torn up and crossed over a barrow, and beyond them the rock dust lies without a
          bootprint.
        things:
          rails: Bent by several men, in a hurry.
          dust: It squeaks like new snow.
          barrow: It was left facing the way out.
      - text: Company notices are nailed to every prop along here, going from PRIVATE through DANGER to a simple picture.
        things:
          notices, picture: It shows a hat, on its own.
      - text: No candle was ever stuck to these walls, and a sealed chain lies across the tunnel with DIRECTORS ONLY on
          its tag.
        things:
          chain, tag: The directors never came down, so it was a way of saying nobody.
      - text: A cage hangs at the start of this closed road, and the canary in it has been sewn to its perch.
        kinds: {canary: trophy, perch: spoken_of}
        things:
          cage: It was hung here so that the men would go on.
      - text: Past the crossed boards the pick marks change, and are those of someone digging toward you.
        kinds: {pick: spoken_of}
        things:
          boards: They are nailed on this side, with a great many nails.
          marks: They come in fours.
    doors:
      - tarred plank door
      - sagging air door
      - iron shaft gate
      - door made from a tub's bottom
      - pit-prop and canvas door
      - ochre-stained door
      - door of riveted boiler plate
      - wicker and clay door
    guarded_doors:
      - iron door under the company's seal
      - door daubed with a red skull
      - boarded-over, dust-banked door
      - door chained by order of the owners
      - door chalked with FOUL AIR
      - door barred with crossed rails
    chests:
      - iron-shod ore chest
      - foreman's tool chest
      - company pay chest
    small_chests:
      - assayer's sample box
      - tin candle box
      - small riveted wages box
    valuables:
      - pig of unrefined silver
      - presentation pick with a gilt head
      - geode as big as a head
      - surveyor's brass theodolite
      - branch of native copper
      - set of agate assay weights
