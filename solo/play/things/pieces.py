"""Taking part of a thing, and leaving the rest."""

from msgspec.structs import replace

from solo.english import with_article
from solo.events.things import Handled
from solo.generate.things import lexicon
from solo.play.kernel.context import Play
from solo.play.things import changes, handles, wording
from solo.play.things.handles import Handle
from solo.rulebook.schema import CARRIED, Rules
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.sorts import fits, is_plural, sort_of

GLOWING = "glowing"


def _material(play: Play, whole: Handle) -> str:
    return next(key for key, one in play.rules.things.materials.items() if one is whole.sort.material)


def piece_of(play: Play, whole: Handle, kind: str, part: str = "") -> Item:
    """One of many keeps their sort, but is worth nothing. Any other piece goes by kind, or by material."""
    rules, things = play.rules, play.rules.things
    if (
        whole.thing
        and not kind
        and "several" in whole.where
        and whole.words & {"portable", "alive", "coin", "fastened"}
    ):
        name, sort = lexicon.singular(rules, whole.name), f"{whole.thing.sort}, portable"
    else:
        own = next(key for key, one in things.kinds.items() if one is whole.sort.kind)
        usual = things.pieces.get(_material(play, whole), things.pieces["unknown"])
        name, sort = next(iter(things.pieces.get(kind or own, usual).items()))
        name = name.replace("{whole}", whole.name.rpartition(" of ")[2])
        sort += f", {GLOWING}" * (GLOWING in whole.words)
    if (
        part
        and not kind
        and part not in things.materials
        and (part in _parts(rules) or lexicon.kind_of(rules, part))
    ):
        name, named = part, lexicon.sort_of_phrase(rules, part)
        sort = named if fits(things.own_pieces, sort_of(rules, named).words) else sort
    closer = rules.label("thing.piece", whole=with_article(whole.name, True))
    closer += f" {wording.closer(play, whole)}" * ("writing" in sort_of(rules, sort).words)
    return Item(CARRIED, name=name, weight=sort_of(rules, sort).kind.weight, sort=sort, closer=closer)


def keep(play: Play, whole: Handle, kind: str, part: str) -> None:
    """`part` is what the player called it: a tail, and not a gobbet of flesh."""
    item = piece_of(play, whole, kind, part)
    _stow(play, whole, item, with_article(item.name, item.name == part))


def make(play: Play, whole: Handle, name: str) -> None:
    """A sack made of a banner holds what a sack does, but is worth nothing."""
    rules, item = play.rules, piece_of(play, whole, "")
    if (kind := lexicon.kind_of(rules, name)) and fits(rules.things.makeable, sort_of(rules, kind).words):
        item.name, item.sort, item.weight = (
            name,
            f"{kind}, {_material(play, whole)}",
            rules.things.kinds[kind].weight,
        )
    _stow(play, whole, item, item.name if is_plural(item.name) else with_article(item.name))


def _stow(play: Play, whole: Handle, item: Item, said: str) -> None:
    play.tell(Handled("piece", whole.id, play.rules.label("thing.piece_kept", piece=said)))
    if left := inventory.stow(play.rules, play.party, item):
        inventory.add(play.room.loot, replace(left, dropped=True))


def set_out(play: Play, whole: Handle, kind: str) -> Handle:
    item = piece_of(play, whole, kind)
    thing = changes.new_thing(play, item.name, item.sort, play.delve.room, play.delve.cell)
    thing.item, thing.closer = item, item.closer
    return handles.of_thing(play, thing)


def _parts(rules: Rules) -> set[str]:
    return set(rules.words.parts).union(*rules.words.parts_of.values(), *rules.words.bits_of.values())
