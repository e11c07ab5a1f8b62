"""`am` and `pm`: starting, stopping and listing apps."""

from .apps import Launcher
from .controls import adb_keyboard
from .shell import Failed, Rejected, Result, command, exactly, options

_RANK = "priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=false\n"
_EXTRAS = ("-e", "--es", "--ei", "--el", "--ez", "--ef", "--eia", "--eu")
_INTENT = dict(a=1, d=1, t=1, c=1, n=1, p=1, f=1, user=1, activity_clear_top=0, activity_clear_task=0, activity_single_top=0, receiver_foreground=0)  # noqa: C408  # fmt: skip


def intent(args, **more):
    """An intent's flags (the last value of each) and its extras."""
    flags, rest = options(args, **_INTENT, **{name.lstrip("-"): 2 for name in _EXTRAS}, **more)
    pairs = [word for name in _EXTRAS for word in flags.get(name, [])]
    found = {name: values[-1] if values else "" for name, values in flags.items()}
    for word in exactly(rest, 1) if rest else []:
        found["-d" if ":" in word else "-n" if "/" in word else "-p"] = word
    if not found.keys() & {"-a", "-d", "-n", "-p"}:
        raise Rejected("java.lang.IllegalArgumentException: No intent supplied")
    return found, dict(zip(pairs[::2], pairs[1::2], strict=True))


def resolve(device, flags):
    named = flags.get("-n", flags.get("-p", "")).split("/")[0]
    if flags.get("-c") == "android.intent.category.HOME":
        named = Launcher.package
    if named:
        return device.apps.get(named)
    return next((app for app in device.apps.values() if flags.get("-a") in app.actions), None)


def _described(flags):
    names = {"-a": "act", "-d": "dat", "-p": "pkg", "-n": "cmp"}
    return "Intent { " + "".join(f"{names[flag]}={flags[flag]} " for flag in names if flag in flags) + "}"


@command("am start", "am start-activity", "cmd activity start-activity")
def start(device, args):
    flags, extras = intent(args, W=0, S=0)
    said = f"Starting: {_described(flags)}\n"
    if not (app := resolve(device, flags)):  # older Android exits with 0 here
        complaint = f"Error: Activity not started, unable to resolve {_described(flags)}\n"
        return Result((said + complaint).encode(), status=int(device.api >= 35))
    device.pause(0.5)
    with device.screen_lock:
        if "-S" in flags:
            app.stop()
        device.show(app.package)
        app.start(flags.get("-a"), flags.get("-d"), extras)
    waited = f"Status: ok\nLaunchState: WARM\nActivity: {app.package}/{app.activity}\nTotalTime: 500\nWaitTime: 503\nComplete\n"
    return said + (waited if "-W" in flags else "")


@command("am broadcast")
def broadcast(device, args):
    flags, extras = intent(args)
    device.pause(0.1)
    adb_keyboard(device, flags.get("-a"), extras)
    return f"Broadcasting: {_described(flags)}\nBroadcast completed: result=0\n"


@command("am force-stop")
def force_stop(device, args):
    (package,) = exactly(options(args, user=1)[1], 1)
    with device.screen_lock:
        if device.foreground == package:
            device.show()
        if package in device.apps:
            device.apps[package].stop()


def installed(device):
    return sorted({*device.packages, *device.apps})


@command("pm list packages", "cmd package list packages")
def list_packages(device, args):
    part = "".join(options(args, e=0, user=1)[1])
    return "".join(f"package:{name}\n" for name in installed(device) if part in name)


@command("pm path")
def path(device, args):
    (package,) = exactly(args, 1)
    return f"package:/data/app/{package}/base.apk\n" if package in installed(device) else Result(status=1)


@command("pm clear")
def clear(device, args):
    (package,) = exactly(options(args, user=1)[1], 1)
    if package not in installed(device):
        raise Failed("Failed")
    force_stop(device, [package])
    if package in device.apps:
        device.apps[package].clear()
    return "Success\n"


@command("cmd package query-activities", "pm query-activities")
def query_activities(device, args):
    """Only the launcher's list, in its brief form."""
    flags, _ = intent(args, brief=0)
    if "--brief" not in flags or flags.get("-c") != "android.intent.category.LAUNCHER":
        raise Rejected("the test device lists only the launcher's activities, with --brief")
    apps = [app for app in device.apps.values() if app.package != Launcher.package]
    return f"{len(apps)} activities found:\n" + "".join(
        f"  Activity #{index}:\n    {_RANK}    {app.package}/{app.activity}\n"
        for index, app in enumerate(apps)
    )
