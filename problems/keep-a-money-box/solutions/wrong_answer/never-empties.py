# Tells what it holds, and keeps it.
class MoneyBox:
    def __init__(self, goal):
        self.goal, self.saved = goal, 0

    def add(self, amount):
        self.saved += amount

    def missing(self):
        return max(self.goal - self.saved, 0)

    def empty(self):
        return self.saved
