import unittest

from solution import MoneyBox


class Examples(unittest.TestCase):
    def test_saving_up(self):
        box = MoneyBox(50)
        box.add(20)
        box.add(5)
        self.assertEqual(box.missing(), 25)

    def test_emptying(self):
        box = MoneyBox(50)
        box.add(30)
        self.assertEqual(box.empty(), 30)
