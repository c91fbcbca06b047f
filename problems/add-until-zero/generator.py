def typed(numbers):
    return {"stdin": "".join(f"{number}\n" for number in [*numbers, 0])}


def generate(random, size):
    count = 1 + int(random() * (2 + 10 * size))
    return typed(int(random() * 30) - 10 or 1 for _ in range(count))


def shrink(input):
    numbers = [int(line) for line in input["stdin"].split()[:-1]]
    return [typed(numbers[:place] + numbers[place + 1 :]) for place in range(len(numbers))]
