"""Work in progress on the party itself."""

from solo.state.step import Step


class RollingParty(Step):
    pass


PartyStep = RollingParty
