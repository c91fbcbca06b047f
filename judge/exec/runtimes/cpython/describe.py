"""Prints where this Python lives, with the runner compiled for it. It sees no submission."""

import _ctypes  # The runner needs it, so a Python that lacks it fails here.
import glob
import json
import marshal
import os
import sys

if sys.version_info < (3, 10) or sys.implementation.name != "cpython":
    sys.exit("CPython 3.10 or later is needed")

HERE = os.path.dirname(os.path.abspath(__file__))
SHARED = ["../python/steps.py", "../python/harness.py", "../python/drivers.py"]
OWN = ["meter.py", "folder.py", "packages.py", "child.py", "supervisor.py"]
MODULES = [*SHARED, *OWN, *sys.argv[1:]]
LOADER = """
for name, code in {modules!r}:
    module = sys.modules[name] = type(sys)(name)
    exec(marshal.loads(code), vars(module))
sys.modules["mizan_drivers"].COMPILED.update({drivers!r})
module.serve(bytes.fromhex(sys.argv.pop()))
"""


def compiled(file):
    name = "mizan_" + os.path.basename(file).removesuffix(".py")
    with open(os.path.join(HERE, file), encoding="utf-8") as source:
        return name, marshal.dumps(compile(source.read(), name, "exec", optimize=2))


modules = [compiled(file) for file in MODULES]
on_demand = ["recorder_spool.py", *glob.glob("../python/drivers/*.py", root_dir=HERE)]
# Further modules make another runner, the warden, which runs no Python of a learner's.
drivers = [] if sys.argv[1:] else [compiled(file) for file in on_demand]
loader = compile(LOADER.format(modules=modules, drivers=drivers), "loader", "exec")
executable = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
prefix = os.path.dirname(os.path.dirname(executable))
json.dump(
    {
        "executable": executable,
        "version": sys.version.split()[0],
        "libraries": [os.path.join(prefix, "lib"), os.path.dirname(os.path.realpath(os.__file__))],
        "bytecodeHex": marshal.dumps(loader).hex(),
    },
    sys.stdout,
)
