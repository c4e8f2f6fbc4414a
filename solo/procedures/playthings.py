"""Meddling with a fountain, a lever, a prisoner and the like."""

from collections.abc import Iterator
from typing import get_args

from solo.dice.keyed import Stream
from solo.dungeon import treasure
from solo.dungeon.model import Detail, Fixture
from solo.events.place import Meddled, Uncovered
from solo.party import carrying
from solo.party.items import Item
from solo.party.members import Member
from solo.procedures import checks, effects, light, meetings, turn, wonders, wounds
from solo.procedures.play import Deed, Play, Refused
from solo.procedures.registry import offers, things, verb
from solo.rulebook.schema.playthings import Meddle, Outcome, Plaything, Use
from solo.state.commands import Command, Thing


def here(play: Play) -> Fixture | None:
    """The plaything in this room, if the party has seen it."""
    return play.room.fixture if play.room.seen else None


@things("plaything")
def nouns(play: Play) -> Iterator[Thing]:
    if fixture := here(play):
        name, *others = play.rules.playthings[fixture.key].names
        yield Thing(fixture.key, name, tuple(others))


@offers("explore", rank=45)
def choices(play: Play) -> Iterator[Command]:
    if (fixture := here(play)) and not fixture.spent:
        for name in play.rules.playthings[fixture.key].uses:
            yield Command(name, target=fixture.key)


def meddle(play: Play, command: Command) -> Deed:
    fixture = here(play)
    if not fixture or command.target not in ("", fixture.key):
        raise Refused("no_plaything")
    kind = play.rules.playthings[fixture.key]
    if fixture.spent:
        raise Refused("plaything_spent", name=kind.names[0])
    if not light.lit(play):
        raise Refused("too_dark_to_meddle")
    fitting = [name for name in kind.uses if command.verb in (name, "meddle")]
    if len(fitting) != 1:
        forms = [play.rules.verbs[name].forms[0] for name in kind.uses]
        raise Refused(
            "plaything_misused", ways=[f"'{form.partition('{')[0]}{kind.names[0]}'" for form in forms]
        )
    if fitting[0] in fixture.failed:
        raise Refused("plaything_failed")
    use = kind.uses[fitting[0]]
    if carrying.count(play.party, "gold") < use.price:
        raise Refused("no_offering", price=use.price)
    if command.who:
        play.able(command.who)
    return Deed(
        lambda: _try(play, fixture, kind, fitting[0], use, command.who), action="meddle", at=fixture.cell
    )


for _name in (*get_args(Meddle), "meddle"):
    verb(_name)(meddle)


def _try(play: Play, fixture: Fixture, kind: Plaything, how: str, use: Use, who: str) -> None:
    """What a plaything holds is a fact of the world, the same whenever and by whoever it is tried."""
    member = checks.best(play, use.check, who) if use.check else checks.talented(play, who=who)
    stream = Stream(play.dungeon.seed, how, play.room.id)
    carrying.use_up(play.party, "gold", use.price)
    if use.check and use.failure and not checks.check(play, use.check, "meddle", who=who):
        outcome = use.failure
        fixture.failed.append(how)
    else:
        outcome = stream.weighted(use.outcomes, [outcome.weight for outcome in use.outcomes])
        _spend(play, fixture, kind)
    play.tell(Meddled(kind.names[0], how, member.name, outcome.text.replace("{who}", member.name)))
    _leave_things(play, stream, outcome)
    if outcome.tells:
        wonders.TELLINGS[outcome.tells](play)
    for victim in play.party.able if outcome.everyone else [member]:
        _befall(play, victim, outcome, f"the {kind.names[0]}")
    if outcome.effect and not play.delve.ended:
        effects.apply_effect(
            play, outcome.effect, member, effects.EVERYONE if outcome.everyone else member.name
        )
    if outcome.works and not play.delve.ended:
        wonders.WORKINGS[outcome.works](play)
    if outcome.summon and not play.delve.ended:
        meetings.summon(play, outcome.summon)
    elif outcome.noise and not play.delve.ended:
        turn.make_noise(play)


def _spend(play: Play, fixture: Fixture, kind: Plaything) -> None:
    room = play.room
    fixture.spent = True
    play.count("playthings")
    room.text = room.text.replace(kind.look.text, kind.after)
    room.details = [
        Detail(kind.names, kind.after) if detail.names == kind.names else detail for detail in room.details
    ]


def _leave_things(play: Play, stream: Stream, outcome: Outcome) -> None:
    rules, depth = play.rules, play.dungeon.depth(play.room)
    found = [Item(key) for key in outcome.items]
    if outcome.gold and (gold := treasure.at_depth(rules, stream.total(outcome.gold), depth)) > 0:
        found.append(Item("gold", gold))
    if outcome.find and (item := treasure.find(rules, stream, outcome.find, depth)):
        found.append(item)
    if found:
        play.tell(Uncovered([carrying.item_name(rules, item) for item in found]))
    for item in found:
        carrying.add(play.room.loot, item)


def _befall(play: Play, member: Member, outcome: Outcome, cause: str) -> None:
    if play.delve.ended or not (outcome.damage or outcome.condition):
        return
    if outcome.save and wounds.saving_throw(play, member, outcome.save):
        return
    if outcome.condition:
        wounds.afflict(play, member, outcome.condition)
    if outcome.damage:
        wounds.hurt(play, member, play.dice.total(outcome.damage, "damage", member.name), cause)
