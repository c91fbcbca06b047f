"""One run of a program."""

import _thread
import posix
import resource
import select
import time

import mizan_child as child
from mizan_gate import kill_all, process_ids, threads_of
from mizan_keyboard import past_the_gate, waiting_in
from mizan_meter import PAGE_KB, POLL_MS, TICK_MS, Meter, stat_of
from mizan_spawn import spawn

CANNOT_START = 127
SPOOL_FD, MB = 5, child.MB
LOG_START_BYTES, LOG_END_BYTES = 32 * 1024, 64 * 1024
# Room for what runtimes reserve and never touch. Resident memory is what is held to the limit.
DATA_MARGIN_MB = 4096


def page_tables_kb(thread):
    """Reading untouched memory makes these grow, and nothing resident."""
    try:
        with open(f"{thread}/status", "rb", buffering=0) as file:
            return int(file.read(4096).split(b"\nVmPTE:")[1].split()[0])
    except (FileNotFoundError, ProcessLookupError, IndexError):
        return 0


def waits_without(fd):
    """Whether the whole program is asleep, and holds nothing of what this descriptor leads to."""
    pipe = posix.fstat(fd)
    try:
        for pid in process_ids():
            for number in posix.listdir(f"/proc/{pid}/fd"):
                held = posix.stat(f"/proc/{pid}/fd/{number}")
                if (held.st_dev, held.st_ino) == (pipe.st_dev, pipe.st_ino):
                    return False
    except OSError:
        return False
    # One that is ending has no descriptors either, and its peer must not end before it.
    states = [stat_of(thread)[:1] for pid in process_ids() for thread in threads_of(pid)]
    return all(state == [b"S"] for state in states)


class TreeMeter(Meter):
    """Measures all the sandbox's processes but this one."""

    def sample(self):
        cpu_ms, resident_kb, states = 0, 0, []
        for pid in process_ids():
            threads = threads_of(pid)  # The first tells nothing once it has ended.
            stats = [stat for stat in map(stat_of, threads) if stat]
            cpu_ms += sum(map(int, stat_of(f"/proc/{pid}")[11:15])) * TICK_MS
            resident_kb += max((int(stat[21]) for stat in stats), default=0) * PAGE_KB
            resident_kb += max(map(page_tables_kb, threads[:2]), default=0)
            states += [stat[0] for stat in stats]
        return cpu_ms, resident_kb, states


def set_limits(limits):
    """On this process, for the next that it starts."""
    stack_mb = limits.get("stackMb", limits["memoryMb"])
    # Each thread reserves as much as the main stack.
    data_mb = limits["memoryMb"] + 16 * stack_mb + DATA_MARGIN_MB + limits.get("reservedMb", 0)
    for kind, size in (resource.RLIMIT_STACK, stack_mb * MB), (resource.RLIMIT_DATA, data_mb * MB):
        hard = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, (size if hard == resource.RLIM_INFINITY else min(size, hard), hard))


class Process:
    """Start it, watch it, then reap it."""

    def __init__(self, request, stdin, stdout, keyboard):
        """Without a `stdout`, its answer goes to the spool."""
        self.keyboard = keyboard
        self.lock = keyboard.lock if keyboard else _thread.allocate_lock()
        self.limits = request["limits"]
        self.may_wait_for_lines = keyboard and not request.get("isSliced")
        self.peer_fd = stdout
        self.may_hang_up = request.get("mayHangUp")
        # A function's answer is binary, and up to four times as long as the JSON that is limited.
        self.answer_room = self.limits["outputKb"] * 1024 * (1 if request["answerFd"] == 1 else 5)
        self.answer_bytes = self.log_bytes = 0
        self.log_start = self.log_end = b""
        self.answer_fd, answer_end = posix.pipe()
        self.log_fd, log_end = posix.pipe()
        descriptors = {0: stdin, 1: log_end, 2: log_end, request["answerFd"]: stdout or answer_end}
        if keyboard:
            self.answer_fd = past_the_gate(self.answer_fd)
            keyboard.count_printed = lambda: self.answer_bytes + waiting_in(self.answer_fd)
        set_limits(self.limits)
        posix.chdir(request["workingFolder"])
        try:
            self.pid = spawn(request["command"], request["environment"], descriptors)
        except OSError as error:
            self.pid = None
            posix.write(log_end, error.strerror.encode()[:1000])
        posix.close(answer_end)
        posix.close(log_end)

    def watch(self, child_signals):
        """Until it has ended or broken a limit. Returns which it broke."""
        poller, meter = select.poll(), TreeMeter(self.pid, self.limits)
        for fd in (self.answer_fd, self.log_fd, child_signals):
            poller.register(fd, select.POLLIN)
        typed = 0
        while not self.has_ended():
            for fd, events in poller.poll(POLL_MS):
                if not events & select.POLLIN:
                    poller.unregister(fd)
                elif fd == child_signals:
                    posix.read(fd, 4096)
                elif not self.take(fd):
                    return "output"
            asleep_ms = meter.asleep_ms
            if breach := meter.breach():
                return breach
            # Waiting for a line to be typed is no fault of the program's.
            if self.may_wait_for_lines and meter.asleep_ms > asleep_ms and self.keyboard.typed > typed:
                meter.asleep_ms, typed = asleep_ms, self.keyboard.typed
            if self.may_hang_up and self.peer_fd and waits_without(self.peer_fd):
                self.hang_up()
        return None

    def hang_up(self):
        """Gives the peer the end of its input."""
        if self.peer_fd:
            posix.close(self.peer_fd)
        self.peer_fd = None

    def has_ended(self):
        options = posix.WEXITED | posix.WNOHANG | posix.WNOWAIT
        return self.pid is None or posix.waitid(posix.P_PID, self.pid, options)

    def take(self, fd):
        """Moves on what is waiting in a pipe. Returns whether it is within the limit."""
        if fd == self.answer_fd:
            with self.lock:  # So that a keyboard counts each byte once.
                chunk = posix.read(fd, 65536)
                self.answer_bytes += len(chunk)
            child.write_all(SPOOL_FD, chunk)
            return self.answer_bytes <= self.answer_room
        chunk = posix.read(fd, 65536)
        self.log_start += chunk[: LOG_START_BYTES - len(self.log_start)]
        self.log_end = (self.log_end + chunk)[-LOG_END_BYTES:]
        self.log_bytes += len(chunk)
        return self.log_bytes <= self.limits["outputKb"] * 1024

    def reap(self, breach):
        """Ends all that it started, and returns what the reply says of it."""
        ended_at = time.monotonic() * 1000
        kill_all()
        cpu_ms = memory_kb = 0
        code = CANNOT_START
        try:
            while True:
                pid, status, usage = posix.wait4(-1, 0)
                cpu_ms += (usage.ru_utime + usage.ru_stime) * 1000
                memory_kb = max(memory_kb, usage.ru_maxrss)
                if pid == self.pid:
                    code = posix.waitstatus_to_exitcode(status)
        except ChildProcessError:
            pass
        if self.keyboard:
            self.keyboard.leave()
            code = 0 if self.keyboard.awaits_input else code
        if not self.drain():
            breach = breach or "output"
        if memory_kb > self.limits["memoryMb"] * 1024:
            breach = "memory"
        own = {"kind": "exited", "code": code} if code >= 0 else {"kind": "crashed", "signal": -code}
        return {
            "ending": {"kind": breach} if breach else own,
            "cpuMs": cpu_ms,
            "memoryKb": memory_kb,
            "endedAt": ended_at,
            "log": self.log_start.decode("utf-8", "replace"),
            "logEnd": self.log_end.decode("utf-8", "replace") if code else "",
            "answerBytes": self.answer_bytes,
            "asks": self.keyboard.asks if self.keyboard else [],
            "awaitsInput": bool(self.keyboard and self.keyboard.awaits_input and not breach),
        }

    def drain(self):
        within_limit = True
        for fd in (self.answer_fd, self.log_fd):
            while within_limit and waiting_in(fd):
                within_limit = self.take(fd)
            posix.close(fd)
        return within_limit
