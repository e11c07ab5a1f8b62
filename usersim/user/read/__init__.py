"""Turns a message into a typed reading: with a model, or by code where every word is accounted for."""
