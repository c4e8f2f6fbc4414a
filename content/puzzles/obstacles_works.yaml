# Obstacles of the mine, the prison, the laboratory and the stronghold, two of each.
# docs/puzzles.md explains the keys. The last answer of each is the sure one.

puzzles:
  lost_shift:
    name: knockers
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [mine]
    about: The shift that was never dug out knocks in the rock, and brings stones down on whoever walks by without answering.
    warning: Somebody is knocking, a long way inside the wall by the {way}.
    text: >-
      Something is knocking inside the wall of the way on, low down, in threes. It stops to listen. When you take a step as if
      to pass, a great many more join in, and stones begin to drop from the roof.
    looks:
      - >-
        Nineteen tin tokens hang on the wall of the way on, over a little ledge. From behind them comes a knocking, as of
        nineteen picks, very tired. The roof sags at every stroke.
      - >-
        A side gallery has been walled up here, in a hurry, and the wall is knocking. Under that stretch of roof the way on is
        heaped with stones, each about where a person would have been who walked on by.
    solved: The knocking has stopped. Whoever it was has sat down to wait.
    parts:
      knocking: {names: [knocking, knockers, bricks, tokens, miners], sort: "fixture, stone", closer: "It is a signal, and it wants the proper answer. They have heard a good many people walk past. The wall is one brick thick, and could be dug through."}
      crust_ledge: {names: [ledge, crumbs], sort: "fixture, stone", closer: "It is greasy with old crumbs. Those who worked here afterward left the corner of every pasty."}
      bad_roof: {names: [roof, stones, heap], sort: fixture, closer: "One good prop would hold it, whoever knocked."}
      signal_code: {names: [code of signals, code, signals], sort: inscription, text: "The code of signals is painted on a board.", closer: "One, stop. Two, lower. Three, men trapped. To three, knock back, and it means WE ARE COMING."}
      overman_note: {names: [overman's order, order], sort: inscription, text: "An overman's order is nailed up here.", closer: "The gallery by the {room} is not worth the cost of opening. Any man who knocks back will be fined a day."}
      widow_verse: {names: [widow's verse, verse], sort: inscription, text: "A widow's verse is scratched here, with a hairpin.", closer: "He did not ask for bread or light, or to be let out from the black. He only knocked, all day and night, for somebody to knock him back."}
    acts:
      hear: [{it: knocking, say: ["Three, and a wait. Three, and a wait. Under it, somebody is trying to keep the others singing."], contact: none}]
    bars: onward
    barred: The knocking rises to a frenzy, and a stone the size of a loaf lands at your toe.
    lets_by: [speaks, undead]
    answers:
      reply:
        sort: person
        key: Knock back.
        acts: [knock, signal]
        bare: [knock, signal]
        it: knocking|wall
        when: [{here: at_it}]
        say: ["{who} knocks. There is dead silence, and then, through forty feet of rock, a thin cheer. You wish that it had been true."]
        deed: answered the lost shift
        clues: [signal_code, overman_note, widow_verse]
        rumour: Knock back. It is a lie, but it keeps them quiet.
        tries: [{act: knock, it: knocking}]
      crust:
        sort: thing
        key: Leave food on the ledge.
        gains: visit
        acts: [put, give, drop]
        it: food, portable, not vital
        other: crust_ledge|knocking
        say: ["You look away, as one does, and {it} {is} gone. The picks are laid down, one by one, for dinner."]
        do: [use_up]
        deed: stood the knockers their dinner
        hint: crust_ledge
        tries: [{act: put, it: "food, portable", place: "on", other: crust_ledge}]
      propped:
        sort: thing
        key: Prop the roof with something long, and leave it.
        acts: [put, use]
        also: [wedge, prop_open]
        it: long, portable, not vital
        other: bad_roof
        say: ["{who} kicks {it} upright. They hammer until the dust smokes, and then stop, like people who know good timbering when they hear it."]
        do: [use_up]
        deed: propped the roof over the knockers
        hint: bad_roof
        tries: [{act: put, it: "long, portable", place: under, other: bad_roof}]
      rescue:
        sort: force
        key: Dig them out.
        acts: [dig, break, pry]
        it: knocking|wall
        when: [{here: at_it}]
        with: lever|hard
        say: ["It takes half an hour, which is all that it would ever have taken. There is nothing behind but bad air. It goes past you toward the surface, nineteen times, and each time something grips your hand."]
        do: [{spend: 3}, noise, {condition: fortunate, who: party}]
        deed: dug out the lost shift
        hint: knocking
      pelted:
        sort: force
        key: Walk on by, with your arms over your heads.
        gains: visit
        acts: [dash, creep, jump]
        bare: [dash]
        it: bad_roof|knocking
        say: ["You do as everybody did. The stones are bad, and it is worse when the knocking gives up behind you."]
        do: [{damage: 1d4, who: standing, victims: 2, save: paralysis, cause: falling stones}]
        deed: walked past the knockers
        tries: [{act: dash, it: bad_roof}]

  counting_pony:
    name: pit pony
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [mine]
    about: A dead pony stands in the way with seven tubs. She has only ever pulled six, and can count.
    warning: From the {way} come a clink of harness and a long, put-upon sigh.
    text: >-
      A train of ore tubs fills the way on from wall to wall, seven of them. In the traces stand the bones of a pit pony, in a
      leather cap, with all four feet planted. She was told to walk on eighty years ago.
    looks:
      - >-
        The way on is corked by seven loaded tubs and a pony. There is little left of her but the collar and the attitude. A
        whip has been worn out on the floor beside her.
      - >-
        A pit pony turns her blind skull to you, from the head of seven tubs that block the way on. She leans into the collar,
        listens to the couplings clink taut one after another, and at the last clink leans back again.
    solved: The pony and her tubs have gone, and the rails are bright.
    parts:
      pit_pony: {names: [pony, pit pony, horse, mare, skull], sort: fixture, closer: "She is perfectly able to. She might stretch a point for something to eat, or for anyone who is good with animals."}
      ore_tubs: {names: [tubs, train, ore tubs, wheels], sort: "fixture, metal", closer: "Seven, at half a ton each. There is a foot of room between the ore and the roof. With oil on the wheels, she might never feel the difference."}
      last_coupling: {names: [coupling, couplings, pin, last tub, seventh tub, tub], sort: "fixture, metal", closer: "A hook and a pin, like all the others, but newer."}
      stall_board: {names: [stall board, name board], sort: inscription, text: "A stall board has been hung up here, with DUCHESS on it in poker work.", closer: "Bites. Blind. Draws six. DO NOT TRY HER WITH SEVEN, SHE COUNTS THE CLINKS."}
      output_order: {names: [manager's circular, circular], sort: inscription, text: "A manager's circular is pasted to the wall.", closer: "From Monday, one more tub is to be pinned to every train in the {room}. The animals will not know."}
      boy_drawing: {names: [boy's drawing, drawing], sort: mural, text: "There is a boy's drawing on the wall, in candle smoke.", closer: "A pony is smiling, with six tubs. Behind her a small figure holds up a pin, with a finger to his lips."}
    acts:
      kill: [{it: pit_pony, refuse: ["That has been tried too, and it has not changed her mind."]}]
      push: [{it: pit_pony|ore_tubs, refuse: ["She puts her weight back. It is a matter of principle."]}]
      pull: [{it: pit_pony|ore_tubs, instead: {act: push}}]
    bars: onward
    barred: There is a pony in the way, and she shows you her teeth, all the way back.
    lets_by: [flying]
    answers:
      uncouple:
        sort: way_round
        key: Unpin the seventh tub.
        acts: [untie, pull, take, open, lift]
        it: last_coupling
        say: ["{who} draws the pin. She leans, and counts six. Then she walks off into the dark with a little toss of the skull, and the odd tub rolls after her by itself."]
        deed: settled a pit pony's grievance
        clues: [stall_board, output_order, boy_drawing]
        rumour: Pull the pin on the last tub. Six is her number, and she is quite right.
        tries: [{act: pull, it: last_coupling}]
      bribe:
        sort: thing
        key: Feed her. She moves up a few yards.
        typed: [give her something to eat]
        gains: visit
        acts: [give, put, throw]
        also: [give]
        it: food|straw|flowers, portable, not vital|meat
        other: pit_pony
        say: ["{it} drop{s} through her jaw onto the floor. She draws the train just clear of the way, without prejudice."]
        do: [use_up]
        deed: bribed a dead pony
        hint: pit_pony
        tries: [{act: give, it: "food, portable", place: to, other: pit_pony}]
      greased: {sort: thing, key: Oil the wheels., typed: [put oil on the wheels], when: [{it: "ore_tubs, oiled"}], say: ["She shifts a foot, and the whole train glides up and nudges her. She is round the bend before she can lodge an objection."], deed: oiled a pit pony's tubs, hint: ore_tubs, tries: [{act: oil, it: ore_tubs}]}
      coaxed:
        sort: person
        key: Stroke her, and ask nicely.
        acts: [touch, speak]
        it: pit_pony
        check: wis
        risk: she will bite, for 1d3
        say: ["{who} rubs the place where the ears were, and tells her about grass. She has never heard of it. She sets off to see."]
        failed: ["She lets {who} get quite confident."]
        fails: [{damage: 1d3, cause: a dead pony}]
        deed: told a pit pony about grass
        hint: pit_pony
        tries: [{act: touch, it: pit_pony}]
      over:
        sort: force
        key: Crawl over the tubs.
        gains: visit
        acts: [climb, creep, dash, jump]
        bare: [creep]
        it: ore_tubs
        say: ["You go over seven loads of broken rock on your stomachs, and come down just where she can reach."]
        do: [{damage: 1d3, who: anyone, save: paralysis, cause: a kick}, {spend: 2}]
        deed: crawled over a pit pony's train
        tries: [{act: climb, it: ore_tubs}]

  short_count:
    name: short count
    dealt_as: obstacle
    weight: 4
    purposes: [prison]
    about: The gate stays locked until the count is right, and one cot is empty. The man who escaped got as far as the {at_absconder}.
    warning: Beyond the {way} a flat voice counts up to thirty-nine, waits, and begins again.
    text: >-
      A lantern with nobody holding it goes along a row of cots, and stops at each heap of bones. “Thirty-nine,” says a voice,
      at the empty one. The gate across the way on stays locked, and the lantern goes back to the beginning.
    looks:
      - >-
        NO GATE TO BE OPENED UNTIL THE COUNT IS RIGHT is painted over the way on. Thirty-nine prisoners have died in their cots
        waiting for breakfast. A lantern hangs over the fortieth cot, and then swings slowly round to you.
      - >-
        Forty cots lead up to the gate across the way on, and a drifting lantern is counting them. All the skulls are turned
        toward the one empty cot, with an expression that has outlasted their faces.
    solved: The count is right. The gate stands open, and the lantern has gone off duty.
    parts:
      spare_cot: {names: [empty cot, cot, fortieth cot, bed], sort: "fixture, metal", closer: "The lantern never looks closely, and a rolled blanket would pass. So would one of you, for as long as it took to be locked in. Scratches lead from under it, {to_absconder}."}
      count_slate: {names: [tally slate, slate, tally], sort: "fixture, stone", closer: "TO BE HELD, 40. It is only chalk, and nobody has ever thought of changing it."}
      counter_lamp: {names: [drifting lantern, voice, gate], sort: "fixture, metal", closer: "It is not cruel. It has just got to make it forty."}
      absconder: {names: [convict's skull, skull, convict], sort: "bones, portable", text: "A convict's skull pokes out of a very small tunnel, with a spoon beside it.", closer: "Number Forty, from the {room}. It took him eleven years, and he came up here."}
    acts:
      break: [{it: counter_lamp, refuse: ["It would only lose its place, and have to start again."]}]
    bars: onward
    barred: “Stand still for the count,” says the voice, and the gate does not stir.
    answers:
      fetch: {sort: thing, key: Fetch the escaped man's skull., gains: step, acts: [take], it: absconder, say: ["{who} lifts {it}. It comes quietly."], do: [carry], hint: absconder, rumour: "Number Forty is in the {at_absconder}. None of us is a grass.", tries: [{act: take, it: absconder}]}
      recaptured:
        sort: person
        key: Put it, or any bones, in the cot.
        acts: [put, give, use]
        it: bones|skeleton|corpse, not vital|member
        other: spare_cot
        say: ["“Forty,” says the voice, and cracks. Every lock in the row turns over. Thirty-nine skulls settle back on their pillows, and one looks at you."]
        do: [use_up]
        deed: brought back an escaped prisoner
        tries: [{act: put, it: "bones, carried", place: in, other: spare_cot}]
      dummy:
        sort: thing
        key: Make a dummy of anything soft.
        gains: while
        when: [{it: spare_cot, bears: soft|dummy|toy|headwear|helmet}]
        say: ["{other} make{other_s} a poor sort of man, but so did prison. “Forty,” says the voice, and the gate swings."]
        text: The lantern counts forty, over and over, with quiet pride. The gate is open.
        undone: ["“Thirty-nine,” says the voice, and the gate slams."]
        deed: made up the count with a dummy
        hint: spare_cot
        tries: [{act: put, it: "bedding|sack|cushion|garment, soft, portable", place: in, other: spare_cot}]
      cooked:
        sort: way_round
        key: Chalk 39 on the slate.
        typed: [change the number on the slate]
        acts: [mark, write]
        it: count_slate
        with: marker
        say: ["“Thirty-nine,” says the voice, and consults the slate. There is a long pause, in which somebody decides not to ask."]
        deed: corrected the prison's books
        hint: count_slate
        tries: [{act: mark, it: count_slate}]
      counted:
        sort: force
        key: Lie in the cot, be counted, and bolt.
        gains: visit
        acts: [sit, hide, climb]
        bare: [sit]
        it: spare_cot
        say: ["The light rests on {who}'s face. “Forty.” The gate opens, and an iron cuff closes, and it is a near thing which is quicker. Behind you the voice begins to shout."]
        do: [{damage: 1d3, save: paralysis, cause: an iron cuff}, noise]
        deed: were counted among the prisoners
        tries: [{act: sit, it: spare_cot}]

  ten_years:
    name: ten years' passage
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [prison]
    about: Ten paces, each of which seems a year. They are remitted for anyone who pleads guilty.
    warning: A fly goes in at the {way}, and falls out of the air, grey with age.
    text: >-
      The way on is ten paces of bare flags, numbered, with an hourglass caged beside the first. The walls are furred with tally
      marks. They start neat, and by the sixth flag they are being made with the teeth.
    looks:
      - >-
        TEN YEARS is cut over the way on, which is about as long as a cart. Over its flags the light goes from summer to winter
        and back, in stripes. An hourglass in a cage lets fall one grain.
      - >-
        A young man's boot prints go in along ten numbered flags toward the way on. An old man's come out at the far end. The
        hourglass on the wall turns itself over, ready, and a voice asks how you plead.
    solved: The ten flags are only ten paces now.
    parts:
      year_flags: {names: [flags, ten flags, flagstones, paces, tally marks], sort: "fixture, stone", closer: "It takes no time at all, seen from outside. It was thought a great saving on food. Something is waiting to hear a plea."}
      term_glass: {names: [hourglass, cage, sand], sort: "fixture, metal", closer: "The sentence lasts as long as the sand. Water would clog it, and then there would be no time to serve. The cage might be levered open, and the glass turned while it is empty."}
      lag_advice: {names: [old lag's advice, advice], sort: inscription, text: "An old lag's advice is scratched here, behind where a bucket stood.", closer: "In the {room}, SAY GUILTY. I was innocent, and I did all ten."}
      tariff: {names: [table of remissions, remissions], sort: inscription, text: "A table of remissions is painted on the wall.", closer: "For good conduct, one pace. For informing, three. For saving the court's time with a plea of guilty, the whole."}
      judge_motto: {names: [judge's portrait, portrait], sort: mural, text: "A judge's portrait is painted on the plaster, with one hand cupped to his ear.", closer: "His scroll says, I ASK ONLY ONE WORD, AND IT IS NOT “NOT”."}
    acts:
      turn: [{it: term_glass, refuse: ["The bars are too close for fingers. They would have to be levered apart."]}]
    wrong:
      say: ["“Contempt,” says the voice. “One month.” It is February, and you all feel every day of it."]
      do: [{spend: 1}]
    bars: onward
    barred: You put a toe on the first flag, and it is a long, wet spring. You take it off.
    lets_by: [undead, mindless, speaks]
    answers:
      plea:
        sort: person
        key: Plead “guilty”.
        says: [guilty, i am guilty, we are guilty, i plead guilty, we plead guilty, i did it, we did it, i confess]
        say: ["It does not ask of what. Each of you has thought of something, all the same. “Time served,” says the voice."]
        deed: pleaded guilty, and were let off ten years
        clues: [lag_advice, tariff, judge_motto]
        rumour: Say guilty. It is never wrong, is it?
      clogged: {sort: thing, key: Wet the sand., typed: [clog the hourglass with water], when: [{it: "term_glass, wet"}], say: ["The sand darkens, and hangs. Over the flags a snowflake stops where it is, and you could walk round it."], deed: stopped ten years with a little water, hint: term_glass, tries: [{act: soak, it: term_glass}]}
      sprung:
        sort: force
        key: Lever the cage open, and tip out the sand.
        acts: [pry, break, open]
        it: term_glass
        with: lever
        check: str
        risk: it will ring like an alarm bell
        say: ["Ten years run out over {who}'s boots, with a smell of hay and bonfires. They were somebody's, and rather good ones."]
        failed: ["The cage rings from end to end of the prison."]
        fails: [noise]
        deed: spilt ten years on the floor
        hint: term_glass
        tries: [{act: pry, it: term_glass}]
      guide: {sort: person, key: A guide stands bail., when: [{here: guided}], say: ["Your companion tells the ceiling that you are of previous good character, and keeps a straight face."], deed: were bailed out of ten years}
      served:
        sort: way_round
        key: Serve it.
        gains: visit
        acts: [dash, creep, follow, jump, press]
        bare: [dash]
        it: year_flags
        say: ["The first year is the worst. In the fourth you stop speaking to each other, and in the seventh you tame a mouse. Then you step off, and the same drip is still falling from the roof."]
        do: [{condition: weakened, who: anyone, save: spell}, fatigue]
        deed: served ten years in ten paces
        tries: [{act: dash, it: year_flags}]

  slow_blast:
    name: stopped explosion
    dealt_as: obstacle
    weight: 4
    purposes: [laboratory]
    about: An explosion was stopped half way, and hangs across the room. The clock that holds it is in the {at_holding_clock}.
    warning: A steady orange light comes from the {way}, with one very low note, more felt than heard.
    text: >-
      An explosion stands in the way on, like a great orange tree. It was stopped just in time, and has been stopped ever
      since. Splinters of glass hang all round it, and an apprentice is lying on the air with his mouth open.
    looks:
      - >-
        A flask has burst in the way on, and has got about nine feet. The explosion is as still as amber, and dust has settled on
        the flames. At its edge an apprentice has just begun to think that something is wrong.
      - >-
        A thousand splinters hang glittering across the way on, round an explosion like a rose. It is the loveliest thing that you
        ever saw. The apprentice who is flying out of it has moved an inch since someone chalked the wall.
    solved: There is a clear way past where the explosion stood.
    parts:
      stopped_fire: {names: [explosion, flames, blast, flask], sort: fixture, closer: "Warm, and as hard as horn. At the heart of it is one white spark, which a long pole could reach and put out. A wire runs from the bench, {to_holding_clock}."}
      hung_glass: {names: [splinters, glass], sort: fixture, closer: "They still have all their speed, and give it to whatever skin they touch. They could be gathered in a cloth, or picked out of the air by a very steady hand."}
      flying_lad: {names: [apprentice, boy, lad], sort: fixture, closer: "He is holding two bottles, and you can see that the labels are much alike. He would tow quite easily, and leave a hole of his own shape."}
      holding_clock: {names: [stopped clock, clock, pendulum], sort: "fixture, metal, moving", text: "A stopped clock is wired to the wall, with its pendulum tied to one side.", closer: "EMERGENCY. HOLDS THE {room} AT FOUR MINUTES PAST TWO. Do not start until we have thought of something."}
    bars: onward
    barred: A splinter touches your sleeve, and is suddenly in the wall behind you.
    lets_by: [stealthy]
    answers:
      restart:
        sort: way_round
        key: Start the clock, and let it finish.
        acts: [untie, push, pull, turn, use, cut]
        it: holding_clock
        say: ["Tock. The floor jumps, a hot wind goes by, and far off somebody says the rest of a short word."]
        do: [noise]
        deed: let an old explosion finish
        hint: holding_clock
        rumour: Start the clock in the {at_holding_clock}, and it will be over. Only there is the boy.
        tries: [{act: push, it: holding_clock}]
      towed:
        sort: person
        key: Tow the apprentice out, and use the gap.
        acts: [pull, take, push, lift]
        it: flying_lad
        check: str
        risk: "{who} will brush the glass, for 1d3"
        say: ["He comes like a boot out of mud. “—other one,” he says, and sees your clothes, and asks what year it is. Then he goes off to find his mother, and nobody can think how to stop him."]
        failed: ["He is heavier than he looks, having so far to go."]
        fails: [{damage: 1d3, cause: flying glass}]
        deed: pulled an apprentice out of an explosion
        hint: flying_lad
        tries: [{act: pull, it: flying_lad}]
      snuffed:
        sort: thing
        key: Put out the spark with something long. It is lost.
        acts: [prod, douse]
        it: stopped_fire
        with: long
        say: ["{who} feeds {tool} in between two flames, and dabs. With nothing to have started it, the explosion looks foolish, and is a flask on a bench."]
        do: [{use_up: tool}]
        deed: put out an explosion from the middle
        hint: stopped_fire
        tries: [{act: prod, it: stopped_fire}]
      netted:
        sort: thing
        key: Gather the splinters in a cloth. It is lost.
        acts: [throw, put, use]
        also: [clean]
        it: bedding|rug|hanging|sack|garment|net, portable, not vital
        other: hung_glass|stopped_fire
        say: ["You draw {it} through the air like shrimpers. Then you let go, and {they} leave{s} by the ceiling."]
        do: [use_up]
        deed: netted the splinters of an explosion
        hint: hung_glass
        tries: [{act: throw, it: "bedding|sack|net, portable", place: over, other: hung_glass}]
      threaded:
        sort: force
        key: Edge through the splinters.
        gains: visit
        acts: [creep, dash, jump]
        bare: [creep]
        it: hung_glass|stopped_fire
        say: ["You go through bent into the shapes of letters. Here and there one of you is, very briefly, in an explosion."]
        do: [{damage: 1d4, who: standing, victims: 2, save: breath, cause: flying glass}, {spend: 1}]
        deed: walked through a stopped explosion
        tries: [{act: creep, it: hung_glass}]

  quick_doubles:
    name: quicksilver doubles
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [laboratory]
    about: A spill of quicksilver makes a double of whoever comes near, which matches every step. Taken by the hands and turned, it changes places.
    warning: Beyond the {way} somebody is coming toward you with a light. They stop when you do.
    text: >-
      A spill of quicksilver lies across the way on. As you come near it stands up, and is all of you. You step left to go round,
      and so do the doubles. They have got your faces right, except that they look hopeful.
    looks:
      - >-
        Your doubles are waiting in the way on, bright as spoons, with their feet in a spill of quicksilver. Whatever you do they
        do, a shade better. One of them blinks first.
      - >-
        A cracked vat has let its quicksilver out over the way on, and your doubles rise from it dripping. A skeleton lies at the
        edge, with its hands at its own height in the air, round nothing's throat.
    solved: The quicksilver lies flat, and shows only the ceiling.
    parts:
      doubles: {names: [doubles, double, hands, reflection, reflections, twin], sort: fixture, closer: "They are exactly as strong as you. They need light to copy by, and would be puzzled by a mirror."}
      silver_spill: {names: [quicksilver, spill, vat], sort: fixture, closer: "It has to be bright to work. A handful of dust or chalk would dull it."}
      dance_steps: {names: [dance diagram, diagram], sort: mural, text: "A dance diagram has been chalked on the floor, among the formulae.", closer: "Two pairs of feet face each other, join hands, and turn half round. It is headed, To get past oneself in the {room}."}
      trial_notes: {names: [trial notes, notes], sort: inscription, text: "Trial notes are pencilled up the wall.", closer: "Pushed it: pushed back. Hit it: ow. Took its hands and turned: through! The last line is written from right to left."}
      maid_note: {names: [maid's message, message], sort: inscription, text: "A maid's message is written on a cupboard.", closer: "To take the tea through the {room}, swing the other girl round like at a wedding. Be sure it is you that lets go."}
    acts:
      kill: [{it: doubles, say: ["{who} lands a beauty, and so does the other."], do: [{damage: 1d3, cause: an even match}]}]
      speak: [{it: doubles, say: ["“After you,” you all say."], contact: none}]
    bars: onward
    barred: You meet yourself, nose to cold nose.
    lets_by: [undead]
    answers:
      swing:
        sort: person
        key: Take their hands, and turn half round.
        typed: [swing the other girl round, join hands and turn half round]
        acts: [turn, swap, take, touch]
        it: doubles
        say: ["You join hands and swing, and let go on the far side. The ones on the near side look at their fingers, and melt. You are almost sure that your parting was always on the left."]
        deed: changed places with their doubles
        clues: [dance_steps, trial_notes, maid_note]
        rumour: Take its hands and turn it round. Our cook did, and has been much nicer since.
        tries: [{act: turn, it: doubles}]
      dulled:
        sort: thing
        key: Dull it with dust or chalk.
        gains: visit
        acts: [throw, pour, put, use]
        it: powder|chalk|earth, not vital
        other: silver_spill|doubles
        say: ["They go grey, and old, and stooped, and you see just how it will be. Then they lose the likeness, and slop down."]
        do: [{spend: 1}]
        deed: threw dust in their own faces
        hint: silver_spill
        tries: [{act: throw, it: "powder|chalk, portable", place: over, other: silver_spill}]
      regress:
        sort: thing
        key: Show them a mirror.
        acts: [show, give, use, flash]
        it: shiny, portable
        other: doubles|silver_spill
        say: ["They copy the copies in {it}, and copy those, smaller and smaller, until the floor is covered with bright beads, each with a tiny pack on its back."]
        deed: set their doubles to copying themselves
        hint: doubles
        tries: [{act: show, it: "shiny, portable", place: to, other: doubles}]
      unlit: {sort: way_round, key: "Put out the light, and cross.", gains: visit, acts: [creep, dash, follow, swim, jump], it: doubles|silver_spill, here: dark, say: ["You hear them fall like dropped washing. On the far side you count each other by touch, twice, and take the lower figure."], deed: slipped past their doubles in the dark}
      merged:
        sort: force
        key: Walk straight into them.
        gains: visit
        acts: [dash, push, creep, jump, swim]
        bare: [dash]
        it: doubles|silver_spill
        say: ["It goes in at the front, as cold as a well, and has a look round. Nearly all of it comes out at the back."]
        do: [{damage: 1d3, who: standing, victims: 2, save: poison, cause: quicksilver}, fatigue]
        deed: walked through themselves
        tries: [{act: dash, it: doubles}]

  last_engine:
    name: last ballista
    dealt_as: obstacle
    weight: 4
    corridors: true
    purposes: [stronghold]
    about: A ballista that winds itself covers the way, and shoots at whatever moves. It is slow to reload. Its weight hangs in the {at_drive_weight}.
    warning: A bolt as long as a man has come through the wall beside the {way}, with a helmet on it.
    text: >-
      A ballista squats behind a loophole, and covers the whole approach to the way on. Nobody has manned it for a lifetime. It
      creaks round to follow you, like an old dog that still knows its job.
    looks:
      - >-
        The approach to the way on bristles with bolts, each through something: a rat, a bat, a falling leaf. Behind its
        loophole a ballista winds itself up the last click, and waits.
      - >-
        The garrison is dead and the enemy's grandchildren are dead, and nobody has told the ballista. It looks down the approach
        to the way on through a loophole, with one bright point.
    solved: The ballista has let its arms drop. The war is over.
    parts:
      old_engine: {names: [ballista, engine, loophole, skein, point], sort: fixture, closer: "It shoots at anything that moves, even a thrown stone, and then needs a good while to wind. Its skein is sinew, which goes slack when wet. Its chain runs {to_drive_weight}."}
      beaten_ground: {names: [approach, bolts, open ground], sort: fixture, closer: "Twelve yards with no cover. It could not aim through smoke. One bolt has a white rag on it, and that is the only one that missed."}
      drive_weight: {names: [hanging weight, weight, chain, pawl], sort: "fixture, metal, moving", text: "A hanging weight as big as a cow fills a shaft here, held on its chain by a pawl.", closer: "It winds the engine in the {room}, and has about ninety years left to fall."}
    bars: onward
    barred: The point settles on your breastbone, and you take the step back.
    lets_by: [stealthy]
    answers:
      unwind:
        sort: way_round
        key: Knock out the pawl of its weight.
        acts: [pull, push, knock, kick, lift, untie, use, turn]
        it: drive_weight
        say: ["Ninety years go by in four seconds, and hit the bottom."]
        do: [noise]
        deed: stood down the last ballista
        hint: drive_weight
        rumour: Drop its weight, in the {at_drive_weight}. We leave it, since it keeps the rats down.
        tries: [{act: pull, it: drive_weight}]
      slackened: {sort: thing, key: Wet its skein., when: [{it: "old_engine, wet"}], say: ["The sinew drinks, and sighs. The bolt slides out of the loophole, and drops on the floor like a stick for you to throw."], deed: dampened a ballista, hint: old_engine, tries: [{act: soak, it: old_engine}]}
      truce:
        sort: person
        key: Show it a rag, for a flag of truce.
        gains: visit
        acts: [show, point, flash, turn, ready]
        it: cloth, portable
        other: old_engine|beaten_ground
        check: wis
        risk: it will doubt the colour, and shoot for 1d4
        say: ["It looks at {it} for a long time. Then it lifts its point to the roof, and trembles there while you pass. It has so often wondered if anybody would."]
        failed: ["It is not white enough."]
        fails: [{damage: 1d4, cause: a ballista bolt}]
        deed: came to terms with a ballista
        hint: beaten_ground
        tries: [{act: show, it: rags, place: to, other: old_engine}]
      decoy:
        sort: thing
        key: Throw something to draw its shot, and run while it winds.
        gains: visit
        acts: [throw]
        it: portable, not vital
        other: beaten_ground|old_engine
        say: ["{it} {is} taken out of the air, with a crash that brings down soot. Click, says the ballista, hurrying. Click. Click. You are by."]
        do: [use_up, noise]
        deed: drew a ballista's shot
        hint: old_engine
        tries: [{act: throw, it: rock, place: at, other: beaten_ground}]
      screened: {sort: way_round, key: Fill the room with smoke., gains: visit, when: [{it: "air, smoky"}, {here: at_it}], say: ["You can hear it hunting from side to side in the smoke, too good a soldier to waste a bolt."], deed: passed a ballista under smoke}
      charge:
        sort: force
        key: Rush it. It can only shoot one of you.
        gains: visit
        acts: [dash, creep, jump]
        bare: [dash]
        it: beaten_ground|old_engine
        say: ["Each of you runs in the hope that it will be one of the others."]
        do: [{damage: 1d6, who: anyone, save: paralysis, cause: a ballista bolt}, noise]
        deed: charged the last ballista
        tries: [{act: dash, it: beaten_ground}]

  sown_men:
    name: sown men
    dealt_as: obstacle
    weight: 4
    purposes: [stronghold]
    about: Dragon's teeth were sown across the way, and the spearmen have come up as far as the waist. A stone thrown among them sets them on each other.
    warning: There is a smell of ploughed earth from the {way}, and a rustle like barley, but of iron.
    text: >-
      The floor before the way on has been ploughed, and sown with dragon's teeth. For want of rain the spearmen have only come
      up to the waist. They stand in their furrows, white as celery, and all their spears turn to you.
    looks:
      - >-
        A crop of spearmen is growing across the way on, in five furrows. The front row is nearly ripe. At the back there are
        only the tops of helmets, and a muffled sound of drill.
      - >-
        The last reserves were planted here, before the way on, and never harvested. The spearmen have run to seed in their
        furrows, nine feet tall and rooted at the hips, each eyeing his neighbour as much as you.
    solved: The furrows are all stubble and old iron.
    parts:
      spear_crop: {names: [spearmen, crop, men, soldiers, spears], sort: fixture, closer: "They were born angry, and have had only each other to look at. They are no tougher than leeks, if you could get a blade inside the spears."}
      furrows: {names: [furrows, furrow, earth, soil], sort: fixture, closer: "Dry as snuff. With one good watering they would finish coming up, and march off to wherever the war was."}
      seed_packet: {names: [sowing directions, directions], sort: inscription, text: "Sowing directions are stencilled on the wall, under a picture of a tooth.", closer: "Sow a yard apart. KEEP THE BED FREE OF STONES. If one is struck, he will blame the next."}
      hero_frieze: {names: [frieze of a ploughman, frieze], sort: mural, text: "A frieze of a ploughman goes along the wall.", closer: "He throws a stone into a field of soldiers, and in the next panel he is eating his lunch while they kill each other."}
      punishment: {names: [punishment list, list], sort: inscription, text: "A punishment list is chalked up here.", closer: "Drummer Wick, for throwing a pebble at the reserves in the {room}, whereby we lost forty men: no jam."}
    acts:
      kill: [{it: spear_crop, instead: {act: cut}}]
      speak: [{it: spear_crop, say: ["“Who are you looking at?” they say, and then, to each other, “Who are you shouting at?”"], contact: none}]
    bars: onward
    barred: The spears come down all together, like barley in a wind.
    lets_by: [flying]
    answers:
      discord:
        sort: way_round
        key: Throw a stone among them.
        acts: [throw]
        it: hard|rock|coin, portable, not vital
        other: spear_crop|furrows
        say: ["{it} ring{s} on a helmet. “Was that you?” It takes about a minute. The last one looks round for somebody else, and falls on his spear out of habit."]
        do: [noise]
        deed: set the sown men on each other
        clues: [seed_packet, hero_frieze, punishment]
        rumour: Throw a stone in, and look innocent.
        tries: [{act: throw, it: rock, place: at, other: spear_crop}]
      watered: {sort: thing, key: Water the furrows. They march off., when: [{it: "furrows|spear_crop, wet"}], say: ["They come up with a creak, knees and all, and shake the earth off their roots. Then they form fours and march away, to relieve a city that is now a lake."], do: [noise], deed: brought in the last reserves, hint: furrows, tries: [{act: soak, it: furrows}]}
      inspected:
        sort: person
        key: Bawl at them like a sergeant.
        gains: visit
        acts: [shout]
        bare: [shout]
        it: spear_crop
        check: wis
        risk: they will bawl back
        say: ["It is bred in the tooth. Every spear snaps upright, and {who} strolls down the furrow, finding fault."]
        failed: ["They tell {who}, in chorus, what to do about it."]
        fails: [noise]
        deed: inspected the sown men
        hint: spear_crop
        tries: [{act: shout, it: spear_crop}]
      reaped:
        sort: force
        key: Reap them.
        acts: [cut, break]
        it: spear_crop
        with: sharp
        check: str
        risk: "{who} will be speared, for 1d4"
        say: ["{who} goes in low, with a long swing. They are wet and white inside, and curse in small green voices."]
        do: [{spend: 2}]
        failed: ["This crop cuts back."]
        fails: [{damage: 1d4, cause: a sown man's spear}]
        deed: reaped the sown men
        hint: spear_crop
        tries: [{act: cut, it: spear_crop}]
      gauntlet:
        sort: force
        key: Run down a furrow.
        gains: visit
        acts: [dash, creep, jump, follow]
        bare: [dash]
        it: furrows|spear_crop
        say: ["They can't turn round, so it is only the front of each row that gets you."]
        do: [{damage: 1d4, who: standing, victims: 2, save: paralysis, cause: a sown man's spear}]
        deed: ran the gauntlet of the sown men
        tries: [{act: dash, it: furrows}]
