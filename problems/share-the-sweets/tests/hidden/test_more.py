import pytest
from solution import share


def test_no_sweets():
    assert share(0, 3) == 0


def test_one_child():
    assert share(7, 1) == 7


def test_negative_sweets():
    with pytest.raises(ValueError):
        share(-1, 2)


def test_negative_children():
    with pytest.raises(ValueError):
        share(6, -2)
