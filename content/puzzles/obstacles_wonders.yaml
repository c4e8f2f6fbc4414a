# Obstacles of the observatory, the theatre, the library, the automaton and the market, two of each.
# docs/puzzles.md explains the keys. The last answer of each is the sure one.

puzzles:
  lower_eye:
    name: watched floor
    dealt_as: obstacle
    weight: 4
    purposes: [observatory]
    about: The way on crosses a pane in the floor, under which something follows any light. Its blind is wound from the {at_blind_crank}.
    warning: A green glow lies along the floor by the {way}, and every so often it blinks.
    text: >-
      The last ten yards before the way on are one clear pane. Miles beneath it, something as wide as a county turns over,
      finds your light, and attends. The edge of an iron blind shows in a slot at the side.
    looks:
      - >-
        A pane of crystal is let into the floor before the way on, with an iron blind rolled back beside it. You take what is
        under it for a green lake, a long way down, until the black island in the middle shrinks from your flame.
      - >-
        Someone has left the blind open. Through the pane that floors the way on, a slow green regard comes up like heat from
        an oven, and slides from your lantern hand to your face.
    solved: The pane in the floor shows nothing now. You can feel it waiting to be uncovered.
    parts:
      pane: {names: [pane, crystal pane, crystal, glass, eye, regard], sort: fixture, closer: "It follows the flame, and nothing else. In the dark it would lose you, and so it would behind a cloth, or a coat of anything dirty."}
      iron_blind: {names: [iron blind, blind, slot], sort: "fixture, metal", closer: "It would roll right across. The rod that works it goes {to_blind_crank}."}
      blind_crank: {names: [blind crank, crank, rod], sort: "fixture, metal, moving", text: "A rod comes in along the floor, and ends at a crank with a black ribbon on it.", closer: "Its plate says {room}: TO BE KEPT SHUT WHEN NOT OBSERVING, AS IT OBSERVES ALSO."}
    acts:
      break: [{it: pane, refuse: ["It is a yard thick, and it is all that there is between you and that."]}]
      pull: [{it: iron_blind, refuse: ["It is geared to its rod, and must be wound from the other end."]}]
      close: [{it: iron_blind, instead: {act: pull}}]
    bars: onward
    barred: You put one foot on the pane, and are looked at. The foot comes back by itself.
    lets_by: [mindless, undead]
    answers:
      wind:
        sort: way_round
        key: Wind the blind shut.
        typed: [shut the blind]
        acts: [turn, pull, push, use, close]
        it: blind_crank
        say: ["{who} winds until the crank will go no further. A weight that you have all been carrying on the backs of your necks is lifted off."]
        deed: drew the blind on the thing below
        hint: blind_crank
        rumour: There is a crank in the {at_blind_crank} that shuts it out. We would, but it seems so rude.
        tries: [{act: turn, it: blind_crank}]
      smear:
        sort: thing
        key: Smear the pane with chalk, ink, dust or mud.
        acts: [throw, pour, put, use]
        it: powder|marker|earth, not vital
        other: pane
        say: ["{who} works {it} across the pane, backward, not looking down. The green goes to and fro beneath for a while, like a dog at a shut gate."]
        do: [{spend: 1}]
        deed: blinded the pane in the observatory floor
        hint: pane
        tries: [{act: throw, it: "powder|marker, portable", place: over, other: pane}]
      drape:
        sort: thing
        key: Lay something soft and broad over it.
        gains: while
        when: [{it: pane, bears: "soft, broad|wearable"}]
        say: ["With {other} spread on the pane, there is a path that can't be seen from below."]
        text: A strip of the pane is covered. Green light feels along its edges.
        undone: ["The pane is bare again, and you have been missed."]
        deed: crossed over the thing below on a cloth
        hint: pane
        tries: [{act: put, it: "soft, broad, portable", place: over, other: pane}]
      unlit:
        sort: way_round
        key: Put out the light, and cross in the dark.
        gains: visit
        acts: [creep, dash, follow, jump]
        it: pane
        here: dark
        say: ["The green has wandered off, searching, toward something a long way north. You cross hand in hand, on a floor as warm as a cheek."]
        deed: crept over the thing below in the dark
      seen:
        sort: force
        key: Walk across, and be seen.
        gains: visit
        acts: [dash, creep, jump, climb, follow]
        bare: [dash]
        it: pane
        say: ["It takes twenty steps. It goes through each of you like a reader through a short letter, and there is a nosebleed at the part that interests it."]
        do: [{damage: 1d4, who: anyone, save: spell, cause: being looked at}, fatigue]
        deed: let the thing below have a good look at them
        tries: [{act: dash, it: pane}]

  sideways_fall:
    name: sideways fall
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [observatory]
    about: For thirty feet, down is toward the left wall. Whoever lies against that wall first can stand up on it, and walk.
    warning: Your hair and the ends of your straps have begun to lean toward the {way}.
    text: >-
      A lamp chain hangs straight out sideways over the way on. Beyond it, everything loose has fallen against the left wall,
      twenty feet across, and lies there in a drift with a hat on top.
    looks:
      - >-
        Water drips across the way on from right to left, and has made a puddle on the left wall. A lamp chain stands out
        level, pointing at it.
      - >-
        Something below has taken hold of the way on and turned it on its side. A lamp chain points stiffly at the left wall,
        where a chair has landed, and broken.
    solved: The way on still lies on its side, but you have the knack of it.
    parts:
      slant: {names: [fall, sideways fall, drift, floor ahead, joints, puddle], sort: fixture, closer: "One step in, and the floor would be a cliff. It has joints that would take a spike."}
      level_chain: {names: [lamp chain, chain], sort: "fixture, metal", closer: "It is as taut as a bar, and well anchored. A rope made fast to it would hang across the worst part."}
      new_floor: {names: [left wall, wall], sort: "fixture, stone", closer: "There is a doormat nailed to it, just this side of where the trouble starts."}
      staff_memo: {names: [memorandum, memo], sort: inscription, text: "A memorandum to all watchers has been painted on the wall.", closer: "Until further notice, down in the {room} is to the left. Lean on the left wall until it takes your weight, then stand up. Do not carry soup."}
      wall_prints: {names: [slipper prints, prints], sort: tracks, text: "A line of slipper prints goes along the wall, at the height of your shoulder.", closer: "Somebody coming from the {room} had been walking on the left wall, and took a while to lose the habit."}
      cartoon: {names: [cartoon, caricature], sort: mural, text: "A cartoon of the Warden has been scribbled here.", closer: "She is standing straight out from the left wall of the {room}, with her gown hanging sideways, and telling a student to pull himself together."}
    acts:
      throw: [{it: "portable, not vital|cord", other: slant|new_floor, say: ["{it} turn{s} left in the air, and land{s} on the wall, far out of reach."], do: [use_up]}]
    bars: onward
    barred: Your leading foot falls sideways. You are hauled back by the belt.
    lets_by: [speaks, flying]
    answers:
      wall_walk:
        sort: way_round
        key: Lean on the left wall, and stand up on it.
        acts: [follow, climb, press, sit, creep, touch, push]
        it: new_floor
        say: ["{who} leans on the wall, then lies on it, then gets up. From there it is the rest of you who are sticking out of the side of the room."]
        deed: walked along a wall in the observatory
        clues: [staff_memo, wall_prints, cartoon]
        rumour: Lie down on the left wall, and it is a floor like any other. Wipe your feet.
        tries: [{act: follow, it: new_floor}]
      handline:
        sort: thing
        key: Tie a rope to the lamp chain, and leave it there.
        acts: [tie, throw, put, use]
        it: cord, portable
        other: level_chain|slant
        say: ["{it} fall{s} straight out across the gap. You will go down it hand under hand, with the floor brushing your shoulder."]
        do: [use_up]
        deed: roped their way down a level passage
        hint: level_chain
        tries: [{act: tie, it: "cord, portable", place: to, other: level_chain}]
      rungs:
        sort: thing
        key: Drive a spike into the floor, for a rung.
        acts: [wedge]
        it: slant
        with: wedge
        say: ["{who} lies down and hammers {tool} into the floor at arm's length. It makes one good rung, and one is enough."]
        do: [{use_up: tool}, noise]
        deed: climbed along a floor
        hint: slant
        tries: [{act: wedge, it: slant}]
      guide: {sort: person, key: A guide knows which way is down., when: [{here: guided}], say: ["Your companion steps onto the wall like someone boarding a boat, and hands each of you up after."], deed: were handed along a wall}
      tumble:
        sort: force
        key: Run at it, and fall across.
        gains: visit
        acts: [dash, jump, climb, creep]
        bare: [dash, jump]
        it: slant
        say: ["You run, curve, and arrive on the wall in a heap. At the far end the real floor is waiting to do it again."]
        do: [{damage: 1d4, who: standing, victims: 2, save: paralysis, cause: a sideways fall}]
        deed: fell the length of a level passage
        tries: [{act: dash, it: slant}]

  missed_cue:
    name: waiting tenor
    dealt_as: obstacle
    weight: 4
    purposes: [theatre]
    riddles: couplet
    about: "A dead tenor holds the way, singing “{riddle}” He wants the rhyme, and a wrong word jars the teeth."
    warning: Beyond the {way}, a fine voice sings two lines, stops short of the last word, and begins again.
    text: >-
      A tenor in a rotted doublet stands in the way on with one arm flung out, and the music stands round him like a wall.
      He has forgotten a word. “{riddle}” he sings, and looks at you out of what is left of his eyes.
    looks:
      - >-
        The way on is filled by a tenor, long dead and still in voice, behind a row of blue footlights. “{riddle}” The
        orchestra holds its note. Sweat runs down his skull.
      - >-
        Dust hangs shaking in the air across the way on, where a grey tenor has been stuck at the same place for ninety
        years. “{riddle}” he sings, and snaps his fingers at you for the rest.
    solved: The tenor has got to the end of his aria, and is a doublet on the floor.
    parts:
      tenor: {names: [tenor, singer, ghost, doublet], sort: "fixture, bone", closer: "“{riddle}” You have only to say the last word. Failing that, he has never been known to ignore flowers or jewels, or to notice anyone in costume."}
      held_note: {names: [music, note, footlights, orchestra], sort: fixture, closer: "It is as solid as a mattress. You could push through it, but your ears would pay."}
      cuff_crib: {names: [pencilled cuff, cuff], sort: inscription, text: "A starched cuff has been pinned to the wall, with pencil on it.", closer: "The tenor's, for the {room}. He could not read, so his dresser has drawn {picture}."}
      bad_notice: {names: [review, cutting], sort: inscription, text: "A review has been pasted up here, and stabbed.", closer: "It says that the tenor dried in the great aria. “{hint}”"}
      prompters_plea: {names: [prompter's message, message], sort: inscription, text: "A message from the prompter is chalked here, in letters a foot high.", closer: "I HAVE LOST MY VOICE. WILL SOMEBODY GO TO THE {room} AND TELL HIM THAT IT BEGINS WITH {initial}."}
    acts:
      kill: [{it: tenor, refuse: ["He has been stabbed eight times a week since before you were born, and it only makes him louder."]}]
      shout: [{it: none|tenor, refuse: ["He has never heard anybody else sing, and won't begin now. A prompt is spoken: say the word."]}]
      speak: [{it: tenor, say: ["He shakes his head, frantic. All that he wants from you is the rhyme."], contact: none}]
    wrong:
      say: ["He sings it, since he must. The chord that it makes loosens a tooth.", "He tries it, and the whole orchestra comes down on it like a dropped dresser."]
      do: [{damage: 1, cause: a discord}]
    bars: onward
    barred: The held note presses you back, and the tenor's eyes implore you.
    lets_by: [undead]
    answers:
      prompt:
        sort: person
        key: Prompt him with “{answer}”.
        says: ["{answer}"]
        say: ["He takes the word like a drowning man, and holds it until the plaster sifts down. Then he bows, and goes on bowing, all the way into a heap."]
        deed: gave a dead tenor his line
        clues: [cuff_crib, bad_notice, prompters_plea]
        rumour: The word he wants is {answer}. We don't tell him. It is nice to have the music.
      tribute:
        sort: thing
        key: Throw him flowers, or anything that glitters.
        gains: visit
        acts: [throw, give, put]
        also: [give]
        it: flowers|jewellery|bauble|coin|precious, portable, not vital
        other: tenor|held_note
        say: ["He stops the orchestra with one finger, comes forward, and stoops for {it}. It takes him a long time to finish being surprised."]
        do: [use_up]
        deed: got past a tenor while he took his bow
        hint: tenor
        tries: [{act: throw, it: "flowers|jewellery|bauble, portable", place: to, other: tenor}]
      walk_on:
        sort: way_round
        key: Put on any costume, and cross as the chorus.
        gains: visit
        acts: [wear]
        it: garment|headwear|mask|pelt, not gear
        when: [{here: at_it}]
        say: ["In {it}, {who} is plainly a Villager, and the rest of you are Other Villagers. The music parts to let you cross at the back."]
        deed: went on in the chorus
        hint: tenor
        tries: [{act: wear, it: "garment|headwear|mask, portable, not gear"}]
      barge:
        sort: force
        key: Push through the note.
        gains: visit
        acts: [dash, push, creep, jump]
        bare: [dash]
        it: held_note|tenor
        say: ["You go through with your fingers in your ears, and it comes in by the bones. From every empty seat in the house there rises a long hiss."]
        do: [{damage: 1d3, who: standing, victims: 2, save: spell, cause: a high note}, noise]
        deed: were hissed off the stage
        tries: [{act: dash, it: held_note}]

  painted_door:
    name: painted door
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [theatre]
    about: An iron curtain is down, with a door painted on it that lacks only a handle. It is flown from the {at_fly_line}.
    warning: Through the {way} you glimpse a sunlit street, in which nothing moves.
    text: >-
      An iron curtain has come down across the way on. It is painted with a street, and in the street is a painted door, so
      well done that a draught comes under it. The painter was called away before he got to the handle.
    looks:
      - >-
        The way on ends in a summer garden, on an iron curtain. Real ivy has been taken in by it. A painted door stands in the
        garden wall, perfect but for a bare patch where the handle should be.
      - >-
        A castle has been lowered across the way on, in oils, on an iron curtain. There is light round the edges of its painted
        door, and somebody's shadow going to and fro. It has no handle.
    solved: There is a way through the iron curtain now.
    parts:
      false_door: {names: [painted door, door], sort: fixture, closer: "It wants only a handle, and anything that leaves a mark would do. On a stage, of course, a door is also opened whenever somebody knocks and is expected."}
      no_handle: {names: [handle, bare patch, patch], sort: fixture, closer: "It is primed and ready. Chalk would do, or ink, or a burnt stick."}
      iron_curtain: {names: [iron curtain, curtain, street, garden, castle], sort: "fixture, metal", closer: "Its line goes {to_fly_line}. The foot of it might be levered up, or with great labour lifted."}
      fly_line: {names: [fly line, line, cleat], sort: "fixture, moving", text: "A tarred line comes down from the dark to a cleat, humming with the weight on it.", closer: "The label says {room}, IRON. HAUL TO FLY."}
    acts:
      open: [{it: false_door, refuse: ["Your hand closes on flat paint, just where the handle would be."]}]
      pull: [{it: no_handle, other: none|false_door|iron_curtain, instead: {act: mark}}]
      mark: [{it: no_handle|false_door, refuse: ["You have nothing that would leave a mark on it."]}]
      burn: [{it: false_door|iron_curtain, refuse: ["It is the one thing in the house that was made not to."]}]
    bars: onward
    barred: You walk into the view, and it rings like a bucket.
    lets_by: [speaks]
    answers:
      handle:
        sort: thing
        key: Draw a handle, with chalk, ink or charcoal.
        acts: [mark, write]
        it: no_handle|false_door|iron_curtain
        with: marker
        say: ["{who} draws a ring, and a spot of shine on it. It is cold to the touch. It turns."]
        deed: drew a handle on a painted door, and opened it
        hint: false_door
        tries: [{act: mark, it: false_door}]
      expected:
        sort: person
        key: Knock, like someone with a letter for the Count.
        gains: visit
        acts: [knock]
        it: false_door
        check: wis
        risk: the timing will be off, and the iron will boom
        say: ["{who} waits for the music, and knocks three times. “But who can that be?” sings somebody, and a painted maid opens the door."]
        failed: ["It comes in the middle of somebody's line. The iron booms through the whole house."]
        fails: [noise]
        deed: made an entrance through a painted door
        hint: false_door
        tries: [{act: knock, it: false_door}]
      fly:
        sort: way_round
        key: Haul on the fly line.
        acts: [pull, use, untie, lift, turn]
        it: fly_line
        say: ["It comes as sweetly as a bucket out of a well. Far off, a whole landscape goes up into the roof, to a patter of applause."]
        deed: flew out the iron curtain
        hint: fly_line
        rumour: The line is in the {at_fly_line}. Don't whistle while you haul.
        tries: [{act: pull, it: fly_line}]
      lever:
        sort: force
        key: Lever it off its runners.
        acts: [pry, break]
        it: iron_curtain|false_door
        with: lever
        check: str
        harder: 2
        risk: it will thunder, and stay put
        say: ["One corner of the sky peels back with a shriek, and shows the bricks behind."]
        do: [noise]
        failed: ["It makes the best thunder that you ever heard."]
        fails: [noise]
        deed: took a crowbar to the scenery
      under:
        sort: force
        key: Lift it a foot, and wriggle under.
        gains: visit
        acts: [lift, creep, push, pull, dash]
        it: iron_curtain
        say: ["You raise the whole view on your shoulders, and go under it one at a time. It comes down on the last heel."]
        do: [{damage: 1d4, who: anyone, save: paralysis, cause: an iron curtain}, {spend: 2}]
        deed: crawled under the scenery
        tries: [{act: lift, it: iron_curtain}]

  closed_shelves:
    name: closing shelves
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [library]
    about: Living shelves have grown across the way, and ache for one missing book, which is in the {at_overdue}.
    warning: From the {way} comes a creak, like a ship's, and a smell of fresh-cut pages.
    text: >-
      The shelves on either hand have grown together across the way on, and knitted. They are packed as tight as teeth, but for
      one gap, which opens and closes a little.
    looks:
      - >-
        Two bookcases have met in the way on and locked like stags. Pale new shelves are feeling out from the join. At the
        height of your heart is a gap, one book wide, with the wood worn raw round it.
      - >-
        The way on has healed over with shelves. Every book on them leans toward the one gap, and a low grinding goes on
        there, as of a tongue at a lost tooth.
    solved: The shelves have drawn apart, and are resting.
    parts:
      thicket: {names: [shelves, bookcases, shelf], sort: fixture, closer: "The new wood is as soft as celery, and would prune. It flinches from your flame. There is a crack to squeeze through, lined with the edges of pages."}
      lack: {names: [gap, space], sort: "fixture, hollow", closer: "Any writing might quiet it for a while. The slip in it says that the proper book was taken {to_overdue}."}
      overdue: {names: [green book, overdue book, book], sort: overdue_book, text: "A green book has been left here face down, and is inching along the floor.", closer: "Volume Nine, of the {room}. It was due back in the old king's time, and it is doing its best."}
    bars: onward
    barred: The shelves tighten, with a noise like knuckles.
    answers:
      fetch: {sort: thing, key: Fetch the overdue book., gains: step, acts: [take], it: overdue, say: ["{who} picks up {it}. It tugs, like a dog that knows the way."], do: [carry], hint: overdue, rumour: "They only want their book back. It has got as far as the {at_overdue}.", tries: [{act: take, it: overdue}]}
      returned:
        sort: person
        key: Put it back in the gap.
        acts: [put, give, use, push]
        it: overdue_book
        other: lack|thicket
        say: ["It is drawn in out of {who}'s fingers. A sigh goes along the shelves, room after room, and they let go of each other."]
        do: [use_up]
        deed: returned a very overdue book
        tries: [{act: put, it: "overdue_book, carried", place: in, other: lack}]
      stopgap:
        sort: thing
        key: Put any other writing in the gap. It is kept.
        gains: visit
        acts: [put, give, use, push]
        it: writing|paper, portable, not vital
        other: lack|thicket
        say: ["The shelves close on {it}, and go slack while they read. It will not take them long to find that it is the wrong one."]
        do: [use_up]
        deed: fobbed off the shelves with the wrong book
        hint: lack
        tries: [{act: put, it: "writing, portable, not magic|vital", place: in, other: lack}]
      prune:
        sort: force
        key: Prune them.
        acts: [cut, break]
        it: thicket
        with: sharp
        check: str
        risk: a folio will be dropped on {who}
        say: ["{who} lops a way through. The stumps run with ink, and every book in earshot slams shut."]
        do: [{spend: 1}, noise]
        failed: ["The wood grips {tool}. Something in three volumes comes down from the top shelf."]
        fails: [{damage: 1d3, cause: a falling folio}]
        deed: pruned the library
        hint: thicket
        tries: [{act: cut, it: thicket}]
      threaten:
        sort: way_round
        key: Show them fire. They shrink back, and scream.
        gains: visit
        acts: [burn]
        it: thicket|lack
        with: flame
        say: ["They are too damp to catch, but they don't know it. They shrink to the walls, and ten thousand books scream in their own languages."]
        do: [alarm]
        deed: threatened a library with fire
      squeeze:
        sort: force
        key: Squeeze through, between the edges of the pages.
        gains: visit
        acts: [creep, dash, climb, push]
        bare: [creep]
        it: thicket
        say: ["You go through sideways, with your eyes shut. None of the cuts is deep, and there are about four hundred of them."]
        do: [{damage: 1d2, who: standing, save: paralysis, cause: paper cuts}, {spend: 1}]
        deed: squeezed through the closing shelves
        tries: [{act: creep, it: thicket}]

  ink_ford:
    name: river of ink
    dealt_as: obstacle
    weight: 4
    purposes: [library]
    about: A river of ink crosses the room, and takes the words out of whoever wades it. It becomes whatever is said to it.
    warning: A black thread runs out of the {way} along a joint in the floor, joining its letters as it goes.
    text: >-
      Ink from all the drowned floors runs across the room in a river, between you and the way on. Sentences turn over in it
      like eels. When one of you mutters “eels”, a real one puts up its head, glossy and black.
    looks:
      - >-
        A river of ink, five yards wide, slides across the way on without a sound. Everything that was ever said
        on its bank has come up out of it, black and glossy: a clump of reeds, a lamp, a small Good Heavens.
      - >-
        The way on lies over a river of ink, in which whole chapters go by face down. Somebody once cried for a hand
        here, and a black one still holds on to the bank, not knowing what to do next.
    solved: The river of ink slides on, but you can cross it dry.
    parts:
      ink_river: {names: [river of ink, river, ink], sort: fixture, closer: "Thigh deep, and thirsty for more words. Sand or a blanket would blot a ford, and a stout book would make a stepping stone."}
      ink_bank: {names: [bank], sort: fixture, closer: "It is littered with small black things that people happened to mention. The river makes whatever is said to it, so long as that is one word."}
      primer: {names: [child's alphabet, alphabet], sort: mural, text: "A child's alphabet is painted along the wall, with one picture in fresh black.", closer: "B is for BRIDGE. Underneath, an adult has added, Say this in the {room}."}
      porters_tip: {names: [porters' notice, notice], sort: inscription, text: "A notice to porters is screwed to the wall.", closer: "Trolleys for the {room}: tell the ink BRIDGE, clearly. Whoever keeps telling it SHARK will be dismissed."}
      blot_sketch: {names: [inky sketch, sketch], sort: mural, text: "Somebody with black fingers has left an inky sketch on the wall.", closer: "A reader stands by a dark river with her mouth open. The word BOAT is coming out of it, and she has one foot in the O."}
    acts:
      mark: [{it: ink_river|ink_bank, refuse: ["It has had enough of writing. It might listen to a word said aloud."]}]
      write: [{it: ink_river|ink_bank, instead: {act: mark}}]
      drink: [{it: ink_river, refuse: ["A drop on the tongue, and you can't think what the thing that you drink out of is called."]}]
    bars: onward
    barred: The ink is in the way, and lifts a little toward your mouth.
    lets_by: [speaks, flying, swims]
    answers:
      word:
        sort: person
        key: Tell it “bridge”, or “boat”.
        says: [bridge, boat, footbridge, ferry, raft, stepping stones]
        say: ["The word goes down into the ink. It comes up again the size of the thing itself, black and dripping, with serifs."]
        deed: crossed a river of ink on a word
        clues: [primer, porters_tip, blot_sketch]
        rumour: Say bridge to it. It is very literal.
      blot:
        sort: thing
        key: Blot a ford with sand, dust or cloth.
        acts: [throw, pour, put, use, soak]
        it: powder|bedding|rug|hanging|sack|garment|mattress|straw, not vital
        other: ink_river
        say: ["{it} drink{s} and drink{s}. What is left is a soft black ford, with a good deal of somebody's memoirs on it, backward."]
        do: [use_up]
        deed: blotted a river
        hint: ink_river
        tries: [{act: throw, it: "powder|bedding|rug|hanging|sack, portable", place: in, other: ink_river}]
      stepping:
        sort: way_round
        key: Throw in a book, to step on.
        acts: [throw, put, use, drop]
        it: book|reference_book|tablet, not vital
        other: ink_river
        say: ["{it} take{s} in so much new matter that {they} swell{s} to the size of a mounting block. It is two long strides."]
        do: [use_up]
        deed: crossed the ink on a swollen book
        hint: ink_river
        tries: [{act: throw, it: "book|reference_book, portable", place: in, other: ink_river}]
      wade:
        sort: force
        key: Wade, and lose some words.
        gains: visit
        acts: [swim, dash, creep, jump]
        bare: [swim]
        it: ink_river
        say: ["It is as cold as a key. On the far side you sit for some time, black to the waist, passing round the names of things until everybody has most of them."]
        do: [{spend: 2}, fatigue]
        deed: waded the river of ink
        tries: [{act: swim, it: ink_river}]

  stopped_piston:
    name: stopped piston
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [automaton]
    about: A piston has stopped at the foot of its stroke, and fills the way. The engine can be inched on by one tick from the {at_inching_wheel}.
    warning: A thin, steady hiss comes from the {way}, where something has been holding its breath for a century.
    text: >-
      A piston as thick as a tower has come down across the way on and stopped, a hand's breadth from the floor. Its sides are
      dry and scored. A little brass cock hisses at its foot.
    looks:
      - >-
        The way on runs through a cylinder, and the piston is in it. It trembles with wanting to rise. Rust has gripped it in
        a ring, just above a hissing brass cock.
      - >-
        Your own faces, very wide, look back from the steel piston that stops the way on. A flattened oilcan shows under its
        edge, beside a brass cock with a bead of water dancing on it.
    solved: The piston hangs overhead at the top of its stroke, ticking as it cools.
    parts:
      plunger: {names: [piston, cylinder, rust, drain], sort: "fixture, metal", closer: "Only dryness holds it, and oil would let it go. There is a drain beneath, just deep enough to crawl along. Its rod goes {to_inching_wheel}."}
      bleed_cock: {names: [brass cock, cock, tap, valve], sort: "fixture, metal, moving", closer: "It would let off what is pressing the piston down. It points at the face of whoever opens it, so that would want a quick hand."}
      inching_wheel: {names: [inching wheel, wheel], sort: "fixture, metal, moving", text: "A red inching wheel stands out from the wall, with a pointer and a scale of one division.", closer: "ADVANCES ENGINE ONE TICK, it says. CLEARS {room}. WARN THE VILLAGES."}
    bars: onward
    barred: There are ninety tons of piston in the way.
    answers:
      inch:
        sort: way_round
        key: Turn the inching wheel.
        acts: [turn, pull, push, use]
        it: inching_wheel
        say: ["TICK. The floor tilts, every wheel in the world moves on by one tooth, and high overhead an enormous voice says the first part of a consonant. Then it is still again."]
        do: [noise]
        deed: moved the great engine on by one tick
        hint: inching_wheel
        rumour: The red wheel in the {at_inching_wheel} lifts it. Last time, a church fell down.
        tries: [{act: turn, it: inching_wheel}]
      oiled: {sort: thing, key: Oil the piston., when: [{it: "plunger, oiled"}], say: ["The oil creeps round the ring. With a groan of pure relief, the piston goes up."], deed: oiled the great piston, hint: plunger, tries: [{act: oil, it: plunger}]}
      bleed:
        sort: force
        key: Open the cock, and duck.
        acts: [turn, open, pull, use]
        it: bleed_cock
        check: dex
        risk: "{who} will be scalded, for 1d4"
        say: ["{who} flicks it and drops flat. A breath a hundred years old goes over, screaming, and the piston floats up."]
        do: [noise]
        failed: ["It spits, and snaps shut on its spring."]
        fails: [{damage: 1d4, cause: steam}]
        deed: let the steam out of the great piston
        hint: bleed_cock
        tries: [{act: turn, it: bleed_cock}]
      guide: {sort: person, key: A guide knows where to kick it., when: [{here: guided}], say: ["Your companion finds a dent of just the right shape, and kicks it. The piston goes up."], deed: saw the great piston mended with a kick}
      drain:
        sort: way_round
        key: Crawl along the drain beneath it.
        gains: visit
        acts: [creep, dash, hide]
        bare: [creep]
        it: plunger
        say: ["You go under on your backs, pushing your packs with your feet. The steel is hot, and rests very lightly on the tip of each nose."]
        do: [{damage: 1d3, who: anyone, save: breath, cause: hot steel}, {spend: 2}, fatigue]
        deed: crawled under the great piston
        tries: [{act: creep, it: plunger}]

  grit_brushes:
    name: grit brushes
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [automaton]
    about: Wire brushes, on a spring of their own, scour out whatever is not a part. A lens looks for a part number.
    warning: Everything near the {way} has been swept into one very neat heap, including a tooth.
    text: >-
      Two wire brushes, each as big as a haystack, start to spin across the way on as you come near. A lens on a stalk looks
      you up and down for something, fails to find it, and drops a little flag that says GRIT.
    looks:
      - >-
        One thing here has not stopped. Steel brushes whirl in the way on, and a lens leans out over them. It inspects a
        passing screw, reads the number on it, and lets it roll through. Then it turns to you.
      - >-
        The way on is lined with wire brushes, roaring softly. A skeleton has been put out in front of them, beautifully
        polished, and a lens on a stalk is looking at you in the same way.
    solved: The wire brushes hang still, and let anything by.
    parts:
      scourers: {names: [wire brushes, brushes, brush, spindles], sort: "fixture, metal", closer: "They would wind up a rope or a cloth until they choked. They would only take the top layer off a person."}
      inspector: {names: [lens, stalk, flag, plate], sort: "fixture, metal", closer: "It wants to see a part number. It is not clever: one chalked on the plate beneath it would do, or its own, in a mirror."}
      parts_list: {names: [parts list, list], sort: inscription, text: "A parts list is etched on the wall, from Arbor to Worm.", closer: "Near the end: Oiler, soft, self-replacing, No. 88. To be said aloud at the brushes in the {room}."}
      skipping: {names: [skipping rhyme, rhyme], sort: inscription, text: "The oilers' children have scratched a skipping rhyme on the floor.", closer: "Brushes, brushes, at the gate, I'm not grit, I'm eighty-eight."}
      oiler_grave: {names: [memorial plate, memorial], sort: plaque, text: "A memorial plate to an oiler is riveted up here.", closer: "Part 88, like his father before him. He had a cold, and the brushes could not make out what he said."}
    bars: onward
    barred: The brushes lean in, and take the nap off your sleeve.
    lets_by: [speaks]
    answers:
      number:
        sort: person
        key: Say an oiler's part number, “88”.
        says: ["88", eighty-eight, eighty eight]
        say: ["The flag goes up, and another comes down that says LATE. The brushes fold back."]
        deed: passed for parts of the great engine
        clues: [parts_list, skipping, oiler_grave]
        rumour: Tell it eighty-eight. That is what people are.
      forge:
        sort: thing
        key: Chalk any number in front of the lens.
        typed: [chalk a part number on the plate]
        gains: visit
        acts: [mark, write]
        it: inspector
        with: marker
        say: ["{who} writes a 7. The lens considers it, and passes you all as a flange."]
        deed: forged a part number
        hint: inspector
        tries: [{act: mark, it: inspector}]
      reflect:
        sort: way_round
        key: Show the lens itself, in anything shiny.
        acts: [show, give, use, put, flash]
        it: shiny, portable
        other: inspector
        say: ["It looks into {it}, and finds a lens with a speck on it. The brushes turn round, and clean it until there is nothing left but the stalk."]
        do: [noise]
        deed: set the brushes on their own inspector
        hint: inspector
        tries: [{act: show, it: "shiny, portable", place: to, other: inspector}]
      foul:
        sort: thing
        key: Feed them a rope or a cloth. It is lost.
        acts: [throw, put, use, tie, give]
        also: [block]
        it: cord|bedding|rug|hanging|sack|garment|net, portable, not vital
        other: scourers
        say: ["{it} {is} snatched away and wound in, tighter and slower, until something behind the wall goes ping."]
        do: [use_up]
        deed: choked the grit brushes
        hint: scourers
        tries: [{act: throw, it: "cord|bedding|sack, portable", place: in, other: scourers}]
      scoured:
        sort: force
        key: Run through, and be scoured.
        gains: visit
        acts: [dash, jump, creep, push]
        bare: [dash]
        it: scourers
        say: ["You come out on the other side red, smarting, and with every buckle shining like a star."]
        do: [{damage: 1d3, who: standing, victims: 3, save: paralysis, cause: wire brushes}]
        deed: were scoured by the grit brushes
        tries: [{act: dash, it: scourers}]

  stray_sod:
    name: stray path
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [market]
    about: A path that brings walkers back to where they began. Cold iron pins it, and a turned coat or a backward step fools it.
    warning: Beyond the {way} you can hear some people with a light, arguing about the way, in your voices.
    text: >-
      A strip of bright green turf leads to the way on, a dozen steps off. At the far end of it you can see a few people with a
      light, from behind. One of them scratches an ear, just as you do.
    looks:
      - >-
        The way on is at the end of a little turf path, between two thorn bushes. The footprints on it all go away from you,
        and the same ones come up behind.
      - >-
        A path of turf wanders toward the way on, with an innocent look. A pedlar's staff has taken root beside it, in a round
        track worn as deep as a ditch.
    solved: The turf path lies straight and sullen, and goes where it seems to.
    parts:
      stray_turf: {names: [turf, path, turf path, grass, sod], sort: fixture, closer: "It twitches away from your buckles, and iron would pin it. A string paid out behind might keep it honest. Or you could walk until it tires of the joke."}
      own_coats: {names: [coat, coats, cloak, cloaks, clothes, pockets], sort: fixture, closer: "Yours. The path seems to know you by them."}
      granny_rhyme: {names: [sampler, stitched rhyme], sort: inscription, text: "A sampler has been nailed up by some earlier customer, for the good of the rest.", closer: "Turn your coat and turn your luck, or in the {room} you'll be stuck."}
      turned_man: {names: [chalk man, drawing], sort: mural, text: "A chalk man is drawn on the wall, striding along with all his seams showing.", closer: "He has turned his coat inside out. Behind him a path is tying itself in knots with rage."}
      tailors_bill: {names: [tailor's advertisement, advertisement], sort: inscription, text: "A tailor's advertisement is painted on a toadstool as big as a table.", closer: "Going by the {room}? Why walk all night? Our coats look just as well inside out."}
    bars: onward
    barred: You walk a dozen steps toward it, and come in again behind yourselves.
    lets_by: [speaks, flying]
    answers:
      turncoat:
        sort: way_round
        key: Turn your coats inside out.
        acts: [turn, wear, swap, take_off, use]
        it: own_coats
        say: ["You stand about with your linings showing. The path casts to and fro for the people that it had, gives up, and lies down straight."]
        deed: turned their coats on a stray path
        clues: [granny_rhyme, turned_man, tailors_bill]
        rumour: Turn your coat inside out, and it won't know you. Everybody's grandmother knows that.
        tries: [{act: turn, it: own_coats}]
      pinned:
        sort: thing
        key: Pin it with an iron spike or nail.
        acts: [wedge]
        it: stray_turf
        with: wedge, metal
        say: ["{who} drives {tool} in, and it hisses. The path lashes once from end to end, like a trodden worm, and is only some grass."]
        do: [{use_up: tool}]
        deed: nailed down a stray path
        hint: stray_turf
        tries: [{act: wedge, it: stray_turf}]
      clew:
        sort: thing
        key: Pay out a rope or a string along it, and leave it.
        typed: [pay out a rope behind]
        acts: [put, tie, throw, use]
        it: cord, portable
        other: stray_turf
        say: ["You pull {it} tight, and the path has to come straight with it. There were three loops in it, and a bow."]
        do: [use_up]
        deed: pulled a stray path straight
        hint: stray_turf
        tries: [{act: put, it: "cord, portable", place: over, other: stray_turf}]
      guide: {sort: person, key: A guide walks it backward., when: [{here: guided}], say: ["Your companion faces the way that you came, says loudly that it is time to go home, and backs down the path with all of you in tow."], deed: were led backward down a stray path}
      trudge:
        sort: force
        key: Keep walking until it gets bored.
        gains: visit
        acts: [follow, dash, creep, jump]
        bare: [dash]
        it: stray_turf
        say: ["You pass the same thistle sixty times. On the sixty-first, something small giggles, and lets you go."]
        do: [{spend: 3}, fatigue]
        deed: outlasted a stray path
        tries: [{act: follow, it: stray_turf}]

  last_stallholder:
    name: last stallholder
    dealt_as: obstacle
    weight: 4
    purposes: [market]
    about: One of the fair folk has not noticed the morning, and lets nobody by who has not bought. A cock's crow would send her home.
    warning: From the {way} a small cracked voice is calling, come buy, come buy.
    text: >-
      One stall is still open, and has been built right across the way on. The stallholder has a shawl over her head against the
      dawn, and eleven fingers on the counter. “Nobody passes without buying,” she says. “Lovely night for it.”
    looks:
      - >-
        A stallholder no bigger than a goose sits in the way on, under an umbrella that has midnight inside it. “The far side of
        my stall,” she says. “Only one left. What will you give?”
      - >-
        The way on is for sale. It hangs at the back of a stall with a ticket on it, and the stallholder, who has stopped her
        ears with moss so as not to hear the time, smiles at you with a great many small teeth.
    solved: The stall has gone, and there is a ring of toadstools where it stood.
    parts:
      huckster: {names: [stallholder, woman, fairy, old woman, shawl, umbrella, hand], sort: "fixture, flesh", closer: "She has no use for money. She would take mortal food or drink, or a tune, or else a little of your warmth, on a handshake. She keeps asking whether that was a bird."}
      last_stall: {names: [stall, counter, ticket], sort: fixture, closer: "Thistle stalks and cobweb, and as firm as a bank. There is not a nail in it, and she has moved her elbow away from your buckles."}
      cock_ban: {names: [by-law, placard], sort: inscription, text: "A by-law of the market is burnt into the wall.", closer: "NO POULTRY. Any person saying COCK-A-DOODLE-DOO in the {room} will be answerable for the loss of trade."}
      cock_picture: {names: [wanted poster, poster], sort: inscription, text: "A wanted poster is pinned up with thorns, showing a cockerel.", closer: "For closing the market. One trader in the {room} is said not to have heard him, and the public is asked not to do the noise."}
      hairpin_note: {names: [customer's warning, warning], sort: inscription, text: "A customer has scratched a warning here with a hairpin.", closer: "Do not shake hands with her in the {room}. My Jack got by for nothing. He does farmyard noises, and he had only got as far as the cock."}
    acts:
      kill: [{it: huckster, refuse: ["She is always just beside where you are aiming, and has put the price up."]}]
      speak: [{it: huckster, say: ["“Bread, beer, a tune, or shake my hand,” she says. “Plenty of night left.”"], contact: none}]
    bars: onward
    barred: “Buying?” says the stallholder, and the way on is somehow behind her again.
    lets_by: [beast]
    answers:
      crow:
        sort: way_round
        key: Crow like a cock.
        says: [cock-a-doodle-doo, cock a doodle doo, cockadoodledoo, it is morning, good morning]
        say: ["“Never,” she says, and looks out from under her shawl. Then there is a dead leaf, turning over in the air."]
        deed: crowed the last of the fair folk home
        clues: [cock_ban, cock_picture, hairpin_note]
        rumour: Say cock-a-doodle-doo. We would, but she gives credit.
      victuals:
        sort: thing
        key: Pay her in mortal food or drink.
        acts: [give, put, throw, drop]
        also: [give, buy]
        it: food|drink, portable, not vital|fungus|fairy_fruit
        other: huckster|last_stall
        say: ["She holds {it} under her nose with her eyes shut. “It is going off,” she whispers. “Oh, you lucky things.” She folds the stall into a nutshell, and is gone."]
        do: [use_up]
        deed: bought a doorway from the fair folk
        hint: huckster
        tries: [{act: give, it: "food, portable", place: to, other: huckster}]
      tune:
        sort: person
        key: Sing her a tune. She keeps it.
        acts: [shout]
        bare: [shout]
        it: huckster
        check: wis
        risk: she will have that one already, and it will carry
        say: ["{who} sings one from the cradle. She winds it round two fingers, bites it off, and shuts up shop. None of you can think how it went."]
        failed: ["“Got it,” she says. “Got it in three colours.”"]
        fails: [noise]
        deed: sold a lullaby to the fair folk
        hint: huckster
        tries: [{act: shout, it: huckster}]
      iron:
        sort: force
        key: Lay cold iron on her counter. She goes, and tells everybody.
        acts: [put, show, throw, give]
        it: spike|piton|crowbar|iron_tool|blade|chain, metal, portable, not vital
        other: huckster|last_stall
        say: ["The stall goes black and falls in. She leaves through the roof, with a shriek that gives your names and descriptions."]
        do: [alarm]
        deed: showed cold iron at the fairy market
        hint: last_stall
      handshake:
        sort: person
        key: Shake her hand, and pay in warmth.
        gains: visit
        acts: [touch, buy, turn, take, press]
        it: huckster
        say: ["Her hand is like a bundle of cold pencils. Something goes out of {who}, about a summer's worth, and she puts it in a jar. “That is one way only,” she says."]
        do: [{damage: 1d3, cause: a fairy bargain}, fatigue]
        deed: shook hands on a fairy bargain
        tries: [{act: touch, it: huckster}]

# What the waiting tenor sings. Each stops one word short.
riddles:
  aria_moon:
    deck: couplet
    asks: Oh, do not say that you must leave so soon, but stay, and watch with me the rising…
    answers: [moon]
    picture: a thin crescent with a nose
    hint: Any child could have told him what comes up at night.
  aria_grave:
    deck: couplet
    asks: The girl whom all my armies could not save lies cold tonight within her narrow…
    answers: [grave]
    picture: a long hole, a spade and a headstone
    hint: He was standing in it at the time, with the sexton.
  aria_knife:
    deck: couplet
    asks: Since you will never be my wedded wife, farewell! Come, servant, hand to me my…
    answers: [knife]
    picture: something short and sharp, next to a fork
    hint: He asked in turn for his hat, his horse and his fife, and had to stab himself with the last.
  aria_crown:
    deck: couplet
    asks: Let traitors come and burn my palace down! They shall not pluck from off my head the…
    answers: [crown]
    picture: a gold hat with points
    hint: The gallery suggested wig.
  aria_sea:
    deck: couplet
    asks: No chain can hold the sailor who is free, whose only mistress is the rolling…
    answers: [sea]
    picture: some waves, with a fish looking out
    hint: Forty stagehands were shaking it behind him.
  aria_heart:
    deck: couplet
    asks: The coach is at the door, and we must part. Take, with your luggage, this my broken…
    answers: [heart]
    picture: the red shape from a pack of cards, cracked across
    hint: He had his hand on it throughout.
