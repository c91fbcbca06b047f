"""Runs a whole program as if a person sat at its terminal. sandbox/terminal-marks.ts reads its output."""

import _io
import builtins
import posix
import sys

import mizan_harness as harness

SNIPPET_FILE = "snippet"
STDIN_NAMES = (0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0")
ASK, SNIPPET, LOG, LOG_END = (chr(0xFDD0 + place).encode() for place in range(4))


def send(data):
    rest = memoryview(data)
    while rest:
        rest = rest[posix.write(1, rest) :]


class Keyboard(_io._RawIOBase):
    """Gives a line at a time, as a terminal does."""

    name = "<stdin>"

    def __init__(self, typed, stops, screen):
        self.typed = _io.BytesIO(typed.encode("utf-8", "replace"))
        self.stops, self.screen = stops, screen
        self.line = b""

    def readable(self):
        return True

    def fileno(self):
        return 0

    def close(self):
        pass  # Each `open(0)` shares it.

    def mark(self, mark):
        flush(self.screen)
        send(mark)

    def readinto(self, buffer):
        if not self.line:
            self.mark(ASK)
            self.line = memoryview(self.typed.readline())
            if self.stops and not self.line:
                posix._exit(0)  # An exception could be caught.
            if harness.on_typed and self.line:
                harness.on_typed(str(self.line, "utf-8", "replace").removesuffix("\n") + "\n")
        count = min(len(buffer), len(self.line))
        buffer[:count], self.line = self.line[:count], self.line[count:]
        return count


class Log(_io._RawIOBase):
    """Standard error, which shares the one pipe."""

    name = "<stderr>"

    def writable(self):
        return True

    def fileno(self):
        return 2

    def write(self, data):
        send(LOG + data + LOG_END)
        return len(data)


def flush(*streams):
    for stream in streams:
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The program closed or replaced it.


def connect(typed, stops):
    """Puts the terminal behind the standard streams, by each of their usual names."""
    screen = sys.__stdout__ = sys.stdout
    screen.reconfigure(line_buffering=True)
    keyboard = Keyboard(typed, stops, screen)
    real_open, real_read = builtins.open, posix.read

    def open(file, mode="r", *rest, **options):
        if file not in STDIN_NAMES:
            return real_open(file, mode, *rest, **options)
        binary = _io.BufferedReader(keyboard)
        return binary if "b" in mode else _io.TextIOWrapper(binary, "utf-8")

    def read(fd, count):
        return keyboard.read(count) if fd == 0 else real_read(fd, count)

    for name, stand_in, homes in ("open", open, "builtins io _io"), ("read", read, "os posix"):
        for home in homes.split():
            if home in sys.modules:
                setattr(sys.modules[home], name, stand_in)
    sys.stdin = sys.__stdin__ = open(0)
    log = _io.TextIOWrapper(Log(), "utf-8", "backslashreplace", line_buffering=True)
    sys.stderr = sys.__stderr__ = log
    sys.argv = [harness.FILE]
    return keyboard


def seed_random(seed):
    random = __import__("random")
    reseed = random.seed
    random.seed = lambda a=None, version=2: reseed(seed if a is None else a, version)
    random.seed()


def prepare(spec):
    """Whether it may want random numbers, which are dear to import."""
    texts = [spec["source"], *spec.get("givenFiles", {}).values()]
    return any("random" in text for text in texts)


def execute(code, snippet, keyboard):
    """The one place where a learner's program runs."""
    name = "__main__" if snippet is None else "solution"
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = harness.FILE
    exec(code, vars(module))
    if snippet is not None:
        flush(sys.stdout)
        keyboard.mark(SNIPPET)
        exec(compile(snippet, SNIPPET_FILE, "exec", dont_inherit=True), vars(module))
    wait_for_threads()


def wait_for_threads():
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()


def run(code, is_random, given):
    snippet = given.get("code")
    keyboard = connect(given["stdin"], given.get("stopsForInput"))
    if "seed" in given and (is_random or "random" in (snippet or "")):
        seed_random(given["seed"])
    try:
        execute(code, snippet, keyboard)
        return {"code": 0}
    except SystemExit as exit:
        if exit.code is None or isinstance(exit.code, int):
            return {"code": (exit.code or 0) & 255}
        print(exit.code, file=sys.__stderr__)
        return {"code": 1}
    except MemoryError:
        raise
    except BaseException as error:
        described = harness.ending_of(harness.describe_error(error))["error"]
        return {"code": 1, "error": described, "snippetLine": snippet_line_of(error)}
    finally:
        flush(sys.stdout, sys.stderr, sys.__stderr__)


def snippet_line_of(error):
    if isinstance(error, SyntaxError) and error.filename == SNIPPET_FILE:
        return error.lineno
    line, step = None, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == SNIPPET_FILE:
            line = step.tb_lineno
        step = step.tb_next
    return line
