"""The parts of the View, each built only from what the party knows."""
