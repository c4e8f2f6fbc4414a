"""Torches, lanterns and the dark."""

from collections.abc import Iterator

from solo.events.exploring import Darkness, LightChanged, LightLoss
from solo.play.kernel import moments
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import offers, verb
from solo.terms import LightKind
from solo.world.commands import Command
from solo.world.delve import Light
from solo.world.party import inventory, stats
from solo.world.party.members import Member

FUEL: dict[LightKind, str] = {"torch": "torch", "lantern": "oil"}


def lit(play: Play) -> bool:
    return play.delve.light is not None or by_magic(play) or by_fire(play)


def by_fire(play: Play) -> bool:
    states, here = play.rules.things.states, play.delve.room
    things = play.dungeon.things.values()
    return any(states[key].lights for thing in things if thing.room == here for key in thing.turns)


def fall_dark(play: Play) -> None:
    play.tell(Darkness())
    play.interrupt()


def by_magic(play: Play) -> bool:
    for member in play.party.members:
        if "light" in member.conditions and not (member.dead or member.absent):
            return True
    return False


def sees(play: Play) -> bool:
    """Whether anyone can make out a room at all. Clues need real light."""
    return lit(play) or any(stats.has_trait(play.rules, m, "darkvision") for m in play.party.able)


def require(play: Play) -> None:
    if not lit(play):
        raise Refused("too_dark")


def wane(play: Play) -> None:
    if light := play.delve.light:
        light.left -= 1
        if light.left <= 0:
            _go_out(play, "out")
        elif light.left == 1:
            play.tell(LightChanged("gutters", light.kind, light.bearer))


def douse(play: Play) -> None:
    _go_out(play, "doused")


def _go_out(play: Play, how: LightLoss) -> None:
    light = play.delve.light
    if light is None:
        return
    _hand_to(play, None)
    play.delve.light = None
    play.tell(LightChanged(how, light.kind, light.bearer))
    if not lit(play):
        fall_dark(play)
    moments.SIGHT_CHANGED.announce(play)


def _hand_to(play: Play, bearer: Member | None) -> None:
    for member in play.party.members:
        member.holds_light = member is bearer


def _bearer(play: Play) -> Member | None:
    """Whoever is furthest back with a hand free, or failing that furthest back."""
    able = play.party.able[::-1]
    free = (member for member in able if member.holds_light or stats.free_hand(play.rules, member))
    return next(free, able[0] if able else None)


def pass_from_fallen(play: Play) -> None:
    """Someone else takes up the light of a bearer who has fallen."""
    light = play.delve.light
    bearer = play.party.named(light.bearer) if light else None
    if light and not (bearer and bearer.able) and (bearer := _bearer(play)):
        light.bearer = bearer.name
        _hand_to(play, bearer)
        play.tell(LightChanged("passed", light.kind, bearer.name))


def _has(play: Play, kind: LightKind) -> bool:
    return inventory.has(play.party, kind) and inventory.has(play.party, FUEL[kind])


def kindle(play: Play, kind: LightKind | None = None) -> None:
    """Light a torch or a lantern: by default the better one that the party has."""
    kind = kind or next((kind for kind in reversed(FUEL) if _has(play, kind)), None)
    bearer = _bearer(play)
    if not kind or bearer is None:
        return
    inventory.use_up(play.party, FUEL[kind])
    rules = play.rules.light
    lasts = rules.torch_wanes * (rules.lantern_times if kind == "lantern" else 1)
    play.delve.light = Light(kind, bearer.name, lasts, lasts)
    _hand_to(play, bearer)
    play.count("lights")
    play.tell(LightChanged("lit", kind, bearer.name))
    moments.LIGHT_LIT.announce(play)


@verb("bear_light", "explore", "declare", "trap", "carry_on", "encounter")
def _bear(play: Play, command: Command) -> Deed:
    light, member = play.delve.light, play.able(command.target)
    if light is None:
        raise Refused("no_light_to_bear")
    if member.holds_light or not stats.free_hand(play.rules, member):
        raise Refused("bears_already" if member.holds_light else "no_hand_for_light", who=member.name)

    def do() -> None:
        light.bearer = member.name
        _hand_to(play, member)
        play.tell(LightChanged("passed", light.kind, member.name))

    return Deed(do)


@verb("light_torch", "explore", "declare", "trap", "carry_on", "encounter", "fight")
@verb("light_lantern", "explore", "declare", "trap", "carry_on", "encounter", "fight")
def _light(play: Play, command: Command) -> Deed:
    kind: LightKind = "torch" if command.verb == "light_torch" else "lantern"
    if not _has(play, kind):
        raise Refused(f"no_{kind}_to_light")
    if not play.party.able:
        raise Refused("nobody_able")
    light = play.delve.light
    if light and light.kind == kind and light.left == light.full:
        raise Refused("already_alight", light=kind)

    def strike() -> None:
        dark = not lit(play)
        kindle(play, kind)
        moments.SIGHT_CHANGED.announce(play)
        if dark:
            moments.ROOM_IN_VIEW.announce(play, True)

    return Deed(strike)


@verb("put_out", "explore", "encounter")
def _put_out(play: Play, command: Command) -> Deed:
    if play.delve.light is None:
        raise Refused("nothing_alight")

    def put_out() -> None:
        _go_out(play, "put_out")
        moments.LIGHT_PUT_OUT.announce(play)

    return Deed(put_out)


@offers("explore", 5)
@offers("declare", 90)
@offers("trap", 5)
@offers("carry_on", 90)
@offers("fight", 60)
def _offer_light(play: Play) -> Iterator[Command]:
    if not lit(play):
        yield Command("light_lantern")
        yield Command("light_torch")
