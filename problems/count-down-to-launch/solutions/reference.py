def countdown(start):
    yield from range(start, 0, -1)
    yield "Go!"
