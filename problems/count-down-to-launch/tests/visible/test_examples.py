from solution import countdown


def test_from_three():
    assert list(countdown(3)) == [3, 2, 1, "Go!"]


def test_one_at_a_time():
    numbers = countdown(10)
    assert next(numbers) == 10
    assert next(numbers) == 9
