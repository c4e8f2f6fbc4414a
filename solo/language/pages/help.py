"""Help: an index, a page for each rule, and the wordings of each command."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import takewhile

from solo.english import listed
from solo.game.view import View
from solo.language import house_rules
from solo.language.forms import plainest_form, slot_of
from solo.language.grammar import Grammar, Phrase, grammar_of
from solo.language.narrator import line
from solo.language.nouns import GUESSED, scope_of
from solo.language.pages.registry import page, show
from solo.language.rule_quotes import quote
from solo.language.tokens import Tokens, quoted, roots, singulars, words_of
from solo.rulebook import in_force
from solo.rulebook.schema import Rules
from solo.rulebook.schema.words import SLOT
from solo.world.commands import Command

MOST_WORDINGS = 6
MOST_VERBS = 4

Names = dict[str, list[Phrase]]


@page("help")
def help_page(view: View, command: Command) -> list[str]:
    rules = view.rules
    grammar = grammar_of(rules)
    asked = grammar.tokens(command.text)
    if not asked:
        return _index(view)
    if [token.word for token in asked] in (["commands"], ["verbs"], ["words"], ["all"]):
        return _commands(rules)
    known = house_rules.topics(rules)
    titles = {key: list(map(grammar.phrase, (key, t.title, *t.words))) for key, t in known.items()}
    topic_fit, topics = _best(asked, titles, grammar)
    verb_fit, verbs = _best(asked, _verb_names(grammar), grammar)
    described = _described(view, command.text)
    if described and max(topic_fit, verb_fit) < 3:
        return described
    act = _act(rules, " ".join(words_of(command.text)))
    if act and max(topic_fit, verb_fit) < 3:
        return act
    if not topics and not verbs:
        return _nothing(rules, quoted(command.text, asked))
    lines = _topic(rules, topics.pop(0)) if topic_fit >= min(verb_fit, 3) else []
    if lines:  # Beside a rule, only a command of the very name is worth the room.
        verbs = [name for name in verbs if _is_called(grammar, name, asked)]
    for name in verbs[:MOST_VERBS] if verb_fit >= topic_fit else ():
        lines += [""] * bool(lines) + _verb(rules, name)
    lines += ["", *act] if act and topic_fit < 3 else []
    lines += ["", *described] if described else []
    return [*lines, "", _also(rules, topics[:5])] if topics else lines


def _is_called(grammar: Grammar, verb: str, asked: Tokens) -> bool:
    known_as = grammar.phrase(SLOT.sub("", plainest_form(grammar.rules.all_verbs[verb].forms[0])) or verb)
    return {token.word for token in asked}.issuperset(known_as)


def _described(view: View, words: str) -> list[str] | None:
    """The page of a spell or of a thing that the party has, if the words name one."""
    scope = scope_of(view)
    found, fit = scope.named(scope.grammar.tokens(words), scope.nouns("spell", "item"))
    if fit >= GUESSED or len(found) > 1:
        return None
    return show(view, Command("study_spell" if found[0].kind == "spell" else "appraise", found[0].thing.id))


def _also(rules: Rules, keys: Iterable[str]) -> str:
    return line(rules, "help.also", topics=", ".join(f'"help {_spoken(key)}"' for key in keys))


def _spoken(key: str) -> str:
    return key.replace("_", " ")


@lru_cache(maxsize=4)
def _verb_names(grammar: Grammar) -> Names:
    """Each verb's own name, the words with which each of its forms begins, and all the words of each."""
    names = {verb: {grammar.phrase(verb): None} for verb in grammar.rules.all_verbs}
    for form in (form for first, forms in grammar.forms.items() if first for form in forms):
        names[form.verb][tuple(map(str, takewhile(lambda part: isinstance(part, str), form.parts)))] = None
        names[form.verb][tuple(part for part in form.parts if isinstance(part, str))] = None
    return {verb: list(known) for verb, known in names.items()}


def _best(asked: Tokens, names: Names, grammar: Grammar) -> tuple[int, list[str]]:
    """How well the best names fit the question, and their keys. Those called so outright come first."""
    senses = frozenset[str]().union(*(token.senses for token in asked))

    def fit(name: Phrase) -> int:
        if name == tuple(token.word for token in asked):
            return 4
        telling = [word for word in name if word not in grammar.prepositions]
        shared = sum(not singulars(word).isdisjoint(senses) for word in telling)
        if telling and shared == len(telling):
            return 3 if shared >= len(asked) else 2
        return int(shared >= len(asked))

    near = senses | {f"{sense}s" for sense in senses}
    fits = {
        key: [0 if near.isdisjoint(name) else fit(name) for name in known] for key, known in names.items()
    }
    best = max(map(max, fits.values()), default=0)
    return best, sorted((key for key in fits if max(fits[key]) == best > 0), key=lambda key: -fits[key][0])


def _index(view: View) -> list[str]:
    rules = view.rules
    topics = sorted(_spoken(key) for key in house_rules.topics(rules))
    house = ["", line(rules, "help.house_rule", name=rules.name)] if in_force.house_procedures(rules) else []
    index = line(rules, "help.index", topics=", ".join(topics))
    return [*_topic(rules, "basics", also=False), *house, "", index]


def _topic(rules: Rules, key: str, also: bool = True) -> list[str]:
    topic = house_rules.topics(rules).get(key)
    if topic is None:
        return []
    more = ["", _also(rules, topic.also)] if also and topic.also else []
    if key == house_rules.OWN_TOPIC:
        more = ["", *(f"  {text}" for text in house_rules.described(in_force.rules_in_force(rules))), *more]
    return [topic.title, "", *quote(rules, topic.text), *more]


def usage(rules: Rules, verb: str) -> str:
    """The first of a verb's forms that has a word in it."""
    forms = rules.all_verbs[verb].forms
    return _shown(
        rules, next((form for form in forms if words_of(SLOT.sub("", plainest_form(form)))), forms[0])
    )


def _shown(rules: Rules, form: str) -> str:
    """A form as a player reads it: `give ITEM to MEMBER`."""
    shown = rules.words.slot_names

    def named(kinds: tuple[str, ...], field: str) -> str:
        names = dict.fromkeys(shown.get(kind, kind.replace("_", "-")) for kind in kinds or (field,))
        return ("/".join(names) if len(names) < 3 else shown.get("thing", "thing")).upper()

    return SLOT.sub(lambda match: named(slot_of(match).kinds, match[1]), plainest_form(form))


def _verb(rules: Rules, name: str) -> list[str]:
    verb = rules.all_verbs[name]
    first, *others = dict.fromkeys([usage(rules, name), *(_shown(rules, form) for form in verb.forms)])
    lines = [first, *(f"  {text}" for text in quote(rules, verb.help))]
    if others:
        lines.append("  " + line(rules, "help.wordings", forms="; ".join(others[:MOST_WORDINGS])))
    return lines


def _act(rules: Rules, asked: str) -> list[str]:
    """One thing that can be done to things, or the list of them all."""
    acts = [act for act in rules.things.acts.values() if not act.asks]
    if asked in ("things", "acts"):
        return [
            line(rules, "help.acts", acts=", ".join(sorted({act.words[0].replace(" *", "") for act in acts})))
        ]
    for act in acts:
        first, *others = wordings = list(dict.fromkeys(word.replace(" *", "") for word in act.words))
        if asked in wordings:
            also = ["  " + line(rules, "help.wordings", forms="; ".join(others[:MOST_WORDINGS]))] * bool(
                others
            )
            return [first, f"  {act.help}", *also]
    return []


def _commands(rules: Rules) -> list[str]:
    groups = dict(rules.words.command_groups)
    grouped = {verb for verbs in groups.values() for verb in verbs}
    groups[line(rules, "help.commands.others")] = tuple(
        verb for verb in rules.all_verbs if verb not in grouped
    )
    lines = []
    for heading, verbs in groups.items():
        if usages := dict.fromkeys(usage(rules, verb) for verb in verbs if verb in rules.all_verbs):
            lines += [f"{heading}: {', '.join(usages)}.", ""]
    return [*lines, line(rules, "help.commands.more")]


def _nothing(rules: Rules, asked: str) -> list[str]:
    words = set(words_of(asked))
    wanted = [roots(word) for word in words - grammar_of(rules).noise if len(word) > 3]
    counts = {
        key: sum(any(not roots(word).isdisjoint(one) for one in wanted) for word in words_of(topic.text))
        for key, topic in house_rules.topics(rules).items()
    }
    near = get_close_matches(asked.lower(), [*counts, *rules.all_verbs], 3, 0.7)
    mentions = sorted((key for key in counts if counts[key]), key=lambda key: -counts[key])[:3]
    if leads := [f'"help {_spoken(key)}"' for key in dict.fromkeys(near + mentions)]:
        return [line(rules, "help.near", words=asked, leads=listed(leads, "or"))]
    return [line(rules, "help.none", words=asked)]
