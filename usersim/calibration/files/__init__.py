"""Reads files of labels and verdicts."""
