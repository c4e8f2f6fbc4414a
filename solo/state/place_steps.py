"""Work in progress with a dungeon's playthings and challenges."""

from solo.state.step import Step


class Meddling(Step):
    pass


PlaceStep = Meddling
