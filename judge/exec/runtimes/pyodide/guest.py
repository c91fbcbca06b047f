"""The Python that lives in the snapshot. It is asked, and answers, through one descriptor."""

import marshal
import posix
import random
import sys
from importlib.machinery import PathFinder

import mizan_harness as harness

CHANNEL, TRACE = 3, 1_000_000
# A size past 32 bits is refused before any memory is asked for.
TOO_BIG = "OverflowError: cannot fit 'int' into an index-sized integer"


def load(job_json):
    spec = harness.from_json(job_json)
    code, error = harness.compile_source(spec["source"])
    if error:
        return {"error": error}
    program = marshal.dumps((code, harness.plan_for(spec, code), spec.get("givenFiles", {}))).hex()
    return {"program": program, "functions": harness.functions_in(code)}


def give(files):
    for name, text in files.items():
        with open(name, "wb") as file:
            file.write(text.encode("utf-8", "replace"))
        posix.chmod(name, 0o444)
    if any(name.endswith(".py") for name in files):
        sys.dont_write_bytecode = True
        sys.path.append(posix.getcwd())
        sys.meta_path.insert(-1, PathFinder)  # Before the standard library.


def call(request):
    program, _, input_json = request.partition(" ")
    stdout = sys.stdout
    random.seed()
    code, plan, files = marshal.loads(bytes.fromhex(program))
    give(files)
    sys.modules["mizan_recorder"].write = lambda data: posix.write(TRACE, data)
    fields = harness.call(code, plan, input_json)
    try:
        stdout.flush()
    except (OSError, ValueError):
        pass  # The program closed it.
    if fields[0] == "returned":
        return "\0".join(fields)  # Quoting it again would count twice against its limit.
    return harness.to_json(harness.ending_of(["memory"] if TOO_BIG in fields else fields))


def serve():
    chunks = []
    while chunk := posix.read(CHANNEL, 65536):
        chunks.append(chunk)
    verb, _, request = b"".join(chunks).decode().partition(" ")
    text = harness.to_json(load(request)) if verb == "load" else call(request)
    posix.write(CHANNEL, text.encode("utf-8", "backslashreplace"))
