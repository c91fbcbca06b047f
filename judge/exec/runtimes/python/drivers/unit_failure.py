"""Says why a test failed: its statement, the values that it compared, and the solution's line."""

import ast
import re
from os.path import commonprefix
from traceback import walk_tb

import mizan_harness as harness
from mizan_unit_compile import LEFT, RIGHT, is_comparison, is_negation, statements_in
from mizan_unit_guard import Tampered
from mizan_unit_imports import Missing, Uncompiled

SHOWN_CHARACTERS = 1000
LEAD_CHARACTERS = 40
EQUALITIES = re.compile(
    r"assert(Is|Equals?|(Almost|Count|Dict|List|MultiLine|Sequence|Set|Tuple)Equal)"
)
CONSTANTS = {"assertTrue": True, "assertFalse": False, "assertIsNone": None}
OPERATORS = {
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}
EXPECTED_NAME = re.compile("expect|want|correct", re.IGNORECASE)


def describe(error, importer):
    if isinstance(error, Uncompiled):
        file, text, line = error.args
        return {"kind": "error", "text": text, "place": {"file": file, "line": line}}
    if isinstance(error, Tampered):
        return {"kind": "tampered", "text": str(error)}
    frames = list(walk_tb(error.__traceback__))
    spots = [Spot(importer, *one) for one in frames if file_of(one[0]) in importer.files]
    failure = {}
    if spots:
        failure["place"] = {"file": file_of(spots[-1].frame), "line": spots[-1].line}
        failure["assertion"] = spots[0].source()
    if isinstance(error, Missing):
        return {**failure, "kind": "missing", "text": str(error)}

    if isinstance(error, AssertionError) and spots and file_of(frames[-1][0]) != importer.file:
        last = spots[-1]
        inside = frames[frames.index((last.frame, last.line)) + 1 :]
        found = by_method(last, inside[0][0]) if inside else by_statement(last, error)
        failure.update({"text": text_of(error), **found}, kind="assertion")
        failure["line"] = line_called(spots[0], importer.code)
    else:
        described = harness.ending_of(harness.describe_error(error, importer.file))["error"]
        failure.update(described, kind="error")
        # As when a function takes other arguments than it is given.
        if isinstance(error, TypeError) and spots and not failure["line"]:
            failure["line"] = line_called(spots[0], importer.code)
    context = ", ".join(getattr(error, "mizan_context", ()))
    if context:
        failure["text"] = f"{failure['text']} [{context}]".strip()
    return {key: clipped(value) for key, value in failure.items() if value is not None}


class Spot:
    """Where a frame of a test file stands."""

    def __init__(self, importer, frame, line):
        self.frame, self.line = frame, line
        self.lines = importer.files[file_of(frame)][0].split("\n")
        # Parsing the function alone is quicker than parsing a long file.
        self.first = frame.f_code.co_firstlineno if frame.f_code.co_name.isidentifier() else 1
        self.statements = list(statements_in(self.parse()))
        around = [one for one in self.statements if one.lineno <= line <= one.end_lineno]
        self.statement = around[-1] if around else None

    def parse(self):
        ends = [line for *_, line in self.frame.f_code.co_lines() if line]
        for last in range(max(ends), min(max(ends) + 3, len(self.lines)) + 1):
            lines = self.lines[self.first - 1 : last]
            opening = "if 1:" if lines[0][:1].isspace() else ""
            try:
                if self.first > 1:
                    return ast.parse(opening + "\n" * (self.first - 1) + "\n".join(lines))
            except SyntaxError:
                pass  # The function's closing brackets are on later lines.
        return ast.parse("\n".join(self.lines))

    def source(self):
        statement = self.statement
        if statement is None:
            return None
        is_whole = isinstance(statement, ast.With) or not hasattr(statement, "body")
        lines = self.lines[statement.lineno - 1 : statement.end_lineno if is_whole else self.line]
        margin = lines[0][: len(lines[0]) - len(lines[0].lstrip())]
        return "\n".join(line.removeprefix(margin) for line in lines)


def by_method(spot, frame):
    """For one of unittest's assertions, whose frame still holds what it was given."""
    name, given = frame.f_code.co_name, frame.f_locals
    if frame.f_globals.get("__name__") != "unittest.case":
        return {}
    # `assertCountEqual` has turned its arguments into counters, and keeps them under other names.
    values = [given.get(f"{one}_seq", given.get(one)) for one in frame.f_code.co_varnames[1:3]]
    # Its own text would only repeat the values.
    text = author_message(given)
    if name in CONSTANTS:
        text = text if name == "assertIsNone" else text.partition(" : ")[2]
        return {**compared(values[0], CONSTANTS[name], []), "text": text}
    if EQUALITIES.fullmatch(name):
        return {**compared(*values, arguments_of(spot.statement, name)), "text": text}
    return {}


def author_message(given):
    """Some assertions have put their own text before it."""
    text, standard = text_of(given.get("msg") or ""), given.get("standardMsg")
    return text.removeprefix(standard).removeprefix(" : ") if standard else text


def by_statement(spot, error):
    """For a bare `assert`, which was compiled to keep its values."""
    given = spot.frame.f_locals
    if not isinstance(spot.statement, ast.Assert) or LEFT not in given:
        return {}
    test, left, right = spot.statement.test, given[LEFT], given.get(RIGHT)
    if not is_comparison(test):
        return compared(left, not is_negation(test), [])
    if symbol := OPERATORS.get(type(test.ops[0])):
        return {"text": f"assert {shown(left)} {symbol} {shown(right)}\n{text_of(error)}".strip()}
    return compared(left, right, [test.left, test.comparators[0]])


def calls_in(node):
    """Each with the name that it calls, the outermost first."""
    calls = [one for one in ast.walk(node) if isinstance(one, ast.Call)] if node else []
    return [(getattr(one.func, "attr", getattr(one.func, "id", None)), one) for one in calls]


def arguments_of(statement, method):
    return next((call.args[:2] for name, call in calls_in(statement) if name == method), [])


def compared(first, second, nodes):
    """Authors put the expected value on either side, so it is told by how it is written."""
    if len(nodes) == 2 and looks_expected(nodes[0]) and not looks_expected(nodes[1]):
        first, second = second, first
    actual, expected = shown(first), shown(second)
    same = len(commonprefix([actual, expected]))
    if same > SHOWN_CHARACTERS - LEAD_CHARACTERS:
        actual, expected = ("…" + one[same - LEAD_CHARACTERS :] for one in (actual, expected))
    return {"actual": actual, "expected": expected}


def looks_expected(node):
    if isinstance(node, ast.Name):
        return bool(EXPECTED_NAME.search(node.id))
    return not any(isinstance(one, ast.Name) for one in ast.walk(node))


def line_called(spot, code):
    """Where the solution defines what the statement calls, or else what was last called before it."""
    lines = {}
    for outer in harness.nested_code(code):
        lines[outer.co_name] = outer.co_firstlineno
        for inner in harness.nested_code(outer):
            lines.setdefault(inner.co_name, inner.co_firstlineno)
    earlier = [one for one in spot.statements if spot.first <= one.lineno <= spot.line]
    names = (name for statement in reversed(earlier) for name, _ in calls_in(statement))
    return next((lines[name] for name in names if name in lines), None)


def file_of(frame):
    return frame.f_code.co_filename


def shown(value, show=repr):
    try:
        return str.__str__(show(value))
    except Exception:
        return f"<{type(value).__name__}>"


def text_of(value):
    return shown(value, str)


def clipped(value):
    is_long = isinstance(value, str) and len(value) > SHOWN_CHARACTERS
    return value[: SHOWN_CHARACTERS - 1] + "…" if is_long else value
