"""Goods in place of gold. They are only ever named in terms, which the party must then agree to."""

from solo.play.kernel.context import Play
from solo.play.monsters import speech
from solo.play.people import company, terms
from solo.play.things.hand import at_hand
from solo.world.groups import Group
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.people import Terms


def weigh(play: Play, group: Group, asked: Terms, item_id: str) -> None:
    """What they are short of pays for anything. Anything else counts for what it is worth."""
    if (found := inventory.find(play.party, item_id)) is None:
        speech.say(play, group, "barter.unseen")
        terms.name(play, group, asked)
        return
    item, wanted = found[1], play.rules.meetings.wants[play.rules.monsters[group.monster].wants]
    thing, worth = inventory.bare_name(play.rules, item), int(inventory.worth_each(play.rules, item))
    welcome = item.key in wanted.items or (asked.boon == "passage" and _on_the_tariff(play, group, item))
    rest = 0 if welcome else max(0, asked.gold - worth)
    if item.key == "prize":
        speech.say(play, group, "barter.prize")
    elif rest and (worth * 100 < asked.gold * play.rules.people.talk.barter_percent or rest > _purse(play)):
        speech.say(
            play,
            group,
            "barter.too_little" if wanted.items else "barter.paltry",
            thing=thing,
            want=wanted.name,
        )
    else:
        how = "part" if rest else "wanted" if item.key in wanted.items else "enough"
        speech.say(play, group, f"barter.{how}", thing=thing, gold=worth)
        asked = Terms(boon=asked.boon, about=asked.about, gold=rest, item=item_id)
    terms.name(play, group, asked)


def _on_the_tariff(play: Play, group: Group, item: Item) -> bool:
    """Those who keep a way take in hand whatever they would take in the dish."""
    if company.keeps_the_way(play, group) != "shut":
        return False
    hand, scene = at_hand(play), play.rules.puzzles[play.dungeon.puzzles[play.delve.room].key]
    gifts = (answer.it for answer in scene.answers.values() if "give" in answer.acts)
    return any(one.item is item for sort in gifts for one in hand.fitting(sort))


def _purse(play: Play) -> int:
    return inventory.count(play.party, "gold")


def hand_over(play: Play, group: Group, item_id: str) -> None:
    if found := inventory.find(play.party, item_id):
        company.tell(play, group, "gives", what=inventory.phrase(play.rules, inventory.remove(*found, 1)))
