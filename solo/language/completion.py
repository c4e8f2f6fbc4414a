"""Finishing a line that the player has begun."""

import re
from collections.abc import Iterator

from solo.game.view import View
from solo.language.declarations import step_names
from solo.language.forms import FormSlot
from solo.language.house_rules import topics
from solo.language.nouns import Scope, scope_of
from solo.language.phrasing import listed_choices
from solo.language.readings import LineReader, timely
from solo.language.tokens import LONGEST_LINE

MOST_COMPLETIONS = 40
_LONGEST_NAME = 6


def complete(text: str, view: View) -> list[str]:
    """Whole lines that begin with `text`, whatever its case: the listed choices first."""
    if len(text) > LONGEST_LINE:
        return []
    scope = scope_of(view)
    lines = list(listed_choices(scope).values())
    if text.strip():
        own = [one.command for one in view.rules.procedures.values() if one.command]
        lines += [words for command in own if view.prompt in command.at for words in command.words]
        starts = [match.start() for match in re.finditer(r"(?<![^\s,:])(?:\S|$)", text)][-_LONGEST_NAME:]
        lines += [text[:at] + words for at in starts for words in _next_words(scope, text[:at])]
    typed = text.lstrip().casefold()
    fitting = {line.strip().casefold(): line.strip() for line in reversed(lines)}
    order = dict.fromkeys(line.strip().casefold() for line in lines)
    return [fitting[key] for key in order if key.startswith(typed) and key != typed][:MOST_COMPLETIONS]


def _next_words(scope: Scope, before: str) -> Iterator[str]:
    """What may follow some whole words."""
    grammar, view = scope.grammar, scope.view
    reader = LineReader(scope, before, ())
    if not reader.line:
        forms = [form for forms in grammar.forms.values() for form in forms if timely(form.verb, view.prompt)]
        yield from sorted({form.parts[0] for form in forms if isinstance(form.parts[0], str)})
        return
    if "help" in reader.line[0].senses and len(reader.line) == 1:
        yield from sorted(name.replace("_", " ") for name in {*topics(view.rules), *view.rules.all_verbs})
    for reading in reader.readings():
        if not timely(reading.form.verb, view.prompt):
            continue
        if reading.fault and reading.fault.reason == "missing":
            joint = reading.form.parts[reading.form.parts.index(reading.fault.slot) - 1]
            unsaid = isinstance(joint, str) and joint not in reading.tokens[-1].senses
            yield from (f"{joint} {name}" if unsaid else name for name in _names(scope, reading.fault.slot))
        elif "steps" in reading.values and before.rstrip().endswith((",", " then")):
            yield from _names(scope, FormSlot("steps", ()))


def _names(scope: Scope, slot: FormSlot) -> list[str]:
    if slot.field == "steps":
        return step_names(scope)
    # Working out a method is the player's part. Those already learned are among the choices.
    kinds = [kind for kind in slot.kinds if kind not in ("search_method", "disarm_method")]
    return [noun.thing.name for noun in scope.nouns(*kinds)]
