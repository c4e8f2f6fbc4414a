# Answers to lines that are no move in the game. They cost nothing, and a real command always comes first.
# (One marked `firm` comes before a command.) A line gets the answer whose `to` it begins with; the longest wins.

words:
  replies:
    greeting:
      to: [hello, hi, hey, greetings, good morning, good day]
      say: Only the echo answers. Type "help" to get started, or pick a numbered choice.
    magic_word:
      to: [xyzzy, plugh, plover, abracadabra, open sesame]
      say: Somebody has tried that here before. You can tell by the bones.
    jump:
      to: [jump, hop, leap, dance, stretch]
      say: Your packs rattle. To get past something that you distrust, say what, as in "step over the tile".
    sing:
      to: [sing, whistle, hum]
      say: The first note comes back off the stone so loudly that you think better of the second.
    shout:
      to: [shout, yell, scream, call out]
      say: You draw breath, think of what might answer, and let it out again.
    knocking:
      to: [knock on, knock at]
      firm: true
      say: That would only warn whatever is inside. You could "listen" first. For the spell, "cast knock".
    treading:
      to: [step on, stand on, tread on, jump on]
      firm: true
      say: To keep off it, "avoid" it. To test it first, "tap the floor". To chance it, just walk on.
    turning_back:
      to: [turn back]
      say: There is no turning back just now. Type "choices" for what you can do.
    haggling:
      to: [haggle, barter, bargain, ask for a discount]
      say: Prices are fixed. You can pay, or walk away.
    asking:
      to: [is, are there, does, do i see]
      say: You will have to find out. "Examine" is free and often tells you; a search costs an action.
    surrender:
      to: [surrender, yield, beg]
      say: Nothing down here keeps prisoners for long. You could "flee", and "drop treasure" to run faster.
    pray:
      to: [pray, meditate, worship]
      say: You say a few words. For a surer answer, a priest can "cast" a spell.
    smell:
      to: [smell, sniff, taste, lick]
      say: Cold stone and old dust. Anything stronger would be in the room's description; "look" gives it again.
    touch:
      to: [touch, push, pull, press, rub, turn, lift, shake, move]
      say: Nothing comes of it. "Examine" a thing to learn more; one that can be worked is among the choices.
    dig:
      to: [dig, tunnel, mine]
      say: It is solid rock. A hidden way would show sooner to "search the walls".
    swim:
      to: [swim, fly]
      say: Not with all that you carry.
    violence:
      to: [burn, set fire, destroy, vandalise, punch]
      say: That would only make a noise. A door or a chest can be forced, as in "open door, kick".
    curse:
      to: [damn, shit, fuck, curse, swear, argh, ugh]
      say: The dungeon has heard worse.
    manners:
      to: [thanks, thank you, sorry]
      say: Courtesy is rare down here, and costs no action.
    bare_answer:
      to: ["yes", "no", "y", ok, okay, maybe, yeah, nope, yep, yup, aye, sure, fine, agreed, alright, nah, do it]
      say: Nothing was asked that takes a yes or a no. Type a command, or the number of a choice.
    restart:
      to: [restart, new game, load, restore]
      say: Type "quit", and then run "solo" to start a new game or go back to a saved one.
    cheat:
      to: [win, cheat, god mode]
      say: The usual way is to find what you came for and walk out alive.
    despair:
      to: [die, give up, kill me, kill myself, kill self]
      say: The dungeon needs no help. "Quit" saves the game for another day.
    verbosity:
      to: [verbose, brief, superbrief]
      say: A room is told in full when you first enter it. "Look" tells it again.
    think:
      to: [think, ponder]
      say: Thinking is free. "Look" shows the room again, and "notes" what you have learned.
