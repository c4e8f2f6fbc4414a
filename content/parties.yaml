# Ready-made parties, for `solo play --party NAME`. Members are listed in marching order.
#
# Each has the shape of a party file: see examples/party.yaml.

parties:
  lantern-company:
    name: The Lantern Company
    about: Four partners, one written agreement, and a good record of all coming back.
    members:
      - name: Brannock
        class: mercenary
        level: 3
        hp: 16
        about: Held a bridge for a lord who never paid. Now asks for half in advance.
        scores: {str: 16, int: 9, wis: 10, dex: 11, con: 14, cha: 8}
        traits: [strong_back]
        weapon: longsword
        armour: banded
        shield: medium_shield
        pack: {hand_axe: 1, crowbar: 1, spike: 6, pole: 1, rope: 1, torch: 2, rations: 2}
      - name: Maud
        class: priest
        level: 3
        hp: 12
        about: Ran a fever hospital for twenty years. Nothing down here has shocked her yet.
        scores: {str: 13, int: 10, wis: 15, dex: 9, con: 13, cha: 12}
        traits: [bonesetter, seeing]
        weapon: mace
        armour: breastplate
        shield: small_shield
        pack: {healing_potion: 1, holy_water: 1, waterskin: 1, torch: 2, rations: 2}
      - name: Wren
        class: thief
        level: 3
        hp: 11
        about: A locksmith's daughter with nine fingers, who can tell you just what she did wrong.
        scores: {str: 9, int: 13, wis: 13, dex: 16, con: 11, cha: 11}
        traits: [searching]
        weapon: short_sword
        armour: leather
        pack: {short_bow: 1, arrow: 20, dagger: 1, thieves_tools: 1, healing_potion: 1, rations: 2}
      - name: Osric
        class: mage
        level: 3
        hp: 8
        about: Sent down from the college over a matter of a roof. His eyebrows are growing back.
        scores: {str: 8, int: 16, wis: 11, dex: 13, con: 12, cha: 10}
        traits: [alchemy]
        weapon: dagger
        pack: {sling: 1, sling_stone: 15, torch: 4, oil: 1, trap_tools: 1, trap_materials: 20, rations: 2}

  jokai:
    name: Jokai
    about: One lizard-man, who finds that company only slows him down.
    members:
      - name: Jokai
        class: mercenary
        level: 5
        hp: 21
        about: A lizard-man a long way from his marsh. He is patient with everything but doors.
        scores: {str: 16, int: 11, wis: 6, dex: 12, con: 11, cha: 9}
        traits: [darkvision, claws]
        weapon: battle_axe
        armour: breastplate_and_greaves
        pack: {thunder_mace: 1, crossbow: 1, bolt: 12, torch: 4, spike: 4, crowbar: 1, waterskin: 1,
               healing_potion: 2, rations: 2}

  magpie:
    name: Magpie
    about: One thief, who has worked out what a quarter share comes to.
    members:
      - name: Magpie
        class: thief
        level: 5
        about: Has been let down by three partners and one rope. She still uses rope.
        scores: {str: 13, int: 13, wis: 14, dex: 18, con: 16, cha: 12}
        traits: [searching]
        weapon: short_sword
        armour: leather
        pack: {sling: 1, sling_stone: 12, thieves_tools: 1, pole: 1, rope: 1, spike: 4, torch: 6,
               healing_potion: 2, rations: 3}

  sister-ansa:
    name: Sister Ansa
    about: One priest, who goes down to bury those whom nobody else will fetch.
    members:
      - name: Ansa
        class: priest
        level: 5
        about: Carries a book of the unburied. She has crossed out two hundred names, and it gets no shorter.
        scores: {str: 14, int: 10, wis: 17, dex: 10, con: 12, cha: 13}
        traits: [seeing]
        weapon: mace
        armour: breastplate
        pack: {holy_water: 2, pole: 1, crowbar: 1, waterskin: 1, spike: 4, torch: 6, healing_potion: 2, rations: 3}

  old-tamsin:
    name: Old Tamsin
    about: One mage, who has outlived everyone who told her not to.
    members:
      - name: Tamsin
        class: mage
        level: 5
        about: At seventy she has read all that there is above ground, and has come for the rest.
        scores: {str: 9, int: 18, wis: 14, dex: 14, con: 14, cha: 13}
        traits: [lucky]
        weapon: dagger
        pack: {sling: 1, sling_stone: 12, pole: 1, rope: 1, oil: 2, spike: 4, torch: 6, healing_potion: 1, rations: 3}

  night-shift:
    name: The Night Shift
    about: Three burglars who hold that a fight is a kind of mistake.
    members:
      - name: Sixpence
        class: thief
        level: 4
        about: Raised in a chimney, more or less, and has never seen the need for candles.
        scores: {str: 11, int: 12, wis: 14, dex: 17, con: 11, cha: 8}
        traits: [darkvision, alert]
        weapon: short_sword
        armour: leather
        pack: {dagger: 2, thieves_tools: 1, pole: 1, spike: 8, smoke_pot: 1, rations: 2}
      - name: Ottoline
        class: thief
        level: 4
        about: Made clocks until she saw what else a spring could do.
        scores: {str: 10, int: 16, wis: 11, dex: 14, con: 12, cha: 10}
        traits: [alchemy, searching, marksman]
        weapon: crossbow
        armour: leather
        pack: {bolt: 20, dagger: 1, trap_tools: 1, trap_materials: 60, crowbar: 1, healing_potion: 1, rations: 2}
      - name: Fabian
        class: mage
        level: 4
        about: Has been a count, a bishop and twins. The magic, oddly, is real.
        scores: {str: 8, int: 15, wis: 9, dex: 13, con: 11, cha: 17}
        traits: [silver_tongue]
        weapon: dagger
        pack: {sling: 1, sling_stone: 12, torch: 6, waterskin: 1, rope: 1, healing_potion: 1, rations: 2}

  iron-vow:
    name: The Iron Vow
    about: The last of a fighting order. They are slow, loud and very hard to kill.
    members:
      - name: Aldith
        class: mercenary
        level: 4
        about: Swore never to show her back to an enemy, and has since learned to walk backwards quite fast.
        scores: {str: 17, int: 10, wis: 11, dex: 9, con: 15, cha: 13}
        traits: [iron_stomach]
        weapon: longsword
        armour: banded
        shield: large_shield
        pack: {dagger: 1, crowbar: 1, rations: 2}
      - name: Gorse
        class: mercenary
        level: 3
        about: The order's cook, promoted by the death of everyone else.
        scores: {str: 16, int: 8, wis: 9, dex: 12, con: 16, cha: 9}
        traits: [strong_back, nature]
        weapon: halberd
        armour: chain
        pack: {hand_axe: 1, pole: 1, rope: 1, spike: 6, armourers_kit: 1, rations: 4}
      - name: Anselm
        class: priest
        level: 4
        about: Keeps the roll of the order's dead, and the night watch, having given up sleep as a vanity.
        scores: {str: 12, int: 12, wis: 17, dex: 8, con: 12, cha: 14}
        traits: [sleepless]
        weapon: flail
        armour: scale
        pack: {torch: 6, waterskin: 1, holy_water: 2, healing_potion: 1, rations: 2}

  turnip-levy:
    name: The Turnip Levy
    about: Six villagers after a bad harvest. They do not all expect to come home.
    members:
      - name: Hodge
        class: mercenary
        about: The ploughman. The ox was sold, and for one season he did both jobs.
        scores: {str: 17, int: 7, wis: 10, dex: 9, con: 15, cha: 9}
        traits: [strong_back]
        weapon: spear
        armour: leather
        shield: medium_shield
        pack: {crowbar: 1, pole: 1, rations: 2}
      - name: Bess
        class: mercenary
        about: The smith's widow, in a breastplate that a customer never came back for.
        scores: {str: 15, int: 11, wis: 12, dex: 11, con: 14, cha: 11}
        traits: [thick_hide]
        weapon: war_hammer
        armour: breastplate
        pack: {spike: 8, rations: 2}
      - name: Tuppen
        class: priest
        about: The curate. He prayed for rain, and feels responsible for how much.
        scores: {str: 11, int: 11, wis: 15, dex: 9, con: 12, cha: 13}
        traits: [lucky]
        weapon: club
        armour: padded
        pack: {torch: 4, waterskin: 1, holy_water: 1, rations: 2}
      - name: Nan
        class: thief
        about: Has poached the same wood for fifty years and is thought to be bedridden.
        scores: {str: 7, int: 13, wis: 16, dex: 14, con: 11, cha: 10}
        traits: [nature, marksman]
        weapon: short_bow
        armour: padded
        pack: {arrow: 20, dagger: 1, rope: 1, rations: 2}
      - name: Pip
        class: thief
        about: Says that he is sixteen.
        scores: {str: 8, int: 12, wis: 8, dex: 17, con: 11, cha: 14}
        traits: [quick]
        weapon: dagger
        armour: padded
        pack: {sling: 1, sling_stone: 15, thieves_tools: 1, torch: 4, rations: 2}
      - name: Agnes
        class: mage
        about: Cures warts, and on one occasion caused them.
        scores: {str: 8, int: 15, wis: 13, dex: 11, con: 11, cha: 8}
        traits: [alchemy, studious]
        weapon: staff
        pack: {trap_tools: 1, trap_materials: 10, smelling_salts: 1, rations: 2}
