"""The four kinds of refusal, for scripts."""

from typing import Literal

from solo.play.kernel.context import Refused

Refusal = Literal["unknown", "absent", "which", "cannot"]

# The parser's reasons. Any other means that the words were not understood.
_PARSER: dict[Refusal, tuple[str, ...]] = {
    "absent": ("no_such", "no_way", "no_choice", "no_choices", "missing.nothing", "none_seen"),
    "which": ("which", "which_one", "missing", "pronoun", "glance", "could", "nearest"),
    "cannot": ("wrong_kind", "fixture", "wary", "no_care", "negated", "declined", "no_way_outside",
               "nothing_again", "nothing_oops", "nothing_for_all", "past_talking",
               "one_deed", "flourish", "needless", "overtaken"),
}  # fmt: skip
# The engine's. It has always understood, so any other means that the thing can't be done.
_ENGINE: dict[Refusal, tuple[str, ...]] = {
    "absent": ("not_at_hand", "no_such_exit", "no_such_foe", "no_trap_known", "no_plaything", "not_carried",
               "nothing_to_take"),
    "which": ("act_on_what",),
}  # fmt: skip


def _kind(reason: str, kinds: dict[Refusal, tuple[str, ...]]) -> Refusal | None:
    reasons = (reason, reason.partition(".")[0])
    return next((kind for one in reasons for kind, known in kinds.items() if one in known), None)


def of_parser(reason: str) -> Refusal:
    return _kind(reason, _PARSER) or "unknown"


def of_engine(refused: Refused) -> Refusal:
    return _kind(refused.reason, _ENGINE) or "cannot"
