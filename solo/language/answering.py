"""Whether a line is the answer to a riddle or a password that is being asked for."""

import re

from solo.language.addressing import stripped
from solo.language.nouns import Scope
from solo.language.tokens import words_of
from solo.play.people.company import cue_pattern
from solo.world.commands import Command
from solo.world.puzzle_words import means

LONGEST_NAME = 3


def as_answer(scope: Scope, text: str) -> Command | None:
    """A bare word is one if it answers any riddle of the rules, so that a slip of typing costs nothing."""
    view = scope.view
    puzzle = view.room.puzzle if view.room and view.prompt in ("explore", "encounter") else None
    if not (puzzle and puzzle.listens):
        return None
    tokens, who = scope.grammar.tokens(text), ""
    if tokens[1:] and (
        named := [one.name for one in view.party.members if one.name.lower() == tokens[0].word]
    ):
        who, tokens = named[0], tokens[1:]
    stock = [answer for riddle in view.rules.riddles.values() for answer in riddle.answers]
    stock += [cast["word"] for one in view.rules.finales.values() for cast in one.casts if "word" in cast]
    stock += [word for one in view.rules.puzzles.values() for word in one.passwords]
    for version in (tokens, stripped(scope.grammar, tokens)):
        cue, at = _cue(scope, [token.word for token in version])
        # Singing and writing have other uses, so they answer only with a word that answers some riddle.
        sung = version[1:] and version[0].word in scope.grammar.words.talk.get("sung", ())
        if sung and means(_without_hearer(text[version[1].start :]), stock):
            cue, at = "aloud", 1
        words = _without_hearer(text[version[at].start :]) if version[at:] else ""
        alone = not scope.things("speaker")
        quoted = text.lstrip()[:1] in "\"“'"
        bare = (
            means(words, stock)
            and version[0].senses.isdisjoint(scope.grammar.verbs)
            and not _acts(scope, words)
        )
        if cue == "answer" or (words and (cue or quoted) and (alone or means(words, stock))) or bare:
            words = "" if words.lower().strip(".!? ") in ("riddle", "question", "it") else words
            return Command("answer", who=who, text=words.strip(".!?\"“”' "))
    return None


def as_option(scope: Scope, text: str) -> Command | None:
    """ "Free the hart" is "free it from the wire": its verb, and no word that it or the question lacks."""
    view = scope.view
    if view.prompt != "choose":
        return None
    idle = set(scope.grammar.words.talk.get("unhinted", ()))
    said = [word for word in words_of(text) if word not in idle]
    fitting = [
        choice
        for choice in view.choices
        if said and said[0] == words_of(choice.target)[0]
        if set(said) <= {*words_of(choice.target), *words_of(view.question)}
    ]
    return fitting[0] if len(fitting) == 1 else None


def _acts(scope: Scope, words: str) -> bool:
    """ "Light candle" is a thing to do, and no lit candle."""
    tokens = scope.grammar.tokens(words)
    return len(tokens) > 1 and not tokens[0].senses.isdisjoint(scope.grammar.acts)


def _cue(scope: Scope, words: list[str]) -> tuple[str, int]:
    """The last of the cues that the line begins with, and where they end: "say it is", "tell the door"."""
    cues, found, at = scope.grammar.words.talk, "", 0
    if words[:1] in (["tell"], ["answer"]):
        names = {one.lower() for thing in scope.things("thing") for one in (thing.name, *thing.words)}
        ends = [
            end
            for end in range(2, len(words))[:LONGEST_NAME]
            if " ".join(words[1:end]) in {*names, "it", "riddle"}
        ]
        found, at = ("answer", ends[-1]) if ends else ("", 0)
    for cue in ("aloud", "answer", "aloud"):
        if match := cue_pattern(cues.get(cue, ())).match(" ".join([*words[at:], ""])):
            found, at = "answer" if found == "answer" else cue, at + len(match[0].split())
    return found, at


def _without_hearer(words: str) -> str:
    return re.sub(
        r"\s+(?:aloud|out loud|(?:to|at|into) (?:the|it|him|her|them)\b.*|to \w+)$", "", words, flags=re.I
    )
