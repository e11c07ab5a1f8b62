"""The one model of settings, behind the flags, the config file and the keywords of `usersim.run`."""
