class MoneyBox:
    def __init__(self, goal):
        self.goal, self.amounts = goal, []

    def add(self, amount):
        self.amounts.append(amount)

    def missing(self):
        return max(self.goal - sum(self.amounts), 0)

    def empty(self):
        taken, self.amounts = sum(self.amounts), []
        return taken
