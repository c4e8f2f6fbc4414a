"""How procedures make their verbs, steps, questions and nouns known to the engine."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from solo.procedures.play import Deed, Play
from solo.state.commands import Command, Thing
from solo.state.step import Step

S = TypeVar("S", bound=Step)
Check = Callable[[Play, Command], Deed]
Offer = Callable[[Play], Iterable[Command]]
Lister = Callable[[Play], Iterable[Thing]]

ANYWHERE = "*"

VERBS: dict[tuple[str, str], Check] = {}
RUNNERS: dict[type, Callable[[Play, Any], None]] = {}
PROMPTS: dict[type, str] = {}
OFFERS: dict[str, list[tuple[int, Offer]]] = defaultdict(list)
THINGS: dict[str, list[Lister]] = defaultdict(list)


def verb(name: str, *prompts: str) -> Callable[[Check], Check]:
    """Register the check of a command at these prompts (by default `explore`).

    It changes nothing, rolls nothing and reads no hidden fact. It raises `Refused` or returns a `Deed`.
    """

    def register(check: Check) -> Check:
        for prompt in prompts or ("explore",):
            VERBS[name, prompt] = check
        return check

    return register


def runs(kind: type[S]) -> Callable[[Callable[[Play, S], None]], Callable[[Play, S], None]]:
    """Register what a step does. It is off the stack by then, and pushes itself back if it has more to do."""

    def register(run: Callable[[Play, S], None]) -> Callable[[Play, S], None]:
        RUNNERS[kind] = run
        return run

    return register


def asks(kind: type[Step], prompt: str) -> None:
    """Register a step as a question. It stays on top until the deed that answers it calls `play.finish`."""
    PROMPTS[kind] = prompt


def offers(prompt: str, rank: int = 50) -> Callable[[Offer], Offer]:
    """Register commands worth listing at a prompt, lowest rank first. Any that are refused are left out."""

    def register(offer: Offer) -> Offer:
        OFFERS[prompt].append((rank, offer))
        OFFERS[prompt].sort(key=lambda entry: (entry[0], entry[1].__module__, entry[1].__name__))
        return offer

    return register


def things(kind: str) -> Callable[[Lister], Lister]:
    """Register the things of one kind that the party could name now. It is called at any prompt."""

    def register(lister: Lister) -> Lister:
        THINGS[kind].append(lister)
        return lister

    return register


def question(play: Play, kind: type[S]) -> S:
    """The topmost step of a kind, which the caller knows to be on the stack."""
    for step in reversed(play.game.stack):
        if isinstance(step, kind):
            return step
    raise LookupError(f"No {kind.__name__} is on the stack.")
