"""Compiles a program so that it tells the recorder what it reads and what it may change.

A hook is handed a value and gives it back: `a[i]` becomes `subject(a, site)[key(i, site)]`. So the
program still does everything itself, in the same order, and its errors are the same.
"""

import _ast as ast

import mizan_harness as harness

# No program can spell these, or be offered them for a misspelt name.
SUBJECT, KEY, CALLEE, DEEPER, SECOND, TURN = (f"<recorder's hook {number}>" for number in range(6))
# What a site does, where that is not to call a method, which goes by its name.
READ, STORE, UPDATE, DELETE = "x[k]", "x[k] =", "x[k] +=", "del x[k]"
LOOP, ANYTHING = "for _ in x", "f(x)"
HEAP_FUNCTIONS = "heappush", "heappop"
MUTATORS = {
    *"""add append appendleft clear difference_update discard extend extendleft insert
    intersection_update move_to_end pop popitem popleft remove reverse rotate setdefault sort subtract
    symmetric_difference_update update __delitem__ __iadd__ __setattr__ __setitem__""".split()
}
KEYED_MUTATORS = {"add", "discard", "insert", "pop", "remove", "setdefault"}
HARMLESS = {
    *"""abs all any bisect bisect_left bisect_right bool chr count dict divmod enumerate float format
    frozenset get index input int isinstance iter join len list max min ord print range repr reversed
    round set sorted str sum super tuple type zip""".split()
}
DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
SCOPES = *DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp
PLACES = ast.Name, ast.Attribute, ast.Subscript


def children_of(node):
    """Annotations are left as they are, since a program can read them as text."""
    for field in node._fields:
        if field not in ("annotation", "returns", "ctx"):
            value = getattr(node, field, None)
            for child in value if type(value) is list else (value,):
                if isinstance(child, ast.AST):
                    yield child


def walk(tree, stops_at=()):
    """Parents come before their children."""
    nodes = [tree]
    for node in nodes:
        if not isinstance(node, stops_at):
            nodes += children_of(node)
    return nodes


def file_names(tree, declared):
    """The file's own variables, without what it imports."""
    names = [*declared]
    for node in walk(tree, SCOPES):
        if isinstance(node, DEFINITIONS):
            names.append(node.name)
        elif type(node) is ast.Name and type(node.ctx) is ast.Store:
            names.append(node.id)
    return list(dict.fromkeys(names))


def start_of(node):
    line, column = node.lineno, node.col_offset
    return {"lineno": line, "end_lineno": line, "col_offset": column, "end_col_offset": column}


def hooked(hook, value, *rest):
    at = start_of(value)
    more = [one if isinstance(one, ast.AST) else ast.Constant(one, **at) for one in rest]
    return ast.Call(ast.Name(hook, ast.Load(), **at), [value, *more], [], **at)


def is_one_key(key):
    parts = key.elts if type(key) is ast.Tuple else [key]
    return not any(isinstance(part, (ast.Slice, ast.Starred)) for part in parts)


class Rewriter:
    def __init__(self, defined):
        self.defined = defined
        # Each is what it does, its first and last line, and where its subject comes from: a
        # variable's name, the site that has just read it, or None.
        self.sites = []
        self.site_of = {}

    def site(self, action, node, origin=None):
        self.sites.append((action, node.lineno, node.end_lineno, origin))
        return len(self.sites) - 1

    def origin_of(self, subject):
        return subject.id if type(subject) is ast.Name else self.site_of.get(subject)

    def loop(self, node):
        """Each turn over a list or a string reads its next cell."""
        call = node.iter
        is_counted = type(call) is ast.Call and getattr(call.func, "id", "") == "enumerate" and call.args
        subject = call.args[0] if is_counted else node.iter
        if not isinstance(subject, PLACES):
            return
        site = self.site(LOOP, node, self.origin_of(subject))
        if is_counted:
            call.args[0] = hooked(SUBJECT, subject, site)
        else:
            node.iter = hooked(SUBJECT, subject, site)
        at = start_of(node.target)
        node.body.insert(0, ast.Expr(hooked(TURN, ast.Constant(site, **at)), **at))

    def subscript(self, node):
        action = {ast.Load: READ, ast.Store: STORE, ast.Del: DELETE}[type(node.ctx)]
        if is_one_key(node.slice):
            site = self.site_of[node] = self.site(action, node, self.origin_of(node.value))
            node.value, node.slice = hooked(SUBJECT, node.value, site), hooked(KEY, node.slice, site)
        elif action != READ:
            node.value = hooked(SUBJECT, node.value, self.site(ANYTHING, node))

    def attribute(self, node):
        if type(node.ctx) is not ast.Load:
            site = self.site_of[node] = self.site(ANYTHING, node, node.attr)
            node.value = hooked(SUBJECT, node.value, site)

    def augmented(self, node):
        """`+=` changes a list in place."""
        target, is_sum = node.target, type(node.op) in (ast.Add, ast.Sub)
        if target in self.site_of:
            site = self.site_of[target]
            self.sites[site] = UPDATE, node.lineno, node.end_lineno, self.sites[site][3]
        elif type(target) is ast.Name and not (is_sum and type(node.value) is ast.Constant):
            site = self.site("extend" if type(node.op) is ast.Add else ANYTHING, node)
            subject = hooked(SUBJECT, ast.Name(target.id, ast.Load(), **start_of(target)), site)
            node.value = hooked(SECOND, subject, node.value)

    def call(self, node):
        callee, first = node.func, node.args[0] if node.args else None
        is_method = type(callee) is ast.Attribute
        name = callee.attr if is_method else getattr(callee, "id", None)
        if is_method and name in MUTATORS:
            site = self.site(name, node)
            callee.value = hooked(SUBJECT, callee.value, site)
            if name in KEYED_MUTATORS and first and type(first) is not ast.Starred:
                node.args[0] = hooked(KEY, first, site)
        elif name not in HARMLESS and name not in self.defined:
            # Such as `heappush(heap, x)`, or `push(x)` after `push = stack.append`.
            if isinstance(first, PLACES):
                action = name if name in HEAP_FUNCTIONS else ANYTHING
                node.args[0] = hooked(SUBJECT, first, self.site(action, node))
            if not is_method:
                node.func = hooked(CALLEE, callee, self.site(ANYTHING, node))
        if name in self.defined and is_method:
            callee.value = hooked(DEEPER, callee.value)
        elif name in self.defined:
            node.func = hooked(DEEPER, callee)


def compile_with_hooks(source):
    """The code, its sites, the file's own variables, and whether a function may assign those."""
    tree = compile(source, harness.FILE, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    nodes = walk(tree)
    declared = [name for node in nodes if type(node) is ast.Global for name in node.names]
    names = file_names(tree, declared)
    rewriter = Rewriter({node.name for node in nodes if isinstance(node, DEFINITIONS)})
    rewrites = {
        ast.Subscript: rewriter.subscript,
        ast.Attribute: rewriter.attribute,
        ast.AugAssign: rewriter.augmented,
        ast.Call: rewriter.call,
        ast.For: rewriter.loop,
    }
    for node in reversed(nodes):
        if rewrite := rewrites.get(type(node)):
            rewrite(node)
    code = compile(tree, harness.FILE, "exec", dont_inherit=True)
    return code, rewriter.sites, names, bool(declared)
