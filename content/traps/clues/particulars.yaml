# The ways in which two details of one kind can differ. Each value has one wording or more, and an answer uses the first.
# `topic` is what hindsight calls it, and which question it answers: number, height, colour and side can be asked.

traps:
  particulars:
    count: {topic: number, values: [[three], [four], [five], [six, half a dozen]]}
    height:
      topic: height
      values: [[at ankle height, just above the floor], [at knee height, level with your knee],
               [at waist height, level with your belt], [at head height, level with your eyes]]
    low:
      topic: height
      values: [[at ankle height, just above the floor], [at knee height, level with your knee],
               [at waist height, level with your belt]]
    hand: {topic: side, values: [[on the left, to your left], [on the right, to your right], [on both sides, to left and right]]}
    colour: {topic: colour, values: [[red, scarlet], [black, sooty black], [white, chalky white], [yellow, mustard yellow]]}
    tint: {topic: colour, values: [[green, greenish], [blue, bluish], [brown, brownish], [purple, violet]]}
    earth: {topic: colour, values: [[red, reddish], [grey, dull grey], [white, chalky], [yellow, yellowish]]}
    shape:
      topic: pattern
      values: [[in a ring, in a circle], [in a row, in a straight line], [in a cross, in two crossing lines], [in a zigzag]]
    outline: {topic: shape, values: [[square], [round, circular], [three-cornered, triangular], [six-sided]]}
    run: {topic: direction, values: [[across your path, crosswise], [along your path, lengthwise], [slantwise, on a slant]]}
    raking: {topic: pattern, values: [[in straight lines], [in waves, in wavy lines], [in circles, in rings]]}
    figure: {topic: shape, values: [[a fern], [a hand], [a star], [a wheel]]}
    breadth: {topic: size, values: [[no bigger than a hand], [the size of a shield], [as big as a door]]}
    bulk: {topic: size, values: [[a stool], [a barrel], [a calf]]}
    metal: {topic: metal, values: [[brass], [lead], [copper], [tin]]}
    stone: {topic: stone, values: [[slate, grey slate], [marble, veined marble], [sandstone], [baked clay]]}
    filling: {topic: filling, values: [[tar, black tar], [wax, old wax], [clay, blue clay], [lead]]}
    smell: {topic: smell, values: [[vinegar], [cloves], [fish, old fish], [bad eggs, sulphur]]}
    warmth: {topic: feel, values: [[cold, chilly], [warm], [damp, clammy]]}
    pace: {topic: beat, values: [[slowly], [quickly, fast], [in pairs, two at a time], [in threes, three at a time]]}
    mood: {topic: expression, values: [[grinning, smiling], [scowling, frowning], [yawning], [winking]]}
    headwear: {topic: headgear, values: [[a crown], [a hood, a cowl], [a helmet], [a wreath, a garland]]}
    beasts: {topic: creature, values: [[serpents, snakes], [hounds, dogs], [herons], [boars]]}
    insects: {topic: creature, values: [[flies, bluebottles], [beetles], [moths], [wasps]]}
    fastening: {topic: fastening, values: [[a drawstring], [a brass clasp], [a horn button]]}
    fit:
      topic: fit
      values: [[has a finger's gap under it, hangs a little clear of its sill], [fits tight to its sill, shuts close on its sill]]
    points: {topic: way up, values: [[points up, open end up], [points down, open end down]]}
    bond: {topic: pattern, values: [[in herringbone], [in straight courses], [in fans]]}
    lime: {topic: colour, values: [[pink], [grey], [yellow]]}

  # How a trace tells each value, by its first wording. Each must fit that value and no other.
  roundabout:
    count:
      three: [a pair and an odd one, two together and one apart]
      four: [two pairs of them, three together and one apart]
      five: [two pairs and an odd one, four together and one apart]
      six: [three pairs of them, two sets of three]
    height:
      at ankle height: [no higher than a mouse could reach, a hand above the floor]
      at knee height: [at the height of a stool's seat, as high as the top of a riding boot]
      at waist height: [as high as a sword hilt hangs, halfway up a standing man]
      at head height: [where a hat brim would brush, as high as a man's ear]
    low:
      at ankle height: [no higher than a mouse could reach, a hand above the floor]
      at knee height: [at the height of a stool's seat, as high as the top of a riding boot]
      at waist height: [as high as a sword hilt hangs, halfway up a standing man]
    hand:
      on the left: [on your shield side, on the side where your heart is]
      on the right: [on your sword side, on the side away from your heart]
      on both sides: [on either hand, on shield side and sword side alike]
    colour:
      red: [the colour of a holly berry, the colour of a poppy]
      black: [the colour of a crow, the colour of coal]
      white: [the colour of milk, the colour of snow]
      yellow: [the colour of a buttercup, the colour of egg yolk]
    tint:
      green: [the colour of grass]
      blue: [the colour of a cornflower]
      brown: [the colour of a chestnut]
      purple: [the colour of a plum]
    earth:
      red: [the colour of brick]
      grey: [the colour of a rain cloud]
      white: [the colour of flour]
      yellow: [the colour of straw]
    shape:
      in a ring: [like the hours on a dial]
      in a row: [like the buttons on a coat]
      in a cross: [like the sails of a windmill]
      in a zigzag: [like the teeth of a saw]
    outline:
      square: [the shape of a chessboard]
      round: [the shape of a coin]
      three-cornered: [the shape of an arrowhead]
      six-sided: [the shape of a honeycomb cell]
    run:
      across your path: [from your left to your right]
      along your path: [the way that you are going]
      slantwise: [from corner to corner]
    raking:
      in straight lines: [like furrows in a field]
      in waves: [like a snake's track]
      in circles: [like an archer's target]
    figure:
      a fern: [a frond of bracken]
      a hand: [a palm and fingers]
      a star: [a starfish]
      a wheel: [a hub and spokes]
    breadth:
      no bigger than a hand: [that a glove would cover]
      the size of a shield: [that a buckler would just cover]
      as big as a door: [that you could walk through]
    metal:
      brass: [yellow metal]
      lead: [soft grey metal]
      copper: [red metal]
      tin: [bright white metal]
    stone:
      slate: [the stone that roofs are made of]
      marble: [the stone that statues are made of]
      sandstone: [a stone that rubs to sand]
      baked clay: [the stuff of flowerpots]
    filling:
      tar: [something black that smells of ships]
      wax: [something like candle drippings]
      clay: [something that a potter could use]
      lead: [soft grey metal]
    smell:
      vinegar: [pickles]
      cloves: [a pomander]
      fish: [a herring barrel]
      bad eggs: [brimstone]
    warmth:
      cold: [like a key on a winter morning]
      warm: [as if a cat had just been lying on it]
      damp: [like washing not yet dry]
    pace:
      slowly: [with a long wait each time]
      quickly: [more often than you can count]
      in pairs: [twice and rests and twice again]
      in threes: [thrice and rests and thrice again]
    mood:
      grinning: [in high good humour]
      scowling: [in a black temper]
      yawning: [badly in need of bed]
      winking: [with one eye shut]
    headwear:
      a crown: [for a throne]
      a hood: [for a cloister]
      a helmet: [for battle]
      a wreath: [in leaves and flowers]
    beasts:
      serpents: [scales and forked tongues]
      hounds: [collars and wagging tails]
      herons: [long bills and longer legs]
      boars: [tusks and bristles]
    insects:
      flies: [the buzzing things that plague a butcher]
      beetles: [small things with hard shiny backs]
      moths: [the soft things that come to a candle]
      wasps: [small striped things with stings]
