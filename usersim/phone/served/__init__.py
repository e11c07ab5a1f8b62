"""The phone and the user of a published benchmark, on its own server."""
