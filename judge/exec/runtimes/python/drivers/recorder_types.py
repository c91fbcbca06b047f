"""How the recorder looks into a value without running any code of the program's."""

import sys
from _collections import OrderedDict, defaultdict, deque

FUNCTION, MODULE = type(lambda: None), type(sys)
SLOT, GETTER = type(FUNCTION.__globals__), type(FUNCTION.__code__)
# A metaclass could answer for these.
name_of, bases_of, members_of, weak_offset_of = (
    vars(type)[name].__get__ for name in ("__name__", "__mro__", "__dict__", "__weakrefoffset__")
)
SCALARS = {id(one) for one in (int, str, bool, float, type(None))}
CONTAINERS = [
    (list, "list"),
    (deque, "list"),
    (bytearray, "list"),
    (tuple, "tuple"),
    (dict, "map"),
    (set, "set"),
    (frozenset, "set"),
]
# Their `repr` is short, and asks nothing of the program's objects.
PRINTABLE = {
    *"""builtins.bytes builtins.complex builtins.range datetime.date datetime.timedelta
    decimal.Decimal fractions.Fraction re.Match re.Pattern""".split()
}


def is_plain(value, depth=3):
    """Whether it can be hashed, compared and kept, with nobody the wiser."""
    if type(value) is tuple:
        return depth > 0 and len(value) <= 16 and all([is_plain(one, depth - 1) for one in value])
    return id(type(value)) in SCALARS


class Shape:
    """What is known of a class. Without a `kind`, its objects are shown as text."""

    def __init__(self, own):
        self.own, self.name = own, name_of(own)
        module = members_of(own).get("__module__") if type(own) is not type else own.__module__
        self.module = module if type(module) is str else ""
        self.is_weak = weak_offset_of(own) != 0
        containers = [one for one in CONTAINERS if issubclass(own, one[0])]
        self.base, self.kind = containers[0] if containers else (None, None)
        # Whether its methods do what their names say.
        self.is_standard = own is self.base or own is defaultdict or self.is_named("collections.Counter")
        if own is FUNCTION:
            self.kind = "function"
        elif self.is_named("array.array"):
            self.base, self.kind = own, "list"
        elif not self.kind and self.has_fields():
            self.kind = "instance"
            members = [one for base in bases_of(own) for one in members_of(base).items()]
            self.slots = [one for one in members if type(one[1]) is SLOT]
            self.getters = [one for name, one in members if name == "__dict__" and type(one) is GETTER]

    def is_named(self, name):
        return f"{self.module}.{self.name}" == name

    def has_fields(self):
        package = self.module.partition(".")[0]
        is_library = package in sys.stdlib_module_names or package in ("numpy", "pandas")
        return not (is_library or issubclass(self.own, (type, MODULE)))

    def entries_of(self, value):
        """Keys and values, of a map or an instance."""
        if self.kind == "map":
            is_reordered = issubclass(self.own, OrderedDict) and all(map(is_plain, dict.keys(value)))
            return (OrderedDict if is_reordered else dict).items(value)
        entries = [*dict.items(self.getters[0].__get__(value))] if self.getters else []
        for name, slot in self.slots:
            try:
                entries.append((name, slot.__get__(value)))
            except AttributeError:
                pass  # It has no value yet.
        return entries

    def text_of(self, value):
        if issubclass(self.own, type):
            return f"<class {name_of(value)}>"
        if f"{self.module}.{self.name}" in PRINTABLE:
            return repr(value[:1000] if self.own is bytes else value)
        if self.module == "numpy" and hasattr(value, "dtype") and not value.dtype.hasobject:
            return str(value) if value.size <= 100 else f"<{self.name} {value.shape}>"
        return f"<{self.name}>"


def describe_error(error):
    """Its message is left out where the program's own code would have to make it."""
    own = type(error)
    writer = next(members_of(one)["__str__"] for one in bases_of(own) if "__str__" in members_of(one))
    is_safe = type(writer) is type(object.__str__) and is_plain(BaseException.args.__get__(error))
    return f"{name_of(own)}: {writer(error) if is_safe else ''}".removesuffix(": ")
