"""Whether a line offers gold or goods, asks for a boon, or answers a price. It must say so plainly."""

import re
from itertools import groupby

from solo.game.views.people import Price
from solo.language.nouns import GUESSED
from solo.language.spoken_line import SpokenLine
from solo.play.people.company import cue_pattern, mentions
from solo.play.people.small_talk import kinds
from solo.world.commands import Command


def _number(line: SpokenLine) -> int | None:
    """The sum that is offered. One that is refused, demanded or merely spoken of is none."""
    if line.says("no_offer") or (line.says("denial") and not line.says("last_offer")):
        return None
    words, sums = _in_figures(line), []
    for at, word in enumerate(words):
        if digits := re.fullmatch(r"(\d{1,9})(gp|g)?", word):
            before, after = (" ".join([*part, ""]) for part in (words[:at], words[at + 1 :]))
            coins = digits[2] or line.match("coins", after)
            if line.match("before_sum", before) and (coins or line.match("after_sum", after)):
                sums.append(int(digits[1]))
    return sums[0] if len(sums) == 1 else None


def _in_figures(line: SpokenLine) -> list[str]:
    """The words, with "twenty five" as "25" and "two hundred" as "200"."""
    numbers = {**line.scope.grammar.words.numbers, "hundred": 100}
    words: list[str] = []
    for spelt, run in groupby(line.words.split(), numbers.__contains__):
        if not spelt:
            words += run
            continue
        total = 0
        for word in run:
            total = (total or 1) * 100 if word == "hundred" else total + numbers[word]
        words.append(str(total))
    return words


def reply_to_price(line: SpokenLine) -> Command | None:
    if (price := line.view.people.price) is None:
        return None
    number = _number(line)
    if (number is not None and number != price.gold and not line.asking) or (
        number and (line.says("haggle") or line.says("counter"))
    ):
        return None if _boon(line) else line.command("request", number=number)
    if price.errand and line.asking and line.says("claim"):
        return line.command("ask", line.whole)
    if line.says("how_much"):
        return line.command("ask", using="want") if price.errand else line.command("request")
    if line.says("refuse"):
        return line.command("refuse")
    grumbles = "grumble" in kinds(line.view.rules, line.as_typed(line.whole), first=True)
    if (line.says("haggle") or grumbles) and price.gold:
        return line.command("request", line.words)
    agreed = number == price.gold or _assents(line) or _takes_on(line, price)
    return line.command("agree") if agreed and not line.asking else None


def _takes_on(line: SpokenLine, price: Price) -> bool:
    """ "We'll fetch your flag" is a yes, if to fetch something is what was asked."""
    deed = line.rest("will_do", line.whole) or ""
    deed = line.rest("will_do", deed) or deed  # The first may have been the "well" of "very well".
    if not (price.errand and deed) or line.says("with_strings"):
        return False
    named = mentions(deed, [word for word in price.target.split() if word[3:]]) or line.match(
        "of_errand", deed
    )
    return bool(named and (line.match(f"to_{price.errand}", deed) or line.match("to_see_to", deed)))


def _assents(line: SpokenLine) -> bool:
    """Whether it says yes, like "fine, we will pay" and unlike "fine speech" or "yes, but"."""
    for words in () if line.says("no_assent") else (line.words, line.whole):
        rest = line.rest("agree", words)
        while rest and (shorter := line.match("agree", rest) or line.match("agree_padding", rest)):
            rest = rest[shorter.end() :]
        if rest == "":
            return True
    return False


def barter(line: SpokenLine) -> Command | None:
    """Something of the party's, offered for a boon or against a price that has been named."""
    price = line.view.people.price
    if not (line.view.people.can_speak and (line.says("barter") or (price and line.says("counter")))):
        return None
    boon, scope = _boon(line) or "answer" * line.says("for_telling"), line.scope
    unoffered = {*line.cues.get("coins", ()), *line.cues.get("filler", ()), "piece", "pieces", boon}
    goods = [
        noun.thing.id
        for word in line.whole.split()
        if word not in unoffered and word not in scope.view.rules.people.topics
        for noun in scope.named(scope.grammar.tokens(word), scope.nouns("item"))[0]
        if not {word, word.removesuffix("s")}.isdisjoint((*noun.name, *noun.thing.words))
        and noun.thing.id != "gold"
    ]
    if not goods and boon and line.says("our_own") and not line.says("offer_of_gold"):
        goods = ["nothing"]  # They will say that they see no such thing.
    if not goods or line.says("denial") or _number(line) is not None:
        return None
    boon = boon or (price.boon if price else "passage" * line.says("paying"))
    if not boon or boon == "reward":
        return line.command("show", using=goods[0]) if line.says("to_them") else None
    about = line.words * (boon in ("guide", "answer") and not (price and price.boon == boon))
    return Command("request", line.target, boon, line.who, about.strip(), tool=goods[0])


def gift(line: SpokenLine) -> Command | None:
    """ "Here, have some food"."""
    words = "" if line.asking else line.rest("offered_up", line.whole)
    tokens = line.scope.grammar.tokens(words or "")[-1:]
    gifts, fit = line.scope.named(tokens, line.scope.nouns("gift")) if tokens else ([], GUESSED)
    wants = line.view.rules.meetings.wants
    wanted = next((one.thing.id for one in gifts if wants[one.thing.id].items), "")
    return Command("offer", using=wanted) if wanted and fit < GUESSED else None


def _boon(line: SpokenLine) -> str:
    boons = line.view.rules.people.boons
    return next((key for key, one in boons.items() if cue_pattern(one.words).match(line.whole)), "")


def bargain(line: SpokenLine) -> Command | None:
    number, boon = _number(line), _boon(line)
    if boon in ("", "passage") and line.view.people.keeps_the_way and line.says("names_toll"):
        return line.command("request", using="passage", number=number if line.says("offer") else None)
    offering = number is not None and line.says("offer")
    if line.says("denial") and not offering and not line.says("to_them_not"):
        return None
    if boon and (not line.says("wondering") or line.says("what_price") or line.says("proposes")):
        return line.command(
            "request", line.words * (boon in ("guide", "answer")), boon, number if offering else None
        )
    if offering and (subject := line.rest("in_return", line.words)):
        return line.command("request", subject, "answer", number)
    if line.says("volunteer") and not line.is_remark:
        return line.command("ask", using="want")
    if line.says("some_coins") and number is None:
        return line.command("tell", line.whole)
    among_us = mentions(line.words, [one.name for one in line.view.party.members])
    if not (offering and (line.says("to_them") or not line.bids or (line.says("pays") and not among_us))):
        return None
    if line.view.people.keeps_the_way:
        return line.command("request", using="passage", number=number)
    return Command("bribe", number=number)
