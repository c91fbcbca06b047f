"""Compiles and calls a learner's Python, in any runtime. It imports little, to start quickly."""

import builtins
import sys

import mizan_steps

FILE = "solution.py"
RECURSION_LIMIT = 250_000
SHOWN_FRAMES = 10

# The recorder sets this to what takes each line that the terminal gives.
on_typed = None

# What other sites import for their users. Each costs time, so only a mentioned one is imported.
CONVENIENCES = {
    "array": "",
    "bisect": "bisect_left bisect_right insort insort_left insort_right",
    "collections": "Counter OrderedDict defaultdict deque namedtuple",
    "copy": "deepcopy",
    "dataclasses": "dataclass",
    "datetime": "",
    "decimal": "Decimal",
    "enum": "Enum",
    "fractions": "Fraction",
    "functools": "cache cmp_to_key lru_cache partial reduce",
    "heapq": "heapify heappop heappush heappushpop heapreplace nlargest nsmallest",
    "itertools": "accumulate chain combinations combinations_with_replacement compress cycle"
    " dropwhile filterfalse groupby islice pairwise permutations product repeat starmap takewhile"
    " zip_longest",
    "json": "",
    "math": "atan2 ceil comb cos exp fabs factorial floor gcd hypot inf isclose isqrt lcm log log10"
    " log2 perm pi prod sin sqrt trunc",
    "mizan_steps": "ListNode TreeNode",
    "operator": "and_ attrgetter itemgetter mul or_ xor",
    "random": "choice choices randint randrange shuffle uniform",
    "re": "",
    "resource": "",
    "statistics": "",
    "string": "ascii_letters ascii_lowercase ascii_uppercase",
    "sys": "maxsize setrecursionlimit",
    "typing": "Any Callable DefaultDict Deque Dict FrozenSet Generator Iterable Iterator List"
    " NamedTuple Optional Sequence Set Tuple Union",
}


class Foreign(Exception):
    """A returned value that JSON can't hold."""


class JsonSettings:
    strict = True
    object_hook = object_pairs_hook = None
    parse_float = parse_constant = float
    parse_int = int


if sys.implementation.name == "pypy":
    import json

    from_json = json.loads

    def to_json(value, only_ascii=True):
        settings = {"separators": (",", ":"), "allow_nan": False, "skipkeys": True}
        return json.dumps(value, ensure_ascii=only_ascii, default=as_list, **settings)

else:
    import _json

    scan_json = _json.make_scanner(JsonSettings)

    def from_json(text):
        return scan_json(text, 0)[0]

    def to_json(value, only_ascii=True):
        quote = _json.encode_basestring_ascii if only_ascii else _json.encode_basestring
        encode = _json.make_encoder({}, as_list, quote, None, ":", ",", False, True, False)
        return "".join(encode(value, 0))


def as_list(value):
    if type(value).__name__ in ("array", "deque", "range"):
        return list(value)
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        return value.tolist()  # For a scalar, that is the plain number.
    raise Foreign(type(value).__name__)


def prepare_interpreter():
    sys.setrecursionlimit(RECURSION_LIMIT)
    builtins.exit = builtins.quit = sys.exit
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)


def compile_source(source):
    """The code and None, or None and the error."""
    try:
        return compile(source, FILE, "exec", dont_inherit=True), None
    except SyntaxError as error:
        text = f"{type(error).__name__}: {error.msg}"
        return None, {"text": text, "line": error.lineno, "column": error.offset}
    except (ValueError, RecursionError, MemoryError) as error:
        return None, {"text": f"{type(error).__name__}: {error}"}


def nested_code(code):
    return [constant for constant in code.co_consts if isinstance(constant, type(code))]


def functions_in(code):
    """The names of the top level's functions, and of the methods of `Solution`."""
    names = []
    for inner in nested_code(code):
        members = nested_code(inner) if inner.co_name == "Solution" else [inner]
        names += [member.co_name for member in members if member.co_name[0] not in "<_"]
    return names[:8]


def conveniences_for(code):
    """For each convenience that the code mentions, the module that has it."""
    mentioned, unread = set(), [code]
    while unread:
        inner = unread.pop()
        mentioned.update(inner.co_names)
        unread += nested_code(inner)
    return {
        name: module
        for module, members in CONVENIENCES.items()
        for name in mentioned.intersection([module, *members.split()])
    }


def plan_for(spec, code):
    """All that `call` needs besides the code and an input, in a form that marshal can carry."""
    if spec.get("traced"):
        untraced = plan_for({**spec, "traced": False}, code)
        module = "mizan_profiler" if spec.get("profiled") else "mizan_recorder"
        return ((module, __import__(module).prepare(spec, untraced)),)
    if "driver" in spec:
        module = "mizan_" + spec["driver"]
        return module, __import__(module).prepare(spec)
    name = spec["functionName"]
    parameters = [(one["name"], holds_floats(one["shape"])) for one in spec["parameters"]]
    withheld = spec.get("withheldModules", [])
    conveniences = {own: home for own, home in conveniences_for(code).items() if home not in withheld}
    methods = [routine["name"] for routine in spec.get("steps", {}).get("routines", [])[1:2]]
    for own in (*spellings_of(name), *methods):  # A problem may ask for `gcd`.
        conveniences.pop(own, None)
    return name, parameters, spec.get("steps"), conveniences


def call(code, plan, input_json):
    """Runs the program and calls its function. The result is strings, which `ending_of` reads."""
    if len(plan) == 1:  # The recorder's, which calls this again.
        module, prepared = plan[0]
        return sys.modules[module].record(prepared, input_json)
    try:
        if len(plan) == 2:  # A driver's.
            return describe_result(sys.modules[plan[0]].run(code, plan[1], from_json(input_json)))
        name, parameters, steps, conveniences = plan
        if steps:
            return call_by_steps(code, steps, conveniences, from_json(input_json))
        named = from_json(input_json)
        values = [as_floats(named[key]) if floats else named[key] for key, floats in parameters]
        function = find_function(run_top_level(code, conveniences, {}), name)
        if function is None:
            return ("missing",)
        result = function(*values)
        if type(result).__name__ == "coroutine":
            result = __import__("asyncio").run(result)
        return describe_result(result)
    except SystemExit:
        return ("exited",)
    except MemoryError:
        return ("memory",)
    except BaseException as error:
        return describe_error(error)


def call_by_steps(code, plan, conveniences, steps):
    module = run_top_level(code, conveniences, mizan_steps.node_classes(plan))
    names = [routine["name"] for routine in plan["routines"][:2]]
    if not any(find_function(module, name) for name in names):
        return ("missing",)
    return describe_result(mizan_steps.take_steps(plan, steps, module, find_function))


def spellings_of(name):
    return name, "".join("_" + c.lower() if c.isupper() else c for c in name).lstrip("_")


def holds_floats(shape):
    return holds_floats(shape["item"]) if shape["kind"] == "array" else shape["kind"] == "float"


def as_floats(value):
    return [as_floats(item) for item in value] if isinstance(value, list) else float(value)


def run_top_level(code, conveniences, classes):
    if "resource" in conveniences:  # Templates ask for an endless stack, which the kernel refuses.
        __import__("resource").setrlimit = lambda _kind, _limits: None
    module = sys.modules["solution"] = type(sys)("solution")
    for name, home in conveniences.items():
        imported = __import__(home)
        if name == home or hasattr(imported, name):  # PyPy may follow an older Python.
            setattr(module, name, imported if name == home else getattr(imported, name))
    vars(module).update(classes)
    exec(code, vars(module))
    return module


def find_function(owner, wanted):
    for name in spellings_of(wanted):
        if callable(getattr(owner, name, None)):
            return getattr(owner, name)
        if hasattr(getattr(owner, "Solution", None), name):
            return getattr(owner.Solution(), name)
    return None


def describe_result(result):
    if result is None:
        return ("nothing",)
    try:
        return "returned", to_json(result, only_ascii=False)
    except Foreign as foreign:
        return "foreign", str(foreign)
    except RecursionError:
        return ("bottomless",)
    except ValueError as error:
        return ("bottomless",) if "Circular" in str(error) else ("foreign", "nan/inf")


def describe_error(error, file=FILE):
    frames, step = [], error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == file:
            frames.append(step)
        step = step.tb_next
    shown = frames[-SHOWN_FRAMES:]
    trace = "\n".join(f"line {step.tb_lineno}, in {step.tb_frame.f_code.co_name}" for step in shown)
    text = type(error).__name__
    try:
        text = f"{text}: {error}".removesuffix(": ")
    except BaseException:
        pass  # What was raised refuses to become text.
    return "threw", text[:1000], str(shown[-1].tb_lineno) if shown else "", trace[:4000]


def ending_of(fields):
    """The protocol's Ending for what `call` returned; None for anything else."""
    kind, *rest = fields  # No match statement, which PyPy may not have.
    if kind == "returned" and len(rest) == 1:
        return {"kind": kind, "json": rest[0]}
    if kind == "foreign" and len(rest) == 1:
        return {"kind": kind, "what": rest[0]}
    if kind == "threw" and len(rest) == 3:
        text, line, trace = rest
        number = int(line) if line.isdecimal() and len(line) < 9 else None
        return {"kind": kind, "error": {"text": text, "line": number, "trace": trace}}
    if kind in ("nothing", "bottomless", "missing", "exited", "memory") and not rest:
        return {"kind": kind}
    return None
