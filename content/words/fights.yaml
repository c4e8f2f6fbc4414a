# What the player can say in a meeting or a fight, and the help for it.

fights:
  names:
    criticals:
      cleave: [cleave]
      stab: [stab]
      bludgeon: [bludgeon]
      remain: [lodge the weapon, remain, lodge]
      stuck: [trap its weapon, weapon stuck, stuck]
      numbed: [numb a limb, numb]
      disarmed: [disarm]
      armour_damaged: [damage armour, armour damaged]
      weapon_snatched: [snatch weapon, weapon snatched]
      object_snatched: [snatch purse, snatch object, object snatched, steal]
      knocked_down: [knock down, trip]
      lunge_dodged: [strike from behind, lunge dodged, behind, dodge]
      knocked_back: [knock back, shove, push]
      collision: [slam, knock into something]
      weak_spot: [weak spot]
      blinded: [blind]
      winded: [wind]
      disoriented: [disorient, daze]
      stunned: [stun]
      tangled: [knock into another, tangle]
      unarmed: [free punch, unarmed attack, punch, kick]
      opening: [opening for an ally, opening, ally]
      extra: [extra attack, extra]
      doubled: [double damage, double]
      ask: [ask, ask me, each time, manual]
      best: [best, auto, automatic, default]
      weapon: [weapon, own]
    shields:
      ask: [ask, ask me, each time, manual]
      wisely: [wisely, auto, automatic, best, default]
      always: [always]
      never: [never]

verbs:
  attack:
    forms: [attack, "attack {target:foe}", "attack with {using:item}", "attack {target:foe} with {using:item}",
            "{who} attack", "{who} attack {target:foe}", "{who} attack with {using:item}",
            "{who} attack {target:foe} with {using:item}",
            "a|f|fight|strike|hit|kill|slay|swing [them|back|on]", "turn and fight", "stand and fight",
            "a|fight|strike|hit|kill|slay|stab|punch|target|engage {target:foe}",
            "fight|strike|hit|kill|slay|stab {target:foe} with {using:item}", "swing {using:item} at {target:foe}"]
    help: Play one round for the whole party. Name a member first to give just their order, and wait.
  auto:
    forms: [auto, "auto {target:foe}", "autofight|autoattack", "auto attack|fight", "keep fighting|attacking",
            "fight it out", "finish them [off]"]
    help: Fight on until it is over, or someone is badly hurt, or something else needs you.
  charge:
    forms: [charge, "charge {target:foe}", "{who} charge", "{who} charge {target:foe}", "charge with {using:item}",
            "charge {target:foe} with {using:item}", "charge|rush at {target:foe}", "charge|rush [them|in]"]
    help: Close at a run, for +2 to hit and to be hit. The longer weapon strikes first.
  shoot:
    forms: [shoot, "shoot {target:foe}", "shoot {using:item}", "shoot {target:foe} with {using:item}", "{who} shoot",
            "{who} shoot {target:foe}", "shoot|fire|loose {using:item} at {target:foe}", "shoot|fire at {target:foe}",
            "shoot|fire|loose|volley [them|at them]"]
    help: All who have bows or slings shoot, and the rest stand their ground.
  throw:
    forms: [throw weapon, "throw {using:item}", "throw {using:item} at {target:foe}", "throw at {target:foe}",
            "{who} throw", "{who} throw {using:item}", "{who} throw {using:item} at {target:foe}", throw,
            "hurl|fling|toss|lob {using:item} at {target:foe}", "fling|toss|lob {using:item}"]
    help: Throw a weapon, or a flask. Weapons are picked up again if you hold the room.
  hold:
    forms: [stand ground, "{who} hold back", "hold [back|ground|fast|position]", "defend|guard|brace", "stay|keep back",
            "stand [fast|firm]"]
    help: Let them come to you. A member who is told to hold back leaves the front rank until ordered again.
  stand_fast:
    forms: ["{who} stand fast", "{who} stand firm|ground", "{who} hold ground|fast|firm|position|line", "{who} brace"]
    help: A member keeps their place, and waits for the foes to come.
  subdue:
    forms: [fight to subdue, "subdue {target:foe}", "subdue|capture [them]", "take them alive|prisoner|prisoners", "take prisoners",
            "capture {target:foe}", "take {target:foe} alive|prisoner", "knock {target:foe} out|senseless|unconscious",
            "knock out {target:foe}", "knock them out", "attack|strike to subdue"]
    help: Strike to take them alive, from now on. It is a little harder, and prisoners stay to be talked to.
  no_quarter:
    forms: [fight to kill, "attack|strike to kill", no quarter, stop subduing]
    help: Go back to killing blows.
  withdraw:
    forms: [withdraw, "give ground", "fall|step|pull back", disengage, "break off"]
    help: Give ground, at the price of their free attacks, to make room to shoot or charge.
  flee:
    forms: [flee, "flee {target:exit}", "flee|run|escape|retreat [away|for it|on]", "run|escape|retreat {target:exit}",
            "flee|run|escape|retreat through|by|to {target:exit}", "back away|off|out", "keep running",
            "flee|run from {target:foe}"]
    help: Leave by an open way, by default the one you came by. The hostile may give chase.
  drop_food:
    forms: [drop food, "drop|throw|toss|scatter [down] food|rations|ration|meat"]
    help: In a chase, drop a meal. Beasts often stop for it.
  drop_gold:
    forms: [drop gold, "drop|throw|toss|scatter [down|all] gold|coins|money|treasure|loot"]
    help: In a chase, drop all your coins. They may stop for them, and you run the lighter.
  spike_behind:
    forms: [spike door behind you, "spike|shut|close|slam|bar|wedge [door] [behind] [us|you|me]"]
    help: In a chase, slam the door and spike it.
  talk:
    forms: [talk, "talk to {target:foe}", "talk|speak|chat|negotiate|parley|parlay [to|with] {target:foe}", "greet|hail {target:foe}",
            "talk|speak|chat|negotiate|parley|parlay [to them|with them]", "hello|hi|greet|hail", "say hello|hi",
            "ask what they want", "what do they want",
            "say hello|hi to {target:foe}"]
    help: Try to better their mood, and hear what they want.
  bribe:
    forms: [bribe, "bribe them with {number} gold", "bribe|pay|give|offer [them] {number} gold|gp|coins",
            "bribe|pay {target:foe}", "bribe|pay [them] [off]", "pay toll"]
    help: Pay them in gold to let you be. The price grows with their number and their might.
  offer:
    forms: ["offer {using:gift}", "offer|give {using:gift} to {target:foe}", "offer|give {target:foe} {using:gift}",
            "offer|give|throw them {using:gift}", "give {using:gift}", "{using:gift} them", "{using:gift} {target:foe}"]
    help: Offer them something. What they want wins them over; anything else annoys them.
  trade:
    forms: [trade news, "trade|swap|exchange|share [news|rumours|gossip|information]", "ask for news|directions",
            "trade|swap|exchange|share news with {target:foe}", "ask|question {target:foe}"]
    help: Swap what you have seen for something true about this place.
  sneak_past:
    forms: [sneak past, "sneak|creep|slip|tiptoe|edge [past|by|around] [them]",
            "sneak|creep|slip|tiptoe|edge past|by|around {target:foe}", hide]
    help: Get by them unnoticed. While you stay in the room, they may yet notice you.
  ambush:
    forms: [ambush, "ambush|surprise|backstab {target:foe}", "ambush|surprise|jump them", "sneak|surprise attack"]
    help: Fall on foes who have not noticed you, for a free round.
  pass_by:
    forms: [pass by, "pass|ignore [them]", "go|carry on", "go past|by [them]", "ignore|pass {target:foe}",
            "wait [and see]", "goodbye|bye|farewell", "leave them [be|alone]",
            "say goodbye|bye|farewell", "say goodbye|bye|farewell to {target:foe}"]
    help: Go about your business. The unsure make up their minds, and the hostile attack.
  size_up:
    forms: ["examine {target:foe}", "size up {target:foe}", "study|watch|observe {target:foe}", "size them up"]
    help: Look a creature over, for free. A beast shows what it wants.
  choose_critical:
    forms: ["{using:critical}", "choose|pick|critical {using:critical}"]
    help: Say what a critical hit does.
  block:
    forms: [block with shield, "block|shield|parry|yes|y", "raise|use|sacrifice shield"]
    help: Let the shield take the blow.
  take_blow:
    forms: [take blow, "take hit|it|damage", "no|n", "keep|save|spare shield"]
    help: Take the blow, and spare the shield.
  criticals:
    forms: ["criticals {using:critical_policy}", "crits {using:critical_policy}", "set criticals [to] {using:critical_policy}"]
    help: "Set what your criticals do: ask, best, weapon, or one effect."
  shields:
    forms: ["shields {using:shield_policy}", "set shields [to] {using:shield_policy}"]
    help: "Set when a shield takes a hit: ask, wisely, always or never."
  arithmetic:
    forms: [arithmetic, "sums|maths|math"]
    help: Show or hide the sums behind each blow.
  show_arithmetic:
    forms: [show arithmetic, "show sums|maths|math|rolls|numbers", "arithmetic|sums|maths|math on"]
    help: Show the sums behind each blow.
  hide_arithmetic:
    forms: [hide arithmetic, "hide sums|maths|math|rolls|numbers", "arithmetic|sums|maths|math off"]
    help: Tell each blow without its sums.

help:
  meetings:
    title: Meeting monsters
    words: [meeting, encounter, encounters, monsters, reaction, surprise, talking, wants]
    also: [fights, fleeing, inhabitants]
    text: |
      Not every meeting is a fight. <<party_surprised foes_surprised: Each side is surprised {meetings.surprise_in_six:times} in 6, though your light gives you away unless a door has hidden it.>> <<reaction: Then 2d6 gives their mood:

      {tables.reaction}>>

        talk            a CHA check against {meetings.talk_target}; they say what they want
        examine them    free; a beast shows what it wants
        offer food      what they want wins them over, with no roll
        bribe           gold works on most who can count it
        trade news      those at peace with you know something true
        sneak past      if they are unaware or unsure
        ambush          a free round against the unaware
        pass by, flee   go on, or go back
  fights:
    title: Fighting
    words: [fight, fighting, combat, battle, initiative, rounds, orders, morale]
    also: [critical hits, shields in a fight, fleeing, terrain]
    text: |
      "attack" plays a round for everyone, and "auto" goes on until something needs you. The first {fights.abreast} in the marching order make the front rank, and the rest shoot if they can.

        attack the warty goblin     everyone picks that target
        cast sleep, throw hand axe  someone does it, and the round is played
        Wren, shoot the orc         her order only; give more, then "attack"
        Maud, hold back             she leaves the front rank
        tend Wren, use potion       first aid takes a member's round
        charge, shoot, withdraw     while the sides are apart, or to part them
        trip, shove, grapple, disarm the orc; fight to subdue
        topple the statue on them, throw the stool, hold the doorway, climb the table

      <<initiative: Initiative is a d{fights.initiative_die} plus the weapon's speed.>> Low goes first, and ties strike together. <<attack_hits: An attack is d20, plus bonuses, plus the target's AC: {fights.half_at} does half damage, {fights.hit_at} is a full hit and {fights.critical_at} is a critical.>> <<attack_damage:>> Type "arithmetic" to see the sums.

      The hit that takes anyone below half turns a Jack, -{fights.jack} on all rolls. The next turns a Queen, -{fights.queen}. <<foes_flee: Foes below half strength may run or beg.>>
  critical hits:
    title: Critical hits
    words: [critical, crit, effects]
    also: [fights]
    text: |
      On a critical you have the weapon's own effect or any of twenty others. Cleave does the dice's most, stab adds a die, bludgeon knocks down, and a lodged weapon does {fights.criticals.lodged} a round.

        criticals best     the game picks well for you (the usual)
        criticals ask      you choose each time
        criticals weapon   always the weapon's own
        criticals disarm   one effect, whenever it fits

      The twenty: trap its weapon, numb a limb, disarm, damage armour, snatch weapon, snatch purse, knock down, strike from behind, knock back, slam, weak spot, blind, wind, disorient, stun, knock into another, free punch, opening for an ally, extra attack, double damage. Monsters roll for theirs.
  shields in a fight:
    title: Shields in a fight
    words: [blocking, sacrifice]
    also: [fights]
    text: |
      A shield counts against only so many attacks a round, and never one from behind. It can also take a whole melee hit, and breaks when it has taken its share.

      {shields:attacks,absorbs}

        shields wisely   block a felling blow, or a heavy one that won't break it (the usual)
        shields ask      you choose each time
        shields always, shields never
  fleeing:
    title: Running away
    words: [chase, chases, pursuit, running, flight]
    also: [meetings, fights]
    text: |
      Breaking off from a fight gives them a free attack. In a chase each side adds a d{meetings.chase_die} to its movement rate, and a tie goes to you. Armour, gold and carrying the fallen all slow you.

        drop food    beasts stop {meetings.food_lure_in_six:times} in 6
        drop gold    speakers stop {meetings.gold_lure_in_six:times} in 6, and you run the lighter
        throw oil, topple the barrel, block the door   to hinder them
        spike door   shut in time {meetings.spike_in_six:times} in 6

      They always stop for what they want. Pursuers run into any trap that you have set in the next room.
  inhabitants:
    title: Who lives here
    words: [wanderers, wandering monsters, signs, noise]
    also: [meetings]
    text: |
      A dungeon holds so many groups and no more. Each has a home, and some roam. A noise brings company {turn.noise_in_six:times} in 6: the nearest come, and the rest draw closer. The dead stay dead, and the wounded stay wounded. When none are left, vermin and newcomers wander in.

      A sign tells truly what will come next. Spikes in every door keep company out.
  terrain:
    title: Terrain in a fight
    words: [ground, bridge, stairway, mezzanine, pillars, pool, ledge, rubble, cover]
    also: [fights]
    text: |
      {terrain:text}
