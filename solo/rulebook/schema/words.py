"""What the player can type, and the help for it."""

import re
from typing import Annotated

from msgspec import Meta

from solo.rulebook.schema.base import Entry, Ref

SLOT = re.compile(r"\{(\w+)(?::([\w|]+))?\}")
NAMING_FIELDS = ("target", "using", "who", "text")
BARE_FIELDS = ("who", "text", "number", "steps")
MOST_SLOTS = 4
MOST_WORDINGS = 500

Phrases = tuple[str, ...]


def _form_fault(form: str) -> str:
    slots = SLOT.findall(form)
    words = SLOT.sub("slot", form)
    if "{" in words or "}" in words or not any(letter.isalnum() for letter in words):
        return "must be words, and slots such as {target:item}"
    if any(field not in (NAMING_FIELDS if kinds else BARE_FIELDS) for field, kinds in slots):
        return "has a slot other than {target:kind}, {using:kind}, {who}, {text}, {number} and {steps}"
    if len(dict(slots)) < len(slots) or len(slots) > MOST_SLOTS:
        return f"may have at most {MOST_SLOTS} slots, and each only once"
    wordings = 1
    for part in re.findall(r"\[[^\]]*\]|\S+", words):
        wordings *= part.count("|") + 1 + part.startswith("[")
    return f"allows more than {MOST_WORDINGS} wordings" if wordings > MOST_WORDINGS else ""


class Verb(Entry, frozen=True, kw_only=True):
    """The ways to say one command.

    A form is words and slots: `give|hand {target:item} [to] {who:member}`. A slot names the field of
    the command that it fills, and the kinds of thing that fit, as in `{target:exit|chest}`. `{text}`,
    `{number}` and `{steps}` take free text, a number and a declaration. A bar parts words of which any
    one will do, and square brackets hold words that may be left out. The first form whose slots are
    exactly a command's filled fields is how the game says that command.
    """

    forms: Annotated[Phrases, Meta(min_length=1)]
    help: str

    def fault(self) -> str:
        return next((f"The form '{form}' {why}." for form in self.forms if (why := _form_fault(form))), "")


class HelpTopic(Entry, frozen=True, kw_only=True):
    """`text` may quote a figure or a table of the rules in force by its path: `{turn.move_feet}`.

    A passage in `<<zero_hp: … >>` gives way to the `about` of a house rule that changes the procedure or
    answers the ruling that it names. Any words after a `|` in it are for when there is no `about`.

    `also` lists topics and commands to read next, and `words` other names by which to ask for this one.
    """

    title: str
    text: str
    also: Phrases = ()
    words: Phrases = ()


class StockAnswer(Entry, frozen=True, kw_only=True):
    """An answer to lines that are no move in the game. A line fits if it begins with one of `to`."""

    to: Phrases
    say: str
    idle: bool = False  # It is given only at a prompt where no thing can be handled.
    firm: bool = False  # It is given even where the line could be read as a command.


class Guard(Entry, frozen=True, kw_only=True):
    """What a typed clause is compared with its command by. `content/words/guard.yaml` explains each."""

    prompts: Phrases = ()
    unguarded: Phrases = ()
    speech: Phrases = ()
    social: Phrases = ()
    kinds: Phrases = ()
    telling: str = ""
    whole: str = ""
    armed: Phrases = ()
    arms: str = ""
    violent: Phrases = ()
    hedges: Phrases = ()
    sending: Phrases = ()
    roles: dict[str, Phrases] = {}
    breaks: Phrases = ()
    foreseeing: Phrases = ()
    idle: Phrases = ()


class Words(Entry, frozen=True, kw_only=True):
    """The parts of English that belong to no one command. `content/words/english.yaml` explains each."""

    noise: Phrases = ()
    openers: Phrases = ()
    closers: Phrases = ()
    summons: Phrases = ()
    pronouns: Phrases = ()
    prepositions: Phrases = ()
    telling: Phrases = ()
    numbers: dict[str, int] = {}
    synonyms: dict[str, Phrases] = {}
    again: Phrases = ()
    oops: Phrases = ()
    agree: Phrases = ()
    decline: Phrases = ()
    negations: Phrases = ()
    directions: Phrases = ()
    idle_adjectives: Phrases = ()
    at_prompt: dict[str, dict[str, Phrases]] = {}
    word_sets: dict[str, Phrases] = {}
    roles: dict[str, str] = {}
    intents: dict[str, dict[str, str]] = {}
    leading: dict[str, dict[str, Phrases]] = {}
    distances: Phrases = ()
    din: Phrases = ()
    remnants: Phrases = ()
    bystanding: Phrases = ()
    preliminaries: Phrases = ()
    afterthoughts: Phrases = ()
    hands_off: Phrases = ()
    beginnings: Phrases = ()
    sensing: dict[str, Phrases] = {}
    forgoing: Phrases = ()
    subjects: Phrases = ()
    keeping: Phrases = ()
    placing: Phrases = ()
    whereabouts: Phrases = ()
    pattern_words: dict[str, Phrases] = {}
    turns_of_phrase: dict[str, Phrases] = {}
    guises: dict[str, Phrases] = {}
    yielding: Phrases = ()
    reaching: Phrases = ()
    foe_ranks: dict[str, Phrases] = {}
    by_direction: Phrases = ()
    method_padding: Phrases = ()
    verbatim: Phrases = ()
    listing: Phrases = ()
    step_padding: Phrases = ()
    step_objects: Phrases = ()
    step_synonyms: dict[str, Phrases] = {}
    ways_out: Phrases = ()
    any_foe: Phrases = ()
    small_words: Phrases = ()
    asides: Phrases = ()
    body_parts: Phrases = ()
    selves: Phrases = ()
    always_acts: Phrases = ()
    articles: Phrases = ()
    possessives: Phrases = ()
    persons: Phrases = ()
    portions: Phrases = ()
    parts: Phrases = ()
    locators: Phrases = ()
    alike: tuple[Phrases, ...] = ()
    covers: dict[str, Phrases] = {}
    classes: dict[str, Phrases] = {}
    parts_of: dict[str, Phrases] = {}
    like_adjectives: tuple[Phrases, ...] = ()
    vague: Phrases = ()
    aspects: Phrases = ()
    relatives: Phrases = ()
    lids: Phrases = ()
    insides: Phrases = ()
    singly: Phrases = ()
    measures: Phrases = ()
    bonds: Phrases = ()
    barring: Phrases = ()
    masses: Phrases = ()
    bits_of: dict[str, Phrases] = {}
    one_as_another: Phrases = ()
    shapes: Phrases = ()
    works: Phrases = ()
    idle_places: Phrases = ()
    placings: Phrases = ()
    getting: Phrases = ()
    wholly: Phrases = ()
    away: Phrases = ()
    cheapest: Phrases = ()
    way_back: Phrases = ()
    way_on: Phrases = ()
    limbs: Phrases = ()
    good_for: dict[str, str] = {}
    cues: dict[str, dict[Annotated[str, Ref("things.acts")], Phrases]] = {}
    any_stunt: dict[str, Annotated[str, Ref("things.acts")]] = {}
    digressions: Phrases = ()
    guard: Guard = Guard()
    figures: Phrases = ()
    detaching: Phrases = ()
    spoiling: Phrases = ()
    stuffs: Phrases = ()
    for_takers: Phrases = ()
    no_steps: Phrases = ()
    light_verbs: Phrases = ()
    each: Phrases = ()
    stand_ins: Phrases = ()
    holders: Phrases = ()
    packs: Phrases = ()
    particles: Phrases = ()
    manners: Phrases = ()
    question_leads: Phrases = ()
    purposes: Phrases = ()
    intensifiers: Phrases = ()
    question_words: Phrases = ()
    question_padding: Phrases = ()
    leave: Phrases = ()
    all_means: dict[str, Phrases] = {}
    method_openers: Phrases = ()
    method_kinds: Phrases = ()
    scenery_kinds: Phrases = ()
    slot_names: dict[str, str] = {}
    command_groups: dict[str, Phrases] = {}
    replies: dict[str, StockAnswer] = {}
    talk: dict[str, Phrases] = {}
