"""Notices when a solution has replaced a part of the tests or of their framework."""

import builtins
import sys
import unittest
from operator import is_
from types import FunctionType, MethodType

# Tests themselves replace these, and don't always put them back.
FREE = {"input", "open", "print"}
FRAMEWORKS = "unittest", "unittest.case", "pytest"
OUR_MODULES = "mizan_unit_", "mizan_pytest"
GUARDED = FunctionType, MethodType, type, type(len), type(sys), classmethod, staticmethod


class Tampered(BaseException):
    """Its argument names what was replaced."""


class Guard:
    def __init__(self, owners, modules=()):
        """Remembers the functions and classes of each module and class."""
        self.modules = {name: sys.modules[name] for name in modules}
        self.owners = [(owner, vars(owner), dict(vars(owner))) for owner in owners]
        values = [value for _, _, held in self.owners for value in held.values()]
        self.functions = [value for value in values if type(value) is FunctionType]
        self.codes = [function.__code__ for function in self.functions]

    @classmethod
    def of_frameworks(cls):
        case = unittest.case
        classes = [unittest.TestCase, case._AssertRaisesContext, case._AssertRaisesBaseContext]
        classes += [case._BaseTestCaseContext, case._AssertWarnsContext]
        ours = [module for name, module in sys.modules.items() if name.startswith(OUR_MODULES)]
        classes += [
            value
            for module in ours
            for value in vars(module).values()
            if isinstance(value, type) and value.__module__ == module.__name__
        ]
        return cls([builtins, unittest, case, *ours, *classes], FRAMEWORKS)

    def check(self, is_=is_, all=all, map=map, len=len, Tampered=Tampered, modules=sys.modules):
        """What it needs is bound beforehand, as the solution may have replaced that too."""
        for name, module in self.modules.items():
            if modules.get(name) is not module:
                raise Tampered(name)
        for owner, now, held in self.owners:
            if len(now) == len(held) and all(map(is_, now.values(), held.values())):
                continue
            for name in now.keys() | held.keys():
                if now.get(name) is not held.get(name) and matters(owner, name, held.get(name)):
                    raise Tampered(f"{owner.__name__}.{name}")
        for function, code in zip(self.functions, self.codes):
            if function.__code__ is not code:
                raise Tampered(function.__qualname__)
        if sys.gettrace() or sys.getprofile():
            raise Tampered("sys.settrace")


def matters(owner, name, before):
    """Data may change, and a class may gain whatever hides no assertion that it inherits."""
    if before is None and isinstance(owner, type):
        is_inherited = any(callable(vars(base).get(name)) for base in owner.__mro__[1:])
        return is_inherited and name.startswith(("assert", "fail", "_"))
    return isinstance(before, GUARDED) and name not in FREE
