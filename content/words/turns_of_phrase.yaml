# Turns of phrase, by families of meaning, each under the plain words that it comes to.
#
# In a pattern, `a|b` is either word, `[a]` may be left out, and `$hand` is any word of that set. A `*` stands for words
# that are kept, and a `_` for words that are not. A pattern with too few `*` has them at its end. They fill those of the
# plain words in turn, or by number. `*:wearable` must name a thing like that. Articles, tenses and adverbs never matter.
#
# `~` is the line's own verb, whatever that is.
#
# The pattern that fits most words is tried first. One that fits no more than a verb of the game's own does is tried
# only if the line comes to nothing as it stands. So a verb may be in several families, and the first that can be done is meant.

words:
  pattern_words:
    self: [myself, ourselves, himself, herself, themselves, yourself, me, us]
    hand: [hand, finger, fingertip, thumb, palm, knuckle, fingernail, nail, toe]
    pack: [pack, backpack, bag, sack, pocket, pouch, belt, purse, jerkin, tunic, shirt, sleeve, coat, doublet, robe, bodice, waistband, rucksack, haversack, knapsack, satchel, haul, kit, loot]
    flame: [match, flame, spark, light, fire, tinder, taper]
    have: [have, has, take, get, grab, cop, sneak, steal, enjoy, snatch]
    brief: [quick, short, brief, little, good, long, proper, close, closer, careful, hard, thorough, second, wee, small, big, deep,
            tiny, gentle, cautious, last, better, nice]
    rest: [rest, break, breather, nap, pause, sit, doze, snooze, kip, respite, lie]
    look: [look, peek, peep, glance, gander, squint, shufti, butchers, view, glimpse]
    seeking: [looking, feeling, searching, checking, hunting, probing, groping]
    feel: [feel, run, pass, rub, pat, press, touch, grope, trace, slide, sweep, fumble, go]
    about: [around, round, about]
    over: [over, along, across, around, round, on, down, under, behind, inside, in, into, through, against, to, onto, up]
    see: [see, check, test, try, find]
    stroll: [amble, stroll, saunter, wander, march, trudge, plod, stride, traipse, tramp, trot, jog, advance, venture, hike, troop,
             file, mosey, shuffle, press, push, carry, set, strike, forge, barge, limp, stumble, slog, pad, head]
    skulk: [sneak, tiptoe, steal, slink, sidle, skulk, prowl, stalk]
    hole: [hole, gap, path, way, passage, opening, channel, slit, notch, groove, dent, space, tunnel, trench, breach, flap, peephole, nick, line]
    dirt: [dust, dirt, grime, mud, muck, filth, soot, rust, blood, slime, moss, mould, tarnish, grease, verdigris]

  turns_of_phrase:
    # Any verb, with words that are about its result or its progress.
    ~ *:
      - ~ [$self] [$brief|neat|large|narrow] $hole in|into|through|across|between
      - ~ way|path [up|down] over|along|past|to
      - ~ away at
      - ~ * [right|clean] out of way
      - ~ * as far|much|high|deep|hard|well|best|quickly|fast as _
      - ~ * [back] up again
      - ~ * crashing|tumbling|clattering|flying
    ~ * down: ["~ * crashing|tumbling|clattering down"]

    # Resting, waiting and eating.
    rest:
      - $have [$brief] [well] [earned] $rest [down]
      - $have _ minute|minutes [$rest]
      - take five|ten
      - take it easy
      - take load|weight off [feet]
      - put feet up
      - get|catch breath|wind [back]
      - rest legs|feet|bones|eyes|awhile
      - rest|relax|sit [down] for _
      - relax|recuperate|recover|unwind|laze|loaf|chill [out]
      - call|make halt
      - stop|pause|halt for $rest
    wait: ["wait for|until|till _", bide time, kill time, hang $about, sit tight, stay put, hold position, linger|loiter|dawdle|tarry|idle, let time pass,
           "wait [for] moment|minute|bit|while|turn"]
    eat ration: ["$have [$brief] snack|meal|lunch|supper|dinner|breakfast|picnic", "$have something|bite to eat", "break bread|fast",
                 "break|share|hand|pass out|round|around rations|food", "snack|dine|picnic|lunch"]
    eat *: [dine|feast|snack|graze on, tuck|dig into, wolf|scoff|bolt|choke down, wolf|scoff|gulp|choke * down, wolf|scoff|ingest|guzzle,
            polish off, partake of, gorge on, chow down on, crunch|chomp|masticate, "$have [$brief] mouthful|bite|nibble|slice of|from"]
    drink *: [imbibe|slurp|chug|swill|guzzle|neck|drain|sup|tipple, knock|toss back, knock|toss * back, drink|lap up, drink|lap * up,
              slake|quench thirst at|from|with, wet whistle|lips at|from|with, "$have [$brief] sip|swig|gulp|slurp|drink|draught|pull|slug|nip of|from|at"]
    taste *: ["put|touch|dab|press [tip] [of] tongue to|on|against", "put|dab|touch * to|on tongue|lips", "try [$brief] bit|drop|little|taste|bite|sip|crumb|morsel of",
              "$have [$brief] taste|lick of|from|at", nibble|gnaw|chew|suck|nip on|at, bite into|on]
    smell *: ["put|stick|hold|press nose to|in|into|near|over|against", "$have [$brief] sniff|whiff|smell of|at|from", scent|snort|snuff,
              "waft * toward|towards|to|under nose|$self", "sniff|nose $about|along"]

    # Looking and searching.
    look: ["$have [$brief] [$brief] $look $about [room|place]", get bearings, take stock, "take in|survey|scan scene|room|surroundings|view|place",
           "glance|gaze|peer|stare $about [room]", "shine|wave|sweep|hold|raise torch|light|lantern $about|up|high|higher [room]",
           "see|check what [is|lies] here|around|behind [us|me]", "look|check|glance behind us|me", look over shoulder]
    examine *:
      - $have [$brief] [$brief] $look at|over|along|round|around|of
      - cast|run|pass [$brief] eye|eyes|gaze over|along|across|down|on
      - keep [$brief] eye|eyes on
      - give * once over
      - look|peer|stare|gaze [more] [hard|close|closer|down] at|upon|along
      - size|weigh|tally|count|add|tot|reckon up
      - size|tally|count|add|tot * up
      - make sense|head of
      - look|search|check|cast [about] for way|means to|of _ *
      - look|search|check for way past|round|around|across|over|through|into|up|down
      - make|figure|work|puzzle|suss|scope out
      - figure|puzzle|suss|scope|check * out
      - puzzle|mull|muse|brood|ponder|think|reflect|wonder over|on|about|upon|at
      - pay [$brief] attention to
      - take [$brief] note|notice of
      - take in
      - focus|concentrate on
      - commit * to memory
      - recall|remember [anything|something|lore] about
      - recall|remember what _ about
      - hold|bring|put|lift|raise|move torch|light|lantern|candle [up] [close|closer|near|nearer|next] to|over
      - hold * [up] to light|torchlight
      - shine|play|cast|throw|point|aim [more] torch|light|lantern on|onto|over|at|across|along
      - get|lean|move|go|step|come close|closer|nearer|near to
      - ogle|eyeball|behold|review|audit|vet|ponder|tally|enumerate|number|inventory|catalogue|analyze|diagnose|interpret|date
      - recognise|recognize|estimate|judge|value|price|reconnoitre|scout|case|gape|gawk|marvel|memorize|research|discern|spot|see
      - gape|gawk|marvel|glare|goggle|leer|frown|peep|peek|blink at
      - illuminate|autopsy|classify|verify|authenticate|note|notice|monitor
    look in *: ["$have [$brief] $look in|into|inside|down|up", "shine|point|aim|hold|poke|stick torch|light|lantern [up|down] in|into|inside|down|up",
                "put|press eye to|against", "poke|pop|stick|put head|nose in|into|inside|round|around|up|down|over", "see|look|check what [is] in|inside"]
    look through *: ["$have [$brief] $look through", "shine|point|aim torch|light|lantern through", "poke|pop head through"]
    look under *: ["$have [$brief] $look under|beneath|underneath|below", "see|look what [is] under|beneath|underneath"]
    look behind *: ["$have [$brief] $look behind", "see|look what [is] behind"]
    read *: [flick|thumb|leaf|page|riffle|skim|browse|glance|read through|over, "read|spell|sound out", read * out|through, decode|decrypt|transliterate|construe|recite,
             "$have [$brief] read of", "see|check what * say|says", make out what * say|says]
    search *:
      - $feel [$hand] $over * $seeking for _
      - $feel [$hand] $over * for _
      - feel|pat|touch|grope|comb|sift|rake|scour * $seeking for _
      - feel|comb|sift|rake|scour * for _
      - feel|grope|hunt|fish|dig|rummage|search|root|probe for _ in|on|among|under|behind|along|inside|around|round *
      - $have [$brief] rummage|root|dig|poke|feel|search|hunt|rifle|nose [$about] in|through|among|inside|under|of
      - rummage|root|ferret|forage|scrabble|scrounge|fossick|nose|snoop|hunt|rootle|grub|burrow|delve|fish|poke|search [$about] in|through|among|amongst|inside
      - ferret|forage|scrabble|scrounge|snoop|rootle|pillage|plunder|raid|canvass|prospect|trawl
      - pick|turn|work|look over * for _
      - turn * inside out
      - go|turn|check|pick through|out pockets of
      - work [way] through
      - tear|take|pull * apart $seeking for _
    reach into *: ["put|stick|push|thrust|plunge|slide|slip|shove|poke|work|ease [whole|one] arm|hand [right|down|up] in|into|inside|down|up|through"]
    search room: ["$have [$brief] rummage|root|poke|search|hunt|nose|snoop $about [room|place]", "rummage|root|poke|hunt|nose|snoop|ferret $about [room|place]",
                  "ransack|toss|comb|scour room|place", turn room|place over, turn room|place upside down]
    listen: [prick up ears, strain ears, cock ear|head, "keep|be|stay quiet|still and listen", "$have [$brief] listen", hark|hearken]
    listen to *: ["hear anything|something [coming] in|inside|from|behind|through|at|beyond", "$have [$brief] listen to|at", "put|press|lay|hold|set|cup|place|lean ear [up] [close] to|on|against|near|by", "hold|put * [up] to|against ear",
                  "eavesdrop|earwig [on|at]", hearken to]
    test *: ["lean|stand|step|push|press|pull|tug|bounce|hang [weight] on|against|at * to test|try _", "see|check|test if|whether * will|would|can hold|bear|take [_]",
             "see|check|test if|whether * holds|bears|gives [_]", "put|try|lean [little|bit] [of] weight on * to _", try out, "try * out",
             "check|test|try strength|soundness|firmness of", "shake|rattle|push|tug * to see how solid|strong|firm|sound|sturdy _"]
    weigh *: ["lift|raise|pick|try * [up] to see|feel how heavy|much _", "feel|test|judge|gauge|guess|check|estimate weight|heft of", "see|feel|check how heavy * is|are"]
    measure *: ["pace|step off", pace * out|off, "take measure|measurements of", "gauge|judge|estimate|check height|width|size|length of"]

    # Hands.
    prod *2 with *1: ["stick|poke|push|slide [end|tip|butt] [of] *:long through|between *:way"]
    touch *:
      - put|press|push|dab|dip|stick|poke|lay|rest|place|run|rub|trail|drag|touch|hold|pass|draw|slide|brush|wipe|swipe [one|bare|gloved|wet] $hand $over
      - rub|roll|crumble|work|feel|sift|squeeze * between|through|in $hand [and] [thumb]
      - $have [$brief] feel of
      - reach [out] and touch
      - paw|graze|scritch|cradle|clutch|hold|fiddle|pet|nestle|snuggle|smooch|tousle|contact
      - take|get|catch [$brief|firm] hold|grip of|on
      - high five
      - "see|check|feel if|whether * is|are [still] warm|hot|cold|wet|damp|dry|sticky|soft|smooth|rough"
    shake *: ["slosh|swirl|swish|wave|rattle * $about", ruffle|rustle|riffle|jangle|jiggle|jog|jar|vibrate|quiver|flutter|fluff|plump|swish|sway|flail|thrash|waft|fan|flourish, shake * up|about|around]
    turn *: ["$see [out] if|whether * [will|can|still] [be] turn|turned|spin|rotate|twist|work", wrench|torque|gyrate|swivel|wheel|reorient|orient|angle|dial|skew|slew|cant|tighten|reset|cycle|align|realign, turn * to face _, point * at|toward|towards _,
             "get|set|start * going|turning|spinning|moving|swinging|working|running|rocking", "switch|turn on|off", "switch|turn * on|off",
             "start|crank|power up", "start|crank * up", "mess|toy|meddle|monkey|muck|tamper|fool|experiment|twiddle [$about] with", start|engage|run|man|trip]
    press *: [mash|jab|punch|click|compress|squish|tamp, "push|press * in|down", "lean|bear|stamp [down] [hard] on", "hold * down"]
    prod *: [goose|dig|needle|worry|bother|tease|spear|lance|harpoon|stir|tickle, jab|prod|stab|nudge|dig at]
    knock on *: [rap|drum|tap|bang|thump|beat|hammer $hand|fist on|against, "tap|rap|knock [all] along|around|round|over|across|against", percuss|ping|plink|clink|flick|tink]
    hit *: [biff|bop|belt|bat|clobber|slug|sock|thrash|lash|whip|flog|pummel|smite|buffet|cudgel|maul|swipe|whomp|wham|deck|paddle|spank|assault|butt,
            "take|have [$brief] swing|swipe|whack|crack at", "swing|strike|lash|hit|flail [out] at", "lay|lash|tear|wade into"]
    hit *2 with *1: ["swing|bash|slam|smash|bang|whack|knock|strike|tap|rap|beat|crack * at|against|on *", "bring * down on *"]
    kick *: [toe|hoof|knee|dropkick, "put boot in|into|to", "give * boot"]
    push *: ["drag|pull|push|move|shove|haul|shift|roll * away|back|clear from|of *:any",
             "$see [out] if|whether * [will|can|still] [be] move|moved|budge|shift|shifted|slide|give", thrust|propel|nudge|jostle|ram|bulldoze|muscle|wrestle|manoeuvre|maneuver|hump|trundle|relocate|reposition|displace|slide|lug|steer|ease|inch,
             "put|set|throw|lean [$brief] shoulder|back|weight to|against|into|behind", "lean|push|shove|heave|strain [hard] against|into|at",
             "get|move|shift|clear * out of way", "get * moving"]
    pull *1 with *2: ["hook|drag|draw|fish|rake|pull * toward|towards|to $self with *", "hook|rake * over|closer|in with *"]
    pull *: ["pull|tug|yank|haul *:cord from [safe|well] distance|afar|doorway|back|cover|outside",
             "hang|swing|dangle off|on|from *:cord to see|test _",
             "$see [out] if|whether * [will|can|still] [be] come off|out|away|loose|free", wrest|hoick|hoik|lug|pluck|jerk|strain|tauten|retract|withdraw, hang|lean|swing back on, "reel|haul|draw * in"]
    pull * with something long: ["pull|tug|yank|drag *:portable from [safe] distance|afar"]
    lift *: ["$see [out] if|whether * [will|can|still] [be] lift|lifted|raised", elevate|uplift|heave|hike|hitch|jack|winch|upraise|hoick, "hike|hitch|heave|jack|winch|haul|tilt|flip|hoist|raise * up", "draw|sweep|push|hold|twitch|throw *:cloth back|aside",
             "get $hand under"]
    topple * from *: ["knock|push|sweep|shove|swipe|tip|bat|nudge * off"]
    topple *: ["knock|sweep|bat * off", overthrow|overbalance|unseat|floor|flatten|raze, "heave|bowl|tilt|lever|rock * over",
               "turn * on side|head|back", "send * toppling|crashing|tumbling [down|over]", "lay * flat"]

    # Taking, leaving and giving.
    take all: ["take|grab what|whatever we|i want|can|need|like [carry]", "help $self", "clean|clear room|place out", "strip room|place [bare]"]
    take *:
      - unpin|unclip|unstick|untack
      - divvy|divide|split|share *:loot [up|out] between|among|amongst $self
      - help $self to
      - acquire|obtain|procure|appropriate|commandeer|confiscate|liberate|purloin|pinch|swipe|snaffle|snag|trouser|thieve|lift|loot|plunder
      - requisition|recover|reclaim|secure|glean|reap|amass|hoard|shoulder|tote|haul|cart|adopt|accept|choose|select|net|bundle|cull|forage|stow
      - divvy|divide|split|share|rake|sweep|pack|bag|bundle|load|snatch|snap|fold|coil|wind|round|stock|hoover up [on]
      - divvy|divide|rake|pack|bag|bundle|load|snatch|fold|coil|gather|scoop|wrap * up
      - take|bring|carry|lug|haul * along|away|home
      - take|bring|carry * [along] with us|me|him|her
      - put|pop|stick|stuff|slip|tuck|shove|drop|stow|stash|pack|scoop|sweep|shovel|tip|load|add|gather|rake|hide *:loose|loot [away] in|into|to|inside|under|up $pack
      - fill $pack with *:portable|loot
      - sling|throw|hoist * over|across|on shoulder|back
      - hang|hold on to
      - hang|hold onto
      - get hands|mitts on
      - walk|run|make off|away with
      - lay claim to
      - arm $self with
      - deal $self
      - fetch|get|reach|lift * down
      - dig|work|ease|wiggle|prise|pry|tease|pull|tug|yank|draw|pluck *:portable out|free|loose
      - pick|single out
    take * from *: ["pull|tug|yank|drag|haul|dig|pluck|jerk *:portable out|free of|from", "pull|tug|yank|drag|dig|pluck *:portable from", "wrestle|wrest|wrench|ease|work|wiggle|slide|slip|get|fetch|free|unhook|tease|coax|draw * off|out|free|loose of|from", "wrestle|wrest|wrench|ease|work|wiggle|slip|get|unhook * off"]
    take a rag: ["tear|rip|cut [few] strip|rag|bandage from|off [of] cloak|shirt|tunic|hem|sleeve"]
    pickpocket *: ["relieve * of _", "lift|cut|pinch|steal|filch * purse|pouch"]
    drop *: [discard|ditch|abandon|jettison|shed|unload|offload|relinquish|dump|junk|bin|lose, "throw|toss|chuck|cast away|aside", "throw|toss|chuck|cast * away|aside",
             leave * behind|here, let * go|fall|drop, dispose of, part with]
    put *: [cup|plonk|plop|plunk|bung|park|lodge|seat|settle|install|mount|sit|situate|locate|site|station|arrange|array|dump|shove|cram|jam|ram|stuff|squeeze|press|push,
            feed|post|hook|suspend|sling|cradle|stash|secrete|cache|hide|conceal|store|replace|restore|add|apply|affix|introduce|clap|slap|whack|hold|nest|embed|sow]
    throw *: [frisbee|flip|spin|sail|wing|bung|hoy|heave|loft|punt|catapult|propel|project|dash|ping|zing|skip|slide|scale|whip|volley|send, let fly with]
    drink *1: ["pass|hand|share *:drink round|around"]
    give *: [bestow|grant|award|tender|deliver|bequeath|yield|surrender|cede|supply|serve|slip|loan|dedicate|consign|entrust, offer up, offer * up, dole|hand|pass|dish out]
    swap *: [trade|interchange|transpose, "switch|swap|change out|over"]
    wear *: ["change|slip|squeeze|wriggle|struggle|climb|get|step|shrug into *:wearable", change into, "pull|slip|throw|shrug|pop|tie|clip|pin|lace|button on", "pull|slip|throw|shrug|pop|get * on",
             "dress|deck|kit|rig|doll [$self] [up|out] in|with|as", "disguise|cloak|drape|swathe|wrap|cover|clothe|garb|robe $self [up] in|with|as", sport|model,
             "put|pull|place|set|pop|plonk|stick|slip * on|over|onto head|finger|shoulders", "drape|throw|wrap|hang|put * round|around|over|about shoulders|neck",
             "try * [on] for size", "make cloak|cape|hood|disguise|robe [out] of|from", "see if|whether * fit|fits [_]"]
    take off *: ["slip|get|change|climb|wriggle out of", "pull|slip|shrug|strip|peel * off", shed|unwear]
    ready *: ["whip|dig|fish|break|fetch|draw out *:carried", "whip|dig|fish *:carried out", "get|have|keep|hold * ready|handy", unsling|unsheathe|wield|prepare, "hold * at ready"]

    # Force.
    break *: [bust|sunder|shiver|fracture|rupture|mangle|trash|total|scupper|spoil|damage|dent|mar|maim|mutilate|annihilate|pulverize|vandalize|disassemble|unmake,
              flatten|squish|scrunch|pulp|powder|fragment|breach|stave|disintegrate|decimate|undo, "bust|bash|smash|crack|knock|batter|beat up|open|in|down|apart|through",
              "bust|bash|crack|batter|beat|stave|cave * up|open|in|down|apart", "knock|smash|bash|beat|tear|pull|take|hack|dash|kick * to|into pieces|bits|splinters|smithereens|shreds",
              "put foot|boot|fist through", "knock|punch|kick|smash|bash|break hole in|through", make firewood|kindling of]
    break *2 with *1: ["take * to *"]
    cut *: [cleave|gash|lacerate|incise|scythe|mow|crop|dice|mince|pare|peel|flay|flense|scalp|bisect|halve|quarter|amputate|decapitate|disembowel|eviscerate|rend|nip|knife|axe,
            perforate|gouge|hole|slot, "cut|slice|slash|chop|saw|hack|carve|snip|tear|rip into|at|away|across", "cut|slice|hack|chop|saw|snip|tear|rip * loose|free|away|apart|through",
            "cut|slice|chop|saw|tear|rip|split * in|into two|half|pieces|strips|lengths",
            "cut|make|poke|bore|drill|saw|hack|carve|slice|tear|rip|punch [$brief|neat|large] hole|slit|gap|opening|flap|notch|peephole|spyhole|way in|into|through"]
    take piece from *: ["chip|knock|break|snap|cut|hack|chop|saw|slice|tear|rip|pinch|shave|carve|chisel|prise|pry|lop [off] [$brief] piece|bit|chunk|sliver|sample|lump|corner|fragment|flake|shard|splinter off|from|of|out [of]",
                        "take|get|collect|gather [$brief] sample|specimen|cutting|souvenir|scraping of|from"]
    pry *: [wrench|wrest|unseat|unfix|lever|jimmy|extricate|unjam|free, "wiggle|waggle|rock|ease|lever|prise|jiggle|wrestle|wrench|force|knock|get *:loose loose|free|off|out", "work|pry|prise at|loose|free"]
    dig *: [spade|grub|scrabble|quarry|trench|furrow|plough|plow|fork|disinter|undermine|hollow, "dig|scrabble|claw|scratch|scoop [down] at|under|into|beneath", "dig [$brief] hole|pit|trench in|under"]
    scrape *: [abrade|scour|grate|claw|sandpaper|plane|chisel, "chip|pick|scrape|scratch away at"]
    shoot *: [snipe|plink|pot|target, "take|have [$brief] shot|potshot at", "loose|put|send|fire|shoot arrow|bolt|shot|stone|bullet at|into|through", loose at]
    kill *: [dispatch|execute|slaughter|exterminate|throttle|euthanise|assassinate, finish off, finish * off, put * out of misery, "make sure * is|are dead"]

    # Fire and water.
    light *:
      - touch|put|set|apply torch|taper|brand|candle to *:firebrand|lamp|hearth|flammable
      - get|set|start * lit|burning|alight|blazing|aflame|afire
      - get|set|start *:firebrand|lamp going|started
      - put|touch|set|hold|apply|take|strike $flame to|under
      - spark|light|fire|strike up
      - spark|light|fire * up
      - set * on flame
      - "$see [out] if|whether * [will|can|still] [be] burn|light|catch [fire]"
      - stoke|build|bank|fan * [back] up
      - set ablaze|aflame|afire
      - send * up in flames|smoke
      - make bonfire|pyre of
      - enkindle|inflame|immolate|rekindle|reignite|fire|flame|broil|grill|fry|bake|barbecue|smelt|stoke|cauterize|carbonise
    light torch: ["strike|make|get [new|fresh|more] light", "$have|break|get [out] new|fresh|another torch [out]", "replace|renew|change torch", "spark|light up", "let there be light"]
    cast light: ["conjure|summon|create|magic|call|invoke [up] [magic|magical] light"]
    cast *: [conjure|invoke|incant|evoke|intone, conjure|call up]
    douse *: [dowse|stifle|damp|dim|darken|suffocate, "pinch|snuff|stub|tread|grind|puff * out", "pinch|snuff|stub|tread|puff out", damp|dampen down]
    pour *: [tip|slop|splatter|swill|dash|dispense|shower|douse|spritz|sow|dust|shake|spread|leak|funnel|upend, "drip|dribble|trickle|tip|splash [$brief] bit|drop|little|dash of"]
    pour * into *: ["tip|upend *:drink|water|oil|powder in|into *"]
    push * through *: ["wheel|trundle|roll|push|shove|drag * ahead|before [of] $self through|into|down *", "wheel|trundle * through|into *"]
    empty *2: ["tip|dump|shake|pour|empty|turn|spill * out of *", "tip|dump|empty * from *"]
    empty *: ["dump|drain|clear out", "dump|drain|clear * out"]
    soak *: [saturate|swill|bathe|launder|marinate|submerse|douse|hose|irrigate|baptise|sop, "get|make * wet|damp", wet|hose|sluice down, wet|hose|sluice * down]
    wash: ["wash|rinse|scrub [off] hands|face|feet [off]", $have wash, wash up]
    wash *: ["wash|rinse|scrub [off] hands|face|feet [off] in|at|under|with *:part"]
    wash me with *: ["wash|rinse|scrub [off] hands|face|feet [off] in|at|under|with"]
    oil *: [lube|slick|wax|tallow|baste|butter|lard, oil|grease * up]
    fill *: [replenish|charge|recharge|load|brim, top * up|off]
    stir *: [whisk|swizzle|agitate|muddy|roil|blend|slosh|paddle, swirl|swish|slosh *:water $about]
    warm *: [reheat|air|toast, "warm|dry hands|$self|feet at|by|over|on"]
    clean *: ["dry|towel|blot *:floor|clue|wet [off]",
              cleanse|scour|sponge|shine|rinse|sweep|groom|comb|neaten|declutter|degrease|blot|wring|brush, "mop|wipe|clean|tidy|clear|soak|sop|sponge up|down|out",
              "mop|wipe|clean|tidy|scrub|rub|hose * up|down|out", "blow dust off|from", "wipe|brush|rub|clean|scrub|clear|sweep|get $dirt off|from [of]", "swat|brush|knock|bat|flick|wave|wipe *:soft|powder aside|away", "swat|brush|bat|flick|wave|wipe|sweep * out of way"]
    swim *: ["take|have [$brief] dip|swim|bath|paddle|plunge in|into", "splash|slosh|wallow|paddle|wade [$about] in|into|through", ford, plunge|dive into]

    # Opening, shutting and fixing in place.
    open *: ["$see [out] if|whether * [will|can|still] [be] open|opened|unlock", broach|tap|unclose|unzip|unbox|unpack|uncrate|unshutter|unscrew|unfasten|unclasp|unlid|undo|access|breach|pop, "get|pull|push|work|tease|coax|pop|fling|lift|flick|draw|haul|yank|tug|shove * open",
             "pull|push|swing|throw|fling|ease|slide|flip|pop|yank open", "pop|remove|flip|prise|pry lid|top|cork|cap|stopper|bung of|off|from|on", "pull|draw cork|stopper|bung from|out [of]"]
    close *: [latch|bolt|shutter|reseal|recork|fasten|button|zip, "pull|push|swing|ease|draw|slam|kick|slide * shut|closed|to", "shut|close|lock * up", "put lid [back] on"]
    cover *: [silence|mute|deaden|dampen|gag|hush|quiet|quieten|stifle|smother|cap|cloak|hood|obscure|curtain|sheet|swathe|envelop|enfold|bury|dam|choke|obstruct|occlude|plaster|patch|wrap|line|tent,
              "bung|stop|seal|stuff|clog|gum|dam|plug|wall|board|brick up|off|over", "bung|stop|seal|stuff|clog|gum|dam|wall|board * up|off|over", "keep * quiet|silent",
              "stop * [from] ringing|sounding|rattling|singing|leaking|dripping|flowing"]
    wedge *: [immobilize|fix|anchor|steady|stabilise|stabilize|support|buttress|reinforce|strengthen|bolster|underpin|scotch|lock|tack|rivet|stake|arrest|stall|stop|halt,
              "stop|keep|prevent * [from] moving|turning|closing|swinging|falling|shutting|spinning|opening", "hold|keep * still|steady|fast|firm"]
    block *: [obstruct|blockade|fortify|bulwark, "wall|board|close|seal|shut off|up"]
    tie *: [affix|connect|link|join|couple|chain|strap|cinch|clip|buckle|bundle|gird|wire|lace|fetter|shackle|manacle|hobble|snare|harness|yoke|tack|fix|sling, "make * fast", "strap|lash|tie|rope * down|together"]
    untie *: [unloose|loose|slacken|disentangle|unfetter|unshackle|unmoor|untether|unleash|unthread|unstring|unweave|unhook|disengage|free|unfix|unpeg|unclamp]
    mend *: [patch|restore|reassemble|reconstruct|darn|sew|stitch|glue|splint|refit|renovate|rejoin|service|solder, "patch|fix|sew|stitch up", "patch|fix|sew|stitch * up", "put|fit|stick * [back] together", "set * straight|right|to rights"]
    arrange *: [organise|organize|order|shuffle|reshuffle|align|group|deal|tidy|neaten|sequence|collate, "put|set|lay|hang * [back] in [different|right|proper|new|another|reverse] order|sequence"]
    sharpen *: [grind|point, put edge|point on]
    mark *: [brand|stamp|notch|flag|daub|graffiti|doodle|nick|circle|underline, "leave|put|make|add [$brief] mark|sign|cross|x|arrow|initials|name|line|note|message [of] [own] on|to|in|by|at|beside"]
    copy *: [trace|record|duplicate|reproduce|document, "note|write|jot|copy * down", "make|take [$brief] note|notes|sketch|drawing|tracing|copy|record|rubbing of"]
    erase *: [expunge|delete|cancel|smear|blur|censor, "strike|scrub|blot|scribble|black out|over", "strike|scrub|scribble|black * out"]

    smear * on me: ["dab|rub|smear|daub|put|apply *:loose on|in|into|to|over|under [left|right|one] eye|eyelid|brow|forehead|cheek|face|skin",
                    "blacken|darken|paint|daub|smear|rub|cover|coat|camouflage|grease face|skin|hands|$self with|in"]

    # The body.
    go *:
      - $stroll [on|off|out|straight|over|up|down] through|into|to|toward|towards|for
      - $stroll [on|off|out]
      - make [way] for|to|toward|towards|through|into
      - lead [party|way|everyone|us] [on] through|into|to|down|up
      - lead party|way|everyone|us
      - go|walk|head|move|continue|proceed|carry on|off|out|back|straight|over|along [through|to|into]
      - exit|depart|leave [room] by|via|through|to
      - duck|slip|pop|nip|step|pass|squeeze [on|out] through|into
    go back: ["double|head|turn|fall|track back", "go|head|walk back way _ came [in]", retrace route|path|way]
    explore: ["move|push|forge|soldier|march|head|crack on|onward|onwards|ahead", "get going|moving", "keep moving|walking", "venture|delve|go|head|press|push deeper|further|farther [in]"]
    approach *: ["go|walk|step|climb|head|move [down|up|over|across] _ to edge|foot|side|brink of", "$stroll|$skulk|creep|edge|inch|move|step|crawl up|over|across to", "draw|come near|close [to]", "creep|edge|inch|crawl toward|towards", near]
    climb *: [surmount|scramble|shin|shinny|shimmy|summit|board|bestride|top, "haul|heave|hoist|pull|lever|drag $self [up] on|onto|over|up", "clamber|scramble|hop|step|jump|vault|spring|leap|get up [on|onto]",
              "get|stand|climb [up] on top of", "work|make way up|down", "shin|shinny|shimmy|scramble|clamber down", "lower $self down|into"]
    step on *: ["walk|tread|stride|stroll|march|go [straight|right] across|over|on|onto|through *:clue"]
    dash past *: ["hurry|scurry|scuttle|scamper|dart|nip|bolt|race|dive|hustle|leg [it] past|under|between|across|by"]
    jump over *: ["step|stride high|wide|well|right over", hurdle|overleap|clear, "bound|spring|hop|skip|vault|hurdle over|across", "take [running] jump|leap over|across"]
    creep past *: ["slip|squeeze|weave|thread|wriggle|worm|snake|wind|ease|edge|sidle|limbo|duck|pick|work|thread|inch [way] between|through|past|among|by"]
    avoid *: ["walk|go|edge|work|pick|skirt [way] round|around [edge|outside|rim|side] [of] *:clue",
              shun|evade|bypass|circumvent|sidestep|ignore|mind|beware, "keep|stay|steer|stand [well|far] clear|away|back of|from", "give * wide berth", give * miss, "leave * where it|they is|are|lies|lie", "let * be|lie|alone", "keep|stay [well] off", "keep [safe] distance from",
              "leave * [well] alone|be", "watch|look out for", "be careful|wary|mindful of|around|near", "keep hands off", "keep _ [well] away|clear from|of", "have nothing to do with", "detour|circle|swerve|veer $about"]
    hide behind *: ["take|seek|find cover|shelter|refuge behind", "duck|dive|slip|nip|dodge|squat|kneel|keep|stay [down] behind", "put * between us|me and _"]
    sit on *: ["take|have seat on|in|at", "flop|plop|plonk|slump|sprawl|settle|collapse|stretch|sink|park|squat|relax|lounge [$self] [down|out] on|in|into|onto", "seat $self on|in|at",
               "$have [$brief] $rest [down] on|in", "make $self comfortable on|in", "put feet up on"]
    wake *: [arouse|revive|resuscitate|stir|awake, "shake|slap|nudge|prod * awake", "bring * round|around"]

    frighten *: [shoo|scare|startle|spook|chase, "shoo|scare|chase|drive|frighten * away|off", "shoo|scare|chase|drive|frighten away|off"]

    # Voice and reverence.
    shout *: [bawl|cheer|whoop|wail|squeal|caterwaul|ululate|chant|croon|warble|trill|bray|cackle|boom|thunder]
    shout: ["make|raise|cause [$brief|loud] din|racket|commotion|ruckus|hullabaloo|noise", "test|try echo", "clear throat", "cough|cheer|whoop|bawl|wail", "announce $self|presence|arrival", "stamp feet"]
    play *: [sound|peal|tinkle|jingle|toot|tootle|pipe|twang|thrum|bow|pluck|knell|gong|honk, "play|strum|pick|pluck|blow|sound|beat|bang|tap [out] [$brief|few] tune|note|notes|chord|song|melody|air|scale|rhythm|blast|bars|jig on|from|with", "get note|tune|sound out of"]
    talk to *: [hail|accost|converse|chat|quiz|query|consult|beseech|implore|entreat|scold|berate|curse|compliment|flatter|apologise|apologize, "chat|converse|natter|confer|commune|murmur|apologise|apologize with|to",
                "have word|chat with", "strike up conversation with", "introduce $self to"]
    pray: ["say|offer|mutter|murmur|whisper|recite [up] [$brief|silent|quiet] prayer|prayers|grace"]
    pray at *: [revere|adore|supplicate|kowtow|grovel|eulogise, "say|offer|mutter|murmur|whisper|recite|speak [up] [$brief|few|silent|quiet] prayer|prayers|words|rites|grace|thanks over|for|to|at|before",
                "pay homage|tribute|respects to", "bow|bare|lower head to|before|over|at", "doff|tip|raise hat|cap|helmet to", "kneel|bow|grovel|curtsey|curtsy [down] before|to|at", "lay * to rest", "do|make obeisance to"]
    bless *: ["say|speak|pronounce|give|offer|lay|put [$brief] blessing|benediction over|on|to|upon", "give * blessing", "make sign of _ over", shrive|absolve|dedicate]
    point at *: [indicate, "gesture|motion|gesticulate|signal|grin|bow|nod to|at|toward|towards", point * out, point out, "make|pull face|faces at", "stick tongue out at"]
