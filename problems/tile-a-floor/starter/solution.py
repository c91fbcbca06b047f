def tiles(width, length):
    return 0


def boxes(count):
    return 0


def cost(width, length, price):
    return 0
