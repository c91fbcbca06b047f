import pytest
from solution import share


def test_two_are_left_over():
    assert share(14, 4) == 3


def test_no_children():
    with pytest.raises(ValueError):
        share(10, 0)
