def boost(marks, bonus):
    for place in range(len(marks)):
        marks[place] = min(marks[place] + bonus, 100)
