# Asks whether each vowel is there, and not how often.
def vowels(text):
    count = 0
    for vowel in "aeiouAEIOU":
        if vowel in text:
            count = count + 1
    return count
