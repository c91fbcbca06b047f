"""Run once, before the snapshot is taken: makes Python do without a disk, sockets and JavaScript."""

import asyncio
import gc
import io
import os
import sys
import time
import zipfile
from importlib.util import spec_from_loader

import mizan_drivers as drivers
import mizan_harness as harness


class StandardLibrary:
    """Imports from a copy of the library's archive that is kept in memory."""

    def __init__(self, path):
        with open(path, "rb") as file:
            self.archive = zipfile.ZipFile(io.BytesIO(file.read()))
        self.files = set(self.archive.namelist())

    def find_spec(self, name, _path=None, _target=None):
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}/__init__.py", True), (f"{stem}.py", False)):
            if file in self.files and "pyodide" not in stem:
                return spec_from_loader(name, self, origin=file, is_package=is_package)
        return None

    def create_module(self, _spec):
        return None

    def exec_module(self, module):
        file = module.__file__ = module.__spec__.origin
        exec(compile(self.archive.read(file), file, "exec", dont_inherit=True), vars(module))


class SocketlessLoop(asyncio.BaseEventLoop):
    """An event loop that waits only for its own timers."""

    def __init__(self):
        super().__init__()
        self._selector = self

    def select(self, timeout):
        time.sleep(1 if timeout is None else timeout)

    def _process_events(self, _events):
        pass

    def _write_to_self(self):
        pass


def resource_module():
    """Pyodide has none, and templates import it. The harness adds a `setrlimit`."""
    module = type(sys)("resource")
    vars(module).update(RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    module.getrlimit = lambda _kind: (-1, -1)
    return module


sys.modules["resource"] = resource_module()
# Whatever is not imported here is compiled anew by each test that wants it.
COMMON = "__future__ graphlib pprint queue unittest"
for name in [*harness.CONVENIENCES, *COMMON.split(), *drivers.COMPILED]:
    __import__(name)

archive = next(path for path in sys.path if path.endswith(".zip"))
sys.meta_path[2:] = [StandardLibrary(archive)]
sys.path.clear()
for name in [name for name in sys.modules if "pyodide" in name]:
    del sys.modules[name]
os.environ.clear()
asyncio.new_event_loop = asyncio.events.new_event_loop = SocketlessLoop
sys.stdout = sys.stderr = open(1, "w", encoding="utf-8", errors="surrogateescape", closefd=False)
sys.maxsize = 2**63 - 1  # Programs take it for infinity, which 2**31 is too small to be.
harness.prepare_interpreter()
gc.collect()
gc.freeze()
