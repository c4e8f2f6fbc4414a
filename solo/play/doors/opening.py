"""The ways to open a door or a chest, and which traps each one sets off."""

from functools import partial
from typing import Literal, cast

from solo.events import doors as told
from solo.play.core import arrival, checks, conditions, exits, openables, turn
from solo.play.core.openables import Openable
from solo.play.doors import declared_steps, making
from solo.play.encounters import peeking
from solo.play.kernel import moments
from solo.play.kernel.context import Play
from solo.play.kernel.registry import runs
from solo.play.kernel.rulings import rule
from solo.play.party import looting
from solo.play.traps import detecting, firing
from solo.terms import Opener
from solo.world.commands import DeclaredStep
from solo.world.dungeon import Chest
from solo.world.exploring_steps import Attempt, Declaring, LookInside
from solo.world.party import inventory
from solo.world.party.members import Member
from solo.world.traps import Closure


def _doer(play: Play, step: DeclaredStep) -> Member:
    if named := checks.named(play, step.who):
        return named
    if step.kind == "pick":
        return checks.best_thief(play, "locks") or checks.best(play, "dex")
    if step.kind in (*declared_steps.FORCING, "hack"):
        return checks.best(play, "str")
    return play.acting[0]


def begin(play: Play, closed: Openable, step: DeclaredStep) -> None:
    """Queue the attempt, behind whatever trap the first touch sets off."""
    who = _doer(play, step).name
    if step.kind == "hack":
        turn.spend_all(play, "force")
    if step.kind in ("kick", "hurl", "hack"):
        turn.make_noise(play)
    play.push(Attempt(closed.id, DeclaredStep(step.kind, who=who)))
    trap = closed.trap
    if trap is None:
        return
    if step.kind == "hurl":
        firing.spring(play, trap, who, "afar")
    elif step.kind == "take":
        firing.spring(play, trap, who)
    elif trap.site == "lock" and _works_the_lock(closed, step.kind):
        play.tell(told.LockWorked(cast("told.LockWork", step.kind), closed.name, who))
        firing.spring(play, trap, who)


def _works_the_lock(closed: Openable, kind: str) -> bool:
    return kind in ("pick", "pry", "hack") or (kind == "open" and closed.closure.state != "locked")


@runs(Attempt)
def _attempt(play: Play, attempt: Attempt) -> None:
    closed = openables.look_up(play, attempt.target)
    if closed is None or play.helpless:
        return
    kind, doer = cast("Opener | Literal['take']", attempt.way.kind), _doer(play, attempt.way)
    closure, link = closed.closure, closed.link
    if kind == "hurl" and closed.chest:
        _break_fragile(play, closed.chest)
    if kind == "take":
        assert closed.chest
        _empty(play, closed.chest)
        looting.take_all(play)
    elif link and link.barred and play.delve.room != link.a:
        closure.known = "barred"
        closure.tried.clear()  # None of it counts against a try from the other side.
        play.tell(told.Resisted("barred", closed.name, doer.name))
    elif _succeeds(play, closed, kind, doer):
        _open(play, closed, kind, doer)
    else:
        closure.known = closure.known if kind == "key" else closure.state
        play.tell(told.Resisted(_resistance(closure, kind), closed.name, doer.name))


def _resistance(closure: Closure, kind: Opener) -> told.Resistance:
    if kind in ("key", "pry", "kick", "hurl"):
        return kind
    if kind == "pick":
        return "unlocked" if closure.state == "stuck" else "pick"
    return "stuck" if closure.state == "stuck" else "locked"


def _succeeds(play: Play, closed: Openable, kind: Opener, doer: Member) -> bool:
    closure, doors = closed.closure, play.rules.doors
    if kind == "key":
        tags = declared_steps.untried_keys(play, closed)
        for tag in tags:
            closed.note(f"key {tag}")
        return bool(closure.key) and closure.key in tags
    if closure.state == "easy" or kind in ("knock", "hack"):
        return True
    make = making.of(play, closed)
    sure, ease = bool(making.sure(play, make, kind)), making.ease(make, kind)
    if kind in make.never:
        return False
    if kind == "pick" and closure.state == "locked":
        return rule(
            play, "lock_opens", lambda: sure or _picks(play, doer, ease), doer, chest=closed.chest is not None
        )
    if kind in declared_steps.FORCING:
        crowbar = kind == "pry" and inventory.has(play.party, "crowbar")
        target = doors.force_target - doors.pry_bonus * crowbar - ease
        force = partial(checks.check, play, "str", "force", target, doer.name)
        return rule(
            play, "door_gives", lambda: sure or force(), doer, chest=closed.chest is not None, crowbar=crowbar
        )
    return False


def _picks(play: Play, doer: Member, ease: int) -> bool:
    doors = play.rules.doors
    target = doors.pick_target + (0 if inventory.has(play.party, "thieves_tools") else doors.no_tools_penalty)
    picked = checks.margin(play, doer, "dex", "pick", target - ease) >= 0
    return picked or checks.thief_roll(play, "locks", "thief picks", doer.name, -ease)


def _open(play: Play, closed: Openable, kind: Opener, doer: Member) -> None:
    closure, trap = closed.closure, closed.trap
    how: Opener = "open" if kind == "pick" and closure.state == "easy" else kind
    closure.open = closure.opened = True
    closure.broken, closure.spiked, closure.known = kind == "hack", False, ""
    telling = making.sure(play, making.of(play, closed), how).replace("{who}", doer.name)
    play.tell(told.Opened(closed.id, closed.name, how, doer.name, telling.replace("{name}", closed.name)))
    moments.DOOR_OPENED.announce(play, doer, closed.chest is not None)
    declaration = openables.declaration_under_way(play)
    if declaration:
        play.finish(declaration)
    if link := closed.link:
        link.barred = False
        if not closure.broken:
            play.delve.open_doors.append(link.id)
        if beyond := play.dungeon.rooms.get(link.beyond(play.delve.room)):
            arrival.reveal(play, beyond)
        moments.SIGHT_CHANGED.announce(play)
    play.push(
        LookInside(closed.id, bool(declaration and declaration.enter), bool(declaration and declaration.ajar))
    )
    if trap and trap.site == "lock":
        trap.state = "disarmed"  # It didn't fire, and can't once the lock is open.
    elif trap:
        firing.spring(play, trap, doer.name)


@runs(LookInside)
def _look_inside(play: Play, opened: LookInside) -> None:
    if link := play.dungeon.links.get(opened.target):
        beyond = link.beyond(play.delve.room)
        company = any(group.room == beyond and group.count for group in play.dungeon.groups.values())
        unhurt = not (link.closure and link.closure.caught)
        if opened.ajar and unhurt and link.closure and link.closure.open:
            peeking.look_through(play, link)
            exits.shut(play, link, "closed")
        elif (opened.enter or company) and unhurt and beyond and conditions.free_to_move(play):
            if not opened.enter:
                play.tell(told.DoorWorked("company", link.look))
            play.push(exits.through(play, link))
    elif chest := play.room.chest:
        _look_in_chest(play, chest)


def _look_in_chest(play: Play, chest: Chest) -> None:
    names = [inventory.phrase(play.rules, item) for item in chest.contents]
    play.tell(told.ContentsSeen(names, "" if names else "empty"))
    if chest.closure.caught or not names:
        if chest.contents_trap:
            chest.contents_trap.state = "disarmed"
        _empty(play, chest)
    elif conditions.free_to_move(play):
        play.tell(told.DeclarationAsked("contents", chest.look))
        play.push(Declaring(chest.id))
    if chest.contents_trap:
        detecting.extend_to_contents(play, chest.closure, chest.contents_trap)


def _empty(play: Play, chest: Chest) -> None:
    play.room.loot.extend(chest.contents)
    chest.contents, chest.emptied = [], True


def _break_fragile(play: Play, chest: Chest) -> None:
    broken = [item for item in chest.contents if inventory.fragile(play.rules, item)]
    if broken:
        chest.contents = [item for item in chest.contents if not inventory.fragile(play.rules, item)]
        play.tell(told.ContentsBroken([inventory.phrase(play.rules, item) for item in broken]))
