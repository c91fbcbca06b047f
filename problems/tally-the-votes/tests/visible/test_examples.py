from solution import tally


def test_one_vote():
    assert tally(["zoo"]) == {"zoo": 1}


def test_two_places():
    assert tally(["zoo", "beach", "zoo"]) == {"zoo": 2, "beach": 1}
