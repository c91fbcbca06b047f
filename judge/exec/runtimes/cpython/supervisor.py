"""The CPython runner. A supervisor serves one program, and runs none of it: each test gets a child.

Process 1 of the sandbox only forks supervisors, one after another. It reads no request, so no
supervisor inherits anything of an earlier program or its inputs.
"""

import _signal
import gc
import posix
import select
import sys

import mizan_child as child
import mizan_folder as folder
import mizan_harness as harness
import mizan_packages as packages

READY_CHILDREN = 14  # Each shortens a judging by a millisecond, and adds 7 MB while idle.
QUIET_MS = 100  # A busy judge forks only what each job needs: a run would leave most unused.
MAX_CHILDREN = 20  # Each takes six descriptors.
RENEWING = 75  # The exit status of a supervisor that makes way for the next.
# BPF that loads an argument, to no effect. It stops the kernel from working out the filter's answer
# to every system call beforehand, which takes longer than a test spends in asking.
UNCACHED = bytes.fromhex("2000000010000000")


def reply(*messages):
    child.write_all(1, "".join([harness.to_json(one) + "\n" for one in messages]).encode())


def requests():
    parts = []
    while chunk := posix.read(0, 65536):
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            yield harness.from_json(b"".join([*parts, end]).decode())
            parts = []
        parts.append(rest)


def is_asked_within(ms):
    return bool(select.select([0], [], [], ms / 1000)[0])


class Supervisor:
    def __init__(self, child_filter, driver):
        self.driver = driver
        self.child_filter = UNCACHED + child_filter
        self.seccomp_program = child.filter_program(self.child_filter)
        self.folder = folder.Folder()
        self.ready = []
        self.outcomes = []
        self.spool = None

    def warm(self):
        """After a quiet spell, forks until a request arrives."""
        if is_asked_within(QUIET_MS):
            return
        rehearsal = child.rehearsal_job(self.driver)
        wanted = MAX_CHILDREN if self.driver else READY_CHILDREN
        while len(self.ready) < wanted and not is_asked_within(0):
            self.ready += child.fork_children(2, self.seccomp_program, rehearsal)

    def load(self, spec, kept_output_chars):
        code, error = harness.compile_source(spec["source"])
        if error:
            return reply({"type": "rejected", "error": error})
        modules = len(sys.modules)
        self.program = code, harness.plan_for(spec, code)
        self.limits = spec["limits"]
        self.kept_output_bytes = 4 * kept_output_chars
        self.import_once(harness.conveniences_for(code).values())
        self.has_snippets = spec.get("driver") == "terminal"
        files = {**spec.get("givenFiles", {}), **spec.get("unit", {}).get("files", {})}
        self.import_packages([spec["source"], *files.values()])
        self.spool = None
        if spec.get("traced"):
            self.spool = __import__("mizan_recorder_spool").Spool(spec["traceLimits"]["bytes"])
        if self.spool or "driver" in spec and len(sys.modules) > modules:
            self.discard_ready()
        reply({"type": "loaded", "functions": harness.functions_in(code)})

    def import_once(self, modules):
        """Forking again is cheaper than the same imports in every child."""
        absent = [name for name in modules if name not in sys.modules]
        for name in absent:
            __import__(name)
        if any(name not in sys.builtin_module_names for name in absent):
            self.discard_ready()

    def import_packages(self, texts):
        if packages.FOLDERS and packages.import_mentioned(texts):
            self.folder.tidy()
            self.discard_ready()

    def discard_ready(self):
        """Those forked from now on inherit what this process has learnt since."""
        gc.freeze()
        while self.ready:
            self.ready.pop().discard()

    def surround(self, spec):
        """After our own imports, so that no given module runs in this process."""
        if files := spec.get("givenFiles"):
            self.folder.give(files)
            if any(name.endswith(".py") for name in files):
                sys.path.insert(0, folder.PATH)
                self.discard_ready()

    def run(self, inputs, slice_ms):
        """While one test runs, the child before it is reaped."""
        if self.has_snippets and packages.FOLDERS:
            self.import_packages([harness.from_json(one).get("code", "") for one in inputs])
        previous = None
        limits = {**self.limits, "timeMs": slice_ms, "sleepMs": slice_ms} if slice_ms else self.limits
        for done, input_json in enumerate(inputs):
            if not self.ready:
                self.send_outcomes()
                wanted = min(len(inputs) - done, MAX_CHILDREN)
                self.ready = child.fork_children(wanted, self.seccomp_program, program=self.program)
            current = self.ready.pop(0)
            current.start(self.program, limits, input_json)
            if previous and self.report(previous):
                return current.kill()
            if not current.ends_at_once():
                self.send_outcomes()
            current.watch()
            previous = current
            if slice_ms and current.breach in ("time", "wall"):
                break
        self.report(previous)

    def report(self, ended):
        """Returns whether the sandbox is spent, in which case a test that has begun is void."""
        ending, usage = ended.reap()
        # Whatever a test did in /tmp, a new sandbox undoes it more surely than a clean-up.
        spent = self.folder.is_changed()
        self.outcomes.append(
            {
                "type": "outcome",
                "ending": ending,
                "output": ended.output[: self.kept_output_bytes].decode("utf-8", "replace"),
                "cpuMs": (usage.ru_utime + usage.ru_stime) * 1000,
                "memoryKb": usage.ru_maxrss,
                "spent": spent,
            }
        )
        if self.spool:
            *pieces, self.outcomes[-1]["trace"] = self.spool.take()
            self.outcomes[-1:-1] = [{"type": "traced", "text": piece} for piece in pieces]
        return spent

    def send_outcomes(self):
        """Those of quick tests go together, so that the judge is woken less."""
        reply(*self.outcomes)
        self.outcomes.clear()


def supervise(child_filter, driver):
    supervisor = Supervisor(child_filter, driver)
    reply({"type": "ready"})
    for request in requests():
        match request["type"]:
            case "warm":
                supervisor.warm()
            case "load":
                supervisor.load(request["spec"], request["keptOutputChars"])
                supervisor.surround(request["spec"])
            case "run":
                supervisor.run(request["inputs"], request.get("sliceMs"))
                supervisor.send_outcomes()
            case "renew":
                supervisor.folder.take_back()
                posix._exit(RENEWING)


def end_all_others():
    try:
        posix.kill(-1, _signal.SIGKILL)  # From process 1, this means the sandbox alone.
        while True:
            posix.wait()
    except (ProcessLookupError, ChildProcessError):
        pass


def serve(child_filter):
    if posix.getpid() != 1:
        sys.exit("The runner must be process 1 of its own namespace")
    child.harden_supervisor()
    harness.prepare_interpreter()
    driver = sys.argv.pop() if sys.argv[1:] else None  # The one that this sandbox is kept for.
    child.rehearse(child.rehearsal_job(driver))
    gc.freeze()  # Or a collection in a child would copy every page that it looks at.
    while pid := posix.fork():
        code = posix.waitstatus_to_exitcode(posix.waitpid(pid, 0)[1])
        if code != RENEWING:
            posix._exit(128 - code if code < 0 else code)  # A signal, as a shell passes one on.
        end_all_others()
    supervise(child_filter, driver)
