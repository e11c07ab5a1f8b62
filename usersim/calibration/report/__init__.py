"""A calibration, for a terminal or as a page."""
