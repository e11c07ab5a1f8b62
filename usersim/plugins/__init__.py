"""Finds an agent, a user, a device or a judge, ours or anybody's."""
