"""Every new thread or process waits here to be counted, as RLIMIT_NPROC doesn't bind root.

In a box with a terminal, so does every read.
"""

import _ctypes
import _signal
import _thread
import errno
import fcntl
import posix
import sys
from _struct import pack, unpack_from

import mizan_child as child
from mizan_meter import MAX_THREADS

SECCOMP, CLONE, *READS = {
    "x86_64": (317, 56, 0, 19, 275),
    "aarch64": (277, 220, 63, 65, 76),
}[posix.uname().machine]
SET_MODE_FILTER, NEW_LISTENER, CLONE_THREAD = 1, 8, 0x10000
RECEIVE_CALL, ANSWER_CALL, LET_IT_CONTINUE = 0xC0502100, 0xC0182101, 1
WARDEN = 1


def process_ids():
    """All but the warden's."""
    return [name for name in posix.listdir("/proc") if name.isdigit() and int(name) != WARDEN]


def threads_of(pid):
    try:
        return [f"/proc/{pid}/task/{thread}" for thread in posix.listdir(f"/proc/{pid}/task")]
    except (FileNotFoundError, ProcessLookupError):
        return []


def kill_all():
    try:
        posix.kill(-1, _signal.SIGKILL)  # From process 1, this means the sandbox alone.
    except ProcessLookupError:
        pass


def why_no_listener(number):
    if number == errno.EBUSY:
        return "A parent has a seccomp listener"  # The judge knows these words.
    if number == errno.EINVAL:
        return "The kernel gave no seccomp listener: Linux 5.5 or later is needed"
    return f"The kernel gave no seccomp listener: {posix.strerror(number)}"


class Gate:
    """Puts this thread, and so all that it starts, under the filter. Another thread answers it."""

    def __init__(self, instructions, allows_processes):
        self.allows_processes = allows_processes
        self.overrun = False
        self.keyboard = None
        opened = _thread.allocate_lock()
        with opened:
            _thread.start_new_thread(self.keep, (opened,))
            program = child.filter_program(instructions)
            self.fd = child.libc("syscall")(SECCOMP, SET_MODE_FILTER, NEW_LISTENER, program)
            if self.fd < 0:
                sys.exit(why_no_listener(_ctypes.get_errno()))

    def keep(self, opened):
        opened.acquire()
        while self.fd >= 0:
            call = bytearray(80)
            try:
                fcntl.ioctl(self.fd, RECEIVE_CALL, call)
                call_id, caller, number, argument = unpack_from("=QI4xi12xQ", call)
                admitted = caller == WARDEN or self.admits(caller, number, argument)
                verdict = (0, LET_IT_CONTINUE) if admitted else (-errno.EPERM, 0)
                fcntl.ioctl(self.fd, ANSWER_CALL, pack("=Q8xiI", call_id, *verdict))
            except (FileNotFoundError, InterruptedError):
                pass  # A signal came between, and the call will be made again.

    def admits(self, caller, number, argument):
        if number in READS:
            if keyboard := self.keyboard:
                keyboard.before_read(caller, argument)
            return True
        is_thread = number == CLONE and argument & CLONE_THREAD
        if not is_thread and not self.allows_processes:
            return False
        if sum(len(threads_of(pid)) for pid in process_ids()) < MAX_THREADS:
            return True
        self.overrun = True
        kill_all()
        return False
