"""The runner of a box of native processes: compilers, compiled programs and interpreters.

It is process 1 of its namespace, so its children can't stop it and all die with it.
"""

import _signal
import gc
import posix
import stat

import mizan_child as child
from mizan_copies import copy_into, remove_from
from mizan_folder import wait_for_next_stamp
from mizan_gate import Gate
from mizan_keyboard import Keyboard
from mizan_process import SPOOL_FD, Process
from mizan_supervisor import reply, requests

NULL = "/null/file"  # /dev/null links here.
MAX_FILES, MAX_DEPTH = 5000, 16


def state_of_box():
    stats = map(posix.lstat, ["/tmp", "/null", NULL])
    return [(info.st_ctime_ns, info.st_size, info.st_mode) for info in stats]


def is_unchanged(state):
    try:
        return state_of_box() == state
    except OSError:
        return False


def collect(folder, room, files, depth=0):
    """Moves the plain files under a folder to the spool. Returns the room that is left."""
    for name in posix.listdir(folder):
        path = f"{folder}/{name}"
        info = posix.lstat(path)
        if stat.S_ISDIR(info.st_mode) and depth < MAX_DEPTH:
            room = collect(path, room, files, depth + 1)
            posix.rmdir(path)
            continue
        if stat.S_ISREG(info.st_mode):
            room -= info.st_size
            if room < 0 or len(files) == MAX_FILES:
                raise OSError("too much was left")
            with open(path, "rb", buffering=0) as file:
                while chunk := file.read(child.MB):
                    child.write_all(SPOOL_FD, chunk)
            files.append({"name": path.removeprefix("/out/"), "bytes": info.st_size})
        posix.unlink(path)
    return room


def size_of(folder):
    try:
        system = posix.statvfs(folder)
    except FileNotFoundError:
        return 0
    return system.f_blocks * system.f_frsize


def open_streams(request):
    """FIFOs are opened in the order in which the peer does. Holding them hides the program's end."""
    if "stdin" not in request:
        return posix.open(NULL, posix.O_RDONLY), None
    stdin, stdout = request["stdin"], request.get("stdout")
    modes = {stdin: posix.O_RDONLY, stdout: posix.O_WRONLY}
    opened = {name: posix.open(f"/in/{name}", modes[name]) for name in sorted(filter(None, modes))}
    return opened[stdin], opened.get(stdout)


def drain_peer(reading):
    """Takes whatever it still writes."""
    posix.set_blocking(reading, True)  # The program may have changed that.
    while posix.read(reading, 65536):
        pass


class Warden:
    def __init__(self, child_filter):
        posix.close(posix.open(NULL, posix.O_CREAT, 0o600))
        self.clean = state_of_box()
        self.out_bytes = size_of("/out")
        # Only compilers and a problem's own programs have an out folder.
        self.gate = Gate(child_filter, allows_processes=self.out_bytes > 0)
        self.child_signals, wake = posix.pipe2(posix.O_NONBLOCK | posix.O_CLOEXEC)
        _signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        _signal.signal(_signal.SIGCHLD, lambda *_: None)

    def execute(self, request):
        posix.lseek(SPOOL_FD, 0, 0)
        stdin, stdout = open_streams(request)
        self.gate.overrun = False
        terminal = request.get("terminal")
        keyboard = self.gate.keyboard = terminal and Keyboard(stdin, terminal["stopsForInput"])
        stdin = keyboard.fd if keyboard else stdin
        copied = request["workingFolder"] if request.get("worksInCopy") else None
        if copied:
            copy_into("/tmp", copied)
            self.clean = state_of_box()
            request = {**request, "workingFolder": "/tmp"}
        if not self.out_bytes:
            # Or our own change of /tmp's times could hide a submission's.
            wait_for_next_stamp(self.clean[0][0])
        process = Process(request, stdin, stdout, keyboard)
        breach = process.watch(self.child_signals)
        report = process.reap("threads" if self.gate.overrun else breach)
        files, spent = [], not is_unchanged(self.clean)
        if copied and not spent:
            spent = not self.clear(copied)
        try:
            if self.out_bytes:
                collect("/out", self.out_bytes, files)
        except OSError:
            report["ending"], files, spent = {"kind": "output"}, [], True
        if stdout:
            process.hang_up()
            drain_peer(stdin)
        posix.close(stdin)
        reply({"type": "executed", **report, "files": files, "spent": spent})

    def clear(self, copied):
        """Returns whether /tmp is empty again."""
        try:
            remove_from("/tmp", copied)
            self.clean = state_of_box()
            return not posix.listdir("/tmp")
        except OSError:
            return False


def serve(child_filter):
    if posix.getpid() != 1:
        raise SystemExit("The warden must be process 1 of its own namespace")
    child.harden_supervisor()
    posix.set_inheritable(SPOOL_FD, False)
    for number in (_signal.SIGINT, _signal.SIGPIPE):
        _signal.signal(number, _signal.SIG_DFL)  # Process 1 gets no signal that it doesn't handle.
    gc.freeze()
    warden = Warden(child_filter)
    reply({"type": "ready"})
    for request in requests():
        warden.execute(request)
