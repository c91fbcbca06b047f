"""The tests of a file, in the order in which they are written, and how each is run."""

import unittest
from inspect import unwrap
from types import CoroutineType, FunctionType, GeneratorType

from mizan_pytest_fixtures import Fixtures, marks_of, variants_of
from mizan_unit_guard import Tampered

SHOWN_CHARACTERS = 60


def collect(importer, file, wanted=None):
    """All that aren't skipped, or only the one whose id is wanted."""
    shared = [importer.load("conftest.py")] if "conftest.py" in importer.files else []
    module = importer.load(file)
    path = wanted and wanted.partition("#")[0].split(".")
    tests = []
    for owner, name in places_in(module, path):
        function = unwrap(getattr(owner or module, name))
        function = getattr(function, "__func__", function)
        if type(function) is not FunctionType:
            continue
        if wanted and function.__code__.co_filename == importer.file:
            raise Tampered(name)
        if owner and issubclass(owner, unittest.TestCase):
            tests += CaseTest(module, owner, name, function).variants(shared)
        else:
            tests += PlainTest(module, owner, name, function).variants(shared)
    return [test for test in tests if not wanted or test.id == wanted]


def places_in(module, path):
    """Each test's class, if it has one, and its name."""
    members = vars(module)
    if path:
        *class_name, name = path
        owner = members.get(class_name[0]) if class_name else None
        return [(owner, name)] if hasattr(owner if class_name else module, name) else []
    places = []
    for name, value in list(members.items()):
        if not isinstance(value, (type, FunctionType)) or value.__module__ != module.__name__:
            continue
        if not isinstance(value, type):
            places += [(None, name)] if name.startswith("test") else []
        elif name == value.__name__ and getattr(value, "__test__", True):
            if issubclass(value, unittest.TestCase) or name.startswith("Test"):
                names = {one: None for base in reversed(value.__mro__) for one in vars(base)}
                places += [(value, one) for one in names if one.startswith("test")]
    return places


class Test:
    def __init__(self, module, owner, name, function):
        self.module, self.owner, self.name, self.function = module, owner, name, function
        self.id = self.title = f"{owner.__name__}.{name}" if owner else name
        self.member = getattr(owner or module, name)
        self.marks = marks_of(self.member, owner, module)

    def is_skipped(self):
        flags = "__unittest_skip__", "__unittest_expecting_failure__"
        if any(getattr(one, flag, False) for one in (self.owner, self.member) for flag in flags):
            return True
        return any(mark.skips() for mark in self.marks)

    def outline(self):
        code = self.function.__code__
        line = code.co_firstlineno if code.co_filename == self.module.__file__ else None
        return {"id": self.id, "name": self.title, "line": line}

    def namespaces(self):
        """Where a solution could put an assertion of its own."""
        bases = self.owner.__mro__[:-1] if self.owner else ()
        return [base for base in bases if not base.__module__.startswith("unittest")]


class CaseTest(Test):
    """A method of a `unittest.TestCase`."""

    def variants(self, _shared):
        return [] if self.is_skipped() else [self]

    def run(self):
        module, owner = self.module, self.owner
        call_if_there(module, "setUpModule")
        owner.setUpClass()
        case = owner(self.name)
        # Only the values are shown, and finding the differences of long lists can take minutes.
        case._type_equality_funcs = {}
        case.subTest = SubTest
        before = set(vars(case))
        # Unlike `run`, this lets every exception through, so none can end a test as a pass.
        case.debug()
        for name in vars(case).keys() - before:
            if name.startswith(("assert", "fail")) and hasattr(unittest.TestCase, name):
                raise Tampered(f"{owner.__name__}.{name}")
        owner.tearDownClass()
        owner.doClassCleanups()
        call_if_there(module, "tearDownModule")


class SubTest:
    """The first that fails ends the test, and its failure says which it was."""

    def __init__(self, msg=None, **parameters):
        self.msg, self.parameters = msg, parameters

    def __enter__(self):
        pass

    def __exit__(self, _type, error, _traceback):
        if error:
            parts = [f"{name}={value!r}" for name, value in self.parameters.items()]
            parts = [str(self.msg), *parts] if self.msg is not None else parts
            error.mizan_context = [*parts, *getattr(error, "mizan_context", ())]


class PlainTest(Test):
    """A function, or a method of a class whose name begins with `Test`."""

    def variants(self, shared):
        if self.is_skipped() or hasattr(self.member, "mizan_fixture"):
            return []
        self.homes = [*shared, self.module]
        tests, titles = [], set()
        for number, (label, values, marks) in enumerate(variants_of(self)):
            if any(mark.skips() for mark in marks):
                continue
            test = object.__new__(PlainTest)
            vars(test).update(vars(self), values=values)
            if label is not None:
                # By number, as a label may be made of the solution's own constants.
                test.id = f"{self.id}#{number}"
                test.title = f"{self.title}[{label[:SHOWN_CHARACTERS]}]"
                test.title += f" ({number + 1})" if test.title in titles else ""
                titles.add(test.title)
            tests.append(test)
        return tests

    def run(self):
        module, owner = self.module, self.owner
        call_if_there(module, "setup_module", module)
        call_if_there(owner, "setup_class", owner)
        home, hook = (owner(), "method") if owner else (module, "function")
        test = getattr(home, self.name)
        fixtures = Fixtures([*self.homes, home] if owner else self.homes, self.values)
        fixtures.start(self.marks)
        call_if_there(home, f"setup_{hook}", test)
        result = test(**fixtures.arguments_for(test))
        if type(result) is CoroutineType:
            __import__("asyncio").run(result)
        elif type(result) is GeneratorType:
            raise TypeError("a test can't be a generator")
        call_if_there(home, f"teardown_{hook}", test)
        fixtures.finish()
        call_if_there(owner, "teardown_class", owner)
        call_if_there(module, "teardown_module", module)


def call_if_there(owner, name, *argument):
    """pytest's hooks may leave out their argument."""
    if hook := getattr(owner, name, None):
        takes_it = argument and hook.__code__.co_argcount > hasattr(hook, "__self__")
        hook(*argument) if takes_it else hook()
