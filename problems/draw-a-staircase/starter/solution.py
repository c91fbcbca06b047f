def staircase(steps):
    print("#")
