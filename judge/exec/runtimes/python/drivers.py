"""Imports the modules of `drivers/`, each as `mizan_NAME`, and only when it is wanted.

One that a CallSpec names as its `driver` runs in place of the function call. It has two functions:

- `prepare(spec)` runs once for a program, and runs nothing of it. It returns a plan, which
  marshal must be able to carry. What it or its module imports is there for every run.
- `run(code, plan, input)` runs in a fresh process, with the compiled source and one input. What it
  returns is the outcome's JSON, and what it raises ends the call as a function's error does.

One that has CPython runners of its own also has a `REHEARSAL`: a spec and an input, whose run leaves
nothing behind.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec

# Marshalled code, by the module's name.
COMPILED = {}


def find_spec(name, _path=None, _target=None):
    return ModuleSpec(name, sys.modules[__name__]) if name in COMPILED else None


def create_module(_spec):
    return None


def exec_module(module):
    exec(marshal.loads(COMPILED[module.__name__]), vars(module))


sys.meta_path.append(sys.modules[__name__])
