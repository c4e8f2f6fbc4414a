# Customs. Every room of a dungeon has one sort of thing in it, told in passing, and every door has another sort on it.
# A room with a trap in its floor has none, and a trapped door has something of a different sort. Neither is ever pointed out.
#
# sights: each must be plainly of its own sort and of no other, without the same word giving them all away. {at} is from `passing`.
# had: the sort, as hindsight names it. because: why the trapped place is different.
# subject: the kind of thing that a sight's first noun is. Its other nouns are then only spoken of.
# words: if a trapped place's own description has a word that begins with one of these, it might seem to keep the custom,
# and so the trap shows another tell as well.

traps:
  passing: [in a corner, near the way in, by the wall, off to one side, just inside, almost at your feet, against the wall]
  room_customs:
    life:
      had: some small thing alive in it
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
        - a few blades of bleached grass stand {at}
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
        - the string off a sausage lies {at}
        - a pie was eaten {at}, all but the edge
        - a few pea pods have dried up {at}
        - a long curl of turnip peel lies {at}
        - half a biscuit {at} has a tooth in it
        - a pudding cloth has been licked and left {at}

  door_customs:
    numbers:
      had: a number on it
      because: It was hung later than the rest, to fit the works, and never counted in.
      words: [number, numeral, tally]
      sights: [stencilled 14, with a 9 near the top, marked XII, with a faded 31 in one corner, stamped 206, numbered 8 and then 3,
               with a small neat 57, bearing half of a 40, with IV low down, labelled 73, with a 2 put on backwards, with 118 along the edge]
    hung:
      had: something hanging from it
      because: Those who knew would not hang so much as a hat on it.
      words: [hung, hang, dangl, wreath, corded, draped, curtain]
      sights: [with a hat on a nail, with a ladle dangling from it, with an apron slung over one corner, trailing a length of ribbon,
               with a sock pegged to it, with an empty scabbard hooked on it, from which a tassel swings, draped with a towel,
               with a string of corks looped over it, with one mitten tied to it, with a sieve on a peg, with a scarf suspended from the top]
    scarred:
      had: the mark of a blow on it
      because: Nobody has ever hit it and gone away.
      words: [dent, batter, scar, hack, split, splinter, gouge, claw, crack, broken]
      sights: [dented at shoulder height, with an axe's bite out of one edge, with a bolt's stump in it, starred by a hammer,
               that has taken a good kicking, chipped by a pick, with a long slash across it, bruised by some sort of ram,
               pocked by a slingstone, with a corner knocked off, gouged by a spear, with the print of a mace in it]
    growing:
      had: something growing on it
      because: It is kept oiled for the sake of the works, and nothing will take on it.
      words: [moss, grow, ivy, root, fung, mould, lichen, vine, thorn, bramble, weed, living, briar]
      sights: [mossy along the bottom, with a fern sprouting from the frame, spotted with lichen, with a toadstool at its foot,
               that ivy has begun on, furred with mildew, with a root feeling round it, with a tuft of pale grass on top,
               with a shelf of fungus, with a seedling in one joint, fringed with liverwort, with a weed coming up against it]
    beasts:
      had: the likeness of an animal on it
      because: It was made by the trap's builder, and not by whoever made the rest.
      words: [jackal, lion, serpent, snake, dragon, wolf, bird, fish, hound, beast, owl, boar, eagle, horse, bull, ram, moth, bee, whale]
      sights: [with a hare cut in one corner, with a stud like a frog, bearing a small owl, with a fox in outline, stamped with a bee,
               with a trout worked into the frame, with a worn lion at the top, with an otter along one edge, showing most of a goat,
               with a wren picked out in dots, with a boss like a hedgehog, with a stag low down]
    words:
      had: a word or two written on it
      because: Those who labelled the rest would not go near it.
      words: [curse, writ, word, letter, inscri, notice, name, marked, label, sign, warning, prayer]
      sights: [that says PUSH, lettered MIND YOUR HEAD, with NOT MINE scrawled on it, inscribed TO THE OTHERS, that reads KEEP SHUT,
               with BACK SOON on it, signed by its maker, with WIPE FEET across the bottom, headed PRIVATE, with THIS SIDE UP down one edge,
               bearing the start of a proverb, with somebody's name crossed out]
    left:
      had: something left on the ground before it
      because: Nobody who knew would stoop so close to it.
      words: [offering, heaped, piled, foot]
      sights: [with a clog on its step, with a jug set down before it, with a broom left at its foot, with a saucer on the threshold,
               with a thimble lying in front, with a bundle of twigs on the step, with a brick put down beside it, with a comb dropped before it,
               with an empty basket waiting outside, with a slipper on the threshold, with a cork lying at its foot, with a mug forgotten on the step]
