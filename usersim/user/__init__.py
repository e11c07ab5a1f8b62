"""The simulated user. A model, if there is one, reads and speaks; code decides from the task and the profile."""
