"""What a trace last said of an object, and how that differs from the object now.

Items are kept as their JSON, so that none lives longer for being recorded. A hint is what the
program has just done to the object: an action and its key. It spares a look at all of a large one.
"""

from _collections import deque
from _operator import is_not, ne
from _weakref import ref
from itertools import compress, count, islice

from mizan_recorder_compile import DELETE, READ, STORE, UPDATE
from mizan_recorder_types import is_plain

# Up to this many items, looking at all is as quick as following hints.
FEW = 16
# Stand for a key or an item that can't be kept, and for a call with no argument.
UNKEPT, NO_KEY = object(), object()
WRITES = READ, STORE, UPDATE
# Where the length is the same, one of these has done nothing, or nothing yet.
RESIZERS = "heappop", "heappush", "insert", "pop", "popleft", DELETE


class Known:
    """On its own, a function."""

    def __init__(self, heap, value, shape, number):
        self.heap, self.shape, self.number, self.address = heap, shape, number, id(value)
        self.text = '{"ref":%d}' % number
        # Lists and dicts can't be referred to weakly. The heap lets go of them when nobody else holds on.
        self.weak, self.strong = (ref(value), None) if shape.is_weak else (None, value)
        self.size = 0
        self.start_empty()

    def start_empty(self):
        self.items = []

    def parts(self):
        return self.items

    def changes(self, _value, _hints):
        """Fields of an ObjectChange, each after a comma."""
        return ""

    def with_size(self, fields, size):
        is_news = fields or size != self.size
        self.size = size
        return f'{fields},"size":{size}' if is_news and size > self.heap.max_items else fields


class Sequence(Known):
    def start_empty(self):
        # Plain items are kept too, as telling them apart by identity is quicker than writing them.
        self.items, self.kept = [], []

    def item_at(self, key):
        return self.items[key] if type(key) is int and -len(self.items) <= key < len(self.items) else None

    def changes(self, value, hints):
        size = self.shape.base.__len__(value)
        self.splices = []
        if not (hints and size > FEW and self.shape.is_standard and self.follow(value, size, hints)):
            self.compare(list(islice(self.shape.base.__iter__(value), self.heap.max_items)))
        return self.with_size(f',"splice":[{",".join(self.splices)}]' if self.splices else "", size)

    def follow(self, value, size, hints):
        """Returns whether the hints tell all: any items replaced, and one change of length."""
        written = [key for action, key in hints if action in WRITES and type(key) is int]
        others = [(action, key) for action, key in hints if action not in WRITES or type(key) is not int]
        if not others and size == self.size:
            places = written
        elif len(others) == 1 and (not written or others[0][0] == "append"):
            # An index from the end may have been counted before the append.
            places = written + [key - 1 for key in written if key < 0]
            if not self.follow_resizing(value, size, *others[0]):
                return False
        else:
            return False
        for at in places:
            if at < size and at % size < len(self.items):
                self.refresh(value, at % size)
        return True

    def follow_resizing(self, value, size, action, key):
        grown, shown = size - self.size, min(size, self.heap.max_items)
        if type(value) is deque and value.maxlen is not None:
            return False
        if action in ("append", "extend") and grown >= 0:
            pass
        elif abs(grown) > 1 or max(size, self.size) > self.heap.max_items and key is not NO_KEY:
            return False
        elif not grown:
            return action in RESIZERS
        elif action == "heappush":
            if size == shown:
                self.splice(size - 1, 0, [value[-1]])
            for level in range(1, size.bit_length()):
                if size >> level <= shown:
                    self.refresh(value, (size >> level) - 1)
        elif action == "heappop":
            self.splice(size, 1, [])
            self.follow_sifting(value, shown)
        elif action in ("pop", DELETE, "popleft") and (key is NO_KEY or type(key) is int):
            at = 0 if action == "popleft" else size if key is NO_KEY else key % self.size
            self.splice(at, 1, [])
        elif action == "appendleft" and size == shown or action == "insert" and type(key) is int:
            at = 0 if key is NO_KEY else slice(key, None).indices(self.size)[0]
            self.splice(at, 0, [value[at]])
        else:
            return False
        known = len(self.items)
        self.splice(known, 0, [value[at] for at in range(known, shown)])
        return True

    def follow_sifting(self, value, size):
        """Items have moved up along one path, which shows unless they equal those they replaced."""
        places = [0]
        for at in places:
            old = self.items[at]
            if self.refresh(value, at) or old in self.items[2 * at + 1 : 2 * at + 3]:
                places += range(2 * at + 1, min(2 * at + 3, size))

    def refresh(self, value, at):
        is_changed = self.heap.encode(value[at]) != self.items[at]
        if is_changed:
            self.splice(at, 1, [value[at]])
        return is_changed

    def compare(self, values):
        old, encode = self.items, self.heap.encode
        if not old:
            return self.splice(0, 0, values)
        new, kept = old[: len(values)], self.kept[: len(values)]
        for at in list(compress(count(), map(is_not, values, kept))):
            value = values[at]
            new[at], kept[at] = encode(value), value if is_plain(value) else UNKEPT
        added = values[len(old) :]
        new += map(encode, added)
        kept += [value if is_plain(value) else UNKEPT for value in added]
        self.items, self.kept = new, kept
        if new != old:
            self.write_difference(old, new)

    def write_difference(self, old, new):
        """As items replaced where they stand, or as one stretch, whichever is shorter."""
        shared = min(len(old), len(new))
        changed = list(compress(count(), map(ne, old, new)))
        if len(changed) > FEW and old[1:] == new[:-1]:  # A queue that has moved on by one.
            self.write(0, old[:1], [])
            return self.write(len(new) - 1, [], new[-1:])
        start = changed[0] if changed else shared
        end = min(next(compress(count(), map(ne, reversed(old), reversed(new))), shared), shared - start)
        if len(new) - end - start <= 2 * len(changed) + len(new) - shared:
            return self.write(start, old[start : len(old) - end], new[start : len(new) - end])
        for at in changed:
            self.write(at, [old[at]], [new[at]])
        self.write(shared, old[shared:], new[shared:])

    def splice(self, at, removed, values):
        texts = list(map(self.heap.encode, values))
        self.write(at, self.items[at : at + removed], texts)
        self.items[at : at + removed] = texts
        self.kept[at : at + removed] = [value if is_plain(value) else UNKEPT for value in values]

    def write(self, at, removed, inserted):
        if removed or inserted:
            self.heap.dropped += removed
            self.splices.append(f'[{at},{len(removed)},[{",".join(inserted)}]]')


class Keyed(Known):
    """A map, an instance, or a set, whose members have "" for a value."""

    def start_empty(self):
        self.items = {}
        # The JSON of each plain key, as an equal tuple is another object.
        self.keys = {}
        self.has_only_plain_keys = True

    def parts(self):
        return [*self.items, *self.items.values()]

    def key_text(self, key):
        text = self.keys.get(key)
        return text if text in self.items else None

    def item_at(self, key):
        return self.items.get(self.key_text(key))

    def changes(self, value, hints):
        shape = self.shape
        self.removed, self.puts = [], []
        if shape.kind == "instance":
            entries = shape.entries_of(value)
            size = len(entries)
            self.compare(entries)
        else:
            size = shape.base.__len__(value)
            if not (hints and size > FEW and shape.is_standard and self.follow(value, size, hints)):
                is_set = shape.kind == "set"
                self.compare(zip(shape.base.__iter__(value)) if is_set else shape.entries_of(value))
        fields = f',"remove":[{",".join(self.removed)}]' if self.removed else ""
        return self.with_size(f'{fields},"put":[{",".join(self.puts)}]' if self.puts else fields, size)

    def follow(self, value, size, hints):
        grown, (action, key) = size - self.size, hints[0]
        is_set, room = self.shape.kind == "set", self.heap.max_items - len(self.items)
        if not is_set and grown >= 0 and all(one in WRITES or one == "setdefault" for one, _ in hints):
            added = [*islice(reversed(dict.items(value)), grown)][::-1]
            for entry in added[:room]:
                self.put(*entry)
            self.has_only_plain_keys &= all(is_plain(key) for key, _ in added)
            if not self.has_only_plain_keys or any(key is UNKEPT for _, key in hints):
                return grown == len(hints)
            for _, key in hints:
                if (text := self.key_text(key)) and key in value:
                    self.set(text, self.heap.encode(value[key]))
            return True
        if len(hints) > 1 or action not in ("add", "discard", "pop", "remove", DELETE):
            return False
        if action == "add" and grown == 1:
            if room:
                self.put(key)
            return True
        if grown == -1 and size < self.heap.max_items and (text := self.key_text(key)):
            self.remove(text)
            return len(self.items) == size
        return grown == 0

    def compare(self, entries):
        encode, old = self.heap.encode, self.items
        new = {encode(entry[0]): entry for entry in islice(entries, self.heap.max_items)}
        for text in [text for text in old if text not in new]:
            self.remove(text)
        if self.shape.kind == "map":
            # A key that was put back, or moved, comes last.
            order = iter(new)
            wanted = next(order, None)
            for text in list(old):
                if text == wanted:
                    wanted = next(order, None)
                else:
                    self.remove(text)
        for text, entry in new.items():
            if text not in old:
                self.put(*entry)
            elif len(entry) > 1:
                self.set(text, encode(entry[1]))

    def put(self, key, *value):
        text = self.heap.encode(key)
        if is_plain(key):
            self.keys[key] = text
        else:
            self.has_only_plain_keys = False
        self.set(text, self.heap.encode(value[0]) if value else "")

    def set(self, key, value):
        old = self.items.get(key)
        if old != value:
            self.items[key] = value
            self.heap.dropped.append(old)
            self.puts.append(f"[{key},{value}]" if value else f"[{key}]")

    def remove(self, key):
        self.heap.dropped += key, self.items.pop(key)
        self.removed.append(key)
