"""Answers typed requests from the profile, the task and what was said so far. No model takes part."""
