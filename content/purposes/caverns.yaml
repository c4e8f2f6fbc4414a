# A cave that water made, and that people came to pray in. mine.yaml explains the keys, and docs/new-content.md the fabric.
purposes:
  caverns:
    name: cave
    titles:
      - The Swallow of Saint Orrin
      - Mother Under-the-Fell
      - The Weeping Mile
      - Red Hand Hole
      - Where the Lenn Goes
      - The Slow Choir
      - Gaping Annis
      - The Nine Wet Rooms
    stories:
      - The river Lenn goes into the hill here and is not seen again. For ten thousand years people have followed it in with
        gifts.
      - Before there were fields, people crawled into this cave to paint the animals, and asked the water to let them be born
        again.
      - Whatever is left under the drip in this cave turns slowly to stone. The hill people brought their old, who had asked
        to last.
      - A shepherd went in after a lamb and came out at the coast, white-haired, speaking of a lady who was very tall and very
        wet.
    holders: [goblins, kobolds, orcs, bandits, cultists, lizardfolk, deep_miners, beasts]
    natives: [bat_swarm, giant_centipede, fire_beetle, fungus_folk, giant_toad, troglodyte, grey_ooze, cave_bear, basilisk]
    fabric:
      closers:
        floor: Rock, rippled like a beach and slick with clay. Only a search would tell more.
        wall: Limestone, scooped all over by running water. Only a search would tell more.
        ceiling: It bristles with stone needles, each with a drop on its point. Only a search would tell more.
        air: Wet and clean, and moving very slightly, always the same way.
        archway: The water made it, and rounded every edge.
        stairway: Lips of dripstone, one below another, with a notch chopped where the stride was too long.
      wording:
        flagstone: flat rock
        flagstones: flat rocks
        builders: old worshippers
        a mason and a week: a quarryman and a week
        The slabs on each side lie level. Floors do settle: The rock on each side lies level. Rock does split
        Two gangs of paviours started from opposite ends, and this is where they had the argument: Two beds of rock meet here
        A mason measured with it: Somebody sounded the pools with it
        Masons use such things: Shamans use such things
        Masons mark stones: People mark caves
        half buried in mortar, and upside down. It came from the quarry with the stone: half buried in dripstone, and very old
        on quarry blocks, meaning this side up: on the fell, meaning good water
        The other half was trimmed off to make the stone fit. It used to be somebody's gravestone: The drip has worn the rest away
        builder's sand: river sand
        in the cupboards: on the dead
        Since the doors failed: Since the worshippers stopped coming
      lacks: {clues: [tile, plaster, paving, mortar], playthings: [smiths_engine, speaking_tube]}
      shapes: {cave: 50, round: 10, oblong: 40}
      passage: Streamway
      bend: Meander
      junction: Fork
      epithets: [Dripping, Low, White, Windy, Muddy, Glittering, Echoing, Black, Far, Old, Rippled, Hushed]
      barred_door: narrow wattle gate
    goals:
      - name: the First Lamp
        text: Bring out the First Lamp, a hollowed stone by which the animals were painted. The deer have left the valley, and
          the old women say that they must be painted again.
        found: The First Lamp sits on a knob of rock, with a thumbprint in its soot that is smaller than yours.
        weight: 100
      - name: the stone bride
        nature: living
        text: Bring out the stone bride, a doll that was married to the river. The village wants a divorce before the spring floods.
        found: The stone bride stands under the drip, with her veil grown down to her feet.
        weight: 250
      - name: the Moon of the Lenn
        text: Bring out the Moon of the Lenn, a cave pearl that one drip has been turning since before the hill had a name.
        found: The Moon of the Lenn lies in a cup of its own making, still rocking from the last drop.
        weight: 140
      - name: the rain flute
        nature: instrument
        text: Bring out the rain flute, cut from a swan's wing. There has been no rain since April.
        found: The rain flute lies on a bed of ochre, and all its holes are beaded with wet.
        weight: 60
    rooms:
      swallow_hole:
        name: Swallow Hole
        role: entrance
        looks:
          - text: A stream slides in out of the daylight under a fringe of ferns, and the last flood has jammed a whole
              hurdle across the roof.
            kinds: {fringe: spoken_of}
            things:
              stream: It was chattering outside. In here it lowers its voice.
              ferns: They get smaller with every yard, and then give up.
              hurdle: There is wool on it. It is twice your height above the water.
          - text: The hill breathes out through this place, so steadily that the rags tied to a thorn at its lip all
              point at you.
            kinds: {hill: spoken_of}
            things:
              rags: Every colour has gone to grey. Each knot was a sick child.
              thorn: It has grown away from the dark, nearly flat.
          - text: Driftwood and sheep's bones are banked where the daylight ends, and a clay lamp has been left on top
              for the next comer.
            things:
              driftwood: Peeled white, and dry at the top of the bank.
              bones: Rolled as smooth as beads.
              lamp: It has been refilled so often that it is more fat than clay.
      hearth_mouth:
        name: Hearth Mouth
        role: entrance
        looks:
          - text: Under the overhang, ashes lie deeper than a man is tall, and flint blades work out of them wherever
              you tread.
            kinds: {blades: "blade, stone", overhang: outcrop}
            things:
              ashes: Black, grey, red, black. Each stripe is a people.
              blades, flint: They would still take the hair off your arm.
          - text: A row of antlers is wedged above the way in, and swallows have built a nest in the fork of every one.
            kinds: {swallows: spoken_of, fork: spoken_of}
            things:
              antlers: The oldest pair is wider than a cart. No such deer is left.
              nest: The birds go no farther in than this.
          - text: Somebody once sold candles here from a plank, under a sign promising THE WONDERS, AND BACK BY TEA.
            things:
              candles: Very short ones, for a short tour.
              plank: A tally of those who went in is cut along one edge, and of those who came out along the other.
              sign: BY TEA has been scraped off.
      stone_forest:
        name: Stone Forest
        size: large
        terrain: [pillars]
        fittings:
          - {text: a stalagmite like a hooded woman, things: {stalagmite: "A drop falls on her head about once in a breath."}}
          - {text: a fallen stone column, things: {column: "It has rings, like a tree, and more of them than there have been kings."}}
        looks:
          - text: White columns go up out of your light on every side, and when you knock a fallen stalactite with your
              foot they all hum.
            kinds: {stalactite: "stave, stone, fragile"}
            things:
              columns: Wet, and ringed like candles. You can feel the note in your teeth.
              stalactite: As long as a spear, with a hole down the middle.
          - text: Stalagmites crowd the floor like a congregation, and the tallest have been given necklaces of shells.
            kinds: {necklaces: "jewellery, bone"}
            things:
              stalagmites: They all lean a little toward the same dark corner.
              necklaces, shells: Sea shells, eighty miles from the sea.
          - text: Among the pillars, one spike from the roof and one from the floor have come within a finger of
              meeting, and a bench has been set for those who care to wait.
            kinds: {spike: outcrop}
            things:
              pillars, spike: A drop gathers, shivers and crosses over. Another four hundred years should do it.
              bench: It is well worn.
      rimstone_pools:
        name: Rimstone Pools
        terrain: [pool]
        fittings:
          - {text: a dry stone basin with a frilled lip, things: {basin: "It holds a clutch of pearls that no oyster made."}}
          - {text: a mound of flowstone, kinds: {mound: earth}, things: {mound: "A clay lamp is sealed inside, like a fly in amber."}}
        looks:
          - text: Pools step down one below another, each brimming over a lip as thin as china, and a wooden bowl turns
              round and round in the lowest.
            things:
              pools: So clear that you find the surface only by wetting your boot.
              bowl: It was set afloat with something in it, and the something was accepted.
          - text: Blind white fish hang in a shallow lake, and all swing round to face you as you speak.
            kinds: {fish: vermin}
            things:
              lake: Your ripples go out into the dark, and after a time some come back that are not yours.
              fish: You can see their hearts going. They have never had a reason to flee.
          - text: A hide coracle is drawn up beside black water, with its paddle laid ready and the roof coming down to
              within a foot of the surface.
            things:
              coracle: You would have to lie on your back, and walk it along with your hands.
              water: It is drawn very gently under the far wall.
              paddle: Scraped on the upper edge.
      painted_chamber:
        name: Painted Chamber
        fittings:
          - {text: a boulder with a bison on it, kinds: {bison: mural}, things: {boulder: "The hump is the rock's own. Somebody saw that, once."}}
          - {text: a slab red with ochre, things: {slab: "The hands that ground it were smaller than yours."}}
        looks:
          - text: Red horses pour along the wall, drawn over the bulges of the rock so that they breathe when your flame
              moves, and a lump of ochre lies below.
            kinds: {horses: mural, ochre: chalk, rock: spoken_of, flame: spoken_of, bulges: spoken_of}
            things:
              horses: The mare in front has eight legs. Move the light, and she runs.
              ochre: Worn to a slant by a left-handed painter.
          - text: Handprints cover the roof in hundreds, each in its halo of blown soot, above a ladder made from one
              notched trunk.
            kinds: {trunk: spoken_of}
            things:
              handprints: The highest is a baby's. Somebody held it up.
              ladder: Pine, and light as cork with age.
          - text: A charcoal drawing of hunters goes round the chamber, and only at the end do you see that they are
              running away.
            kinds: {charcoal: charcoal}
            things:
              drawing, hunters: What follows them was begun, and rubbed out with a forearm.
              charcoal: The stick lies where it was dropped.
      bat_roost:
        name: Bat Roost
        size: large
        fittings:
          - {text: a mound of droppings, kinds: {mound: earth}, things: {mound: "Its surface is moving, all the time, a very little."}}
          - {text: a boulder polished by wings, things: {boulder: "Each touched it once, turning."}}
        looks:
          - text: The roof is furred with sleeping bats, and a shovel stands in the hill of guano that they have raised
              beneath them.
            kinds: {bats: vermin, hill: spoken_of}
            things:
              bats: A shiver goes across them, like wind over barley.
              guano: Its surface is moving. Those are beetles.
              shovel: Farmers paid well for this, by the sack.
          - text: Warm, stinking air rolls down from a chimney full of small voices, and a net on two poles leans
              beneath it.
            things:
              chimney: Something up there is shoving to get comfortable, ten thousand times over.
              net, poles: Knotted from human hair, and very fine.
          - text: Bones as fine as pins lie ankle-deep under an empty roost, round a basket that somebody had half
              filled with them.
            kinds: {roost: spoken_of}
            things:
              bones: The whole colony fell on one night, with their wings spread.
              basket: Only the skulls were wanted.
      pothole:
        name: Pothole
        terrain: [bridge]
        fittings:
          - {text: a round boulder in its socket, things: {boulder: "It has been grinding its own grave since the ice."}}
          - {text: a jammed tree trunk, kinds: {trunk: tree}, things: {trunk: "The water put it here, and means to come back for it."}}
        looks:
          - text: A rib of rock crosses a gulf, where a waterfall goes by on its way from somewhere above you to
              somewhere below.
            kinds: {rib: bridge, rock: spoken_of}
            things:
              rib: A yard wide, and polished by people who went over on their stomachs.
              gulf: You never hear the water land.
              waterfall: It drags the air down with it, and your flame too.
          - text: One fir trunk has been laid over the chasm, and the drip has since sheathed it in stone, rope and all.
            kinds: {trunk: bridge, stone: spoken_of, wood: spoken_of}
            things:
              trunk, bridge: It rings when you step on it. The wood inside has probably gone.
              chasm: Fluted all the way down, like the inside of an organ.
              rope: The loose end is still only rope.
          - text: A boulder wedged in the rift is the only bridge, and those who crossed safely have each left a pebble
              on the far side.
            kinds: {rift: chasm}
            things:
              bridge, boulder: It is held at two points, and you can see both.
              rift: Green glimmers move about at the bottom.
              pebble: There is a fair heap. There is a larger one on this side, of pebbles brought ready.
      boulder_choke:
        name: Boulder Choke
        terrain: [rubble]
        fittings:
          - {text: a boulder balanced on a pebble, things: {boulder: "You find that you are whispering."}}
          - {text: a heap of fresh-broken rock, kinds: {rock: outcrop}, things: {heap: "It smells of struck flint."}}
        looks:
          - text: Slabs as big as barn doors have peeled from the roof, and a thread of red wool leads in among the
              rubble.
            kinds: {wool: spoken_of}
            things:
              slabs, rubble: The broken faces are clean and pale. This was not long ago.
              thread, wool: It goes under a slab, and is taut.
          - text: The floor is a scree of snapped stalactites, all thrown down by one shock, and tiny new ones have
              begun on the stumps.
            things:
              scree, stalactites: They clink like crockery underfoot.
              stumps: The new growth is as long as an eyelash.
          - text: A flood has packed this end with rubble and branches, and left a cartwheel on top, a very long way
              from any road.
            things:
              rubble: Water mutters somewhere underneath.
              branches: Some still have their leaves.
              cartwheel: Yellow, with red spokes. Somebody was proud of it.
      bear_wallow:
        name: Bear Wallow
        fittings:
          - {text: a rock rubbed smooth, kinds: {rock: outcrop}, things: {rock: "The top of the polish is higher than you can reach."}}
          - {text: a heap of old bedding, things: {heap: "It has been slept in for ten thousand winters."}}
        looks:
          - text: Round beds have been scooped in the clay by generations of bears, and a skull as long as your arm lies
              in one.
            kinds: {beds: earth}
            things:
              beds, clay: You could all lie down in the nearest.
              skull: It went to sleep one autumn.
          - text: Claw marks rake the wall far above your reach, and beside the highest someone has propped a spear and
              cut a notch to compare.
            things:
              marks: Four furrows, each as wide as a finger.
              spear: Fire-hardened yew. It comes about halfway.
              notch: It is a modest one.
          - text: A headless clay bear crouches here with a real pelt thrown over it, and its flanks are full of stab
              holes.
            kinds: {bear: "statue, clay"}
            things:
              bear: The heel prints round it go in a ring. They were dancing.
              pelt: Stiff and bald, but whole.
              holes: All are low down. This is where the children learned.
      dripping_well:
        name: Dripping Well
        size: small
        fittings:
          - {text: a basket turned to stone, things: {basket: "The eggs are still in it."}}
          - {text: a stalagmite with a cup in its top, things: {stalagmite: "It is always just full."}}
        looks:
          - text: "Things have been hung on a cord under the drip to turn to stone: a shoe, a rattle, a bird in a cage."
            kinds: {shoe: "footwear, stone", rattle: "toy, stone", cage: "basket, stone", stone: spoken_of}
            things:
              cord, drip: It sags with the weight. There is room at the end.
              shoe, rattle: Fat and blurred, like things remembered.
              cage, bird: You hope that it was dead first.
          - text: One drop falls from a great height into a stone cup, and you find that you have begun breathing in
              time with it.
            kinds: {drop: puddle, cup: "pot, stone, water"}
            things:
              cup: The drop made it. It holds exactly a mouthful.
              drop: You can see it coming for a long while.
          - text: Cave pearls lie in a nest of ripples, with a bone spoon beside them for turning each one so that it
              grows round.
            kinds: {nest: spoken_of, ripples: spoken_of, pearls: "bauble, stone"}
            things:
              pearls: Warm-looking, and as cold as hail.
              spoon: Worn to half a bowl. It was somebody's life's work.
      glow_worm_grotto:
        name: Glow-Worm Grotto
        terrain: [mezzanine]
        fittings:
          - {text: a rock hung with shining threads, kinds: {rock: outcrop}, things: {rock: "Each star has a mouth at the top of it."}}
          - {text: a pale stalagmite, things: {stalagmite: "It goes on glowing for a while after your light has passed."}}
        looks:
          - text: Above a high shelf the roof is thick with blue stars, and from each star hangs a sticky thread.
            kinds: {stars: vermin, shelf: gallery}
            things:
              stars, glow-worms: Grubs. The hungrier they are, the brighter they shine.
              shelf: Reed mats are rotting up there, where people lay on their backs to look.
              thread: Beaded with glue, and one has a moth.
          - text: A balcony of flowstone hangs over the chamber in folds so thin that your light comes through them
              pink, and a mallet lies on its edge.
            kinds: {mallet: club}
            things:
              balcony, flowstone, folds: Each fold has a bruised place, where it was struck for its note.
              mallet: The head is wrapped in hide.
          - text: The river once ran along the gallery overhead, and has left a canoe up there among the green sparks of
              the glow-worms.
            kinds: {river: spoken_of, sparks: vermin}
            things:
              gallery: Its floor is still rippled.
              canoe: Burnt out of one log, and quite sound.
              sparks, glow-worms: They go out when you cough, and come back one by one.
      petrified_elders:
        name: Petrified Elders
        guarded: true
        fittings:
          - {text: a seated figure glazed with stone, things: {figure: "There is room left beside it."}}
        looks:
          - text: Old people sit round the wall under a glaze of dripstone, behind a line of skulls that no footprint
              crosses.
            kinds: {people: statue, glaze: spoken_of}
            things:
              people, elders, dripstone: The oldest are only mounds. On the newest you can count the eyelashes.
              skulls: They face outward, toward you.
          - text: A stone seat waits empty under the drip, between two that are taken, and a barrier of crossed antlers
              keeps the living back.
            kinds: {barrier: "screen, bone"}
            things:
              seat: The two neighbours have each left a hand out, toward it.
              barrier, antlers: Lashed with gut and daubed red. Nobody has ever untied it.
          - text: Past a row of red stakes, a woman's shape stands inside a clear column, with one palm flat against the
              inner side.
            kinds: {stone: spoken_of}
            things:
              stakes: Each has a hand painted on it, held up to say stop.
              column, shape, woman: The stone is a foot thick. There is a little mist on it, in front of her mouth.
      forbidden_sump:
        name: Forbidden Sump
        guarded: true
        terrain: [pool]
        fittings:
          - {text: a cairn of black pebbles, things: {cairn: "There is one for each who dived, and a much smaller cairn for those who came up."}}
        looks:
          - text: A fence of thighbones shuts off a green pool, which rises a hand and sinks a hand, about as often as a
              sleeper breathes.
            kinds: {fence: "screen, bone"}
            things:
              fence, thighbones: The silt behind it has never been trodden.
              pool: It shelves, and then there is a round black hole.
          - text: Bronze swords lie bent double all over the bed of the water, and a warning in red daub shows what
              became of a man who took one.
            things:
              swords: Each was killed, so that it could go to her.
              water: The cold of it comes through your boots like a bite.
              warning: He is drawn lying down, with fish.
          - text: A plaited cord is strung across the edge of the spring, hung with little clay mouths, every one of
              them stopped with wax.
            kinds: {spring: pool, mouths: "trinket, clay"}
            things:
              cord: It is not strong. It never needed to be.
              spring: It comes up without a sound, in a smooth dome.
              mouths, wax: Here you were not to speak, or drink, or be.
      shamans_crawl:
        name: Shaman's Crawl
        guarded: true
        size: small
        fittings:
          - {text: a post crowned with antlers, things: {post: "They are from no deer, and have been shed since."}}
        looks:
          - text: An antlered mask hangs facing the wall, above a floor of soft clay that has taken one set of
              footprints in all its time.
            things:
              mask: It is warmer than the rock.
              footprints, clay: Bare feet, going in. Halfway across they become hooves.
          - text: Black dots cover every inch of this cell, and a drum sits in the middle inside a ring of thorns that
              nobody has broken.
            kinds: {dots: marks, thorns: straw}
            things:
              dots: Stare, and they begin to stream past you like snow.
              drum: The skin ticks by itself in the damp.
              thorns: Their points have been dipped in something.
          - text: Dried toadstools hang in strings behind a curtain of teeth, which was put up to keep out everybody
              with any sense.
            kinds: {curtain: "hanging, bone"}
            things:
              toadstools: Red, with white warts, and each has one bite gone.
              curtain, teeth: It would be impossible to pass in silence.
      womb_of_the_hill:
        name: Womb of the Hill
        guarded: true
        role: goal
        fittings:
          - {text: a round-bellied boulder, things: {boulder: "It is greasy with the touch of hands."}}
        looks:
          - text: The walls have been rubbed red from floor to roof, and a clay woman with no face fills the far end,
              behind spears planted point outward.
            kinds: {woman: "statue, clay"}
            things:
              woman: The hill made most of her. Hands only smoothed what was there.
              spears: Their bindings have never been cut.
          - text: Every painted beast in the cave has been walking toward this room, and here they stand still, round a
              slab ringed with unlit lamps.
            kinds: {beast: mural, lamps: "lamp, stone"}
            things:
              beast, beasts: Horse, bull and lion, shoulder to shoulder, with their heads down.
              slab: No soot, no footprint. Even the painters worked from the edge.
              lamps: Filled, trimmed and never once lit.
          - text: It is as warm as blood here, and a slow thud comes up through an altar that is heaped with ochre and
              fenced with tusks.
            kinds: {ochre: chalk, thud: spoken_of}
            things:
              altar: It is a waterfall, far below. It must be.
              ochre: Enough to bury a queen in.
              tusks: They curve toward you, and the dust between them is smooth.
      source_of_the_river:
        name: Source of the River
        guarded: true
        role: goal
        terrain: [pillars]
        fittings:
          - {text: a wet green rock, kinds: {rock: outcrop}, things: {rock: "The whole river comes from under it, no thicker than a bootlace."}}
        looks:
          - text: The river is born here, in one bright thread from between crystal pillars, and a hedge of bone
              harpoons has kept it from ever being drunk.
            kinds: {thread: puddle, hedge: spoken_of, pillars: "pillar, stone"}
            things:
              pillars: Each has a flaw in it like a standing figure.
              thread, river: You could stop it with a thumb, and dry up three parishes.
              harpoons: Barbed to let you in, and not out.
          - text: Columns as white as salt surround a throne that the drip has made, where a crown has been left on the
              seat and a curse on the step.
            kinds: {crown: "jewellery, plant", seat: spoken_of}
            things:
              columns: Nobody has ever touched them. One finger would leave a mark for good.
              throne: It is the right shape for somebody eleven feet tall.
              crown: Of reeds, and still green.
              curse: A row of little men, getting flatter.
          - text: Frail stone straws hang between the pillars in a curtain, from roof to floor, and in all the ages
              nobody has broken one to go through.
            kinds: {straws: "shards, stone, not portable, fragile"}
            things:
              straws, curtain: Your breath sets them ringing.
              pillars: Red hands are printed on this side of each, fingers spread.
    corridors:
      - text: The passage is a smooth tube, scalloped all over by a current that has gone elsewhere, and a log is wedged
          across it overhead.
        kinds: {tube: spoken_of, current: spoken_of}
        things:
          log: The bark is still wet.
          tube: The scallops are small, which means that the water was fast.
      - text: A child's bare footprints run along the clay beside a dog's, and both have been stone for a very long
          time.
        kinds: {stone: spoken_of}
        things:
          footprints, clay: Here she slipped, and here she put a hand on the dog.
      - text: Black smudges dot the wall at every twenty paces, where torches were knocked to brighten them, and a stub
          lies under the last.
        kinds: {torches: spoken_of, stub: charcoal}
        things:
          smudges: You have just done the same, in the same place.
          stub: Juniper. It smells as though it went out yesterday.
      - text: You go sideways here, with rock against your chest and your back, past a pack that somebody took off to
          get through.
        kinds: {rock: spoken_of, chest: spoken_of}
        things:
          pack: The straps have been tied in a bow, to be easy on the way back.
      - text: A thin stream runs ahead of you over white gravel, talking in what is very nearly a language.
        kinds: {language: spoken_of}
        things:
          stream: Twice now it has said the name of one of you.
          gravel: Every piece is as round as a pea.
      - text: Roots hang through the roof in a wet beard, the only news of the world above.
        kinds: {beard: spoken_of, news: spoken_of}
        things:
          roots: Beech. It must be raining up there.
      - text: Shells stand out of the walls in thousands, coiled like rams' horns, and one as big as a loaf has dropped
          on the path.
        kinds: {horns: spoken_of}
        things:
          shells: This was the floor of a sea, and then the inside of a hill.
      - text: Smoked arrows on the roof point both ways, and a slate propped under them says I HAVE TRIED THAT ONE.
        kinds: {arrows: marks}
        things:
          arrows: They are all in the same hand.
          slate: On the back it says AND THAT.
    guarded_corridors:
      - text: Red hands are printed down both walls, palms toward you, and beyond the first pair the clay has no mark on
          it.
        kinds: {hands: mural}
        things:
          hands: Each lacks the same finger.
          clay: As smooth as cream.
      - text: A bear's skull has been set on a boulder in the middle of the way, with a shinbone thrust through its eye.
        things:
          skull, shinbone: The shinbone is not a bear's.
          boulder: The path worn by bare feet goes up to it, and turns round.
      - text: A wall of stacked stalactites once closed this passage, and the drip had time to weld it before something
          pushed it over from within.
        things:
          stalactites: They lie fanned out toward you.
      - text: Bone whistles are wedged in the walls so that the draught keeps up a thin scream, and no soot has ever
          touched the roof.
        kinds: {whistles: "bell, bone"}
        things:
          whistles: Tuned, with care, to be unbearable.
      - text: Lamps by the dozen have been put down here in a row, by people who were allowed to go on only in the dark.
        kinds: {lamps: "lamp, stone"}
        things:
          lamps: Hollowed pebbles, each with a twist of moss. None was picked up again.
    doors:
      - wattle gate wedged in the rock
      - stiff hide door
      - driftwood door
      - door of lashed antlers
      - oak door crusted with dripstone
      - low door of bog oak
    guarded_doors:
      - door printed with red hands
      - door hung with bears' teeth
      - door sealed round with ochre clay
      - door under a horned skull
    chests:
      - hollowed log chest
      - chest half sunk in dripstone
      - hide-covered offering chest
    small_chests:
      - birch-bark box
      - box cut from a tusk
      - small ochre-stained box
    valuables:
      - ivory horse worn smooth by handling
      - string of cave pearls
      - gold collar as thin as a leaf
      - spear-thrower carved with a leaping ibex
      - cluster of clear crystal
      - polished jade axe that never cut anything
      - amber bear
