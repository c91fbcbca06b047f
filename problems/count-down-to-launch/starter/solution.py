def countdown(start):
    yield start
