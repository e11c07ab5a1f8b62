"""Plays episodes on Ray's workers."""
