import unittest

from solution import MoneyBox


class More(unittest.TestCase):
    def test_past_the_goal(self):
        box = MoneyBox(10)
        box.add(14)
        self.assertEqual(box.missing(), 0)
        self.assertEqual(box.empty(), 14)

    def test_empty_after_emptying(self):
        box = MoneyBox(40)
        box.add(15)
        box.empty()
        self.assertEqual(box.missing(), 40)
        self.assertEqual(box.empty(), 0)

    def test_each_box_has_its_own_money(self):
        mine, yours = MoneyBox(20), MoneyBox(30)
        mine.add(8)
        self.assertEqual((mine.missing(), yours.missing()), (12, 30))
