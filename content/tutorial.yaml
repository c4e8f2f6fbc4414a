# The tutorial's lessons. Each is given once, at the first event of that type, the first "prompt" of that name,
# or the first "sight" of a corpse, twist, chest, loot, wounds, jack or prize, or of the thing of that name.
# A move that a lesson quotes is among the choices at that moment, unless the lesson says to type it.
# Its words are `lesson.<name>`.

lessons:
  start: delve_begun
  declare: prompt declare
  turn: turn_ended
  things: sight jars
  corpse: sight corpse
  improvise: sight corpse
  found: prompt trap
  click: prompt click
  twist: sight twist
  meeting: prompt encounter
  fight: prompt fight
  jack: sight jack
  wounds: sight wounds
  chest: sight chest
  loot: sight loot
  home: sight prize
  end: prompt over

prose:
  lesson.start: >-
    LESSON: Type what you want to do, or the number of a choice. Looking is always free, so try "examine all".
    Much that looks odd is harmless, as it is here.
    Then leave by the way that you have not been. Type "help" for anything else. The game saves itself as you go.
  lesson.declare: >-
    LESSON: Nothing opens until you declare how, before you know whether it is locked, stuck or trapped. The steps
    then run to the end, with no backing out. This is an everyday door, so the first choice will do.
  lesson.turn: >-
    LESSON: That was a turn: ten minutes, and two actions, of which a long walk is one. A third action ends the turn
    first. Then a hidden
    die may bring monsters, tire you or burn down your torch. That is the price of every precaution.
  lesson.things: >-
    LESSON: Whatever a room's words name is really there, and the choices are only suggestions. Type "things" for
    what is here, or click one in the window. Something to throw is always useful, so type "take jars".
  lesson.corpse: >-
    LESSON: Stop here on the threshold, where it is safe. The builders knew one trap and repeated it, and this is its
    last victim. "examine all", type "how does the body lie?", and mark just what is near it: how many, what colour,
    how high. You could then "search floor" or "search walls", which costs time and may fail.
  lesson.improvise: >-
    LESSON: Or think of something better. A tile that waits for a foot may stir under a pot of jam:
    type "throw jars at the tile", or name something else if you have no jars. Fire, oil, rope and furniture work as you would expect, too.
  lesson.found: >-
    LESSON: Found. "study trap" shows how to disarm it, and which search finds the rest of its kind with no roll.
    A trap in a floor can be walked around, which is safe.
  lesson.click: >-
    LESSON: You have time for one reaction. Where did the sound come from, and how did that corpse die?
  lesson.twist: >-
    LESSON: The builders grew careful further in, and buried one of the signs that gave their trap away. Does anything in
    this room still match what lay round the corpse? Type "notes" for the evidence. A door is searched within its declaration, so
    type "open east door: search walls, open, pick, kick".
  lesson.meeting: >-
    LESSON: Not every meeting is a fight. Examine those that you meet, which is free, to learn what else might
    work. There is no shame in running: treasure counts for more than kills.
  lesson.fight: >-
    LESSON: "attack" plays one round for everyone, and "auto" fights on until something needs you. A spell that you
    choose is its caster's part in the round.
  lesson.jack: >-
    LESSON: Wounds are counted in playing cards. The blow that takes anyone below half turns a Jack, which makes
    every roll worse. The next turns a Queen, which is worse still. It is the same for monsters.
  lesson.wounds: >-
    LESSON: Wounds can be bound once after each fight or trap. It takes an action: "bind wounds".
  lesson.chest: >-
    LESSON: A chest needs a declaration too, and its contents another. Read what is beside it before you decide
    whether a search is worth the time.
  lesson.loot: >-
    LESSON: "loot" takes what is worth its weight. Gold is heavy, and a slow party rolls more dice.
  lesson.home: >-
    LESSON: You have what you came for, but it counts only if you get it out. "go home" walks back the way you came.
  lesson.end: >-
    LESSON: That is the whole game: read, judge, and pay for care only where it is due. Start a new game for a dungeon
    that nobody has seen.
