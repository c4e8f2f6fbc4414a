"""The turn: two actions, the feet that a move buys, and the standing order."""

from collections.abc import Iterator

from solo.events.exploring import ActionSpent, Fatigue, OrderGiven, PaceChanged, TurnEnded
from solo.party import figures
from solo.procedures import challenges, encounter_die, light, mapping, meetings, recovery, roster
from solo.procedures.play import Deed, Play, Refused
from solo.procedures.registry import offers, runs, things, verb
from solo.procedures.traps import captives
from solo.state.commands import Command, Thing
from solo.state.exploring import EndTurn, Noise

SQUARE = 10  # Feet.


def spend(play: Play, action: str) -> None:
    play.delve.actions_left -= 1
    play.tell(ActionSpent(action))


def spend_all(play: Play, action: str) -> None:
    while play.delve.actions_left:
        spend(play, action)


def whole(play: Play) -> bool:
    """Whether none of this turn has been used."""
    return play.delve.actions_left == play.rules.turn.actions


def over(play: Play) -> bool:
    return not play.delve.actions_left and play.delve.feet < SQUARE


def use_up(play: Play) -> None:
    play.delve.actions_left = play.delve.feet = 0


def sneaking(play: Play) -> bool:
    return play.delve.sneak_until >= play.delve.turn and not play.delve.hurrying


def probing(play: Play) -> bool:
    return play.delve.probe_until >= play.delve.turn and not play.delve.hurrying


def _at_pace(play: Play, feet: int) -> int:
    return max(SQUARE, feet * figures.party_rate(play.rules, play.party) // play.rules.turn.full_rate)


def buy_move(play: Play) -> bool:
    """Spend an action on walking, unless that would take a new turn."""
    delve = play.delve
    if delve.moved or not delve.actions_left:
        return False
    spend(play, "move")
    delve.moved = True
    delve.feet = _at_pace(play, play.rules.turn.move_feet)
    if delve.slowed or probing(play):
        delve.slowed = False
        slow_down(play)
    return True


def slow_down(play: Play) -> None:
    """Searching is done on the move, and shortens this turn's walk."""
    delve, rules = play.delve, play.rules.turn
    if not delve.slowed and delve.feet >= SQUARE:
        delve.feet = max(SQUARE, delve.feet * rules.searching_rate // rules.full_rate)
    delve.slowed = True


def hurry(play: Play) -> None:
    """Give a whole turn to running."""
    spend_all(play, "move")
    delve = play.delve
    delve.moved = delve.hurrying = True
    delve.feet = _at_pace(play, play.rules.turn.hurry_feet)
    delve.avoiding.clear()
    play.tell(PaceChanged("hurry"))


def make_noise(play: Play) -> None:
    play.push(Noise())


@runs(Noise)
def _check_for_company(play: Play, step: Noise) -> None:
    meetings.on_noise(play)
    challenges.on_noise(play)
    if play.dice.chance(play.rules.turn.noise_in_six, 6, "company", str(play.delve.turn)):
        roster.answer_noise(play)


@runs(EndTurn)
def _end(play: Play, step: EndTurn) -> None:
    delve = play.delve
    if step.idle and delve.actions_left:
        _follow_order(play)
    ended = delve.turn
    play.tell(TurnEnded(ended))
    if delve.rest_by and delve.rest_by <= ended:
        delve.rest_by, delve.fatigued = 0, True
        play.tell(Fatigue("tired", play.rules.turn.fatigue_penalty))
    recovery.end_of_turn(play)
    delve.turn += 1
    delve.actions_left, delve.feet = play.rules.turn.actions, 0
    delve.moved = delve.slowed = delve.hurrying = False
    face = encounter_die.roll(play, ended)
    if not delve.ended:
        captives.end_of_turn(play)
        roster.end_of_turn(play)
        encounter_die.follow(play, face, ended)
    if not delve.ended:
        challenges.on_turn_end(play)


def _follow_order(play: Play) -> None:
    delve = play.delve
    if delve.order == "sneak":
        spend(play, "sneak")
        delve.sneak_until = delve.turn + 1
    elif delve.order == "probe" and light.lit(play):
        spend(play, "search")
        delve.probe_until = delve.turn + 1
    elif delve.order == "map" and light.lit(play):
        spend(play, "map")
        mapping.sketch(play)


@verb("wait")
def _wait(play: Play, command: Command) -> Deed:
    return Deed(lambda: play.push(EndTurn(idle=True)))


@verb("rest")
def _rest(play: Play, command: Command) -> Deed:
    def rest() -> None:
        play.delve.rest_by, play.delve.fatigued = 0, False
        play.tell(Fatigue("rested", 0))

    return Deed(rest, "rest")


@verb("sneak")
def _sneak(play: Play, command: Command) -> Deed:
    def sneak() -> None:
        play.delve.sneak_until = play.delve.turn + 1
        play.tell(PaceChanged("sneak"))

    return Deed(sneak, "sneak")


@verb("standing_order")
def _give_order(play: Play, command: Command) -> Deed:
    order = next((way for key, way in play.rules.ways.orders.items() if key == command.target), None)
    if order is None:
        raise Refused("which_order", orders=[way.name for way in play.rules.ways.orders.values()])

    def give() -> None:
        play.delve.order = command.target
        play.tell(OrderGiven(order.text))

    return Deed(give)


@things("standing_order")
def _orders(play: Play) -> list[Thing]:
    return [Thing(key, way.name, way.words) for key, way in play.rules.ways.orders.items()]


@offers("explore", 8)
def _offer_rest(play: Play) -> Iterator[Command]:
    if play.delve.rest_by or play.delve.fatigued:
        yield Command("rest")


@offers("explore", 95)
def _offer_wait(play: Play) -> Iterator[Command]:
    yield Command("wait")
