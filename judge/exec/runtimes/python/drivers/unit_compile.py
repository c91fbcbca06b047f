"""Compiles a test file so that a bare `assert` keeps the values that it compared."""

import ast
import re

# No program can spell these names.
LEFT, RIGHT = "@left", "@right"
BARE_ASSERT = re.compile(r"\bassert\b")
IMPORT = re.compile(r"^[ \t]*(?:from|import) (.*)", re.MULTILINE)
BLOCKS = "body", "orelse", "finalbody", "handlers", "cases"


def compile_test_file(name, text):
    """The code, or the error's text and line."""
    try:
        source = text
        if BARE_ASSERT.search(text):
            source = ast.parse(text, name)
            for statement in statements_in(source):
                if isinstance(statement, ast.Assert):
                    keep_values(statement)
        return compile(source, name, "exec", dont_inherit=True, optimize=0)
    except SyntaxError as error:
        return f"{type(error).__name__}: {error.msg}", error.lineno
    except (ValueError, RecursionError, MemoryError) as error:
        return f"{type(error).__name__}: {error}", None


def statements_in(node):
    """Each before those inside it."""
    for block in BLOCKS:
        for inner in getattr(node, block, ()):
            if isinstance(inner, ast.stmt):
                yield inner
            yield from statements_in(inner)


def is_comparison(test):
    return isinstance(test, ast.Compare) and len(test.ops) == 1


def is_negation(test):
    return isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not)


def keep_values(statement):
    test = statement.test
    if is_comparison(test):
        test.left, test.comparators = kept(LEFT, test.left), [kept(RIGHT, test.comparators[0])]
    elif is_negation(test):
        test.operand = kept(LEFT, test.operand)
    else:
        statement.test = kept(LEFT, test)


def kept(name, value):
    target = ast.copy_location(ast.Name(name, ast.Store()), value)
    return ast.copy_location(ast.NamedExpr(target, value), value)


def imports_in(texts):
    """The words of their import statements."""
    lines = [line for text in texts for line in IMPORT.findall(text)]
    return set(" ".join(lines).replace(",", " ").split())
