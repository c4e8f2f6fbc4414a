"""How a sensible party chooses among the answers to a found trap: it puts a price on each, in gp."""

from solo.game.view import View
from solo.game.views.exploring import RoomView, TrapView
from solo.lab.bots.base import Wishes
from solo.play.traps.costs import Cost
from solo.rulebook.schema import effects as fx
from solo.world.commands import Command

HIT_POINT = 7  # What a healing potion asks for one.
ACTION = 5  # In light, and in the chance of company.
NOISE = 15
TOOL = 15  # Beyond its price, for being without it.
SPELL = 20
MISHAP = 40  # A condition, a capture or an alarm.
LIFE = 600
CHEST = 200
UNSAVED = 0.65
STICKS = 0.5  # The chance that a door or a lid takes more than one try.


def _blow(view: View, trap: TrapView, damage: float) -> float:
    """The price of being caught, which rises as the party weakens."""
    harm = view.rules.harms[trap.harm]
    rest = [one for one in harm.effects if not isinstance(one, fx.Damage)]
    victims = min(harm.victims, view.party.shape.living)
    mishaps = sum(LIFE if isinstance(one, fx.Kill) else MISHAP for one in rest)
    return UNSAVED * (victims * damage * HIT_POINT / max(0.25, view.party.shape.health) + mishaps)


def price(view: View, trap: TrapView, cost: Cost, crossing: Cost) -> float:
    total = cost.actions * ACTION + cost.loud * NOISE + cost.fires * _blow(view, trap, cost.damage)
    total += (cost.loses and cost.own) * (cost.worth + TOOL) + cost.trips * cost.spoils * CHEST / 100
    total += cost.blocks * (2 * ACTION + TOOL) + (cost.answer == "dispel") * SPELL - cost.works * cost.gains
    total += max(0, 1 - cost.works - cost.fires) * ACTION  # Then it is all to do again, some other way.
    if cost.lasts == "moment" and trap.site not in ("room", "contents"):
        return total + STICKS * _blow(view, trap, crossing.damage)
    return total * 2 if cost.lasts != "good" and trap.site == "room" else total  # It will come back this way.


def ranked(view: View, room: RoomView, trap: TrapView) -> list[Cost]:
    """No prop saves more than an action, so it looks for one only if all else is dearer."""
    costs = room.costs(trap.id, props=False)
    if all(price(view, trap, cost, costs[0]) > ACTION for cost in costs):
        costs = room.costs(trap.id)
    return sorted(costs, key=lambda cost: price(view, trap, cost, costs[0]))


def commands(view: View, room: RoomView, trap: TrapView, cost: Cost) -> Wishes:
    """What the game says of a found trap shows which care and which methods could suit it."""
    rules = view.rules
    trigger, harm = rules.triggers[trap.trigger], rules.harms[trap.harm]
    if cost.command:
        yield cost.command
    elif cost.answer == "cross":
        yield Command("carry_on")
    elif cost.answer == "care":
        stills = trap.site == "room" or (trigger.underfoot and trap.site != "contents")
        yield from (Command("avoid", using=care) for care in trigger.avoided_by * stills + harm.avoided_by)
    else:
        methods = (*trigger.disarmed_by, *harm.disarmed_by) if rules.traps.method_must_fit else ("",)
        cheapest = sorted(methods, key=lambda key: bool(key) and rules.ways.disarm[key].spends)
        yield from (Command(cost.answer, using=method) for method in cheapest)
