"""The campaign."""

from msgspec import Struct

from solo.state.step import Step


class Campaign(Struct, kw_only=True):
    pass


class InTown(Step):
    pass


TownStep = InTown
