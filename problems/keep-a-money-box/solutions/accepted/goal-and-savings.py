class MoneyBox:
    def __init__(self, goal):
        self.goal = goal
        self.saved = 0

    def add(self, amount):
        self.saved = self.saved + amount

    def missing(self):
        return max(self.goal - self.saved, 0)

    def empty(self):
        taken = self.saved
        self.saved = 0
        return taken
