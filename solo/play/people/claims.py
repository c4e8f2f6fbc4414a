"""What the party can tell people, true or not."""

from collections.abc import Callable

from solo.play.encounters import meetings
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import verb
from solo.play.monsters import presence, speech, standing
from solo.play.people import (
    answers,
    company,
    deals,
    echoes,
    lies,
    likeness,
    settling,
    small_talk,
    subjects,
    threats,
)
from solo.play.people.company import PROMPTS
from solo.rulebook.schema.people import Claim
from solo.terms import one_of
from solo.world import intrigue
from solo.world.commands import Command
from solo.world.groups import Group

HARMLESS: tuple[Claim, ...] = ("peace", "business")  # These need no cue, only a similar example.
BUSINESS = ("want", "needs", "prize", "key", "way", "stairs", "rival", "obstacles")


@verb("tell", *PROMPTS)
def tell(play: Play, command: Command) -> Deed:
    group, claims = company.listener(play, command), play.rules.people.claims
    if not (command.text or one_of(command.using, tuple(claims))):
        raise Refused("tell_what")
    meant = (
        key
        for key, one in claims.items()
        if key == command.using
        or (company.mentions(command.text, one.words) and _in_earnest(play, key, command.text))
    )
    claim = None if small_talk.says(play, "disowned", command.text) else next(meant, None)
    alike = likeness.guess(play.rules, command.text, "claims") if command.text else ""
    claim = claim or next((key for key in HARMLESS if key == alike), None)

    if claim == "message" and not (command.using or standing.message_for(play, group)):
        claim = None

    def do() -> None:
        heeded = command.using or claim in ("message", "liar") or (claim == "peace" and _unsettled(group))
        if not heeded and small_talk.reply(play, group, command.text, first=True):
            return
        slight = (
            not heeded and claim in ("peace", "name") and likeness.guess(play.rules, command.text, "remarks")
        )
        if slight and small_talk.reply(play, group, command.text, first=False):
            return
        if claim:
            _CLAIMS[claim](play, group, command)
        elif (
            not _is_bare(play, group, command.text)
            and _of_rivals(play, group, subjects.subject_of(play, group, command.text))
            and group.faction
        ):
            speech.say(
                play,
                group,
                "of_rivals",
                rival=intrigue.rival_name(play.rules, play.dungeon, play.dungeon.factions[group.faction]),
            )
        elif subject := _worth_taking_up(play, group, command.text):
            if subject == "want":
                deals.offer_work(play, group)
            else:
                answers.answer(play, group, subject)
        elif not small_talk.reply(play, group, command.text, first=False):
            speech.say(play, group, "so_what", echoes.echo(play, command.text))

    return company.openly(play, group, do)


def _in_earnest(play: Play, claim: str, text: str) -> bool:
    """A claim that can start a fight takes more than one stray word."""
    cue = f"means_{claim}"
    return cue not in play.rules.words.talk or bool(small_talk.says(play, cue, text))


def _worth_taking_up(play: Play, group: Group, text: str) -> str:
    """A statement is no question. It gets facts only if it is a mere name, or is about business."""
    subject = subjects.subject_of(play, group, text)
    if subject == "want" and small_talk.says(play, "declining", text):
        return ""
    if small_talk.says(play, "about", text) or subject in BUSINESS:
        return subject
    return subject * (":" in subject and _is_bare(play, group, text))


def _is_bare(play: Play, group: Group, text: str) -> bool:
    """Whether it is hardly more than a name, or asks to hear about one."""
    return not subjects.without_names(play, group, text).split()[2:] or bool(
        small_talk.says(play, "about", text)
    )


def _unsettled(group: Group) -> bool:
    """Whether a word of peace could still do any good."""
    return not (group.plight or group.mood in presence.AT_PEACE or "peace" in group.tried)


def _peace(play: Play, group: Group, command: Command) -> None:
    """It can only help, but it is heard once, and a bad name counts against it."""
    if group.mood in presence.AT_PEACE:
        speech.say(play, group, "peace.needless")
        return
    against = company.manner(play, group).wits - standing.bonus(play, group)
    works = "peace" not in group.tried and company.persuades(play, command.who, "peace", against)
    company.mark(group, "peace")
    plea = "sorry" if small_talk.says(play, "sorry", command.text) else "peace"
    taken = "believed" if works else "bloody" if standing.bonus(play, group) < 0 else "doubted"
    speech.say(play, group, f"{plea}.{taken}")
    if works:
        company.sway(play, group, 1)


def _bluff(play: Play, group: Group, command: Command, helped: int = 0) -> bool:
    """A lie is tried once. Even one that works is resented, once they have compared notes."""
    against = company.manner(play, group).wits - helped
    works = "fooled" not in group.tried and company.persuades(play, command.who, "bluff", against)
    company.mark(group, "fooled")
    standing.witness(play, group, "robbed")
    if works:
        standing.record(play, "fooled", speech.called(play, group))
    else:
        speech.say(play, group, "disbelief")
        company.sway(play, group, -1)
    return works


def _sent(play: Play, group: Group, command: Command) -> None:
    """It helps to know the leader's name, and it is no use with the leader."""
    faction = standing.faction_of(play, group)
    leader = intrigue.leader_of(play.dungeon, faction) if faction else None
    if standing.message_for(play, group):
        _message(play, group, command)
    elif standing.sworn(play, group):
        speech.say(play, group, "peace.needless")
    elif _by_a_stranger(play, group, command.text):
        speech.say(play, group, "sent.stranger")
    elif leader is None or leader.group == group.id:
        speech.say(play, group, "sent.absurd" if leader else "masterless")
    elif _bluff(play, group, command, play.rules.people.talk.fear_bonus // 2 * leader.known):
        speech.say(play, group, "sent.believed", name=leader.name)
        leader.known = True
        if presence.meeting(play) and not group.plight:
            meetings.set_mood(play, group, "friendly")


def _by_a_stranger(play: Play, group: Group, text: str) -> bool:
    """ "The king sent us" is no claim to come from their own leader."""
    faction = standing.faction_of(play, group)
    own = (f"faction:{faction.id}", f"person:{faction.leader}") if faction else ()
    theirs = small_talk.says(play, "names_theirs", text) or subjects.subject_of(play, group, text) in own
    return bool(small_talk.says(play, "names_sender", text)) and not theirs


def _warning(play: Play, group: Group, command: Command) -> None:
    feared = threats.fears(play, group, command.text)
    if group.plight:
        speech.say(play, group, "so_what")
    elif _bluff(play, group, command, play.rules.people.talk.fear_bonus * (1 if feared else -1)):
        speech.say(play, group, "terrified" if feared else "alarmed")
        company.tell(play, group, "bolts")
        threats.drive_away(play, group)


def _of_rivals(play: Play, group: Group, subject: str) -> bool:
    faction, dungeon = standing.faction_of(play, group), play.dungeon
    if not (rival := dungeon.factions.get(faction.rival) if faction else None):
        return subject == "rival"
    theirs = [f"creature:{one.monster}" for one in dungeon.groups.values() if one.faction == rival.id]
    return subject in ("rival", f"faction:{rival.id}", f"person:{rival.leader}", *theirs)


def _deed(play: Play, group: Group, command: Command) -> None:
    """Harm done to their rival is good news. If none was done, to say so is a lie."""
    faction, dungeon = standing.faction_of(play, group), play.dungeon
    rival = dungeon.factions.get(faction.rival) if faction else None
    subject = subjects.subject_of(play, group, command.text)
    own = faction and subject in (f"faction:{faction.id}", f"person:{faction.leader}", "leader")
    if own or (small_talk.says(play, "of_their_own", command.text) and not _of_rivals(play, group, subject)):
        speech.say(play, group, "deed.ours")
        standing.witness(play, group, "fought")
        company.sway(play, group, -1)
    elif deal := standing.deal_with(play, group):
        settling.settle(play, group, deal)
    elif command.text and not _of_rivals(play, group, subject):
        speech.say(play, group, "remark.boast")
    elif not (faction and rival) or any(
        "boasted" in band.tried for band in intrigue.bands_of(dungeon, faction)
    ):
        speech.say(play, group, "so_what")
    else:
        theirs = [one for one in dungeon.groups.values() if one.faction == rival.id and "met" in one.tried]
        if any(not one.count or "robbed" in one.tried for one in theirs) or _bluff(play, group, command):
            company.mark(group, "boasted")
            speech.say(play, group, "deed.welcome", rival=rival.name)
            standing.shift(play, faction, standing.worth(play, "harmed_rival"))
            company.sway(play, group, 1)


def _message(play: Play, group: Group, command: Command) -> None:
    """Delivered, it ends the feud."""
    deal, dungeon = standing.message_for(play, group), play.dungeon
    addressee = dungeon.people[deal.errand.target] if deal else None
    if deal is None or addressee is None:
        _peace(play, group, command)
        return
    if addressee.group == group.id:
        sender, deal.delivered = dungeon.people[deal.patron], True
        speech.say(play, group, "message.taken", name=sender.name)
        sides = [dungeon.factions[id] for id in (sender.faction, addressee.faction) if id in dungeon.factions]
        for side in sides:
            side.rival = "" if any(side.rival == other.id for other in sides) else side.rival
        standing.record(play, "made_peace", sender.name, addressee.name, sender.id)
        standing.shift(play, standing.faction_of(play, group), standing.worth(play, "spared"))
    else:
        speech.say(play, group, "message.not_mine", name=addressee.name)
        company.give_directions(play, group, dungeon.groups[addressee.group].home)
    if group.mood not in presence.AT_PEACE and presence.meeting(play):
        meetings.set_mood(play, group, "indifferent")


def _liar(play: Play, group: Group, command: Command) -> None:
    """Proof or duress gets the truth. A liar who stands firm sounds like anyone else."""
    me = speech.speaker(play, group).id
    told = [one for one in play.dungeon.heard if one.who == me and one.motive and not one.confessed]
    proven = any(one.exposed for one in told) or company.in_power(play, group)
    pressed = proven or company.persuades(play, command.who, "accuse", company.manner(play, group).nerve)
    if not (told and pressed):
        speech.say(play, group, "offended.captive" if company.in_power(play, group) else "offended")
        company.sway(play, group, -1)
        return
    speech.say(play, group, "confession")
    for heard in told:
        heard.confessed = True
        if not heard.exposed:
            lies.expose(play, heard, "confessed")
    for subject in dict.fromkeys(heard.topic for heard in told):
        answers.answer(play, group, subject, pressed=True)


def _insult(play: Play, group: Group, command: Command) -> None:
    speech.say(play, group, "insulted")
    company.sway(play, group, -1)


_CLAIMS: dict[Claim, Callable[[Play, Group, Command], None]] = {
    "liar": _liar,
    "message": _message,
    "sent": _sent,
    "deed": _deed,
    "warning": _warning,
    "peace": _peace,
    "business": lambda play, group, command: answers.answer(play, group, "prize"),
    "name": lambda play, group, command: answers.answer(play, group, "self"),
    "thanks": lambda play, group, command: speech.say(play, group, "thanked"),
    "insult": _insult,
}
