from solution import tally


def test_no_votes():
    assert tally([]) == {}


def test_many_votes():
    votes = ["park", "castle", "park", "lake", "castle", "park", "park"]
    assert tally(votes) == {"park": 4, "castle": 2, "lake": 1}


def test_each_call_starts_afresh():
    tally(["farm", "lake"])
    assert tally(["farm"]) == {"farm": 1}
