"""The process that runs one test: forked beforehand, then given the code and its one input."""

import _ctypes
import _signal
import _thread
import marshal
import posix
import resource
import select
import sys

import mizan_harness as harness
from mizan_meter import POLL_MS, Meter

PR_SET_DUMPABLE, PR_SET_SECCOMP, SECCOMP_MODE_FILTER = 4, 22, 2
RESULT_FD, MAX_FD = 3, 256
QUICK_MS = 2
MB = 1024 * 1024
# Address space that is reserved and hardly touched: the stack, and threads' stacks and arenas.
ADDRESS_MARGIN_MB = 1024


class CFunction(_ctypes.CFuncPtr):
    _flags_ = _ctypes.FUNCFLAG_CDECL | _ctypes.FUNCFLAG_USE_ERRNO


class CBytes(_ctypes._SimpleCData):
    _type_ = "z"


def libc(name):
    return CFunction(_ctypes.dlsym(_ctypes.dlopen(None), name))


prctl = libc("prctl")


def harden_supervisor():
    """Puts this process's memory and descriptors, and each child's, out of the others' reach."""
    if prctl(PR_SET_DUMPABLE, 0, 0, 0, 0) != 0:
        raise OSError("could not become non-dumpable")
    _signal.signal(_signal.SIGIO, _signal.SIG_IGN)  # The one signal that a test could still cause.
    _thread.stack_size(16 * MB)  # Or each thread would reserve as much as the main stack.


def filter_program(instructions):
    """A `struct sock_fprog`. It points into `instructions`, which must outlive it."""
    length = (len(instructions) // 8).to_bytes(8, sys.byteorder)
    return length + bytes(CBytes(instructions))


def read_all(fd):
    chunks = []
    while chunk := posix.read(fd, 65536):
        chunks.append(chunk)
    return b"".join(chunks)


def write_all(fd, data):
    rest = memoryview(data)
    while rest:
        rest = rest[posix.write(fd, rest) :]


def live(job_fd, output_fd, result_fd, seccomp_program, rehearsal, program):
    """The child's whole life. It holds nothing of the supervisor's but a copy of its memory."""
    posix.dup2(job_fd, 0)
    posix.dup2(output_fd, 1)
    posix.dup2(output_fd, 2)
    posix.dup2(result_fd, RESULT_FD)
    posix.closerange(RESULT_FD + 1, MAX_FD)
    if prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, seccomp_program, 0, 0) != 0:
        return
    sys.stderr = sys.stdout  # One stream keeps the two in order.
    if rehearsal:
        perform(rehearsal)
    write_all(RESULT_FD, perform(read_all(0), program))
    posix.closerange(0, RESULT_FD + 1)  # Tells the supervisor sooner than exiting would.


def perform(job, program=None):
    """A child that was forked after the program had been compiled is not sent it."""
    sent, address_bytes, input_json = marshal.loads(job)
    code, plan = program or sent
    stdout = sys.stdout
    if address_bytes:
        resource.setrlimit(resource.RLIMIT_AS, (address_bytes, address_bytes))
    fields = harness.call(code, plan, input_json)
    try:
        stdout.flush()
    except (OSError, ValueError):
        pass  # The program closed it.
    text = "\0".join([field.replace("\0", "␀") for field in fields])
    return text.encode("utf-8", "backslashreplace")


def rehearsal_job(driver):
    """A call of our own, by which an idle child takes the page faults that any call would."""
    if driver:
        spec, given = __import__(f"mizan_{driver}").REHEARSAL
        code, _ = harness.compile_source(spec["source"])
        plan = harness.plan_for({**spec, "driver": driver}, code)
        return marshal.dumps(((code, plan), 0, harness.to_json(given)))
    code, _ = harness.compile_source("def f(a): return [len({*b}) for b in a for _ in range(2)]")
    parameters = [{"name": "a", "shape": {"kind": "int"}}]
    plan = harness.plan_for({"functionName": "f", "parameters": parameters}, code)
    return marshal.dumps(((code, plan), 0, '{"a":["b",[1]]}'))


def rehearse(job):
    """Fills the interpreter's caches and the linker's table, or each child would, page by page."""
    for _ in range(20):
        perform(job)
    posix.dup2(0, 0)
    posix.closerange(MAX_FD, MAX_FD + 1)
    resource.setrlimit(resource.RLIMIT_AS, resource.getrlimit(resource.RLIMIT_AS))


def fork_children(count, seccomp_program, rehearsal=None, program=None):
    """Forks in a tight loop, because after each fork every page that we write is copied again."""
    children = [Child(has_program=bool(program)) for _ in range(count)]
    settled, unsettled = posix.pipe()
    for one in children:
        one.pid = posix.fork()
        if one.pid == 0:
            try:
                live(*one.far_ends, seccomp_program, rehearsal, program)
            finally:
                posix._exit(0)
    for fd in [unsettled, *(fd for one in children for fd in one.far_ends)]:
        posix.close(fd)
    # Until each has closed the others' pipes, a test could be kept waiting, as if it were asleep.
    posix.read(settled, 1)
    posix.close(settled)
    return children


class Child:
    """A forked child, seen from the supervisor: start it, watch it, then reap it."""

    def __init__(self, has_program):
        self.has_program = has_program
        job_end, self.job_fd = posix.pipe()
        self.output_fd, output_end = posix.pipe()
        self.result_fd, result_end = posix.pipe()
        self.far_ends = job_end, output_end, result_end
        self.pid = None

    def start(self, program, limits, input_json):
        self.limits = limits
        address_bytes = (limits["memoryMb"] + ADDRESS_MARGIN_MB) * MB
        job = None if self.has_program else program, address_bytes, input_json
        try:
            write_all(self.job_fd, marshal.dumps(job))
        except BrokenPipeError:
            pass  # Killed while idle, as its status will show.
        posix.close(self.job_fd)

    def ends_at_once(self):
        """Waits for the hang-up alone, so that a quick test wakes us only once."""
        poller = select.poll()
        poller.register(self.result_fd, select.POLLHUP)
        return bool(poller.poll(QUICK_MS))

    def watch(self):
        """Gathers what it writes until it has closed both pipes or broken a limit, and kills it."""
        self.output, self.result = bytearray(), bytearray()
        self.breach = self.gather({self.output_fd: self.output, self.result_fd: self.result})
        self.kill()

    def reap(self):
        """The ending and the rusage."""
        _, status, usage = posix.wait4(self.pid, 0)
        breach = "memory" if usage.ru_maxrss > self.limits["memoryMb"] * 1024 else self.breach
        fields = self.result.decode("utf-8", "replace").split("\0", 4)
        ending = {"kind": breach} if breach else harness.ending_of(fields)
        if ending is None and posix.WIFSIGNALED(status):
            ending = {"kind": "crashed", "signal": posix.WTERMSIG(status)}
        return ending or {"kind": "exited"}, usage

    def discard(self):
        """For one that was never started. It stays a zombie until the sandbox ends."""
        self.kill()
        posix.close(self.job_fd)

    def kill(self):
        posix.kill(self.pid, _signal.SIGKILL)
        posix.close(self.output_fd)
        posix.close(self.result_fd)

    def gather(self, received):
        poller, open_pipes = select.poll(), len(received)
        for fd in received:
            poller.register(fd, select.POLLIN)
        # An error's text and trace must fit, however small the limit on answers.
        room = {fd: self.limits["outputKb"] * 1024 for fd in received}
        room[self.result_fd] += 32 * 1024
        meter = Meter(self.pid, self.limits)
        while open_pipes:
            for fd, _ in poller.poll(POLL_MS):
                chunk = posix.read(fd, 65536)
                received[fd] += chunk
                if len(received[fd]) > room[fd]:
                    return "output"
                if not chunk:
                    poller.unregister(fd)
                    open_pipes -= 1
            if breach := meter.breach():
                return breach
        return None
