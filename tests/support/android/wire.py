"""The device's end of an adb connection, after protocol.txt in AOSP's packages/modules/adb."""

import itertools
import queue
import socket
import struct
import threading
from contextlib import suppress

_HEADER = struct.Struct("<4s5I")
_VERSION = 0x01000001  # the first that needs no checksums
_MAX_PAYLOAD = 1024 * 1024


def spawn(work, *args):
    """A peer that goes away ends the work quietly."""

    def run():
        with suppress(OSError, EOFError):
            work(*args)

    threading.Thread(target=run, daemon=True).start()


def hang_up(link):
    with suppress(OSError):
        link.shutdown(socket.SHUT_RDWR)


class Listener:
    """Serves each connection to a free loopback port on a thread of its own."""

    def __init__(self, serve, port=0):
        self._socket = socket.create_server(("127.0.0.1", port))
        self.port = self._socket.getsockname()[1]
        spawn(self._accept, serve)

    def _accept(self, serve):
        def serve_and_close(link):
            with link:
                link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                serve(link)

        while True:
            spawn(serve_and_close, self._socket.accept()[0])

    def close(self):
        hang_up(self._socket)
        self._socket.close()


class Stream:
    def __init__(self, connection, local, remote=0):
        self._connection, self.local, self.remote = connection, local, remote
        self.incoming, self.ready, self.closed = (
            queue.SimpleQueue(),
            threading.Semaphore(0),
            threading.Event(),
        )
        self._unread = b""

    def receive(self):
        """The next packet, or nothing once the stream has ended."""
        if data := self.incoming.get():
            self._connection.send(b"OKAY", self.local, self.remote)
        return data

    def read(self, size):
        while len(self._unread) < size:
            if not (more := self.receive()):
                raise EOFError
            self._unread += more
        data, self._unread = self._unread[:size], self._unread[size:]
        return data

    def write(self, data):
        for start in range(0, len(data), _MAX_PAYLOAD):
            if self.closed.is_set():
                raise EOFError
            self._connection.send(b"WRTE", self.local, self.remote, data[start : start + _MAX_PAYLOAD])
            self.ready.acquire()

    def end(self):
        self.closed.set()
        self.incoming.put(b"")
        self.ready.release()

    def close(self):
        if self._connection.streams.pop(self.local, None):
            self.end()
            with suppress(OSError):
                self._connection.send(b"CLSE", self.local, self.remote)


class Connection:
    """`service(name)` gives the function that serves a stream of that name, or None to refuse it."""

    def __init__(self, link, banner, service):
        self._link, self._banner, self._service = link, banner, service
        self._ids, self._sending = itertools.count(1), threading.Lock()
        self.streams = {}

    def send(self, kind, first, second, data=b""):
        magic = int.from_bytes(kind, "little") ^ 0xFFFFFFFF
        checksum = sum(data) if kind == b"CNXN" else 0
        with self._sending:
            self._link.sendall(_HEADER.pack(kind, first, second, len(data), checksum, magic) + data)

    def open(self, name):
        """A stream to the host, or None if nothing listens there."""
        stream = self._new_stream()
        self.send(b"OPEN", stream.local, 0, name.encode() + b"\0")
        stream.ready.acquire()
        return None if stream.closed.is_set() else stream

    def close(self):
        hang_up(self._link)

    def run(self):
        try:
            with self._link.makefile("rb") as packets:
                while len(header := packets.read(_HEADER.size)) == _HEADER.size:
                    kind, remote, local, size, _, _ = _HEADER.unpack(header)
                    self._handle(kind, remote, local, packets.read(size))
        finally:
            for stream in list(self.streams.values()):
                stream.end()

    def _new_stream(self, remote=0):
        stream = Stream(self, next(self._ids), remote)
        self.streams[stream.local] = stream
        return stream

    def _handle(self, kind, remote, local, data):
        if kind == b"CNXN":
            self.send(b"CNXN", _VERSION, _MAX_PAYLOAD, self._banner.encode())
        elif kind == b"OPEN":
            if serve := self._service(data.rstrip(b"\0").decode(errors="replace")):
                stream = self._new_stream(remote)
                self.send(b"OKAY", stream.local, remote)
                spawn(_serve_and_close, serve, stream)
            else:
                self.send(b"CLSE", 0, remote)
        elif stream := self.streams.get(local):
            if kind == b"OKAY":
                stream.remote = remote
                stream.ready.release()
            elif kind == b"WRTE":
                stream.incoming.put(data)
            elif kind == b"CLSE":
                stream.close()


def _serve_and_close(serve, stream):
    try:
        serve(stream)
    finally:
        stream.close()
