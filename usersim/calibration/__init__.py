"""Tests judges against people's labels, and corrects their rates."""
