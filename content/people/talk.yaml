# Talk: what can be asked, told and bargained for. The speeches are in prose/speech.yaml.

people:
  talk:
    band_knows: 1           # How many rooms beyond its faction's own, and its round, a band knows.
    loner_knows: 2          # The same, from its lair, for a group of no faction.
    leader_knows: 3         # A leader also knows where the prize is, if it is on the same level.
    facts_at_once: 2
    haggle_percent: 50      # An offer of this much of a price gets one CHA check.
    barter_percent: 20      # Goods that are worth this much of a price are taken in part payment.
    target: 13              # Of the CHA check to threaten, lie, haggle, accuse or plead peace.
    fear_bonus: 6           # For naming what they fear. Half of it for a leader's name, or a flame against a beast.
    most_might: 4           # The most that a threat gains or loses by the party's levels against their hit dice.
    surrender_penalty: 4    # To a demand for surrender, before any blow is struck.
    spite_lies: 35          # Percent of those who were beaten, bullied or wronged that lie.
    lie_shows_in_six: 2     # With the best WIS modifier added: that a lie is seen to be shifty.
    toll_percent: 50        # Of its treasure, what a party that surrenders loses. The prize goes too.
    own_ransom: 3           # Gold for each head and level, from prisoners themselves.
    ransom: 25              # The same, from their own people.
    slip_bonds: 5           # Percent, each turn, that prisoners left tied work loose.
    beast_strays: 15        # Percent, each turn, that a beast stops following.
    recruits: mercenary     # The class of whoever joins the party.

  # A question is about the first topic whose name or words it holds. A named person, room or thing comes before
  # any topic that isn't `first`. One that is `listed` is among the choices, in this order. A new topic needs `says`,
  # and may be `dear` (paid for) and `known_to` anyone, factions or leaders.
  topics:
    key: {name: the key, first: true, words: [lock, locked, unlock]}
    obstacles: {name: the way on, words: [obstacle, get past, get across, get through, get over, get by, cross, in the way, blocked, barred, way on, way ahead, riddle, password, answer]}
    prize: {name: the prize, first: true, listed: true, words: [thing we seek, direction, which way, where to go, where should we go, where do we go, right way, right track, goal, quest, what are you guarding, relic, what we seek, what we came for, what we are after, what we are looking for, artifact]}
    fear: {name: their fears, first: true, words: [fear, nervous, worried, afraid, scared, scare, frighten, frightened, weakness, dread, terrified]}
    plan: {name: their plans, first: true, words: [plan, planning, plotting, plot, scheme, up to, doing here, doing down here, intend, intention]}
    numbers: {name: their numbers, first: true, words: [how many of you, how many are you, you alone, how many men, how many warrior, how many fighter, how many guard, how many more, how many other, how many in your, how many friend, how big is your, how many, number, strength, strong, more of you, alone]}
    trust: {name: their word, first: true, words: [trust, trusted, trustworthy, honest, believe, keep word, keep his word, keep her word, reliable]}
    want: {name: work, first: true, listed: true, words: [want, need, job, task, errand, help you, do for you, favour, favor, deal, bargain, in return, your price, desire]}
    traps: {name: the traps, first: true, listed: true, words: [safe way, safest, way safe, safe to go, safe ahead, trapped, safe, snare, pit, hazard, booby, pitfall, tripwire]}
    leader: {name: their leader, first: true, listed: true, words: [who lead, lead you, leader, boss, chief, chieftain, king, queen, master, captain, in charge, rule, ruler, command, commander, serve, you work for, who are you guarding, who pays you, who sent you, they work for, give the order]}
    secrets: {name: secret ways, first: true, words: [secret, hidden, shortcut, short cut, back way, another way, other way]}
    grudge: {name: their grudge, first: true, words: [at war, war, get along, get on with, bad blood, dislike, hate, feud, quarrel, against them, do to you]}
    captives: {name: captives, words: [being held, prisoner, hostage]}
    rooms: {name: their rooms, words: [which room, camp, base, hideout, territory, turf, your room, where do you live, where do you sleep, your home, your lair]}
    rival: {name: their rivals, listed: true, words: [other people down here, other people live, enemy, enemies, foe, faction, neighbour, neighbor, others, other lot, other gang, group, anyone else, any other gang, fighting, who else]}
    visitors: {name: other adventurers, words: [adventurer, other adventurer, any other adventurer, other people, any other people, other party, other human, anyone like us, people like us, other delver, other explorer, anyone come through, anyone else come, anyone been through, anyone pass, visitor]}
    patrols: {name: their patrols, words: [patrol, sentry, sentries, lookout]}
    size: {name: the size of the place, words: [how many room]}
    dead: {name: the dead, words: [dead man, dead body, corpse, body, bodies, dead guy, dead one, dead woman, killed him, killed her, happened to him, happened to her, he die, she die]}
    people: {name: their people, words: [tribe, clan, gang, about your people, about your tribe, about your gang, about your clan, about your kind]}
    undead: {name: the undead, first: true, words: [walking dead, restless dead, haunted, ghost]}
    dangers: {name: dangers, words: [way clear, worry about, worried about, should we fear, afraid of down here, worst thing, nasty, anything living, what live, who live, danger, dangerous, monster, creature, beast, avoid, beware, watch out, watch for, look out, guard, guardian, lurk, ahead, live here, live down here, threat, careful]}
    treasure: {name: treasure, words: [gold, loot, anything good, anything valuable, anything worth, worth taking, worth stealing, chest, riche, valuable, money, coin, hoard, jewel]}
    stairs: {name: the stairs, words: [go down, get down, lower level, lower floor, stair, staircase, downstair, way down, how deep, how many level, how many floor, deeper, next level, below]}
    way: {name: the way out, words: [exit, get out, leave, outside, entrance, surface, daylight, escape, way back]}
    place: {name: this place, words: [what is this place, what this place, used to be, how old, dungeon, history, built, builder, happened here, ruin, where are we, place, going on]}
    needs: {name: their needs, words: [eat, food, hungry, drink, sell, sale, trade, buy, short of, you like, can we give, can we offer]}
    health: {name: how they are, words: [how are you, how do you do, how goes, you well, you hurt, you all right, you ok, you happy, life]}
    news: {name: news, words: [rumour, rumor, gossip, anything, everything, what you know, what do you know, what they know, advice, information, seen, heard]}
    self: {name: themselves, listed: true, words: [what do they call you, you called, who might you be, who am i speaking, who am i talking, whom do, who are you, about you, are you here, you live, you come from, you from, who goes, yourself, yourselves, name, himself, herself, itself, who they are, who he is, who she is]}

  # What the party can tell them. A line makes the first claim whose words it holds.
  claims:
    liar: {name: that was a lie, words: [liar, lying, lied, lie, truth, dont believe, do not believe, not true, nonsense]}
    message: {name: the message, words: [bring word, carry word, message, offer of peace, peace offer, wants peace, truce from, envoy]}
    sent: {name: their leader sent us, words: [just joined, joined up, newly joined, friend of, sent us, sent me, sent by, we work for, on your side, expecting us, invited, new recruit, inspector, one of you, reinforcement]}
    deed: {name: what we did to their rivals, words: [killed, slew, slain, defeated, beat, beaten, is dead, are dead, wiped out, dealt with]}
    warning: {name: something terrible is coming, words: [is coming, are coming, behind us, behind you, on the way, on their way, on fire, run for, collapsing, flooding, army, plague, dragon]}
    peace: {name: we come in peace, words: [no disrespect, mean you no, not looking for a fight, no need to fight, no need for, nobody need, nobody has to, lower your, not a threat, unarmed, lets talk, parley, peace, peaceful, can explain, easy now, talk about this, no harm, any harm, friend, friendly, no quarrel, no trouble, any trouble, want to fight, passing through, wont hurt, not hurt, not here to, calm down, dont attack, do not attack, dont shoot, put away our, weapons away, bow, wave, smile, sheathe, lower our weapon, raise our hand, sorry, apologise, apologize, want to talk, not your enemies, not enemies]}
    business: {name: what we are looking for, words: [seeking, in search of, come for, come to find, trying to find, here to find, need to find, were after, are after, looking for, searching for, we seek, came for, here for, our quest, our business, why we are here, why we came]}
    name: {name: who we are, words: [introduce, my name, our name, who we are, adventurer, explorer, traveller, traveler, we are the]}
    thanks: {name: thank you, words: [thank, grateful, cheers, much obliged]}
    insult: {name: what we think of them, words: [insult, mock, taunt, ugly, stupid, stink, smell, idiot, fool, coward, scum, vermin, filthy, go to hell, shut up, get lost, go away]}

  # What can be bargained for, and its price in gold for each level of the speaker. `words` are cues, as in words/talk.yaml.
  # The gold of `reward` is what an errand earns from somebody who has nothing else to give.
  boons:
    captive: {name: their captive, gold: 30, words: ["* for|buy|release the|your|their captive|prisoner"]}
    key: {name: the key, gold: 40, words: ["* for|buy|sell|want|need|have|over|me|us|borrow|trade|swap|exchange the|your|their|a|that * key"]}
    guide:
      name: a guide
      gold: 15
      words: ["* guide|escort", "* lead|bring|walk us|me", "* take us|me to|there|through|down|up|back|out|along|with|past|round|home", "* be led", "* show us|me|the way|where|around|to", "* show us|me the way", "* lead|point the way", "lead on"]
    raid: {name: an attack on their rivals, gold: 60, words: ["* join forces * against", "* to|you attack|raid|ambush|kill the|their", "* to|you attack|raid|ambush|kill your rivals|enemies|foes", "* help us|me fight|attack|against|kill", "* for a|an raid|attack", "* ally|alliance"]}
    hire: {name: a recruit, gold: 25, words: ["come back|home * with us|me", "* lend|spare|send * of your|you", "* lend|spare|send * with us|me", "* lend|spare us|me * lads|boys|guards", "* one|any|some|two of you * come|go * us|me", "* lend|give|spare|send * warriors|men|fighters|soldiers", "* hire|recruit|employ|enlist", "* join", "* a share", "* to|you|come work|fight for|with us|me", work|fight for|with us|me]}
    passage:
      name: safe passage
      gold: 25
      words: ["* truce|pact|toll", "* of|safe|for|buy|grant|us|free|want|need|seek|request passage", passage, "* do you charge", "* the fee|tariff .", "* raise|lift|open the|that|your|this bar|gate|barrier .", "raise|lift the|that|your|this bar|barrier", "write|give us|me a pass", "* mind if we pass|go|come", "* we|i * pass|passing through|by .", "* to get|go|come past|through|by .", "* we|i go|come|carry on|in .", "* we|i pass please|then|now|through|by|here|freely|safely", "* safe conduct", "* let us|me pass|through|by|past|go", "* we|i pass .", "* we|i go|come|get through|past|by .", "* to pass .", "* we|i passed through|by .", "* to pass through|by", "* get|go past you", "* to go away", "* to leave us|me alone|be", leave us|me alone|be .]
    answer: {name: an answer, gold: 5, words: ["* for|buy information|directions|answers|news", "* for|buy some|your information|directions|answers|news"]}
    reward: {name: work, gold: 50, words: ["* make|strike|do|cut a deal|bargain", "offer help|aid|services", "offer our|my|to help|services"]}
