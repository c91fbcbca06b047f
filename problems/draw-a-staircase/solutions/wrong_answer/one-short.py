def staircase(steps):
    for number in range(1, steps):
        print("#" * number)
