# Finales in which the prize itself is the trouble: false, alive, or awkward.

finales:
  copies:
    name: the hundred copies
    focus: prize
    brief: The prize is one among a hundred copies. They are plaster, which water softens and the forger's lens shows up.
    prizes: not person|child
    premise:
      - Its last keeper feared thieves, and kept a forger on the staff for thirty years.
      - Three people have brought it out already, and all three were mistaken.
    casts:
      - {figure: Master Quillon, sign: "They stand on shelves to the ceiling, like jam"}
      - {figure: Sister Perpetua, sign: "They hang from the roof on threads, all turning slowly to face you"}
      - {figure: the younger Tench, sign: "They cover the floor in ranks, and the ones at the back are finer than the real one could be"}
    rumour: ["There are a hundred of {prize} in there, and {figure} made ninety-nine."]
    outcomes:
      wash: {after: ["Thirty years' work went down the drain in a minute, and it was very good work."]}
      lens: {after: ["{figure} had signed every one, very small. You are the first who ever looked."]}
      eye: {after: ["You are nearly sure that it is the right one."]}
      smash: {worth: 80, after: ["It has a dent in it now, which will at least make it easy to tell."]}

  keystone:
    name: the keystone
    focus: prize
    brief: The prize holds up the roof. Put a weight or a prop in its place, or be chased out by falling stone.
    prizes: not person|child
    premise:
      - The builders made sure of it. They say that the whole place rests on it, and they were not being poetic.
      - It is said that the roof will stand for as long as it stays, and the masons who said so moved away.
    casts:
      - {figure: Odo the Mason, sign: "Every rib of the vault sweeps down to one point, like water to a drain"}
      - {figure: the Widow Plumb, sign: "A mountain of dressed stone hangs point downward from the dark, and hums"}
    rumour: ["Lift {prize}, and you lift the one thing that keeps the roof off all of us. Put something in its place."]
    outcomes:
      swap: {after: ["The whole hill now rests on something that you found on the floor."]}
      prop: {after: ["It will hold for years, or at any rate for months."]}
      ease: {after: ["{figure} would have liked to see it done, and would have had you hanged."]}
      snatch: {pursued: true, after: ["There is a dip in the hill now, with a pond in it.", "For a week, dust goes on coming out of the door like breath."]}
    lifted: {say: ["The point of the vault comes down an inch, and the sound goes away through the whole hill. It would be as well to run."], do: [noise]}
    road:
      - {after: 1, say: ["A crack runs along the ceiling beside you, keeping pace, like a dog."]}
      - {after: 2, say: ["A block the size of a calf drops out of the roof."], do: [{damage: 1d4, who: anyone, save: breath, cause: falling stone}]}
      - {after: 2, say: ["Behind you a room shuts like a book, and the wind of it tears at your flame."], do: [wane]}
      - {after: 2, say: ["The roof is coming down in handfuls now."], do: [{damage: 1d4, who: anyone, save: breath, cause: falling stone}]}

  crier:
    name: the prize that cries out
    brief: Once lifted, the prize makes a noise in every other room, until it is wrapped, given a drink or talked round.
    prizes: relic|regalia|instrument|living
    at: carried
    again: true
    weight: 3
    premise:
      - It has been stolen twice before, and both times it called for help.
      - It needs no guard, they say. It has a voice of its own.
    casts:
      - {figure: a bishop, word: "Thieves! Thieves! Oh, the shame of it!", tale: "reciting the names of all its owners, with their titles"}
      - {figure: a lost child, word: "Where are we going? It's dark. I want to go back.", tale: "sobbing, in long hiccups that ring down the passages"}
      - {figure: a drunken tenor, word: "Company! At last! Do you know this one?", tale: "starting on the ninth verse, which has a chorus"}
    rumour: ["Pick up {prize} and it will tell the whole place about it, in the voice of {figure}."]
    outcomes:
      swaddle: {after: ["It slept all the way to town, and has been no trouble since, except at the full moon."]}
      drink: {after: ["It now expects a drink every evening, and you have left instructions."]}
      soothe: {after: ["It asks after you, its new keepers say. It asks rather often."]}
      unanswered: {deed: "carried {prize} out at the top of its voice", after: ["The town heard you coming from two miles off, and had time to get up a band."]}
    lifted: {say: ["{prize} draws a breath, with nothing to draw it into. “{word}” it cries, in the voice of {figure}."], do: [noise]}
    road:
      - {after: 2, say: ["{prize} is {tale}.", "“{word}” cries {prize}, and the echoes take it up.", "{prize} has found a note that makes the walls ring, and is holding it."], do: [noise]}

  homesick:
    name: the homesick prize
    brief: The prize grows heavier with every room, until it has its own earth with it, is slung on a pole or is told where it is going.
    prizes: not person|child|book
    at: carried
    again: true
    premise:
      - It has lain there so long that it thinks of the place as home, and does not travel willingly.
      - A child could lift it, they say, and an ox could not get it to the door.
    casts:
      - {figure: Big Aldous, sign: "like a dog that has seen the bath"}
      - {figure: the Brothers Mudge, sign: "as a needle leans to the north"}
    rumour: ["{figure} got {prize} half-way out, and it got heavier at every step. By morning it was back."]
    outcomes:
      earth: {after: ["It stands in town in a dish of grey dirt, which the cleaners have been told about."]}
      litter: {after: ["The pole has a bend in it to this day."]}
      promise: {after: ["You told it that it would have a window, and you mean to see that it does."]}
      unanswered: {deed: "hauled {prize} out by inches, while it pulled for home", after: ["It has been chained down in town. Every morning it is at the end of the chain, on the side toward the hill."]}
    lifted: {say: ["{prize} comes up easily enough. Then it leans back toward its place, {sign}."]}
    road:
      - {after: 1, say: ["{prize} weighs as much as a wet sheep now, and is still thinking about it."]}
      - {after: 2, say: ["{prize} weighs as much as an anvil. You take it in turns, ten steps each."], do: [{spend: 1}]}
      - {after: 2, say: ["The floor cracks under whoever has {prize}.", "{prize} is as heavy as a bad conscience, and you go bent double."], do: [exhaust, {spend: 1}]}

  runaway_words:
    name: the runaway words
    brief: The prize's words crawl off in the light, and a third of its worth with them, unless it is tied, read aloud or fed ink.
    prizes: book
    at: carried
    weight: 8
    premise:
      - Nobody has read it for so long that the words have gone wild, and will bolt if they get the chance.
      - Be careful how you carry it. Writing that is left alone in the dark gets ideas.
    casts:
      - {figure: Brother Anselm, sign: "like ants from a kicked hill"}
      - {figure: the Under-Librarian, sign: "like starlings, all turning at once"}
    rumour: ["The words come off {prize} when it is moved. I had a “notwithstanding” in my bed for a week."]
    outcomes:
      bind: {after: ["Not a word was lost, though some have changed places, and the lawyers are delighted."]}
      read: {after: ["They only wanted to be read. One of you has it all by heart now, and says it while asleep."]}
      ink: {after: ["The letters have grown fat and glossy, and there seem to be more of them."]}
      unanswered: {worth: 65, deed: "came out with {prize}, shedding words all the way", after: ["A third of it is blank, and so is a third of the reward. On still nights the hill can be heard muttering the rest."]}
    lifted: {say: ["The light falls on {prize}, and the writing wakes. Letters pour over the edge {sign}. If they are not stopped before you leave, a good part of its worth will stay here."]}
    road:
      - {after: 1, say: ["A whole sentence drops off {prize}, and humps away under a stone."]}
      - {after: 2, say: ["There are vowels in {who}'s sleeve, and they bite."], do: [{condition: numbed, save: poison}]}
      - {after: 2, say: ["A paragraph has got into the flame, and goes up shrieking its one fact."], do: [noise]}

puzzles:
  copies:
    name: hundred copies
    about: The prize is one of a hundred. The rest are painted plaster, and each wrong one rings a bell.
    warning: White footprints come out of the {way}, and a smell of size and plaster.
    text: >-
      Here is {prize}. So is that, and so is the one beside it. There must be a hundred. {sign}, and a fine wire
      runs from each to a bell. You could break the lot, but the true one would lose something by it.
    solved: Ninety-nine forgeries lie about, looking foolish.
    parts:
      prize: {names: [copies, copy, "{prize}", prize, forgeries], sort: "fixture, magic", closer: "You can't see a hair between them. You might pick by eye, and risk the bell, or break them all and see which one objects, at the cost of a fifth of its worth."}
      wires: {names: [wires, wire, bell], sort: "fixture, metal", closer: "A bucket stands under the roof's one leak, and the copies have been moved well back from it."}
      bill: {names: [bill, invoice], sort: "paper, writing", text: "A tradesman's bill is spiked on a nail here.", closer: "“To {figure}, for plaster, ninety-nine lots. KEEP DRY.”"}
      loupe: {names: [lens, loupe], sort: "spectacles", text: "A jeweller's lens winks from a crack in the floor.", closer: "The rim says, “{figure}, who never could bear to leave a piece unsigned.”"}
    acts:
      swap: [{it: prize, refuse: ["For which?"]}]
    answers:
      wash:
        sort: thing
        key: Wet them, and the plaster runs.
        when: [{it: "prize, wet"}]
        clues: [bill, wires]
        enough: 2
        rumour: The false ones can't stand a wetting.
        tries: [{act: pour, it: "water, carried", place: "on", other: prize}]
        deed: washed away ninety-nine forgeries
        say: ["Gilt runs, edges slump, and rank upon rank of them bow their heads and turn to porridge. One is merely wet."]
      lens:
        sort: thing
        key: Look for the forger's signature, with a lens.
        acts: [show, use, put]
        it: spectacles
        other: prize|none
        clues: [loupe]
        tries: [{act: show, it: "spectacles, carried", place: to, other: prize}, {act: take, it: loupe}]
        deed: picked out {prize} as the only one that {figure} had not signed
        say: ["Under the lens each has a tiny, proud signature. {who} goes along them with a wet thumb, and comes at last to one that nobody has claimed. It is rather shabby."]
      eye:
        sort: person
        key: Pick one by eye.
        acts: [take, point, weigh]
        it: prize
        check: wis
        harder: 3
        risk: the bell will ring
        tries: [{act: take, it: prize}]
        deed: picked {prize} from a hundred copies, by eye
        say: ["{who} passes over the fine ones, and stops at the only one that is not trying. Its wire comes away without a sound."]
        failed: ["It snaps like a biscuit, white inside. The bell is very loud."]
        fails: [noise]
      smash:
        sort: force
        key: Break them all. The true one loses a fifth of its worth.
        acts: [break, kick, kill, topple]
        it: prize
        tries: [{act: break, it: prize}]
        deed: broke everything in the room until something would not break
        say: ["It takes a quarter of an hour, with the bell going like a fire. The eighty-first says clonk."]
        do: [noise, wane]

  keystone:
    name: keystone
    about: The vault bears on the prize. If nothing takes its place, the roof follows the party out.
    warning: A thread of dust is falling steadily over the {way}.
    text: >-
      {sign}. Between the tip of it and a small iron plinth, bearing the whole weight, is {prize}.
    solved: The vault comes down to a point over an iron plinth, and ticks.
    parts:
      prize: {names: ["{prize}", prize], sort: "fixture, magic", closer: "It would slide out with a good tug, and then the roof would come after you. A very steady hand might turn it, little by little, and let the load down on to the plinth."}
      plinth: {names: [plinth, gap], sort: "fixture, metal", closer: "There is just room beside it for something else, if that were hard enough."}
      vault: {names: [vault, ribs, point, tip, roof, socket], sort: fixture, closer: "There is a socket in it, where the builders had a prop or a spike while they worked."}
      model: {names: [model], sort: "fixture, wood", text: "A builder's model of this very place stands here, with a bead at its heart.", closer: "You touch the bead, and the little roofs fall in one after another, all the way to the door. It is signed by {figure}."}
      blank: {names: [mason's block, block], sort: "rock, portable, not heavy", text: "A small mason's block lies here, beautifully squared.", closer: "Cut on it is “Stand-in. For use while the treasure is out being cleaned.”"}
    acts:
      swap: [{it: prize, with: "rock|ingot|weight", instead: {act: put, target: tool, using: it, place: "on"}}]
      wedge: [{it: vault|plinth|prize, with: "wedge|long", instead: {act: put, target: tool, using: it, place: under}}]
    answers:
      swap:
        sort: thing
        key: Put a stone or an ingot in its place.
        acts: [put, swap, push]
        it: "rock|ingot|weight|anvil|block"
        other: plinth|prize|vault
        clues: [blank, plinth]
        rumour: The masons left a block that fits. It is lying about somewhere.
        tries: [{act: put, it: "rock|ingot|weight, carried", place: "on", other: plinth}, {act: take, it: blank}]
        deed: left a hill balanced on a stone the size of a loaf
        say: ["{who} taps {it} in from one side, and {prize} creeps out at the other. The hill notices, thinks it over, and lets it pass."]
        do: [{use_up: it}]
      prop:
        sort: thing
        key: Leave a spike, a bar or a pole in the socket.
        acts: [put, wedge, push, use]
        it: "wedge|lever|long"
        other: vault|plinth|prize
        hint: vault
        tries: [{act: put, it: "wedge|lever|long, not wielded", place: under, other: vault}]
        deed: propped up the roof, and drew {prize} from under it
        say: ["{it} takes the load with a noise like a trodden cat. It bends, and bends, and stops."]
        do: [{use_up: it}]
      ease:
        sort: person
        key: Ease it out.
        acts: [turn, creep, push, pry]
        it: prize
        check: dex
        harder: 3
        risk: stone will fall
        hint: prize
        tries: [{act: turn, it: prize}]
        deed: let down a whole hill by a hair at a time
        say: ["{who} walks it out by quarter turns, not breathing. The vault sinks after it, and meets the plinth like a cup meeting a saucer."]
        failed: ["It slips, and jams again. Some of the ceiling arrives."]
        fails: [{damage: 1d4, cause: falling stone}]
      snatch:
        sort: force
        key: Tug it out, and run.
        acts: [take, pull, kick]
        it: prize
        tries: [{act: take, it: prize}]
        deed: pulled {prize} from under the roof, and raced the roof to the door
        say: ["It shoots out like a pip. For the moment, the vault stays up from habit."]

  crier:
    name: prize that cries out
    about: The prize cries out as it is carried, and brings company.
    text: The dust here is still shivering.
    parts:
      thief: {names: [thief, skeleton], sort: skeleton, text: "A thief's skeleton sits here, with its fingers in its ears.", closer: "He has scratched on the floor, “It stops if you wrap it up warm. Found out too late.”"}
      shawl: {names: [quilted cosy, cosy], sort: "rags, portable", text: "A quilted cosy hangs on a peg here, of a very odd shape.", closer: "It would just fit {prize}. It is stitched with the word HUSH."}
      rota: {names: [notice, rota], sort: "sign, writing", text: "A notice to the night staff is pasted up here.", closer: "“If it wakes, give it a drink of water or talk to it. Do NOT shake it.”"}
    acts:
      cover: [{it: prize, with: "soft, not cord|food|water|paper", instead: {act: put, target: tool, using: it, place: over}}]
      put: [{it: prize, other: sack|soft, instead: {act: put, target: other, using: it, place: over}}]
    answers:
      swaddle:
        sort: thing
        key: Wrap it in anything soft.
        typed: [wrap it up warm]
        acts: [put, throw, tie]
        it: "soft, not food|water|cord|paper"
        other: prize
        clues: [thief, shawl]
        rumour: Wrap it up warm, and it goes off to sleep.
        tries: [{act: put, it: "soft, portable, not food|water|cord|paper|wielded", place: over, other: prize}]
        deed: swaddled {prize} like a baby, to stop its noise
        say: ["{who} tucks {it} round it. The voice sinks to a grumble, and then to a small, regular snore."]
        do: [{use_up: it}]
      drink:
        sort: thing
        key: Give it a drink.
        acts: [pour, give]
        it: water|drink
        other: prize
        hint: rota
        tries: [{act: pour, it: "water, carried", place: "on", other: prize}]
        deed: quieted {prize} with a drink of water
        say: ["The water goes in somewhere, with a gulping. “Ah,” says {prize}, and that is all."]
      soothe:
        sort: person
        key: Talk it round.
        acts: [speak, say, shout]
        it: prize
        check: cha
        risk: it will answer, loudly
        tries: [{act: speak, it: prize}]
        deed: made friends with {prize}
        say: ["{who} asks it how long it has been down here, all alone. There is a pause. “Nobody has ever asked,” it whispers, and tells you, very softly, all the way."]
        failed: ["“{word}” it replies."]
        fails: [noise]

  homesick:
    name: homesick prize
    about: The prize grows heavier as it goes from home, and costs time and strength.
    text: Where it lay there is a hollow, worn to its shape, with a little grey earth at the bottom.
    parts:
      bed_earth: {names: [grey earth, earth, hollow, dirt], sort: "earth, portable", closer: "It is warm, like a bed just left. A handful might be company for it."}
      furrow: {names: [furrow, groove], sort: fixture, text: "A furrow is ploughed through the floor here, deeper at every yard, and stops.", closer: "Something small was dragged this far by {figure}. A second, lighter track goes back by itself."}
      advice: {names: [porter's scrawl, scrawl], sort: "inscription, writing", text: "A porter has left a scrawl here, very low on the wall.", closer: "“It pines. Bring its own dirt along, or sling it on a pole so it can't feel the floor going by. Oh, my back.”"}
    acts:
      tie: [{it: prize, other: long|cord, instead: {act: put, target: other, using: it, place: under}}]
      put: [{it: prize, other: long, instead: {act: put, target: other, using: it, place: under}}]
    answers:
      earth:
        sort: thing
        key: Pack its own earth round it.
        typed: [bring its own dirt along, scoop up some dirt]
        acts: [put, give, pour]
        it: earth
        other: prize
        clues: [advice, bed_earth]
        enough: 2
        rumour: Take some of its own dirt along, and it thinks that it never left.
        tries: [{act: put, it: "earth, portable", place: "on", other: prize}]
        deed: brought {prize} away in a handful of its own earth, so that it should not pine
        say: ["{who} packs the earth round it, as one does with a seedling. It stops pulling, and settles, and weighs no more than it should."]
        do: [{use_up: it}]
      litter:
        sort: thing
        key: Sling it from a pole or a rope.
        acts: [put, tie, use]
        it: long|cord
        other: prize
        hint: advice
        tries: [{act: put, it: "long|cord, carried, not wielded", place: under, other: prize}]
        deed: carried {prize} out in a sling, like a bishop
        say: ["Swinging from {it}, it can't tell which way is home. It tries a few directions, and gives up."]
      promise:
        sort: person
        key: Tell it where it is going.
        acts: [speak, say]
        it: prize
        check: cha
        harder: 1
        risk: it will dig in
        tries: [{act: speak, it: prize}]
        deed: told {prize} about the town until it wanted to go
        say: ["{who} tells it who is waiting, and how long they have waited. Little by little, it begins to lean the other way."]
        failed: ["It drops a foot, and takes {who}'s arms with it."]
        fails: [{damage: 1, cause: a strained back}]

  runaway_words:
    name: runaway words
    about: The words crawl off the prize as it is carried.
    text: A few stray commas are running about where it lay.
    parts:
      strays: {names: [words, strays], sort: "inscription, writing", text: "Some words are grazing on the wall here. They scatter from your light.", closer: "They come from {prize}. One of them lets you read it, and at once lies down flat and still."}
      byelaws: {names: [library rules, rules], sort: "sign, writing", text: "A board of library rules hangs here by one corner.", closer: "“Restless works are to be TIED SHUT, and given ink or chalk weekly. By order, {figure}.”"}
    acts:
      tie: [{it: prize, with: cord, instead: {act: put, target: tool, using: it, place: against}}]
      cover: [{it: prize, with: cord|sack, instead: {act: put, target: tool, using: it, place: against}}]
      put: [{it: prize, other: sack, instead: {act: put, target: other, using: it, place: against}}]
    answers:
      bind:
        sort: thing
        key: Tie it up, or bag it.
        acts: [put, tie]
        it: cord|sack
        other: prize
        hint: byelaws
        rumour: Tie it up tight before you go a step.
        tries: [{act: tie, it: "cord, carried", place: to, other: prize}]
        deed: trussed up {prize} before its words could get away
        say: ["{who} sweeps up the stragglers, and makes all fast with {it}. It seethes a little, like a hive."]
      ink:
        sort: thing
        key: Feed it ink, chalk or charcoal.
        acts: [give, put, pour]
        it: marker|ink
        other: prize
        hint: byelaws
        tries: [{act: give, it: marker|ink, place: to, other: prize}]
        deed: lured the words back on to {prize} with something to eat
        say: ["They come from all sides, capitals first, and strip {it} to nothing. Then they waddle back into their lines."]
        do: [{use_up: it}]
      read:
        sort: person
        key: Read it aloud, faster than it can run.
        acts: [read, say]
        it: prize
        check: int
        risk: the noise will carry
        tries: [{act: read, it: prize}]
        deed: read {prize} aloud, to keep its words from running off
        say: ["{who} reads at a gallop, and each word stops dead as it is said, like a child that has heard its name. The last is caught on the edge of the last line."]
        failed: ["{who} trips on a long one, and the rest stampede."]
        fails: [noise]
