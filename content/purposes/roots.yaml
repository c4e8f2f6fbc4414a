# The hollows under and inside an immense tree. mine.yaml explains the keys, and docs/new-content.md the fabric.
purposes:
  roots:
    name: hollow tree
    titles:
      - The Underoak
      - Old Nine-Parishes
      - The Gallows Mother
      - Heartwood
      - The Ash That Holds the Hill
      - The Green King's Cellar
      - Long Acorn
      - The Tree of Second Thoughts
    stories:
      - The tree shades nine parishes, and each has always buried its dead among the roots. In autumn the leaves come down
        with faces on them.
      - A small, shy people lived in this tree for four thousand years. When the first axe was heard in the forest, they went
        farther in.
      - A hermit pushed his staff into the ground to mark something that must never be dug up. The staff has been tightening
        its grip ever since.
      - The king's foresters spent thirty years felling this tree, and it grew faster than they cut. Their camp is now well inside.
    holders: [goblins, kobolds, dogfolk, bandits, cultists, restless_dead, ratfolk, beasts]
    natives: [giant_centipede, fire_beetle, bat_swarm, fungus_folk, giant_spider, giant_toad, owlbear, harpy, troll]
    fabric:
      material: live_wood
      closers:
        floor: Roots, plaited as tight as a basket, with leaf mould trodden into the gaps. Only a search would tell more.
        wall: Living wood, too wet to burn. The grain flows round you like water round a post. Only a search would tell more.
        ceiling: It narrows into a crack, hung with pale hairs that drip. Only a search would tell more.
        air: It smells of mushrooms and rain. A long creak comes down from where the wind is.
        archway: Two roots part here, with lips of rolled bark.
        stairway: The steps were not cut. The wood was persuaded.
        shaft: A root rotted out here, and left its shape.
      wording:
        flagstone: root
        flagstones: dead leaves
        solid rock: solid root
        wet rock: wet roots
        wet stone: wet wood
        through the stone: through the wood
        through the rock: through the wood
        off the stones: off the roots
        on the stone: on a root
        on stone: on wood
        stone settles on stone: a great bough creaks
        a loose stone: a nutshell
        Cold stone, old dust: Sap, leaf mould
        builders: first tenants
        a mason and a week: a woodcutter and a week
        The slabs on each side lie level. Floors do settle: The wood on each side lies level. Trees do split
        Two gangs of paviours started from opposite ends, and this is where they had the argument: Two roots met here, and neither gave way
        A mason measured with it: A forester measured with it
        Masons use such things: Foresters use such things
        Masons mark stones: Foresters mark trees
        on one stone: on one root
        half buried in mortar, and upside down. It came from the quarry with the stone: half grown over, and stretched by the years
        on quarry blocks, meaning this side up: on timber, meaning sold
        on a floor stone: on a root
        The other half was trimmed off to make the stone fit. It used to be somebody's gravestone: The bark has closed over the other half
        It is good gritty stone: The bark is full of grit
        builder's sand: sand from some burrow
        Old roofs do that: Old trees do that
        Since the doors failed: Since the bark split
      lacks:
        clues: [tile, plaster, paving, mortar]
        playthings: [smiths_engine, mural]
        challenges: [tremors]
        puzzles: [descending_ceiling, griddle, cave_in, fire_curtain]
      shapes: {round: 30, cave: 25, oblong: 40, apse: 5}
      passage: Rootway
      bend: Twisted Rootway
      junction: Fork
      epithets: [Mossy, Knotted, Weeping, Wormy, Green, Creaking, Mouldy, Pale, Sappy, Crooked, Younger, Elder]
      barred_door: narrow wicker door
    goals:
      - name: the last acorn
        nature: living
        text: Bring out the last acorn. The tree bears one in a thousand years, and it will not see another thousand.
        found: The last acorn sits in its cup, as big as a baby and about as warm.
        weight: 180
      - name: the hermit's staff
        text: Bring out the hermit's staff, from which the whole tree grew. The abbey has promised to put it back afterwards.
        found: The hermit's staff stands upright in the middle of all the rings, with one green leaf on it.
        weight: 80
      - name: the amber wren
        nature: living
        text: Bring out the amber wren, who was caught in the sap with the first spring's song in her throat. Spring has been
          later every year.
        found: The amber wren hangs in her golden drop, with her beak open.
        weight: 100
      - name: the parish bounds
        nature: book
        text: Bring out the slab of bark on which the nine parishes swore their bounds. It has grown since, and each hopes that
          it has grown their way.
        found: The parish bounds curl from the wall, with the rivers standing out like veins.
        weight: 220
    rooms:
      root_porch:
        name: Root Porch
        role: entrance
        looks:
          - text: Two roots as high as barns come together overhead, and leaves have blown in between them, any one of
              which would make a cloak.
            kinds: {leaves: "bedding, plant, wearable", cloak: spoken_of, barns: spoken_of}
            things:
              roots: Sheep shelter here, and have polished them to the height of a sheep.
              leaves: Tough as parchment, with ribs like a boat's.
          - text: Coins have been hammered into the bark all round the way in, as thick as scales, and a mallet hangs
              ready on a string.
            kinds: {coins: "coin, not portable", bark: wall}
            things:
              coins, bark: One for each toothache. The tree has all of them now.
              mallet: The handle has sprouted.
          - text: Green light comes down through half a mile of summer, onto a swing whose ropes go up out of sight.
            kinds: {swing: "stool, not portable"}
            things:
              light: It moves like the bottom of a river.
              swing, ropes: One push would last all afternoon.
      woodcutters_notch:
        name: Woodcutters' Notch
        role: entrance
        looks:
          - text: Daylight fills a notch as big as a market hall, where a saw forty feet long has been gripped by the wood
              and will never be given back.
            kinds: {saw: "blade, not portable", wood: spoken_of}
            things:
              notch: From outside it hardly shows.
              saw: It twangs when the wind blows.
          - text: Axe heads stud the wall at every height, carried up by the years, above a grindstone and a hill of
              chips.
            kinds: {heads: blade, chips: straw, hill: spoken_of}
            things:
              heads, axes: The highest are bronze, and above those, flint.
              grindstone: Worn down to the size of a cheese.
              chips: Thirty years' work, and dry as toast.
          - text: The foresters' hut has been half swallowed by the bark, and only its stove and one end of a bench are
              still outside.
            kinds: {bark: wall, hut: "fixture, live_wood"}
            things:
              hut: Through the window you can see solid wood, and the corner of a coat.
              stove: The tree has gone round it, at a distance.
              bench: Room for one.
      root_hall:
        name: Root Hall
        size: large
        terrain: [pillars]
        fittings:
          - {text: a root as thick as a ship, kinds: {root: tree}, things: {root: "With your ear to it you can hear the weather."}}
          - {text: a boulder gripped in rootlets, things: {boulder: "It is being cracked like a nut, over about a century."}}
        looks:
          - text: Roots come down through the dark like the pipes of an organ, and with your ear near one you can hear
              it drinking.
            kinds: {roots: pillar, pipes: spoken_of, organ: spoken_of, knife: spoken_of}
            things:
              roots: Cold, and tight as a full wineskin. A knife would get you a cupful.
          - text: "Each of these pillars is a root, and each has something in its grip: a millstone, a plough, the top
              of a steeple."
            kinds: {steeple: "fixture, stone", plough: wheel}
            things:
              pillars, root: They found these things on the way down, and have not finished with them.
              millstone: Cracked across like a biscuit.
              plough: The roots have kept the share bright.
              steeple: The weathercock still tries to turn.
          - text: White rootlets hang between the columns as fine as hair, and lift toward your waterskins as you go by.
            kinds: {waterskins: spoken_of, lift: spoken_of}
            things:
              rootlets: They are very gentle. One is already in your sleeve.
              columns: Sweating, and slightly flattened by what they carry.
      sap_well:
        name: Sap Well
        terrain: [pool]
        fittings:
          - {text: a trough of slow sap, things: {trough: "A wasp has been landing in it since spring."}}
          - {text: a tapper's barrel, things: {barrel: "The bark has grown round it, and is taking it back."}}
        looks:
          - text: Sap wells up here in a clear, slow pool, where a birch ladle floats and moths lie drunk round the
              edge.
            kinds: {ladle: "trinket, wood", wells: spoken_of}
            things:
              pool, sap: Thin and sweet. Your nails feel as if they were growing.
              ladle: It has put out a root.
              moths: One waves a leg.
          - text: Rain that fell on the crown last spring is only now arriving, drop by drop, in a brown pond with a
              nutshell boat on it.
            kinds: {crown: spoken_of, drop: spoken_of}
            things:
              pond: It tastes of tea and thunder.
              boat: Half a walnut, with seats for two.
          - text: Wooden spouts have been driven in all round the wall, and the buckets under them overflowed so long
              ago that there are frogs in the flood.
            things:
              spouts: The tree has grown a lip round each.
              buckets: Furred with sugar.
              flood, frogs: They sing rather thickly.
      ring_gallery:
        name: Ring Gallery
        terrain: [mezzanine]
        fittings:
          - {text: a slab of bare grain, kinds: {slab: "block, wood"}, things: {slab: "A pin marks the year of the flood, and there is a yard of wood outside it."}}
          - {text: a bench cut from one bad summer, things: {bench: "It is very narrow."}}
        looks:
          - text: The years of the tree stand in stripes along a gallery, and somebody has stuck pins in them, with
              labels, as far as the ladder would reach.
            kinds: {stand: spoken_of}
            things:
              gallery, stripes: All the kings there have ever been take up about a yard.
              pins, labels: Flood. Comet. Good plums.
              ladder: It stops short of a black ring as thick as your arm.
          - text: Shelves of fungus climb the wall to make a balcony, and a rain of brown spores sifts from them through
              your light.
            kinds: {shelves: gallery}
            things:
              balcony, shelves: As hard as a saddle, and they take your weight.
              fungus: The young edges are white and good to eat.
              spores: Everything below is the colour of a fox.
          - text: A loft has been grown here out of living withies, with a cradle on it that the tree still rocks.
            kinds: {cradle: basket, rocks: spoken_of, tree: spoken_of}
            things:
              loft, withies: Not a nail or a cut anywhere. It must have taken ninety years.
              cradle: Lined with thistledown, and no longer than your shoe.
      beetle_galleries:
        name: Beetle Galleries
        fittings:
          - {text: a heap of wood dust, things: {heap: "It is still warm from the chewing."}}
          - {text: a shed wing case like a shield, kinds: {case: shield}, things: {case: "You can see your face in it, green."}}
        looks:
          - text: Grubs have carved the whole wall into branching script, and a scholar's notebook lies below it, with
              the first line translated.
            kinds: {grubs: spoken_of}
            things:
              script: It fans out from one point, each line growing fatter as it goes.
              notebook: It says, HUNGRY. So does the second.
          - text: A grub as big as a bolster lies asleep in a bed of sawdust, with the legs of what it will be showing
              through its skin.
            kinds: {skin: spoken_of}
            things:
              grub: It has eleven years to go. The jaws are ready now.
              sawdust: Warm, and dry as snuff.
          - text: The shell of a stag beetle stands here, split down the back and large enough to wear, and its wing
              cases have been stacked like shields.
            kinds: {shell: "old_armour, bone", cases: shield}
            things:
              shell: Black and brilliant. The owner left because it had grown.
              cases: Lighter than wood, and they would turn an arrow.
      squirrels_hoard:
        name: Squirrel's Hoard
        terrain: [rubble]
        fittings:
          - {text: a stack of acorns as big as kegs, things: {stack: "Each has been bitten once, for a signature."}}
          - {text: a heap of forgotten nuts, things: {heap: "A small white forest has come up from it, and died."}}
        looks:
          - text: Nuts the size of barrels have been rammed in here up to the roof, and have slid down in a scree of
              shells.
            kinds: {nuts: barrel}
            things:
              nuts: Each has been tested with a tooth as wide as a spade.
              scree, shells: They rock underfoot like bowls.
          - text: The roots have broken into somebody's cellar, and hold its bricks apart in the air, above a heap of
              rubble and jam jars.
            things:
              roots, bricks: Every brick is still in its right order.
              rubble: A doorstep is in it, freshly whitened.
              jars: Damson.
          - text: Red rot has turned this hollow to rubble, in blocks as square as masonry that weigh no more than
              bread.
            kinds: {blocks: "firewood, fragile", hollow: spoken_of}
            things:
              rubble, rot: It crumbles to the colour of snuff.
              blocks: One spark would smoulder in them for a month.
      owls_loft:
        name: Owl's Loft
        fittings:
          - {text: a pellet as big as a sack, kinds: {pellet: rubbish}, things: {pellet: "There is a buckle in it."}}
          - {text: a perch scored by talons, things: {perch: "You can lay your arm in the marks."}}
        looks:
          - text: Pellets as long as a man lie about the floor, and one feather has drifted down among them, which you
              could row with.
            kinds: {pellets: rubbish, feather: "pole, plant, not hard"}
            things:
              pellets: Grey felt, with a horseshoe in one and a spur in the next.
              feather: It makes no sound at all when you wave it.
          - text: A nest of fence rails and thatch fills the hollow, with half an eggshell in it that would do for a
              bath.
            kinds: {eggshell: "barrel, bone", rails: stave}
            things:
              nest, rails, thatch: There is a garden gate woven in, still latched.
              eggshell: Wet inside.
          - text: Far overhead is a round hole with the moon in it, whatever the hour outside, and mouse skulls crunch
              under you like gravel.
            things:
              hole, moon: It goes out, slowly, from the top down, and comes back. It has blinked.
              skulls: Some are not from mice.
      honey_hollow:
        name: Honey Hollow
        size: small
        fittings:
          - {text: a slab of black honeycomb, kinds: {slab: "block, wood"}, things: {slab: "It is from flowers that have since died out."}}
          - {text: a mound of dead bees, kinds: {mound: earth}, things: {mound: "They have been laid in rows, by rank."}}
        looks:
          - text: Combs hang from the roof in golden curtains, and the whole chamber hums on one note, like a wet finger
              on a glass.
            kinds: {combs: "food, wax", curtains: spoken_of, glass: spoken_of, note: spoken_of}
            things:
              combs, honey: The oldest is black, and tastes of flowers that have died out.
          - text: A honey thief has been sealed to the wall in wax, very neatly, with his veil on and his smoke pot in
              his hand.
            kinds: {thief: corpse}
            things:
              thief, wax: It is what bees do with anything too big to carry out.
              veil: It had one small hole.
              pot: Still charged with dry puffball.
          - text: Somebody comes here to tell the bees the news, and has left a stool, and a black ribbon tied to the
              comb.
            kinds: {comb: "food, wax", news: spoken_of}
            things:
              stool: It is drawn up close.
              ribbon: There are older ones under it, and one white.
              comb, bees: They go quiet when you speak, and wait.
      lightning_scar:
        name: Lightning Scar
        terrain: [bridge]
        fittings:
          - {text: a pillar of charcoal, kinds: {pillar: "pillar, wood"}, things: {pillar: "It rings, and your hair stands up."}}
          - {text: a lump of sap turned to glass, kinds: {lump: amber}, things: {lump: "A little of the flash is still inside."}}
        looks:
          - text: Lightning has split the trunk from crown to root, and one long splinter crosses the chasm, glazed with
              charcoal.
            kinds: {splinter: bridge, trunk: spoken_of, crown: spoken_of, root: spoken_of}
            things:
              splinter: It springs under you.
              chasm: Far down, after sixty years, there is still a red spark.
              charcoal: It comes away in lumps.
          - text: A single root has gone out across the gulf and found the other side, and ivy has been plaited along it
              for a handrail.
            kinds: {root: bridge, ivy: vine, handrail: vine}
            things:
              root: It set out before there was anybody to see.
              gulf: Other roots hang in it, which guessed wrong.
              ivy, handrail: At the height of your knee.
          - text: The heart has rotted out of the tree, leaving a pit, and the bridge over it opens and closes by a
              finger's width as the wind blows outside.
            kinds: {tree: spoken_of}
            things:
              pit: Leaves are falling down it, from nowhere that you can see.
              bridge: Two boughs, not quite grown together. A rope has been wound round the join.
      little_peoples_street:
        name: Little People's Street
        fittings:
          - {text: a knee-high town hall, kinds: {hall: built_place}, things: {hall: "The clock is right."}}
          - {text: a cart made from a walnut, things: {cart: "It has been left across the street, as a barricade against you."}}
        looks:
          - text: Doors no higher than your knee go up the wall in rows, and outside one a broom has been left leaning.
            kinds: {doors: hole, broom: toy}
            things:
              doors: Each is shut. You have the feeling that each has just been shut.
              broom: A teasel on a twig. The step is half swept.
          - text: A feast is laid on a toadstool, in acorn cups, and the fiddle on the nearest seat is still sounding a
              little.
            kinds: {seat: spoken_of}
            things:
              feast, cups: One blackberry, carved like a ham. You know the stories about eating it.
              toadstool: Spread with a cobweb.
              fiddle: Strung with somebody's grey hair.
          - text: Foxfire lights a tiny market, where the stalls are stocked with thimbles, milk teeth and the keys that
              people lose.
            kinds: {stalls: toy, milk: spoken_of, foxfire: "growth, glowing"}
            things:
              foxfire: Green, cold and steady. It comes off on your fingers.
              stalls: The prices are in years.
              keys, thimbles, teeth: One of the keys is yours, from a house that you lived in as a child.
      burial_roots:
        name: Burial Roots
        size: large
        fittings:
          - {text: a coffin wrapped in roots, things: {coffin: "They have gone in at the mouth, and it is said that the leaves talk."}}
          - {text: a root in the shape of a man, kinds: {root: tree}, things: {root: "It has filled him exactly, like a jelly mould."}}
        looks:
          - text: Coffins have come down through the roof in the grip of the roots, and hang at all angles with their
              lids ajar.
            things:
              coffins, lids: Empty, and very clean.
              roots: "Where one has been inside a coffin, it has kept the shape: ribs, a hip, five fingers."
          - text: Faces bulge from the wood on every side, smooth and sleeping, and a wreath has been hung under one
              that is quite new.
            kinds: {faces: mural, wood: spoken_of}
            things:
              faces: They rise about an inch a year. They will be leaves in the end.
              wreath: To Gran, until the spring.
          - text: A skeleton sits against the wall with a sapling growing up through it, and has been lifted a little,
              as if helped to its feet.
            things:
              skeleton: There is an apple core in its lap.
              sapling: White as a candle, and in blossom.
      amber_vault:
        name: Amber Vault
        guarded: true
        fittings:
          - {text: a block of amber, kinds: {block: amber}, things: {block: "The hand in it is holding a smaller piece of amber."}}
        looks:
          - text: Amber has flowed down the walls in sheets, and deep inside it stands a man with a chisel, just beyond
              a sign that says TAKE NOTHING.
            kinds: {man: spoken_of, chisel: spoken_of, sheets: spoken_of}
            things:
              amber: The surface is still tacky.
              man, chisel: There is a bubble at his mouth.
              sign: He has moved it aside, to get by.
          - text: Drops of resin hang from the roof on long threads, each with a wasp in it, over a floor where no
              footprint has ever stuck.
            kinds: {drops: spoken_of}
            things:
              resin, drops, threads: They are hung as evenly as a portcullis.
              wasp: It turns its head.
          - text: Behind a hedge of thorns the tree keeps its dead summers, in golden lumps, each with a scrap of blue
              sky inside.
            kinds: {lumps: amber, tree: spoken_of, summers: spoken_of}
            things:
              hedge, thorns: Trained across on purpose, and never parted.
              lumps: Warm. Held to the ear, one has a cuckoo in it.
      mistletoe_shrine:
        name: Mistletoe Shrine
        guarded: true
        size: small
        fittings:
          - {text: an altar of living wood, things: {altar: "It has healed over a great many cuts."}}
        looks:
          - text: A golden sickle hangs in a ball of mistletoe, above a white cloth that no one but a priest might tread
              on.
            kinds: {sickle: blade, ball: spoken_of}
            things:
              sickle: It is only gilt, but it is very sharp.
              mistletoe: Its roots go into the wall like fingers into a wound.
              cloth: Spotless. Nothing that falls may touch the ground.
          - text: Nooses of ivy hang in a row, nine of them, behind a stone that warns you that the tree is owed one
              more.
            kinds: {stone: gravestone, tree: spoken_of, ivy: vine}
            things:
              nooses, ivy: Eight have been drawn up into the roof.
              stone: The moss on it has been kept out of the letters.
          - text: A face of leaves fills the wall, with shoots pouring from its mouth, and a ring of red toadstools
              marks how near you may come.
            kinds: {face: growth, leaves: spoken_of}
            things:
              face, shoots: It is hard to say whether it is speaking or choking.
              toadstools: Not one has been broken.
      canker:
        name: Canker
        guarded: true
        terrain: [ledge]
        fittings:
          - {text: a weeping black gall, kinds: {gall: "growth, not portable"}, things: {gall: "It has very nearly got a face."}}
        looks:
          - text: A black swelling overhangs the ledge, bound with iron bands by foresters who then nailed up their axes
              in a cross and left.
            kinds: {swelling: growth, cross: spoken_of, overhangs: spoken_of}
            things:
              swelling, canker: It is hot, and about the shape of somebody crouching.
              ledge: Nothing grows on it, and no one has stood there.
              bands: Two have burst.
              axes: The edges have gone soft, like lead.
          - text: The tree has walled off this hollow with bark a yard thick, and tar has been daubed over a shelf where
              white threads are getting through.
            kinds: {tree: spoken_of, shelf: ledge, threads: growth, bark: wall}
            things:
              bark: It has been doing so for centuries, and losing an inch a year.
              tar: KEEP OFF is written in it, with a finger.
              shelf: It is soft at the edge.
              threads: They lie toward you, like combed hair.
          - text: Something has been gnawing the great root from below, and a fence of stakes closes off the ledge from
              which you might see what.
            things:
              root: Half through. The marks are wider than a door.
              stakes, fence: They point downward.
              ledge: Warm air comes over it, in puffs.
      heartwood:
        name: Heartwood
        guarded: true
        role: goal
        fittings:
          - {text: a pillar of red heartwood, kinds: {pillar: "pillar, wood"}, things: {pillar: "It is the sapling, still in here, with a deer's bite on it."}}
        looks:
          - text: The rings close in from every side, smaller and smaller, round a red chamber where a fence of antlers
              guards the first year of all.
            kinds: {rings: marks}
            things:
              rings: The innermost would go on your finger.
              antlers, fence: Shed here on purpose, by stag after stag. No one has climbed over.
          - text: A throne has grown out of the floor, with a king's shape worn into it, and briars have been set round
              it to keep his place.
            things:
              throne: It has buds on it. He is expected.
              briars: Each thorn is as long as a bodkin, and unbroken.
          - text: Here the wood is as dark and close as iron, and a bronze axe lies in two pieces beneath the words IT
              HAS BEEN TRIED.
            kinds: {wood: spoken_of, iron: spoken_of}
            things:
              axe: The edge is turned over like a lip.
              words: They were not cut. They are in the grain.
      taproot:
        name: Taproot
        guarded: true
        role: goal
        terrain: [pillars]
        fittings:
          - {text: a white root going straight down, kinds: {root: tree}, things: {root: "Something at the other end gives it a tug."}}
        looks:
          - text: The taproot goes down through the middle of the floor, among lesser pillars, wound with chains that
              are meant to help it hold on.
            kinds: {taproot: pillar, wound: spoken_of}
            things:
              taproot: It is pulling, hard, and something is pulling back.
              pillars: They have all been dragged a little toward the centre.
              chains: Each has a seal on it, and a prayer that nobody will meddle.
          - text: Pale columns stand round a spring that the tree has kept for itself, and three spindles lie on the
              brink, inside a line of salt.
            kinds: {spring: puddle, tree: spoken_of, brink: spoken_of}
            things:
              columns: They dip into the water like the necks of swans.
              spring: It shows the branches overhead, and stars in them.
              spindles: One thread is being drawn off, slowly, into the dark.
              salt: Unbroken.
          - text: Roots have closed like the bars of a cage round a hermit's cell, where his bowl and his bell are as he
              left them, and his KEEP AWAY.
            kinds: {roots: pillar, bars: spoken_of, cage: spoken_of}
            things:
              roots: They have left one gap, and it looks like an invitation.
              bowl: There is a nut in it. Something still brings one every day.
              bell: He rang it to warn people that he was holy.
    corridors:
      - text: You walk inside a root that has rotted hollow, with its bark peeling from the walls in long dry scrolls.
        kinds: {root: spoken_of, scrolls: bark}
        things:
          bark, scrolls: It would light from a spark.
      - text: An earthworm as thick as a barrel is crossing the passage, out of one wall and into the other, and someone
          has put a plank over it.
        things:
          earthworm: It has been crossing since market day.
          plank: It needs moving back now and then.
      - text: Ants go by along the wall in single file, each carrying a scrap of green leaf, except one, which has a
          pearl button.
        kinds: {file: spoken_of, leaf: spoken_of}
        things:
          ants: They step round your shadow.
          button: There is thread in it still.
      - text: The passage creaks, narrows by a hand's breadth, and lets go again, and a prop that was put in to stop it
          lies snapped in two.
        kinds: {prop: stave, breadth: spoken_of}
        things:
          prop: There is a gale blowing, half a mile up.
      - text: Two names in a heart were cut here when this was the outside of the tree, and the knife was left in, and
          has been grown round to the hilt.
        kinds: {tree: spoken_of, hilt: spoken_of}
        things:
          names, heart: They have stretched until each letter is as wide as a door.
          knife: It would come out with a pull.
      - text: Luminous toadstools run along both sides of the way, and go dim one by one a little ahead of you.
        things:
          toadstools: They are passing it on.
      - text: A mole's spoil half fills the tunnel, and a claw has broken off in it, the size and shape of a shovel.
        kinds: {claw: "iron_tool, bone", shovel: spoken_of, spoil: earth}
        things:
          spoil: Fine, black and lately turned.
          claw: It would dig as well as it ever did.
      - text: Winged seeds have spun down some crack and lie along the passage like dropped oars, and one is turning
          over by itself.
        kinds: {seeds: "pole, plant, not hard", crack: spoken_of}
        things:
          seeds: It is feeling for the ground, with one white toe.
    guarded_corridors:
      - text: Thorns have been trained across this passage, all pointing your way, and a shrike has hung its larder on
          them.
        kinds: {larder: spoken_of, shrike: spoken_of}
        things:
          thorns, larder: Beetles, a mouse, and a finger of a glove.
      - text: Rowan twigs tied with red thread hang at every pace, and the moss beneath them is as deep as a mattress
          and has never been trodden.
        things:
          twigs, thread: They are to keep something in, or you out. The knot is the same.
          moss: It would hide anything.
      - text: The foresters have blazed a cross on each side of the way, and left their lunch basket at the place where
          they decided to.
        things:
          cross: It means dangerous, do not fell, do not lean on.
          basket: The cloth is still tucked in.
      - text: Tiny arrows stick in the floor in a straight line from wall to wall, and past them not a leaf has been
          disturbed.
        kinds: {leaf: spoken_of}
        things:
          arrows: Tipped with flint, and no longer than a finger. It was a warning volley.
      - text: Knots in the wood have been painted to look like eyes, all down this passage, and a pot of paint stands
          where the painter met one that needed none.
        kinds: {knots: mural, wood: spoken_of}
        things:
          knots, eyes: That one is wet.
          pot, paint: The brush is some way off.
    doors:
      - round door of bark
      - door of living wicker
      - door cut from one great fungus
      - mossy wooden door
      - door made of half a nutshell
      - little green door
    guarded_doors:
      - door grown over with thorns
      - door sealed with amber
      - door tied with rowan and red thread
      - door with a face of leaves
    chests:
      - hollow burl chest
      - forester's iron-bound chest
      - chest gripped by roots
    small_chests:
      - walnut-shell box
      - small box of beetle wing
      - birch-bark honey box
    valuables:
      - lump of amber with a bee in it
      - gilt mistletoe crown
      - bowl turned from a bird's-eye burl
      - black truffle as big as a fist
      - tiny suit of silver mail
      - cloak of moth wings
      - flute that has come into leaf
