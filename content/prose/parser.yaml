# What the game says when it can't make a command of a line. None of these costs any time.

prose:
  refused: You can't do that now.
  parser.one_deed: "{who} has time for one thing in a round."
  parser.flourish: That takes no time. Say what is to be done.
  parser.empty: Type a command, or the number of a choice. "help" tells you more.
  parser.too_long: That line is too long. The limit is {letters} characters and {words} words.
  parser.no_choice: There is no choice {number}. They run from 1 to {last}.
  parser.no_choices: There is nothing left to choose.
  parser.nothing_again: There is no command to repeat yet.
  parser.nothing_oops: '"Oops" mends a word that was not understood: after "open dor", type "oops door".'
  parser.which: "Which {noun}: {options}?"
  parser.which_one: "Which do you mean: {options}?"
  parser.missing: "{said} what?"
  parser.missing.member: "{said} whom?"
  parser.missing.exit: "{said} which way?"
  parser.missing.place: "{said} where?"
  parser.missing.how: "{said} how?"
  parser.missing.options: "{question} Perhaps {options}."
  parser.missing.nothing: There is nothing here to {said}.
  parser.missing.number: "{said} how many?"
  parser.missing.text: '{said} what? Put it on the same line, after "{said}".'
  parser.missing.steps: "Name the steps, in order: {steps:or}."
  parser.did_you_mean: The game doesn't know "{word}". Did you mean "{guess}"?
  parser.declined: Very well. Nothing has been done.
  parser.unknown_word: The game doesn't know "{word}". Type "help commands" for the words it does know.
  parser.unknown_verb: "Nobody can see how to {word} {thing}, though {they} {uses}."
  parser.nearest: That sounds like "{act}". Say "yes" to do that, or put it another way.
  parser.nearest.thing: That sounds like "{act}", which leaves out "{words}". Say "yes" to do that, or put it another way.
  parser.nearest.verb: The nearest that the game can come to "{words}" is "{act}". Say "yes" to do that, or put it another way.
  parser.nearest.proposal: That sounds like "{act}". Say "yes" to do that. To say it to them instead, put it in quotation marks.
  parser.nearest.speech: That would be said aloud, and not done. Say "yes" to speak, or put it another way.
  parser.overtaken: You have company to deal with first.
  label.good_for_nothing: would bear looking at, and little else
  parser.only_verb: The game followed only "{word}". Type "help {word}" for the ways to put it.
  parser.only_noun: What about "{words}"? Begin with a verb, as in "examine {words}".
  parser.only_noun.spell: To cast it, type "cast {words}".
  parser.no_sense: The game can't follow that. Try a verb and a noun, such as "open door", or type "help".
  parser.pronoun: It isn't clear what "{words}" means here. Name the thing.
  parser.number: That needs a plain number where you have "{words}".
  parser.step: '"{words}" is no step of a declaration. The steps are {steps:or}.'
  parser.method: The game doesn't know "{words}" as a way to do that. You might put it as {ways}.
  parser.method.search_method: >-
    The game doesn't know "{words}" as a way to search. Say what you do, and to what:
    tap, pour, study or feel, and the floor, the walls or some other part of the place.
  parser.method.disarm_method: >-
    The game doesn't know "{words}" as a way to disarm it. Say what you do, and to which part:
    jam, cut, block or wedge whatever would move.
  parser.method.avoidance: Say how you would keep clear of it, such as by stepping over it or keeping low.
  parser.method.reaction: There is time for one thing only, such as to duck, jump back or freeze.
  parser.no_option: "This must be answered first: {options:or}."
  parser.wrong_kind: 'That won''t work on "{name}".'
  parser.wrong_kind.exit: That won't work on the {name}. You can "examine" it, "go" through it, or "open" it if it is shut.
  parser.wrong_kind.chest: The {name} is there to "examine" or to "open". The party walks over to it unasked.
  parser.wrong_kind.detail: That won't work on the {name}. You can "examine" what you see, or "avoid" what you distrust.
  parser.wrong_kind.item: You carry the {name}, but that is not a thing to do with it. Try "examine {name}".
  parser.wrong_kind.member: "{name} gives you a look. That is not a thing to do to one of the party."
  parser.fixture: You can't take up or wear the {name} just now.
  parser.backs_out: Behind you is the way out, and to take it ends the delve. If you mean to, "flee".
  parser.wary: The {name} has nothing left to open. To check the way to it, "search" the room.
  parser.negated: Nothing has been done. Say what you do want; to keep clear of something, "avoid" it.
  parser.unsure: The game can't fit "{words}" into that. Did you mean "{guess}"?
  parser.unused: The game can't fit "{words}" into that, so nothing has been done.
  parser.no_care: Nothing down here is kept off by covering the {words}. You could cover your faces, or avert your eyes.
  parser.no_way: "You know of no way {way}. Ways out: {ways}."
  parser.no_way_outside: Out here you go by name, not by compass. Type "choices" for where you can go.
  parser.glance: Nothing more shows at a glance. To spend an action on it, type "{search}", or just "yes".
  parser.no_answer: Nothing that you can see from here answers that.
  parser.none_seen: You see no "{words}" here. If any is hidden, only a search would tell.
  parser.could: You could try. Say "yes" to {act}.
  parser.nothing_for_all: There is nothing here to do that with.
  parser.no_such: You see no "{words}" here.
  parser.no_such.at_hand: You have no "{words}", and see none here.
  parser.no_such.exit: You know of no way "{words}" from here. The ways out are {ways}.
  parser.no_such.item: Nobody carries any "{words}".
  parser.no_such.member: Nobody in the party is called "{words}".
  parser.no_such.site_or_member: Nobody in the party, and no dungeon, is called "{words}".
  parser.no_such.ware: Nobody in town sells any "{words}". Type "prices" for what they do sell.
  parser.no_such.town_place: You know of no "{words}" in town or near it. "town" lists the dungeons, and "choices" the shops.
  parser.no_such.site: You know of no "{words}" in town or near it. "town" lists the dungeons, and "choices" the shops.
  parser.no_such.spell: Nobody here has a spell called "{words}".
  parser.no_such.place: You know of no place called "{words}".
  parser.no_such.trap: You have found no "{words}" here.

  help.house_rule: 'This game is played under {name}. Type "help procedures" for what that changes.'
  help.index: 'Type "help commands" for every command, or "help" and one of these: {topics}.'
  help.acts: 'Type a verb and a thing, and add where or with what, as in "stuff the hole with moss". For more on one of these verbs, type "help" and the verb: {acts}.'
  help.also: See also {topics}.
  help.wordings: "Also: {forms}"
  help.commands.others: Others
  help.commands.more: Type "help" and a command for more, as in "help travel". The numbered choices are those that suit this moment.
  help.near: There is no help on "{words}". Try {leads}.
  help.none: There is no help on "{words}". Type "help" for what there is.

  where.unknown: You don't know where "{words}" may be. This is what you do know.
  where.here: Here, in this room. Try "examine {name}".
  where.there: About {feet} feet to the {way}, in this room.
  where.carried: It is with {who}.
  where.at_hand: Within reach of where you stand.
  where.sorted: "Of what you can see: {things}."
  where.sorted.none: Nothing that you can see here.
  where.in_town: A short walk away. Type "visit {name}".

  # "hint" gives the line for each of the first few choices that has one.
  hint: Any of the numbered choices will do. "choices" lists them again.
  hint.examine_all: '"{choice}" is free. A clue matches what lay by the dead in the particular that matters.'
  hint.avoid: If a detail matches your "notes", act on it, as in "{choice}".
  hint.search: A search costs an action, so spend it where you have seen a clue, as in "{choice}".
  hint.loot: There is something here worth carrying. Type "{choice}".
  hint.open: Something here is still shut. Examine it, then "{choice}".
  hint.explore: '"{choice}" takes the nearest way that you have not tried.'
  hint.bind: Someone is hurt, and "{choice}" will help.
  hint.usual: If nothing here looks suspicious, "{choice}" will do.
  hint.study: '"{choice}" makes the next trap of this kind easier to find.'
  hint.set_off: '"{choice}" spends the trap while you stand clear, but may be loud.'
  hint.talk: Not every meeting is a fight. Try "{choice}".
  hint.attack: '"{choice}" plays a round. "examine" a foe first, for free.'
  hint.flee: There is no shame in "{choice}".
  hint.react: Think where the harm is coming from, and get out of its line.
  hint.resupply: '"{choice}" sells the loot, tops up the kit and rests.'
  hint.visit: The gate leads to the dungeons. The nearest are the safest.
  hint.depart: The nearest dungeons are the safest, and the poorest.

  exits.heading: "Ways out:"
  exits.outside: You are not in a dungeon.
  exits.none: You know of no way out of here.
  exits.shut: shut
  exits.leads_to: to {room}
  exits.leaves: leaves the dungeon
  exits.untried: not yet taken
  exits.came_by: the way that you came
