def staircase(steps):
    for step in range(steps):
        print("#" * (step + 1))
