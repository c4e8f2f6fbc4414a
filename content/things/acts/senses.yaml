# Acts of looking, feeling and clambering about. moving.yaml explains the keys.

things:
  acts:
    examine:
      words: [examine, look, look at, study, inspect, check, check out, view, observe, watch, describe, admire, look over,
              look * over, stare at, gaze at, count, peer at, peer, squint at, glance at, scan, survey, scrutinise, scrutinize,
              analyse, identify, compare, appraise, memorise, contemplate, peek, peep, spy, put head in, stick head in,
              stick head through, time, match, match up, shine light into, shine light in, shine light on,
              eye, regard, pore over, peruse closely, gawp at, take stock of, assess, evaluate, consider, look into,
              squint through,
              look down, lean over]
      help: Look closely. It is free.
      harmless: true
      rules:
        - {it: "carried|loot, gear", other: any|none, instead: {verb: appraise}}
        - {it: foe, instead: {verb: size_up}}
        - {it: "door, shut", place: through|under, say: ["{who} finds a chink in {it}, and sees only the dark. An ear would tell more."], contact: none}
        - {it: "hollow|soft|writing|dead, not clue|way|chest|carried|uncovered|hatch|hole", place: through, other: none, instead: {act: search}}
        - {it: any, place: under|behind, other: none, instead: {act: lift}}
        - {it: "hollow, not clue|chest|laden|carried|plaything|uncovered", place: in, other: none, instead: {act: search}}
        - {it: "way, not shut|outside|stairs", with: "shiny, named", here: not dark, say: ["{who} makes do with {tool} for a mirror."], do: [peek], contact: none}
        - {it: any, other: any|none, instead: {verb: examine}}

    search:
      words: [search, rummage, rummage in, rummage through, rifle, rifle through, ransack, go through, frisk, loot, search through,
              reach in, reach into, reach inside, feel in, feel inside, feel around, root through, root in, explore, strip, fish,
              fish in, fish around in, grope, feel about, sort through, dredge, comb, scour, check inside, look inside,
              empty pockets of, put hand in, put hand into, stick hand in, stick hand into, put arm in, stick arm in, reach through,
              pick through, poke through, poke around in, poke about in, paw through, hunt through, hunt in, go over,
              pat down, pat * down, shake out, shake * out, turn out, turn * out, root around in, root about in, fumble in]
      help: Go through a thing for whatever it hides.
      playthings: [reach_into, rob]
      rules:
        # "Fish a ring out of the jar".
        - {it: "portable, several, not hollow", other: hollow|water, place: through|from, instead: {act: take_some}}
        - {it: "portable, not hollow", other: hollow|water, place: through|from, instead: {act: take}}
        - {it: "door|chest, sealed", instead: {verb: check_for_traps}}
        - {it: floor, instead: {verb: search, target: none, using: tap}}
        - {it: wall, instead: {verb: search, target: none, using: walls}}
        - {it: ceiling, instead: {verb: search, target: none, using: ceiling}}
        - {it: "hollow|water|soft|earth|powder, not clue|way|chest|carried", with: "long, named", instead: {act: prod, tool: tool}}
        - {it: clue|trap|way|chest|carried|loot|air|deep, other: any|none, instead: {act: examine}}
        - {it: "foe, helpless", say: ["{who} pats {it} down, and finds nothing hidden."], contact: none}
        - {it: member|foe|alive, refuse: ["{it} would not stand for it."]}
        - {it: uncovered, refuse: ["You have been through {it} already."]}
        - {it: hinted, other: any|none, promise: 7, say: ["{who} goes over {it}, paying heed to what looked odd."], do: [uncover]}
        - {it: "dead, not member", other: any|none, say: ["{who} turns {it} over, and leaves no pocket or fold unturned."], do: [uncover, {become: rifled}]}
        - {it: dead, other: any|none, say: ["{who} goes through the pockets of {it}."], do: [uncover]}
        - {it: water, other: any|none, say: ["{who} rolls up a sleeve, and feels about in {it} until the silt rises."], do: [uncover, {become: clouded}]}
        - {it: "earth|powder|straw, loose", other: any|none, say: ["{who} rakes through {it}, and leaves {them} spread over the floor."], do: [uncover, {become: scattered}]}
        - {it: "cloth|leather, soft, portable, loose", other: any|none, say: ["{who} turns {it} inside out, and feels along every fold and seam."], do: [uncover, {become: rifled}]}
        - {it: "hollow|soft|shelf|bed|table, portable|heavy, loose", other: any|none, say: ["{who} ransacks {it}, and leaves everything turned out."], do: [uncover, {become: rifled}]}
        - {it: "hearth|brazier, loose", other: any|none, say: ["{who} rakes through {it}, down to the last cinder."], do: [uncover, {become: rifled}]}
        - {it: hollow, other: any|none, say: ["{who} goes through {it}, down to the fluff."], do: [uncover]}
        - {it: any, other: any|none, say: ["{who} goes over {it} from end to end."], do: [uncover]}

    open:
      words: [open, open up, unlock, uncork, unstopper, unwrap, unseal, unlatch, crack open, unbolt, unbar,
              uncover, unveil,
              ease * open, inch * open, nudge * open, edge * open, crack * open, slide * open, swing * open, throw * open,
              flip * open, uncap, unplug, unstop,
              lift lid of, raise lid of, lift lid off, take lid off]
      help: Open whatever has an inside.
      playthings: [set_free]
      rules:
        - {it: way|chest, instead: {verb: open}}
        - {it: wedged, refuse: ["{it} {is} wedged fast. You would have to free {them} first."]}
        - {it: closed, say: ["{who} opens {it} again."], do: [uncover, {become: opened}]}
        - {it: "writing, paper", instead: {act: read}}
        - {it: "hollow, carried", say: ["{who} looks into {it}. {closer}"]}
        - {it: opened, refuse: ["{it} {is} open already."]}
        - {it: "hollow, hinted", promise: 9, say: ["{who} opens up {it}."], do: [uncover, {become: opened}]}
        - {it: hollow, say: ["{who} opens up {it}."], do: [uncover, {become: opened}]}
        - {it: moving, instead: {act: turn}}
        - {it: "dead|food|soft, loose, not broad|wearable|cord|part|plaything|clue", instead: {act: cut, tool: tool}}
        - {it: "soft|broad|wearable|long, portable, not spread|loot|gear|part|sharp", say: ["{who} opens {it} out, as wide as {they} will go."], do: [uncover, {become: spread}]}
        - {it: "grating|window|fitting|screen|scenery|portable|heavy, not gear|loot|part|plaything|clue|rock|statue|block|dead", say: ["{who} finds where {it} part{s}, and works {them} open."], do: [uncover, {become: opened}]}
        - {it: "fastened|tile, not part|plaything", instead: {act: pry, tool: tool}}
        - {it: any, refuse: ["{it} {is} {material} all through, with no lid or seam."]}

    close:
      words: [close, shut, slam, cork, lock]
      help: Shut what you have opened.
      rules:
        - {it: "member, not dead", other: roomy, instead: {act: hide, target: other, place: in, who: it}}
        - {it: way, instead: {verb: close}}
        - {it: "dead, loose, not composed", say: ["{who} closes the eyes of {it}, and straightens the limbs."], do: [{become: composed}], free: true}
        - {it: opened, say: ["{who} shuts {it} again."], do: [{shed: opened}], free: true}
        - {it: "spread|folded|raised", say: ["{who} closes {it} up again."], do: [{shed: spread}, {shed: folded}, {shed: raised}], free: true}
        - {it: "hole|pipe|channel, not part", instead: {act: plug, tool: tool}}
        - {it: "hollow|book|hanging|grating|window, loose, not closed|part|plaything|chest|clue|niche", say: ["{who} closes {it} up."], do: [{become: closed}], free: true}
        - {it: moving, instead: {act: turn}}
        - {it: hollow, refuse: ["{it} {is} as shut as {they} will go."]}
        - {it: any, refuse: ["{it} {has} nothing that shuts."]}

    read:
      words: [read, peruse, decipher, translate, leaf through, flip through, skim, read aloud, read * aloud, browse]
      help: Read what is written. It is free.
      harmless: true
      playthings: [consult]
      rules:
        - {it: "usable, paper", instead: {verb: use, target: none, using: it}}
        - {it: "burnt|torn|melted", refuse: ["Whatever {it} said is past reading."]}
        - {it: any, other: any|none, instead: {act: examine}}

    touch:
      words: [touch, feel, stroke, pat, pet, rub, handle, finger, caress, hug, kiss, tickle, squeeze, pinch, grip, clasp,
              shake hands with, run hand over, run hands over, run hand along, run hands along, run fingers over, run fingers along,
              run finger along, embrace, lay hand on, lay hands on, put hand on, fondle, grasp, cuddle, feel way along,
              grope along, feel along, put finger in, put fingers in, stick finger in, stick fingers in, put finger on,
              dip finger in, dip hand in,
              palpate, massage, nuzzle, brush against, trace * with, lay palm on, press palm to, press hand to,
              put palm on]
      help: Lay a hand on something. It is free, and sets off a trigger.
      playthings: [touch]
      rules:
        - {it: "not member|foe|way", place: under|behind, other: none, instead: {act: lift}}
        - {it: water, other: "soft, not member|part", place: through|from, instead: {act: wring, target: other}}
        - {it: "oil|water", other: any, instead: {act: pour, using: other}}
        - {it: powder, other: member|part|foe|trap, instead: {act: pour, using: other}}
        - {it: "soft, portable", other: "member, hurt", instead: {verb: bind, target: other}}
        - {it: "loose, not portable", other: floor|wall|ceiling, place: "on", instead: {act: touch}}
        - {it: "dirt|wax|marker|glowing|growth|food", other: "not member", instead: {act: smear, using: other}}
        - {it: "dirt|wax|marker|glowing|growth", other: member, place: on|over|in, instead: {act: smear, using: other}}
        - {it: any, other: member, instead: {act: touch}}
        - {it: "soft, portable", other: "not carried", instead: {act: clean, target: other, tool: it}}
        - {it: any, other: any, say: ["{who} rubs {it} {place} {other}. Neither leaves a mark on the other."]}
        - {it: any, with: "long, named", instead: {act: prod, tool: tool}}
        - {it: "member, not dead", say: ["{it} gives {who} a look."]}
        - {it: foe, refuse: ["{it} would take that very much amiss."]}
        - {it: alive, say: ["{it} put{s} up with it."]}
        - {it: airy|deep, refuse: ["There is nothing of {it} to touch."]}
        - {it: oiled, say: ["{who}'s hand comes away black with oil."]}
        - {it: "earth|powder|stain, loose, not plaything|part|trap|rubble|rubbish", say: ["{it} feel{s} {feel}, and smell{s} of {smell}. {who}'s fingers leave their mark."], do: [{become: printed}], free: true}
        - {it: any, say: ["{it} feel{s} {feel}.", "Under {who}'s hand, {it} {is} {feel}."]}

    press:
      words: [press, depress, step on, stand on top of, tread on, press on, press down, push down, walk on, weigh * down,
              weigh down, weight, weight * down,
              bear down on, lean weight on, put weight on, put foot on, jump up and down on, bounce on, thumb]
      help: Put your weight on something.
      playthings: [touch, pull]
      rules:
        - {it: member, other: any, instead: {act: press, target: other}}
        - {it: portable, other: any, instead: {act: put, using: other}}
        - {it: any, with: "long, named", instead: {act: prod, tool: tool}}
        - {it: any, with: "portable|heavy, named", instead: {act: put, target: tool, using: it, place: "on"}}
        - {it: "mural|writing|hole|fitting|marks|pipe, clue", say: ["{who} presses {it} firmly, all over."], do: [uncover]}
        - {it: clue|trap, say: ["{who} puts some weight on {it}."], do: [uncover]}
        - {it: climbable, instead: {act: climb}}
        - {it: "fragile, portable, loose", instead: {act: break}}
        - {it: hinted, say: ["{who} presses {it} here and there, and something gives."], do: [uncover]}
        - {it: "vermin, not part|plaything", instead: {act: break}}
        - {it: "earth|powder|wax|growth, loose, not part|plaything", say: ["{it} give{s} under the weight, and keep{s} the print."], do: [uncover, {become: printed}]}
        - {it: "moving, not part|plaything", instead: {act: turn}}
        - {it: airy|deep|water|member|foe, refuse: ["{it} would not bear it."]}
        - {it: any, say: ["{who} presses {it} here and there, and then leans hard. No part of {them} gives."]}

    prod:
      words: [prod, poke, probe, nudge, jab, poke at, sound, trigger, trip, spring, set off, set * off, tap ahead, sound out,
              plumb, disturb]
      help: Touch something from a distance, with a pole or the like.
      rules:
        - {it: "long|sharp, portable", other: "not carried", place: in|through, instead: {act: prod, target: other, tool: it}}
        - {it: "carried|oddment, portable", other: "not carried|member|foe|floor|wall", place: in|through|under|at|down, instead: {act: prod, target: other, tool: it}}
        - {it: "floor, not clue", other: any|none, instead: {verb: search, target: none, using: tap, tool: tool}}
        - {it: wall, instead: {verb: search, target: none, using: walls, tool: tool}}
        - {it: ceiling, instead: {verb: search, target: none, using: ceiling, tool: tool}}
        - {it: "trap, armed", instead: {verb: set_off}}
        - {it: "vermin, alive, not part|plaything|trap", other: any|none, instead: {act: swat, tool: tool}}
        - {it: member|foe|alive, refuse: ["{it} would not take it kindly."]}
        - {it: deep, with: long, say: ["{tool} find{s} nothing but cold air."], contact: none}
        - {it: airy, refuse: ["There is nothing of {it} to prod."]}
        - {it: "dead, not member|face_up", with: long, say: ["{who} prods {it} with {tool}, and rolls {them} over. Dead, and staying so."], do: [{become: face_up}], contact: none}
        - {it: dead, with: long, say: ["{who} prods {it} with {tool}. Dead, and staying so."], contact: none}
        - {it: "water, loose, not part|plaything|trap", other: any|none, with: long, say: ["{who} sounds {it} with {tool}, and the silt comes up in clouds."], do: [uncover, {become: clouded}]}
        - {it: "earth|powder|growth|web|straw|food, loose, not part|plaything|trap", other: any|none, with: "long|sharp", say: ["{who} runs {tool} into {it}, again and again, and leaves {them} full of holes."], do: [uncover, {become: holed}]}
        - {it: "portable, loose, not part|plaything|trap", other: any|none, with: "long|sharp", say: ["{who} prods {it} with {tool}, and knocks {them} askew."], do: [uncover, {become: askew}]}
        - {it: any, other: any|none, with: long, say: ["From well back, {who} leans on {it} with {tool}.", "{who} gives {it} a good jab with {tool}."], do: [uncover]}
        - {it: "hollow, loose, not part|plaything|trap", with: "portable, named", say: ["{who} works {tool} about inside {it}, as far as it will go."], do: [uncover]}
        - {it: any, with: "portable, named", say: ["{who} pokes {it} with {tool}, and gets {sound}."]}
        - {it: any, instead: {act: touch}}

    knock:
      words: [knock, knock on, knock at, rap, rap on, tap, tap on, bang, bang on, hit, strike, punch, slap, thump, beat, pound,
              pound on, hammer, hammer on, whack, bump, smack, thwack, club, bludgeon, headbutt,
              drum fingers on, clang, clank, clonk, clout, cuff, bonk, wallop, rap at, tap at, batter at]
      help: Sound something out, or make a noise with it.
      playthings: [ring]
      rules:
        - {it: "portable|heavy, loose", other: any, place: from|in|down, instead: {act: push, using: other, tool: tool}}
        - {it: "portable, hard|wedge", other: "loose|wall, not member|foe|portable|part", place: in, say: ["{who} hammers {it} well into {other}."], do: [move, {become: wedged}, noise]}
        - {it: foe, instead: {verb: attack}}
        - {it: floor|wall|ceiling|trap, instead: {act: prod, tool: tool}}
        - {it: "vermin, not part|plaything", instead: {act: break, tool: tool}}
        - {it: member|alive, refuse: ["{it} {has} done nothing to deserve it."]}
        - {it: "door, shut", say: ["{who} knocks at {it}, and you all stand back."], do: [{sound: floor}], contact: none}
        - {it: instrument, instead: {act: play}}
        - {it: any, with: "long, named", instead: {act: prod, tool: tool}}
        - {it: fragile, with: "hard, named", instead: {act: break, tool: tool}}
        - {it: airy|deep, refuse: ["There is nothing of {it} to hit."]}
        - {it: hinted, say: ["{it} answer{s} with {sound}, and a small rattle after it."]}
        - {it: "hollow, not soft", say: ["{it} answer{s} with {sound}, and a hollow one."]}
        - {it: any, say: ["{it} answer{s} with {sound}."]}

    turn:
      words: [turn, twist, spin, rotate, crank, swing, work, operate, activate,
              tilt, juggle, fiddle with, play with, tinker with, adjust, pump, toggle,
              revolve, swivel, pivot, screw, reverse, turn * round,
              turn * around, twiddle, dance with,
              turn * inside out, force * round, push * round]
      help: Work a part that moves, or shake something.
      playthings: [wind, pull]
      rules:
        - {it: "door, shut", instead: {verb: go}}
        - {it: wedged, refuse: ["{it} {is} wedged fast."]}
        - {it: instrument, instead: {act: play}}
        - {it: "moving, worked", say: ["{who} works {it} back to where {they} stood."], do: [{shed: worked}]}
        - {it: "moving, oiled", say: ["{it} go{es} round sweetly, as far as {they} will. Nothing else moves with {them}."], do: [uncover, {become: worked}]}
        - {it: "moving, metal|wood, not carried|loot|trap", say: ["With a long squeal, {it} go{es} round as far as {they} will, and stay{s} there. Whatever {they} once worked has stopped listening."], do: [uncover, {become: worked}, noise]}
        - {it: "fastened|portable, clue, not trap|soft", say: ["{who} twists {it} round, and leaves {them} askew."], do: [uncover, {become: askew}]}
        - {it: "marks, loose, not clue|part|plaything", other: any|none, instead: {act: alter}}
        - {it: clue|trap|hinted, say: ["{who} works {it} to and fro."], do: [uncover]}
        - {it: "flame, carried", other: flammable, place: through|in|under|over, instead: {act: burn, target: other, tool: it}}
        - {it: "flame, carried", other: any|none, say: ["Shadows leap all round the walls, and settle."]}
        - {it: "portable, loose, not turned|part", other: wall|none, say: ["{who} turns {it} about, and leaves {them} so."], do: [uncover, {become: turned}]}
        - {it: portable|moving, other: any|none, say: ["{who} turns {it} this way and that. {closer}"]}
        - {it: "heavy, not moving|chest|dead|turned|hollow", say: ["{who} gets a grip on {it}, and grinds {them} round to face the other way. No catch clicks."], do: [uncover, {become: turned}]}
        - {it: turned, say: ["{who} turns {it} back as {they} stood."], do: [{shed: turned}]}
        - {it: "heavy, hollow, not chest", say: ["{who} rocks {it}, to hear what shifts inside."], do: [uncover]}
        - {it: heavy, instead: {act: push}}
        - {it: "fastened, not loosened|part|plaything", say: ["{who} twists at {it}. No catch clicks, but {they} begin{s} to work loose."], do: [uncover, {become: loosened}]}
        - {it: "fastened, not part|plaything", instead: {act: pull}}
        - {it: "earth|powder", instead: {act: dig}}
        - {it: water, instead: {act: stir}}
        - {it: "stone|wood|metal|unknown, loose, not part|plaything|hole|marks|channel", say: ["{who} tries {it} to the left and to the right. {it} {is} all of a piece, and no hidden handle."], do: [uncover]}
        - {it: foe|member, refuse: ["{it} would have something to say about that."]}
        - {it: any, refuse: ["{it} {is} not made to be moved that way."]}

    smell:
      words: [smell, sniff, sniff at, inhale, breathe, breathe in,
              whiff, snuffle, nose]
      help: Smell something. It is free.
      rules:
        - {it: clue, instead: {act: examine}}
        - {it: none, say: ["Cold stone, old dust and your own smoke. Anything stronger, you would have noticed."], contact: none}
        - {it: burning|burnt|smoky, say: ["{it} smell{s} of smoke, and now so do you."], contact: none}
        - {it: oiled|oil, say: ["{it} reek{s} of lamp oil."], contact: none}
        - {it: "member, not dead", say: ["{it} smells as the rest of you do."], contact: none}
        - {it: any, say: ["{it} smell{s} of {smell}."], contact: none}

    hear:
      words: [listen to, hear,
              press ear to, press ear against, put ear against, put ear to, hold ear to, lay ear against, eavesdrop at,
              listen at, listen in, hark at]
      help: Listen to something. It is free.
      playthings: [consult]
      rules:
        - {it: way, instead: {verb: listen}}
        - {it: burning, say: ["{it} crackle{s} and spit{s}."], contact: none}
        - {it: clue, instead: {act: examine}}
        - {it: deep, say: ["A long way down, something drips."], contact: none}
        - {it: any, say: ["{it} {has} nothing to say. You hear your own blood."], contact: none}

    taste:
      words: [taste, lick, bite, nibble, chew, sample,
              gnaw, suck, savour, touch tongue to]
      help: Taste something. It is free.
      playthings: [taste, drink_from]
      rules:
        - {it: member|foe|alive|dead, refuse: ["No."]}
        - {it: deep, refuse: ["There is nothing of {it} to taste."]}
        - {it: "drink, not water|usable", say: ["{who} tries a drop. It is past its best, and it would take a real swallow to learn how far."]}
        - {it: any, say: ["{it} taste{s} of {taste}. {who} is sorry to have asked.", "To {who}, {it} taste{s} of {taste}."]}

    eat:
      words: [eat, devour, consume, swallow, gobble, munch]
      help: Eat what is fit to eat, or what may be.
      playthings: [taste]
      rules:
        - {it: "food, cooked, not gear", say: ["{who} eats {it} hot, and feels the better for it."], do: [use_up, {heal: 1d3}, refresh]}
        - {it: "food, gear", say: ["{who} eats {it}, and feels the better for it."], do: [use_up, {heal: 1}]}
        - it: food
          check: con
          risk: "{who} will be sick"
          say: ["{who} eats {it}, and keeps {them} down. You have all had worse."]
          do: [use_up, {heal: 1d3}, refresh]
          failed: ["{it} had been here longer than {who} supposed."]
          fails: [use_up, {condition: sickened}]
        - {it: drink|water, instead: {act: drink}}
        - {it: any, refuse: ["{it} {is} {material}, and nobody is that hungry yet."]}

    drink:
      words: [drink, drink from, sip, sip from, quaff, swig, gulp, down, lap]
      help: Drink what is fit to drink, or what may be.
      playthings: [drink_from]
      rules:
        - {it: usable, other: any|none, instead: {verb: use, target: none, using: it}}
        - {it: "drink|water, cooked, not carried", other: any|none, say: ["You all have a hot mouthful from {it}. It is as good as a rest."], do: [refresh]}
        - {it: "water, carried", other: any|none, say: ["{who} takes a mouthful from {it}, and passes {them} round."]}
        - it: drink|water
          other: any|none
          check: con
          risk: "{who} will be sick"
          say: ["{who} drinks from {it}, and waves the others over. It is as good as a rest."]
          do: [refresh]
          failed: ["{who} drinks from {it}, and knows at once that it was a mistake."]
          fails: [{condition: sickened}]
        - {it: oil, refuse: ["It is lamp oil."]}
        - {it: watertight|hollow, refuse: ["{it} {is} dry."]}
        - {it: any, refuse: ["There is nothing to drink in {it}."]}

    play:
      words: [play, ring, blow, toll, strum, pluck at, drum on, drum, blow into, beat on, chime]
      help: Sound an instrument. Everything near will hear it.
      playthings: [ring]
      rules:
        - {it: oddment, other: any, instead: {act: clean, target: other, tool: tool}}
        - {it: instrument, promise: 1, say: ["{who} sounds {it}, and the note goes off down every passage."], do: [uncover, noise]}
        - {it: broken, refuse: ["{it} will never sound again."]}
        - {it: "powder, loose, not part|trap", say: ["{who} blows, and {it} rise{s} in a cloud and settle{s} everywhere."], do: [uncover, {become: scattered}], contact: none}
        - {it: powder, say: ["A little cloud rises from {it}, and hangs, and settles."], contact: none}
        - {it: lit, instead: {act: douse}}
        - {it: "hollow|long, not instrument", say: ["{who} gets nothing out of {it} but dust."], contact: none}
        - {it: any, refuse: ["There is no music in {it}."]}

    climb:
      words: [climb, scale, mount, clamber, stand on, get on, get onto, get up on, hop on, jump onto, shin up, climb up, ride,
              go up, go down, descend, ascend, walk up, walk down, swing on, swing from, hang from, abseil, rappel, slide down,
              straddle,
              shinny up, shimmy up, scramble up, scramble onto, swarm up, hoist myself onto, pull myself up,
              pull myself onto, balance on, dangle from, crawl up]
      help: Get up on something, for a look at the top and for the high ground.
      playthings: [sit_on]
      rules:
        - {it: way, instead: {verb: go}}
        - {it: "member, not dead", say: ["{it} takes the weight, with some remarks. From up there, nothing is different but the view of the ceiling. To go over that, search it."], contact: none}
        - {it: water, place: down|in|none, instead: {act: swim}}
        - {it: "climbable, not roomy|hollow", place: in, other: none, instead: {act: climb, place: "on"}}
        - {it: any, place: in|behind|under, other: none, instead: {act: hide}}
        - {it: perch, place: down|from|through, instead: {act: dismount}}
        - {it: clue|trap, instead: {act: press}}
        - {it: perch, refuse: ["You are there already."]}
        - {it: "deep, tied", say: ["{who} goes down the rope to its end, and swings there. There is no bottom in reach."], do: [uncover]}
        - {it: deep, refuse: ["{it} go{es} down further than your light. Nobody climbs that without a rope made fast."]}
        - {it: "climbable|heavy, loose, not part|plaything", place: over, say: ["You hand one another over {it}, and look at the far side."], do: [uncover]}
        - {it: "climbable, hinted", promise: 8, say: ["{who} climbs {it}, by the old boot mark."], do: [{perch: "on"}, uncover]}
        - {it: "climbable, heavy|tied|seat", say: ["{who} gets up on {it}, and has the advantage of anything that comes."], do: [{perch: "on"}, uncover]}
        - it: "climbable|cord|hanging|pipe|niche|window|hearth|basin|outcrop|ice|skeleton|rubbish|heavy, not carried|loot|dead|chest"
          check: dex
          risk: "{who} will fall, for 1d4"
          say: ["{who} swarms up {it}, and has the advantage of anything that comes."]
          do: [{perch: "on"}, uncover]
          failed: ["{who} gets halfway up {it}, and all the way down."]
          fails: [{damage: 1d4, cause: a fall}]
        - {it: wall, refuse: ["You could get a yard up {it}, and be no wiser. To see what is overhead, search the ceiling."]}
        - {it: any, refuse: ["{it} would not bear anyone's weight, or offer{s} no hold."]}

    dismount:
      words: [get down, climb down, jump down, get back down, climb back down, come back down, come down,
              get off, climb off, come out, get out, climb out, stand up, get up, dismount, stop hiding]
      help: Come down, or out of hiding.
      rules:
        - {it: way, instead: {verb: go}}
        - {it: deep, instead: {act: climb}}
        - {it: any|none, here: perched, say: ["You are back on the open floor."], do: [{perch: "off"}], free: true, contact: none}
        - {it: any, place: in|to|none, instead: {act: climb}}
        - {it: any|none, refuse: ["You are on your feet, on the floor, and in plain view."]}

    hide:
      offered: take cover at
      words: [hide, take cover at, crouch, duck, take cover, lurk, enter, get in, get into, get inside, get behind, get under, crawl, squeeze into,
              lie in wait, step into, go into, go inside, go behind, stand behind, shelter, squeeze, wriggle,
              huddle, hunker down, hunker, cower, skulk, conceal myself, conceal ourselves, flatten myself against, curl up,
              squeeze between, slip between, wriggle between]
      help: Hide in or behind something. Whoever comes will be surprised.
      rules:
        - {it: "cord|clue|trap", place: under|over|through, instead: {act: jump}}
        - {it: member, say: ["{who} keeps close behind {it}. To stay there, change the marching order."], contact: none}
        - {it: way, instead: {verb: go}}
        - {it: portable, other: any, instead: {act: put, using: other}}
        - {it: heavy, other: any, instead: {act: push, using: other}}
        - {it: water, instead: {act: swim}}
        - {it: perch, refuse: ["You are there already."]}
        - {it: roomy, place: in|none, say: ["You pack yourselves into {it}, and shade the light."], do: [{perch: in}, uncover]}
        - {it: "heavy|broad|roomy|climbable, not portable|floor|clue", say: ["You get down out of sight by {it}, and shade the light."], do: [{perch: behind}]}
        - {it: none, with: "roomy|heavy, not chest", instead: {act: hide, target: tool, tool: none}}
        - {it: none, refuse: ["There is nothing here big enough to hide behind. You could put out the light."]}
        - {it: "niche|hearth, not clue|lit|burning|part", say: ["You squeeze into {it}, and shade the light."], do: [{perch: in}, uncover]}
        - {it: "hanging|bedding|rug|pelt|net|straw|growth|rubbish|earth|web, loose, not clue|part|burning", say: ["You get down behind {it}, pull what you can over you, and shade the light."], do: [{perch: behind}]}
        - {it: any, refuse: ["{it} would not hide a cat."]}

    sit:
      words: [sit, sit down, lie, lie down, recline, lounge, sleep, nap, kneel on, lean against, rest on, perch, lean on,
              make bed, bed down, doze, curl up on]
      help: Rest on something.
      playthings: [sit_on]
      rules:
        - {it: clue|trap, instead: {act: press}}
        - {it: none, instead: {verb: rest, target: none}}
        - {it: "seat|floor|heavy|climbable|soft, not carried", instead: {verb: rest, target: none}}
        - {it: any, refuse: ["There is no comfort to be had on {it}."]}

    swim:
      words: [swim, bathe, wade, wade across, swim across, dive, paddle, jump in, jump into, wash in]
      help: Get into the water, and feel along the bottom.
      rules:
        - {it: deep, refuse: ["It is a long way down, and you would arrive all at once."]}
        - {it: "water, endless|roomy", say: ["{who} wades into {it}, gasps, and feels along the bottom until the silt rises."], do: [uncover, {become: clouded}]}
        - {it: none, with: "water, endless|roomy", instead: {act: swim, target: tool, tool: none}}
        - {it: "water|basin|trough|channel, loose, not portable|part|plaything|trap", say: ["{who} steps into {it}, which hardly cover{s} the ankles, and feels about the bottom."], do: [uncover]}
        - {it: water, refuse: ["{it} would hardly do for one foot."]}
        - {it: roomy, instead: {act: hide}}
        - {it: "earth|powder|straw|growth|portable, loose", instead: {act: search}}
        - {it: any, refuse: ["There is no water in {it} to get into."]}
        - {it: none, refuse: ["There is no water here to get into."]}

    clean:
      words: [clean, wipe, polish, dust, scrub, wipe off, brush off, dust off,
              mop, tidy, smudge, scuff, rub off,
              blow off, wipe away,
              buff, burnish, swab, rub * clean, wash off, wash * off, soak up, soak * up, mop up, mop * up, blot, sponge up,
              rub * off]
      help: Clean something.
      playthings: [touch]
      rules:
        - {it: oddment, other: any, instead: {act: clean, target: other, tool: tool}}
        - {it: "portable, hard|fragile, not clue|carried", other: any, place: from, instead: {act: push, using: other}}
        - {it: any, other: any, place: from, instead: {act: clean}}
        - {it: "heavy, not clue", other: none, with: "long|lever, named", instead: {act: push}}
        - {it: oiled|marked|coated|scorched, say: ["{who} scrubs {it} clean."], do: [{shed: oiled}, {shed: marked}, {shed: coated}, {shed: scorched}]}
        - {it: "stain|tracks|puddle, loose, not trap|part|plaything", with: "any, named", say: ["With {tool}, {who} scrubs {it} away, down to what was beneath."], do: [uncover, {become: scrubbed}]}
        - {it: "stain|tracks|puddle|powder, loose, not trap|part|plaything", say: ["{who} scrubs {it} away, down to what was beneath."], do: [uncover, {become: scrubbed}]}
        - {it: "writing|marks, clue, not trap", say: ["{who} rubs at {it}, until the lines are broken and smudged."], do: [uncover, {become: smudged}]}
        - {it: "vermin|web|growth|earth|shards, loose, not swept|trap|part|plaything", instead: {act: sweep, tool: tool}}
        - {it: "metal|glass|precious, not loot|trap|part|clue|way|polished", say: ["{who} rubs {it} up, until you can see your faces in {them}. {closer}"], do: [uncover, {become: polished}]}
        - {it: clue|hinted, say: ["{who} wipes {it} down."], do: [uncover, {become: wiped}]}
        - {it: "powder|earth|straw|vine, loose, not clue|part|plaything", other: any|none, say: ["{who} clears {it} aside, and looks at what lay beneath."], do: [uncover, {become: swept}]}
        - {it: "member, not dead", say: ["You brush one another down, and are fit to be seen."], do: [{cure: disguised}], free: true, contact: none}
        - {it: airy|deep|water|member|foe, refuse: ["You would be at that for ever."]}
        - {it: floor|wall|way, say: ["{who} wipes a good stretch of {it} clean and dry."], do: [{shed: wet}, {become: wiped}], free: true}
        - {it: "not loot|trap|oddment", say: ["{who} wipes {it} clean. {closer}"], do: [{become: wiped}], free: true}
        - {it: any, say: ["{who} rubs a patch of {it} clean. {closer}"]}

    mend:
      words: [mend, fix, repair, right, stand up, stand * up, rebuild, turn * back over, set * upright, put * right, reset,
              stand * right way up]
      help: Set something back on its feet.
      rules:
        - {it: toppled, say: ["You heave {it} upright."], do: [{shed: toppled}, {move: it, to: floor}]}
        - {it: "askew|bent|turned|scattered", say: ["{who} sets {it} to rights."], do: [{shed: askew}, {shed: bent}, {shed: turned}, {shed: scattered}]}
        - {it: broken|burnt|torn|melted, refuse: ["{it} {is} past any mending that you could do down here."]}
        - {it: "portable, not carried|loot", say: ["{who} sets {it} up straight."], do: [{move: it, to: floor}], free: true}
        - {it: "moving|fastened|post, loose, not part|plaything|mended", say: ["{who} tightens what is loose on {it}, and knocks the rest back into line."], do: [uncover, {become: mended}]}
        - {it: any, refuse: ["{it} {is} as sound as {they} will ever be."]}

    pray:
      offered: pray before
      words: [pray, pray before, kneel, worship, bow, genuflect, salute, say a prayer, pay respects, say last rites, give last rites,
              say few words, mourn, meditate, venerate, honour,
              cross myself, cross ourselves, make sign of, give thanks, prostrate myself]
      help: Pray at something holy, or over the dead.
      playthings: [pray]
      rules:
        - {it: "holy, blessed", refuse: ["You have had what {it} {has} to give."]}
        - it: holy
          promise: 4
          check: wis
          risk: nobody will be listening
          say: ["{who} kneels at {it}. Something that had been forgotten is glad of the company."]
          do: [{become: blessed}, {condition: blessed}]
          failed: ["{who} kneels at {it}, and gets cold knees."]
          fails: [{become: blessed}]
          contact: none
        - {it: dead, say: ["{who} says a few words over {it}. You would want the same."], contact: none}
        - {it: none, with: "holy, not carried", instead: {act: pray, target: tool, tool: none}}
        - {it: none, say: ["You say a few words. For a surer answer, a priest can cast a spell."], contact: none}
        - {it: any, say: ["{who} bows to {it}, to be on the safe side."], contact: none}

    shout:
      quotes: true
      words: [shout, yell, scream, call, call out, holler, whistle, sing, clap, make noise, make racket, bellow, cry, cry out, howl,
              hail, halloo,
              roar, shriek, hoot, screech, yodel, bark, growl, taunt loudly]
      help: Make a noise on purpose, here or through a way.
      rules:
        - {it: deep, say: ["Your voice comes back from {it} a good deal later, and smaller."], do: [noise], contact: none}
        - {it: any|none, say: ["{who} lets rip. The echoes go off to tell everyone.", "{who} makes a noise fit to wake the dead, who may be listening."], do: [noise], contact: none}

    use:
      words: [use, try, apply, employ]
      help: Do the obvious thing with something.
      playthings: [drink_from, pull, wind, ring, touch, consult, pray, sit_on, kindle]
      rules:
        - {it: "usable, not oil", other: any|none, instead: {verb: use, target: other, using: it}}
        - {it: "portable|heavy", other: any, place: over, instead: {act: put, using: other}}
        - {it: flame, other: any, instead: {act: burn, target: other, tool: it}}
        - {it: oil|water, other: any, instead: {act: pour, using: other, place: "on"}}
        - {it: cord, other: any, instead: {act: tie, using: other}}
        - {it: "not lever|wedge|sharp|long|vital", other: "door|chest, shut", place: in, refuse: ["{it} {is} no fit for {other}."]}
        - {it: lever, other: any, instead: {act: pry, target: other, tool: it}}
        - {it: wedge, other: any, instead: {act: wedge, target: other, tool: it}}
        - {it: marker, other: any, instead: {act: mark, target: other, tool: it}}
        - {it: sharp, other: any, instead: {act: cut, target: other, tool: it}}
        - {it: long, other: any, instead: {act: prod, target: other, tool: it}}
        - {it: shiny, other: any, instead: {act: examine, target: other, tool: it}}
        - {it: soft|broad, other: any, instead: {act: cover, target: other, tool: it}}
        - {it: hard, other: any, instead: {act: break, target: other, tool: it}}
        - {it: heavy, other: any, instead: {act: push, using: other}}
        - {it: way, instead: {verb: go}}
        - {it: instrument, instead: {act: play}}
        - {it: lamp, instead: {act: burn}}
        - {it: seat, instead: {act: sit}}
        - {it: moving, instead: {act: turn}}
        - {it: climbable, instead: {act: climb}}
        - {it: wearable, instead: {act: wear}}
        - {it: any, refuse: ["Say what to do with {it}: put, throw, push, break, burn, or whatever you have in mind."]}

  states:
    blessed: {}
