"""CPython's place for a trace: memory that a child shares with its supervisor, and so outlives it."""

import mmap

import mizan_recorder

PIECE_CHARS = 128 * 1024  # As in sandbox/trace-text.ts.


class Spool:
    def __init__(self, size):
        self.memory = mmap.mmap(-1, size + 1)
        mizan_recorder.write = self.memory.write

    def take(self):
        """What the last child wrote, in pieces. The next starts afresh."""
        size = max(0, self.memory.find(b"\0"))
        text, self.memory[:size] = self.memory[:size], bytes(size)
        text = text.decode("ascii", "ignore")
        return [text[at : at + PIECE_CHARS] for at in range(0, len(text) + 1, PIECE_CHARS)]
