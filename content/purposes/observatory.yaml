# A dungeon built to watch something a long way down. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  observatory:
    name: observatory
    titles:
      - The Nadir
      - The Downward Glass
      - Saint Orrin's Watch
      - The College of the Lower Lights
      - Plumb House
      - The Long Vigil
      - The Undersky
      - Ninefathom Eye
    stories:
      - Well-diggers broke through into a gulf with lights at the bottom, and the crown built this observatory to learn
        why they move.
      - For three centuries the watchers here measured something under the world, which they called the Neighbour; their
        last report gives its distance in yards.
      - An astronomer dropped her telescope down a shaft, climbed after it, looked through it where it lay, and never
        troubled with the sky again.
      - Every telescope in this observatory points down, and the watchers were paid to ring a bell if what they saw ever
        turned over.
    holders: [kobolds, dogfolk, bandits, cultists, restless_dead, ratfolk, deep_miners, beasts]
    natives: [bat_swarm, fire_beetle, giant_centipede, giant_spider, grey_ooze, troglodyte, shadow, gargoyle]
    fabric:
      closers:
        floor: Black stone, ground so level that it looks wet. It is warmer than the walls. Only a search would tell more.
        wall: Painted with lampblack, to give back no light. Only a search would tell more.
        ceiling: Rough, and never finished. Nobody here looked up. Only a search would tell more.
        air: It draws gently downward, and after a long time comes back.
      shapes: {oblong: 45, round: 30, octagon: 15, apse: 10}
      epithets: [Lower, Nether, Blackened, Hushed, Leaning, Warm, Humming, Shuttered, Northern, Second, Disused, Older]
    goals:
      - name: the Patient Lens
        text: Bring out the Patient Lens, through which light takes forty years to pass; the last night of the watch is
          due out of it this winter.
        found: The Patient Lens stands on edge in its cradle, and inside it a woman in a grey gown is laying down her
          pen.
        weight: 220
      - name: the Table of Approaches
        nature: book
        text: Bring out the Table of Approaches, for the wells in town have turned warm and the council would like a
          date.
        found: The Table of Approaches lies open, ruled for a thousand years and filled in to the foot of next spring.
        weight: 90
      - name: the risen star
        nature: living
        text: Bring out the risen star, the only one of the lower lights that ever came up, before the rest come looking
          for it.
        found: The risen star presses against the bottom of its jar, green as a glow-worm and as big as a plum.
        weight: 60
      - name: the First Plumb
        text: Bring out the First Plumb, which always points at the thing below, so that the town may know which way to
          move.
        found: The First Plumb hangs from its silver chain, a good way out of the upright, and creeps round as you
          watch.
        weight: 140
    rooms:
      dimming_room:
        name: Dimming Room
        role: entrance
        looks:
          - text: Nine black curtains hang one behind another, so that those coming on duty could leave the day behind
              by degrees.
            things:
              curtains: The outermost is bleached brown. The innermost has never been seen by anyone.
          - text: SIT ONE HOUR BEFORE DESCENDING, say the words over the bench, between an hourglass and a rail of
              smoked goggles.
            things:
              goggles: Through them your flame is a dull red seed, and the floor is faintly bright.
              rail, words: Smaller letters add, AND THREE DAYS BEFORE GOING HOME.
              hourglass: The sand is black, and falls a little faster than sand should.
              bench: Its edge is picked to splinters by waiting fingers.
          - text: The last daylight falls on a brass plaque, and on a geranium that somebody carried this far and could
              take no further.
            things:
              plaque: FROM THIS POINT, NORTH IS DOWN.
              geranium: Every stalk has bent away from the door and into the pot.
      winding_descent:
        name: Winding Descent
        role: entrance
        terrain: [stairway]
        looks:
          - text: Down goes the stair in a slow coil, with a knotted rope to steer by and a shelf at the top for leaving
              lanterns.
            things:
              stair: Every tenth tread is cut with its depth, in figures meant for bare feet.
              rope: One knot for a step, two for a landing. Near the end they are tied by a different method.
              shelf, lanterns: Twelve were left here, and are still waiting.
          - text: Constellations are painted on the steps, none of which you have ever seen overhead, and a pot of
              silver paint stands where the painter left off.
            kinds: {ladle: spoken_of, constellations: mural, paint: ink}
            things:
              constellations, steps: The Ladle, the Drowned Ox, the Two Hands. The Two Hands has been moved several
                times.
              paint, pot: The brush has set in it.
          - text: Warm air climbs the staircase for a count of forty, lifting a ribbon tied to the banister, and then
              for a count of forty it goes back down.
            things:
              staircase, air: It smells of wet slate, and very slightly of milk.
              ribbon: Faded, and frayed by a great many comings and goings.
              banister: The count has been scratched on it each year. It used to be ninety.
      great_glass:
        name: Great Glass
        size: large
        terrain: [mezzanine]
        fittings:
          - {text: a brass telescope aimed at the floor, kinds: {telescope: machine}, things: {telescope: "The cap has been put on, and tied, and sealed."}}
          - {text: an observer's couch, things: {couch: "It is made for lying face down."}}
        looks:
          - text: Nose down through the floor hangs a brass telescope as long as a ship, its eyepiece a ladder's climb
              away in the gallery.
            kinds: {ladder: ladder, climb: spoken_of, telescope: machine, eyepiece: bauble}
            things:
              telescope: Dew has formed on the lower end, the way it does on a window when somebody stands close.
              ladder, gallery: The rungs are wrapped in flannel.
              eyepiece: Black, and a black that slides slowly to the left.
          - text: The dome has been built upside down, a copper bowl sunk below the balcony, with a crank to open the
              slit in its bottom.
            kinds: {dome: "basin, metal", bowl: "basin, metal"}
            things:
              dome, bowl, slit: Open by about a hand. Pencils have rolled to it from all over the room.
              balcony: The rail has been raised twice.
              crank: It was last turned toward SHUT, hard enough to bend it.
          - text: From the gallery a leather hammock is slung over the great tube, for lying face down all night with
              both hands free.
            things:
              gallery: Mugs stand along it, each with a skin of frozen cocoa.
              hammock: The buckles are done up, and there is nobody in it.
              tube: Forty feet of riveted bronze, humming on one low note.
      sounding_well:
        name: Sounding Well
        terrain: [bridge]
        fittings:
          - {text: a windlass with miles of wire, things: {windlass: "The last fathom has been neatly plaited, by something."}}
          - {text: a rack of sounding leads, things: {rack: "One has come up with a thumbprint in the tallow."}}
        looks:
          - text: From the middle of a narrow bridge, a windlass has paid out eleven miles of silk cord into the well.
            things:
              bridge: Worn in one spot, where people knelt.
              well: Far down there are lights, like a town seen from a hill.
              windlass, cord: Three tugs, a pause, three tugs. That was the watchers' own signal.
          - text: There are stars in the chasm, thousands of them, far below the footbridge and its basket of numbered
              pebbles.
            kinds: {stars: vapour}
            things:
              stars, chasm: They draw aside from the place directly under you.
              footbridge: Planked with gaps, for the view.
              basket, pebbles: Number 212 is wet, and has been put back on top.
          - text: Somebody has left a fishing rod wedged in the rail of the bridge, its line going straight down into
              the gulf.
            things:
              fishing rod, rod, line: "Scratched on the butt: Not Official."
              bridge, rail: A cushion has been tied on at the best spot.
              gulf: It gives back an echo, after long enough to have thought about it.
      still_pool:
        name: Still Pool
        terrain: [pool]
        fittings:
          - {text: a basin of quicksilver, things: {basin: "Rings cross it now and then, from the middle."}}
          - {text: a bench with felt feet, things: {bench: "SIT STILL, it says. THEY CAN FEEL THAT."}}
        looks:
          - text: A pool lies in a rim of black marble, so still that the cork floating on it seems to hang in the air.
            things:
              pool, rim: About once a minute a ring spreads inward from the edge, and closes.
              cork: A bristle is stuck in it, to write on a card that has rotted away.
          - text: Paper boats, each with a date on its sail, have all gathered at one side of the measuring pool, where
              the water stands an inch higher.
            kinds: {boats: "toy, paper", sail: spoken_of}
            things:
              boats: The oldest are furthest up the slope.
              pool, water: You can lay your cheek on the kerb and look uphill at it.
          - text: Whatever ceiling the cistern reflects, where a long rake has skimmed off the dust, it is not this one.
            things:
              cistern: Ribbed, wet and very far off. Your own face is not in it.
              rake: Its teeth are bound in chamois, so as to make no ripple.
      pendulum_hall:
        name: Pendulum Hall
        size: large
        terrain: [pillars]
        fittings:
          - {text: a fallen pendulum weight, things: {weight: "It has rolled uphill."}}
          - {text: a table of raked sand, things: {table: "The line traced in it has begun to look like handwriting."}}
        looks:
          - text: Between the pillars hang a hundred plumb-bobs on silk threads, every one leaning toward the same
              corner.
            things:
              pillars: Each is ruled with a true upright, for comparison.
              plumb-bobs, threads: Pull one straight and it tugs like a dog that has seen something.
          - text: An iron ball swings among the columns with nobody to push it, drawing in a bed of sand.
            kinds: {ball: "weight, heavy, moving, not portable"}
            things:
              ball: It makes no sound but a small sigh at each end.
              columns: Hung with tracings of earlier days' work.
              sand: Loops, mostly. Lately it has been attempting a face.
          - text: Bronze toads squat round the foot of each pillar, mouths open, under bronze dragons that have dropped
              all their marbles.
            kinds: {toads: "toy, metal", dragons: "statue, metal", foot: spoken_of}
            things:
              toads, dragons: A dropped ball showed which way a tremor came from. These all fell at once.
              pillar: Cracked across at the height of your knee.
              marbles: Green glass, and still buzzing faintly.
      chart_room:
        name: Chart Room
        fittings:
          - {text: a globe of the inside of the world, kinds: {globe: "block, metal"}, things: {globe: "Its constellations have been moved, in pencil, nearer."}}
          - {text: a cabinet of charts, things: {cabinet: "The drawers go down by miles, and the last is nailed shut."}}
        looks:
          - text: On the table lie four charts, a century apart, in which the same dark shape takes up more and more of
              the sheet.
            kinds: {sheet: spoken_of}
            things:
              charts, shape: The newest is simply inked all over, with a note of the scale.
              table: A leaf was added to it, and then another.
          - text: A globe stands here with its countries on the inside, and a little hatch to put your head through.
            kinds: {globe: "cabinet, not roomy", countries: spoken_of}
            things:
              globe, hatch: At the centre, on a wire, is something about the size of a pear, sewn into a bag.
          - text: Red thread runs from pin to pin across a map of the county, following something that passes under each
              village in turn.
            things:
              thread, pin: The loose end has been cut to length, and would just reach the town.
              map: It goes round the salt mines, with room to spare.
      reckoning_room:
        name: Reckoning Room
        fittings:
          - {text: a desk for six reckoners, things: {desk: "All six got the same date, and went home."}}
          - {text: a bead frame as tall as a door, things: {frame: "One bead is sliding along by itself."}}
        looks:
          - text: Twenty desks face the wall, each with its abacus; on all twenty the beads stand at the same answer.
            things:
              desks: The reckoners were kept apart so that they could not copy. One has been sick in the inkwell.
              abacus, beads: Nineteen. It does not say of what.
          - text: One long sum goes round the room in chalk, climbs over a cupboard, and ends low down by the door in
              very small figures.
            kinds: {figures: inscription}
            things:
              sum, figures: The last line is checked in three hands, and under it someone has written, Tell nobody's
                mother.
              cupboard: A mistake was carried behind it and never came out.
              chalk: Stubs of it crunch wherever you step.
          - text: Ledgers are stacked to the roof, three hundred years of NO CHANGE, and the one on the lectern has a
              pen laid in it.
            kinds: {pen: quill}
            things:
              ledgers: The handwriting ages, is replaced by a young one, and ages again.
              lectern, pen: The last entry reads, No cha.
      grinding_shop:
        name: Grinding Shop
        fittings:
          - {text: a grinder's bench, things: {bench: "The rouge has got into everything, like a murder."}}
          - {text: a crate of rejected lenses, things: {crate: "There is nothing wrong with them but what they showed."}}
        looks:
          - text: An unfinished lens as wide as a cartwheel lies on a bed of pitch, red to the rim with polishing
              powder.
            kinds: {lens: "block, glass, shiny"}
            things:
              lens: Through the finished part you can see the worms in the ground, a long way down, and something under
                the worms.
              pitch: It holds the prints of three generations of one family.
              powder: It gets into the creases of your hands, and looks like a crime.
          - text: Spoiled lenses fill a barrel by the grindstone, each with a small bright picture in it of some other
              room.
            kinds: {picture: spoken_of}
            things:
              lenses: A stair, a bed, a well. In one, some people with a light are bending over a barrel.
              barrel: Marked TOO GOOD.
              grindstone: Dished like a saddle, and still damp.
          - text: Black mirrors lean in a rack, wrapped in blankets and tied up with their faces to one another.
            things:
              mirrors: They were made for looking at darkness, and make your flame look like a hole.
              rack: Numbered one to eight. Six is facing outward.
              blankets: Good thick ones, taken off the watchers' own beds.
      listening_cell:
        name: Listening Cell
        size: small
        fittings:
          - {text: a copper horn let into the floor, kinds: {horn: pipe}, things: {horn: "It is stuffed with a nightcap."}}
          - {text: a listener's stool, things: {stool: "The log tied to it says Nothing, Nothing, Nothing, My name."}}
        looks:
          - text: A copper ear-trumpet rises out of the floor beside a stool, its mouth stuffed with a sock.
            kinds: {ear-trumpet: pipe, mouth: spoken_of}
            things:
              ear-trumpet, trumpet: A slow double thud comes up it. You wait a long time for the next.
              stool: The legs have been sawn short.
              sock: Pushed in from this side, and then pushed some way back.
          - text: Felt quilts line this cell, where dried peas lie on a drum and now and then, all together, hop.
            things:
              quilts: You can hear your own eyelids.
              drum, peas: They are slowly sorting themselves into rows.
          - text: There is a pillow on the bare rock, and a slate beside it for taking down whatever was heard.
            kinds: {rock: floor}
            things:
              pillow: It has a hole through the middle, hemmed, for the ear.
              slate: Grinding. Grinding. Nothing. Grinding. My name.
      watchers_dormitory:
        name: Watchers' Dormitory
        fittings:
          - {text: a bed on very tall legs, things: {bed: "They have been added to, several times."}}
          - {text: a hammock slung at the roof, things: {hammock: "Nobody here liked to sleep near the ground."}}
        looks:
          - text: Whoever slept here hung their hammocks as high as they would go, then pulled the ladder up after them.
            things:
              hammocks: The oldest hands had those nearest the ceiling.
              ladder: Its feet have been wiped.
          - text: Over every bunk is pinned a picture of the sky, drawn from memory, and no two agree about the colour.
            things:
              bunk: The mattress is hollowed by someone who slept face down, from habit.
              picture: One has put in a bird, and labelled it in case of doubt.
          - text: Thirty beds have crept across the floor into one corner, leaving long scrapes, and a boot has been
              jammed under the last as a brake.
            kinds: {brake: spoken_of}
            things:
              beds: A marble would not roll here. The floor is perfectly level.
              scrapes: Dated in chalk, about an inch to the month.
              boot: It has been dragged along too.
      fallen_quadrant:
        name: Fallen Quadrant
        terrain: [rubble]
        fittings:
          - {text: a bent brass quadrant, things: {quadrant: "It was pulled over from below."}}
          - {text: a cracked stone pier, kinds: {pier: pillar}, things: {pier: "It went down to the living rock, which moved."}}
        looks:
          - text: Something has pushed the floor up from beneath into a hill of rubble, on which a brass quadrant lies
              bent double.
            kinds: {hill: spoken_of, arm: spoken_of}
            things:
              rubble: The underside of each stone is polished, as if by long leaning.
              quadrant: It is jammed at a reading that is not on the scale, and someone has tried to add it.
          - text: Half the vault is down, but work went on, for a plank leads over the rubble to a tidy desk.
            things:
              rubble, vault: Each block has a label, giving the time at which it fell.
              plank: Worn pale along the middle.
              desk: The blotter has been changed since the collapse.
          - text: Shards of a great mirror glitter all through the rubble, every one still showing a piece of what it
              was last aimed at.
            kinds: {mirror: spoken_of}
            things:
              shards: Grey, with a grain like a fingertip. You would need them all to make out more.
              rubble: Somebody has been turning the pieces face down, and got about a third of the way.
      plate_store:
        name: Plate Store
        guarded: true
        terrain: [ledge]
        fittings:
          - {text: a rack of black glass plates, things: {rack: "Riffled in order, they show something turning round."}}
        looks:
          - text: Glass plates stand in racks along a high ledge, behind a chain and the words TO BE VIEWED BY ORDER,
              SINGLY, SEATED.
            kinds: {plates: "dish, glass"}
            things:
              plates, racks: Smoked on one side, and scratched with a curve. Riffled in order, the curve would open.
              ledge: There is a basin at the far end, and a towel.
              chain, words: Dust has filled the links.
          - text: Everything that ever came up on the sounding line is ranged in jars on a ledge, out of reach, under
              the Warden's unbroken seal.
            things:
              jars: Grey sand. A scale like a dinner plate. A child's shoe, of a fashion that has not come in yet.
              ledge: Whitewashed, to show any track leading down from it.
              seal: It forbids opening, shaking and naming.
          - text: Up on a stone terrace, fenced off and forbidden, lie the sealed crates of reports that were never sent
              to the king.
            things:
              terrace: Nobody has swept it, or been allowed to.
              crates, reports: Each is stencilled AFTER THE HARVEST, with a different year.
      signal_room:
        name: Signal Room
        guarded: true
        fittings:
          - {text: a shuttered lamp pointing down, things: {lamp: "It was used just once, to say hello."}}
        looks:
          - text: A shuttered lantern as tall as a man points down a shaft, and an order nailed to it says THERE WILL BE
              NO FURTHER REPLIES.
            kinds: {lantern: "brazier, moving", shaft: hole, order: paper}
            things:
              lantern: The shutter has been wired closed, and the wire sealed.
              shaft: "A glimmer comes up it: long, short, short. After a while it tries again."
              order: Signed by all the Fellows but one.
          - text: Behind a locked rail hangs the bell that was to warn the world, with a mattress roped round its
              clapper.
            kinds: {bell: "bell, heavy, not portable", clapper: "weight, not portable"}
            things:
              bell, clapper: "Cast round the lip: WHEN YOU HEAR ME IT IS NO USE RUNNING."
              rail: Only the Warden might pass it, and the dust says that she did not.
              mattress: Beaten flat from the inside.
          - text: Signal flags lie folded in their pigeonholes beyond a painted line marked NO FELLOW TO CROSS, and a
              code book is nailed shut on the desk.
            things:
              flags, pigeonholes: Those for WHO and for HUNGRY are worn to rags.
              painted line, line: Unscuffed.
              book, desk: The left-hand column is in the watchers' writing, and so, by the end, is the right.
      quiet_ward:
        name: Quiet Ward
        guarded: true
        size: small
        fittings:
          - {text: a cot with a lid, things: {cot: "It is painted sky blue inside."}}
        looks:
          - text: A single cot stands behind bars, for watchers who had looked too long, under a notice that forbids
              anyone to go in or to agree with them.
            things:
              cot: It has been turned over, so as to lie under it.
              bars: Padded with felt, and furred with dust.
              notice: They will be very reasonable, it says.
          - text: Blindfolds hang by size outside a sealed cage, and on the floor within is a ring of little scratches
              where somebody tried to dig.
            things:
              blindfolds: Lined with lead. All are worn thin from the inside, in two places.
              cage: The wax on its lock is whole, and it is empty.
              scratches: They go down about a foot, and then there are some coming up.
          - text: NO LIGHT, NO VISITORS is cut over a chair bolted to the ceiling, its straps hanging down.
            kinds: {chair: "bench, not heavy"}
            things:
              chair: It was the only place where the patient could bear to sit.
              straps: Let out, hole by hole, to a length that you do not care for.
      instrument_vault:
        name: Instrument Vault
        guarded: true
        terrain: [pillars]
        fittings:
          - {text: a case of needles on pivots, things: {case: "They all dip together, and follow something across."}}
        looks:
          - text: Each pillar here carries one instrument under a glass bell, and a placard warns that a single footfall
              will spoil a century's readings.
            kinds: {bell: flask}
            things:
              pillar: It goes down through the floor without touching it.
              instrument, bell: A hair, a mirror and a grain of amber. It has turned to face you.
              placard: It adds that steps have been taken against steps.
          - text: Cobwebs join the columns of this locked vault, where the true fathom lies on velvet, a bar of white
              metal that nobody was allowed to breathe on.
            kinds: {fathom: iron_tool, metal: spoken_of, velvet: bedding}
            things:
              columns, cobwebs: The spiders here build straight down.
              fathom, bar, velvet: It was checked yearly against the distance below, in the hope that the bar was
                growing.
          - text: Telescopes that saw too much stand chained to the pillars, capped with lead and tagged CONDEMNED.
            things:
              telescopes: One cap bulges.
              pillars: No track in the dust comes within a yard of any of them.
      lowest_eyepiece:
        name: Lowest Eyepiece
        guarded: true
        role: goal
        fittings:
          - {text: a kneeling stool, things: {stool: "The floor in front of it is misted, from the other side."}}
        looks:
          - text: Beneath a crystal floor, roped off and never walked on, the dark has an edge that curves like an
              eyelid.
            kinds: {edge: vapour}
            things:
              floor, crystal: Flawless, and warm as a hand.
              edge, eyelid, dark: There is a fringe along it. Each strand would be about the size of a poplar.
          - text: Every tube in the observatory ends here, at one small eyepiece and one kneeler, inside a railing
              marked THE WARDEN ALONE.
            things:
              tube, eyepiece: A thread of green light stands up from it, and makes a spot on the roof.
              kneeler: Embroidered with a sunrise, by someone going from a description.
              railing: Its gate has rusted into one piece with it.
          - text: Seven gates stand in a row before a hole no wider than a coin, and a cork on a silver chain lies
              beside the hole.
            things:
              gates: Each bears a shorter warning than the last. The seventh says, Please.
              hole: It is the nearest that anyone has been. Your ears pop.
              cork, chain: It was not pulled out. The marks are on the bottom.
      wardens_study:
        name: Warden's Study
        guarded: true
        role: goal
        terrain: [mezzanine]
        fittings:
          - {text: the Warden's desk, things: {desk: "Her resignation is on it, addressed downward."}}
        looks:
          - text: The Warden's desk has been hoisted to the gallery of her private study, and the whole floor below is
              given over to warnings against crossing it.
            things:
              desk, gallery: Her slippers are under it, side by side, toes to the drop.
              warnings: The early ones are meant for students. The later ones are written to be read from underneath.
          - text: An orrery turns under the balcony of this forbidden room, with the world for its outermost shell and
              one black ball going round inside.
            things:
              orrery, shell: Nobody has wound it. Its track is not a circle but a spiral, and there is little of it
                left.
              balcony: A card on the rail says that the Warden is not to be disturbed, and has made sure of it.
              ball: Heavier on the side toward you.
          - text: A grey gown lies folded on the loft stairs, with spectacles on top and a note that says GONE TO SEE,
              TOUCH NOTHING.
            things:
              gown, spectacles: Folded by somebody with plenty of time.
              loft, stairs: The dust on them is as deep as a biscuit.
              note: "On the back: I have left the precautions set."
    corridors:
      - text: A guide rope runs along this passage at hip height, black with the grease of hands that never carried a
          light.
        kinds: {light: spoken_of, grease: stain}
        things:
          rope: "Little tin shapes are threaded on it before each turning: a spoon, a bed, an eye."
      - text: The lamps along here have red glass, and their hoods are turned so that nothing shines on the floor.
        kinds: {hoods: fitting, glass: spoken_of}
        things:
          lamps, hoods: "Stamped on each: IT CAN SEE WHITE."
      - text: Saucers of water stand on the floor every few paces, shivering one after another as something passes
          below.
        things:
          saucers, water: It is going the same way as you, at about your speed.
      - text: Felt slippers are heaped in a bin beneath the words WALK AS IF IT WERE ASLEEP.
        things:
          slippers, bin: All sizes, down to a very small pair for the cat.
          words: AS IF has been added later.
      - text: Portraits of the Wardens line the way, each painted from above, since none would look up for the artist.
        things:
          portraits: Eleven partings and a bald patch.
      - text: A brass line is let into the paving, dead straight, except where it has been taken up and relaid round a
          bulge.
        kinds: {bulge: "block, not heavy"}
        things:
          brass line, line: The meridian of the underworld, marked off in hours.
          bulge, paving: Warm, and about the size of a sleeping calf.
      - text: Pale moths cover the floor of this passage, pressed flat against it as if it were a lit window.
        kinds: {window: spoken_of}
        things:
          moths: They take no notice of your flame at all.
      - text: A tea trolley has been left halfway along, with the cups wrapped singly in wool.
        things:
          trolley: Its wheels are shod with sheepskin.
          cups, wool: In each the dregs have dried on a slant.
    guarded_corridors:
      - text: The guide rope ends here in a tassel, and a tag on it says in raised letters, for fingers, GO BACK.
        kinds: {letters: inscription}
        things:
          rope, tassel: Clean. Few hands came even this far.
          tag: The other side says, WE MEAN YOU, PERKIN.
      - text: FELLOWS OF THE INNER WATCH ONLY is cut across the floor, and past it a black curtain hangs stiff with
          undisturbed dust.
        things:
          curtain: Its hem is drawn toward the floor so hard that the rings have stretched.
      - text: Sandbags have been piled along this passage and sealed with wax, on the floor, as though to hold it down.
        things:
          sandbags, wax: The Warden's stamp is on each. One row has been lifted and has settled crooked.
      - text: A row of hooks holds the gowns of those who went past this point without leave, each with its name on a
          card.
        things:
          hooks, gowns: Found neatly buttoned, the cards say.
          card: There are blank ones in a holder at the end.
      - text: Someone has painted out the stars on this stretch of floor, and set a hurdle across it with a sign reading
          UNDER OBSERVATION.
        kinds: {stars: mural}
        things:
          stars: They are coming through again.
          hurdle, sign: It does not say by whom. No footprint goes beyond it.
    doors:
      - felt-edged black door
      - door with a red glass bull's-eye
      - round copper door
      - door studded with unfamiliar stars
      - door hung slightly out of plumb
      - quilted leather door
    guarded_doors:
      - lead-sheathed door marked INNER WATCH
      - door with its keyhole sealed in black wax
      - dusty door painted with a bandaged eye
      - chained door under the Warden's seal
    chests:
      - felt-lined instrument chest
      - long chart chest
      - lead-footed chest
      - watcher's sea chest
    small_chests:
      - round lens box
      - brass eyepiece case
      - ebony box of weights
    valuables:
      - silver astrolabe of the lower lights
      - rock-crystal lens in a kid bag
      - gold plumb-bob
      - black mirror in an ivory frame
      - inside-out globe of enamelled copper
      - pair of smoked-topaz goggles
      - chronometer in gimbals
