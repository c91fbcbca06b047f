def tiles(width, length):
    return width * length


def boxes(count):
    if count % 10 == 0:
        return count // 10
    return count // 10 + 1


def cost(width, length, price):
    return boxes(tiles(width, length)) * price
