"""The device's files, through the shell and through adb's sync service (SYNC.TXT in AOSP's adb)."""

import posixpath
import re
import struct

from .shell import Failed, Result, command, exactly, options

_WRITABLE = ("/sdcard/", "/storage/emulated/0/", "/data/local/tmp/")


class Files(dict):
    """Bytes by path. The shell's user may write only where it may on Android."""

    def __init__(self):
        self.folders = {"/sdcard/Download", "/sdcard/Documents", "/sdcard/DCIM", "/data/local/tmp"}

    def read(self, path):
        if path.startswith("/data/data/"):
            raise Failed(f"{path}: Permission denied")
        if path not in self:
            raise Failed(f"{path}: No such file or directory")
        return self[path]

    def write(self, path, data):
        if not posixpath.normpath(path).startswith(_WRITABLE):
            raise Failed(f"{path}: Permission denied")
        self[path] = data

    def under(self, folder):
        return [path for path in [*self, *self.folders] if path.startswith(folder.rstrip("/") + "/")]

    def is_folder(self, path):
        return path.rstrip("/") in self.folders or bool(self.under(path))

    def names(self, folder):
        return sorted({path[len(folder.rstrip("/")) + 1 :].split("/")[0] for path in self.under(folder)})

    def stat(self, path):
        """Mode, size and time: all 0 for what is not there."""
        if path in self:
            return 0o100660, len(self[path]), 1_700_000_000
        return (0o40770, 4096, 1_700_000_000) if self.is_folder(path) else (0, 0, 0)


def _packet(kind, data):
    return kind + struct.pack("<I", len(data)) + data


def sync(device, stream):
    files, device.current.stream = device.files, stream

    def take():
        kind, size = struct.unpack("<4sI", stream.read(8))
        return kind, b"" if kind == b"DONE" else stream.read(size)

    def answer(kind, path, sent):
        if kind == b"STAT":
            return b"STAT" + struct.pack("<3I", *files.stat(path))
        if kind == b"LIST":
            entries = [(files.stat(posixpath.join(path, name)), name.encode()) for name in files.names(path)]
            return b"".join(_packet(b"DENT" + struct.pack("<3I", *stat), name) for stat, name in entries) + b"DONE" + bytes(16)  # fmt: skip
        if kind == b"SEND":
            files.write(path.rpartition(",")[0], sent)
            return _packet(b"OKAY", b"")
        data = files.read(path)
        return b"".join(_packet(b"DATA", data[at : at + 65536]) for at in range(0, len(data), 65536)) + _packet(b"DONE", b"")  # fmt: skip

    while (request := take())[0] in (b"STAT", b"LIST", b"SEND", b"RECV"):
        kind, path, sent = request[0], request[1].decode(), b""
        while kind == b"SEND" and (chunk := take())[0] == b"DATA":
            sent += chunk[1]
        try:
            result = device.attempt(["sync", kind.decode(), path], lambda kind=kind, path=path, sent=sent: Result(answer(kind, path, sent)))  # fmt: skip
        except Failed as failure:
            result = Result(err=failure.message.encode(), status=1)
        stream.write(_packet(b"FAIL", result.err) if result.status else result.out)
        if (
            not result.out.endswith((b"DONE" + bytes(4), b"DONE" + bytes(16), b"OKAY" + bytes(4)))
            and kind != b"STAT"
        ):
            return


def _switches(args, allowed):
    """toybox lets switches share a dash, and ends them at "--"."""
    end = args.index("--") if "--" in args else len(args)
    spread = [part for word in args[:end] for part in ([f"-{c}" for c in word[1:]] if re.fullmatch(r"-[A-Za-z]+", word) else [word])]  # fmt: skip
    flags, rest = options(spread, **dict.fromkeys(allowed, 0))
    return flags, rest + args[end + 1 :]


@command("cat")
def cat(device, args):
    return b"".join(map(device.files.read, _switches(args, "")[1])) if args else device.current.stdin


@command("rmdir")
def remove_folder(device, args):
    for path in args:
        if list(device.files.under(path)) or not device.files.is_folder(path):
            raise Failed(f"rmdir: {path}: Directory not empty")
        device.files.folders.discard(path)


@command("rm")
def remove(device, args):
    (flags, paths), files = _switches(args, "fr"), device.files
    for path in paths:
        if files.is_folder(path) and "-r" not in flags:
            raise Failed(f"rm: {path}: Is a directory")
        if not files.stat(path)[0] and "-f" not in flags:
            raise Failed(f"rm: {path}: No such file or directory")
        for gone in [path, *files.under(path)]:
            files.pop(gone, None)
            files.folders.discard(gone)


@command("mkdir")
def mkdir(device, args):
    device.files.folders.update(path.rstrip("/") for path in _switches(args, "p")[1])


@command("mv")
def move(device, args):
    source, target = exactly(_switches(args, "f")[1], 2)
    device.files.write(target, device.files.read(source))
    del device.files[source]
