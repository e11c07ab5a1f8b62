"""Agreement, intervals and corrected rates."""
