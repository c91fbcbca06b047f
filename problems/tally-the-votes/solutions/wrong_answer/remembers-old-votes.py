# The dictionary is made once, so a second call adds to the first.
counts = {}


def tally(votes):
    for vote in votes:
        counts[vote] = counts.get(vote, 0) + 1
    return counts
