def tally(votes):
    return {vote: votes.count(vote) for vote in votes}
