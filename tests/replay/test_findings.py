"""Each finding is shown on the action that it is about."""

from replay.builders import one_hand, replay_of


def flagged(line):
    return [(step.statement.text, finding.code) for step in line.steps for finding in step.findings]


def test_among_several_counts_and_slips_on_one_line():
    play = "deal Ana: 7e 6e 1b\nAna: quiero; Ana: envido; Beto: quiero; Ana: 31; Beto: son buenas; Ana: 1b; Ana: mazo"
    assert flagged(replay_of(one_hand(play)).hand(0)) == [("quiero", "nothing-to-answer"), ("31", "false-count")]


def test_a_variation_does_not_repeat_an_earlier_finding():
    line = replay_of(one_hand("Ana: quiero; Ana: 1e; Beto: 4c ( Beto: 5c; Ana: quiero )")).hand(0)
    (variation,) = [variation for step in line.steps for variation in step.variations]
    assert flagged(line) == flagged(variation) == [("quiero", "nothing-to-answer")]
