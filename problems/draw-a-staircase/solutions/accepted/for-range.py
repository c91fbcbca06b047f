def staircase(steps):
    for number in range(1, steps + 1):
        print("#" * number)
