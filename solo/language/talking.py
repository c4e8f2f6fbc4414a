"""Whether a line is said to somebody, and if so, what it does. What it is about is left to the listener."""

import re

from msgspec.structs import replace

from solo.language.aside_talk import to_bystander, to_party
from solo.language.bargaining import bargain, barter, gift, reply_to_price
from solo.language.nouns import Scope
from solo.language.phrasing import listed_choices
from solo.language.reported import direct
from solo.language.spoken_line import SpokenLine
from solo.language.tokens import words_of
from solo.play.monsters.presence import AT_PEACE
from solo.play.people.company import cue_pattern, mentions
from solo.play.people.small_talk import kinds
from solo.world.commands import Command
from solo.world.dungeon import CORPSE

AT_ONCE = ("surrender", "demand_surrender")  # All that can be said in a fight.
PLAIN = ("claim", "unleash", "tie_up", "wake", "release", "ransom", "take_along")
_SENTENCE_END = re.compile(r"[.?!]\s+\w")


def as_talk(scope: Scope, text: str) -> Command | None:
    """None if there is nobody to hear it, or it is better read as some other command."""
    view = scope.view
    if view.prompt == "town" and view.town:
        return _in_town(SpokenLine(scope, text), bool(view.town.talking))
    if view.prompt not in ("encounter", "explore", "fight"):
        return None
    line = SpokenLine(scope, text)
    if _is_inquest(line):
        return None
    if view.prompt != "fight" and (aside := to_party(line)):
        return aside
    if not scope.things("speaker"):
        return None if view.prompt == "fight" else to_bystander(line, surely=False)
    listed = next((one for one, said in listed_choices(scope).items() if words_of(said) == line.bare), None)
    if listed and line.asking and line.says("to_them") and view.people.can_speak and view.prompt != "fight":
        return line.command("ask", line.whole)  # "Are you going to attack?" orders nothing.
    if listed:
        return listed
    spoken = line.rest("say", line.words)
    if spoken:
        line.words = line.whole = spoken
    if verb := next((verb for verb in reversed(AT_ONCE) if line.says(verb)), ""):
        if line.says("denial") and not line.says("or_else"):
            return None if view.prompt == "fight" else line.command("tell", line.whole)
        return line.command(verb, line.words * (verb == "demand_surrender"))
    if (
        view.prompt == "fight"
        or line.says("not_talk")
        or (line.says("asks_wish") and not view.people.in_talk)
    ):
        return None
    if line.says("pass_by") and view.fight and view.fight.mood not in AT_PEACE and view.people.can_speak:
        return line.command(
            "tell", line.whole
        )  # To push past them may start a fight, and a goodbye doesn't say so.
    if verb := next((verb for verb in ("talk", "attack", "loot", "pass_by") if line.says(verb)), ""):
        return Command(verb, line.target * (verb in ("talk", "attack")), who=line.who * (verb == "talk"))
    if (
        line.says("trade")
        and not (line.says("denial") or line.says("for_telling"))
        and view.allows(Command("trade"))
    ):
        return Command("trade")
    if line.says("praise"):
        return Command("offer", using="praise")
    if line.says("lead_on") and (way := view.people.guided_by):
        return Command("go", way)
    if view.people.price and view.people.price.errand and line.says("in_advance"):
        return line.command("tell", line.whole)
    if command := barter(line) or reply_to_price(line) or _deed(line) or gift(line):
        return command
    if not view.people.can_speak:
        aloud = spoken or line.rest("ask", line.words)
        return (
            Command("address", text=line.as_typed(line.words)) if aloud else to_bystander(line, surely=False)
        )
    return bargain(line) or _speech(line, bool(spoken) or line.quoted or line.addressed)


def _is_inquest(line: SpokenLine) -> bool:
    """A question about a trap's victim is put to the scene, unless it is plainly for somebody."""
    room = line.view.room
    return (
        room is not None
        and bool(line.match("of_the_dead", line.whole))
        and not (line.addressed or line.says("to_them") or line.rest("ask", line.words))
        and any(detail.kind == CORPSE for detail in room.details)
    )


def is_one_speech(scope: Scope, text: str) -> bool:
    """Whether its commas and "and" are part of what is said, and so don't part it into commands."""
    command = as_talk(scope, text)
    if command is None:
        return False
    line = SpokenLine(scope, text)
    if command.verb in ("confer", "address"):
        return not line.bids or line.is_small_talk
    if command.verb == "tell" and line.says("then_move") and not line.quoted:
        return False
    if command.tool or (command.verb == "offer" and line.says("offered_up")):
        return True
    if command.verb in PLAIN or _SENTENCE_END.search(line.text):
        return command.verb == "release" and line.says("dismissal")
    if line.says("and_so") or (command.verb == "ask" and line.asking and not line.says("asks_again")):
        return True
    return command.verb in ("tell", "threaten", "demand_surrender") or " and " not in text.casefold()


def _is_for_the_game(line: SpokenLine, in_talk: bool) -> bool:
    """ "What is he like?" is about whoever is here, until somebody else has been spoken of."""
    return (
        line.says("to_referee")
        or (not in_talk and line.says("how_to"))
        or (not in_talk and line.says("of_those_here"))
    )


def _is_for_the_host(line: SpokenLine) -> bool:
    """Whoever keeps a place hears what is said in it, without being called on first."""
    town = line.view.town
    hosts = [one for one in line.view.rules.town.folk.values() if town and one.place == town.place]
    spoken = line.addressed or line.says("to_the_house") or (line.is_small_talk and not line.bids)
    return len(hosts) == 1 and spoken


def _in_town(line: SpokenLine, talking: bool) -> Command | None:
    """A question is put to whoever is named or is being talked to, unless it is about shopping."""
    if not (line.target or talking or _is_for_the_host(line)):
        return None
    if line.says("farewell") and not line.asking:
        return Command("go_back")
    if question := line.rest("ask", line.words):
        return Command("ask", line.target, text=line.as_typed(question))
    if told := line.rest("tell", line.words) or line.rest("say", line.words):
        return Command("tell", line.target, text=told.strip())
    if wanted := line.wished_to_know:
        return Command("ask", line.target, text=line.as_typed(wanted))
    wares = (line.says("shopping") and not line.says("your_wares")) or (
        _is_for_the_game(line, talking) and not line.says("to_them")
    )
    rules = line.view.rules
    answered = any(
        f"town_talk.remark.{kind}" in rules.prose for kind in kinds(rules, line.as_typed(line.whole), True)
    )
    if (line.is_small_talk and (answered or not wares)) or (
        not wares
        and (line.is_question or line.is_statement or line.says("agree_alone") or line.says("bids_townsfolk"))
    ):
        return Command("ask" if line.is_question else "tell", line.target, text=line.as_typed(line.whole))
    return None


def _deed(line: SpokenLine) -> Command | None:
    shooed = not line.view.people.can_speak and line.says("shooing")
    musing = line.says("no_threat") or (line.asking and not line.says("or_else"))
    if shooed or (line.says("threaten") and not musing):
        return line.command("threaten", (line.rest("threaten", line.words) and line.words) or "")
    if line.says("denial") or line.says("supposing") or (line.asking and line.is_remark):
        return None
    if line.to_prisoner and not line.asking and line.match("dismissal", line.whole):
        return line.command("release")
    for verb in PLAIN:
        # "Free", "tie" and "lead" have other uses, so they need somebody to be named.
        if line.says(verb) or (line.addressed and line.says(f"{verb}_whom")):
            command = line.command(verb)
            if verb == "take_along" and line.view.people.can_speak and not line.view.allows(command):
                return line.command("request", using="hire")
            return command
    return None


def _speech(line: SpokenLine, aloud: bool) -> Command | None:
    view = line.view
    if (shown := line.rest("show", line.words)) is not None or line.says("hand_over"):
        tokens = line.scope.grammar.tokens(
            (shown or line.rest("hand_over", line.words) or "").partition(" to ")[0]
        )
        found = line.scope.named(tokens, line.scope.nouns("item"))[0] if tokens else []
        if found and (shown is not None or found[0].thing.id.startswith(("valuable/", "prize"))):
            return line.command("show", using=found[0].thing.id)
        if not (line.is_small_talk or (line.is_for_them and not found)):
            return line.command("show") if line.addressed and shown is not None else None
    if (given := line.rest("here_is", line.whole)) and line.says("as_gift"):
        for word in given.split():
            for noun in line.scope.named(line.scope.grammar.tokens(word), line.scope.nouns("item"))[0]:
                if word in noun.name and not line.is_small_talk:
                    return line.command("show", using=noun.thing.id)
    if line.says("sends_word") and (view.prompt == "encounter" or line.to_prisoner) and not line.who:
        return line.command("tell", line.whole)
    if line.says("accuse") and not line.says("disowned") and (line.addressed or line.says("to_them")):
        return line.command("tell", using="liar")
    if (question := line.rest("ask", line.words)) is not None:
        if not question.strip():
            return line.command("ask", using="news")
        question = direct(line, question, asking=True)
        boon = bargain(SpokenLine(line.scope, f"{question}?"))
        return (
            replace(boon, target=line.target, who=line.who)
            if boon and boon.verb == "request" and not boon.number
            else line.command("ask", question)
        )
    if (told := line.rest("tell", line.words)) is not None and (told or not line.is_small_talk):
        told = (
            direct(line, told.removeprefix("that "), asking=False)
            if line.match("of_listener", told)
            else told
        )
        return (told and reply_to_price(SpokenLine(line.scope, told))) or line.command("tell", told)
    if wanted := line.wished_to_know:
        return line.command("ask", wanted)
    # Outside a meeting, a line is for them only if it is about something that they would know better.
    topics = [words for one in view.rules.people.topics.values() for words in (one.name, *one.words)]
    captive = any("prisoner" in one.words for one in line.scope.things("speaker"))
    held = captive and (
        line.says("of_theirs") or (line.to_prisoner and (line.says("of_the_way") or line.says("of_persons")))
    )
    facing = (
        aloud
        or held
        or (captive and (view.people.in_talk or line.is_remark or line.is_like_talk))
        or view.prompt == "encounter"
        or line.says("to_them")
        or mentions(line.whole, topics) > 0
    )
    if (
        facing
        and line.is_question
        and (line.says("to_them") or line.is_small_talk or not _is_for_the_game(line, view.people.in_talk))
    ):
        return line.command("ask", line.whole)
    told_to = captive and line.order and not line.who and line.says("of_yours")
    alike = (
        (view.prompt == "encounter" or captive) and line.is_like_talk and not (line.who or line.is_question)
    )
    if (
        line.is_small_talk
        or told_to
        or line.is_for_them
        or (alike and not line.says("moves") and not (line.bids and line.says("of_theirs")))
        or (line.is_statement and (facing or line.says("of_us")))
    ):
        return line.command("tell", line.whole)
    claims = view.rules.people.claims.values()
    claimed = any(cue_pattern(tuple(f"* {words}" for words in one.words)).match(line.whole) for one in claims)
    remark = view.prompt == "encounter" and (line.says("remark") or line.says("agree_alone"))
    if (
        remark
        or (aloud and not line.says("leads"))
        or (facing and claimed and line.match("statement", line.whole))
    ):
        return line.command("tell", line.whole)
    return None
