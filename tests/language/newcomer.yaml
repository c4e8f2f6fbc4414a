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
  open chest: [open the chest, open box, try to open the chest, open up the chest, lift the lid]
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
                   "what are the stains?"]
  examine all: [x all, look at everything, inspect everything]
  examine chest: [look at the chest, x chest]
  search floor: [tap the floor, tap the floor with the pole, prod the floor, probe the ground ahead, poke the floor with my pole,
                  search the floor, check the floor for traps, use the pole on the floor]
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
              "Brannock, drop the rope"]
  give rope to Wren: [give the rope to wren, hand Wren the rope, pass the rope to the thief]
  equip hand axe: [wield the hand axe, use the hand axe, draw hand axe, switch to the hand axe]
  (reply): [jump, sing, xyzzy, hello, dance, pray, "yes", dig, smell, frobnicate the widget, go north,
            examine dragon, drop the piano, opne door]

# The same room, with Wren wounded and coins on the floor.
hurt:
  take all: [take everything, get all, loot, loot the room, pick up everything, grab the treasure]
  take gold: [pick up the gold, get the gold coins, take the gold pieces, pocket the gold]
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
  usual: [the usual, do the usual, as usual]
  step away: [cancel, never mind, leave it, forget it, back off]

# A pressure plate has been found.
trap:
  disarm by jamming it: [jam the plate, jam a spike in the plate, wedge the plate, disarm it by jamming the plate,
                  put a spike under the plate]
  step away: [leave it, leave it alone, ignore it]
  go around: [go around it, walk around, go round it]
  study trap: [study it, study the mechanism]
  set it off from afar: [set it off, trigger it from a distance, spring the trap]

click:
  duck: [duck!, get down, drop to the floor, crouch, I duck]
  jump back: [leap back, jump backwards, step back, dodge back]
  dive forward: [dive, jump forward, roll forward]
  freeze: [stand still, "don't move", stay still]
  raise a shield: [shield, raise my shield, block with shield]
  hold breath: [hold my breath, "don't breathe"]

# Three goblins, not yet hostile.
meeting:
  talk: [talk to them, talk to the goblins, say hello, parley, greet them, speak with the goblins, negotiate]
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
  cast sleep: [cast sleep on them, cast sleep on the goblins, put them to sleep, cast the sleep spell]
