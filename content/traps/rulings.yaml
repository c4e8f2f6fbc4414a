# How traps are placed, found, disarmed and suffered. The rule sets in rules/ change these options.

traps:
  placement: guarded        # guarded: only where someone had a reason. everywhere: any door, chest or hall.
  signature: true           # The dungeon repeats one trap, with a corpse at the first and a twist at the rest.
  room_percent: 35          # The chance of a trap in the floor of a room that may have one,
  hall_percent: 60          # and of a corridor.
  oddity_percent: 18        # Of those, the share that are oddities, such as the cantilever floor.
  clues: true               # Descriptions hold clues.
  decoy_percent: 20         # The share of harmless details that look like the signature's clues.
  seeing_difficulty: 0      # Above 0, a Seeing test notices traps unasked.
  method_must_fit: true     # If false, any search will do, once for each thing.
  find: check               # check (WIS), in_six, talent (Searching) or thief_only.
  find_difficulty: 4        # For a talent die.
  studied_finds: true       # Once one is studied, a fitting method finds a signature trap with no roll.
  understand: clues         # clues, never or talent (Alchemy).
  understand_difficulty: 8
  disarm: check             # check (INT), in_six, talent (Alchemy) or thief_only.
  disarm_difficulty: 8
  in_six: 1
  thief_roll: true          # A thief rolls percentile dice when the common roll fails.
  percent_per_point: 5      # What each point of penalty takes from that roll.
  failed_disarm: margin     # margin, nothing, fires, or full_damage (it fires, and there is no save).
  failure_margin: 5
  harvest_harder: 2
  click: true               # The player picks a reaction when a trap fires.
  crossed_knowingly: half   # half or full damage.
  deeper_damage: 1d4        # Added to a wounding trap for each level below the first.
  alarm_in_six: 6           # The chance that an alarm brings company.
  stray_turns: 2d4          # How long someone who was separated takes to find the party.
  suggestions: 3            # How many times the game suggests methods.
  corpses:
    - a dead man in a patched cloak
    - a dead woman with a sack over her shoulder
    - a dead goblin in stolen boots
    - a dead delver, little more than a coat and bones,
    - a dead youth with a crowbar in his belt
    - a dead pedlar who came in out of the rain
