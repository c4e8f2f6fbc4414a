"""What marks a trap in one dungeon, and the clues and near misses that are composed from it."""

from typing import NamedTuple

from solo.dice.keyed import Stream
from solo.english import capital
from solo.rulebook.labels import PLACEHOLDER
from solo.rulebook.schema import Rules
from solo.rulebook.schema.traps import Clue, Sight, Trace
from solo.world.dungeon import SPOILED, Detail, Dungeon
from solo.world.marks import Mark

Values = dict[str, int]  # For each particular, which of its values.


class Tell(NamedTuple):
    """The one `value` of one particular that marks a trap."""

    matters: str
    value: int
    usual: int  # Of a habit, the value that it has everywhere else.


def tell_of(rules: Rules, seed: str, key: str) -> Tell:
    stream = Stream(seed, "tell", key)
    matters = stream.pick(rules.clues[key].particulars)
    value = stream.below(len(rules.traps.particulars[matters].values))
    return Tell(matters, value, _other(rules, stream, matters, value))


def first_values(rules: Rules, seed: str, key: str) -> Values:
    """The particulars of a tell as it is beside the dead."""
    clue = rules.clues[key]
    if not clue.composed:
        return {}
    tell = tell_of(rules, seed, key)
    return _any(rules, Stream(seed, "first tell", key), clue) | {tell.matters: tell.value}


def trace_of(rules: Rules, detail: Detail) -> Trace | None:
    """The trace that a detail is, if any. No other twist has just one particular of a kind with traces."""
    if len(detail.marks) != 1 or not detail.kind.startswith(SPOILED):
        return None
    mark = Mark.of(detail.marks[0])
    return rules.traps.traces.get(mark.kind, {}).get(mark.particular)


def habit_of(rules: Rules, dungeon: Dungeon) -> str:
    tells = dungeon.signature.tells if dungeon.signature and rules.traps.clues else ()
    return next((key for key in tells if rules.clues[key].habit and rules.clues[key].composed), "")


def _any(rules: Rules, stream: Stream, clue: Clue) -> Values:
    return {name: stream.below(len(rules.traps.particulars[name].values)) for name in clue.particulars}


def _other(rules: Rules, stream: Stream, particular: str, value: int) -> int:
    count = len(rules.traps.particulars[particular].values)
    return (value + 1 + stream.below(count - 1)) % count


def filled(rules: Rules, stream: Stream, form: str, values: Values) -> str:
    pools = rules.traps.particulars
    return PLACEHOLDER.sub(
        lambda gap: stream.pick(pools[gap[1]].values[values[gap[1]]]) if gap[1] in values else gap[0], form
    )


def marks(rules: Rules, key: str, values: Values) -> tuple[str, ...]:
    pools = rules.traps.particulars
    return tuple([str(Mark(key, name, pools[name].values[value][0])) for name, value in values.items()])


def warning(rules: Rules, seed: str, key: str) -> str:
    """What to watch for, as one who knew the builders' secret would put it."""
    clue = rules.clues[key]
    if not clue.composed:
        return clue.names[0]
    mark = secret_mark(rules, seed, key)
    topic = rules.traps.particulars[mark.particular].topic
    return rules.label("tell.warning", name=clue.names[0], topic=topic, value=mark.value)


def secret_mark(rules: Rules, seed: str, key: str) -> Mark:
    tell = tell_of(rules, seed, key)
    return Mark.of(marks(rules, key, {tell.matters: tell.value})[0])


class Composer:
    """Makes the details of one room. They have yet to be given a place."""

    def __init__(self, rules: Rules, seed: str, stream: Stream) -> None:
        self.rules, self.seed, self.stream = rules, seed, stream

    def clue(self, key: str, values: Values | None = None, meant: bool = False) -> Detail:
        """Where it is `meant`, a closer look shows its purpose. Otherwise it looks as its twins do."""
        clue = self.rules.clues[key]
        if not clue.composed:
            return self._written(key, self.stream.pick(clue.telling))
        return self._composed(key, values or self.true_values(key), clue.meant if meant else "")

    def twist(self, key: str) -> Detail | None:
        return self._twist(key, self.true_values(key) if self.leaves_finer(key) else {})

    def trace(self, key: str) -> Detail | None:
        """All that shows of a tell that is hidden altogether, if it is."""
        if not (self.rules.clues[key].composed and self.stream.percent(self.rules.traps.trace_percent)):
            return None
        tell = tell_of(self.rules, self.seed, key)
        return self._trace(key, tell.matters, tell.value)

    def leaves_finer(self, key: str) -> bool:
        clue = self.rules.clues[key]
        return bool(clue.composed and clue.spoiled and clue.finer)

    def harmless(self, key: str, near_miss: bool) -> Detail:
        """It never bears what marks a trap here. A `near_miss` is never a plain accident."""
        clue, stream, traps = self.rules.clues[key], self.stream, self.rules.traps
        if clue.composed and stream.percent(traps.stray_trace_percent):
            shown, value = stream.pick(list(self.missed(key).items()))
            if trace := self._trace(key, shown, value):
                return trace
        twisted = clue.spoiled and stream.percent(traps.spoiled_percent)
        accident = clue.harmless and not near_miss and stream.percent(traps.accident_percent)
        if not twisted and (accident or not clue.composed):
            return self._written(key, stream.pick(clue.harmless))
        values = self.missed(key) if clue.composed else {}
        twist = self._twist(key, values if self.leaves_finer(key) else {}) if twisted else None
        return twist or self._composed(key, values)

    def usual(self, key: str) -> Detail:
        """A habit as it usually is, with no twist to make it look like the exception."""
        return self._composed(key, self.missed(key))

    def missed(self, key: str, like: Values | None = None) -> Values:
        rules, stream, clue = self.rules, self.stream, self.rules.clues[key]
        tell = tell_of(rules, self.seed, key)
        wrong = tell.usual if clue.habit else _other(rules, stream, tell.matters, tell.value)
        if not like and stream.percent(rules.traps.lure_percent):
            like = first_values(rules, self.seed, key)
        return (like or _any(rules, stream, clue)) | {tell.matters: wrong}

    def clause(self, key: str, values: Values) -> str:
        return filled(self.rules, self.stream, self.stream.pick(self.rules.clues[key].forms), values)

    def true_values(self, key: str) -> Values:
        """Those of a later trap, which is like the first only in what matters."""
        rules, first = self.rules, first_values(self.rules, self.seed, key)
        matters = tell_of(rules, self.seed, key).matters if first else ""
        return {
            name: at if name == matters else _other(rules, self.stream, name, at)
            for name, at in first.items()
        }

    def _trace(self, key: str, particular: str, value: int) -> Detail | None:
        traps = self.rules.traps
        if not (trace := traps.traces.get(key, {}).get(particular)):
            return None
        plain = traps.particulars[particular].values[value]
        words = self.stream.pick(traps.roundabout.get(particular, {}).get(plain[0], plain))
        text, shown = trace.text.replace("{value}", words), marks(self.rules, key, {particular: value})
        return Detail(named(trace.names, text), trace.closer, text, SPOILED + key, marks=shown)

    def _composed(self, key: str, values: Values, closer: str = "") -> Detail:
        clue, text = self.rules.clues[key], self.clause(key, values)
        closer = closer or self.stream.pick(clue.closers)
        return Detail(named(clue.names, text), closer, text, key, marks=marks(self.rules, key, values))

    def _written(self, key: str, sight: Sight, prefix: str = "") -> Detail:
        names = named(self.rules.clues[key].names, sight.text)
        return Detail(names, sight.closer, placeless(sight.text), prefix + key)

    def _twist(self, key: str, values: Values) -> Detail | None:
        rules, clue = self.rules, self.rules.clues[key]
        if clue.spoiled is None or not values:
            return self._written(key, clue.spoiled, SPOILED) if clue.spoiled else None
        text, closer = placeless(clue.spoiled.text), clue.spoiled.closer
        finer = filled(rules, self.stream, clue.finer, values)
        # A habit's twist names nothing that could be examined until its finer tell is told.
        veiled = not clue.habit and self.stream.percent(rules.traps.veiled_percent)
        if veiled:
            closer = rules.label("tell.unveiled", closer=closer, finer=finer)
        else:
            text = rules.label("tell.twisted", twist=text, finer=finer)
        found = marks(rules, key, values)
        return Detail(
            named(clue.names, text), capital(closer), text, SPOILED + key, marks=found, veiled=veiled
        )


def placeless(text: str) -> str:
    return text.replace(" {at}", "").replace("{at}", "").strip(" ,")


def named(nouns: tuple[str, ...], text: str) -> tuple[str, ...]:
    """A detail goes first by a name that its own text uses, and by a whole word if it can."""
    spaced = f" {text.replace(',', '')} "
    if f" {nouns[0]} " in spaced:
        return nouns
    return tuple(sorted(nouns, key=lambda noun: (f" {noun} " not in spaced, noun not in text)))
