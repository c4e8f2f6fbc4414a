# Obstacles of the tomb, the temple, the hospital and the museum, two of each.
# docs/puzzles.md explains the keys. The last answer of each is the sure one.

puzzles:
  long_funeral:
    name: endless funeral
    dealt_as: obstacle
    weight: 4
    purposes: [tomb]
    about: A funeral crosses the way for ever, since its bier is empty. The deceased fell off in the {at_deceased}.
    warning: From the {way} comes a slow shuffle of a great many feet, and no breathing.
    text: >-
      A funeral comes out of one wall and goes into the other, four abreast, across the way on. It has worn a trench in the
      floor. You wait for the end of it, and the same empty bier goes by a second time.
    looks:
      - >-
        Veiled mourners are crossing the way on, in a procession with no gap in it. Some have walked their legs down to the
        knee. The bier that they follow has a pillow on it, and nobody else.
      - >-
        A thousand grey candles go by in the hands of a thousand grey mourners, between you and the way on. As the empty bier
        passes, its bearers turn their veils toward you, and measure you for length.
    solved: The funeral has gone in at last. There is a trench across the floor, and a smell of snuffed candles.
    parts:
      cortege: {names: [funeral, procession, mourners, bearers], sort: fixture, closer: "They can't stop until they have buried somebody. They would make room for anyone decently covered, and they falter whenever a bell or a drum is heard."}
      empty_bier: {names: [bier, pillow], sort: fixture, closer: "Any bones would do by now. A scrape along its side shows that it hit a corner, {to_deceased}. Or one of you could lie on it, as far as the other side."}
      deceased: {names: [royal bones, bones, deceased, bundle], sort: "bones, portable", text: "A bundle of royal bones lies in a corner, in cloth of gold, with the look of having waited for a long time.", closer: "They were on their way through the {room}, and nobody looked round."}
    acts:
      speak: [{it: cortege, say: ["“Such a loss,” one whispers, going by. “Was it you?”"], contact: none}]
      kill: [{it: cortege, refuse: ["You could cut down a hundred, and the rest would only have more to mourn."]}]
    bars: onward
    barred: The mourners close up, and carry you three steps toward the wall.
    lets_by: [undead]
    answers:
      fetch: {sort: thing, key: Fetch the deceased., gains: step, acts: [take], it: deceased, say: ["{who} gathers up {it}. It is very little, for so much fuss."], do: [carry], hint: deceased, rumour: "They dropped him. He is in the {at_deceased}, and we don't like to say.", tries: [{act: take, it: deceased}]}
      burial:
        sort: thing
        key: Lay him, or any bones, on the bier.
        acts: [put, give, throw, use]
        it: bones|skeleton|corpse, not vital|member
        other: empty_bier|cortege
        say: ["The bearers feel the weight. A sound goes back along the line, very like a sigh of people taking off their shoes, and for the first time the funeral has a last row."]
        do: [use_up]
        deed: gave an endless funeral somebody to bury
        tries: [{act: put, it: "bones, carried", place: "on", other: empty_bier}]
      veiled:
        sort: way_round
        key: Cover your heads, and work across as mourners.
        gains: visit
        acts: [wear]
        it: garment|headwear|mask|bedding|hanging|sack|rags, not metal
        when: [{here: at_it}]
        say: ["Under {it}, {who} is family. You edge over one file at a time, and are each given a cold hand to press."]
        do: [{spend: 1}]
        deed: walked in a dead king's funeral
        hint: cortege
        tries: [{act: wear, it: "garment|headwear|bedding|sack, portable, not metal"}]
      knell:
        sort: person
        key: Sound any instrument. They halt for the prayer.
        gains: visit
        acts: [play]
        it: instrument
        when: [{here: at_it}]
        say: ["At the note they all go down on what knees they have, and you step over their backs."]
        do: [noise]
        deed: halted a funeral with one note
        hint: cortege
        tries: [{act: play, it: instrument}]
      borne:
        sort: force
        key: Ride the bier, and roll off before the wall.
        gains: visit
        acts: [sit, climb, jump, dash, hide, creep, push]
        bare: [dash]
        it: empty_bier|cortege
        say: ["You go over one at a time, lying down. The pillow fits. They are so sorry, and speak so well of you, that {who} very nearly stays on."]
        do: [{damage: 1d4, save: spell, cause: being mourned}, {spend: 2}]
        deed: rode in their own funeral
        tries: [{act: sit, it: empty_bier}]

  breathless_door:
    name: door of the dead
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [tomb]
    about: A stone doorkeeper holds a mirror to each mouth, and opens only if it does not mist.
    warning: Your breath has begun to show, and it drifts toward the {way}.
    text: >-
      The way on is shut by a slab, and a jackal-headed doorkeeper is carved beside it. Its arm grates out, and holds a little
      silver mirror to your lips. The mirror mists. The arm goes back.
    looks:
      - >-
        FOR RESIDENTS ONLY is cut over the slab that shuts the way on. A basalt doorkeeper bends, as tenderly as a nurse, and
        tries your breath on a silver mirror. Then it straightens, prepared to wait.
      - >-
        A doorkeeper of black stone stands at the way on with a silver mirror in its hand. Someone sits at its feet who tried
        every day to be let in. The slab stands an inch open for him now, and shuts as you come.
    solved: The doorkeeper takes you all for dead, and holds the slab open with bowed head.
    parts:
      doorkeeper: {names: [doorkeeper, jackal, slab, keeper, arm], sort: "fixture, stone", closer: "Its jaws are parted at the height of a kiss. For those who are early, it will draw out the breath itself, and give most of it back on the far side."}
      breath_glass: {names: [silver mirror, mirror], sort: fixture, closer: "It is bitterly cold, which is why it mists. It would not if it were warmed, or greased, or if you crept past it on one held breath."}
      guest_list: {names: [list of the household, household list, list], sort: inscription, text: "A list of the household is cut here, of all who were to follow their lord.", closer: "Every name is ticked but one, PEMU THE BARBER. The doorkeeper in the {room} is to admit him on his name alone."}
      bare_niche: {names: [vacant niche, razor], sort: fixture, text: "There is one vacant niche here, with a razor carved over it.", closer: "RESERVED FOR PEMU. Below, in another hand: gone to see about a customer, back shortly."}
      barber_scene: {names: [painted runner, runner], sort: mural, text: "A painted runner is leaving the edge of a frieze, with a towel over his arm.", closer: "He is labelled PEMU. At the other end a jackal stands at a door, looking down the road for him."}
    acts:
      break: [{it: breath_glass|doorkeeper, refuse: ["It has been tried. The pieces of the hammer are still here."]}]
      take: [{it: breath_glass, refuse: ["The stone fingers were carved round it."]}]
    wrong:
      say: ["The doorkeeper runs a finger down the wall, finds no such person, and makes a note of you for later. It feels like a draught in the spine."]
      do: [{damage: 1, cause: being expected}]
    bars: onward
    barred: The mirror mists. You are not ready yet.
    lets_by: [undead, mindless]
    answers:
      barber:
        sort: person
        key: Give the missing servant's name, “Pemu”.
        says: [pemu, pemu the barber, i am pemu, the barber]
        say: ["The doorkeeper drops its arm, and throws the slab wide. You have never seen stone look so much as if it were about to say, and what time do you call this?"]
        deed: passed for a barber three thousand years late
        clues: [guest_list, bare_niche, barber_scene]
        rumour: Say that you are Pemu. We are all Pemu.
      greased: {sort: thing, key: Grease the mirror., when: [{it: "breath_glass, oiled"}], say: ["The arm comes out. The silver stays bright, and the doorkeeper lays a hand on your shoulder, in sympathy."], deed: were pronounced dead by a greased mirror, hint: breath_glass, tries: [{act: oil, it: breath_glass}]}
      warmed:
        sort: thing
        key: Warm the mirror at a flame.
        gains: visit
        acts: [warm, burn]
        it: breath_glass
        with: flame
        say: ["{who} holds {tool} under it until the silver ticks. It is tried on each of you, and finds nobody alive."]
        do: [{spend: 1}]
        deed: cheated the door of the dead with a warm mirror
        hint: breath_glass
        tries: [{act: warm, it: breath_glass}]
      unbreathing:
        sort: way_round
        key: Creep past on one held breath.
        gains: visit
        acts: [creep, follow, dash]
        bare: [creep]
        it: doorkeeper|breath_glass
        check: con
        risk: "{who} will burst, loudly"
        say: ["It is in no hurry. The room has gone red and begun to sing by the time that the slab moves."]
        failed: ["It waits, and waits, and {who} explodes in its face."]
        fails: [noise]
        deed: held their breath at the door of the dead
        hint: breath_glass
        tries: [{act: creep, it: doorkeeper}]
      kissed:
        sort: force
        key: Let it draw out your breath.
        gains: visit
        acts: [touch, pray, press, push]
        it: doorkeeper
        say: ["It is quite gentle. There is a field of reeds, and evening, and someone that you had forgotten is standing up to wave. Then you are on the floor, whooping."]
        do: [{damage: 1d4, who: anyone, save: poison, cause: a moment of death}, fatigue]
        deed: died a little, to get through a door
        tries: [{act: touch, it: doorkeeper}]

  sanctuary_veil:
    name: veil of light
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [temple]
    about: A sheet of light burns the dirt off whoever passes, and skin with it. It parts for those who wash in the {at_laver}, and then kneel.
    warning: There is daylight beyond the {way}, of a better day than any that you remember.
    text: >-
      A veil of white light hangs across the way on, from nothing. Each mote of dust that touches it goes out with a tiny,
      clear note. Two hollows are worn in the step before it, and you have never felt so grubby.
    looks:
      - >-
        Light falls across the way on in folds, like linen, from one small lens in the roof. A line of ants has marched up to
        the step, and on the far side of the veil a line of sparks goes on.
      - >-
        The god has gone, and left a veil of light across the way on. A thief's boots stand on the step, with the thief's
        shadow laid out neatly behind them. They are spotless.
    solved: The veil of light is looped back, and lies warm on your shoulders as you pass.
    parts:
      bright_veil: {names: [veil, veil of light, white light], sort: fixture, closer: "It burns whatever is unwashed. It comes from a lens in the roof, so that a mirror would turn it, and smoke would thin it."}
      kneeler: {names: [step, hollows], sort: "fixture, stone", closer: "FIRST WASH, THEN KNEEL. A track of bare wet feet is inlaid in the floor, in silver, coming from the {at_laver}."}
      laver: {names: [laver, silver laver, hands, feet, faces], sort: "fixture, metal", text: "A silver laver is let into the wall, brim full, and nothing has ever grown in it.", closer: "WASH HERE, ALL WHO WOULD PASS THE VEIL. The water leans a little toward the {room}."}
    acts:
      pray: [{it: bright_veil|kneeler, refuse: ["The light looks at your fingernails. The step says to wash first, in the temple's own laver."]}]
      sit: [{it: kneeler, instead: {act: pray}}]
    bars: onward
    barred: The hair is gone from the back of your hand, with a note like a struck glass.
    answers:
      wash: {sort: way_round, key: Wash at the laver., gains: step, acts: [soak, swim, clean, use, touch], bare: [soak, swim], it: laver, say: ["You wash, one after another. The water stays clear, and more comes off than you had put on since the entrance."], hint: laver, rumour: "Wash in the {at_laver}, and then kneel. It is why we never go that way.", tries: [{act: soak, it: laver}]}
      kneel:
        sort: person
        key: Then kneel on the step.
        needs: [wash]
        acts: [pray, sit]
        bare: [pray]
        it: kneeler|bright_veil
        say: ["The light comes down over you like a hand over a match, and draws aside. For a moment each of you has been somebody's favourite."]
        do: [{heal: 1, who: party}]
        deed: went washed through the veil of light
        tries: [{act: pray, it: kneeler}]
      turned:
        sort: thing
        key: Turn it aside with anything shiny.
        gains: visit
        acts: [put, show, use, flash, give, ready]
        it: shiny, portable
        other: bright_veil
        say: ["{who} slides {it} in at arm's length. The veil bends, and cleans a long stripe of the ceiling, where there turn out to be angels."]
        deed: bent the veil of light with a mirror
        hint: bright_veil
        tries: [{act: put, it: "shiny, portable", place: in, other: bright_veil}]
      incense: {sort: way_round, key: Fill the room with smoke., gains: visit, when: [{it: "air, smoky"}, {here: at_it}], say: ["The smoke rolls into the light, and the whole veil rings like a sleigh. It is too busy to attend to you."], deed: slipped through the veil in a cloud of smoke}
      scorched:
        sort: force
        key: Go through unwashed.
        gains: visit
        acts: [dash, jump, creep, push]
        bare: [dash]
        it: bright_veil
        say: ["It takes off the mud, the sweat and the top of the skin, and has started on what you did last winter when you fall out of the other side."]
        do: [{damage: 1d3, who: standing, victims: 2, save: spell, cause: holy light}]
        deed: were scoured by the veil of light
        tries: [{act: dash, it: bright_veil}]

  pent_prayers:
    name: unanswered prayers
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [temple]
    about: Prayers that never got out swarm in the way like moths. They make for any light, and nobody has said amen to them.
    warning: A white moth blunders out of the {way}, and says, close to your ear, “only let him come home”.
    text: >-
      The way on is packed from floor to roof with white moths, beating at the stone overhead. Each has a small voice. They
      are all the prayers that were said here after the louvre was shut, and they have seen your light.
    looks:
      - >-
        What you took for a snowstorm in the way on is prayers, on dusty wings, trying to find the way up. One settles on your
        wrist. It is a child's, and is about a dog.
      - >-
        A roar of whispers fills the way on, and the moths that make it are as thick as wool. Please, they say, please, please.
        High above them a louvre has rusted shut.
    solved: The prayers have gone wherever they were going. There is a little white dust on everything.
    parts:
      petitions: {names: [moths, prayers, swarm, moth, whispers], sort: fixture, closer: "Each breaks off just short of its last word, and starts again. They crowd to your flame, and would not notice you without it."}
      shut_louvre: {names: [louvre, slats, roof], sort: "fixture, metal", closer: "It is twelve feet up, and rusted. A pole would reach it, or a well thrown stone."}
      clerk_stall: {names: [clerk's epitaph, epitaph], sort: inscription, text: "A clerk's epitaph is let into the floor.", closer: "For fifty years he said AMEN in the {room}, and the post has not been filled."}
      rubric: {names: [rubric, red letters], sort: inscription, text: "A rubric runs along the wall in red letters.", closer: "A prayer is a letter, and AMEN is the seal. Unsealed, it shall not be carried."}
      moth_window: {names: [mosaic of moths, mosaic], sort: mural, text: "A mosaic of moths rises up the wall, from the mouths of a kneeling crowd.", closer: "A little man at the side is letting them out of a trap, like pigeons, with one word. A, M, and two letters that have fallen off."}
    acts:
      burn: [{it: petitions, refuse: ["They would come to it gladly, thinking that they had been heard. You find that you can't."]}]
      hear: [{it: petitions, say: ["Rain, a son, no more sons, one night's sleep, that it may not be what the doctor thinks. None of them has an ending."], contact: none}]
    bars: onward
    barred: They are in your eyes and mouth at once, all asking.
    lets_by: [mindless, undead]
    answers:
      amen:
        sort: person
        key: Say “amen”.
        says: [amen, so be it]
        say: ["It is quiet. Then they go up through the solid roof like snow falling the wrong way, for a long time. Somewhere a very old dog gets better."]
        deed: said amen to a century of prayers
        clues: [clerk_stall, rubric, moth_window]
        rumour: They want an amen. We won't, since some of them are about us.
      poled:
        sort: thing
        key: Push the louvre open with something long.
        acts: [prod, open, push, pry]
        it: shut_louvre
        with: long
        say: ["{who} gets {tool} to it, and the slats give. The whole swarm winds up through them like thread onto a spool."]
        deed: let the prayers out of the temple
        hint: shut_louvre
        tries: [{act: prod, it: shut_louvre}]
      stoned:
        sort: force
        key: Break the louvre with a throw.
        acts: [throw]
        it: hard, portable, not vital
        other: shut_louvre
        check: dex
        risk: it will clang, and come down again
        say: ["A slat goes, and then all of them. The prayers leave in a rush, with a little rust among them."]
        do: [noise]
        failed: ["It rings like a dinner gong."]
        fails: [noise]
        deed: broke open the temple's louvre
        hint: shut_louvre
        tries: [{act: throw, it: rock, place: at, other: shut_louvre}]
      unlit: {sort: way_round, key: "Put out the light, and creep under.", gains: visit, acts: [creep, dash, follow, jump], it: petitions, here: dark, say: ["With nothing to take for a god, they rise to the roof. You go under on your knees, which seems right."], deed: crept under the prayers in the dark}
      heard:
        sort: force
        key: Walk through, and hear them all.
        gains: visit
        acts: [dash, creep, push, jump]
        bare: [dash]
        it: petitions
        say: ["For eleven steps you are who they were meant for. You hear every one, and can do nothing about any. On the far side nobody speaks, and you think better of the god for leaving."]
        do: [{spend: 2}, fatigue]
        deed: heard all the temple's prayers
        tries: [{act: dash, it: petitions}]

  stray_fever:
    name: last fever
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [hospital]
    about: A fever outlived its patients, and the building has caught it. Its medicine is in the {at_fever_bark}.
    warning: The wall beside the {way} is dry and hot, and shivers when you touch it.
    text: >-
      The way on has a fever. Its walls are flushed and running with sweat, the keystone throbs like a brow, and the far end
      swells and dwindles and is sometimes your mother's kitchen.
    looks:
      - >-
        When there was nobody left to have it, the fever went into the masonry. The air of the way on wobbles with it. A red
        rash has spread across the keystone, and the flagstones chatter.
      - >-
        Heat breathes out of the way on, smelling of sickroom. A chart hangs from the keystone, and the line on it has gone off
        the top and up the wall. Something in there is very glad to see new people.
    solved: The fever has broken. The stones are cool and damp, and seem to be asleep.
    parts:
      fever: {names: [fever, heat, rash, sweat, flagstones], sort: fixture, closer: "You would catch it in three steps. It could be sweated out under a blanket, as any nurse knows. The chart prescribes bark, from the {at_fever_bark}."}
      hot_brow: {names: [keystone, brow, chart], sort: "fixture, stone", closer: "You could fry an egg on it. It leans toward your hand, as if hoping for cold water, or for someone to sit up with it."}
      fever_bark: {names: [bitter bark, bark], sort: "bark, portable, not heavy", text: "A curl of bitter bark hangs from a nail, with a label on it.", closer: "For the {room}. To be given at once. It is dated sixty years ago."}
    acts:
      speak: [{it: fever|hot_brow, say: ["It mutters about scaffolding, and asks for the architect."], contact: none}]
    bars: onward
    barred: One step in, your teeth rattle and your hands are a mile off. You back out.
    lets_by: [undead, mindless]
    answers:
      fetch: {sort: thing, key: Fetch the bark., gains: step, acts: [take], it: fever_bark, say: ["{who} unhooks {it}. Your mouth puckers from here."], do: [carry], hint: fever_bark, rumour: "Its medicine is in the {at_fever_bark}. Nobody will hold its nose.", tries: [{act: take, it: fever_bark}]}
      dosed:
        sort: thing
        key: Give it the bark.
        acts: [give, put, throw, use]
        it: bark|salve, portable
        other: fever|hot_brow
        say: ["{who} pushes {it} into a crack. The whole passage makes a face. Then the red drains down the walls, and out at the gutter."]
        do: [use_up]
        deed: cured a corridor of the fever
        tries: [{act: give, it: "bark, carried", place: to, other: fever}]
      sponged:
        sort: thing
        key: Cool its brow with water.
        typed: [put cold water on the keystone]
        gains: visit
        when: [{it: "hot_brow, wet"}, {here: at_it}]
        say: ["The water hisses. The way on lies still, and for a little while is only as long as it is."]
        deed: bathed the brow of a sick doorway
        hint: hot_brow
        tries: [{act: soak, it: hot_brow}]
      sweated:
        sort: way_round
        key: Tuck it up in something soft.
        gains: while
        when: [{it: fever, bears: "soft, broad|wearable"}]
        say: ["All the heat creeps in under {other}, and curls up there. You can step round it."]
        text: The fever is tucked up at one side of the way on, and steams.
        undone: ["The fever has kicked off its covers, and is all over the way again."]
        deed: put a fever to bed
        hint: fever
        tries: [{act: put, it: "soft, broad, portable", place: over, other: fever}]
      vigil:
        sort: person
        key: Sit up with it until the crisis.
        acts: [sit, touch]
        bare: [sit]
        it: hot_brow
        check: wis
        risk: the time will be wasted
        say: ["{who} keeps a hand on the stone, and says there, there. It raves of quarries. At the very worst a great cool drop falls from the arch, and it is over."]
        do: [{spend: 3}]
        failed: ["It tosses, and takes {who} for a plasterer."]
        fails: [{spend: 2}]
        deed: sat up with a fever until it broke
        hint: hot_brow
        tries: [{act: sit, it: hot_brow}]
      caught:
        sort: force
        key: Run through, and risk catching it.
        gains: visit
        acts: [dash, creep, jump, push]
        bare: [dash]
        it: fever
        say: ["It is ten yards, and takes all of one childhood winter. The wallpaper has faces in it. You come out drenched."]
        do: [{condition: sickened, who: anyone, save: poison}, {spend: 1}]
        deed: ran through the last fever
        tries: [{act: dash, it: fever}]

  long_operation:
    name: unfinished operation
    dealt_as: obstacle
    weight: 4
    purposes: [hospital]
    about: A surgeon's gloves are still operating, on a table jammed in the way. They want a swab and then a thread, and slash at anyone else.
    warning: Beyond the {way}, somebody snaps their fingers, twice, with a wet sound.
    text: >-
      An operating table has been wheeled into the way on and left. The surgeon is a heap on the floor, but his gloves have
      gone on. One holds a knife, and one is held out to you, palm up. The patient's eyes follow you.
    looks:
      - >-
        A woman lies open on a table across the way on, under a century of dust, with her heart going like a clock in an empty
        house. Two gloves hang over her. One snaps its fingers at you, and points to the blood.
      - >-
        Everyone ran, in the middle of an operation, but for the surgeon's gloves. They keep the table in the way on, and have
        kept the patient alive, and have been waiting all this time for somebody to pass them something.
    solved: The table has been wheeled aside. A pair of gloves lies folded on it.
    parts:
      surgeon: {names: [gloves, glove, surgeon, hands], sort: fixture, closer: "They mime it for you: first a swab, and any rag would do. Then something to sew with, and they could unpick a rope. The knife is for people who jog the table."}
      etherised: {names: [patient, woman, heart], sort: fixture, closer: "Her lips move. She is counting backward, as she was told to, and has got a very long way below nought."}
      operating_table: {names: [operating table, table, trolley], sort: "fixture, metal", closer: "It has castors, and a strong shove might send it off. There is just room to crawl beneath, within reach of the knife."}
      dinner_gong: {names: [surgeons' gong, gong], sort: "fixture, metal", text: "A surgeons' gong hangs here, marked LUNCHEON.", closer: "A wire runs from it toward the {room}. No operation was ever known to outlast it."}
    acts:
      kill: [{it: surgeon|etherised, refuse: ["The knife parries without looking up."]}]
      give: [{it: "cord, portable", other: surgeon, refuse: ["The glove waves it off, and points to the blood. It wants a swab first."]}]
      wake: [{it: etherised, refuse: ["Not now. Of all times, not now."]}]
    bars: onward
    barred: The knife comes round, and shows you exactly where it would begin.
    answers:
      swab:
        sort: person
        key: Hand them a rag for a swab.
        gains: step
        acts: [give, put, use]
        it: cloth, portable, not vital|cord
        other: surgeon|etherised
        say: ["The glove dabs, finds what it has been looking for, and drops it in a dish. Then it pinches finger and thumb, and draws out a long invisible thread."]
        do: [use_up]
        hint: surgeon
        rumour: Give them a rag, and then some string. We are too squeamish.
        tries: [{act: give, it: rags, place: to, other: surgeon}]
      suture:
        sort: thing
        key: Then a cord or another rag, to unpick for thread.
        needs: [swab]
        acts: [give, put, use]
        it: cord|rags, portable, not vital
        other: surgeon|etherised
        say: ["They tease one thread out of {it}, and close with forty perfect stitches. The patient sits up, says that she never felt a thing, and goes to dust with a look of great relief."]
        do: [{spend: 2}]
        deed: assisted at the end of a hundred years' operation
        tries: [{act: give, it: rags, place: to, other: surgeon}]
      luncheon:
        sort: way_round
        key: Strike the gong.
        acts: [play, knock, use, kick]
        it: dinner_gong
        say: ["The note rolls away. Presently a pair of gloves goes by at the height of your chest, wiping each other."]
        do: [noise]
        deed: called a surgeon's gloves away to luncheon
        hint: dinner_gong
        tries: [{act: knock, it: dinner_gong}]
      wheeled:
        sort: force
        key: Shove the table clear.
        acts: [push, pull, kick]
        it: operating_table
        check: str
        risk: "{who} will be cut, for 1d4"
        say: ["The castors shriek, and it sails off to the wall, with the gloves hurrying after."]
        do: [noise]
        failed: ["It moves an inch. The knife makes one small, beautiful incision."]
        fails: [{damage: 1d4, cause: a surgeon's knife}]
        deed: wheeled an operation out of their way
        hint: operating_table
        tries: [{act: push, it: operating_table}]
      under:
        sort: way_round
        key: Crawl under the table.
        gains: visit
        acts: [creep, dash, hide]
        bare: [creep]
        it: operating_table
        say: ["It drips on your neck. The knife comes down over the edge, feeling for anything that ought to come out."]
        do: [{damage: 1d4, who: anyone, save: paralysis, cause: a surgeon's knife}, {spend: 1}]
        deed: crawled under an operation
        tries: [{act: creep, it: operating_table}]

  leaking_seascape:
    name: leaking seascape
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [museum]
    about: A painted storm has burst its frame, and breaks across the way. Its calm companion piece is in the {at_calm_piece}.
    warning: A gull walks out of the {way}. It is done in three strokes, and has no other side.
    text: >-
      A seascape has split its varnish, and the storm is coming out. Green waves as high as the roof go thundering across the
      way on, and into a grating. You can see the brushmarks in them.
    looks:
      - >-
        The North Sea, in oils, is pouring out of a gilt frame and across the way on. Far back in the seascape a little ship
        has been about to strike for two hundred years, and the crew have seen you.
      - >-
        Spray bursts over the way on, and dries on your sleeve as flake white. The waves come from a seascape no bigger than a
        door, with a ticket that says it is thought to lack feeling.
    solved: The seascape has gone down to a long, glassy swell, and stays in its frame.
    parts:
      breakers: {names: [waves, sea, storm, surf, spray], sort: fixture, closer: "Chest deep, and they would throw you about. They are oil already, but more might smooth them."}
      seascape: {names: [seascape, painting, picture, frame, canvas, ship], sort: fixture, closer: "The sky has a bare corner, where a sun could be drawn. It could be covered, or turned to the wall by somebody strong. It is one of a pair, and the other was hung {to_calm_piece}."}
      bare_sky: {names: [sky, bare corner, sun], sort: fixture, closer: "It is primed, and would take chalk, ink or a burnt stick."}
      calm_piece: {names: [small calm, calm, companion piece], sort: "picture, portable, not heavy", text: "A small calm hangs here in a plain frame, and the air is still for a yard around it.", closer: "The Morning After, companion piece to the storm in the {room}. The little ship is in it, safe at anchor."}
    acts:
      burn: [{it: seascape|breakers, refuse: ["It is much too wet."]}]
      cut: [{it: seascape, refuse: ["All that has come out so far has come through one crack. You put the blade away."]}]
      pull: [{it: bare_sky, other: none|seascape, instead: {act: mark}}]
      mark: [{it: bare_sky, refuse: ["You have nothing that would leave a mark on it."]}]
      turn: [{it: seascape, other: any, instead: {act: turn}}]
    bars: onward
    barred: A wave stands up, with a fine bit of work on the crest, and you retreat.
    lets_by: [swims, flying]
    answers:
      fetch: {sort: thing, key: Fetch the companion piece., gains: step, acts: [take], it: calm_piece, say: ["{who} lifts down {it}, and keeps it level."], do: [carry], hint: calm_piece, rumour: "Show it the other picture, from the {at_calm_piece}. It only wants to know how things turn out.", tries: [{act: take, it: calm_piece}]}
      paired:
        sort: person
        key: Show it to the storm.
        needs: [fetch]
        acts: [show, put, give, use]
        it: picture, portable
        other: seascape|breakers
        say: ["The crew crowd to the rail, and see themselves at anchor. There is a very small cheer. They put the helm over, and the wind has nothing more to say."]
        do: [use_up]
        deed: brought a painted ship safe to harbour
        tries: [{act: show, it: "picture, carried", place: to, other: seascape}]
      oiled: {sort: thing, key: Pour oil on the waves., typed: [smooth the waves with more oil], when: [{it: "breakers, oiled"}], say: ["The colours run together, and the sea lies down in one flat brown, like an Old Master."], deed: poured oil on a painted sea, hint: breakers, tries: [{act: oil, it: breakers}]}
      sun:
        sort: thing
        key: Draw a sun in its sky.
        acts: [mark, write]
        it: seascape|bare_sky
        with: marker
        say: ["{who} leans in through the spray, and does a round one, with rays. It is worth nothing now, but it is a lovely day."]
        deed: drew a sun on a masterpiece
        hint: seascape
        tries: [{act: mark, it: seascape}]
      draped: {sort: way_round, key: Hang a cloth over it., gains: while, when: [{it: seascape, bears: "soft, broad|wearable"}], say: ["Behind {other} the storm takes it for night, and drops."], text: "The seascape is covered, and drips.", undone: ["Day breaks on the seascape, and so does the sea."], deed: covered a storm like a parrot}
      faced:
        sort: force
        key: Turn it to the wall.
        acts: [turn, push, lift, topple]
        it: seascape
        check: str
        risk: "{who} will be knocked flat, for 1d3"
        say: ["{who} gets a shoulder under the frame, and walks the whole weather round. The wall begins, quietly, to erode."]
        failed: ["The ninth wave is the big one."]
        fails: [{damage: 1d3, cause: a painted wave}]
        deed: turned a storm to the wall
        hint: seascape
        tries: [{act: turn, it: seascape}]
      wade:
        sort: force
        key: Wade between two waves.
        gains: visit
        acts: [swim, dash, creep, jump]
        bare: [swim]
        it: breakers
        say: ["It picks you up, shows you the ceiling, and puts you down hard on the other side, viridian to the eyebrows."]
        do: [{damage: 1d3, who: standing, victims: 2, save: paralysis, cause: a painted wave}]
        deed: swam a painted sea
        tries: [{act: swim, it: breakers}]

  stuffed_pack:
    name: stuffed wolves
    dealt_as: obstacle
    weight: 4
    purposes: [museum]
    about: Stuffed wolves stand in the way, and move when nothing is looking at them. Their label is in the {at_wolf_label}.
    warning: A trail of sawdust leads in at the {way}, with large paw marks in it.
    text: >-
      Seven stuffed wolves stand about the way on, among the glass of their case. They are moth-eaten and quite still. You
      glance at your feet, and when you look up they are still, and nearer.
    looks:
      - >-
        A family group of wolves has been arranged in the way on, with glass eyes and plaster tongues. Your light gutters for an
        instant. It is now a different arrangement.
      - >-
        An attendant's cap lies in the way on, in a ring of stuffed wolves. One of them is much better stuffed than the others.
        You find that you are taking it in turns to blink.
    solved: The wolves are only an exhibit, and one has fallen over.
    parts:
      wolf_pack: {names: [wolves, wolf, stuffed wolves, exhibit], sort: fixture, closer: "They can't move while anything looks at them, and they aren't clever: a mirror, a mask or a doll would count. You might edge past back to back, if nobody blinked. Their seams are rotten, and they are as dry as tinder."}
      wolf_stand: {names: [plinth, case, stand], sort: "fixture, stone", closer: "Four screw holes show where the label was, which told them what they are. It was taken {to_wolf_label} to be corrected."}
      wolf_label: {names: [brass label, label], sort: "plaque, metal, portable, not heavy", text: "A brass label lies here, with a note about a spelling mistake.", closer: "COMMON WOLF. DEAD. It belongs in the {room}."}
    acts:
      kill: [{it: wolf_pack, instead: {act: cut}}]
    bars: onward
    barred: To pass the first you would have to turn your back on it.
    lets_by: [undead, mindless]
    answers:
      fetch: {sort: thing, key: Fetch their label., gains: step, acts: [take], it: wolf_label, say: ["{who} pockets {it}, with the screws."], do: [carry], hint: wolf_label, rumour: "They were no trouble while they had their label. It is in the {at_wolf_label}.", tries: [{act: take, it: wolf_label}]}
      labelled:
        sort: person
        key: Put it back on their plinth.
        needs: [fetch]
        acts: [put, show, give, use]
        it: plaque, portable
        other: wolf_stand|wolf_pack
        say: ["You all blink together. Seven wolves are gathered round the label, with their heads down, reading. They do not move again."]
        do: [use_up]
        deed: told seven wolves that they were dead
        tries: [{act: put, it: "plaque, carried", place: "on", other: wolf_stand}]
      watcher:
        sort: thing
        key: Leave a mirror, a mask or a doll to watch them.
        acts: [put, show, use, give]
        it: mirror|mask|toy|picture|likeness|trophy|spectacles, portable, not vital
        other: wolf_stand|wolf_pack
        say: ["{who} props {it} up, facing them. It will never blink. You try a quick look away, and hear only a thin, sawdusty whine."]
        do: [use_up]
        deed: left the wolves under observation
        hint: wolf_pack
        tries: [{act: put, it: "mirror|mask|toy, portable", place: "on", other: wolf_stand}]
      backward:
        sort: way_round
        key: Go through back to back, staring.
        gains: visit
        acts: [creep, follow]
        bare: [creep]
        it: wolf_pack
        check: wis
        risk: "{who} will blink, and be bitten for 1d4"
        say: ["You shuffle through in a knot, with your eyes streaming. One has its jaws round {who}'s wrist, and has not had time to close them."]
        failed: ["There is a great deal of dust in here. Nobody sees it happen."]
        fails: [{damage: 1d4, cause: a stuffed wolf}]
        deed: stared down seven stuffed wolves
        hint: wolf_pack
        tries: [{act: creep, it: wolf_pack}]
      unpicked: {sort: force, key: Slit their seams., acts: [cut, break], it: wolf_pack, with: sharp, say: ["{who} goes from one to the next while the rest of you stare. It is mostly sawdust. In the fat one there are also buttons."], do: [{spend: 3}], deed: let the sawdust out of seven wolves, hint: wolf_pack, tries: [{act: cut, it: wolf_pack}]}
      fired: {sort: force, key: Burn them. They are cured with arsenic., acts: [burn], it: wolf_pack, with: flame, say: ["They go up in green flames. The smoke hides them for a moment, and you hear them make the most of it."], do: [{condition: sickened, save: poison}, noise], deed: burnt the museum's wolves}
      bolt:
        sort: force
        key: Run, and don't look back.
        gains: visit
        acts: [dash, jump, push]
        bare: [dash]
        it: wolf_pack
        say: ["There is a soft, dry rush behind you. When you turn, they are all in mid-air, and one has a piece of somebody."]
        do: [{damage: 1d6, who: anyone, save: paralysis, cause: a stuffed wolf}]
        deed: turned their backs on the stuffed wolves
        tries: [{act: dash, it: wolf_pack}]
