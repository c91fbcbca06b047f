def share(sweets, children):
    if sweets < 0 or children < 1:
        raise ValueError("these sweets can't be shared")
    return sweets // children
