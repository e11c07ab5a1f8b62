"""Turns options into a run that is ready to play: its episodes, parties, phones and limits."""
