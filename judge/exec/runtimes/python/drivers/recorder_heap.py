"""Writes values as a trace has them, and keeps track of the objects among them."""

from _collections import deque
from _json import encode_basestring_ascii as quote
from sys import getrefcount

from mizan_recorder_objects import Keyed, Known, Sequence
from mizan_recorder_types import Shape

SAFE_INTEGER = 2**53
# Writing a larger integer in decimal takes too long.
MAX_BITS = 3000
LEFT_OUT = '{"text":"\\u2026"}'
CLASSES = {"list": Sequence, "tuple": Sequence, "function": Known}
USUAL_NAMES = "list", "tuple", "set", "dict"
# The cost of looking at an object, besides its items.
OBJECT_COST = 16


class Heap:
    def __init__(self, limits):
        self.max_text, self.max_items = limits["textLength"], limits["items"]
        self.max_new = limits["newObjects"]
        self.shapes, self.by_address, self.by_text = {}, {}, {}
        self.count = 0
        # Of the step that is being made: objects yet to describe, changes, and values let go of.
        self.new, self.changes, self.dropped = [], [], []
        self.rota = deque()
        self.credit = 0

    def encode(self, value):
        own = type(value)
        if own is int:
            if -SAFE_INTEGER < value < SAFE_INTEGER:
                return str(value)
            bits = value.bit_length()
            return self.text(str(value) if bits <= MAX_BITS else f"<int of {bits} bits>")
        if own is str:
            if len(value) <= self.max_text:
                return quote(value)
            return f'{{"start":{quote(value[: self.max_text])},"length":{len(value)}}}'
        if own is bool:
            return "true" if value else "false"
        if value is None:
            return "null"
        if own is float:
            text = repr(value)
            return text if "e" not in text and value % 1 > 0 else f'{{"text":"{text}"}}'
        known = self.by_address.get(id(value))
        if known and (known.weak is None or known.weak() is value):
            return known.text
        return self.meet(value, own)

    def text(self, text):
        return f'{{"text":{quote(text[: self.max_text])}}}'

    def meet(self, value, own):
        shape = self.shapes.get(id(own)) or self.shapes.setdefault(id(own), Shape(own))
        if not shape.kind:
            return self.text(shape.text_of(value))
        if len(self.new) >= self.max_new:
            return LEFT_OUT
        self.count += 1
        known = CLASSES.get(shape.kind, Keyed)(self, value, shape, self.count)
        self.by_address[id(value)] = self.by_text[known.text] = known
        self.new.append((known, value))
        self.rota.append(known)
        return known.text

    def look_at(self, known, hints=None):
        value = known.weak() if known.weak else known.strong
        if value is not None and (fields := known.changes(value, hints)):
            self.changes.append(f'{{"id":{known.number}{fields}}}')

    def describe_new(self):
        """Breadth first, so that no depth is too great."""
        for known, value in self.new:
            kind = known.shape.kind
            name = value.__name__ if kind == "function" else known.shape.name
            named = "" if name in USUAL_NAMES and kind != "function" else f',"name":{quote(name)}'
            fields = known.changes(value, None)
            self.changes.append(f'{{"id":{known.number},"kind":"{kind}"{named}{fields}}}')
        self.new = []

    def patrol(self, credit):
        """Looks at so many items, in turn. It finds what a library has changed, which gives no hint."""
        self.credit += credit
        for _ in range(len(self.rota)):
            if self.credit <= 0:
                return
            known = self.rota.popleft()
            if known.text in self.by_text:
                self.credit -= OBJECT_COST + len(known.items)
                self.look_at(known)
                self.dropped.append(known.text)
                self.rota.append(known)
        self.credit = min(self.credit, 0)

    def let_go(self):
        """Forgets what the program no longer holds, so that it ends when it would unrecorded."""
        dropped, self.dropped = self.dropped, []
        for text in dropped:
            known = self.by_text.get(text)
            # The two references are ours and the argument.
            if known and (known.weak() is None if known.weak else getrefcount(known.strong) <= 2):
                del self.by_text[text]
                if self.by_address.get(known.address) is known:
                    del self.by_address[known.address]
                dropped += known.parts()
                known.start_empty()
                known.strong = None
