"""Compares judges with people's labels."""
