"""Imports an environment's packages once, before tests are forked, so that no test pays for it."""

import posix
import sys
import time

BUDGET_S = 10
# Loose, as a wrong guess costs only time.
IMPORT = r"(?:from +([\w.]+) +)?import[ (]+([\w., ]+)"

FOLDERS = [one for one in posix.environ.pop(b"MIZAN_PACKAGES", b"").decode().split(":") if one]
sys.path += FOLDERS


def wanted_in(texts):
    """Each module, with the names that are taken from it."""
    for text in texts:
        for home, listed in __import__("re").findall(IMPORT, text):
            names = [word for part in listed.split(",") for word in part.split()[:1]]
            yield from [(home, names)] if home else [(name, []) for name in names]


def is_public(name):
    """Importing a package's `__main__` would run it."""
    return all(part[:1].isalpha() for part in name.split("."))


def import_mentioned(texts):
    """Returns whether anything new was imported."""
    tops = {entry.partition(".")[0] for folder in FOLDERS for entry in posix.listdir(folder)}
    known, deadline = len(sys.modules), time.monotonic() + BUDGET_S
    tried = set()
    for name, members in wanted_in(texts):
        members = tuple(filter(is_public, members))
        if time.monotonic() > deadline:
            break
        if name.partition(".")[0] in tops and is_public(name) and (name, members) not in tried:
            tried.add((name, members))
            import_quietly(name, members)
    return len(sys.modules) > known


def import_quietly(name, members):
    """With the judge's requests and our replies out of its reach."""
    requests, replies = posix.dup(0), posix.dup(1)
    empty, unused = posix.pipe()
    posix.close(unused)
    posix.dup2(empty, 0)
    posix.dup2(2, 1)
    try:
        __import__(name, fromlist=members)
    except BaseException:
        pass  # The test meets it again, and tells its learner.
    finally:
        sys.stdout.flush()
        posix.dup2(requests, 0)
        posix.dup2(replies, 1)
        for fd in requests, replies, empty:
            posix.close(fd)
