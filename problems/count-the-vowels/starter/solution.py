def vowels(text):
    count = 0
    # Write the loop here.
    return count
