# A dungeon where the fair folk held their night market, seen on the morning after. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  market:
    name: market
    titles:
      - The Hollow Hill Fair
      - Cockcrow Market
      - The Moth Bazaar
      - Neverpenny Lane
      - The Fair of Fair Exchange
      - Thistledown Rows
      - The Morning After
      - Lady Nightjar's Mart
    stories:
      - The fair folk hold their market under this hill one night in a hundred years, and this time a cock crowed early
        and they left without packing.
      - Half the town went to the night market and came home at dawn with their pockets full of leaves, each lacking
        something that they cannot put a name to.
      - Somebody paid with an iron nail at the fair folk's market, and it broke up in an instant; under the hill it has
        been the next morning ever since.
      - The Good Neighbours traded here until their Queen was given short weight, and she closed the market with one
        word, which is still about somewhere.
    holders: [goblins, kobolds, orcs, dogfolk, bandits, cultists, ratfolk, beasts]
    natives: [giant_rat, bat_swarm, fire_beetle, fungus_folk, giant_toad, giant_spider, wolf, shadow, troll]
    fabric:
      material: hill_earth
      closers:
        floor: Turf, danced as hard as a threshing floor, and littered with nutshells. Only a search would tell more.
        wall: Chalky earth and roots. Here and there a patch is still cloth of gold. Only a search would tell more.
        ceiling: The underside of the hill, with a few of last night's stars still stuck in it. Only a search would tell more.
        air: Spilt wine, crushed fern and blown-out candles. Somebody has just stopped laughing.
        archway: Two roots, tied together at the top with a ribbon.
        stairway: Steps of turf, cut for lighter feet than yours.
        shaft: A rabbit hole, let out for the occasion.
      wording:
        flagstone: turf
        flagstones: turves
        solid rock: hard chalk
        wet rock: wet chalk
        wet stone: wet earth
        through the stone: through the earth
        through the rock: through the hill
        off the stones: off the walls
        on the stone: on a root
        on stone: on flint
        stone settles on stone: the hill turns over in its sleep
        a loose stone: a nutshell
        Cold stone, old dust: Crushed fern, spilt wine
        builders: stallholders
        a mason and a week: a ditcher and a week
        The slabs on each side lie level. Floors do settle: The turves on each side lie level. Ground does settle
        paviours: turf-cutters
        a slab: a turf
        A mason measured with it: A stallholder measured a pitch with it
        Masons use such things: Pedlars use such things
        Masons mark stones: Pedlars mark their pitches
        on one stone: on one flint
        half buried in mortar, and upside down. It came from the quarry with the stone: half under moss, and upside down. It is left from some earlier fair
        on quarry blocks: on bales
        on a floor stone: on a flint
        builder's sand: sand for throwing in eyes
        Since the doors failed: Since the hill was left open
      lacks:
        clues: [tile, plaster, paving, mortar]
        playthings: [smiths_engine, lever]
        challenges: [tremors]
        puzzles: [descending_ceiling, griddle, portcullis, lodestone]
      shapes: {round: 35, oblong: 35, cave: 20, alcoves: 10}
      passage: Lane
      bend: Crooked Lane
      junction: Crossways
      epithets: [Trampled, Dewy, Faded, Mossy, Little, Other, Wilting, Tawdry, Green, Rival, Moonlit, Widdershins]
      barred_door: narrow wicker door
    goals:
      - name: the mayor's name
        nature: living
        text: Bring out the mayor's name, which he traded for a hat; nothing can be signed, and his wife has to point.
        found: The mayor's name sits in a cricket cage, saying itself over in a small, important voice.
        weight: 50
      - name: the town's next spring
        nature: living
        text: Bring out the town's next spring, sold by a farmer who had no right to, for it is nearly May and the
          ground is like iron.
        found: The town's next spring is corked in a stone jar, and the string round its neck has come into leaf.
        weight: 230
      - name: the true child
        nature: child
        text: Bring out the cooper's true child, asleep in a walnut cradle; they are fond of the other one, and would
          like to keep both.
        found: The true child sleeps in a cradle of walnut shell, with a price ticket tied to one toe.
        weight: 160
      - name: the Queen's scales
        nature: regalia
        text: Bring out the Queen's scales, on which every bargain was struck, because what was weighed on them can be
          weighed back.
        found: The Queen's scales hang from nothing, with a feather in one pan and the other pan lower.
        weight: 120
    rooms:
      thorn_gate:
        name: Thorn Gate
        role: entrance
        looks:
          - text: Two hawthorns lean together over the horseshoes, nails and knives which customers had to leave
              outside.
            kinds: {hawthorns: tree, customers: spoken_of, nails: spike}
            things:
              hawthorns: In flower on the inner side, and in berry on the outer.
              horseshoes, nails, knives: The grass has drawn back from them all round.
          - text: "The rules of the market are pricked on a dock leaf, pinned to a post: EAT NOTHING, THANK NOBODY, BE
              GONE BY DAWN."
            kinds: {leaf: paper, rules: inscription}
            things:
              leaf, rules: There is a fourth rule, but a snail has had it.
              post: Worn bright by people going round it three times backward.
          - text: "A toll basket hangs by the way in, full of what people paid to enter: milk teeth, buttons, and the
              ends of tunes."
            kinds: {ends: spoken_of, tunes: spoken_of, teeth: bones}
            things:
              basket, teeth, buttons: A few notes are caught in the weave. You have been trying to remember them for
                years.
      root_stair:
        name: Root Stair
        role: entrance
        terrain: [stairway]
        looks:
          - text: On each step of a stair of roots, a snail shell holds the last of a small green flame.
            kinds: {flame: vapour, shell: candle}
            things:
              roots, stair: There are more steps going down than coming up, and then it is the other way about.
              shell, flame: It gutters, and smells of pears.
          - text: What was a marble staircase last night is turning back into clay, from the top down, and a dancing
              shoe is stuck in it.
            kinds: {clay: earth}
            things:
              staircase, clay: The lowest steps still have their gilding. A worm is coming out of a cherub.
              shoe: Danced through to the lining.
          - text: Coins are strewn up the steps where somebody ran with a full hat, gold at the bottom, yellow leaves at
              the top.
            kinds: {coins: straw, gold: spoken_of}
            things:
              coins, leaves: The one on the middle step has a king's head and a stalk.
              steps: The strides get shorter as they go up, and the last few are an old man's.
              hat: Thrown down, and stamped on.
      fruit_row:
        name: Fruit Row
        fittings:
          - {text: a barrow of shining plums, things: {barrow: "From behind, they are oak apples."}}
          - {text: a fruit stall, kinds: {stall: table}, things: {stall: "The prices are in years."}}
        looks:
          - text: Peaches, quinces and figs are piled on the barrows, perfect on the side toward you and toadstool on
              the other.
            kinds: {toadstool: spoken_of}
            things:
              peaches, quinces, figs: Your mouth waters so hard that it hurts.
              barrows: Come buy, say the wheels, if you lean on one.
          - text: A lock of yellow hair lies in the scales, among trampled stalls where the juice has set like red glass
              with wasps in it.
            kinds: {juice: stain, lock: spoken_of}
            things:
              juice, wasps: They look happier than you have ever been.
              stalls: Hazel rods and cobweb.
              hair, scales: It bought about a pound and a half.
          - text: One pomegranate is left on a trestle, cut open, with six seeds gone and a slate beside it keeping
              count.
            things:
              pomegranate, seeds: Frost is spreading from it across the boards.
              trestle, slate: November, it says, December, January, and so on.
      dancing_ground:
        name: Dancing Ground
        size: large
        terrain: [pillars]
        fittings:
          - {text: a fiddler's stump, things: {stump: "One foot has worn a pit beside it."}}
          - {text: a heap of danced-out shoes, things: {heap: "Some are of a fashion that has not come in yet."}}
        looks:
          - text: The soles of shoes lie like fallen leaves between the birch trunks, round a ring worn knee deep in the
              turf.
            kinds: {ring: channel, trunks: "pillar, wood", soles: footwear, turf: earth}
            things:
              ring, turf: Stand near and your heel starts going.
              trunks: They come down through the roof and go on through the floor. Handprints circle each, from
                swinging.
              soles, shoes: Some are of a cut that your grandmother wore.
          - text: A slow snore comes from inside the ribbons that are plaited tight round one pillar.
            kinds: {snore: vapour}
            things:
              ribbons, pillar: A beard has grown out between them and taken root.
              snore: It has a good forty years to go.
          - text: A fiddle hangs on a thorn among the standing stones, still playing very quietly, the way that a dog
              runs in its sleep.
            things:
              fiddle, thorn: Four fingertips' worth of skin is on the strings.
              standing stones, stones: There are nine, and a tenth a little way off in the attitude of a piper. It was a
                Sunday.
      shadow_stall:
        name: Shadow Stall
        fittings:
          - {text: a rack of second-hand shadows, things: {rack: "Yours is trying one on."}}
          - {text: a cutter's table, things: {table: "The offcuts have crept underneath."}}
        looks:
          - text: Shadows hang on a rail like coats, sorted by length, all reaching a little toward your light.
            kinds: {light: spoken_of, shadows: garment}
            things:
              shadows: Evening ones cost more. A child's has been let down twice.
              rail: A card says, Yours Taken in Part Exchange.
          - text: A pair of silver shears lies on a cutting table, among snippets of darkness that creep into the cracks
              as you come.
            kinds: {snippets: rags, darkness: spoken_of, shears: blade}
            things:
              shears: The plating is rubbed off at the points, from going round heels.
              table, snippets, cracks: One is the shadow of a nose.
          - text: In each of the mirrors laid out on the blanket, somebody's sold reflection presses to the glass to see
              who you are.
            kinds: {glass: spoken_of}
            things:
              mirrors, reflection: The baker is there, mouthing a question about his shop.
              blanket: Woven of owl.
      bottle_booths:
        name: Bottle Booths
        fittings:
          - {text: a shelf of stoppered sighs, things: {shelf: "The dear ones are from weddings."}}
          - {text: a crate of returned bottles, things: {crate: "Each has a little of somebody's first morning left in the bottom."}}
        looks:
          - text: "From a dead tree hang corked bottles of memories: first snow, a father's whistle, being carried
              upstairs asleep."
            kinds: {snow: spoken_of, whistle: spoken_of, tree: tree}
            things:
              bottles: Each has a price, and under that the much smaller price that was paid for it.
              tree: It chimes when you move, and you nearly remember something.
          - text: Years are sold here by the jar, cut from the ends of people's lives, and a barrel of odd afternoons
              stands by with a scoop.
            kinds: {afternoons: spoken_of, lives: spoken_of, ends: spoken_of}
            things:
              jar: Grey and rather stringy. The sellers all said that they would not be needing them.
              barrel, scoop: Wet ones, mostly.
          - text: A shelf of voices has been knocked over, and they lie among the broken flasks, talking in their sleep.
            things:
              shelf, flasks: One is whole, and holds a fine bass, curled up.
              voices: A girl's keeps asking whether it will grow back.
      lantern_pool:
        name: Lantern Pool
        terrain: [pool]
        fittings:
          - {text: a boat of folded leaves, things: {boat: "It is turning brown, now that it is day."}}
          - {text: a post hung with dead lanterns, things: {post: "Each has a small, cross, sleeping face."}}
        looks:
          - text: Last night's moon is still in the pool, tethered to a peg.
            kinds: {moon: vapour}
            things:
              moon, pool: It has gone soft at one side, where the minnows are nibbling it.
              peg: The cord goes into the water and does not bend.
          - text: Eggshell boats have drifted to one end of the pond, with their cargoes of pepper and thistledown, and
              one sieve is still under sail.
            kinds: {boats: "toy, bone", cargoes: spoken_of, sail: spoken_of, sieve: trinket, pepper: flowers, thistledown: straw}
            things:
              boats, pepper, thistledown: Each has been round the world since midnight.
              pond, sieve: The water does not come through, out of politeness.
          - text: Where somebody was selling a horse, a wet halter trails from the rail into a black mere full of paper
              lanterns.
            kinds: {mere: pool, halter: strap, horse: spoken_of}
            things:
              lanterns, mere: Something large turns over under them, and a child's cap comes up.
              halter, rail: Quiet to ride, says the ticket. Will carry any number.
      beast_pens:
        name: Beast Pens
        fittings:
          - {text: a cage of plaited grass, things: {cage: "Whatever it held has left a waistcoat."}}
          - {text: an auctioneer's block, things: {block: "The last lot was a miller, as a hare."}}
        looks:
          - text: In the straw of an open pen lie a waistcoat, a pair of breeches and a great many bristles.
            kinds: {pen: "cage, wood", waistcoat: garment}
            things:
              pen, straw: "Chalked on the gate: Was Rude."
              waistcoat, breeches, bristles: The buttons have all burst outward.
          - text: Six white mice are harnessed to a split pumpkin, with the look of having been spoken to as horses.
            kinds: {pumpkin: "food, heavy, not portable", look: spoken_of}
            things:
              mice: One keeps trying to toss its mane.
              pumpkin: The coat of arms on its side is going soft.
          - text: Ragwort stalks are tethered along a rail, saddled, and lathered from hard riding.
            kinds: {stalks: pole, riding: spoken_of}
            things:
              stalks, ragwort: There is sand on them, of a colour not found in this country.
              rail: The nosebags are foxgloves.
      goblet_tent:
        name: Goblet Tent
        size: large
        terrain: [mezzanine]
        fittings:
          - {text: a table of acorn cups, things: {table: "One sip is gone from each, and so is whoever took it."}}
          - {text: a cask with moss on the tap, things: {cask: "It is last Midsummer, and not quite ready."}}
        looks:
          - text: Daylight has got at one end of the feast under the gallery, turning it to acorn cups and pond weed.
            kinds: {daylight: vapour, cups: "pot, wood"}
            things:
              feast: At the far end there is still a swan, and you would give a great deal for a slice.
              gallery: A bracket fungus, with a balustrade.
              cups, weed: Lip prints are on them, small and green.
          - text: Casks of heather ale are stacked to the loft, and a long white beard is wound round the leg of a
              bench, with nobody now on the end of it.
            kinds: {beard: string, leg: spoken_of}
            things:
              casks, ale: The slate shows that he only came in for one.
              loft: Moths are sleeping it off in rows.
              beard, bench: Cut through, in the end, with a cheese knife.
          - text: Sewn last night from living moths, the canopy over the balcony is coming apart a few at a time and
              flying away.
            kinds: {wings: spoken_of}
            things:
              canopy: It had a picture on it. You can still make out a crown, and a smile.
              balcony: The best people sat here, to watch the mortals eat.
      bridge_of_bargains:
        name: Bridge of Bargains
        terrain: [bridge]
        fittings:
          - {text: a toll booth, things: {booth: "It took the third thing that you thought of."}}
          - {text: a post worn by handshakes, things: {post: "Some of the hands are still on it."}}
        looks:
          - text: Booths lean out from both sides of a bridge of plaited rushes, over a gulf full of morning mist.
            kinds: {bridge: "bridge, plant"}
            things:
              booths: Shuttered with dock leaves. One says, Back in a Century.
              bridge, rushes: It is as strong as your opinion of it.
              gulf, mist: A cock crows down there, over and over, like a stuck drawer.
          - text: Promises flutter on scraps of rag along the rail of the footbridge, all but the broken ones, which
              have dropped into the ravine.
            kinds: {promises: rags, ones: spoken_of}
            things:
              promises, rag, rail: The first thing that meets me at my gate, says one. It will only be the dog.
              footbridge, ravine: The bottom is white with them.
          - text: A bridge of one long hair has thickened with the dawn into a fallen pine, from which a pedlar's pack
              hangs over the drop.
            kinds: {bridge: "bridge, wood", pine: spoken_of, hair: spoken_of, snag: spoken_of, drop: chasm, dawn: spoken_of}
            things:
              bridge, pine, drop: It is still golden at the far end, and has a parting.
              pack: He was crossing when it was thinner.
      fallen_palace:
        name: Fallen Palace
        terrain: [rubble]
        fittings:
          - {text: a throne going back to toadstool, things: {throne: "It was gold until cockcrow."}}
          - {text: a heap of dead leaves, things: {heap: "It has a staircase in it, if you don't look straight."}}
        looks:
          - text: A crystal pavilion stood here until cockcrow, and is now a slide of wet rubble with a silk tassel on
              top.
            kinds: {pavilion: spoken_of, tassel: string, slide: spoken_of}
            things:
              rubble: Out of the side of your eye it still has towers.
              tassel: Pull it, and a bell rings in a room that is not there.
          - text: The stallholders left through the wall, all at once, and the rubble is stuck full of small dropped
              hats.
            kinds: {stallholders: spoken_of}
            things:
              rubble: The holes that they went by have healed, all but a scab.
              hats: Red, mostly, and some not dyed.
          - text: Everything has been blasted to rubble for ten feet round one iron nail.
            things:
              nail: An ordinary one, out of a boot.
              rubble: Counters, awnings and half a harp, all leaning away.
      fortune_booth:
        name: Fortune Booth
        size: small
        fittings:
          - {text: a table with a cracked crystal, things: {table: "It shows you from behind, leaving, and one short."}}
          - {text: a basket of used fortunes, things: {basket: "They all came true, and have been brought back."}}
        looks:
          - text: Cards lie face up on a drum, one for each of you, and the last has been turned down again and weighted
              with a stone.
            things:
              cards: The likenesses are good. You are shown from behind, going into a hill.
              drum, stone: The reader has left your fee on it, returned.
          - text: Green ointment glistens in a pot on a stool, under a sign that says ONE EYE ONLY, AND NEVER LET ON.
            things:
              pot, ointment: Even the smell makes the room look bigger, and much more crowded.
              stool, sign: A hazel switch leans by it, sharpened, for those who let on.
          - text: Tomorrows hang in bunches from the roof of this tent, drying, and one has been picked and left in the
              mortar.
            kinds: {tomorrows: flowers, bunches: spoken_of, mortar: "pot, stone"}
            things:
              tomorrows, tent: Nearly all are the common sort.
              mortar: It smells of smoke, wet rope and somebody shouting your name.
      lost_property:
        name: Lost Property
        fittings:
          - {text: a bin of lost tempers, things: {bin: "It is best not to stir it."}}
          - {text: a shelf of single gloves, things: {shelf: "One of them is yours, from when you were six."}}
        looks:
          - text: Everything that ever vanished from a table in the town is here on trays, thimbles and scissors and the
              other glove.
            kinds: {table: spoken_of}
            things:
              trays, thimbles, scissors, glove: Priced as antiquities of a curious people.
          - text: Three spinning wheels stand in a drift of straw, and the thread on their bobbins is gold for about a
              yard.
            kinds: {gold: spoken_of, yard: spoken_of}
            things:
              spinning wheels, wheels, straw: A list of wrong guesses is tucked in one, and there is a hole stamped in
                the floor.
              thread, bobbins: It is turning back as you look, like a fuse.
          - text: Pairs of boots are set out by distance, from one league to seven, and a single boot stands beside a
              hole in the roof.
            kinds: {league: spoken_of}
            things:
              boots: Run down now. The best might manage the length of a kitchen.
              hole: Somebody tried one on.
      cradle_stall:
        name: Cradle Stall
        guarded: true
        fittings:
          - {text: a cradle with a log in it, things: {cradle: "The log has been given somebody's eyes."}}
        looks:
          - text: In each of the cradles that hang behind the blackthorn hedge lies a log, with a face begun on it.
            things:
              cradles: Every one is ticketed with a street, a house and a date.
              hedge: TRADE ONLY is woven through it in briar. No thread of anyone's coat is on the thorns.
              log, face: The nearest has somebody's chin already, and is practising a cough.
          - text: Small shoes are ranged on a shelf behind a cord of nettles, under a sign that says SOLD, NOT TO BE
              CLAIMED, WE HAVE DOGS.
            kinds: {nettles: growth}
            things:
              shoes, shelf: They have been kept nicely polished.
              cord, nettles, sign: It is hung at the height of a mother.
          - text: A lullaby is going round and round inside a ring of toadstools, where a nurse's chair stands that no
              mortal was let near.
            kinds: {lullaby: vapour, mortal: spoken_of}
            things:
              lullaby: It is the one that you thought your own family had made up.
              toadstools, ring: Not one has been bruised.
              chair: It has a chain on one leg, padded with lambswool.
      changers_booth:
        name: Changer's Booth
        guarded: true
        terrain: [ledge]
        fittings:
          - {text: a changer's counter, things: {counter: "The rate is nine leaves to the guinea, until dawn."}}
        looks:
          - text: Sacks of beech leaves are stacked on a high counting ledge, stamped with the Queen's head and a curse
              on whoever comes round the counter.
            kinds: {head: spoken_of}
            things:
              sacks, leaves: Good until sunrise. There is a smaller sack of oak, for large sums.
              ledge, counter, curse: It is specific, and involves ears.
          - text: The rates are chalked above a barred stone sill, so many laughs to the tooth and so many teeth to the
              firstborn, and NO MORTAL PAST THE BARS.
            kinds: {rates: inscription, laughs: spoken_of, tooth: spoken_of, teeth: spoken_of, firstborn: spoken_of}
            things:
              rates: Kisses have fallen badly.
              sill, bars: Rowan outside, to keep off their own kind. What is inside is for yours.
          - text: An empty crock sits on a ledge in the stub of a rainbow, fenced about with elf-shot stuck point
              upward.
            kinds: {stub: spoken_of, rainbow: vapour, elf-shot: "shards, stone", point: spoken_of}
            things:
              crock, ledge: It was only ever there to bring people in.
              rainbow: Faded to three colours, and tacky.
              elf-shot: Dew hangs on every point, unshaken.
      name_vault:
        name: Name Vault
        guarded: true
        size: small
        fittings:
          - {text: a cabinet of nutshells, things: {cabinet: "Each has a name in it, and somewhere there is someone who is called You There."}}
        looks:
          - text: The whole wall whispers, for names are kept here in stoppered snail shells, behind a web with a seal
              on it.
            kinds: {names: spoken_of, whispers: vapour}
            things:
              shells, names: Each is trying to catch the attention of somebody who no longer turns round.
              web, seal: Unbroken. The spider wears a small chain of office.
          - text: A ledger of birch bark lies on a stump, inside a circle that the grass itself has not dared to cross.
            kinds: {bark: spoken_of}
            things:
              ledger, stump: Everyone who ever said thank you is in it, with the interest.
              circle, grass: It is bare, and exactly as wide as a long arm.
          - text: MAY WE HAVE YOUR NAME is written very prettily over a locked wicket, with a quill on a string and no
              footprints going in.
            things:
              wicket: Behind it are hooks, rows of them, with something like breath on each.
              quill, string: It lifts a little, and waits.
      tithe_pen:
        name: Tithe Pen
        guarded: true
        terrain: [pillars]
        fittings:
          - {text: a pen of white hurdles, things: {pen: "It is for seven, every seventh year, and is kept very comfortable."}}
        looks:
          - text: Seven white stakes stand among the pillars, garlanded, behind a notice that these goods are reserved
              for a Customer Below.
            kinds: {goods: spoken_of, stakes: post}
            things:
              stakes: Six have collars on them. The seventh has a bow, and a space for a name.
              pillars, notice: Even the fair folk went round. Their tracks make a wide, neat curve.
          - text: A milk-white horse's bridle hangs on a pillar in this forbidden place, and the ground is scorched in
              the shapes of a lion, a snake and a naked man.
            kinds: {shapes: marks}
            things:
              bridle: Its bells have been stuffed with moss.
              pillar: "A new warning is cut in it: NO SWEETHEARTS."
              shapes: Two heel marks go through all three, and did not budge.
          - text: Black candles are stuck to the columns round a pair of scales big enough to sit in, and a thorn rope
              keeps the public back.
            kinds: {scales: machine, public: spoken_of}
            things:
              candles, columns: They are lit once in seven years, and the wicks are trimmed ready.
              scales: One pan has a cushion. The other goes down through the floor.
              rope: It has grown since it was tied.
      queens_pavilion:
        name: Queen's Pavilion
        guarded: true
        role: goal
        fittings:
          - {text: a couch of thistledown, things: {couch: "It has not yet risen from her weight."}}
        looks:
          - text: It is still midnight in this tent, with real stars, and a line of foxgloves marks how near a mortal
              might come and keep his shape.
            kinds: {stars: vapour, foxgloves: flowers, mortal: spoken_of, midnight: spoken_of}
            things:
              tent, stars: The morning stands outside the flap and does not like to come in.
              foxgloves: A hare, a toad and a footstool are just beyond them, all with the same surprised eyes.
          - text: A throne of living briar holds the shape of someone very tall, and the roses on it turn to watch you
              across an untrodden lawn.
            kinds: {throne: "throne, plant", briar: spoken_of, lawn: growth}
            things:
              throne, briar: The seat is warm. She has only stepped out of the century for a moment.
              roses: They have eyelashes.
              lawn: KEEP OFF is spelled out in daisies, and the daisies have teeth.
          - text: A gown of cobweb and hoarfrost is standing by itself behind a guard of thistles, with one sleeve still
              raised to give an order.
            kinds: {cobweb: spoken_of, hoarfrost: spoken_of, guard: spoken_of, thistles: growth, order: spoken_of}
            things:
              gown, sleeve: It is pointing at the place where you are standing.
              thistles: Drawn up in three ranks. Nothing has ever got through without bleeding.
      court_of_weights:
        name: Court of Weights
        guarded: true
        role: goal
        terrain: [mezzanine]
        fittings:
          - {text: a balance as tall as a tree, kinds: {balance: machine}, things: {balance: "A promise is in one pan, and the other is on the floor."}}
        looks:
          - text: Owls' perches line the gallery of the market court, over a floor of unmarked ash where cheats were
              told to walk.
            kinds: {cheats: spoken_of, court: spoken_of, perches: pole}
            things:
              perches, gallery: The pellets under them have buckles in.
              ash: Raked smooth for the next case.
          - text: "The true measures hang from a balcony, out of all reach: the ell of moonlight, the peck of sorrow,
              and a rod for anyone who touches them."
            kinds: {measures: kettle, ell: spoken_of, peck: spoken_of, moonlight: spoken_of, sorrow: spoken_of}
            things:
              measures, ell, peck: The peck is a good deal bigger inside.
              balcony: ALL SALES ARE FINAL runs along it, in woodworm.
              rod: Hazel, and in bud, and twitching.
          - text: Whatever was too dear to sell was hoisted to this loft in a golden net, and the ladder has been turned
              into a row of frogs.
            kinds: {net: net, ladder: spoken_of}
            things:
              loft, net: A label says, If You Have to Ask, Run.
              frogs: They sit one above another on nothing, a foot apart, under orders to tell.
    corridors:
      - text: Trampled bunting lies along this lane, turning back into bindweed.
        kinds: {lane: spoken_of, bindweed: vine}
        things:
          bunting, bindweed: It has already taken a turn round your ankle.
      - text: Glow-worms are going home along the wall in single file, past the little cages that they worked in.
        kinds: {glow-worms: "vermin, glowing", cages: basket, file: spoken_of}
        things:
          glow-worms: The last is still faintly on.
          cages: Grass stems, with a door that was never locked. They were paid.
      - text: A signpost points to Yesterday, Widdershins and Conveniences, and turns to keep its back to you.
        things:
          signpost: On its back it says, Warmer.
      - text: Somebody's coat lies here inside out, beside a trail of breadcrumbs that has been neatly rearranged into a
          circle.
        kinds: {breadcrumbs: food}
        things:
          coat: The right remedy, tried too late.
          breadcrumbs, trail, circle: The bootprints go round it a great many times.
      - text: Dew hangs on a thousand threads across the roof, and in each drop last night's crowd is still going by.
        kinds: {dew: puddle, drop: spoken_of}
        things:
          dew, threads: Antlers, lanterns, a woman with a hollow back. One of them stops and looks out.
      - text: A broom is sweeping up by itself at the far end, slowly, with the air of one who has a headache.
        kinds: {headache: spoken_of, air: spoken_of}
        things:
          broom: Its heap so far is petals, nutshells and one ass's ear.
      - text: Hoofprints, bird tracks and the marks of small bare feet all run one way here, over a dropped tray of
          sugar mice.
        kinds: {mice: food}
        things:
          hoofprints, tracks, marks: Some begin as one and end as another.
          tray, mice: Those at the edge have got a little way off.
      - text: Outside a row of doors no higher than your shin, the cream has turned in all the saucers.
        kinds: {doors: mural, cream: liquor}
        things:
          saucers, cream: Blue, and beginning to grow fur.
          doors: Painted on, this morning. There is smoke from one of the painted chimneys.
    guarded_corridors:
      - text: A line of red toadstools crosses the way, and past it the dew lies grey and whole.
        kinds: {dew: puddle}
        things:
          toadstools: The spots on them, read in order, say NOT YOU.
          dew: Even the spiders have gone round by the ceiling.
      - text: Brambles have been trained over this passage into the words BY INVITATION, and there is wool on the
          thorns.
        things:
          brambles, words, thorns: They tighten a little as you read.
          wool: It is from a jersey, and there is a good deal of it.
      - text: Customers have been turned to stone along here in the act of tiptoeing, each with a ticket round its neck
          saying WAS TOLD.
        kinds: {customers: statue, act: spoken_of}
        things:
          customers: Moss has started on their north sides, which are all different.
          ticket: There is a bundle of spare ones on a twig.
      - text: The Queen's favour, a knot of green silk, is pinned across the passage, and none of the fair's litter lies
          beyond it.
        kinds: {favour: string, silk: spoken_of, fair: spoken_of}
        things:
          favour, silk, knot: It weighs nothing, and an army would have turned back.
          litter: Even the nutshells have rolled up to it and thought again.
      - text: Harebells hang in a curtain over this private lane, each with a real clapper, and not one has ever been
          rung.
        kinds: {harebells: "bell, plant", lane: spoken_of, clapper: spoken_of}
        things:
          harebells, curtain, clapper: They are holding very still, the way a cat does.
    doors:
      - round green door
      - door of woven hazel
      - door made from one huge dock leaf
      - booth shutter painted with moons
      - door of bark with a snail for a knob
      - striped door that was grander last night
    guarded_doors:
      - blackthorn gate tied with the Queen's green
      - door sealed with unbroken cobweb
      - door marked NO MORTALS in slug silver
      - door grown over with watchful ivy
    chests:
      - pedlar's painted chest
      - hollow-log chest
      - moss-hinged chest
      - bog-oak takings chest
    small_chests:
      - walnut-shell casket
      - birch-bark money box
      - mother-of-pearl comfit box
    valuables:
      - bolt of woven moonlight
      - silver branch with three bells
      - acorn cup cut from an emerald
      - cloak of kingfisher feathers
      - amber comb with a live bee in it
      - glass slipper for a left foot
      - string of dewdrops that have not dried
