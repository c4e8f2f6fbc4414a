"""The facts that procedures report. Words are made from them elsewhere."""
