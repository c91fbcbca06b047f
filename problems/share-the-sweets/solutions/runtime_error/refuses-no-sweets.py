def share(sweets, children):
    if sweets < 1 or children < 1:
        raise ValueError("bad value")
    return sweets // children
