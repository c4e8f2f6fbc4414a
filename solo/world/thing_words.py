"""The words that a line about a thing may leave blank, and filling them in."""

import re
from collections.abc import Mapping
from typing import get_args

from solo.english import with_article
from solo.rulebook.labels import PLACEHOLDER
from solo.rulebook.schema import Rules
from solo.rulebook.schema.things import Sense
from solo.world.party.items import Item
from solo.world.sorts import Sort, is_plural
from solo.world.things import Thing

_SENTENCE_START = re.compile(r"(?:^|[.!?]\s+)[“\"]?\w")


def facts_about(name: str, sort: Sort, proper: bool = False) -> dict[str, str]:
    many = is_plural(name) and not proper
    grammar = (
        ("are", "have", "", "", "they", "them", "their")
        if many
        else ("is", "has", "s", "es", "it", "it", "its")
    )
    facts = dict(zip(("is", "has", "s", "es", "they", "them", "their"), grammar, strict=True))
    facts |= {"it": name if proper else with_article(name, True), "material": sort.material.name}
    senses = sort.material.senses | sort.kind.senses
    return facts | {sense: senses.get(sense, "") for sense in get_args(Sense)}


def states_told(rules: Rules, one: Thing | Item) -> list[str]:
    """As in "wet" and "smeared with soot"."""
    states, stuff = rules.things.states, dict(one.stuff)
    says = [
        states[key].says.replace("{stuff}", stuff.get(key) or rules.label("thing.sign"))
        for key in one.state
        if key in states
    ]
    return list(filter(None, says))


def filled(text: str, facts: Mapping[str, str]) -> str:
    text = PLACEHOLDER.sub(lambda gap: facts.get(gap[1], ""), text)
    return _SENTENCE_START.sub(lambda start: start[0].upper(), " ".join(text.split()))
