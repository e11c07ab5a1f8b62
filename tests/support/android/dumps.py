"""`uiautomator dump` and `dumpsys`: the lines of Android's dumps that tools read."""

from .accessibility import as_xml
from .shell import Rejected, command, exactly, options


@command("uiautomator dump")
def dump(device, args):
    _, paths = options(args, compressed=0)
    (path,) = exactly(paths or ["/sdcard/window_dump.xml"], 1)
    device.pause(2)
    with device.screen_lock:
        device.notice_blur()
        xml = as_xml(device)
    said = f"UI hierchary dumped to: {path}\n"  # Android's own spelling
    if path == "/dev/tty":
        return xml + said
    device.files.write(path, xml.encode())
    return said


def _component(device):
    app = device.app
    return f"{app.package}/{app.package if app.activity.startswith('.') else ''}{app.activity}"


def _record(device):
    return f"ActivityRecord{{5d1e0c7 u0 {device.foreground}/{device.app.activity} t12}}"


@command("dumpsys window")
def window(device, args):
    (width, height), upright = device.size, "{}x{}".format(*device.upright)
    focused = f"Window{{8f3a2b1 u0 {'NotificationShade' if device.locked else _component(device)}}}"
    focus = f"  mCurrentFocus={focused}\n  mFocusedApp={_record(device)}\n"
    moved = device.api >= 29  # the focus went from one section to the other
    sections = {
        "policy": "WINDOW MANAGER POLICY STATE (dumpsys window policy)\n"
        f"    KeyguardServiceDelegate\n      showing={str(device.locked).lower()}\n",
        "displays": "WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)\n  Display: mDisplayId=0\n"
        f"    init={upright} {device.density}dpi cur={width}x{height} app={width}x{height - device.navigation_bar}\n"
        f"{focus if moved else ''}  DisplayRotation\n    mRotation={device.rotation} mDeferredRotationPauseCount=0\n",
        "windows": f"WINDOW MANAGER WINDOWS (dumpsys window windows)\n  Window #0 {focused}:\n"
        f"    isOnScreen=true\n    isVisible=true\n{'' if moved else focus}",
    }
    if args and (len(args) > 1 or args[0] not in sections):
        raise Rejected(f"Bad window command, or no windows match: {args[0]}")
    return sections[args[0]] if args else "\n".join(sections.values())


@command("dumpsys activity activities", "dumpsys activity")
def activities(device, args):
    exactly(args, 0)
    label = "topResumedActivity=" if device.api >= 33 else "mResumedActivity: "
    return (
        "ACTIVITY MANAGER ACTIVITIES (dumpsys activity activities)\nDisplay #0 (activities from top to bottom):\n"
        f"    {label}{_record(device)}\n\n  ResumedActivity: {_record(device)}\n"
    )


@command("dumpsys input_method")
def input_method(device, args):
    exactly(args, 0)
    with device.screen_lock:
        device.notice_blur()
    shown, chosen = str(device.keyboard).lower(), device.settings["secure"]["default_input_method"]
    bound = f"mBoundToMethod={str(device.ime_is_bound).lower()}"
    if device.api >= 36:
        others = (
            "      mMainConnection=com.android.server.inputmethod.InputMethodBindingController$2@5d1e0c7\n"
            * 6
        )
        return f"  UserId=0\n      mCurImeId={chosen}\n{others}    {bound}\n      mInputShown={shown}\n"
    return (
        f"Current Input Method Manager state:\n  mCurMethodId={chosen}\n"
        f"  mCurId={chosen} mHaveConnection=true {bound}\n"
        f"  mShowRequested={shown} mShowExplicitlyRequested=false mShowForced=false mInputShown={shown}\n"
    )


@command("dumpsys power")
def power(device, args):
    exactly(args, 0)
    return f"POWER MANAGER (dumpsys power)\n\nPower Manager State:\n  mWakefulness={'Awake' if device.awake else 'Asleep'}\n"
