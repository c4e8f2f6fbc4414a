# How traps are placed, found, disarmed and suffered. The rule sets in rules/ change these options.

traps:
  placement: guarded        # Where traps are. guarded: only where someone had a reason. everywhere: any door, chest or hall.
  signature: true           # The dungeon repeats one trap, with a corpse at the first and a twist at the rest.
  room_percent: 60          # The chance of a trap in the floor of a room that may have one.
  hall_percent: 60          # The same chance, for a corridor.
  oddity_percent: 10        # Of those, the share that are oddities, such as the cantilever floor.
  clues: true               # Descriptions hold clues.
  decoy_percent: 20         # The share of harmless details that look like the signature's clues.
  spoiled_percent: 15       # The share that read like a tell that a twist has spoiled.
  accident_percent: 45      # Of the other kinds of detail, the share that are plain accidents.
  habit_percent: 35         # The share of rooms that show the dungeon's habit, where it has one.
  veiled_percent: 35        # The share of twists whose finer tell shows only when examined.
  custom_percent: 85        # The share of later floors and doors whose only tell is a broken custom, where it has been taught. 0 is no customs.
  trace_percent: 80         # The share of other later traps that show only a trace of a tell, where it has one.
  stray_trace_percent: 20   # The share of harmless details that read like a trace.
  lure_percent: 50          # The share of near misses that are like the first trap in the particular that doesn't matter.
  rooms_per_trap: 3         # A signature is laid in at most one place for this many rooms of a level. 0 is no limit.
  door_percent: 50          # Before that thinning, the chance that a guarded door with no trap is given the signature.
  chest_percent: 45         # And the share of trapped chests that keep it.
  seeing_difficulty: 0      # Above 0, a Seeing test notices traps unasked.
  method_must_fit: true     # If false, any search will do, once for each thing.
  find: check               # How one is found: check (WIS), in_six, talent (Searching) or thief_only.
  find_difficulty: 4        # For a talent die.
  studied_finds: true       # Once one is studied, a fitting method finds a signature trap with no roll.
  understand: clues         # How its workings are learned: clues, never or talent (Alchemy).
  understand_difficulty: 8  # For that talent die.
  disarm: check             # How one is disarmed: check (INT), in_six, talent (Alchemy) or thief_only.
  disarm_difficulty: 8      # For that talent die.
  in_six: 1                 # The chance to find or disarm, where that is by in_six.
  thief_roll: true          # A thief rolls percentile dice when the common roll fails.
  percent_per_point: 5      # What each point of penalty takes from that roll.
  failed_disarm: margin     # What a failure does: margin, nothing, fires, or full_damage (with no save).
  failure_margin: 5         # By margin, a disarm that fails by this much sets it off.
  harvest_harder: 2         # How much harder it is to harvest than to disarm.
  touchy_harder: 6          # How much harder it is to disarm or harvest a trap whose harm is `touchy`. 0 makes none touchy.
  chest_spills: 60          # The percentage of a chest's contents that drops out of reach whenever its trap fires.
  narrow_halls: true        # Going around a trap in a corridor takes a DEX check by the clumsiest.
  care_is_slow: true        # Each try at a door or a chest, with care for a trap found on it, takes an action more.
  click: true               # The player picks a reaction when a trap fires.
  crossed_knowingly: half   # The damage from a trap that is crossed on purpose.
  deeper_damage: 1d4        # Added to a wounding trap for each level below the first.
  alarm_in_six: 6           # The chance that an alarm brings company.
  stray_turns: 2d4          # How long someone who was separated takes to find the party.
  stray_rooms: 3            # How many rooms away they land.
  suggestions: 3            # How many times the game suggests methods.
  left_behind: being left behind in the dark   # As a cause of death.
