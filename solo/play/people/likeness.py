"""Which of the example lines a speech is most like, by the words and pairs of words that they share.

A rare word counts for more than a common one. It catches the wordings that no cue foresaw.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import log, sqrt

from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.rulebook.schema.people import Examples

PAIR = 0.6  # What two words together count for, against one.
STRANGE = 0.75  # What a word that no example has counts for, against the rarest that one has.
SHAPE = 0.75  # What is left of a score, for each way in which the sentence has another shape.
TIE = 0.04  # Scores as near as this are equal.
_SHORTENED = {"n't": " not", "'re": " are", "'ll": " will", "'ve": " have", "'m": " am", "'d": " would"}
_FRAME = re.compile(  # The "do you know" of "do you know where it is".
    r"\b(?:(?:do|can|could|would) you |any |i )?(?:know|tell\w* (?:me|us)|idea|wonder\w*|ask) "
    r"(?=(?:where|who|what|which|how|why) \w+ \w)"
)
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|ly|(?<!s)s)$")


class _Index:
    def __init__(self, examples: Examples) -> None:
        self.idle = set(examples.idle)
        groups = [line.split() for line in examples.alike]
        self.alike = {_stem(word): _stem(group[0]) for group in groups for word in group}
        self.slight = {self.alike.get(_stem(word), _stem(word)) for word in examples.slight}
        self.asking, self.persons = (
            {self.alike.get(_stem(word), _stem(word)): line for line in lines for word in line.split()}
            for lines in (examples.openings, examples.persons)
        )
        lines = [
            ((section, key), self.features(line))
            for section, kinds in examples.lines.items()
            for key, text in kinds.items()
            for line in text.split("|")
        ]
        self.used = {(kind, word) for kind, words in lines for word in words}
        users = Counter(word for _, word in self.used)
        kinds = len({kind for kind, _ in lines})
        self.rarity = {word: log(1 + kinds / count) for word, count in users.items()}
        self.strange = STRANGE * log(1 + kinds)
        self.kinds = [kind for kind, _ in lines]
        self.lines = [words for _, words in lines]
        self.having: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, (_, words) in enumerate(lines):
            for word, weight in self.weighed(words).items():
                self.having[word].append((number, weight))
        self.last: tuple[str, dict[str, tuple[float, str]]] = ("", {})

    def features(self, text: str) -> set[str]:
        text = text.casefold().replace("’", "'").replace("won't", "will not").replace("can't", "can not")
        for short, full in _SHORTENED.items():
            text = text.replace(short, full)
        text = re.sub(r"\b(what|who|where|that|it|there|he|she|how|here)'s\b", r"\1 is", text)
        text = _FRAME.sub("", text)
        stems = [
            _stem(word) for word in re.findall(r"[^\W_]+", text.replace("'s", "")) if word not in self.idle
        ]
        words = [self.alike.get(stem, stem) for stem in stems]
        return {*self.frame(words), *words, *map(" ".join, pairwise(["^", *words]))}

    def frame(self, words: list[str]) -> set[str]:
        """What sort of sentence it is, whom it is first about, and whether it denies."""
        opening = next((word for word in words[:1] if word in self.asking), "")
        person = next((word for word in words if word in self.persons), "")
        return {
            f"? {self.asking.get(opening, '')}",
            f"@ {self.persons.get(person, '')}",
            f"? {'not' in words}",
        }

    def gist(self, words: set[str]) -> set[str]:
        return {word for word in words if " " not in word} - self.slight

    def weighed(self, words: set[str]) -> dict[str, float]:
        """A pair that no example has says nothing. Sorting makes the sums the same in every run."""
        known = sorted(
            word for word in words if word[0] not in "?@" and (word in self.rarity or " " not in word)
        )
        weights = {word: self.rarity.get(word, self.strange) * (PAIR if " " in word else 1) for word in known}
        length = sqrt(sum(weight * weight for weight in weights.values()))
        return {word: weight / length for word, weight in weights.items()}

    def nearest(self, text: str) -> dict[str, tuple[float, str]]:
        """The best score and kind in each section. Half of it is how much of the line the whole kind uses."""
        if text != self.last[0]:
            words = self.features(text)
            weights, gist = self.weighed(words), self.gist(words)
            cosines: dict[int, float] = defaultdict(float)
            for word, weight in weights.items():
                for number, theirs in self.having.get(word, ()):
                    cosines[number] += weight * theirs
            known = {
                kind: sum(weight**2 for word, weight in weights.items() if (kind, word) in self.used)
                for kind in {self.kinds[number] for number in cosines}
            }
            ranked = sorted(
                (
                    (cosine + known[self.kinds[at]]) / 2 * SHAPE ** _unlike(words, self.lines[at]),
                    self.kinds[at],
                )
                for at, cosine in cosines.items()
                if not gist or gist & self.lines[at]
            )
            self.last = text, {section: (score, key) for score, (section, key) in ranked}
        return self.last[1]


def _unlike(said: set[str], example: set[str]) -> int:
    """In how many ways their frames differ."""
    return sum(word[0] in "?@" for word in said - example)


def _stem(word: str) -> str:
    return _ENDING.sub("", word)


@per_rules
def _index(rules: Rules) -> _Index:
    return _Index(rules.people.examples)


def unexplained(rules: Rules, text: str, topic: str) -> int:
    """How many of the line's telling words are in none of the topic's own words or examples."""
    index, one = _index(rules), rules.people.topics[topic]
    own = index.features(" ".join((one.name, *one.words)))
    return sum((("topics", topic), word) not in index.used for word in index.gist(index.features(text)) - own)


def harks_back(rules: Rules, text: str, speeches: Sequence[str]) -> str:
    """The latest of the speeches that has one of the line's words in it, if that word is in no example."""
    index = _index(rules)
    rare = index.gist(index.features(text)) - index.rarity.keys()
    return next((one for one in reversed(speeches) if rare & index.features(one)), "")


def guess(rules: Rules, text: str, section: str, surely: bool = False, percent: int = 0) -> str:
    """The kind in this section that the line is like, unless it is more like something in another."""
    examples = rules.people.examples
    best = _index(rules).nearest(text)
    score, key = best.get(section, (0, ""))
    rivals = [one for other, (one, _) in best.items() if "town" not in (other, section) or other == "remarks"]
    enough = 100 * score >= (percent or (examples.sure_percent if surely else examples.fair_percent))
    return key if enough and score + TIE >= max(rivals, default=0) else ""
