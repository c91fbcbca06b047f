def tiles(width, length):
    return width * length


def boxes(count):
    return count // 10 + 1


def cost(width, length, price):
    return boxes(tiles(width, length)) * price
