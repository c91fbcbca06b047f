from solution import countdown


def test_from_zero():
    assert list(countdown(0)) == ["Go!"]


def test_from_six():
    assert list(countdown(6)) == [6, 5, 4, 3, 2, 1, "Go!"]


def test_two_countdowns_keep_their_own_place():
    first, second = countdown(5), countdown(2)
    assert [next(first), next(second), next(first), next(second)] == [5, 2, 4, 1]
