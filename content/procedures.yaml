# Procedures: rules that run at a moment of play. A house rule can change these, `remove` them or add its own.
# docs/procedures.md is the guide, and docs/procedure-reference.md lists every moment, ruling and fact.
#
#   when     a moment or a ruling, or several. With none, it runs only when another step calls for it.
#   if       an expression that must hold           every    on each Nth such occasion
#   do       its steps (see effects.yaml)           secret   its dice are never the player's to roll
#   about    what help and the control panel say    command  words that the player can type to run it
#
# Those of one moment run in the order in which they are written, the standard ones first.

procedures:
  exhaustion:
    about: A party that was told to rest, and didn't, is fatigued until it does.
    when: turn_ends
    if: rest_overdue
    do: [exhaust]
  encounter_die:
    about: At the end of every turn a hidden die is rolled.
    when: turn_ends
    secret: true
    do:
      - roll: encounter_die   # The table of that name. A result that isn't listed here runs its own procedure.
        while: turn <= turn.fresh_turns
        read_as: {fatigue: quiet, light: quiet}
        results:
          encounter: [encounter]
          sign: [sign]
          stir: [stir]
          fatigue: [{run: fatigue}]
          light: [{run: light}]
          quiet: [end_spells]
          nothing: []
  fatigue:
    about: The party must rest during the next turn.
    do: [fatigue]
  light:
    about: The torch or lantern burns down by one step.
    do: [wane]

verbs:
  choose:
    forms: ["{target:option}", "choose {target:option}", "pick|select|take {target:option}"]
    help: Answer a question that a scene or a house rule has put to you.

prose:
  prompt.choose: Which do you choose?
  refused.not_now.choose: First choose one of the answers, by number or in words.
  refused.own_command: You can't do that just now.
  refused.own_command.because: "{why}"
  refused.procedure_stopped: "The procedure “{procedure}” can't be run, because {why}."
  said: "{words}"
  question_asked: "{words}"
  tracker_changed: ""
  secret_tracker_changed: "{tracker} is now {value}. {who}"
  counted: "Counted: {name}."
  procedure_stopped: "The procedure “{procedure}” was stopped, because {why}. Play goes on without it."
  items_lost: "That is {items} gone."
