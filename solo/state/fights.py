"""Meetings and fights in progress."""

from msgspec import Struct

from solo.state.step import Step


class Meeting(Step):
    pass


FightStep = Meeting


class Tactics(Struct, kw_only=True):
    """The player's standing choices."""

    criticals: str = "best"  # Or "ask", "weapon", or the key of an effect.
    shields: str = "wisely"  # Or "ask", "always", "never".
    arithmetic: bool = False
