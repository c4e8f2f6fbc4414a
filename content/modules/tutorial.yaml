# The dungeon of `solo play --tutorial`: five rooms in a line, from west to east.
# The lessons count on their order, so the rooms are 1-1 to 1-5 as written here.

title: The Toll-Keeper's Cellar
story: >-
  Old Hesper Crake kept the toll bridge for fifty years, trusted nobody, and dug a cellar to do it in.
  She died in the autumn, and kobolds have got in at the back.
purpose: stronghold
holder: kobolds
seed: tutorial
wanderers: [giant_rat]
signature: {trigger: plate, harm: darts, hiding: plaster}
challenges: []

# A first mistake should sting, not end the game.
rules:
  turn: {noise_in_six: 0}
  harms:
    darts: {damage: 2d4, victims: 2}
  monsters:
    giant_rat: {number: 1d3+1}

goal:
  room: counting_room
  prize: the bridge charter
  weight: 20
  value: 200
  text: Bring out the bridge charter, which says that the toll was to be lifted forty years ago.
  found: The bridge charter lies on the desk, under a paperweight placed exactly over the last clause.

rooms:
  cellar_steps:
    at: [0, 1]
    size: [4, 3]
    text: Daylight falls down the cellar steps on to a board of tolls, and a doormat that has been nailed to the floor.
    things:
      board, tolls: A penny a wheel, a halfpenny a hoof, and a farthing for looking at the river.
      doormat, mat: It says GO AWAY, and is hardly worn.
      steps: They lead up to the road, and home.

  pantry:
    at: [5, 1]
    size: [4, 3]
    text: >-
      Hesper came in here every day, and wore a path to a shelf of jam jars, each with its level marked in ink.
      A note in her writing hangs on a nail.
    things:
      jars, jam, shelf, path: She lived alone, and suspected herself.
      note, nail: '"Hall is SET. Counting room door the same way, only I hid it better. Remember, you old fool."'
    loot: [healing_potion]

  forbidden_hall:
    at: [10, 0]
    size: [6, 5]
    guarded: true
    text: PRIVATE is painted across this hall in letters a yard high, and the dust has not been swept since the paint dried.
    things:
      letters, private, paint: Underneath she has added, I MEAN IT.
      dust: Hesper's own small footprints cross it, and take one very long step for no reason that you can see.
    trap: {signature: true, corpse: true}

  lumber_room:
    at: [17, 0]
    size: [5, 5]
    text: >-
      Fifty years of goods seized in place of tolls are heaped here, mostly single cartwheels. Kobolds have come up
      through the drain, and made a camp among them.
    things:
      goods, cartwheels, wheels: She took one from each cart that could not pay, and then charged it for standing.
      drain, camp: Far too narrow for you. They have put up a little sign, and are charging a toll.
    monsters: [{monster: kobold, count: 2, mood: attacks}]

  counting_room:
    at: [23, 1]
    size: [4, 3]
    guarded: true
    text: A high desk stands under a sampler that reads TRUST NO ONE, and even the kobolds have left the dust alone.
    things:
      desk: The ledger balances to the farthing, for fifty years, and nobody else ever saw it.
      sampler: Worked by Hesper Crake, aged seven.
      dust: The kobolds' tracks come as far as the threshold and go back.
    chest:
      look: iron strongbox
      state: stuck
      contents: [{item: gold, count: 60}, {item: silver, count: 120}]

doors:
  - {from: outside, to: cellar_steps, side: west}
  - {from: cellar_steps, to: pantry, state: stuck, look: damp-swollen door}
  - {from: pantry, to: forbidden_hall, kind: arch}
  - {from: forbidden_hall, to: lumber_room, state: easy, look: plain plank door}
  - {from: lumber_room, to: counting_room, state: easy, look: door marked KEEP OUT,
     trap: {signature: true, spoiled: [tile]}}
