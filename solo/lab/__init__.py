"""Bots, the simulator, exact odds and reports."""
