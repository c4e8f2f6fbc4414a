# A puzzle has its own words, in puzzles/.

verbs:
  answer:
    forms: ["answer {text}"]
    help: Say the answer to a riddle, or give a password.

words:
  talk:
    # What may come before the answer to a riddle. With company, only an `answer` is taken for one.
    answer: ["* answer|password|watchword|solution is", answer|guess, "give|say|speak the password|answer|watchword", password|watchword]
    aloud: [say|shout|whisper|reply|respond|speak|utter|chant|intone|announce|recite|yell, "call the child", "call it|him|her", call out, call, mention, is it, it is, its, you are, youre, are you, "could|might it be", "it must be"]

prose:
  puzzle_seen: "{words}"
  puzzle_moved: "{words}"
  puzzle_answered: ""
  label.puzzle.passable: As things stand, you can get past.
  label.puzzle.bars: You are cut off from {ways}.
  label.puzzle.passed: got past the {name}
  label.puzzle.here: hereabouts
  label.puzzle.way: to the {way}
  exploit.got_past: "{what}"
  puzzle.spoken: ["“{words},” says {who}.", "{who} takes a breath, and says, “{words}.”"]
  puzzle.unmoved: [Nothing comes of it.]
  door_moved.here: The {door} swings open.
  door_moved.afar: Somewhere off in the dark, a door grinds open.
  speech.obstacle: ["You will come to the {name}, in the {room}.", "The {name} is in the {room}, and stops most people."]
  gist.obstacle: "There is {name:a} in the {room}."
  speech.obstacle_answer: ["About the {name}, in the {room}. {words}", "You will have trouble with the {name}, in the {room}. {words}"]
  gist.obstacle_answer: "Of the {name}: “{words}”"
  speech.none.obstacles: ["Nothing stands in my way, where I go.", "I know of nothing like that near here."]
  refused.answer_what: Say what the answer is, as in "answer a spoon".
  refused.nothing_asks: Nothing here is waiting for an answer.
  refused.way_barred: "{why}"

  export.puzzle.mark: puzzle
  export.puzzle.obstacle: obstacle
  export.puzzle.bars: "Bars the way {ways}."
  export.puzzle.lets_by: "Of monsters, only {who} get past it."
  export.puzzle.by.speaks: those who talk
  export.puzzle.by.beast: beasts
  export.puzzle.by.mindless: the mindless
  export.puzzle.by.flying: fliers
  export.puzzle.by.swims: swimmers
  export.puzzle.by.undead: the undead
  export.puzzle.by.stealthy: the stealthy
  export.puzzle.round: There is a way round.
  export.puzzle.clues: "clues in {rooms}"
  export.puzzle.elsewhere: "Elsewhere: {parts}."
  export.puzzle.hints: "A clue: {answer}"
  export.puzzle.word: "The answer is {answer}."
  export.puzzle.wrong: "A wrong answer: {does}."
  export.puzzle.says: "Those who live near say: “{words}”"
  export.puzzle.part: of the {puzzle} in {room}
  export.puzzle.at_once: "At once: {does}."
  export.puzzle.stage: "After {actions} actions: {does}."
  export.puzzle.answers: "Answers:"
  export.puzzle.check: "{ability} {target}"
  export.puzzle.missed: "on a miss, {does}"
  export.puzzle.visit: for this visit
  export.puzzle.while: while it stays so
  export.puzzle.step: a first step
