"""Properties, settings, the window manager and the small tools."""

from .shell import Rejected, Result, command, exactly


@command("getprop")
def getprop(device, args):
    if not args:
        return "".join(f"[{name}]: [{value}]\n" for name, value in sorted(device.properties.items()))
    return device.properties.get(args[0], "".join(args[1:2])) + "\n"


@command("settings", "cmd settings")
def settings(device, args):
    match args[2:] if args[:1] == ["--user"] else args:
        case ["get", table, name] if table in device.settings:
            return device.settings[table].get(name, "null") + "\n"
        case ["list", table] if table in device.settings:
            return "".join(f"{name}={value}\n" for name, value in sorted(device.settings[table].items()))
        case ["delete", table, name] if table in device.settings:
            return f"Deleted {int(device.settings[table].pop(name, None) is not None)} rows\n"
        case ["put", table, name, value] if table in device.settings:
            device.settings[table][name] = value
            return device.resized() if "rotation" in name else None
    raise Rejected(f"Invalid command: {' '.join(args)}")


@command("wm size")
def wm_size(device, args):
    exactly(args, 0)
    return "Physical size: {}x{}\n".format(*device.upright)  # whatever the rotation


@command("cmd statusbar collapse", "true")
def nothing(device, args):
    exactly(args, 0)


@command("false")
def false(device, args):
    return Result(status=1)


@command("echo")
def echo(device, args):
    return " ".join(args[1:]) if args[:1] == ["-n"] else " ".join(args) + "\n"
