"""pytest's marks, parameters and fixtures."""

import io
import os
import sys
from collections import namedtuple
from functools import partial
from inspect import unwrap
from itertools import product
from types import FunctionType, GeneratorType, SimpleNamespace

Param = namedtuple("Param", "values marks id")
Captured = namedtuple("Captured", "out err")
UNSET = object()


class Mark:
    def __init__(self, name, args, kwargs):
        self.name, self.args, self.kwargs = name, args, kwargs

    def __call__(self, *args, **kwargs):
        if len(args) != 1 or kwargs or not isinstance(args[0], (type, FunctionType)):
            return Mark(self.name, self.args + args, {**self.kwargs, **kwargs})
        args[0].pytestmark = [*marks_of(args[0]), self]
        return args[0]

    def skips(self):
        """A test that is expected to fail is left out too."""
        condition = self.args[0] if self.args else self.kwargs.get("condition", True)
        return self.name == "skip" or (self.name in ("skipif", "xfail") and bool(condition))


def marks_of(*owners):
    found = [getattr(owner, "pytestmark", ()) for owner in owners]
    return [mark for one in found for mark in ([one] if isinstance(one, Mark) else one)]


def fixtures_in(homes):
    """By name: where it is, its own name there, and its settings. A later home overrides."""
    found = {}
    for home in homes:
        owner = home if isinstance(home, (type, type(sys))) else type(home)
        for base in reversed(getattr(owner, "__mro__", [owner, object])[:-1]):
            for name, value in vars(base).items():
                if type(value) is FunctionType and (settings := vars(value).get("mizan_fixture")):
                    found[settings["name"] or name] = home, name, settings
    return found


def needs_of(function):
    """Its parameters that have no default, and that neither `self` nor `mock.patch` fills."""
    inner = unwrap(getattr(function, "__func__", function))
    code = inner.__code__
    names = code.co_varnames[: code.co_argcount - len(inner.__defaults__ or ())]
    patches = getattr(function, "patchings", ())
    default = patches and sys.modules["unittest.mock"].DEFAULT
    patched = sum(not one.attribute_name and one.new is default for one in patches)
    return names[patched + (names[:1] in (("self",), ("cls",))) :]


def variants_of(test):
    """For each run of a test: its label, its values by name, and their marks."""
    axes = [axis(*mark.args, **mark.kwargs) for mark in test.marks if mark.name == "parametrize"]
    fixtures = fixtures_in([*test.homes, test.owner] if test.owner else test.homes)
    wanted = [*needs_of(test.member), *always_used(fixtures, test.marks)] if fixtures else []
    seen = {name for rows in axes for _, values, _ in rows[:1] for name in values}
    for name in wanted:
        if name in fixtures and name not in seen:
            seen.add(name)
            home, own_name, settings = fixtures[name]
            wanted += needs_of(getattr(home, own_name))
            if settings["params"] is not None:
                axes.append(axis(name, settings["params"], True, settings["ids"]))
    if not axes:
        return [(None, {}, [])]
    return [
        (
            "-".join(label for label, _, _ in rows),
            {name: value for _, values, _ in rows for name, value in values.items()},
            [mark for _, _, marks in rows for mark in marks],
        )
        for rows in product(*axes)
    ]


def axis(argnames, argvalues, indirect=False, ids=None, scope=None):
    """An indirect value is its fixture's `request.param`, and is filed under `@` and the name."""
    is_text = isinstance(argnames, str)
    names = argnames.replace(",", " ").split() if is_text else list(argnames)
    keys = ["@" + one if indirect is True or one in (indirect or ()) else one for one in names]
    rows = []
    for number, row in enumerate(argvalues):
        if not isinstance(row, Param):
            row = Param([row] if is_text and len(names) == 1 else row, [], None)
        if len(row.values) != len(names):
            raise ValueError(f"parametrize: {row.values!r} doesn't fit the names {names!r}")
        label = row.id or (ids[number] if isinstance(ids, (list, tuple)) else None)
        if label is None:
            pairs = zip(names, row.values)
            label = "-".join(label_of(value, f"{name}{number}", ids) for name, value in pairs)
        rows.append((str(label), dict(zip(keys, row.values)), row.marks))
    return rows


def label_of(value, otherwise, ids):
    if callable(ids) and (label := ids(value)) is not None:
        return str(label)
    if type(value) is str:
        return repr(value)[1:-1]
    return repr(value) if type(value) in (int, float, bool, type(None)) else otherwise


def always_used(fixtures, marks):
    names = [name for name, (_, _, settings) in fixtures.items() if settings["autouse"]]
    return names + [name for mark in marks if mark.name == "usefixtures" for name in mark.args]


class Fixtures:
    """Those of one run of one test."""

    def __init__(self, homes, values):
        self.declared, self.values, self.finalizers = fixtures_in(homes), dict(values), []

    def start(self, marks):
        for name in always_used(self.declared, marks):
            self.value_of(name)

    def finish(self):
        while self.finalizers:
            self.finalizers.pop()()

    def arguments_for(self, function, fixture=""):
        return {
            name: self.request_for(fixture) if name == "request" else self.value_of(name)
            for name in needs_of(function)
        }

    def request_for(self, fixture):
        return SimpleNamespace(
            param=self.values.get("@" + fixture),
            addfinalizer=self.finalizers.append,
            getfixturevalue=self.value_of,
        )

    def value_of(self, name):
        if name not in self.values:
            if name in self.declared:
                function = getattr(*self.declared[name][:2])
            elif not (function := BUILT_IN.get(name)):
                raise LookupError(f"fixture {name!r} not found")
            value = function(**self.arguments_for(function, name))
            if type(value) is GeneratorType:
                steps, value = value, next(value)
                self.finalizers.append(lambda: next(steps, None))
            self.values[name] = value
        return self.values[name]


class Capture:
    def __init__(self):
        self.streams = io.StringIO(), io.StringIO()

    def readouterr(self):
        captured = Captured(*(stream.getvalue() for stream in self.streams))
        for stream in self.streams:
            stream.seek(0)
            stream.truncate()
        return captured


class MonkeyPatch:
    def __init__(self):
        self.undos = []

    def __enter__(self):
        return self

    def __exit__(self, *_ending):
        self.undo()

    context = classmethod(lambda cls: cls())

    def undo(self):
        while self.undos:
            self.undos.pop()()

    def setattr(self, target, name, value=UNSET, raising=True):
        if value is UNSET:
            (target, name), value = resolved(target), name
        self.remember(target, name, raising)
        setattr(target, name, value)

    def delattr(self, target, name=UNSET, raising=True):
        target, name = resolved(target) if name is UNSET else (target, name)
        if raising or hasattr(target, name):
            self.remember(target, name, raising)
            delattr(target, name)

    def remember(self, target, name, raising):
        old = getattr(target, name) if raising else getattr(target, name, UNSET)
        old = vars(target).get(name, UNSET) if isinstance(target, type) else old
        self.undos.append(
            partial(delattr, target, name) if old is UNSET else partial(setattr, target, name, old)
        )

    def setitem(self, mapping, key, value):
        old = mapping.get(key, UNSET)
        self.undos.append(
            partial(mapping.pop, key, None) if old is UNSET else partial(mapping.update, {key: old})
        )
        mapping[key] = value

    def delitem(self, mapping, key, raising=True):
        if raising or key in mapping:
            old = mapping.pop(key)
            self.undos.append(lambda: mapping.update({key: old}))

    def setenv(self, name, value):
        self.setitem(os.environ, name, str(value))

    def delenv(self, name, raising=True):
        self.delitem(os.environ, name, raising)

    def chdir(self, path):
        old = os.getcwd()
        self.undos.append(lambda: os.chdir(old))
        os.chdir(path)


def resolved(dotted):
    owner, _, name = dotted.rpartition(".")
    return __import__("pkgutil").resolve_name(owner), name


def capsys():
    capture, before = Capture(), (sys.stdout, sys.stderr)
    sys.stdout, sys.stderr = capture.streams
    yield capture
    sys.stdout, sys.stderr = before


def monkeypatch():
    with MonkeyPatch() as patch:
        yield patch


def tmp_path():
    return __import__("pathlib").Path(__import__("tempfile").mkdtemp())


BUILT_IN = {"capsys": capsys, "capfd": capsys, "monkeypatch": monkeypatch, "tmp_path": tmp_path}
