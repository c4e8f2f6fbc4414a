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
    harmless:
      - text: "one tile {at} is tipped up at a corner"
        closer: A root as thick as a thumb has got under it.
      - text: "a tile {at} is paler than the rest"
        closer: A repair, bedded in far too much mortar by someone paid by the bucket.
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
    harmless:
      - text: "a loop of wire lies {at}"
        closer: Both ends are loose. It was once the handle of a pail.
      - text: "something small glints low down {at}"
        closer: A staple, rusted shut, with a tuft of rat's fur in it.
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
    harmless:
      - text: "a wide seam crosses the floor {at}"
        closer: It is packed with old dirt, and a pale weed is growing in it.
      - text: "a seam in the floor {at} has been picked out in tar"
        closer: The tar is unbroken from end to end. They had trouble with damp.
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
    harmless:
      - text: "a frayed cord dangles {at}"
        closer: It stirs with your breath. There is a lamp hook on the end, and no lamp.
      - text: "a length of cord hangs from a nail {at}"
        closer: It is knotted at every foot, and chalky. A mason measured with it.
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
    harmless:
      - text: "a ragged cobweb hangs {at}"
        closer: Its owner is at home, and has a moth put by.
      - text: "one long strand of cobweb drifts {at}"
        closer: It is fixed at one end only, and furred with dust.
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
    harmless:
      - text: "a rush mat lies rucked up {at}"
        closer: Through the holes in it you can see plain stone, and a woodlouse.
      - text: "a square of matting has rotted {at}"
        closer: It has been there so long that it is more of a colour than an object.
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
    harmless:
      - text: "green glass lies scattered {at}"
        closer: The bottom of a wine bottle is among it. It was empty when it fell.
      - text: "a little broken glass glitters {at}"
        closer: One lens of a pair of spectacles, trodden on.
    spoiled:
      text: "broken bottles carpet the floor {at}"
      closer: Every colour and thickness, in drifts.
  grease:
    names: [grease, smear]
    method: walls
    avoid: reach
    telling:
      - text: "black grease has wept from the stonework {at}"
        closer: It is still soft, and there are bright steel filings in it.
      - text: "a smear of grease shines {at}"
        closer: It was put on with a brush, along one joint, and more than once.
    harmless:
      - text: "a patch of grease darkens the wall {at}"
        closer: It is the height and shape of the back of a head. Someone leaned here for years.
      - text: "a smear of grease shines low down {at}"
        closer: Mutton fat, with the prints of very small teeth.
    spoiled:
      text: "everything {at} is slick with greasy slime"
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
    harmless:
      - text: "something ticks now and then {at}"
        closer: Five ticks, a pause, then three. It is a beetle, looking for another beetle.
      - text: "there is a slow ticking {at}"
        closer: Water, falling on a scrap of tin.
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
    harmless:
      - text: "a stone face leers from the wall {at}"
        closer: It has lost its nose and both eyes, and a mason bee lives in its mouth.
      - text: "a small stone face is set low {at}"
        closer: A fat man asleep. Probably the foreman.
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
    harmless:
      - text: "long scrapes mark the foot of one wall {at}"
        closer: They wander up and down, and end in a splinter of somebody's wardrobe.
      - text: "curved scrapes mark the wall {at}"
        closer: Four side by side, and old. Something sharpened its claws here, and has since moved on.
  fungus:
    names: [fungus, mushroom, mushrooms, toadstools]
    method: draught
    avoid: side
    telling:
      - text: "a purple fungus the size of a barrel grows {at}"
        closer: It is full of holes, like a flute, and it leans toward your light. Someone has been watering it.
    harmless:
      - text: "a purple fungus spreads in shelves {at}"
        closer: It is dry as cork, and the slugs have had most of it.
      - text: "a fungus the size of a stool grows {at}"
        closer: Someone has been using it as a stool.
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
    harmless:
      - text: "a few small holes dot the wall {at}"
        closer: Two still have the stumps of pegs in them. There was a shelf here.
      - text: "a row of small holes runs along the foot of the wall {at}"
        closer: Each has its own little heap of dirt, and one has a whisker in it.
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
    harmless:
      - text: "brown stains run down the wall {at}"
        closer: They start at an iron cramp, and are only rust.
      - text: "a brown stain spreads across the wall {at}, about as high as your head"
        closer: There is a dent in the middle, and a dried lentil. Somebody did not care for the soup.
    spoiled:
      text: "the wall {at} has been daubed brown from top to bottom"
      closer: It would not show a stain if you slaughtered an ox here.
  slot:
    names: [slot, slots, socket]
    method: walls
    avoid: side
    telling:
      - text: "a square slot faces you {at}, chest high"
        closer: Its lower lip is polished by something that slides. Far back in it there is a point of light.
      - text: "there is one square slot in the wall {at}"
        closer: It lines up with the middle of the way, and with a deep chip in the stone opposite.
    harmless:
      - text: "a square slot is cut high in the wall {at}"
        closer: The rotten end of a scaffold pole is still in it.
      - text: "there is a shallow slot in the wall {at}"
        closer: You can see the back of it, and a candle end that somebody meant to come back for.
    spoiled:
      text: "the wall {at} is built in a lattice of square slots"
      closer: It is like a dovecote. Every one of them is dark.
  draught:
    names: [draught, draft, air, breeze]
    method: draught
    avoid: side
    telling:
      - text: "a cold draught rises from the floor {at}"
        closer: It comes up along a straight line, turns a square corner, and smells of a deep place.
      - text: "the dust on the floor {at} stirs in a draught"
        closer: The air is coming from below, through what looks like solid paving.
    harmless:
      - text: "a cold draught crosses the floor {at}"
        closer: It comes out of a rat hole, and smells of rat.
      - text: "a draught from above stirs the dust {at}"
        closer: It falls from an air shaft no wider than your arm, and smells of rain.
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
    harmless:
      - text: "a crack wanders across the ceiling {at}"
        closer: Little stalactites have grown along it. It has not moved in a century.
      - text: "the floor {at} has a star of cracks"
        closer: In the middle is a round dent. Someone dropped an anvil, and a foot may have been involved.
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
      text: "a film of wet makes the whole floor shine {at}"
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
    harmless:
      - text: "a lead pipe sticks out of the wall {at}"
        closer: It is choked solid with lime.
      - text: "the mouth of a clay pipe shows {at}"
        closer: It was a drain. It has not forgotten.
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
    harmless:
      - text: "a scorch mark climbs the wall {at}"
        closer: There is a ring of stones at the foot of it, and a fish's spine.
      - text: "the stone {at} is scorched in spots"
        closer: People have been stubbing out torches here.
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
    harmless:
      - text: "one stone {at} is pitted all over"
        closer: It is a different stone from the rest, and full of tiny shells.
      - text: "a little pitting mars the floor {at}"
        closer: It lies under a drip, which is in no hurry.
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
      - text: "good candles lie scattered {at}"
        closer: All were lit once, and not for long. Nobody seems to have been able to find them again.
    harmless:
      - text: "several dead torches lie {at}"
        closer: All are burnt down to the grip. This is about as far as one torch gets you.
      - text: "candle stubs stand in a row {at}"
        closer: They burned down where they stood, in memory of somebody.
    spoiled:
      text: "a midden of torch ends and rubbish is heaped {at}"
      closer: Everyone who ever passed has thrown something on it.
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
    harmless:
      - text: "dead flies lie in a heap {at}"
        closer: They are husks, each wrapped in silk. The spider keeps a tidy house.
      - text: "a few flies circle {at}"
        closer: They are in excellent health.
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
    harmless:
      - text: "the plaster {at} has been patched"
        closer: Badly, with a bare hand. There is solid rubble behind it.
      - text: "a panel of plaster is peeling {at}"
        closer: Under it is older plaster, in a worse colour.
    spoiled:
      text: "fallen plaster lies in heaps {at}"
      closer: What is left on the wall is all patches.
  sand:
    names: [sand]
    method: tap
    avoid: over
    telling:
      - text: "clean sand has been spread {at}"
        closer: It was raked, by someone walking backwards.
      - text: "a thin layer of sand lies very evenly {at}"
        closer: It is river sand, carried here from outside, and there is not one footprint in it.
    harmless:
      - text: "a little sand has drifted {at}"
        closer: It is the wall, slowly coming apart. Rats have run through it both ways.
      - text: "sand has been thrown down {at}"
        closer: It was to soak up something spilt, and has been well trodden since.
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
      - text: "a band of carved serpents appears {at}"
        closer: They all face the same spot on the floor. No other wall was thought worth the trouble.
    harmless:
      - text: "a short frieze of vines decorates the wall {at}"
        closer: The rest is chalked out, but was never cut. The money ran out.
      - text: "a band of carved fish appears {at}"
        closer: They are shallow and cheerful, and go all the way round.
    spoiled:
      text: "carved friezes writhe over all the walls {at}"
      closer: Serpents, vines, fish and more serpents. It tires the eye.
  bracket:
    names: [bracket, sconce, lamp bracket]
    method: ceiling
    avoid: side
    telling:
      - text: "a lamp bracket has been sawn off {at}"
        closer: The cut was filed smooth. The others were left, so that just this spot would lie in shadow.
      - text: "one lamp bracket is missing from the row {at}"
        closer: Its holes were filled, and the ceiling above it painted black.
    harmless:
      - text: "a lamp bracket has rusted off {at}"
        closer: It is lying underneath, in flakes.
      - text: "one lamp bracket is bent down {at}"
        closer: Somebody tall hung a wet coat on it.
    spoiled:
      text: "every lamp bracket {at} has been torn out"
      closer: Scrap iron fetches a penny a pound.
  mark:
    names: [mark, notches, mason's mark, chisel mark]
    method: marks
    avoid: side
    telling:
      - text: "three notches are cut at knee height {at}"
        closer: A mason's chisel made them, where a workman carrying a load would see and a visitor would not.
      - text: "a small mark of three notches shows {at}"
        closer: Red lead has been rubbed into it, and the stone is smooth from being felt for in the dark.
    harmless:
      - text: "five notches are cut at elbow height {at}"
        closer: Four upright and one across. Somebody was counting, and either finished or stopped.
      - text: "a small mark like a goose's foot shows {at}"
        closer: Now that you look, it is on every tenth stone. That was how the mason got paid.
    spoiled:
      text: "the wall {at} has been hacked all over with notches"
      closer: If there was ever a mark here, someone has made sure that it is one of hundreds.
