def tally(votes):
    counts = {}
    # Write the loop here.
    return counts
