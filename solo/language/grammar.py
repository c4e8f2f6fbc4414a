"""The rules' verbs and words, arranged for quick matching."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product

from solo.language.forms import Form, FormSlot, slot_of
from solo.language.tokens import Token, Tokens, cut, roots, words_of
from solo.rulebook.schema import Rules
from solo.rulebook.schema.words import SLOT, StockAnswer

_PART = re.compile(r"\{[^}]*\}|\[[^\]]*\]|[^\s{\[]+")

ANY, SKIPPED = "*", "_"  # The gaps in a pattern: one whose words are kept, and one whose words are not.
VERB = "~"  # In a pattern, whatever verb the line has.

Phrase = tuple[str, ...]
Pattern = tuple[frozenset[str] | str, ...]  # Each part is a gap, or words of which any one will do.


class Grammar:
    def __init__(self, rules: Rules) -> None:
        words = self.words = rules.words
        self.rules = rules
        self.noise = frozenset(words.noise)
        self.prepositions = frozenset(words.prepositions)
        self.pronouns = frozenset(words.pronouns)
        self.negations = frozenset(words.negations)
        self.meanings: dict[str, set[str]] = defaultdict(set)
        self.idioms: dict[str, list[tuple[Phrase, Phrase]]] = defaultdict(list)
        self._terms: dict[str, tuple[dict[str, list[Phrase]], list[str]]] = {}
        self._learn_synonyms()
        self.parts = {*words.parts, *words.body_parts}.union(
            *words.parts_of.values(), *words.bits_of.values()
        )
        self.qualities = {*rules.things.materials, *rules.things.states, "dead"}
        self.kin: dict[str, set[str]] = defaultdict(set)  # The nouns that each word may stand for.
        for word, others in (
            *words.covers.items(),
            *((one, group) for group in words.alike for one in group),
        ):
            self.kin[word].update(others)
        self.openers = self.phrases(words.openers)
        self.beginnings = self.phrases(words.beginnings)
        self.closers = self.phrases(words.closers)
        self.courteous = {words[0] for words in self.openers} | {words[-1] for words in self.closers}
        self.replies: dict[str, list[tuple[Phrase, StockAnswer]]] = defaultdict(list)
        for reply in words.replies.values():
            for said in self.phrases(reply.to):
                self.replies[said[0]].append((said, reply))
        self.again = self.phrases(words.again)
        self.agree = self.phrases(words.agree)
        self.oops = self.phrases(words.oops)
        self.summons = self.phrases(words.summons)
        self.at_prompt = {
            prompt: [(said, meant) for meant, others in lines.items() for said in self.phrases(others)]
            for prompt, lines in words.at_prompt.items()
        }
        self.leading = {
            prompt: [(said, meant) for meant, others in lines.items() for said in self.phrases(others)]
            for prompt, lines in words.leading.items()
        }
        self.cues = {
            prompt: [(said, act) for act, others in acts.items() for said in self.phrases(others)]
            for prompt, acts in words.cues.items()
        }
        self.forms: dict[str, list[Form]] = defaultdict(list)  # By first word; "" if a slot comes first.
        self.kinds: dict[str, None] = {}
        self.vocabulary = {*self.meanings, *self.noise, *self.prepositions, *self.pronouns, *words.telling}
        self.vocabulary.update(words.negations)
        for verb, entry in rules.all_verbs.items():
            for parts in dict.fromkeys(parts for form in entry.forms for parts in self._wordings(form)):
                self._learn_form(verb, parts)
        self.steps: dict[str, list[tuple[Phrase, str]]] = defaultdict(list)
        self._learn_steps()
        self._learn_acts()
        self._learn_turns()
        self.verbs = {*self.forms, *self.steps}
        self.headwords = {first for first, forms in self.forms.items() if any(form.main for form in forms)}
        self.headwords.update(self.acts)
        idioms = [said for found in self.idioms.values() for said, _ in found]
        wordings = [form.parts for forms in self.forms.values() for form in forms]
        # The words on each side of an "and" that is part of a set phrase, as in "stand and fight".
        self.round_and = {
            (said[at - 1], "".join(word for word in said[at + 1 : at + 2] if isinstance(word, str)))
            for said in (*idioms, *wordings, *self.openers, *self.manners)
            for at in range(1, len(said))
            if said[at] == "and"
        }

    def alternatives(self, term: str) -> tuple[dict[str, list[Phrase]], list[str]]:
        """For a term of an intent's pattern: its phrases by their first words, and its roles."""
        if term not in self._terms:
            said, phrases = term.split("|"), defaultdict(list)
            texts = [text for one in said for text in self.words.word_sets.get(one[1:], ()) if one[0] == "@"]
            for phrase in self.phrases(texts + [one for one in said if one[:1] not in "@{"]):
                phrases[phrase[0]].append(phrase)
            self._terms[term] = phrases, [one[1:-1] for one in said if one[:1] == "{"]
        return self._terms[term]

    def joins(self, before: Tokens, after: Tokens) -> bool:
        """Whether an "and" between these is part of a set phrase."""
        return any((before[-1].word, word) in self.round_and for word in ("", *after[0].senses))

    def _learn_synonyms(self) -> None:
        for word, number in self.words.numbers.items():
            self.meanings[word].add(str(number))
        for meaning, others in self.words.synonyms.items():
            meant = self.phrase(meaning)
            for other in self.phrases(others) if meant else ():
                if len(other) == len(meant) == 1:
                    self.meanings[other[0]].add(meant[0])
                else:
                    self.idioms[other[0]].append((other, meant))

    def _learn_form(self, verb: str, parts: tuple[str | FormSlot, ...]) -> None:
        literals = [part for part in parts if isinstance(part, str)]
        lead = parts[:-2] if len(parts) > 3 and isinstance(parts[-1], FormSlot) else parts
        form = Form(
            verb,
            parts,
            len(literals),
            parts[0] == self._headword(verb),
            frozenset(part for part in lead if isinstance(part, str)),
        )
        self.forms[parts[0] if isinstance(parts[0], str) else ""].append(form)
        self.vocabulary.update(literals)
        self.kinds.update({kind: None for part in parts if isinstance(part, FormSlot) for kind in part.kinds})

    def _learn_acts(self) -> None:
        things = self.rules.things
        self.asides = self.phrases(self.words.asides)
        self.acts: dict[str, list[tuple[Phrase, Phrase, str]]] = defaultdict(list)
        self.act_words: dict[str, set[str]] = defaultdict(set)
        self.topics: dict[str, list[tuple[Phrase, str]]] = defaultdict(list)
        for key, act in things.acts.items():
            for said in self.phrases(act.words) if act.asks else ():
                self.topics[said[0]].append((said, key))
            for words in () if act.asks else act.words:
                head, tail = (self.phrase(part) for part in words.partition("*")[::2])
                if head:
                    self.acts[head[0]].append((head, tail, key))
                    self.act_words[key].update(head + tail)
        self.places: dict[str, list[tuple[Phrase, str]]] = defaultdict(list)
        for place, wordings in things.places.items():
            for said in self.phrases(wordings):
                self.places[said[0]].append((said, place))
        self.vocabulary.update(self.places, *self.act_words.values())
        # The words that join one name to another.
        self.joints = self.prepositions.union(self.places, ("using",))
        self.always_acts = self.phrases(self.words.always_acts)
        self.purposes = frozenset(self.phrases(self.words.purposes))
        self.no_steps = self.phrases(self.words.no_steps)
        self.manners = frozenset(self.phrases(self.words.manners))
        self.bystanding = self.phrases(self.words.bystanding)
        self.distances = self.phrases(self.words.distances)
        self.question_leads = self.phrases(self.words.question_leads)

    def _learn_turns(self) -> None:
        words = self.words
        self.turns: dict[str, list[tuple[int, Pattern, str]]] = defaultdict(list)  # By first word.
        entries = [(said, meant) for meant, others in words.turns_of_phrase.items() for said in others]
        patterns = (
            (pattern, meant)
            for said, meant in entries
            for pattern in self._patterns([said + f" {ANY}" * (meant.count(ANY) - said.count(ANY))])
        )
        for rank, (pattern, meant) in enumerate(patterns):
            for first in pattern[0]:
                self.turns[first].append((rank, pattern, meant))
        self.afterthoughts = self._patterns(words.afterthoughts)
        self.sensing = {meant: self._patterns(said) for meant, said in words.sensing.items()}
        self.keeping = self._patterns(words.keeping)
        self.preliminaries = self._patterns(words.preliminaries)
        self.idle_clauses = [*self.afterthoughts, *self.preliminaries, *chain(*self.sensing.values())]

    def _patterns(self, texts: Iterable[str]) -> list[Pattern]:
        found: list[Pattern] = []
        for text in texts:
            options: list[list[Pattern]] = []
            for part in text.split():
                said = [word for one in part.strip("[]").split("|") for word in self._words_for(one)]
                parts: Pattern = (part,) if part[0] in (ANY, SKIPPED) else (frozenset(said),) * bool(said)
                options.append([parts, ()] if part.startswith("[") else [parts])
            found += [sum(picked, ()) for picked in product(*options)]
        return [pattern for pattern in found if pattern and isinstance(pattern[0], frozenset)]

    def _words_for(self, name: str) -> Iterable[str]:
        words = self.words.pattern_words.get(name[1:], ()) if name[:1] == "$" else words_of(name)
        return (VERB,) if name == VERB else (word for word in words if word not in self.noise)

    def _headword(self, verb: str) -> str:
        return "".join(words_of(self.rules.all_verbs[verb].forms[0])[:1])

    def _learn_steps(self) -> None:
        for kind, step in self.rules.ways.steps.items():
            for phrase in self.phrases(
                (step.name, *step.words, *self.words.step_synonyms.get(kind, ()), kind)
            ):
                self.steps[phrase[0]].append((phrase, kind))
                self.vocabulary.update(phrase)

    def _wordings(self, form: str) -> Iterator[tuple[str | FormSlot, ...]]:
        options: list[Sequence[tuple[str | FormSlot, ...]]] = []
        for part in _PART.findall(form):
            slot = SLOT.search(part)
            said = [(slot_of(slot),)] if slot else map(words_of, part.split("|"))
            options.append([*said, ()] if part.startswith("[") else [*said])
        for picked in product(*options):
            parts = tuple(part for parts in picked for part in parts)
            if parts:
                yield tuple(part for part in parts if part not in self.noise) or parts

    def phrase(self, text: str) -> Phrase:
        words = words_of(text)
        return tuple(word for word in words if word not in self.noise) or words

    def phrases(self, texts: Iterable[str]) -> list[Phrase]:
        """Longest first."""
        return sorted(dict.fromkeys(filter(None, map(self.phrase, texts))), key=len, reverse=True)

    def token(self, word: str, start: int, end: int, paused: bool) -> Token:
        own = roots(word)
        senses = own.union(*(self.meanings[root] for root in own if root in self.meanings))
        return Token(word, own, senses, start, end, paused)

    def tokens(self, text: str) -> Tokens:
        """The words of a line, less its articles."""
        found = []
        waiting = False
        before = ""
        for word, start, end, paused in cut(text):
            waiting = waiting or paused
            if word not in self.noise:
                token = self.token(word, start, end, waiting)
                if before in self.words.articles:
                    token = token._replace(led=True, owned=before in self.words.possessives, article=before)
                found.append(token)
                waiting = False
            before = word
        return tuple(found) or tuple(self.token(*word) for word in cut(text))

    def tells_apart(self, token: Token) -> bool:
        """Whether a word picks out one thing from its fellows, or joins two, and so can't be passed over."""
        telling = (*self.words.telling, "and", "then")
        return any(sense.isdecimal() or sense in telling for sense in token.senses)

    def forms_for(self, tokens: Tokens) -> list[Form]:
        said = frozenset[str]().union(*(token.senses for token in tokens))
        firsts = (*sorted(tokens[0].senses), "")
        return [form for first in firsts for form in self.forms.get(first, ()) if form.needs <= said]


_RECENT: list[Grammar] = []


def grammar_of(rules: Rules) -> Grammar:
    """Rules can't be hashed, so the last few grammars are kept by the identity of what they are made of."""
    for grammar in _RECENT:
        known = grammar.rules
        if (
            known.all_verbs is rules.all_verbs
            and known.words is rules.words
            and known.ways is rules.ways
            and known.things is rules.things
        ):
            return grammar
    _RECENT[:] = [Grammar(rules), *_RECENT[:7]]
    return _RECENT[0]
