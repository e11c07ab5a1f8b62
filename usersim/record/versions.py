"""Reads a run's versions of its judges. Every command imports this, so it imports nothing heavy."""

from collections.abc import Mapping


def own_judges(versions: Mapping[str, str]) -> dict[str, str]:
    """Of `Settings.judges`, the user's own, by how they sign a verdict. Only their versions end in a (digest)."""
    return {
        f"{name}/{version.rpartition(' (')[0]}": name
        for name, version in versions.items()
        if version.endswith(")")
    }
