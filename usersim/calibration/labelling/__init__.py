"""Draws a run's episodes for people to label, and stores their answers."""
