# A line that begins with # is a note for people. The computer skips it.
print("Tea is ready.")
