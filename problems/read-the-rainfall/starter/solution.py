def rainfall(filename):
    total = 0
    # Read the file here.
    return total
