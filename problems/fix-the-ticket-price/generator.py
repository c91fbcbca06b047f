def generate(random, size):
    return {"stdin": f"{int(random() * (20 + 101 * size))}\n"}


def shrink(input):
    age = int(input["stdin"])
    return [{"stdin": f"{less}\n"} for less in (age // 2, age - 1) if 0 <= less < age]
