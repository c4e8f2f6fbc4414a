# Ice that has swallowed a village and an army. mine.yaml explains the keys, and docs/new-content.md the fabric.
purposes:
  glacier:
    name: glacier
    titles:
      - The White Sow
      - Upper Ansey, As Was
      - The Long Halt
      - The Winter Campaign
      - The Blue Parish
      - Old Creeping Tom
      - The Marshal's Last Camp
      - A Yard a Year
    stories:
      - An army came over the pass to burn the village of Ansey, and the village prayed for anything at all to stop it. The ice
        came down in one night, on both.
      - The marshal was told that the pass could not be crossed in winter, and hanged the man who said so. Nine thousand men
        and the village that fed them are now coming down it at a yard a year.
      - Every autumn the village gave the glacier a loaf and a lamb. The year that the soldiers ate both, it came to ask.
      - The ice took a village and an army three hundred years ago, and has begun to give them back. So far it has returned
        a boot, a weathercock and a drummer, who asked the way.
    holders: [goblins, kobolds, orcs, dogfolk, bandits, cultists, restless_dead, beasts]
    natives: [giant_rat, skeleton, zombie, wolf, animated_armour, cave_bear, wight, shadow, troll]
    fabric:
      material: blue_ice
      closers:
        floor: Ice, gritted with old gravel. There are shapes a long way down in it. Only a search would tell more.
        wall: Blue ice, rippled by meltwater. Your light goes in for yards. Only a search would tell more.
        ceiling: It glows a faint, deep blue, and drips where your smoke touches it. Only a search would tell more.
        air: So cold that your nostrils stick. Your breath falls with a tiny rustle.
        archway: Meltwater bored it, and left it as smooth as a throat.
        stairway: Steps chopped in the ice, and strewn with ash.
        shaft: A blue pipe, polished by falling water.
      wording:
        a flagstone: the ice
        one flagstone: one patch of ice
        a warm flagstone: a sunken boulder
        flagstones: lumps of ice
        solid rock: solid ice
        wet rock: blue ice
        wet stone: wet ice
        through the stone: through the ice
        through the rock: through the ice
        off the stones: off the gravel
        on the stone: on the ice
        on stone: on ice
        stone settles on stone: the ice cracks like a whip
        a loose stone: a lump of ice
        Cold stone, old dust: Snow, wet wool
        builders: army's sappers
        a mason and a week: a pick and a week
        The slabs on each side lie level. Floors do settle: The ice on each side lies level. Ice does split
        Two gangs of paviours started from opposite ends, and this is where they had the argument: Two streams of ice meet here
        A mason measured with it: A sapper measured with it
        Masons use such things: Sappers use such things
        Masons mark stones: Sappers mark their tunnels
        on one stone: in the ice
        half buried in mortar, and upside down. It came from the quarry with the stone: a bird's track, frozen in and turned on end
        on quarry blocks: on army stores
        on a floor stone: on a stone in the floor
        The other half was trimmed off to make the stone fit: The ice has ground off the other half
        It is good gritty stone: The ice is full of grit
        builder's sand: grey sand
        Old roofs do that: Old ice does that
        Since the doors failed: Since the ice opened
      lacks:
        clues: [tile, plaster, paving, mortar]
        playthings: [fountain, mushrooms, mural]
        challenges: [tremors]
        puzzles: [griddle, puffballs, fire_curtain, ice_wall, web]
      shapes: {cave: 35, round: 10, oblong: 50, ell: 5}
      passage: Ice Tunnel
      bend: Winding Tunnel
      junction: Fork
      epithets: [Blue, Glassy, Dripping, Groaning, Tilted, Rimed, Dark, Bitter, Crushed, Clear, Sunken, Farther]
      barred_door: narrow door of sledge boards
    goals:
      - name: the regiment's colours
        nature: regalia
        text: Bring out the regiment's colours. Until they are laid up in a church, the war is not over, and the pensions can't
          be stopped.
        found: The regiment's colours stand out stiff from their pole, in a wind that dropped three hundred years ago.
        weight: 140
      - name: the hearth of Ansey
        text: Bring out the fire pot of Ansey, from which every hearth in the village was lit. Those who were away at market that
          day have never since been properly warm.
        found: The hearth of Ansey is a small clay pot in a ring of wet floor. There is one red coal in it.
        weight: 100
      - name: the order to retreat
        nature: book
        text: Bring out the order to retreat, in its silver case. It was signed and never delivered, and on still nights the army
          can be heard waiting for it.
        found: The order to retreat lies in its silver case, a few inches from an outstretched glove.
        weight: 60
      - name: the first snowflake
        text: Bring out the first snowflake, round which all the rest gathered. Without it the ice may stop, short of the town.
        found: The first snowflake stands on its edge, as wide as a shield, and no two of its arms are alike.
        weight: 220
    rooms:
      snout:
        name: Snout
        role: entrance
        looks:
          - text: "A river as white as milk runs out of a blue arch, and the ice has laid its latest findings on the
              gravel: a boot, a ladle, a drum."
            kinds: {ice: spoken_of, findings: spoken_of}
            things:
              river: It is ground mountain. It numbs to the knee.
              arch: It drops a piece about once an hour.
              boot, ladle, drum: Each is as good as new, and slightly longer than it was made.
          - text: Wooden crosses have been planted before the ice, one behind another, by priests who came to forbid it,
              and it has pushed them into a heap.
            kinds: {crosses: firewood, ice: wall}
            things:
              crosses, heap: Each says THUS FAR, with a date.
          - text: A loaf and a lamb's fleece have been left on a flat stone at the mouth of the ice, and the cold comes
              out over them like breath.
            kinds: {stone: altar, ice: wall}
            things:
              loaf: This year's. They have not missed one since.
              fleece: Tied with a ribbon.
              stone: It has to be moved back every spring.
      belfry:
        name: Belfry
        role: entrance
        terrain: [stairway]
        looks:
          - text: The top of a steeple stands out of the snow, and the way leads through its louvres, past the bell, to a stair that winds down into blue.
            kinds: {steeple: spoken_of, snow: spoken_of, louvres: plank}
            things:
              bell: Frozen at the top of its swing. It has still to finish the stroke.
              stair: Each step has a lip of ice.
              louvres: Jackdaws nest here in summer.
          - text: Steps have been chopped down the side of a crevasse, past a bell that the ice has carried off, and a rope is
              pegged beside them, as stiff as a rod.
            kinds: {crevasse: spoken_of}
            things:
              steps: White at the top, then green, then a blue that you have no name for.
              rope: Somebody's mitten is frozen to it.
          - text: Daylight comes down a chimney, where a bell has stuck, onto a stair of stacked furniture that someone built to get out.
            things:
              chimney: There is soot on your hands from a fire of three centuries ago.
              stair, furniture: A table, a chest, a chair, a stool, and the family psalter. It was nearly enough.
      marching_column:
        name: Marching Column
        size: large
        terrain: [pillars]
        fittings:
          - {text: a block of ice with a drummer in it, kinds: {block: ice, drummer: spoken_of}, things: {block: "Both of his feet are off the ground."}}
          - {text: a frozen cart, things: {cart: "The driver has turned round to say something."}}
        looks:
          - text: Soldiers stand in pillars of clear ice, four abreast and in step, and the points of their pikes come
              out into the air.
            kinds: {step: spoken_of, ice: wall}
            things:
              pillars, soldiers: One has turned his head to say something to the man behind.
              pikes: Bright as new. A good pull would draw one out.
          - text: The ice has drawn the cavalry out into long columns, horse and man, twenty feet tall and as thin as
              reflections, and a saddle has dropped from one.
            kinds: {ice: wall, reflections: spoken_of}
            things:
              columns, cavalry: Their faces are quite calm, and a yard long.
              saddle: It would fit a giraffe.
          - text: Among the pillars a war elephant kneels in the ice, with snow on its lashes and one tusk standing out
              into the room, hung with a lantern.
            kinds: {elephant: "fixture, blue_ice", tusk: great_bone, ice: wall, snow: spoken_of, lashes: spoken_of, rope: spoken_of}
            things:
              pillars: Each has a man in it, holding a rope.
              elephant: It had never seen snow before that week.
              tusk: Ringed with brass.
              lantern: Somebody comes here to look at it.
      village_street:
        name: Village Street
        size: large
        fittings:
          - {text: a village pump in a sleeve of ice, things: {pump: "The last gush is still on its way to the pail."}}
          - {text: a baker's stall, kinds: {stall: table}, things: {stall: "The loaves are perfect, and ring like bells."}}
        looks:
          - text: House fronts lean out of the ice on both sides, with their shutters closed, and a line of washing
              crosses overhead as hard as slates.
            kinds: {ice: wall, fronts: wall}
            things:
              shutters, fronts: There is a light behind one. It has frozen too.
              washing: Four shirts, going down in size.
          - text: A sledge stands at a door with its load of firewood, and the dog that pulled it has been a step from
              home for three hundred years.
            kinds: {dog: "corpse, not heavy", door: spoken_of, home: spoken_of, step: spoken_of, runners: spoken_of}
            things:
              sledge: The runners are still waxed.
              firewood: Birch, split and dry.
              dog: Its tail is up.
          - text: Snowballs hang in the wall in mid-flight, between some children and some soldiers, and a helmet has
              been set on a post for a target.
            kinds: {snowballs: "fixture, blue_ice", target: spoken_of}
            things:
              snowballs, children, soldiers: It seems that the war had been going rather badly, as a war.
              helmet: Dented, by a good shot.
              post: The village notices are on it.
      cottage:
        name: Cottage
        size: small
        fittings:
          - {text: a table laid for supper, things: {table: "The steam has frozen over the dish, like a little tree."}}
          - {text: a box bed, things: {bed: "There are two bumps in the quilt, and you leave it so."}}
        looks:
          - text: Supper is on the table, and the steam from the bowls stands over them in feathers of frost.
            kinds: {feathers: spoken_of}
            things:
              table, supper: Barley broth for five, and a sixth place laid with the bad spoon, for the soldier.
              bowls, steam, frost: It breaks at a breath, and tinkles.
          - text: The ice came in by the window and stopped at the bed, where a quilt has been pulled up over two
              shapes.
            kinds: {ice: wall, shapes: spoken_of}
            things:
              bed, shapes: They are holding hands, or else the quilt is rucked.
              quilt: Patchwork, and still soft.
              window: Its glass is a yard inside the room, unbroken.
          - text: A fire stands frozen in the hearth, every flame as sharp as a holly leaf, and a spinning wheel is
              drawn up to it.
            kinds: {fire: shards, flame: shards, leaf: spoken_of}
            things:
              fire, flame: Yellow glass, to the touch. A piece in your pocket might thaw.
              hearth: The cat's place is empty. The cat knew.
              spinning wheel, wheel: The thread runs into the wall.
      meltwater_lake:
        name: Meltwater Lake
        terrain: [pool]
        fittings:
          - {text: a stranded block of blue ice, kinds: {block: ice}, things: {block: "It fizzes with the air of some other age."}}
          - {text: a boat frozen fast, things: {boat: "It was on the mill pond, half a mile from here."}}
        looks:
          - text: Water lies here so clear that the rowing boat on it seems to hang in the air, over the roofs of a
              farm.
            kinds: {roofs: spoken_of, farm: spoken_of}
            things:
              water: Knee-deep, and then a pane of ice, and then the farmyard.
              boat: An army pontoon, with a number on it.
          - text: The mill wheel has been carried here without its mill, and turns in a stream of meltwater, grinding
              nothing, bearded with icicles.
            kinds: {mill: spoken_of}
            things:
              wheel: It has found work.
              stream, meltwater: It runs by day, and stops at night. That is how you could tell.
              icicles: As long as swords.
          - text: Plates of ice turn slowly on a black pool, and on one of them stands a pair of officer's boots.
            kinds: {plates: ice, ice: ice}
            things:
              pool: It does not freeze, and the ice round it has drawn back.
              plates: They chime when they touch.
              boots: Side by side, with the stockings folded in them.
      crevasse:
        name: Crevasse
        terrain: [bridge]
        fittings:
          - {text: a broken sledge, things: {sledge: "The traces go straight down into the ice."}}
          - {text: a pillar of fallen snow, kinds: {pillar: ice}, things: {pillar: "Its years can be counted, and one of them is black."}}
        looks:
          - text: A bridge of old snow sags across the crevasse, with a pole stuck upright in it at the place where the
              footprints stop.
            things:
              bridge, snow: Light comes up through it.
              crevasse: Blue, then violet, then a noise of water.
              pole: He was testing as he went.
              footprints: Evenly spaced to the last.
          - text: The sappers have bridged the gulf with wagon beds and shields, and it has since widened, so that the
              lashings sing.
            kinds: {beds: "bridge, wood"}
            things:
              beds, bridge: Built to the manual.
              gulf: The two halves of a cow face each other from its walls.
              shields, lashings: One more winter, you would say.
          - text: The village maypole has fallen across a chasm, with its ribbons hanging down into the dark.
            kinds: {maypole: "bridge, wood"}
            things:
              maypole: Striped, which helps you to see how it bends.
              chasm: It was not here yesterday, by the look of its edges.
              ribbons: Red and green, and strong enough to have held dancers.
      baggage_train:
        name: Baggage Train
        size: large
        fittings:
          - {text: a wagon with its wheels off, things: {wagon: "It is full of medals for the victory."}}
          - {text: a crate of summer uniforms, things: {crate: "It has been broken open, and nailed up again."}}
        looks:
          - text: Wagons are jammed here axle to axle, and the nearest has spilled nine thousand pairs of summer
              stockings.
            things:
              wagons, axle: The winter things were to follow.
              stockings: Cotton, and a very smart white.
          - text: The mules stand in the wall in their harness, and a cask of brandy on the last one's back has been
              tapped from this side.
            kinds: {mules: "fixture, blue_ice", cask: "barrel, drink"}
            things:
              mules, harness: Their ears are back. They had said so all along.
              cask, brandy: The water has frozen out of it. What is left would light.
          - text: "Loot from warmer countries has burst from a cart: a carpet, a birdcage, and an orange tree in a tub
              with all its fruit on."
            kinds: {loot: spoken_of}
            things:
              carpet, cart: It was being taken home to somebody's mother.
              birdcage: The door has been opened, at the last.
              tree, tub, fruit: The oranges ring like bells, and are perfectly good.
      moraine:
        name: Moraine
        terrain: [rubble]
        fittings:
          - {text: a scratched boulder, things: {boulder: "It has come forty miles, at a yard a year."}}
          - {text: a heap of grit and roof slates, things: {heap: "There is a weathercock in it, ground as flat as a leaf."}}
        looks:
          - text: The glacier keeps its stones here, in a long bank of rubble, and has sorted the gravestones in with
              the rest.
            kinds: {glacier: spoken_of, bank: spoken_of}
            things:
              rubble, stones: Every one is scratched the same way, as if combed.
              gravestones: The names have been planed off, leaving BELOVED.
          - text: Blocks of ice as big as cottages have fallen from the roof, and a tent pole sticks out from under one
              with its pennant on.
            kinds: {blocks: "rubble, blue_ice", ice: wall}
            things:
              blocks: They squeak against each other. More are ready.
              pole, pennant: It is the surveyors' tent. They chose the site.
          - text: A whole smithy has been chewed to rubble and spread along the floor, all but the anvil, which stands
              on a stalk of ice with its hammer on it.
            kinds: {smithy: spoken_of, stalk: pillar, ice: wall}
            things:
              rubble: Nails, slates and horseshoes, evenly mixed.
              anvil, stalk: Its own shadow has kept the stalk from melting.
              hammer: It would take the skin off your palm.
      church:
        name: Church
        terrain: [mezzanine]
        fittings:
          - {text: a pew full of snow, things: {pew: "The snow is in the shapes of a family."}}
          - {text: a font frozen solid, things: {font: "There is a small dent in the ice, from an elbow."}}
        looks:
          - text: The whole village is in the pews, under ice as clear as air, and only the gallery stands above it,
              with a fiddle left on the rail.
            kinds: {pews: "fixture, blue_ice", ice: floor}
            things:
              pews, village: You are walking over their hats. Every face is turned up.
              gallery: The band got this far.
              fiddle: Its strings have tightened to a scream.
          - text: The stained glass has been carried out of its window and spread through the wall, so that your light
              throws pieces of saint across the loft.
            kinds: {glass: shards, window: spoken_of}
            things:
              glass, saint: A blue hand, a lamb, a great many red shards.
              loft: Hymn books are stacked there, for burning. They had got to the Ls.
          - text: Icicles have grown from the balcony in ranks, longest to shortest, and the wind plays them, over an
              altar with a candle on it.
            kinds: {ranks: spoken_of}
            things:
              icicles: It is nearly a hymn.
              balcony: Its stair is a smooth white slope.
              altar, candle: The prayer on it is for snow, to close the pass.
      winter_camp:
        name: Winter Camp
        fittings:
          - {text: a tent as stiff as tin, things: {tent: "It is laced up from inside."}}
          - {text: a brazier full of flutes, things: {brazier: "The band was the last thing that they burned."}}
        looks:
          - text: Ten men sit round a heap of unlit firewood, and the one with the tinderbox has his arm raised.
            kinds: {men: corpse}
            things:
              men: Frost has given them all the same white beard.
              firewood: Lances, a fiddle and the paymaster's desk. It would catch at once.
              tinderbox: One more try would have done it.
          - text: Words hang in the air here in small grey clouds, where they froze as they were spoken, and a pan has
              been left for thawing them.
            kinds: {words: "ice, portable", clouds: "ice, portable"}
            things:
              words, clouds: One melts on your collar. It says, "...only till morning."
              pan: The orders were heard first, and then the letters home.
          - text: Tents stand in lines, as hard as bells, and outside one a sentry's greatcoat is keeping its shape with
              nobody in it.
            kinds: {lines: spoken_of}
            things:
              tents: Something has scratched at each from within, at the height of a man lying down.
              greatcoat: The buttons are done up. The footprints that leave it are bare.
      ice_house:
        name: Ice House
        size: small
        fittings:
          - {text: a stack of sawn ice, things: {stack: "The village had laid in plenty."}}
          - {text: a rack of hams, things: {rack: "They are as hard as mallets, and as good as ever."}}
        looks:
          - text: Hams and cheeses hang in the village ice house, which is the one building that has not noticed
              anything.
            kinds: {house: spoken_of, building: spoken_of, ice: spoken_of}
            things:
              hams, cheeses: In excellent condition.
          - text: Frost has grown here undisturbed into plates as wide as your hand, all over a rack of skates.
            kinds: {plates: ice}
            things:
              frost, plates: Six-sided and stepped, like little temples. Your warmth is already spoiling them.
              rack, skates: Ground from shinbones, and still keen.
          - text: A hunter in a grass cloak lies in the wall, far older than the army, and his copper axe has melted its
              way out to you.
            kinds: {hunter: "fixture, blue_ice", cloak: spoken_of, arrow: spoken_of}
            things:
              hunter, cloak: There is an arrow in his back. So it was going on even then.
              axe: Bound to its yew haft with great care.
      sappers_mine:
        name: Sappers' Mine
        guarded: true
        fittings:
          - {text: a stack of powder kegs, things: {stack: "They meant to blow up the glacier, and it has moved them to the rear."}}
        looks:
          - text: The sappers tried to burn their way out here, and jars of oil are stacked to the roof behind a red
              flag and a rope.
            kinds: {jars: oil_jar}
            things:
              jars, oil: It has gone thick, like honey.
              flag, rope: Nobody has been past since the officer went to see why it had not lit.
          - text: Props hold up a ceiling that bulges like a sail, and a board says NO SHOUTING, NO STAMPING, NO WARM
              FOOD.
            things:
              props: Each has sunk a foot into the floor.
              board: The hoar on it is an inch long, and so is the hoar on the ground.
          - text: Picks stand in a row before a wall of black ice, under the order DIG NO FURTHER, and something behind
              it has dug a little way to meet them.
            kinds: {ice: wall}
            things:
              picks: Laid down by numbers.
              ice: Your light does not go into it.
              order: It has been countersigned.
      oldest_ice:
        name: Oldest Ice
        guarded: true
        terrain: [ledge]
        fittings:
          - {text: a block of black ice, kinds: {block: ice}, things: {block: "What is in it has too many legs to be a mammoth."}}
        looks:
          - text: Beyond a line of cairns, a ledge overlooks ice so old that it is black, with a shape in it that has
              too many shoulders.
            kinds: {ice: wall}
            things:
              cairns: The villagers built them, and never said what for.
              ledge: No nailed boot has marked it.
              ice, shape: It was here first. The glacier may have been put on top of it.
          - text: A mammoth looks out over a shelf of ice with buttercups in its mouth, and the villagers have fenced it
              off with scythes.
            kinds: {mammoth: "fixture, blue_ice", shelf: ledge, ice: wall}
            things:
              mammoth: Its eye is brown, and has not clouded.
              shelf: Swept once, and never stepped on since.
              buttercups: Still yellow.
              scythes: Edge outward.
          - text: Bubbles rise through the wall above a narrow ledge, each holding the air of a morning before there
              were people, and a sign forbids you to break them.
            kinds: {bubbles: ice}
            things:
              bubbles: One has cracked. It smells of ferns, and makes you want to run on all fours.
              ledge: The rime on it is unmarked.
              sign: It is the schoolmaster's writing, and it shakes.
      deserters_post:
        name: Deserters' Post
        guarded: true
        size: small
        fittings:
          - {text: a post with a frozen blindfold, things: {post: "He had only said that it was getting colder."}}
        looks:
          - text: Three men were tied to stakes here as an example, and the provost's placard says that whoever comes
              near will make a fourth.
            kinds: {men: corpse, stakes: post}
            things:
              men: They have lasted better than the lesson.
              stakes: There is a spare.
              placard: The snow before it has never been trodden.
          - text: The pay desk stands inside a ring of caltrops, with the ledger open and the ink frozen on the pen.
            kinds: {pen: quill}
            things:
              desk: He went on docking them for lost buttons to the end.
              caltrops: Each wears a little cap of rime.
              ledger, ink: Three hundred years are now owing.
          - text: A cage of halberds has been built round one stool, with a warning that the prisoner is a witch and is
              not to be asked about the weather.
            kinds: {cage: cage}
            things:
              halberds, cage: Frozen into the floor, and never moved.
              stool: It is wet. It is the only thing here that is.
              warning: Someone has added, SHE DID TELL US.
      marshals_tent:
        name: Marshal's Tent
        guarded: true
        role: goal
        fittings:
          - {text: a folding desk, things: {desk: "The order on it is to advance."}}
        looks:
          - text: The marshal sits at his map inside a pavilion of frozen silk, and the guards at the flap have crossed
              their halberds for good.
            kinds: {marshal: corpse, guards: corpse, flap: spoken_of, silk: spoken_of}
            things:
              marshal: His finger is on the pass. His eyes have been kept clear of frost, by somebody.
              map: The glacier is not on it.
              pavilion, silk: It would shatter like a wineglass.
              halberds, guards: No one has gone under them.
          - text: Captured banners line the walls, glazed stiff, and a brazier stands in a floor of new snow behind the
              words ADVANCE AND BE RECOGNISED.
            things:
              banners: Eleven cities, all warm.
              brazier: Laid with cedar, and never lit, to set an example.
              snow: It has not one mark on it.
          - text: The officers stand round a table with their glasses raised, behind a cordon, and the wine has climbed
              out of each glass in a red spike.
            kinds: {officers: corpse, spike: spoken_of}
            things:
              officers: One is not looking at the marshal, but at the roof.
              table, glasses, wine: The toast was to an early spring.
              cordon: Gold rope, furred white.
      heart_of_the_ice:
        name: Heart of the Ice
        guarded: true
        role: goal
        terrain: [pillars]
        fittings:
          - {text: a pillar of clear ice, kinds: {pillar: ice}, things: {pillar: "It groans, about once in a minute, like someone turning over."}}
        looks:
          - text: Blue columns rise round a floor like a mirror, where a ring of loaves marks the nearest that the
              village ever dared to come.
            things:
              columns: They give a light of their own, and it is colder than the dark.
              loaves: One for each year, and then a gap.
          - text: All the cold in the valley comes from between these pillars, in slow breaths, and the staffs of those
              sent to reason with it stand frozen in a row.
            kinds: {valley: spoken_of, breaths: spoken_of}
            things:
              pillars: They are not dripping. They have never dripped.
              staffs: A shepherd's, a priest's, a marshal's baton. None got past the third pillar.
          - text: Snow is falling here, out of solid ice, among white pillars and onto a throne that is fenced with
              icicles as long as lances.
            kinds: {throne: "throne, blue_ice", ice: wall}
            things:
              snow: Each flake lands in the place kept for it.
              pillars: Something tall moves from behind one to behind the next.
              throne: A child's mitten lies on the seat.
              icicles: Not one is broken.
    corridors:
      - text: A soldier lies in the ice underfoot, face up, and slides by beneath you with his canteen just breaking the
          surface.
        kinds: {soldier: "fixture, blue_ice", ice: floor}
        things:
          soldier: He is about seventeen.
          canteen: Something in it has not frozen.
      - text: The tunnel is ribbed like a gullet and as blue as a vein, and ash has been scattered along it from a
          bucket that stands at the bend.
        things:
          ash: Somebody means to come this way often.
          bucket: Half full, with a scoop.
      - text: A signpost leans out of the wall, pointing straight down, and says ANSEY, HALF A MILE.
        things:
          signpost: It is quite correct.
      - text: Geese hang in the roof in a long wedge, wings spread, and one white feather has come through.
        kinds: {geese: "fixture, blue_ice", wedge: spoken_of, wings: spoken_of}
        things:
          geese: They were nearly clear.
          feather: It trembles in the draught, as if it were still flying.
      - text: A crack runs past you with a sound like a plucked wire, and shakes down icicles all along the passage.
        kinds: {icicles: "shards, blue_ice, meltable"}
        things:
          icicles: They stand in the floor, quivering.
          crack: You can see your own faces in it, cut in two.
      - text: The top of an orchard comes up through the floor, and you walk among twigs with the apples still on them.
        kinds: {orchard: spoken_of}
        things:
          twigs: They snap like glass, and burn like any others.
          apples: Small, red and as hard as cobbles. They thaw sweet.
      - text: "Things thrown away on the march lie along the tunnel in the order that they were given up: a drum, a
          shield, a blanket, a letter."
        kinds: {march: spoken_of, order: spoken_of}
        things:
          drum, shield: These went easily.
          blanket: By then he felt warm.
          letter: It has been folded and unfolded until it is like cloth.
      - text: Somebody is walking beside you inside the wall, carrying a light, and stops a moment after you do, by a
          dropped staff.
        things:
          light: It is your reflection. There is one more of it than there are of you.
          staff: Iron-shod, with a notch for each crossing.
    guarded_corridors:
      - text: Pikes have been frozen into the floor at a slant, and the frost on the way beyond them is as long as fur.
        things:
          pikes: A picket's tin mug hangs from one.
          frost: A mouse would have left a track.
      - text: A sentry stands in a niche with his hand up, and a slate round his neck gives the password as THERE IS
          NONE.
        kinds: {sentry: corpse}
        things:
          sentry: Ice has thickened him to twice his size.
          slate: The earlier ones, crossed out, are VICTORY, HOME and SOUP.
      - text: The villagers have hung cowbells across this tunnel on a red cord, and the ice has sealed every clapper
          without one being rung.
        kinds: {ice: wall, clapper: spoken_of, cowbells: bell}
        things:
          cowbells, cord: In the high pastures, it means that the ground beyond is hollow.
      - text: Black flags on canes mark off this stretch, as the sappers marked what they had either mined or lost a man
          in.
        things:
          flags, canes: They used the same flag for both.
      - text: Wolves' tracks come down the tunnel in a file, as far as a skull on a lance, and there every one of them
          turns back.
        kinds: {file: spoken_of}
        things:
          tracks: They did not even stop to sniff.
          skull, lance: It wears a general's hat.
    doors:
      - cottage door set in the ice
      - door made of a wagon's tailboard
      - door of frozen hides
      - rime-furred barn door
      - door of lashed shields
      - blue-painted dairy door
    guarded_doors:
      - door under the marshal's seal
      - door barred with frozen pikes
      - door hung with cowbells and red cord
      - door glazed over with black ice
    chests:
      - painted dower chest
      - regimental pay chest
      - chest frozen to the floor
    small_chests:
      - officer's dressing box
      - carved salt box
      - small frost-furred medal box
    valuables:
      - silver-mounted marshal's baton
      - bridal crown of the village
      - sable cloak, never worn
      - carved mammoth tusk
      - set of silver sleigh bells
      - gilt gorget
      - icicle that does not melt
