# The turn, light, checks, doors and chests.
#
# A table lists ranges of one die, each with a result. A house rule replaces a table whole.

tables:
  # Rolled once at the end of every turn. procedures.yaml says what each result does.
  encounter_die:
    1: encounter
    2: sign
    3: stir
    4: fatigue
    5: light
    6: quiet
  door_state:
    01-30: locked
    31-66: stuck
    67-00: easy
  chest_state:
    01-66: locked
    67-90: stuck
    91-00: easy
  # The kind of a trap, where the dungeon has no signature.
  trap_kind:
    01-60: physical
    61-90: poison
    91-00: magic
  # 2d6, when the party meets something.
  reaction:
    2: attacks
    3-5: hostile
    6-8: unsure
    9-11: indifferent
    12: friendly
  hit_location:
    1: right leg
    2: left leg
    3: right arm
    4: left arm
    5: chest
    6: stomach
    7: upper back
    8: lower back
    9: neck
    10: head
  # What a monster's critical does. A result that doesn't fit the blow gives the weapon's own critical.
  # Those can be results too: cleave, stab, bludgeon and remain.
  monster_critical:
    1: stuck
    2: numbed
    3: disarmed
    4: armour_damaged
    5: weapon_snatched
    6: object_snatched
    7: knocked_down
    8: lunge_dodged
    9: knocked_back
    10: collision
    11: weak_spot
    12: blinded
    13: winded
    14: disoriented
    15: stunned
    16: tangled
    17: unarmed
    18: opening
    19: extra
    20: doubled

turn:
  minutes: 10           # In a turn.
  actions: 2            # In a turn.
  move_feet: 300        # What one action buys, at the full movement rate.
  hurry_feet: 3000      # What a whole turn buys, heedless of everything.
  full_rate: 12         # The movement rate of the unladen.
  searching_rate: 3     # The rate in a turn when the party searches on the move.
  fresh_turns: 6        # Fatigue and waning light count as quiet for this many turns.
  fatigue_penalty: 1    # Off every roll, while fatigued.
  sneak_turns: 2        # How long an action of sneaking lasts, counting the turn in which it is spent.
  noise_in_six: 1       # The chance that a noise brings company.
  listen_in_six: 4      # The chance to hear what is behind a door, if it makes any sound.

light:
  feet: 30              # How far a torch or a lantern shows.
  torch_wanes: 2        # It gutters, then goes out.
  lantern_times: 4      # A lantern lasts as long as so many torches.
  counted: [torch, lantern]   # The lights whose steps are shown, if any procedure makes them wane.

checks:
  target: 16            # What d20 + ability modifier must reach.
  helpers: 1            # Allies needed for advantage.
  talent_dice: [4, 6, 8, 10, 12, 20]
  trained_die: 12       # The talent die of one who has the talent.
  untrained_die: 8      # The talent die of anyone else.
  d20_scale: {4: 11, 5: 13, 6: 15, 8: 17, 10: 19}   # A talent difficulty as a d20 target.

doors:
  # Percent chances that the lock is trapped and, if it isn't, that the door or lid is.
  locked_door: {lock: 25, otherwise: 25}
  unlocked_door: {lock: 5, otherwise: 25} # The same, for a door that is not locked.
  locked_chest: {lock: 66, otherwise: 34} # The same, for a locked chest.
  unlocked_chest: {lock: 5, otherwise: 66} # The same, for any other chest.
  contents_trapped: 34  # The percent chance that a chest's contents are trapped.
  force_target: 14      # A STR check, to kick, pry or hurl.
  pry_bonus: 2          # With a crowbar.
  pick_target: 18       # A DEX check. A thief who fails it gets a second, percentile roll.
  no_tools_penalty: 4   # For picking a lock without thieves' tools.
  secret_target: 12     # A WIS check, to find a secret door by its walls or its draught.
  # The actions that each step of a declaration costs, from 0 to 2. Hacking always takes a whole turn.
  step_actions: {listen: 1, search: 1, detect_traps: 1, detect_magic: 1, dispel_magic: 1, open: 0, key: 0, knock: 1,
                 pick: 1, pry: 1, kick: 1, hurl: 1, take: 1}
  # The usual declarations that a party starts with.
  usual_door: [open, key, pick, kick]
  usual_chest: [open, key, pick, pry]
  usual_contents: [take]
