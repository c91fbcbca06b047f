# What a generator returns is not one of its values.
def countdown(start):
    while start > 0:
        yield start
        start = start - 1
    return "Go!"
