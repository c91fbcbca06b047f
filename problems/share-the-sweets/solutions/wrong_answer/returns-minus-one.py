def share(sweets, children):
    if sweets < 0 or children < 1:
        return -1
    return sweets // children
