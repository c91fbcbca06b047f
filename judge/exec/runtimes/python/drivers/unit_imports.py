"""Imports the solution and the test files, which are in memory alone."""

import sys
from _frozen_importlib import ModuleSpec
from _imp import _fix_co_filename
from opcode import opname

import mizan_harness as harness
from mizan_unit_guard import Tampered

LOOKUPS = "LOAD_ATTR", "LOAD_METHOD"


class Missing(BaseException):
    """A test needs a name that the solution doesn't define. No `assertRaises` catches it."""


class Uncompiled(Exception):
    """Its arguments are a test file's name, the error's text, and its line."""


class Absent:
    """Stands for a name that was imported in vain, so that tests which don't need it still run."""

    def __init__(self, name, used):
        vars(self).update({"@name": name, "@used": used})

    def refuse(self, *_arguments, **_named):
        name, used = vars(self).values()
        used.append(name)
        raise Missing(name)

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        self.refuse()

    __call__ = __bool__ = __eq__ = __ne__ = __lt__ = __gt__ = __le__ = __ge__ = refuse
    __len__ = __iter__ = __getitem__ = __str__ = __mro_entries__ = __instancecheck__ = refuse
    __hash__ = object.__hash__


class Solution(type(sys)):
    def __getattr__(self, name):
        """A test's `hasattr` gets the usual answer, so it matters how the name was asked for."""
        importer, frame = self.__spec__.loader, sys._getframe(1)
        if frame.f_code.co_filename in importer.files:
            operation = opname[frame.f_code.co_code[frame.f_lasti]]
            if operation == "IMPORT_FROM":
                return importer.absent.setdefault(name, Absent(name, importer.used))
            if operation in LOOKUPS:
                Absent(name, importer.used).refuse()
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")


class Importer:
    def __init__(self, name, source, code, files, check):
        self.name, self.code, self.files, self.check = name, code, files, check
        self.absent, self.used = {}, []
        self.modules = {module_of(file): (file, *rest) for file, rest in files.items()}
        self.file = f"{name}.py"
        _fix_co_filename(code, self.file)
        self.modules[name] = self.file, source, code
        self.forget()
        sys.meta_path.insert(0, self)

    def forget(self):
        for module in self.modules:
            sys.modules.pop(module, None)

    def close(self):
        self.forget()
        sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]

    def load(self, file):
        name = module_of(file)
        if name not in sys.modules:
            # Without the import system's locks and searches, which take longer than most tests.
            module = sys.modules[name] = type(sys)(name)
            module.__spec__, module.__loader__ = self.find_spec(name), self
            self.exec_module(module)
        return sys.modules[name]

    def refuse_missing(self, function=None):
        """Raises if an absent name was used, or if the function mentions one."""
        if self.absent and function:
            self.used += [name for name in names_in(function.__code__) if name in self.absent]
        if self.used:
            raise Missing(self.used[0])

    def find_spec(self, name, _path=None, _target=None):
        return ModuleSpec(name, self) if name in self.modules else None

    def create_module(self, spec):
        return Solution(spec.name) if spec.name == self.name else None

    def exec_module(self, module):
        name, check = module.__name__, self.check
        module.__file__, _, code = self.modules[name]
        if isinstance(code, tuple):
            raise Uncompiled(module.__file__, *code)
        exec(code, vars(module))
        if name == self.name:
            check()
            # `from solution import *` would put these in place of the real ones.
            for framework in "unittest", "pytest":
                if vars(module).get(framework, sys.modules[framework]) is not sys.modules[framework]:
                    raise Tampered(framework)

    def get_source(self, name):
        """For `inspect.getsource`."""
        return self.modules[name][1]


def module_of(file):
    return file.removesuffix(".py").replace(".", "_")


def names_in(code):
    return [*code.co_names, *(name for one in harness.nested_code(code) for name in names_in(one))]
