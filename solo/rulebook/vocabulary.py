"""The names that an expression can use under some rules, and each expression ready to be worked out."""

from collections.abc import Collection, Iterable, Iterator
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import asdict

from solo.dice.expressions import Compiled, Term, Vocabulary, compiled
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.rulebook.schema.facts import (
    FACTS,
    FUNCTIONS,
    MEMBER_FACTS,
    OCCASIONS,
    OVER_THE_PARTY,
    SCENE_FACTS,
    Fact,
    Occasion,
)

# The sections whose numbers an expression can quote, as in `turn.fresh_turns`.
_QUOTABLE = ("turn", "light", "checks", "doors", "traps", "fights", "meetings", "party", "dungeon")


@per_rules
def settings(rules: Rules) -> dict[str, int]:
    def numbers(value: object, path: str) -> Iterator[tuple[str, int]]:
        if isinstance(value, int):
            yield path, int(value)
        elif isinstance(value, Struct):
            for name, inner in asdict(value).items():
                yield from numbers(inner, f"{path}.{name}")

    return {key: n for top in _QUOTABLE for key, n in numbers(getattr(rules, top), top)}


def _words(rules: Rules, fact: Fact) -> Collection[str]:
    if isinstance(fact.words, str):
        return [key.lower() for section in fact.words.split("|") for key in attrgetter(section)(rules)]
    return fact.words


def terms_of(rules: Rules, facts: dict[str, Fact]) -> dict[str, Term]:
    return {name: Term(not fact.words, _words(rules, fact)) for name, fact in facts.items()}


def own_terms(rules: Rules, occasions: Iterable[Occasion]) -> dict[str, Term]:
    """The facts that these moments and rulings bring. `usual` is what the game itself would rule."""
    terms: dict[str, Term] = {}
    for occasion in occasions:
        terms |= terms_of(rules, occasion.facts)
        if occasion.answer:
            known = terms.get("usual", Term(False))
            terms["usual"] = Term(known.number or occasion.answer != "word", (*known.words, *occasion.words))
    return terms


def tracker_terms(rules: Rules) -> dict[str, Term]:
    return {key: Term(True, [rung.lower() for rung in one.ladder]) for key, one in rules.trackers.items()}


@per_rules
def whole(rules: Rules) -> Vocabulary:
    """Every name, wherever it may be used. A tracker hides a fact of the same name."""
    terms = dict.fromkeys(settings(rules), Term()) | terms_of(rules, FACTS | MEMBER_FACTS | SCENE_FACTS)
    terms |= own_terms(rules, OCCASIONS.values()) | tracker_terms(rules)
    functions = {name: _words(rules, fact) for name, fact in FUNCTIONS.items()}
    functions["die"] = [key for key, tracker in rules.trackers.items() if tracker.ladder]
    own = [name for name in MEMBER_FACTS if terms[name].number and name not in rules.trackers]
    own += [key for key, tracker in rules.trackers.items() if tracker.each]
    functions |= dict.fromkeys(OVER_THE_PARTY, own)
    return Vocabulary(terms, functions)


@per_rules
def ready(rules: Rules, text: str) -> Compiled:
    return compiled(text, whole(rules))
