def rainfall(filename):
    total = 0
    with open(filename) as file:
        for line in file:
            words = line.split()
            total = total + int(words[1])
    return total
