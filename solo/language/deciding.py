"""Deciding what one line is: a command by its form, an act, a question, or none of them."""

from msgspec.structs import replace

from solo.generate.things.lexicon import kind_of
from solo.language import asking, last_resort, not_understood, objections, questions, salience
from solo.language.act_grammar import sentences
from solo.language.acting import absent_words, as_act, is_outranked
from solo.language.addressing import stripped
from solo.language.best_reading import Meaning, best_meaning, suits
from solo.language.listing import each_of_all
from solo.language.nouns import Scope
from solo.language.phrasing import say
from solo.language.plainest import DONE, how_far, is_plain, plainest
from solo.language.pronouns import last_named, note_things
from solo.language.questions import NotUnderstood, says
from solo.language.readings import LineReader, Reading, is_move, timely
from solo.language.sentence import Sentence
from solo.language.tokens import Tokens, quoted
from solo.play.things.acts import HANDLE
from solo.world.commands import Command
from solo.world.dungeon import CORPSE
from solo.world.parser_memory import Memory

_VAGUE = ("only_verb", "no_answer", "no_sense", "no_such.member", "no_such.trap", "unused")
_OFFERS = ("", "did_you_mean", "unsure")  # A stock answer, or a guess that is at least as good.
_LOST = (*_OFFERS, "no_such", "no_sense", "only_verb", "unused", "unknown_word", "unknown_verb", "wrong_kind")


def read(scope: Scope, text: str, memory: Memory) -> Command:
    """The line is read as it stands, or in plainer words. Failing that, its telling words are picked out."""
    reader, view = LineReader(scope, text, last_named(scope, memory)), scope.view
    handling = view.room is not None and timely(HANDLE, view.prompt)
    reader = plainest(reader, _as_it_stands) if view.prompt == "explore" else reader
    loosely = handling and not objections.negated(reader)
    try:
        command = _as_it_stands(reader, memory)
    except NotUnderstood as puzzle:
        if not loosely or puzzle.reason.partition(".")[0] not in _LOST:
            raise
        found = last_resort.by_its_cue(reader, memory, leading=not puzzle.reason)
        if (
            not found
            and view.prompt != "explore"
            and how_far(plainer := plainest(reader, _as_it_stands), _as_it_stands) == DONE
        ):
            found = _as_it_stands(plainer, memory)
        if not found and puzzle.reason not in _OFFERS:
            found = last_resort.by_its_words(reader, memory)
        if not found:
            raise
        memory.guess, memory.slip = "", None
        return found
    refused = is_move(command.verb) and not view.allows(command)
    if loosely and (refused or (command.act and view.only_looks(command))):
        return last_resort.by_its_cue(reader, memory, leading=not (refused and command.act)) or command
    return command


def _as_it_stands(reader: LineReader, memory: Memory) -> Command:
    """A plain and possible command always stands. Otherwise the line may be a question, or an act."""
    scope = reader.scope
    readings = reader.readings()
    meaning = best_meaning(scope, readings)
    other = meaning if meaning and suits(meaning.command.verb, meaning.guessed, scope.view.prompt) else None
    if is_outranked(reader, other):
        meaning = other = None
    if (
        other
        and other.command.verb in ("where", "help")
        and (answer := _of_what_is_here(reader, other, memory))
    ):
        return answer
    if not (other and is_plain(reader, other)):
        found = sentences(reader)
        if act := as_act(reader, found, other):
            return _settled_act(reader, act, memory)
        if not (other and other.allowed and not other.spare):
            if answer := _answered(reader, found, memory):
                return answer
            _refuse_act(reader, found, other, readings, memory)
    try:
        command = _by_form(reader, readings, meaning, memory)
    except NotUnderstood as puzzle:
        if puzzle.reason in _VAGUE or not puzzle.reason:
            _blame_the_thing(reader, memory, surely=not puzzle.reason)
        raise
    if not timely(command.verb, scope.view.prompt) and scope.view.prompt == "explore":
        _blame_the_thing(reader, memory, surely=True)
    return command


def _blame_the_thing(reader: LineReader, memory: Memory, surely: bool) -> None:
    """If the verb is an act's, the fault is that its thing isn't here. An article `surely` marks a thing."""
    for act in sentences(reader)[:1]:
        if act.absent and (act.absent[0][0].led or not surely):
            raise _absent(reader, act, act.absent[0], memory)


def _absent(reader: LineReader, sentence: Sentence, words: Tokens, memory: Memory) -> NotUnderstood:
    sought = words[0] in reader.line[1:] and reader.line[reader.line.index(words[0]) - 1].word == "for"
    if sought and sentence.act in ("examine", "search", "touch", "smell"):
        return says(reader.scope, "none_seen", words=quoted(reader.text, words))
    packed = reader.scope.view.rules.things.acts[sentence.act].from_pack and words == sentence.parts.get(
        "target"
    )
    return not_understood.not_here(
        reader, words, memory, packed or words[0].owned or words == sentence.parts.get("tool")
    )


def _of_what_is_here(reader: LineReader, page: Meaning, memory: Memory) -> Command | None:
    """ "Where is the water coming from?" and "how does it work?" ask about a thing, and want no page."""
    grammar, words = reader.grammar, reader.grammar.tokens(page.command.text)
    if page.command.verb == "help":
        fitting = reader.line[0].word != "help" and any(token.word in grammar.pronouns for token in words)
    else:
        fitting = bool(words[1:]) and words[-1].word in (*grammar.joints, *grammar.words.question_padding)
    known, here = reader.scope.view.rules.things.nouns, reader.scope.nouns("detail")
    if any(not token.roots.isdisjoint(known) or reader.scope.fits((token,), here) for token in words[:-1]):
        fitting = fitting or not words[-1].roots.isdisjoint(grammar.topics)  # "How does the body lie?"
    answer = asking.answer(reader, words) if fitting and reader.scope.view.room else ()
    absent = [
        one.word for one in words[:-1] if one.article == "the" and kind_of(grammar.rules, one.word) == CORPSE
    ]
    if fitting and absent and not isinstance(answer, Meaning):
        raise says(reader.scope, "no_such", words=absent[0])
    return _settled_act(reader, answer, memory) if isinstance(answer, Meaning) else None


def _with_its_care(reader: LineReader, command: Command) -> Command:
    """ "Step over the rime" is done by stepping over, whatever would be the wisest way past it."""
    if command.verb != "avoid" or not command.target or command.using:
        return command
    bare = stripped(reader.grammar, reader.line)[:2]
    said = " ".join(token.word for token in bare)
    ways = reader.scope.view.rules.ways.avoid
    return replace(command, using=next((key for key, way in ways.items() if said in way.words), ""))


def _for_that_part(reader: LineReader, act: Command) -> Command | None:
    """A cloth over the eyes is another care than one over the mouth, though both are put on a member."""
    view, meant = reader.scope.view, reader.scope.view.stands_for(act)
    parts = tuple(token for token in reader.line if token.word in reader.grammar.words.body_parts)
    if meant.verb != "avoid" or meant.target or not parts:
        return None
    for key, way in view.rules.ways.avoid.items():
        if any(not parts[-1].roots.isdisjoint(words.split()) for words in (way.name, *way.words)):
            return replace(meant, using=key)
    raise says(reader.scope, "no_care", words=quoted(reader.text, parts[-1:]))


def _settled_act(reader: LineReader, meaning: Meaning, memory: Memory) -> Command:
    meaning = salience.settled(reader, meaning)
    scope, command = reader.scope, meaning.command
    if meaning.doubt:
        raise questions.which(reader, meaning, memory)
    if meaning.allowed and command.act and (care := _for_that_part(reader, command)):
        return care
    if not meaning.allowed and not (command.using and command.tool):
        memory.unfinished = reader.text
    if meaning.allowed and command.act and asking.asks_leave(reader) and not scope.view.only_looks(command):
        note_things(scope, command, memory)
        memory.guess = say(scope, command)
        raise says(scope, "could", act=memory.guess)
    return command


def _answered(reader: LineReader, found: list[Sentence], memory: Memory) -> Command | None:
    question = () if found and not found[0].absent else asking.question_in(reader)
    answer = asking.answer(reader, question) if question else ()
    if isinstance(answer, Meaning):
        return _settled_act(reader, answer, memory)
    if answer and question[0].word in ("is", "are", "any", "do", "can") and len(answer) < 4:
        raise says(reader.scope, "none_seen", words=quoted(reader.text, answer))
    if answer and not answer[0].roots.isdisjoint(reader.scope.view.rules.things.nouns):
        raise says(reader.scope, "no_such.thing", words=quoted(reader.text, answer[:1]))
    return None


def _refuse_act(
    reader: LineReader, found: list[Sentence], other: Meaning | None, readings: list[Reading], memory: Memory
) -> None:
    """Say so, if the line is an act that lacks its thing, or whose thing isn't here."""
    scope = reader.scope
    if other is None and (lost := objections.no_way(reader)):
        raise lost
    if other is None and isinstance(spared := each_of_all(scope, reader.text), tuple):
        raise not_understood.not_here(reader, spared, memory)
    if any(r.fault and r.fault.reason == "method" and "by" in r.form.parts for r in readings):
        return  # "By singing" is a method, and no thing.
    if other is None and len(reader.line) == 1 and _is_untimely(scope, readings):
        return  # "Explore" in a fight lacks no thing: it is the wrong moment.
    if words := absent_words(reader, found, other):
        if any("all" in token.senses for token in words):
            raise says(scope, "nothing_for_all")
        raise _absent(reader, found[0], words, memory)
    if found and not found[0].parts and other is None and not objections.reply(reader, None):
        asked = [r for r in readings if r.fault and r.fault.reason == "missing" and r.form.main]
        if not any(timely(r.form.verb, scope.view.prompt) and questions.candidates(scope, r) for r in asked):
            raise questions.ask_what(reader, found[0].verb, memory)


def _is_untimely(scope: Scope, readings: list[Reading]) -> bool:
    whole = [r.form for r in readings if r.fault is None and r.form.main and r.form.literals]
    return scope.view.prompt != "explore" and any(timely(form.verb, "explore") for form in whole)


def _by_form(reader: LineReader, readings: list[Reading], meaning: Meaning | None, memory: Memory) -> Command:
    scope, prompt = reader.scope, reader.scope.view.prompt
    nearest = not_understood.nearest(scope, readings)
    in_time = nearest is not None and timely(nearest.form.verb, prompt)
    fault = nearest.fault if nearest and in_time else None
    suited = meaning is not None and suits(meaning.command.verb, meaning.guessed, prompt)
    if not suited and (
        answer := objections.no_way(reader) or (None if meaning else objections.negated(reader))
    ):
        raise answer
    if meaning and suited:
        # "Give rope", with nobody here to be offered it, is the start of "give rope to Wren".
        reassigned = bool(meaning.command.who and fault and fault.slot.field == "who")
        if (
            meaning.allowed
            or reassigned
            or not (nearest and nearest.nouns and questions.candidates(scope, nearest))
        ):
            return _settled(reader, meaning, memory)
    elif not (fault and fault.reason == "missing") and (reply := objections.reply(reader, None)):
        raise reply
    if nearest and fault and fault.reason == "missing":
        nouns = questions.candidates(scope, nearest)
        if len(nouns) != 1:
            raise questions.ask_for(reader, nearest, fault.slot, nouns, memory)
        return _settled(reader, questions.supplied(scope, nearest, fault.slot, nouns[0]), memory)
    # For a command that belongs to another moment, the engine's refusal says what can be done at this one.
    if meaning and not in_time:
        return meaning.command
    if nearest and not in_time and nearest.form.literals:
        return Command(nearest.form.verb)
    raise not_understood.explain(reader, nearest, memory)


def _settled(reader: LineReader, meaning: Meaning, memory: Memory) -> Command:
    meaning = salience.settled(reader, meaning)
    if answer := (
        objections.reply(reader, meaning)
        or objections.unsure(reader, meaning, memory)
        or objections.glance(reader, meaning, memory)
        or objections.wary(reader, meaning)
    ):
        raise answer
    if meaning.doubt:
        raise questions.which(reader, meaning, memory)
    return _with_its_care(reader, meaning.command)
