"""The numbers on a sheet."""

import pytest
from msgspec.structs import replace

from solo.party import carrying, figures, files
from solo.party.items import Item, price
from solo.party.making import ready_made
from solo.rulebook.loader import load_rules, overlay
from solo.rulebook.schema.party import SAVES

RULES = load_rules("standard")

ARMOUR = {
    "padded": (9, "leather", 100, 1, 0, 0),
    "leather": (8, "leather", 150, 3, 0, 0),
    "breastplate": (7, "metal", 200, 30, 0, 0),
    "banded": (6, "metal", 200, 40, 0, 0),
    "scale": (6, "metal", 250, 50, -3, 0),
    "breastplate_and_greaves": (5, "metal", 300, 75, -3, 0),
    "chain": (4, "metal", 300, 100, -3, 1),
    "lamellar": (3, "metal", 350, 200, -3, 1),
    "plate": (2, "metal", 450, 300, -3, 1),
    "full_plate": (1, "metal", 500, 500, -6, 2),
}


def jokai():
    return ready_made(RULES, "jokai").members[0]


def stripped():
    member = jokai()
    member.weapon, member.armour, member.pack = None, None, []
    member.scores["dex"] = 10
    return member


def test_jokai_is_as_the_reference_fight_has_him():
    member = jokai()
    axe, mace = RULES.weapons["battle_axe"], RULES.weapons["thunder_mace"]
    assert (member.level, member.hp, list(member.scores.values())) == (5, 21, [16, 11, 6, 12, 11, 9])
    assert (figures.armour_class(RULES, member), figures.armour_kind(RULES, member)) == (4, "metal")
    assert (figures.attack_bonus(RULES, member, axe), figures.damage_bonus(RULES, member, axe)) == (6, 3)
    assert (figures.attack_bonus(RULES, member, mace), figures.damage_bonus(RULES, member, mace)) == (8, 5)
    assert [figures.save_bonus(RULES, member, kind) for kind in SAVES] == [9, 7, 5, 6, 4, 7, 5]
    assert figures.natural_attacks(RULES, member).attacks == ("1d2", "1d2", "1d6")
    assert figures.has_trait(RULES, member, "darkvision") and carrying.in_pack(member, "crossbow")


def test_scores_give_their_modifiers():
    bands = {(3, 4): -2, (5, 7): -1, (8, 10): 0, (11, 13): 1, (14, 15): 2, (16, 17): 3, (18, 18): 4}
    for (low, high), modifier in bands.items():
        assert {figures.score_modifier(RULES, score) for score in range(low, high + 1)} == {modifier}


@pytest.mark.parametrize("key", ARMOUR)
def test_each_suit_is_as_the_table_has_it(key):
    member = stripped()
    member.armour = Item(key)
    assert ARMOUR[key] == (
        figures.armour_class(RULES, member),
        figures.armour_kind(RULES, member),
        figures.load(RULES, member),
        price(RULES, key),
        figures.rate(RULES, member) - 12,
        figures.initiative_penalty(RULES, member),
    )


def test_one_base_price_sets_the_cost_of_all_armour():
    dear = overlay(RULES, {"party.armour_base_price": "10"})
    assert [price(dear, key) for key in ARMOUR] == [row[3] * 10 for row in ARMOUR.values()]


def test_damaged_armour_is_worse_but_never_worse_than_none():
    member = stripped()
    member.armour = Item("leather", wear=1)
    assert figures.armour_class(RULES, member) == 9
    member.armour.wear = 5
    assert figures.armour_class(RULES, member) == 10


@pytest.mark.parametrize(
    ("key", "weight", "count", "slow"), [("small", 30, 1, 0), ("medium", 50, 2, 0), ("large", 100, 3, 1)]
)
def test_a_shield_does_one_better_in_every_way_with_proficiency(key, weight, count, slow):
    member = stripped()
    member.shield = Item(f"{key}_shield")

    def shielded():
        return [
            f(RULES, member) for f in (figures.armour_class, figures.shield_attacks, figures.shield_hits_left)
        ]

    assert shielded() == [8, count + 1, count + 1]
    member.traits = []
    assert shielded() == [9, count, count]
    assert (figures.load(RULES, member), figures.initiative_penalty(RULES, member)) == (weight, slow)


@pytest.mark.parametrize(("coins", "rate"), [(800, 12), (801, 11), (900, 11), (901, 10), (1600, 4)])
def test_each_hundred_coins_too_many_cost_one_of_movement(coins, rate):
    member = stripped()
    member.pack = [Item("gold", coins)]
    assert figures.rate(RULES, member) == rate


def test_the_party_goes_slowly_while_it_carries_someone():
    party = ready_made(RULES)
    assert figures.party_rate(RULES, party) == 12
    party.members[2].hp = 0
    assert figures.party_rate(RULES, party) == 6


@pytest.mark.parametrize("coins", [1, 500, 2000, 4000, 100_000])
def test_stowing_loses_nothing_and_overloads_nobody(coins):
    party = ready_made(RULES)
    left = carrying.stow(RULES, party, Item("gold", coins))
    assert carrying.count(party, "gold") + (left.count if left else 0) == coins
    assert all(figures.load(RULES, m) <= figures.most_load(RULES, m) for m in party.members)
    assert left is None or not any(carrying.room_for(RULES, m, left) for m in party.members)


def test_nobody_is_slowed_while_another_has_room():
    party = ready_made(RULES)
    slack = sum(figures.free_load(RULES, m) - figures.load(RULES, m) for m in party.members)
    carrying.stow(RULES, party, Item("gold", slack))
    assert figures.party_rate(RULES, party) == 12
    carrying.stow(RULES, party, Item("gold", 400))
    assert figures.party_rate(RULES, party) == 11


def test_small_coins_add_up_before_they_are_rounded():
    party = ready_made(RULES)
    party.members[0].pack += [Item("silver", 5), Item("gem", value=70)]
    party.members[1].pack += [Item("copper", 50)]
    assert carrying.treasure(RULES, party) == 71


@pytest.mark.parametrize("key", RULES.parties)
def test_a_ready_made_party_is_legal_unburdened_and_can_carry_a_light(key):
    party = ready_made(RULES, key)
    for member in party.members:
        assert not list(files.faults(RULES, member, []))
        assert figures.load(RULES, member) <= figures.free_load(RULES, member)
    assert carrying.count(party, "torch") and any(figures.free_hand(RULES, m) for m in party.members)


TRAITS = {
    "alert": (lambda m: figures.bonus(RULES, m, "alert"), 1),
    "silver_tongue": (lambda m: figures.bonus(RULES, m, "reaction"), 1),
    "quick": (lambda m: figures.initiative_penalty(RULES, m), -1),
    "marksman": (lambda m: figures.attack_bonus(RULES, m, RULES.weapons["crossbow"]), 2),
    "strong_back": (lambda m: figures.free_load(RULES, m), 200),
    "iron_stomach": (lambda m: figures.save_bonus(RULES, m, "poison"), 3),
    "nature": (lambda m: figures.save_bonus(RULES, m, "poison"), 1),
    "lucky": (lambda m: figures.save_bonus(RULES, m, "breath"), 2),
    "seeing": (lambda m: figures.save_bonus(RULES, m, "spell"), 2),
    "thick_hide": (lambda m: figures.armour_class(RULES, m), -1),
}


@pytest.mark.parametrize("trait", TRAITS)
def test_a_trait_changes_its_figure(trait):
    figure, change = TRAITS[trait]
    member = jokai()
    before = figure(member)
    member.traits.append(trait)
    assert figure(member) - before == change


def test_loads_weighed_once_keep_up_with_each_thing_stowed():
    party = ready_made(RULES)
    party.members[-1].hp = 0
    loads = carrying.Loads(RULES, party)
    paces = set()
    for item in [Item("gold", 333), Item("torch", 3), Item("silver", 450)] * 8:
        loads.stow(item, item.count)
        assert loads.rates == [figures.rate(RULES, member) for member in party.members]
        assert loads.party_rate == figures.party_rate(RULES, party)
        paces.add(loads.party_rate)
    assert len(paces) > 1


def test_a_changed_copy_of_the_rules_weighs_and_reckons_afresh():
    member = ready_made(RULES).members[0]
    member.pack, member.traits = [Item("gold", 10)], ["searching"]
    load, free = figures.load(RULES, member), figures.free_load(RULES, member)
    changed = replace(
        RULES,
        items=RULES.items | {"gold": replace(RULES.items["gold"], weight=3)},
        traits=RULES.traits | {"searching": replace(RULES.traits["searching"], bonus={"carry": 50})},
    )
    assert (figures.load(changed, member), figures.free_load(changed, member)) == (load + 20, free + 50)
