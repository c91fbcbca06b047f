def boost(marks, bonus):
    # "pass" does nothing. Write your lines in its place.
    pass
