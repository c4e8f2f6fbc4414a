# Weapons, armour and shields.
#
# All gear has a `name`, a `weight` in coins and a `price` in gp. `words` are other names that a player may type.
# `treasure` is the least depth at which it is found (0 for never), and `rarity` is common, uncommon or rare.
#
# A weapon does `damage` to the man-sized and `large` to the large. A low `speed` strikes first in a round, and
# a great `length` (in feet) first in a charge. `against` is added to the roll, by the target's armour.
# `criticals` are cleave, stab, bludgeon or remain. `group` says which classes may wield it. `range` is short,
# medium and long, in squares: with `ammunition` it shoots, and without it is thrown. `plus` is its magic.
# A `rider` is one of:
#   hurls    a critical also knocks the target down and back, a foot for each point of damage
#   returns  it comes back to the hand when thrown
#   drinks   a kill heals its wielder by its plus
#   bane     its damage dice are doubled against the undead
#
# Armour's `cost` is a multiple of `party.armour_base_price`. A `fitted` suit may not fit its finder.
# A shield counts against so many `attacks` a round, and `absorbs` so many hits before it breaks.

weapons:
  fists:
    {name: fists, damage: 1d2, large: 1d2, speed: 1, length: 0, against: {metal: -4, leather: -1, none: 1},
     criticals: [bludgeon], hands: 0, group: natural, weight: 0, price: 0}
  claws:
    {name: claws and bite, damage: 1d2, large: 1d2, speed: 1, length: 0, against: {metal: -2, leather: 1, none: 3},
     criticals: [cleave, stab], hands: 0, group: natural, weight: 0, price: 0}
  dagger:
    {name: dagger, damage: 1d4, large: 1d3, speed: 2, length: 1, against: {metal: -2, leather: 1, none: 3},
     criticals: [stab], hands: 1, group: simple, weight: 10, price: 2, range: [1, 2, 3], words: [knife]}
  club:
    {name: club, damage: 1d6, large: 1d3, speed: 4, length: 3, against: {metal: -1, leather: 1, none: 2},
     criticals: [bludgeon], hands: 1, group: simple, weight: 30, price: 1, words: [cudgel]}
  staff:
    {name: quarterstaff, damage: 1d6, large: 1d6, speed: 3, length: 6, against: {metal: -2, leather: 1, none: 3},
     criticals: [bludgeon], hands: 2, group: simple, weight: 40, price: 1,
     plural: quarterstaves, words: [staff]}
  sling:
    {name: sling, damage: 1d4, large: 1d4, speed: 3, length: 0, against: {metal: -1, leather: 1, none: 3},
     criticals: [bludgeon], hands: 1, group: simple, weight: 2, price: 1,
     range: [4, 8, 16], ammunition: sling_stone}
  short_sword:
    {name: short sword, damage: 1d6, large: 1d8, speed: 3, length: 2, against: {metal: -1, leather: 1, none: 3},
     criticals: [stab], hands: 1, group: light, weight: 35, price: 8, words: [shortsword]}
  hand_axe:
    {name: hand axe, damage: 1d6, large: 1d4, speed: 3, length: 2, against: {metal: -2, leather: 1, none: 2},
     criticals: [cleave], hands: 1, group: light, weight: 30, price: 2, range: [1, 2, 3], words: [hatchet]}
  short_bow:
    {name: short bow, damage: 1d6, large: 1d6, speed: 3, length: 0, against: {metal: -2, leather: 1, none: 3},
     criticals: [remain], hands: 2, group: light, weight: 30, price: 15,
     range: [5, 10, 15], ammunition: arrow}
  crossbow:
    {name: crossbow, damage: 1d4+1, large: 1d4+1, speed: 4, length: 0, against: {metal: -1, leather: 2, none: 3},
     criticals: [remain], hands: 2, group: light, weight: 50, price: 12,
     range: [6, 12, 18], ammunition: bolt}
  mace:
    {name: mace, damage: 1d6+1, large: 1d6, speed: 4, length: 2, against: {metal: 2, leather: 3, none: 4},
     criticals: [bludgeon], hands: 1, group: blunt, weight: 80, price: 8}
  war_hammer:
    {name: war hammer, damage: 1d4+1, large: 1d4, speed: 3, length: 2, against: {metal: 3, leather: 2, none: 2},
     criticals: [bludgeon], hands: 1, group: blunt, weight: 50, price: 4,
     range: [1, 2, 3], words: [warhammer]}
  flail:
    {name: flail, damage: 1d6+1, large: 2d4, speed: 6, length: 4, against: {metal: 3, leather: 2, none: 2},
     criticals: [bludgeon], hands: 1, group: blunt, weight: 100, price: 6}
  battle_axe:
    {name: battle axe, damage: 1d8, large: 1d8, speed: 4, length: 4, against: {metal: -2, leather: 1, none: 2},
     criticals: [cleave], hands: 1, group: martial, weight: 70, price: 5,
     range: [1, 2, 3], words: [battleaxe]}
  longsword:
    {name: longsword, damage: 1d8, large: 1d12, speed: 5, length: 4, against: {metal: -1, leather: 1, none: 3},
     criticals: [remain, stab], hands: 1, group: martial, weight: 60, price: 15, words: [sword, long sword]}
  spear:
    {name: spear, damage: 1d6, large: 1d8, speed: 5, length: 8, against: {metal: -1, leather: 1, none: 2},
     criticals: [remain, stab], hands: 1, group: martial, weight: 50, price: 2, range: [2, 4, 6]}
  halberd:
    {name: halberd, damage: 1d10, large: 2d6, speed: 7, length: 7, against: {metal: 1, leather: 2, none: 2},
     criticals: [cleave, stab], hands: 2, group: martial, weight: 150, price: 10, words: [polearm]}
  greatsword:
    {name: greatsword, damage: 1d10, large: 3d6, speed: 8, length: 6, against: {metal: 1, leather: 2, none: 3},
     criticals: [cleave], hands: 2, group: martial, weight: 150, price: 30, words: [sword, great sword]}
  longbow:
    {name: longbow, damage: 1d8, large: 1d8, speed: 5, length: 0, against: {metal: -1, leather: 2, none: 3},
     criticals: [remain], hands: 2, group: martial, weight: 50, price: 60,
     range: [7, 14, 21], ammunition: arrow, words: [bow]}

  keen_dagger:
    {name: wasp dagger, damage: 1d4, large: 1d3, speed: 2, length: 1, against: {metal: -2, leather: 1, none: 3},
     criticals: [stab], hands: 1, group: simple, weight: 10, price: 500, range: [1, 2, 3], words: [knife],
     magic: true, plus: 1, rider: returns, treasure: 1, rarity: uncommon,
     text: "It hums when thrown, and is back in the hand before the blood is."}
  fine_short_sword:
    {name: moonlit short sword, damage: 1d6, large: 1d8, speed: 3, length: 2, against: {metal: -1, leather: 1, none: 3},
     criticals: [stab], hands: 1, group: light, weight: 35, price: 600, words: [shortsword],
     magic: true, plus: 1, treasure: 1, rarity: uncommon,
     text: "Its edge shines as if under a moon that isn't there."}
  fine_longsword:
    {name: captain's longsword, damage: 1d8, large: 1d12, speed: 5, length: 4, against: {metal: -1, leather: 1, none: 3},
     criticals: [remain, stab], hands: 1, group: martial, weight: 60, price: 800,
     words: [sword, long sword],
     magic: true, plus: 1, treasure: 2, rarity: uncommon,
     text: "Seven owners' names run down the blade, each struck through."}
  grave_hammer:
    {name: sexton's hammer, damage: 1d4+1, large: 1d4, speed: 3, length: 2, against: {metal: 3, leather: 2, none: 2},
     criticals: [bludgeon], hands: 1, group: blunt, weight: 50, price: 900,
     range: [1, 2, 3], words: [warhammer],
     magic: true, plus: 1, rider: bane, treasure: 2, rarity: rare,
     text: "It was made to nail coffins shut from the outside, and the dead remember it."}
  yew_bow:
    {name: whispering bow, damage: 1d6, large: 1d6, speed: 3, length: 0, against: {metal: -2, leather: 1, none: 3},
     criticals: [remain], hands: 2, group: light, weight: 30, price: 1400,
     range: [5, 10, 15], ammunition: arrow,
     magic: true, plus: 2, treasure: 3, rarity: rare,
     text: "It mutters the range in your ear."}
  thirsty_axe:
    {name: thirsty axe, damage: 1d8, large: 1d8, speed: 4, length: 4, against: {metal: -2, leather: 1, none: 2},
     criticals: [cleave], hands: 1, group: martial, weight: 70, price: 2200,
     range: [1, 2, 3], words: [battleaxe],
     magic: true, plus: 2, rider: drinks, treasure: 3, rarity: rare,
     text: "It never needs wiping."}
  thunder_mace:
    {name: thunder mace, damage: 1d6+1, large: 1d6, speed: 4, length: 2, against: {metal: 2, leather: 3, none: 4},
     criticals: [bludgeon], hands: 1, group: blunt, weight: 80, price: 2500,
     magic: true, plus: 2, rider: hurls, treasure: 4, rarity: rare,
     text: "The head is black iron that fell from the sky, and it has not lost the habit."}

armour:
  padded: {name: padded armour, plural: suits of padded armour, ac: 9, kind: leather, weight: 100, cost: 1}
  leather: {name: leather armour, plural: suits of leather armour, ac: 8, kind: leather, weight: 150, cost: 3}
  breastplate: {name: breastplate, ac: 7, kind: metal, weight: 200, cost: 30, words: [armour]}
  banded: {name: banded armour, plural: suits of banded armour, ac: 6, kind: metal, weight: 200, cost: 40}
  scale: {name: scale armour, plural: suits of scale armour, ac: 6, kind: metal, weight: 250, cost: 50, move: -3}
  breastplate_and_greaves:
    {name: breastplate and greaves, plural: sets of breastplate and greaves, ac: 5, kind: metal, weight: 300,
     cost: 75, move: -3, words: [armour]}
  chain:
    {name: chain mail, plural: suits of chain mail, ac: 4, kind: metal, weight: 300, cost: 100, move: -3,
     initiative: 1, words: [armour, chainmail]}
  lamellar:
    {name: lamellar armour, plural: suits of lamellar armour, ac: 3, kind: metal, weight: 350, cost: 200,
     move: -3, initiative: 1}
  plate:
    {name: plate armour, plural: suits of plate armour, ac: 2, kind: metal, weight: 450, cost: 300, move: -3,
     initiative: 1}
  full_plate:
    {name: full plate, plural: suits of full plate, ac: 1, kind: metal, weight: 500, cost: 500, move: -6,
     initiative: 2, words: [armour]}

  eelskin_jerkin:
    {name: eelskin jerkin, ac: 8, kind: leather, weight: 80, cost: 700, words: [armour],
     magic: true, plus: 1, treasure: 1, rarity: rare, text: "Always a little damp, and blades slide off it."}
  silver_mail:
    {name: silver mail, plural: suits of silver mail, ac: 4, kind: metal, weight: 150, cost: 1800, words: [armour],
     magic: true, plus: 1, treasure: 3, rarity: rare, text: It pours from hand to hand like water.}
  magic_full_plate:
    {name: paladin's full plate, plural: suits of paladin's full plate, ac: 1, kind: metal, weight: 500,
     cost: 4000, move: -6, initiative: 2, words: [armour], magic: true, plus: 2, fitted: true, treasure: 4,
     rarity: rare, text: "It was made for one body, and no smith living can alter it."}

shields:
  small_shield: {name: small shield, weight: 30, price: 3, attacks: 1, absorbs: 1, words: [buckler]}
  medium_shield: {name: medium shield, weight: 50, price: 7, attacks: 2, absorbs: 2}
  large_shield: {name: large shield, weight: 100, price: 15, attacks: 3, absorbs: 3, initiative: 1}
  tortoise_shield:
    {name: tortoise shield, weight: 50, price: 600, attacks: 3, absorbs: 5, magic: true, plus: 1, treasure: 2,
     rarity: uncommon, text: "It leans towards a blow, slowly, a moment before it comes."}
