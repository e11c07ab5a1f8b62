"""Turns settings into a run that is ready to play."""
