# Changes the loop's variable, and not the list.
def boost(marks, bonus):
    for mark in marks:
        mark = min(mark + bonus, 100)
