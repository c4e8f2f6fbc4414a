"""Of several things that fit the words, the one that anybody at the table would take to be meant."""

from dataclasses import replace

from solo.language.best_reading import Meaning
from solo.language.nouns import Noun
from solo.language.readings import LineReader


def settled(reader: LineReader, meaning: Meaning) -> Meaning:
    """The doubt remains where it matters and nothing decides it."""
    meant = _likeliest(reader, meaning) if meaning.doubt else []
    if len(meant) != 1:
        return meaning
    return replace(meaning, command=meaning.commands[meant[0].thing.id], doubt=())


def _likeliest(reader: LineReader, meaning: Meaning) -> list[Noun]:
    scope, command, nouns = reader.scope, meaning.command, list(meaning.doubt)
    view, words = scope.view, reader.grammar.words
    if any(
        noun.thing.id not in view.thing_words or scope.is_like(noun, "member|foe|carried") for noun in nouns
    ):
        return nouns
    if recent := [
        noun for noun in nouns if noun.thing.id in reader.named[:2] and noun.thing.id != view.came_by
    ]:
        return recent
    if all(scope.is_like(noun, "way") for noun in nouns):  # The party has just seen the one that it came by.
        either = not {command.verb, command.act}.isdisjoint(words.barring)
        return [
            noun for noun in nouns if either or noun.thing.id != view.came_by or scope.is_like(noun, "shut")
        ]
    own = [noun for noun in nouns if not meaning.words[-1].roots.isdisjoint(noun.name[-1:])]
    harmless = "examine" in (command.verb, command.act) or not any(
        scope.is_like(noun, "clue|trap") for noun in nouns
    )
    if not own and harmless and (command.act or command.verb == "examine"):
        return nouns[:1]
    own = own or nouns
    return own[:1] if command.act and view.only_looks(command) else own
