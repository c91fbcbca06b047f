def share(sweets, children):
    if sweets < 0:
        raise ValueError("sweets can't be negative")
    if children < 1:
        raise ValueError("there must be a child")
    return sweets // children
