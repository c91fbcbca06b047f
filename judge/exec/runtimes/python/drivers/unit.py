"""Finds and runs unit tests, as sandbox/unit-tests.ts asks."""

import sys
from unittest import SkipTest

import mizan_harness as harness
import mizan_pytest
from mizan_unit_collect import collect
from mizan_unit_compile import compile_test_file, imports_in
from mizan_unit_failure import describe
from mizan_unit_guard import Guard
from mizan_unit_imports import Importer

# Python's own, which tests that were written elsewhere count on.
RECURSION_LIMIT = 1000
# Dear to import, and harmless to share. One that is mentioned is imported before tests are forked.
SHARED = {*harness.CONVENIENCES, "asyncio", "calendar", "csv", "queue", "tempfile", "textwrap"}
SHARED |= {"mock", "pathlib", "threading", "unittest.mock"}

REHEARSED_TEST = """
import unittest
from solution import sizes
class Sizes(unittest.TestCase):
    def test_sizes(self):
        self.assertEqual(sizes("A b"), {"a": [1], "b": [1]})
"""
REHEARSAL = (
    {
        "source": "def sizes(text): return {one: [len(one)] for one in text.lower().split()}",
        "unit": {"module": "solution", "files": {"rehearsal.py": REHEARSED_TEST}},
    },
    {"file": "rehearsal.py", "test": "Sizes.test_sizes", "token": "token"},
)


def prepare(spec):
    unit = spec["unit"]
    files = {name: (text, compile_test_file(name, text)) for name, text in unit["files"].items()}
    for name in SHARED & imports_in([spec["source"], *unit["files"].values()]):
        __import__("unittest.mock" if name == "mock" else name)
    return unit["module"], spec["source"], files


def run(code, plan, request):
    module, source, files = plan
    # A solution may replace any global, so what decides the result is held here before it runs.
    check, token = GUARD.check, request.pop("token", None)
    sys.setrecursionlimit(RECURSION_LIMIT)
    importer = Importer(module, source, code, files, check)
    try:
        tests = collect(importer, request["file"], request.get("test"))
        if token is None:
            return {"tests": [test.outline() for test in tests]}
        if not tests:
            return {"skipped": True}
        own = Guard(tests[0].namespaces())
        check_own = own.check
        importer.refuse_missing(tests[0].function)
        tests[0].run()
        importer.refuse_missing()
        check()
        check_own()
        return {"passed": token}
    except SkipTest:
        return {"skipped": True} if token else {"tests": []}
    except (SystemExit, MemoryError):
        raise
    except BaseException as error:
        return {"failure": describe(error, importer)}
    finally:
        importer.close()


sys.modules["pytest"] = mizan_pytest
GUARD = Guard.of_frameworks()
