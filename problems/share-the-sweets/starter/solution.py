def share(sweets, children):
    return sweets // children
