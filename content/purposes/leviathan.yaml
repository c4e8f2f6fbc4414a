# The inside of a vast beast, dead or nearly. mine.yaml explains the keys, and docs/new-content.md the fabric.
purposes:
  leviathan:
    name: leviathan
    titles:
      - Old Swallow-All
      - The Hill That Was Hungry
      - The Stranding at Marram
      - Grandmother Gullet
      - The Long Dying
      - What the Tide Left
      - The Ninety Ribs
      - The Bishop's Fish
    stories:
      - It came ashore in the great gale, and has been dying ever since. Sheep graze on its back, and twice a year the ponds
        there tremble.
      - For three hundred years it swallowed ships, and those aboard who lived made the best of things. Then it swam up the
        estuary and stopped.
      - A company was floated to mine the carcass for oil. The flensers had cut half a mile in when they noticed that the first
        cuts were healing.
      - The village took it for a hill, until a man who was digging a well struck blood.
    holders: [goblins, kobolds, orcs, bandits, cultists, restless_dead, lizardfolk, ratfolk]
    natives: [giant_rat, giant_centipede, fire_beetle, zombie, giant_crab, ghoul, grey_ooze, troll]
    fabric:
      material: gristle
      closers:
        floor: Ridged and grey, and it gives a little. Your footprints fill slowly behind you. Only a search would tell more.
        wall: Cured as hard as a saddle, with veins in it as thick as your leg. Only a search would tell more.
        ceiling: Bone shows through it in long pale arches. Only a search would tell more.
        air: Warmer than it should be, and thick with brine and old fat.
        archway: A ring of muscle, slack now, and wedged open to be safe.
        stairway: Steps have been hacked in the gristle, and their edges have healed round.
        shaft: A wet, ribbed throat, going down.
      wording:
        a flagstone: a flap of skin
        one flagstone: one soft place
        flagstones: flaps of skin
        cracks a flagstone: gashes the floor
        solid rock: solid gristle
        wet rock: wet flesh
        wet stone: wet flesh
        through the stone: through the walls
        through the rock: through the walls
        off the stones: off the walls
        on the stone: on a bone
        on stone: on bone
        stone settles on stone: something huge gurgles, and settles
        a loose stone: a loose bone
        Cold stone, old dust: Brine, old fat
        builders: flensers
        a mason and a week: a butcher and a week
        The slabs on each side lie level. Floors do settle, and people do stop the gaps: It may be only an old cut, stopped to keep it from weeping
        Two gangs of paviours started from opposite ends, and this is where they had the argument: It is an old wound, badly healed
        A mason measured with it: A flenser sounded the blubber with it
        Masons use such things: Whalers use such things
        Masons mark stones: Flensers mark their cuts
        on one stone: on a knob of bone
        half buried in mortar, and upside down. It came from the quarry with the stone: half healed over, and upside down
        on quarry blocks: on oil casks
        on a floor stone: on the floor
        The other half was trimmed off to make the stone fit. It used to be somebody's gravestone: The other half has healed
        It is good gritty stone: There is good gritty bone behind it
        builder's sand: swallowed sand
        Old roofs do that: Old hide does that
        in the cupboards: in the stomach
        Since the doors failed: Since the jaw dropped
      lacks:
        clues: [tile, plaster, paving, mortar]
        playthings: [fountain, wishing_well, stone_fist, mural]
        challenges: [tremors]
        puzzles: [descending_ceiling, flooding_room, griddle, cave_in, ice_wall, fire_curtain]
      shapes: {cave: 25, round: 25, apse: 10, oblong: 40}
      passage: Duct
      bend: Winding Gut
      junction: Branching
      epithets: [Warm, Slack, Shrunken, Weeping, Pale, Swollen, Scarred, Lesser, Leathery, Twitching, Sour, Hinder]
      barred_door: narrow whalebone gate
    goals:
      - name: the king's ambergris
        text: Bring out the great lump of ambergris that has formed round a swallowed king. The perfumers want the outside, and
          his heirs the inside.
        found: The king's ambergris lies grey and sweet-smelling, with the points of a crown just breaking the surface.
        weight: 280
      - name: the first harpoon
        text: Bring out the first harpoon, which has been working toward the heart for three centuries. Until it is drawn, the
          beast can't finish dying.
        found: The first harpoon stands in a knot of scar, and its shaft nods slowly, like a finger keeping time.
        weight: 140
      - name: the bell of Marram
        nature: instrument
        text: Bring out the harbour bell of Marram, swallowed with the end of the pier. The drowned still steer for it, and
          they are coming up the lanes.
        found: The bell of Marram hangs from a spur of bone, with its clapper tied up in somebody's shirt.
        weight: 240
      - name: the ear stone
        text: Bring out the ear stone, which holds every song that the beast ever heard. There were others like it once, and
          there is no other record of them.
        found: The ear stone lies curled like a sleeping cat, and the air round it is faintly singing.
        weight: 120
    rooms:
      jaws:
        name: Jaws
        role: entrance
        looks:
          - text: Teeth as tall as doors stand on both sides of you, and the jaw above is held up by a ship's mast that
              has begun to bow.
            kinds: {teeth: great_bone, jaw: spoken_of}
            things:
              teeth: An anchor chain is caught between two of them.
              mast: It creaks. People have added smaller sticks beside it, as a gesture.
          - text: The way in lies over the tongue, which is as wide as a threshing floor, and has a path of planks laid down
              the middle.
            kinds: {tongue: flesh_wall, floor: spoken_of}
            things:
              tongue: On each side of the path, its buds open and turn toward your ankles.
              planks: Stay on them, and it will not know what you taste like.
          - text: "Daylight comes in stripes through a curtain of baleen, where the last mouthful still hangs: weed, a
              net, an oar."
            kinds: {stripes: spoken_of, mouthful: spoken_of, strip: spoken_of}
            things:
              baleen, curtain: Black, springy and fringed with hair. A strip would come away.
              net, weed: The corks are still on it.
              oar: Its grip is worn to somebody's hand.
      flensers_cut:
        name: Flensers' Cut
        role: entrance
        looks:
          - text: A square tunnel has been cut in through six feet of blubber, and the spades that did it stand in a tub
              by the way in.
            things:
              blubber: White, and banded like bacon. It would burn for a week.
              spades: Long-handled, and sharp enough to shave with.
              tub: The gulls have cleaned it.
          - text: The wound that serves for a gate is propped with timbers, and new pink flesh has closed round them as far
              as the second peg.
            things:
              timbers, peg: The pegs are dated. It is healing faster than it did.
              flesh, wound: It flinches from the heat of your light.
          - text: Barnacles as big as beehives crust the hide round this gash, and a ladder has been hooked over one for
              the convenience of visitors.
            things:
              barnacles: Most are empty. One has a bootscraper fixed to it.
              ladder: Greasy on every rung.
      rib_vault:
        name: Rib Vault
        size: large
        terrain: [pillars]
        fittings:
          - {text: a fallen rib, kinds: {rib: great_bone}, things: {rib: "It broke and knitted once, round the bow of a ship."}}
          - {text: a hummock of gristle, kinds: {hummock: flesh_wall}, things: {hummock: "It tightens when you lean on it."}}
        looks:
          - text: Ribs go up on either hand and meet far overhead, and somebody who knew a cathedral when he saw one has
              set out benches.
            kinds: {ribs: great_bone, cathedral: spoken_of}
            things:
              ribs: Ten feet round at the base. Swallows fly between them.
              benches: Rowing thwarts, facing toward the heart.
          - text: One of the great ribs was broken long ago and has knit round the thing that broke it, which is the
              bronze ram of a galley.
            kinds: {ribs: great_bone, ram: anvil, galley: spoken_of}
            things:
              ribs: The callus is as big as a haystack.
              ram, galley: It has a painted eye, and no such ship has sailed for a thousand years.
          - text: Dried sinews hang slack between the ribs like the rigging of a fleet, and now and then, all together,
              they tighten.
            kinds: {ribs: great_bone, rigging: spoken_of}
            things:
              sinews: Each is as good as a rope, and some have been cut for that.
              ribs: You mark one against the roof with your thumb. It has moved.
      first_stomach:
        name: First Stomach
        size: large
        terrain: [pool]
        fittings:
          - {text: a half-digested boat, things: {boat: "The nails have gone first."}}
          - {text: a heap of squid beaks, things: {heap: "The largest would do for a porch."}}
        looks:
          - text: A fishing boat sits upright in a lake of thin yellow liquor, with everything below its waterline eaten
              away.
            kinds: {liquor: spoken_of, waterline: spoken_of, lake: pool, nails: spoken_of}
            things:
              boat: The nails went first. It is holding together from habit.
              lake, liquor: Weak with age. It would only take the polish off your boots.
          - text: "All that it could not digest has washed into one shoal in the shallows: bottles, buttons, and a great
              many sets of teeth."
            kinds: {shallows: pool, sets: spoken_of}
            things:
              shallows, shoal: Warm, and they prickle.
              bottles: One has a message in it, which begins, Too late, I expect.
              buttons, teeth: Sorted by the slow churning, with the small ones on top.
          - text: The walls hang in folds like wet blankets over a sour pool, and a buoy floats there, tolling softly
              when the floor moves.
            kinds: {folds: flesh_wall}
            things:
              pool: Slow rings spread on it from no cause.
              folds: There is a whole shark tucked into one, as thin as a glove.
              buoy: It still marks something to keep away from.
      castaways_parish:
        name: Castaways' Parish
        fittings:
          - {text: a pulpit made of barrel staves, things: {pulpit: "The text is always the same one."}}
          - {text: a hut of hatch covers, kinds: {hut: built_place}, things: {hut: "It has a number on the door, and a scraper."}}
        looks:
          - text: A hut has been built here out of hatch covers, with a window, and a view painted on the flesh outside
              it.
            kinds: {view: mural, hut: cabinet}
            things:
              hut, window, covers: It has a number on the door.
              view: Two green hills and a cow, by somebody who had begun to forget cows.
          - text: A cradle made from a turtle's shell hangs by a table, where somebody was teaching a child the words
              for things that it would never see.
            kinds: {words: spoken_of}
            things:
              cradle, shell: Three generations have cut their initials in it.
              table: TREE is scratched there, and HORSE, and SKY, with a guess at each.
          - text: Hammocks are slung from the gristle in tiers, above a calendar that counts in swallowings instead of
              days.
            kinds: {tiers: spoken_of, swallowings: spoken_of}
            things:
              hammocks: Each has a lashing to hold the sleeper in when it dived.
              calendar: Herring, herring, herring, a bishop, herring.
      lung:
        name: Lung
        size: large
        terrain: [mezzanine]
        fittings:
          - {text: a grey bladder as big as a haystack, kinds: {bladder: membrane}, things: {bladder: "The air in it was taken off some coast with lemon trees."}}
          - {text: a ridge of pink sponge, kinds: {ridge: flesh_wall}, things: {ridge: "It rises, so slowly that you only notice afterward."}}
        looks:
          - text: Grey chambers open one above another like the boxes of a theatre, and a kite tied to the highest
              gallery lifts, hangs, and sinks.
            kinds: {theatre: spoken_of, lifts: spoken_of}
            things:
              gallery, chambers: The walls are so thin that you can see your hand through them.
              kite: The flensers flew it to time the breaths. You make it one in a quarter of an hour.
          - text: Salt has grown over the whole lung in white ferns, up to a balcony of gristle where a rake and some
              sacks were left.
            kinds: {ferns: spoken_of}
            things:
              salt, ferns: They tinkle, and a few fall, whenever the air turns round.
              balcony: It is springy, like a hayloft.
              sacks, rake: The best salt in the kingdom, if you didn't ask.
          - text: The air here was breathed in before you were born, and smells of a warm sea; a parrot's perch stands
              on the gallery, with a feather under it.
            kinds: {perch: pole}
            things:
              gallery: From up there you can hear surf, shut in the small passages.
              perch: Chewed almost through.
              feather: Green, and as bright as yesterday.
      try_works:
        name: Try-Works
        fittings:
          - {text: an iron cauldron, things: {cauldron: "They were boiling the beast down from within, and thought it would not notice."}}
          - {text: a stack of oil casks, things: {stack: "They are addressed to a port, in hope."}}
        looks:
          - text: Two iron cauldrons stand in a brick furnace, where the flensers boiled the beast down over a fire of
              its own scraps.
            kinds: {fire: spoken_of, scraps: blubber}
            things:
              cauldrons: A man could be lost in either, and the foreman's book says which.
              furnace: The flesh has drawn back from it all round, as far as it can.
              scraps: Brown and crisp. They burn well.
          - text: Casks are stacked to the roof, and a jar of oil drawn for the buyer stands on one, as clear as water.
            kinds: {jar: oil_jar}
            things:
              casks: Chalked with the names of cities that they were to light.
              jar, oil: It burns without smoke, and people who read by it dream of diving.
          - text: Blubber hangs from a row of hooks in slices like the leaves of a book, over a knife with a handle at
              each end.
            kinds: {handle: spoken_of}
            things:
              blubber, slices: It drips in the warmth of your light.
              hooks: They are screwed into the living roof.
              knife: It was put down in the middle of a stroke.
      gizzard:
        name: Gizzard
        terrain: [rubble]
        fittings:
          - {text: a millstone worn to an egg, things: {millstone: "It was swallowed on purpose, mill and all."}}
          - {text: a heap of polished anchors, things: {heap: "They are as smooth as sucked sweets."}}
        looks:
          - text: Boulders swallowed for grinding lie heaped here, worn as round as eggs, and among them is the head of
              a marble god.
            kinds: {head: block, boulders: rubble}
            things:
              boulders: Granite, basalt and something green, from three different oceans.
              head, god: Only the smile is left.
          - text: The floor is a shingle of cannonballs, anchors and ballast, all rubbed bright between two walls like
              millstones.
            kinds: {shingle: rubble}
            things:
              shingle, ballast: It shifts underfoot with a noise like a beach.
              cannonballs: They have been ground down to the size of plums.
              anchors: Rolled up like woodlice.
          - text: Half a lighthouse lies here as rubble, with its great lens on top, unbroken, and full of your own
              small flames.
            kinds: {flames: spoken_of}
            things:
              rubble, lighthouse: The steps still go round inside one piece.
              lens: The keeper wrapped it in his coat.
      spine_walk:
        name: Spine Walk
        terrain: [bridge]
        fittings:
          - {text: a knuckle of backbone, kinds: {knuckle: great_bone}, things: {knuckle: "Somebody has cut a milestone on it: TAIL 3."}}
          - {text: a bench lashed to a sinew, things: {bench: "When the beast dreams of swimming, it is a swing."}}
        looks:
          - text: The backbone crosses a black hollow where the flesh has fallen away, and a rope has been strung from
              knuckle to knuckle.
            kinds: {backbone: "bridge, old_bone", hollow: chasm}
            things:
              backbone, spine: Each joint is a long stride, and rocks a little.
              hollow: Far down, things are feeding, with a sound like rain.
              rope: Stiff with grease.
          - text: A single tendon spans the gulf, as wide as a lane and so taut that it hums, and an axe is stuck in the
              near end.
            kinds: {tendon: bridge}
            things:
              tendon: Somewhere, it is holding something enormous still.
              gulf: Warm air comes up from it.
              axe: One blow was struck. They say that the tail took off the roof of the church.
          - text: A gangplank has been laid over an open artery, and the pit below it is lined with dark red glass.
            kinds: {gangplank: "bridge, wood", glass: shards}
            things:
              gangplank: It still says WELCOME ABOARD.
              pit, artery: The blood dried as it ran, in ropes and swirls.
              glass: A piece held to the light is the colour of garnets.
      louse_pasture:
        name: Louse Pasture
        fittings:
          - {text: a cast shell as big as a calf, kinds: {shell: great_bone}, things: {shell: "It has a brand on the rump."}}
          - {text: a milking stool, things: {stool: "You would rather not know."}}
        looks:
          - text: Pale lice as big as lapdogs graze along the wall, and one of them wears a collar.
            things:
              lice: They have hooks for feet, and mild, stupid faces.
              collar: It says BISCUIT.
          - text: White worms hang from the roof in hanks, swaying toward whoever is warmest, above a pail and a pair of
              shears.
            things:
              worms: They have no eyes, and no trouble in following you.
              pail, shears: The castaways cropped them weekly, and ate them with salt.
          - text: Red plumes have sprouted all over a bare bone here, like a field of poppies, and vanish into it when
              your shadow falls on them.
            kinds: {plumes: vermin, bone: "great_bone, fragile", poppies: spoken_of}
            things:
              plumes: One by one they come out again. They are eating it.
              bone: Riddled as fine as lace. You could put your fist through.
      scar:
        name: Scar
        size: small
        fittings:
          - {text: a harpoon as long as a mast, kinds: {harpoon: post}, things: {harpoon: "The flesh has made a pearl of the point."}}
          - {text: a ridge of white scar, kinds: {ridge: flesh_wall}, things: {ridge: "The marks in it are of suckers, each a yard across."}}
        looks:
          - text: Harpoons come in through the wall here from every age of the world, bone and bronze and steel, each in
              its own pearl of scar.
            kinds: {pearl: spoken_of, bone: spoken_of}
            things:
              harpoons: Some have owners' marks. One has a hand still round it.
              scar, pearl: Layer on layer, like an onion.
          - text: A round scar as wide as a cartwheel puckers the wall, one of a row, and a hooked beak is lodged at the
              end of them.
            kinds: {beak: "blade, bone"}
            things:
              scar: The mark of a sucker. Whatever it belonged to was winning, for a time.
              beak: Black, and as sharp as a billhook.
          - text: Somebody has sewn up a tear in this wall with anchor cable, in small neat stitches, and left the
              needle for next time.
            kinds: {tear: spoken_of}
            things:
              cable, stitches: It was done from the inside, at sea, by people who did not want to drown.
              needle: Filed from a boathook.
      eye:
        name: Eye
        guarded: true
        fittings:
          - {text: a curtain of clear jelly, kinds: {curtain: membrane}, things: {curtain: "Something a long way off goes by in it, upside down."}}
        looks:
          - text: Behind a rope hung with the flensers' black flags, a round window of jelly twice your height lets in a
              brown dusk.
            kinds: {window: flesh_wall, dusk: vapour}
            things:
              window, jelly, eye: You can see the shore, upside down, and tiny people. Then it shifts, and tries to see
                you.
              rope, flags: Black meant that no man could be ordered past.
          - text: The last thing that it saw is printed in purple on the back wall, and a sail has been hung before it,
              daubed DO NOT LOOK.
            kinds: {purple: mural}
            things:
              sail: Nobody has lifted it since. The dust lies along the folds.
              purple, print: The edge shows. It is a picture of something much larger.
          - text: A lens as big as a millstone hangs in a web of cords, behind a barricade, gathering the dark to a
              point.
            kinds: {lens: "bauble, heavy, not portable", web: spoken_of}
            things:
              lens: Whatever is at that point has been scorched.
              cords: They adjust, slightly, as you come nearer.
              barricade: Built from this side, in haste, and never tested.
      gall_cistern:
        name: Gall Cistern
        guarded: true
        terrain: [pool]
        fittings:
          - {text: a green stone as big as a sheep, kinds: {stone: block}, things: {stone: "It is made of one old grievance, in layers."}}
        looks:
          - text: Green bile lies in a still pool behind a chain, and the bones of a hand are holding a ladle at its
              edge.
            things:
              pool, bile: The fumes make your eyes run and your temper short.
              chain: Its tag says COMPANY PHYSICIAN ONLY.
              bones, ladle: They stop at the wrist, quite cleanly.
          - text: Gallstones stand out of a bitter black pond, each stamped with the company's seal and a price that
              would hang a thief.
            kinds: {seal: spoken_of, price: spoken_of}
            things:
              gallstones: Yellow, and light for their size. They were sold as a cure for everything.
              pond: Nothing has rippled it in years.
          - text: Leather suits hang by a skull on a pole, at the edge of a pool that has eaten the first three planks
              of its jetty.
            things:
              suits: Each has been patched, and each patch has been patched.
              skull, pole: It is green to the eyes.
              pool: It fizzes where the drips land.
              planks, jetty: The fourth is going.
      ear:
        name: Ear
        guarded: true
        size: small
        fittings:
          - {text: a bone curled like a shell, kinds: {bone: great_bone, shell: great_bone}, things: {bone: "There is a song still going round in it, from another ocean."}}
        looks:
          - text: Fleeces are nailed over every surface of this coiled chamber, under the words NOT ONE SOUND, IT CAN
              STILL HEAR.
            things:
              fleeces: No foot has flattened them.
              words: They were painted, since a chisel was out of the question.
          - text: A drum of skin closes the far end, shivering at your breath, and the mallet that would wake it has
              been chained to the wall and sealed.
            kinds: {drum: membrane}
            things:
              drum, skin: From very far off, something is calling on it, over and over, and getting no answer.
              mallet: The seal is the company's, and the bishop's, and the king's.
          - text: Three bones the size of anvils are poised here one upon another, with wedges driven between them and a
              warning on every wedge.
            kinds: {bones: "great_bone, moving"}
            things:
              bones: They tremble when you swallow.
              wedges, warning: LEAVE THIS IN.
      heart:
        name: Heart
        guarded: true
        role: goal
        fittings:
          - {text: a pillar of red sinew, kinds: {pillar: sinew}, things: {pillar: "You wait, and wait, and it jumps."}}
        looks:
          - text: The heart hangs above you like a barn in a flood, roped off with red cable, and just as you decide
              that it is dead it clenches.
            kinds: {heart: flesh_wall, flood: spoken_of}
            things:
              heart: Dust sifts down. You count, and have reached four hundred when you give up.
              cable: The flensers went no nearer, on any wages.
          - text: You stand inside the heart, under valves like mainsails, where the castaways built an altar and
              forbade it to everyone but the dying.
            kinds: {valves: membrane, heart: spoken_of}
            things:
              valves: Held by cords as white as harp strings, and all in tune.
              altar: Made of sea chests. The floor before it is unmarked.
          - text: A ring of lances stands driven into the red wall, each with a dead man's cap on it, and past them the
              floor is hot through your boots.
            kinds: {boots: spoken_of}
            things:
              lances: They dip together, slowly, and rise.
              cap, caps: Eleven men came to finish it, and their caps are there to tell the twelfth.
      skull:
        name: Skull
        guarded: true
        role: goal
        terrain: [pillars]
        fittings:
          - {text: a trough of white wax, things: {trough: "It ripples when you think of the sea."}}
        looks:
          - text: Struts of bone hold up a dome where white wax has set in waves, behind a company gate that has never
              been unlocked.
            kinds: {struts: great_bone, waves: spoken_of, key: spoken_of, bone: spoken_of, dome: great_bone}
            things:
              struts: Thin as birches, and they ring.
              wax: Worth more than the rest of the beast together. Near it, you keep remembering deep water.
              gate: The key was kept in another country.
          - text: Slow lights cross the grey folds overhead, from pillar to pillar, and a notice begs you to stay behind
              the line and think of nothing.
            things:
              pillar, pillars: Cords of nerve, as thick as oaks. Your hair lifts toward them.
              lights, folds: It is dreaming. One of the lights has stopped above you.
              notice: The writing slopes more and more, and ends in a drawing of a fish.
          - text: Between columns of ivory the castaways laid their kings, each in a boat, with a harpoon set across the
              bows against all comers.
            kinds: {columns: great_bone, bows: spoken_of}
            things:
              columns: Carved with the whole history of a nation that was forty feet wide.
              boat, boats: Pointed toward the mouth, and ready.
              harpoon: The dust on it is whole.
    corridors:
      - text: Rings of gristle hoop this passage, and a ripple passes along them now and then, helping you on.
        kinds: {rings: flesh_wall, ripple: spoken_of, hoop: spoken_of}
        things:
          rings, gristle: It is a good deal harder to walk the other way.
      - text: Duckboards have been laid along the vein, and a lantern hangs from a fish hook in the roof.
        kinds: {vein: spoken_of}
        things:
          duckboards: Something dark still creeps along beneath them, an inch deep.
          lantern: It swings, though there is no draught.
      - text: Soft fingers as long as your arm cover the walls, and stroke you as you go by; one has got hold of a hat.
        kinds: {fingers: flesh_wall}
        things:
          fingers: They are only tasting.
          hat: It has been nearly absorbed, all but the feather.
      - text: An oar has been jammed across the duct to keep it open, and has a name and a date burnt into it.
        kinds: {duct: spoken_of, name: spoken_of}
        things:
          oar: JORY PASCOE GOT THIS FAR, and then, smaller, GOING ON.
      - text: The way is bored through yellow bone, and marrow has been spooned from the walls as high as a man can
          reach.
        kinds: {bone: great_bone}
        things:
          marrow: Rich, rank and perfectly wholesome.
          bone: Honeycombed, and it whistles faintly.
      - text: Something in the slime glows green where you touch it, so that a line of handprints shines ahead of you,
          fading.
        kinds: {slime: "stain, glowing"}
        things:
          slime: The light lasts for an hour or so.
          handprints: You have not been that way yet.
      - text: A shoal of herring has dried onto the wall in the act of swimming, thousands of them, all silver and all
          going your way.
        kinds: {herring: meat, act: spoken_of}
        things:
          herring, shoal: They come off like slates, and are as good as kippers.
      - text: A signpost made from a rudder stands in the gut, with one arm for FORE and one that just says DON'T.
        things:
          signpost, rudder: The lettering is a sailor's, with little anchors for full stops.
    guarded_corridors:
      - text: The passage has been stitched shut with wire, and has torn itself open again; nobody has been back to mend
          it.
        things:
          wire: A company seal dangles from the last loop.
      - text: The walls here are red and wet and alive, and the flensers' duckboards stop short at a black flag.
        things:
          flag: It means live meat, no cutting, no lights, no singing.
          duckboards: The next one was carried this far, and dropped.
      - text: A white nerve runs bare along the floor, fenced with stakes, and on every stake is a drawing of a foot
          crossed out.
        things:
          nerve: Your teeth ache when you look at it.
          stakes, drawing: They have been knocked flat once, all together, and put back.
      - text: Castaways' charms hang across the way on a string, fishbones and buttons, and the slime beyond has never
          been marked.
        things:
          charms, string, fishbones, buttons: Each is the sign for a place where the beast notices you.
      - text: A boot stands in the middle of the passage with the floor grown up round it, and a placard has been tied
          to the laces.
        kinds: {boot: "footwear, not portable"}
        things:
          boot: It is not empty.
          placard: HE ONLY STOPPED FOR A MOMENT.
    doors:
      - hatch-cover door sewn into the flesh
      - door of woven baleen
      - greasy wooden door
      - door of stretched gut
      - cabin door from a swallowed ship
      - door made from one scale
    guarded_doors:
      - door under a black flag
      - door stitched round with wire
      - door branded LIVE MEAT
      - door barbed with harpoon heads
    chests:
      - half-digested sea chest
      - flenser's tool chest
      - chest grown round with gristle
    small_chests:
      - scrimshaw box
      - small oil-soaked box
      - pitted pewter box
    valuables:
      - lump of ambergris
      - tooth engraved with a map of the gut
      - flask of clear head oil
      - gold cup etched thin by the stomach
      - gallstone in a silver mount
      - pearl grown round an arrowhead
      - narwhal's horn
