# Finales in which the prize is easily lifted, and the way home has changed.

finales:
  rival:
    name: the rival company
    focus: captain
    brief: Once the prize is lifted, {figure} waits on the way out. Pay a third, use a decoy, go dark, name {word}, or fight.
    at: way
    premise:
      - "{figure} was asking about it in the tavern too, and prefers to let other people do the going in."
      - You were followed from town, at a polite distance, by {figure} and some friends.
    casts:
      - {figure: Captain Merriweather, word: Agnes, sign: "peeling an apple in one long ribbon", tale: "his mother, who believes that he is a curate"}
      - {figure: Silk Annie, word: Grimsby, sign: "doing her nails with a stiletto", tale: "a moneylender, who believes that she is dead"}
      - {figure: Doctor Lazenby, word: Pruitt, sign: "reading a small book, with a finger raised until the end of the page", tale: "the real doctor, whose diploma it is"}
    rumour: ["{figure} came through behind you, and asked which way you would be coming back."]
    outcomes:
      blackmail: {after: ["{figure} sends you a ham every midwinter, with no message."]}
      decoy: {after: ["{figure} opened the bundle in front of the client. You would give a good deal to have been there."]}
      dark: {after: ["{figure} is said to have won the fight that followed, against the rest of the company."]}
      split: {worth: 67, after: ["{figure} has a third of the reward, and in the ballad has all of the credit."]}
      fight: {fight: bandit, after: ["There is one company fewer in the trade, or at least one that crosses the street."]}
      unanswered: {deed: "left {figure} waiting at the wrong door", after: ["For all you know, {figure} is waiting there still."]}
    lifted: {say: ["Far back the way you came, somebody gives a low whistle, and somebody else answers it."]}
    road:
      - {after: 1, say: ["There are fresh bootprints here, on top of your own."]}

  follower:
    name: the one who walks behind
    focus: shape
    brief: Once the prize is lifted, something follows, and is waiting at the way out. It wants a name ({word}), a light or a reflection.
    at: door
    premise:
      - Those who have tried for it all counted one too many on the way back.
      - It has a keeper who never stops anyone going in.
    casts:
      - {figure: the Lamplighter, word: Edric, sign: "It is as tall as the door, and as thin as the crack of it"}
      - {figure: the Wet Girl, word: Linnet, sign: "Water runs from it without ever reaching the floor"}
      - {figure: the Other One, word: Tobias, sign: "It has borrowed a little of each of your faces, and has not got them to meet"}
    rumour: ["Take {prize}, and {figure} will walk you to the door. It was somebody once, and was left behind in the dark."]
    outcomes:
      name: {after: ["{word} came out with you as far as the first sunlight, and you felt a hand let go.", "You had a stone cut for {word}. It seemed the least that one could do for a member of the party."]}
      light: {after: ["Shepherds say that there is a light in the hill now, going from room to room, quite contentedly."]}
      mirror: {after: ["You have turned your own looking-glass to the wall, for the present."]}
      through: {after: ["You count heads at every door now. It generally comes out right."]}
      unanswered: {deed: "slipped out by another way, while {figure} waited at the door", after: ["It is patient, and it knows your step."]}
    lifted: {say: ["Somewhere behind you, somebody who has been sitting for a very long time gets up."]}
    road:
      - {after: 1, say: ["You stop, and your footsteps stop, and then one more."]}
      - {after: 1, say: ["Your flame leans backward, as if somebody were breathing in."], do: [wane]}
      - {after: 1, say: ["{who} passes the waterskin to the one behind, and it is taken, and handed back. {who} is last in line."]}
      - {after: 2, say: ["The extra footsteps have stopped. It takes you a moment to see why that is worse: it has gone on ahead."]}

  false_dawn:
    name: the false daylight
    focus: daylight
    brief: Once the prize is lifted, a false way out opens on the road home. It is a mouth. Throw something in, go dark, or say “{word}”.
    at: way
    premise:
      - Several have found it, and were last heard calling out that they could see daylight.
      - The old advice is to count your rooms going in, and to trust no door that comes early.
    casts:
      - {word: winter, sign: "an orchard in full blossom, with a table laid under it", tale: "It only knows the one day, and that is in May. Tell it that it is winter"}
      - {word: midnight, sign: "your own street at noon, with your own door ajar", tale: "It is always noon there. Tell it that it is midnight"}
      - {word: raining, sign: "a hayfield under a blue sky, and everyone you have lost, waving", tale: "It has never heard of weather. Tell it that it is raining"}
    rumour: ["Whoever has {prize} finds a short way out. None of us has ever seen it, and none of them has ever been seen."]
    outcomes:
      contradict: {after: ["The real sky is grey and smells of sheep, and you could kiss it."]}
      feed: {after: ["You throw a pebble through every door now, even at home."]}
      dark: {after: ["It was the loveliest place that you ever saw, and you dream of it more than you would like."]}
      edge: {after: ["One of you went back a step, at the last, and has never said what for."]}
      unanswered: {deed: "went the long way round a daylight that came too soon", after: ["It is shining down there yet, for whoever is next."]}
    lifted: {say: ["A breath of warm air comes from the way home, with a smell of cut grass. You did not think that you were so near the surface."]}
    road:
      - {after: 1, say: ["Somewhere ahead a blackbird is singing. It sings the same five notes, exactly, again and again."]}

puzzles:
  rival:
    name: rival company
    about: Rivals wait across the way home, to be handed the prize.
    text: >-
      A rope has been strung across the way home, and behind it sits {figure}, {sign}. Several crossbows are resting
      on things. “You must be worn out,” says {figure}. “Do let us carry that. Or sign the contract, and we will take only a third.”
    solved: Some apple cores and a cut rope show where {figure} waited.
    bars: onward
    barred: The crossbows rise together, like cows looking up.
    parts:
      captain: {names: ["{figure}", rivals, rival, company, crossbows], sort: "fixture, alive", closer: "They have brought no lamp, and are using yours. None of them has ever seen {prize}, and any likely bundle might do."}
      contract: {names: [contract, rope], sort: "fixture, writing", closer: "It gives them a third, for “protection”. There is a place to make your mark."}
      dropped: {names: [dropped letter, letter], sort: "paper, writing", text: "A letter has been dropped here, quite lately, beside a heel mark.", closer: "It is to {figure}, and shows a mortal terror of one {word}: {tale}. The name alone would do it."}
      arrows: {names: [chalk arrow, arrow], sort: "marks", text: "A fresh chalk arrow on the wall points back toward the entrance.", closer: "Under it: “Let them fetch it. Meet here after. Nobody is to mention {word}.”"}
    wrong: {say: ["“Fascinating,” says {figure}, and taps the contract."]}
    acts:
      speak: [{it: captain, contact: none, say: ["“A third,” says {figure}, “or all of it. I am easy either way.”"]}]
      give: [{it: prize, other: captain, refuse: ["You have not come all this way for that. They would settle for a third, if you marked the contract."]}]
    answers:
      blackmail:
        sort: person
        key: Mention {word}.
        says: ["{word}", "we know {word}", "we will tell {word}"]
        clues: [dropped, arrows]
        enough: 2
        rumour: Just say the name {word}, and watch the colour go.
        deed: got past {figure} with one word, which was “{word}”
        say: ["{figure} goes the colour of lard. “There is no need for anyone to write to anyone,” you are told, and the rope is held up for you."]
      decoy:
        sort: thing
        key: Hand over a likely bundle.
        acts: [give, throw, show]
        it: "sack|box|parcel|pack|basket|bauble|book"
        other: captain
        hint: captain
        tries: [{act: give, it: "sack|box|parcel|pack|basket|bauble, portable", place: to, other: captain}]
        deed: fobbed off {figure} with a bundle of nothing
        say: ["{who} parts with {it} in a storm of grief, and begs them not to let the air get at it. They go off at a run, holding it level."]
        do: [{use_up: it}]
      dark:
        sort: way_round
        key: Put out the light.
        when: [{here: dark}]
        hint: captain
        tries: [{verb: put_out}]
        deed: left {figure} and company fighting each other in the dark
        say: ["“Nobody shoot,” says {figure}, and everybody does. By the sound of it they have caught several of you, and are chasing the rest down a side passage."]
        do: [noise]
      split:
        sort: force
        key: Sign away a third of its worth.
        typed: [make my mark]
        acts: [mark, write, use, touch]
        it: contract
        tries: [{act: mark, it: contract}]
        deed: signed away a third of the reward to {figure}
        say: ["{figure} blots it, and shakes hands all round. You count your fingers."]
      fight:
        sort: force
        key: Fight them.
        acts: [kill, kick, cut, break, dash, shoot]
        it: captain|contract
        deed: gave {figure} your answer with a blade
        say: ["“Oh, very well,” says {figure}, and steps behind the hired help."]

  follower:
    name: one who walks behind
    about: The ghost of a lost delver follows the prize, and stands in the way out.
    text: >-
      There is the daylight, and between you and it stands {figure}. {sign}. It does nothing at all. It has the air
      of somebody who is waiting to be counted with the rest.
    solved: The way out is only a way out.
    bars: onward
    barred: It moves as you do, and is still in front of you. You would have to walk through the ghost itself.
    parts:
      shape: {names: ["{figure}", shape, figure, ghost, follower], sort: "fixture, airy", closer: "It holds out its hands to your flame, as if they had been cold for years. It does not seem to know what it looks like. You could walk through it, at a price."}
      muster: {names: [names, muster], sort: "inscription, writing", text: "Five names are scratched here, under the words WE WENT IN.", closer: "Four are scratched again, under WE CAME OUT. The one that is not is {word}."}
      stub: {names: [candle end, stub], sort: "fixture, wax", text: "A candle has burnt down to nothing here, in a corner, a long time ago.", closer: "Beside it, written blind: “They will come back when they count. They have only to call me. {word}.”"}
    acts:
      speak: [{it: shape, contact: none, say: ["It leans toward you, hoping. That was not its name."]}]
      kill: [{it: shape, refuse: ["It has been dead for longer than your weapons have been iron."]}]
    wrong: {say: ["It listens to the very end, and droops. The cold deepens."], do: [wane]}
    answers:
      name:
        sort: person
        key: Call it by its name, {word}.
        says: ["{word}", "come on {word}", "come along {word}"]
        clues: [muster, stub]
        rumour: Its name was {word}. Nobody has ever thought to call it.
        deed: called {figure} by its own name, and brought out one more than you took in
        say: ["It is suddenly no taller than anyone else, and about nineteen. “I knew you would come back,” it says, and falls in at the end of the line."]
      light:
        sort: thing
        key: Give it a torch or a lamp.
        acts: [give, put, throw]
        it: firebrand|lamp|candle
        other: shape
        hint: shape
        tries: [{act: give, it: firebrand|candle, place: to, other: shape}]
        deed: gave {figure} a light of its own
        say: ["It takes {it} in both hands, and the flame stands up blue and steady. It goes past you, back into the dark, looking at everything."]
        do: [{use_up: it}]
      mirror:
        sort: thing
        key: Show it itself.
        acts: [show]
        it: shiny
        other: shape
        hint: shape
        tries: [{act: show, it: "shiny, not coin", place: to, other: shape}]
        deed: showed {figure} what it had become
        say: ["It looks for a long moment. “Oh,” it says, in a very young voice, and is not there."]
      through:
        sort: force
        key: Walk through it.
        acts: [dash, push, creep, touch]
        it: shape
        tries: [{act: dash, it: shape}]
        deed: walked through {figure} to reach the door
        say: ["It is like wading a river in January, and for one step you know just how it is to hear your friends' voices getting fainter. Then it is behind you again."]
        do: [{condition: grave_cold, who: party, save: spell}]

  false_dawn:
    name: false daylight
    about: Something has opened its mouth across the way home, and the lure in its throat looks like the outside.
    text: >-
      This is not how you left it. Where the way home was, the wall stands wide open on {sign}. The sunlight comes
      in as far as your feet. The threshold is wet, and has a row of white stones along it, above and below.
    solved: One wall is slick, and there is a long seam in it, tightly shut.
    bars: onward
    barred: The way home is somewhere behind that daylight, and you don't like the look of the white stones.
    parts:
      daylight: {names: [daylight, sunlight, opening, view, outside, sun], sort: "fixture, airy", closer: "It throws no shadows, and it flickers when your own flame does. It has no light but what it borrows. You wonder what it would do with something thrown."}
      teeth: {names: [white stones, stones, teeth, threshold], sort: "fixture", closer: "They have roots. There is just room to creep past at one corner, if you don't mind being grazed."}
      boots: {names: [pair of boots, boots], sort: "footwear", text: "A pair of boots stands here, bitten off neatly at the ankle.", closer: "A note is tucked in one. “If you see daylight before you should, it is lying. {tale}.”"}
      count: {names: [warning, tally], sort: "inscription, writing", text: "A warning is gouged into the wall here: NOT OUT YET.", closer: "Smaller, below: “It can't bear to be contradicted. We said {word}, and it shut.”"}
    wrong: {say: ["The sun shines harder, and the blackbird starts again."]}
    acts:
      hide: [{it: daylight, refuse: ["You get as far as the white stones, and feel the warm air go in, and out, and in. No."]}]
    answers:
      contradict:
        sort: person
        key: Tell it that it is {word}.
        says: ["{word}", "it is {word}"]
        clues: [boots, count]
        rumour: "{tale}, and it loses its nerve."
        deed: told a false daylight to its face that it was {word}
        say: ["The sun falters. It tries a few things hurriedly, all wrong, and at one point there are two moons and a cow in the sky. Then the wall closes, in what can only be embarrassment, and there is the way home."]
      feed:
        sort: thing
        key: Throw something in.
        acts: [throw, put, give]
        it: "portable, not vital|coin"
        other: daylight|teeth
        hint: daylight
        tries: [{act: throw, it: "portable, not wielded|flame|coin|lamp|firebrand", place: in, other: daylight}]
        deed: threw something into the daylight, and watched the daylight chew
        say: ["{it} sails out into the sunshine, and the sky comes down on it like a lid. There is a long, thoughtful grinding. The way home is beside it, where it always was."]
        do: [{use_up: it}, noise]
      dark:
        sort: way_round
        key: Put out the light.
        when: [{here: dark}]
        hint: daylight
        tries: [{verb: put_out}]
        deed: put out your torch, and the false sun with it
        say: ["The sun goes out with your flame. Something very large sighs, and draws in its tongue."]
      edge:
        sort: force
        key: Squeeze past the teeth.
        typed: [creep past at one corner]
        acts: [creep, dash, climb]
        it: teeth|daylight
        tries: [{act: creep, it: teeth}]
        deed: squeezed past the teeth of a summer's day
        say: ["You go by in single file with your faces to the wall, and the warmth on your necks like a hand. It snaps, a moment late, and stays shut."]
        do: [{damage: 1d3, who: anyone, save: breath, cause: a false daylight}]
