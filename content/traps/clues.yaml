# The details that give traps away, and the harmless ones that look like them.
#
# Each text is a clause of a room's description, where {at} says where; closer is what `examine` adds.
# telling: beside a trap. harmless: anywhere else. spoiled: a twist has ruined this tell (it also turns up harmlessly).
# A telling detail shows purpose or repetition, and a harmless one shows accident. Neither ever says which it is.
# method: the search that it points to. avoid: what `avoid` does about it.

clues:
  tile:
    names: [tile, tiles, raised tile, flagstone]
    method: tap
    avoid: over
    telling:
      - text: "one tile {at} sits a finger higher than the rest"
        closer: It is perfectly level, and there is no mortar round it at all.
      - text: "a single tile stands a little proud of the floor {at}"
        closer: Its neighbours are worn hollow. This one has hardly been walked on, and no dirt lies in its joints.
      - text: "one tile {at} has a dark gap all round it"
        closer: The gap is the same width on all four sides. A crumb that you flick into it does not stop.
    harmless:
      - text: "one tile {at} is tipped up at a corner"
        closer: A root as thick as a thumb has got under it.
      - text: "a tile {at} is paler than the rest"
        closer: A repair, stuck fast in far too much mortar by someone paid by the bucket.
      - text: "a tile {at} has cracked across"
        closer: Both halves are still fast in their mortar, and moss has moved into the crack.
      - text: "one tile {at} has sunk below the rest"
        closer: It is silted in at the edges, and holds a puddle with a woodlouse going round it.
    spoiled:
      text: "the tiles {at} are broken and heaved every way"
      closer: Any of them might be loose. You could not pick out one from another.
  wire:
    names: [wire, glint, staple]
    method: marks
    avoid: over
    telling:
      - text: "something thin glints low down {at}"
        closer: A small staple, with a bright notch worn in it by something drawn tight.
      - text: "a wisp of black wire shows {at}"
        closer: It is the trimmed end of a knot. The rest goes off dead straight into the shadow.
      - text: "a fine wire catches the light at shin height {at}"
        closer: It was blacked with soot, which has rubbed off in one place. It does not sag at all.
    harmless:
      - text: "a loop of wire lies {at}"
        closer: Both ends are loose. It was once the handle of a pail.
      - text: "something small glints low down {at}"
        closer: A staple, rusted shut, with a tuft of rat's fur in it.
      - text: "a kink of rusty wire pokes from the wall {at}"
        closer: It held up a picture, and comes to powder at the tip.
      - text: "a snarl of wire has been kicked aside {at}"
        closer: It was a rabbit snare, set by an optimist.
    spoiled:
      text: "tangles of old wire litter the floor {at}"
      closer: There are yards of it, and no following any one strand.
  seam:
    names: [seam, joint, slab]
    method: water
    avoid: side
    telling:
      - text: "a clean seam outlines one long slab {at}"
        closer: Dust lies in every other joint of the floor. In this one it has trickled through.
      - text: "a seam in the floor {at} runs straighter than the others"
        closer: Its edges are freshly chipped, as though the stones met and parted now and then.
      - text: "a hair-thin seam {at} turns four square corners"
        closer: The paving was laid any way it would fit, except here. A smell of axle grease comes up.
    harmless:
      - text: "a wide seam crosses the floor {at}"
        closer: It is packed with old dirt, and a pale weed is growing in it.
      - text: "a seam in the floor {at} has been picked out in tar"
        closer: The tar is unbroken from end to end. They had trouble with damp.
      - text: "a crooked seam wanders across the floor {at}"
        closer: Two gangs of paviours started from opposite ends, and this is where they had the argument.
      - text: "a slab {at} has a gaping seam along one side"
        closer: It settled long ago. The gap is full of nutshells, and none of them is crushed.
    spoiled:
      text: "dried mud hides every seam of the floor {at}"
      closer: It has cracked into plates, which tell you nothing about the stone beneath.
  cord:
    names: [cord, cords, rope, pulley]
    method: ceiling
    avoid: side
    telling:
      - text: "a tarred cord comes down from the dark {at}"
        closer: It does not sway when you breathe on it. Something heavy is on the other end.
      - text: "a length of cord hangs very straight {at}"
        closer: It has been spliced in two places, and waxed where it would run over a wheel.
      - text: "a taut cord runs up into the dark {at}"
        closer: It is stretched as thin as a bowstring, and somebody has taken the trouble to black it.
    harmless:
      - text: "a frayed cord dangles {at}"
        closer: It stirs with your breath. There is a lamp hook on the end, and no lamp.
      - text: "a length of cord hangs from a nail {at}"
        closer: It is knotted at every foot, and chalky. A mason measured with it.
      - text: "a knotted cord hangs in a loop {at}"
        closer: Both ends are in plain view, and one still has a clothes peg on it.
      - text: "a tarred cord lies in a tangle {at}"
        closer: It came off a parcel. Somebody gave up on the knot and used their teeth.
    spoiled:
      text: "dozens of cords hang like a curtain {at}"
      closer: Slack or taut, they all look alike in this light.
  cobweb:
    names: [cobweb, cobwebs, web, strand, thread]
    method: draught
    avoid: low
    telling:
      - text: "a very tidy cobweb hangs {at}"
        closer: There is no spider, and not one dead fly. The longest strand ends in a knot.
      - text: "one long strand of cobweb catches the light {at}"
        closer: It is perfectly level, and has been twisted from three finer ones.
      - text: "a cobweb with one very straight thread hangs {at}"
        closer: The rest sags with dust. That thread is clean, and goes into the stone through a tiny eyelet.
    harmless:
      - text: "a ragged cobweb hangs {at}"
        closer: Its owner is at home, and has a moth put by.
      - text: "one long strand of cobweb drifts {at}"
        closer: It is fixed at one end only, and furred with dust.
      - text: "a lopsided cobweb sags {at}"
        closer: It has been mended so often that it is mostly mend. The spider looks tired.
      - text: "a neat new cobweb shines {at}"
        closer: A spider the size of a lentil is still going round it, putting in the last turns.
    spoiled:
      text: "cobwebs hang in sheets {at}"
      closer: Generations of them, one over another. Anything could be strung in there.
  mat:
    names: [matting, mat, rushes]
    method: tap
    avoid: over
    telling:
      - text: "a square of rush matting bulges slightly {at}"
        closer: It is nailed down on all four sides, and smells of oiled leather.
      - text: "a rush mat lies very square {at}"
        closer: It is the only soft thing on the floor, and it is thicker in the middle than any mat need be.
      - text: "a plump rush mat has been laid {at}"
        closer: Its edges are pitched to the floor, airtight. Nobody has ever wiped a boot on it.
    harmless:
      - text: "a rush mat lies rucked up {at}"
        closer: Through the holes in it you can see plain stone, and a woodlouse.
      - text: "a square of matting has rotted {at}"
        closer: It has been there so long that it is more of a colour than an object.
      - text: "a rush mat lies half rolled {at}"
        closer: It is thin as a pancake, and somebody has slept in it with their boots on.
      - text: "a scrap of matting curls up {at}"
        closer: Mice have been taking it away a strand at a time, and are nearly done.
    spoiled:
      text: "old rushes lie ankle deep {at}"
      closer: They are springy everywhere, and smell of everything.
  glass:
    names: [glass, slivers, splinters]
    method: marks
    avoid: over
    telling:
      - text: "slivers of green glass have been swept aside {at}"
        closer: They are thin as eggshell, and all from the same small shape. Someone comes and replaces it.
      - text: "a little green glass glitters {at}"
        closer: The necks of four tiny phials, each sealed with wax. None was ever meant to be uncorked.
      - text: "curls of very thin glass lie in a line {at}"
        closer: Some are dusty and some are bright. The same small thing has been broken here many times.
    harmless:
      - text: "green glass lies scattered {at}"
        closer: The bottom of a wine bottle is among it. It was empty when it fell.
      - text: "a little broken glass glitters {at}"
        closer: One lens of a pair of spectacles, trodden on.
      - text: "a thick shard of green glass winks {at}"
        closer: It is the neck of a beer bottle, opened by someone with no corkscrew and no patience.
      - text: "splinters of glass lie in a heap {at}"
        closer: A lantern pane. The bent frame was kicked some way further, with feeling.
    spoiled:
      text: "broken bottles carpet the floor with glass {at}"
      closer: Every colour and thickness, in drifts. Any finer glass would be lost among them.
  grease:
    names: [grease, smear]
    method: walls
    avoid: reach
    telling:
      - text: "black grease has wept from the stonework {at}"
        closer: It is still soft, and there are bright steel filings in it.
      - text: "a smear of grease shines {at}"
        closer: It was put on with a brush, along one joint, and more than once.
      - text: "a thin line of black grease shows {at}"
        closer: It has been squeezed out from behind by something that moves, and the excess wiped off.
    harmless:
      - text: "a patch of grease darkens the wall {at}"
        closer: It is the height and shape of the back of a head. Someone leaned here for years.
      - text: "a smear of grease shines low down {at}"
        closer: Mutton fat, with the prints of very small teeth.
      - text: "a dribble of grease has set on the stone {at}"
        closer: Tallow. A candle was stuck here, and forgotten.
      - text: "a handprint in black grease marks the wall {at}"
        closer: One hand, once, and furred with dust. Somebody slipped while carrying a frying pan.
    spoiled:
      text: "slime lies like grease on everything {at}"
      closer: It coats stone and iron alike, and hides what is under it.
  ticking:
    names: [ticking, tick, sound, noise]
    method: walls
    avoid: side
    telling:
      - text: "something ticks in the wall {at}"
        closer: You count sixty, and it never hurries or misses.
      - text: "there is a faint ticking {at}"
        closer: It has a small metallic ring, and it falters whenever one of you shifts your feet.
      - text: "a steady ticking comes through the stone {at}"
        closer: Every twelfth tick is heavier than the rest, as a tooth comes round.
    harmless:
      - text: "something ticks now and then {at}"
        closer: Five ticks, a pause, then three. It is a beetle, looking for another beetle.
      - text: "there is a slow ticking {at}"
        closer: Water, falling on a scrap of tin.
      - text: "something ticks and stops and ticks again {at}"
        closer: A dead leaf, caught in a chink, tapping whenever the air moves.
      - text: "there is a quick, soft ticking {at}"
        closer: Very small claws, somewhere behind the wall. They stop for a scratch.
    spoiled:
      text: "water drips and ticks in a dozen places {at}"
      closer: You could not hear a clock in this if you were holding one.
  rune:
    names: [rune, runes, glyph, letter]
    method: marks
    avoid: over
    telling:
      - text: "a single rune is cut in the floor {at}"
        closer: Dust lies all round it, and none in it. Your teeth ache when you lean close.
      - text: "a sharp-edged rune shows on the floor {at}"
        closer: The stone is worn, but the rune is not. It casts its shadow toward your light.
    harmless:
      - text: "a worn rune is cut in the floor {at}"
        closer: It is full of dirt. You have seen the same one on quarry blocks, meaning this side up.
      - text: "someone has scratched a rune on the floor {at}"
        closer: They got it wrong, crossed it out, and drew a pig.
      - text: "half a rune shows on a floor stone {at}"
        closer: The other half was trimmed off to make the stone fit. It used to be somebody's gravestone.
      - text: "a rune is chalked on the floor {at}"
        closer: Boots have scuffed straight through it. It is the last square of a game of hopscotch.
    spoiled:
      text: "runes are scrawled over every inch of floor {at}"
      closer: Hundreds, in many hands, one on top of another.
  face:
    names: [face, stone face, faces, eyes]
    method: walls
    avoid: eyes
    telling:
      - text: "a stone face looks out of the wall {at}"
        closer: The rest is rough work, but the eyes are polished, and they are wet.
      - text: "a small stone face is set high {at}"
        closer: It is looking at the spot where you would have to stand. You had thought it was looking at the door.
      - text: "a stone face with no eyelids is set in the wall {at}"
        closer: Dust lies on its brow and its lips. There is none at all on the eyes.
    harmless:
      - text: "a stone face leers from the wall {at}"
        closer: It has lost its nose and both eyes, and a mason bee lives in its mouth.
      - text: "a small stone face is set low {at}"
        closer: A fat man asleep. Probably the foreman.
      - text: "a half-carved face peers from the wall {at}"
        closer: The chisel slipped at the first eye, and the carver went to lunch for good.
      - text: "a stone face puffs out its cheeks {at}"
        closer: It was a water spout. Lime has sealed its eyes, and given it a beard.
    spoiled:
      text: "a whole crowd of stone faces covers the wall {at}"
      closer: They look in every direction. Some of them are bound to be looking at you.
  scrapes:
    names: [scrapes, scrape, scratches, arcs]
    method: tap
    avoid: side
    telling:
      - text: "long curved scrapes mark the foot of both walls {at}"
        closer: The two walls match exactly. The arcs rise on the near side of one point, and there are none beyond it.
      - text: "matching scrapes sweep up both walls {at}"
        closer: They are true arcs, as if drawn with compasses, and the stone in them is freshly bruised.
    harmless:
      - text: "long scrapes mark the foot of one wall {at}"
        closer: They wander up and down, and end in a splinter of somebody's wardrobe.
      - text: "curved scrapes mark the wall {at}"
        closer: Four side by side, and old. Something sharpened its claws here, and has since moved on.
      - text: "a flurry of scrapes marks the wall {at}"
        closer: A sword fight, between two people who mostly hit the wall.
      - text: "pale scrapes run along the wall {at}"
        closer: They are at the height of a barrow's hub, and end where the driver learned to steer.
  fungus:
    names: [fungus, mushroom, mushrooms, toadstools]
    method: draught
    avoid: side
    telling:
      - text: "a purple fungus the size of a barrel grows {at}"
        closer: It is full of holes, like a flute, and it leans toward your light. Someone has been watering it.
      - text: "a tall purple fungus stands by itself {at}"
        closer: It is planted in a tub of good dung, and its gills draw in whenever one of you speaks.
    harmless:
      - text: "a purple fungus spreads in shelves {at}"
        closer: It is dry as cork, and the slugs have had most of it.
      - text: "a fungus the size of a stool grows {at}"
        closer: Someone has been using it as a stool.
      - text: "a clump of grey toadstools sprouts {at}"
        closer: They are coming up through an old boot, and have kept its shape.
      - text: "a purple fungus lies slumped {at}"
        closer: It went over weeks ago, and is now largely a smell.
  purse:
    names: [purse, pouch]
    method: marks
    avoid: reach
    telling:
      - text: "a fat purse lies in plain sight {at}"
        closer: There is no dust on it, and one of its strings is a great deal longer than the other.
    harmless:
      - text: "a flat purse lies {at}"
        closer: It was slit along the bottom and thrown down, long enough ago to grow mould.
      - text: "a leather pouch has been dropped {at}"
        closer: Mice have been in at one end and out at the other.

  holes:
    names: [holes, hole]
    method: walls
    avoid: low
    telling:
      - text: "a row of small holes runs chest high along the wall {at}"
        closer: They are evenly spaced, and clean inside. The wall opposite is chipped at just that height.
      - text: "the wall {at} has five small holes in a level line"
        closer: Each is lined with brass, and goes in further than your light does.
      - text: "small holes are drilled in the wall {at}, a hand apart"
        closer: All slant toward the same spot, and each has been wiped clean with an oiled rag.
    harmless:
      - text: "a few small holes dot the wall {at}"
        closer: Two still have the stumps of pegs in them. There was a shelf here.
      - text: "a row of small holes runs along the foot of the wall {at}"
        closer: Each has its own little heap of dirt, and one has a whisker in it.
      - text: "a cluster of small holes pocks the wall {at}"
        closer: They are scattered round a chalk ring, and none is inside it. Somebody was learning to throw knives.
      - text: "three ragged holes gape in the wall {at}"
        closer: No two are of a size. Something was bolted here, and was wanted elsewhere.
    spoiled:
      text: "the wall {at} is riddled with hundreds of holes"
      closer: High, low and everywhere. Most are an inch deep. You cannot try them all.
  stains:
    names: [stains, stain, blood]
    method: walls
    avoid: low
    telling:
      - text: "brown stains run level across the wall {at}, about as high as your neck"
        closer: They were flung there, several times, and always from the same side.
      - text: "a line of brown stains crosses the wall {at}"
        closer: Old ones lie under newer ones, all at the height of a collar. Below them the stone is clean.
      - text: "a long spray of brown stains marks the wall {at}"
        closer: It is level as a shelf, at the height of a throat. It has been scrubbed off, and has come back.
    harmless:
      - text: "brown stains run down the wall {at}"
        closer: They start at an iron cramp, and are only rust.
      - text: "a brown stain spreads across the wall {at}, about as high as your head"
        closer: There is a dent in the middle, and a dried lentil. Somebody did not care for the soup.
      - text: "a brown stain creeps up the wall {at}"
        closer: Rising damp. It has made a fair likeness of a sheep.
      - text: "brown stains are spattered low on the wall {at}"
        closer: The handle of the wine jug is still lying under them.
    spoiled:
      text: "a brown stain has been daubed over the whole wall {at}"
      closer: You could slaughter an ox here and it would not show.
  slot:
    names: [slot, slots, socket]
    method: walls
    avoid: side
    telling:
      - text: "a square slot faces you {at}, chest high"
        closer: Its lower lip is polished by something that slides. Far back in it there is a point of light.
      - text: "there is one square slot in the wall {at}"
        closer: It lines up with the middle of the way, and with a deep chip in the stone opposite.
      - text: "an iron-lipped slot opens in the wall {at}"
        closer: The iron is rusty except along the bottom, where something keeps it bright.
    harmless:
      - text: "a square slot is cut high in the wall {at}"
        closer: The rotten end of a scaffold pole is still in it.
      - text: "there is a shallow slot in the wall {at}"
        closer: You can see the back of it, and a candle end that somebody meant to come back for.
      - text: "a ragged slot shows in the wall {at}"
        closer: A brick has fallen out. It is on the floor, and would go back.
      - text: "a square slot in the wall {at} is stuffed with rag"
        closer: The rag has set hard with age. Somebody who sat here felt the cold.
    spoiled:
      text: "the wall {at} is built in a lattice of square slots"
      closer: It is like a dovecote. Every one of them is dark, and any might go deeper than the rest.
  draught:
    names: [draught, draft, air, breeze]
    method: draught
    avoid: side
    telling:
      - text: "a cold draught rises from the floor {at}"
        closer: It comes up along a straight line, turns a square corner, and smells of a deep place.
      - text: "the dust on the floor {at} stirs in a draught"
        closer: The air is coming from below, through what looks like solid paving.
      - text: "a thin draught whistles up from the floor {at}"
        closer: It has blown the dust out of four joints, and they make a square.
    harmless:
      - text: "a sour draught creeps along the foot of the wall {at}"
        closer: It comes out of a rat hole, and smells of rat.
      - text: "a draught from above stirs the dust {at}"
        closer: It falls from an air shaft no wider than your arm, and smells of rain.
      - text: "a warm draught comes and goes {at}"
        closer: It wanders out of a broken flue overhead, bringing news of somebody's onions.
      - text: "a draught chases fluff along the floor {at}"
        closer: It blows sideways, from a chink in the wall, and the fluff settles in the joints undisturbed.
    spoiled:
      text: "a steady draught blows every way at once {at}"
      closer: It whirls so that you cannot tell where it comes from.
  crack:
    names: [crack, cracks]
    method: ceiling
    avoid: side
    telling:
      - text: "a crack outlines a square in the ceiling {at}"
        closer: It has four right angles. Beneath it the floor is crushed to powder, in a square of the same size.
      - text: "the floor {at} is starred with cracks"
        closer: They spread from four square corners, and have been made many times over. You look up.
      - text: "a straight crack runs across the ceiling {at}"
        closer: It meets another, squarely. Fresh grit lies under both, in two neat lines.
    harmless:
      - text: "a crack wanders across the ceiling {at}"
        closer: Little stalactites have grown along it. It has not moved in a century.
      - text: "the floor {at} has a star of cracks"
        closer: In the middle is a round dent. Someone dropped an anvil, and a foot may have been involved.
      - text: "a forked crack runs down the wall {at}"
        closer: A dab of plaster was put across it to see if it would spread. The dab is dated, and whole.
      - text: "fine cracks craze the ceiling {at}"
        closer: They go no deeper than the whitewash.
    spoiled:
      text: "ceiling and floor {at} are crazed all over with cracks"
      closer: It all looks ready to come down, and none of it more than the rest.
  groove:
    names: [grooves, groove]
    method: ceiling
    avoid: side
    telling:
      - text: "two grooves run from floor to ceiling {at}"
        closer: They are a yard apart, and streaked with rust. Each ends in a row of dents across the floor.
      - text: "a pair of upright grooves scores the wall {at}"
        closer: They are plumb straight, and go on up into the ceiling.
    harmless:
      - text: "two grooves run along the floor {at}"
        closer: They are as far apart as the wheels of a handcart.
      - text: "a crooked groove runs down the wall {at}"
        closer: Water cut it, and is still at work.
      - text: "a bunch of short grooves scores the wall {at}"
        closer: It is good gritty stone, and people have sharpened their knives on it.
      - text: "a shallow groove crosses the floor {at}"
        closer: It is a gutter, and leads to a drain the size of a penny.
    spoiled:
      text: "the walls {at} are fluted with grooves from end to end"
      closer: It is meant for ornament, and every groove runs up into shadow.
  polish:
    names: [polish, shine, patch, polished floor]
    method: water
    avoid: side
    telling:
      - text: "a patch of floor {at} is polished like glass"
        closer: The polish all runs one way. At the near edge are ten long scratches, in two sets of five.
      - text: "the floor {at} has an oblong shine to it"
        closer: It has been waxed, and the wax stops at a straight edge.
    harmless:
      - text: "a patch of floor {at} is polished smooth"
        closer: Two hollows, side by side. Somebody stood watch here for a lifetime.
      - text: "the floor {at} has a wandering shine to it"
        closer: A snail did it, and has got as far as the wall.
    spoiled:
      text: "a film of wet puts a shine on all the floor {at}"
      closer: Rough and smooth look just the same under it.
  pipe:
    names: [pipe, pipes, tube, trumpet]
    method: walls
    avoid: reach
    telling:
      - text: "a brass pipe flares out of the wall {at}"
        closer: It is shaped like a trumpet. With your ear near it you can hear somebody cough, a long way off.
      - text: "the mouth of a brass pipe shows {at}"
        closer: It is dry and bright inside, and hums when you speak. Behind it hangs something round.
      - text: "a polished pipe opens like a lily from the wall {at}"
        closer: It gathers up your whisper and takes it away somewhere. A wire runs in beside it.
    harmless:
      - text: "a lead pipe sticks out of the wall {at}"
        closer: It is choked solid with lime.
      - text: "the mouth of a clay pipe shows {at}"
        closer: It was a drain. It has not forgotten.
      - text: "a broken pipe juts from the wall {at}"
        closer: You can see right through it to the other end, where there is a mouse's nest.
      - text: "a length of brass pipe lies {at}"
        closer: It is joined to nothing. Someone began stealing it, and found out what it weighed.
    spoiled:
      text: "old pipes cover the wall {at} like ivy"
      closer: They knock and mutter, and you lose each one among the rest.
  scorch:
    names: [scorch marks, scorch, soot, burn]
    method: walls
    avoid: side
    telling:
      - text: "scorch marks fan out across the stone {at}"
        closer: They spread from one point, layer upon layer. In the middle is a clean patch the shape of a person.
      - text: "the stone {at} is scorched in a neat wedge"
        closer: It has been hot enough to glaze, and more than once. There is no ash, so nobody laid a fire.
      - text: "a long tongue of scorch marks the floor {at}"
        closer: Its sides are ruled straight, and its root is a hole no wider than a quill.
    harmless:
      - text: "a scorch mark climbs the wall {at}"
        closer: There is a ring of stones at the foot of it, and a fish's spine.
      - text: "the stone {at} is scorched in spots"
        closer: People have been stubbing out torches here.
      - text: "a round scorch marks the floor {at}"
        closer: It is just the size of a cooking pot, put down in a hurry.
      - text: "a smudge of soot blackens the ceiling {at}"
        closer: Somebody stood under it with a torch for a long time, probably holding the map upside down.
    spoiled:
      text: "soot blackens everything {at}"
      closer: There was a great fire once. No later burn would show.
  tidemark:
    names: [tidemark, silt, watermark]
    method: ceiling
    avoid: side
    telling:
      - text: "a fan of dried silt spreads across the floor {at}"
        closer: It lies in layers, like pastry. Straight above its point, the ceiling is sweating.
      - text: "a fresh tidemark rings the walls {at}"
        closer: The weed in it is still green, though there is no water here, nor any way in for it but the ceiling.
    harmless:
      - text: "an old tidemark runs along the wall {at}"
        closer: Someone has cut a date beside it, ninety years gone, and the words NEVER AGAIN.
      - text: "a little silt has gathered {at}"
        closer: It came in on boots. You can see the nail marks.
      - text: "a faint tidemark rings a dip in the floor {at}"
        closer: A puddle lived here once. There is a dry tadpole in the middle.
      - text: "a tongue of dry silt lies {at}"
        closer: The bucket that it came out of is lying on its side, with no bottom.
    spoiled:
      text: "damp and silt streak every surface {at}"
      closer: Water has been everywhere here, from every direction.
  pitting:
    names: [pitting, pits, pitted stone]
    method: walls
    avoid: side
    telling:
      - text: "the stone {at} is pitted like a sponge"
        closer: The pitting makes a cone, with its point at the height of a belt. It makes your eyes smart.
      - text: "a splash of pitting mars the floor {at}"
        closer: Half a buckle lies in it. The other half has run into the cracks.
      - text: "a streak of pitting is eaten into the floor {at}"
        closer: It is many splashes, one on another, all thrown from the same place. The newest is still pale.
    harmless:
      - text: "one stone {at} is pitted all over"
        closer: It is a different stone from the rest, and full of tiny shells.
      - text: "a little pitting mars the floor {at}"
        closer: It lies under a drip, which is in no hurry.
      - text: "a patch of pitting roughens the wall {at}"
        closer: Pick marks. Somebody had heard that there was treasure behind it, and gave up after an inch.
      - text: "shallow pits dimple the floor {at}"
        closer: Somebody cracked nuts here all one winter. The shells are still about.
    spoiled:
      text: "all the stone {at} is rough, pitted tufa"
      closer: It came out of the quarry looking eaten.
  candles:
    names: [candles, candle, torches, stubs]
    method: draught
    avoid: low
    telling:
      - text: "several torches lie dropped {at}, hardly burnt"
        closer: They are of different makes and ages. Each has wet grit driven into one side of its head.
      - text: "good candles lie scattered {at}, barely burnt"
        closer: Different hands dropped them, in different years. Each went out on this spot, and was not found again.
      - text: "three long candles lie where they fell {at}"
        closer: Every wick is bent the same way, and the wax on that side is peppered with grit.
    harmless:
      - text: "several dead torches lie {at}"
        closer: All are burnt down to the grip. This is about as far as one torch gets you.
      - text: "candle stubs stand in a row {at}"
        closer: They burned down where they stood, in memory of somebody.
      - text: "a candle has guttered to a puddle {at}"
        closer: It burned straight down, undisturbed, and took a moth with it.
      - text: "a bundle of torches lies mouldering {at}"
        closer: None was ever lit. They got damp, and somebody got blamed.
    spoiled:
      text: "old torches and rubbish are heaped in a midden {at}"
      closer: Everyone who ever passed has thrown something on it. There is no telling what was dropped, or why.
  beads:
    names: [beads, droplets, resin, gum]
    method: marks
    avoid: reach
    telling:
      - text: "beads of black gum have dried in a row {at}"
        closer: Each hangs below a pinhole, just where a hand would rest. An ant has died in the act of tasting one.
      - text: "a few black droplets glisten {at}"
        closer: They are evenly spaced, at the height of a hand, and they smell of liquorice.
    harmless:
      - text: "beads of black pitch have dried {at}"
        closer: They dripped from a torch, carried by someone with a limp.
      - text: "a few amber droplets glisten {at}"
        closer: Honey. The ants are doing very well on it.
    spoiled:
      text: "black damp stands in beads on everything {at}"
      closer: There are thousands of droplets, all alike.
  flies:
    names: [flies, dead flies, insects, beetles]
    method: draught
    avoid: breath
    telling:
      - text: "dead flies lie in a neat half circle {at}"
        closer: There are beetles among them, and a mouse. Nothing has come to eat any of them and left again.
      - text: "a drift of dead insects lies {at}"
        closer: They are of all kinds, unmarked, and thickest below a small vent.
      - text: "dead beetles lie in a ring {at}"
        closer: All are on their backs, and all were walking away from the same chink near the floor.
    harmless:
      - text: "dead flies lie in a heap {at}"
        closer: They are husks, each wrapped in silk. The spider keeps a tidy house.
      - text: "a few flies circle {at}"
        closer: They are in excellent health.
      - text: "dead flies speckle the floor {at}"
        closer: Each is perfectly flat. Somebody had a slipper and a long afternoon.
      - text: "a file of beetles crosses the floor {at}"
        closer: They go in at one crack and come out of another, none the worse.
    spoiled:
      text: "bat droppings and beetle cases lie deep {at}"
      closer: Whatever else has died here is lost among them.
  frost:
    names: [frost, rime, ice]
    method: marks
    avoid: eyes
    telling:
      - text: "a ring of frost lies on the stone {at}"
        closer: It is a perfect circle, and your flame does not melt it. Looking at it, you feel looked at.
      - text: "frost furs the wall {at}"
        closer: The air is not cold. The crystals have grown in lines, like writing, and you very nearly read it.
    harmless:
      - text: "something like frost furs the wall {at}"
        closer: It is saltpetre. There is a tongue mark in it.
      - text: "a ring of white rime lies on the floor {at}"
        closer: A barrel of brine stood here, and leaked.
    spoiled:
      text: "white mould covers everything {at} like frost"
      closer: It is an inch deep, and whatever is under it is white too.

  plaster:
    names: [plaster, patch]
    method: walls
    avoid: side
    telling:
      - text: "a panel of the wall {at} has been plastered to look like stone"
        closer: The joints are painted on. Someone took a week over a yard of wall.
      - text: "the plaster {at} is newer than the rest"
        closer: It is a neat oblong, thin as a biscuit, and has been made good several times.
      - text: "a square of very smooth plaster shows on the wall {at}"
        closer: It has been rubbed with soot to match the rest, and it trembles when you speak.
    harmless:
      - text: "the plaster {at} has been patched"
        closer: Badly, with a bare hand. There is solid rubble behind it.
      - text: "a panel of plaster is peeling {at}"
        closer: Under it is older plaster, in a worse colour.
      - text: "the plaster {at} bulges with damp"
        closer: A piece has dropped out, and there is honest wet stone behind it.
      - text: "names are scratched in the plaster {at}"
        closer: The oldest is dated sixty years back, and nothing has disturbed it but the spelling of the others.
    spoiled:
      text: "fallen plaster lies in heaps {at}"
      closer: What is left on the wall is all patches, and one more would never show.
  sand:
    names: [sand]
    method: tap
    avoid: over
    telling:
      - text: "clean sand has been spread {at}"
        closer: It was raked by someone walking backwards, who took a long step over one part.
      - text: "a thin layer of sand lies very evenly {at}"
        closer: It is river sand, carried here from outside, and there is not one footprint in it.
      - text: "a tidy oblong of sand covers the floor {at}"
        closer: Its edges were trimmed with a board. Along one line it is very slowly draining away.
    harmless:
      - text: "a little sand has drifted {at}"
        closer: It is the wall, slowly coming apart. Rats have run through it both ways.
      - text: "sand has been thrown down {at}"
        closer: It was to soak up something spilt, and has been well trodden since.
      - text: "a heap of builder's sand slumps {at}"
        closer: The shovel is still in it. So is evidence of a cat.
      - text: "a trail of sand wanders across the floor {at}"
        closer: Somebody's sack had a hole in it. Their footprints go right through, and on.
    spoiled:
      text: "sand lies in dunes {at}"
      closer: It has poured in from somewhere and buried whatever was there.
  frieze:
    names: [frieze, carving, carvings]
    method: walls
    avoid: side
    telling:
      - text: "a short frieze of serpents decorates the wall {at}"
        closer: It starts and stops for no reason. Every serpent's mouth is open, and cut very deep.
      - text: "a frieze of serpents coils across one stretch of wall {at}"
        closer: They all face the same spot on the floor. No other wall was thought worth the trouble.
      - text: "a yard of fine carving interrupts the plain wall {at}"
        closer: Serpents, knotted so that the eye slides off them. Some of the shadows between them are gaps.
    harmless:
      - text: "a short frieze of vines decorates the wall {at}"
        closer: The rest is chalked out, but was never cut. The money ran out.
      - text: "a frieze of fish swims along the wall {at}"
        closer: They are shallow and cheerful, and there is solid stone behind every one.
      - text: "a worn frieze of dancers crosses the wall {at}"
        closer: Passing shoulders have rubbed them nearly flat. They seem not to mind.
      - text: "a clumsy carving of a serpent wriggles along the wall {at}"
        closer: It is a scratch deep, and signed. It may have been meant for a dog.
    spoiled:
      text: "frieze upon frieze crowds the wall {at}"
      closer: Serpents, vines, fish and more serpents. Anything could be let into it, and you would never see.
  bracket:
    names: [bracket, sconce, lamp bracket]
    method: ceiling
    avoid: side
    telling:
      - text: "a lamp bracket has been sawn off {at}"
        closer: The cut was filed smooth. The others were left, so that just this spot would lie in shadow.
      - text: "one lamp bracket is missing from the row {at}"
        closer: Its holes were filled, and the ceiling above it painted black.
      - text: "a gap breaks the row of lamp brackets {at}"
        closer: Four screws were drawn and the holes plugged. Soot from the old flame has been scrubbed away.
    harmless:
      - text: "a lamp bracket has rusted off {at}"
        closer: It is lying underneath, in flakes.
      - text: "one lamp bracket is bent down {at}"
        closer: Somebody tall hung a wet coat on it.
      - text: "a lamp bracket hangs by one nail {at}"
        closer: The other nail is in the wall beside it, holding up nothing, where somebody missed.
      - text: "an empty lamp bracket juts out {at}"
        closer: There is a dent in it at the height of a forehead, and a word scratched underneath.
    spoiled:
      text: "a whole row of lamp brackets has been torn out {at}"
      closer: Scrap iron fetches a penny a pound. If one went before the others, you cannot now tell which.
  mark:
    names: [mark, notches, mason's mark, chisel mark]
    method: marks
    avoid: side
    telling:
      - text: "three notches are cut at knee height {at}"
        closer: A mason's chisel made them, where a workman carrying a load would see and a visitor would not.
      - text: "a small mark of three notches shows {at}"
        closer: Red lead has been rubbed into it, and the stone is smooth from being felt for in the dark.
      - text: "a neat mark of three notches is cut low down {at}"
        closer: It has been recut as it wore. Somebody's life depended on not missing it.
    harmless:
      - text: "five notches are cut at elbow height {at}"
        closer: Four upright and one across. Somebody was counting, and either finished or stopped.
      - text: "a small mark like a goose's foot shows {at}"
        closer: It is half buried in mortar, and upside down. It came from the quarry with the stone.
      - text: "a ladder of notches climbs the wall {at}"
        closer: Each has a date, and is a little higher than the last. Somebody was growing.
      - text: "a stray chisel mark scars the wall {at}"
        closer: It skids off sideways, and ends in a very old spot of blood.
    spoiled:
      text: "the wall {at} has been hacked all over with notches"
      closer: If there was ever a mark here, someone has made sure that it is one of hundreds.
