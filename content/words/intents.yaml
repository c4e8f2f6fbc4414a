# What a clause means by its telling words, when no form accounts for all of it. The first pattern that fits applies.
#
# A pattern is terms. The first is the verb, and the others may stand anywhere. A term is alternatives parted by `|`:
# a word, a phrase_like_this, an @set of `word_sets`, a {role} for something named, or * for any word
# that the game doesn't know. {self} is the member addressed. `!term` must be absent, and
# `term?` may be. `>term` must follow the verb.
# Other words are passed over, unless they deny, begin another deed, or name a direction or a thing of the room.
# `...` passes over things too, but for a member and the verb's own object. `$` passes over only the smallest
# words, and `&` lets the terms span two deeds.
# With `^` it applies even where a form fits, and with `+` only to one clause among others. One that begins with `~`
# has no verb, and is for a clause of which nothing else can be made.
#
# The meaning is plain commands, parted by `;`. Each goes to the member who was addressed, unless it begins with "we".
# A {role} that wasn't named is filled by what was last named or what is here, and [words] are left out unless theirs
# was. Of `a / b`, the first that can be done is. `?a` is skipped if it can't be done, and `!text` refuses.

words:
  roles:
    foe: foe
    friend: member, not dead
    weapon: weapon, carried
    arms: weapon|shield, carried   # The last that is named, as in "swap the sword for the bow".
    tool: carried, not weapon|armour|shield
    reach: long, portable
    coin: coin
    powder: powder
    potion: usable, carried, drink
    way: way
    door: door, shut
    open_door: door, not shut
    chest: chest
    closed: door|chest, shut|sealed
    loot: loot
    lying_potion: usable, loot, drink
    net: soft, portable, not food
    prop: portable|heavy, not weapon|dead|chest|clue|vital|coin
    open_chest: chest, not shut
    scenery: loose|clue|plaything, not loot|unreal|dead|door|chest
    passed_over: foe|floor|wall|weapon|unreal|oddment   # Even as the verb's object, by a pattern with `...`.
    unsaid: carried|member|foe|floor|wall|unreal|oddment   # A clause may name these, and its meaning leave them out.

  word_sets:
    # Skipped before the verb.
    lead_in: [start, begin, try to, attempt to, start to, begin to, to, will, should, both, all, also, just, then, now, very, is, each, simply]
    # An "and" in these joins no second deed.
    set_phrase: [high and low, up and down, back and forth, to and fro, hammer and chisel, spike and hammer, hammer and spike, nice and, again and again]
    # Who else may be meant in a line of orders.
    others: [the rest, the rest of us, the others, everyone else, everybody else, everyone, we, the rest of the party]
    # Commands and acts that go with a member's deed in the same order, those that give way to one, and mere flourishes.
    leading: [hold, withdraw, flee, equip, drop]
    slight: [hide, set_up, shout, frighten, feint, parry, hinder, stand_fast, jump, follow, hold, withdraw]
    free: [unequip, ready, lift, point, pray, turn, put_away, take, say, appraise, examine, equip, drop]
    aims: [heal, cure, cast, drink, shoot, fire, use, throw, tend, bind, bandage, protect, guard, help, read, sling]
    usual: [attack]   # After another deed of the whole party, these are what the round brings anyway.
    # One member does these for all, and these begin a fight.
    shared: [guard]
    violent: [attack, charge, shoot, throw, cast, backstab]
    # Nouns that are no thing of the room.
    idle: [weapon, arm, blade, sword, steel, blow, swing, shot, stroke, strike, attack, round, turn, minute, moment, time, height, file, single, order,
           rank, rear, side, flank, middle, left, right, dark, shadow, darkness, god, goddess, deity, spell, word, prayer, life, hell, distance,
           crack, inch, gap, room, passage, corridor, hall, tunnel, step, pace, lead, point, heart, kidney, neck, temple, melee, fray, one, rest,
           party, group, other, nearest, closest, ready, trap, danger, night, bit, guard, cover, thing, power, might, speed, eye, breath, torch,
           care, place, position, lot, kill, bunch, pack, crowd, midst, heel, wit, noise, sound, chance, stone, arrow, bow, area, case, drawn,
           ahead, forward, exit, entrance, daylight, surface, corner, pommel, flat, butt, haft]

    strike: [attack, hit, strike, stab, slash, smash, bash, chop, hack, cut, cleave, swing, thrust, lunge, jab, whack, smite, club, clobber,
             brain, skewer, impale, spear, slice, gut, behead, decapitate, kill, slay, finish, dispatch, fight, engage, batter, pummel,
             wallop, crack, crush, hew, maul, beat, bludgeon, hammer, pound, knife, stick, run through, lay into, lay about, wade, go for, go after,
             gang up, focus, concentrate, pile, take on, take down, take out, take swing, take stab, take mighty, take another, lash out, press attack,
             aim, target, bring down, drive, plunge, bury, sink, deal with, have at, set upon, set about, riposte, counterattack, butcher, mob, swarm,
             surround, overwhelm, keep hitting, keep attacking, keep swinging, keep at, continue attacking, press on, get stuck in, close with, close in,
             go toe to toe, square off, trade blows, duel]
    # After one of these, "his head" is a foe's.
    aimed: [smash, break, bash, crack, bring, slam, hit, strike, stab, slash, swing, kick, throw, hurl, fling, toss, lob, jab, poke, thrust,
            shove, ram, aim, shoot, blow, splash, dash, grab, sweep, hook, dump, wave, knife, dagger, blade]
    shoot: [shoot, fire, loose, sling, snipe, pepper, let fly, pick off, open fire, volley, take shot, keep shooting, keep firing, pelt, plink]
    missile: [arrow, bolt, sling, bow, crossbow, volley, sling stone]
    throw: [throw, hurl, fling, toss, lob, chuck, pitch, scatter, drop, dump, spill, strew, cast, flick, empty, sprinkle]
    money: [gold, coin, money, silver, copper, purse, treasure, loot, gp, gold piece]
    food: [food, ration, meat, bread, jerky, meal, scrap, sausage, cheese, lunch]
    back: [back, behind, rear, away, out of reach, out of way, out of melee, out of it, out of fight, out of trouble, safe, clear, distance, second rank, safety, corner, off]
    stay: [stay, keep, fall, step, hang, move, get, pull, drop, retreat, withdraw, back, stand, remain, hide, duck, cower, crouch, huddle, shelter, take cover,
           go, scramble, edge, crawl, slip, wait, hold, run, dart, limp, stagger]
    formation: [line, shield wall, shieldwall, circle, ring, square, wedge, rank, formation, back to back, shoulder to shoulder, lock shields,
                ground, firm, fast, together, tight, backs to wall, form up, close ranks, at bay, brace, them off, middle, centre, center, front, position]
    form: [form, make, hold, stand, lock, close, keep, stay, get, put, brace, fend, fight, set, line, bunch, huddle, plant]
    gateway: [doorway, door, archway, arch, opening, entrance, chokepoint, choke point, bottleneck, passage, corridor, threshold]
    defend: [parry, defend, block, dodge, fend, ward off, deflect, go on defensive, fight defensively, go defensive, guard himself, guard herself,
             raise shield, hide behind shield, keep guard up, full defence, full defense, shield up, shields up, duck and weave]
    run: [run, flee, withdraw, leg it, bolt, scarper, sprint, dash, escape, retreat, bug out, make run, make break, get hell out, get out, get away, scram,
          turn tail, beat retreat, beat hasty retreat, keep running, race, take to heels, turn and run, cut and run, break off and run, make for, head for, outrun]
    sneak: [sneak, creep, tiptoe, slink, steal, skulk, pad, slip, stalk, sidle, ghost]
    softly: [quietly, silently, stealthily, softly, on tiptoe, in silence, noiselessly, quiet, silent, without sound, without making sound, without noise]
    go: [go, walk, head, move, proceed, advance, continue, march, press on, push on, carry on, venture, enter, take, follow, step, pass, lead, set off,
         make way, make for, leave, exit, travel, stride, stroll, wander, edge, inch, file, try, explore, scout, investigate, descend, climb, return, backtrack,
         double back, duck, squeeze, push, keep going, get moving, slip, feel way, pick way, work way, grope]
    came: [way we came, way i came, last room, previous room, retrace steps, where we came, back out, way back, room we just left, way we entered]
    onward: [on, ahead, forward, forwards, onward, onwards, deeper, further]
    check: [check, search, examine, inspect, look, scan, study, feel, test, probe, go over, investigate, peer, sweep, hunt, run hand, run finger, keep eye, watch, have look, take look, give]
    trap: [trap, booby trap, trapped, needle, wire, tripwire, trip wire, trigger, mechanism, glyph, nasty, surprise, poison, once over, tampering, dart, alarm]
    underfoot: [tripwire, trip wire, pressure plate, plate, pit, pitfall, trapdoor, trap door, wire, loose flagstone, loose stone, loose tile, knee height, ankle height,
                shin height, flagstone, floor, ground, snare]
    secret: [secret, secret door, secret passage, concealed door, hidden door, hidden passage, concealed, hollow wall, hollow spot, hollow space, false wall, sliding panel]
    lock: [lock, padlock, keyhole, hasp, latch, handle, knob, doorknob, bolt, catch, clasp]
    hinge: [hinge, hinge pin, pin, frame, doorframe, jamb, edge, seam]
    lid: [lid, hasp, padlock, clasp]
    open: [open, push, pull, ease, nudge, inch, swing, slide, edge, crack, prod, poke, tug, yank, shove, fling, throw, flip, lift, raise, hook, flick]
    smash: [smash, break, bash, hack, chop, batter, hammer, shatter, bust, strike, hit, knock, beat, cut, hew, splinter, destroy, stave, whack, pound, attack, take axe, take hand axe]
    pry: [pry, prise, prize, lever, jemmy, jimmy, force, wrench, crowbar, wedge crowbar, jam crowbar, work crowbar, put crowbar, use crowbar, stick crowbar]
    cast: [cast, pray, call, invoke, chant, conjure, summon, intone, mutter, speak, utter, weave, work, ask, beseech, beg, channel, use, unleash, whisper, recite,
           say, create, make, magic, throw, hurl, fire, send, zap, blast, hit, shoot, launch, let loose, loose, lay, put, raise, hold up, present, brandish, drop, give, try]
    pray: [pray, cast, call, invoke, chant, beseech, channel, conjure, intone, ask god, ask her god, ask goddess, ask her goddess, say prayer, use magic, use her magic, use spell, work magic]
    heal: [heal, healing, cure, mend, close wound, close her wound, restore]
    dress: [bind, bandage, tend, treat, patch, dress, stitch, sew, clean, wash, see to, look after, staunch, stanch, splint, stabilise, stabilize, give first aid, do first aid,
            apply, wrap, take care, attend, nurse, doctor, fix, lick, stop]
    wound: [wound, cut, injury, wounded, injured, hurt, bleeding, gash, bite, bandage, first aid, bruise, scratch]
    drink: [drink, quaff, gulp, swig, down, chug, swallow, knock back, toss back, neck, uncork, drain, sip, pop, take]
    flat: [ourselves flat, myself flat, himself flat, herself flat, ourselves down, drop flat, lie flat, dive flat, drop prone, hit deck]
    flame: [torch, flame, brand, fire]
    draw: [draw, ready, unsheathe, get out, take out, pull out, nock, string, load, heft, grip, unsling, keep, have, hold, prepare]

  intents:
    fight encounter explore declare:
      "who|how carry|carrying|laden|loaded|burdened most|least|heaviest|much ... !you|they|he ^": "we inventory"
      "@cast|@check|detect|sense detect_traps|find_traps {closed} ^": "trap-check {closed} by casting detect traps"
      "@cast|@check|detect|sense magic|magical|enchantment|aura {closed} !dispel|light|open|unlock ^": "trap-check {closed} by casting detect magic"
      "@cast|unlock|open {closed} magic|magically|spell open|unlock|opening": "cast knock on {closed}"
      "@cast light magic|magical|spell|mage|witch|arcane|globe|orb|ball": "cast light"
      "use|@cast healing|healing_magic|healing_power|healing_touch !potion|draught|draft|flask|staff|elixir ^": "cast cure wounds [on {friend}]"
      "@drink draught|draft|elixir|philtre|tonic|brew healing|heal|cure": "use healing potion [on {self}]"
      "@pray|heal|cure|lay @heal|hands herself|himself|myself|own|self !{potion}": "cast cure wounds on {self}"
      "say|speak|offer|utter|murmur|whisper @heal prayer|spell|word": "cast cure wounds [on {friend}]"
      "pray wound|injury|gash|cut {self} own !{friend}": "cast cure wounds on {self}"
      "pray wound|injury|gash|cut {friend}?": "cast cure wounds [on {friend}]"
      "@pray|lay @heal|hands !{potion} !blessing": "cast cure wounds [on {friend}]"
      "@cast {spell} spell|magic|prayer|incantation|god|goddess {foe}? {friend}?": "cast {spell} [on {foe}] [on {friend}] / cast {spell}"
      "@pray {spell} {foe}? {friend}?": "cast {spell} [on {foe}] [on {friend}] / cast {spell}"
      "{spell} {foe}|{friend} !hold|light|knock|charm|fear": "cast {spell} [on {foe}] [on {friend}] / cast {spell}"
      "use {spell} {foe}|{friend}": "cast {spell} [on {foe}] [on {friend}] / cast {spell}"
      "@pray|conjure|create bread|food|loaves|meal|manna": "cast loaves"
      "@pray|cure|purge|draw|neutralise|neutralize|remove poison|venom|sickness|disease|fever": "cast purge [on {friend}]"
      "@pray|bless bless|blessing|favour|favor|aid|strength|victory !{scenery} !{tool} !{weapon} ...": "cast bless"
      "shield|protect|ward|armour|guard magic|spell|magically herself|himself|myself": "cast ward [on {self}]"
      "shield|protect|ward|armour|guard magic|spell|magically": "cast ward [on {friend}]"
      "@pray|@cast protection|protective|ward|warding|magic_shield|magical_shield|magic_armour {friend}?": "cast ward [on {friend}]"
      "conjure|summon|create|magic|magic_up|@pray light|glow|illumination": "cast light"
      "heal|cure|mend {friend}|herself|himself|myself|worst|@wound !{potion}": "cast cure wounds [on {friend}]"
      "give|use|feed {potion} whoever|worst|most|needs|weakest ...": "use {potion} [on {friend}]"
      "pour|give|feed|force|tip|administer {potion} {friend} throat|mouth|lips|drink|feed|force|administer": "use {potion} on {friend}"
      "pull_out|take_out|get|grab|fish|dig|uncork|reach|open {potion} drink|quaff|gulp|swig|down|swallow|drain &": "use {potion} [on {self}]"
      "@drink {potion} {self} !take !{friend} ^": "use {potion} on {self}"
      "@drink {potion} !take !{friend}": "use {potion}"
      "how_much|how_many|how_long torchlight|torch|light|food|ration left|got|last !you|they $": "we inventory"
      "what|which|how_many spell {friend} ...": "we spells {friend}"
      "what|which|how_many spell left|remaining|ready|prepared !you|they|{foe} ...": "we spells"
      "who|how_badly hurt|wounded|injured|bleeding !{friend} !{foe} !you|they|them|it|he|she|corpse|body $": "we party"

    encounter:
      "keep|stay|stand|hold|lie|get|wait|freeze|hide still|flat|low|quiet|breath|prone|hidden pass|go_past|go_by|wait & ... !{tool} !you ^": "!They are in no hurry to leave. You could sneak past them, talk, or back away."
      "lie_flat|lie_low|lie_prone crawl|creep|wriggle past|by & ^": "we sneak past"
      "lie_flat|lie_low|lie_prone|lie_still !you & ... ^": "!Lying down would only put you at their feet. You could sneak past them, talk, or back away."
      "@shoot|@throw warning_shot|over_heads|as_warning ... ^": "we threaten them"
      "attack|strike|fight before|first|at_once|immediately {foe}? !{tool} !{scenery} ... ^": "attack [{foe}]"
      "@draw|stand|get|be weapon|swords|blade|steel|arms|ready stand|ready? & $": "?!Your weapons are in your hands already. Attack, or talk."
      "slip|circle|work|edge|@sneak|get|move behind|round_behind|around_behind {foe} {self} $": "hide / !They are watching too closely for that. It could be tried in the thick of a fight."
      "get|take|catch|jump|spring drop_on|by_surprise|jump_on|unawares|off_guard {foe}?": "we ambush"

    fight encounter:
      "sling|throw|hoist|heave|put {friend} over|across|onto shoulder|back !{foe} $": "protect {friend}"
      "hold|freeze|root|bind|stop|pin|paralyse|paralyze spell|magic|prayer|magically {foe} ...": "cast hold on {foe}"
      "zap|blast|@strike|@shoot|fry magic|spell|sorcery|magically|zap|arcane !{spell} !{tool} !{weapon}": "cast magic missile [on {foe}]"
      "@cast|turn|rebuke|repel|banish holy_symbol|undead|symbol {foe}?": "cast turn undead"
      "hold_up|hold_out|hold_aloft|show|thrust|wave|lift holy_symbol {foe}?": "cast turn undead"
      "@cast|@shoot !missiles magic_missile|missile|bolt_of_magic|magic_dart|bolt_of_force|magic_bolt {foe}?": "cast magic missile [on {foe}]"
      "@cast|lull|knock sleep|slumber {foe}?": "cast sleep"
      "@cast|catch|trap|ensnare|entangle|snare|web {spell} {foe} !{weapon} !hold": "cast {spell} on {foe} / cast {spell}"
      "paralyse|paralyze|freeze|@pray {foe} freeze|paralyse|paralyze|hold|still|in_place ...": "cast hold on {foe}"
      "curse|hex|damn {foe}": "cast doom"
      "pour|spill|splash|spread|empty|@throw|smash|light oil|flask floor|ground|between|across|in_front|ahead|behind|@gateway light|ignite|fire|alight|ablaze|torch set|put? & ...": "throw oil with torch"
      "light|ignite|@throw|smash oil|flask|molotov light|lit|burning|flaming|ignite|molotov|fire|alight {foe}? @throw? &": "throw oil at {foe}"
      "@throw|pour|splash|smash oil feet|underfoot|floor|ground ...": "pour oil on {foe}"
      "@throw oil|flask {foe} !light|lit|burning|ignite|fire|floor|feet|ground ...": "throw oil at {foe}"
      "@shoot|put|send|aim|draw|nock|sink|keep|use|switch @missile|{foe} @missile|@shoot @shoot? {foe}? !@throw !{tool} &": "shoot [{foe}]"
      "sling|use|keep|whirl stone|sling|slinging": "shoot [{foe}]"
      "concentrate|focus|direct|open|keep|give|lay fire|arrows|shooting": "shoot [{foe}]"
      "@shoot|sling {foe}? !{tool} !{spell}": "shoot [{foe}]"
      "put|send|sink|plant arrow|bolt {foe}": "shoot [{foe}]"
      "run|put {foe} through": "attack [{foe}] [with {weapon}]"
      "go|fight|attack all_out|berserk|wild|mad|for_broke|for_kill|recklessly": "attack [{foe}]"
      "charge|rush|storm|barrel|run_at|run_in|leap_at|leap_in|rush_in|dash_at {foe}? {weapon}?": "charge [{foe}] [with {weapon}] / attack [{foe}] [with {weapon}]"

    fight:
      "put|throw|raise|hold|stick hands_up|up_hands|hands_in_air|raise_hands|white_flag": "we surrender"
      "drop|throw|lay|lower {weapon}|weapon|arms hands_up|up_hands|hands_in_air|raise_hands put|raise|hold|throw & ^": "we surrender"
      "@throw|lay|put|beg|plead|cry|fall|kneel|raise mercy|quarter|surrender|spare_us|our_lives|her_life|his_life beg|plead? &": "we surrender"
      "pick_up|carry|drag|haul|grab|lift|scoop|sling|hoist|shoulder|take {friend}|fallen|our_wounded|wounded_out|wounded_and|wounded_away @run {way}? & ... ^": "we flee [{way}]"
      "@throw @money {foe}? !{friend}": "throw {coin} at {foe} / !You have no money to throw."
      "@throw @food {foe}? !{friend}": "throw ration at {foe} / !They are past stopping for food. A beast might."
      "@sneak|circle|work|get|go|move|dart|come|flank|roll|dive|slide|duck|hide|vanish|melt behind|round|around|back|rear|flank|shadow backstab|stab|@strike wait|look|try? {foe}? &": "backstab {foe}"
      "backstab|stab|knife|strike|attack|hit|go_for|sneak_attack backstab|from_behind|in_back|sneak_attack|kidney|from_rear|from_shadows {foe}?": "backstab {foe}"
      "@strike|knock|kick|twist|wrench|grab|snatch|wrest|disarm|flick|bat|rip|take disarm|out_of_hand|from_hand|from_grip|out_of_grip|out_of_grasp|from_grasp|sword_arm|weapon_hand|wrist|weapon_away|sword_away|out_of_her_hand {foe}? ...": "disarm {foe}"
      "@strike|sweep|kick|hook|knock|pull|yank|use|take|trip|put|poke trip|legs_out|off_feet|feet_out|sweep|out_from_under|prone|off_balance|knock_down|him_down|him_over {foe}? {reach}? !cut|chop|strike|shoot|hack|take": "trip {foe} [with {reach}]"
      "@strike|knock|use|take|capture subdue|flat_of|pommel|alive|unconscious|senseless|out_cold|nonlethal|non_lethal|prisoner|one_out|him_out|capture|question {foe}? !stay_alive ...": "subdue [{foe}]"
      "shield|protect|guard|cover|defend|screen|stand|step|get|plant|put|interpose|move|jump|leap|throw {friend} shield|protect|guard|cover|defend|screen|in_front|between|stand_over|interpose {foe}? !behind|take_cover": "protect {friend}"
      "kick|shove|push|throw|hurl|pick_up|grab|knock|toss|fling|barge|slam {foe} others|rest|friends|comrades|companions|fellows|buddies|allies throw|hurl|toss|fling? & !{weapon} !{tool} !{reach}": "push {foe}"
      "@throw|wrap|pull|flip|put|net|tangle|entangle|smother cloak|blanket|cape {foe}|head|face|eyes": "throw cloak over {foe} / hinder {foe}"
      "tumble|roll|dart|slip|dodge|dive|vault|leap|jump|duck|weave|@sneak|circle|get|work|move|go|run past|behind|round|around|flank|between_legs|through_legs {foe}|flank|get_behind !{friend} !{tool}": "outwit {foe}"
      "roar|bellow|scream|howl|snarl|yell|shout|growl|bang|clash|make scare|frighten|intimidate|terrify|war_cry|battle_cry|drive|spook {foe}? !{tool}": "frighten {foe}"
      "step|move|go|advance|stride|walk|close|come|press|push meet|engage|forward|advance|distance|gap {foe}? !{way} !{tool}": "attack"
      "let|them|allow run|go|flee|escape|leave {foe}? $": "stand fast"
      "bash|slam|ram|smash|shove|push|barge|hit|strike|knock|drive shield {foe}? !wall|@defend !{friend}": "push {foe}"
      "shield_bash|shoulder|barge|bull_rush|body_slam|shoulder_charge {foe}?": "push {foe}"
      "shove|thrust|jab|stick|poke|jam|push|ram|press|hit|strike|swing|burn @flame {foe}|face|eyes": "burn {foe} with torch"
      "wave|brandish|sweep|swing @flame {foe}|at_bay|back|off": "wave torch at {foe}"
      "drive|keep|hold|fend|ward|scare|frighten|use @flame {foe}|at_bay|back|off": "frighten {foe} with torch"
      "kick|knee|stamp|stomp|headbutt|head_butt|elbow|bite|gouge|punch groin|crotch|balls|shin|knee|face|teeth|nose|eye|foot|gut|stomach|head|jaw {foe}?": "hinder {foe}"
      "grab|seize|lift|pick_up {foe} throw|hurl|fling|toss|shove|push & !{weapon} !{tool}": "push {foe}"
      "use|keep|hold|fend|ward|jab|poke {reach} distance|bay|off|back|away {foe}? !trip|legs": "hinder {foe} with {reach}"
      "lasso|snare|entangle|rope {foe} !pinned|helpless|up": "trip {foe} with rope"
      "grab|seize|use|hold|take {foe} shield|hostage|throat|headlock|collar|neck &": "grapple {foe}"
      "cut|hack|slash|pull|tear|get|free|burn {friend} free|loose|web|net ... !{foe}": "free {friend} / !Nothing that could be cut has hold of {friend}."
      "keep|hold|draw|get|beat|drive {friend} off|away_from {foe}": "protect {friend}"
      "throw|fling|drop|get|lie|dive|hit @flat cover? & ... !{foe} !{weapon}": "parry"
      "fumble|feel|grope|dig|find|reach|get|take|grab|pull torch light_it|ignite_it|light_one &": "light torch"
      "take|grab|snatch|get|use @flame oil set|light|ignite|alight|fire & ... !throw|flask": "burn floor"
      "net|snare|tangle|entangle|smother|bag {foe} {net}": "throw {net} over {foe}"
      "@throw|kick|shove|slide|push|roll {prop} distract|distraction|trip {foe}? ...": "hinder {foe} with {prop}"
      "pick_up|carry|drag|haul|pull|grab|lift|scoop {friend} & ... !{foe} !onto|torch|arrow|bolt|knife|dagger|blade|sword|stone": "protect {friend}"
      "swap|switch|trade|change|relieve|replace {friend} {self}": "we tell {friend} to hold back; stand fast"
      "wrestle|grab|snatch|wrest|wrench|take|pull|yank|tear|rip {foe} away_from|from_him|off_him|from_them|from ... !{friend} !potion !take_cover|take_shelter|pull_back|pull_away|tear_away|step|breath": "disarm {foe}"
      "take_cover|take_shelter|seek_cover {foe}? $": "parry"
      "spread_out|fan_out|split_up": "stand fast"
      "wait|hold_action|stand_ready|bide|stand_by|watch|get_ready {foe}? !opening|chance|opportunity !{tool}": "stand fast"
      "on|at|get {foe} $": "attack [{foe}]"
      "play|feign|pretend dead|death {self}": "hold back"
      "give|hand|pass|toss|throw {potion} {friend}": "use {potion} on {friend}"
      "cower|hide|cringe {self} $": "hold back"
      "cover|guard|screen|hold retreat|escape|withdrawal|rear {foe}?": "parry"
      "wait|look|watch for_opening|for_chance|for_opportunity {foe}?": "outwit {foe}"
      "@stay|@run through|out_of {way}|@gateway slam|shut|close|spike? !{self} & ...": "we flee [{way}]"
      "spare|leave|keep {foe}|one question|questioning|alive|prisoner|interrogate ...": "subdue"
      "@form|@stay|block|guard|defend|plug|fill|bar|take @gateway|{way} @gateway @formation? {foe}? !@run !toward|towards": "hold {way}"
      "keep|get|put|move|pull|send|push|shove|order >{friend} @back !from|one|{foe}": "we tell {friend} to hold back"
      "take|step|move|swap|switch|relieve|cover place|places|front|forward|gap|breach|up {friend}? {foe}? !{tool} $": "stand fast"
      "@stay @back {friend}? {foe}? shield? !@formation !@run !{way}": "withdraw / hold back"
      "@stay|give @back|ground|exit|@gateway toward|towards|slowly|fighting {way}? @gateway?": "withdraw / hold back"
      "@defend {foe}? !{friend}": "parry"
      "@form|@strike defensively|defensive|defence|defense": "parry"
      "@form @formation {foe}? {friend}?": "stand fast"
      "intimidate|frighten|scare|threaten|menace|bluff {foe} $": "frighten {foe}"
      "ready|set|brace|wait|let|receive|them charge|come|to_us|approach|close {foe}?": "stand fast"
      "@run {self} {foe}? !@strike !at|into|through|round|around|to !{way} ^": "hold back"
      "@run {way}? @gateway? {foe}? !@strike !at|into|behind|round|around !{self}": "we flee [{way}]"
      "headbutt|head_butt|knee|elbow|bite|gouge|stamp|stomp|spit {foe}": "hinder {foe}"
      "@throw|kick|blow {powder} eye|face {foe}?": "throw {powder} at {foe} / hinder {foe}"
      "@throw|kick|blow sand|dirt|dust|grit|ash|mud eye|face {foe}? ...": "hinder {foe}"
      "@dress|help|revive|drag|rush|run|go|kneel {friend} @wound|@dress|aid": "bind {friend}"
      "switch|swap|change|@draw|drop {weapon} @strike {foe}? &": "attack [{foe}] with {weapon}"
      "@draw weapon|sword|blade|steel|arms $": ""
      "drive|force|push|press|beat|herd {foe} back|backward|backwards !{tool} !{scenery}": "push {foe}"
      "take|adopt|assume|drop|get|go stance|posture|guard|crouch defensive|defence|guard": "parry"
      "@strike|bring|use {foe}? {weapon}? !{tool} !{friend} !{spell}": "attack [{foe}] [with {weapon}]"
      "* {foe} {weapon} !{tool}": "attack [{foe}] with {weapon}"
      "* {foe} {self} $": "attack [{foe}]"
      "~ @run !{self} !@strike": "we flee [{way}]"
      "~ {spell} spell|magic|prayer": "cast {spell} [on {foe}] [on {friend}] / cast {spell}"
      "~ {potion} !@throw": "use {potion} [on {friend}] / use {potion}"
      "~ @missile|@shoot": "shoot [{foe}]"
      "~ defensive|defence|defense|parry|guard_up|shield_up|dodge|fend": "parry"
      "~ busy|occupied|distract|attention|distraction|diversion|feint|flank": "outwit {foe}"
      "~ front|line|ground|formation hold|stand|keep|form": "stand fast"
      "~ {self} back|corner|wall|safe|safety|cover|rear !{foe} !{friend}": "hold back"
      "~ {friend} protect|guard|shield|cover|defend|help|save|rescue|aid|between|front": "bind {friend} / protect {friend}"
      "~ {weapon}|@strike|blow|blade !{tool} !{scenery}": "attack [{foe}] [with {weapon}]"
      "~ {self} {foe} !{tool} !{scenery}": "hinder {foe}"

    chase:
      "throw|fling|drop|get|lie|dive|hit @flat & ...": "!They would be on top of you. Run on, drop something, or turn and fight."
      "@throw|lay caltrop|spike|nail|marble ...": "scatter spikes"
      "dump|drop|ditch|shed|lose|abandon|throw|lighten pack|packs|load|weight|gear|baggage|heavy ...": "drop gold"
      "drop|stretch|string|lay|throw|toss rope|pole across|trip|behind ...": "drop rope / drop pole"
      "pour|@throw|smash|light|ignite|break|set oil|flask light|lit|burning|ignite|fire|alight|torch & ...": "throw oil with torch / throw oil"
      "@throw|leave|abandon|ditch @money {foe}? & ...": "drop gold"
      "@throw|leave @food {foe}? & ...": "drop food"
      "slam|shut|close|bar|spike|wedge|jam|bolt|pull|lock|hammer door spike|wedge|bar|shut? & ...": "spike door behind you"
      "turn|stop|stand|make|wheel|face|spin|hold|rally stand|make_stand|fight|face|attack|ground|bay|charge|meet|hold|them_off {foe}? & ...": "we attack"
      "hide|duck|douse|dive|dodge|slip|put_out|snuff hide|lose & ...": "!They are too close behind for that. Run on, drop something, or turn and fight."
      "@pray|@shoot|turn {spell}|@missile|spell|undead ...": "!Nobody can aim at a dead run. You would have to turn and fight for that."
      "@run|keep|go|head|carry_on|continue|faster|hurry|split_up|zigzag ...": "we flee"

    explore declare:
      "@check|@pray|detect|sense|read magic|magical|enchantment|aura|enchanted {closed}? !{tool}": "cast detect magic"
      "@pray|sense|divine trap": "cast detect traps"
      "run|slide|pass|work|probe dagger|blade|knife|finger edge|seam|round|around|along {closed}|lid lid? !latch|bar|bolt|@secret": "trap-check {closed} by hinges"
      "@check {closed} @trap @lock !@hinge|lid": "trap-check {closed} by lock"
      "@check {closed} @trap @hinge|lid !@lock": "trap-check {closed} by hinges"
      "@check tripwire|trip_wire|pressure_plate|pit {door} !@lock|@hinge ^": "search floor"
      "@check|see|make_sure|detect|find {closed} @trap @lock? @hinge? lid? ^": "trap-check {closed}"
      "@check lid|hasp|padlock @trap {chest}?": "trap-check {chest}"
      "@check|sniff|smell @lock @trap": "trap-check {closed} by lock"
      "look|peer|peek keyhole|lock in|into|inside {chest}": "trap-check {chest} by lock"
      "put|press|set|apply|hold eye keyhole|crack|gap|grille|hatch|flap {door}?": "look through {door}"
      "lift|raise|open|slide|push|pull|move|draw flap|grille|hatch|spyhatch|shutter|curtain|peephole look|peek|peer|see {door}? & ...": "look through {door}"
      "check|look|go {closed} over $": "trap-check {closed}"
      "feel|search|check|probe|test lid|hasp {chest}? !open|lift|locked": "trap-check {chest}"
      "peek|peer|look|peep|squint {door} under|beneath|through|gap|crack|keyhole !with|using ...": "look through {door}"
      "@check hinge|doorframe|door_frame|jamb @trap": "trap-check {closed} by hinges"
      "search|go_over {closed} $": "trap-check {closed}"
      "@open {door} crack|ajar|inch|little|slightly|sliver|fraction|bit|enough peek|peep|peer|look|glance|see|listen & ^": "peep round {door}"
      "@open {door} peek|peep &": "peep round {door}"
      "@open {door} crack|ajar|sliver|fraction|an_inch": "peep round {door}"
      "peek|peep|peer|glance|look {door} round|around|ajar|inside": "peep round {door}"
      "knock|tap|drive|pull|take|remove|pop|pry|prise|lever|work|punch|hammer|unscrew|lift|slide hinge|hinge_pin {closed}? @hinge? !@trap": "open {closed}: pry"
      "pick|work|jimmy|tickle|fiddle|use|try|get|take|set|go|have|open|unlock|spring lockpick|picks|thieves_tools|tools|lock_pick|hairpin {closed}? & @lock? work|pick|open? !trap|out_of ^": "open {closed}: pick"
      "pick|work_on|tickle|have_go|has_go|go_to_work|get_to_work|set_to_work lid|hasp|padlock {chest}?": "open {chest}: pick"
      "pick|work_on|tickle|have_go|has_go|go_to_work|get_to_work|set_to_work @lock {closed}? !up ^": "open {closed}: pick"
      "slide|slip|work|stick|insert|use dagger|knife|blade|sword latch|bolt|bar|catch {closed}? gap|crack? !{scenery} ... ^": "open {closed}: pick"
      "try|use|fit|put|turn|insert|unlock key {closed}|@lock @lock?": "open {closed}: key"
      "jam|wedge|work|stick|put|get|shove|set crowbar heave|lean|push|pull|lever|pry|prise|open {closed}? !{scenery} &": "open {closed}: pry"
      "turn|twist|lift|try handle|knob|doorknob|latch push|pull|shove|open {door}? !{chest} & ^": "open {door}: open"
      "@pry @lid {chest}? heave|lean|push|pull|lever|open? &": "open {chest}: pry"
      "@pry {closed}|@lock @lock? @hinge? heave|lean|push|pull|lever|open? &": "open {closed}: pry"
      "put|throw|set|ram|slam|use|drive|lean|get shoulder|weight|boot|foot {door} shove|push|heave|open? & !ear": "open {door}: kick"
      "kick|boot|shoulder|barge|charge|ram|rush|burst|bust|storm {door} charge|rush|burst|storm|go|run in|through|inside &": "open {door}: kick; ?we go {door}"
      "kick|boot|shoulder|barge|charge|ram|rush|body_slam {door} @lock? !{tool}": "open {door}: kick"
      "drop|throw|hurl|dash|smash|slam {chest} floor|wall|ground break|smash|open|against": "open {chest}: hurl"
      "@smash @lid|hinge {chest} !knock": "open {chest}: open, hack"
      "@smash @lid {chest}?": "open {chest}: open, hack"
      "@smash @lock|hinge {closed}?": "open {closed}: open, hack"
      "hack|chop|hew|cut|splinter|take_axe|take_hand_axe {closed} !hole|piece|notch|mark|name|bit|sliver": "open {closed}: open, hack"
      "stamp|stomp|jump|kick {chest} break|smash|open|burst": "open {chest}: open, hack"
      "smash|break|bash|batter|bust|stave|shatter|destroy {chest} !against|floor|wall|piece": "open {chest}: open, hack"
      "smash|break|bash|batter|bust|stave|shatter|destroy {door} {weapon}": "open {door}: open, hack"
      "lean|press|shove {door} give|budge|open|move": "open {door}: open"
      "try|test|turn|rattle|jiggle|twist|lift|raise|draw|slide|pull|remove|take|undo|throw handle|knob|doorknob|latch|bar|bolt {door}? !{chest} ^": "open {door}: open"
      "hold|keep {door} shut|closed": "!Nobody can stand there for ever. A spike would hold it, or something heavy."
      "stack_up|line_up|get_ready|pile_in|pile_through|storm|breach {door} go_in|enter|breach|storm|pile_in|pile_through & ...": "open {door}: open, kick; ?we go {door}"
      "unlock {closed} $ ^": "open {closed}: key, pick"
      "try|test {closed} @softly|gently|gingerly": "open {closed}: open"
      "see|check|test|find_out|try {closed} locked|unlocked|open|stuck|barred|bolted|budge": "open {closed}: open"
      "@open|stand|get|crouch {closed}|lid with_crowbar|using_crowbar open|lift|raise behind|to_side|aside|one_side lid? & ^": "?we keep to the side; open {closed}: pry"
      "@open|snap|break|bust|burst|twist {closed}|@lock|lid|chain with_crowbar|using_crowbar chain? lid? @lock? ^": "open {closed}: pry"
      "@open {closed} from_side|from_behind|to_side|one_side|stand_aside|from_back stand? & ^": "?we keep to the side; open {closed}: open"
      "stand|get|go|crouch|keep|move behind|to_side|aside|one_side {closed} open|lift|tip|flip|raise|push|pull lid? & ^": "?we keep to the side; open {closed}: open"
      "@open {closed} ready|drawn|raised|out open {weapon}?": "open {closed}: open"
      "@open {closed}|lid {reach}|{weapon}|distance|afar|arm_length open|lid": "?we touch nothing; open {closed}: open"
      "pull|tug|yank|haul|heave {door} distance|afar|far|well_back|safety rope? ...": "?we touch nothing; open {door}: open"
      "open {closed} $ +": "open {closed}: open"
      "@open|heave|haul|try lid {chest}? !off": "open {chest}: open"
      "open {closed} gently|quietly|slowly|softly|silently|gingerly|wide|quickly|ready|drawn|suddenly": "open {closed}: open"
      "push|pull|ease|nudge|inch|swing|slide|tug|yank|shove|fling|throw {closed} open": "open {closed}: open"

    trap:
      "crawl|creep|wriggle|slither|duck past|under|beneath|through|by|bellies|belly ...": "keep low"
      "dash|run|sprint|rush|time|jump|leap|walk|go|barge through|past|across|for_it dash|run|sprint|rush & ...": "cross knowingly"
      "leave|find|look|go|try|back|turn another_way|other_way|different_way|another_route find|look|try|go? & ...": "we step away"
      "disarm|disable|defuse|deactivate|use|get_out|take_out tools|picks|kit ...": "disarm trap"

    declare:
      "never_mind|forget_it|leave_it|no|second_thought|changed_mind|actually step_back|stand_back|back_off|back_away|step_away|move_back|walk_away|leave_it & $ ^": "step away"
      "step|stand|move|draw back $ ^": "step away"
      "take|fish|scoop|pluck|pick|lift|grab|pull|pocket|bag|gather out|from_chest {open_chest}? !look|nothing|way !{weapon} !{scenery} !{tool} !{door} !{loot} !@lock ...": "open {open_chest}: take"
      "@check @trap": "trap-check {closed}"

    explore:
      "drink|quaff|gulp|swig|swallow|sip {lying_potion} !{potion} ^": "take {lying_potion}; use {lying_potion}"
      "@check floor|ground wall ceiling|roof & ^": "search floor; search walls; search ceiling"
      "@check wall ceiling|roof & ^": "search walls; search ceiling"
      "@check floor|ground wall & ^ !by|near|along|beside|under": "search floor; search walls"
      "@check floor|ground ceiling|roof & ^": "search floor; search ceiling"
      "@check|tap|knock|rap|sound|press|run @secret wall? {reach}? ...": "search walls"
      "@check|tap|prod|poke|wave|swing|sound|pass|push|drag|slide|thump|use|roll|run|trail @underfoot {reach}? @trap? !ceiling|wall|under|at|stone|coin|pebble": "prod floor [with {reach}]"
      "wave|swing|sweep|pass|hold|feel {reach} knee|ankle|shin|low|ahead|in_front ...": "prod floor with {reach}"
      "@check ceiling|roof|overhead !with|using|moment check|for|trap ...": "search ceiling"
      "@check tripwire|trip_wire|wire|plate|pit {way}|@gateway @gateway?": "search floor"
      "@check @trap {way}|@gateway @gateway?": "search walls / search floor"
      "@check|find|detect trap|booby_trap|danger|dangerous|hazard !ceiling|wall|floor": "search floor / search walls / search ceiling / search for marks"
      "@go|@run|get|call surface|town|home|out_of_dungeon|leave_dungeon|call_it_day !{scenery} leave|head|go|return? &": "we go home"
      "get|be|make|stand|stay|keep|stick|brace ready|set|close|together|alert|ourselves $": "?!You are as ready as you will ever be."
      "drop|ditch|dump|shed|leave|get_rid dont_need|do_not_need|dead_weight|excess|unnecessary|useless|slowing ...": "we lighten load"
      "retreat|withdraw|fall_back|back_out|back_away|back_up entrance? $": "we go back"
      "@go|@sneak|retrace|retreat|withdraw|get @came @softly|@sneak": "?we sneak; we go back"
      "@go|@run|retrace|withdraw|get @came": "we go back"
      "send|have|get {friend} scout|scouting|reconnoitre|explore|ahead {way}? @gateway? !{scenery} ^": "!Nobody goes off alone down here. The party can sneak, listen at a way, or look through it."
      "peek|peep|peer|look|glance {way} through|into|down|round|around without_going|without_entering|without_stepping in|inside? ^": "look through {way}"
      "keep|stay|stick to_wall|close_to_wall|by_wall|to_edge|to_side away_from|clear_of|off ...": "we keep to the side"
      "draw|sketch|make|update map seen|so_far|quick|rough|explored|been !on|wall|floor|dust ...": "we map"
      "@sneak|@go|edge {way} up_to|over_to|to listen & ^": "listen at {way}"
      "@sneak|@go|edge {way} peek|peer|peep|look|glance|has_look|have_look|take_look round|around|corner|through|in|inside & ^": "look through {way}"
      "hold|shine|poke|thrust|stick|wave torch|light|lantern through|into {way} see|look|peer? & ... !throw": "look through {way}"
      "rope|tie|lash|link together everyone|everybody|ourselves|us|party|up ...": "!Roped together, one fall would be everyone's. Tie the rope to one member, or to something that will hold."
      "carry|take|shoulder pack|load|gear|burden {friend} ...": "!Say what is handed over, as in \"give rope to {friend}\". The inventory shows who carries what."
      "go|walk|march|come|take|be {self} second $": "?we put {self} in place 2 / !{self} is second already."
      "go|walk|march|come|take|be {self} third $": "?we put {self} in place 3 / !{self} is third already."
      "crawl|wriggle|slither|worm {way} hands_and_knees?": "?we keep low; we go {way}"
      "@go|crouch|stoop {way} hands_and_knees|all_fours|low|crouch|crouched|bent|bellies": "?we keep low; we go {way}"
      "@go|hug|sidle|keep {way} hug|hugging|along_wall|close_to_wall|to_wall|against_wall|to_side": "?we keep to the side; we go {way}"
      "@go|@sneak|tap_way|prod_way|probe_way {way} tap|prod|probe|poke|test|sound|trap @check? @underfoot? {reach}?": "?prod floor [with {reach}]; we go {way}"
      "@sneak|scout {way} @gateway? !from|up_to|toward|towards|over_to": "?we sneak; ?open {way}: open; we go {way}"
      "@go {way} @softly|scout @gateway?": "?we sneak; ?open {way}: open; we go {way}"
      "run|sprint|dash|rush|race|charge|hurry|bolt|jog {way} @gateway? !hand|finger|rope": "we hurry {way}"
      "proceed|advance|go|move|walk|continue|@sneak|press|keep_going trap|tap|prod|probe @check? @underfoot? @onward? {reach}? !{way}": "?prod floor [with {reach}]; we explore"
      "tap|prod|probe|poke|test|sound|@check @underfoot|trap {way} as_we_go|as_we_walk|as_we_head|as_we_move|while_we_go|while_we_walk": "?prod floor [with {reach}]; we go {way}"
      "@go {way} {friend} lead|leading|front|point|first|ahead": "?we put {friend} first; we go {way}"
      "@go {way} @gateway? {friend}? !@lock !{tool} !piece|look|peek|bit": "we go {way}"
      "@go {way} torch|lantern|light": "we go {way}"
      "@go next_room|next_chamber|next_area|new_room|unexplored|somewhere_new|another_room ...": "we explore"
      "@sneak out|away|off !{way}": "?we sneak; we go back"
      "@sneak @onward $": "?we sneak; we explore"
      "go|walk|move|proceed|advance|continue|press|push|head|venture|keep_going @onward|advance|proceed @softly": "?we sneak; we explore"
      "advance|press_on|push_on|move_on|venture|proceed|move_out|keep_moving|get_moving|get_going @onward? $": "we explore"
      "move|walk|go|be|keep|stay|tread @softly $": "we sneak"
      "fumble|feel|grope|dig|find|reach|get|take|grab|pull torch light|strike|ignite &": "light torch"
      "step|stand|move back|away|aside $ +": "?!You are well back already."
      "eat drink|water & $": "eat ration"
      "light|get|spark|strike|kindle|start|fire|break_out|swap|replace|change|ignite torch going|lit|alight|burning|fresh|new|another|second|next|light|replace|spare first|old|last|stub?": "light torch"
      "bed_down|sleep|camp|make_camp|set_up_camp|settle|turn_in|hole_up|rest|pitch night|camp|morning|sleep|watches|eight_hours|dawn|overnight set|post|keep|take? watch|guard? &": "we camp"
      "rest|stop|sit|pause rest|sit eat|meal|lunch|snack|bite &": "we rest; ?eat ration"
      "memorise|memorize|study|prepare|regain|relearn|recover|pray|rest|meditate spells|spellbook": "!Spells come back only with a meal and a night's sleep. For that, make camp."
      "check|count|take|go_through|list|review|look supplies|provisions|stock|inventory|gear|equipment|belongings|kit !{friend}": "we inventory"
      "wipe|clean|oil|polish {weapon}|weapon|blade blood|gore|clean !{scenery} ...": "clean {weapon}"
      "@draw|weapons|swords weapon|swords|blade|steel|arms drawn|out|ready? $": "?!Everyone has a weapon in hand already. To change one, name it."
      "draw|unsheathe|ready|unsling|strap_on {arms} {self} !{friend} $ ^": "?equip {arms} / !The {arms} is in hand already."
      "draw|take_out|get_out|pull_out|unsheathe|ready|unsling|strap_on|switch|swap|change {arms} !{friend} !on !{scenery} !{loot}": "?equip {arms} / !The {arms} is in hand already."
      "swap|switch|exchange|change|trade {friend} {self} place|places|position": "we swap {self} and {friend}"
      "sit|stay|stand|keep|lie|hold|wait wait|tight|put|still|low !{tool} !{way} & $": "we wait"
      "put|move|keep|place {friend} middle|centre|center": "?we put {friend} in place 3 / !{friend} is in the middle already."
      "suck|draw|squeeze|lance|cut|burn|cauterise|cauterize|sear poison|venom {friend}? !{scenery} !wall ...": "cast purge [on {friend}] / use antidote / !It is too far in for that. It will wear off, or a priest can Purge it."
      "cauterise|cauterize|sear|burn @wound {friend}? !bandage ...": "bind wounds"
      "is|are|who|anyone|anybody|how hurt|wounded|injured|bleeding !{friend} !{foe} !it|he|she|corpse|body ...": "we party"
      "carry|hold|take|bear|have torch|light|lantern {self} $ !high|up|out|aloft": "we make {self} torchbearer / !{self} has the light already, or has no hand free for it."
      "stop|pause|sit|halt break|breather|rest|breath catch|rest|take|have? &": "we rest"
      "take|have|catch|get|rest|grab break|breather|rest|breath|five|ten|wind_back !potion|deep|of": "we rest"
      "rest|relax|recuperate|recover !{tool} !arrow": "we rest"
      "@dress @wound|up|ourselves|everyone|each_other {friend}? @dress? @wound? & ": "bind wounds"
      "bandage|patch|stitch|tend|treat {friend}": "bind {friend}"
      "pass|share|hand water|waterskin|skin round|around|out $": "drink waterskin"
      "have|eat|share|grab|break_out|stop_for bite|meal|lunch|snack|supper|dinner|breakfast|ration swig|drink|water|eat? !them|{foe} &": "eat ration"
      "how hurt|wounded|injured|hp|hit_points|health|doing|bad {friend}": "we sheet {friend}"
      "check|see|count|assess|look|how hurt|wounded|injured|injury|wound|hp|hit_points": "we party"
      "shut|close|slam {door}|{open_door} spike|wedge|nail & !open": "spike door"
      "nock|string|load|keep|have|ready arrow|bow|crossbow|bolt nock|string|load|ready|drawn": "equip bow / equip sling / !Nobody here has that to hand."
      "recover|retrieve|collect|gather|pick_up|pull_out arrow|sling_stone !{loot} ...": "!Whatever could be used again was picked up when the fight ended."
      "walk|go|move|step|tread|keep|stay footsteps|single_file|footprints each_other|single_file|one_another ...": "we step over it"
      "change|rearrange|alter|reorder|shuffle|put|have|let|want {friend} in_front|first|lead|leading|point marching_order? ...": "?we put {friend} first / !{friend} is in front already."
      "change|rearrange|alter|reorder|shuffle|put|have|let|want|keep {friend} last|at_back|rear marching_order? ...": "?we put {friend} last / !{friend} is last in the line already."
      "go|take|walk|lead|move {self} first|in_front|point|lead_way|in_lead !{way}": "?we put {self} first / !{self} is in front already."
      "take|go|walk|move|get|bring|guard|watch|cover|drop|stay|fall rear|last|at_back|to_back|backs $": "?we put {self} last / !{self} is last in the line already."
      "take|go|walk|move|get|lead|step lead|point|front|first|way $": "?we put {self} first / !{self} is in front already."
      "~ {closed}|@lock @trap !@secret": "trap-check {closed}"
      "~ keyhole|peephole|spyhole {door}? !key|stuff|plug|block|pour": "look through {door}"
      "~ {closed}|@lock lockpick|picks|pick !up|key": "open {closed}: pick"
      "~ {closed}|@lock crowbar|lever|pry|prise": "open {closed}: pry"
      "~ {door} kick|shoulder|boot": "open {door}: kick"
      "~ @secret @check": "search walls"
      "~ @underfoot @check|tap|prod|probe !{scenery}": "prod floor [with {reach}]"
      "~ trap|booby_trap @check|tap|prod|probe !{scenery}": "search floor / search walls / search ceiling / search for marks"
      "~ @heal prayer|spell|magic|god|goddess|pray": "cast cure wounds [on {friend}]"
      "~ bandage|first_aid|dressing|stitch|poultice": "bind wounds"
      "~ breather|short_rest|quick_rest|catch_breath|rest_up": "we rest"
