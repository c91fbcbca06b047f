"""The common parts of pytest. Test files import this module by that name."""

import re
from unittest import SkipTest

from mizan_pytest_fixtures import Capture as CaptureFixture
from mizan_pytest_fixtures import Mark, MonkeyPatch, Param

RELATIVE_TOLERANCE, ABSOLUTE_TOLERANCE = 1e-6, 1e-12


class Marks:
    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return Mark(name, (), {})


mark = Marks()


def param(*values, marks=(), id=None):
    return Param(values, [marks] if isinstance(marks, Mark) else list(marks), id)


def fixture(function=None, *, params=None, autouse=False, name=None, scope=None, ids=None):
    """Each test starts fresh, so every scope comes to the same."""

    def declare(function):
        function.mizan_fixture = {"name": name, "params": params, "autouse": autouse, "ids": ids}
        return function

    return declare(function) if function else declare


def skip(reason="", allow_module_level=False):
    raise SkipTest(reason)


xfail = skip


def importorskip(name, minversion=None, reason=""):
    try:
        return __import__(name, fromlist=["_"])
    except ImportError:
        raise SkipTest(reason) from None


def fail(reason="", pytrace=True):
    raise AssertionError(reason)


def raises(expected, function=None, *arguments, **named):
    if function is None:
        return Raises(expected, named.get("match"))
    with Raises(expected, None) as caught:
        function(*arguments, **named)
    return caught


class Raises:
    def __init__(self, expected, pattern):
        self.expected, self.pattern = expected, pattern

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        expected = self.expected if isinstance(self.expected, tuple) else (self.expected,)
        if kind is None:
            raise AssertionError(" or ".join(one.__name__ for one in expected) + " not raised")
        if not issubclass(kind, expected):
            return False
        self.type, self.value, self.tb, self.typename = kind, error, traceback, kind.__name__
        return self.pattern is None or self.match(self.pattern)

    def match(self, pattern):
        if not re.search(pattern, str(self.value)):
            wanted = getattr(pattern, "pattern", pattern)
            raise AssertionError(f"{wanted!r} does not match {str(self.value)!r}")
        return True

    def errisinstance(self, kind):
        return isinstance(self.value, kind)

    def exconly(self):
        return f"{self.typename}: {self.value}"


class approx:
    __hash__ = None
    __array_ufunc__ = None  # Or numpy would compare each of an array's items with the whole.

    def __init__(self, expected, rel=None, abs=None, nan_ok=False):
        self.expected, self.rel, self.abs, self.nan_ok = as_plain(expected), rel, abs, nan_ok

    def __eq__(self, actual):
        return self.is_near(as_plain(actual), self.expected)

    def __repr__(self):
        if not is_number(self.expected):
            return f"approx({self.expected!r})"
        return f"{self.expected!r} ± {self.tolerance_at(self.expected):.1e}"

    def tolerance_at(self, expected):
        if self.rel is None and self.abs is not None:
            return self.abs
        relative = RELATIVE_TOLERANCE if self.rel is None else float(self.rel)
        absolute = ABSOLUTE_TOLERANCE if self.abs is None else self.abs
        return max(relative * float(abs(expected)), absolute)

    def is_near(self, actual, expected):
        if isinstance(expected, dict):
            same_keys = isinstance(actual, dict) and actual.keys() == expected.keys()
            return same_keys and all(self.is_near(actual[key], expected[key]) for key in expected)
        if isinstance(expected, (list, tuple)):
            same_size = isinstance(actual, (list, tuple)) and len(actual) == len(expected)
            return same_size and all(map(self.is_near, actual, expected))
        if not is_number(actual) or not is_number(expected):
            return type(actual) is type(expected) and actual == expected
        if expected != expected:
            return self.nan_ok and actual != actual
        if abs(expected) == float("inf"):
            return actual == expected
        return abs(actual - expected) <= self.tolerance_at(expected)


def as_plain(value):
    return value.tolist() if hasattr(value, "tolist") else value


def is_number(value):
    return hasattr(value, "conjugate") and not isinstance(value, bool)
