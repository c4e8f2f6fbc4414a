"""What gold can learn about a dungeon beforehand: from a sage, a rumour or a bribed guard."""

from solo.dice.keyed import Stream
from solo.events.town import LoreLearned
from solo.generate.fabric import suited
from solo.generate.stocking import tells, trap_placement
from solo.generate.stocking.signature_trap import signature_in_use
from solo.play.kernel.context import Play, Refused
from solo.play.town import holdings, region
from solo.play.town.ledger import campaign
from solo.play.traps import knowledge, theory
from solo.world.dungeon import Dungeon
from solo.world.notes import TrapNote
from solo.world.party.items import Item
from solo.world.town import Lore, Site


def check(play: Play, kind: str, site: Site) -> None:
    """Refuse lore that can't exist for this site, or has been bought already."""
    rules = play.rules
    if site.asked.count(kind) >= (rules.town.rumours if kind == "rumour" else 1):
        raise Refused("lore_known", title=site.title)
    if kind == "signature" and not rules.traps.signature:
        raise Refused("no_signature_lore")
    if kind == "challenge" and not max(rules.sizes[region.slot_of(play, site).size].challenges):
        raise Refused("too_small_for_lore", title=site.title)
    if kind == "bribe" and all(
        rules.monsters[key].mind != "speaks" for key in rules.holders[site.holder].monsters
    ):
        raise Refused("nobody_to_bribe", title=site.title)


def learn(play: Play, kind: str, site: Site) -> None:
    dungeon = region.dungeon_of(play, site)
    topics = {"signature": _signature, "challenge": _challenges, "rumour": _rumour, "bribe": _bribe}
    for lore in dict.fromkeys(topics[kind](play, site, dungeon)):
        site.lore.append(lore)
        site.fresh_lore += campaign(play).away == site.id and not site.won
        tell(play, site, lore)


def tell(play: Play, site: Site, lore: Lore) -> None:
    play.tell(LoreLearned(lore.how, site.title, *lore.facts))


def _signature(play: Play, site: Site, dungeon: Dungeon) -> list[Lore]:
    """Learn the signature trap, as if one had been studied."""
    signature, rules, notes = signature_in_use(dungeon), play.rules, play.game.notes
    if signature is None:
        return [Lore("signature.none", ())]
    signs = tuple(tells.warning(rules, dungeon.seed, tell) for tell in signature.tells)
    composed = [tell for tell in signature.tells if rules.clues[tell].composed]
    theory.blame(play, [str(tells.secret_mark(rules, dungeon.seed, tell)) for tell in composed], dungeon.seed)
    notes.traps[f"{dungeon.seed}|sage"] = TrapNote(
        site.title, site.title, signature.trigger, signature.harm, True, signature.tells, signs
    )
    knowledge.learn(notes.signatures, dungeon.seed)
    knowledge.learn(notes.search_methods, *(rules.clues[tell].method for tell in signature.tells))
    harm, trigger = rules.harms[signature.harm], rules.triggers[signature.trigger]
    return [Lore("signature", (harm.name, trigger.name, "; ".join(signs)))]


def _challenges(play: Play, site: Site, dungeon: Dungeon) -> list[Lore]:
    """Learn the dungeon's challenges, which then advance more slowly."""
    dungeon.pace += dungeon.pace * play.rules.town.forewarned_percent // 100
    told = []
    for state in dungeon.challenges:
        state.known = True
        challenge, source = play.rules.challenges[state.key], dungeon.rooms.get(state.room)
        facts = challenge.text, source.name if source else ""
        told.append(Lore("challenge.source" if source else "challenge", facts))
    return told


def _rumour(play: Play, site: Site, dungeon: Dungeon) -> list[Lore]:
    """A true one and a false one are told in the same words."""
    rules, heard = play.rules, sum(lore.how.startswith("rumour") for lore in site.lore)
    stream = Stream(site.seed, "rumour", str(heard))
    true = stream.percent(
        rules.town.true_percent + rules.town.goodwill_percent * holdings.perk(play, "goodwill")
    )
    rooms = [room for room in dungeon.rooms.values() if not room.corridor]
    room = stream.pick([room for room in rooms if not room.visited] or rooms)
    topic = ("cache", "trap", "secret")[heard % 3]
    if topic == "trap":
        design = (
            signature_in_use(dungeon)
            if true
            else trap_placement.choose_signature(suited(rules, dungeon.purpose), f"{site.seed} rumour")
        )
        if design:
            return [
                Lore("rumour.trap", (rules.harms[design.harm].name, rules.clues[design.tells[0]].names[0]))
            ]
    secret = next((link for link in dungeon.links.values() if link.hidden), None)
    if topic == "secret" and (secret or not true):
        if secret and true:
            secret.found, room = True, dungeon.rooms[secret.a]
        return [Lore("rumour.secret", (room.name,))]
    if true:
        room.loot.append(Item("gold", max(1, stream.total(rules.town.cache) * dungeon.depth(room))))
    return [Lore("rumour.cache", (room.name,))]


def _bribe(play: Play, site: Site, dungeon: Dungeon) -> list[Lore]:
    monsters = play.rules.monsters
    guards = [
        group for group in dungeon.groups.values() if group.count and monsters[group.monster].mind == "speaks"
    ]
    guards.sort(key=lambda group: dungeon.rooms[group.room].level if group.room in dungeon.rooms else 0)
    del guards[play.rules.town.guards_bribed :]
    for group in guards:
        group.mood = "friendly"
        group.tried = [deed for deed in group.tried if deed != "met"]
    return [Lore("bribe", (monsters[group.monster].plural,)) for group in guards] or [
        Lore("bribe.wasted", ())
    ]
