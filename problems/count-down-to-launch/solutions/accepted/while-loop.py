def countdown(start):
    while start > 0:
        yield start
        start = start - 1
    yield "Go!"
