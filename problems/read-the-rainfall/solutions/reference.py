def rainfall(filename):
    with open(filename) as file:
        return sum(int(line.split()[1]) for line in file)
