# What a newcomer might type, model-labelled with what it should do.
#
# Each situation is a scene in test_newcomer.py. Under it, each plain command is followed by other lines
# that must mean the same. "(reply)" lines are no move: they must get a helpful answer and cost nothing.

# A room with an open way west, a shut east door, a chest and some stains.
room:
  go west: [w, W., west, Go West!, walk west, head west, go to the west, "let's go west", move west,
            go through the west door, take the west door, we go west, go back, back, leave by the west door,
            return the way we came]
  open east door: [open door, open the east door, OPEN EAST DOOR, open the door to the east, open e,
                   please open the eastern door, I want to open the east door, try the east door,
                   "can we open the east door?"]
  open chest: [open the chest, open box, try to open the chest, open up the chest]
  "open chest: open": [lift the lid, ease the chest open]
  check chest for traps: [search the chest, look the box over for needles]
  "open east door: listen, kick": ["open the east door: listen then kick", "open east door, listen and kick it",
                                   "open door listen kick", "open east door: first listen, then kick it down"]
  "open east door: kick": [kick the east door, kick down the door, kick the door in, break down the east door]
  "open east door: pry": [force the east door]
  "open chest: pick": [pick the chest, "pick the chest's lock", pick the lock on the chest, lockpick chest]
  "open chest: pry": [pry open the chest, pry the chest open, open the chest with the crowbar]
  "open chest: search lock, pick, pry": ["open chest search lock, pick, pry",
                                         "open the chest: check the lock, pick it, then pry it open",
                                         "Open chest - examine the lock and then pick the lock and pry"]
  look: [l, look around, look about, where am I, "where are we?", look at the room, describe room, examine room,
         what do I see]
  exits: [list exits, show exits, "where can I go?", ways out, what are the exits, doors]
  examine stains: [x stains, look at the stains, inspect stains, examine the brown stains, check the stains,
                   study the stains, look closely at the stains on the wall, investigate the stain,
                   "what are the stains?", check the stains for traps]
  examine all: [x all, look at everything, inspect everything]
  examine chest: [look at the chest, x chest]
  search floor: [tap the floor, prod the floor, probe the ground ahead, feel for a tripwire,
                  search the floor, check the floor for traps]
  prod floor with pole: [tap the floor with the pole, poke the floor with my pole, use the pole on the floor, wave the pole at knee height]
  search with water: [pour water, pour some water on the floor, splash water on the flagstones, empty the waterskin on the ground]
  search walls: [study the walls, search the walls, check the walls, search the walls for holes]
  search ceiling: [study the ceiling, search the ceiling, check the ceiling, look up at the ceiling]
  rest: [take a rest, rest for a while, take a break, sit down and rest, catch our breath]
  wait: [z, end turn, pass, do nothing, end my turn, wait a bit]
  sneak: [move quietly, tiptoe, be stealthy]
  explore: [keep exploring, auto explore, explore the dungeon]
  inventory: [i, inv, show inventory, "what am I carrying?", check my pack, open backpack, items]
  party: [show party, status, stats, health, who is in my party, hp]
  sheet Wren: [examine Wren, look at wren, "wren's sheet", who is Wren, show wren]
  map: [show map, look at the map, read map, m]
  notes: [read notes, show my notes, journal]
  spells: [list spells, what spells do I have, spellbook]
  help: ["?", HELP!, help me, how do I play, instructions]
  quit: [q, quit game, exit game, save and quit]
  drop rope: [drop the rope, put down the rope, leave the rope here, discard rope, get rid of the rope,
              "Brannock, drop the rope", "drop Brannock's rope"]
  give rope to Wren: [give the rope to wren, hand Wren the rope, pass the rope to the thief]
  equip hand axe: [wield the hand axe, use the hand axe, draw hand axe, switch to the hand axe]
  go home: ["let's get out of here", get out]
  sketch: [show me the sketch]
  money: [gold, how much money do we have, "what can I afford?"]
  (reply): [north, "n", go up, knock, tap the barrel,
            feel sad, put the rope in the sack, "don't search the floor",
            do not open the chest, never go west, search the floor but not the stains, "open chest: don't pick, pry",
            open the chest without picking it, "Wren, don't tap the floor", "don't keep low", cover the hole with a sheet, jump, xyzzy, hello, dance, "yes", dig, frobnicate the widget, go north,
            examine dragon, drop the piano, opne door]

# The same room, with Wren wounded and coins on the floor.
hurt:
  take all: [take everything, get all, loot, loot the room, pick up everything, grab the treasure]
  take gold: [pick up the gold, get the gold coins, take the gold pieces, pocket the gold, scoop up the gold]
  cast cure wounds on Wren: [heal wren, cast heal on Wren, "Maud, heal Wren", have Maud cast cure on Wren,
                                   cure wren]
  Wren, drink potion of healing: [wren drinks a healing potion, have wren drink the potion,
                                  "Wren, quaff the potion of healing"]
  cast light: [cast the light spell, cast a light spell]

# In the dark.
dark:
  light torch: [light a torch, light another torch, light up a new torch, use torch, relight the torch,
                ignite a torch]

# Asked for a declaration at a shut door.
declaring:
  kick: [kick it, kick it down, kick the door, break it down, bash it in, smash the door]
  pry: [force it]
  pick: [pick the lock, pick lock, use lockpicks, "use the thieves' tools"]
  listen, open: [listen then open, listen at the door and then open it, "listen first, then try the handle"]
  search lock, pick: [check the lock then pick it, "look at the lock, pick it", search the lock and pick the lock]
  Wren picks: [have Wren pick the lock, wren pick lock, "Wren, pick it", let the thief pick it]
  usual: [the usual, do the usual, as usual, just open it, just open the door]
  step away: [cancel, never mind, leave it, forget it, back off, "don't open it"]
  (reply): ["don't kick it", smell the roses, "listen, but don't pick"]

# A pressure plate has been found.
trap:
  disarm by jamming it: [jam the plate, jam a spike in the plate, wedge the plate, disarm it by jamming the plate,
                  put a spike under the plate]
  step away: [leave it, leave it alone, ignore it]
  go around: [go around it, walk around, go round it]
  study trap: [study it, study the mechanism]
  set it off from afar: [set it off, trigger it from a distance, spring the trap]
  set it off with the pole: [trigger it with the pole]
  (reply): ["don't disarm it"]

click:
  duck: [duck!, get down, drop to the floor, crouch, I duck]
  jump back: [leap back, jump backwards, step back, dodge back, pull my hand back]
  dive forward: [dive, jump forward, roll forward]
  freeze: [stand still, "don't move", stay still]
  raise a shield: [shield, raise my shield, block with shield]
  hold breath: [hold my breath, "don't breathe"]

# Three goblins, not yet hostile.
meeting:
  talk: [talk to them, talk to the goblins, say hello, parley, greet them, speak with the goblins, negotiate,
         say hello to the goblins]
  pass by: [say goodbye, say goodbye to the goblins]
  attack: [fight, attack them, kill them, attack the goblins, fight the goblins]
  bribe: [bribe them, offer gold, pay them off]
  sneak past: [sneak past them, sneak by, slip past the goblins]
  flee: [run, run away, retreat, escape]

fight:
  attack: [fight, a, kill them, attack them all, hit them]
  attack goblin 2: [hit goblin 2, kill the second goblin, strike goblin two]
  Wren, attack goblin 2: [wren attacks goblin 2, have Wren attack the second goblin]
  auto: [keep fighting, auto fight, fight to the end, autofight]
  flee: [run, run away!, retreat, run for it, get out of here]
  use holy water: [use the holy water]
  cast sleep: [cast sleep on them, cast sleep on the goblins, put them to sleep, cast the sleep spell, sleep]
  cast magic missile: [magic missile]
  (reply): ["don't attack", attack but not goblin 2]

# A loose tile, a hat, an empty purse, a lamp that is the prize, and two shut doors.
cluttered:
  avoid tile: ["don't step on the tile", do not tread on the tile, "don't touch the tile"]
  "open west door: listen, kick": ["open the silver door: listen, kick"]
  open west door: [open the silver door]
  look through west door: [peek through the spyhatch]
  examine west door: [look at the silver door]
  examine tile: [have Wren check the tile for traps]
  (reply): [light the lamp, blow out the walrus, poison Wren]
  put out light: [blow out the torch]

# Three goblins who have not noticed the party.
unseen:
  ambush: [sneak up and attack them, creep up on the goblins]

# Pursued, with a door behind.
chase:
  spike door behind you: [slam the door and spike it, shut it and spike it]

# Wren was hurt in a fight that is over.
bleeding:
  bind wounds: [patch everyone up, patch us up]

# The east door has held against a kick.
beaten:
  open east door: [try again, "let's try again", do it again]

open chest:
  take: [take it all, take everything, scoop up the coins, grab the lot]

# Two skeletons, and Brannock is numbed.
undead:
  Maud, cast turn undead: ["Maud, turn the undead", have Maud turn undead]
  cast purge on Brannock: ["cure Brannock's numbness", cure Brannock of numbness, purge Brannock]

# Home from a delve, with a gem to sell.
town:
  money: [how much money do we have, "what can I afford?", gold, count our money, check my purse, "how much gold have we got?"]
  town: [examine all, look around, "what day is it?"]
  visit tavern: [go to the inn, "let's go to the pub", head over to the tavern, find an inn, have a drink]
  visit armoury: [go to the smith, talk to the armourer, show me the weapons]
  visit gate: [leave town, "let's go adventuring"]
  sell loot: [sell our treasure, sell everything, cash in the loot, sell off the loot]
  sell breastplate: [sell the old breastplate, "I'd like to sell the breastplate"]
  restock: [stock up, stock up on supplies, buy more supplies]
  rest: [rest at the inn, sleep, spend the night at the inn, get a room for the night, get some sleep]
  buy rumour: [ask about rumours, "any gossip?", listen for rumors, buy a round of drinks]
  buy henchman: [hire a henchman, recruit a hireling, we need a henchman]
  buy 2 healing potions: [buy two healing potions, get 2 potions of healing, I want two healing potions]
  buy chain mail for Maud: [buy Maud some chain mail, get chainmail for the priest, buy new chain mail for Maud]
  price lantern: ["how much is a lantern?", how much does a lantern cost, how much for the lantern, "where can I buy a lantern?"]
  prices: ["what's for sale?", what can I buy, what do you sell]
  deposit 100: [put 100 gold in the bank, bank 100, deposit 100 gp in the bank]
  set out for Fort Obstinate: ["let's go to fort obstinate", head for Fort Obstinate, set off for the fort, explore fort obstinate]
  region: [list the dungeons, "what dungeons are there?"]
  retire: [settle down, I want to retire, hang up our swords]
  (reply): [haggle, north, "yes", buy a dragon, buy a shield for Gisla, "don't sell the breastplate", sell everything except the gem,
            go to the moon]

# A henchman's price has been named.
bargain:
  pay: [ok, okay, sure, "yes please", deal, "I'll take it", go ahead, fine, the first one, option 1, hire her, why not, "ok, pay",
        "yes, hire him"]
  no thanks: ["no", "n", nah, too expensive, "that's too much", not interested, forget it, "don't pay", the second one, no thank you]
  town: [examine all]

road:
  press on: [keep going, push on, take our chances, risk it]
  go the long way: [take the long way round, go around, find another way, take a detour]

retiring:
  retire: ["yes", ok, "I'm sure", do it]
  no thanks: ["no", not yet, keep playing, "I've changed my mind", "don't retire"]
