def tiles(width, length):
    return width * length


def boxes(count):
    return (count + 9) // 10


def cost(width, length, price):
    return price * boxes(tiles(width, length))
