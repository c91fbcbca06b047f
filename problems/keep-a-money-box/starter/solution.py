class MoneyBox:
    def __init__(self, goal):
        pass

    def add(self, amount):
        pass

    def missing(self):
        pass

    def empty(self):
        pass
