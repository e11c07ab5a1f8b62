"""Answers a reading from the task, the profile and what was said so far. No model takes part."""
