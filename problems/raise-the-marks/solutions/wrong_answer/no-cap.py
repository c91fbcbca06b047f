def boost(marks, bonus):
    for place in range(len(marks)):
        marks[place] = marks[place] + bonus
