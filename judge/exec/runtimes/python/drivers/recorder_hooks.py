"""What a program that was compiled with hooks calls, and what is learnt from that."""

import builtins
import sys

import mizan_harness as harness
import mizan_recorder_compile as compiled
from mizan_recorder_compile import ANYTHING, LOOP, READ, UPDATE
from mizan_recorder_objects import NO_KEY, UNKEPT, Sequence
from mizan_recorder_types import is_plain

BUILT_IN = type(len)
# The recorder's own calls need this much depth beyond the program's.
HEADROOM = 80
# Calls that stand between the judge and a program only when it is recorded. Before
# Python 3.12, the call of a built-in function counts too.
EXTRA_DEPTH = 3 if sys.version_info >= (3, 12) else 4


class Hooks:
    def __init__(self, sites, heap, max_reads):
        self.sites, self.heap, self.max_reads = sites, heap, max_reads
        # Those of the innermost frame, by site: the subject's address, the action, the key, and for a
        # string its length. An address keeps nothing alive, and a stale one costs only a look.
        self.hints = {}
        self.reads = []
        self.last_read = {}
        self.limit, self.set_limit = sys.getrecursionlimit(), sys.setrecursionlimit

    def install(self):
        hooks = {
            compiled.SUBJECT: self.subject,
            compiled.KEY: self.key,
            compiled.CALLEE: self.callee,
            compiled.DEEPER: self.deeper,
            compiled.TURN: self.turn,
            compiled.SECOND: lambda _first, second: second,
        }
        vars(builtins).update(hooks)
        sys.getrecursionlimit, sys.setrecursionlimit = lambda: self.limit, self.limit_recursion

    def subject(self, value, site):
        length = len(value) if type(value) is str else None
        self.hints[site] = [id(value), self.sites[site][0], NO_KEY, length]
        return value

    def key(self, key, site):
        hint = self.hints.get(site)
        if hint:
            address, action, _, length = hint
            # A set's new member is the one key that is needed whatever it is.
            kept = hint[2] = key if type(key) is int or action == "add" or is_plain(key) else UNKEPT
            if (action == READ or action == UPDATE) and kept is not UNKEPT:
                self.note_read(site, address, kept, length)
        return key

    def turn(self, site):
        if hint := self.hints.get(site):
            address, _, last, length = hint
            index = hint[2] = 0 if last is NO_KEY else last + 1
            known = self.heap.by_address.get(address)
            if length is not None or type(known) is Sequence:
                self.note_read(site, address, index, length)

    def callee(self, function, site):
        if type(function) is BUILT_IN and function.__name__ in compiled.MUTATORS:
            # Its argument is not known here.
            action = ANYTHING if function.__name__ in compiled.KEYED_MUTATORS else function.__name__
            self.hints[site] = [id(function.__self__), action, NO_KEY, None]
        return function

    def limit_recursion(self, limit):
        self.set_limit(limit)
        self.limit = limit
        self.set_limit(min(limit + HEADROOM, 2**31 - 1))

    def deeper(self, value):
        """Raises where the call to come would, had the recorder left itself no headroom."""
        if self.limit < harness.RECURSION_LIMIT:
            try:
                self.set_limit(self.limit + EXTRA_DEPTH)
                self.set_limit(self.limit + HEADROOM)
                return value
            except RecursionError:
                pass
            raise RecursionError("maximum recursion depth exceeded")
        return value

    def note_read(self, site, address, key, length):
        known = self.heap.by_address.get(address)
        size = known.size if type(known) is Sequence else length or 0
        if type(key) is int and -size <= key < 0:
            key += size
        origin = self.sites[site][3]
        if length is None:
            read = address, key
        elif type(origin) is str:
            read = origin, key
        elif earlier := self.last_read.get(origin):
            read = *earlier, key
            self.reads = [one for one in self.reads[-self.max_reads :] if one is not earlier]
        else:
            return
        self.last_read[site] = read
        self.reads.append(read)

    def take_reads(self):
        texts, encode = [], self.heap.encode
        reads, self.reads = self.reads[-self.max_reads :], []
        for of, *keys in reads:
            known = self.heap.by_address.get(of)
            written = [type(key) is int and encode(key) for key in keys]
            if known and known.shape.kind == "map":
                written[0] = known.key_text(keys[0]) or type(keys[0]) is not tuple and encode(keys[0])
            if all(written) and (known or type(of) is str):
                texts.append(f'[{known.number if known else encode(of)},{",".join(written)}]')
        return texts

    def follow(self, hints, line):
        """Looks at what they name. One is kept while its statement may still be under way."""
        heap, by_object, updated = self.heap, {}, []
        for site, (address, action, key, _) in list(hints.items()):
            _, first, last, origin = self.sites[site]
            if line is not None and not first <= line <= last:
                del hints[site]
            known = heap.by_address.get(address)
            # Reading a `defaultdict` can add to it.
            if known and action != LOOP and (action != READ or known.shape.kind == "map"):
                by_object.setdefault(known, []).append((action, key))
                if action == UPDATE:
                    updated.append((known, origin if key is NO_KEY else key))
        for known, own in by_object.items():
            heap.look_at(known, own)
        for known, key in updated:
            if known.items and (item := heap.by_text.get(known.item_at(key))):
                heap.look_at(item)
