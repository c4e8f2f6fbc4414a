# A dungeon built as a stronghold. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  stronghold:
    name: stronghold
    titles:
      - The Underkeep
      - Fort Obstinate
      - The Last Redoubt
      - Castle Nether
      - The Margrave's Burrow
      - Hold Fast
      - The Unrelieved Garrison
    stories:
      - This fortress held out for eleven years, nine of them after the war had ended.
      - A margrave who feared dragons built his castle downward, and was undermined from above.
      - No enemy ever took this stronghold; the garrison marched out one morning to meet the pay wagon, and kept going.
    holders: [goblins, kobolds, orcs, dogfolk, bandits, restless_dead, deep_miners, ratfolk]
    natives: [giant_rat, wolf, skeleton, hobgoblin, animated_armour, gargoyle, clockwork_warden, wight]
    goals:
      - name: the colours of the Ninth
        nature: regalia
        text: Bring out the colours of the Ninth, for the regiment's last three veterans cannot be stood down without them.
        found: The colours of the Ninth lean in their stand, more darning than flag.
        weight: 140
      - name: the margrave's sword of state
        nature: regalia
        text: Bring out the margrave's sword of state, since whoever holds it may call off the war, which is legally still
          going on.
        found: The margrave's sword of state lies across two hooks, too big to have ever been any use.
        weight: 200
      - name: the great horn of the pass
        nature: instrument
        text: Bring out the great horn of the pass, which the hill clans are sworn to answer; they will be needed by spring.
        found: The great horn of the pass hangs in its baldric, with a cork in it.
        weight: 180
    rooms:
      gatehouse:
        name: Gatehouse
        role: entrance
        looks:
          - text: The head of a battering ram lies inside the gatehouse, a bronze wolf as big as a cart, with splinters
              still in its teeth.
            kinds: {wolf: spoken_of, teeth: spoken_of}
            things:
              ram, head: Its eyes are garnet-red glass, and it looks as if it enjoyed the work.
              splinters: They are of the gate.
          - text: A sentry box stands behind the ruin of the great gate, with the password chalked up inside where he would
              not forget it.
            things:
              box: Two heel marks are worn into its floor.
              gate, ruin: Ten inches of oak, opened in the end by woodworm.
              password: It is Vigilance, with a note on how to say it.
          - text: The bar of the great gate lies neatly to one side, lifted down from within, and a purse has been left on
              top of it.
            kinds: {bar: plank, gate: spoken_of}
            things:
              bar: It took four men. They oiled the brackets first.
              purse: It is empty, and has the enemy's badge on it.
          - text: So many arrows struck this gatehouse that it is furred like a beast, and swallows have built among the
              feathers.
            kinds: {feathers: spoken_of}
            things:
              arrows: Some were willow, and have taken root.
      drawbridge_pit:
        name: Drawbridge Pit
        role: entrance
        terrain: [bridge]
        looks:
          - text: The drawbridge has rusted down across a dry ditch, which is full of the ladders of people who did not
              wait for it.
            things:
              drawbridge: WIPE YOUR FEET is carved at the inner end.
              ditch, ladders: All of them are about a yard too short.
          - text: A railless bridge leads into the fortress, bent in the middle so that attackers must turn their shields
              away from the battlements.
            things:
              bridge: The engineer has signed it at the fatal spot.
              battlements: Helmets on sticks still man them.
          - text: Poppies fill the ditch under the drawbridge from wall to wall, growing up through helmets.
            kinds: {poppies: flowers}
            things:
              poppies: They are the reddest that you ever saw.
              drawbridge: Petals have blown across it.
              helmets: Both armies are there.
          - text: The bridge booms under you as if a whole company were crossing, and a horn on its chain swings out to be
              blown.
            kinds: {horn: instrument}
            things:
              bridge: The sound goes on for a little after you stop.
              horn: The mouthpiece is wet.
              chain: It is just long enough to reach your lips.
      barracks:
        name: Barracks
        size: large
        fittings:
          - {text: a bunk with its kit laid out, things: {bunk: "It would pass inspection, but for the owner."}}
          - {text: a rack of worn-out boots, things: {rack: "The soles have been boiled."}}
        looks:
          - text: Soldiers' bunks stand three high, and the same dark-eyed woman has been pinned up over eleven of them,
              each signed Yours Only.
            kinds: {woman: "picture, paper"}
            things:
              bunks: The straw has been shaken out and squared off.
              woman, picture: She ran the canteen, and retired rich.
          - text: Kit is laid out for inspection on every cot, and has been waiting so long that the boots have curled up
              to look.
            kinds: {kit: pack}
            things:
              kit, cot: One of everything is polished and never used. The real ones were kept under the mattress.
              boots: Issued in two sizes, both wrong.
          - text: A sword has been laid on every bunk, as is done for the dead, and on the last the man has had to do it
              for himself.
            things:
              sword: It is a little crooked.
              bunk: His boots are side by side beneath it.
          - text: The soldiers pricked the stars of their own country into a black blanket, and hung it over a lamp above
              the cots.
            things:
              blanket: You know none of them.
              lamp: It has been filled from their butter ration.
              cots: They are all drawn in underneath.
      great_hall:
        name: Great Hall
        size: large
        terrain: [pillars]
        fittings:
          - {text: a high table, things: {table: "The silver has been marked out on it in chalk, since it was melted down."}}
          - {text: a chair with a canopy, things: {chair: "The arms on it have been painted over by each side in turn."}}
        looks:
          - text: Captured banners rot on the pillars of the great hall, above a high table whose chairs all have their
              backs to the wall.
            things:
              banners: Two are the garrison's own, captured back.
              pillars: Notched at sword height, from dinners.
              table, chairs: The salt is chained down.
          - text: A hearth that could roast an ox stands beyond the columns, with a spit on which the besieged last roasted
              a saddle.
            kinds: {saddle: spoken_of}
            things:
              hearth: They had got through the furniture and started on the library.
              columns: The menu is chalked on one, in brave court language.
              spit, saddle: The stirrups were left for manners.
          - text: A giant's shield hangs from two pillars and roofs half the hall, with a spear hole in it that you could
              climb through.
            kinds: {hole: spoken_of}
            things:
              shield: The strap is a whole ox hide.
              pillars: They lean a little with the weight.
          - text: Cups stand raised along the table between the columns, each on a little heap of rust and finger bones.
            kinds: {rust: spoken_of}
            things:
              cups: The toast was to holding out.
              table: Nobody has fallen forward. It was very quick.
              columns: The steward's tray lies behind one, with a small blue bottle.
      siege_kitchen:
        name: Siege Kitchen
        fittings:
          - {text: a chopping block, things: {block: "The bill of fare is cut in it: horse, dog, rat, harness."}}
          - {text: an empty flour bin, things: {bin: "The corners have been gone over with a wet finger."}}
        looks:
          - text: A ration table covers the kitchen wall, working down from beef through horse and cat to a word that has
              been scrubbed out.
            things:
              table, word: It is about as long as drummer.
              wall: The paste has been licked from behind the notices.
          - text: One loaf sits on the kitchen table, ruled with a knife into two hundred squares.
            things:
              loaf: Nobody would be the first.
              table: The benches are drawn up to it.
              knife: It has been honed as thin as a leaf.
          - text: The stores gave out in the spring, says the cook's slate, yet the pot was kept full until winter.
            kinds: {stores: spoken_of}
            things:
              slate: From May it gives only initials.
              pot: It has been scoured very clean.
          - text: The besieged grew wheat in their helmets under a mirror, and it has seeded itself ever since, a hand
              high and pure gold.
            kinds: {wheat: growth}
            things:
              wheat: Each ear has three grains.
              helmets: They are hung in tiers.
              mirror: It catches a thread of day from the flue.
      cistern:
        name: Cistern
        terrain: [pool]
        fittings:
          - {text: a water butt with a padlock, things: {butt: "The ration is marked down the inside, in smaller and smaller steps."}}
          - {text: a windlass, things: {windlass: "The rope has been lengthened with belts."}}
        looks:
          - text: The fortress cistern lies black and level, beside a gauge marked in days, with SURRENDER painted near
              the bottom.
            things:
              cistern: It is full. They never lacked for water.
              gauge: Someone has moved the word down twice.
          - text: Steps go down into the garrison's reservoir, where one old carp rises to your light, wearing a gold ring
              in its fin.
            kinds: {carp: vermin, ring: spoken_of}
            things:
              steps: A dish for crumbs is set on the last.
              reservoir: He was put here to taste for poison, and has outlived them all.
          - text: A sentry stands on the bottom of the cistern, in full armour, and the bucket rope is in his hand.
            kinds: {armour: spoken_of}
            things:
              cistern: He is looking up.
              rope: It gives two tugs.
          - text: Drops fall into the reservoir from a hundred hanging bottles, which some bored soldier tuned to play a
              lullaby.
            things:
              reservoir: The rings cross and recross, all in time.
              bottles: One has gone flat.
      drill_hall:
        name: Drill Hall
        terrain: [mezzanine]
        fittings:
          - {text: a straw dummy, things: {dummy: "It has been given the sergeant's moustache."}}
          - {text: a rack of wooden swords, things: {rack: "The last ones issued were in children's sizes."}}
        looks:
          - text: Footprints are painted on the drill floor for recruits to stand in, below a balcony whose rail has been
              shouted bare of varnish.
            things:
              footprints: They are marked HAY and STRAW.
              balcony, rail: There is a box behind it, for the sergeant to stand on.
          - text: An archers' gallery overlooks a row of straw men, which have been dressed in the garrison's own coats.
            kinds: {men: dummy}
            things:
              gallery: The officers kept it locked.
              coats: The holes are all in the back.
          - text: Pikes stand upright in ranks below the balcony with nobody holding them, and they dress to the right as
              you enter.
            things:
              pikes: There is a gap in the second rank, about your width.
              balcony: A cane lies on the rail.
          - text: Under the gallery a single arrow has split six others in the heart of a target, and a rail has been put
              round it.
            things:
              arrow: They open out like a flower.
              target: It is signed by a laundress.
              gallery: The whole garrison has cut its names there, as witnesses.
      breach:
        name: Breach
        terrain: [rubble]
        fittings:
          - {text: a barricade of furniture, things: {barricade: "There is a cradle in it, filled with stones."}}
          - {text: the head of a battering ram, kinds: {ram: "block, metal"}, things: {ram: "It has been kissed for luck until the nose shines."}}
        looks:
          - text: A catapult stone sits in the rubble where it came through, and it is carved with the face of the man it
              killed.
            things:
              stone: It is a good likeness. They had never seen him.
              rubble: His chair is underneath.
          - text: The enemy's sappers broke in here, and the heaped masonry is plugged with mattresses, pews and a harpsichord.
            things:
              masonry: It held.
              mattresses, pews, harpsichord: One string sounds when you shift your weight.
          - text: Whatever made this breach left a claw in the rubble, and the garrison got a rope round it but could not
              lift it.
            kinds: {claw: great_bone}
            things:
              claw: It is as long as a boat, and was torn out at the root.
              rubble: The stones are scored like butter.
              rope: It has parted.
          - text: Fire has glazed the rubble of the breach to green glass, and a sword stands in it with light running
              down the blade.
            kinds: {fire: spoken_of, glass: spoken_of, blade: spoken_of}
            things:
              rubble: You can see a long way into it.
              sword: Somebody held this place. The hilt has kept the shape of the grip.
      watch_stair:
        name: Watch Stair
        terrain: [stairway]
        fittings:
          - {text: a sentry box, things: {box: "The same girl's name is cut in it, in eleven different hands."}}
          - {text: a beacon basket, things: {basket: "It is laid ready, and was never lit."}}
        looks:
          - text: A stair winds up to a blocked lookout, turning the way that favours the defender, with a rack of dented
              helmets at the low beam.
            things:
              stair: The sword side of the wall is hacked to lace.
              helmets, rack, beam: The beam has had more of the garrison than the enemy did.
          - text: Drums with dried peas on them stand on every step of the listening stair, to give warning of anyone digging
              below.
            things:
              drums, peas: As you watch, one pea moves.
              stair, step: The listener's cushion is at the bottom, with an ear-shaped dent.
          - text: "A lookout's log lies on the stair, and gives the same entry every night for a year: Nearer."
            kinds: {log: book}
            things:
              log: The last page says only, Oh.
              stair: He came down it faster than he went up.
          - text: At the top of the steps a spyglass is trained on a chink, and shows a beacon burning on a hill that was
              levelled long ago.
            kinds: {chink: spoken_of}
            things:
              spyglass: Tiny people are dancing round the fire. The war is over.
              steps: Nobody ever came down them with the news.
      farriers_forge:
        name: Farrier's Forge
        size: small
        fittings:
          - {text: an anvil, things: {anvil: "The last things made on it were spoons into arrowheads."}}
          - {text: a quenching trough, things: {trough: "The shoes in it are made to go on backward."}}
        looks:
          - text: Horse armour hangs around a cold forge, where the smith was last at work turning it into cooking pots.
            things:
              armour: One face-plate already has a handle.
              forge: The siege had reached the stage at which they had more armour than horse.
          - text: Arrowheads fill a barrel by the anvil, all the enemy's, straightened and waiting to be sent home.
            things:
              arrowheads, barrel: Rusted into one lump. Some had been back and forth five times.
              anvil: It has a black ribbon round it.
          - text: Horseshoes hang by the anvil in rising sizes, and the last four are cloven, and still warm.
            things:
              horseshoes: The smith has chalked the price beside them, and then NO CHARGE.
              anvil: It has been driven an inch into the floor.
          - text: The smith beat the garrison's broken swords into a pear tree, which stands by the forge with every leaf
              trembling.
            kinds: {tree: "statue, metal", swords: spoken_of, leaf: spoken_of}
            things:
              tree: Each leaf has a name on it.
              forge: One leaf lies on it, blank.
      armoury:
        name: Armoury
        guarded: true
        fittings:
          - {text: a rack for two hundred pikes, things: {rack: "They were all signed for."}}
        looks:
          - text: Rusted pikes stand in sealed racks, beneath the quartermaster's promise that anyone entering without a
              chit will be issued with something.
            things:
              pikes, racks: Never used. They were too good to hand out.
              promise: The dust shows that no one has tested it.
          - text: Suits of plate stand in untrodden dust behind a chain, each wearing a placard that says HALT.
            things:
              suits, plate: Rusted solid, and empty as far as you can tell.
              chain: The armourer's seal is on every tenth link.
              placard: There is no second word, such as Who.
          - text: Every sword in this sealed armoury has slid an inch out of its scabbard.
            things:
              sword: They are said to do that before a battle.
              scabbard: The clean inch has no dust on it at all.
          - text: Armour for an elephant stands behind the quartermaster's chain, gilded all over with lilies, and never
              worn.
            kinds: {lilies: spoken_of}
            things:
              armour: There is a little door in it, for giving her buns.
              chain: The seal is whole.
      killing_ground:
        name: Killing Ground
        guarded: true
        terrain: [ledge]
        fittings:
          - {text: a wicker screen full of arrows, things: {screen: "It got about half way."}}
        looks:
          - text: A firing ledge runs above this bare room, which the garrison's own standing orders forbid them to cross,
              even drunk.
            things:
              ledge: It has elbow rests.
              orders: They are posted at the edge, and end with DO NOT GO IN AFTER YOUR HAT.
          - text: Ranges are painted on the floor below an archers' shelf, past the garrison's own warning, and the paint
              is worn away at twenty paces.
            kinds: {ranges: inscription}
            things:
              ranges: Nobody got to nineteen.
              shelf: There are stools on it. They did it sitting down.
          - text: Shields lie overlapping under the archers' ledge, just as they were held, and no one has been allowed in
              to lift them.
            things:
              shields: They make a roof about two feet high.
              ledge: It is ankle deep in bowstrings.
          - text: White moths cover the floor of this forbidden yard, below the firing ledge, and keep the outlines of
              fallen men around a dropped banner.
            kinds: {moths: vermin, outlines: spoken_of}
            things:
              moths: They rise, and settle in the same shapes.
              ledge: A bow has been broken and left on it.
              banner: They will not land on that.
      sally_port:
        name: Sally Port
        guarded: true
        size: small
        fittings:
          - {text: a cart with muffled wheels, things: {cart: "It was to have been tonight."}}
        looks:
          - text: Muffled boots for a night raid wait in this sealed room, under an order that it be opened only by the
              commander, in person, once.
            things:
              boots: Wrapped in sacking, and full of cobwebs.
              order: It adds that the engineers have been in.
          - text: Blackened lanterns hang by a bricked-up postern, beyond a dusty barrier with the engineers' mark for ground
              that they have prepared.
            things:
              lanterns: Shuttered to a slit.
              postern: Walled up for good.
              barrier, mark: A small, neat drawing of a boot, flying.
          - text: Forty went out by this sealed postern, says the slate, and forty-one came back.
            kinds: {postern: spoken_of}
            things:
              slate: The officer has called the roll twice, and knew every face.
          - text: Cloaks for a night raid hang behind the commander's seal, dyed so black that they look like holes in the
              wall.
            things:
              cloaks: Your hand goes out of sight in the folds.
              seal: It is dated for the next dark of the moon.
      war_room:
        name: War Room
        guarded: true
        role: goal
        fittings:
          - {text: a map table, things: {table: "The enemy are dried peas, and there was not enough table."}}
        looks:
          - text: Lead armies hold their last positions on the map table, under dust, in a room posted DEATH TO ENTER BELOW
              THE RANK OF COLONEL.
            things:
              armies: The relief column is a thimble, and has been moved back several times.
              table, map: The enemy's country is left blank, with a rude word.
          - text: The commander's camp bed stands by a heap of unopened dispatches, inside a cordon that he allowed nobody
              to pass.
            things:
              bed: He slept in his spurs.
              dispatches: The top one is marked Peace, Urgent.
              cordon: He set the defences himself, and trusted no one with the plan.
          - text: On the forbidden map table is a plan of this fortress, and someone has just moved a few lead figures
              into this room.
            kinds: {figures: "toy, metal"}
            things:
              table, plan: A good many others have been set along your way back.
              figures: One has your stoop.
          - text: The whole valley is modelled on a table in this sealed room, and real mist is lying along its river.
            kinds: {valley: spoken_of, mist: spoken_of, river: spoken_of}
            things:
              table, valley: There is a smell of wet hay, and a sound of very small rooks.
      pay_vault:
        name: Pay Vault
        guarded: true
        role: goal
        terrain: [pillars]
        fittings:
          - {text: a paymaster's counter, things: {counter: "The dead were kept on the books, and did rather well."}}
        looks:
          - text: Stout pillars carry the roof of the pay vault, whose defences, says a sealed notice, were designed with
              our own men in mind.
            things:
              pillars: Iron-banded, against tunnelling from the barracks.
              notice: The dust before it has not been marked by so much as a mouse.
          - text: The regiment's honours are cut into the columns of this shrine, and a drawn sword is painted across its
              unworn threshold.
            kinds: {sword: mural}
            things:
              honours, columns: Several are defeats, but well attended.
              sword, threshold: Every recruit was shown it once, and told what lay behind.
          - text: The paymaster's skeleton sits among the pillars where he locked himself in, with his ledger made up to
              the day he died.
            things:
              skeleton: He has swallowed the key. You can see it.
              ledger: He docked himself for the candles.
              pillars: He has walked a path round them.
          - text: Each soldier hung a token on these forbidden columns as a pledge for his pay, and they shimmer with
              rings, curls and milk teeth.
            kinds: {teeth: spoken_of, token: spoken_of, shimmer: spoken_of}
            things:
              columns: They rustle like aspens.
              rings: Tin and plaited straw, mostly.
    corridors:
      - text: Arrow loops look in on a dropped shield from both sides, staggered after what happened at the opening
          ceremony.
        things:
          loops: They are blocked with old nests now.
          shield: It has been hit on the front and on the back.
      - text: Fire buckets hang along the passage, painted so many times for inspections that they would hold about a cupful.
        things:
          buckets: Under the paint, one has no bottom.
      - text: A sentry has drawn the same small ship again and again above his stool, and it gets better over the years.
        kinds: {ship: mural}
        things:
          ship: By the last one he has put himself on the deck.
          stool: Against regulations, and made to fold flat in a hurry.
      - text: Whitewashed stones edge the passage on both sides, for no reason except that soldiers must be kept busy.
        things:
          stones: They have been whitewashed underneath as well.
      - text: A barricade of mess tables has been dragged aside here, with the forks still stuck in it, points outward.
        things:
          barricade, tables, forks: It was the cooks' position, and it was never taken.
      - text: A voice asks you softly for the password, from a helmet on a peg.
        things:
          helmet: It waits, and then sighs, and says Pass.
          peg: It is at the height of a boy's head.
      - text: Painted shields overlap along the vault like the scales of a fish, a thousand of them, and no two alike.
        things:
          shields: Herons, wheels, a hand holding a turnip. All those families are gone.
      - text: Barricades of benches cross the passage one behind another, each smaller and worse made than the last.
        things:
          benches, barricades: The last is a stool and a drum.
      - text: A silk banner hangs here in dead air and streams out straight, in the wind of the day when it was carried.
        things:
          banner: Close to, you can smell trampled grass.
    guarded_corridors:
      - text: The sentries' worn beat turns back at a red post, and past it the passage has the dust of a road that was
          meant for the enemy.
        things:
          post: OUT OF BOUNDS TO ALL RANKS, and a tally of three.
          dust: Smooth from wall to wall.
      - text: Engineers' warning pennants droop along this passage, left from the day when they armed it and walked out
          backward.
        things:
          pennants: Black, for not to be made safe.
      - text: A sealed order nailed across the passage says that the garrison is to retreat by any way but this.
        kinds: {order: paper}
        things:
          order: Nobody has been by to countermand it, or by at all.
      - text: A drum stands in the middle of this forbidden passage, and the dust on its skin is jumping.
        kinds: {skin: spoken_of}
        things:
          drum: It keeps the time of a slow march.
          dust: There is no other mark in it.
      - text: The garrison walled off this passage against something inside the fort, and left a crossbow aimed at the
          place.
        things:
          crossbow: Its string has rotted. It is aimed very high.
    doors:
      - iron-studded oak door
      - axe-scarred door
      - door with an arrow loop
      - drab door stencilled with a number
      - cross-braced barrack gate
      - door patched with shields
      - door painted in the regiment's colours
      - oak door black with pitch
    guarded_doors:
      - iron door under the commander's seal
      - dusty door marked OUT OF BOUNDS
      - black-pennanted siege gate
      - door marked OFFICERS ONLY
      - iron door with the engineers' red cross
      - door chained under the provost's seal
    chests:
      - officer's campaign chest
      - iron-strapped arms chest
      - quartermaster's numbered chest
    small_chests:
      - leather dispatch box
      - small mess-fund box
      - paymaster's iron cash box
    valuables:
      - silver regimental punchbowl
      - gilded parade helmet
      - marshal's ivory baton
      - tapestry of a flattering siege
      - pair of silver kettledrums
      - brass spyglass on a tripod
