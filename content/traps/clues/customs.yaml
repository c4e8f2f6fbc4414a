# Customs. Every safe room of a dungeon has one sort of thing in it, told in passing, and every safe door has another sort on it.
# Most have a rival sort too, and a trapped place has the rival alone. Neither is ever pointed out.
#
# sights: each must be plainly of its own sort and of no rival's, without the same word giving them all away.
# {at} is from `passing`, and is left out where two sights are told together.
# rivals: sorts that can be told from this one. One that is listed twice is twice as likely. With none, any other will do.
# had: the sort, as hindsight names it. because: why the trapped place is different.
# subject: the kind of thing that a sight's first noun is. Its other nouns are then only spoken of.
# words: if a trapped place's own description has a word that begins with one of these, it might seem to keep the custom,
# and so the trap shows another tell as well.

traps:
  passing: [in a corner, near the way in, by the wall, off to one side, just inside, almost at your feet, against the wall]
  rival_percent: 80  # Of safe places, before some lose the rival so that a trap can be read.
  room_customs:
    life:
      had: some small thing alive in it
      rivals: [growth, sounds, meals, metal]
      subject: vermin
      because: Vermin know better than to live over the works.
      words: [rat, mouse, mice, bat, ant, fly, flies, moth, worm, spider, beetle, snail, slug, bird, fish, eel, frog, toad, bee,
              wasp, crab, maggot, insect, bluebottle, alive, living, crawl, swarm, leech, newt, owl, crow, hen, lice, louse]
      sights:
        - a woodlouse is trying to right itself {at}
        - a cricket {at} waves its feelers at you
        - a snail has got halfway up something {at}
        - a mouse {at} goes on washing its face
        - an earwig makes off as you come
        - a toad sits {at} like a dropped glove
        - a money spider lets itself down on a line
        - a blind white newt is resting {at}
        - a beetle {at} is rolling something home
        - a centipede pours itself out of sight
        - a moth comes over to see about your light
        - a slug is making good time {at}
        - a bat overhead shifts its grip
        - a shrew {at} bares its teeth at all of you
        - a lizard {at} is pretending not to be there
        - a gnat takes an interest in your ear
        - a vole leaves without hurrying
        - a worm {at} draws in its tail
    scribbles:
      had: something scribbled in it by an idle hand
      rivals: [meals, cloth, metal, crawlers]
      subject: inscription
      because: Nobody who knew this place ever stood about here.
      words: [scribbl, scrawl, chalk, daub, writ, drawn, drawing, sketch, scratched, initials, pencil, charcoal, painted]
      sights:
        - somebody has drawn a pig {at}, from memory
        - a game of noughts and crosses {at} ended in a draw
        - a sum has been worked {at}, and got wrong
        - two sets of initials share a heart {at}
        - a chalk gallows {at} is waiting for its last leg
        - somebody has been practising a signature {at}
        - the foreman has been drawn {at}, with ears
        - a rhyme about a miller breaks off {at}
        - a little ship has been scratched {at}
        - the days to some holiday are ticked off {at}
        - an alphabet {at} gets as far as M
        - somebody has traced round a hand {at}
        - a charcoal cat {at} has five legs
        - an opinion of the food is recorded {at}
        - a doodled maze {at} has no way out
        - a list of who owes what has been pencilled {at}
        - a stick man {at} is fighting a stick dragon
        - somebody called Wat was here, and says so
    sounds:
      had: some sound coming into it from elsewhere
      rivals: [smells, smells, writing, growth]
      subject: spoken_of
      because: The walls were packed with felt, so that the works would not be heard.
      words: [hear, sound, echo, hum, sing, whisper, tick, drum, ring, voice, murmur, drip, creak, groan, chime, noise, rustl, moan]
      sights:
        - water is running somewhere a long way down
        - far off, something falls over
        - the wind is audible here, just
        - a slow knocking comes from some other part of the place
        - somewhere a hinge complains
        - a distant cough is not repeated
        - a pebble rattles down inside the wall
        - a low hum comes and goes
        - a chain clinks, rooms away
        - there is a rumble like a cart on a far bridge
        - something overhead creaks and settles
        - a thin whistling starts up elsewhere, and stops
        - you catch what might be a far-off laugh
        - a faint gurgle comes from under your feet
        - a door bangs in the distance
        - some way off, a thing is being dragged
        - a sigh goes by behind the wall
        - one note of a bell arrives from nowhere near
    growth:
      had: something growing in it
      rivals: [crawlers, life, cloth, pictures]
      subject: growth
      because: The ground was dug out and limed when the works were laid, and nothing has taken root since.
      words: [grow, grew, moss, fung, toadstool, mushroom, root, fern, weed, tree, vine, ivy, lichen, mould, grass, bramble, thorn,
              hedge, flower, sprout, turf, reed, hawthorn, blackthorn, birch, puffball, leaves]
      sights:
        - a white seedling has come up {at}, and regrets it
        - a fern {at} is getting by on nothing
        - an inkcap is dissolving {at}
        - a cushion of moss has settled {at}
        - a root has found its way in {at}
        - a dropped potato {at} has put out a yard of shoot
        - lichen is making a map {at}
        - a few blades of bleached grass have come up {at}
        - a thread of ivy is feeling about {at}
        - a nettle {at} has come up as pale as paper
        - liverwort is spreading {at}
        - a mushroom {at} is lifting a pebble
        - some spilt barley has sprouted {at}
        - a fur of mould is thriving {at}
        - an acorn {at} has split and is having a try
        - a bramble {at} has one leaf
        - a wisp of bindweed is strangling itself {at}
        - a colourless daisy has opened {at}
    meals:
      had: the leavings of somebody's meal in it
      rivals: [metal, cloth, scribbles, crawlers]
      subject: rubbish
      because: The workmen ate wherever they liked, except on top of what they had built.
      words: [meal, eat, food, bread, crumb, supper, dinner, feast, cheese, apple, milk, bowl, dish, kettle, stew, loaf, pie, soup, gnaw, cook]
      sights:
        - an apple core has mummified {at}
        - some eggshell has been trodden in {at}
        - a cheese rind lies curled up {at}
        - there are cherry stones {at}, spat from some distance
        - a chop bone has been tossed down {at}
        - somebody once shelled walnuts {at}
        - a crust {at} has gone as hard as a tile
        - the bones of a herring lie {at} like a comb
        - the peel of an onion stirs {at}
        - a wishbone {at} was never pulled
        - a spoon stands in some ancient porridge {at}
        - oyster shells have been stacked {at}
        - the string off a sausage has been dropped {at}
        - a pie was eaten {at}, all but the edge
        - a few pea pods have dried up {at}
        - a long curl of turnip peel has withered {at}
        - half a biscuit {at} has a tooth in it
        - a pudding cloth has been licked and left {at}
    fliers:
      had: some small thing on the wing in it
      rivals: [crawlers, crawlers, growth]
      subject: vermin
      because: A thin draught from the works keeps anything from flying here.
      words: [bat, fly, flies, moth, bird, bee, wasp, bluebottle, gnat, midge, owl, crow, wing, flutter, swarm, insect, butterfl]
      sights:
        - a moth blunders round your light
        - a gnat whines past your ear
        - a bat flits over and back
        - a bluebottle is doing circuits
        - a midge dances {at}
        - a wasp hovers {at}
        - a lacewing drifts by
        - a lost sparrow skims your heads
        - a cranefly bumps along the ceiling
        - a mosquito circles hopefully
        - a bumblebee drones through
        - a mayfly is spending its day aloft
        - a hornet swoops and thinks better of it
    crawlers:
      had: some small thing creeping about in it
      rivals: [fliers, fliers, metal]
      subject: vermin
      because: Whatever goes on the ground can feel the works through it, and keeps off.
      words: [rat, mouse, mice, ant, worm, spider, beetle, snail, slug, crab, maggot, insect, crawl, creep, leech, newt, toad, lice, louse, swarm]
      sights:
        - a woodlouse trundles past
        - a snail is under way {at}
        - an earwig scuttles off
        - a centipede pours itself away
        - a slug is making good time {at}
        - an ant toils along {at}
        - a worm draws in its tail {at}
        - a newt plods by
        - a caterpillar is measuring the floor
        - a silverfish slithers for cover
        - a spider tiptoes off
        - a millipede is getting its legs in order
        - a grub inches along {at}
    pictures:
      had: a little picture drawn in it
      rivals: [writing, writing, cloth]
      subject: inscription
      because: Nobody who knew this place stood here long enough to draw.
      words: [drawn, drawing, sketch, picture, paint, mural, fresco, portrait, doodl, daub, mosaic, scribbl]
      sights:
        - a chalk pig grins {at}
        - a charcoal cat {at} has five legs
        - a little ship has been scratched {at}
        - the foreman has been drawn {at} with tusks
        - a stick man {at} fights a stick dragon
        - a hand has been traced {at}
        - a pencilled horse {at} looks more like a dog
        - a daubed sun {at} has a face
        - a castle has been sketched {at}
        - a doodled fish {at} wears a hat
        - a mermaid has been attempted {at} in soot
        - an inked goose {at} chases an inked bishop
    writing:
      had: a few words jotted in it
      rivals: [pictures, pictures, sounds]
      subject: inscription
      because: Nobody who knew this place stood here long enough to write.
      words: [writ, word, letter, inscri, scrawl, scribbl, notice, name, message, label, poster, motto, verse, chalk]
      sights:
        - a chalk rhyme breaks off {at}
        - an opinion of the food is recorded {at}
        - a pencilled list {at} says who owes what
        - an insult has been misspelt {at}
        - a scratched riddle {at} has no answer
        - a signature has been practised {at}
        - a proverb {at} has been corrected twice
        - a charcoal note {at} says WAT WAS HERE
        - a complaint about wages is daubed {at}
        - a recipe has been inked {at}
        - an oath {at} is spelt three ways
        - a greeting {at} is addressed to nobody
    metal:
      had: some scrap of metal dropped in it
      rivals: [cloth, cloth, meals]
      subject: rubbish
      because: The builders picked this floor clean of metal, which might have jammed the works.
      words: [iron, brass, copper, tin, steel, bronze, lead, pewter, silver, gold, metal, nail, coin, rust, wire, chain, key]
      sights:
        - a bent nail has been thrown down {at}
        - a thimble has rolled away {at}
        - a buckle has been lost {at}
        - a fish hook glints {at}
        - half a horseshoe is rusting {at}
        - a pewter button has been dropped {at}
        - a rivet has been trodden flat {at}
        - a snapped needle shines {at}
        - a spur has been cast off {at}
        - a link of mail has been shed {at}
        - a brass tack waits point up {at}
        - a tin whistle has been stepped on {at}
    cloth:
      had: some scrap of cloth dropped in it
      rivals: [metal, metal, meals]
      subject: rags
      because: The builders picked this floor clean of rags, which might have fouled the works.
      words: [cloth, rag, wool, silk, linen, velvet, canvas, curtain, tapestr, banner, robe, cloak, blanket, sheet, carpet, rug, sack, flag, felt]
      sights:
        - a sock has been abandoned {at}
        - a handkerchief lies knotted {at}
        - a woollen mitten has been lost {at}
        - a ribbon is fading {at}
        - a torn cuff has been dropped {at}
        - a bandage has come unwound {at}
        - a nightcap has been trodden flat {at}
        - a patch has come off somebody {at}
        - a silk garter has been mislaid {at}
        - a duster has been flung down {at}
        - a scarf is coming unknitted {at}
        - a velvet tassel is going bald {at}
    smells:
      had: some stray smell in it
      rivals: [sounds, sounds, fliers]
      subject: spoken_of
      because: The works draw the air out of this place, and every smell with it.
      words: [smell, scent, stink, stench, reek, whiff, odour, perfume, fume, incense, fragran]
      sights:
        - there is a whiff of onions
        - the air hints at wet dog
        - you catch a breath of lavender
        - something reeks faintly of tar
        - a tang of vinegar comes and goes
        - your nose reports old cheese
        - a ghost of pipe smoke lingers
        - it smells a little of cloves
        - there is a suspicion of bad eggs
        - a scent of apples passes
        - the air is faintly fishy
        - a trace of camphor makes you sniff

  door_customs:
    numbers:
      had: a number on it
      rivals: [words, words, scarred, birds]
      because: It was hung later than the rest, to fit the works, and never counted in.
      words: [number, numeral, tally]
      sights: [stencilled 14, with a 9 near the top, marked XII, with a faded 31 in one corner, stamped 206, numbered 8 and then 3,
               with a small neat 57, bearing half of a 40, with IV low down, labelled 73, with a 2 put on backwards, with 118 along the edge]
    hung:
      had: something hanging from it
      rivals: [left, left, mended]
      because: Those who knew would not hang so much as a hat on it.
      words: [hung, hang, dangl, wreath, corded, draped, curtain]
      sights: [with a hat on a nail, with a ladle dangling from it, with an apron slung over one corner, trailing a length of ribbon,
               with a sock pegged to it, with an empty scabbard hooked on it, from which a tassel swings, draped with a towel,
               with a string of corks looped over it, with one mitten tied to it, with a sieve on a peg, with a scarf suspended from the top]
    scarred:
      had: the mark of a blow on it
      rivals: [burnt, mended, spilt]
      because: Nobody has ever hit it and gone away.
      words: [dent, batter, scar, hack, split, splinter, gouge, claw, crack, broken]
      sights: [dented at shoulder height, with an axe's bite out of one edge, with a bolt's stump in it, starred by a hammer,
               that has taken a good kicking, chipped by a pick, with a long slash across it, bruised by some sort of ram,
               pocked by a slingstone, with a corner knocked off, gouged by a spear, with the print of a mace in it]
    growing:
      had: something growing on it
      rivals: [plants, plants, hung]
      because: It is kept oiled for the sake of the works, and nothing will take on it.
      words: [moss, grow, ivy, root, fung, mould, lichen, vine, thorn, bramble, weed, living, briar]
      sights: [mossy along the bottom, with a fern sprouting from the frame, spotted with lichen, with a toadstool at its foot,
               that ivy has begun on, furred with mildew, with a root feeling round it, with a tuft of pale grass on top,
               with a shelf of fungus, with a seedling in one joint, fringed with liverwort, with a weed coming up against it]
    beasts:
      had: the likeness of an animal on it
      rivals: [people, plants, numbers]
      because: It was made by the trap's builder, and not by whoever made the rest.
      words: [jackal, lion, serpent, snake, dragon, wolf, bird, fish, hound, beast, owl, boar, eagle, horse, bull, ram, moth, bee, whale]
      sights: [with a hare cut in one corner, with a stud like a frog, bearing a small owl, with a fox in outline, stamped with a bee,
               with a trout worked into the frame, with a worn lion at the top, with an otter along one edge, showing most of a goat,
               with a wren picked out in dots, with a boss like a hedgehog, with a stag low down]
    words:
      had: a word or two written on it
      rivals: [numbers, numbers, people]
      because: Those who labelled the rest would not go near it.
      words: [curse, writ, word, letter, inscri, notice, name, marked, label, sign, warning, prayer]
      sights: [that says PUSH, lettered MIND YOUR HEAD, with NOT MINE scrawled on it, inscribed TO THE OTHERS, that reads KEEP SHUT,
               with BACK SOON on it, signed by its maker, with WIPE FEET across the bottom, headed PRIVATE, with THIS SIDE UP down one edge,
               bearing the start of a proverb, with somebody's name crossed out]
    left:
      had: something left on the ground before it
      rivals: [hung, hung, spilt]
      because: Nobody who knew would stoop so close to it.
      words: [offering, heaped, piled, foot]
      sights: [with a clog on its step, with a jug set down before it, with a broom left at its foot, with a saucer on the threshold,
               with a thimble lying in front, with a bundle of twigs on the step, with a brick put down beside it, with a comb dropped before it,
               with an empty basket waiting outside, with a slipper on the threshold, with a cork lying at its foot, with a mug forgotten on the step]
    birds:
      had: the likeness of a bird on it
      rivals: [fourfooted, fourfooted, people]
      because: It was made by the trap's builder, who had no eye for birds.
      words: [bird, owl, eagle, raven, crow, swan, hen, cock, dove, wing, feather, peacock]
      sights: [with a carved heron, with a painted magpie, stamped with a goose, with a brass owl,
               with a wren in outline, with an inlaid swan, bearing a tin cockerel, with a stencilled duck,
               with an etched raven, with a boss like a puffin, with a chalk peacock, showing most of a stork]
    fourfooted:
      had: the likeness of a four-footed beast on it
      rivals: [birds, birds, plants]
      because: It was made by the trap's builder, who could never get the legs right.
      words: [jackal, lion, dragon, wolf, hound, beast, boar, horse, bull, ram, dog, cat, bear, stag]
      sights: [with a carved hare, with a painted badger, stamped with a ram, with a brass lion,
               with a fox in outline, with an inlaid otter, bearing a tin pig, with a stencilled horse,
               with an etched stag, with a boss like a hedgehog, with a chalk camel, showing most of a goat]
    people:
      had: the likeness of a person on it
      rivals: [fourfooted, beasts, words]
      because: The builder would put nobody's likeness where it would have to watch.
      words: [face, king, queen, saint, figure, portrait, knight, man, woman, mask, angel, head]
      sights: [with a carved shepherd, with a painted queen, stamped with an archer, with a brass monk,
               with a dancer in outline, with an inlaid piper, bearing a tin soldier, with a stencilled sailor,
               with an etched bride, with a boss like a baby, with a chalk juggler, showing most of a bishop]
    plants:
      had: the likeness of a plant on it, and not the living thing
      rivals: [growing, growing, birds]
      because: It was made by the trap's builder, who was no gardener.
      words: [flower, leaf, leaves, rose, lily, tree, vine, wreath, garland, lotus]
      sights: [with a carved thistle, with a painted rose, stamped with a clover, with a brass acorn,
               with a fern in outline, with an inlaid lily, bearing a tin daisy, with a stencilled vine,
               with an etched willow, with a boss like a turnip, with a chalk tulip, with an enamel poppy]
    burnt:
      had: the mark of fire on it
      rivals: [scarred, spilt, hung]
      because: Nobody who knew would bring a flame so near the works.
      words: [burn, scorch, char, soot, fire, smok, black, singe, brand]
      sights: [scorched at one corner, sooty along the top, blistered by a torch, singed low down,
               with a charred edge, branded by a poker, smoked like a kipper, with a candle's black tongue up it,
               freckled by sparks, toasted on one side, seared across the middle, that once caught light]
    mended:
      had: a repair on it
      rivals: [scarred, burnt, left]
      because: It is newer than the rest, and has never needed mending.
      words: [mend, patch, repair, splint, lashed, nailed, stitch, plug]
      sights: [patched with tin, with a crack puttied over, with a corner glued back, splinted down one side,
               with a hole neatly plugged, with one new hinge, stapled together, with a split wired shut,
               with a replaced edge, caulked with rag, with a makeshift handle, riveted where it broke]
    spilt:
      had: something spilt on it
      rivals: [burnt, scarred, growing]
      because: Nobody who knew would carry so much as a cup past it.
      words: [stain, splash, spatter, smear, drip, blood, wet, streak, greas]
      sights: [splashed with wine, streaked with gravy, spattered with ink, with egg down it,
               sticky with honey, with a dribble of whitewash, ringed with old beer, smeared with jam,
               with a run of tar, blotched with blue dye, flecked with porridge, that has had soup thrown at it]
