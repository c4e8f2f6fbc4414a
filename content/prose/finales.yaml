# A finale has its own words, in finales/. The tale of a delve is made of the lines exploit.* and tale.*.

people:
  topics:
    finale:
      name: what goes with the prize
      words: [catch, guardian, guarding it, guards it, sentry, ghost, judges, curse, cursed, way home, way back, copies, forger]

prose:
  prize_freed: ["Nothing keeps you from {prize} now.", "It only remains to pick up {prize}."]
  finale_moved: "{words}"
  delve_told: "{words}"
  label.finale.passed: got the better of {name}
  label.finale.prize: the prize
  label.finale.tale: In short
  speech.finale: "{words}"
  gist.finale: "“{words}”"
  speech.finale_answer: ["I'll tell you the trick of it. {words}", "Here is what I would do. {words}"]
  gist.finale_answer: "Of winning the prize: “{words}”"
  speech.none.finale: ["I keep well away from all that.", "If there is a catch, nobody has told me of it."]

  exploit.finale: "{what}"
  exploit.slew: ["cleared the {what} of {whom}", "fought it out with {whom} in the {what}", "left the {what} short of {whom}"]
  exploit.fled: ["ran from {whom} in the {what}", "left the {what} to {whom} in some haste"]
  exploit.sprang: ["found the trap in the {what} by setting it off", "sprang a trap in the {what}"]
  exploit.quelled: put a stop to the {what}

  tale.first: ["You {deeds}.", "It will be told that you {deeds}.", "Down there, you {deeds}.", "They will say of you that you {deeds}."]
  tale.further: ["Later you {deeds}.", "After that you {deeds}.", "Before long you {deeds}."]
  tale.quiet: [You went in so softly that the place hardly knew of it., Nothing on the way thought you worth stopping.]
  tale.brief: [There is not much to tell., "It will make a short ballad."]
  tale.at.prize: ["At the heart of the place, you {deeds}.", "When it came to the prize, you {deeds}.", "As for what you came for, you {deeds}."]
  tale.at.carried: ["Finding the prize was the easy part: you {deeds}.", "The prize had views of its own, and you {deeds}."]
  tale.at.way: ["With the prize in hand and the worst seemingly over, you {deeds}.", "The way back was not as you had left it, and you {deeds}."]
  tale.at.door: ["Within sight of the sky, you {deeds}.", "At the very last, you {deeds}."]
  tale.lifted: ["In the {room} you laid hands on the prize.", "The prize was in the {room}, and you took it."]
  tale.lost_one: ["{who} got as far as the {room}, and is there still.", "You left {who} in the {room}, and still set out one bowl too many."]
  tale.lost_some: ["{who} did not come back.", "It cost you {who}."]
  tale.bloodless: [Not a blow was struck., "You never drew a blade, which the ballad will put right."]
  tale.wiped_out: ["It ended in the {room}.", "The next company will find you in the {room}, and take it as a warning."]
  tale.home.far: ["You never set eyes on {prize}, and have begun to say that there is no such thing.", "Somewhere past the last door that you opened, {prize} can wait."]
  tale.home.saw: ["You stood in the same room as {prize}, and will be explaining that for years.", "You know just where to find {prize}, which is what keeps you awake."]
  tale.home.had: ["You had as good as won {prize}, and came home without it."]
  tale.dead.far: ["In town they will wait a week, and then put up the notice about {prize} again.", "You never so much as saw {prize}."]
  tale.dead.saw: ["You did see {prize}, which is more than most can say, and you can't say it either."]
  tale.dead.had: ["You had won {prize}, and nobody will ever know it.", "Whoever comes next will have less far to go for {prize}."]

  export.finale.title: Finale
  export.finale.rumour: People say
  export.finale.lifted: When the prize is lifted
  export.finale.road: Carrying it
  export.finale.stage: "After {rooms} room{rooms:s}: {does}"
  export.finale.again: The last comes round again.
  export.finale.outcomes: What follows
  export.finale.worth: "the prize fetches {worth}%"
  export.finale.fight: "a fight with {whom}"
  export.finale.keepers: its keepers
  export.finale.pursued: the trouble follows the party out
  export.finale.unanswered: If it is never answered
  export.finale.dormant: once the prize is lifted
  export.finale.mark: finale
  export.finale.clues: "Clues in {rooms}."
  export.finale.see: See the panel.
