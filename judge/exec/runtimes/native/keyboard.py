"""A person at a terminal, who types a line whenever the program reads and nothing is waiting."""

import _thread
import fcntl
import posix
import sys

from mizan_gate import kill_all

BYTES_WAITING, PIPE_SIZE = 0x541B, 1032
MAX_UNMET_ASKS = 1000
FIRST_UNWATCHED_FD = 16  # See WATCHED_READS in seccomp.ts.


def waiting_in(fd):
    return int.from_bytes(fcntl.ioctl(fd, BYTES_WAITING, bytes(4)), sys.byteorder)


def past_the_gate(fd):
    """Renumbers a descriptor that the warden reads while the gate may be waiting for it."""
    moved = fcntl.fcntl(fd, fcntl.F_DUPFD_CLOEXEC, FIRST_UNWATCHED_FD)
    posix.close(fd)
    return moved


class Keyboard:
    """The gate holds each read until `before_read` returns, so no clock has a part in this."""

    def __init__(self, text_fd, stops_for_input):
        with open(text_fd, "rb") as file:
            self.text = file.read()
        self.stops_for_input = stops_for_input
        self.fd, self.typing_fd = posix.pipe()
        posix.set_blocking(self.typing_fd, False)
        self.pipe = posix.fstat(self.fd)
        self.room = fcntl.fcntl(self.fd, PIPE_SIZE)
        self.typed = self.unmet = 0
        self.asks = []
        self.awaits_input = False
        # The gate's thread types, while the warden's takes the output.
        self.lock = _thread.allocate_lock()
        self.count_printed = None

    def before_read(self, thread, fd):
        if not self.is_behind(thread, fd):
            return
        with self.lock:
            if not self.count_printed or waiting_in(self.fd):
                return
            if self.typed < len(self.text):
                self.type()
            else:
                self.run_out()

    def is_behind(self, thread, fd):
        """A program may have opened /dev/stdin, or put a file in its place."""
        try:
            opened = posix.stat(f"/proc/{thread}/fd/{fd}")
        except OSError:
            return False
        return (opened.st_dev, opened.st_ino) == (self.pipe.st_dev, self.pipe.st_ino)

    def type(self):
        """A line that the pipe can't hold goes in pieces."""
        start = self.typed
        if start == 0 or self.text[start - 1] == ord("\n"):
            self.asks.append(self.count_printed())
        end = self.text.find(b"\n", start, start + self.room) + 1 or start + self.room
        try:
            self.typed += posix.write(self.typing_fd, self.text[start:end])
        except BlockingIOError:  # The program has filled its own input meanwhile.
            kill_all()

    def run_out(self):
        printed = self.count_printed()
        if self.unmet == 0 or (self.unmet < MAX_UNMET_ASKS and printed != self.asks[-1]):
            self.unmet += 1
            self.asks.append(printed)
        if self.stops_for_input:
            self.awaits_input = True
            kill_all()
        else:
            self.stop_typing()

    def stop_typing(self):
        if self.typing_fd:
            posix.close(self.typing_fd)
        self.typing_fd = None

    def leave(self):
        with self.lock:
            self.count_printed = None
            self.stop_typing()
