"""Help: an index, a page for each rule, and the wordings of each command."""

from difflib import get_close_matches

from solo.game.view import View
from solo.language.figures import quote
from solo.language.grammar import Grammar, grammar_of, plainest, slot_of
from solo.language.narrator import line, listed
from solo.language.pages.registry import page
from solo.language.readings import is_move, timely
from solo.language.tokens import Tokens, quoted, roots, words_of
from solo.rulebook.schema import Rules
from solo.rulebook.schema.words import SLOT
from solo.state.commands import Command

MOST_WORDINGS = 6


@page("help")
def help_page(view: View, command: Command) -> list[str]:
    rules = view.rules
    grammar = grammar_of(rules)
    asked = grammar.tokens(command.text)
    if not asked:
        return _index(view)
    if [token.word for token in asked] in (["commands"], ["verbs"], ["words"], ["all"]):
        return _commands(view)
    topics = _best(asked, {key: (key, t.title, *t.words) for key, t in rules.help.items()}, grammar)
    verbs = _best(asked, {name: _names_of(rules, name) for name in rules.verbs}, grammar)
    if not topics[0] and not verbs[0]:
        return _nothing(rules, quoted(command.text, asked))
    lines = _topic(rules, topics[1][0]) if topics[0] >= verbs[0] else []
    for name in verbs[1][:3] if verbs[0] >= topics[0] else ():
        lines += [""] * bool(lines) + _verb(rules, name)
    if others := topics[1][topics[0] >= verbs[0] :]:
        lines += ["", line(rules, "help.also", topics=[_spoken(key) for key in others[:5]])]
    return lines


def _spoken(key: str) -> str:
    return key.replace("_", " ")


def _names_of(rules: Rules, verb: str) -> tuple[str, ...]:
    """A verb's own name, and the words with which each of its forms begins."""
    forms = [form for forms in grammar_of(rules).forms.values() for form in forms if form.verb == verb]
    starts = (" ".join(p if isinstance(p, str) else "|" for p in form.parts).split("|")[0] for form in forms)
    return (verb, *dict.fromkeys(start for start in starts if start))


def _best(asked: Tokens, names: dict[str, tuple[str, ...]], grammar: Grammar) -> tuple[float, list[str]]:
    """The keys whose names fit the question best, and how well. The first name of each counts most."""

    def fit(name: str) -> float:
        words = grammar.phrase(name)
        if words == tuple(token.word for token in asked):
            return 4
        telling = [word for word in words if word not in grammar.prepositions]
        shared = sum(any(not roots(word).isdisjoint(token.senses) for token in asked) for word in telling)
        if telling and shared == len(telling):
            return 3 if shared >= len(asked) else 1 + shared / len(asked)
        return shared / max(len(words), len(asked)) if shared >= len(asked) else 0

    scores = {
        key: max(fit(name) * (1.1 if index == 0 else 1) for index, name in enumerate(known))
        for key, known in names.items()
    }
    best = max(scores.values(), default=0)
    keys = sorted(
        (key for key in scores if scores[key] and int(scores[key]) == int(best)), key=lambda k: -scores[k]
    )
    return int(best) or (0.5 if best else 0), keys


def _index(view: View) -> list[str]:
    rules = view.rules
    topics = sorted(_spoken(key) for key in rules.help)
    return [*_topic(rules, "basics", also=False), "", line(rules, "help.index", topics=", ".join(topics))]


def _topic(rules: Rules, key: str, also: bool = True) -> list[str]:
    topic = rules.help.get(key)
    if topic is None:
        return []
    more = (
        ["", line(rules, "help.also", topics=list(map(_spoken, topic.also)))] if also and topic.also else []
    )
    return [topic.title, "", *quote(rules, topic.text), *more]


def usage(rules: Rules, form: str) -> str:
    """A form as a player reads it: `give ITEM to MEMBER`."""
    shown = rules.words.slot_names

    def named(kinds: tuple[str, ...], field: str) -> str:
        names = dict.fromkeys(shown.get(kind, kind) for kind in kinds or (field,))
        return ("/".join(names) if len(names) < 3 else shown.get("thing", "thing")).upper()

    return SLOT.sub(lambda match: named(slot_of(match).kinds, match[1]), plainest(form))


def _verb(rules: Rules, name: str) -> list[str]:
    verb = rules.verbs[name]
    first, *others = dict.fromkeys(usage(rules, form) for form in verb.forms)
    lines = [first, *(f"  {text}" for text in quote(rules, verb.help))]
    if others:
        lines.append("  " + line(rules, "help.wordings", forms="; ".join(others[:MOST_WORDINGS])))
    return lines


def _commands(view: View) -> list[str]:
    """Every command: those for this moment explained, and the rest named."""
    rules = view.rules
    now = [name for name in rules.verbs if timely(name, view.prompt)]
    lines = []
    for heading, names in (
        ("now", [n for n in now if is_move(n)]),
        ("always", [n for n in now if not is_move(n)]),
    ):
        told = [
            f"  {usage(rules, rules.verbs[n].forms[0])}: {quote(rules, rules.verbs[n].help)[0]}"
            for n in names
        ]
        lines += (
            [line(rules, f"help.commands.{heading}"), *sorted(told, key=str.casefold), ""] if told else []
        )
    later = sorted(_spoken(name) for name in rules.verbs if name not in now)
    return [*lines, line(rules, "help.commands.later", commands=", ".join(later))]


def _nothing(rules: Rules, asked: str) -> list[str]:
    words = set(words_of(asked))
    wanted = [roots(word) for word in words - grammar_of(rules).noise if len(word) > 3]
    counts = {
        key: sum(any(not roots(word).isdisjoint(one) for one in wanted) for word in words_of(topic.text))
        for key, topic in rules.help.items()
    }
    near = get_close_matches(asked.lower(), [*rules.help, *rules.verbs], 3, 0.7)
    mentions = sorted((key for key in counts if counts[key]), key=lambda key: -counts[key])[:3]
    if leads := [f'"help {_spoken(key)}"' for key in dict.fromkeys(near + mentions)]:
        return [line(rules, "help.near", words=asked, leads=listed(leads, "or"))]
    return [line(rules, "help.none", words=asked)]
