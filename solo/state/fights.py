"""Meetings and fights in progress."""

from solo.state.step import Step


class Meeting(Step):
    pass


FightStep = Meeting
