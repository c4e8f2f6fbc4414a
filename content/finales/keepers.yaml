# Finales in which somebody has the prize. docs/rules/finales.md explains the keys.

finales:
  sentinel:
    name: the last sentry
    focus: sentry
    brief: An empty armour holds the prize until it is relieved, by the name {word}. Water rusts it.
    prizes: not person|child
    premise:
      - A sentry was set over it, and nobody remembered to send the relief.
      - It is said to be still under guard, though the guard's pay stopped two hundred years ago.
    casts:
      - {figure: the Iron Corporal, word: Marigold, sign: "a wren has nested in one elbow, and raised several families"}
      - {figure: the Green Knight-Porter, word: Halloran, sign: "the floor is worn into two cups where its heels have stood"}
      - {figure: the Widow's Champion, word: Tamsin, sign: "a lady's sleeve is knotted round its arm, faded to the colour of breath"}
    rumour: ["{figure} has hold of {prize}. There is nobody inside, and it has never once sat down."]
    outcomes:
      relieve: {after: ["Far below, an empty suit of armour lies with its ankles crossed, off duty.", "Whenever you are very tired, you will think of how gratefully it sat down."]}
      rust: {after: ["It is down there yet, with one arm out, waiting for somebody to come with oil."]}
      watch: {after: ["Your names are on a duty roll now, somewhere, and it has you down for next winter."]}
      fight: {fight: animated_armour, after: ["It was only doing as it was told, which is more than you ever have."]}

  owner:
    name: the present owners
    brief: "{word} hold the prize. They give it to those who have won them over, by a deal, a lie or a threat."
    prizes: not person|child
    kept: true
    weight: 3
    premise:
      - "{word} have found it first, and do not know what it is worth. They may be open to offers."
      - It has new owners, {word}, who are thought to be reasonable up to a point.
    casts:
      - {sign: "to keep the lid on a pot of eels"}
      - {sign: "as a judge in their quarrels, by spinning it"}
      - {sign: "as a god, on trial, until something better turns up"}
    rumour: ["{figure} minds {prize} for {word}. Get their safe passage, or do them a turn, and you might have it for the asking."]
    outcomes:
      friends: {after: ["{word} still tell of the day that they got the better of you."]}
      unwatched: {after: ["{figure} was to have kept an eye on it."]}
      better: {after: ["{word} are delighted with the exchange, and hope that you never find out how you were swindled."]}
      share: {worth: 60, after: ["Two fifths of the reward goes back down the hole, as agreed. It is the first honest money that {word} ever had."]}
      seize: {fight: keepers, after: ["{word} have a word for people like you, and are teaching it to their children."]}

  bargain:
    name: the dead collector
    focus: lady
    brief: A ghost will trade the prize for {token}, a gem, a tune, or a member's happiest day.
    prizes: not person|child
    premise:
      - Its last owner is dead, but has not let that loosen her grip. She was always ready to trade.
      - The lady who last owned it never gave anything away, and is said to be still open for business.
    casts:
      - {figure: the Dowager Ansgard, token: a wooden horse, word: horse, tale: "a boy of six, who was sent away to be made a man of"}
      - {figure: Madam Orrery, token: a rag doll, word: doll, tale: "a girl in a nightgown, who was told to wait until her mother had finished counting"}
      - {figure: the Margravine Ilse, token: a painted top, word: top, tale: "twins, who were very quiet that winter, and then quieter"}
    rumour: ["{figure} has {prize} in her lap. She is dead, and she drives a hard bargain."]
    outcomes:
      keepsake: {after: ["The chair is empty now. Those who go down say that they hear somebody small, laughing, a long way off.", "She had owned eleven thousand things, and wanted one."]}
      jewel: {after: ["She has the stone in her lap now, and is already tired of it."]}
      tune: {after: ["She hums it still, in the dark, a little flat."]}
      memory: {after: ["One of you has a summer missing, and keeps feeling for it, like a tooth."]}
      wrest: {pursued: true, after: ["You will never again be quite warm in the hands."]}
    lifted: {say: ["“I shall want that back,” says {figure}, from just behind your ear."]}
    road:
      - {after: 1, say: ["Frost is growing on {prize}, in the shape of fingers."], do: [wane]}
      - {after: 2, say: ["Somebody is going through your packs as you walk, pricing things."], do: [{ruin: true, who: anyone, save: spell}]}

  brood:
    name: the broody beast
    focus: mother
    brief: An owlbear is trying to hatch the prize. Give her something else to sit on, or food, or a lullaby.
    prizes: not person|child|book
    premise:
      - The last man to see it says that something is sitting on it, and hoping.
      - A trapper reports that it has been adopted.
    casts:
      - {figure: Old Patience, sign: "Her muzzle is quite white. She has been at this for eleven years"}
      - {figure: the Duchess, sign: "She turns it every hour with her beak, and listens to it"}
      - {figure: Mother Grievous, sign: "She has plucked her own breast bare to keep it warm"}
    rumour: ["{figure} is sitting on {prize}. She is an owlbear, and she thinks that it is going to hatch."]
    outcomes:
      changeling: {after: ["{figure} is sitting yet, and has never been so sure of one.", "In the spring, they say, something did hatch. You have decided not to ask."]}
      supper: {after: ["You were a mile off when she found the nest empty, and you heard it clearly."]}
      lullaby: {after: ["It was the first sleep that she had had in years, and you try to think of it as a kindness."]}
      hatchling: {after: ["She washed you twice before she let you go. One of you will always be her little one."]}
      rob: {fight: owlbear, after: ["You robbed a mother, and have the marks to show for it."]}

  assize:
    name: the court of the dead
    focus: judges
    brief: Dead judges award the prize to a party with the writ, a good plea, or no blood on its hands.
    premise:
      - It is the subject of a lawsuit, and the court, though dead, has never adjourned.
      - The judges who impounded it are still sitting. They are said to think poorly of killers.
    casts:
      - {figure: Justice Harrowgate, sign: "A spider has joined the three wigs into one opinion"}
      - {figure: the Lord Assessor, sign: "Their candles burn downward, into the bench, with a small green flame"}
      - {figure: Dame Recorder Voss, sign: "Behind them the public benches go back further than the room does, and every seat is taken"}
    rumour: ["Three dead judges have {prize} in evidence. They know who has killed down here, and they count."]
    outcomes:
      clean_hands: {after: ["It is on record, in the only court that keeps its records, that up to that hour you had done no harm."]}
      writ: {after: ["The case is closed, after three hundred years, on a technicality."]}
      plea: {after: ["Your speech is still cited, among the dead."]}
      bail: {after: ["You are bound over to appear again. The date is left blank, but the court says that it will not be long."]}
      contempt: {fight: skeleton, after: ["You are wanted for contempt, in a place where everyone turns up in the end."]}

  unwilling:
    name: the one who won't come
    focus: prize
    brief: The prize refuses to be rescued. Show the letter, say the name {word}, persuade, or carry them off bawling.
    prizes: person
    weight: 12
    premise:
      - Two parties have gone before you, and both were told to go away.
      - Nobody has asked whether the rescue is wanted.
    casts:
      - {word: Juniper, figure: a sister, tale: "The world has had years to come for me, and I have got the damp just as I like it"}
      - {word: Barnaby, figure: an old friend, tale: "There is no outside. I used to believe in it too"}
      - {word: Clemency, figure: a daughter, tale: "I am listening to the drip. If I go, who will know how many there were"}
    rumour: ["You can find {prize} easily enough. The door has been open for years. It is the leaving that won't be had."]
    outcomes:
      letter: {after: ["{word} was at the gate, as the letter said, with a coat.", "{word} had grown old too, which neither of them had thought of."]}
      name: {after: ["At the first sight of the sky there was a long silence, and then a complaint about the draught."]}
      coax: {after: ["You promised that it would be spring outside, and by great good luck it is."]}
      shoulder: {pursued: true, after: ["You have not been thanked, and have been told not to expect it."]}
    lifted: {say: ["“Help!” cries {prize}. “I am being rescued!”"], do: [noise]}
    road:
      - {after: 2, say: ["“Murder!” remarks {prize}, to the passage at large."], do: [noise]}
      - {after: 2, say: ["{prize} has got hold of a doorpost, and has to be unpicked."], do: [{spend: 1}]}
      - {after: 2, say: ["“Is that grass I smell?” says {prize}, in a different voice, and is no more trouble."]}

  nursemaid:
    name: the nurse
    focus: nurse
    brief: Something has been nursing the prize, and gives it up only to those who can feed it, warm it or call it {word}.
    prizes: child
    weight: 12
    premise:
      - Something has been looking after it all this time, and will want to know who you are.
      - It has not been left alone down there, which is a comfort until you think about it.
    casts:
      - {figure: Nurse Longarms, word: Moppet, sign: "She has nine arms, and every one of them is doing something useful"}
      - {figure: Old Hushaby, word: Button, sign: "She is made of aprons all the way through, and there is a draught in her"}
      - {figure: the Night Nanny, word: Sixpence, sign: "Her face is a china plate, and has been mended"}
    rumour: ["{figure} has {prize}, and nobody goes near. She once told our biggest fighter to wash his hands, and he has not been the same."]
    outcomes:
      name: {after: ["Every year, on the day, a very small pair of knitted socks is found on the town gate."]}
      supper: {after: ["She sent eleven pages of instructions, and they have all turned out to be right."]}
      blanket: {after: ["She is rocking the empty cradle yet. She says that it keeps her hand in."]}
      turn: {after: ["One of you cannot hear a floorboard creak without beginning to sway."]}
      snatch: {pursued: true, after: ["The child sleeps soundly. Every morning the blanket has been tucked in, and nobody in the house has done it."]}
    lifted: {say: ["“Mind the head,” says {figure}, and begins, without hurry, to unfold."]}
    road:
      - {after: 1, say: ["A long grey arm comes round the corner behind you, straightens the child's cap, and withdraws."]}
      - {after: 2, say: ["Somebody is singing a lullaby inside the walls, and your knees go soft."], do: [exhaust]}
      - {after: 2, say: ["“Lights out,” says a voice at your shoulder."], do: [douse]}

puzzles:
  nursemaid:
    name: nurse
    about: A nurse that is not human will give up the child to anyone who is fit to have it.
    warning: From the {way} comes the tock, tock of a cradle, and it has worn a groove in the silence.
    text: >-
      A cradle is rocking, with {prize} in it, and over it bends {figure}. {sign}. “I was told that somebody would
      come,” she whispers. “I was not told that they would be like you. Show me that you know how.”
    solved: A cradle is slowing to a stop.
    parts:
      prize: {names: ["{prize}", prize, child, baby], sort: "fixture, alive, magic", closer: "Spotless, and a little blue with cold. You could snatch it up, but she would see you home."}
      nurse: {names: [nurse, nanny, "{figure}"], sort: "fixture, alive", closer: "She is worn as thin as a spoon. She keeps looking at your packs, to see whether you have thought to bring anything to eat."}
      cradle: {names: [cradle, rocker], sort: fixture, closer: "It must not stop. Anyone who took a turn at it would have her good opinion, and a long night."}
      sampler: {names: [sampler], sort: "picture, writing", text: "A sampler hangs here, in stitches too small for human fingers.", closer: "It says, “Whoever knows to call you {word} shall have you, and I shall not cry.”"}
      shawl: {names: [little shawl, shawl], sort: "rags, portable", text: "A little shawl has been dropped here, by somebody who came this far and ran.", closer: "It is lambswool, and has {word} worked in one corner."}
    acts:
      cover: [{it: prize, with: "soft, cloth", instead: {act: put, target: tool, using: it, place: over}}]
      put: [{it: prize, other: "soft, cloth", instead: {act: put, target: other, using: it, place: over}}]
      speak: [{it: nurse, contact: none, say: ["“Is it warm enough?” she whispers. “Has it eaten? What is it called? You don't know, do you?”"]}]
    wrong: {say: ["“That is not its name,” says {figure}, and draws the cradle a little closer."]}
    answers:
      name:
        sort: person
        key: Call the child {word}.
        says: ["{word}", "come along {word}", "hello {word}"]
        clues: [sampler, shawl]
        enough: 2
        rumour: She calls it {word}. She thinks that only its own people could know that.
        deed: knew what {figure} called {prize} when nobody was listening
        say: ["The child turns its head. {figure} goes quite still, for the first time in years. “Then you are the right ones,” she says, and she does not cry, but something drips."]
      blanket:
        sort: thing
        key: Wrap the child in something soft.
        acts: [put, give, show]
        it: "soft, cloth"
        other: prize|cradle|nurse
        hint: prize
        tries: [{act: put, it: "soft, cloth, portable, carried, not wielded", place: "on", other: prize}, {act: take, it: shawl}]
        deed: satisfied {figure} that you could keep a child warm
        say: ["She feels {it} between finger and thumb, holds it to her cheek, and does the corners again herself. “I never could get warm enough,” she says. “Go on, then. Quickly.”"]
        do: [{use_up: it}]
      supper:
        sort: thing
        key: Show her some food.
        typed: [give the nurse something to eat]
        acts: [give, show]
        it: food
        other: prize|nurse
        hint: nurse
        tries: [{act: give, it: "food, carried", place: to, other: nurse}]
        deed: passed an examination by {figure}, narrowly, on diet
        say: ["She looks at {it} for some time. “Mashed,” she says. “And not too hot.” She makes you say it back."]
        do: [{use_up: it}]
      turn:
        sort: force
        key: Take a turn at the cradle.
        acts: [turn, push, use, touch, sit]
        it: cradle
        tries: [{act: push, it: cradle}]
        deed: rocked a cradle so that {figure} could sleep
        say: ["{who} takes the rocker, and she is asleep before she has let go of it. It is a very long night. She wakes, looks at the rings under your eyes, and says that you will do."]
        do: [exhaust, wane]
      snatch:
        sort: force
        key: Snatch the child, and be followed.
        acts: [take, lift, pull]
        it: prize
        deed: snatched {prize} from {figure}
        say: ["She does not stop you. She would not risk a tug of war."]

  sentinel:
    name: sentry
    about: An empty armour holds the prize until it is relieved. It strikes only at those who snatch.
    warning: From the {way} comes a slow creak, like somebody shifting from foot to foot.
    text: >-
      A suit of armour stands at attention with {prize} clasped to its breast; {sign}. This is {figure}. An empty
      sentry box stands by. The visor turns to you, with nothing behind it, and a voice like a wet hinge says, “Who relieves me?”
    solved: What is left of {figure} has nothing more to guard.
    parts:
      prize: {names: ["{prize}", prize], sort: "fixture, magic", closer: "Ten iron fingers are locked over it. To pull at it would be to start a fight."}
      sentry: {names: [sentry, armour, suit, visor, knight, "{figure}"], sort: "fixture, metal", closer: "Its knees are red with rust, and it stands well clear of the one drip in the ceiling."}
      post: {names: [sentry box, box, post], sort: fixture, closer: "There is room in it for another. Anyone might get in and stand its watch, if they could bear the hours."}
      roll: {names: [duty roll, roll, board], sort: "sign, writing", text: "A duty roll is nailed up here, black with age.", closer: "Every watch is ticked off but the last. “Inner post: to stand until relieved by {word}.”"}
      relief: {names: [soldier, skeleton, tag], sort: "skeleton", text: "A soldier's skeleton lies here with one boot on, as though late for something.", closer: "The tag at its neck says {word}. Inked on the cuff is “Inner post, midnight. Give name.”"}
    wrong: {say: ["The visor turns slowly from side to side. “That is not the name on the roll.”"]}
    acts:
      speak: [{it: sentry, contact: none, say: ["“Name of the relief,” it says. “Please.”"]}]
    answers:
      relieve:
        sort: person
        key: Give the name of its relief, {word}.
        says: ["{word}", "I am {word}", "{word} relieves you"]
        clues: [roll, relief]
        rumour: It is waiting for somebody called {word}. Say that, and see.
        deed: answered to a dead soldier's name, and let {figure} go off duty
        say: ["“You're late,” it says, without reproach. It holds out {prize}, salutes, and sits down, a piece at a time."]
      rust:
        sort: thing
        key: Wet it, and it rusts solid.
        when: [{it: "sentry, wet"}]
        hint: sentry
        tries: [{act: pour, it: "water, carried", place: "on", other: sentry}]
        deed: rusted {figure} solid where it stood
        say: ["Two centuries of rust have been waiting for this. It runs up the legs like fire up a curtain, and the fingers snap off one by one."]
      watch:
        sort: force
        key: Stand a watch in its place.
        acts: [sit, hide, use, guard, climb]
        it: post
        tries: [{act: use, it: post}]
        deed: stood a watch for {figure}, so that it could shut its visor for an hour
        say: ["{who} steps into the box, and is handed {prize} to hold. All the years of the watch go by, one at a time. When they are over the armour is asleep, and it seems a pity to wake it."]
        do: [exhaust, wane, {condition: weakened}]
      fight:
        sort: force
        key: Snatch it, and fight.
        acts: [take, pull, pry, kill, break, kick]
        it: prize|sentry
        tries: [{act: take, it: prize}]
        deed: took on {figure} at its post
        say: ["It sets {prize} down with great care, and draws. It seems almost glad."]

  owner:
    name: present owners
    about: A band of the faction minds the prize, and parts with it for friends, or for something better.
    warning: Beyond the {way}, somebody is saying, “Well, put it back when you've finished with it.”
    text: >-
      Here is {prize}, on an upturned tub. {word} have been using it {sign}, and have chalked a line round it
      that visitors are not to cross. A slate offers it to strangers for two fifths of what it fetches.
    solved: An upturned tub stands in a ring of chalk.
    parts:
      prize: {names: ["{prize}", prize], sort: "fixture, magic", closer: "It has come to no harm, beyond some thumbprints. To take it under their noses would mean a fight."}
      tub: {names: [tub, ring, line], sort: fixture, closer: "Spoons and bits of glass have been laid round it, by people who like a shine. Put something brighter on it, and they might let the other go."}
      slate: {names: [slate, terms], sort: "fixture, writing", closer: "“FRENDS may borrow. OTHERS, two parts in five of what it fetches. Mark here.”"}
      boast: {names: [daub, boast], sort: "inscription, writing", text: "Somebody has daubed a boast on the wall, with a picture.", closer: "It shows {word} dancing round {prize}, and one of them holding up a mirror, with rays coming out of it."}
      lid: {names: [silver lid, lid], sort: "dish, metal, shiny", text: "A silver lid has rolled into a corner here.", closer: "It comes up like the moon with a rub of the sleeve. {word} would think a great deal of it."}
    answers:
      friends:
        sort: person
        key: "Win them over: by safe passage, an errand, a gift, a lie or a threat."
        when: [{here: welcome}]
        deed: talked {figure} out of {prize}
        say: ["{figure} looks at you, and at {prize}, and scuffs a gap in the chalk with one foot."]
      unwatched:
        sort: way_round
        key: Lure them off, tie them up, or be rid of them.
        when: [{here: unkept}]
        deed: saw to it that {figure} was not minding the tub
        say: ["There is nobody now to mind the chalk line."]
      better:
        sort: thing
        key: Offer something shiny in its place.
        acts: [put, give, swap, show]
        it: "shiny, portable, not coin|prize"
        other: tub|prize
        clues: [tub, boast, lid]
        rumour: Put anything on their tub that they can see their faces in, and they will forget all about it.
        tries: [{act: put, it: "shiny, portable, carried, not coin|wielded", place: "on", other: tub}, {act: take, it: lid}]
        deed: traded {word} a bit of glitter for {prize}
        say: ["They pass {it} from hand to hand in a hush, each meeting a stranger in it. Somebody pushes {prize} at you without looking round."]
        do: [{use_up: it}]
      share:
        sort: force
        key: Sign away two fifths of its worth.
        acts: [mark, write, use, touch]
        it: slate
        tries: [{act: mark, it: slate}]
        deed: took {word} into partnership
        say: ["{who} makes a mark. {figure} makes a bigger one, spits on both, and is your partner."]
      seize:
        sort: force
        key: Take it under their noses.
        acts: [take, pull]
        it: prize
        deed: took {prize} from under the nose of {figure}
        say: ["{who} steps over the chalk. It is very quiet."]

  bargain:
    name: dead collector
    about: A ghost holds the prize, and will trade. Taken by force, it brings her along.
    warning: The air from the {way} smells of lavender, and your breath shows in it.
    text: >-
      In a high chair sits {figure}, and you can see the chair through her. She has {prize} in her lap, and a pair
      of scales at her elbow. “Everything is for sale,” she says. “What have you that I haven't? Failing that, touch the scales, and I will take a memory.”
    solved: A high chair stands by a pair of scales, and the smell of lavender is going.
    parts:
      prize: {names: ["{prize}", prize], sort: "fixture, magic", closer: "Her fingers go a little way into it. You could pull it free, but you doubt that you would be rid of her."}
      lady: {names: [ghost, lady, dowager, woman, "{figure}"], sort: "fixture, airy", closer: "She has a ring on every joint, and eyes any jewel of yours. One foot keeps time to a tune that she has lost the end of."}
      scales: {names: [scales, pan], sort: "fixture, metal", closer: "One pan is shaped for a hand. The rim says, “Happy days bought.” It would not be given back."}
      portrait: {names: [portrait], sort: picture, text: "A portrait of a lady hangs here, with a small shape painted out beside her.", closer: "It is {figure}. Under the new paint you can make out {tale}, and {token}."}
      keepsake: {names: ["{word}", toy], sort: toy, text: "Somebody has left {token} on the floor here, a long time ago.", closer: "It has been loved nearly to pieces. A lot number is tied to it, and the words “Of no value. Sell.” The ink has run."}
    acts:
      speak: [{it: lady, contact: none, say: ["“I had it all catalogued,” she says. “There is one lot that I let go, and I can't think what it was. It is like a draught.”"]}]
      kill: [{it: lady, refuse: ["“It has been done,” she says."]}]
    answers:
      keepsake:
        sort: person
        key: Give her {token}, or any toy.
        acts: [give, show, put, swap]
        it: toy
        other: lady|scales|prize
        clues: [keepsake, portrait]
        rumour: She sold a child's toy once, and has been looking for it ever since. It is lying about somewhere.
        tries: [{act: give, it: "toy, carried", place: to, other: lady}, {act: take, it: keepsake}]
        deed: gave {figure} back the one thing that she had ever been sorry to sell
        say: ["“That is of no value,” she says, and takes it in both hands. She stands up, and {prize} slides off her lap unnoticed. She goes out through the wall, calling a name."]
        do: [{use_up: it}]
      jewel:
        sort: thing
        key: Give her a gem or a jewel.
        acts: [give, put, swap]
        it: "jewellery|precious|trinket, stone|precious, not coin|vital|magic"
        other: lady|scales|prize
        hint: lady
        tries: [{act: give, it: "jewellery|trinket, stone|precious, carried", place: to, other: lady}]
        deed: bought {prize} from a ghost
        say: ["She bites {it}, which goes through her teeth. “Flawed,” she says happily. “Done.”"]
        do: [{use_up: it}]
      tune:
        sort: person
        key: Sing her the end of her tune.
        acts: [shout, play, say]
        it: none|lady|instrument
        check: cha
        risk: the noise will carry
        hint: lady
        tries: [{act: shout}]
        deed: paid {figure} with the end of a song
        say: ["{who} picks up the tune from her tapping foot, and brings it home. She shuts her eyes. “So that is how it came out,” she says, and opens her hands."]
        failed: ["“No,” she says. “It was nothing like that.”"]
        fails: [noise]
      memory:
        sort: force
        key: Sell her a happy day.
        acts: [touch, use, press, push, reach]
        it: scales
        tries: [{act: touch, it: scales}]
        deed: sold {figure} the best day that one of you ever had
        say: ["{who} lays a hand in the pan. There was a river, and somebody laughing on the bank, and it was going to be fine all week; and then there is a cold brass pan. The ghost has a little colour in her cheeks."]
        do: [{condition: grave_cold}]
      wrest:
        sort: force
        key: Pull it from her, and be haunted.
        typed: [pull it from her]
        acts: [take, pull, pry]
        it: prize
        deed: robbed {figure} in her own chair
        say: ["It comes away like a plate off a frozen pond. The chair is empty, but the lavender is stronger than ever."]

  brood:
    name: broody owlbear
    about: An owlbear is trying to hatch the prize, and will not leave the nest to fight unless it is robbed.
    warning: Soft grey feathers have drifted from the {way}, and something in there is crooning.
    text: >-
      A nest of curtains and broken chairs fills half the room, and an owlbear fills the nest. This is {figure}.
      {sign}. From under her shows one edge of {prize}.
    solved: A nest of curtains and broken chairs fills half the room.
    parts:
      prize: {names: ["{prize}", prize, edge], sort: "fixture, magic", closer: "It is as warm as a loaf. She would kill anyone who touched it."}
      mother: {names: [owlbear, beast, mother, "{figure}"], sort: "fixture, alive", closer: "You can count her ribs. She has not left the nest to eat, and her eyelids keep sliding shut."}
      nest: {names: [nest, curtains], sort: fixture, closer: "It is lined and ready for a chick. Anything that climbed in would be mothered, and hard."}
      note: {names: [trapper's note, note], sort: "paper, writing", text: "A trapper's note is skewered to the wall here.", closer: "“She can't count, and she can't tell an egg from a cobble. Had a good one picked out. Then I sneezed.”"}
      cobble: {names: [white cobble, cobble, egg], sort: "rock, portable, not heavy", text: "A smooth white cobble sits here on a folded handkerchief.", closer: "Somebody has gone to the trouble of painting speckles on it, like an egg."}
    acts:
      give: [{it: mother, other: none, with: food, instead: {act: give, target: tool, using: it, place: to}}]
      speak: [{it: mother, contact: none, say: ["She hisses, and spreads herself a little wider over it."]}]
      swap:
        - {it: prize, with: "rock|weight|bauble|helmet|pot", instead: {act: put, target: tool, using: it, place: "on"}}
        - {it: prize, other: "rock|weight|bauble|helmet|pot", instead: {act: put, target: other, using: it, place: "on"}}
    answers:
      changeling:
        sort: thing
        key: Give her a stone, a pot or a helmet to sit on.
        acts: [put, give, swap, show]
        it: "rock|weight|bauble|helmet|pot, portable"
        other: nest|mother|prize
        clues: [note, cobble]
        rumour: Roll her anything round, and she'll take it for a better egg.
        tries: [{act: put, it: "rock|weight|bauble|pot, portable, carried", place: in, other: nest}, {act: take, it: cobble}]
        deed: gave {figure} something likelier to hatch
        say: ["She looks at {it}. She looks at {prize}, which has been a disappointment. Then she hooks the newcomer in under her, and kicks the other out of the nest."]
        do: [{use_up: it}]
      supper:
        sort: thing
        key: Feed her.
        acts: [give, throw, put, bait]
        it: food
        other: mother|nest|none
        hint: mother
        tries: [{act: give, it: food, place: to, other: mother}]
        deed: robbed {figure} while she ate
        say: ["She holds out for as long as she can. Then she leans, and leans further, and for the length of one swallow there is nobody on the nest."]
        do: [{use_up: it}]
      lullaby:
        sort: person
        key: Sing her to sleep.
        acts: [shout, play, say]
        it: none|mother|instrument
        check: cha
        risk: she will lash out
        hint: mother
        tries: [{act: shout}]
        deed: sang {figure} to sleep
        say: ["{who} sings the one about the treetop. By the third verse the great head is under the wing, and she has rolled a little to one side."]
        failed: ["She does not care for music."]
        fails: [{damage: 1d4, cause: an owlbear}]
      hatchling:
        sort: force
        key: Climb in, and be the chick.
        acts: [climb, hide, sit]
        it: nest
        tries: [{act: climb, it: nest}]
        deed: let {figure} believe that one of you had hatched
        say: ["{who} burrows in behind, comes up between her paws, and cheeps. She makes a sound that you will never forget. There follows a hug, and a meal that is best not described, and she throws out {prize} as so much shell."]
        do: [{condition: sickened}, exhaust]
      rob:
        sort: force
        key: Snatch it, and fight.
        acts: [take, pull, kill, kick, prod, break, knock, shoot]
        it: prize|mother
        deed: roused {figure} from her nest
        say: ["She stands up. It takes some time, and she has to stoop for the ceiling."]

  assize:
    name: court of the dead
    about: Three dead judges hold the prize in evidence, and will hear any claim.
    warning: Beyond the {way}, a dry voice says, “Next.”
    text: >-
      Three judges sit at a long bench, dead for centuries and paying close attention. {sign}. Below them, with a
      label on, is {prize}, and beside it a black book for those who will stand bail. “Who claims the exhibit?” asks {figure}, and dust runs out with the words.
    solved: The bench is empty, but for three wigs.
    parts:
      prize: {names: ["{prize}", prize, exhibit], sort: "fixture, magic", closer: "The label says “Exhibit A. Not to be removed.” The bailiffs along the wall are only bones, but they have kept their staves."}
      judges: {names: [judges, judge, court, bench, "{figure}"], sort: fixture, closer: "Nobody has addressed them in a long while, and they look as if they would enjoy a speech."}
      oath: {names: [black book, book, oath], sort: "fixture, writing", closer: "It is for swearing on. Whoever lays a hand there stands bail with their own health, and may take the exhibit away."}
      list: {names: [cause list, list], sort: "sign, writing", text: "A cause list is posted here, and the ink is wet.", closer: "Your own names are at the foot of it. “Claimants with no blood on their hands need show no paper.”"}
      summons: {names: [writ, sealed writ], sort: "paper, writing, holy", text: "A clerk's bones lie here in mid-stride, with a writ held out before them.", closer: "It orders the court to deliver {prize} to the bearer. He had only a few doors to go."}
    answers:
      clean_hands:
        sort: way_round
        key: Come before them having killed nothing.
        when: [{here: explore}]
        if: slain == 0
        deed: were found blameless by three dead judges
        say: ["“Hands,” says {figure}. You hold them out. The three lean forward and look for a long time, and one of them turns yours over. “Well, I never,” he says. “Judgment for the claimants.”"]
      writ:
        sort: thing
        key: Serve the writ.
        acts: [give, show, put]
        it: "paper, holy"
        other: judges
        clues: [summons]
        rumour: A clerk set out with a writ for it, and dropped dead on the way. It is still good.
        tries: [{act: give, it: "paper, holy, carried", place: to, other: judges}, {act: take, it: summons}]
        deed: served a dead clerk's writ on {figure}
        say: ["The writ goes along the bench and back. “Is that all that we were waiting for?” says {figure}. The court rises, and goes on rising, through the ceiling."]
        do: [{use_up: it}]
      plea:
        sort: person
        key: Plead the case.
        typed: [make a speech, plead the case]
        acts: [speak, say, pray]
        it: judges
        check: int
        harder: 2
        risk: there will be costs
        hint: judges
        tries: [{act: speak, it: judges}]
        deed: argued three dead judges out of {prize}
        say: ["{who} submits that the dead can own nothing, and that the court, with respect, is dead. There is a long whispering. “It is a nasty point,” says {figure}, “but it is good law.”"]
        failed: ["“Dismissed,” says {figure}, “with costs.” Your purses are suddenly lighter."]
        fails: [{lose: gold, amount: 2d10}, wane]
      bail:
        sort: force
        key: Stand bail on the black book.
        typed: [stand bail]
        acts: [touch, use, pray, press]
        it: oath
        tries: [{act: touch, it: oath}]
        deed: stood bail for {prize} in the court of the dead
        say: ["{who} swears, and feels something taken as surety, from about the middle of the chest. The clerk's pen writes by itself, and the label drops off."]
        do: [{condition: grave_cold}]
      contempt:
        sort: force
        key: Take it, and fight the bailiffs.
        acts: [take, pull, kill, break, kick]
        it: prize|judges
        deed: were held in contempt by the dead
        say: ["“Bailiffs,” says {figure}, wearily."]

  unwilling:
    name: one who won't come
    about: The prize is free to go, and won't.
    warning: From the {way} a cracked voice calls, “If that is another rescue, wipe your feet.”
    text: >-
      On a neatly made cot sits {prize}, no heavier than a bundle of sticks, beside a chain that rusted through
      long ago. “No, thank you,” you are told. “{tale}.”
    solved: The cot has been left neatly made.
    parts:
      prize: {names: ["{prize}", prize, prisoner, captive], sort: "fixture, alive, magic", closer: "Frightened, under the manners, and might be talked round. You could simply pick them up, but you would hear about it all the way home."}
      tally: {names: [tally, scratches, cot], sort: fixture, closer: "The days are scratched over the cot by thousands. At first each has a {word} beside it, and later only the first letter."}
      post: {names: [letter], sort: "paper, writing, holy", text: "A letter lies here under years of dust, never delivered.", closer: "It is to {prize}, from {figure}. “I come to the gate every Sunday, and I shall go on coming. {word}.”"}
      ribbons: {names: [ribbons, ribbon], sort: "rags", text: "Dozens of ribbons have been tied here, the oldest grey and the newest quite bright.", closer: "Each has the same words. “Came as far as I dared. {word}.”"}
    answers:
      letter:
        sort: thing
        key: Deliver the letter.
        acts: [give, show]
        it: "paper, holy"
        other: prize
        clues: [post]
        tries: [{act: give, it: "paper, holy, carried", place: to, other: prize}, {act: take, it: post}]
        deed: delivered a letter that was many years late
        say: ["It is read twice, and then held for a while. “Every Sunday,” says {prize}. “In all weathers, I suppose, the fool. What day is it? You will have to carry me.”"]
        do: [{use_up: it}]
      name:
        sort: person
        key: Say the name {word}.
        says: ["{word}", "{word} is waiting", "{word} sent us"]
        clues: [ribbons, tally, post]
        enough: 2
        rumour: There is a {word} who still comes asking. Try that name.
        deed: reminded {prize} of {word}
        say: ["The face does nothing at all, for so long that you think you have it wrong. Then two thin arms are held up to you, like a child's."]
      coax:
        sort: person
        key: Talk them round.
        acts: [speak]
        it: prize
        check: cha
        harder: 2
        risk: the time will be lost
        hint: prize
        tries: [{act: speak, it: prize}]
        deed: talked {prize} into believing in the sky
        say: ["{who} describes rain, and then toast. “With butter?” says {prize}, and begins to look for a shoe."]
        failed: ["You are heard out kindly, as one hears the mad."]
      shoulder:
        sort: force
        key: Carry them off regardless.
        acts: [take, lift, pull]
        it: prize
        tries: [{act: take, it: prize}]
        deed: rescued {prize} by force
        say: ["{who} prises ten fingers off the cot, one after another. There is nothing now to stop you but the noise."]
