# Traces. Further in, the builders may hide a tell altogether, so that only something that comes of it shows.
#
# Each kind of clue has a trace for each of its particulars. It never names the clue, and shows just that particular, as the
# {value}, in the `roundabout` words of particulars.yaml. A trap's trace shows the one that matters. All turn up harmlessly too.
# closer: what `examine` adds to either. because: what the party sees in it once the trap is known.

traps:
  traces:
    tile:
      outline: {names: [outline, dust], text: "the dust on the floor has sunk along an outline {value}", closer: It is no deeper than a fingernail.,
                because: The dust had sifted down round the edge of a loose tile.}
      stone: {names: [chips, chip], text: "chips of {value} have been swept against the wall", closer: There is about a cupful.,
              because: They were trimmed from a tile to let it move.}
    wire:
      metal: {names: [snippets, snippet, clippings], text: "hair-thin snippets of {value} lie in the dirt", closer: The longest is like an eyelash.,
              because: They were the ends clipped from a wire.}
      low: {names: [nick], text: "a fine nick has been worn in a corner of the wall, {value}", closer: You could just get a fingernail into it.,
            because: A taut wire had worn it.}
    seam:
      run: {names: [ants, ant], text: "ants are going down into the floor all along a line that runs {value}", closer: They are small and brown and busy.,
            because: They had found the seam of a loose slab.}
      filling: {names: [ridge], text: "a thin ridge of {value} has been squeezed up out of the floor", closer: It is about as thick as a bootlace.,
                because: "It was the packing of a seam, pressed out as the slab moved."}
    cord:
      colour: {names: [fibres, fluff], text: "fibres {value} have drifted down from somewhere", closer: They have gathered into a little fluff.,
               because: They had frayed from a cord overhead.}
      count: {names: [shadows, shadow], text: "your light throws small round shadows one above another, {value}", closer: They move when the light does.,
              because: They were the shadows of the knots in a cord.}
    cobweb:
      count: {names: [specks, motes], text: "bright specks hang quite still in the air, {value}", closer: They wink out when you move the light.,
              because: Each was dust on a long strand like cobweb.}
      hand: {names: [feather], text: "a feather has stopped in mid-air {value}", closer: It is a small one and came off a pigeon.,
             because: It had caught on a strand like cobweb.}
    mat:
      outline: {names: [swelling, dirt], text: "the dirt of the floor rises in a soft swelling {value}", closer: It is about an inch high.,
                because: A mat lay under the dirt.}
      colour: {names: [braid, binding], text: "an end of braid {value} pokes up through the dirt", closer: A bit of dry stalk is stitched to it.,
               because: It was the border of a buried mat.}
    glass:
      tint: {names: [sparks, spark, gleam], text: "your light strikes tiny sparks {value} from the floor", closer: They come and go as you move.,
             because: They were slivers of glass.}
      shape: {names: [spots, blood], text: "a rat has cut its feet, and left spots of blood set out {value}", closer: It limped off to the wall.,
              because: It had trodden on slivers of glass.}
    grease:
      smell: {names: [rag], text: "a slippery black rag that smells of {value} has been dropped", closer: It was part of a shirt.,
              because: Somebody had wiped grease from their hands with it.}
      height: {names: [trickle], text: "a trickle of water parts round one spot on the wall, {value}", closer: It joins up again below.,
               because: The water would not run over grease.}
    ticking:
      pace: {names: [puddle], text: "a puddle shivers {value}", closer: Nothing is dripping into it.,
             because: It shook to a ticking in the wall.}
      height: {names: [grit], text: "grit hops on a ledge of the wall, {value}", closer: It has been at it long enough to sort itself by size.,
               because: It hopped to a ticking in the wall.}
    rune:
      count: {names: [lines, line], text: "dust will not lie on some short crooked lines on the floor, {value}", closer: They would all fit under a plate.,
              because: They were the strokes of a rune.}
      colour: {names: [paint, pot], text: "a pot of paint {value} has dried up with a very fine brush in it", closer: Hardly a spoonful was used.,
               because: It had been used to fill in a rune.}
    face:
      mood: {names: [sketch, drawing], text: "a carver has left a charcoal sketch of somebody {value}", closer: It is squared up for copying.,
             because: It was the pattern for a stone face.}
      headwear: {names: [shadow], text: "your light throws the shadow of one head too many, dressed {value}", closer: It keeps stiller than the rest of you.,
                 because: It was the shadow of a stone face.}

    holes:
      metal: {names: [shavings, curls], text: "little curled shavings of {value} lie at the foot of the wall", closer: They are the kind that a drill makes.,
              because: They came from the lining of holes in the wall.}
      shape: {names: [chips, pocks], text: "one wall is pocked with small chips, set out {value}", closer: Each has been struck more than once.,
              because: They faced the holes in the other wall.}
    stains:
      count: {names: [bands, band], text: "long level bands of the wall have been scrubbed clean, {value}", closer: The brush lost some bristles.,
              because: Somebody had scrubbed off the stains.}
      hand: {names: [flies, fly], text: "flies keep settling along the wall {value}", closer: They come back as soon as you stop waving.,
             because: They could smell stains that had been washed off.}
    slot:
      outline: {names: [bung, plug], text: "a wooden bung {value} lies under the wall, split down the middle", closer: It was struck from behind.,
                because: It had been knocked out of a slot in the wall.}
      metal: {names: [filings], text: "filings of {value} streak the wall below a shadow", closer: Something has rubbed them off a little at a time.,
              because: They had been worn from the lip of a slot.}
    draught:
      warmth: {names: [patch], text: "one patch of the floor feels {value}", closer: A pace away it is like any other floor.,
               because: A draught was coming up round it from below.}
      smell: {names: [leaf], text: "a dead leaf lifts and settles on the floor, with a whiff of {value}", closer: It is an oak leaf and a long way from home.,
              because: A draught from below was lifting it.}
    crack:
      count: {names: [grit, lines], text: "fine grit lies on the floor in straight lines, {value}", closer: It is fresh on top.,
              because: It had sifted from cracks in the ceiling.}
      run: {names: [drips, drip], text: "drips fall from overhead all along a line that runs {value}", closer: They taste of stone.,
            because: They came through cracks in the ceiling.}
    groove:
      count: {names: [dents, dent], text: "deep dents mark the floor hard against the wall, {value}", closer: Something heavy and narrow made them.,
              because: Each lay at the foot of a groove.}
      filling: {names: [crumbs], text: "crumbs of {value} have been scraped down the wall into little heaps", closer: The heaps are evenly spaced.,
                because: They had been driven out of upright grooves.}
    polish:
      outline: {names: [gleam, reflection], text: "your light comes back off the floor, and puts a gleam {value} on the ceiling", closer: It is steadier than water would make it.,
                because: It was thrown up by a polished patch of floor.}
      hand: {names: [bootprint, skid], text: "a bootprint {value} draws out into a long skid", closer: The heel was worn.,
             because: Somebody had stepped on a polished patch of floor.}
    pipe:
      metal: {names: [hoop], text: "a sawn hoop of {value} has rolled against the wall", closer: It would go over your wrist.,
              because: It was the end cut off a pipe.}
      height: {names: [spot, echo, voices], text: "your voices come back hollow from one spot on the wall, {value}", closer: They come back a little late.,
               because: The mouth of a pipe was hidden there.}
    scorch:
      count: {names: [moss, gaps], text: "the moss on the wall is dead and crisp in long tongues, {value}", closer: Between them it is doing well.,
              because: It had been scorched.}
      hand: {names: [candle, wax], text: "an unlit candle has slumped into a pool {value}", closer: Its wick is still white.,
             because: It had melted in the heat that scorches the walls.}
    tidemark:
      earth: {names: [boot], text: "a lost boot is full to the top with dry mud {value}", closer: It settled in layers.,
              because: It was the silt that a flood leaves.}
      height: {names: [straws, straw], text: "bits of straw are stuck along the wall, all {value}", closer: They are bleached and brittle.,
               because: "They had floated there, and made a tidemark."}
    pitting:
      breadth: {names: [cloak, hole], text: "a dropped cloak has a brown-edged hole in it {value}", closer: No moth did that.,
                because: It was eaten by the stuff that pits the stone.}
      hand: {names: [hobnails, nails], text: "some hobnails lie {value}, wasted as thin as pins", closer: There is no sign of the boot.,
             because: They were eaten by the stuff that pits the stone.}
    candles:
      count: {names: [spills, matches], text: "spent spills lie where people knelt to strike a light, {value}", closer: Somebody's hand was shaking.,
              because: Each had tried to light a dropped candle again.}
      colour: {names: [wax, spatter], text: "a spatter of wax {value} has been blown along the wall", closer: Every drop has a tail.,
               because: It was blown off a candle as it went out.}
    beads:
      smell: {names: [glove], text: "a glove with one sticky black fingertip lies here, smelling of {value}", closer: It was pulled off in a hurry.,
              because: It had touched the beads of gum.}
      shape: {names: [ants, ant], text: "some ants are stuck fast to the wall, set out {value}", closer: They have stopped struggling.,
              because: Each was stuck in a bead of gum.}
    flies:
      insects: {names: [mouse], text: "a mouse lies dead over a meal of {value}", closer: There is not a mark on it.,
                because: It had been eating the insects that died here.}
      shape: {names: [wings, wing], text: "tiny wings lie in the dust, set out {value}", closer: Something has carried off the rest.,
              because: They were all that was left of the dead insects.}
    frost:
      figure: {names: [patch, wet patch], text: "a patch of wet on the wall, icy to be near, has the look of {value}", closer: It is drying from the edges.,
               because: "It was frost, melted by your light."}
      height: {names: [mist, wisp], text: "a wisp of mist clings to the wall {value}", closer: It curls downward.,
               because: The air was chilled by a patch of frost.}

    plaster:
      outline: {names: [dry place, dry patch, patch], text: "the wall sweats all over, but for a dry place {value}", closer: The edge is quite sharp.,
                because: It was a panel of plaster painted to look like stone.}
      earth: {names: [trowel], text: "a trowel lies by the wall, caked with something {value}", closer: Its owner never came back to clean it.,
              because: It had been used to plaster over the works.}
    sand:
      earth: {names: [sack], text: "an empty sack has a few grains {value} in its seams", closer: It held something heavy and was dragged.,
              because: It had held the sand that was spread to hide the work.}
      raking: {names: [scratches, scratch], text: "the bare floor is faintly scratched by a row of teeth, drawn {value}", closer: The teeth were an inch apart.,
               because: "A rake had done it, through sand that has since blown away."}
    frieze:
      count: {names: [lumps, whitewash], text: "lumps follow one another under a yard of whitewash, {value}", closer: Each seems to have a head and a tail.,
              because: They were the beasts of a frieze.}
      beasts: {names: [fragments, rubble], text: "fragments knocked off the wall show {value}", closer: It was good work once.,
               because: They had been knocked off a frieze.}
    bracket:
      metal: {names: [saw], text: "a broken saw lies by the wall, its teeth clogged with {value}", closer: It was made for finer work.,
              because: It had sawn off the lamp brackets.}
      hand: {names: [soot, smudges], text: "there are old smudges of lamp soot high up {value}, with nothing under them", closer: They took years to make.,
             because: The lamp brackets had been taken down.}
    mark:
      count: {names: [dabs, putty], text: "narrow dabs of putty sit side by side on the wall, {value}", closer: They have been rubbed with dirt to match.,
              because: They filled the builders' notches.}
      height: {names: [spot, fingermarks], text: "one spot on the wall is dark from being felt for, {value}", closer: Many fingers did it.,
               because: It was where the builders felt for their notches.}
