"""While people are being talked to, a line that is no command is speech, and one speech gets one reply."""

from difflib import get_close_matches

from solo.language.addressing import stripped
from solo.language.aside_talk import to_bystander, to_party
from solo.language.nouns import GUESSED, Scope
from solo.language.questions import NotUnderstood, says
from solo.language.readings import timely
from solo.language.spoken_line import SpokenLine
from solo.language.talking import as_talk
from solo.play.people.company import mentions
from solo.play.people.likeness import guess
from solo.play.people.small_talk import kinds
from solo.world.commands import Command

# The parser's reasons that mean it found no command at all.
NO_COMMAND = ("unknown_word", "unknown_verb", "did_you_mean", "no_sense", "no_answer", "negated")
ASKS_BACK = ("which", "could", "nearest")  # The parser found a command, and wants it confirmed.
WEIGHTLESS = ("name", "thanks")  # Claims that change nothing.
SHORTEST_SPEECH = 3  # Words. Fewer may be a thing's name.
LIKENESS = 0.74  # Of a mistyped verb to the real one: "opne" to "open".


def overheard(scope: Scope, text: str, puzzle: NotUnderstood) -> Command:
    """What the line says to whoever is listening. If it is no speech either, the `puzzle` stands."""
    fighting = scope.view.prompt == "fight" and scope.view.people.can_speak
    if not (fighting or _listening(scope)):
        line = SpokenLine(scope, text)
        lost = scope.view.prompt in ("encounter", "explore") and not puzzle.reason.startswith(ASKS_BACK)
        if (
            lost
            and not _is_slip(line, puzzle)
            and (aside := to_bystander(line, surely=True) or to_party(line, surely=True))
        ):
            return aside
        raise puzzle
    line = SpokenLine(scope, text)
    spoken = line.is_small_talk or (
        not line.order and (line.is_statement or (line.is_question and line.says("to_them")))
    )
    wordy = len(line.whole.split()) > 1 and not (fighting or puzzle.reason.startswith(ASKS_BACK))
    spoken = spoken or (
        wordy
        and (
            line.is_remark
            or bool(guess(scope.view.rules, text, "remarks"))
            or not line.bids
            or line.says("for_us")
        )
    )
    if line.who or _is_slip(line, puzzle):
        raise puzzle
    if fighting:
        raise says(scope, "past_talking") if spoken else puzzle
    misspelt = line.order and puzzle.reason in ("unknown_word", "did_you_mean") and not line.says("to_them")
    idiom = puzzle.reason.startswith(("no_such", "only_verb")) and _is_idiom(line)
    if not (spoken or idiom or (puzzle.reason in NO_COMMAND and not misspelt)):
        raise puzzle
    return _said(line)


def _said(line: SpokenLine) -> Command:
    return line.command("ask" if line.is_question else "tell", line.whole)


def in_quotes(scope: Scope, text: str) -> Command | None:
    """A line that is all in quotation marks is said, whatever it sounds like."""
    said = text.strip()
    if not (said.startswith(('"', "“")) and said.endswith(('"', "”")) and _listening(scope)):
        return None
    return _said(SpokenLine(scope, text))


def is_speech(scope: Scope, text: str) -> bool:
    """Whether it is plainly said to somebody who is here, whatever order its words could be made into."""
    command = as_talk(scope, text) if scope.view.prompt != "fight" else None
    if command is None or command.verb not in ("tell", "confer", "address"):
        return False
    line = SpokenLine(scope, text)
    return line.is_for_them or (line.is_small_talk and (not line.bids or line.says("to_them")))


def rather_than_a_look(scope: Scope, text: str, command: Command) -> Command:
    """A line in which the parser has found only something to look at, or an order for town, may be speech."""
    if scope.view.prompt == "encounter" and _is_for_town(command) and text.split()[2:] and _listening(scope):
        return _said(SpokenLine(scope, text))
    if not (command.act and scope.view.prompt in ("encounter", "explore") and scope.view.only_looks(command)):
        return command
    line = SpokenLine(scope, text)
    if not _listening(scope):
        ours = line.says("of_us") and not line.bids
        meant = scope.view.people.figure and (ours or line.says("of_persons") or line.is_like_talk)
        return (meant and to_bystander(line, surely=True)) or command
    spoken = not (line.bids or line.who or line.is_question) and len(line.whole.split()) > SHORTEST_SPEECH
    return line.command("tell", line.whole) if spoken else command


def _is_for_town(command: Command) -> bool:
    return timely(command.verb, "town") and not any(
        timely(command.verb, at) for at in ("explore", "encounter")
    )


def _is_idiom(line: SpokenLine) -> bool:
    """It only looks like an order: "get lost", "go to hell"."""
    people = line.view.rules.people
    phrases = (words for one in people.claims.values() for words in one.words if " " in words)
    return any(kinds(line.view.rules, line.whole, first=True)) or mentions(line.whole, phrases) > 0


def _listening(scope: Scope) -> bool:
    view = scope.view
    if view.prompt == "town":
        return bool(view.town and view.town.talking)
    if view.prompt not in ("encounter", "explore") or not scope.things("speaker"):
        return False
    return view.people.can_speak and (view.prompt == "encounter" or SpokenLine(scope, "").to_prisoner)


def _is_slip(line: SpokenLine, puzzle: NotUnderstood) -> bool:
    """An order with its verb mistyped, such as "attakc" or "opn door"."""
    scope, grammar = line.scope, line.scope.grammar
    bare = stripped(grammar, grammar.tokens(line.text))
    if not bare[1:]:
        return puzzle.reason == "did_you_mean" and not line.is_small_talk
    if line.order or line.is_small_talk or line.is_question or line.is_statement:
        return False
    near = get_close_matches(bare[0].word, [*grammar.verbs, *grammar.acts], 1, LIKENESS)
    return bool(near) and (
        not bare[-1].roots.isdisjoint(scope.view.rules.things.nouns)
        or scope.named(bare[1:], scope.nouns(*grammar.kinds, "thing"))[1] < GUESSED
    )


def as_one_speech(scope: Scope, parts: list[str]) -> list[str]:
    """Without the remarks that only lead up to a question or an offer, or trail after it."""
    if not parts[1:] or not _listening(scope):
        return parts
    if SpokenLine(scope, parts[-1]).says("tag") and as_talk(scope, parts[-2]):
        return as_one_speech(scope, parts[:-1])
    if scope.view.room and scope.view.people.price and SpokenLine(scope, parts[0]).says("in_advance"):
        return parts[:1]  # What follows it is no agreement.
    said = [as_talk(scope, part) for part in parts]
    if [one and one.verb for one in said] == ["tell", "ask"] and (
        SpokenLine(scope, parts[1]).says("points_back") or SpokenLine(scope, parts[0]).says("supposing")
    ):
        return [", ".join(parts)]  # The first says what "it" is.
    idle = [_is_idle(SpokenLine(scope, part), one) for part, one in zip(parts, said, strict=True)]
    if not any(said) or not all(one or slight for one, slight in zip(said, idle, strict=True)):
        return parts
    return [part for part, slight in zip(parts, idle, strict=True) if not slight] or parts[-1:]


def _is_idle(line: SpokenLine, command: Command | None) -> bool:
    if line.match("preamble", line.whole) and not (
        command and (command.target or command.verb in ("agree", "refuse"))
    ):
        return True
    if command is None:
        return not (line.order or line.is_question) and len(line.whole.split()) > 1
    if command.verb != "tell" or command.using or command.target or line.says("tell"):
        return False
    claims = line.view.rules.people.claims
    return not any(mentions(command.text, one.words) for key, one in claims.items() if key not in WEIGHTLESS)
