"""The apps. Each is a data file, run by one of a few general kinds of app."""

from usersim.phone.apps.info import AppInfo
from usersim.phone.apps.registry import build, catalogue, installed, things, validate

__all__ = ["AppInfo", "build", "catalogue", "installed", "things", "validate"]
