"""Whether a line is said to the party itself, to a beast, or to the figure of a scene."""

from solo.language.reported import to_somebody
from solo.language.spoken_line import SpokenLine
from solo.play.people.company import mentions
from solo.play.people.likeness import guess
from solo.world.commands import Command


def to_party(line: SpokenLine, surely: bool = False) -> Command | None:
    """A member is named, or all of them are, and the rest is no order."""
    if surely:  # It is no command, so it is enough that it sounds like talk.
        named = mentions(line.whole, [one.name for one in line.view.party.members])
        called = line.member or named or line.says("all_of_us")
        plain = line.whole.split()[2:] and not (line.bids or line.is_question)
        sounds = line.is_remark or guess(line.view.rules, line.text, "remarks")
        meant = bool((called and (sounds or line.is_statement or line.says("musing"))) or (plain and sounds))
        return Command("confer", who=line.member, text=line.as_typed(line.whole)) if meant else None
    if line.who and line.view.people.can_speak and line.says("reported"):
        return None
    name, said = to_somebody(line)
    if who := next((one.name for one in line.view.party.members if one.name.casefold() == name), ""):
        meant = (said.endswith("?") and not line.match("asks_to", line.words)) or SpokenLine(
            line.scope, said
        ).is_small_talk
        return Command("confer", who=who, text=said) if meant else None
    if line.says("orders_us") and line.asking:
        return None
    hailed = line.member or (line.says("all_of_us") and "," in line.text and not line.view.people.can_speak)
    if hailed and line.asking and (line.says("consults") or line.member != line.who or not line.member):
        return Command("confer", who=line.member, text=line.as_typed(line.whole))
    if line.bids and not (line.says("courtesy") or line.says("among_us") or line.is_small_talk):
        return None
    alone = not (line.view.people.can_speak or line.view.people.figure or line.view.people.facing)
    if line.member:
        meant = (
            line.is_small_talk
            or line.says("among_us")
            or (not line.bids and (line.says("to_them") or line.is_like_talk))
        )
    else:
        meant = alone and (
            line.says("among_us") or (line.says("all_of_us") and (line.is_small_talk or line.is_statement))
        )
    return Command("confer", who=line.member, text=line.as_typed(line.whole)) if meant else None


def to_bystander(line: SpokenLine, surely: bool) -> Command | None:
    """Unless it is `surely` speech, the line must be plainly for them, and not merely about them."""
    people = line.view.people
    if line.who or not (people.figure or (line.scope.things("speaker") and not people.can_speak)):
        return None
    if said := to_somebody(line)[1]:
        return Command("address", text=said) if not line.match("asks_to", line.words) else None
    plain = line.is_small_talk or line.says("to_bystander") or (not line.bids and line.says("to_them"))
    asked = line.says("asks_of") and people.figure
    loose = surely and (line.is_remark or (not line.bids and len(line.whole.split()) > 1))
    if (plain or asked or loose) and not (line.bids and line.says("orders_us") and not surely):
        return Command("address", text=line.as_typed(line.whole))
    return None
