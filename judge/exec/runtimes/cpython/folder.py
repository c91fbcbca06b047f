"""The working folder of every test, with the files that the problem gives."""

import posix
import time

PATH = "/tmp"
FILE_CLOCK = 5  # CLOCK_REALTIME_COARSE, by which the kernel stamps a file.
MAX_TICK_NS = 50_000_000


def wait_for_next_stamp(last_ns=None):
    """Until then, a further change would leave the folder's times as they are."""
    last_ns = last_ns or time.time_ns()
    # A clock that was set back is not waited for.
    while 0 <= last_ns - time.clock_gettime_ns(FILE_CLOCK) < MAX_TICK_NS:
        time.sleep(0.0005)


class Folder:
    def __init__(self):
        self.given = []
        self.clean = self.state()

    def state(self):
        """A given file can't be written until its mode is changed, and that shows in its times."""
        stats = map(posix.lstat, [PATH, *self.given])
        return [(stat.st_ctime_ns, stat.st_size, stat.st_mode) for stat in stats]

    def is_changed(self):
        try:
            return self.state() != self.clean
        except OSError:
            return True

    def give(self, files):
        if self.given:
            return  # A program that was rejected may be sent again.
        for name, text in files.items():
            self.given.append(f"{PATH}/{name}")
            with open(self.given[-1], "xb") as file:
                file.write(text.encode("utf-8", "replace"))
            posix.chmod(self.given[-1], 0o444)
        self.clean = self.state()
        wait_for_next_stamp()

    def tidy(self):
        """After a package, on being imported, has made a cache for itself."""
        if not self.is_changed():
            return
        for path in {f"{PATH}/{name}" for name in posix.listdir(PATH)}.difference(self.given):
            (__import__("shutil").rmtree if __import__("os").path.isdir(path) else posix.unlink)(path)
        self.clean = self.state()
        wait_for_next_stamp()

    def take_back(self):
        for path in self.given:
            posix.unlink(path)
        if self.given:
            wait_for_next_stamp()
