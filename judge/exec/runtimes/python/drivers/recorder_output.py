"""Overhears what a program prints, which still goes where it did."""


class Output:
    def __init__(self, stream):
        self.heard = []
        # Text that has yet to pass through the buffer, where it must not be heard again.
        self.pending = bytearray()
        self.write_text, self.write_bytes = stream.write, stream.buffer.write
        stream.write, stream.buffer.write = self.on_text, self.on_bytes

    def on_text(self, text):
        if not issubclass(type(text), str):
            return self.write_text(text)
        self.pending += str.encode(text, "utf-8", "surrogateescape")
        count = self.write_text(text)
        self.heard.append(text)
        return count

    def on_bytes(self, data):
        count = self.write_bytes(data)
        if self.pending.startswith(data):
            del self.pending[:count]
        else:
            self.heard.append(str(data, "utf-8", "replace"))
        return count

    def take(self):
        heard, self.heard = self.heard, []
        return "".join(heard)
