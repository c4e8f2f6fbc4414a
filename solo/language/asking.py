"""Questions about things: a thing, and a topic, in any order. Each topic is an act that `asks`."""

from solo.language.acting import meaning_of_act
from solo.language.addressing import addressed
from solo.language.best_reading import Meaning
from solo.language.naming import named
from solo.language.nouns import GUESSED, Noun
from solo.language.readings import LineReader
from solo.language.sentence import Sentence
from solo.language.tokens import Token, Tokens, begins
from solo.language.turns_of_phrase import order_in
from solo.world.commands import Command

LONGEST_NAME = 5
ANY_TOPIC = "examine"


def question_in(reader: LineReader) -> Tokens:
    """The line from its question word on, or nothing if it asks nothing."""
    grammar = reader.grammar
    called = reader.line[1:] if addressed(reader.scope, reader.line)[0] else ()
    order = order_in(reader.scope, reader.line)
    for tokens in filter(None, (reader.line, called, order)):
        for at, token in enumerate(tokens[:-1]):
            lead = next((len(said) for said in grammar.question_leads if begins(tokens[at:], said)), 0)
            if tokens[at + lead :][1:] and tokens[at + lead].word in grammar.words.question_words:
                forbids = token.word == "do" and tokens[at + 1].word in grammar.negations
                return () if forbids else tokens[at + lead :]
            if token.word not in grammar.courteous:
                break
    return ()


def asks_leave(reader: LineReader) -> bool:
    """ "Can I climb it?" asks, where "can you climb it" tells."""
    return any(begins(reader.line, said) for said in reader.grammar.phrases(reader.grammar.words.leave))


def answer(reader: LineReader, question: Tokens) -> Meaning | Tokens:
    """What answers it, or else the words in it that name nothing here."""
    if reader.scope.view.room is None:
        return _in_town(reader, question)
    topic, keywords = _topic(reader, question)
    # A keyword may be the thing's own name, as in "is there any water?".
    words, nouns = subject(reader, [token for token in question if token not in keywords])
    if not nouns and not _asks_if_any(question):  # "What animal made the prints?" is about the prints.
        later = (subject(reader, list(question[at:])) for at in range(1, len(question)))
        words, nouns = next((found for found in later if found[1]), (words, nouns))
    if not nouns and (absent := _content(reader, question, keywords)):
        return (
            Meaning(Command("where", text=_text(reader, absent)), True) if _sorts(reader, absent) else absent
        )
    about = reader.scope.view.rules.things.acts[topic].asks
    # The "it" of "what killed it?" is the dead, whatever was named last.
    astray = about == "dead" and any(word.word in reader.grammar.pronouns for word in words)
    if not nouns or (astray and not any(reader.scope.is_like(one, about) for one in nouns)):
        suited = [one for one in reader.scope.nouns("thing") if about and reader.scope.is_like(one, about)]
        nouns = suited[:1] or nouns
    if not nouns and not keywords and reader.scope.view.prompt != "explore":  # "How many are there?"
        nouns = named(reader, reader.grammar.tokens("them"))[0]
    if not nouns and keywords and _sorts(reader, keywords):
        return Meaning(Command("where", text=_text(reader, keywords)), True)
    if not nouns:
        topic, (words, nouns) = ANY_TOPIC, subject(reader, list(keywords))
    if not nouns:
        return ()
    if _sorts(reader, words) and question[0].word == "which":
        said = tuple(token for token in question if token in words or token.word in reader.grammar.negations)
        return Meaning(Command("where", text=_text(reader, said)), True)
    parts = {"target": words or question[:1]}
    return meaning_of_act(reader, Sentence(topic, question[:1], "", "", parts, {"target": nouns}))


def _asks_if_any(question: Tokens) -> bool:
    """ "Is there a lever on the wall?" and "how big is the lever on the wall?" are not about the wall."""
    return question[0].word not in ("what", "who", "which", "whose", "why") or question[1].word in (
        "is",
        "are",
    )


def _in_town(reader: LineReader, question: Tokens) -> Meaning | Tokens:
    """Any question about a place or a ware is told where it is, or what it costs."""
    nouns = reader.scope.nouns("town_place", "ware", "site")
    known = [one for one in _content(reader, question, ()) if reader.scope.named((one,), nouns)[1] < GUESSED]
    return Meaning(Command("where", text=known[0].word), True) if known else ()


def _text(reader: LineReader, tokens: Tokens) -> str:
    return " ".join(token.word for token in tokens)


def _sorts(reader: LineReader, words: Tokens) -> bool:
    """Whether the words are a trait or a material, as in "is there anything heavy?"."""
    things = reader.scope.view.rules.things
    said = [token.word for token in words if token.word not in reader.grammar.negations]
    if any(token.led for token in words):
        return False  # "Is there a lever?"
    return len(said) == 1 and any(said[0] in known for known in (things.traits, things.materials))


def _topic(reader: LineReader, question: Tokens) -> tuple[str, Tokens]:
    """The topic with the longest keywords, and of those the last said."""
    found = [
        (len(said), at, act)
        for at, token in enumerate(question)
        for root in token.roots
        for said, act in reader.grammar.topics.get(root, ())
        if begins(question[at:], said)
    ]
    length, at, act = max(found, default=(0, 0, ANY_TOPIC))
    return act, question[at : at + length]


def _content(reader: LineReader, question: Tokens, keywords: Tokens) -> Tokens:
    words = reader.grammar.words
    idle = {*words.small_words, *words.question_words, *words.question_padding} - set(words.negations)
    return tuple(
        token
        for token in question
        if token not in keywords
        and (token.word not in idle or (token.led and token.word not in words.question_padding))
    )


def subject(reader: LineReader, tokens: list[Token]) -> tuple[Tokens, list[Noun]]:
    """The first and longest run of words that names a thing. A pronoun does if no other word could."""
    grammar = reader.grammar
    content = _content(reader, tuple(tokens), ())
    for start in [tokens.index(token) for token in content]:
        for end in range(min(start + LONGEST_NAME, len(tokens)), start, -1):
            words = tuple(tokens[start:end])
            nouns, fit = named(reader, words) if words[-1] in content else ([], GUESSED)
            if nouns and fit < GUESSED + 2:
                return words, nouns
        if not tokens[start].roots.isdisjoint(reader.scope.view.rules.things.nouns):
            return (), []  # "Is there a lever on the wall?" is about the lever.
    for token in tokens:
        if token.word in grammar.pronouns or token.word in grammar.words.persons or token.word == "they":
            return (token,), named(reader, (token,))[0]
    return (), []
