def generate(random, size):
    return {"stdin": f"{int(random() * (100 + 9900 * size))}\n"}


def shrink(input):
    minutes = int(input["stdin"])
    return [{"stdin": f"{less}\n"} for less in (minutes // 2, minutes - 60, minutes - 1) if 0 <= less < minutes]
