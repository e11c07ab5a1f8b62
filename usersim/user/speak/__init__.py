"""Words a decision, given only what was decided."""
