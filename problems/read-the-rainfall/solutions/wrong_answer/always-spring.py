def rainfall(filename):
    with open("spring.txt") as file:
        return sum(int(line.split()[1]) for line in file)
