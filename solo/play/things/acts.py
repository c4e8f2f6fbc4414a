"""The one command for doing anything to a thing: an act, a thing, a place, another thing and a tool."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from solo.english import listed
from solo.events.things import Ruled
from solo.play.core import checks, conditions
from solo.play.kernel import moments
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import verb
from solo.play.things import rulings, wording
from solo.play.things.hand import Hand, at_hand
from solo.play.things.handles import ODDMENT, Handle, oddment
from solo.play.things.rulings import Handling
from solo.rulebook.schema.puzzles import Solution
from solo.rulebook.schema.things import Instead, Rule
from solo.world.commands import Command, DeclaredStep
from solo.world.dungeon import Cell
from solo.world.party.members import Member

HANDLE = "handle"
MOST_REDIRECTIONS = 8
PLAINLY_HANDLED = {"part", "foe", "trap"}
LOCATING = ("from", "through", "in", "on")

Roles = dict[str, Handle]
RuleLister = Callable[[Play, str], Iterable[Rule]]
RULE_LISTERS: list[RuleLister] = []


def rules_too(lister: RuleLister) -> RuleLister:
    """Register rules that a feature above this one adds to an act, ahead of all others."""
    RULE_LISTERS.append(lister)
    return lister


def ruling(play: Play, command: Command, hand: Hand) -> tuple[Rule, Roles]:
    """The rule that applies. A kind's own come first, then a plaything's use, then those of all acts."""
    things = play.rules.things
    act = things.acts.get(command.act)
    named = {"it": command.target, "other": command.using, "tool": command.tool}
    ids = [id for id in named.values() if id]
    if act is None or any(id not in hand for id in ids):
        raise Refused("not_at_hand")
    if len(set(ids)) < len(ids):
        raise Refused("itself", thing=wording.the(hand[max(ids, key=ids.count)]))
    roles = {role: hand[id] for role, id in named.items() if id}
    fit = partial(rulings.first_fit, play, roles=roles, place=command.place, tools=partial(_tools, hand))
    rules = (*_special(play, command.act, roles), *(() if act.harmless else things.first), *act.rules)
    if act.like:  # Puzzles, playthings and fights know only the plainer act.
        plain = Rule(
            it="any|none", other="any|none", instead=Instead(act=act.like, using="other", tool="tool")
        )
        theirs = any(one.where & PLAINLY_HANDLED for one in roles.values())
        rules = (plain,) if theirs or fit(_special(play, act.like, roles)) else (*rules, plain)
    found = fit(rules)
    if _only_says_where(command, roles, found):
        alone = fit(rules, roles={role: one for role, one in roles.items() if role != "other"}, place="")
        if alone and not alone[0].refuse:
            return Rule(instead=Instead(act=command.act, tool="tool")), roles
    if found:
        return found
    if "it" not in roles:
        raise Refused("act_on_what", act=act.words[0].replace(" *", ""))
    raise Refused("act_useless", thing=wording.the(roles["it"]))


def _only_says_where(command: Command, roles: Roles, found: tuple[Rule, Roles] | None) -> bool:
    """In "dig the earth out of the lamp", no rule minds the lamp."""
    unheeded = found is None or (bool(found[0].refuse) and not found[0].other)
    scenery = "other" in roles and roles["other"].where.isdisjoint(
        ("carried", "member", "way", *PLAINLY_HANDLED)
    )
    return unheeded and scenery and command.place in LOCATING


def _special(play: Play, act: str, roles: Roles) -> Iterator[Rule]:
    things = play.rules.things
    if play.at_odds or any("foe" in one.where for one in roles.values()):
        yield from () if things.acts[act].harmless else things.first
        yield from things.fighting.get(act, ())
    yield from (rule for lister in RULE_LISTERS for rule in lister(play, act))
    yield from (rule for one in roles.values() for rule in one.sort.kind.acts.get(act, ()))
    yield from _curious(play, act, roles)


def _curious(play: Play, act: str, roles: Roles) -> Iterator[Rule]:
    fixture = play.room.fixture
    if fixture and not fixture.spent and "it" in roles and "plaything" in roles["it"].where:
        for use in play.rules.things.acts[act].playthings:
            if use in play.rules.playthings[fixture.key].uses:
                yield Rule(instead=Instead(verb=use, target=fixture.key))


def _tools(hand: Hand, condition: str) -> Iterator[Handle]:
    """What may be picked up unasked: never the prize, magic, a clue or a curious thing. Junk goes first."""
    for place in ("carried", "loose"):
        tools = hand.fitting(f"{condition}, {place}, not vital|clue|plaything|placed|chest|dead|magic")
        yield from sorted(tools, key=lambda one: "wielded" in one.where)


def _whole(hand: Hand, id: str) -> str:
    thing = hand[id].thing if id and id in hand else None
    return thing.whole if thing and thing.whole and thing.whole in hand else id


def resolved(play: Play, command: Command) -> Command:
    """The command that an act stands for, where its rule says `instead`. Otherwise the act itself."""
    hand = at_hand(play)
    it, other = _whole(hand, command.target), _whole(hand, command.using)
    # "The wax in the seam" is one thing, and so is "a strip off my shirt".
    if (it, other) != (command.target, command.using) or (it == other and it.startswith(ODDMENT)):
        command = replace(
            command, target=it, using=other * (other != it), place=command.place * (other != it)
        )
    for _ in range(MOST_REDIRECTIONS):
        rule, roles = ruling(play, command, hand)
        if rule.instead is None:
            return command
        to, ids = rule.instead, {role: one.id if rule.instead.act else one.ref for role, one in roles.items()}
        tied = hand.fitting("tied, not cord") if "tied" in (to.target, to.using, to.tool) else []
        ids = {"it": "", "other": "", "tool": "", "none": "", "tied": tied[0].id if tied else ""} | ids
        ids |= {
            kind: oddment(play, kind, names[0]).id
            for kind, names in play.rules.things.oddments.items()
            if names
        }
        target, using, tool = (ids.get(name, name) for name in (to.target, to.using, to.tool))
        if to.verb:
            steps = (DeclaredStep(to.step, who=command.who),) if to.step else ()
            return Command(to.verb, target, using, "" if steps else command.who, steps=steps, tool=tool)
        place = to.place or command.place * (to.act != command.act or bool(using) or not command.using)
        command = Command(
            HANDLE,
            target,
            using,
            ids.get(to.who, command.who),
            command.text,
            act=to.act,
            place=place,
            tool=tool,
        )
    raise Refused("act_useless", thing=command.act)


def only_looks(play: Play, command: Command) -> bool:
    """Whether an act leaves everything as it is, as a sniff or a question does."""
    try:
        rule, _ = ruling(play, command, at_hand(play))
    except Refused:
        return False
    return bool(rule.say) and rule.contact == "none" and not (rule.do or rule.check)


def _hint(play: Play, roles: Roles) -> str:
    """What can be done with a plaything, for one who has tried something else."""
    fixture = play.room.fixture
    if not fixture or fixture.spent or "it" not in roles or "plaything" not in roles["it"].where:
        return ""
    kind = play.rules.playthings[fixture.key]
    ways = [f"'{play.rules.verbs[use].forms[0].partition('{')[0]}{kind.names[0]}'" for use in kind.uses]
    return " " + play.rules.label("thing.hint", ways=listed(ways, "or"))


@verb(HANDLE, "trap", "carry_on")
def check(play: Play, command: Command) -> Deed:
    rule, roles = ruling(play, command, at_hand(play))
    if play.helpless:
        raise Refused("nobody_able")
    doer = doer_of(play, command, rule, roles)
    if rule.refuse:
        place = play.rules.things.places.get(command.place, ("",))[0]
        why = wording.worded(play, rule.refuse, roles, who=doer.name, place=place)
        raise Refused("act", why=why + _hint(play, roles))
    costs = bool(rule.do or rule.check or isinstance(rule, Solution)) and not rule.free
    afar = rule.contact == "afar" or (costs and "tool" in roles and "long" in roles["tool"].words)
    if rule.contact == "hand" and not afar and "it" in roles and "hot" in roles["it"].words:
        raise Refused("too_hot", thing=wording.the(roles["it"]))
    do = partial(_do, play, command, rule, roles, doer, afar)
    return Deed(do, "handle" if costs else "", _walk_to(play, roles) if costs and not afar else None)


def doer_of(play: Play, command: Command, rule: Rule, roles: Roles) -> Member:
    """The one named, or the best at it, or whoever carries what is used, or whoever is in front."""
    if command.who:
        return play.able(command.who)
    if rule.check:
        return checks.best(play, rule.check)
    carriers = [one.member for one in roles.values() if "carried" in one.where and one.member in play.acting]
    return next(filter(None, carriers), play.acting[0])


def _walk_to(play: Play, roles: Roles) -> Cell | None:
    """Fetching a thing crosses the floor, unless the party is minding a clue or a trap that it has found."""
    trap = play.room.trap
    minding = (trap and trap.found) or any(one.where & {"clue", "trap", "part"} for one in roles.values())
    if play.delve.crossed or minding or play.game.stack or conditions.held(play):
        return None
    far = [one.thing for one in roles.values() if one.thing and one.thing.origin != "fabric"]
    far = [thing for thing in far if thing.id != play.delve.came_by]
    if not far:
        return None
    link = play.dungeon.links.get(far[0].id)
    return link.threshold(play.delve.room) if link else far[0].cell


def _do(play: Play, command: Command, rule: Rule, roles: Roles, doer: Member, afar: bool) -> None:
    touched = roles["it"].id if "it" in roles and rule.contact != "none" else ""
    cause = Handling(name=command.act, user=doer, roles=dict(roles), place=command.place, part=command.text)
    worked = not rule.check or _succeeds(play, rule, roles, doer)
    if not worked:
        rulings.work(play, rule.failed, rule.fails, cause)
    else:
        rulings.work(play, rule.say, rule.do, cause)
    moments.ACT_DONE.announce(play, rule, worked)
    moments.THING_HANDLED.announce(play, doer, command.act, worked)
    if touched:
        before = len(play.events), len(play.game.stack), len(play.due)
        moments.THING_TOUCHED.announce(play, touched, doer, afar)
        quiet = before == (len(play.events), len(play.game.stack), len(play.due))
        if quiet and rule.do and "clue" in roles["it"].where:
            rulings.work(play, play.rules.prose["thing.nothing_stirs"], (), cause)
    moments.SIGHT_CHANGED.announce(play)


def _succeeds(play: Play, rule: Rule, roles: Roles, doer: Member) -> bool:
    """The ruling is told before the die is rolled."""
    assert rule.check
    target = play.rules.checks.target + rule.harder
    target += sum(one.might for one in roles.values()) * (rule.contact == "hand")
    risk = wording.worded(play, [rule.risk], roles, who=doer.name)
    risk = risk if risk.startswith(doer.name) else risk[:1].lower() + risk[1:]
    play.tell(Ruled(doer.name, rule.check.upper(), target, risk))
    if play.fight:  # Nobody has a hand free to help.
        return checks.margin(play, doer, rule.check, "handle", target) >= 0
    return checks.check(play, rule.check, "handle", target, doer.name)
