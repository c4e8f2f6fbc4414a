# Model-labelled lines, by situation. Each has the commands that it must be read as, parted by "; ": the act or
# verb, and then the things that it names. "!" and a kind of refusal means that the parser refuses it.

crammed:
  pull a feather from the whale: take_some whale
  take one of the bandages: take_some bandages
  cut down a hammock: take_some hammocks
  chip some stone off the altar: take_some altar
  break a plank off the table: take_some table
  take a pinch of wax from the candle: take_some candle
  scrape some tar off the east door: take_some door
  swap the mushrooms around: arrange mushrooms
  turn the jawbone the right way up: turn jawbone
  give the spoon a quarter turn: turn spoon
  lob a rock at the tile: throw rock tile
  sprinkle sand over the floor where the draught comes up: pour sand floor
  take the zeppelin from the table: "!absent"
  kneel down and look under the table: examine table
  try pulling on the bar: pull bar
  see what happens when I open the pouch: open pouch
  lift the lid of the pouch: open pouch
  using the pole, lift the mat: lift mat pole
  use the table as a ladder: climb table
  shave some splinters off the table: take_some table
  warm the book over the torch: warm book torch
  Maud keeps watch while Wren searches the box: search box
  lower a torch into the chasm: lower torch chasm
  drop a pebble down the chasm: drop pebble chasm
  test the slab before climbing it: test slab
  use my sword to lift the edge of the mat: lift mat longsword
  listen for breathing: listen
  snap off the jawbone to use as a probe: break_off jawbone
  put the spoon in the wicket: put spoon wicket
  stir the pool with the pole so nobody gets wet: stir pool pole
  hide in the bath: hide bath
  take pouch: take pouch
  take some bandages: take bandages
  take the everlasting lamp: take lamp
  take the bundle of torches: take torches
  press the tile with the pole: press tile pole
  knock on the wicket: knock wicket
  bathe in the pool: swim pool
  push the stretcher ahead of us: push stretcher
  pour a healing potion down Maud's throat: use Maud potion
  lasso the box and drag it off the tile: tie box; push box tile
  fill the waterskin from the bath: fill waterskin bath
  fill a vial from the stoups: fill vial stoups
  say the proof aloud: say
  stand a dummy in front of the holes: put dummy holes
  "tap back: three, pause, three": signal
  lie on the slab: sit slab
  lift the bell jar: lift jar
  limbo under the bar: jump bar
  buy mushrooms: buy mushrooms
  ask the head a question: speak head
  light my torch from the lamp: burn torch lamp
  spike the floor so it can't tip: wedge floor
  lower the rope to Maud: lower rope Maud
  drop a torch down the chasm: drop torch chasm
  climb into the whale: climb whale
  cut the wires: cut wires
  burn the web with the torch: burn web torch
  pray at the altar: pray altar
  tie rope to the mourner: tie rope mourner
  pour water in the basin: pour waterskin basin
  sniff book: smell book
  x floor: examine floor
  x book. x bath: examine book; examine bath
  return the jawbone to the assizes: "!absent"
  Maud holds up her holy symbol: "!absent"

furnished:
  Maud takes the book and Osric the loaf: take book; take loaf
  hook the book toward us with the pole: pull book pole
  check the book for a secret pocket: search book
  take the bucket to the next room: take bucket
  pass the pole to Wren in front: give pole Wren
  examine the rope: examine rope
  look under the east door with a mirror: "!absent"
  drop Wren's dagger on the table: drop dagger table
  put Wren's mace on the table: "!absent"
  push the urn from a distance: push urn pole
  push the bench as quietly as possible: push bench
  open the urn without making a sound: open urn
  open the urn without touching it: "!cannot"
  use the bench as a battering ram on the east door: "!which"
  put the loaf in the bucket and lower it into the pool: put loaf bucket; lower bucket pool
  lasso the statue and pull: tie statue; pull statue
  tear a strip off my shirt: take rag
  plug my ears with candle wax: "!cannot"
  shine the light into the urn: examine urn
  chalk an arrow on the wall pointing north: chalk walls
  everybody stand back while Wren opens the urn: open urn
  I get the pole out and prod the urn as we go: ready pole; prod urn
  Maud drinks her potion: use Maud potion
  take the urn, the book and the hat: take urn; take book; take hat
  put the book in the bucket and the loaf on the bench: put book bucket; put loaf bench
  take the loaf and eat it: take loaf; eat loaf
  take the hat. wear it. take it off: take hat; wear hat; take_off hat
  use the pole to lift the curtain: lift curtain pole
  with the pole, lift the curtain: lift curtain pole
  Brannock and Maud lift the table: lift table
  knock three times on the table: knock table
  sweep away the hat: sweep hat
  look in the statue's mouth: examine statue
  lift a corner of the curtain: lift curtain
  put the hat on my head: wear hat
  give the curtain a good tug: pull curtain
  break up the bench for firewood: break bench
  cut the curtain with something sharp: cut curtain axe
  poke the ceiling with the pole: prod ceiling pole
  sniff the tile: smell tile
  pick up the chest: take chest
  write my name in the book: write book
  take the candle and light one: take candle; burn candle
  twist the urn clockwise: turn urn
  take the hat wearing gloves: take hat
  look down the urn: examine urn
  look down the west door: examine door
  help myself to the loaf: take loaf
  check behind the table for a box: examine table
  wipe the table clean: clean table
  take the urn, but leave the hat: take urn
  how deep is the water?: how_deep pool
  Osric, what is the statue made of?: made_of statue
  check whether the urn is heavy: how_heavy urn
  is there a lever: "!absent"
  can I climb the statue?: "!which"
  push: "!which"
  bamboozle the statue: "!unknown"
  don't touch the statue or the urn: "!cannot"

click:
  I throw myself flat: react

meeting:
  compliment them on their buttons: offer
  propose we team up against the cult: request
  back slowly out of the room: flee
  share our rations with them: give ration goblins
  toss the goblins some food: throw ration goblins
  what are they carrying?: ask
  tell them we are pilgrims: tell

fight:
  no, attack the last one: attack goblin
  take cover from the goblins: parry
  Brannock drops his sword and puts his hands up: surrender
  attack the last one: attack goblin
  everyone gang up on the nearest one: attack goblin
  throw sand in the nose-ringed goblin's face: throw sand goblin
  wave the torch at the goblins to drive them back: wave torch goblin
  Maud and Brannock lock shields in front of Osric: stand_fast; stand_fast
  explore: explore
  trip the nose-ringed goblin with the pole: trip goblin pole
  demand his surrender: demand_surrender
